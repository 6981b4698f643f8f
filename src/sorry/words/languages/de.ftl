### Sorry! in German, with the informal "du". Made by a language model, and not reviewed by a native speaker.
###
### No printed German rule sheet of Sorry! was found. These are the everyday words of German Ludo-type games (such as
### Mensch ärgere Dich nicht) and card games, as the model knows them. Those marked * were chosen for this file.
###
###   pawn: Figur             Start: Start               Home: Ziel                  square: Feld
###   track: Laufbahn         start circle: Startkreis*  Safety Zone: Schutzzone*    its squares: Schutzfeld*
###   entry: Eingang*         slide: Rutsche*            bump: rauswerfen            swap: tauschen
###   split: aufteilen        pass: passen               discard: ablegen            move, turn: Zug
###   Fire, Ice: Feuer, Eis*  token: Marker*             host: Spielleitung*         seat: Platz
###   record: Protokoll*      review: Rückblick*         seal: Siegel*               secret: Geheimzahl*
###
### A colour is a noun (Rot), with the adjective's endings as the forms "e" and "en". A place has the forms "at",
### "from" and "to", each with its preposition. Every card is feminine, and both tokens are neuter.


## This language

language-name = Deutsch
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
sentence = { CAPITAL($clause) }.
sentences = { JOIN($sentences, " ") }
percent =
    { $digits ->
        [0] { NUMBER($value, maximumFractionDigits: 0) } %
       *[1] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
    }
percent-under = <{ percent }
percent-over = >{ percent }


## Colours, places and cards

colour-red = Rot
    .e = rote
    .en = roten
colour-blue = Blau
    .e = blaue
    .en = blauen
colour-yellow = Gelb
    .e = gelbe
    .en = gelben
colour-green = Grün
    .e = grüne
    .en = grünen
name-of-colour = { $colour }
place-start = Start
    .at = im Start
    .from = vom Start
    .to = zum Start
place-square = Feld { $number }
    .at = auf Feld { $number }
    .from = von Feld { $number }
    .to = auf Feld { $number }
place-safety = Schutzfeld { $number }
    .at = auf Schutzfeld { $number }
    .from = von Schutzfeld { $number }
    .to = auf Schutzfeld { $number }
place-home = Ziel
    .at = im Ziel
    .from = aus dem Ziel
    .to = ins Ziel
card-number = { $number }
    .a = eine { $number }
    .short = { $number }
card-sorry = Sorry!-Karte
    .a = eine Sorry!-Karte
    .short = Sorry!
token-fire = Feuer
token-ice = Eis


## A move, step by step

step-start = { $colour } vom Start { FORM($to, "to") }
step-forward = { $colour } { $count } vor, { FORM($place, "from") } { FORM($to, "to") }
step-back = { $colour } { $count } zurück, { FORM($place, "from") } { FORM($to, "to") }
step-sorry = Sorry! { $colour } vom Start { FORM($to, "to") }
step-swap = { $colour } im Tausch { FORM($place, "from") } { FORM($to, "to") }
step-swapped = { $colour } dafür { FORM($place, "from") } { FORM($to, "to") }
step-jump = { $colour } mit Feuersprung { FORM($place, "from") } zur Ecke { FORM($to, "at") }
step-escort = { $colour } { FORM($place, "from") } mit ins Ziel
step-fire = Feuer für { $colour } { FORM($place, "at") }
step-ice = Eis für { $colour } { FORM($place, "at") }
step-ice-to-middle = Eis in die Mitte
sliding = { $step }, rutscht bis { $end }
bumping = { $step }, wirft { AND($victims) } raus
sliding-and-bumping = { $step }, rutscht bis { $end } und wirft { AND($victims) } raus
victim = { $colour } { FORM($place, "at") }
victim-own = die eigene Figur { FORM($place, "at") }
steps-of-swap = { $own }; { $other }
steps-in-turn = { JOIN($steps, "; dann ") }
move = { CAPITAL($steps) }
move-from-hand = Die { $card } spielen: { $steps }
move-draw = Karte ziehen
move-drawn = { CAPITAL(FORM($card, "a")) } ziehen
move-discard = Die { $card } ablegen
move-pass = passen: { CAPITAL($reason) }
move-only-token = { $steps }; keine Figur kann ziehen: { CAPITAL($reason) }
move-taken-back = Zurücknehmen: { $move }
move-give-up = Das Spiel aufgeben
move-give-up-and-leave = Aufgeben und { $colour } vom Brett nehmen
move-stop = Hier aufhören, ohne dass jemand gewinnt


## Why a pawn cannot move

blocked-needs-1-or-2 =
    { $person ->
       *[you] zum Starten brauchst du eine 1 oder 2
        [they] zum Starten ist eine 1 oder 2 nötig
    }
blocked-needs-forward-card =
    { $person ->
       *[you] zum Starten brauchst du eine Vorwärtskarte
        [they] zum Starten ist eine Vorwärtskarte nötig
    }
blocked-by-own-pawn =
    { $person ->
       *[you] dort steht deine eigene Figur
        [they] dort steht eine eigene Figur
    }
blocked-circle =
    { $person ->
       *[you] auf dem Startkreis steht deine eigene Figur
        [they] auf dem Startkreis steht eine eigene Figur
    }
blocked-own-frozen =
    { $person ->
       *[you] deine Figur ist eingefroren
        [they] die eigene Figur ist eingefroren
    }
blocked-frozen = diese Figur ist eingefroren
blocked-by-frozen-pawn = dort steht eine eingefrorene Figur
blocked-by-ice = das Eis muss auf die Figur, die im Weg steht
blocked-past-home = ins Ziel geht es nur mit genau { $count }
blocked-home = eine Figur im Ziel zieht nicht mehr
blocked-nobody-to-bump = auf der Laufbahn steht keine Figur zum Rauswerfen
blocked-sorry-from-start = eine Sorry!-Karte bewegt nur eine Figur im Start
blocked-not-yours = diese Figur darfst du nicht bewegen
blocked-game-over = das Spiel ist vorbei
blocked-draw-first = zieh zuerst eine Karte
blocked-whole-hand = keine Handkarte erlaubt einen Zug, der gespielt werden muss
blocked-both-ways = { AND($reasons) }
blocked-and-no-split = { $reason }, und die 7 lässt sich nicht aufteilen
blocked-pawns = { JOIN($reasons, "; ") }
blocked-swap-declined = keine Figur kann 11 vor, und Tauschen ist freiwillig ({ $reasons })


## Which rule forbids a move that was typed, or is in a record

move-not-allowed = { $move } ist nicht erlaubt: { CAPITAL($reason) }.
move-unreadable = { $text } ist kein Zug. Schreib die Karte, dann von-nach für jede Figur: 5 10-15, 7 5-8 40-44, 11 swap 10 40 oder 3 pass.
move-ambiguous = { $text } passt auf mehrere Züge. Schreib { OR($choices) }.
move-ambiguous-others = einen der { $count } anderen
split-no-seven = Hier gibt es keine 7 zum Aufteilen.
split-bad-beginning = Mit { $text } kann das Aufteilen hier nicht beginnen. Wähle einen der angebotenen Teilzüge.
illegal-for-this-card = die Karte lässt das nicht zu
illegal-draw-again = zuerst muss die gezogene { $card } gespielt werden
illegal-other-card = gezogen wurde { FORM($card, "a") }
illegal-jump-without-fire = springen kann nur eine Figur deiner Seite, die das Feuer hat
illegal-second-jump = die Feuerfigur springt nur einmal, bevor die Karte gezogen oder gewählt wird
illegal-jump-past-entry = kein Sprung führt aus der Schutzzone heraus oder am eigenen Eingang vorbei
illegal-draw-with-hand = im Punktespiel spielst du aus der Hand und bekommst die nächste Karte von selbst
illegal-discard-without-hand = ablegen kann man nur im Punktespiel
illegal-discard = du darfst nur ablegen, wenn keine Handkarte einen Zug erlaubt
illegal-pass-with-hand = mit Handkarten wird nicht gepasst. Leg eine ab, wenn keine einen Zug erlaubt
illegal-pass = wer ziehen kann, muss ziehen
illegal-escort-too-soon = eine Figur darf nur mit, wenn die Feuerfigur gerade das Ziel erreicht hat
illegal-escort = die mitgenommene Figur muss die Farbe der Feuerfigur haben und darf weder im Start stehen noch eingefroren sein
illegal-no-hand = die Stellung hat kein hand=, aus dem gespielt werden könnte
illegal-for-whole-hand = das kann keine deiner Handkarten. Beginne mit der Karte, wie in 5 10-15, dann siehst du den Grund
illegal-no-tokens = diese Regeln kennen weder Feuer noch Eis
illegal-ice-card = nur eine 1 versetzt das Eis
illegal-fire-card = nur eine 2 versetzt das Feuer
illegal-ice-target = bei einer 1 muss das Eis auf eine gegnerische Figur auf der Laufbahn, die es noch nicht hat
illegal-fire-frozen = einer eingefrorenen Figur kann man das Feuer nicht wegnehmen
illegal-fire-again = diese Figur hat das Feuer schon, lass 'fire' also weg
illegal-fire-in-start = eine Figur im Start kann das Feuer nicht bekommen
illegal-swap-card = tauschen geht nur mit einer 11
illegal-swap = zum Tauschen braucht es deine Figur und eine andersfarbige, beide auf der Laufbahn und nicht eingefroren
illegal-swap-off-track = zum Tauschen müssen beide Figuren auf der Laufbahn stehen
illegal-swap-own = getauscht wird mit einer Figur anderer Farbe
illegal-swap-frozen = mit einer eingefrorenen Figur kann man nicht tauschen
illegal-split-notation = beim Aufteilen schreibst du von-nach für jede Figur, wie in 7 5-8 40-44
illegal-from-start = das kann nur eine Figur, die den Start verlassen hat
illegal-split-card = nur eine 7 darf aufgeteilt werden
illegal-split-same-pawn = jeder Teilzug braucht eine andere Figur
illegal-split-from-start = ein Teil einer 7 holt nie eine Figur aus dem Start
illegal-split-bumped = ein früherer Teilzug schickt diese Figur zurück zum Start
illegal-split-part = jeder Teilzug geht 1 bis 6 Felder vor
illegal-sorry-target = mit einer Sorry!-Karte landest du nur auf einem Feld der Laufbahn, auf dem eine Figur anderer Farbe steht
illegal-not-in-hand = du hast keine { $card } auf der Hand
illegal-no-pawn-there = { FORM($place, "at") } steht keine solche Figur
illegal-not-your-place = du hast keine Figur { FORM($place, "at") }
illegal-no-move-there = kein Zug mit einer { $card } beginnt oder endet { FORM($place, "at") }
illegal-no-bump = mit einer { $card } lässt sich so keine Figur rauswerfen
illegal-direction =
    { $direction ->
       *[forward] mit einer { $card } geht es nicht vorwärts
        [back] mit einer { $card } geht es nicht rückwärts
    }
illegal-count =
    { $direction ->
       *[forward] mit einer { $card } geht es { $count } vor, nicht { $typed }
        [back] mit einer { $card } geht es { $count } zurück, nicht { $typed }
    }
illegal-split-too-many = nach diesen Regeln wird eine 7 auf höchstens { $most } Figuren aufgeteilt
illegal-split-dead-end = das nutzt nur { $used } von 7 Schritten, und den Rest ({ $left }) kann keine andere Figur gehen
illegal-split-unfinished = das nutzt nur { $used } von 7 Schritten. Ergänze den Rest ({ $left }), wie in '{ $example }'
illegal-split-sum = die Teilzüge müssen zusammen 7 ergeben, nicht { $total }
illegal-start-square = diese Karte bringt eine Figur vom Start { FORM($place, "to") }
illegal-landing = { FORM($card, "a") } bringt diese Figur { OR($ways) }
illegal-way-forward = um { $count } vor { FORM($to, "to") }
illegal-way-back = um { $count } zurück { FORM($to, "to") }


## Mistakes in rules, positions and records that are given as text

not-text = Das ist kein Text, oder er ist abgeschnitten. Speichere ihn als UTF-8.
unknown = { CAPITAL($what) } { $word } gibt es nicht. Wähle { OR($choices) }.
unknown-with-guess = { CAPITAL($what) } { $word } gibt es nicht. Meinst du { $guess }? Wähle { OR($choices) }.
what-colour = die Farbe
what-card = die Karte
what-house-rule = die Hausregel
what-edition = die Ausgabe oder Variante
what-position-word = das Stellungswort
what-record-field = das Protokollfeld
what-player = den Spieler
unknown-place = Das Feld { $word } gibt es nicht. Möglich sind start, 0 bis { $last }, s1 bis s5 und home.
rules-text-bad-value = { $value } ist kein Wert für { $name }. Wähle { OR($choices) }.
rules-text-no-value = { $name } braucht einen Wert. Schreib { OR($choices) }.
rules-text-two-values = Die Regeln nennen zwei verschiedene Werte für { $name }. Behalte einen.
rules-text-two-editions = Die Regeln nennen sowohl { $one } als auch { $other }. Behalte eine Ausgabe.
rules-text-which-2013 = 2013 passt auf zwei Ausgaben. Schreib fire-ice oder, für das Spiel ohne Marker, 2013-classic.
seats-teams-need-four = Teams brauchen alle vier Farben, nicht { $seats }. Besetze vier Plätze oder lass teams weg.
seats-two-to-four = Ein Spiel braucht zwei bis vier Spieler, nicht { $seats }.
cards-too-many = Die { $card } gibt es nur { $copies }-mal im Stapel, nicht { $count }-mal.
cards-seen-too-many = Nach den gesehenen Karten bleiben zu wenige für die { $count } Handkarten. Nenne weniger.
position-unreadable = { $text } ist keine Stellung. So sieht eine aus: { $example }
position-word-twice = In der Stellung steht { $key }= zweimal. Streiche eins davon.
position-no-value = Nach { $key }= steht nichts. Gib einen Wert an oder lass es weg.
position-one-value = Zu { $key }= gehört ein einziger Wert, nicht { $values }.
position-pawn-count = { $key }= braucht ein Feld für jede Figur: bei { $rules } also { $pawns }, nicht { $count }.
position-crowded = Zwei Figuren stehen { FORM($place, "at") }, dort ist aber nur Platz für eine.
position-no-tokens = Bei { $rules } gibt es keine Marker. Lass { $key }= weg oder nimm rules=fire-ice.
position-token-form = Schreib { $key }= mit Farbe und Feld, etwa { $key }=red:4.
position-token-alone = { $key }= muss eine Figur nennen, aber { $colour } hat keine auf { $typed }.
position-token-place = Das { $token } kann nicht auf einer Figur { FORM($place, "at") } liegen. Lass { $key }= weg.
position-two-winners = Nur eine Seite kann alle Figuren im Ziel haben, hier sind es aber { AND($colours) }.
position-over = Dieses Spiel ist vorbei: Schreib winner={ $winners }, ohne turn und card.
position-no-winner = Niemand hat alle Figuren im Ziel, also hat niemand gewonnen. Gib stattdessen turn= an.
position-no-turn = Die Stellung sagt nicht, wer dran ist. Ergänze zum Beispiel turn=red.
position-turn-absent = { $colour } kann nicht dran sein: Diese Farbe spielt nicht mit.
position-jumped = Schreib jumped=yes nur, wenn die Feuerfigur schon gesprungen ist.
position-needs-hand = Im Punktespiel wird aus der Hand gespielt. Gib hand= mit fünf Karten an, nicht card=.
position-needs-card = Handkarten gibt es nur im Punktespiel. Gib card= an oder ergänze points bei rules=.
position-hand-size = Eine Hand hat { $size } Karten, nicht { $count }.
first-not-seated = { $colour } kann nicht anfangen: Diese Farbe spielt nicht mit.
not-seated = { $name } spielt nicht mit, nur { AND($colours) }.
undo-too-far = Diese Zahl von Zügen lässt sich nicht zurücknehmen: { $moves }. Bisher gespielt: { $made }.
record-empty = Das Protokoll ist leer. Es muss mit 'sorry record { $version }' beginnen.
record-no-rules = Danach muss eine Zeile wie 'rules: classic' folgen.
record-hand-missing = Dieses Spiel braucht eine Zeile '{ $key } is dealt …'.
record-hand-surplus = In diesem Spiel gibt es keine Zeile '{ $key } is dealt …'.
record-move-after-end = { $colour } kann nicht ziehen: Das Spiel ist vorbei.
record-out-of-turn = { $colour } kann nicht ziehen: { $turn } ist dran.
record-draw-surplus = Bei diesem Zug wird keine Karte nachgezogen.
record-draw-missing = Dieser Zug muss mit der nachgezogenen Karte enden, wie in ', draws 8'.
record-give-up-hand = Karten legt nur ab, wer ein Punktespiel den anderen überlässt, und dann alle fünf, wie in 'red gives up, discards 1 3 5 7 sorry'.
record-card-gone = Im Stapel ist keine { $card } mehr.
record-shuffle-first = Gemischt werden kann erst nach einem Zug.
record-line = Zeile { $line }: { $problem }
record-field-twice = Das Protokoll hat eine zweite Zeile '{ $key }:'. In jede Datei gehört nur ein Spiel.
record-after-result = Das Protokoll geht nach der Zeile 'result:' weiter. In jede Datei gehört nur ein Spiel.
record-hand-late = Jede Farbe bekommt ihre Handkarten einmal, vor dem ersten Zug.
record-hand-size = Eine Hand besteht aus { $size } Karten oder { $size } Fragezeichen.
record-wrong-card = Das Mischen mit der Geheimzahl ergibt hier eine andere Karte.
record-not-hex = Der Wert von { $key } muss aus Paaren der Zeichen 0-9 und a-f bestehen.
record-no-seal = Dieses Protokoll hat kein Siegel, darum lassen sich seine Karten nicht prüfen.
record-no-secret = Dieses Protokoll hat noch keine Geheimzahl. Lade es nach dem Spiel noch einmal herunter.
record-wrong-secret = Die Geheimzahl passt nicht zu dem Siegel, das vor der ersten Karte gezeigt wurde.
record-other-position = Die Stellung muss dieselben Regeln und Farben haben wie das Protokoll.
record-totals = Schreib die Summen als Farben und Zahlen: red 65, yellow 10.
record-bad-line = { $text } ist keine Protokollzeile. Ein Zug sieht so aus: 'red 5 10-15'.
record-cut-short = Das Protokoll bricht ab. Falls es vollständig ist, beende es mit 'result: { $result }'.
record-wrong-result = Als Ergebnis steht dort { $text }, aber die Züge ergeben '{ $result }'.
record-unreadable = Das ist kein Spielprotokoll. Es muss mit 'sorry record { $version }' beginnen.
record-too-new = Dieses Protokoll hat Version { $found }, lesbar sind 1 bis { $version }. Aktualisiere sorry.
record-hidden-draw = Eine gezogene Karte steht genau dann als ? da, wenn auch die Hand dieser Farbe so geschrieben ist.
record-no-card = Die Zeile nennt keine Karte. Ein Zug sieht so aus: 'red 5 10-15'.


