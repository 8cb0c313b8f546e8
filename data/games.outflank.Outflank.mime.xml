<?xml version="1.0" encoding="UTF-8"?>
<!-- Other kinds of file share each of these extensions, so only the content makes a file ours.

     A file is not looked into if just one type has its extension. So *.sgf and *.pgn are listed,
     with less weight than Go's and chess's, and the others are not. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reversi-ggf">
    <comment>GGF Reversi game</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="70">
      <match type="string" offset="0:16" value="(;GM[Othello]"/>
      <match type="string" offset="0:16" value="(;GM[othello]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-reversi-obf">
    <comment>Reversi positions</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="70">
      <!-- The bits that "-", "X" and "O" have in common, and in the centre those of "X" and "O". -->
      <match type="string" offset="0"
             value="---------------------------XO------OX---------------------------"
             mask="0x888888888888888888888888888888888888888888888888888888e8e8888888888888e8e8888888888888888888888888888888888888888888888888888888">
        <match type="string" offset="64" value=" X"/>
        <match type="string" offset="64" value=" O"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-reversi-pgn">
    <comment>PGN Reversi game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pgn" weight="10"/>
    <magic priority="70">
      <match type="string" offset="0:4" value="[">
        <!-- A result in discs, where the mask allows any digit; or a square in capitals. -->
        <match type="string" offset="0:1024" value='[Result "00-' mask="0xfffffffffffffffffff0f0ff"/>
        <match type="string" offset="0:1024" value='[Result "0-00' mask="0xfffffffffffffffffff0fff0f0"/>
        <match type="string" offset="0:1024" value="\n1. C4"/>
        <match type="string" offset="0:1024" value="\n1. D3"/>
        <match type="string" offset="0:1024" value="\n1. E6"/>
        <match type="string" offset="0:1024" value="\n1. F5"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-reversi-sgf">
    <comment>SGF Reversi game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf" weight="10"/>
    <magic priority="70">
      <match type="string" offset="0:4" value="(">
        <match type="string" offset="0:256" value="GM[2]"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-reversi-wthor">
    <comment>WTHOR Reversi games</comment>
    <magic priority="50">
      <!-- The header: a date, a count of games and none of names, a year, and the board's size. -->
      <match type="string" offset="0"
             value="\x10\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x07\x00\x00"
             mask="0xf880f0e0000000ffffff00fff7ff"/>
    </magic>
  </mime-type>
</mime-info>
