<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>After %n round(s): {score}.</source>
        <translation>
            <numerusform>After %n round: {score}.</numerusform>
            <numerusform>After %n rounds: {score}.</numerusform>
        </translation>
    </message>
</context>
</TS>