## What a card does, on the rules page

card-rule =
    { $token ->
        [ice] Setz das Eis auf eine gegnerische Figur. Dann { JOIN($choices, " oder ") }.
        [fire] Du darfst einer deiner Figuren das Feuer geben. Dann { JOIN($choices, " oder ") }.
       *[none] { CAPITAL(JOIN($choices, " oder ")) }.
    }
card-rule-draw-again = { $rule } Zieh danach noch eine Karte.
card-rule-play-again = { $rule } Danach bist du noch mal dran.
power-bump = nimm eine Figur aus dem Start und wirf mit ihr eine andersfarbige raus
power-start = hol eine Figur aus dem Start
power-forward = geh mit einer Figur { $count } vor
power-back = geh mit einer Figur { $count } zurück
power-split =
    { $count ->
        [2] teile die 7 auf zwei Figuren auf
       *[other] teile die 7 auf beliebig viele Figuren auf
    }
power-swap = tausche den Platz mit einer Figur anderer Farbe
score = Siegpunkte: { $home } für Figuren im Ziel und { $others } für gegnerische Figuren, die nicht im Ziel sind.
score-with-bonus = Siegpunkte: { $home } für Figuren im Ziel, { $others } für gegnerische Figuren, die nicht im Ziel sind, und { $bonus } als Bonus.


## The coach's reasons

why-wins = Damit ist das Spiel gewonnen.
why-only-move = Das ist der einzige Zug.
why-nothing-to-choose = Noch gibt es nichts zu entscheiden.
why-no-simple-reason = Dem Coach gefällt die ganze Stellung besser; einen einzelnen Grund findet er nicht.
why-better =
    { $size ->
        [far] { $why } Das ist weit besser als „{ $rival }“.
        [much] { $why } Das ist deutlich besser als „{ $rival }“.
        [clearly] { $why } Das ist besser als „{ $rival }“.
       *[slightly] { $why } Das ist etwas besser als „{ $rival }“.
    }
why-not =
    { $size ->
        [far] „{ $best }“ ist weit besser. { $why }
        [much] „{ $best }“ ist deutlich besser. { $why }
        [clearly] „{ $best }“ ist besser. { $why }
       *[slightly] „{ $best }“ ist etwas besser. { $why }
    }
why-not-tie = Nichts spricht dagegen: Der Zug ist etwa so gut wie „{ $best }“.
why-all-tie =
    { $moves ->
        [2] Es ist knapp: Beide Züge sind etwa gleich gut.
       *[other] Es ist knapp: Alle diese Züge sind etwa gleich gut.
    }
why-some-tie =
    { $ties ->
        [one] { $why } Es ist knapp: { $ties } anderer Zug ist etwa genauso gut.
       *[other] { $why } Es ist knapp: { $ties } andere Züge sind etwa genauso gut.
    }
why-home = Das bringt eine Figur ins Ziel.
why-safety = Das bringt eine Figur in die Schutzzone, wo niemand sie rauswerfen kann.
why-stays-safe = So bleibt eine Figur in der Schutzzone, die der andere Zug herausholt.
why-starts = Das bringt eine Figur ins Spiel, { count-of-steps } vor dem Ziel.
why-reserve = So steht eine Figur im Start, sicher und bereit für eine Sorry!-Karte.
why-spares-own = Der andere Zug wirft eine Figur deiner Seite raus, die { count-of-steps } vor dem Ziel stand.
why-bumps =
    { $near ->
        [yes] Das wirft die { FORM($colour, "e") } Figur { FORM($place, "at") } raus, wo ihr eine 4 die Runde erspart hätte.
       *[no] Das wirft die { FORM($colour, "e") } Figur { FORM($place, "at") } raus, { count-of-steps } vor ihrem Ziel.
    }
why-swaps = Nach dem Tausch steht die { FORM($colour, "e") } Figur { count-of-steps } vor dem Ziel statt { $other }.
why-no-help = Der andere Zug hilft { $colour }: Nach seinem Tausch steht die Figur { count-of-steps } vor dem Ziel statt { $other }.
why-no-short-cut = Nach dem anderen Zug steht { $colour } { FORM($place, "at") }, wo eine 4 der Figur die Runde erspart.
why-no-reserve = Der andere Zug gibt { $colour } eine Figur im Start und damit die Chance auf eine Sorry!-Karte.
count-of-squares =
    { $squares ->
        [one] { $squares } Feld
       *[other] { $squares } Felder
    }
count-of-steps =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
why-freezes = So ist die { FORM($colour, "e") } Figur { count-of-steps } vor dem Ziel eingefroren.
why-shields = Das Eis schützt die Figur deiner Seite { FORM($place, "at") } vor Rauswurf und Tausch.
why-fire = So hat die Figur { FORM($place, "at") } das Feuer und seine Kräfte.
why-no-fire = So verliert { $colour } das Feuer.
why-keeps =
    { $use ->
        [sorry] So behältst du { FORM($card, "a") }, mit der du überall auf der Laufbahn rauswerfen kannst.
        [swap] So behältst du { FORM($card, "a") }, mit der du überall auf der Laufbahn tauschen kannst.
        [back] So behältst du { FORM($card, "a") }, mit der sich eine Figur nahe am Start die Runde spart.
        [token] So behältst du { FORM($card, "a") }, die einen Marker bewegt.
        [start] So behältst du { FORM($card, "a") }, mit der eine Figur starten kann.
        [split] So behältst du { FORM($card, "a") }, die sich passend aufteilen lässt.
        [far] So behältst du { FORM($card, "a") }, die weiter reicht als die gespielte Karte.
       *[near] So behältst du { FORM($card, "a") }: Ins Ziel muss die Zahl genau passen, und dabei helfen kleine Karten.
    }
why-short-cut = Eine Abkürzung: Danach steht die Figur { count-of-steps } vor dem Ziel statt { $other }.
why-nearer = So steht eine Figur { count-of-steps } vor dem Ziel statt { $other }.
why-ground = Das bringt dich im Rennen voran: Deine Seite hat { count-of-steps } weniger zu gehen.
why-danger =
    { $safe ->
        [yes] Nach dem anderen Zug könnte { $by } die Figur { FORM($place, "at") } gleich rauswerfen ({ $risk }); { FORM($to, "at") } kann das niemand.
       *[no] Nach dem anderen Zug könnte { $by } die Figur { FORM($place, "at") } gleich rauswerfen ({ $risk }); { FORM($to, "at") } liegt das größte Risiko bei { $left }.
    }
feat-home = ins Ziel kommen
feat-short-cut = die Runde abkürzen
feat-bump = einen Gegner rauswerfen
feat-safety = in die Schutzzone kommen
feat-slide = eine Rutsche nehmen
why-next-card = Die Figur { FORM($place, "at") } kann dann mit { $chance } der übrigen Karten { $feat }, statt mit { $other }.
why-held-card = Dann hast du { FORM($card, "a") }, und damit kann die Figur { FORM($place, "at") } { $feat }.
why-adds-up = Dann hast du für die Figur { FORM($place, "at") } genau die Zahl bis ins Ziel: { JOIN($cards, " + ") }.
why-extra-card = Die 2 bringt dir sofort noch eine Karte. { $why }
why-home-with-2 =
    { $also ->
        [again] Die Figur { FORM($place, "at") } braucht dann eine 2 ins Ziel, die auch noch eine Karte bringt.
       *[fire] Die Figur { FORM($place, "at") } braucht dann eine 2 ins Ziel, mit der du auch das Feuer setzen darfst.
    }
why-goes-again = Mit der 2 bist du sofort noch einmal dran.
why-room = So bleibt Platz zum Ziehen: { $chance } der übrigen Karten bringen keine Figur voran, statt { $other }.
why-room-in-hand = So bleiben dir weniger Karten, die keine Figur voranbringen: { $count } statt { $other }.
why-longer-jump = Der nächste Sprung der Feuerfigur bringt dann { count-of-squares } statt { $other }.
why-not-the-safe-one = Die Figur { FORM($place, "at") } ist schon sicher. Darum zieht eine, die noch { count-of-steps } vor dem Ziel steht.
why-near-start = So steht eine Figur { FORM($place, "at") }, wo ihr eine 4 die Runde ersparen würde.
why-not-frozen = Nach dem anderen Zug ist die Figur deiner Seite { FORM($place, "at") } eingefroren.
why-jump = Der Sprung bringt { count-of-squares } und kostet keine Karte.
why-slide =
    { $squares ->
        [one] Die Rutsche bringt { $squares } Feld extra.
       *[other] Die Rutsche bringt { $squares } Felder extra.
    }
why-safer = So steht die Figur { FORM($place, "at") } sicherer: Ihr Risiko, rauszufliegen, liegt bei { $left } statt { $risk }.
advice-marked = [{ $words }|{ $pawn }]
    .capital = [{ CAPITAL($words) }|{ $pawn }]
    .dative = [{ FORM($words, "dative") }|{ $pawn }]
advice-placed = { $words } ({ $place })
advice-player = { $name }
advice-your-pawn =
    { $rank ->
        [new] eine neue Figur
        [only] deine Figur
        [fresh] die Figur vor deinem Start
       *[other] deine { advice-rank } Figur
    }
    .dative =
        { $rank ->
            [new] einer neuen Figur
            [only] deiner Figur
            [fresh] der Figur vor deinem Start
           *[other] deiner { advice-rank }n Figur
        }
advice-their-pawn =
    { $rank ->
        [new] eine neue Figur von { $owner }
        [only] die Figur von { $owner }
        [fresh] die Figur vor dem Start von { $owner }
       *[other] die { advice-rank } Figur von { $owner }
    }
    .dative =
        { $rank ->
            [new] einer neuen Figur von { $owner }
            [only] der Figur von { $owner }
            [fresh] der Figur vor dem Start von { $owner }
           *[other] der { advice-rank }n Figur von { $owner }
        }
advice-do =
    { $how ->
        [start] Bring { $pawn } ins Spiel
        [sorry] Sag Sorry! und setz { $pawn } auf { $target }
        [swap] Tausch { $pawn } mit { FORM($target, "dative") }
        [jump] Mach mit { FORM($pawn, "dative") } den Feuersprung
        [back] Geh mit { FORM($pawn, "dative") } rückwärts
        [slide] Nimm mit { FORM($pawn, "dative") } die Rutsche
        [count] Zieh { $pawn } { count-of-squares } vor
        [stay] Lass { $pawn } stehen
        [wait] Warte noch mit { FORM($pawn, "dative") }
        [bumped] Lass { $pawn } ruhig zurück zum Start
       *[forward] Zieh { $pawn } vor
    }
advice-wins = Mit diesem Zug gewinnst du!
advice-no-simple-reason =
    { $match ->
        [yes] Dieser Zug ist besser für das Match, denn da zählt jeder Punkt.
       *[no] Nach diesem Zug stehst du besser, auch ohne den einen großen Grund.
    }
advice-with-card =
    { $kind ->
        [discard] Leg die { $card } ab. { $advice }
       *[play] Spiel die { $card }. { $advice }
    }
advice-all-tie =
    { $moves ->
        [2] Such dir einen aus: Beide Züge sind etwa gleich gut.
       *[other] Such dir einen aus: Diese Züge sind alle etwa gleich gut.
    }
advice-fine-too = Das ist auch ein guter Zug.
advice-home =
    { $already ->
        [yes] Bring { $pawn } ins Ziel. Du hast genau die richtige Karte!
       *[no] Bring { $pawn } gleich bis ins Ziel, solange du die passende Karte hast.
    }
advice-safety =
    { $already ->
        [yes] Lass { $pawn } in der Schutzzone. Dort kann sie niemand rauswerfen.
       *[no] Bring { $pawn } in die Schutzzone. Dort kann sie niemand rauswerfen.
    }
advice-starts = { advice-do }. Im Start kommt ja keine Figur voran!
advice-reserve = { advice-do }. Im Start ist sie sicher und bereit für eine Sorry!-Karte.
advice-spares-own = Vorsicht, du könntest { $pawn } selbst rauswerfen! Mit diesem Zug passiert das nicht.
advice-bump-with =
    { $way ->
        [slide] Nimm die Rutsche: Damit wirfst du { $pawn } raus
        [sorry] Sag Sorry! und schick { $pawn } zurück zum Start
       *[land] Wirf { $pawn } raus
    }
advice-bumps =
    { $stake ->
        [nearly-home] { advice-bump-with }. Sie ist schon fast im Ziel!
        [short-cut] { advice-bump-with }, bevor eine 4 sie fast ins Ziel bringt.
        [far] { advice-bump-with }. Sie ist schon weit gekommen!
        [leader] { advice-bump-with }. { $owner } liegt nämlich vorn.
       *[none] { advice-bump-with }. Dann muss sie von vorn anfangen.
    }
advice-swaps = Tausch mit { FORM($pawn, "dative") }. Dann hat sie es weiter bis ins Ziel.
advice-no-help = Tausch { $own } nicht mit { FORM($pawn, "dative") }. Der würdest du damit nur helfen!
advice-no-short-cut =
    { $swaps ->
        [yes] Tausch mit { FORM($pawn, "dative") }, bevor eine 4 sie fast ins Ziel bringt.
       *[no] Lass { $pawn } nicht an die Abkürzung. Eine 4, und sie wäre fast im Ziel!
    }
advice-no-reserve = Wirf { $pawn } diesmal nicht raus. Vom Start aus könnte sie es dir mit einer Sorry!-Karte heimzahlen.
advice-short-cut = Geh mit { FORM($pawn, "dative") } rückwärts. Mit dieser Abkürzung sparst du fast die ganze Runde!
advice-nearer = { advice-do }. So bist du viel näher am Ziel.
advice-ground = { advice-do }. Im Wettlauf zählt jedes Feld!
advice-no-swap = Tausch { $pawn } nicht mit { FORM($target, "dative") }. Du hättest es nur weiter bis ins Ziel.
advice-holds-ground =
    { $how ->
        [stay] { advice-do }, sonst hat sie es weiter bis ins Ziel.
       *[other] { advice-do }. So fällst du weniger zurück.
    }
advice-slide = Setz { $pawn } auf die Rutsche. Die Felder dort bekommst du geschenkt.
advice-jump = Mach mit { FORM($pawn, "dative") } den Feuersprung. Er kostet nichts, und deine Karte bekommst du trotzdem.
advice-danger =
    { $how ->
        [stay] { advice-do }. Wenn sie zieht, kann { $by } sie leichter rauswerfen.
       *[other]
            { $safe ->
                [yes] { advice-do }. Dann kommt { $by } nicht an sie heran.
               *[no] { advice-do }. Dort kann { $by } sie nicht so leicht rauswerfen.
            }
    }
advice-safer =
    { $safe ->
        [yes] So kommt { $by } nicht an { $pawn } heran.
       *[no] So kann { $by } { $pawn } nicht so leicht rauswerfen.
    }
advice-next-card =
    { $aim ->
        [home] { advice-do }. Von dort bringen mehr Karten sie ins Ziel.
        [short-cut] { advice-do }. Mit der richtigen Karte spart sie sich dann fast die ganze Runde.
        [bump] { advice-do }. Von dort kann sie leichter jemanden rauswerfen.
        [safety] { advice-do }. Von dort bringen mehr Karten sie in die Schutzzone.
       *[slide] { advice-do }. Von dort erwischt sie leichter { $how ->
            [slide] noch eine
           *[other] eine
        } Rutsche.
    }
advice-extra-card = { advice-do }. Nach der 2 bist du noch mal dran, und mit Glück kann sie gleich { $feat }.
advice-goes-again = Spiel die 2, dann bist du gleich noch mal dran.
advice-held-card =
    { $saves ->
        [yes] Heb dir die { $card } auf: Damit kann { $pawn } später { $feat }.
       *[no] { advice-do }. Dann kann sie mit deiner { $card } { $feat }.
    }
advice-adds-up =
    { $saves ->
        [yes] Heb dir die { AND($cards) } auf. Genau das braucht { $pawn } bis ins Ziel.
       *[no] { advice-do }. Dann kommt sie mit deiner { AND($cards) } genau ins Ziel.
    }
advice-home-with-2 =
    { $also ->
        [again] { advice-do }. Dann bringt eine 2 sie ins Ziel, und du bekommst noch eine Karte dazu.
       *[fire] { advice-do }. Dann bringt eine 2 sie ins Ziel, und du darfst auch noch das Feuer setzen.
    }
advice-room = { advice-do }. So bleibt dir Platz zum Ziehen, und weniger Karten verfallen.
advice-near-start = { advice-do }. Von dort bringt eine 4 sie rückwärts fast bis ins Ziel.
advice-not-the-safe-one = { FORM($other, "capital") } ist schon in Sicherheit. Hilf lieber { FORM($pawn, "dative") } weiter.
advice-longer-jump = { advice-do }. Dann wird ihr nächster Feuersprung länger.
advice-not-frozen =
    { $already ->
        [yes] Nimm das Eis von { FORM($pawn, "dative") }, damit sie wieder ziehen kann.
       *[no] Setz das Eis nicht auf { $pawn }, sonst sitzt sie fest.
    }
advice-freezes =
    { $already ->
        [yes] Lass das Eis auf { FORM($pawn, "dative") }, dann sitzt sie weiter fest.
       *[no] Setz das Eis auf { $pawn }, dann sitzt sie fest.
    }
advice-shields =
    { $already ->
        [yes] Lass das Eis auf { FORM($pawn, "dative") }. Eingefroren kann sie niemand rauswerfen.
       *[no] Setz das Eis auf { $pawn }. Eingefroren kann sie niemand rauswerfen.
    }
advice-fire-to =
    { $already ->
        [yes] Lass das Feuer bei { FORM($pawn, "dative") }
       *[no] Gib { FORM($pawn, "dative") } das Feuer
    }
advice-fire =
    { $jumps ->
        [yes] { advice-fire-to }. Dann darf sie ohne Karte nach vorn springen.
       *[no] { advice-fire-to }. Dann darf sie eine zweite Figur ins Ziel mitnehmen.
    }
advice-no-fire =
    { $already ->
        [yes] Nimm { FORM($pawn, "dative") } das Feuer weg. Es hilft ihr viel zu sehr!
       *[no] Gib das Feuer nicht { FORM($pawn, "dative") }. Es hilft ihr viel zu sehr!
    }
