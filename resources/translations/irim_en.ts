<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n die/dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>needs {needed}+: %n hit(s); track {track}</source>
        <translation>
            <numerusform>needs {needed}+: %n hit; track {track}</numerusform>
            <numerusform>needs {needed}+: %n hits; track {track}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Overstrain: %n damage roll(s)!</source>
        <translation>
            <numerusform>Overstrain: %n damage roll!</numerusform>
            <numerusform>Overstrain: %n damage rolls!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{volley}: rolls {dice}, needing {needed}+. %n hit(s). Track {track}.</source>
        <translation>
            <numerusform>{volley}: rolls {dice}, needing {needed}+. %n hit. Track {track}.</numerusform>
            <numerusform>{volley}: rolls {dice}, needing {needed}+. %n hits. Track {track}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, {component}: %n hit(s). Tap a circle to shade it.</source>
        <translation>
            <numerusform>{name}, {component}: %n hit. Tap a circle to shade it.</numerusform>
            <numerusform>{name}, {component}: %n hits. Tap a circle to shade it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) on {target}</source>
        <translation>
            <numerusform>%n hit on {target}</numerusform>
            <numerusform>%n hits on {target}</numerusform>
        </translation>
    </message>
</context>
</TS>
