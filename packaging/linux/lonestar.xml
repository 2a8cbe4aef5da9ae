<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lonestar-game">
    <comment>Lone Star Companion saved game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="lonestar"/>
    <glob pattern="*.lonestar"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="LSta"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