advice-keeps =
    { $use ->
        [sorry] Heb dir die { $card } auf, bis sie sich richtig lohnt.
        [swap] Heb dir die { $card } auf. Vielleicht kommt noch ein guter Tausch.
        [back] Heb dir die { $card } auf. Sie ist die Abkürzung für eine Figur, die gerade gestartet ist.
        [token] Heb dir die { $card } auf. Damit kannst du später Feuer oder Eis setzen.
        [start] Heb dir die { $card } auf. Du brauchst sie noch, um eine Figur ins Spiel zu bringen.
        [split] Heb dir die { $card } auf. Du kannst sie aufteilen, darum passt sie fast immer.
        [far] Heb dir die { $card } für später auf. Mit ihr kommst du weiter.
       *[near] Heb dir die { $card } auf. Kleine Karten helfen bei den letzten Schritten ins Ziel.
    }
advice-rank =
    { $rank ->
        [last] letzte
        [front] vorderste
        [second] zweite
        [third] dritte
       *[back] hinterste
    }
risk = { JOIN($ways, "; ") }
risk-now = { $cards }
risk-after-jump = nach dem Sprung: { $cards }
risk-after-two = nach einer 2: { $cards }
risk-after-twos = nach mehreren Zweien: { $cards }
risk-by-jump = der Feuersprung, ohne Karte
any-of-cards = { OR(FORM($cards, "short")) }
skill-unknown = Keine wichtige Wahl
skill-low = Luft nach oben
skill-fair = Ordentlich gespielt
skill-good = Gut gespielt
skill-excellent = Spitze gespielt
luck-very-bad = Großes Pech
luck-bad = Pech gehabt
luck-ordinary = Normales Glück
luck-good = Glück gehabt
luck-very-good = Großes Glück


## Editions, options and computer players

edition-classic = Klassisch
edition-classic-about = Je vier Figuren. Gestartet wird mit einer 1 oder 2.
edition-2013-classic = 2013 ohne Marker
edition-2013-classic-about = Geht schneller: je drei Figuren, und gestartet wird mit jeder Vorwärtskarte.
edition-fire-ice = Feuer und Eis
edition-fire-ice-about = Das Spiel von 2013 mit zwei Markern: Eis friert eine Figur ein, Feuer macht eine schneller.
option-teams = Teams
option-teams-about = Rot und Gelb spielen gegen Blau und Grün. Nur zu viert.
option-points = Punkte
option-points-about = Alle haben fünf Handkarten und wählen, welche sie spielen. Bei jeder Revanche wird weitergezählt.
option-quick = Schnellstart
option-quick-about = Eine Figur jeder Farbe beginnt auf der Laufbahn.
option-pawns = Figuren je Farbe
option-pawns-about = Mit weniger Figuren geht es schneller.
option-deck = Karten­satz
option-deck-about = Bei 45 Karten gibt es eine fünfte 1.
option-start = Figur starten
option-start-about = Welche Karten eine Figur aus dem Start holen.
option-slides = Rutschen
option-slides-about = Welche Rutschen eine Figur benutzt.
option-again = Nach der 2 noch mal
option-again-about = Nach einer 2 bist du noch mal dran.
option-sorry4 = Sorry! auch als 4 vor
option-sorry4-about = Mit einer Sorry!-Karte darf eine Figur stattdessen 4 vorgehen.
option-tokens = Feuer und Eis
option-tokens-about = Eine 1 versetzt das Eis, eine 2 auf Wunsch das Feuer.
option-split = Die 7 aufteilen
option-split-about = Wie viele Figuren sich eine 7 teilen dürfen. In Teams meist beliebig viele.
option-exact = Genau ins Ziel
option-exact-about = Ohne diese Regel bringt auch eine zu hohe Karte die Figur ins Ziel. Das ist für kleine Kinder leichter.
value-yes = Ja
value-no = Nein
value-of-pawns = { $value }
value-of-deck = { $value } Karten
value-of-start =
    { $value ->
       *[low] Nur 1 oder 2
        [any] Jede Vorwärts­karte
        [count] Jede Vorwärts­karte, voll gezählt
    }
value-of-slides =
    { $value ->
       *[others] Die der drei anderen Seiten
        [own] Die zwei der eigenen Seite
        [all] Alle Rutschen
    }
value-of-split =
    { $value ->
       *[two] Zwei Figuren
        [any] Beliebig viele
    }
bot-gentle = Sanft
bot-gentle-about = Lässt sich Zeit und wirft nur raus, wenn es sein muss. Für kleine Kinder.
bot-random = Leicht
bot-random-about = Macht einfach irgendeinen Zug.
bot-greedy = Mittel
bot-greedy-about = Stürmt voran und wirft raus, wo es geht.
bot-tips = Schwer
bot-tips-about = Kennt die üblichen Tricks und geht dir aus dem Weg.
bot-expert = Profi
bot-expert-about = Hat aus Millionen Spielen gelernt und zählt die Karten mit.
own-bot-about = Der eigene Bot dieses Servers.
character-level = { $level }. { $about }
choose-face = Gesicht wählen
choose-face-of = Gesicht für { $colour } wählen
animal-fox = Fuchs
animal-cat = Katze
animal-bear = Bär
animal-rabbit = Hase
animal-frog = Frosch
animal-panda = Panda
animal-lion = Löwe
animal-pig = Schwein
animal-mouse = Maus
animal-dog = Hund
animal-koala = Koala
animal-chick = Küken
chat-bumps =
    { $variant ->
        [0] Sorry!
        [1] Hoppla, sorry!
       *[2] Sorry! Das holst du auf.
    }
chat-bumped =
    { $variant ->
        [0] Oh nein!
        [1] Erwischt!
       *[2] Guter Zug!
    }
chat-slides =
    { $variant ->
        [0] Huiii!
        [1] Ich liebe Rutschen!
       *[2] Wusch!
    }
chat-home =
    { $variant ->
        [0] Im Ziel!
        [1] Hurra!
       *[2] Geschafft!
    }
chat-praises =
    { $variant ->
        [0] Gut gemacht!
        [1] Klasse!
       *[2] Weiter so!
    }
chat-wins =
    { $variant ->
        [0] Das hat Spaß gemacht!
        [1] Schönes Spiel!
       *[2] Noch eine Runde?
    }
chat-loses =
    { $variant ->
        [0] Glückwunsch!
        [1] Gut gespielt!
       *[2] Was für ein Spiel!
    }
chatter = Computer redet mit
chatter-note = Er sagt „Sorry!“ und feuert dich an.
plate-ahead = Vorn
plate-progress = { $percent } des Wegs ins Ziel
reaction-sorry = Sorry!
reaction-well-played = Gut gespielt
reaction-oh-no = Oh nein!
reaction-hooray = Hurra!
reaction-good-luck = Viel Glück
reaction-thanks = Danke


## News at a table

news-joined = { $name } spielt jetzt { $colour }.
news-left = { $name } ist gegangen, { $colour } ist jetzt frei.
news-host-moved = Die Spielleitung ist in einen neuen Browser umgezogen.
news-lent = Der Computer spielt für { $name }.
news-out-of-time = Die Zeit von { $name } ist abgelaufen, darum hat der Computer diese Karte gespielt.
news-back = { $name } ist wieder da.
news-seat-given =
    { $kind ->
        [here] { $colour } spielt jetzt am Bildschirm der Spielleitung.
        [open] { $colour } ist wieder frei.
       *[bot] Für { $colour } spielt jetzt der Bot { $name }.
    }
news-new-link = { $name } hat einen neuen Link für { $colour } erstellt.
news-new-link-by-host = Die Spielleitung hat einen neuen Link für { $colour } erstellt.
news-ends-take-back = { $news } Die Rücknahme entfällt.
news-declined = { $name } hat die Rücknahme abgelehnt.
news-withdrawn = { $name } verzichtet auf die Rücknahme.
news-ends-stop = { $news } Das Spiel geht weiter.
news-stop-declined = { $name } möchte weiterspielen.
news-stop-withdrawn = { $name } möchte doch nicht aufhören.
news-coach =
    { $allowed ->
        [yes] Der Coach ist jetzt erlaubt.
       *[no] Der Coach ist nicht mehr erlaubt.
    }
news-bot-failed =
    { $why ->
        [raised] Der Bot { $bot } hat { $fact } ausgelöst, darum hat ein eingebauter Bot den Zug übernommen.
        [illegal] Der Bot { $bot } hat einen unerlaubten Zug gewählt, darum hat ein eingebauter Bot den Zug übernommen.
        [slow] Der Bot { $bot } hat länger als { $fact } Sekunden gebraucht, darum hat ein eingebauter Bot den Zug übernommen.
        [unstarted] Der Bot { $bot } ließ sich nicht starten, darum hat ein eingebauter Bot den Zug übernommen.
        [absent] Der Bot { $bot } ist nicht mehr auf diesem Server, darum hat ein eingebauter Bot den Zug übernommen.
       *[crashed] Der Bot { $bot } ist abgestürzt, darum hat ein eingebauter Bot den Zug übernommen.
    }


## Why a table or the server refuses something

token-missing = Wer nur zuschaut, kann das nicht. Sende dein Token als 'Authorization: Bearer TOKEN'.
token-unknown = Zu diesem Token gehört hier kein Platz; vielleicht wurde es ersetzt. Bitte die Spielleitung um einen neuen Link.
only-players = Das kann nur, wer mitspielt, und du hast keinen Platz an diesem Tisch.
only-host =
    { $deed ->
        [start] Nur die Spielleitung kann das Spiel starten.
        [seat] Nur die Spielleitung kann ändern, wer wo sitzt.
        [coach] Nur die Spielleitung entscheidet über den Coach.
       *[delete] Nur die Spielleitung kann den Tisch löschen.
    }
only-host-or-owner =
    { $deed ->
        [rename] Diesen Platz umbenennen kann nur, wer { $colour } spielt oder das Spiel leitet.
       *[link] Einen neuen Link für diesen Platz bekommt nur, wer { $colour } spielt oder das Spiel leitet.
    }
only-owner =
    { $deed ->
        [leave] Nur wer { $colour } spielt, kann diesen Platz aufgeben.
       *[reclaim] Nur wer { $colour } spielt, kann sich diesen Platz zurückholen.
    }
seats-all-taken = Alle Plätze sind besetzt. Du kannst zuschauen oder die Spielleitung bitten, einen Platz freizugeben.
seat-taken = { $colour } ist schon besetzt. Wähle { OR($free) }.
seats-still-open = Noch spielt niemand { OR($free) }. Warte oder setz einen Bot dorthin.
seat-empty = Niemand spielt { $colour }. Gib den Platz frei und schick die Einladung.
seat-lent-too-soon = Einen Platz kann man nur während eines Spiels verleihen.
seat-lent-while-here = { $name } ist da. Verleihen lässt sich nur der Platz von jemandem, der gerade weg ist.
seat-lent-in-time = { $name } hat noch Zeit. In einem Spiel über mehrere Tage lässt sich ein Platz erst nach der vereinbarten Frist verleihen.
seat-just-changed = Der Platz von { $colour } hat sich gerade geändert, darum ist nichts passiert. Sieh noch mal nach.
seat-unknown = Den Platz { $word } gibt es nicht. An diesem Tisch spielen { AND($colours) }.
game-over = Dieses Spiel ist vorbei.
game-not-started = Die Spielleitung hat das Spiel noch nicht gestartet.
not-your-turn = { $colour } ist dran, und du spielst { AND($own) }.
seat-is-lent = Dein Platz ist an einen Bot verliehen. Hol ihn dir erst zurück.
rematch-too-soon = Spiel erst dieses Spiel zu Ende.
cannot-play-on = Weiterspielen geht nur ohne Teams, wenn jemand gewonnen hat und noch mindestens zwei im Spiel sind.
take-back-pending = { $name } hat schon gefragt. Klärt das zuerst.
take-back-old-game = Das Spiel ist schon vorbei.
take-back-not-yours = Du kannst nur einen Zug zurücknehmen, den du selbst gespielt hast.
take-back-nothing = Du hast keinen Zug gemacht, den du zurücknehmen könntest.
take-back-absent = Das würde einen Zug von { $name } rückgängig machen. Warte also, bis { $name } wieder da ist.
take-back-settled = Über diese Rücknahme ist schon entschieden.
take-back-grown = Das Spiel ist weitergegangen, die Rücknahme macht jetzt mehr rückgängig. Schau sie dir noch einmal an.
take-back-given-up = Jemand hat aufgegeben. Die Züge davor lassen sich nicht mehr zurücknehmen.
stop-settled = Über das Aufhören ist schon entschieden.
stop-changed = Das Spiel ist seit der Frage weitergegangen. Schau dir das Brett noch einmal an.
only-those-playing = Das können nur die, die gerade mitspielen.
given-up-already = { $colour } hat schon aufgegeben.
already-won = Dort ist das Spiel schon gewonnen. Spiel von einer früheren Stelle aus weiter.
no-such-game = Spiel { $game } gibt es nicht: An diesem Tisch gab es erst { $games }.
too-many-watching = An diesem Tisch schauen zu viele zu. Versuch es später noch mal.
log-full = Der Verlauf dieses Tisches ist voll. Eröffne einen neuen Tisch.
no-table-deleted = Die Spielleitung hat dieses Spiel gelöscht.
no-table-expired = Dieses Spiel ist abgelaufen, weil lange niemand gespielt hat.
no-table-unknown = Diesen Tisch gibt es nicht. Vielleicht wurde er gelöscht; prüfe den Link.
no-such-code = Kein Tisch hat diesen Code. Frag die Spielleitung noch mal nach den sechs Buchstaben.
table-damaged = Dieser Tisch ist beschädigt oder wurde mit einer neueren Version von sorry gespeichert.
recovery-link-used = Dieser Link ist unvollständig oder wurde schon benutzt. Erstelle auf demselben Weg einen neuen.
no-such-player = Diese Person ist nicht auf diesem Gerät. Vielleicht wurde sie entfernt oder mit einer anderen zusammengelegt.
player-link-dead = Dieser Link ist unvollständig, wurde schon benutzt oder ist älter als einen Tag. Lass dir einen neuen geben.
player-name-taken = Auf diesem Gerät gibt es { $name } schon. Wähle einen anderen Namen oder lege die beiden zusammen.
player-last-device = Das ist das einzige Gerät dieser Person, ihre Spiele gingen also verloren. Füge erst ein anderes Gerät hinzu oder entferne die Person.
players-at-one-table = Die beiden spielen am selben Tisch. Beende oder verlass das Spiel und leg sie dann zusammen.
too-many-players = Auf ein Gerät passen { $most } Personen. Entferne eine oder lege zwei zusammen, und versuch es dann noch mal.
too-many-devices = Eine Person kann { $most } Geräte haben. Entferne eines und versuch es dann noch mal.
push-your-turn = { $name }, du bist dran
push-your-answer = { $name }, deine Antwort ist gefragt
push-moved =
    { $count ->
        [one] { AND($names) } hat gezogen.
       *[other] { AND($names) } haben gezogen.
    }
push-waits = Dein Spiel mit { AND($names) } wartet.
push-over = Dein Spiel mit { AND($names) } ist zu Ende.
push-asks-take-back = { $name } möchte einen Zug zurücknehmen.
push-asks-stop = { $name } möchte das Spiel beenden.
push-offer = Sollen wir dir Bescheid geben, wenn du dran bist?
push-yes = Ja, gern
push-not-now = Jetzt nicht
push-is-on = Dieses Gerät gibt dir Bescheid, wenn du dran bist.
push-switch = Benachrichtigungen
push-switch-note = Dieses Gerät gibt allen, die darauf spielen, Bescheid, wenn sie dran sind und gerade nicht hinsehen.
push-needs-https = Benachrichtigungen brauchen eine Adresse, die mit https beginnt. Die Startseite zeigt, wann du dran bist.
push-needs-home-screen = Für Benachrichtigungen tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne das Spiel dort und füge deinen persönlichen Link ein.
push-refused = Benachrichtigungen sind für diese Seite gesperrt. Du kannst sie in den Einstellungen des Browsers erlauben.
push-unsupported = Dieser Browser kann keine Benachrichtigungen zeigen. Die Startseite zeigt, wann du dran bist.
push-failed = Dieser Browser konnte die Benachrichtigungen nicht einschalten. Prüfe seine Einstellungen und die Verbindung und versuche es noch einmal.
push-unknown-service = Dieser Browser nutzt einen Benachrichtigungsdienst, den das Spiel nicht kennt. Versuche es mit Chrome, Edge, Firefox oder Safari.
who-is-playing = Wer spielt?
player-with-turns = { $name }: { $count ->
        [one] { $count } Spiel wartet
       *[other] { $count } Spiele warten
    }
