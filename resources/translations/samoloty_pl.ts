<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name></name>
    <message>
        <source>Two of the files would both become {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is neither an existing folder nor a .pdf, .svg or .png file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} can hold one game only: export several to a PDF or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kit is a PDF, but {file} does not end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper kit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{share}% across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tightest turn for each steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dot first, by eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then the ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gliding: 1 speed less each turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: {blank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Draw the best flight for {name}. Length: {blank} squares. Turn: {blank} degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Place a dot for each gun by eye, then rule the lines. Hits: {blank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Carry each hit over to the doll. Zones: {blank}{blank}{blank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pilot:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaks: oil ( )  fuel ( )</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed lost:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates to cut out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the arrow at your nose and draw no tighter than the ticked edge; each tick is one square. For a left turn, turn the template over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the point on a gun, with the middle line along your heading. The dot must lie inside, on the small arc. Place it by eye first, and check afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steering {steering}, radius {radius}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game}: the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bar is 50 mm long when printed at 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, there is nothing in the air to hit yet. End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, put a dot on the arc to fire, or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, put a dot on the arc to fire, or fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a plane or its handle. Tap a doll to shade it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, {zone}: {hp} of {full}. Tap a circle to shade it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The doll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 HP less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 HP more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oil leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fuel leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name}, draw your flight from the nose: exactly %n square(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, draw your flight from the nose: up to %n square(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the old flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here, at the nose of your plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the legal flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw my own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This flight touches the edge of the page: you would crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick is shorter; Tournament is stricter. They set the options below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each player; less is a handicap. A turn burns 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole page is sky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many HP each hit takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a player may send a hit to the coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toss for the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coin picks who flies first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no oil left, the engine loses 1 HP a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may shoot before you fly instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every flight is exactly as long as the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the line before you fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free arguing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A claim may name any zone, even far from the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot or a toss can be undone if the opponent allows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press on the nose of the solid triangle and draw ahead. Fly at least 5 of your 6 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was under 5 squares. Draw on to the rim of the fan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count the squares along your curve, then draw a small triangle on its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your right wing is gone, so one side turns tighter than the other. Turn round by at least 120°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering 3 turns only 90°. Follow the fan&apos;s left edge all the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lay the template for that side&apos;s steering at the nose, and draw no tighter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the loupe, put a dot on the arc so that a line from the gun through it would hit. You have two guns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look from the gun to the rival, and put the dot at the same slant in the loupe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark the dot 1 square from a rear corner by eye, and only then lay the ruler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The doll shows where a hit lands. The fuel is behind the wings: hit it, and take the suggested zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim at the rear half of the triangle, a little ahead of its base.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule the same slant over the doll, as far across it. Shade the first zone on the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage and leaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your engine is at 4, you cannot turn left and your fuel leaks. Miss the edge, then end the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn hard to the right, or fly a shorter flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after each turn shade 1 fuel, and 1 more for each leak. Curl smoke along your flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The referee says wing, but you say crew. Dispute: claim a zone for each side, and toss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Dispute, and let the two players claim different zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of you names a zone near the line, and a coin picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle the hit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change any HP or leak. The log will say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crash!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{length} of %n square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The line through the doll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is hit! Take the suggested zone, or dispute it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To claim another zone from the computer, dispute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another zone needs you both to agree: {zone}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit! But nothing on the line has HP left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit! The referee suggests: {zone}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No harm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We agree: {zone}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take: {zone}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} disputes ({left} left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, point at the zone that you claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both claims are in. Toss the coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} claims: {zone}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toss the coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coin is in the air…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong ({error}), but your game is safe. The details are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelf of past games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign or agree a draw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classroom mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain each verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess, then measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper kit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter takes the filled button, and Tab reaches the others. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up adds a square, Left and Right bend it, Down removes it. Page keys slide the doll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right swing the dot (finely with Shift), Up arms the other gun, Space fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right point at a zone. D disputes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel or a pinch zooms. The right button, two fingers or Ctrl with the arrows pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lettering is Pangolin, under the SIL Open Font License.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players differ in shape too, so nothing needs colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet&apos;s own size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On larger paper an A5 sheet keeps its scale, and margins cut nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF adds the dolls and the log to the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank sheets, rules cards and templates to cut out. Print them at 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n deleted game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) on the shelf.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted games can still be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson {number} of {count}: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done! On paper: {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet. {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log will tell what happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the game here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We agree a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at the sheet. The laser leaves no mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay: step with the arrow or Page keys, or drag the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no take-backs: what has been revealed stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, do you allow this take-back? The log will count it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size}, landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size}, portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who flies for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be saved. Save it elsewhere, or quit again to lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to Airfight? Six one-minute lessons teach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on, but this game is not being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving works again: every game is on the shelf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From there you can aim at the fuel, and a leak decides most duels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From there you have a shot: a steady hand hits {chance}% of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That keeps you out of the enemy&apos;s guns next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That turns you away from the edge in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That brings you closer to the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pays off in the turns to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every flight now touches the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{turn}° right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{turn}° left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured: {length} of {speed} squares, {spare} to spare. Turn: {turn}, of {allowed}° allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, turn {turn}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settle the hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fly (a shot is already fired)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may still fire: {guns}; then wear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark the wear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: {turn}: {due}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw: both planes come down in the same round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} crashes into the edge of the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} loses the crew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} loses the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} loses the last of the speed to damage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} runs out of fuel and glides down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} has no propeller and glides down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} has no oil, and the engine seizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{winner} wins: {loser} resigns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} slides the doll along the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} disputes the zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone is disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coin picks {name}: {zone}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overruled by agreement. {name}: {changes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flies {length} squares and touches the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flies {length} squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flies {length} squares, turning {turn}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gun}: a hit!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gun}: nothing in the air to hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gun}: a miss, by less than {gap} squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gun}: a miss, by {gap} squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot passes through and does no harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is hit: {zone} −{lost}, {left} left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both agree on the zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oil shields the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leak opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{zone} −{lost} ({left} left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glides, speed {speed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{zone} from {old} to {new}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oil leak closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fuel leak closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>propeller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left gun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right gun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fuel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed lost: {lost}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed {speed}, steering {left} left, {right} right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long: {length} squares, and the speed is {speed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too short: {length} squares, and the least is {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too tight to the left: steering 0 allows no left turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too tight to the left: steering {steering} allows a radius of {radius} squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too tight to the right: steering 0 allows no right turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too tight to the right: steering {steering} allows a radius of {radius} squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is {angle}° off the heading; a gun swings 45° at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is {distance} squares from the gun. Put the dot on the arc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gun has had its shot this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gun is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No disputes are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing near the line has HP left to claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That zone has no HP left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That zone is too far from the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airfight (Samoloty) was invented by dagothar, who describes it at deltastep.blogspot.com/2017/05/airfight.html. The words and figures here are ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player has a doll at one short side of the page, and starts from its cross. A circle holds 3 hit points (HP); the engine has 6 cells. Take turns: fly, fire each gun if you wish, then mark the wear. The last plane flying wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HP at the start: propeller 3, engine 6, oil 12, crew 6, each gun 12, fuel 18, each wing and tail 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A circle is empty at 3 HP, barred at 2, half shaded at 1 and fully shaded at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is 5 mm. The cross lies 9 squares from its side, and the two dolls start 6 squares out of line. Until its first flight you may slide your doll along the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planes fly freely over dolls, trails and each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a curve from your nose, the way it points. It may be as many squares long as your speed: the engine&apos;s HP, less any speed lost by gliding. Draw a triangle on its end: that is your plane now. Touch the edge of the page and you crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangle is 1 square long and 0.6 wide, and is not counted in the flight&apos;s length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flight is at least 1 square long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side&apos;s steering is its wing&apos;s HP plus its tail&apos;s. For each square flown you may turn 5° for each HP on that side: a half circle in 6 squares with steering 6, a quarter with 3, nothing with 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tightest radius is 36 / (π × steering) squares. The limit holds all along the curve, for each side on its own, so S-bends are allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guns are the triangle&apos;s rear corners. Put a dot, by eye, 1 square from a gun and within 45° of your heading. Only then rule a line from the gun through the dot. It hits if it touches the enemy&apos;s triangle. Each shot costs that gun 1 HP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On screen, press and release inside the sector, 0.5 to 1.5 squares from the gun. Anywhere else costs nothing. The second gun aims after the first line is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plane that has not flown yet has no triangle: it neither fires nor is hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry the line over to the enemy&apos;s doll: the same slant, the same part of the way across. The first zone on it with HP left loses 1 HP. While there is oil, it takes the engine&apos;s hits. If you disagree, each name a zone and toss a coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit on the oil or the fuel opens a leak there. With no crew or no engine, the duel is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the line meets two zones at once, the left one comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no zone on the line has HP left, the hit does no harm unless a player claims a zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaks neither add up nor close. Damage beyond a zone&apos;s HP is lost. A hit that leaves speed 0 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your turn, shade 1 fuel, and 1 more if it leaks. Shade 1 oil if it leaks. With no fuel or no propeller you glide, and lose 1 speed for good each turn. At speed 0 you crash. A leaking plane trails smoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order is fuel, oil, dry engine, gliding. Gliding costs 1 speed even with both causes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oil smoke is dense and fuel smoke is light. An empty store no longer smokes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the starting player crashes from wear, the other plane takes its wear for that round too. If both come down, it is a draw. Players may also resign or agree a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a stroke is judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The referee finds the legal flight nearest to your stroke. The plane flies that, never the raw ink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stroke is faulty if it is more than half a square too long or too short, or strays more than half a square from that flight. A fault costs nothing: take the nearest flight or draw again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may redraw a flight until you fire or end the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputes and take-backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either player may dispute the suggested zone. Each names a zone, and a fair coin picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A claim must have HP left, and lie on the line or within a quarter of a doll&apos;s square of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players who agree may pick any zone, with no coin and no dispute spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo is free until a line is ruled or a coin is tossed. Taking either back needs the opponent&apos;s consent and is counted in the log. The coin falls the same way if it is tossed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original is the game as above. Quick doubles the damage and adds the dry engine. Tournament has full speed, one dispute each and no take-backs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper may be A5, A4 or A3. Fuel may differ between the players. Hits may do more damage (×2 or ×3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry engine: once the oil is gone, the engine loses 1 HP a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either order: the shots may all come before the flight instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed: every flight is exactly as long as the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training ruler: the line is shown before the shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputes may be limited to 3 or 1 each. Free arguing lets a claim name any zone with HP left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of {limit} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more steps than the limit of {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not UTF-8 text; save it again as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Samoloty file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes from a newer Samoloty; update the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a game that this Samoloty does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a missing or impossible value at {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open {file}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no room on the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airfight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airfight in real time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rookie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes a hint (number {count}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes a move back (take-back number {count}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our ruling</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
