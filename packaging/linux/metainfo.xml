<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must be a reversed domain. The project has none, and .invalid is reserved. -->
  <id>$component</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Spider Qt</name>
  <summary>Spider Solitaire with a joker and a coach</summary>
  <summary xml:lang="de">Spider-Solitär mit Joker und Trainer</summary>
  <description>
    <p>
      Sort 104 cards into eight runs from king to ace, with one, two or four suits. Play by the
      classic rules, or with a joker that holds one card and a stock whose piles you choose.
    </p>
    <p xml:lang="de">
      Ordne 104 Karten zu acht Kartenfamilien vom König bis zum Ass, mit einer, zwei oder vier
      Farben. Spiele nach den klassischen Regeln oder mit einem Joker, der eine Karte
      aufnimmt, und einem Talon, dessen Stapel du selbst wählst.
    </p>
    <p>
      A coach gives hints, and after the game shows what was luck, what was skill and where a better
      move lay. Play a deal as a duel against yourself, the coach, or a friend who sends you a code.
    </p>
    <p xml:lang="de">
      Ein Trainer gibt dir Tipps und zeigt dir nach dem Spiel, was Glück war, was Können und wo es
      einen besseren Zug gab. Tritt mit denselben Karten zum Duell an: gegen dich selbst, den Trainer
      oder jemanden, der dir einen Duell-Code schickt.
    </p>
    <p>
      Bring your decks and statistics along from KPatience, Aisleriot and PySolFC. Every move is
      saved.
    </p>
    <p xml:lang="de">
      Deine Blätter und deine Statistik aus KPatience, Aisleriot und PySolFC kannst du
      mitbringen. Jeder Zug wird gespeichert.
    </p>
  </description>
  <developer_name>The Spider Qt authors</developer_name>
  <developer_name xml:lang="de">Die Autoren von Spider Qt</developer_name>
  <launchable type="desktop-id">spider-qt.desktop</launchable>
  <provides>
    <binary>spider-qt</binary>
    <mediatype>application/x-spider-qt-game</mediatype>
    <mediatype>application/vnd.kde.kpatience.savedgame</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day">
      <description>
        <p>A new review, puzzles with a rating, stronger hints, medals and a new look.</p>
        <p xml:lang="de">
          Eine neue Analyse, Aufgaben mit Wertung, stärkere Tipps, Medaillen und ein neues Aussehen.
        </p>
      </description>
    </release>
  </releases>
</component>
