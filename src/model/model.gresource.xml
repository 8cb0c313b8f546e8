<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>schema/imported/games.sql</file>
    <file>schema/personal/daily.sql</file>
    <file>schema/personal/games.sql</file>
    <file>schema/personal/ladder.sql</file>
    <file>schema/personal/training.sql</file>
  </gresource>
</gresources>
