<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>{name}, draw your flight from the nose: exactly %n square(s).</source>
        <translation>
            <numerusform>{name}, draw your flight from the nose: exactly %n square.</numerusform>
            <numerusform>{name}, draw your flight from the nose: exactly %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, draw your flight from the nose: up to %n square(s).</source>
        <translation>
            <numerusform>{name}, draw your flight from the nose: up to %n square.</numerusform>
            <numerusform>{name}, draw your flight from the nose: up to %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{length} of %n square(s)</source>
        <translation>
            <numerusform>{length} of %n square</numerusform>
            <numerusform>{length} of %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted game(s).</source>
        <translation>
            <numerusform>%n deleted game.</numerusform>
            <numerusform>%n deleted games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) on the shelf.</source>
        <translation>
            <numerusform>%n game on the shelf.</numerusform>
            <numerusform>%n games on the shelf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n game(s) in {folder}.</source>
        <translation>
            <numerusform>Saved %n game in {folder}.</numerusform>
            <numerusform>Saved %n games in {folder}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved, and would be lost.</source>
        <translation>
            <numerusform>%n game could not be saved, and would be lost.</numerusform>
            <numerusform>%n games could not be saved, and would be lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>misses %n time(s)</source>
        <translation>
            <numerusform>misses once</numerusform>
            <numerusform>misses %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>can stay up %n turn(s)</source>
        <translation>
            <numerusform>can stay up %n turn</numerusform>
            <numerusform>can stay up %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s).</source>
        <translation>
            <numerusform>%n draw.</numerusform>
            <numerusform>%n draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <comment>a label</comment>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s)</source>
        <translation>
            <numerusform>%n duel</numerusform>
            <numerusform>%n duels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n square(s)</source>
        <translation>
            <numerusform>Up to %n square</numerusform>
            <numerusform>Up to %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n square(s)</source>
        <translation>
            <numerusform>Over %n square</numerusform>
            <numerusform>Over %n squares</numerusform>
        </translation>
    </message>
</context>
</TS>
