<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>schema/book/1/book.sql</file>
    <file>schema/book/1/kept.sql</file>
    <file>schema/imported/1/games.sql</file>
    <file>schema/imported/2/1-names.sql</file>
    <file>schema/imported/2/2-games.sql</file>
    <file>schema/personal/1/daily.sql</file>
    <file>schema/personal/1/games.sql</file>
    <file>schema/personal/1/ladder.sql</file>
    <file>schema/personal/1/training.sql</file>
    <file>schema/personal/2/daily.sql</file>
    <file>schema/personal/2/claims.sql</file>
    <file>schema/personal/2/course.sql</file>
    <file>schema/personal/2/given.sql</file>
    <file>schema/personal/2/journal.sql</file>
    <file>schema/personal/2/ladder.sql</file>
    <file>schema/personal/2/records.sql</file>
    <file>schema/personal/2/repertoire.sql</file>
    <file>schema/personal/2/resume.sql</file>
    <file>schema/personal/2/sheet.sql</file>
    <file>schema/personal/2/starts.sql</file>
    <file>schema/personal/2/study.sql</file>
  </gresource>
</gresources>