player-no-name = Namenlos
player-page = { $name }: Profil
player-add = Person hinzufügen
player-add-yes = Hinzufügen
player-needs-name = Gib der neuen Person einen Namen.
player-elsewhere = Spielst du schon auf einem anderen Gerät?
player-elsewhere-note = Öffne dort das Profil der Person und tippe auf „{ device-add }“. Scanne den Code oder füge den Link hier ein.
player-link-paste = Link der Person
player-link-open = Link öffnen
player-link-not-one = Das ist kein Link zu einer Person. Kopiere ihn ganz und füge ihn noch mal ein.
player-link-note = Öffne den Link auf dem anderen Gerät, dann ist { $name } auch dort, mit allen Spielen. Wer ihn hat, spielt als { $name }, also behalte ihn für dich. Er gilt einmal und nur einen Tag lang.
player-link-note-you = Öffne den Link auf deinem anderen Gerät, dann sind alle deine Spiele auch dort. Wer ihn hat, spielt an deiner Stelle, also behalte ihn für dich. Er gilt einmal und nur einen Tag lang.
player-link-question = Auf diesem Gerät als { $name } spielen?
player-link-question-you = Diese Person auf dieses Gerät holen?
player-link-warning = Die Spiele kommen mit, und alle, die dieses Gerät benutzen, können sie spielen.
player-link-yes = Ja, hinzufügen
player-lead = Dein Name, dein Gesicht und deine Spiele bleiben dir. Ein Passwort gibt es nicht.
player-colour = Lieblingsfarbe
player-saved = Gespeichert.
player-merge = Zwei Personen zusammenlegen
player-merge-note = Wenn jemand doppelt hier ist, kannst du die Spiele zusammenlegen.
player-merge-who = Dieselbe Person wie
player-merge-yes = Zusammenlegen
player-merge-question = { $name } und { $other } zusammenlegen?
player-merge-warning = Aus beiden wird eine Person, { $name }, mit allen Spielen, Ergebnissen und Geräten. Das lässt sich nicht rückgängig machen.
player-merged = Die beiden sind jetzt eine Person.
player-remove = Diese Person entfernen
player-remove-question = { $name } entfernen?
player-remove-warning = Die Person verschwindet von allen Geräten, mit ihren Ergebnissen in der Liga, ihren Zahlen in „Dein Spiel“ und den Spielen, die sonst niemand hat. In Spielen mit anderen wird ihr Platz frei. Das lässt sich nicht rückgängig machen.
player-remove-warning-here = Die Person verschwindet, mit ihren Ergebnissen in der Liga, ihren Zahlen in „Dein Spiel“ und den Spielen, die sonst niemand hat. In Spielen mit anderen wird ihr Platz frei. Das lässt sich nicht rückgängig machen.
player-remove-yes = Entfernen
player-removed = Die Person wurde entfernt.
devices = Geräte
device-add = Weiteres Gerät hinzufügen
device-this = Dieses Gerät
device-unknown = Unbekanntes Gerät
device-dates = Hinzugefügt: { $added }. Zuletzt benutzt: { $seen }.
device-remove = { $label } entfernen
device-remove-question = { $label } entfernen?
device-remove-this = Dieses Gerät hat dann die Person und ihre Spiele nicht mehr. Auf ihren anderen Geräten bleibt alles.
device-remove-other = Das Gerät hat dann die Person und ihre Spiele nicht mehr, und unbenutzte Links verfallen. Kein Spiel geht verloren.
device-removed = Das Gerät wurde entfernt.
home-waiting = Warten auf andere
door-league = Die Liga
door-league-note = Wer vorn liegt, der direkte Vergleich und die Rekorde.
game-ready = Alle sind da
game-with = Mit { AND($names) }
game-asks-you = Deine Antwort fehlt noch
game-match-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
setup-who-is = Wer spielt { $colour }
join-player-link = Hier kannst du auch den Link einer Person von einem anderen Gerät einfügen.
follow-count = Dieses Spiel werten
follow-counted = Es zählt in der Liga.
follow-not-counted = Es zählt nicht in der Liga.
coach-off = Der Coach ist an diesem Tisch ausgeschaltet. Die Spielleitung kann ihn in der Spielerliste erlauben.
coach-busy = Der Coach ist mit anderen Spielen beschäftigt. { retry-in-seconds }
hint-out-of-turn = Einen Tipp bekommt nur, wer dran ist. Frag noch mal, wenn du dran bist.
review-too-soon = An diesem Tisch ist der Coach ausgeschaltet, darum gibt es den Rückblick erst nach dem Spiel.
review-too-long = Dieses Spiel ist zu lang für einen Rückblick hier. Lade es herunter und führe aus: { $command }
too-many =
    { $of ->
       *[requests] Zu viele Anfragen von deiner Adresse. { retry-in-seconds }
        [games] Zu viele neue Spiele von deiner Adresse. { retry-in-seconds }
        [players] Zu viele neue Personen von deiner Adresse. { retry-in-seconds }
        [records] Zu viele geöffnete Protokolle von deiner Adresse. { retry-in-seconds }
        [splits] Zu viele Aufteilungen von deiner Adresse. { retry-in-seconds }
        [advice] Zu viele Fragen an den Coach von deiner Adresse. { retry-in-seconds }
        [reviews] Zu viele Rückblicke von deiner Adresse. { retry-in-seconds }
        [codes] Zu viele falsche Codes. { retry-in-seconds }
        [reactions] Das sind ganz schön viele Reaktionen. { retry-in-seconds }
        [messages] Zu viele Nachrichten. { retry-in-seconds }
    }
retry-in-seconds = Versuch es in { $seconds } Sek. noch mal.
too-many-tabs = Von deiner Adresse aus sind zu viele Tische offen. Schließ ein paar Tabs.
server-full = Dieser Server ist voll. Versuch es später noch mal.
server-stopping = Der Server wird gerade beendet. Versuch es noch mal, wenn er wieder läuft.
work-failed =
    { $why ->
        [slow] Der Server konnte das nicht rechtzeitig berechnen. Versuch es später noch mal.
       *[crashed] Der Server konnte das nicht berechnen. Der Grund steht in seinem Log.
    }
disk-unwritable = Der Server kann nicht auf seinen Datenträger schreiben; vielleicht ist der voll oder schreibgeschützt ({ $cause }). Diese Aktion wurde nicht gespeichert. Schaff dort Platz und versuch es noch mal.
disk-unreadable = Der Server kann seinen Datenträger nicht lesen. Bitte die Person, die ihn betreibt, ins Log zu schauen.
database-away = Der Server kann seine Datenbank gerade nicht benutzen, deshalb muss das Spiel warten. Versuch es gleich noch mal.
table-outdated = Dieses Spiel muss neu aus dem Speicher gelesen werden. Versuch es gleich noch mal.
advice-use-lan = Nur dieser Computer erreicht das Spiel. Damit Handys und Tablets in deinem WLAN mitspielen können, drück Strg+C, wo das Spiel läuft, und starte es mit `{ $command }` neu. Deine Spiele bleiben erhalten.
advice-no-network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit deinem WLAN und öffne dann die Einladung noch mal.
reach-not-owner = Nur wer das Spiel gestartet hat, kann ändern, wer es erreicht, und zwar in der Seite, die es geöffnet hat.
reach-no-address = Darin steht keine Tunnel-Adresse. Sie beginnt mit https:// und endet auf trycloudflare.com, ts.net oder einen Namen von ngrok. Wenn der Befehl einen Fehler ausgegeben hat, führe ihn noch mal aus. Für eine eigene Domain starte das Spiel mit --public-url.
reach-many-addresses = Darin stehen zwei Tunnel-Adressen: { $first } und { $second }. Füge nur die ein, die gerade läuft.
reach-restarted = Das Spiel wurde auf dem Computer der Spielleitung neu gestartet und ist noch nicht für Gäste offen. Dein Platz und deine Züge bleiben erhalten. Bitte die Spielleitung, dich wieder hereinzulassen, und lade dann diese Seite neu.
reach-closed = Unter dieser Adresse ist das Spiel nicht offen. Bitte die Spielleitung um eine neue Einladung. Wenn du das Spiel leitest, füge die Tunnel-Adresse in die Einladung ein oder starte das Spiel mit --public-url.


## The browser: words that many screens share

site-description = Spiel das Brettspiel Sorry! mit deiner Familie oder gegen den Computer.
last-resort = Wenn nichts passiert, prüfe deine Verbindung und ob JavaScript eingeschaltet ist.
browser-too-old = Dieser Browser ist für Sorry! zu alt. Nötig ist mindestens Safari oder iOS 15, Chrome 94 oder Firefox 102. Aktualisiere den Browser oder nimm ein anderes Gerät.
language = Sprache
language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft. Zum Korrigieren bearbeite die jeweilige Datei in src/sorry/words/languages, wie in docs/maintaining.md beschrieben.
error-unreachable = Der Spielserver ist nicht erreichbar. Prüfe, ob er läuft und ob du verbunden bist.
error-proxy = Etwas zwischen diesem Gerät und dem Spiel hat das nicht weitergeleitet. Versuch es noch mal.
api-error-token = Dieses Gerät hat keinen Platz an dem Tisch. Bitte die Spielleitung um einen neuen Link, um mitzuspielen.
api-error-stale = Das Spiel ist gerade weitergegangen. Schau noch mal hin und wähle dann.
api-error-malformed = Der Spielserver hat diese Seite nicht verstanden. Lade sie neu und versuch es noch mal.
api-error-too-long = Das ist zu lang. Prüfe, ob es der richtige Text oder die richtige Datei ist.
api-error-internal = Der Spielserver hat einen Fehler gemacht, geändert wurde nichts. Versuch es noch mal.
house-rules = Hausregeln
name-with-colour = { $name } ({ $colour })
computer = Computer
computer-level = Computer: { $level }
card-name = { FORM($card, "short") }
label = { $name }:{ " " }
pawns-home = { $home } von { $pawns } im Ziel
game-number = Spiel { $game }
loading = Lädt …
no-page = Diese Seite gibt es nicht
no-page-advice = Prüfe die Adresse oder fang von vorn an.
try-again = Neuer Versuch
not-opened = Das ließ sich nicht öffnen
offline = Du bist offline
offline-advice = Der Spielserver ist nicht erreichbar. Die Seite öffnet sich, sobald es wieder geht.
allow-coach = Coach erlauben
allow-coach-note = Tipps und Chancen für alle.
close = Schließen
cancel = Abbrechen
error-not-loaded = Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
error-unexpected = Etwas ist schiefgegangen. Deine Spiele sind sicher: Lade die Seite neu und versuch es noch mal.
nav-new = Neu
nav-games = Spiele
nav-rules = Regeln
back-to-game = Zurück zum Spiel
site-home = Startseite von Sorry!
site-links = Website
flip-theme = Zwischen Hell und Dunkel wechseln
trademark = SORRY! ist eine Marke von Hasbro. Wir stehen in keiner Verbindung zu Hasbro.
back-to-start = Zur Startseite
no-open-record = In diesem Browser ist kein Protokoll geöffnet. Öffne eins in der Liste der Spiele.
file-too-large = Diese Datei ist viel zu groß für ein Spielprotokoll.
file-unreadable = Diese Datei ließ sich nicht lesen. Wähle sie noch mal aus.
gone-game-of =
    { $why ->
        [deleted] Die Spielleitung hat das Spiel von { $players } gelöscht.
        [expired] Das Spiel von { $players } ist abgelaufen, weil lange niemand gespielt hat.
       *[damaged] Das Spiel von { $players } ist beschädigt und lässt sich nicht öffnen.
    }
gone-game =
    { $why ->
        [deleted] Die Spielleitung hat das Spiel gelöscht, bei dem du dabei warst.
        [expired] Das Spiel, bei dem du dabei warst, ist abgelaufen, weil lange niemand gespielt hat.
       *[damaged] Das Spiel, bei dem du dabei warst, ist beschädigt und lässt sich nicht öffnen.
    }
board = Das Spielbrett


## The first screen, and the list of games

motto-race = Ab ins Ziel.
motto-bump = Wirf alle raus.
motto-sorry = Sag Sorry.
home-lead = Das Brettspiel in allen Ausgaben, an einem Bildschirm oder an vielen.
home-play = Spielen
set-up = Neues Spiel
home-play-note = „Spielen“ startet ein klassisches Spiel gegen den Computer.
home-all-games = Alle { $count }
home-learn = Spielen lernen
home-learn-note = Ein erstes Spiel, ganz ohne Lesen.
home-short = Kurzes Spiel für Kleine
home-short-note = Zwei Figuren und ein sanfter Computer.
door-invite = Familie einladen
door-invite-note = Alle spielen am eigenen Handy.
door-join = Mit Code beitreten
door-join-note = Jemand hält dir einen Platz frei.
door-rules = Regeln lernen
door-rules-note = Alle Karten, und alte Streitfragen geklärt.
door-games = Zurückblicken
door-games-note = Spiel ein altes Spiel nach oder öffne ein Protokoll.
door-analysis = Analysebrett
door-analysis-note = Bau eine Stellung auf und frag den Coach.
door-follow = Neben deinem Brett
door-follow-note = Verfolge ein echtes Spiel, mit Regelhilfe und Tipps.
door-puzzles = Aufgaben
door-puzzles-note = Finde den besten Zug.
door-progress = Dein Spiel
door-progress-note = Dein Können, dein Glück und deine Gewohnheiten.
just-now = gerade eben
waiting-to-begin = Noch nicht begonnen
your-turn = Du bist dran
free-seat = Freier Platz
game-open = Öffnen
game-continue = Weiter
game-delete-it = Löschen
game-forgotten = Es ist aus deinen Spielen entfernt.
game-delete-damaged = Mit einer Sicherung oder einer neueren Version lässt es sich vielleicht noch öffnen.
game-delete-question = Spiel löschen?
delete = Löschen
game-to-play = { $name } ist dran
game-won =
    { $count ->
        [one] { AND($names) } hat gewonnen
       *[other] { AND($names) } haben gewonnen
    }
game-placed = Platz { $place } für { $name }
game-undecided = Platz { $place } blieb offen
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
series-game = Spiel { $game }: { $result }
series-game-with-points = Spiel { $game }: { $result } ({ points })
your-games = Deine Spiele
games-in-progress = Laufend
games-finished = Beendet
games-none = Noch keine Spiele
games-none-note = Jedes Spiel, das du in diesem Browser spielst, wird hier von selbst gespeichert.
game-deleted = Das Spiel wurde gelöscht.
game-left = Du hast den Tisch verlassen.
leave-table = Tisch verlassen
go-through = Nachspielen
review = Rückblick
download-the-record = Protokoll speichern
record-open = Protokoll öffnen
record-open-note = Ein Protokoll ist ein als Text gespeichertes Spiel, aus dem Browser oder dem Terminal.
record-choose-file = Datei wählen
record-paste = Oder Text einfügen
record-paste-first = Füge zuerst den Text eines Protokolls ein.
record-step-through = Nachspielen
games-kept-always = Jedes bleibt gespeichert, bis du es löschst.
games-kept =
    { $days ->
        [one] Jedes bleibt nach dem letzten Zug { $days } Tag gespeichert.
       *[other] Jedes bleibt nach dem letzten Zug { $days } Tage gespeichert.
    }
game-delete-warning =
    { $games ->
        [one] Das Spiel ist dann endgültig weg, auch für die anderen.
       *[other] Alle { $games } Spiele an diesem Tisch sind dann endgültig weg, auch für die anderen.
    }


## Setting up a game

seat-kind-here = Hier
seat-kind-open = Gast
seat-kind-bot = Computer
seat-kind-none = Keiner
setup-name-of = Name für { $colour }
setup-level-of = Stufe für { $colour }
setup-guest-note = Ein Gast kommt per Link oder Code dazu, am eigenen Gerät.
name = Name
house-rules-reset = Regeln zurücksetzen
edition = Ausgabe
variations = Varianten
house-rules-changed = { $count } geändert
setup-draw-lots = Auslosen
setup-youngest = Wer am jüngsten ist, fängt an.
setup-who-begins = Wer fängt an?
setup-partners = Rot spielt mit Gelb, Blau mit Grün.
setup-invite = Einladen
setup-start = Los!
new-game = Neues Spiel
players = Spieler
rules = Regeln
setup-players = { $count } Spieler
setup-players-and-first = { setup-players }, { $name } beginnt
setup-duration =
    { $minutes ->
        [one] Etwa { $minutes } Minute
       *[other] Etwa { $minutes } Minuten
    }
time-span =
    { $unit ->
       *[second]
            { $count ->
                [one] { $count } Sekunde
               *[other] { $count } Sekunden
            }
        [minute]
            { $count ->
                [one] { $count } Minute
               *[other] { $count } Minuten
            }
        [hour]
            { $count ->
                [one] { $count } Stunde
               *[other] { $count } Stunden
            }
        [day]
            { $count ->
                [one] { $count } Tag
               *[other] { $count } Tage
            }
    }
match = Match
match-none = Nur ein Spiel
match-of-wins = Bis { $wins } Siege
match-of-points = Bis { $points } Punkte
match-out-of = von { $goal }
match-you-win =
    { $count ->
        [one] Du gewinnst das Match!
       *[other] Dein Team gewinnt das Match!
    }
match-they-win =
    { $count ->
        [one] { AND($names) } gewinnt das Match!
       *[other] { AND($names) } gewinnen das Match!
    }
match-last-game = Das letzte Spiel ging an { AND($names) }.
match-next = Nächstes Spiel
match-again = Neues Match
pace-question = Wann spielt ihr?
pace-together = Jetzt zusammen
pace-whenever = Wann es gerade passt
pace-whenever-note = Das Spiel wartet auf jeden, wenn nötig tagelang. Züge ohne Wahl spielen sich von selbst.
clock = Zuguhr
clock-none = Keine Uhr
clock-hurry =
    { $seconds ->
        [one] Noch eine Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }
lend-question = Wenn jemand nicht mehr zieht
lend-never = Warten, so lange es dauert
lend-after = { $time } warten
terms-match = Es ist ein Match. { $goal }.
terms-whenever = Alle ziehen, wann es ihnen passt.
terms-clock = Du hast { $time } für jede Karte, danach spielt der Computer sie für dich.
terms-lend = Wenn du die anderen { $time } warten lässt, dürfen sie den Computer für dich spielen lassen.
lobby-starts-itself = Das Spiel beginnt, sobald alle da sind. Du musst also nicht hier warten.
banner-overdue = { $name } hat schon lange nicht gezogen.
waiting-over-days = Warten auf { $name }. Du kannst gehen, das Spiel bleibt.
since-your-turn = Das ist passiert, während du weg warst.
league = Die Liga
league-lead = Alle, mit denen du gespielt hast, und wie ihr steht.
league-none = Spiel ein Spiel zu Ende, dann beginnt die Liga.
league-standings = Tabelle
league-head-to-head = Direkter Vergleich
league-records = Rekorde
league-latest = Letzte Spiele
league-nameless = Noch ohne Namen
league-guest = Besuch
league-computer = Computer ({ $level })
league-won = { $wins } von { $games } gewonnen
league-helped = { $count } mit Hilfe
league-with-help = mit Hilfe
league-matches =
    { $count ->
        [one] 1 Match
       *[other] { $count } Matches
    }
league-streak = { $count } in Folge
league-best-streak = beste Serie { $count }
league-margin = ± { $margin }
league-rating-note = In diesem Spiel zählt das Glück mit, darum hat jede Wertung eine Spanne, die mit jedem Spiel kleiner wird. Die Wertungen des Computers ändern sich nie. Wer 100 vorn liegt, gewinnt etwa zwei von drei Spielen.
league-score = { $wins } : { $losses }
league-against =
    { $games ->
        [one] gegen { $name }, in 1 Spiel
       *[other] gegen { $name }, in { $games } Spielen
    }
league-beat =
    { $count ->
        [one] { AND($winners) } schlug { AND($losers) }
       *[other] { AND($winners) } schlugen { AND($losers) }
    }
league-hints = Tipps
league-take-backs = Rücknahmen
league-stand-in = Der Computer sprang ein
league-cardboard = Am echten Brett
record-bumps = Die meisten Rauswürfe
record-bumps-by =
    { $count ->
        [one] { $names }: 1 Figur in einem Spiel
       *[other] { $names }: { $count } Figuren in einem Spiel
    }
record-fastest = Schnellster Sieg
record-fastest-by = { $names }: in { $count } Runden im Ziel
record-comeback = Größte Aufholjagd
record-comeback-by =
    { $count ->
        [one] { $names }: Sieg nach 1 Feld Rückstand
       *[other] { $names }: Sieg nach { $count } Feldern Rückstand
    }


## Invitations and seats

