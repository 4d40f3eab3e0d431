<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n die/dice</source>
        <translation>
            <numerusform>%n kość</numerusform>
            <numerusform>%n kości</numerusform>
            <numerusform>%n kości</numerusform>
        </translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>{hp} PW</translation>
    </message>
    <message>
        <source>altitude</source>
        <translation>pułap</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>prędkość</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>przechył</translation>
    </message>
    <message>
        <source>strain</source>
        <translation>naprężenie</translation>
    </message>
    <message>
        <source>track</source>
        <translation>namiar</translation>
    </message>
    <message>
        <source>Mark in pencil. Start in the bold boxes.</source>
        <translation>Zaznaczaj ołówkiem. Start: pogrubione pola.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Ciąg</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nos</translation>
    </message>
    <message>
        <source>breaks</source>
        <translation>zwroty awaryjne</translation>
    </message>
    <message>
        <source>track: hits on</source>
        <translation>namiar i próg trafienia</translation>
    </message>
    <message>
        <source>second hit</source>
        <translation>2. trafienie</translation>
    </message>
    <message>
        <source>third hit</source>
        <translation>3. trafienie</translation>
    </message>
    <message>
        <source>1. Write the best order for {name}. Throttle: {blank} Pitch: {blank} Turn: {blank}</source>
        <translation>1. Rozkaz: {name}. Zapisz najlepszy. Ciąg: {blank} Nos: {blank} Skręt: {blank}</translation>
    </message>
    <message>
        <source>2. Draw it, and let the others fly straight on. Speed: {blank} Strain: {blank}</source>
        <translation>2. Narysuj ten lot; pozostali lecą prosto. Prędkość: {blank} Naprężenie: {blank}</translation>
    </message>
    <message>
        <source>3. Lay the arc. Dice: {blank} The chance that one die hits: {blank}</source>
        <translation>3. Przyłóż pole ostrzału. Liczba kości: {blank} Prawdopodobieństwo trafienia jedną kością: {blank}</translation>
    </message>
    <message>
        <source>pilot {seat} of {pilots}</source>
        <translation>pilot {seat} z {pilots}</translation>
    </message>
    <message numerus="yes">
        <source>needs {needed}+: %n hit(s); track {track}</source>
        <translation>
            <numerusform>%n trafienie (próg {needed}); namiar {track}</numerusform>
            <numerusform>%n trafienia (próg {needed}); namiar {track}</numerusform>
            <numerusform>%n trafień (próg {needed}); namiar {track}</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage to {name}</source>
        <translation>Uszkodzenia: {name}</translation>
    </message>
    <message>
        <source>Minor party:</source>
        <translation>Inna frakcja:</translation>
    </message>
    <message>
        <source>The side of {name}</source>
        <translation>Strona: {name}</translation>
    </message>
    <message>
        <source>The minor party of {name}</source>
        <translation>Nazwa frakcji: {name}</translation>
    </message>
    <message>
        <source>Everyone gives an order in secret, then all craft move at once. Dice settle the shooting.</source>
        <translation>Każdy wydaje tajny rozkaz, a potem wszystkie maszyny lecą naraz. O trafieniach decydują kości.</translation>
    </message>
    <message>
        <source>Pilots</source>
        <translation>Piloci</translation>
    </message>
    <message>
        <source>Pilots of one side are allies.</source>
        <translation>Piloci jednej strony są sojusznikami.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A craft that leaves the sheet is out.</source>
        <translation>Maszyna, która wyleci poza kartkę, odpada.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limit tur</translation>
    </message>
    <message>
        <source>After it, the side with the most HP in the air wins.</source>
        <translation>Po ostatniej turze wygrywa strona, która ma w powietrzu najwięcej PW.</translation>
    </message>
    <message>
        <source>A fight needs two sides, so the last pilot will fly for {side}.</source>
        <translation>Do walki potrzeba dwóch stron, więc ostatni pilot zmieni stronę: {side}.</translation>
    </message>
    <message>
        <source>{turn}. {name} orders first: everyone else, look away.</source>
        <translation>{turn}. Pierwszy rozkaz: {name}. Pozostali nie patrzą.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Przejmuję stery ({name})</translation>
    </message>
    <message>
        <source>The order is sealed. Next: {name}. Everyone else, look away.</source>
        <translation>Rozkaz przyjęty. Teraz: {name}. Pozostali nie patrzą.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Pozostali nie patrzą.</translation>
    </message>
    <message>
        <source>Pass the controls to</source>
        <translation>Teraz za sterami:</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Pokaż kartkę</translation>
    </message>
    <message>
        <source>The order is sealed.</source>
        <translation>Rozkaz przyjęty.</translation>
    </message>
    <message>
        <source>Now everyone may look.</source>
        <translation>Teraz wszyscy mogą patrzeć.</translation>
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
        <source>Give an order</source>
        <translation>Wydaj rozkaz</translation>
    </message>
    <message>
        <source>In one order, climb and turn 90° right with only 1 strain (!). A Crane turns best at speed 2.</source>
        <translation>Jednym rozkazem wznieś się i skręć o 90° w prawo kosztem tylko 1 punktu naprężenia (znak „!”). Żuraw skręca najlepiej przy prędkości 2.</translation>
    </message>
    <message>
        <source>From speed 4, throttle Down and Climb make speed 2. Then pick the turn 2R90!</source>
        <translation>Ciąg „Mniej” i nos „W górę” zmniejszą prędkość z 4 do 2. Potem wybierz skręt 2R90!</translation>
    </message>
    <message>
        <source>write down throttle, pitch and turn in secret, then draw along that turn&apos;s template.</source>
        <translation>zapisz w tajemnicy ciąg, nos i skręt, a potem rysuj wzdłuż szablonu tego skrętu.</translation>
    </message>
    <message>
        <source>Stay on target</source>
        <translation>Trzymaj cel</translation>
    </message>
    <message>
        <source>The rival is slow and can hardly turn. Have it in your arc two turns running, and see your track grow.</source>
        <translation>Przeciwnik leci wolno i ledwo skręca. Utrzymaj go w polu ostrzału przez dwie tury z rzędu i zobacz, jak rośnie namiar.</translation>
    </message>
    <message>
        <source>Point at a turn to see its arc. Pick one with the rival near the middle.</source>
        <translation>Wskaż skręt, aby zobaczyć pole ostrzału. Wybierz taki, po którym przeciwnik będzie blisko środka pola.</translation>
    </message>
    <message>
        <source>lay the arc on your craft, roll its dice, and add their number to your track.</source>
        <translation>przyłóż pole ostrzału do maszyny, rzuć kośćmi i dodaj ich liczbę do namiaru.</translation>
    </message>
    <message>
        <source>{name}, pick throttle and pitch, then a turn on the sheet. Speed for the turn: {speed}.</source>
        <translation>Rozkaz: {name}. Ustaw ciąg i nos, a potem wybierz skręt na kartce. Prędkość w skręcie: {speed}.</translation>
    </message>
    <message>
        <source>Enemy reach</source>
        <translation>Zasięg przeciwnika</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Wydaj rozkaz</translation>
    </message>
    <message>
        <source>Pick again</source>
        <translation>Wybierz inaczej</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Wycofaj się</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>Leć tak</translation>
    </message>
    <message>
        <source>Pick my own</source>
        <translation>Wybiorę inaczej</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>an order</comment>
        <translation>Skręt</translation>
    </message>
    <message>
        <source>range {range}, {angle}° off the nose</source>
        <translation>odległość {range}; {angle}° od kursu</translation>
    </message>
    <message>
        <source>That craft is out of the fight.</source>
        <translation>Ta maszyna już nie walczy.</translation>
    </message>
    <message>
        <source>Too slow: the least speed is 1. Add throttle, or lower the nose.</source>
        <translation>Za wolno: najmniejsza prędkość to 1. Dodaj ciągu albo opuść nos.</translation>
    </message>
    <message>
        <source>Too fast: the top speed is 5. Ease the throttle, or raise the nose.</source>
        <translation>Za szybko: największa prędkość to 5. Zmniejsz ciąg albo unieś nos.</translation>
    </message>
    <message>
        <source>No diving: you are at the lowest altitude.</source>
        <translation>Nie można zejść niżej: to najniższy pułap.</translation>
    </message>
    <message>
        <source>No climbing: you are at the highest altitude.</source>
        <translation>Nie można wznieść się wyżej: to najwyższy pułap.</translation>
    </message>
    <message>
        <source>No Overthrottle: your thrusters are damaged.</source>
        <translation>Dopalacz nie działa: silniki są uszkodzone.</translation>
    </message>
    <message>
        <source>No more throttle: your thrusters are destroyed.</source>
        <translation>Nie można dodać ciągu: silniki są zniszczone.</translation>
    </message>
    <message>
        <source>There is no such turn at this speed.</source>
        <translation>Przy tej prędkości nie ma takiego skrętu.</translation>
    </message>
    <message>
        <source>No right turn: you are banked left. Straight flight or a softer left turn levels you.</source>
        <translation>Nie możesz skręcić w prawo: masz przechył w lewo. Wyrówna go lot prosto albo łagodniejszy skręt w lewo.</translation>
    </message>
    <message>
        <source>No left turn: you are banked right. Straight flight or a softer right turn levels you.</source>
        <translation>Nie możesz skręcić w lewo: masz przechył w prawo. Wyrówna go lot prosto albo łagodniejszy skręt w prawo.</translation>
    </message>
    <message>
        <source>No 90° turns: your control surfaces are damaged.</source>
        <translation>Nie możesz skręcić o 90°: stery są uszkodzone.</translation>
    </message>
    <message>
        <source>Only 30° turns: your control surfaces are destroyed.</source>
        <translation>Możesz skręcić najwyżej o 30°: stery są zniszczone.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <comment>Irim</comment>
        <translation>Gra się skończyła.</translation>
    </message>
    <message>
        <source>straight on</source>
        <translation>prosto</translation>
    </message>
    <message>
        <source>break right</source>
        <translation>zwrot awaryjny w prawo</translation>
    </message>
    <message>
        <source>break left</source>
        <translation>zwrot awaryjny w lewo</translation>
    </message>
    <message>
        <source>{angle}° right</source>
        <comment>Irim</comment>
        <translation>{angle}° w prawo</translation>
    </message>
    <message>
        <source>{angle}° left</source>
        <comment>Irim</comment>
        <translation>{angle}° w lewo</translation>
    </message>
    <message>
        <source>This leaves the sheet: you would be out of the fight.</source>
        <translation>Ten lot wychodzi poza kartkę: odpadniesz z walki.</translation>
    </message>
    <message numerus="yes">
        <source>Overstrain: %n damage roll(s)!</source>
        <translation>
            <numerusform>Za duże naprężenie: %n rzut na uszkodzenia!</numerusform>
            <numerusform>Za duże naprężenie: %n rzuty na uszkodzenia!</numerusform>
            <numerusform>Za duże naprężenie: %n rzutów na uszkodzenia!</numerusform>
        </translation>
    </message>
    <message>
        <source>{turn}. Then: {handling}.</source>
        <translation>{turn}. Potem: {handling}.</translation>
    </message>
    <message>
        <source>The edge is near: this keeps you on the sheet.</source>
        <translation>Brzeg jest blisko: tak zostaniesz na kartce.</translation>
    </message>
    <message>
        <source>This is likely to keep your target in the arc, and your track growing.</source>
        <translation>Tak zapewne utrzymasz cel w polu ostrzału, a namiar wzrośnie.</translation>
    </message>
    <message>
        <source>This is likely to bring an enemy into your arc.</source>
        <translation>Tak przeciwnik zapewne znajdzie się w twoim polu ostrzału.</translation>
    </message>
    <message>
        <source>This is likely to keep you out of the enemy&apos;s arc.</source>
        <translation>Tak zapewne unikniesz ostrzału.</translation>
    </message>
    <message>
        <source>A gentle turn now sheds strain for later.</source>
        <translation>Łagodny lot zmniejszy naprężenie przed kolejnymi turami.</translation>
    </message>
    <message>
        <source>No shot is likely yet. This sets you up for one.</source>
        <translation>Na strzał jeszcze za wcześnie. Tak zajmiesz dobrą pozycję.</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niski</translation>
    </message>
    <message>
        <source>Med</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Wysoki</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Maks.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>bank</comment>
        <translation>w lewo</translation>
    </message>
    <message>
        <source>level</source>
        <comment>bank</comment>
        <translation>brak</translation>
    </message>
    <message>
        <source>right</source>
        <comment>bank</comment>
        <translation>w prawo</translation>
    </message>
    <message>
        <source>banked left</source>
        <translation>przechył w lewo</translation>
    </message>
    <message>
        <source>wings level</source>
        <translation>bez przechyłu</translation>
    </message>
    <message>
        <source>banked right</source>
        <translation>przechył w prawo</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>throttle</comment>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>throttle</comment>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>throttle</comment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Overthrottle</source>
        <translation>Dopalacz</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>pitch</comment>
        <translation>Poziomo</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>kadłub</translation>
    </message>
    <message>
        <source>thrusters</source>
        <translation>silniki</translation>
    </message>
    <message>
        <source>control surfaces</source>
        <translation>stery</translation>
    </message>
    <message>
        <source>guns</source>
        <comment>of a Crane</comment>
        <translation>działka</translation>
    </message>
    <message>
        <source>cockpit</source>
        <translation>kabina</translation>
    </message>
    <message>
        <source>controls</source>
        <translation>stery</translation>
    </message>
    <message>
        <source>strain cap 1</source>
        <translation>limit naprężenia 1</translation>
    </message>
    <message>
        <source>craft destroyed</source>
        <translation>maszyna zniszczona</translation>
    </message>
    <message>
        <source>no Overthrottle</source>
        <translation>bez dopalacza</translation>
    </message>
    <message>
        <source>no Up throttle</source>
        <translation>bez dodawania ciągu</translation>
    </message>
    <message>
        <source>no 90° turns</source>
        <translation>bez skrętów o 90°</translation>
    </message>
    <message>
        <source>no 60° turns</source>
        <translation>bez skrętów o 60°</translation>
    </message>
    <message>
        <source>track gain −1</source>
        <translation>przyrost namiaru −1</translation>
    </message>
    <message>
        <source>1 die fewer</source>
        <translation>o 1 kość mniej</translation>
    </message>
    <message>
        <source>strain doubled</source>
        <translation>naprężenie ×2</translation>
    </message>
    <message>
        <source>+1 strain a turn</source>
        <translation>co turę naprężenie +1</translation>
    </message>
    <message>
        <source>no effect yet</source>
        <translation>na razie bez skutku</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>poza kartką</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>rezygnacja z walki</translation>
    </message>
    <message>
        <source>speed {speed}, altitude {altitude}, {banking}, strain {strain} of {cap}</source>
        <translation>prędkość {speed}, pułap {altitude}, {banking}, naprężenie {strain} z {cap}</translation>
    </message>
    <message>
        <source>hits: {hits}</source>
        <translation>trafienia: {hits}</translation>
    </message>
    <message>
        <source>track {track}</source>
        <translation>namiar {track}</translation>
    </message>
    <message>
        <source>target: {name}</source>
        <translation>cel: {name}</translation>
    </message>
    <message>
        <source>break {turn}</source>
        <translation>awaryjny {turn}</translation>
    </message>
    <message>
        <source>{name} gives up the fight.</source>
        <translation>{name}: rezygnacja z walki.</translation>
    </message>
    <message>
        <source>Turn {turn} of {limit}</source>
        <translation>Tura {turn} z {limit}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Tura {turn}</translation>
    </message>
    <message>
        <source>{turn}. Next: secret orders.</source>
        <translation>{turn}. Teraz: tajne rozkazy.</translation>
    </message>
    <message>
        <source>Hits: {hits} of {shots} dice</source>
        <translation>Trafienia: {hits} z {shots}</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Remis za zgodą graczy.</translation>
    </message>
    <message>
        <source>A draw: the turn limit is reached with equal HP.</source>
        <translation>Remis: po ostatniej turze strony mają tyle samo PW.</translation>
    </message>
    <message>
        <source>A draw: no craft is left flying.</source>
        <translation>Remis: w powietrzu nie została żadna maszyna.</translation>
    </message>
    <message>
        <source>the last enemy is destroyed</source>
        <translation>ostatni przeciwnik spada</translation>
    </message>
    <message>
        <source>the last enemy leaves the sheet</source>
        <translation>ostatni przeciwnik wylatuje poza kartkę</translation>
    </message>
    <message>
        <source>the most HP at the turn limit, {hp}</source>
        <translation>najwięcej PW po ostatniej turze ({hp})</translation>
    </message>
    <message>
        <source>the last enemy gives up</source>
        <translation>ostatni przeciwnik się poddaje</translation>
    </message>
    <message>
        <source>{names} wins for {side}: {why}.</source>
        <translation>Zwycięstwo: {names} ({side}) – {why}.</translation>
    </message>
    <message>
        <source>{names} win for {side}: {why}.</source>
        <translation>Zwycięstwo: {names} ({side}) – {why}.</translation>
    </message>
    <message>
        <source>{name} loses the track.</source>
        <translation>{name}: utrata namiaru.</translation>
    </message>
    <message numerus="yes">
        <source>{volley}: rolls {dice}, needing {needed}+. %n hit(s). Track {track}.</source>
        <translation>
            <numerusform>{volley}. Rzut: {dice}, czyli %n trafienie (próg {needed}). Namiar: {track}.</numerusform>
            <numerusform>{volley}. Rzut: {dice}, czyli %n trafienia (próg {needed}). Namiar: {track}.</numerusform>
            <numerusform>{volley}. Rzut: {dice}, czyli %n trafień (próg {needed}). Namiar: {track}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Overruled by agreement. {name}: {changes}.</source>
        <translation>Korekta za zgodą graczy. {name}: {changes}.</translation>
    </message>
    <message>
        <source>{name} rolls {die} for damage: {harm}.</source>
        <translation>{name}: w rzucie na uszkodzenia wypada {die} – {harm}.</translation>
    </message>
    <message>
        <source>{name} fires at {target}, range {range}</source>
        <translation>{name}: strzał (cel: {target}, odległość {range})</translation>
    </message>
    <message>
        <source>{name} is overstrained: {strain}, with a cap of {cap}.</source>
        <translation>{name}: naprężenie {strain} przekracza limit {cap}.</translation>
    </message>
    <message>
        <source>{component}, hit {hits}: {effect}</source>
        <translation>{component}, {hits}. trafienie: {effect}</translation>
    </message>
    <message>
        <source>{rolled} already destroyed, so {component}, hit {hits}: {effect}</source>
        <translation>{rolled} (część już zniszczona); w zamian: {component}, {hits}. trafienie: {effect}</translation>
    </message>
    <message>
        <source>throttle down</source>
        <translation>mniej ciągu</translation>
    </message>
    <message>
        <source>throttle up</source>
        <translation>więcej ciągu</translation>
    </message>
    <message>
        <source>overthrottle</source>
        <translation>dopalacz</translation>
    </message>
    <message>
        <source>dive</source>
        <translation>w dół</translation>
    </message>
    <message>
        <source>climb</source>
        <translation>w górę</translation>
    </message>
    <message>
        <source>{name}: {order}; leaves the sheet and is out.</source>
        <translation>{name}: {order}; maszyna wylatuje poza kartkę i odpada.</translation>
    </message>
    <message>
        <source>{name}: {order} (speed {speed}, {altitude}, strain {strain})</source>
        <translation>{name}: {order} (prędkość {speed}, pułap: {altitude}, naprężenie {strain})</translation>
    </message>
    <message>
        <source>Skies Over Irim was invented by a11ce, who publishes it at a11ce.itch.io/irim. The turn table is ours, and so are the words and figures here.</source>
        <translation>Autorstwo gry Skies Over Irim: a11ce, a11ce.itch.io/irim. Tabela skrętów jest nasza, podobnie jak ten tekst i rysunki.</translation>
    </message>
    <message>
        <source>Secret orders</source>
        <translation>Tajne rozkazy</translation>
    </message>
    <message>
        <source>Each pilot flies a Crane. Every turn, write down in secret a throttle, a pitch and a turn; then all show their orders and move at once. Speed runs from 1 to 5, and altitude from Min to Max.</source>
        <translation>Każdy pilotuje Żurawia. Co turę zapisz w tajemnicy ciąg, nos i skręt; potem wszyscy odkrywają rozkazy i lecą naraz. Prędkość wynosi od 1 do 5, a pułapów (wysokości lotu) jest pięć.</translation>
    </message>
    <message>
        <source>An order may not end outside those limits. Only the sum counts: at speed 5, Up with Climb is legal.</source>
        <translation>Po wykonaniu rozkazu prędkość i pułap muszą mieścić się w tych granicach. Liczy się suma zmian: przy prędkości 5 wolno połączyć „Więcej” i „W górę”.</translation>
    </message>
    <message>
        <source>A turn goes: move, settle strain, fire, roll for damage. Craft never collide.</source>
        <translation>Kolejność w turze: lot, naprężenie, ostrzał, uszkodzenia. Maszyny nigdy się nie zderzają.</translation>
    </message>
    <message>
        <source>The turn table</source>
        <translation>Tabela skrętów</translation>
    </message>
    <message>
        <source>Pick from the row of your new speed; x is L (left) or R (right), and S is straight. 3L60- flies 3 squares while turning 60° left, then loses 1 speed. Each ! is 1 strain. A break leaves speed 2.</source>
        <translation>Wybierz skręt z wiersza nowej prędkości; x to L (w lewo) lub R (w prawo), a S to lot prosto. 3L60- oznacza 3 kratki ze skrętem o 60° w lewo, po czym prędkość maleje o 1. Każdy znak „!” to 1 punkt naprężenia. Po zwrocie awaryjnym prędkość wynosi 2.</translation>
    </message>
    <message>
        <source>The table is ours: the original&apos;s is not published with its rules. Each path is a circular arc.</source>
        <translation>Tabela jest nasza: oryginalnej nie opublikowano razem z zasadami. Każdy tor to łuk okręgu.</translation>
    </message>
    <message>
        <source>Every tight turn costs strain, so that two craft cannot circle each other for ever.</source>
        <translation>Każdy ciasny skręt zwiększa naprężenie, żeby dwie maszyny nie mogły krążyć wokół siebie bez końca.</translation>
    </message>
    <message>
        <source>Bank and strain</source>
        <translation>Przechył i naprężenie</translation>
    </message>
    <message>
        <source>A 90° turn banks you: next turn you cannot turn the other way. Anything softer levels you. A turn that adds no strain sheds 1. After each turn, roll for damage once for each point of strain above 2.</source>
        <translation>Skręt o 90° powoduje przechył: w następnej turze nie możesz skręcić w drugą stronę. Łagodniejszy lot go wyrównuje. W turze bez nowego naprężenia maleje ono o 1. Po turze wykonaj rzut na uszkodzenia za każdy punkt naprężenia powyżej 2.</translation>
    </message>
    <message>
        <source>A break banks you too. Rolling for damage does not lower the strain.</source>
        <translation>Zwrot awaryjny też powoduje przechył. Rzuty na uszkodzenia nie zmniejszają naprężenia.</translation>
    </message>
    <message>
        <source>A destroyed cockpit&apos;s extra strain is not doubled, and counts as a gain, so none is ever shed.</source>
        <translation>Punktu naprężenia za zniszczoną kabinę się nie podwaja. Liczy się on jako nowy, więc naprężenie już nie maleje.</translation>
    </message>
    <message>
        <source>Cannon and track</source>
        <translation>Działka i namiar</translation>
    </message>
    <message>
        <source>After moving, fire at an enemy in your 45° arc: 3, 2 or 1 dice by range, 1 fewer if you are 2 or more levels apart. A die hits on 5 minus your track, or more. Then add the dice rolled to your track. Lose the target and it is 0 again.</source>
        <translation>Po locie strzel do przeciwnika w polu ostrzału (45°). Rzuć 3, 2 lub 1 kością, zależnie od odległości; o jedną mniej, gdy dzielą was co najmniej 2 pułapy. Kość trafia, gdy osiągnie próg: 5 minus namiar. Potem dodaj liczbę kości do namiaru. Gdy zgubisz cel, namiar spada do 0.</translation>
    </message>
    <message>
        <source>Measure between centres; limits count as inside. A craft on the very same spot is not in the arc.</source>
        <translation>Mierz między środkami maszyn; brzeg należy do pola ostrzału. Maszyna dokładnie w tym samym miejscu co twoja jest poza nim.</translation>
    </message>
    <message>
        <source>Keep your target while you have a die against it. Otherwise take the nearest enemy against which you have one; on a tie, the earlier seat.</source>
        <translation>Nie zmieniasz celu, dopóki przysługuje ci przeciw niemu choć jedna kość. Potem celem staje się najbliższy przeciwnik, do którego możesz strzelić, a przy równych odległościach – ten o niższym numerze.</translation>
    </message>
    <message>
        <source>All fire at once, before any of this turn&apos;s damage counts.</source>
        <translation>Wszyscy strzelają naraz, zanim zaczną się liczyć uszkodzenia z tej tury.</translation>
    </message>
    <message>
        <source>The damage table</source>
        <translation>Tabela uszkodzeń</translation>
    </message>
    <message>
        <source>For each hit, roll a die and shade a circle of that component. A first hit does nothing; a third destroys it. A roll on a destroyed component moves to another at random.</source>
        <translation>Za każde trafienie rzuć kością i zamaluj kółko wylosowanej części. Pierwsze trafienie nie ma skutków, trzecie ją niszczy. Jeśli wypadnie część już zniszczona, wylosuj inną.</translation>
    </message>
    <message>
        <source>Every component that is not destroyed is equally likely to take a moved roll.</source>
        <translation>Wylosowanie każdej z niezniszczonych części jest jednakowo prawdopodobne.</translation>
    </message>
    <message>
        <source>A lower strain cap counts from the next turn. When the frame is destroyed, its other rolls lapse.</source>
        <translation>Niższy limit naprężenia działa od następnej tury. Po zniszczeniu kadłuba pozostałe rzuty przepadają.</translation>
    </message>
    <message>
        <source>Start and end</source>
        <translation>Początek i koniec</translation>
    </message>
    <message>
        <source>Start as drawn, facing the centre, at speed 3 and altitude Med. Leave the sheet and you are out. The last side flying wins; after 40 turns, the side with the most unshaded circles (HP) in the air.</source>
        <translation>Start jak na rysunku: nosem do środka, prędkość 3, pułap średni. Kto wyleci poza kartkę, odpada. Wygrywa strona, która zostanie w powietrzu, a po 40 turach ta, której lecące maszyny mają najwięcej pustych kółek (PW).</translation>
    </message>
    <message>
        <source>2 to 4 pilots play, and those of one side are allies.</source>
        <translation>W grze bierze udział od 2 do 4 pilotów; piloci jednej strony są sojusznikami.</translation>
    </message>
    <message>
        <source>Two start 5 squares in from the middles of the short edges. Three or four start evenly spaced on a circle round the centre, which passes 5 squares from the long edges.</source>
        <translation>Dwie maszyny startują 5 kratek od środków krótszych boków kartki. Trzy lub cztery stoją w równych odstępach na okręgu, który otacza środek kartki i przebiega 5 kratek od jej dłuższych boków.</translation>
    </message>
    <message>
        <source>Pilots fly for Arkand, for Qamar or for a minor party.</source>
        <translation>Piloci latają w barwach Arkandu, Qamaru albo jednej z mniejszych frakcji.</translation>
    </message>
    <message>
        <source>A craft that leaves neither fires nor is fired at in that turn. The edge itself is still the sheet.</source>
        <translation>Maszyna, która wylatuje poza kartkę, w tej turze nie strzela i nie jest celem. Sam brzeg należy jeszcze do kartki.</translation>
    </message>
    <message>
        <source>No side flying, or equal HP at the limit, is a draw. Pilots may also resign or agree a draw.</source>
        <translation>Remis jest wtedy, gdy nikt nie został w powietrzu albo po ostatniej turze strony mają tyle samo PW. Można się też poddać lub uzgodnić remis.</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>Na ekranie</translation>
    </message>
    <message>
        <source>Click a throttle, a pitch, and one of the turns on the sheet. With a finger, tap a turn to see it and again to order it. Keys: Up and Down for throttle, Page Up and Page Down for pitch, Left and Right for the turn, then Enter.</source>
        <translation>Ustaw ciąg i nos, a potem kliknij jeden ze skrętów na kartce. Na ekranie dotykowym dotknij skrętu raz, aby go zobaczyć, i drugi raz, aby wydać rozkaz. Klawisze: strzałki w górę i w dół to ciąg, Page Up i Page Down to nos, strzałki w lewo i w prawo to skręt, a Enter wydaje rozkaz.</translation>
    </message>
    <message>
        <source>Undo withdraws the orders that are still secret. Taking back a revealed turn needs every person&apos;s consent and clears its orders; the dice fall the same way again.</source>
        <translation>„Cofnij” wycofuje rozkazy, które są jeszcze tajne. Cofnięcie odkrytej tury wymaga zgody wszystkich graczy i kasuje jej rozkazy; na kościach wypadnie to samo.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, {component}: %n hit(s). Tap a circle to shade it.</source>
        <translation>
            <numerusform>{name} – {component}: %n trafienie. Dotknij kółka, aby je zamalować.</numerusform>
            <numerusform>{name} – {component}: %n trafienia. Dotknij kółka, aby je zamalować.</numerusform>
            <numerusform>{name} – {component}: %n trafień. Dotknij kółka, aby je zamalować.</numerusform>
        </translation>
    </message>
    <message>
        <source>The doll</source>
        <translation>Sylwetka</translation>
    </message>
    <message>
        <source>Change any damage or gauge. The log will say so, and secret orders are given again.</source>
        <translation>Zmieńcie uszkodzenia lub wskaźniki. Zmiana zostanie zapisana w dzienniku, a tajne rozkazy trzeba będzie wydać od nowa.</translation>
    </message>
    <message>
        <source>All fly for position. Nobody fires.</source>
        <translation>Wszystkie maszyny manewrują. Nikt nie strzela.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) on {target}</source>
        <translation>
            <numerusform>%n trafienie (cel: {target})</numerusform>
            <numerusform>%n trafienia (cel: {target})</numerusform>
            <numerusform>%n trafień (cel: {target})</numerusform>
        </translation>
    </message>
    <message>
        <source>overstrains the craft</source>
        <translation>za duże naprężenie</translation>
    </message>
    <message>
        <source>goes down</source>
        <translation>maszyna spada</translation>
    </message>
    <message>
        <source>leaves the sheet</source>
        <translation>wylot poza kartkę</translation>
    </message>
    <message>
        <source>Standard: an A5 sky</source>
        <translation>Standardowy: niebo A5</translation>
    </message>
    <message>
        <source>Wide: an A4 sky</source>
        <translation>Szeroki: niebo A4</translation>
    </message>
    <message>
        <source>Use phones…</source>
        <translation>Użyj telefonów…</translation>
    </message>
    <message>
        <source>You are out of the fight, and can watch the rest.</source>
        <translation>Twoja walka się skończyła. Możesz oglądać dalej.</translation>
    </message>
    <message>
        <source>Your order is sealed.</source>
        <translation>Twój rozkaz został przyjęty.</translation>
    </message>
    <message>
        <source>Your damage: {rolls}.</source>
        <translation>Twoje uszkodzenia: {rolls}.</translation>
    </message>
    <message>
        <source>Now: {handling}. Pick throttle, pitch and a turn.</source>
        <translation>Teraz: {handling}. Wybierz ciąg, nos i skręt.</translation>
    </message>
    <message>
        <source>This address works on this computer alone.</source>
        <translation>Ten adres działa tylko na tym komputerze.</translation>
    </message>
    <message>
        <source>The address has changed, so the phones need their links again.</source>
        <translation>Adres się zmienił, więc na telefonach trzeba otworzyć linki od nowa.</translation>
    </message>
    <message>
        <source>Another order of yours was sealed meanwhile. Send again to change it.</source>
        <translation>W tym czasie przyjęto inny twój rozkaz. Wyślij ponownie, aby go zmienić.</translation>
    </message>
    <message>
        <source>The PDF is ready when the game is over.</source>
        <translation>Plik PDF będzie gotowy po zakończeniu gry.</translation>
    </message>
    <message>
        <source>Too late: that turn is over.</source>
        <translation>Za późno: ta tura już minęła.</translation>
    </message>
    <message>
        <source>This link does not work here. Ask at the desk for a new one.</source>
        <translation>Ten link nie działa. Poproś osobę przy komputerze o nowy.</translation>
    </message>
    <message>
        <source>“{text}” is not an IPv4 address with a port, such as 192.168.1.20:8642.</source>
        <translation>„{text}” nie jest adresem IPv4 z portem, takim jak 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>Cannot listen for phones at {place}: {cause}.</source>
        <translation>Nie można udostępnić gry telefonom pod adresem {place}: {cause}.</translation>
    </message>
    <message>
        <source>Each pilot scans their own code with the phone&apos;s camera, or types its link into a browser.</source>
        <translation>Każdy pilot skanuje swój kod aparatem telefonu albo wpisuje link w przeglądarce.</translation>
    </message>
    <message>
        <source>Who gives orders from a phone? It needs only a browser, and this computer&apos;s Wi-Fi.</source>
        <translation>Kto wydaje rozkazy z telefonu? Wystarczy przeglądarka i ta sama sieć Wi-Fi, w której jest komputer.</translation>
    </message>
    <message>
        <source>Back to the sheet</source>
        <translation>Wróć do kartki</translation>
    </message>
    <message>
        <source>This computer alone</source>
        <translation>Tylko ten komputer</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>połączono</translation>
    </message>
    <message>
        <source>on a phone</source>
        <translation>na telefonie</translation>
    </message>
    <message>
        <source>at the desk</source>
        <translation>przy komputerze</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Na telefonie</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Kopiuj link</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Nowy link</translation>
    </message>
    <message>
        <source>At the desk</source>
        <translation>Przy komputerze</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Telefony…</translation>
    </message>
    <message>
        <source>On phones: {names}. The program is not listening for them.</source>
        <translation>Na telefonach: {names}. Gra nie jest teraz udostępniona.</translation>
    </message>
    <message>
        <source>Listen for phones</source>
        <translation>Udostępnij telefonom</translation>
    </message>
    <message>
        <source>Listening for phones at {place}.</source>
        <translation>Gra jest udostępniona telefonom pod adresem {place}.</translation>
    </message>
    <message>
        <source>Not connected: {names}.</source>
        <translation>Brak połączenia: {names}.</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>Nie udostępniaj</translation>
    </message>
    <message>
        <source>Waiting for: {names}.</source>
        <translation>Jeszcze bez rozkazu: {names}.</translation>
    </message>
    <message>
        <source>The link is not encrypted: someone on this network could read an order or borrow a seat.</source>
        <translation>Połączenie nie jest szyfrowane: ktoś w tej sieci może podejrzeć rozkaz albo zająć cudze miejsce.</translation>
    </message>
    <message>
        <source>If a page will not load, put the phone on the same Wi-Fi, and let Samoloty through this computer&apos;s firewall. Guest and school Wi-Fi often keep devices apart: then all join one phone&apos;s hotspot.</source>
        <translation>Jeśli strona się nie otwiera, połącz telefon z tą samą siecią Wi-Fi i zezwól programowi Samoloty na dostęp w zaporze komputera. Sieci szkolne i dla gości często odcinają urządzenia od siebie: wtedy połączcie się wszyscy z hotspotem jednego telefonu.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Send this instead</source>
        <translation>Wyślij zmianę</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wysyłanie…</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Przyjęty</translation>
    </message>
    <message>
        <source>This change is not sent yet.</source>
        <translation>Ta zmiana nie została jeszcze wysłana.</translation>
    </message>
    <message>
        <source>Your order was withdrawn at the desk. Send it again.</source>
        <translation>Twój rozkaz wycofano przy komputerze. Wyślij go ponownie.</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Cała kartka</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>Kartka</translation>
    </message>
    <message>
        <source>To the next order</source>
        <translation>Następny rozkaz</translation>
    </message>
    <message>
        <source>The latest dice</source>
        <translation>Ostatnie rzuty</translation>
    </message>
    <message>
        <source>The latest turns</source>
        <translation>Ostatnie tury</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Save the PDF</source>
        <translation>Zapisz PDF</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Leave the fight for good?</source>
        <translation>Na pewno chcesz się poddać?</translation>
    </message>
    <message>
        <source>No connection to the desk. Trying again…</source>
        <translation>Brak połączenia z komputerem. Ponawianie…</translation>
    </message>
    <message>
        <source>order sealed</source>
        <translation>rozkaz przyjęty</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>bez rozkazu</translation>
    </message>
    <message>
        <source>out of the fight</source>
        <translation>poza walką</translation>
    </message>
    <message>
        <source>One set for each pair. Cut along the outlines. The rules card tells how to use them.</source>
        <translation>Jeden komplet na parę. Tnij wzdłuż konturów. Sposób użycia opisuje karta zasad.</translation>
    </message>
    <message>
        <source>straight</source>
        <comment>template</comment>
        <translation>prosto</translation>
    </message>
    <message>
        <source>The templates</source>
        <translation>Szablony</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>W każdej turze</translation>
    </message>
    <message>
        <source>Put the corner with the arrow on your craft&apos;s centre, along your heading. Draw along the bold edge and the short edge after it: the next template stands on that stroke. For a left turn, flip it. A break uses 2x90. To fire, put the arc&apos;s point on your centre, dashes along your heading: it must cover the enemy&apos;s centre.</source>
        <translation>Przyłóż róg ze strzałką do środka maszyny, wzdłuż kursu. Obrysuj pogrubiony bok i krótki bok za nim: na tej kresce stanie następny szablon. Do skrętu w lewo odwróć szablon. Zwrot awaryjny to 2x90. Pole ostrzału przyłóż wierzchołkiem do środka maszyny, kreskami wzdłuż kursu: musi zakryć środek przeciwnika.</translation>
    </message>
    <message>
        <source>You need a die, pencils and paper for orders. Move, settle strain, fire, then roll for damage: all at once, so a craft that is hit still fires. An order must end within the limits of speed and altitude. Craft never collide. Keep your target while you can; otherwise take the nearest. The sheet ends where the grid does.</source>
        <translation>Weźcie kość, ołówki i kartki na rozkazy. Kolejno: lot, naprężenie, strzały, uszkodzenia. Wszyscy działają naraz, więc trafiony też strzela. Po rozkazie prędkość i pułap muszą mieścić się w skali. Maszyny się nie zderzają. Nie zmieniaj celu, póki możesz do niego strzelać; potem weź najbliższy. Brzeg kartki jest tam, gdzie kończą się kratki.</translation>
    </message>
</context>
</TS>
