<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name></name>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Zwrotność</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Dopalacz</translation>
    </message>
    <message>
        <source>wrap around</source>
        <translation>łączą się ze sobą</translation>
    </message>
    <message>
        <source>are fatal</source>
        <translation>oznaczają katastrofę</translation>
    </message>
    <message>
        <source>downs both</source>
        <translation>strąca oba samoloty</translation>
    </message>
    <message>
        <source>is off</source>
        <translation>wyłączone</translation>
    </message>
    <message>
        <source>first to {count}</source>
        <translation>do {count} punktów</translation>
    </message>
    <message>
        <source>as long as you like</source>
        <translation>bez limitu</translation>
    </message>
    <message>
        <source>right half</source>
        <translation>prawa połowa</translation>
    </message>
    <message>
        <source>left half</source>
        <translation>lewa połowa</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Więcej opcji</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Rozgrzewka</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Obrażenia</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Brzegi pola</translation>
    </message>
    <message>
        <source>Ramming</source>
        <translation>Taranowanie</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Mecz</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>Klawisze domyślne</translation>
    </message>
    <message>
        <source>Fly! (Enter)</source>
        <translation>Lecimy! (Enter)</translation>
    </message>
    <message>
        <source>That key cannot fly a plane. Press another, or Esc to keep the old one.</source>
        <translation>Tym klawiszem nie da się sterować. Naciśnij inny albo Esc, aby niczego nie zmieniać.</translation>
    </message>
    <message>
        <source>That is another action&apos;s only key. Press another, or Esc to keep the old one.</source>
        <translation>Ten klawisz jest potrzebny do innej czynności. Naciśnij inny albo Esc, aby niczego nie zmieniać.</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Esc.</source>
        <translation>Naciśnij nowy klawisz czynności „{action}” albo Esc.</translation>
    </message>
    <message>
        <source>Hold the throttle, or you stall. Aim at the ring, and do not collide.</source>
        <translation>Trzymaj gaz, bo spadniesz. Celuj w kółko i unikaj zderzenia.</translation>
    </message>
    <message>
        <source>Esc pauses. Click a key to change it.</source>
        <translation>Esc to pauza. Kliknij klawisz, aby go zmienić.</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Lewy Shift</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Prawy Shift</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Lewy Ctrl</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Prawy Ctrl</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Przecinek</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Kropka</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Średnik</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Dwukropek</translation>
    </message>
    <message>
        <source>Ready for take-off?</source>
        <translation>Gotowi do startu?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Restart round</source>
        <translation>Runda od nowa</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Eksportuj PDF</translation>
    </message>
    <message>
        <source>Next round (Enter)</source>
        <translation>Następna runda (Enter)</translation>
    </message>
    <message>
        <source>The crew is hit: out of control!</source>
        <translation>Załoga trafiona: nikt nie steruje!</translation>
    </message>
    <message>
        <source>Collision! Turn away!</source>
        <translation>Grozi zderzenie! Skręcaj!</translation>
    </message>
    <message>
        <source>Out of fuel!</source>
        <translation>Koniec paliwa!</translation>
    </message>
    <message>
        <source>The engine is failing!</source>
        <translation>Silnik traci moc!</translation>
    </message>
    <message>
        <source>Stall warning! Hold</source>
        <translation>Za wolno, spadniesz! Trzymaj</translation>
    </message>
    <message>
        <source>The edge! Turn!</source>
        <translation>Brzeg pola! Skręcaj!</translation>
    </message>
    <message>
        <source>Jammed!</source>
        <translation>Zacięcie broni!</translation>
    </message>
    <message>
        <source>Low on fuel!</source>
        <translation>Mało paliwa!</translation>
    </message>
    <message>
        <source>To take off, hold</source>
        <translation>Aby wystartować, trzymaj</translation>
    </message>
    <message>
        <source>Weapons unlock in {seconds}</source>
        <translation>Broń gotowa za {seconds}</translation>
    </message>
    <message>
        <source>Out of ammunition</source>
        <translation>Koniec amunicji</translation>
    </message>
    <message>
        <source>Weapons free! Fire with</source>
        <translation>Ognia! Strzelasz klawiszem</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Kadłub</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Silnik</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Załoga</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Zbiornik</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Uzbrojenie</translation>
    </message>
    <message>
        <source>Left steering</source>
        <translation>Lewe stery</translation>
    </message>
    <message>
        <source>Right steering</source>
        <translation>Prawe stery</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Działko</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Karabiny</translation>
    </message>
    <message>
        <source>Inner guns</source>
        <translation>Karabiny wewn.</translation>
    </message>
    <message>
        <source>Outer guns</source>
        <translation>Karabiny zewn.</translation>
    </message>
    <message>
        <source>Rear gun</source>
        <translation>Tylny karabin</translation>
    </message>
    <message>
        <source>Rear guns</source>
        <translation>Tylne karabiny</translation>
    </message>
    <message>
        <source>Flak cannon</source>
        <translation>Działko plot.</translation>
    </message>
    <message>
        <source>Turret cannon</source>
        <translation>Wieżyczka</translation>
    </message>
    <message>
        <source>Rockets</source>
        <translation>Rakiety</translation>
    </message>
    <message>
        <source>Light rockets</source>
        <translation>Lekkie rakiety</translation>
    </message>
    <message>
        <source>Heavy rockets</source>
        <translation>Ciężkie rakiety</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Pociski kierowane</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomby</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Skręt w lewo</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Skręt w prawo</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Throttle (hold)</source>
        <translation>Gaz (trzymaj)</translation>
    </message>
    <message>
        <source>Boost on or off</source>
        <translation>Dopalacz wł./wył.</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Następna broń</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runda {number}</translation>
    </message>
    <message>
        <source>Unfinished after {seconds} s.</source>
        <translation>Runda przerwana po {seconds} s.</translation>
    </message>
    <message>
        <source>A draw after {seconds} s.</source>
        <translation>Remis po {seconds} s.</translation>
    </message>
    <message>
        <source>{name} wins after {seconds} s!</source>
        <translation>Zwycięstwo po {seconds} s: {name}!</translation>
    </message>
    <message>
        <source>{name} is shot to pieces.</source>
        <translation>{name}: kadłub nie wytrzymuje ostrzału.</translation>
    </message>
    <message>
        <source>{name} blows up: the tank was destroyed.</source>
        <translation>{name}: wybucha zbiornik paliwa.</translation>
    </message>
    <message>
        <source>{name} goes down with nobody at the controls.</source>
        <translation>{name}: samolot spada, bo nikogo nie ma za sterami.</translation>
    </message>
    <message>
        <source>{name} stalls with a damaged engine.</source>
        <translation>{name}: samolot spada z uszkodzonym silnikiem.</translation>
    </message>
    <message>
        <source>{name} runs out of fuel.</source>
        <translation>{name}: samolot spada z braku paliwa.</translation>
    </message>
    <message>
        <source>{name} flies too slowly and stalls.</source>
        <translation>{name}: samolot leci za wolno i spada.</translation>
    </message>
    <message>
        <source>{name} crashes on the edge of the field.</source>
        <translation>{name}: samolot rozbija się o brzeg pola.</translation>
    </message>
    <message>
        <source>The planes collide, and both score.</source>
        <translation>Samoloty się zderzają: po punkcie dla obu stron.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Paliwo</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>minimum</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Strzały</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Trafienia</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Airfight in real time</source>
        <translation>Samoloty na żywo</translation>
    </message>
    <message>
        <source>{name} wins the contest: {score}.</source>
        <translation>Zwycięstwo w meczu: {name}. Wynik: {score}.</translation>
    </message>
    <message numerus="yes">
        <source>After %n round(s): {score}.</source>
        <translation>
            <numerusform>Po %n rundzie: {score}.</numerusform>
            <numerusform>Po %n rundach: {score}.</numerusform>
            <numerusform>Po %n rundach: {score}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim at the ring</source>
        <translation>Celuj w kółko</translation>
    </message>
    <message>
        <source>Lay the dashed line on the ring, and fire. The ring is where your shot would meet an enemy who flies straight on; it fills when you are on target. An arrow points to an enemy out of view.</source>
        <translation>Naprowadź przerywaną linię na kółko i strzelaj. Kółko to miejsce, w którym pocisk dosięgnie przeciwnika lecącego prosto; wypełnia się, gdy dobrze celujesz. Przeciwnika poza ekranem wskazuje strzałka.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Hold the throttle: a plane that flies too slowly stalls. Tap a turn key to aim, and hold it to turn hard. Boost lasts a few seconds, and fuel about two minutes.</source>
        <translation>Trzymaj gaz: samolot, który leci za wolno, spada. Naciskaj klawisz skrętu krótko, aby celować, a przytrzymaj go, aby ostro skręcić. Dopalacz wystarcza na kilka sekund, a paliwo – na około dwie minuty.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Zderzenia</translation>
    </message>
    <message>
        <source>A collision brings both planes down, and both score. When the warning shows, turn away. New game can switch ramming off.</source>
        <translation>Zderzenie strąca oba samoloty i obie strony dostają po punkcie. Gdy pojawi się ostrzeżenie, skręcaj. W oknie „Nowa gra” można wyłączyć taranowanie.</translation>
    </message>
    <message>
        <source>A hit on the engine slows a plane, one on the steering weakens its turns, and one on the weapons jams them. It goes down when its hull, tank or crew is gone. The doll darkens zone by zone.</source>
        <translation>Trafienie w silnik spowalnia samolot, w stery – utrudnia skręcanie, a w broń – powoduje zacięcia. Samolot spada, gdy straci kadłub, zbiornik lub załogę. Trafione strefy ciemnieją na sylwetce.</translation>
    </message>
    <message>
        <source>Rounds and score</source>
        <translation>Rundy i wynik</translation>
    </message>
    <message>
        <source>You score whenever the other plane goes down. Each finished round goes on the shelf with the score. Esc pauses and shows the keys; there you can change them, or restart the round.</source>
        <translation>Dostajesz punkt, ilekroć drugi samolot spadnie. Każda skończona runda trafia na półkę razem z wynikiem. Esc wstrzymuje grę i pokazuje klawisze; tam można je zmienić albo zacząć rundę od nowa.</translation>
    </message>
    <message>
        <source>After the PC game by dagothar, the inventor of Airfight. The artwork and the handling are ours.</source>
        <translation>Na podstawie gry komputerowej, którą stworzył dagothar, autor Samolotów. Rysunki i model lotu są nasze.</translation>
    </message>
</context>
</TS>
