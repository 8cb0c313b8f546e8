<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="outflank">
  <schema id="games.outflank.Outflank" path="/games/outflank/Outflank/">
    <!-- Preferences -->
    <key name="show-dots" type="b">
      <default>true</default>
      <summary>Mark the legal moves with dots</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Show letters and numbers around the board</summary>
    </key>
    <key name="board-theme" type="s">
      <choices>
        <choice value="green"/>
        <choice value="blue"/>
        <choice value="wood"/>
        <choice value="slate"/>
      </choices>
      <default>'green'</default>
      <summary>The color of the board</summary>
    </key>
    <key name="sounds" type="b">
      <default>false</default>
      <summary>Play a quiet sound for each move and at the end of a game</summary>
    </key>
    <key name="empties-to-winner" type="b">
      <default>false</default>
      <summary>In new games, count empty squares for the winner</summary>
    </key>

    <!-- The window -->
    <key name="window-width" type="i">
      <default>1040</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="play-analysis" type="b">
      <default>false</default>
      <summary>Show the analysis while playing</summary>
    </key>
    <key name="analysis-details" type="b">
      <default>false</default>
      <summary>Show the analysis’s counts of moves, frontier discs and nodes</summary>
    </key>
    <key name="questions-known" type="b">
      <default>false</default>
      <summary>Whether a question key has been used, so that they need no introduction</summary>
    </key>
    <key name="study-analysis" type="b">
      <default>false</default>
      <summary>Show the analysis while studying</summary>
    </key>
    <key name="review-details" type="b">
      <default>false</default>
      <summary>Show numbers, marks and the graph after a game against the lower levels</summary>
    </key>

    <!-- The next game -->
    <key name="two-players" type="b">
      <default>false</default>
      <summary>Two people play, instead of one against the computer</summary>
    </key>
    <key name="level" type="s">
      <default>'easy'</default>
      <summary>The name of the computer’s level</summary>
    </key>
    <key name="my-names" type="as">
      <default>[]</default>
      <summary>The names that the player has in imported games and studies</summary>
    </key>
    <key name="puzzle-level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
      </choices>
      <default>'easy'</default>
      <summary>How hard the themed puzzles are</summary>
    </key>
    <key name="color" type="s">
      <choices>
        <choice value="black"/>
        <choice value="white"/>
        <choice value="alternate"/>
      </choices>
      <default>'black'</default>
      <summary>Your color against the computer</summary>
    </key>
    <key name="black-name" type="s">
      <default>''</default>
      <summary>Black’s name in a game for two</summary>
    </key>
    <key name="white-name" type="s">
      <default>''</default>
      <summary>White’s name in a game for two</summary>
    </key>
    <key name="swapped" type="b">
      <default>false</default>
      <summary>Two players without different names have changed colors</summary>
    </key>
    <key name="terms" type="a{s(iiiii)}">
      <default>{}</default>
      <summary>The handicap, clock and match of each pair of players</summary>
      <description>Under “computer”, or two names in lower case and in order, a line each: the first player’s corners (negative for the second’s), each one’s seconds, the increment, and the games of a match.</description>
    </key>
    <key name="start" type="s">
      <choices>
        <choice value="usual"/>
        <choice value="balanced"/>
        <choice value="named"/>
        <choice value="handicap"/>
        <choice value="placed"/>
        <choice value="listed"/>
      </choices>
      <default>'usual'</default>
      <summary>How a game starts</summary>
    </key>
    <key name="opening" type="s">
      <default>'Tiger'</default>
      <summary>The opening, for a game that starts with a named one</summary>
    </key>
    <key name="start-list" type="s">
      <default>''</default>
      <summary>The digest of the imported list, for a game that starts from one</summary>
    </key>
    <!-- Version 0.1 kept a handicap and a clock in these four. They are moved to "terms". -->
    <key name="corners" type="i">
      <range min="1" max="4"/>
      <default>1</default>
      <summary>The corners given in a game with a handicap</summary>
    </key>
    <key name="corners-for-computer" type="b">
      <default>false</default>
      <summary>The computer gets the corners, instead of you</summary>
    </key>
    <key name="corners-for-white" type="b">
      <default>false</default>
      <summary>In a game for two, White gets the corners, instead of Black</summary>
    </key>
    <key name="clock-minutes" type="i">
      <range min="0" max="600"/>
      <default>0</default>
      <summary>Each person’s minutes for the whole game, or 0 for no clock</summary>
    </key>

    <!-- Play -->
    <key name="game" type="s">
      <default>''</default>
      <summary>The game in progress</summary>
    </key>
    <key name="revision" type="t">
      <default>0</default>
      <summary>How often Outflank has written its settings</summary>
    </key>
    <key name="restored" type="(xa{sv})">
      <default>(0, {})</default>
      <summary>When a backup was last restored, and its settings</summary>
      <description>An Outflank that is running learns of a restore by this key.</description>
    </key>
    <key name="paper" type="s">
      <default>''</default>
      <summary>The paper last printed on: iso_a4, na_letter, or empty for that of the locale</summary>
    </key>
    <key name="unreadable-games" type="as">
      <default>[]</default>
      <summary>Saved games that could not be read and were set aside</summary>
    </key>
    <key name="computer-tally" type="(uuu)">
      <default>(0, 0, 0)</default>
      <summary>Your wins, the computer’s wins, and draws</summary>
    </key>
    <key name="two-player-tally" type="(uuu)">
      <default>(0, 0, 0)</default>
      <summary>Black’s wins, White’s wins, and draws</summary>
    </key>
    <key name="standings" type="a{s((uuu)(uuu)iib)}">
      <default>{}</default>
      <summary>For each pair of names, the wins and draws in all and in the match, and the wins in a row</summary>
      <description>Then who has Black next in the match, and whether the last game was left out of it.</description>
    </key>
  </schema>
</schemalist>