join-title = Mitspielen
join-code-note = Gib die sechs Buchstaben vom Bildschirm der Spielleitung ein.
join-code = Code
join-find = Spiel suchen
join-already = Dieser Browser hat schon einen Platz an dem Tisch.
join-invited = Du bist eingeladen
join-full = Alle Plätze sind besetzt
join-full-note = Du kannst trotzdem zuschauen. Gehört dir einer der Plätze, bitte die Spielleitung um einen neuen Link.
join-name = Dein Name
join-your-colour = Deine Farbe
join-take-seat = Platz nehmen
join-watch = Nur zuschauen
join-television = Auf diesem TV zeigen
join-the-computer = dem Computer
join-company = { $rules }, mit { AND($others) }.
join-colour = Du spielst { $colour }.
join-saved-colour = Du spielst { $colour }. Der Platz ist für { $name } reserviert.
lobby-gather = Hol alle an den Tisch
lobby-soon = Gleich geht’s los
lobby-invite = Einladen
lobby-seats = Am Tisch
lobby-fill-and-start = Mit Computern auffüllen und los
lobby-start = Spiel starten
lobby-cancel = Spiel absagen
lobby-cancel-question = Spiel absagen?
lobby-cancel-warning = Die Einladung gilt dann nicht mehr.
lobby-cancel-yes = Absagen
lobby-cancel-no = Behalten
lobby-rules = Regeln: { $rules }
lobby-full = Alle sind da!
lobby-host-starts = Die Spielleitung startet das Spiel.
lobby-waiting =
    { $count ->
        [one] Es fehlt noch { $count } Person.
       *[other] Es fehlen noch { $count } Personen.
    }
link-have-seat = Du hast hier schon einen Platz
link-recover-warning = Um die Spielleitung zu übernehmen, gibt dieser Browser den Schlüssel zu diesem Platz ab.
link-keep-seat = Platz behalten
link-become-host = Spiel leiten
link-change-seats = Platz wechseln
link-broken = Dieser Link geht nicht
link-broken-note = Er ist unvollständig oder wurde ersetzt. Bitte die Spielleitung um einen neuen.
link-role-host = die Spielleitung
link-other-device = Dieser Browser steht an diesem Tisch für { AND($roles) }. Das würde er aufgeben. Der Link ist für ein anderes Gerät gedacht.
table-unreadable = Das Spiel lässt sich nicht öffnen
table-gone = Dieses Spiel ist nicht da
table-gone-note = Es wurde gelöscht oder ist abgelaufen, oder der Link ist unvollständig.
players-and-invitations = Spieler und Einladungen
leave-question = Tisch verlassen?
leave-warning = Dein Platz wird frei für einen anderen Gast oder den Computer. Die anderen behalten das Spiel.
leave-yes = Gehen
leave-no = Bleiben
share-invitation = Link zum Einladen
share-watch = Zuschauer einladen
share-watch-title = Zum Zuschauen einladen
share-watch-note = Wer zuschaut, sieht das Brett und jeden Zug, aber keine Handkarten.
share-television = Auf dem TV zeigen
share-move = Gerät wechseln
share-move-title = Auf anderem Gerät weiterspielen
share-move-note = Öffne den Link auf deinem anderen Gerät, dann spielst du dort. Behalte ihn für dich: Wer ihn hat, kann deine Figuren bewegen.
new-link-yes = Link erstellen
new-link-note = Wer ihn öffnet, spielt auf diesem Platz.
new-link-question = Neuer Link für { $name }?
new-link-title = Der Link für { $name }
new-link-from-here = Der Platz geht an das Gerät, das den neuen Link öffnet. Dieser Bildschirm verliert ihn.
new-link-from-device = Der Platz geht an das Gerät, das den neuen Link öffnet. Das bisherige Gerät verliert ihn.
share-television-by-code = Der Fernseher zeigt das Brett, die Handkarten bleiben auf den Handys. Gib in seinem Browser den Code ein und wähle „{ join-television }“.
share-television-by-link = Der Fernseher zeigt das Brett, die Handkarten bleiben auf den Handys. Öffne in seinem Browser diesen Link.
share-link = Link
share-copy = Kopieren
share-copied = Kopiert.
share-copy-by-hand = Der Link ist markiert: Kopiere ihn von dort.
share-send = Link senden
share-first-step = Ein Schritt fehlt noch
share-until-then = Bis dahin geht dieser Link nur in einem anderen Browser auf diesem Computer.
wifi-on = Handys in diesem WLAN zulassen
wifi-off = Handys nicht mehr zulassen
wifi-note = Dann kann jeder in diesem Netz das Spiel öffnen, bis du es beendest. Nutze das nur in einem Netz, dem du vertraust.
no-phone = Noch ist kein Handy angekommen.
no-phone-same = Ist das Handy im selben WLAN? Mobile Daten und Gastnetze gehen nicht.
no-phone-firewall = Fragt die Firewall dieses Computers nach Python, erlaube es für private Netze.
no-phone-vpn = Schalte ein VPN auf beiden Geräten aus.
far-away = Jemand ist weit weg
far-how = Ein kostenloser Tunnel gibt diesem Spiel eine Adresse im Internet. Eine Domain brauchst du nicht.
far-service = Tunnel
far-cloudflare = Installiere das Programm cloudflared von { $site }. Es braucht kein Konto. Seine Adresse ändert sich jedes Mal, also spielt zu Ende, solange es läuft.
far-tailscale = Installiere Tailscale von { $site } und melde dich an. Die Adresse bleibt gleich, ihr könnt also an einem anderen Tag weiterspielen.
far-run = Führe das in einem neuen Terminalfenster aus und lass es offen:
far-exposes = Wer die Adresse erfährt, kann dieses Spiel öffnen und auf deinem Computer eigene Spiele starten. Deine Spiele sieht niemand ohne Link oder Code, und an deine Dateien kommt niemand. Alles läuft über die Firma des Tunnels, und Cloudflare kann es mitlesen.
far-paste = Füge die Adresse ein, die es ausgibt
far-use = In Einladungen verwenden
far-stop = Tunnel nicht mehr nutzen
reopen-title = Nach dem Neustart kommen Gäste nicht herein.
reopen-wifi = Das Spiel war für alle im WLAN offen. Öffne es nur in einem Netz, dem du vertraust.
reopen-tunnel = Es war unter { $address } offen. Das geht, wenn dieser Tunnel noch läuft.
reopen-yes = Wieder hereinlassen
reopen-no = Geschlossen lassen
share-qr = QR-Code: { $label }
share-scan-or-type = Scanne das hier oder öffne { $site } und gib diesen Code ein:
share-type = Öffne { $site } und gib diesen Code ein:
people-invite = Gast einladen
people-other-screens = Andere Geräte
people-coach =
    { $allowed ->
        [yes] Der Coach (Tipps und Chancen) ist an diesem Tisch erlaubt.
       *[no] Der Coach (Tipps und Chancen) ist an diesem Tisch ausgeschaltet.
    }
people-watching =
    { $count ->
        [one] { $count } weiteres Gerät schaut zu.
       *[other] { $count } weitere Geräte schauen zu.
    }
plate-lent = Computer spielt
plate-empty = Platz frei
plate-away = weg
seat-waiting = Noch frei …
seat-at-this-screen = An diesem Gerät
you = Du
seat-at-hosts-screen = Bei der Spielleitung
seat-on-own-device = Am eigenen Gerät
seat-lent = Computer springt ein
seat-away = Gerade weg
seat-change = Platz ändern
seat-to-computer = Computer einsetzen
seat-who-plays = Wer spielt?
seat-player-here = Jemand an diesem Gerät
seat-player-guest = Ein Gast, per Einladung
save = Speichern
seat-take-question = Platz wegnehmen?
seat-take-yes = Wegnehmen
seat-lend = Platz dem Computer leihen
seat-reclaim = Platz zurückholen
seat-hand-over = Platz an ein Handy geben
seat-reissue = Neuer Link zum Platz
seat-title = Der Platz von { $colour }
seat-free = { $colour } ist frei
seat-saved-for = Reserviert für { $name } …
seat-change-colour = Platz von { $colour } ändern
seat-to-computer-colour = Computer für { $colour } einsetzen
seat-player-remote = { $name }, am eigenen Gerät
seat-take-warning = { $name } schaut dann nur noch zu.
seat-now-free = Dieser Platz ist gerade frei geworden.
seat-now-taken = Diesen Platz hat gerade { $name } übernommen.


## Banners, reactions and take-backs

notices = Hinweise
ok = OK
game-waits = Das Spiel wartet.
banner-paused-note = Es geht weiter, sobald wieder ein Mensch mitspielt.
banner-let-it-play = Spielen lassen
banner-wait = Warten
banner-waits-for-you = Das Spiel wartet auf dich.
banner-waits-for-you-note = Kein Mensch spielt mehr mit, darum macht der Computer Pause.
banner-come-back = Um später wieder einzusteigen, öffne „{ players-and-invitations }“.
banner-empty = Niemand spielt { $colour }.
banner-empty-note = Der Computer kann spielen, bis jemand dazukommt.
banner-away = { $name } ist gerade weg.
banner-away-note = Der Computer kann so lange einspringen.
trouble-offline = Du bist offline. Neuer Versuch läuft …
trouble-offline-note = Dein Platz und das Spiel bleiben erhalten.
trouble-offline-restarted = Wenn das Spiel neu gestartet wurde, bitte die Spielleitung, dich wieder hereinzulassen.
trouble-closed = Warten auf Einlass
trouble-unseated = Dein Platz wurde abgegeben, du schaust jetzt zu.
trouble-unseated-note = Um hier wieder mitzuspielen, bitte die Spielleitung um einen neuen Link.
trouble-dropped = Dein Zug wurde nicht gespielt.
trouble-dropped-note = Das Spiel ging weiter, bevor er ankam.
reactions = Reaktionen
reactions-open = Sag was
reactions-who = { $name } sagt:{ " " }
undo = Zug zurücknehmen
undo-question = Zurück zu diesem Zug?
undo-board = So sah das Brett aus
undo-earlier = Früherer Zug
undo-later = Späterer Zug
undo-agree = Ja
undo-decline = Nein
undo-withdraw = Doch nicht
undo-change-mind = Doch nicht
undo-pause = Zurücknehmen?
undo-pause-note = Das Spiel wartet auf eine Antwort.
undo-you-asked = Du möchtest einen Zug zurücknehmen.
undo-asked = { $name } möchte einen Zug zurücknehmen.
undo-cost = Das macht { count-of-turns } rückgängig.
undo-yes = { count-of-turns } zurück
undo-waiting =
    { $count ->
        [one] { AND($names) } muss noch zustimmen.
       *[other] { AND($names) } müssen noch zustimmen.
    }
undo-ask-these =
    { $count ->
        [one] Ist { AND($names) } einverstanden?
       *[other] Sind { AND($names) } einverstanden?
    }
give-up = Aufgeben
give-up-question = Dieses Spiel aufgeben?
give-up-who = Wer gibt auf?
give-up-named = { $name } gibt auf
give-up-note =
    { $then ->
        [loses] Das Spiel ist dann aus, und die andere Seite gewinnt.
        [stops] Das Spiel ist dann aus, und niemand gewinnt. Für die Liga zählt es nicht.
       *[others] Deine Figuren verlassen das Brett, und die anderen spielen weiter.
    }
keep-playing = Weiterspielen
plate-gave-up = aufgegeben
watching-the-rest = Du hast aufgegeben. Schau { $name } zu!
stop-here = Hier aufhören
stop-question = Hier aufhören?
stop-note = Das Spiel endet so, wie es steht, und niemand gewinnt.
stop-needs-all = Alle, die mitspielen, müssen zustimmen.
stop-asked = { $name } möchte hier aufhören.
stop-you-asked = Du möchtest hier aufhören.


## The faces of the cards

caption-start = starten
caption-forward = { $count } vor
caption-back = { $count } zurück
caption-split = aufteilen
caption-swap = tauschen
caption-bump = rauswerfen
captions-one = { CAPITAL($first) }
captions-two = { CAPITAL($first) }, { $second }
captions-last = oder { $last }
meanings = { CAPITAL(JOIN($choices, " oder ")) }.
meaning-start = hol eine Figur aus dem Start
meaning-forward = geh { $count } vor
meaning-back = geh { $count } zurück
meaning-split =
    { $count ->
        [2] teile die 7 auf zwei Figuren auf
       *[other] teile die 7 auf beliebig viele Figuren auf
    }
meaning-swap = tausche den Platz mit einer Figur anderer Farbe
meaning-bump = spring vom Start auf eine Figur anderer Farbe und wirf sie raus
meaning-ice = Vorher frierst du mit dem Eis eine gegnerische Figur ein.
meaning-fire = Vorher darfst du deiner Figur das Feuer geben.
meaning-again = Dann bist du noch mal dran.
face-label = Karte „{ $name }“: { $meaning }
face-explained = Die Karte „{ $name }“: { $meaning }


## At the table

their-turn = { $name } ist dran
you-win = Du gewinnst!
your-team-wins = Dein Team gewinnt!
they-win =
    { $count ->
        [one] { AND($names) } gewinnt!
       *[other] { AND($names) } gewinnen!
    }
you-come = Platz { $place } für dich!
they-come = Platz { $place } für { $name }!
event = { $event }
event-move = { $who }: { $move }.
event-draw =
    { $you ->
        [yes] { $who } hast { FORM($card, "a") } gezogen.
       *[no] { $who } hat { FORM($card, "a") } gezogen.
    }
event-pass =
    { $you ->
        [yes] { $who } hast mit einer { $card } gepasst: { CAPITAL($reason) }.
       *[no] { $who } hat mit einer { $card } gepasst: { CAPITAL($reason) }.
    }
count-of-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
told =
    { $you ->
        [yes] Du hast { AND($deeds) }{ told-end }
       *[no] { $who } hat { AND($deeds) }{ told-end }
    }
told-end =
    { $mood ->
        [sorry] . Sorry!
        [oops] . Hoppla!
        [cheer] !
        [stuck] . Mehr ging nicht.
       *[plain] .
    }
deed-for =
    { $whose ->
        [yours] für dich{ " " }
        [theirs] für { $name }{ " " }
       *[own] { "" }
    }
# Every deed goes with "haben", so that it is said only once.
deed-start = { deed-for }eine Figur ins Spiel gebracht
deed-forward = { deed-for }{ some-steps } gemacht
some-steps =
    { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    }
deed-back = { deed-for }{ some-steps } zurück gemacht
deed-sorry = { deed-for }eine Figur aus dem Start geholt
deed-jump = { deed-for }einen Feuersprung gemacht
deed-split = die 7 aufgeteilt
deed-swap = { deed-for }mit { $other } getauscht
deed-slide = eine Rutsche erwischt
deed-slid = { deed-for }eine Rutsche erwischt
deed-safe = { deed-for }eine Figur in Sicherheit gebracht
deed-home = { deed-for }{ some-pawns } ins Ziel gebracht
deed-last-home = { deed-for }die letzte Figur ins Ziel gebracht
deed-bump = { AND($victims) } rausgeworfen
deed-ice = { AND($victims) } eingefroren
deed-thaw = das Eis in die Mitte gelegt
deed-fire = das Feuer geholt
deed-discard = { FORM($card, "a") } abgelegt
deed-pass = auf den Tausch verzichtet
deed-draw = { FORM($card, "a") } gezogen
deed-takeback = { count-of-turns } zurückgenommen
deed-give-up = aufgegeben
some-pawns =
    { $count ->
        [1] eine Figur
        [2] zwei Figuren
        [3] drei Figuren
       *[other] { $count } Figuren
    }
pawns-theirs =
    { $count ->
        [1] { $name }
       *[other] { some-pawns } von { $name }
    }
pawns-yours =
    { $count ->
        [1] dich
       *[other] { a-few } deiner Figuren
    }
pawns-own =
    { $you ->
        [yes] { a-few } deiner eigenen Figuren
       *[no] { a-few } der eigenen Figuren
    }
swapped-with =
    { $you ->
        [yes] dir
       *[no] { $name }
    }
told-stuck =
    { $stuck ->
        [you] Du konntest nicht ziehen.
        [others] { others-stuck }.
        [you-too] { others-stuck }, und du auch nicht.
       *[all] Niemand konnte ziehen.
    }
others-stuck =
    { $count ->
        [one] { AND($names) } konnte nicht ziehen
       *[other] { AND($names) } konnten nicht ziehen
    }
told-stuck-why =
    { $you ->
        [yes] Kein Zug mit einer { $card }: { CAPITAL($reason) }.
       *[no] { $name } hatte mit einer { $card } keinen Zug: { CAPITAL($reason) }.
    }
told-stop = Hier war Schluss.
promise-bump = Damit wirfst du { AND($victims) } raus!
promise-home = Damit geht’s ins Ziel!
promise-slide = Da geht’s auf die Rutsche!
log-begins = Die Karten sind gemischt. Viel Spaß!
a-few =
    { $count ->
        [1] eine
        [2] zwei
        [3] drei
       *[other] { $count }
    }
choice-card = Die Karte „{ $name }“.
choice-pawn = { CAPITAL(FORM($colour, "e")) } Figur { FORM($place, "at") }.
warning-own-pawn =
    { $several ->
        [yes] Vorsicht! Deine eigene Figur kann rausfliegen.
       *[no] Vorsicht! Deine eigene Figur fliegt raus.
    }
warning-partners-pawn =
    { $several ->
        [yes] Vorsicht! Dein Partner kann rausfliegen.
       *[no] Vorsicht! Dein Partner fliegt raus.
    }
split-steps-left = Noch { $count }.
ask-draw =
    { $jump ->
        [yes] Zieh, oder spring mit dem Feuer.
       *[no] Tippe auf den Stapel.
    }
ask-card =
    { $jump ->
        [yes] Wähle eine Karte oder spring.
       *[no] Wähle eine Karte.
    }
ask-discard =
    { $jump ->
        [yes] Leg eine Karte ab oder spring.
       *[no] Nichts geht. Leg eine Karte ab.
    }
ask-card-or-discard =
    { $jump ->
        [yes] Wähle eine Karte oder spring.
       *[no] Spiel eine Karte oder leg ab.
    }
