<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
