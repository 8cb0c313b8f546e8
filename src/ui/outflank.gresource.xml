<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/outflank/Outflank">
  </gresource>
</gresources>