ask-ice = Wen frierst du ein?
ask-fire = Welche Figur kriegt das Feuer?
ask-escort = Nimm noch eine Figur mit ins Ziel!
ask-swap-or-bump = Tauschen oder rauswerfen?
ask-discard-this = Diese Karte ablegen?
ask-another-pawn = Wähle die nächste Figur.
ask-second-pawn = Jetzt die zweite Figur.
ask-pawn = Tippe auf eine Figur.
ask-victim = Wen wirfst du raus?
ask-swap = Mit wem tauschst du?
ask-where = Wohin soll sie?
ask-lit-place = Tippe auf das helle Feld.
only-move = Nur ein Zug. Los geht’s!
button-no-escort = Nein, danke
button-pass = Passen
button-leave-fire = Feuer lassen
button-ice-to-middle = Eis in die Mitte
button-swap = Tauschen
button-bump = Rauswerfen
button-discard = Ablegen
button-back = Zurück
list-go-back = Eine Auswahl zurück.
tap-again = Sicher? Tippe noch mal.
not-your-pawn = Das ist nicht deine Figur.
hand-card-stuck = Diese Karte geht nicht.
sending-move = Dein Zug wird gesendet …
list-begin-split = Die 7 aufteilen, zuerst mit der { FORM($colour, "en") } Figur { FORM($place, "at") } …
cursor-place = { $index } von { $count }.
show-my-cards = Karten zeigen
waiting-for = Warten auf { $name } …
no-peeking = Nicht spicken! Nur { $name } darf schauen.
board-help = Spielbrett. Mit den Pfeiltasten gehst du die Auswahl durch, Enter wählt, und das Fragezeichen öffnet die Hilfe.
this-turn = Dieser Zug
stop-tips = Hilfe aus
hand = Deine Karten
hand-hide = Karten verdecken
hand-hidden-card = Eine verdeckte Karte
hand-no-move = Kein Zug möglich
list-title = Deine Züge
list-close = Liste der Züge schließen
list-empty = Gerade gibt es nichts zu spielen.
list-summary = { $count } Züge. Der erste: { $first }
log = Verlauf
log-show-all = Ganzen Verlauf zeigen
log-announcements = Ansagen
log-undone = Zurückgenommen.
plate-you = du
plate-partner = mit { $symbol }
plate-partner-colour = { $colour }
plate-about =
    { $computer ->
        [yes] , { $colour }, Computer
       *[no] , { $colour }
    }
plate-points = Pkt.
read-place = { $count } { FORM($place, "at") }
read-colour = { $colour }: { AND($places) }.
read-player = { $name }, { $colour }: { AND($places) }.
read-card = { CAPITAL(FORM($card, "a")) } ist aufgedeckt.
read-hand = Du hast { AND($cards) } auf der Hand.
read-token = Das { $token } liegt auf der { FORM($colour, "en") } Figur { FORM($place, "at") }.
read-token-in-middle = Das { $token } liegt in der Mitte.
read-pile =
    { $count ->
        [one] Noch { $count } Karte im Stapel.
       *[other] Noch { $count } Karten im Stapel.
    }
read-stuck = { CAPITAL(FORM($colour, "e")) } Figur { FORM($place, "at") }: { CAPITAL($reason) }.
read-no-moves = Noch hat niemand einen Zug gemacht.
read-no-card = Dafür brauchst du eine gezogene oder gewählte Karte.
read-nothing-stuck = Jede Figur kann ziehen.


## The table's tools, settings and keys

table-heading = Eine Partie Sorry!
first-screen = Startseite
table-rules = Regeln an diesem Tisch
sound = Ton
settings = Optionen und mehr
auto-draw = Karte für mich ziehen
auto-draw-note = Deckt die Karte ohne Tippen auf.
auto-forced = Pflichtzüge für mich spielen
auto-forced-note = Wenn es nur einen Zug gibt.
explain-cards = Karten erklären
explain-cards-note = Jede einmal, wenn sie zum ersten Mal kommt.
letter-keys = Tastenkürzel
letter-keys-note = D zieht eine Karte, P liest die Stellung vor und so weiter.
square-numbers = Felder nummerieren
square-numbers-note = Bei Tipps sind die Nummern immer zu sehen.
list-always = Meine Züge immer zeigen
list-always-note = Neben dem Brett, auf einem breiten Bildschirm.
vibration = Vibrieren
vibration-note = In den großen Momenten des Spiels.
silent-switch = Kein Ton auf iPhone oder iPad? Der Stummschalter gilt auch für das Spiel.
menu-further-back = Weiter zurück …
menu-deal-again = Beenden, neu mischen
menu-list-moves = Meine Züge zeigen
menu-read-position = Stellung vorlesen
fair-cards = Faire Karten
download-record = Protokoll speichern
keys = Tasten
deal-again-question = Revanche starten?
rematch = Revanche
deal-again-warning = Platz { $place } bleibt offen. Sieg und Punkte gelten weiter.
language-now = Sprache: { $name }
setting-pace = Tempo
setting-pace-slow = Ruhig
setting-pace-normal = Normal
setting-pace-fast = Flott
setting-pace-instant = Sofort
setting-theme = Design
setting-theme-system = System
setting-theme-light = Hell
setting-theme-dark = Dunkel
key-draw = Karte ziehen
key-moves = Zur Liste deiner Züge
key-board = Zum Spielbrett
key-position = Stellung vorlesen
key-log = Die letzten Züge vorlesen
key-why = Sagen, warum Figuren nicht ziehen können
key-coach = Den Coach fragen, falls erlaubt
key-undo = Deinen letzten Zug zurücknehmen
key-sound = Ton ein oder aus
key-help = Diese Hilfe zeigen
keys-arrows = Pfeile
keys-arrows-help = Auf dem Brett die Auswahl durchgehen
keys-enter = Enter
keys-enter-help = Auswählen; geht auch mit der Leertaste
keys-escape = Esc
keys-escape-help = Eine Auswahl zurück
keys-advice = Mit einem Screenreader führt die Liste „{ list-title }“ zu jedem erlaubten Zug, und jedes Ereignis wird angesagt. Die Felder sind im Uhrzeigersinn von 0 bis 59 nummeriert. Die Tastenkürzel lassen sich in den Optionen ausschalten.


## The end of a game

sheet-player = Name
sheet-place = Platz
sheet-home = Ziel
sheet-points = Punkte
sheet-total = Summe
sheet-wins = Siege
score-sheet = Wertung
game-stopped = Ohne Sieg beendet
game-given-up = { $result } (Aufgabe von { AND($names) })
result-stopped = Das war’s fürs Erste!
result-no-winner = Niemand hat gewonnen, niemand verloren.
result-gave-up =
    { $count ->
        [one] { AND($names) } hat aufgegeben.
       *[other] { AND($names) } haben aufgegeben.
    }
result-well-played = Gut gespielt! Vielleicht klappt’s nächstes Mal.
result-next-time = Nächstes Mal klappt’s!
result-well-done = Hurra! Gut gemacht!
result-story = Die Geschichte des Spiels
result-show = Ergebnis
picture-save = Bild speichern
picture-title = Ein Bild zur Erinnerung
picture-share = Teilen
look-at-board = Brett ansehen
show-card-counts = Karten zählen
play-on-for-place = Weiter um Platz { $place }
play-on = Weiterspielen
next-game = Nächstes Spiel
list-game-over = Das Spiel ist vorbei.
fair-how = Jedes Mischen folgt aus einer Geheimzahl, die vor der ersten Karte feststeht. Das Siegel ist ihr Fingerabdruck, darum kann niemand die Karten nachträglich ändern.
fair-verify = Das gespeicherte Protokoll enthält beides. Mit dem Befehl „verify“ des Spiels lässt es sich noch einmal prüfen.
seal-matches = Geprüft: Jede Karte passt zum Siegel.
seal-absent = Diesem Protokoll fehlen Siegel und Geheimzahl, darum lassen sich die Karten nicht prüfen.
seal-broken = Dieses Protokoll passt nicht zu seinem Siegel. Es wurde verändert.
fair-taken-back = Zurückgenommene Karten zählen nicht: Sie kamen wieder auf den Stapel und zählen, wenn sie neu gezogen werden.
fair-not-yet = Nach dem Spiel steht hier die Geheimzahl, und wer welche Karten wie oft gezogen hat.
fair-seal = Siegel
fair-secret = Geheimzahl
fair-counts = Gezogene Karten, in Klammern die erwartete Anzahl
fair-card = Karte
fair-earlier = Frühere Spiele
story-bump =
    { $way ->
        [0] Nur noch { $count } Schritte bis ins Ziel, und dann warf { $name } die Figur von { $other } raus. Sorry!
       *[1] { $name } schickte { $other } zurück zum Start, nur { $count } Schritte vor dem Ziel. Autsch!
    }
story-sorry =
    { $way ->
        [0] Einer Figur von { $other } fehlten nur noch { $count } Schritte bis ins Ziel. Da spielte { $name } eine Sorry!-Karte.
       *[1] { $name } sprang mit einer Sorry!-Karte aus dem Start und erwischte { $other } { $count } Schritte vor dem Ziel.
    }
story-sent-back = { $name } erwischte { $other } und schickte eine Figur zurück zum Start.
story-sweep = { $name } sauste eine Rutsche hinunter und räumte { $count } Figuren auf einmal ab!
story-slide =
    { $way ->
        [0] { $name } erwischte eine Rutsche und sauste in einem Zug { $count } Felder weit. Hui!
       *[1] Dank einer Rutsche schoss { $name } gleich { $count } Felder nach vorn.
    }
story-short-cut =
    { $way ->
        [0] { $name } schlich sich hintenherum und sparte { $count } Schritte.
       *[1] { $name } zog rückwärts und war dem Ziel plötzlich { $count } Schritte näher. Schlau!
    }
story-swap =
    { $way ->
        [0] { $name } tauschte mit { $other } den Platz und war dem Ziel { $count } Schritte näher.
       *[1] Ein frecher Tausch mit { $other } ersparte { $name } { $count } Schritte.
    }
story-home-together = { $name } brachte mit einem einzigen Zug { $count } Figuren ins Ziel!
story-first-home =
    { $way ->
        [0] Die erste Figur im Ziel kam von { $name }.
       *[1] { $name } brachte vor allen anderen eine Figur ins Ziel.
    }
story-patience =
    { $way ->
        [0] { $count } Karten hat es gedauert, dann kam { $name } endlich aus dem Start. Was für eine Geduld!
       *[1] { $name } wartete und wartete im Start, bis die { $count }. Karte endlich passte.
    }
story-most-bumps =
    { $way ->
        [0] { $name } warf { $count } Figuren raus, mehr als alle anderen.
       *[1] Niemand musste so oft „Sorry!“ sagen wie { $name }: { $count } Figuren flogen raus.
    }
story-most-slides = { $name } rutschte { $count }-mal, öfter als alle anderen.
story-kept-going =
    { $way ->
        [0] { $name } musste { $count }-mal zurück zum Start und gab trotzdem nicht auf.
       *[1] { $count }-mal ging es zurück zum Start, und { $name } machte einfach weiter.
    }
story-never-bumped = Niemand schaffte es, { $name } rauszuwerfen, kein einziges Mal.
story-home =
    { $count ->
        [one] { $name } brachte eine Figur sicher ins Ziel.
       *[other] { $name } brachte { $count } Figuren sicher ins Ziel.
    }
story-squares =
    { $way ->
        [0] { $count ->
            [one] { $name } machte einen Anfang.
           *[other] { $name } legte insgesamt { $count } Felder zurück.
        }
       *[1] { $count ->
            [one] { $name } tat den ersten Schritt.
           *[other] { $name } kam in Fahrt und zog { $count } Felder.
        }
    }
story-waiting =
    { $way ->
        [0] { $name } wärmte sich noch auf.
        [1] { $name } hob sich alles fürs nächste Mal auf.
        [2] Für { $name } hatte das Rennen kaum begonnen.
       *[3] { $name } kam gar nicht dazu, loszulegen.
    }
story-led =
    { $players ->
        [one] { AND($names) } lag die meiste Zeit vorn.
       *[other] { AND($names) } lagen die meiste Zeit vorn.
    }
story-close =
    { $players ->
        [one] { $count ->
            [one] { AND($names) } war nur noch einen Schritt vom Sieg entfernt. So knapp!
           *[other] { AND($names) } war nur noch { $count } Schritte vom Sieg entfernt. So knapp!
        }
       *[other] { $count ->
            [one] { AND($names) } waren nur noch einen Schritt vom Sieg entfernt. So knapp!
           *[other] { AND($names) } waren nur noch { $count } Schritte vom Sieg entfernt. So knapp!
        }
    }
story-comeback =
    { $way ->
        [0] { $players ->
            [one] { AND($names) } lag einmal { $count } Schritte zurück und gewann trotzdem. Was für eine Aufholjagd!
           *[other] { AND($names) } lagen einmal { $count } Schritte zurück und gewannen trotzdem. Was für eine Aufholjagd!
        }
       *[1] { $players ->
            [one] { $count } Schritte Rückstand, und am Ende gewann doch { AND($names) }!
           *[other] { $count } Schritte Rückstand, und am Ende gewannen doch { AND($names) }!
        }
    }
story-runaway =
    { $players ->
        [one] { AND($names) } ging früh in Führung und gab sie nie mehr ab.
       *[other] { AND($names) } gingen früh in Führung und gaben sie nie mehr ab.
    }
story-ahead =
    { $players ->
        [one] { AND($names) } lag vorn, als das Spiel endete.
       *[other] { AND($names) } lagen vorn, als das Spiel endete.
    }
story-stayed =
    { $players ->
        [one] { AND($names) } blieb bis zum Schluss dabei und gewann.
       *[other] { AND($names) } blieben bis zum Schluss dabei und gewannen.
    }
story-finish =
    { $way ->
        [0] Dann brachte { $name } die letzte Figur ins Ziel, und das war der Sieg!
       *[1] Am Ende zog { $name } die entscheidende Figur ins Ziel.
    }
story-close-to-place =
    { $count ->
        [one] { $name } war nur noch einen Schritt von Platz { $place } entfernt. So knapp!
       *[other] { $name } war nur noch { $count } Schritte von Platz { $place } entfernt. So knapp!
    }
story-comeback-to-place = { $name } lag einmal { $count } Schritte zurück und holte trotzdem Platz { $place }. Was für eine Aufholjagd!
story-placed = Am Ende ging Platz { $place } an { $name }.


## Stepping through a game

replay-title = Zug um Zug
replay-over-here = Hier ist das Spiel vorbei. Geh erst zu einem Zug zurück.
play-from-here = Ab hier spielen
download = Download
replay-moves = Züge
replay-slider = Zug
replay-play = Abspielen
replay-pause = Pause
replay-first = Zum Anfang
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-last = Zum Ende
replay-ready = Es kann losgehen.
replay-progress = Zug { $number } von { $count }
replay-result = { $result }.
replay-result-with-points = { $result } ({ points }).


## The coach: hints and odds

signed-points = { $sign }{ points }
pawn-name = { $colour } { FORM($place, "at") }
at-least = mindestens { $chance }
danger =
    { $can ->
        [bump] { $by } kann sie zu { $bump } rauswerfen ({ $cards }).
        [swap] { $by } kann zu { $swap } mit ihr tauschen.
       *[both] { $by } kann sie zu { $bump } rauswerfen ({ $cards }) oder zu { $swap } mit ihr tauschen.
    }
cards-left-of = Karte „{ $name }“:{ " " }
danger-none = außer Reichweite.
danger-list = Gefahr im nächsten Zug jedes Gegners
danger-no-pawns = Keine Figur steht auf der Laufbahn, also ist keine in Gefahr.
chance-of-winning = Siegchance
cards-unseen = Noch nicht gesehene Karten
odds-chances = Siegchancen
odds-chances-note = Für jede Seite.
odds-cards = Restkarten
odds-danger = Gefahr
odds-danger-note = Das Risiko, vom gefährlichsten Gegner rausgeworfen zu werden.
odds-cards-note =
    { $hands ->
        [yes] Wie viele im Stapel oder auf einer anderen Hand sind.
       *[no] Wie viele noch im Stapel sind.
    }
ranking-best = Top
coach-figures = Zahlen und Felder
ranking-near-tie = Fast gleich
ranking = Züge, der beste zuerst
ranking-to-win = Siegchance,
coach = Coach
coach-button = Coach: Tipps und Chancen sind erlaubt
coach-close = Coach schließen
coach-hint = Tipp
coach-odds = Chancen
coach-review = Zum Rückblick
coach-show-cards = Deck zuerst deine Karten auf.
coach-wait = Der Coach hat immer einen Tipp, wenn du dran bist.
coach-draw-first = Zieh zuerst eine Karte.
coach-thinking = Denkt nach …
coach-play = So spielen
warn-me = Vor großen Fehlern warnen
warn-me-note = Der Coach fragt nach, wenn ein Zug 5 Punkte oder mehr deiner Gewinnchance kosten würde.
warning-question = Bist du sicher?
warning-text = Hier gibt es einen viel besseren Zug.
warning-look = Noch mal schauen
warning-clue = Gib mir einen Hinweis
warning-answer = Zeig ihn mir
warning-play = Trotzdem ziehen
warning-no-clue = Probier jede deiner Figuren aus und schau, was ihr als Nächstes passieren könnte.
hint-announced = Tipp: { $move }. Siegchance: { $chance }. { $reason }


## The coach: a review

reports = Glück und Können
reports-note = Was die Karten gebracht und die Entscheidungen gekostet haben. Ein Punkt ist 1 % Siegchance.
report-all-forced = Es gab immer nur einen Zug.
report-hidden = Nicht bewertet: Diese Handkarten sind noch verdeckt.
turning-points = Wendepunkte
turning-points-note = Die Züge, die das Spiel am stärksten verändert haben.
turning-points-none = Kein einzelner Zug hat dieses Spiel stark verändert.
mistakes = Fehler
mistakes-none = Der Coach hat keine gefunden. Gut gespielt!
mistakes-hidden = Noch ließ sich nichts bewerten. Erst nach dem Spiel werden die Handkarten aufgedeckt und die Züge bewertet.
mistakes-no-choices = Es gibt nichts zu bewerten: Bei keinem Zug gab es eine wichtige Wahl.
mistakes-none-seen = Keine in den Zügen, die sich bewerten ließen. Verdeckte Handkarten werden nach dem Spiel bewertet.
report-no-moves = Nicht bewertet: Es gab keinen Zug.
mistakes-note = Die teuersten zuerst. Wähle einen, um den besseren Zug zu sehen und es noch mal zu versuchen.
grade-best = Top
grade-good = Gut
grade-slip = Wackler
grade-mistake = Fehler
grade-blunder = Patzer
faults =
    { $grade ->
        [slip] { $count } Wackler
        [mistake] { $count } Fehler
       *[blunder] { $count } Patzer
    }
report-best =
    { $choices ->
        [one] Bester oder gleich guter Zug in { $best } von { $choices } Fall
       *[other] Bester oder gleich guter Zug in { $best } von { $choices } Fällen
    }
report-with-faults = { $best }; { AND($faults) }.
report-luck = Bessere Karten als in etwa { $games } von 100 Spielen.
report-take-backs =
    { $count ->
        [one] Es gab { $count } Rücknahme. Ein zurückgenommener Fehler zählt trotzdem.
       *[other] Es gab { $count } Rücknahmen. Ein zurückgenommener Fehler zählt trotzdem.
    }
