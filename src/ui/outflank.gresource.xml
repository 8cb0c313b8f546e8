<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/outflank/Outflank">
    <file alias="icons/scalable/apps/games.outflank.Outflank.svg">icons/games.outflank.Outflank.svg</file>
    <file alias="icons/scalable/actions/outflank-book-symbolic.svg">icons/outflank-book-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-filter-symbolic.svg">icons/outflank-filter-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-games-symbolic.svg">icons/outflank-games-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-hint-symbolic.svg">icons/outflank-hint-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-play-symbolic.svg">icons/games.outflank.Outflank-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-progress-symbolic.svg">icons/outflank-progress-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-resign-symbolic.svg">icons/outflank-resign-symbolic.svg</file>
    <file alias="icons/scalable/actions/outflank-train-symbolic.svg">icons/outflank-train-symbolic.svg</file>
    <file preprocess="xml-stripblanks">of-analysis-pane.ui</file>
    <file preprocess="xml-stripblanks">of-book-bar.ui</file>
    <file preprocess="xml-stripblanks">of-coach-bar.ui</file>
    <file preprocess="xml-stripblanks">of-comment-box.ui</file>
    <file preprocess="xml-stripblanks">of-daily-calendar.ui</file>
    <file preprocess="xml-stripblanks">of-daily-page.ui</file>
    <file preprocess="xml-stripblanks">of-exercise-page.ui</file>
    <file preprocess="xml-stripblanks">of-explorer.ui</file>
    <file preprocess="xml-stripblanks">of-export-menu.ui</file>
    <file preprocess="xml-stripblanks">of-friend-window.ui</file>
    <file preprocess="xml-stripblanks">of-filter-form.ui</file>
    <file preprocess="xml-stripblanks">of-game-browser.ui</file>
    <file preprocess="xml-stripblanks">of-game-chooser.ui</file>
    <file preprocess="xml-stripblanks">of-game-row.ui</file>
    <file preprocess="xml-stripblanks">of-game-view.ui</file>
    <file preprocess="xml-stripblanks">of-games-page.ui</file>
    <file preprocess="xml-stripblanks">of-help-window.ui</file>
    <file preprocess="xml-stripblanks">of-import-bar.ui</file>
    <file preprocess="xml-stripblanks">of-invitation.ui</file>
    <file preprocess="xml-stripblanks">of-ladder-window.ui</file>
    <file preprocess="xml-stripblanks">of-move-list.ui</file>
    <file preprocess="xml-stripblanks">of-move-table.ui</file>
    <file preprocess="xml-stripblanks">of-new-game-window.ui</file>
    <file preprocess="xml-stripblanks">of-play-page.ui</file>
    <file preprocess="xml-stripblanks">of-preferences-window.ui</file>
    <file preprocess="xml-stripblanks">of-player-view.ui</file>
    <file preprocess="xml-stripblanks">of-progress-view.ui</file>
    <file preprocess="xml-stripblanks">of-result-card.ui</file>
    <file preprocess="xml-stripblanks">of-review-pane.ui</file>
    <file preprocess="xml-stripblanks">of-score-bar.ui</file>
    <file preprocess="xml-stripblanks">of-sheet-window.ui</file>
    <file preprocess="xml-stripblanks">of-study-page.ui</file>
    <file preprocess="xml-stripblanks">of-start-list-rows.ui</file>
    <file preprocess="xml-stripblanks">of-tally-line.ui</file>
    <file preprocess="xml-stripblanks">of-terms-rows.ui</file>
    <file preprocess="xml-stripblanks">of-tool-tabs.ui</file>
    <file preprocess="xml-stripblanks">of-train-page.ui</file>
    <file preprocess="xml-stripblanks">of-training-list.ui</file>
    <file preprocess="xml-stripblanks">of-training-menu.ui</file>
    <file preprocess="xml-stripblanks">of-window.ui</file>
    <!-- The first frame's icons again, since loading GTK's SVG reader would delay it.
         gtk4-encode-symbolic-svg -o data/icons/16x16 data/icons/NAME.svg 16x16 makes one. -->
    <file alias="icons/16x16/actions/outflank-play-symbolic.symbolic.png">icons/16x16/games.outflank.Outflank-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/outflank-games-symbolic.symbolic.png">icons/16x16/outflank-games-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/outflank-hint-symbolic.symbolic.png">icons/16x16/outflank-hint-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/outflank-resign-symbolic.symbolic.png">icons/16x16/outflank-resign-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/outflank-train-symbolic.symbolic.png">icons/16x16/outflank-train-symbolic.symbolic.png</file>
    <file>sounds/disc.wav</file>
    <file>sounds/end.wav</file>
    <file>style.css</file>
  </gresource>
</gresources>
