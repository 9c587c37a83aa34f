<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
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
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), {won} won</source>
        <translation>
            <numerusform>%n game, {won} won</numerusform>
            <numerusform>%n games, {won} won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message numerus="yes">
        <source>%n more game(s), and your progress shows here.</source>
        <translation>
            <numerusform>%n more game, and your progress shows here.</numerusform>
            <numerusform>%n more games, and your progress shows here.</numerusform>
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
    <name>goal</name>
    <message numerus="yes">
        <source>Reach the same table as in your game, in %n move(s).</source>
        <translation>
            <numerusform>Reach the same table as in your game, in %n move.</numerusform>
            <numerusform>Reach the same table as in your game, in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>habits</name>
    <message numerus="yes">
        <source>in {count} of %n game(s)</source>
        <translation>
            <numerusform>in {count} of %n game</numerusform>
            <numerusform>in {count} of %n games</numerusform>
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
        <source>You took {moves} moves where %n would have done.</source>
        <translation>
            <numerusform>You took {moves} moves where one would have done.</numerusform>
            <numerusform>You took {moves} moves where %n would have done.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had a sure way to {count} new cards, and your move makes sure of only %n.</source>
        <translation>
            <numerusform>You had a sure way to {count} new cards, and your move makes sure of only one.</numerusform>
            <numerusform>You had a sure way to {count} new cards, and your move makes sure of only %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had a sure way to {count} runs, and your move makes sure of only %n.</source>
        <translation>
            <numerusform>You had a sure way to {count} runs, and your move makes sure of only one.</numerusform>
            <numerusform>You had a sure way to {count} runs, and your move makes sure of only %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the way, it puts %n more card(s) in order.</source>
        <translation>
            <numerusform>On the way, it puts one more card in order.</numerusform>
            <numerusform>On the way, it puts %n more cards in order.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} made %n move(s) too many.</source>
        <translation>
            <numerusform>{card} made one move too many.</numerusform>
            <numerusform>{card} made %n moves too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You thought for %n second(s) here, while the bonus clock ran. Pause (P) stops it.</source>
        <translation>
            <numerusform>You thought for %n second here, while the bonus clock ran. Pause (P) stops it.</numerusform>
            <numerusform>You thought for %n seconds here, while the bonus clock ran. Pause (P) stops it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took back %n move(s) that had shown no new card. Looking ahead is cheaper.</source>
        <translation>
            <numerusform>You took back %n move that had shown no new card. Looking ahead is cheaper.</numerusform>
            <numerusform>You took back %n moves that had shown no new card. Looking ahead is cheaper.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You end with %n more empty column(s) than after your move.</source>
        <translation>
            <numerusform>You end with one more empty column than after your move.</numerusform>
            <numerusform>You end with %n more empty columns than after your move.</numerusform>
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
    <name>puzzle</name>
    <message numerus="yes">
        <source>Complete a run in %n move(s)</source>
        <translation>
            <numerusform>Complete a run in %n move</numerusform>
            <numerusform>Complete a run in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win an empty column in %n move(s)</source>
        <translation>
            <numerusform>Win an empty column in %n move</numerusform>
            <numerusform>Win an empty column in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a card up in %n move(s)</source>
        <translation>
            <numerusform>Turn a card up in %n move</numerusform>
            <numerusform>Turn a card up in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n move left</numerusform>
            <numerusform>%n moves left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the end, %n column(s) must be empty.</source>
        <translation>
            <numerusform>In the end, %n column must be empty.</numerusform>
            <numerusform>In the end, %n columns must be empty.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>refusal</name>
    <message numerus="yes">
        <source>Fill the empty column(s) before you deal.</source>
        <translation>
            <numerusform>Fill the empty column before you deal.</numerusform>
            <numerusform>Fill the empty columns before you deal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>review</name>
    <message numerus="yes">
        <source>Your best find: %n move(s) that completed a run.</source>
        <translation>
            <numerusform>Your best find: %n move that completed a run.</numerusform>
            <numerusform>Your best find: %n moves that completed a run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best find: %n move(s) that won an empty column.</source>
        <translation>
            <numerusform>Your best find: %n move that won an empty column.</numerusform>
            <numerusform>Your best find: %n moves that won an empty column.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best find: %n move(s) that turned up a card.</source>
        <translation>
            <numerusform>Your best find: %n move that turned up a card.</numerusform>
            <numerusform>Your best find: %n moves that turned up a card.</numerusform>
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
    <name>today</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) that got the better of you.</source>
        <translation>
            <numerusform>%n position that got the better of you.</numerusform>
            <numerusform>%n positions that got the better of you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>training</name>
    <message numerus="yes">
        <source>Try it with %n &amp;suit(s)</source>
        <translation>
            <numerusform>Try it with %n &amp;suit</numerusform>
            <numerusform>Try it with %n &amp;suits</numerusform>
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