hinted-moves =
    { $count ->
        [one] { $count } Zug wurde nach einem Tipp gemacht und zählt nicht mit.
       *[other] { $count } Züge wurden nach einem Tipp gemacht und zählen nicht mit.
    }
turning-point =
    { $cause ->
        [card] { $name } kam durch den Zufall der Karten von { $before } auf { $after }
        [choice] { $name } kam durch diese Entscheidung von { $before } auf { $after }
       *[none] { $name } kam von { $before } auf { $after }
    }
turning-point-move = Zug { $number }, { $name }: { $move }.
mistake-cost = { $name } verschenkte { points }
mistake-move = Zug { $number }: { $move }.
mistake-undone = Zug { $number }, zurückgenommen: { $move }.
mistakes-show-all = Alle { $count } zeigen
review-waiting = Der Coach geht jeden Zug durch …
review-how = Tippe auf die Kurve oder geh die Züge durch.
review-as-good = Kein Zug war besser.
review-nearly = Fast der beste Zug.
review-ordinary = Eine ganz normale Karte.
review-better = Besser
review-better-move = Besserer Zug
review-analyse = Zug analysieren
review-cost = Nach dem, was zu sehen war, kostete das { points } Siegchance.
report-mine = Das war ich
report-not-mine = Doch nicht ich
report-counted = Zählt zu „Dein Spiel“
same-kind = Fehler derselben Art
same-kind-note = Eine einzige Lektion hätte jede dieser Gruppen verhindert.
same-kind-row = { $name }, { $count }-mal: { $theme }.
why-not-this = Warum nicht dieser?
review-lessons = Zum Lernen
review-lessons-none = Hier hat der Coach keinen Fehler zu zeigen.
review-lesson-title = Zug { $number }: { $theme }
review-lesson-best-title = Zug { $number }: der beste gefundene Zug
review-lesson-task = Hier gab es einen besseren Zug. Findest du ihn?
review-lesson-show = Zeig ihn mir
review-lesson-not-yet = Der ist es nicht. Versuch es noch mal!
review-lesson-same = Das ist der Zug aus dem Spiel. Such einen anderen!
review-lesson-well-found = Gut gesehen! Der Coach hätte dasselbe gesagt.
review-lesson-played = Gespielt: { $move }. Das hat { points } Gewinnchance gekostet.
review-lesson-lead = Gespielt: { $move }. Das war um { points } besser als der nächstbeste Zug.
review-lucky = Eine Glückskarte: { $points }.
review-unlucky = Eine Pechkarte: { $points }.


## The analysis board

analysis = Analysebrett
analysis-lead = Bau eine Stellung auf und sieh jeden erlaubten Zug.
analysis-share = Teilen
analysis-share-title = Stellung teilen
analysis-share-note = Wer den Link öffnet, sieht dieses Brett.
analysis-reset = Alle Figuren in den Start
analysis-merged = Züge, die zur selben Stellung führen, stehen nur einmal da. Probier deinen auf dem Brett.
try-a-move = Zug ausprobieren
try-no-more = Zurück zur Stellung
ruling-legal =
    { $same ->
        [yes] Das ist erlaubt.
       *[no] Das ist erlaubt und ergibt dasselbe wie:
    }
choose-from-list = Aus einer Liste wählen
undo-change = Rückgängig
analysis-lists = Figuren über Listen setzen
analysis-as-text = Ablage und Stellung als Text
analysis-discards = Schon abgelegte Karten
analysis-position = Stellung
analysis-why-stuck = Warum eine Figur nicht ziehen kann
analysis-impossible = Das kann der Coach nicht bewerten
analysis-over = Dieses Spiel ist vorbei
analysis-all-home = Eine Seite hat alle Figuren im Ziel, also ist dieses Spiel vorbei.
analysis-ice-off-track = Das Eis kann nur auf einer Figur auf der Laufbahn liegen.
analysis-rules = Regeln: { $rules }
analysis-stuck = { $pawn }: { CAPITAL(JOIN($reasons, "; ")) }.
analysis-reason-for-cards = { $reason } ({ JOIN($cards, ", ") })
analysis-choose-card = Wähle eine Karte, um die Züge zu sehen
analysis-choose-cards =
    { $count ->
        [one] Wähle noch { $count } Karte, um die Züge zu sehen
       *[other] Wähle noch { $count } Karten, um die Züge zu sehen
    }
analysis-likeliest = Die { $count } Züge mit den besten Aussichten für { $colour }
analysis-moves =
    { $count ->
        [0] { $colour } hat keinen Zug
        [one] { $colour } hat { $count } erlaubten Zug
       *[other] { $colour } hat { $count } erlaubte Züge
    }
placing-how = Tippe auf eine Figur, dann auf ihr Feld. Oder zieh sie hin.
placing-back = Ein Feld zurück
placing-on = Ein Feld vor
placing-token = Wohin soll das { $token }? Tippe auf eine Figur oder die Mitte.
placing-pick-token = { $token } setzen
placing-pawn = { $pawn }: Tippe auf das neue Feld.
sketch-turn = Wer ist dran?
sketch-hand = Handkarten
sketch-card = Gezogene Karte
sketch-middle = In der Mitte
sketch-rules = Regeln
sketch-colours = Farben im Spiel
sketch-use = Anwenden
sketch-others = Wer spielt die anderen?
sketch-people = Leute an diesem Gerät
sketch-add = { $name } hinzufügen
sketch-remove = { $name } entfernen
sketch-place = { $place }
sketch-pawn = { CAPITAL(FORM($colour, "e")) } Figur { $number }
sketch-you-play = Du spielst { $colour }, mit frisch gemischten Karten.


## The rules page

rules-title = Die Regeln
rules-editions = Ausgaben
rules-contents = Inhalt
rule-ours = Unsere Auslegung
rules-diagram = Ein Teil des Spielbretts
example-slide = { $colour } landet auf dem Dreieck und fegt beide Figuren von der Rutsche.
example-start = Eine 1 bringt eine Figur auf ihren Startkreis.
example-bump = Rot überspringt Blau, landet auf Gelb und schickt Gelb zum Start.
example-safety = Mit einer 5 biegt Rot an seinem Eingang ab. Von dort sind es genau 3 bis ins Ziel.
example-safety-any-count = Mit einer 5 biegt Rot an seinem Eingang ab. Von dort reichen 3 oder mehr bis ins Ziel.
example-4 = Vom Startkreis rückwärts, und schon ist das Ziel nur 8 Felder entfernt.
example-7 = Eine 7, aufgeteilt in 3 und 4.
example-10 = Ein Schritt zurück auf den Eingang spart eine ganze Runde.
example-11 = Rot und Gelb tauschen die Plätze.
example-sorry = Vom Start direkt auf das Feld von Blau.
example-ice = Gelb ist eingefroren. Rot darf darüberspringen, aber nicht dort landen.
example-fire = Die Feuerfigur springt zur nächsten Ecke, bevor die Karte gezogen wird.
chapter-moving = Figuren ziehen
chapter-slides = Rutschen
rule-pieces =
    { $quick ->
        [yes] Jede Farbe hat { count-of-pawns }; eine beginnt auf ihrem Startkreis. Gespielt wird mit { $deck } Karten.
       *[no] Jede Farbe hat { count-of-pawns } im Start. Gespielt wird mit { $deck } Karten.
    }
count-of-pawns =
    { $pawns ->
        [one] { $pawns } Figur
       *[other] { $pawns } Figuren
    }
rule-order =
    { $youngest ->
        [yes] Wer am jüngsten ist, fängt an, dann geht es im Uhrzeigersinn weiter. Wer den Siegzug macht, beginnt die Revanche.
       *[no] Ihr entscheidet, wer anfängt, dann geht es im Uhrzeigersinn weiter. Wer den Siegzug macht, beginnt die Revanche.
    }
rule-must-move =
    { $hands ->
        [yes] Kannst du eine Figur bewegen, musst du es tun, auch wenn es dir schadet. Sonst legst du eine Karte ab.
       *[no] Kannst du eine Figur bewegen, musst du es tun, auch wenn es dir schadet. Sonst passt du.
    }
rule-copies = { $copies }-mal im Stapel
rule-7 =
    { $split ->
        [any] Aufgeteilt wird auf beliebig viele Figuren, die den Start verlassen haben. Jede geht mindestens 1 Feld, und alle 7 Schritte müssen genutzt werden.
       *[two] Aufgeteilt wird auf zwei Figuren, die den Start verlassen haben. Jede geht mindestens 1 Feld, und alle 7 Schritte müssen genutzt werden.
    }
rule-fire-give =
    { $teams ->
        [yes] Du darfst das Feuer einer Figur deines Teams auf der Laufbahn oder in der Schutzzone geben oder es lassen, wo es ist. Eine eingefrorene Figur kann es weder bekommen noch abgeben, und bei ihr hat es keine Kraft.
       *[no] Du darfst das Feuer einer deiner Figuren auf der Laufbahn oder in der Schutzzone geben oder es lassen, wo es ist. Eine eingefrorene Figur kann es weder bekommen noch abgeben, und bei ihr hat es keine Kraft.
    }
rule-aim-teams = Bring die Figuren deines Teams ums Brett und ins Ziel. Das Team, das zuerst alle Figuren im Ziel hat, gewinnt.
rule-aim = Bring deine Figuren vom Start ums Brett und ins Ziel. Wer zuerst alle Figuren im Ziel hat, gewinnt.
rule-turn-with-hand = Bist du dran, spielst du eine deiner fünf Karten und ziehst eine nach.
rule-turn = Bist du dran, ziehst du die oberste Karte und tust, was darauf steht.
rule-reshuffle = Ist der Stapel aufgebraucht, werden die abgelegten Karten zu einem neuen gemischt.
rule-start-low = Nur eine 1 oder 2 holt eine Figur aus dem Start. Sie kommt auf ihren Startkreis und nicht weiter.
rule-start-any = Jede Karte, die vorwärts zählt, holt eine Figur aus dem Start und ist damit verbraucht.
rule-start-any-ruling = Die Figur bleibt auf ihrem Startkreis stehen.
rule-start-count = Jede Karte, die vorwärts zählt, holt eine Figur aus dem Start. Die Figur geht die volle Zahl der Karte; der Startkreis zählt als erstes Feld.
rule-start-title = Raus aus dem Start
rule-start-landing = Das ist eine Landung wie jede andere: Eine Figur anderer Farbe fliegt raus, eine eigene versperrt das Feld.
rule-start-split = Ein Teil einer aufgeteilten 7 holt nie eine Figur aus dem Start.
rule-count-title = Zählen und Rauswerfen
rule-count = Die Figuren laufen im Uhrzeigersinn und dürfen andere überspringen. Jedes Feld zählt mit.
rule-bump = Landest du auf einer Figur anderer Farbe, muss sie zurück zu ihrem Start.
rule-own-colour = Auf einer Figur derselben Farbe darfst du nie landen.
rule-2 = Du ziehst auch dann noch eine Karte, wenn die 2 nichts bewegt hat.
rule-4 = Rückwärts läuft eine Figur auf der Laufbahn an ihrem Eingang vorbei. Mit einer späteren Karte kann sie dort abbiegen.
rule-7-order-ruling = Die Teilzüge spielst du nacheinander, in beliebiger Reihenfolge, jeden samt Rauswerfen und Rutschen.
rule-7-once-ruling = Keine Figur macht zwei Teilzüge.
rule-10 = 1 zurück ist ein Zug wie jeder andere. Du darfst also nicht passen, um ihn zu vermeiden.
rule-11 = Zum Tauschen müssen beide Figuren auf der Laufbahn stehen. Tauschen ist nie Pflicht.
rule-11-ruling = Wenn gerutscht wird, rutscht deine Figur zuerst. Dann folgt die andere, falls sie noch auf der Laufbahn steht.
rule-sorry = Die andere Figur muss auf der Laufbahn stehen: Start, Schutzzone und Ziel sind unerreichbar.
rule-sorry-4 = Mit „4 vor“ kommt nie eine Figur aus dem Start.
rule-slide-striped = Eine Figur benutzt nur Rutschen, in denen ihre Farbe vorkommt. Jede Rutsche ist in drei Farben gestreift.
rule-slide-striped-ruling = Es fehlt jeweils die Farbe der Seite, auf der die Rutsche liegt.
rule-slide-others = Eine Figur benutzt die Rutschen aller anderen Farben. Auf einem Dreieck ihrer eigenen Farbe bleibt sie stehen.
rule-slide-own = Nach einer Hausregel benutzt eine Figur nur die zwei Rutschen auf ihrer eigenen Seite.
rule-slide-all = Eine Figur benutzt jede Rutsche, egal in welcher Farbe.
rule-slide = Landest du auf dem Dreieck am Anfang einer Rutsche, rutschst du bis zu ihrem Ende, egal mit welcher Karte und aus welcher Richtung du kommst.
rule-slide-shapes = Das Symbol auf dem Dreieck zeigt, auf wessen Seite die Rutsche liegt. Auf einer gestreiften Rutsche ist es durchgestrichen, wenn diese Farbe dort nicht rutscht.
rule-slide-bumps = Alle anderen Figuren auf der Rutsche müssen zurück zu ihrem Start, auch deine eigenen.
rule-slide-passing = Gehst du nur über ein Dreieck hinweg oder landest weiter hinten auf der Rutsche, passiert nichts.
rule-slide-short-ruling = Auf der kurzen Rutsche ihrer eigenen Farbe rutscht eine Figur nur bis zum Eingang der Schutzzone, nie daran vorbei.
rule-safety = Nach ihrer Runde biegt eine Figur in die Schutzzone ihrer Farbe ab. Vorwärts läuft sie nie am Eingang vorbei.
rule-safety-safe = Keine andere Farbe darf hinein, und dort wird keine Figur rausgeworfen oder getauscht.
rule-safety-back = Eine 4 oder eine rückwärts gespielte 10 kann sie durch den Eingang wieder hinausführen.
rule-home = Ins Ziel geht es nur mit der genau passenden Zahl. Eine Figur im Ziel zieht nicht mehr.
rule-home-any-count = Auch eine zu hohe Zahl bringt die Figur ins Ziel, und der Rest verfällt. Das ist ein Zug wie jeder andere. Du darfst also nicht passen, um ihn zu vermeiden. Eine Figur im Ziel zieht nicht mehr.
rule-home-split-ruling = Auch ein Teilzug der 7 darf größer sein, als seine Figur braucht.
rule-tokens = Beide Marker liegen anfangs in der Mitte. Bei einer Karte kommt immer zuerst der Marker dran, auch wenn danach keine Figur ziehen kann. Diese Einzelheiten beruhen auf veröffentlichten Zusammenfassungen der Regeln von 2013.
rule-ice-title = Eis, bei einer 1
rule-ice = Du musst das Eis auf eine gegnerische Figur auf der Laufbahn setzen, die es noch nicht hat. Gibt es keine, kommt das Eis in die Mitte.
rule-ice-frozen = Eine eingefrorene Figur kann nicht ziehen und weder getauscht noch rausgeworfen werden. Darum darf kein Zug auf ihr enden.
rule-ice-slide-ruling = Beim Rutschen wird eine eingefrorene Figur übersprungen. Steht sie auf dem letzten Feld der Rutsche, wird nicht gerutscht.
rule-ice-hand-ruling = Eine 1 gilt immer als Karte, die einen Zug erlaubt. Wer eine hat, darf also nicht ablegen.
rule-fire-title = Feuer, bei einer 2
rule-fire-jump = Vor jeder Karte darf die Feuerfigur zur nächsten Ecke vorspringen.
rule-fire-jump-ruling = Der Sprung ist eine Landung wie jede andere. Er beginnt nie in der Schutzzone und führt nie am eigenen Eingang vorbei.
rule-fire-escort = Erreicht die Feuerfigur das Ziel, darf sie eine weitere Figur ihrer Farbe mitnehmen.
rule-fire-escort-ruling = Diese Figur kommt von der Laufbahn oder aus der Schutzzone und darf nicht eingefroren sein.
rule-fire-returns-ruling = Das Feuer kommt zurück in die Mitte, wenn seine Figur das Ziel erreicht oder rausgeworfen wird.
rule-fire-hand-ruling = Eine 2, die nur das Feuer versetzt, darfst du spielen, musst aber nicht. Eine 2, die gar nichts bewegt, kannst du nicht spielen.
chapter-basics = Das Spiel
chapter-cards = Die Karten
chapter-safety = Schutzzone und Ziel
chapter-tokens = Feuer und Eis
dispute-7-answer =
    { $split ->
        [any] Nur wenn andere Figuren den ganzen Rest gehen können.
       *[two] Nur wenn eine zweite Figur den ganzen Rest gehen kann.
    }
