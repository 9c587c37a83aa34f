<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name>bar</name>
    <message numerus="yes">
        <source>Bonus time: a win earns %n point(s) for each second left. At 0:00 you simply play on.</source>
        <translation>
            <numerusform>Bonus time: a win earns %n point for each second left. At 0:00 you simply play on.</numerusform>
            <numerusform>Bonus time: a win earns %n points for each second left. At 0:00 you simply play on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won it %n day(s) in a row.</source>
        <translation>
            <numerusform>Your streak: %n day.</numerusform>
            <numerusform>You have won it %n days in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>calendar</name>
    <message numerus="yes">
        <source>%n game(s), {won} won</source>
        <translation>
            <numerusform>%n game, {won} won</numerusform>
            <numerusform>%n games, {won} won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal of the day: {won} won, %n day(s) in a row</source>
        <translation>
            <numerusform>Deal of the day: {won} won, %n day in a row</numerusform>
            <numerusform>Deal of the day: {won} won, %n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gallery</name>
    <message numerus="yes">
        <source>%n deck(s) installed.</source>
        <translation>
            <numerusform>%n deck installed.</numerusform>
            <numerusform>%n decks installed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier version(s) replaced.</source>
        <translation>
            <numerusform>%n earlier version replaced.</numerusform>
            <numerusform>%n earlier versions replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other or changed deck(s) kept as well.</source>
        <translation>
            <numerusform>%n other or changed deck kept as well.</numerusform>
            <numerusform>%n other or changed decks kept as well.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) left out.</source>
        <translation>
            <numerusform>%n deck left out.</numerusform>
            <numerusform>%n decks left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) for other games passed over.</source>
        <translation>
            <numerusform>%n set for another game passed over.</numerusform>
            <numerusform>%n sets for other games passed over.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>habits</name>
    <message numerus="yes">
        <source>From your last %n game(s)</source>
        <translation>
            <numerusform>From your last game</numerusform>
            <numerusform>From your last %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in {count} of %n game(s)</source>
        <translation>
            <numerusform>in {count} of %n game</numerusform>
            <numerusform>in {count} of %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) too many</source>
        <translation>
            <numerusform>%n move too many</numerusform>
            <numerusform>%n moves too many</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>imports</name>
    <message numerus="yes">
        <source>You have played {count} game(s) of Spider in {programs}.</source>
        <translation>
            <numerusform>You have played {count} game of Spider in {programs}.</numerusform>
            <numerusform>You have played {count} games of Spider in {programs}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message numerus="yes">
        <source>That costs about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>That costs about %n win in 100 games.</numerusform>
            <numerusform>That costs about %n wins in 100 games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dealt, but %n move(s) would have turned up a card in column {column}.</source>
        <translation>
            <numerusform>You dealt, but %n move would have turned up a card in column {column}.</numerusform>
            <numerusform>You dealt, but %n moves would have turned up a card in column {column}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n move(s) you could have completed a run of {suit}.</source>
        <translation>
            <numerusform>With %n move you could have completed a run of {suit}.</numerusform>
            <numerusform>With %n moves you could have completed a run of {suit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The better line has the {card} on the {under}, and in all %n more card(s) on the same suit.</source>
        <translation>
            <numerusform>The better line has the {card} on the {under}, and in all %n more card on the same suit.</numerusform>
            <numerusform>The better line has the {card} on the {under}, and in all %n more cards on the same suit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The better line has the {card} on the {under}, and in all %n more card(s) in sequence.</source>
        <translation>
            <numerusform>The better line has the {card} on the {under}, and in all %n more card in sequence.</numerusform>
            <numerusform>The better line has the {card} on the {under}, and in all %n more cards in sequence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took back %n move(s) that had shown no new card: looking ahead is free.</source>
        <translation>
            <numerusform>You took back %n move that had shown no new card: looking ahead is free.</numerusform>
            <numerusform>You took back %n moves that had shown no new card: looking ahead is free.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took {moves} moves to a table that can be reached in %n move(s).</source>
        <translation>
            <numerusform>You took {moves} moves to a table that can be reached in %n move.</numerusform>
            <numerusform>You took {moves} moves to a table that can be reached in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That cost about %n point(s).</source>
        <translation>
            <numerusform>That cost about %n point.</numerusform>
            <numerusform>That cost about %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>narration</name>
    <message numerus="yes">
        <source>{kind}, deal {number}, after %n step(s).</source>
        <translation>
            <numerusform>{kind}, deal {number}, after %n step.</numerusform>
            <numerusform>{kind}, deal {number}, after %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nudge</name>
    <message numerus="yes">
        <source>You can get as far in %n move(s).</source>
        <translation>
            <numerusform>You can get as far in %n move.</numerusform>
            <numerusform>You can get as far in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>players</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>refusal</name>
    <message numerus="yes">
        <source>Fill column(s) {columns} before you deal.</source>
        <translation>
            <numerusform>Column {columns} is empty: fill it before you deal.</numerusform>
            <numerusform>Columns {columns} are empty: fill them before you deal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message numerus="yes">
        <source>%n suit(s)</source>
        <translation>
            <numerusform>%n suit</numerusform>
            <numerusform>%n suits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo reaches back %n step(s) at most.</source>
        <translation>
            <numerusform>Undo reaches back %n step at most.</numerusform>
            <numerusform>Undo reaches back %n steps at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message numerus="yes">
        <source>%n game(s) restored.</source>
        <translation>
            <numerusform>%n game restored.</numerusform>
            <numerusform>%n games restored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>win</name>
    <message numerus="yes">
        <source>%n move(s) in {time}</source>
        <translation>
            <numerusform>%n move in {time}</numerusform>
            <numerusform>%n moves in {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) turned up</source>
        <translation>
            <numerusform>%n card turned up</numerusform>
            <numerusform>%n cards turned up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) completed</source>
        <translation>
            <numerusform>%n run completed</numerusform>
            <numerusform>%n runs completed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) emptied</source>
        <translation>
            <numerusform>%n column emptied</numerusform>
            <numerusform>%n columns emptied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n undo</numerusform>
            <numerusform>%n undos</numerusform>
        </translation>
    </message>
</context>
</TS>