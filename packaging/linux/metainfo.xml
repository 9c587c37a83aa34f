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
      Ordne 104 Karten zu acht Reihen vom König bis zum Ass, mit einer, zwei oder vier
      Kartenfamilien. Spiele nach den klassischen Regeln oder mit einem Joker, der eine Karte
      aufnimmt, und einem Talon, dessen Stapel du selbst wählst.
    </p>
    <p>
      A coach gives hints, tells you whether you can still win and shows you how. Four card decks
      are built in, and those of KPatience, Aisleriot and PySolFC work too. Every move is saved.
    </p>
    <p xml:lang="de">
      Ein Trainer gibt dir Tipps, verrät dir, ob du noch gewinnen kannst, und zeigt dir, wie es
      geht. Vier Kartendesigns sind dabei, und auch die von KPatience, Aisleriot und PySolFC kannst
      du verwenden. Jeder Zug wird gespeichert.
    </p>
  </description>
  <developer_name>The Spider Qt authors</developer_name>
  <developer_name xml:lang="de">Die Autoren von Spider Qt</developer_name>
  <launchable type="desktop-id">spider-qt.desktop</launchable>
  <provides>
    <binary>spider-qt</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
