<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spider-qt-game">
    <comment>Spider Qt game</comment>
    <comment xml:lang="de">Spielstand von Spider Qt</comment>
    <sub-class-of type="application/json"/>
    <icon name="spider-qt"/>
    <glob pattern="*.spider"/>
  </mime-type>
  <!-- KPatience's own type, for a computer that has such files but not the program. -->
  <mime-type type="application/vnd.kde.kpatience.savedgame">
    <comment>KPatience save file</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.kpat"/>
  </mime-type>
</mime-info>
