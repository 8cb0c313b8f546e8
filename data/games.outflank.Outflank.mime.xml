<?xml version="1.0" encoding="UTF-8"?>
<!-- Go uses *.sgf too, so the content tells the two apart. Nothing does that for *.pgn and chess. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reversi-ggf">
    <comment>GGF Reversi game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
    <magic priority="70">
      <match type="string" offset="0:256" value="GM[Othello]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-reversi-obf">
    <comment>Reversi positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obf"/>
  </mime-type>
  <mime-type type="application/x-reversi-sgf">
    <comment>SGF Reversi game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
    <magic priority="70">
      <match type="string" offset="0:256" value="GM[2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-reversi-wthor">
    <comment>WTHOR Reversi games</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
</mime-info>