dispute-11-answer = Nein. Kann keine Figur 11 vor, darfst du tauschen oder es bleiben lassen.
editions-rule = Regel
dispute-11-ruling = Kann die 11 aber eine Figur aus dem Start holen, darfst du nicht passen.
dispute-must = Muss ich ziehen, auch wenn es mir schadet?
dispute-must-answer = Ja, außer dein einziger Zug ist ein Tausch mit der 11.
dispute-must-hand = Welche Karte du spielst, entscheidest aber du.
dispute-11 = Muss ich bei einer 11 tauschen?
dispute-lap = Darf ich rückwärts an meinem Eingang vorbei und mir die Runde sparen?
dispute-lap-answer = Ja. Eine 4 für eine frisch gestartete Figur ist die beste Abkürzung im Spiel. Mit einer späteren Vorwärtskarte biegt sie dann ab.
dispute-back-in = Darf ich rückwärts in meine Schutzzone?
dispute-back-in-answer = Nein. Rückwärts geht es nur hinaus, nie hinein.
dispute-own-slide = Werfe ich beim Rutschen auch eigene Figuren raus?
dispute-own-slide-answer = Ja: jede andere Figur auf der Rutsche, vom Dreieck bis zum letzten Feld.
dispute-slide = Rutsche ich auch nach einer 4, einem Tausch oder einer Sorry!-Karte?
dispute-slide-answer = Ja, wenn deine Figur diese Rutsche benutzt. Du kannst sogar wieder auf dem Feld landen, von dem du kamst.
dispute-7 = Darf ich mit einem Teil der 7 eine Figur ins Ziel bringen?
dispute-7-any-count-answer = Ja. Eine andere Figur darf den Rest ganz oder teilweise gehen, oder die erste Figur nimmt die ganze 7.
dispute-overtake = Darf ich in der Schutzzone meine eigene Figur überholen?
dispute-overtake-answer = Ja. Figuren dürfen einander überall überspringen.
dispute-circle = Ist eine Figur auf ihrem eigenen Startkreis sicher?
dispute-circle-answer = Nein. Sicher sind nur Start, Schutzzone und Ziel.
dispute-sorry = Was, wenn ich eine Sorry!-Karte ziehe und keine Figur im Start habe?
dispute-sorry-4-answer = Dann gehst du 4 vor, wenn du kannst.
dispute-sorry-answer = Dann geht mit der Karte kein Zug.
variation-in-force = Gilt hier
variation-quick = Eine Figur jeder Farbe beginnt auf ihrem Startkreis.
teams-sides = Rot spielt mit Gelb, Blau mit Grün. Ein Team gewinnt, wenn alle seine Figuren im Ziel sind.
teams-pawns = Deine Karte gilt für jede Figur deines Teams, auch wenn deine eigenen schon im Ziel sind. Jede Figur behält ihren Startkreis, ihre Rutschen und ihre Schutzzone.
teams-bump = Landest du auf einer Figur deines Partners, fliegt sie raus. Eine Sorry!-Karte musst du auch dann spielen, wenn sie nur deinen Partner treffen kann.
teams-split-two = Nach einer Hausregel darf eine 7 auf höchstens zwei Figuren des Teams aufgeteilt werden.
teams-split-any = Eine 7 darf auf beliebig viele Figuren des Teams aufgeteilt werden.
teams-swap-ruling = Partner dürfen miteinander tauschen.
points-hand = Alle haben fünf Handkarten, die sonst niemand sieht, auch kein Partner. Spiel eine, die einen Zug erlaubt, und zieh dann nach.
points-discard = Erlaubt keine einen Zug, leg eine ab und zieh nach. Damit ist dein Zug zu Ende.
points-discard-ruling = Du darfst auch ablegen, wenn dein einziger Zug ein Tausch mit der 11 ist.
points-2-ruling = Gilt die Regel „{ option-again }“, bist du nach einer gespielten 2 gleich wieder dran.
points-score = Am Ende bekommen alle 5 Punkte für jede Figur im Ziel. Wer gewinnt, bekommt dazu 5 für jede gegnerische Figur, die nicht im Ziel ist.
points-bonus = Wer gewinnt, bekommt außerdem einen einzigen Bonus: 100, wenn keine gegnerische Figur im Ziel ist; 50, wenn kein Gegner mehr als eine im Ziel hat; oder 25, wenn keiner mehr als zwei dort hat.
points-team-ruling = Ein Team punktet gemeinsam, und für den Bonus zählt jede gegnerische Farbe einzeln. Mit weniger Figuren gilt dasselbe. Bei jeder Revanche wird weitergezählt.
editions-who-begins = Wer anfängt
editions-anyone = Freie Wahl
editions-youngest = Wer am jüngsten ist
editions-note = Die Ausgabe von 2013 lässt sich auch ohne ihre zwei Marker spielen. Jede dieser Regeln kannst du als Hausregel einzeln ändern.
editions-house-rules = Geltende Hausregeln
sources = Gedruckte Regeln lassen manche Fragen offen, ein Computer muss aber jede beantworten. Wo die Antwort von uns stammt, ist sie auf dieser Seite so markiert:
sources-classic = Das klassische Spiel, die Teams und das Punktespiel folgen den Regeln von Parker Brothers aus dem Jahr 1992. Dort gehört zum Punktespiel der Schnellstart.
sources-2013 = Die Anleitung von 2013 lag uns nicht vollständig vor. Die Einzelheiten zu Feuer und Eis beruhen auf veröffentlichten Zusammenfassungen; in deiner Schachtel kann also etwas anderes stehen.
history-origin = Sorry! stammt von Ludo ab und damit vom indischen Spiel Pachisi, nur mit Karten statt Würfeln. William Henry Storey aus Southend-on-Sea in England ließ den Namen 1929 eintragen und erhielt 1933 ein US-Patent. Waddingtons und Parker Brothers verkauften das Spiel ab 1934.
history-deck = Der erste Kartensatz hatte 44 Karten. Die 6 und die 9 fehlen, weil die eine auf dem Kopf wie die andere aussieht.
chapter-disputes = Streitfragen
chapter-editions = Die Ausgaben
chapter-sources = Quellen und Auslegung
chapter-history = Zur Geschichte


## Reading aloud

read-aloud = Vorlesen
read-aloud-note = Wer dran ist, die Karte und was zu tun ist. Mit Screenreader besser ausschalten.
read-aloud-no-voice = Dieses Gerät hat keine Stimme für diese Sprache. Füge in den Einstellungen zur Sprachausgabe eine hinzu.
read-aloud-on = Ich lese dir das Spiel vor.
voice = Stimme
voice-hear = Anhören
voice-note = Bleibt sie stumm oder stimmt der Akzent nicht, installiere diese Sprache in den Einstellungen zur Sprachausgabe.
spoken-stuck =
    { $you ->
        [yes] Du kannst nicht ziehen.
       *[no] { $name } kann nicht ziehen.
    }
spoken-start = { $name } bringt eine Figur ins Spiel.
spoken-forward = { $name } geht { $count } vor.
spoken-back = { $name } geht { $count } zurück.
spoken-split = { $name } teilt die 7 auf.
spoken-swap = { $name } tauscht den Platz.
spoken-sorry = { $name } sagt Sorry!
spoken-jump = { $name } springt mit dem Feuer.
spoken-fire = { $name } versetzt das Feuer.
spoken-ice = { $name } versetzt das Eis.
spoken-slide = Rutschpartie!
spoken-bump =
    { $you ->
        [yes] Deine Figur muss zurück zum Start.
       *[no] { $name } muss zurück zum Start.
    }
spoken-home =
    { $count ->
        [one] Eine Figur ist im Ziel!
       *[other] { $count } Figuren sind im Ziel!
    }


## The lesson

lesson-progress = Schritt { $number } von { $count }
lesson-welcome = Du spielst Rot. Bring deine Figuren ums Brett und ins Ziel.
lesson-draw = Tippe auf die Karten.
lesson-pawn = Tippe auf die Figur.
lesson-other-pawn = Tippe jetzt auf die andere Figur.
lesson-place = Tippe auf das leuchtende Feld.
lesson-go-on = Mach, was die Hand zeigt
lesson-start = Eine 1 holt eine Figur aus dem Start.
lesson-start-done = Deine Figur ist im Spiel!
lesson-count = Eine 3! Zähle drei Felder.
lesson-count-done = Eins, zwei, drei. Gut gezählt!
lesson-bump = Eine 5! Damit landest du auf Gelb.
lesson-bump-done = Sorry! Gelb muss zurück zum Start.
lesson-slide = Eine 12! Damit landest du auf einem Dreieck.
lesson-slide-done = Hui! Du bist bis zum Ende gerutscht.
lesson-back = Mit einer 4 geht es rückwärts.
lesson-back-done = Jetzt bist du nah am Ziel!
lesson-split = Zwei Figuren können sich eine 7 teilen.
lesson-split-done = Drei und vier macht sieben.
lesson-home = Noch fünf Felder, dann bist du im Ziel.
lesson-home-done = Diese Figur ist im Ziel!
lesson-finished = Super! Wer zuerst alle Figuren im Ziel hat, gewinnt.
lesson-play = Kurzes Spiel starten
lesson-again = Noch mal


## The page that needs no server

engine-loading-game = Das Spiel wird vorbereitet …
engine-loading-coach = Profi und Coach werden geladen …
engine-stalled = Der Download stockt. Er geht weiter, sobald du verbunden bist. Falls nicht, lade die Seite neu.
engine-restarted = Das Spiel musste neu starten. Nichts ist verloren: Versuch es noch einmal.
engine-broken = Das Spiel konnte nicht starten. Deine Spiele sind sicher. Prüfe die Verbindung, schließe andere Tabs und lade die Seite neu.
engine-old = Dieser Browser ist zu alt, um das Spiel allein auszuführen. Dafür ist mindestens Safari oder iOS 16.4, Chrome 112 oder Firefox 114 nötig. Auf einem Sorry!-Server kann er aber mitspielen, und den kann jeder Computer im Haus starten.
engine-too-old = Dieser Browser ist für Sorry! zu alt. Diese Seite braucht mindestens Safari oder iOS 16.4, Chrome 112 oder Firefox 114. Aktualisiere den Browser oder nimm ein anderes Gerät.
ready-preparing = Wird fürs Spielen ohne Netz vorbereitet …
ready-ready = Bereit zum Spielen ohne Netz.
ready-stalled = Noch nicht bereit ohne Netz. Prüfe die Verbindung und den freien Speicher.
ready-impossible = Diese Seite geht nur mit Verbindung: Dieser Browser speichert sie nicht.
install = Installieren
install-by-hand = Für ein App-Symbol tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Es hat seine eigenen Spiele.
release-take = Neue Version holen
release-other-tabs = Das Spiel ist in einem anderen Tab offen. Schließe ihn zuerst.
storage-full = Auf diesem Gerät ist kein Platz, darum wurde das nicht gespeichert. Lösche alte Spiele oder schaffe Platz, dann geht es weiter.
storage-refused = Dieser Browser speichert keine Spiele, darum kannst du nicht spielen. Erlaube dieser Seite, Daten zu speichern, oder verlasse den privaten Modus, und lade sie neu.
storage-newer = Diese Spiele stammen von einer neueren Version. Schließe alle Tabs des Spiels und öffne es wieder.
kept-title = Aufbewahrung
kept-until-cleared = Deine Spiele liegen nur in diesem Browser, und er darf sie löschen. Installiere das Spiel oder exportiere sie ab und zu.
kept-for-good = Deine Spiele liegen nur in diesem Browser. Er behält sie, bis du die Daten dieser Seite löschst.
export = Alle exportieren
import = Spiele importieren
import-reading = Die Spiele werden gelesen …
import-belongings = Was diesem Browser an Personen, „Dein Spiel“, Aufgaben und Einstellungen fehlte, wurde ergänzt.
import-following-left = Das Spiel neben deinem Brett aus der Datei wurde ausgelassen, weil du hier schon ein anderes hast. Um es zu holen, beginne dort ein neues und importiere noch einmal.
import-unreadable = Das ist keine Datei mit Spielen. Wähle eine, die mit „{ export }“ entstanden ist.
import-too-new = Diese Datei stammt von einer neueren Version. Hol zuerst die neue Version.
import-added =
    { $count ->
        [0] Nichts wurde hinzugefügt.
        [one] { $count } Spiel wurde hinzugefügt.
       *[other] { $count } Spiele wurden hinzugefügt.
    }
import-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
import-damaged =
    { $count ->
        [one] { $count } ist beschädigt und wurde ausgelassen.
       *[other] { $count } sind beschädigt und wurden ausgelassen.
    }
several-title = Auf mehreren Geräten
several-need-server = Für eigene Handys oder einen Fernseher muss ein Computer der Server sein: Installiere Sorry! darauf und starte es mit diesem Befehl:
several-at-server = Für eigene Handys oder einen Fernseher spielt ihr auf dem Server des Spiels.
several-open-server = Server öffnen
several-one-screen = Zusammen an diesem Gerät spielen
several-no-guests = Diese Seite kann niemanden einladen. Gib den Platz jemandem hier oder dem Computer.


## Themes of mistakes and puzzles, and the lesson of each

theme-wins = Sofort gewinnen
moral-wins = Steht die letzte Figur kurz vor dem Ziel, zähl jede Möglichkeit der Karte durch.
theme-home = Ins Ziel ziehen
moral-home = Zieh ins Ziel, wenn du kannst. Mit der nächsten Karte geht es vielleicht nicht.
theme-safety = In die Schutzzone
moral-safety = Eine Figur am Ende ihrer Runde hat am meisten zu verlieren. Bring sie in die Schutzzone und lass sie dort.
theme-start = Eine Figur starten
moral-start = Eine Figur im Start kommt nicht voran und verschenkt alle Karten, mit denen sie nicht starten kann.
theme-reserve = Eine Figur im Start lassen
moral-reserve = Ohne Figur im Start wirft eine Sorry!-Karte niemanden raus.
theme-own-bump = Eigene Figuren schonen
moral-own-bump = Schau vor einer Rutsche oder einem besetzten Feld, wer dort steht.
theme-bump = Die richtige Figur rauswerfen
moral-bump = Ein Rauswurf kostet eine Figur ihren ganzen Weg. Such also die, die ihrem Ziel am nächsten ist.
theme-swap = Tauschen, um zurückzuwerfen
moral-swap = Eine 11 bewegt zwei Figuren. Zähl auch, was die andere verliert.
theme-helps-opponent = Dem Gegner nicht helfen
moral-helps-opponent = Schau, wo die andere Figur landet: Dein Feld kann kurz vor ihrem Ziel liegen.
theme-short-cut = Die Abkürzung rückwärts
moral-short-cut = Eine frisch gestartete Figur kann hinter ihren Eingang zurückgehen und sich die Runde sparen.
theme-near-start = Auf eine 4 warten
moral-near-start = Solange eine andere Figur ziehen kann, lass eine nahe am Start: Eine 4 spart ihr die ganze Runde.
theme-slide = Rutschen nutzen
moral-slide = Prüf bei jeder Figur und jedem Aufteilen, ob ein Dreieck erreichbar ist. Rutschen kostet nichts.
theme-ground = Das Rennen gewinnen
moral-ground = Steht sonst wenig auf dem Spiel, zähl nach jedem Zug die Schritte bis ins Ziel.
theme-danger = Außer Reichweite bleiben
moral-danger = Zähl vor dem Zug bis zu den Gegnern hinter dir. Eine 6 oder 9 gibt es nicht als Karte.
theme-aim = Gegner ins Visier nehmen
moral-aim = Stell dich so, dass deine nächste Karte einen Gegner treffen kann.
theme-set-up = Die nächste Karte vorbereiten
moral-set-up = Wähl Felder, von denen mehr Karten auf eine Rutsche oder in die Schutzzone führen.
theme-exact-card = Genau ins Ziel
moral-exact-card = Bleib in einem Abstand zum Ziel stehen, den deine Karten oder die im Stapel genau schaffen.
theme-extra-card = Die Extrakarte der 2
moral-extra-card = Nach einer 2 bist du noch einmal dran. Bereite damit die nächste Karte vor.
theme-keep-card = Die richtige Karte behalten
moral-keep-card = Spiel eine gewöhnliche Karte, wenn sie reicht, und heb eine starke für ihren Moment auf.
theme-room = Platz zum Ziehen lassen
moral-room = Behalte eine Figur, die große Karten nutzen kann, und steh dir nicht selbst im Weg.
theme-ice = Das Eis setzen
moral-ice = Eis schadet am meisten auf einer Figur, die ziehen müsste, schützt sie aber auch.
theme-fire = Das Feuer setzen
moral-fire = Feuer bringt jede Runde einen Sprung und eine Begleitung ins Ziel. Denk bei der Wahl an beides.
theme-other = Andere Entscheidungen
moral-other = Dafür gibt es keinen einzelnen Grund. Vergleich die beiden Züge auf dem Brett.
trend-rising = Deine späteren Spiele sind klar besser.
trend-falling = Deine späteren Spiele sind klar schwächer.
trend-unclear = Noch keine klare Veränderung.
trend-unknown = Für einen Trend braucht es mehr Spiele.


## Your play, and puzzles

progress = Dein Spiel
progress-lead = Aus den Spielen, die du beendet hast. Ein Konto brauchst du nicht.
progress-none = Beende ein Spiel, dann zeigt dir der Coach hier, wie du spielst.
progress-whose = Wer?
progress-reviewing = Der Coach prüft Spiel { $number } von { $count } …
progress-latest = Diese Zahlen stammen aus den letzten { $shown } von { $count } Spielen.
progress-counting = Es wird erst noch für „{ progress }“ ausgewertet …
progress-forget = Diese Zahlen vergessen
progress-forget-warning = Zahlen und Aufgaben dieser Person beginnen wieder bei null. Die Spiele selbst bleiben.
progress-skill = Können
progress-likely = wohl zwischen { $least } und { $most }
progress-chart = Können je Spiel, das älteste zuerst: { JOIN($values, ", ") }
progress-scale = 0 heißt zufällig ziehen, 100 ist der Coach. Jeder Punkt ist ein Spiel, sein Balken die Unsicherheit.
progress-results =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
progress-luck = bessere Karten, als etwa { $runs } von 100 gehabt hätten.
progress-opponents = Gegen
progress-rules = Nach Regeln
progress-won = { $wins } von { $games } gewonnen
progress-habits = Deine Gewohnheiten
progress-habits-note = Deine Fehler nach Art, die teuersten zuerst.
progress-cost =
    { $count ->
        [one] Einmal verpasst: { $cost }
       *[other] { $count }-mal verpasst: { $cost }
    }
progress-example = Beispiel { $number }
progress-practise = Üben
progress-practise-all = Deine Fehler üben
puzzles = Aufgaben
puzzles-source = Aufgaben aus
puzzles-shipped = Sammlung
puzzles-mine = Deine Fehler
puzzles-of = Fehler: { $name }
puzzles-theme = Thema
puzzles-level = Schwierigkeit
puzzles-any = Alle
puzzle-level =
    { $level ->
        [1] Leicht
        [2] Mittel
       *[other] Schwer
    }
puzzles-solved = Gelöst: { $solved } von { $count }
puzzles-done = Die hast du alle gelöst!
puzzles-none = Davon gibt es keine.
puzzle-task = Finde den besten Zug für { $colour }
puzzle-right = Richtig!
puzzle-wrong = Nicht der beste. Die Aufgabe kommt wieder.
puzzle-next = Weiter


## Beside a cardboard board

follow = Neben deinem Brett
follow-lead = Tippe jede Karte an, wenn sie kommt, und dann den Zug, der gemacht wurde.
follow-first = Wer beginnt?
follow-owner = Deine Farbe
follow-start = Spiel verfolgen
follow-new = Neues Spiel
follow-new-warning = Ein neues Spiel ersetzt dieses, das noch nicht zu Ende ist. Lade es vorher herunter, wenn du es behalten willst.
follow-ask =
    { $what ->
        [hand] { $name }: Tippe deine fünf Karten an
        [played] Welche Karte spielt { $name }?
        [replacement] Welche Karte zieht { $name } nach?
        [move] Wie zieht { $name }?
       *[card] Welche Karte zieht { $name }?
    }
follow-last = { $name }: { $move }.
follow-card = { $name }, noch { $count }
follow-shuffled = Früher neu gemischt
follow-card-gone = Seit dem letzten Mischen ist keine { $card } mehr übrig. Nimm eine falsche Karte zurück, oder gib an, dass neu gemischt wurde.
follow-out-of-step = Das passt nicht zu dem, was in diesem Spiel jetzt kommt. Nimm es zurück und versuch es noch einmal.
