<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/outflank/Outflank">
    <file alias="icons/scalable/apps/games.outflank.Outflank.svg">icons/games.outflank.Outflank.svg</file>
    <file preprocess="xml-stripblanks">of-help-window.ui</file>
  </gresource>
</gresources>
