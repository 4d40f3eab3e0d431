<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name></name>
    <message>
        <source>{file} is a real-time game, which has no poster.</source>
        <translation>{file} to gra w czasie rzeczywistym, więc nie ma plakatu.</translation>
    </message>
    <message>
        <source>Two of the files would both become {file}.</source>
        <translation>Dwa pliki dostałyby tę samą nazwę: {file}.</translation>
    </message>
    <message>
        <source>{file} is neither an existing folder nor a .pdf, .svg or .png file.</source>
        <translation>{file} nie jest ani istniejącym folderem, ani plikiem .pdf, .svg lub .png.</translation>
    </message>
    <message>
        <source>{file} can hold one game only: export several to a PDF or a folder.</source>
        <translation>{file} mieści tylko jedną grę: kilka gier eksportuj do pliku PDF lub do folderu.</translation>
    </message>
    <message>
        <source>{file} is one of the games to export: choose another name.</source>
        <translation>{file} to jedna z eksportowanych gier: wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>The kit is a PDF, but {file} does not end in .pdf.</source>
        <translation>Zestaw jest plikiem PDF, a nazwa {file} nie kończy się na .pdf.</translation>
    </message>
    <message>
        <source>{game} has no preset “{preset}”: choose from {presets}.</source>
        <translation>Gra {game} nie ma wariantu „{preset}”. Do wyboru: {presets}.</translation>
    </message>
    <message>
        <source>Paper kit</source>
        <translation>Zestaw do druku</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>prędkość</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>stery</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>naboje</translation>
    </message>
    <message>
        <source>turns it can fly</source>
        <translation>zostało tur</translation>
    </message>
    <message>
        <source>{share}% across</source>
        <translation>{share}%</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>karabin</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>statecznik</translation>
    </message>
    <message>
        <source>leak</source>
        <translation>wyciek</translation>
    </message>
    <message>
        <source>start</source>
        <translation>start</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>skrzydło</translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>{hp} PW</translation>
    </message>
    <message>
        <source>the tightest turn for each steering</source>
        <translation>najciaśniejsze zakręty przy różnych sterach</translation>
    </message>
    <message>
        <source>the dot first, by eye</source>
        <translation>najpierw kropka, na oko</translation>
    </message>
    <message>
        <source>then the ruler</source>
        <translation>potem linijka</translation>
    </message>
    <message>
        <source>gliding: 1 speed less each turn</source>
        <translation>szybowanie: co turę prędkość maleje o 1</translation>
    </message>
    <message>
        <source>Name: {blank}</source>
        <translation>Imię i nazwisko: {blank}</translation>
    </message>
    <message>
        <source>1. Draw the best flight for {name}. Length: {blank} squares. Turn: {blank} degrees.</source>
        <translation>1. Ruch: {name}. Narysuj najlepszy lot. Długość w kratkach: {blank} Zakręt w stopniach: {blank}</translation>
    </message>
    <message>
        <source>2. Place a dot for each gun by eye, then rule the lines. Hits: {blank}</source>
        <translation>2. Postaw na oko kropkę dla każdego karabinu, potem poprowadź linie. Trafienia: {blank}</translation>
    </message>
    <message>
        <source>3. Carry each hit over to the doll. Zones: {blank}{blank}{blank}</source>
        <translation>3. Przenieś każde trafienie na sylwetkę. Strefy: {blank}{blank}{blank}</translation>
    </message>
    <message>
        <source>speed lost:</source>
        <translation>strata prędkości:</translation>
    </message>
    <message>
        <source>Templates to cut out</source>
        <translation>Szablony do wycięcia</translation>
    </message>
    <message>
        <source>One set for each pair. Cut along the outlines. Each arc is 6 squares long, corner to corner.</source>
        <translation>Jeden komplet na parę. Tnij wzdłuż konturów. Każdy łuk, od rogu do rogu, ma długość 6&#xa0;kratek.</translation>
    </message>
    <message>
        <source>firing sector</source>
        <translation>wycinek ostrzału</translation>
    </message>
    <message>
        <source>{game}: the rules</source>
        <translation>{game}: zasady</translation>
    </message>
    <message>
        <source>At true scale the sheet does not fit on {paper}, so it keeps its own size.</source>
        <translation>W skali 1:1 kartka nie mieści się na papierze {paper}, więc zachowuje swój rozmiar.</translation>
    </message>
    <message>
        <source>This bar is 50 mm long when printed at 100%.</source>
        <translation>Ten pasek ma 50 mm przy wydruku w skali 100%.</translation>
    </message>
    <message>
        <source>{name}, put a dot on the arc to fire, or end your turn.</source>
        <translation>Ruch: {name}. Postaw kropkę na łuku, aby strzelić, albo zakończ turę.</translation>
    </message>
    <message>
        <source>{name}, put a dot on the arc to fire, or fly.</source>
        <translation>Ruch: {name}. Postaw kropkę na łuku, aby strzelić, albo leć.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Rysuj od nowa</translation>
    </message>
    <message>
        <source>Take the legal flight</source>
        <translation>Przyjmij poprawiony lot</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Koniec tury</translation>
    </message>
    <message>
        <source>Go on with the dashed flight, or draw again.</source>
        <translation>Przyjmij lot zaznaczony linią przerywaną albo narysuj nowy.</translation>
    </message>
    <message>
        <source>{name}, that is all for this turn.</source>
        <translation>Ruch: {name}. To już wszystko w tej turze.</translation>
    </message>
    <message>
        <source>Fly now</source>
        <translation>Teraz lot</translation>
    </message>
    <message>
        <source>Drag a plane or its handle. Tap a doll to shade it.</source>
        <translation>Przeciągnij samolot lub jego uchwyt. Dotknij sylwetki, aby zmienić PW.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Kto zaczyna</translation>
    </message>
    <message>
        <source>{name} flies first.</source>
        <translation>Pierwszy ruch: {name}.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Karta pracy…</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Karta pracy</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Graj od tej pozycji</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Type each count from the pair&apos;s sheet, then Enter. Enter alone skips a cell.</source>
        <translation>Wpisuj kolejne liczby z kartki pary i naciskaj Enter. Sam Enter pomija pole.</translation>
    </message>
    <message>
        <source>The table has room for {most} pairs.</source>
        <translation>Tabela mieści najwyżej {most} par.</translation>
    </message>
    <message>
        <source>First type the pairs&apos; counts under Tallies.</source>
        <translation>Najpierw wpisz wyniki par w zakładce „Tabela”.</translation>
    </message>
    <message>
        <source>Shots</source>
        <comment>class board</comment>
        <translation>Strzały</translation>
    </message>
    <message>
        <source>Which hit more often, near shots or far ones? Why?</source>
        <translation>Które strzały trafiały częściej: z bliska czy z daleka? Dlaczego?</translation>
    </message>
    <message>
        <source>The coin</source>
        <translation>Moneta</translation>
    </message>
    <message>
        <source>Which keeps nearer a half, one pair or the whole class?</source>
        <translation>Który wynik jest zwykle bliższy połowy: jednej pary czy całej klasy?</translation>
    </message>
    <message>
        <source>{name}, {zone}: {hp} of {full}. Tap a circle to shade it.</source>
        <translation>{name} – {zone}: {hp} z {full}. Dotknij kółka, aby je zamalować.</translation>
    </message>
    <message>
        <source>The doll</source>
        <translation>Sylwetka</translation>
    </message>
    <message>
        <source>1 HP less</source>
        <translation>Odejmij 1 PW</translation>
    </message>
    <message>
        <source>1 HP more</source>
        <translation>Dodaj 1 PW</translation>
    </message>
    <message>
        <source>oil leak</source>
        <translation>wyciek oleju</translation>
    </message>
    <message>
        <source>fuel leak</source>
        <translation>wyciek paliwa</translation>
    </message>
    <message numerus="yes">
        <source>{name}, draw your flight from the nose: exactly %n square(s).</source>
        <translation>
            <numerusform>Ruch: {name}. Narysuj lot od nosa samolotu: dokładnie %n kratkę.</numerusform>
            <numerusform>Ruch: {name}. Narysuj lot od nosa samolotu: dokładnie %n kratki.</numerusform>
            <numerusform>Ruch: {name}. Narysuj lot od nosa samolotu: dokładnie %n kratek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, draw your flight from the nose: up to %n square(s).</source>
        <translation>
            <numerusform>Ruch: {name}. Narysuj lot od nosa samolotu: najwyżej %n kratkę.</numerusform>
            <numerusform>Ruch: {name}. Narysuj lot od nosa samolotu: najwyżej %n kratki.</numerusform>
            <numerusform>Ruch: {name}. Narysuj lot od nosa samolotu: najwyżej %n kratek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>Leć tak</translation>
    </message>
    <message>
        <source>Start here, at the nose of your plane, and draw.</source>
        <translation>Zacznij rysować tutaj, od nosa samolotu.</translation>
    </message>
    <message>
        <source>Every flight now touches the edge: there is no way out.</source>
        <translation>Każdy lot dotyka już brzegu kartki: nie ma ucieczki.</translation>
    </message>
    <message>
        <source>Keep the old flight</source>
        <translation>Zostaw poprzedni lot</translation>
    </message>
    <message>
        <source>Shoot first</source>
        <translation>Najpierw strzał</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Rysuj od nowa</translation>
    </message>
    <message>
        <source>Draw my own</source>
        <translation>Narysuję własny</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Rozbij samolot</translation>
    </message>
    <message>
        <source>This flight touches the edge of the page: you would crash.</source>
        <translation>Ten lot dotyka brzegu kartki: samolot się rozbije.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Oryginał</translation>
    </message>
    <message>
        <source>Dogfight</source>
        <translation>Walka kołowa</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Szybki</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turniejowy</translation>
    </message>
    <message>
        <source>House rules: {name}</source>
        <translation>Własne zasady: {name}</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Wariant</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Paliwo</translation>
    </message>
    <message>
        <source>For each player; less is a handicap. A turn burns 1.</source>
        <translation>Osobno dla każdego gracza: mniej paliwa to utrudnienie. Co turę ubywa 1 PW.</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>3 each</source>
        <translation>Po 3</translation>
    </message>
    <message>
        <source>1 each</source>
        <translation>Po 1</translation>
    </message>
    <message>
        <source>Dogfight is decided by gunfire, Quick is shorter, Tournament stricter.</source>
        <translation>W Walce kołowej rozstrzygają strzały. Wariant Szybki jest krótszy, a Turniejowy – surowszy.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The whole page is sky.</source>
        <translation>Cała kartka jest niebem.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Więcej opcji</translation>
    </message>
    <message>
        <source>Fuel, damage, disputes, handicaps and your own house rules.</source>
        <translation>Paliwo, obrażenia, spory, fory i własne zasady.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Obrażenia</translation>
    </message>
    <message>
        <source>How many HP each hit takes.</source>
        <translation>Ile PW zabiera każde trafienie.</translation>
    </message>
    <message>
        <source>Sturdy propeller</source>
        <translation>Mocne śmigło</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Spory</translation>
    </message>
    <message>
        <source>How often a player may send a hit to the coin.</source>
        <translation>Ile razy gracz może rozstrzygnąć trafienie rzutem monety.</translation>
    </message>
    <message>
        <source>Toss for the start</source>
        <translation>Losowanie startu</translation>
    </message>
    <message>
        <source>A coin picks who flies first.</source>
        <translation>Rzut monetą decyduje, kto zaczyna.</translation>
    </message>
    <message>
        <source>Dry engine</source>
        <translation>Zatarcie silnika</translation>
    </message>
    <message>
        <source>With no oil left, the engine loses 1 HP a turn.</source>
        <translation>Bez oleju silnik co turę traci 1 PW.</translation>
    </message>
    <message>
        <source>Either order</source>
        <translation>Dowolna kolejność</translation>
    </message>
    <message>
        <source>You may shoot before you fly instead.</source>
        <translation>Można strzelać przed lotem zamiast po nim.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Pełna prędkość</translation>
    </message>
    <message>
        <source>Every flight is exactly as long as the speed.</source>
        <translation>Długość każdego lotu jest równa prędkości.</translation>
    </message>
    <message>
        <source>Fly by eye</source>
        <translation>Lot na oko</translation>
    </message>
    <message>
        <source>No fan and no counter while you draw.</source>
        <translation>Rysujesz bez wachlarza dozwolonych lotów i bez licznika kratek.</translation>
    </message>
    <message>
        <source>A hit on the propeller takes at most 2 HP.</source>
        <translation>Trafienie w śmigło zabiera najwyżej 2 PW.</translation>
    </message>
    <message>
        <source>Training ruler</source>
        <translation>Podgląd strzału</translation>
    </message>
    <message>
        <source>Shows the line before you fire.</source>
        <translation>Linię strzału widać już podczas celowania.</translation>
    </message>
    <message>
        <source>Free arguing</source>
        <translation>Swobodne spory</translation>
    </message>
    <message>
        <source>A claim may name any zone, even far from the line.</source>
        <translation>W sporze można wskazać każdą strefę, nawet daleko od linii.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>Cofanie ruchów</translation>
    </message>
    <message>
        <source>Hints, and undoing a shot or a turn if the opponent allows it.</source>
        <translation>Podpowiedzi oraz cofanie strzału lub tury za zgodą przeciwnika.</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Fory</translation>
    </message>
    <message>
        <source>Let a plane start with fewer HP.</source>
        <translation>Samolot może zacząć z mniejszą liczbą PW.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Własne zasady</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Uczeń</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Press on the nose of the solid triangle and draw ahead. Fly at least 5 of your 6 squares.</source>
        <translation>Zacznij od nosa zamalowanego trójkąta i rysuj do przodu. Wolno ci przelecieć 6 kratek; przeleć co najmniej 5.</translation>
    </message>
    <message>
        <source>That was under 5 squares. Draw on to the rim of the fan.</source>
        <translation>To mniej niż 5 kratek. Rysuj aż do brzegu wachlarza.</translation>
    </message>
    <message>
        <source>count the squares along your curve, then draw a small triangle on its end.</source>
        <translation>odmierz kratki wzdłuż krzywej, a na jej końcu narysuj mały trójkąt.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>a lesson</comment>
        <translation>Zakręt</translation>
    </message>
    <message>
        <source>Your right wing is gone, so one side turns tighter than the other. Turn round by at least 120°.</source>
        <translation>Nie masz prawego skrzydła, więc w jedną stronę skręcasz ciaśniej niż w drugą. Skręć o co najmniej 120°.</translation>
    </message>
    <message>
        <source>after each turn shade 1 fuel, or 2 if the fuel leaks. An oil leak costs 1 oil, and no fuel.</source>
        <translation>po każdej turze zamaluj 1 PW paliwa, a gdy paliwo wycieka, 2 PW. Wyciek oleju zabiera 1 PW oleju, nie paliwa.</translation>
    </message>
    <message>
        <source>lay the template for that side&apos;s steering at the nose, and draw no tighter.</source>
        <translation>przyłóż do nosa szablon dla sterów po tej stronie i nie skręcaj ciaśniej niż jego łuk.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Put a dot on the arc so that a line from the gun through it would hit. You have two guns.</source>
        <translation>Postaw kropkę na łuku tak, aby półprosta poprowadzona z karabinu przez tę kropkę trafiła w przeciwnika. Masz dwa karabiny.</translation>
    </message>
    <message>
        <source>Look from the yellow gun to the rival, and put the dot on that line.</source>
        <translation>Wyobraź sobie odcinek od żółtego karabinu do przeciwnika i postaw na nim kropkę.</translation>
    </message>
    <message>
        <source>rule the same slant over the doll, as far across it. Shade 1 HP of the first zone on the line.</source>
        <translation>przenieś linię strzału na sylwetkę. W pierwszej strefie na tej linii zamaluj 1 punkt wytrzymałości (PW).</translation>
    </message>
    <message>
        <source>Your engine is at 4, you cannot turn left and your fuel leaks. Miss the edge.</source>
        <translation>Silnik ma 4 punkty wytrzymałości (PW), nie możesz skręcać w lewo, a paliwo wycieka. Nie dotknij brzegu kartki.</translation>
    </message>
    <message>
        <source>mark the dot 1 square from a rear corner by eye, and only then lay the ruler.</source>
        <translation>postaw kropkę na oko, 1 kratkę od tylnego wierzchołka, i dopiero wtedy przyłóż linijkę.</translation>
    </message>
    <message>
        <source>That was under 120°. Only the left side turns so far: follow the fan&apos;s left edge to its end.</source>
        <translation>To mniej niż 120°. O tyle skręcisz tylko w lewo: rysuj do końca wzdłuż lewego brzegu wachlarza.</translation>
    </message>
    <message>
        <source>Find the zone</source>
        <translation>Znajdź strefę</translation>
    </message>
    <message>
        <source>The doll shows where a hit lands. The fuel is behind the wings: hit it, and take the suggested zone.</source>
        <translation>Sylwetka pokazuje, co zostało trafione. Traf w paliwo (jest za skrzydłami) i przyjmij strefę wskazaną przez sędziego.</translation>
    </message>
    <message>
        <source>Aim at the rear half of the triangle, a little ahead of its base.</source>
        <translation>Celuj w tylną część trójkąta, blisko jego podstawy.</translation>
    </message>
    <message>
        <source>Damage and leaks</source>
        <translation>Uszkodzenia i wycieki</translation>
    </message>
    <message>
        <source>Turn hard to the right at once: next turn is too late.</source>
        <translation>Od razu skręć ostro w prawo: w następnej turze będzie za późno.</translation>
    </message>
    <message>
        <source>Dispute</source>
        <translation>Spór</translation>
    </message>
    <message>
        <source>The referee says wing, but you say crew. Dispute: claim a zone for each side, and toss.</source>
        <translation>Sędzia wskazuje skrzydło, a ty – załogę. Zgłoś spór, wskaż strefy w imieniu obu graczy i rzuć monetą.</translation>
    </message>
    <message>
        <source>Press Dispute, and let the two players claim different zones.</source>
        <translation>Naciśnij „Spór” i wskaż dwie różne strefy, po jednej w imieniu każdego gracza.</translation>
    </message>
    <message>
        <source>each of you names a zone near the line, and a coin picks one.</source>
        <translation>każdy gracz wskazuje strefę blisko linii, a rozstrzyga rzut monetą.</translation>
    </message>
    <message>
        <source>Settle the hit first.</source>
        <translation>Najpierw trzeba rozstrzygnąć trafienie.</translation>
    </message>
    <message>
        <source>Change any HP or leak. The log will say so.</source>
        <translation>Zmieńcie PW lub wycieki. Zmiana zostanie zapisana w dzienniku.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Next plane</source>
        <translation>Następny samolot</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Zgoda</translation>
    </message>
    <message>
        <source>too tight</source>
        <translation>za ciasny zakręt</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>za długi lot</translation>
    </message>
    <message>
        <source>crash!</source>
        <translation>katastrofa!</translation>
    </message>
    <message numerus="yes">
        <source>{length} of %n square(s)</source>
        <translation>
            <numerusform>{length} z %n kratki</numerusform>
            <numerusform>{length} z %n kratek</numerusform>
            <numerusform>{length} z %n kratek</numerusform>
        </translation>
    </message>
    <message>
        <source>The line through the doll</source>
        <translation>Linia na sylwetce</translation>
    </message>
    <message>
        <source>To claim another zone from the computer, dispute.</source>
        <translation>Aby wskazać inną strefę w grze z komputerem, zgłoś spór.</translation>
    </message>
    <message>
        <source>Another zone needs you both to agree: {zone}?</source>
        <translation>Inna strefa wymaga zgody obu stron: {zone}?</translation>
    </message>
    <message>
        <source>A hit! But nothing on the line has HP left.</source>
        <translation>Trafienie! Ale żadna strefa na linii nie ma już PW.</translation>
    </message>
    <message>
        <source>A hit! The referee suggests: {zone}.</source>
        <translation>Trafienie! Sędzia wskazuje strefę: {zone}.</translation>
    </message>
    <message>
        <source>Dispute: {name} ({left})</source>
        <translation>Spór: {name} ({left})</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>Bez uszkodzeń</translation>
    </message>
    <message>
        <source>{name} is hit: {zone}. Take that, or dispute it.</source>
        <translation>Trafiony samolot: {name} ({zone}). Przyjmij albo zgłoś spór.</translation>
    </message>
    <message>
        <source>We agree: {zone}</source>
        <translation>Zgoda: {zone}</translation>
    </message>
    <message>
        <source>Take: {zone}</source>
        <translation>Przyjmij strefę: {zone}</translation>
    </message>
    <message>
        <source>{name}, point at the zone that you claim.</source>
        <translation>Wybór: {name}. Wskaż trafioną strefę.</translation>
    </message>
    <message>
        <source>Both claims are in. Toss the coin.</source>
        <translation>Obie strefy są wskazane. Rzućcie monetą.</translation>
    </message>
    <message>
        <source>{name} claims: {zone}.</source>
        <translation>Wybór ({name}): {zone}.</translation>
    </message>
    <message>
        <source>Toss the coin</source>
        <translation>Rzuć monetą</translation>
    </message>
    <message>
        <source>The coin is in the air…</source>
        <translation>Moneta jest w powietrzu…</translation>
    </message>
    <message>
        <source>Something went wrong ({error}), but your game is safe. The details are in {file}.</source>
        <translation>Coś poszło nie tak ({error}), ale gra jest bezpieczna. Szczegóły są w pliku {file}.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa gra…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Shelf of past games…</source>
        <translation>Półka z grami…</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Półka</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Choose a folder for the games</source>
        <translation>Wybierz folder na gry</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Obraz jest w schowku.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>The series goes to {names}!</source>
        <translation>Zwycięstwo w serii: {names}!</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Eksportuj PDF…</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Następna gra</translation>
    </message>
    <message>
        <source>Glide it out…</source>
        <translation>Doleć bez strzałów…</translation>
    </message>
    <message>
        <source>Paused. Redo shows what was played; Play on plays anew.</source>
        <translation>Pauza. „Ponów” przywraca cofnięte ruchy, a „Graj dalej” pozwala rozegrać je od nowa.</translation>
    </message>
    <message>
        <source>This sheet has reached the limit of {limit} doodles.</source>
        <translation>Na tej kartce osiągnięto limit rysunków: {limit}.</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Eksportuj PDF</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>Eksportuj lub drukuj…</translation>
    </message>
    <message>
        <source>Play from phones…</source>
        <translation>Graj na telefonach…</translation>
    </message>
    <message>
        <source>Resign or agree a draw…</source>
        <translation>Poddanie się lub remis…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Ruch</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Doodle</source>
        <translation>Pisak</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Dopasuj</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Cała kartka</translation>
    </message>
    <message>
        <source>Follow the fight</source>
        <translation>Podążaj za walką</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animacje</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Nauka</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Classroom mode</source>
        <translation>Tryb klasowy</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klasa</translation>
    </message>
    <message>
        <source>Laser pointer</source>
        <translation>Wskaźnik laserowy</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Explain each verdict</source>
        <translation>Objaśniaj decyzje sędziego</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Objaśniaj</translation>
    </message>
    <message>
        <source>Guess, then measure</source>
        <translation>Najpierw na oko, potem pomiar</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Na oko</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Ustaw pozycję</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Ustaw</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Korekta</translation>
    </message>
    <message>
        <source>Paper kit…</source>
        <translation>Zestaw do druku…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Karty pracy…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>A flight is 6 squares long, but bends. Does it end 6 squares from its start?</source>
        <translation>Tor lotu ma długość 6 kratek, ale zakręca. Czy jego koniec leży 6 kratek od początku?</translation>
    </message>
    <message>
        <source>No, nearer: the straight line is the shortest way.</source>
        <translation>Nie, bliżej: najkrótszą drogą jest odcinek.</translation>
    </message>
    <message>
        <source>Arc length</source>
        <translation>Długość łuku</translation>
    </message>
    <message>
        <source>For pupils of 12 to 15. Each pair needs a sheet, a rules card, a set of templates, scissors, two pens, a ruler, a protractor, a thread and a coin. If the class has not met pi, skip the lines marked “With pi”. With no screen, pool the counts on the next page. “Clear” takes an earlier class&apos;s numbers off the board.</source>
        <translation>Dla uczniów w wieku 12–15 lat. Każda para potrzebuje kartki do gry, karty zasad, kompletu szablonów, nożyczek, dwóch długopisów, linijki, kątomierza, nitki i monety. Jeśli klasa nie zna liczby pi, pomiń wiersze „Z liczbą pi”. Bez rzutnika zbierz wyniki na następnej stronie. Przycisk „Wyczyść” usuwa z tablicy wyniki poprzedniej klasy.</translation>
    </message>
    <message>
        <source>Homework: “Teach › Worksheets” makes tasks for groups, with an answer key.</source>
        <translation>Praca domowa: polecenie „Nauka › Karty pracy” tworzy zadania dla grup wraz z kluczem odpowiedzi.</translation>
    </message>
    <message>
        <source>Switch on “Classroom mode” (F11) and “Explain”, then press “Lessons”: pupils come up for the six in turn. The rest cut out their templates.</source>
        <translation>Włącz „Tryb klasowy” (F11) i „Objaśniaj”, potem naciśnij „Lekcje”. Ochotnicy wykonują przy tablicy sześć krótkich lekcji, a pozostali wycinają szablony.</translation>
    </message>
    <message>
        <source>“Menu › Teach › Class board › Length”: type each pair&apos;s guess, then press “Reveal”. Is the mean nearer the truth than most guesses? Pairs draw a curve of 6 squares by eye and check with the thread.</source>
        <translation>„Menu › Nauka › Tablica klasy › Długość”: wpisz oszacowania par i naciśnij „Odsłoń”. Czy średnia jest bliższa prawdy niż większość z nich? Pary rysują na oko łuk o długości 6 kratek i sprawdzają go nitką.</translation>
    </message>
    <message>
        <source>The arc of template 6 is a half circle, 6 squares long. How far apart are its ends? Guess, then measure.</source>
        <translation>Łuk szablonu 6 to półokrąg o&#xa0;długości 6&#xa0;kratek. Jaka jest odległość między jego końcami? Oszacujcie, potem zmierzcie.</translation>
    </message>
    <message>
        <source>{across} squares.</source>
        <translation>{across}&#xa0;kratki.</translation>
    </message>
    <message>
        <source>Half a circle is pi × r = 6, so 2r = 12 / pi ≈ {across}.</source>
        <translation>Półokrąg ma długość pi · r = 6, więc 2r = 12 : pi ≈ {across}.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Promień</translation>
    </message>
    <message>
        <source>Pairs trace template 6 twice and template 3 four times, to close two circles, and measure them. Then “Lessons › 2. Turn”: a volunteer flies the left half circle and measures across it (“Doodle › Ruler”).</source>
        <translation>Pary rysują okrąg z dwóch łuków szablonu 6 oraz okrąg z czterech łuków szablonu 3 i mierzą oba. Potem „Lekcje › 2. Zakręt”: ochotnik zatacza półokrąg w lewo i mierzy jego średnicę („Pisak › Linijka”).</translation>
    </message>
    <message>
        <source>What are the radii? What happens when the steering halves? Predict the radius for steering 2.</source>
        <translation>Ile wynoszą promienie? Co się dzieje, gdy stery maleją o&#xa0;połowę? Jaki będzie promień przy sterach 2?</translation>
    </message>
    <message>
        <source>{six} and {three} squares: it doubles. Steering × radius is always about {product}, so steering 2 gives about {two}.</source>
        <translation>{six} i&#xa0;{three}&#xa0;kratki: promień rośnie dwukrotnie. Iloczyn sterów i&#xa0;promienia to zawsze około {product}, więc przy sterach 2 promień to około {two}&#xa0;kratki.</translation>
    </message>
    <message>
        <source>A full circle is 72 / steering squares long, so r = 36 / (pi × steering).</source>
        <translation>Cały okrąg ma długość 72 : stery (w&#xa0;kratkach), więc r = 36 : (pi · stery).</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>“Menu › Game › New game”, with two computer pilots: press “One step” up to the first hit. Pairs play, and tally every shot under their sheet. At minute 32, more hits wins. Each pair tosses its coin 10 times and types its counts into “Class board › Tallies”.</source>
        <translation>„Menu › Gra › Nowa gra”, dwóch pilotów komputerowych: naciskaj „Jeden krok” aż do pierwszego trafienia. Pary grają i zaznaczają każdy strzał kreską w tabelach. Po 32 minutach lekcji wygrywa ten, kto ma więcej trafień. Każda para rzuca 10 razy monetą i wpisuje wyniki: „Tablica klasy › Tabela”.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Kąt</translation>
    </message>
    <message>
        <source>“Class board › Shots”: compare near and far. “Lessons › 3. Shoot”: fire, and check the angle that is shown (“Doodle › Protractor”). Pairs draw a plane side on, 1 square long.</source>
        <translation>„Tablica klasy › Strzały”: porównajcie strzały z bliska i z daleka. „Lekcje › 3. Strzał”: strzelcie i sprawdźcie podany kąt („Pisak › Kątomierz”). Pary rysują samolot widziany z boku (odcinek o długości 1 kratki).</translation>
    </message>
    <message>
        <source>What angle does it fill from 3 squares, and from 12? How far out is a shot whose dot is 1 mm to one side?</source>
        <translation>Pod jakim kątem widać go z&#xa0;odległości 3&#xa0;kratek, a&#xa0;pod jakim z&#xa0;12? O&#xa0;ile stopni zboczy strzał, gdy kropkę przesuniemy o&#xa0;1&#xa0;mm w&#xa0;bok?</translation>
    </message>
    <message>
        <source>About {near}° and {far}°. The dot is 5 mm from the gun, so 1 mm is about {slip}°.</source>
        <translation>Około {near}° i&#xa0;{far}°. Kropka leży 5&#xa0;mm od karabinu, więc 1&#xa0;mm to około {slip}°.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Losowość</translation>
    </message>
    <message>
        <source>“Class board › The coin”: the class&apos;s share of heads is usually nearer a half than one pair&apos;s. “Duels”: play three times; 10 duels scatter, 200 settle. Then take the guns, under “Shots”.</source>
        <translation>„Tablica klasy › Moneta”: częstość orłów w klasie jest zwykle bliższa połowy niż w jednej parze. „Pojedynki”: rozegraj trzy próby; wynik z 10 gier waha się mocno, a z 200 – mało. Potem wróć do zakładki „Strzały”.</translation>
    </message>
    <message>
        <source>Of two coins, at least one shows heads 3 times in 4. Are our two guns independent, like the coins?</source>
        <translation>W rzucie dwiema monetami co najmniej jeden orzeł wypada średnio 3 razy na 4. Czy trafienia z dwóch karabinów są niezależne, tak jak wyniki na dwóch monetach?</translation>
    </message>
    <message>
        <source>No: both fire from nearly the same place at the same target, so they tend to hit or miss together. In {duels} computer duels each gun hit {each}% of the time. Independent guns would give at least one hit in {independent}% of turns; ours gave {either}%. A class&apos;s few shots may not show so small a gap.</source>
        <translation>Nie: oba strzelają niemal z tego samego miejsca do tego samego celu, więc często razem trafiają lub razem chybiają. W {duels} pojedynkach komputerowych karabin trafiał w {each}% strzałów. Niezależne karabiny dałyby choć jedno trafienie w {independent}% tur, a nasze dały w {either}%. W nielicznych strzałach klasy tej różnicy może nie być widać.</translation>
    </message>
    <message>
        <source>Sample duel</source>
        <translation>Przykładowy pojedynek</translation>
    </message>
    <message>
        <source>Keys and credits</source>
        <translation>Klawisze i autorzy</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} steps.</source>
        <translation>W tej grze osiągnięto limit kroków: {limit}.</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>Kartka</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Zawsze</translation>
    </message>
    <message>
        <source>Enter takes the filled button, and Tab reaches the others. Esc cancels.</source>
        <translation>Enter naciska wyróżniony przycisk, Tab przechodzi do pozostałych, a Esc anuluje.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Up adds a square, Left and Right bend it, Down removes it. Page keys slide the doll.</source>
        <translation>Strzałka w górę wydłuża lot o kratkę, strzałki w lewo i w prawo ją wyginają, a strzałka w dół usuwa. Page Up i Page Down przesuwają sylwetkę.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Strzelanie</translation>
    </message>
    <message>
        <source>Left and Right swing the dot (finely with Shift), Up arms the other gun, Space fires.</source>
        <translation>Strzałki w lewo i w prawo przesuwają kropkę (z Shiftem dokładniej), strzałka w górę zmienia karabin, a spacja oddaje strzał.</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>Trafienie</translation>
    </message>
    <message>
        <source>Left and Right point at a zone. D disputes.</source>
        <translation>Strzałki w lewo i w prawo wskazują strefę. D zgłasza spór.</translation>
    </message>
    <message>
        <source>Up and Down set the throttle, the Page keys the pitch, Left and Right the turn.</source>
        <translation>Strzałki w górę i w dół ustawiają ciąg, Page Up i Page Down – nos, a strzałki w lewo i w prawo – skręt.</translation>
    </message>
    <message>
        <source>The wheel or a pinch zooms. The right button, two fingers or {ctrl} with the arrows pan.</source>
        <translation>Widok powiększysz kółkiem myszy lub rozsunięciem palców, a przesuniesz prawym przyciskiem, dwoma palcami lub strzałkami z klawiszem {ctrl}.</translation>
    </message>
    <message>
        <source>The lettering is Pangolin with a dotted zero, under the SIL Open Font License.</source>
        <translation>Krój pisma: Pangolin z kropką w zerze, na licencji SIL Open Font License.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolorowy</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Czarno-biały</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Wydruk</translation>
    </message>
    <message>
        <source>Nothing depends on colour alone.</source>
        <translation>Wszystko jest czytelne także bez koloru.</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Eksportuj lub drukuj</translation>
    </message>
    <message>
        <source>The sheet and its story</source>
        <translation>Kartka i przebieg walki</translation>
    </message>
    <message>
        <source>A poster, {size}</source>
        <translation>Plakat {size}</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Zawartość</translation>
    </message>
    <message>
        <source>A poster is the fight alone, enlarged to fill the page.</source>
        <translation>Plakat to sama walka, powiększona na całą stronę.</translation>
    </message>
    <message>
        <source>The sheet&apos;s own size</source>
        <translation>Taka jak kartka</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>On larger paper a sheet keeps its scale, and margins cut nothing.</source>
        <translation>Na większym papierze kartka zachowuje skalę, a marginesy niczego nie ucinają.</translation>
    </message>
    <message>
        <source>Each table or chart fills a page.</source>
        <translation>Każda tabela i każdy wykres zajmuje całą stronę.</translation>
    </message>
    <message>
        <source>SVG and PNG hold the first page alone; a PDF has every page.</source>
        <translation>SVG i PNG zawierają tylko pierwszą stronę, a PDF – wszystkie.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>At true scale the sheet does not fit on {paper}, so its edges are cut off. Choose larger paper.</source>
        <translation>W skali 1:1 kartka nie mieści się na papierze {paper}, więc jej brzegi zostaną ucięte. Wybierz większy papier.</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is number {number}.</source>
        <translation>Niczego nie wydrukowano: ostatnia strona ma numer {number}.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Drukarka nie przyjęła stron.</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Kopiuj obraz</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted game(s).</source>
        <translation>
            <numerusform>%n usunięta gra.</numerusform>
            <numerusform>%n usunięte gry.</numerusform>
            <numerusform>%n usuniętych gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) on the shelf.</source>
        <translation>
            <numerusform>%n gra na półce.</numerusform>
            <numerusform>%n gry na półce.</numerusform>
            <numerusform>%n gier na półce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Wczytywanie gier…</translation>
    </message>
    <message>
        <source>No game has all those words.</source>
        <translation>Żadna gra nie zawiera wszystkich tych słów.</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Usunięte gry</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>a name for the options above</source>
        <translation>nazwa tego zestawu opcji</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień tytuł…</translation>
    </message>
    <message>
        <source>Export series…</source>
        <translation>Eksportuj serię…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>{title}, the series</source>
        <translation>{title} (seria)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień tytuł</translation>
    </message>
    <message>
        <source>Deleted games can still be restored.</source>
        <translation>Usunięte gry można jeszcze przywrócić.</translation>
    </message>
    <message>
        <source>Search: a name, a date, a game…</source>
        <translation>Szukaj: imię, data, gra…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Ctrl+C stops. To go on with the same links: {command}</source>
        <translation>Ctrl+C kończy pracę. Aby grać dalej z tymi samymi linkami, wpisz: {command}</translation>
    </message>
    <message>
        <source>{file} is not a game of Skies Over Irim with a person in it.</source>
        <translation>{file} nie jest grą Skies Over Irim z udziałem człowieka.</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Ta gra jest otwarta w innym oknie.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>Plik {file} już istnieje. Zastąpić go?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>Zapisano {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n game(s) in {folder}.</source>
        <translation>
            <numerusform>Zapisano %n grę w folderze {folder}.</numerusform>
            <numerusform>Zapisano %n gry w folderze {folder}.</numerusform>
            <numerusform>Zapisano %n gier w folderze {folder}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Folder:</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Rodzaj pliku:</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}: {title}</source>
        <translation>Lekcja {number} z {count}: {title}</translation>
    </message>
    <message>
        <source>Leave the lessons</source>
        <translation>Przerwij lekcję</translation>
    </message>
    <message>
        <source>Well done! On paper: {advice}</source>
        <translation>Brawo! Na papierze: {advice}</translation>
    </message>
    <message>
        <source>Not yet. {advice}</source>
        <translation>Jeszcze nie. {advice}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>The log will tell what happens.</source>
        <translation>Tu pojawi się przebieg gry.</translation>
    </message>
    <message>
        <source>Speed ×{speed}</source>
        <translation>Tempo ×{speed}</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Jeden krok</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pauza.</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>Trwa ruch: {name}…</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>End the game here?</source>
        <translation>Zakończyć grę w tym miejscu?</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>Poddaję się ({name})</translation>
    </message>
    <message>
        <source>We agree a draw</source>
        <translation>Zgadzamy się na remis</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Replay: step with the arrow or Page keys, or drag the timeline.</source>
        <translation>Powtórka: używaj strzałek lub klawiszy Page Up i Page Down albo przeciągnij suwak.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj od tej pozycji</translation>
    </message>
    <message>
        <source>{name}, do you allow this take-back? The log will count it.</source>
        <translation>Decyzja: {name}. Czy zgadzasz się na cofnięcie ruchu? Dziennik je odnotuje.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Zgadzam się</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Odmawiam</translation>
    </message>
    <message>
        <source>This game has no take-backs: a shot, a toss and a finished turn all stand.</source>
        <translation>W tej grze nie można cofnąć strzału, rzutu monetą ani zakończonej tury.</translation>
    </message>
    <message>
        <source>{size}, landscape</source>
        <translation>{size}, poziomo</translation>
    </message>
    <message>
        <source>{size}, portrait</source>
        <translation>{size}, pionowo</translation>
    </message>
    <message>
        <source>Best of {count}</source>
        <translation>Seria {count} gier</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Jedna gra</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Players change ends after each game, and the score carries on.</source>
        <translation>Po każdej grze gracze zamieniają się stronami, a punkty się sumują.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>imię</translation>
    </message>
    <message>
        <source>A person on a phone</source>
        <translation>Człowiek na telefonie</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Komputer: {level}</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Who flies for {name}</source>
        <translation>Pilot: {name}</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Zacznij lekcje</translation>
    </message>
    <message>
        <source>New to {game}? A few one-minute lessons teach it.</source>
        <translation>Nie znasz gry {game}? Wystarczy kilka jednominutowych lekcji.</translation>
    </message>
    <message>
        <source>(not saved)</source>
        <translation>(nie zapisano)</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Zakończ bez zapisywania</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved, and would be lost.</source>
        <translation>
            <numerusform>Nie udało się zapisać %n gry. Po zamknięciu programu przepadnie.</numerusform>
            <numerusform>Nie udało się zapisać %n gier. Po zamknięciu programu przepadną.</numerusform>
            <numerusform>Nie udało się zapisać %n gier. Po zamknięciu programu przepadną.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on, but this game is not being saved.</source>
        <translation>Można grać dalej, ale ta gra nie jest zapisywana.</translation>
    </message>
    <message>
        <source>Saving works again: every game is on the shelf.</source>
        <translation>Zapis znów działa: wszystkie gry są na półce.</translation>
    </message>
    <message>
        <source>From there you can aim at the fuel, and a leak decides most duels.</source>
        <translation>Stamtąd wycelujesz w paliwo, a wyciek rozstrzyga większość pojedynków.</translation>
    </message>
    <message>
        <source>From there you have a shot: a steady hand hits {chance}% of the time.</source>
        <translation>Stamtąd możesz strzelić: pewna ręka trafia w {chance}% prób.</translation>
    </message>
    <message>
        <source>That keeps you out of the enemy&apos;s guns next turn.</source>
        <translation>Tak unikniesz ostrzału w następnej turze.</translation>
    </message>
    <message>
        <source>That turns you away from the edge in time.</source>
        <translation>Tak w porę odlecisz od brzegu kartki.</translation>
    </message>
    <message>
        <source>That brings you closer to the enemy.</source>
        <translation>Tak zbliżysz się do przeciwnika.</translation>
    </message>
    <message>
        <source>That pays off in the turns to come.</source>
        <translation>To opłaci się w kolejnych turach.</translation>
    </message>
    <message>
        <source>Every flight now touches the edge.</source>
        <translation>Każdy lot dotyka już brzegu kartki.</translation>
    </message>
    <message>
        <source>straight on</source>
        <translation>prosto</translation>
    </message>
    <message>
        <source>{turn}° right</source>
        <translation>{turn}° w prawo</translation>
    </message>
    <message>
        <source>{turn}° left</source>
        <translation>{turn}° w lewo</translation>
    </message>
    <message>
        <source>Measured: {length} of {speed} squares, {spare} over.</source>
        <translation>Długość lotu: {length} (wolno {speed}), o {spare} za dużo.</translation>
    </message>
    <message>
        <source>Measured: {length} of {speed} squares, {spare} to spare.</source>
        <translation>Długość lotu: {length} (wolno {speed}), zapas: {spare}.</translation>
    </message>
    <message>
        <source>No turn, of {allowed}° allowed.</source>
        <translation>Bez zakrętu (wolno do {allowed}°).</translation>
    </message>
    <message>
        <source>Turn: {turn}, of {allowed}° allowed.</source>
        <translation>Zakręt: {turn} (wolno do {allowed}°).</translation>
    </message>
    <message>
        <source>The oil would take the engine&apos;s hit.</source>
        <translation>Zamiast silnika PW straci olej.</translation>
    </message>
    <message>
        <source>{name}, turn {turn}</source>
        <translation>{name}, tura {turn}</translation>
    </message>
    <message>
        <source>settle the hit</source>
        <translation>rozstrzygnięcie trafienia</translation>
    </message>
    <message>
        <source>Hits: {hits} of {shots} shots</source>
        <translation>Celne strzały: {hits} z {shots}</translation>
    </message>
    <message>
        <source>fire ({guns}) or end the turn</source>
        <translation>strzał ({guns}) albo koniec tury</translation>
    </message>
    <message>
        <source>end the turn and mark the wear</source>
        <translation>koniec tury i zaznaczenie zużycia</translation>
    </message>
    <message>
        <source>fly</source>
        <translation>lot</translation>
    </message>
    <message>
        <source>fire ({guns}) or fly</source>
        <translation>strzał ({guns}) albo lot</translation>
    </message>
    <message>
        <source>fly, with no shots after</source>
        <translation>lot, już bez strzałów</translation>
    </message>
    <message>
        <source>{turn}. Next: {due}.</source>
        <translation>{turn}. Teraz: {due}.</translation>
    </message>
    <message>
        <source>Propeller: at most 2 HP a hit</source>
        <translation>Śmigło: najwyżej 2 PW za trafienie</translation>
    </message>
    <message>
        <source>disputes left: {first} and {second}</source>
        <translation>pozostałe spory: {first} i {second}</translation>
    </message>
    <message>
        <source>The coin gives the first turn to {name}.</source>
        <translation>Rzut monetą rozstrzyga, kto zaczyna: {name}.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Remis za zgodą graczy.</translation>
    </message>
    <message>
        <source>A draw: both planes come down in the same round.</source>
        <translation>Remis: oba samoloty spadają w tej samej kolejce.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} crashes into the edge of the page.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot rozbija się o brzeg kartki.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} loses the crew.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot traci załogę.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} loses the engine.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot traci silnik.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} loses the last of the speed to damage.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot po trafieniu traci resztę prędkości.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} runs out of fuel and glides down.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot spada z braku paliwa.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} has no propeller and glides down.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot spada po utracie śmigła.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} has no oil, and the engine seizes.</source>
        <translation>Zwycięstwo: {winner}. {loser}: samolot spada z zatartym silnikiem.</translation>
    </message>
    <message>
        <source>{winner} wins: {loser} resigns.</source>
        <translation>Zwycięstwo: {winner}. {loser}: rezygnacja z walki.</translation>
    </message>
    <message>
        <source>{name} slides the doll along the side.</source>
        <translation>{name}: przesunięcie sylwetki wzdłuż boku kartki.</translation>
    </message>
    <message>
        <source>{name} flies {length} and touches the edge.</source>
        <translation>{name}: samolot przelatuje {length} i dotyka brzegu kartki.</translation>
    </message>
    <message>
        <source>{name} flies {length}.</source>
        <translation>{name}: samolot przelatuje {length}.</translation>
    </message>
    <message>
        <source>{name} flies {length}, turning {turn}.</source>
        <translation>{name}: samolot przelatuje {length}, skręcając o {turn}.</translation>
    </message>
    <message>
        <source>{gun}: a miss, by less than {gap}.</source>
        <translation>{gun}: pudło o mniej niż {gap}.</translation>
    </message>
    <message>
        <source>{gun}: a miss, by {gap}.</source>
        <translation>{gun}: pudło o {gap}.</translation>
    </message>
    <message>
        <source>{name} disputes the zone.</source>
        <translation>{name}: zgłoszenie sporu o strefę.</translation>
    </message>
    <message>
        <source>The zone is disputed.</source>
        <translation>Spór o strefę.</translation>
    </message>
    <message>
        <source>The coin picks {name}: {zone}.</source>
        <translation>Rzut monetą: {name} ({zone}).</translation>
    </message>
    <message>
        <source>Overruled by agreement. {name}: {changes}.</source>
        <translation>Korekta za zgodą graczy. {name}: {changes}.</translation>
    </message>
    <message>
        <source>{gun}: a hit!</source>
        <translation>{gun}: trafienie!</translation>
    </message>
    <message>
        <source>{gun}: nothing in the air to hit.</source>
        <translation>{gun}: w powietrzu nie ma celu.</translation>
    </message>
    <message>
        <source>The shot passes through and does no harm.</source>
        <translation>Pocisk przechodzi na wylot i niczego nie uszkadza.</translation>
    </message>
    <message>
        <source>{name} is hit: {zone} −{lost}, {left} left.</source>
        <translation>Trafiony samolot: {name}. Strefa: {zone} −{lost} (zostaje {left}).</translation>
    </message>
    <message>
        <source>Both agree on the zone.</source>
        <translation>Strefa uzgodniona przez graczy.</translation>
    </message>
    <message>
        <source>The oil shields the engine.</source>
        <translation>Olej osłania silnik.</translation>
    </message>
    <message>
        <source>A sturdy propeller loses at most 2 HP to a hit.</source>
        <translation>Mocne śmigło traci przy trafieniu najwyżej 2 PW.</translation>
    </message>
    <message>
        <source>A leak opens.</source>
        <translation>Zaczyna się wyciek.</translation>
    </message>
    <message>
        <source>{zone} −{lost} ({left} left)</source>
        <translation>{zone} −{lost} (zostaje {left})</translation>
    </message>
    <message>
        <source>glides, speed {speed}</source>
        <translation>prędkość maleje do {speed} (szybowanie)</translation>
    </message>
    <message>
        <source>{zone} from {old} to {new}</source>
        <translation>{zone} – z {old} na {new}</translation>
    </message>
    <message>
        <source>oil leak closed</source>
        <translation>koniec wycieku oleju</translation>
    </message>
    <message>
        <source>fuel leak closed</source>
        <translation>koniec wycieku paliwa</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>propeller</source>
        <translation>śmigło</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>silnik</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>olej</translation>
    </message>
    <message>
        <source>crew</source>
        <translation>załoga</translation>
    </message>
    <message>
        <source>left gun</source>
        <translation>lewy karabin</translation>
    </message>
    <message>
        <source>right gun</source>
        <translation>prawy karabin</translation>
    </message>
    <message>
        <source>left wing</source>
        <translation>lewe skrzydło</translation>
    </message>
    <message>
        <source>right wing</source>
        <translation>prawe skrzydło</translation>
    </message>
    <message>
        <source>fuel</source>
        <translation>paliwo</translation>
    </message>
    <message>
        <source>left tail</source>
        <translation>lewy statecznik</translation>
    </message>
    <message>
        <source>right tail</source>
        <translation>prawy statecznik</translation>
    </message>
    <message>
        <source>gliding</source>
        <translation>szybowanie</translation>
    </message>
    <message>
        <source>speed lost: {lost}</source>
        <translation>strata prędkości: {lost}</translation>
    </message>
    <message numerus="yes">
        <source>can stay up %n turn(s)</source>
        <translation>
            <numerusform>utrzyma się jeszcze %n turę</numerusform>
            <numerusform>utrzyma się jeszcze %n tury</numerusform>
            <numerusform>utrzyma się jeszcze %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>speed {speed}, steering {left} left, {right} right</source>
        <translation>prędkość {speed}, stery: lewe {left}, prawe {right}</translation>
    </message>
    <message>
        <source>Too tight to the left: steering 0 allows no left turn.</source>
        <translation>Za ciasny zakręt w lewo: przy sterach 0 nie możesz skręcać w lewo.</translation>
    </message>
    <message>
        <source>Too tight to the right: steering 0 allows no right turn.</source>
        <translation>Za ciasny zakręt w prawo: przy sterach 0 nie możesz skręcać w prawo.</translation>
    </message>
    <message>
        <source>That is {angle}° off the heading; a gun swings 45° at most.</source>
        <translation>To {angle}° od kursu, a karabin obraca się najwyżej o 45°.</translation>
    </message>
    <message>
        <source>Too long: {length}, and the speed is {speed}.</source>
        <translation>Za długi lot: ma {length}, a prędkość wynosi {speed}.</translation>
    </message>
    <message>
        <source>Too short: {length}, and the least is {least}.</source>
        <translation>Za krótki lot: ma {length}, a musi mieć co najmniej {least}.</translation>
    </message>
    <message>
        <source>Too tight to the left: steering {steering} allows a radius of {radius}.</source>
        <translation>Za ciasny zakręt w lewo: przy sterach {steering} promień musi mieć co najmniej {radius}.</translation>
    </message>
    <message>
        <source>Too tight to the right: steering {steering} allows a radius of {radius}.</source>
        <translation>Za ciasny zakręt w prawo: przy sterach {steering} promień musi mieć co najmniej {radius}.</translation>
    </message>
    <message>
        <source>That is {distance} from the gun. Put the dot on the arc.</source>
        <translation>Ten punkt leży {distance} od karabinu. Postaw kropkę na łuku.</translation>
    </message>
    <message>
        <source>That gun has had its shot this turn.</source>
        <translation>Ten karabin już strzelał w tej turze.</translation>
    </message>
    <message>
        <source>That gun is empty.</source>
        <translation>Ten karabin nie ma nabojów.</translation>
    </message>
    <message>
        <source>No disputes are left.</source>
        <translation>Limit sporów został wyczerpany.</translation>
    </message>
    <message>
        <source>Nothing near the line has HP left to claim.</source>
        <translation>Żadna strefa blisko linii nie ma już PW.</translation>
    </message>
    <message>
        <source>That zone has no HP left.</source>
        <translation>Ta strefa nie ma już PW.</translation>
    </message>
    <message>
        <source>That zone is too far from the line.</source>
        <translation>Ta strefa leży za daleko od linii.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Teraz nie można tego zrobić.</translation>
    </message>
    <message>
        <source>Airfight (Samoloty) was invented by dagothar, who describes it at deltastep.blogspot.com/2017/05/airfight.html. The words and figures here are ours.</source>
        <translation>Grę Samoloty (Airfight) wymyślił dagothar i opisał ją na stronie deltastep.blogspot.com/2017/05/airfight.html. Tekst i rysunki są nasze.</translation>
    </message>
    <message>
        <source>Each player has a doll at one short side of the page, and starts from its cross. A circle holds 3 hit points (HP); the engine has 6 cells. Take turns: fly, fire each gun if you wish, then mark the wear. The last plane flying wins.</source>
        <translation>Każdy gracz ma przy krótszym boku kartki sylwetkę samolotu i startuje z jej krzyżyka. Kółko to 3 punkty wytrzymałości (PW); silnik ma 6 pól. Gracie na zmianę. W swojej turze lecisz, możesz strzelić z każdego karabinu, a potem zaznaczasz zużycie. Wygrywa ten, kto zostanie w powietrzu.</translation>
    </message>
    <message>
        <source>HP at the start: propeller 3, engine 6, oil 12, crew 6, each gun 12, fuel 18, each wing and tail 3.</source>
        <translation>PW na starcie: śmigło 3, silnik 6, olej 12, załoga 6, karabiny po 12, paliwo 18, skrzydła i stateczniki po 3.</translation>
    </message>
    <message>
        <source>A circle is empty at 3 HP, barred at 2, half shaded at 1 and fully shaded at 0.</source>
        <translation>Kółko jest puste przy 3 PW, przekreślone przy 2, zamalowane do połowy przy 1, a w całości – przy 0.</translation>
    </message>
    <message>
        <source>A square is 5 mm. The cross lies 9 squares from its side, and the two dolls start 6 squares out of line. Until its first flight you may slide your doll along the side.</source>
        <translation>Bok kratki ma 5 mm. Krzyżyk leży 9 kratek od boku kartki, a sylwetki są przesunięte względem siebie o 6 kratek. Przed pierwszym lotem możesz przesunąć swoją sylwetkę wzdłuż boku.</translation>
    </message>
    <message>
        <source>Planes fly freely over dolls, trails and each other.</source>
        <translation>Samoloty swobodnie przelatują nad sylwetkami, śladami i jeden nad drugim.</translation>
    </message>
    <message>
        <source>Draw a curve from your nose, the way it points. It may be as many squares long as your speed: the engine&apos;s HP, less any speed lost by gliding. Draw a triangle on its end: that is your plane now. Touch the edge of the page and you crash.</source>
        <translation>Narysuj krzywą od nosa samolotu, zgodnie z jego kursem. Jej długość w kratkach nie może przekraczać prędkości, czyli PW silnika minus strata z szybowania. Na końcu narysuj trójkąt: to teraz twój samolot. Kto dotknie brzegu kartki, ten się rozbija.</translation>
    </message>
    <message>
        <source>Player 1 starts. Shade the big dolls.</source>
        <translation>Zaczyna gracz 1. PW zamalowujcie na dużych sylwetkach.</translation>
    </message>
    <message>
        <source>The page ends where the grid does.</source>
        <translation>Brzeg kartki jest tam, gdzie kończą się kratki.</translation>
    </message>
    <message>
        <source>The triangle is 1 square long and 0.6 wide, and is not counted in the flight&apos;s length.</source>
        <translation>Trójkąt ma wysokość 1 kratki i podstawę 0,6 kratki. Nie wlicza się go do długości lotu.</translation>
    </message>
    <message>
        <source>If both planes fall like this in the same round, it is a draw.</source>
        <translation>Jeśli oba samoloty spadną tak w tej samej kolejce, jest remis.</translation>
    </message>
    <message>
        <source>The templates</source>
        <translation>Szablony</translation>
    </message>
    <message>
        <source>Your game: {preset}</source>
        <translation>Wasz wariant: {preset}</translation>
    </message>
    <message>
        <source>Where this differs from the rules above, follow this.</source>
        <translation>Te zasady mają pierwszeństwo.</translation>
    </message>
    <message>
        <source>Take the template for that side&apos;s steering. Put the corner with the arrow at your nose, and turn no tighter than its arc. For a left turn, flip it.</source>
        <translation>Weź szablon z numerem równym sterom po danej stronie. Przyłóż róg ze strzałką do nosa samolotu i nie skręcaj ciaśniej niż łuk. Do zakrętu w lewo odwróć szablon.</translation>
    </message>
    <message>
        <source>To check a dot, put the sector&apos;s notch on the gun, arrow along your heading: the dot must show in it, as far out as the marks “1”.</source>
        <translation>Aby sprawdzić kropkę, przyłóż wierzchołek wycinka do karabinu, strzałką wzdłuż kursu. Kropka musi leżeć wewnątrz wycinka, na poziomie kresek „1”.</translation>
    </message>
    <message>
        <source>A flight is at least 1 square long.</source>
        <translation>Lot ma długość co najmniej 1 kratki.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Zakręty</translation>
    </message>
    <message>
        <source>A side&apos;s steering is its wing&apos;s HP plus its tail&apos;s. For each square flown you may turn 5° for each HP on that side: a half circle in 6 squares with steering 6, a quarter with 3, nothing with 0.</source>
        <translation>Stery po danej stronie to suma PW skrzydła i statecznika. Każdy ich punkt pozwala skręcić o 5° na każdej kratce lotu. Najciaśniejszy zakręt długości 6 kratek to przy sterach 6 półokrąg, a przy 3 – ćwierć okręgu. Przy 0 nie możesz skręcać.</translation>
    </message>
    <message>
        <source>The tightest radius is 11.46 / steering squares. The limit holds all along the curve, for each side on its own, so S-bends are allowed.</source>
        <translation>Najmniejszy promień zakrętu (w kratkach) to 11,46 : stery. Ograniczenie obowiązuje na całej krzywej, dla każdej strony osobno, więc wolno latać wężykiem.</translation>
    </message>
    <message>
        <source>The guns are the triangle&apos;s rear corners. Put a dot, by eye, 1 square from a gun and within 45° of your heading. Only then rule a line from the gun through the dot. It hits if it touches the enemy&apos;s triangle. Each shot costs that gun 1 HP.</source>
        <translation>Karabiny to tylne wierzchołki trójkąta. Postaw na oko kropkę 1 kratkę od karabinu, najwyżej 45° od kursu. Dopiero wtedy poprowadź półprostą z karabinu przez kropkę. Trafiasz, jeśli przecina ona trójkąt przeciwnika lub go dotyka. Każdy strzał zabiera karabinowi 1 PW.</translation>
    </message>
    <message>
        <source>On screen, press and release inside the sector at the gun. Anywhere else costs nothing. The second gun aims after the first line is seen.</source>
        <translation>Na ekranie naciśnij i puść wewnątrz wycinka przy karabinie. Naciśnięcie gdzie indziej nic nie kosztuje. Z drugiego karabinu celujesz, widząc już pierwszy strzał.</translation>
    </message>
    <message>
        <source>If the starting player crashes from wear, the other plane takes its wear for that round too. If both come down, it is a draw. Players may also resign, agree a draw, or agree to glide it out: no more shots, and the plane that stays up longer wins.</source>
        <translation>Jeśli samolot gracza zaczynającego spada wskutek zużycia, drugiemu też liczy się zużycie za tę kolejkę. Gdy spadną oba, jest remis. Można też poddać się, uzgodnić remis albo dolecieć bez strzałów: wygrywa wtedy samolot, który dłużej utrzyma się w powietrzu.</translation>
    </message>
    <message>
        <source>A stroke is faulty if it is more than half a square too long or too short, or strays more than half a square from that flight. A fault costs nothing: go on with the nearest flight, or draw again.</source>
        <translation>Kreska jest błędna, gdy jest o ponad pół kratki za długa lub za krótka albo odbiega od tego lotu o ponad pół kratki. Błąd nic nie kosztuje: przyjmij poprawiony lot albo rysuj od nowa.</translation>
    </message>
    <message>
        <source>A bend about a square long at the end of a stroke is flown. A flick as the pen lifts is not.</source>
        <translation>Zakręt długości około jednej kratki na końcu kreski jest częścią lotu. Drgnięcie ręki przy kończeniu kreski – nie.</translation>
    </message>
    <message>
        <source>Undo is free until a line is ruled, a coin is tossed or the turn passes. Going further back needs the opponent&apos;s consent and is counted in the log. The coin falls the same way if it is tossed again.</source>
        <translation>Cofać można swobodnie aż do strzału, rzutu monetą lub końca tury. Dalsze cofnięcie wymaga zgody przeciwnika i jest zapisywane w dzienniku. Powtórzony rzut monetą daje ten sam wynik.</translation>
    </message>
    <message>
        <source>A plane that has not flown yet has no triangle: it neither fires nor is hit.</source>
        <translation>Samolot, który jeszcze nie leciał, nie ma trójkąta: nie strzela i nie można go trafić.</translation>
    </message>
    <message>
        <source>Where it hit</source>
        <translation>Miejsce trafienia</translation>
    </message>
    <message>
        <source>Carry the line over to the enemy&apos;s doll: the same slant, the same part of the way across. The first zone on it with HP left loses 1 HP. While there is oil, it takes the engine&apos;s hits. Oil or fuel that is hit starts to leak. With no crew or no engine you lose. If you disagree, each name a zone and toss a coin.</source>
        <translation>Przenieś linię strzału na sylwetkę przeciwnika: pod tym samym kątem i w tym samym miejscu co na trójkącie. Pierwsza strefa na linii, która ma jeszcze PW, traci 1 PW. Dopóki jest olej, traci on PW zamiast silnika. Trafienie w olej lub paliwo powoduje wyciek. Utrata załogi lub silnika to przegrana. W razie sporu każdy wskazuje strefę i rzucacie monetą.</translation>
    </message>
    <message>
        <source>Where the line meets two zones at once, the left one comes first.</source>
        <translation>Gdy linia trafia w dwie strefy naraz, pierwszeństwo ma lewa.</translation>
    </message>
    <message>
        <source>If no zone on the line has HP left, the hit does no harm unless a player claims a zone.</source>
        <translation>Jeśli żadna strefa na linii nie ma PW, trafienie niczego nie uszkadza, chyba że gracz wskaże inną strefę.</translation>
    </message>
    <message>
        <source>Leaks neither add up nor close. Damage beyond a zone&apos;s HP is lost. A hit that leaves speed 0 wins.</source>
        <translation>Wycieki nie sumują się i nie ustają. Nadmiar obrażeń przepada. Trafienie, po którym prędkość spada do 0, daje zwycięstwo.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Zużycie</translation>
    </message>
    <message>
        <source>After your turn, shade 1 fuel, and 1 more if it leaks. Shade 1 oil if it leaks. With no fuel or no propeller you glide, and lose 1 speed for good each turn. At speed 0 you crash. A leaking plane trails smoke.</source>
        <translation>Po swojej turze zamaluj 1 PW paliwa, a przy jego wycieku jeszcze 1. Jeśli wycieka olej, zamaluj 1 PW oleju. Bez paliwa lub śmigła szybujesz: co turę prędkość trwale maleje o 1. Przy prędkości 0 spadasz. Samolot z wyciekiem zostawia smugę dymu.</translation>
    </message>
    <message>
        <source>The order is fuel, oil, dry engine, gliding. Gliding costs 1 speed even with both causes.</source>
        <translation>Kolejność: paliwo, olej, zatarcie silnika, szybowanie. Prędkość maleje o 1 także wtedy, gdy brakuje i paliwa, i śmigła.</translation>
    </message>
    <message>
        <source>Oil smoke is dense and fuel smoke is light. An empty store no longer smokes.</source>
        <translation>Dym z oleju jest gęsty, a z paliwa – rzadki. Pusty zbiornik już nie dymi.</translation>
    </message>
    <message>
        <source>How a stroke is judged</source>
        <translation>Jak sędzia ocenia kreskę</translation>
    </message>
    <message>
        <source>The referee finds the legal flight nearest to your stroke. The plane flies that, never the raw ink.</source>
        <translation>Sędzia znajduje dozwolony lot najbliższy twojej kresce. Samolot leci tym torem, a nie po samej kresce.</translation>
    </message>
    <message>
        <source>You may redraw a flight until you fire or end the turn.</source>
        <translation>Lot można poprawiać aż do strzału lub końca tury.</translation>
    </message>
    <message>
        <source>Disputes and take-backs</source>
        <translation>Spory i cofanie</translation>
    </message>
    <message>
        <source>Either player may dispute the suggested zone. Each names a zone, and a fair coin picks one.</source>
        <translation>Każdy gracz może zgłosić spór o strefę wskazaną przez sędziego. Gracze wskazują po jednej strefie, a rozstrzyga rzut symetryczną monetą.</translation>
    </message>
    <message>
        <source>A claim must have HP left, and lie on the line or within a quarter of a doll&apos;s square of it.</source>
        <translation>Wskazana strefa musi mieć PW i leżeć na linii lub najwyżej ćwierć kratki od niej (w skali sylwetki).</translation>
    </message>
    <message>
        <source>Two players who agree may pick any zone, with no coin and no dispute spent.</source>
        <translation>Jeśli gracze są zgodni, mogą wybrać dowolną strefę bez rzutu monetą. Nie liczy się to jako spór.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Original is the game as above. Quick doubles the damage and adds the dry engine. Tournament has full speed, one dispute each and no take-backs.</source>
        <translation>Oryginał to gra opisana wyżej. Wariant Szybki podwaja obrażenia i dodaje zatarcie silnika. W wariancie Turniejowym obowiązuje pełna prędkość, gracze mają po jednym sporze i nie cofają ruchów.</translation>
    </message>
    <message>
        <source>Paper may be A5, A4 or A3. Fuel may differ between the players. Hits may do more damage (×2 or ×3).</source>
        <translation>Papier może mieć format A5, A4 lub A3. Gracze mogą mieć różną ilość paliwa. Trafienia mogą zadawać więcej obrażeń (×2 lub ×3).</translation>
    </message>
    <message>
        <source>Dry engine: once the oil is gone, the engine loses 1 HP a turn.</source>
        <translation>Zatarcie silnika: gdy skończy się olej, silnik co turę traci 1 PW.</translation>
    </message>
    <message>
        <source>Either order: the shots may all come before the flight instead.</source>
        <translation>Dowolna kolejność: wszystkie strzały mogą paść przed lotem zamiast po nim.</translation>
    </message>
    <message>
        <source>Full speed: every flight is exactly as long as the speed.</source>
        <translation>Pełna prędkość: długość każdego lotu jest równa prędkości.</translation>
    </message>
    <message>
        <source>Disputes for each player: {count}.</source>
        <translation>Limit sporów na gracza: {count}.</translation>
    </message>
    <message>
        <source>No move may be taken back.</source>
        <translation>Nie wolno cofać ruchów.</translation>
    </message>
    <message>
        <source>Each plane starts with {fuel} fuel. A hit takes {damage} HP.</source>
        <translation>Paliwo na starcie: {fuel}&#xa0;PW. Trafienie zabiera {damage}&#xa0;PW.</translation>
    </message>
    <message>
        <source>Training ruler: the line is shown before the shot.</source>
        <translation>Podgląd strzału: linię widać już podczas celowania.</translation>
    </message>
    <message>
        <source>Disputes may be limited to 3 or 1 each. Free arguing lets a claim name any zone with HP left.</source>
        <translation>Liczbę sporów można ograniczyć do trzech lub jednego na gracza. Opcja „Swobodne spory” pozwala wskazać każdą strefę, która ma PW.</translation>
    </message>
    <message>
        <source>As a handicap, a plane may start with less HP in any zone, but with at least 1 in crew and engine.</source>
        <translation>Dla wyrównania szans samolot może mieć na starcie mniej PW w dowolnej strefie, ale załoga i silnik muszą mieć co najmniej po 1.</translation>
    </message>
    <message>
        <source>Fly by eye: no fan and no counter are shown while you draw.</source>
        <translation>Lot na oko: podczas rysowania nie widać wachlarza ani licznika.</translation>
    </message>
    <message>
        <source>Dogfight is our preset, chosen by simulation so that gunfire decides the duel. It adds five rules to Original. All but the sturdy propeller build on the inventor&apos;s own options.</source>
        <translation>Walka kołowa to nasz wariant, dobrany w symulacjach tak, aby o wyniku pojedynku decydowały strzały. Dodaje do Oryginału pięć zasad. Wszystkie poza mocnym śmigłem opierają się na opcjach autora gry.</translation>
    </message>
    <message>
        <source>Each plane starts with 33 fuel.</source>
        <translation>Każdy samolot ma na starcie 33 PW paliwa.</translation>
    </message>
    <message>
        <source>A hit takes 3 HP.</source>
        <translation>Trafienie zabiera 3 PW.</translation>
    </message>
    <message>
        <source>Sturdy propeller: a hit on the propeller takes at most 2 HP.</source>
        <translation>Mocne śmigło: trafienie w śmigło zabiera najwyżej 2 PW.</translation>
    </message>
    <message>
        <source>it is larger than the limit of {limit} MB</source>
        <translation>jego rozmiar przekracza limit {limit} MB</translation>
    </message>
    <message>
        <source>it has more steps than the limit of {limit}</source>
        <translation>liczba kroków przekracza limit {limit}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>jest pusty</translation>
    </message>
    <message>
        <source>it is not a Samoloty file, or not saved as UTF-8 text</source>
        <translation>nie jest plikiem programu Samoloty albo nie został zapisany jako tekst UTF-8</translation>
    </message>
    <message>
        <source>it is not a Samoloty file</source>
        <translation>nie jest plikiem programu Samoloty</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>jest uszkodzony lub ucięty</translation>
    </message>
    <message>
        <source>it comes from a newer Samoloty; update the program</source>
        <translation>pochodzi z nowszej wersji; zaktualizuj program Samoloty</translation>
    </message>
    <message>
        <source>it holds a game that this Samoloty does not know</source>
        <translation>zawiera grę, której ta wersja programu nie zna</translation>
    </message>
    <message>
        <source>it has a missing or impossible value at {field}</source>
        <translation>w polu {field} brakuje wartości lub jest ona nieprawidłowa</translation>
    </message>
    <message>
        <source>Cannot open {file}: {cause}.</source>
        <translation>Nie można otworzyć pliku {file}: {cause}.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>jego folder nie istnieje</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}.</source>
        <translation>Nie można zapisać pliku {file}: {cause}.</translation>
    </message>
    <message>
        <source>there is no such file, and no file can have that name</source>
        <translation>nie ma takiego pliku, a żaden plik nie może mieć takiej nazwy</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>nie ma takiego pliku</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>brak uprawnień</translation>
    </message>
    <message>
        <source>there is no room on the disk</source>
        <translation>brak miejsca na dysku</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>to jest folder</translation>
    </message>
    <message>
        <source>its links lead round in a circle</source>
        <translation>dowiązania tworzą pętlę</translation>
    </message>
    <message>
        <source>Airfight</source>
        <translation>Samoloty</translation>
    </message>
    <message>
        <source>Rookie</source>
        <translation>Żółtodziób</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Weteran</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Gracz {number}</translation>
    </message>
    <message>
        <source>{first} vs {second}</source>
        <translation>{first} kontra {second}</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (komputer)</translation>
    </message>
    <message>
        <source>Best of {count}, final score: {score}</source>
        <translation>Seria {count} gier, wynik końcowy: {score}</translation>
    </message>
    <message>
        <source>Game {number}, best of {count}: {score}</source>
        <translation>Gra {number} w serii {count} gier: {score}</translation>
    </message>
    <message>
        <source>Game {number}: {score}</source>
        <translation>Gra {number}: {score}</translation>
    </message>
    <message>
        <source>{name} takes a hint (number {count}).</source>
        <translation>{name}: skorzystano z podpowiedzi (nr {count}).</translation>
    </message>
    <message>
        <source>By agreement, pilots glide it out from here, without firing.</source>
        <translation>Za zgodą graczy dalej lecą piloci komputerowi, bez strzelania.</translation>
    </message>
    <message>
        <source>The turn is taken back (take-back number {count}).</source>
        <translation>Cofnięcie tury (nr {count}).</translation>
    </message>
    <message>
        <source>{name} takes a move back (take-back number {count}).</source>
        <translation>{name}: cofnięcie ruchu (nr {count}).</translation>
    </message>
    <message>
        <source>From the figures</source>
        <translation>Z rysunków autora</translation>
    </message>
    <message>
        <source>Our ruling</source>
        <translation>Nasze ustalenie</translation>
    </message>
    <message>
        <source>A prepared position.</source>
        <translation>Przygotowana pozycja.</translation>
    </message>
    <message>
        <source>NOT SAVED: it is only in this window&apos;s memory.</source>
        <translation>NIE ZAPISANO: gra jest tylko w pamięci tego okna.</translation>
    </message>
    <message>
        <source>That rematch was begun before, so it goes on from the shelf.</source>
        <translation>Ten rewanż był już rozpoczęty, więc otwarto go z półki.</translation>
    </message>
    <message>
        <source>The position is on the shelf.</source>
        <translation>Pozycja jest na półce.</translation>
    </message>
    <message>
        <source>Open as in the file</source>
        <translation>Otwórz stan z pliku</translation>
    </message>
    <message>
        <source>This game has gone further than the file, so it goes on from the shelf.</source>
        <translation>Ta gra zaszła dalej niż zapis w pliku, więc otwarto ją z półki.</translation>
    </message>
    <message>
        <source>{title} (from a file)</source>
        <translation>{title} (z pliku)</translation>
    </message>
    <message>
        <source>The file and the shelf&apos;s copy have gone different ways. Both are kept; this is “{title}”.</source>
        <translation>Gra z pliku i gra z półki potoczyły się inaczej. Zachowano obie; ta nosi tytuł „{title}”.</translation>
    </message>
    <message>
        <source>The file has new moves, and the shelf now has them too.</source>
        <translation>W pliku są nowe ruchy. Dopisano je do gry na półce.</translation>
    </message>
    <message>
        <source>{title} (earlier line)</source>
        <translation>{title} (poprzednia wersja)</translation>
    </message>
    <message>
        <source>The moves that you undid stay on the shelf, as “{title}”.</source>
        <translation>Cofnięte ruchy zostają na półce jako „{title}”.</translation>
    </message>
    <message>
        <source>Do not point at the enemy: put a dot on the arc by your gun.</source>
        <translation>Nie wskazuj przeciwnika: postaw kropkę na łuku przy swoim karabinie.</translation>
    </message>
    <message>
        <source>Both fly for position. Nobody fires.</source>
        <translation>Oba samoloty manewrują. Nikt nie strzela.</translation>
    </message>
    <message>
        <source>hits ({zones})</source>
        <translation>trafienia ({zones})</translation>
    </message>
    <message>
        <source>opens a leak</source>
        <translation>wyciek u przeciwnika</translation>
    </message>
    <message numerus="yes">
        <source>misses %n time(s)</source>
        <translation>
            <numerusform>%n pudło</numerusform>
            <numerusform>%n pudła</numerusform>
            <numerusform>%n pudeł</numerusform>
        </translation>
    </message>
    <message>
        <source>glides, down to speed {speed}</source>
        <translation>prędkość maleje do {speed} (szybowanie)</translation>
    </message>
    <message>
        <source>{title}: the fight</source>
        <translation>{title}: przebieg walki</translation>
    </message>
    <message>
        <source>Turn {first}</source>
        <translation>Tura {first}</translation>
    </message>
    <message>
        <source>Turns {first}–{last}</source>
        <translation>Tury {first}–{last}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Drag the ruler, turn it by its knob, draw along its edge.</source>
        <translation>Przesuń linijkę, obróć ją za uchwyt, rysuj wzdłuż niej.</translation>
    </message>
    <message>
        <source>Drag the protractor, or turn it by its knob.</source>
        <translation>Przesuń kątomierz lub obróć go za uchwyt.</translation>
    </message>
    <message>
        <source>Draw what you like: the referee is not looking.</source>
        <translation>Rysuj, co chcesz: sędzia nie patrzy.</translation>
    </message>
    <message>
        <source>Tap where the note should go, and type it.</source>
        <translation>Wskaż miejsce na notatkę i wpisz ją.</translation>
    </message>
    <message>
        <source>Rub over a doodle or a note to remove it.</source>
        <translation>Przeciągnij gumką po rysunku lub notatce, aby je usunąć.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Rysuj</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Pisz</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Linijka</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Kątomierz</translation>
    </message>
    <message>
        <source>Ink: {name}</source>
        <translation>Kolor: {name}</translation>
    </message>
    <message>
        <source>Try Dogfight</source>
        <translation>Wypróbuj Walkę kołową</translation>
    </message>
    <message>
        <source>Glide it out? Pilots fly the rest without firing, and the plane that stays up longer wins.</source>
        <translation>Dolecieć bez strzałów? Stery przejmie komputer, a wygra samolot, który dłużej utrzyma się w powietrzu.</translation>
    </message>
    <message>
        <source>We both agree</source>
        <translation>Zgadzamy się</translation>
    </message>
    <message>
        <source>Glide it out</source>
        <translation>Doleć bez strzałów</translation>
    </message>
    <message>
        <source>Gliding it out…</source>
        <translation>Lot bez strzałów…</translation>
    </message>
    <message>
        <source>Stop, and play on</source>
        <translation>Przerwij i graj dalej</translation>
    </message>
    <message>
        <source>Head to head in {game}: {score}.</source>
        <translation>Bilans spotkań ({game}): {score}.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s).</source>
        <translation>
            <numerusform>%n remis.</numerusform>
            <numerusform>%n remisy.</numerusform>
            <numerusform>%n remisów.</numerusform>
        </translation>
    </message>
    <message>
        <source>after turn</source>
        <translation>po turze</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>kurs</translation>
    </message>
    <message>
        <source>Triangle: 1 square = {triangle} mm. Doll: 1 square = {doll} mm.</source>
        <translation>Trójkąt: 1 kratka = {triangle}&#xa0;mm. Sylwetka: 1 kratka = {doll}&#xa0;mm.</translation>
    </message>
    <message>
        <source>Lay a thread along the flight. Give its length to the nearest half square.</source>
        <translation>Ułóż nitkę wzdłuż toru lotu. Podaj jego długość z dokładnością do pół kratki.</translation>
    </message>
    <message>
        <source>A flight is measured along its curve. The triangles are the plane before and after, and do not count.</source>
        <translation>Lot mierzymy wzdłuż krzywej. Trójkąty to samolot przed lotem i&#xa0;po locie; nie wliczamy ich do długości.</translation>
    </message>
    <message>
        <source>Length in mm:</source>
        <translation>Długość w&#xa0;mm:</translation>
    </message>
    <message>
        <source>In squares:</source>
        <translation>W&#xa0;kratkach:</translation>
    </message>
    <message>
        <source>Length in squares: {length}</source>
        <translation>Długość w&#xa0;kratkach: {length}</translation>
    </message>
    <message>
        <source>The thread is {mm} mm long, and a square is {square} mm.</source>
        <translation>Nitka ma długość {mm} mm, a bok kratki – {square} mm.</translation>
    </message>
    <message>
        <source>legal</source>
        <translation>dozwolony</translation>
    </message>
    <message>
        <source>too long a flight</source>
        <translation>za długi</translation>
    </message>
    <message>
        <source>too tight to the left</source>
        <translation>za ciasny zakręt w lewo</translation>
    </message>
    <message>
        <source>too tight to the right</source>
        <translation>za ciasny zakręt w prawo</translation>
    </message>
    <message>
        <source>{part}) length {length}, radius {radius}</source>
        <translation>{part})&#xa0;długość&#xa0;{length}, promień&#xa0;{radius}</translation>
    </message>
    <message>
        <source>Each flight starts at the white triangle and is an arc about the dot. Measure it. Write “legal”, or why it is not.</source>
        <translation>Każdy lot zaczyna się od białego trójkąta i jest łukiem okręgu o środku w zaznaczonym punkcie. Zmierz długość i promień łuku. Napisz „dozwolony” albo podaj, którą zasadę ten lot łamie.</translation>
    </message>
    <message>
        <source>Length:</source>
        <translation>Długość:</translation>
    </message>
    <message>
        <source>Radius:</source>
        <translation>Promień:</translation>
    </message>
    <message>
        <source>Verdict:</source>
        <translation>Wniosek:</translation>
    </message>
    <message>
        <source>This plane&apos;s fuel leaks. Fill in what it has after each turn, until it falls.</source>
        <translation>Z&#xa0;samolotu wycieka paliwo. Uzupełnij tabelę aż do tury, w&#xa0;której spadnie.</translation>
    </message>
    <message>
        <source>After each turn a leaking plane has 2 fuel less, but never less than 0. If the fuel is then 0, the speed drops by 1 in that same turn. At speed 0 the plane falls.</source>
        <translation>Przy wycieku zapas paliwa maleje co turę o 2, aż do 0. Gdy wynosi 0, prędkość maleje co turę o 1, począwszy od tej samej tury. Przy prędkości 0 samolot spada.</translation>
    </message>
    <message>
        <source>It falls in turn:</source>
        <translation>Spadnie w&#xa0;turze:</translation>
    </message>
    <message>
        <source>In turn {turn}</source>
        <translation>W&#xa0;turze {turn}</translation>
    </message>
    <message>
        <source>The fuel runs out in turn {turn}, and the speed starts to drop in that same turn.</source>
        <translation>Paliwo kończy się w&#xa0;turze {turn} i&#xa0;już w&#xa0;tej turze prędkość zaczyna maleć.</translation>
    </message>
    <message>
        <source>The shot is {part} mm from the nose, out of {whole} mm, so the part is {fraction}. The same part of {doll} mm is about {at} mm.</source>
        <translation>Linia strzału biegnie {part} mm od nosa, a wysokość trójkąta to {whole} mm, więc ułamek wynosi {fraction}. Taki sam ułamek z {doll} mm to około {at} mm.</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>trafienie</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>pudło</translation>
    </message>
    <message>
        <source>Turns in which both guns fired</source>
        <translation>Tury ze strzałami z&#xa0;obu karabinów</translation>
    </message>
    <message>
        <source>10 tosses of a coin</source>
        <translation>10 rzutów monetą</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n square(s)</source>
        <translation>
            <numerusform>Do %n kratki</numerusform>
            <numerusform>Do %n kratek</numerusform>
            <numerusform>Do %n kratek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n square(s)</source>
        <translation>
            <numerusform>Ponad %n kratkę</numerusform>
            <numerusform>Ponad %n kratki</numerusform>
            <numerusform>Ponad %n kratek</numerusform>
        </translation>
    </message>
    <message>
        <source>2 hits</source>
        <translation>2 trafienia</translation>
    </message>
    <message>
        <source>1 hit</source>
        <translation>1 trafienie</translation>
    </message>
    <message>
        <source>0 hits</source>
        <translation>0 trafień</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>orzeł</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>reszka</translation>
    </message>
    <message>
        <source>Each shot, by its distance to the enemy</source>
        <translation>Strzały według odległości od przeciwnika</translation>
    </message>
    <message>
        <source>Pair number:</source>
        <translation>Para nr:</translation>
    </message>
    <message>
        <source>A 45-minute lesson</source>
        <translation>Scenariusz lekcji (45 minut)</translation>
    </message>
    <message>
        <source>{start}–{end} min</source>
        <translation>{start}–{end} min</translation>
    </message>
    <message>
        <source>Do:</source>
        <translation>Przebieg:</translation>
    </message>
    <message>
        <source>Ask:</source>
        <translation>Pytanie:</translation>
    </message>
    <message>
        <source>With pi:</source>
        <translation>Z&#xa0;liczbą pi:</translation>
    </message>
    <message>
        <source>The class&apos;s results</source>
        <translation>Wyniki klasy</translation>
    </message>
    <message>
        <source>Class board › Tallies has the same columns, and works out the shares.</source>
        <translation>„Tablica klasy › Tabela” ma te same kolumny i sama oblicza częstości.</translation>
    </message>
    <message>
        <source>Pair {number}</source>
        <translation>Para {number}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Both guns fired</source>
        <translation>Strzały z&#xa0;obu karabinów</translation>
    </message>
    <message>
        <source>Near shots: hits / all near shots =</source>
        <translation>Z&#xa0;bliska: trafienia / wszystkie strzały z&#xa0;bliska =</translation>
    </message>
    <message>
        <source>Far shots: hits / all far shots =</source>
        <translation>Z&#xa0;daleka: trafienia / wszystkie strzały z&#xa0;daleka =</translation>
    </message>
    <message>
        <source>The coin: heads / all tosses =</source>
        <translation>Moneta: orły / wszystkie rzuty =</translation>
    </message>
    <message>
        <source>One gun of the two: p = (2 × turns with 2 hits + turns with 1 hit) / (2 × all these turns) =</source>
        <translation>Jeden z&#xa0;dwóch karabinów: p = (2 · tury z&#xa0;2 trafieniami + tury z&#xa0;1 trafieniem) / (2 · wszystkie te tury) =</translation>
    </message>
    <message>
        <source>At least one hit, if the guns were independent: 1 – (1 – p) × (1 – p) =</source>
        <translation>Co najmniej jedno trafienie, gdyby karabiny były niezależne: 1 – (1 – p) · (1 – p) =</translation>
    </message>
    <message>
        <source>At least one hit, as counted: turns with 1 or 2 hits / all these turns =</source>
        <translation>Co najmniej jedno trafienie według tabeli: tury z&#xa0;1 lub 2 trafieniami / wszystkie te tury =</translation>
    </message>
    <message>
        <source>This plane may fly at most {speed}, not counting the triangles. The radius of its turn must be at least {left} to the left, and at least {right} to the right.</source>
        <translation>Ten samolot może przelecieć najwyżej {speed} (nie licząc trójkątów). Promień zakrętu w lewo musi mieć co najmniej {left}, a zakrętu w prawo – co najmniej {right}.</translation>
    </message>
    <message>
        <source>K and M are guns; L and N are their dots. Rule the rays KL and MN. Write “hit” or “miss”.</source>
        <translation>K i&#xa0;M to karabiny, a&#xa0;L i&#xa0;N to ich kropki. Narysuj półproste KL i&#xa0;MN. Napisz „trafienie” albo „pudło”.</translation>
    </message>
    <message>
        <source>A shot hits if its ray crosses or touches the enemy (the shaded triangle).</source>
        <translation>Strzał jest celny, jeśli półprosta przecina zacieniowany trójkąt (samolot przeciwnika) lub go dotyka.</translation>
    </message>
    <message>
        <source>Each ray starts at its gun and passes through its dot.</source>
        <translation>Każda półprosta ma początek w karabinie i przechodzi przez jego kropkę.</translation>
    </message>
    <message>
        <source>{angle}°, so it may aim there</source>
        <translation>{angle}°, więc wolno tam celować</translation>
    </message>
    <message>
        <source>{angle}°, so it may not aim there</source>
        <translation>{angle}°, więc nie wolno tam celować</translation>
    </message>
    <message>
        <source>Join the gun K to the enemy&apos;s nose P. Measure the angle between KP and the heading, to the nearest 5°.</source>
        <translation>Połącz karabin K z nosem P samolotu przeciwnika. Zmierz kąt między odcinkiem KP a kursem z dokładnością do 5°.</translation>
    </message>
    <message>
        <source>A gun may aim at most {sector}° to either side of the heading.</source>
        <translation>Karabinem wolno celować najwyżej {sector}° w&#xa0;lewo lub w&#xa0;prawo od kursu.</translation>
    </message>
    <message>
        <source>Angle:</source>
        <translation>Kąt:</translation>
    </message>
    <message>
        <source>May it aim there?</source>
        <translation>Czy wolno tam celować?</translation>
    </message>
    <message>
        <source>The shaded sector is {sector}° to each side.</source>
        <translation>Zacieniowany wycinek obejmuje po {sector}° z każdej strony kursu.</translation>
    </message>
    <message>
        <source>What part of the triangle&apos;s length is the shot from the nose? Carry the shot over to the doll.</source>
        <translation>Jakim ułamkiem wysokości trójkąta jest odległość linii strzału od nosa? Przenieś strzał na sylwetkę.</translation>
    </message>
    <message>
        <source>The shot crosses the doll from the same side, at the same part of its length (between the dotted lines). It hits the first zone that it meets.</source>
        <translation>Strzał biegnie w tę samą stronę i odcina taki sam ułamek długości sylwetki (między liniami kropkowanymi). Trafia w pierwszą strefę na swojej drodze.</translation>
    </message>
    <message>
        <source>Part:</source>
        <translation>Ułamek:</translation>
    </message>
    <message>
        <source>Zone:</source>
        <translation>Strefa:</translation>
    </message>
    <message>
        <source>Worksheets are a PDF, but {file} does not end in .pdf.</source>
        <translation>Karty pracy to plik PDF, a&#xa0;nazwa {file} nie kończy się na .pdf.</translation>
    </message>
    <message>
        <source>{file} is a real-time game, which has no position.</source>
        <translation>{file} to gra w&#xa0;czasie rzeczywistym, więc nie zawiera pozycji.</translation>
    </message>
    <message>
        <source>1 square = {mm} mm</source>
        <translation>1 kratka = {mm}&#xa0;mm</translation>
    </message>
    <message>
        <source>Rule: {rule}</source>
        <translation>Zasada. {rule}</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Odpowiedź:</translation>
    </message>
    <message>
        <source>Group {letter}</source>
        <translation>Grupa {letter}</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Klucz odpowiedzi</translation>
    </message>
    <message>
        <source>The figures are at half size.</source>
        <translation>Rysunki są w&#xa0;skali 1:2.</translation>
    </message>
    <message>
        <source>Seed: {seed}</source>
        <translation>Numer zestawu: {seed}</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Karty pracy</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Liczba grup</translation>
    </message>
    <message>
        <source>A, B, C… of equal difficulty. The answer key comes last.</source>
        <translation>Grupy A, B, C… mają zadania o tej samej trudności. Klucz odpowiedzi jest na końcu.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Numer zestawu</translation>
    </message>
    <message>
        <source>The same number gives the same tasks. It is printed on the key.</source>
        <translation>Ten sam numer daje te same zadania. Znajdziesz go w kluczu odpowiedzi.</translation>
    </message>
    <message>
        <source>Thread and ruler; scale.</source>
        <translation>Nitka i&#xa0;linijka; skala.</translation>
    </message>
    <message>
        <source>Thread and ruler; arc and radius.</source>
        <translation>Nitka i&#xa0;linijka; łuk i&#xa0;promień.</translation>
    </message>
    <message>
        <source>A table to fill in.</source>
        <translation>Tabela do uzupełnienia.</translation>
    </message>
    <message>
        <source>Ruler; a line through two points.</source>
        <translation>Linijka; półprosta.</translation>
    </message>
    <message>
        <source>Ruler and protractor.</source>
        <translation>Linijka i&#xa0;kątomierz.</translation>
    </message>
    <message>
        <source>Ruler; proportion.</source>
        <translation>Linijka; proporcja.</translation>
    </message>
    <message>
        <source>Type one to add the position on the screen as the last task.</source>
        <translation>Wpisz je, aby dodać pozycję z&#xa0;ekranu jako ostatnie zadanie.</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Własne pytanie</translation>
    </message>
    <message>
        <source>Choose at least one topic.</source>
        <translation>Wybierz co najmniej jeden temat.</translation>
    </message>
    <message>
        <source>Geometry in the air</source>
        <translation>Geometria w&#xa0;powietrzu</translation>
    </message>
    <message>
        <source>How long is this flight?</source>
        <translation>Jaką długość ma ten lot?</translation>
    </message>
    <message>
        <source>Which flight is legal?</source>
        <translation>Który lot jest dozwolony?</translation>
    </message>
    <message>
        <source>In which turn does it fall?</source>
        <translation>W&#xa0;której turze samolot spadnie?</translation>
    </message>
    <message>
        <source>Do these dots hit?</source>
        <translation>Czy te strzały są celne?</translation>
    </message>
    <message>
        <source>At what angle is the enemy?</source>
        <translation>Pod jakim kątem jest przeciwnik?</translation>
    </message>
    <message>
        <source>Which zone is hit?</source>
        <translation>W&#xa0;którą strefę trafia strzał?</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Obie gry</translation>
    </message>
    <message>
        <source>Airfight comes with a lesson plan.</source>
        <translation>Do gry Samoloty dołączony jest scenariusz lekcji.</translation>
    </message>
    <message>
        <source>The sheets and rules cards follow it.</source>
        <translation>Od wariantu zależą kartki do gry i karty zasad.</translation>
    </message>
    <message>
        <source>One of each page</source>
        <translation>Po 1 egzemplarzu</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Liczba par</translation>
    </message>
    <message>
        <source>Each pair gets a sheet, a rules card and templates.</source>
        <translation>Każda para dostaje kartkę do gry, kartę zasad i szablony.</translation>
    </message>
    <message>
        <source>Print single-sided, at 100%.</source>
        <translation>Drukuj jednostronnie, w&#xa0;skali 100%.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n kratkę</numerusform>
            <numerusform>%n kratki</numerusform>
            <numerusform>%n kratek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <comment>a label</comment>
        <translation>
            <numerusform>%n kratka</numerusform>
            <numerusform>%n kratki</numerusform>
            <numerusform>%n kratek</numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} squares</source>
        <translation>{fraction} kratki</translation>
    </message>
    <message>
        <source>Flight {number}: how many squares long?</source>
        <translation>Lot {number}: jaka jest jego długość w kratkach?</translation>
    </message>
    <message>
        <source>From the dot to the back of the triangle.</source>
        <translation>Od kropki do podstawy trójkąta.</translation>
    </message>
    <message>
        <source>Guesses ({count}): {guesses}</source>
        <translation>Oszacowania ({count}): {guesses}</translation>
    </message>
    <message>
        <source>mean</source>
        <comment>of the guesses</comment>
        <translation>średnia</translation>
    </message>
    <message>
        <source>Class board</source>
        <translation>Tablica klasy</translation>
    </message>
    <message>
        <source>The share of heads</source>
        <translation>Częstość orłów</translation>
    </message>
    <message>
        <source>one pair alone</source>
        <translation>jedna para</translation>
    </message>
    <message>
        <source>all the pairs so far</source>
        <translation>łącznie: ta para i wszystkie poprzednie</translation>
    </message>
    <message>
        <source>number of tosses</source>
        <translation>liczba rzutów</translation>
    </message>
    <message>
        <source>How often does the starter win?</source>
        <translation>Jak często wygrywa ten, kto zaczyna?</translation>
    </message>
    <message>
        <source>seed {number}</source>
        <translation>numer losowania: {number}</translation>
    </message>
    <message>
        <source>the starter won</source>
        <translation>wygrana zaczynającego</translation>
    </message>
    <message>
        <source>the other player won</source>
        <translation>wygrana drugiego gracza</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>remis</translation>
    </message>
    <message>
        <source>Each dot is the starter&apos;s share in one trial; the ring is the latest.</source>
        <translation>Kropka to częstość wygranych zaczynającego w jednej próbie; puste kółko to ostatnia próba.</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s)</source>
        <translation>
            <numerusform>%n pojedynek</numerusform>
            <numerusform>%n pojedynki</numerusform>
            <numerusform>%n pojedynków</numerusform>
        </translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Pojedynki</translation>
    </message>
    <message>
        <source>Two rookies are playing under the Quick rules…</source>
        <translation>Dwa żółtodzioby grają w wariancie Szybkim…</translation>
    </message>
    <message>
        <source>Play again. Which share changes more from one trial to the next?</source>
        <translation>Rozegraj jeszcze raz. Który wynik bardziej się zmienia z próby na próbę?</translation>
    </message>
    <message>
        <source>Guess first: does the player who starts win more often?</source>
        <translation>Najpierw zgadnijcie: czy ten, kto zaczyna, wygrywa częściej?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Play the duels</source>
        <translation>Rozegraj pojedynki</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>class board</comment>
        <translation>Długość</translation>
    </message>
    <message>
        <source>A ring marks the nearest guess.</source>
        <translation>Puste kółko to oszacowanie najbliższe prawdy.</translation>
    </message>
    <message>
        <source>Type each guess, then Enter.</source>
        <translation>Wpisz oszacowanie i naciśnij Enter.</translation>
    </message>
    <message>
        <source>From the game</source>
        <translation>Lot z gry</translation>
    </message>
    <message>
        <source>New flight</source>
        <translation>Nowy lot</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Zasłoń</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odsłoń</translation>
    </message>
    <message>
        <source>A flight has room for {most} guesses.</source>
        <translation>Jeden lot mieści najwyżej {most} oszacowań.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nie zapisano.</translation>
    </message>
    <message>
        <source>The board&apos;s file was damaged. It is kept as {file}.</source>
        <translation>Plik tablicy był uszkodzony. Został zachowany jako {file}.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>A guess is from {least} to {most} squares, not {text}.</source>
        <translation>Wpisz liczbę kratek od {least} do {most}, a nie {text}.</translation>
    </message>
    <message>
        <source>A count is a whole number from 0 to {most}, not {text}.</source>
        <translation>Wpisz liczbę całkowitą od 0 do {most}, a nie {text}.</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} z {whole}</translation>
    </message>
    <message>
        <source>True length: {length}</source>
        <translation>Długość: {length}</translation>
    </message>
    <message>
        <source>The class&apos;s mean: {mean}</source>
        <translation>Średnia klasy: {mean}</translation>
    </message>
    <message>
        <source>Nearest: {guesses}</source>
        <translation>Najbliżej: {guesses}</translation>
    </message>
    <message>
        <source>Hits by distance</source>
        <translation>Trafienia a odległość</translation>
    </message>
    <message>
        <source>Are the two guns independent?</source>
        <translation>Czy karabiny trafiają niezależnie od siebie?</translation>
    </message>
    <message>
        <source>One gun hits</source>
        <translation>Trafia dany karabin</translation>
    </message>
    <message>
        <source>At least one, if independent</source>
        <translation>Choć jeden, jeśli są niezależne</translation>
    </message>
    <message>
        <source>At least one, as counted</source>
        <translation>Choć jeden, według tabeli</translation>
    </message>
    <message>
        <source>{pair}: more hits from both guns ({counted}) than hits in all ({allowed}).</source>
        <translation>{pair}: trafień z obu karabinów ({counted}) jest więcej niż wszystkich trafień ({allowed}).</translation>
    </message>
    <message>
        <source>{pair}: more misses from both guns ({counted}) than misses in all ({allowed}).</source>
        <translation>{pair}: pudeł z obu karabinów ({counted}) jest więcej niż wszystkich pudeł ({allowed}).</translation>
    </message>
    <message>
        <source>{pair}: heads and tails add up to {counted}, not {allowed}.</source>
        <translation>{pair}: suma orłów i reszek wynosi {counted}, a nie {allowed}.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>„{text}” nie jest liczbą.</translation>
    </message>
    <message>
        <source>{angle}° off the nose</source>
        <translation>{angle}° od kursu</translation>
    </message>
</context>
</TS>
