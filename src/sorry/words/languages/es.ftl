### Sorry! in Spanish, for both the Americas and Spain: tú and ustedes, never vosotros.
### Made by a language model, and not reviewed by a native speaker.
###
### From Hasbro's printed Spanish sheet (es.scribd.com/document/44790054), of which only the first part could be read:
###   pawn: peón; deck: baraja; discard pile: pila de descarte; hand: mano; circle: círculo; opponent: adversario;
###   variation: variación; points game: juego por puntos; Start: Comienzo; Home: Hogar.
###   The sheet keeps START and HOME in English, and gives those two words in brackets. Our board has only pictures.
###   For its "extraer" (draw), "desplazar" (move) and "puntaje" (score) we use sacar, mover and puntos or puntuación,
###   which suit children and every country.
### The usual words of parchís and ludo:
###   square: casilla; bump: comer; start a pawn: sacar un peón, salir.
### Our own choices, which a printed box may not share:
###   Safety Zone: Zona Segura; slide: tobogán, deslizarse; track: circuito; swap: intercambiar; split: dividir;
###   token: ficha; Fire: Fuego; Ice: Hielo; move: jugada; take back: deshacer; record: registro; seat: asiento;
###   coach: entrenador; host: quien organiza; the computer: la máquina (neither computadora nor ordenador).


## This language

language-name = Español
list-and =
    { $initial ->
        [i] { $first } e { $last }
       *[other] { $first } y { $last }
    }
list-or =
    { $initial ->
        [o] { $first } u { $last }
        [8] { $first } u { $last }
        [11] { $first } u { $last }
       *[other] { $first } o { $last }
    }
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

colour-red = rojo
    .the = el rojo
colour-blue = azul
    .the = el azul
colour-yellow = amarillo
    .the = el amarillo
colour-green = verde
    .the = el verde
name-of-colour = { CAPITAL($colour) }
place-start = Comienzo
    .the = el Comienzo
    .from = del Comienzo
    .to = al Comienzo
place-square = casilla { $number }
    .the = la casilla { $number }
    .from = de la casilla { $number }
    .to = a la casilla { $number }
place-safety = casilla segura { $number }
    .the = la casilla segura { $number }
    .from = de la casilla segura { $number }
    .to = a la casilla segura { $number }
place-home = Hogar
    .the = el Hogar
    .from = del Hogar
    .to = al Hogar
card-number = { $number }
    .a = un { $number }
    .the = el { $number }
    .none = ningún { $number }
    .short = { $number }
card-sorry = carta «Sorry!»
    .a = una carta «Sorry!»
    .the = la carta «Sorry!»
    .none = ninguna carta «Sorry!»
    .short = Sorry!
token-fire = Fuego
token-ice = Hielo


## A move, step by step

step-start = sacar un peón { $colour } { FORM($to, "to") }
step-forward = avanzar { $count } con el peón { $colour } { FORM($place, "from") } { FORM($to, "to") }
step-back = retroceder { $count } con el peón { $colour } { FORM($place, "from") } { FORM($to, "to") }
step-sorry = decir «Sorry!», sacar un peón { $colour } { FORM($to, "to") }
step-swap = intercambiar el peón { $colour } { FORM($place, "from") } con el { FORM($to, "from") }
step-swapped = llevar el { $colour } { FORM($place, "from") } { FORM($to, "to") }
step-jump = usar el Fuego para saltar con el peón { $colour } { FORM($place, "from") } a la esquina { FORM($to, "from") }
step-escort = llevarse al Hogar el peón { $colour } { FORM($place, "from") }
step-fire = dar el Fuego al peón { $colour } { FORM($place, "from") }
step-ice = poner el Hielo al peón { $colour } { FORM($place, "from") }
step-ice-to-middle = llevar el Hielo al centro
sliding = { $step } y deslizarlo hasta { FORM($end, "the") }
bumping = { $step } y comer { AND($victims) }
sliding-and-bumping = { $step }, deslizarlo hasta { FORM($end, "the") } y comer { AND($victims) }
victim = al { $colour } en { FORM($place, "the") }
victim-own = a otro de su color en { FORM($place, "the") }
steps-of-swap = { $own }; { $other }
steps-in-turn = { JOIN($steps, "; luego, ") }
move = { CAPITAL($steps) }
move-from-hand = Jugar { FORM($card, "the") }: { $steps }
move-draw = Sacar una carta
move-drawn = Sacar { FORM($card, "a") }
move-discard = Descartar { FORM($card, "the") }
move-pass = pasar: { $reason }
move-only-token = { $steps }; ningún peón puede moverse: { $reason }
move-taken-back = Deshacer: { $move }
move-give-up = Abandonar la partida
move-give-up-and-leave = Abandonar y retirar del tablero el color { $colour }
move-stop = Dejarlo aquí, sin que gane nadie


## Why a pawn cannot move

blocked-needs-1-or-2 =
    { $person ->
       *[you] necesitas un 1 o un 2 para salir
        [they] necesita un 1 o un 2 para salir
    }
blocked-needs-forward-card =
    { $person ->
       *[you] necesitas una carta de avance para salir
        [they] necesita una carta de avance para salir
    }
blocked-by-own-pawn =
    { $person ->
       *[you] ahí ya hay un peón tuyo
        [they] ahí ya hay un peón suyo
    }
blocked-circle =
    { $person ->
       *[you] ya tienes un peón en el círculo de salida
        [they] ya tiene un peón en el círculo de salida
    }
blocked-own-frozen =
    { $person ->
       *[you] tu peón está congelado
        [they] su peón está congelado
    }
blocked-frozen = ese peón está congelado
blocked-by-frozen-pawn = ahí hay un peón congelado
blocked-by-ice = el Hielo tiene que ir al peón que le cierra el paso
blocked-past-home = al Hogar se llega justo con { $count }
blocked-home = un peón que llega al Hogar ya no se mueve
blocked-nobody-to-bump = en el circuito no hay ningún peón que comer
blocked-sorry-from-start = la carta «Sorry!» solo mueve un peón que esté en el Comienzo
blocked-not-yours =
    { $person ->
       *[you] ese peón no lo mueves tú
        [they] no le corresponde mover ese peón
    }
blocked-game-over = la partida ya terminó
blocked-draw-first =
    { $person ->
       *[you] primero saca una carta
        [they] primero tiene que sacar una carta
    }
blocked-whole-hand = ninguna carta de la mano tiene una jugada obligatoria
blocked-both-ways = { AND($reasons) }
blocked-and-no-split = { $reason }, y el 7 no se puede dividir
blocked-pawns = { JOIN($reasons, "; ") }
blocked-swap-declined = ningún peón puede avanzar 11, y el intercambio no es obligatorio ({ $reasons })


## Which rule forbids a move that was typed, or is in a record

move-not-allowed = No se puede jugar { $move }: { $reason }.
move-unreadable = { $text } no es una jugada. Escribe la carta y luego origen-destino para cada peón: 5 10-15, 7 5-8 40-44, 11 swap 10 40 o 3 pass.
move-ambiguous = { $text } puede ser más de una jugada. Escribe { OR($choices) }.
move-ambiguous-others = una de las otras { $count }
split-no-seven = Aquí no hay ningún 7 que dividir.
split-bad-beginning = Aquí la división no puede empezar con { $text }. Elige una de las partes que se ofrecen.
illegal-for-this-card = la carta no lo permite
illegal-draw-again = antes hay que jugar { FORM($card, "the") } que salió
illegal-other-card = lo que salió es { FORM($card, "a") }
illegal-jump-without-fire = solo puede saltar un peón de tu bando que tenga el Fuego
illegal-second-jump = el peón con el Fuego salta una sola vez, antes de sacar o elegir la carta
illegal-jump-past-entry = un peón no puede saltar desde la Zona Segura ni más allá de su entrada
illegal-draw-with-hand = en el juego por puntos juegas una carta de tu mano, y la siguiente se reparte sola
illegal-discard-without-hand = solo se descarta en el juego por puntos
illegal-discard = solo puedes descartar si ninguna carta de tu mano tiene jugada
illegal-pass-with-hand = no se juega una carta para pasar: si ninguna tiene jugada, descarta
illegal-pass = quien puede mover tiene que hacerlo
illegal-escort-too-soon = el peón con el Fuego solo se lleva a otro justo al llegar al Hogar
illegal-escort = el acompañante debe ser del mismo color que el peón con el Fuego, estar fuera del Comienzo y no estar congelado
illegal-no-hand = la posición no tiene un hand= con el que jugar
illegal-for-whole-hand = ninguna carta de tu mano hace eso. Para ver por qué, empieza por la carta, como en 5 10-15
illegal-no-tokens = con estas reglas no hay Fuego ni Hielo
illegal-ice-card = solo el 1 mueve el Hielo
illegal-fire-card = solo el 2 mueve el Fuego
illegal-ice-target = con un 1 hay que poner el Hielo a un peón adversario que esté en el circuito y no lo tenga ya
illegal-fire-frozen = no se le puede quitar el Fuego a un peón congelado
illegal-fire-again = ese peón ya tiene el Fuego, así que quita 'fire'
illegal-fire-in-start = no se puede dar el Fuego a un peón que está en el Comienzo
illegal-swap-card = solo el 11 permite intercambiar
illegal-swap = para intercambiar hacen falta un peón tuyo y uno de otro color, en el circuito y sin congelar
illegal-swap-off-track = para intercambiar, los dos peones deben estar en el circuito
illegal-swap-own = el intercambio se hace con un peón de otro color
illegal-swap-frozen = un peón congelado no se puede intercambiar
illegal-split-notation = la división se escribe con origen-destino para cada peón, como en 7 5-8 40-44
illegal-from-start = eso solo puede hacerlo un peón que ya salió del Comienzo
illegal-split-card = solo el 7 se puede dividir
illegal-split-same-pawn = cada parte de la división necesita un peón distinto
illegal-split-from-start = una parte del 7 nunca sirve para sacar un peón
illegal-split-bumped = una parte anterior devuelve ese peón al Comienzo
illegal-split-part = cada parte de la división avanza de 1 a 6
illegal-sorry-target = la carta «Sorry!» solo lleva a una casilla del circuito ocupada por un peón de otro color
illegal-not-in-hand = no tienes { FORM($card, "none") } en la mano
illegal-no-pawn-there = ese peón no está en { FORM($place, "the") }
illegal-not-your-place = no tienes ningún peón en { FORM($place, "the") }
illegal-no-move-there = ninguna jugada con { FORM($card, "a") } empieza ni termina en { FORM($place, "the") }
illegal-no-bump = ninguna jugada con { FORM($card, "a") } come un peón de esa manera
illegal-direction =
    { $direction ->
       *[forward] con { FORM($card, "a") } no se avanza
        [back] con { FORM($card, "a") } no se retrocede
    }
illegal-count =
    { $direction ->
       *[forward] con { FORM($card, "a") } se avanza { $count }, no { $typed }
        [back] con { FORM($card, "a") } se retrocede { $count }, no { $typed }
    }
illegal-split-too-many = con estas reglas el 7 se divide entre { $most } peones, no más
illegal-split-dead-end = así solo usas { $used } de 7, y ningún otro peón puede avanzar el resto ({ $left })
illegal-split-unfinished = así solo usas { $used } de 7. Añade { $left } más, como en '{ $example }'
illegal-split-sum = las partes de la división deben sumar 7, no { $total }
illegal-start-square = con esta carta el peón sale { FORM($place, "to") }
illegal-landing = con { FORM($card, "a") }, ese peón { OR($ways) }
illegal-way-forward = avanza { $count } hasta { FORM($to, "the") }
illegal-way-back = retrocede { $count } hasta { FORM($to, "the") }


## Mistakes in rules, positions and records that are given as text

not-text = Esto no es texto, o está incompleto. Guárdalo como UTF-8.
unknown = No existe { $what } { $word }. Puedes elegir { OR($choices) }.
unknown-with-guess = No existe { $what } { $word }. ¿Querías decir { $guess }? Puedes elegir { OR($choices) }.
what-colour = el color
what-card = la carta
what-house-rule = la regla de la casa
what-edition = la edición o variación
what-position-word = la palabra de posición
what-record-field = el campo de registro
what-player = el jugador
unknown-place = No existe el lugar { $word }. Los lugares son start, de 0 a { $last }, de s1 a s5 y home.
rules-text-bad-value = { $value } no es un valor de { $name }. Elige { OR($choices) }.
rules-text-no-value = { $name } necesita un valor. Escribe { OR($choices) }.
rules-text-two-values = Las reglas dan dos valores distintos a { $name }. Deja solo uno.
rules-text-two-editions = Las reglas nombran tanto { $one } como { $other }. Deja una sola edición.
rules-text-which-2013 = 2013 puede referirse a dos ediciones. Escribe fire-ice, o 2013-classic para jugar sin fichas.
seats-teams-need-four = Para jugar por equipos hacen falta los cuatro colores, no { $seats }. Pon cuatro jugadores o quita teams.
seats-two-to-four = Una partida necesita de dos a cuatro jugadores, no { $seats }.
cards-too-many = { CAPITAL(FORM($card, "the")) } solo está { $copies } veces en la baraja, no { $count }.
cards-seen-too-many = Con tantas cartas vistas no quedan suficientes para las manos, que suman { $count }. Indica menos.
position-unreadable = { $text } no es una posición. Una posición se escribe así: { $example }
position-word-twice = La posición tiene { $key }= dos veces. Deja solo uno.
position-no-value = No hay nada después de { $key }=. Dale un valor o quítalo.
position-one-value = { $key }= lleva un solo valor, no { $values }.
position-pawn-count = { $key }= necesita un lugar por peón: { $pawns } con { $rules }, no { $count }.
position-crowded = Hay dos peones en { FORM($place, "the") }, donde solo cabe uno.
position-no-tokens = { $rules } no tiene fichas. Quita { $key }= o usa rules=fire-ice.
position-token-form = Escribe { $key }= con un color y un lugar, como { $key }=red:4.
position-token-alone = { $key }= debe indicar un peón, pero no hay ninguno { $colour } en { $typed }.
position-token-place = Un peón que está en { FORM($place, "the") } no puede tener el { $token }. Quita { $key }=.
position-two-winners = Solo un bando puede tener todos sus peones en el Hogar, pero los tienen { AND(FORM($colours, "the")) }.
position-over = Esta partida ya terminó: escribe winner={ $winners }, sin turno ni carta.
position-no-winner = Nadie tiene todos sus peones en el Hogar, así que nadie ha ganado. Indica turn= en su lugar.
position-no-turn = La posición no dice a quién le toca. Añade algo como turn=red.
position-turn-absent = No puede ser el turno del { $colour }: ese color no está en esta partida.
position-jumped = Escribe jumped=yes solo si el peón con el Fuego ya usó su salto.
position-needs-hand = En el juego por puntos se usa una mano. Indica hand= con cinco cartas, no card=.
position-needs-card = Solo hay manos en el juego por puntos. Indica card= o añade points a rules=.
position-hand-size = Una mano tiene { $size } cartas, no { $count }.
first-not-seated = El { $colour } no puede empezar: ese color no está en esta partida.
not-seated = { $name } no está en esta partida; solo juegan { AND(FORM($colours, "the")) }.
undo-too-far = No se puede deshacer ese número de jugadas ({ $moves }). Jugadas hechas hasta ahora: { $made }.
record-empty = El registro está vacío. Debe empezar con 'sorry record { $version }'.
record-no-rules = A continuación debe ir una línea como 'rules: classic'.
record-hand-missing = Esta partida necesita una línea '{ $key } is dealt …'.
record-hand-surplus = Esta partida no lleva la línea '{ $key } is dealt …'.
record-move-after-end = { CAPITAL($colour) } no puede mover: la partida ya terminó.
record-out-of-turn = { CAPITAL($colour) } no puede mover: es el turno de { CAPITAL($turn) }.
record-draw-surplus = En esta jugada no se saca ninguna carta.
record-draw-missing = Esta jugada debe terminar con la carta que se repone, como en ', draws 8'.
record-give-up-hand = Solo descarta quien abandona una partida por puntos que los demás siguen, y entonces descarta las cinco, como en 'red gives up, discards 1 3 5 7 sorry'.
record-card-gone = No queda { FORM($card, "none") } en la baraja.
record-shuffle-first = Solo se puede barajar después de una jugada.
record-line = Línea { $line }: { $problem }
record-field-twice = El registro tiene una segunda línea '{ $key }:'. Guarda una sola partida por archivo.
record-after-result = El registro sigue después de su línea 'result:'. Guarda una sola partida por archivo.
record-hand-late = A cada color se le reparte una sola mano, antes de la primera jugada.
record-hand-size = Una mano son { $size } cartas o { $size } signos de interrogación.
record-wrong-card = Esta no es la carta que sale al barajar con el secreto.
record-not-hex = El valor de { $key } debe estar formado por pares de los dígitos 0-9 y a-f.
record-no-seal = Este registro no tiene sello, así que no hay con qué comprobar sus cartas.
record-no-secret = Este registro aún no tiene secreto. Vuelve a descargarlo cuando termine la partida.
record-wrong-secret = El secreto no coincide con el sello que se mostró antes de la primera carta.
record-other-position = La posición debe tener las reglas y los colores del registro.
record-totals = Escribe los totales con colores y números: red 65, yellow 10.
record-bad-line = { $text } no es una línea de un registro. Una jugada se escribe así: 'red 5 10-15'.
record-cut-short = El registro está incompleto. Si no le falta nada, termínalo con 'result: { $result }'.
record-wrong-result = El resultado dice { $text }, pero las jugadas dan '{ $result }'.
record-unreadable = Esto no es el registro de una partida. Debe empezar con 'sorry record { $version }'.
record-too-new = Este registro es de la versión { $found }, y solo leemos de la 1 a la { $version }. Actualiza sorry.
record-hidden-draw = La carta que se saca se escribe ? si la mano de ese color también se escribe así, y solo entonces.
record-no-card = La línea no dice qué carta es. Una jugada se escribe así: 'red 5 10-15'.


## What a card does, on the rules page

card-rule =
    { $token ->
        [ice] Pon el Hielo a un peón adversario. Luego, { JOIN($choices, ", o ") }.
        [fire] Puedes dar el Fuego a uno de tus peones. Luego, { JOIN($choices, ", o ") }.
       *[none] { CAPITAL(JOIN($choices, ", o ")) }.
    }
card-rule-draw-again = { $rule } Después, saca otra carta.
card-rule-play-again = { $rule } Después, vuelve a jugar.
power-bump = saca un peón del Comienzo y come con él a uno de otro color
power-start = saca un peón
power-forward = avanza { $count } con un peón
power-back = retrocede { $count } con un peón
power-split =
    { $count ->
        [2] divide el 7 entre dos peones
       *[other] divide el 7 entre los peones que quieras
    }
power-swap = intercambia tu peón con uno de otro color
score = Quien gana suma { $home } por sus peones en el Hogar y { $others } por los peones adversarios que no llegaron.
score-with-bonus = Quien gana suma { $home } por sus peones en el Hogar, { $others } por los peones adversarios que no llegaron y { $bonus } de bonificación.


## The coach's reasons

why-wins = Con esta jugada se gana la partida.
why-only-move = Es la única jugada.
why-nothing-to-choose = Todavía no hay nada que elegir.
why-no-simple-reason = El entrenador prefiere el tablero en conjunto, sin una razón concreta.
why-better =
    { $size ->
        [far] { $why } Es muchísimo mejor que «{ $rival }».
        [much] { $why } Es mucho mejor que «{ $rival }».
        [clearly] { $why } Es mejor que «{ $rival }».
       *[slightly] { $why } Es un poco mejor que «{ $rival }».
    }
why-not =
    { $size ->
        [far] «{ $best }» es muchísimo mejor. { $why }
        [much] «{ $best }» es mucho mejor. { $why }
        [clearly] «{ $best }» es mejor. { $why }
       *[slightly] «{ $best }» es un poco mejor. { $why }
    }
why-not-tie = No tiene nada de malo: vale más o menos lo mismo que «{ $best }».
why-all-tie =
    { $moves ->
        [2] Es casi un empate: las dos jugadas valen más o menos lo mismo.
       *[other] Es casi un empate: todas estas jugadas valen más o menos lo mismo.
    }
why-some-tie =
    { $ties ->
        [one] { $why } Es casi un empate: hay otra jugada que vale más o menos lo mismo.
       *[other] { $why } Es casi un empate: hay otras { $ties } jugadas que valen más o menos lo mismo.
    }
why-home = Lleva un peón al Hogar.
why-safety = Mete un peón en la Zona Segura, donde nadie puede comerlo.
why-stays-safe = Deja en la Zona Segura un peón que la otra jugada saca de ella.
why-starts = Pone un peón en juego, a { count-of-steps } del Hogar.
why-reserve = Deja un peón en el Comienzo, a salvo y listo para una carta «Sorry!».
why-spares-own = La otra jugada manda al Comienzo un peón de tu bando que estaba a { count-of-steps } del Hogar.
why-bumps =
    { $near ->
        [yes] Come al peón { $colour } { FORM($place, "from") }, donde con un 4 se habría ahorrado la vuelta.
       *[no] Come al peón { $colour } { FORM($place, "from") }, que estaba a { count-of-steps } de su Hogar.
    }
why-swaps = El intercambio deja al peón { $colour } a { count-of-steps } del Hogar, en vez de { $other }.
why-no-help = La otra jugada ayudaría a { CAPITAL($colour) }: su peón quedaría a { count-of-steps } del Hogar, en vez de { $other }.
why-no-short-cut = La otra jugada deja al peón { $colour } en { FORM($place, "the") }, donde con un 4 se ahorraría la vuelta.
why-no-reserve = La otra jugada da a { CAPITAL($colour) } un peón en el Comienzo, con el que podría usar una carta «Sorry!».
count-of-squares =
    { $squares ->
        [one] { $squares } casilla
       *[other] { $squares } casillas
    }
count-of-steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
why-freezes = Deja congelado al peón { $colour } que está a { count-of-steps } del Hogar.
why-shields = El Hielo protege al peón de tu bando { FORM($place, "from") }: nadie puede comerlo ni intercambiarlo.
why-fire = Deja el Fuego y sus poderes al peón { FORM($place, "from") }.
why-no-fire = Le quita el Fuego a { CAPITAL($colour) }.
why-keeps =
    { $use ->
        [sorry] Te deja en la mano { FORM($card, "a") }, que permite comer en cualquier parte del circuito.
        [swap] Te deja en la mano { FORM($card, "a") }, que permite intercambiar en cualquier parte del circuito.
        [back] Te deja en la mano { FORM($card, "a") }, con el que un peón cercano al Comienzo se ahorra la vuelta.
        [token] Te deja en la mano { FORM($card, "a") }, que mueve una ficha.
        [start] Te deja en la mano { FORM($card, "a") }, para sacar un peón.
        [split] Te deja en la mano { FORM($card, "a") }, que se puede dividir a medida.
        [far] Te deja en la mano { FORM($card, "a") }, que llega más lejos que la carta jugada.
       *[near] Te deja en la mano { FORM($card, "a") }: al Hogar se llega con la cuenta exacta, y las cartas bajas ayudan.
    }
why-short-cut = Es un atajo: deja ese peón a { count-of-steps } del Hogar, en vez de { $other }.
why-nearer = Deja un peón a { count-of-steps } del Hogar, en vez de { $other }.
why-ground = Gana terreno en la carrera: a tu bando le faltan { count-of-steps } menos.
why-danger =
    { $safe ->
        [yes] Tras la otra jugada, { CAPITAL($by) } podría comer al peón { FORM($place, "from") } ({ $risk }); en { FORM($to, "the") } nadie puede.
       *[no] Tras la otra jugada, { CAPITAL($by) } podría comer al peón { FORM($place, "from") } ({ $risk }); en { FORM($to, "the") } el mayor riesgo es de { $left }.
    }
feat-home = llegar al Hogar
feat-short-cut = ahorrarse la vuelta
feat-bump = comer a un adversario
feat-safety = entrar en la Zona Segura
feat-slide = tomar un tobogán
why-next-card = El peón { FORM($place, "from") } podrá { $feat } con el { $chance } de las cartas que quedan, en vez del { $other }.
why-held-card = Te queda { FORM($card, "a") }, con lo que el peón { FORM($place, "from") } podrá { $feat }.
why-adds-up = Te queda la cuenta exacta hasta el Hogar para el peón { FORM($place, "from") }: { JOIN($cards, " + ") }.
why-extra-card = El 2 te da otra carta enseguida. { $why }
why-home-with-2 =
    { $also ->
        [again] Al peón { FORM($place, "from") } le faltará un 2 para el Hogar, que además da otra carta.
       *[fire] Al peón { FORM($place, "from") } le faltará un 2 para el Hogar, que además permite mover el Fuego.
    }
why-goes-again = Con el 2 vuelves a jugar enseguida.
why-room = Deja margen para mover: el { $chance } de las cartas que quedan no hace avanzar ningún peón, en vez del { $other }.
why-room-in-hand = Te deja menos cartas que no hacen avanzar ningún peón: { $count }, en vez de { $other }.
why-longer-jump = El próximo salto del peón con Fuego será de { count-of-squares }, en vez de { $other }.
why-not-the-safe-one = El peón { FORM($place, "from") } ya está a salvo, así que avanza uno que sigue a { count-of-steps } del Hogar.
why-near-start = Deja un peón en { FORM($place, "the") }, donde con un 4 se ahorraría la vuelta.
why-not-frozen = Tras la otra jugada, el peón de tu bando { FORM($place, "from") } queda congelado.
why-jump = El salto gana { count-of-squares } sin gastar ninguna carta.
why-slide =
    { $squares ->
        [one] Aprovecha un tobogán y gana { $squares } casilla más.
       *[other] Aprovecha un tobogán y gana { $squares } casillas más.
    }
why-safer = Protege al peón { FORM($place, "from") }: el riesgo de que lo coman baja de { $risk } a { $left }.
advice-marked = [{ $words }|{ $pawn }]
    .capital = [{ CAPITAL($words) }|{ $pawn }]
advice-placed = { $words } ({ $place })
advice-player = { $name }
advice-your-pawn =
    { $rank ->
        [new] un peón nuevo
        [last] tu último peón
        [fresh] el peón junto a tu Comienzo
        [front] tu peón más adelantado
        [second] tu segundo peón
        [third] tu tercer peón
        [back] tu peón de atrás
       *[only] tu peón
    }
advice-their-pawn =
    { $rank ->
        [new] un peón nuevo de { $owner }
        [last] el último peón de { $owner }
        [fresh] el peón junto al Comienzo de { $owner }
        [front] el peón más adelantado de { $owner }
        [second] el segundo peón de { $owner }
        [third] el tercer peón de { $owner }
        [back] el peón más atrasado de { $owner }
       *[only] el peón de { $owner }
    }
advice-do =
    { $how ->
        [start] Saca { $pawn }
        [sorry] Di «Sorry!» y pon { $pawn } donde está { $target }
        [swap] Intercambia { $pawn } con { $target }
        [jump] Da el salto del Fuego con { $pawn }
        [back] Retrocede con { $pawn }
        [slide] Lleva { $pawn } por el tobogán
        [count] Avanza { count-of-squares } con { $pawn }
        [stay] No muevas { $pawn }
        [wait] No saques todavía { $pawn }
        [bumped] Deja que { $pawn } vuelva al Comienzo
       *[forward] Avanza con { $pawn }
    }
advice-wins = ¡Con esta jugada ganas la partida!
advice-no-simple-reason =
    { $match ->
        [yes] Esta jugada es mejor para el torneo, donde cada punto cuenta.
       *[no] Con esta jugada quedas mejor, aunque no hay una gran razón.
    }
advice-with-card =
    { $kind ->
        [discard] Descarta tu { $card }. { $advice }
       *[play] Juega tu { $card }. { $advice }
    }
advice-all-tie =
    { $moves ->
        [2] Elige la que quieras: las dos jugadas son casi igual de buenas.
       *[other] Elige la que quieras: todas estas jugadas son casi igual de buenas.
    }
advice-fine-too = Esa también es una buena jugada.
advice-home =
    { $already ->
        [yes] Lleva { $pawn } al Hogar. ¡Tienes justo la carta que hace falta!
       *[no] Lleva { $pawn } hasta el Hogar, ahora que tienes la carta.
    }
advice-safety =
    { $already ->
        [yes] Deja { $pawn } en la Zona Segura, donde nadie puede comerlo.
       *[no] Mete { $pawn } en la Zona Segura, donde nadie puede comerlo.
    }
advice-starts = { advice-do }. ¡En el Comienzo no avanza nada!
advice-reserve = { advice-do }. En el Comienzo está a salvo y listo para una carta «Sorry!».
advice-spares-own = ¡Cuidado, que podrías mandar { $pawn } al Comienzo sin querer! Con esta jugada no pasa.
advice-bump-with =
    { $way ->
        [slide] Toma el tobogán: así mandas { $pawn } al Comienzo
        [sorry] Di «Sorry!» y manda { $pawn } al Comienzo
       *[land] Cómete { $pawn } y mándalo al Comienzo
    }
advice-bumps =
    { $stake ->
        [nearly-home] { advice-bump-with }. ¡Ya casi llega a su Hogar!
        [short-cut] { advice-bump-with }, antes de que un 4 lo deje casi en su Hogar.
        [far] { advice-bump-with }. ¡Ya lleva mucho camino!
        [leader] { advice-bump-with }. { $owner } va ganando.
       *[none] { advice-bump-with }.
    }
advice-swaps = Cambia de lugar con { $pawn }, y le quedará más camino.
advice-no-help = No intercambies { $own } con { $pawn }. ¡Lo ayudarías a llegar!
advice-no-short-cut =
    { $swaps ->
        [yes] Cambia de lugar con { $pawn }, antes de que un 4 lo deje casi en su Hogar.
       *[no] No dejes que { $pawn } tome el atajo. ¡Con un 4 estaría casi en su Hogar!
    }
advice-no-reserve = Esta vez no te comas { $pawn }. Desde el Comienzo podría desquitarse con una carta «Sorry!».
advice-short-cut = Retrocede con { $pawn }. ¡Es un atajo que te ahorra casi toda la vuelta!
advice-nearer = { advice-do }. Así quedas mucho más cerca del Hogar.
advice-ground = { advice-do }. ¡Es una carrera, y cada casilla cuenta!
advice-no-swap = No intercambies { $pawn } con { $target }. Solo te quedaría más camino.
advice-holds-ground =
    { $how ->
        [stay] { advice-do }, o le quedará más camino.
       *[other] { advice-do }. Así pierdes menos terreno.
    }
advice-slide = Lleva { $pawn } al tobogán: ¡el viaje es gratis!
advice-jump = Da el salto del Fuego con { $pawn }. Es gratis, y no pierdes tu carta.
advice-danger =
    { $how ->
        [stay] { advice-do }. Si se mueve, a { $by } le será más fácil comerlo.
       *[other]
            { $safe ->
                [yes] { advice-do }, y { $by } no podrá alcanzarlo.
               *[no] { advice-do }. Ahí, a { $by } le costará más comerlo.
            }
    }
advice-safer =
    { $safe ->
        [yes] Así, { $by } no puede comerse { $pawn }.
       *[no] Así, a { $by } le costará más comerse { $pawn }.
    }
advice-next-card =
    { $aim ->
        [home] { advice-do }. Desde ahí, más cartas lo llevan al Hogar.
        [short-cut] { advice-do }. Con la carta justa, se ahorra casi toda la vuelta.
        [bump] { advice-do }. Desde ahí le será más fácil comerse a alguien.
        [safety] { advice-do }. Desde ahí, más cartas lo meten en la Zona Segura.
       *[slide] { advice-do }. Desde ahí le será más fácil caer en { $how ->
            [slide] otro
           *[other] un
        } tobogán.
    }
advice-extra-card = { advice-do }. El 2 te da otra carta, y con suerte podrá { $feat } enseguida.
advice-goes-again = Juega el 2, y te vuelve a tocar.
advice-held-card =
    { $saves ->
        [yes] Guarda tu { $card }: así { $pawn } podrá { $feat } más tarde.
       *[no] { advice-do }. Luego podrá { $feat } con tu { $card }.
    }
advice-adds-up =
    { $saves ->
        [yes] Guarda tu { AND($cards) }. Es justo lo que necesita { $pawn } para llegar al Hogar.
       *[no] { advice-do }. Luego llegará justo al Hogar con tu { AND($cards) }.
    }
advice-home-with-2 =
    { $also ->
        [again] { advice-do }. Luego un 2 lo lleva al Hogar, y además te da otra carta.
       *[fire] { advice-do }. Luego un 2 lo lleva al Hogar, y además te deja mover el Fuego.
    }
advice-room = { advice-do }. Así te queda espacio para mover y desperdicias menos cartas.
advice-near-start = { advice-do }. Desde ahí, un 4 lo llevaría hacia atrás casi hasta el Hogar.
advice-not-the-safe-one = { FORM($other, "capital") } ya está a salvo, así que mejor avanza con { $pawn }.
advice-longer-jump = { advice-do }, y su próximo salto del Fuego será más largo.
advice-not-frozen =
    { $already ->
        [yes] Descongela { $pawn }, para que pueda moverse otra vez.
       *[no] No congeles { $pawn }, o no podrá moverse.
    }
advice-freezes =
    { $already ->
        [yes] Deja el Hielo sobre { $pawn }, para que siga sin moverse.
       *[no] Pon el Hielo sobre { $pawn }, para que no pueda moverse.
    }
advice-shields =
    { $already ->
        [yes] Deja el Hielo sobre { $pawn }. Congelado, nadie puede comerlo.
       *[no] Pon el Hielo sobre { $pawn }. Congelado, nadie puede comerlo.
    }
advice-fire-to =
    { $already ->
        [yes] Deja el Fuego en { $pawn }
       *[no] Pon el Fuego en { $pawn }
    }
advice-fire =
    { $jumps ->
        [yes] { advice-fire-to }, y podrá saltar hacia delante gratis.
       *[no] { advice-fire-to }. Así podrá llevarse a un amigo al Hogar.
    }
advice-no-fire =
    { $already ->
        [yes] No dejes el Fuego en { $pawn }. ¡Lo ayuda demasiado!
       *[no] No pongas el Fuego en { $pawn }. ¡Lo ayudaría demasiado!
    }
advice-keeps =
    { $use ->
        [sorry] Guarda tu { $card } para cuando de verdad valga la pena.
        [swap] Guarda tu { $card }. Puede llegar un buen intercambio.
        [back] Guarda tu { $card }. Es el atajo para un peón que acaba de salir.
        [token] Guarda tu { $card }, para mover luego el Fuego o el Hielo.
        [start] Guarda tu { $card }. Te hará falta para sacar un peón.
        [split] Guarda tu { $card }. Como se puede dividir, casi siempre sirve.
        [far] Guarda tu { $card } para después, que llega más lejos.
       *[near] Guarda tu { $card }. Las cartas bajas vienen bien para los últimos pasos hasta el Hogar.
    }
risk = { JOIN($ways, "; ") }
risk-now = { $cards }
risk-after-jump = tras el salto, { $cards }
risk-after-two = tras un 2, { $cards }
risk-after-twos = tras varios doses, { $cards }
risk-by-jump = el salto del Fuego, sin carta
any-of-cards = { OR(FORM($cards, "short")) }
skill-unknown = Ninguna decisión importante
skill-low = Se puede mejorar
skill-fair = Decisiones aceptables
skill-good = Buenas decisiones
skill-excellent = Decisiones excelentes
luck-very-bad = Muy mala suerte
luck-bad = Mala suerte
luck-ordinary = Suerte normal
luck-good = Buena suerte
luck-very-good = Muy buena suerte


## Editions, options and computer players

edition-classic = Clásico
edition-classic-about = Cuatro peones por color. Se sale con un 1 o un 2.
edition-2013-classic = 2013 sin fichas
edition-2013-classic-about = Más rápido: tres peones por color, y se sale con cualquier carta de avance.
edition-fire-ice = Fuego y Hielo
edition-fire-ice-about = El juego de 2013 con dos fichas: el Hielo congela a un peón y el Fuego acelera a otro.
option-teams = Equipos
option-teams-about = Rojo y amarillo contra azul y verde. Para cuatro jugadores.
option-points = Puntos
option-points-about = Cada jugador tiene cinco cartas y elige cuál jugar. Los puntos se acumulan en las revanchas.
option-quick = Salida rápida
option-quick-about = Un peón de cada color empieza en el circuito.
option-pawns = Peones por color
option-pawns-about = Con menos peones, la partida es más corta.
option-deck = Baraja
option-deck-about = La baraja de 45 cartas tiene un quinto 1.
option-start = Sacar un peón
option-start-about = Qué cartas sacan un peón del Comienzo.
option-slides = Toboganes
option-slides-about = Qué toboganes usa un peón.
option-again = El 2 repite turno
option-again-about = Después de un 2, vuelves a jugar.
option-sorry4 = Sorry! puede avanzar 4
option-sorry4-about = La carta «Sorry!» puede usarse para avanzar 4 en vez de comer.
option-tokens = Fuego y Hielo
option-tokens-about = El 1 mueve el Hielo, y el 2 puede mover el Fuego.
option-split = Dividir el 7
option-split-about = Cuántos peones pueden compartir un 7. Por equipos no suele haber límite.
option-exact = Número exacto para el Hogar
option-exact-about = Sin esta regla, una carta demasiado alta también lleva el peón al Hogar. Es más fácil para los pequeños.
value-yes = Sí
value-no = No
value-of-pawns = { $value }
value-of-deck = { $value } cartas
value-of-start =
    { $value ->
       *[low] Solo el 1 o el 2
        [any] Cualquier carta de avance
        [count] Cualquier carta de avance, contándola entera
    }
value-of-slides =
    { $value ->
       *[others] Los de los otros tres lados
        [own] Los dos de su lado
        [all] Todos
    }
value-of-split =
    { $value ->
       *[two] Dos peones
        [any] Sin límite de peones
    }
bot-gentle = Amable
bot-gentle-about = Va con calma y solo come si no hay más remedio. Para los más pequeños.
bot-random = Fácil
bot-random-about = Elige cualquier jugada al azar.
bot-greedy = Medio
bot-greedy-about = Corre todo lo que puede y come en cuanto tiene ocasión.
bot-tips = Difícil
bot-tips-about = Se sabe los trucos de siempre y no se pone a tu alcance.
bot-expert = Experto
bot-expert-about = Aprendió de millones de partidas y cuenta las cartas.
own-bot-about = Un bot propio de este servidor.
character-level = { $level }. { $about }
choose-face = Elige una cara
choose-face-of = Elige una cara: { $colour }
animal-fox = Zorro
animal-cat = Gato
animal-bear = Oso
animal-rabbit = Conejo
animal-frog = Rana
animal-panda = Panda
animal-lion = León
animal-pig = Cerdito
animal-mouse = Ratón
animal-dog = Perro
animal-koala = Koala
animal-chick = Pollito
chat-bumps =
    { $variant ->
        [0] Sorry!
        [1] ¡Uy, perdón!
       *[2] ¡Perdón! Ya me alcanzarás.
    }
chat-bumped =
    { $variant ->
        [0] ¡Oh, no!
        [1] ¡Me atrapaste!
       *[2] ¡Buena jugada!
    }
chat-slides =
    { $variant ->
        [0] ¡Yupiii!
        [1] ¡Qué divertido!
       *[2] ¡Fiuuu!
    }
chat-home =
    { $variant ->
        [0] ¡Llegué!
        [1] ¡Hurra!
       *[2] ¡Lo logré!
    }
chat-praises =
    { $variant ->
        [0] ¡Muy bien!
        [1] ¡Genial!
       *[2] ¡Sigue así!
    }
chat-wins =
    { $variant ->
        [0] ¡Qué bien lo pasé!
        [1] ¡Buena partida!
       *[2] ¿Jugamos otra?
    }
chat-loses =
    { $variant ->
        [0] ¡Felicidades!
        [1] ¡Bien jugado!
       *[2] ¡Qué partida!
    }
chatter = Los robots hablan
chatter-note = Te piden perdón y te animan.
plate-ahead = Líder
plate-progress = { $percent } del camino
reaction-sorry = Sorry!
reaction-well-played = Bien jugado
reaction-oh-no = ¡Ay, no!
reaction-hooray = ¡Viva!
reaction-good-luck = Buena suerte
reaction-thanks = Gracias


## News at a table

news-joined = { $name } ocupó el asiento { $colour }.
news-left = { $name } se fue, así que el asiento { $colour } está libre.
news-host-moved = Ahora la partida se organiza desde otro navegador.
news-lent = La máquina juega por { $name }.
news-out-of-time = A { $name } se le acabó el tiempo, así que la máquina jugó esa carta.
news-back = { $name } está de vuelta.
news-seat-given =
    { $kind ->
        [here] El asiento { $colour } pasó a la pantalla de quien organiza.
        [open] El asiento { $colour } vuelve a estar libre.
       *[bot] El asiento { $colour } pasó a un bot, { $name }.
    }
news-new-link = { $name } creó un enlace nuevo para el asiento { $colour }.
news-new-link-by-host = Quien organiza creó un enlace nuevo para el asiento { $colour }.
news-ends-take-back = { $news } Ya no se deshace la jugada.
news-declined = { $name } no aceptó deshacer la jugada.
news-withdrawn = { $name } ya no pide deshacer la jugada.
news-ends-stop = { $news } La partida sigue.
news-stop-declined = { $name } quiere seguir jugando.
news-stop-withdrawn = { $name } ya no quiere dejarlo.
news-coach =
    { $allowed ->
        [yes] Ahora se permite el entrenador.
       *[no] Ya no se permite el entrenador.
    }
news-bot-failed =
    { $why ->
        [raised] El bot { $bot } lanzó { $fact }, así que un bot del juego movió por él.
        [illegal] El bot { $bot } eligió una jugada no válida, así que un bot del juego movió por él.
        [slow] El bot { $bot } tardó más de { $fact } s, así que un bot del juego movió por él.
        [unstarted] El bot { $bot } no se pudo iniciar, así que un bot del juego movió por él.
        [absent] El bot { $bot } ya no está en este servidor, así que un bot del juego movió por él.
       *[crashed] El bot { $bot } falló, así que un bot del juego movió por él.
    }


## Why a table or the server refuses something

token-missing = Quien solo mira no puede hacer eso. Envía tu token como 'Authorization: Bearer TOKEN'.
token-unknown = Ese token no tiene asiento aquí; quizá se reemplazó. Pide otro enlace a quien organiza.
only-players = Eso solo puede hacerlo quien juega, y tú no tienes asiento en esta mesa.
only-host =
    { $deed ->
        [start] Solo quien organiza puede empezar la partida.
        [seat] Solo quien organiza puede cambiar los asientos.
        [coach] Solo quien organiza decide si hay entrenador.
       *[delete] Solo quien organiza puede borrar la mesa.
    }
only-host-or-owner =
    { $deed ->
        [rename] Solo quien organiza o quien juega con el { $colour } puede cambiar el nombre de ese asiento.
       *[link] Solo quien organiza o quien juega con el { $colour } puede crear un enlace nuevo para ese asiento.
    }
only-owner =
    { $deed ->
        [leave] Solo quien juega con el { $colour } puede dejar ese asiento.
       *[reclaim] Solo quien juega con el { $colour } puede recuperar ese asiento.
    }
seats-all-taken = Todos los asientos están ocupados. Puedes mirar, o pedir a quien organiza que libere uno.
seat-taken = El asiento { $colour } está ocupado. Elige { OR(FORM($free, "the")) }.
seats-still-open = Todavía nadie ha elegido { OR(FORM($free, "the")) }. Espera o pon un bot en su lugar.
seat-empty = No hay nadie en el asiento { $colour }. Ábrelo y envía la invitación.
seat-lent-too-soon = Un asiento solo se puede prestar durante una partida.
seat-lent-while-here = { $name } está aquí. Un asiento solo se puede prestar si quien lo ocupa está ausente.
seat-lent-in-time = { $name } aún tiene tiempo. En una partida de varios días, un asiento solo se puede prestar pasado el plazo acordado.
seat-just-changed = El asiento { $colour } acaba de cambiar, así que no se hizo nada. Vuelve a mirarlo.
seat-unknown = No existe el asiento { $word }. Los de esta mesa son { AND(FORM($colours, "the")) }.
game-over = Esta partida ya terminó.
game-not-started = Quien organiza aún no ha empezado la partida.
not-your-turn = Le toca al { $colour }, y tú juegas con { AND(FORM($own, "the")) }.
seat-is-lent = Tu asiento está prestado a un bot. Primero recupéralo.
rematch-too-soon = Primero termina esta partida.
cannot-play-on = Para seguir, alguien debe haber ganado, no puede haber equipos y deben quedar otros dos en juego.
take-back-pending = { $name } ya lo pidió. Primero hay que resolver eso.
take-back-old-game = Esa partida ya terminó.
take-back-not-yours = Solo puedes deshacer un turno que hayas jugado tú.
take-back-nothing = No tienes ninguna jugada que se pueda deshacer.
take-back-absent = Eso desharía el turno de { $name }, así que hay que esperar a que vuelva.
take-back-settled = Esa petición de deshacer ya está resuelta.
take-back-grown = La partida ha seguido, así que ahora se desharía más. Míralo de nuevo.
take-back-given-up = Alguien abandonó, así que las jugadas anteriores ya no se pueden deshacer.
stop-settled = Esa petición de dejarlo ya está resuelta.
stop-changed = La partida ha seguido desde que te preguntaron. Mira el tablero de nuevo.
only-those-playing = Eso es solo para quienes están jugando ahora.
given-up-already = { CAPITAL($colour) } ya abandonó.
already-won = Ahí la partida ya está ganada. Sigue desde un punto anterior.
no-such-game = No existe la partida { $game }: esta mesa lleva { $games }.
too-many-watching = Hay demasiada gente mirando esta mesa. Inténtalo más tarde.
log-full = El historial de esta mesa está lleno. Crea una mesa nueva.
no-table-deleted = Quien organizaba esta partida la borró.
no-table-expired = Esta partida caducó porque nadie la jugó en mucho tiempo.
no-table-unknown = Esa mesa no existe. Quizá se borró; revisa el enlace.
no-such-code = Ninguna mesa tiene ese código. Comprueba sus seis letras con quien organiza.
table-damaged = Esta mesa está dañada, o se guardó con una versión más nueva de sorry.
recovery-link-used = Este enlace está incompleto o ya se usó. Crea otro de la misma manera.
no-such-player = Esa persona no está en este dispositivo. Puede que la hayan quitado o unido con otra.
player-link-dead = Este enlace está incompleto, ya se usó o tiene más de un día. Pide uno nuevo.
player-name-taken = En este dispositivo ya hay alguien que se llama { $name }. Elige otro nombre o une a los dos.
player-last-device = Es el único dispositivo de esta persona, así que sus partidas se perderían. Añade antes otro dispositivo o quita a la persona.
players-at-one-table = Las dos personas juegan en la misma mesa. Termina o deja esa partida y únelas después.
too-many-players = En un dispositivo caben { $most } personas. Quita a una o une a dos, y vuelve a intentarlo.
too-many-devices = Una persona puede tener { $most } dispositivos. Quita uno y vuelve a intentarlo.
push-your-turn = { $name }, te toca
push-your-answer = { $name }, falta tu respuesta
push-moved =
    { $count ->
        [one] Ya jugó { AND($names) }.
       *[other] Ya jugaron { AND($names) }.
    }
push-waits = Tu partida con { AND($names) } te espera.
push-over = Terminó tu partida con { AND($names) }.
push-asks-take-back = { $name } quiere deshacer una jugada.
push-asks-stop = { $name } quiere terminar la partida.
push-offer = ¿Te avisamos cuando te toque?
push-yes = Sí, avísame
push-not-now = Ahora no
push-is-on = Este dispositivo te avisará cuando te toque.
push-switch = Notificaciones
push-switch-note = Este dispositivo avisa a sus jugadores cuando les toca y no están mirando.
push-needs-https = Las notificaciones necesitan una dirección que empiece por https. La primera pantalla muestra cuándo te toca.
push-needs-home-screen = Para recibir notificaciones, toca Compartir y luego Agregar a inicio. Abre el juego desde allí y pega tu enlace de jugador.
push-refused = Las notificaciones de este sitio están bloqueadas. Puedes permitirlas en los ajustes del navegador.
push-unsupported = Este navegador no puede mostrar notificaciones. La primera pantalla muestra cuándo te toca.
push-failed = Este navegador no pudo activar las notificaciones. Revisa sus ajustes y tu conexión, y vuelve a intentarlo.
push-unknown-service = Este navegador usa un servicio de notificaciones que el juego no conoce. Prueba con Chrome, Edge, Firefox o Safari.
who-is-playing = ¿Quién juega?
player-with-turns = { $name }: { $count ->
        [one] { $count } partida en espera
       *[other] { $count } partidas en espera
    }
player-no-name = Sin nombre
player-page = { $name }: perfil
player-add = Añadir a alguien
player-add-yes = Añadir
player-needs-name = Escribe un nombre para la nueva persona.
player-elsewhere = ¿Ya juegas en otro dispositivo?
player-elsewhere-note = En ese dispositivo, abre el perfil de la persona y pulsa «{ device-add }». Escanea el código o pega el enlace aquí.
player-link-paste = Enlace de la persona
player-link-open = Abrir el enlace
player-link-not-one = Eso no es el enlace de una persona. Cópialo entero y vuelve a pegarlo.
player-link-note = Abre esto en el otro dispositivo y { $name } estará también allí, con todas sus partidas. Quien tenga el enlace juega como { $name }, así que no lo compartas. Sirve una vez, durante un día.
player-link-note-you = Abre esto en tu otro dispositivo y todas tus partidas estarán también allí. Quien tenga el enlace juega en tu lugar, así que no lo compartas. Sirve una vez, durante un día.
player-link-question = ¿Jugar como { $name } en este dispositivo?
player-link-question-you = ¿Traer a esta persona a este dispositivo?
player-link-warning = Sus partidas vienen también, y cualquiera que use este dispositivo podrá jugarlas.
player-link-yes = Sí, añadir
player-lead = Tu nombre, tu cara y tus partidas se quedan contigo. No hay contraseña.
player-colour = Color favorito
player-saved = Guardado.
player-merge = Unir a dos personas
player-merge-note = Si alguien aparece dos veces, junta sus partidas.
player-merge-who = Es la misma persona que
player-merge-yes = Unir
player-merge-question = ¿Unir a { $name } con { $other }?
player-merge-warning = Quedará una sola persona, { $name }, con las partidas, los resultados y los dispositivos de ambas. No se puede deshacer.
player-merged = Ahora son una sola persona.
player-remove = Quitar a esta persona
player-remove-question = ¿Quitar a { $name }?
player-remove-warning = La persona desaparece de todos los dispositivos, con sus resultados en la liga, sus datos de «Tu juego» y las partidas que nadie más tiene. En las partidas con otros, su asiento queda libre. No se puede deshacer.
player-remove-warning-here = La persona desaparece, con sus resultados en la liga, sus datos de «Tu juego» y las partidas que nadie más tiene. En las partidas con otros, su asiento queda libre. No se puede deshacer.
player-remove-yes = Quitar
player-removed = Se quitó a la persona.
devices = Dispositivos
device-add = Añadir otro dispositivo
device-this = Este dispositivo
device-unknown = Dispositivo desconocido
device-dates = Añadido: { $added }. Último uso: { $seen }.
device-remove = Quitar { $label }
device-remove-question = ¿Quitar { $label }?
device-remove-this = Este dispositivo dejará de tener a la persona y sus partidas. Sus otros dispositivos lo conservan todo.
device-remove-other = Ese dispositivo dejará de tener a la persona y sus partidas, y los enlaces sin usar dejarán de servir. No se pierde ninguna partida.
device-removed = Se quitó el dispositivo.
home-waiting = Esperando a los demás
door-league = La liga
door-league-note = Quién va delante, el cara a cara y los récords.
game-ready = Ya están todos
game-with = Con { AND($names) }
game-asks-you = Falta tu respuesta
game-match-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
setup-who-is = Quién juega con el { $colour }
join-player-link = Aquí también puedes pegar el enlace de una persona desde otro dispositivo.
follow-count = Contar esta partida
follow-counted = Cuenta para la liga.
follow-not-counted = No cuenta para la liga.
coach-off = En esta mesa no hay entrenador. Quien organiza puede permitirlo en la lista de jugadores.
coach-busy = El entrenador está ocupado con otras partidas. Inténtalo en { $seconds } s.
hint-out-of-turn = Los consejos son para quien tiene el turno. Vuelve a pedirlo cuando te toque.
review-too-soon = En la mesa de esta partida no hay entrenador, así que solo se podrá repasar cuando termine.
review-too-long = Esa partida es demasiado larga para repasarla aquí. Descárgala y ejecuta: { $command }
too-many =
    { $of ->
       *[requests] Demasiadas solicitudes desde tu dirección. Inténtalo en { $seconds } s.
        [games] Demasiadas partidas nuevas desde tu dirección. Inténtalo en { $seconds } s.
        [players] Demasiadas personas nuevas desde tu dirección. Inténtalo en { $seconds } s.
        [records] Demasiados registros abiertos desde tu dirección. Inténtalo en { $seconds } s.
        [splits] Demasiadas divisiones del 7 desde tu dirección. Inténtalo en { $seconds } s.
        [advice] Demasiadas preguntas al entrenador desde tu dirección. Inténtalo en { $seconds } s.
        [reviews] Demasiados repasos desde tu dirección. Inténtalo en { $seconds } s.
        [codes] Demasiados códigos incorrectos. Inténtalo en { $seconds } s.
        [reactions] Son muchas reacciones. Inténtalo en { $seconds } s.
        [messages] Demasiados mensajes. Inténtalo en { $seconds } s.
    }
too-many-tabs = Hay demasiadas mesas abiertas desde tu dirección. Cierra algunas pestañas.
server-full = Este servidor está lleno. Inténtalo más tarde.
server-stopping = El servidor se está deteniendo. Inténtalo cuando vuelva a funcionar.
work-failed =
    { $why ->
        [slow] El servidor no pudo calcularlo a tiempo. Inténtalo más tarde.
       *[crashed] El servidor no pudo calcularlo. El motivo está en su historial.
    }
disk-unwritable = El servidor no puede escribir en su disco, que quizá esté lleno o sea de solo lectura ({ $cause }). Esa acción no se guardó. Libera espacio y vuelve a intentarlo.
disk-unreadable = El servidor no puede leer su disco. Pide a quien lo administra que revise su historial.
database-away = El servidor no puede usar su base de datos ahora mismo, así que la partida tiene que esperar. Vuelve a intentarlo en un momento.
table-outdated = Hay que volver a leer esta partida de donde está guardada. Vuelve a intentarlo en un momento.
advice-use-lan = Solo este equipo puede acceder al juego. Para que se unan los teléfonos y las tabletas de tu wifi, presiona Ctrl-C donde se está ejecutando el juego y vuelve a iniciarlo con `{ $command }`. Tus partidas se conservan.
advice-no-network = Este equipo no está en ninguna red. Conéctalo a tu wifi y vuelve a abrir la invitación.
reach-not-owner = Solo quien inició el juego puede cambiar quién llega a él, desde la página que se abrió.
reach-no-address = Ahí no hay una dirección de túnel. Empieza por https:// y termina en trycloudflare.com, ts.net o un nombre de ngrok. Si el comando mostró un error, ejecútalo otra vez. Para un dominio propio, inicia el juego con --public-url.
reach-many-addresses = Ahí hay dos direcciones de túnel: { $first } y { $second }. Pega solo la que está en marcha ahora.
reach-restarted = El juego se reinició en el equipo de quien organiza y aún no está abierto a los invitados. Tu asiento y tus jugadas se conservan. Pídele que te deje entrar otra vez y vuelve a cargar esta página.
reach-closed = El juego no está abierto en esta dirección. Pide una invitación nueva a quien organiza. Si organizas tú, pega la dirección del túnel en la invitación o inicia el juego con --public-url.


## The browser: words that many screens share

site-description = Juega a Sorry!, el juego de mesa, con tu familia o contra la máquina.
last-resort = Si no pasa nada, comprueba que tienes conexión y que JavaScript está activado.
browser-too-old = Este navegador es demasiado antiguo para el juego. Sorry! necesita Safari o iOS 15, Chrome 94, Firefox 102 o una versión posterior. Actualiza el navegador o usa otro dispositivo.
language = Idioma
language-note = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado. Para corregir una, edita su archivo en src/sorry/words/languages, como explica docs/maintaining.md.
error-unreachable = No se puede conectar con el servidor del juego. Comprueba que está en marcha y que tienes conexión.
error-proxy = Algo entre este dispositivo y el juego impidió el envío. Vuelve a intentarlo.
api-error-token = Este dispositivo no tiene asiento en esa mesa. Para jugar, pide otro enlace a quien organiza.
api-error-stale = La partida acaba de avanzar. Mira otra vez y elige.
api-error-malformed = El servidor del juego no entendió a esta página. Recárgala y vuelve a intentarlo.
api-error-too-long = Es demasiado largo. Comprueba que sea el texto o el archivo correcto.
api-error-internal = El servidor del juego tuvo un error, y no se cambió nada. Vuelve a intentarlo.
house-rules = Reglas de la casa
name-with-colour = { $name } ({ $colour })
computer = Máquina
computer-level = Máquina: { $level }
card-name = { FORM($card, "short") }
label = { $name }:{ " " }
pawns-home = { $home } de { $pawns } en el Hogar
game-number = Partida { $game }
loading = Cargando…
no-page = Esta página no existe
no-page-advice = Revisa la dirección o vuelve a empezar.
try-again = Reintentar
not-opened = No se pudo abrir
offline = No tienes conexión
offline-advice = No se puede conectar con el servidor del juego. Esta página se abrirá en cuanto sea posible.
allow-coach = Permitir el entrenador
allow-coach-note = Consejos y probabilidades para todos.
close = Cerrar
cancel = Cancelar
error-not-loaded = No se pudo cargar una parte del juego. Comprueba que tienes conexión y recarga la página.
error-unexpected = Algo salió mal. Tus partidas están a salvo: recarga la página y vuelve a intentarlo.
nav-new = Crear
nav-games = Partidas
nav-rules = Reglas
back-to-game = Volver a la partida
site-home = Inicio de Sorry!
site-links = Sitio
flip-theme = Cambiar entre claro y oscuro
trademark = SORRY! es una marca de Hasbro. No tenemos relación con Hasbro.
back-to-start = Volver al inicio
no-open-record = No hay ningún registro abierto en este navegador. Abre uno desde la lista de partidas.
file-too-large = Ese archivo es demasiado grande para ser el registro de una partida.
file-unreadable = No se pudo leer ese archivo. Vuelve a elegirlo.
gone-game-of =
    { $why ->
        [deleted] Quien organizaba la partida de { $players } la borró.
        [expired] La partida de { $players } caducó porque nadie la jugó en mucho tiempo.
       *[damaged] La partida de { $players } está dañada y no se puede abrir.
    }
gone-game =
    { $why ->
        [deleted] Quien organizaba la partida en la que jugabas la borró.
        [expired] La partida en la que jugabas caducó porque nadie la jugó en mucho tiempo.
       *[damaged] La partida en la que jugabas está dañada y no se puede abrir.
    }
board = El tablero


## The first screen, and the list of games

motto-race = Corre al Hogar.
motto-bump = Come sin piedad.
motto-sorry = Pide perdón.
home-lead = El juego de mesa en todas sus ediciones, en una sola pantalla o cada uno en la suya.
home-play = Jugar
set-up = Crear una partida
home-play-note = «Jugar» empieza una partida clásica contra la máquina.
home-all-games = Todas ({ $count })
home-learn = Aprende a jugar
home-learn-note = Una primera partida, sin tener que leer.
home-short = Partida corta para los pequeños
home-short-note = Dos peones y una máquina amable.
door-invite = Invita a la familia
door-invite-note = Cada uno juega en su teléfono.
door-join = Entra con un código
door-join-note = Alguien te guardó un asiento.
door-rules = Aprende las reglas
door-rules-note = Todas las cartas, y el fin de las discusiones de siempre.
door-games = Partidas anteriores
door-games-note = Revive una partida paso a paso o abre un registro.
door-analysis = Tablero de análisis
door-analysis-note = Prepara cualquier posición y consulta al entrenador.
door-follow = Junto a tu tablero
door-follow-note = Sigue una partida real, con reglas y pistas.
door-puzzles = Problemas
door-puzzles-note = Encuentra la mejor jugada.
door-progress = Tu juego
door-progress-note = Tu nivel, tu suerte y tus hábitos.
just-now = ahora mismo
waiting-to-begin = Por empezar
your-turn = Te toca
free-seat = Asiento libre
game-open = Abrir
game-continue = Continuar
game-delete-it = Borrarla
game-forgotten = Ya no está entre tus partidas.
game-delete-damaged = Quizá aún se pueda abrir con una copia de seguridad o una versión más nueva del juego.
game-delete-question = ¿Borrar esta partida?
delete = Borrar
game-to-play = Le toca a { $name }
game-won =
    { $count ->
        [one] { AND($names) } ganó
       *[other] { AND($names) } ganaron
    }
game-placed =
    { $place ->
       *[2] { $name } quedó en segundo lugar
        [3] { $name } quedó en tercer lugar
    }
game-undecided =
    { $place ->
       *[2] el segundo lugar quedó sin decidir
        [3] el tercer lugar quedó sin decidir
    }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
series-game = Partida { $game }: { $result }
series-game-with-points = Partida { $game }: { $result } con { points }
your-games = Tus partidas
games-in-progress = En curso
games-finished = Terminadas
games-none = Aún no hay partidas
games-none-note = Todas las partidas que juegues en este navegador se guardan aquí solas.
game-deleted = La partida se borró.
game-left = Dejaste esa mesa.
leave-table = Dejar esta mesa
go-through = Paso a paso
review = Repaso
download-the-record = Descargar el registro
record-open = Abrir un registro
record-open-note = Un registro es una partida guardada como texto, desde un navegador o una terminal.
record-choose-file = Elegir un archivo
record-paste = O pega su texto
record-paste-first = Primero pega el texto de un registro.
record-step-through = Ver paso a paso
games-kept-always = Cada una se guarda hasta que la borres.
games-kept =
    { $days ->
        [one] Cada una se guarda durante { $days } día desde su última jugada.
       *[other] Cada una se guarda durante { $days } días desde su última jugada.
    }
game-delete-warning =
    { $games ->
        [one] La partida se borrará para siempre y para todos.
       *[other] Las { $games } partidas de esta mesa se borrarán para siempre y para todos.
    }


## Setting up a game

seat-kind-here = Aquí
seat-kind-open = Invitar
seat-kind-bot = Máquina
seat-kind-none = Nadie
setup-name-of = Nombre de { CAPITAL($colour) }
setup-level-of = Nivel de { CAPITAL($colour) }
setup-guest-note = Los invitados entran con un enlace o un código, desde su dispositivo.
name = Nombre
house-rules-reset = Volver a las reglas de la edición
edition = Edición
variations = Variaciones
house-rules-changed =
    { $count ->
        [one] { $count } cambio
       *[other] { $count } cambios
    }
setup-draw-lots = Al azar
setup-youngest = ¿Quién es más joven? Le toca empezar.
setup-who-begins = ¿Quién empieza?
setup-partners = Rojo juega con Amarillo, y Azul con Verde.
setup-invite = Invitar
setup-start = Empezar
new-game = Nueva partida
players = Jugadores
rules = Reglas
setup-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
setup-players-and-first = { setup-players }, empieza { $name }
setup-duration =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }
time-span =
    { $unit ->
       *[second]
            { $count ->
                [one] { $count } segundo
               *[other] { $count } segundos
            }
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
        [day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }
match = Torneo
match-none = Una sola partida
match-of-wins = A { $wins } victorias
match-of-points = A { $points } puntos
match-out-of = de { $goal }
match-you-win =
    { $count ->
        [one] ¡Ganaste el torneo!
       *[other] ¡Tu equipo gana el torneo!
    }
match-they-win =
    { $count ->
        [one] ¡{ AND($names) } gana el torneo!
       *[other] ¡{ AND($names) } ganan el torneo!
    }
match-last-game = La última partida fue para { AND($names) }.
match-next = Siguiente partida
match-again = Otro torneo
pace-question = ¿Cuándo se juega?
pace-together = Ahora, a la vez
pace-whenever = Cuando cada uno pueda
pace-whenever-note = La partida espera a cada cual, durante días si hace falta. Los turnos sin elección se juegan solos.
clock = Reloj de turno
clock-none = Sin reloj
clock-hurry =
    { $seconds ->
        [one] Queda un segundo.
       *[other] Quedan { $seconds } segundos.
    }
lend-question = Si alguien deja de jugar
lend-never = Esperar lo que haga falta
lend-after = Esperar { $time }
terms-match = Es un torneo. { $goal }.
terms-whenever = Cada cual juega cuando puede.
terms-clock = Tienes { $time } para cada carta; después, la máquina la juega por ti.
terms-lend = Si haces esperar { $time } a los demás, podrán dejar que la máquina juegue por ti.
lobby-starts-itself = La partida empezará cuando se hayan unido todos, así que no hace falta que esperes aquí.
banner-overdue = { $name } lleva mucho tiempo sin jugar.
waiting-over-days = Esperando a { $name }. Puedes irte: la partida se guarda.
since-your-turn = Esto pasó mientras no estabas.
league = La liga
league-lead = Toda la gente con la que has jugado, y cómo va cada cual.
league-none = Termina una partida y empezará la liga.
league-standings = Clasificación
league-head-to-head = Cara a cara
league-records = Récords
league-latest = Últimas partidas
league-nameless = Aún sin nombre
league-guest = alguien de visita
league-computer = Máquina ({ $level })
league-won = Ganó { $wins } de { $games }
league-helped = { $count } con ayuda
league-with-help = con ayuda
league-matches =
    { $count ->
        [one] 1 torneo
       *[other] { $count } torneos
    }
league-streak = { $count } seguidas
league-best-streak = mejor racha: { $count }
league-margin = ± { $margin }
league-rating-note = En este juego cuenta la suerte, así que cada puntuación tiene un margen, que se reduce al jugar. Las de la máquina no cambian nunca. Quien lleva 100 de ventaja gana unas dos partidas de cada tres.
league-score = { $wins } – { $losses }
league-against =
    { $games ->
        [one] contra { $name }, en 1 partida
       *[other] contra { $name }, en { $games } partidas
    }
league-beat =
    { $count ->
        [one] { AND($winners) } ganó a { AND($losers) }
       *[other] { AND($winners) } ganaron a { AND($losers) }
    }
league-hints = Pistas
league-take-backs = Jugadas deshechas
league-stand-in = La máquina hizo de suplente
league-cardboard = En un tablero real
record-bumps = Más peones comidos
record-bumps-by =
    { $count ->
        [one] { $names }: 1 peón en una partida
       *[other] { $names }: { $count } peones en una partida
    }
record-fastest = Victoria más rápida
record-fastest-by = { $names }: en { $count } turnos
record-comeback = Mayor remontada
record-comeback-by =
    { $count ->
        [one] { $names }: victoria tras ir 1 casilla por detrás
       *[other] { $names }: victoria tras ir { $count } casillas por detrás
    }


## Invitations and seats

join-title = Entrar en una partida
join-code-note = Escribe las seis letras que aparecen en la pantalla de quien organiza.
join-code = Código
join-find = Buscar la partida
join-already = Este navegador ya tiene un asiento en esa mesa.
join-invited = Te invitan a jugar
join-full = No quedan asientos libres
join-full-note = Aun así, puedes mirar. Si uno de los asientos es tuyo, pide otro enlace a quien organiza.
join-name = Tu nombre
join-your-colour = Tu color
join-take-seat = Sentarme
join-watch = Solo mirar
join-television = Mostrar en este televisor
join-the-computer = la máquina
join-company = { $rules }, con { AND($others) }.
join-colour = Jugarás con el { $colour }.
join-saved-colour = Jugarás con el { $colour }, que está reservado para { $name }.
lobby-gather = Reúne a los jugadores
lobby-soon = La partida está a punto de empezar
lobby-invite = Invitar
lobby-seats = En la mesa
lobby-fill-and-start = Completar con máquinas y empezar
lobby-start = Empezar la partida
lobby-cancel = Cancelar esta partida
lobby-cancel-question = ¿Cancelar esta partida?
lobby-cancel-warning = La invitación dejará de funcionar.
lobby-cancel-yes = Cancelar la partida
lobby-cancel-no = Conservarla
lobby-rules = Reglas: { $rules }
lobby-full = ¡Ya estamos todos!
lobby-host-starts = Quien organiza empezará la partida.
lobby-waiting =
    { $count ->
        [one] Falta { $count } jugador.
       *[other] Faltan { $count } jugadores.
    }
link-have-seat = Ya tienes un asiento aquí
link-recover-warning = Para pasar a organizar, este navegador renuncia a la clave de ese asiento.
link-keep-seat = Conservar mi asiento
link-become-host = Pasar a organizar
link-change-seats = Cambiar de asiento
link-broken = Este enlace no funciona
link-broken-note = Está incompleto o se reemplazó. Pide otro a quien organiza.
link-role-host = anfitrión
link-other-device = En esta mesa, este navegador actúa como { AND($roles) }, y dejaría de hacerlo. El enlace es para otro dispositivo.
table-unreadable = Esta partida no se puede abrir
table-gone = Esta partida no está aquí
table-gone-note = Se borró o caducó, o el enlace está incompleto.
players-and-invitations = Jugadores e invitaciones
leave-question = ¿Dejar esta mesa?
leave-warning = Tu asiento quedará libre para otra persona o para la máquina. Los demás conservan la partida.
leave-yes = Irme
leave-no = Quedarme
share-invitation = Enlace de invitación
share-watch = Invitar a mirar
share-watch-title = Invita a alguien a mirar
share-watch-note = Verá el tablero y todas las jugadas, pero no la mano de nadie.
share-television = Mostrar en un televisor
share-move = Pasar a otro dispositivo
share-move-title = Sigue desde otro dispositivo
share-move-note = Abre esto en tu otro dispositivo para jugar desde allí. No lo compartas: quien lo tenga puede mover tus peones.
new-link-yes = Crear el enlace
new-link-note = Quien lo abra jugará en ese asiento.
new-link-question = ¿Un enlace nuevo para { $name }?
new-link-title = El enlace para { $name }
new-link-from-here = El asiento pasará al dispositivo que abra el enlace nuevo. Esta pantalla dejará de jugar en él.
new-link-from-device = El asiento pasará al dispositivo que abra el enlace nuevo. El que lo tiene ahora dejará de jugar en él.
share-television-by-code = El televisor muestra el tablero, y las cartas de cada uno se quedan en su teléfono. En el navegador del televisor, entra con el código y elige «{ join-television }».
share-television-by-link = El televisor muestra el tablero, y las cartas de cada uno se quedan en su teléfono. Abre este enlace en el navegador del televisor.
share-link = Enlace
share-copy = Copiar
share-copied = Copiado.
share-copy-by-hand = El enlace está seleccionado: cópialo desde ahí.
share-send = Enviar el enlace
share-first-step = Antes, un paso
share-until-then = Hasta entonces, este enlace solo funciona en otro navegador de este mismo equipo.
wifi-on = Dejar entrar a los teléfonos de este wifi
wifi-off = No dejar entrar más teléfonos
wifi-note = Cualquiera en esta red podrá abrir el juego hasta que lo detengas. Úsalo solo en una red de confianza.
no-phone = Todavía no ha llegado ningún teléfono.
no-phone-same = ¿Está el teléfono en el mismo wifi? No sirven los datos móviles ni las redes de invitados.
no-phone-firewall = Si el cortafuegos de este equipo pregunta por Python, permítelo en redes privadas.
no-phone-vpn = Desactiva cualquier VPN en los dos.
far-away = Alguien está lejos
far-how = Un túnel gratuito da a este juego una dirección en internet. No necesitas un dominio.
far-service = Túnel
far-cloudflare = Instala el programa cloudflared, de { $site }. No pide cuenta. Su dirección cambia cada vez, así que terminen la partida mientras funciona.
far-tailscale = Instala Tailscale, de { $site }, e inicia sesión. Su dirección no cambia, así que se puede seguir otro día.
far-run = Ejecuta esto en una ventana de terminal nueva y déjala abierta:
far-exposes = Quien conozca la dirección podrá abrir este juego y crear sus propias partidas en tu equipo. No verá las tuyas sin un enlace o código, ni llegará a tus archivos. Todo pasa por la empresa del túnel, y Cloudflare puede leerlo.
far-paste = Pega la dirección que muestra
far-use = Usarla en las invitaciones
far-stop = Dejar de usar el túnel
reopen-title = El juego se reinició y los invitados no pueden entrar.
reopen-wifi = Estaba abierto a todo el wifi. Ábrelo solo en una red de confianza.
reopen-tunnel = Estaba abierto en { $address }, que funciona si ese túnel sigue en marcha.
reopen-yes = Dejarlos entrar otra vez
reopen-no = Dejarlo cerrado
share-qr = Código QR: { $label }
share-scan-or-type = Escanea esto, o ve a { $site } y entra con el código
share-type = Ve a { $site } y entra con el código
people-invite = Invitar a jugar
people-other-screens = Otras pantallas
people-coach =
    { $allowed ->
        [yes] En esta mesa se permite el entrenador (consejos y probabilidades).
       *[no] En esta mesa no se permite el entrenador (consejos y probabilidades).
    }
people-watching =
    { $count ->
        [one] Hay { $count } pantalla más mirando.
       *[other] Hay { $count } pantallas más mirando.
    }
plate-lent = juega la máquina
plate-empty = asiento vacío
plate-away = ausente
seat-waiting = Esperando a alguien…
seat-at-this-screen = En esta pantalla
you = Tú
seat-at-hosts-screen = Junto a quien organiza
seat-on-own-device = En su dispositivo
seat-lent = Prestado a la máquina
seat-away = Ausente
seat-change = Cambiar este asiento
seat-to-computer = Que juegue la máquina
seat-who-plays = Quién juega
seat-player-here = Alguien en esta pantalla
seat-player-guest = Alguien con invitación
save = Guardar
seat-take-question = ¿Quitarle el asiento?
seat-take-yes = Quitárselo
seat-lend = Prestar el asiento a la máquina
seat-reclaim = Recuperar el asiento
seat-hand-over = Pasar el asiento a un teléfono
seat-reissue = Reponer un enlace perdido
seat-title = El asiento { $colour }
seat-free = El { $colour } está libre
seat-saved-for = Reservado para { $name }…
seat-change-colour = Cambiar el asiento { $colour }
seat-to-computer-colour = Que la máquina juegue con el { $colour }
seat-player-remote = { $name }, en su dispositivo
seat-take-warning = { $name } solo podrá mirar.
seat-now-free = Este asiento acaba de cambiar: está libre.
seat-now-taken = Este asiento acaba de cambiar: lo ocupa { $name }.


## Banners, reactions and take-backs

notices = Avisos
ok = Aceptar
game-waits = La partida está en pausa.
banner-paused-note = Seguirá cuando vuelva a jugar una persona.
banner-let-it-play = Que juegue
banner-wait = Esperar
banner-waits-for-you = La partida te espera.
banner-waits-for-you-note = No queda ninguna persona jugando, así que la máquina se detuvo.
banner-come-back = Para volver más tarde, abre «{ players-and-invitations }».
banner-empty = No hay nadie en el asiento { $colour }.
banner-empty-note = La máquina puede jugar hasta que llegue alguien.
banner-away = { $name } está ausente.
banner-away-note = La máquina puede jugar hasta que vuelva.
trouble-offline = No tienes conexión. Reconectando…
trouble-offline-note = Tu asiento y la partida están a salvo.
trouble-offline-restarted = Si el juego se reinició, pide a quien organiza que te deje entrar otra vez.
trouble-closed = Esperando para entrar
trouble-unseated = Tu asiento cambió de manos, así que ahora solo miras.
trouble-unseated-note = Para volver a jugar aquí, pide otro enlace a quien organiza.
trouble-dropped = Tu jugada no se hizo.
trouble-dropped-note = La partida siguió antes de que llegara.
reactions = Reacciones
reactions-open = Di algo
reactions-who = { $name } dice:{ " " }
undo = Deshacer tu última jugada
undo-question = ¿Volver a esta jugada?
undo-board = El tablero como estaba
undo-earlier = Una jugada anterior
undo-later = Una jugada posterior
undo-agree = Sí
undo-decline = No
undo-withdraw = Mejor no
undo-change-mind = He cambiado de idea
undo-pause = ¿Se deshace?
undo-pause-note = La partida espera una respuesta.
undo-you-asked = Pediste deshacer una jugada.
undo-asked = { $name } pide deshacer una jugada.
undo-cost =
    { $turns ->
        [one] Se deshace { $turns } turno.
       *[other] Se deshacen { $turns } turnos.
    }
undo-yes = Deshacer { count-of-turns }
undo-waiting =
    { $count ->
        [one] Falta que { AND($names) } acepte.
       *[other] Falta que { AND($names) } acepten.
    }
undo-ask-these =
    { $count ->
        [one] ¿Le parece bien a { AND($names) }?
       *[other] ¿Les parece bien a { AND($names) }?
    }
give-up = Abandonar
give-up-question = ¿Abandonar esta partida?
give-up-who = ¿Quién abandona?
give-up-named = { $name } abandona
give-up-note =
    { $then ->
        [loses] La partida termina y gana el otro bando.
        [stops] La partida termina aquí, sin que gane nadie. No cuenta para la liga.
       *[others] Tus peones salen del tablero y los demás siguen jugando.
    }
keep-playing = Seguir jugando
plate-gave-up = abandonó
watching-the-rest = Abandonaste. ¡Mira cómo juega { $name }!
stop-here = Dejarlo aquí
stop-question = ¿Lo dejamos aquí?
stop-note = La partida termina tal como está, y no gana nadie.
stop-needs-all = Todos los que juegan tienen que aceptar.
stop-asked = { $name } quiere dejarlo aquí.
stop-you-asked = Pediste dejarlo aquí.


## The faces of the cards

caption-start = salir
caption-forward = avanzar { $count }
caption-back = retroceder { $count }
caption-split = dividir
caption-swap = intercambiar
caption-bump = comer
captions-one = { CAPITAL($first) }
captions-two = { CAPITAL($first) }, { $second }
captions-last = o { $last }
meanings = { CAPITAL(JOIN($choices, ", o ")) }.
meaning-start = saca un peón del Comienzo
meaning-forward = avanza { $count }
meaning-back = retrocede { $count }
meaning-split =
    { $count ->
        [2] divide el 7 entre dos peones
       *[other] divide el 7 entre los peones que quieras
    }
meaning-swap = cambia de lugar con un peón de otro color
meaning-bump = salta desde el Comienzo sobre un peón de otro color y cómetelo
meaning-ice = Primero congela con el Hielo a un peón adversario.
meaning-fire = Primero puedes darle el Fuego a un peón tuyo.
meaning-again = Luego, juega otra vez.
face-label = Carta { $name }. { $meaning }
face-explained = Carta { $name }: { $meaning }


## At the table

their-turn = Le toca a { $name }
you-win = ¡Ganaste!
your-team-wins = ¡Gana tu equipo!
they-win =
    { $count ->
        [one] ¡Gana { AND($names) }!
       *[other] ¡Ganan { AND($names) }!
    }
you-come =
    { $place ->
       *[2] ¡Quedas en segundo lugar!
        [3] ¡Quedas en tercer lugar!
    }
they-come =
    { $place ->
       *[2] ¡{ $name } queda en segundo lugar!
        [3] ¡{ $name } queda en tercer lugar!
    }
event = { $event }
event-move = { $who }: { $move }.
event-draw =
    { $you ->
        [yes] Sacaste { FORM($card, "a") }.
       *[no] { $who } sacó { FORM($card, "a") }.
    }
event-pass =
    { $you ->
        [yes] Pasaste con { FORM($card, "a") }: { $reason }.
       *[no] { $who } pasó con { FORM($card, "a") }: { $reason }.
    }
count-of-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
told =
    { $you ->
        [yes] { told-opening }{ CAPITAL(AND($deeds)) }{ told-end }
       *[no] { told-opening }{ $who } { AND($deeds) }{ told-end }
    }
told-end =
    { $mood ->
        [sorry] . Sorry!
        [oops] . ¡Ups!
        [cheer] !
        [stuck] , pero no hubo peón que mover.
       *[plain] .
    }
deed-for =
    { $whose ->
        [yours] { " " }por ti
        [theirs] { " " }por { $name }
       *[own] { "" }
    }
deed-start =
    { $person ->
        [you] sacaste un peón{ deed-for }
       *[they] sacó un peón{ deed-for }
    }
deed-forward =
    { $person ->
        [you] avanzaste { $count }{ deed-for }
       *[they] avanzó { $count }{ deed-for }
    }
deed-back =
    { $person ->
        [you] retrocediste { $count }{ deed-for }
       *[they] retrocedió { $count }{ deed-for }
    }
deed-sorry =
    { $person ->
        [you] saltaste desde el Comienzo{ deed-for }
       *[they] saltó desde el Comienzo{ deed-for }
    }
deed-jump =
    { $person ->
        [you] saltaste con el Fuego{ deed-for }
       *[they] saltó con el Fuego{ deed-for }
    }
deed-split =
    { $person ->
        [you] dividiste un 7
       *[they] dividió un 7
    }
deed-swap =
    { $person ->
        [you] cambiaste de lugar { $other }{ deed-for }
       *[they] cambió de lugar { $other }{ deed-for }
    }
deed-slide =
    { $person ->
        [you] bajaste por un tobogán
       *[they] bajó por un tobogán
    }
deed-slid =
    { $person ->
        [you] te deslizaste{ deed-for }
       *[they] se deslizó{ deed-for }
    }
deed-safe =
    { $person ->
        [you] pusiste un peón a salvo{ deed-for }
       *[they] puso un peón a salvo{ deed-for }
    }
deed-home =
    { $person ->
        [you] llevaste { some-pawns } al Hogar{ deed-for }
       *[they] llevó { some-pawns } al Hogar{ deed-for }
    }
deed-last-home =
    { $person ->
        [you] llevaste el último peón al Hogar{ deed-for }
       *[they] llevó el último peón al Hogar{ deed-for }
    }
deed-bump =
    { $person ->
        [you] te comiste { AND($victims) }
       *[they] se comió { AND($victims) }
    }
deed-ice =
    { $person ->
        [you] congelaste { AND($victims) }
       *[they] congeló { AND($victims) }
    }
deed-thaw =
    { $person ->
        [you] devolviste el Hielo al centro
       *[they] devolvió el Hielo al centro
    }
deed-fire =
    { $person ->
        [you] tomaste el Fuego
       *[they] tomó el Fuego
    }
deed-discard =
    { $person ->
        [you] descartaste { FORM($card, "a") }
       *[they] descartó { FORM($card, "a") }
    }
deed-pass =
    { $person ->
        [you] preferiste no cambiar
       *[they] prefirió no cambiar
    }
deed-draw =
    { $person ->
        [you] sacaste { FORM($card, "a") }
       *[they] sacó { FORM($card, "a") }
    }
deed-takeback =
    { $person ->
        [you] deshiciste { count-of-turns }
       *[they] deshizo { count-of-turns }
    }
deed-give-up =
    { $person ->
        [you] abandonaste la partida
       *[they] abandonó la partida
    }
some-pawns =
    { $count ->
        [1] un peón
        [2] dos peones
        [3] tres peones
       *[other] { $count } peones
    }
pawns-theirs =
    { $count ->
        [1] a { $name }
       *[other] { some-pawns } de { $name }
    }
pawns-yours =
    { $count ->
        [1] un peón tuyo
       *[other] { some-pawns } tuyos
    }
pawns-own =
    { $you ->
        [yes] { $count ->
            [1] tu propio peón
           *[other] { some-pawns } tuyos
        }
       *[no] { $count ->
            [1] su propio peón
           *[other] { some-pawns } suyos
        }
    }
swapped-with =
    { $you ->
        [yes] contigo
       *[no] con { $name }
    }
told-stuck =
    { $stuck ->
        [you] No pudiste mover.
        [others] { others-stuck }.
        [you-too] { others-stuck }, y tú tampoco.
       *[all] Nadie pudo mover.
    }
others-stuck =
    { $count ->
        [one] { AND($names) } no pudo mover
       *[other] { AND($names) } no pudieron mover
    }
told-stuck-why =
    { $you ->
        [yes] No hay jugada con { FORM($card, "a") }: { $reason }.
       *[no] { $name } no tuvo jugada con { FORM($card, "a") }: { $reason }.
    }
told-stop = La partida se quedó aquí.
promise-bump = ¡Así te comes { AND($victims) }!
promise-home = ¡Así llegas al Hogar!
promise-slide = ¡Ahí hay un tobogán!
log-begins = Las cartas están barajadas. ¡A jugar!
told-opening =
    { $mood ->
        [cheer] ¡
       *[plain] { "" }
    }
choice-card = Carta { $name }.
choice-pawn = Peón { $colour } en { FORM($place, "the") }.
warning-own-pawn =
    { $several ->
        [yes] ¡Cuidado! Podrías comerte tu peón.
       *[no] ¡Cuidado! Así te comes tu peón.
    }
warning-partners-pawn =
    { $several ->
        [yes] ¡Cuidado! Podrías comerte a tu pareja.
       *[no] ¡Cuidado! Así te comes a tu pareja.
    }
split-steps-left =
    { $count ->
        [one] Falta { $count }.
       *[other] Faltan { $count }.
    }
ask-draw =
    { $jump ->
        [yes] Saca carta o salta con el Fuego.
       *[no] Toca la baraja.
    }
ask-card =
    { $jump ->
        [yes] Elige carta o salta con el Fuego.
       *[no] Elige una carta.
    }
ask-discard =
    { $jump ->
        [yes] Descarta una carta o salta.
       *[no] Ninguna sirve. Descarta una.
    }
ask-card-or-discard =
    { $jump ->
        [yes] Elige carta o salta con el Fuego.
       *[no] Juega una carta o descarta.
    }
ask-ice = ¿A quién congelas?
ask-fire = ¿Qué peón lleva el Fuego?
ask-escort = ¡Lleva otro peón al Hogar!
ask-swap-or-bump = ¿Cambias o comes?
ask-discard-this = ¿Descartas esta carta?
ask-another-pawn = Toca otro peón.
ask-second-pawn = Ahora toca otro peón.
ask-pawn = Toca un peón.
ask-victim = ¿A quién te comes?
ask-swap = ¿Con quién cambias?
ask-where = ¿Adónde va?
ask-lit-place = Toca donde brilla.
only-move = Solo hay una jugada. ¡Allá va!
button-no-escort = No, gracias
button-pass = Pasar
button-leave-fire = Dejar el Fuego
button-ice-to-middle = Hielo al centro
button-swap = Cambiar
button-bump = Comer
button-discard = Descartar
button-back = Atrás
list-go-back = Volver a la elección anterior.
tap-again = ¿Seguro? Toca otra vez.
not-your-pawn = Ese peón no es tuyo.
hand-card-stuck = Esa carta no sirve ahora.
sending-move = Enviando tu jugada…
list-begin-split = Dividir el 7, empezando por el peón { $colour } { FORM($place, "from") }…
cursor-place = { $index } de { $count }.
show-my-cards = Ver mis cartas
waiting-for = Esperando a { $name }…
no-peeking = ¡No vale espiar! Solo puede mirar { $name }.
board-help = Tablero. Las flechas recorren tus opciones, Enter elige una y el signo de interrogación abre la ayuda.
this-turn = Este turno
stop-tips = No explicar más
hand = Tu mano
hand-hide = Ocultar mis cartas
hand-hidden-card = Una carta oculta
hand-no-move = Sin jugada
list-title = Tus jugadas
list-close = Cerrar la lista de jugadas
list-empty = Por ahora no hay nada que jugar.
list-summary = { $count } jugadas. La primera: { $first }
log = Historial
log-show-all = Ver todo el historial
log-announcements = Anuncios
log-undone = Jugada deshecha.
plate-you = tú
plate-partner = con { $symbol }
plate-partner-colour = { $colour }
plate-about =
    { $computer ->
        [yes] , { $colour }, máquina
       *[no] , { $colour }
    }
plate-points = pts.
read-place = { $count } en { FORM($place, "the") }
read-colour = { CAPITAL($colour) }: { AND($places) }.
read-player = { $name }, { $colour }: { AND($places) }.
read-card = Salió { FORM($card, "a") }.
read-hand = Tienes { AND($cards) }.
read-token = El { $token } lo tiene el peón { $colour } { FORM($place, "from") }.
read-token-in-middle = El { $token } está en el centro.
read-pile =
    { $count ->
        [one] Queda { $count } carta en la baraja.
       *[other] Quedan { $count } cartas en la baraja.
    }
read-stuck = Peón { $colour } en { FORM($place, "the") }: { $reason }.
read-no-moves = Todavía nadie ha movido.
read-no-card = Para esto necesitas tener una carta en juego.
read-nothing-stuck = Todos los peones pueden moverse.


## The table's tools, settings and keys

table-heading = Una partida de Sorry!
first-screen = Inicio
table-rules = Las reglas de esta mesa
sound = Sonido
settings = Ajustes y más
auto-draw = Sacar carta por mí
auto-draw-note = La carta sale sin tocar la baraja.
auto-forced = Hacer por mí las jugadas obligadas
auto-forced-note = Cuando solo hay una jugada.
explain-cards = Explicar las cartas
explain-cards-note = Solo la primera vez que sale cada una.
letter-keys = Atajos con letras
letter-keys-note = D saca una carta, P lee la posición, etc.
square-numbers = Numerar las casillas
square-numbers-note = Con los consejos siempre se ven los números.
list-always = Ver siempre mis jugadas
list-always-note = Junto al tablero, en una pantalla ancha.
vibration = Vibrar
vibration-note = En los mejores momentos de la partida.
silent-switch = ¿No se oye en un iPhone o iPad? El modo silencio también silencia el juego.
menu-further-back = Volver más atrás…
menu-deal-again = Parar y repartir de nuevo
menu-list-moves = Ver mis jugadas
menu-read-position = Leer la posición
fair-cards = Cartas sin trampa
download-record = Descargar registro
keys = Teclas
deal-again-question = ¿Empezar la revancha?
rematch = Revancha
deal-again-warning =
    { $place ->
       *[2] El segundo lugar queda sin decidir. La victoria y los puntos se mantienen.
        [3] El tercer lugar queda sin decidir. La victoria y los puntos se mantienen.
    }
language-now = Idioma: { $name }
setting-pace = Ritmo
setting-pace-slow = Lento
setting-pace-normal = Normal
setting-pace-fast = Rápido
setting-pace-instant = Máximo
setting-theme = Tema
setting-theme-system = Sistema
setting-theme-light = Claro
setting-theme-dark = Oscuro
key-draw = Sacar una carta
key-moves = Ir a la lista de tus jugadas
key-board = Ir al tablero
key-position = Leer la posición
key-log = Leer las últimas jugadas
key-why = Decir por qué no pueden moverse los peones
key-coach = Consultar al entrenador, si se permite
key-undo = Deshacer tu última jugada
key-sound = Activar o desactivar el sonido
key-help = Mostrar esta ayuda
keys-arrows = Flechas
keys-arrows-help = En el tablero, recorrer las opciones
keys-enter = Enter
keys-enter-help = Elegir la opción; también con la barra espaciadora
keys-escape = Esc
keys-escape-help = Volver a la elección anterior
keys-advice = Con un lector de pantalla, la lista «{ list-title }» lleva a todas las jugadas válidas, y se anuncia todo lo que pasa. Las casillas van del 0 al 59 en el sentido del reloj. Los atajos con letras se pueden desactivar en los ajustes.


## The end of a game

sheet-player = Nombre
sheet-place = Lugar
sheet-home = Hogar
sheet-points = Puntos
sheet-total = Total
sheet-wins = Ganadas
score-sheet = Resultados
game-stopped = Terminada sin ganador
game-given-up = { $result } por abandono de { AND($names) }
result-stopped = ¡Hasta aquí llegamos!
result-no-winner = Nadie ganó y nadie perdió.
result-gave-up =
    { $count ->
        [one] { AND($names) } abandonó.
       *[other] { AND($names) } abandonaron.
    }
result-well-played = ¡Bien jugado! La próxima puede ser tuya.
result-next-time = ¡Otra vez será!
result-well-done = ¡Bravo! ¡Muy bien!
result-story = La historia de la partida
result-show = Resultado
picture-save = Guardar imagen
picture-title = Una imagen de recuerdo
picture-share = Compartir
look-at-board = Ver el tablero
show-card-counts = Conteo de cartas
play-on-for-place =
    { $place ->
       *[2] Jugar por el segundo lugar
        [3] Jugar por el tercer lugar
    }
play-on = Seguir
next-game = Siguiente partida
list-game-over = La partida terminó.
fair-how = El orden de las cartas sale siempre de un mismo secreto, elegido antes de la primera carta. El sello es la huella de ese secreto, así que nadie puede cambiar las cartas después.
fair-verify = El registro descargado incluye los dos, así que cualquiera puede volver a comprobarlo con el comando «verify» del juego.
seal-matches = Comprobado: todas las cartas coinciden con el sello.
seal-absent = Este registro no tiene sello y secreto, así que sus cartas no se pueden comprobar.
seal-broken = Este registro no coincide con su sello: lo han modificado.
fair-taken-back = Las cartas de jugadas deshechas no cuentan: volvieron al mazo, y cuentan al salir de nuevo.
fair-not-yet = El secreto aparecerá aquí al terminar la partida, con el conteo de las cartas de todos.
fair-seal = Sello
fair-secret = Secreto
fair-counts = Cartas que salieron y, entre paréntesis, las esperadas
fair-card = Carta
fair-earlier = Partidas anteriores
story-bump =
    { $way ->
        [0] { $other } tenía un peón a solo { $count } pasos del Hogar cuando { $name } se lo comió. Sorry!
       *[1] { $name } mandó a { $other } de vuelta al Comienzo, a solo { $count } pasos del Hogar. ¡Ay!
    }
story-sorry =
    { $way ->
        [0] A un peón de { $other } le faltaban solo { $count } pasos. Entonces { $name } jugó una carta «Sorry!».
       *[1] { $name } salió del Comienzo con una carta «Sorry!» y atrapó a { $other } a { $count } pasos del Hogar.
    }
story-sent-back = { $name } atrapó a { $other } y le mandó un peón al Comienzo.
story-sweep = ¡{ $name } se lanzó por un tobogán y se llevó { $count } peones por delante!
story-slide =
    { $way ->
        [0] { $name } cayó en un tobogán y voló { $count } casillas en una sola jugada. ¡Yupi!
       *[1] Con la ayuda de un tobogán, { $name } avanzó { $count } casillas de golpe.
    }
story-short-cut =
    { $way ->
        [0] { $name } tomó el atajo hacia atrás y se ahorró { $count } pasos.
       *[1] { $name } retrocedió y acabó { $count } pasos más cerca del Hogar. ¡Qué astucia!
    }
story-swap =
    { $way ->
        [0] { $name } le cambió el sitio a { $other } y quedó { $count } pasos más cerca del Hogar.
       *[1] Un intercambio muy pícaro con { $other } le ahorró { $count } pasos a { $name }.
    }
story-home-together = ¡{ $name } llevó { $count } peones al Hogar en una sola jugada!
story-first-home =
    { $way ->
        [0] El primer peón en llegar al Hogar lo llevó { $name }.
       *[1] { $name } metió un peón en el Hogar antes que nadie.
    }
story-patience =
    { $way ->
        [0] Hicieron falta { $count } cartas, pero { $name } por fin salió del Comienzo. ¡Qué paciencia!
       *[1] { $name } esperó y esperó en el Comienzo, hasta que la carta número { $count } abrió la puerta.
    }
story-most-bumps =
    { $way ->
        [0] { $name } se comió { $count } peones, más que nadie. ¡Qué apetito!
       *[1] Nadie tuvo que pedir perdón tanto como { $name }, que se comió { $count } peones.
    }
story-most-slides = { $name } se tiró { $count } veces por los toboganes, más que nadie.
story-kept-going =
    { $way ->
        [0] { $name } volvió { $count } veces al Comienzo y nunca se rindió.
       *[1] { $count } veces de vuelta al Comienzo, y { $name } siguió como si nada.
    }
story-never-bumped = Nadie logró comerle un peón a { $name }, ni una sola vez.
story-home =
    { $count ->
        [one] { $name } puso un peón a salvo en el Hogar.
       *[other] { $name } puso { $count } peones a salvo en el Hogar.
    }
story-squares =
    { $way ->
        [0] { $count ->
            [one] { $name } se puso en marcha.
           *[other] { $name } recorrió { $count } casillas en total.
        }
       *[1] { $count ->
            [one] { $name } dio un primer paso.
           *[other] { $name } arrancó y se movió { $count } casillas.
        }
    }
story-waiting =
    { $way ->
        [0] { $name } todavía estaba calentando.
        [1] { $name } se lo guardó todo para la próxima.
        [2] Para { $name }, la carrera apenas empezaba.
       *[3] { $name } no tuvo ocasión de lucirse.
    }
story-led =
    { $players ->
        [one] { AND($names) } fue en cabeza la mayor parte de la partida.
       *[other] { AND($names) } fueron en cabeza la mayor parte de la partida.
    }
story-close =
    { $players ->
        [one] { $count ->
            [one] { AND($names) } se quedó a solo un paso de ganar. ¡Por poco!
           *[other] { AND($names) } se quedó a solo { $count } pasos de ganar. ¡Por poco!
        }
       *[other] { $count ->
            [one] { AND($names) } se quedaron a solo un paso de ganar. ¡Por poco!
           *[other] { AND($names) } se quedaron a solo { $count } pasos de ganar. ¡Por poco!
        }
    }
story-comeback =
    { $way ->
        [0] { $players ->
            [one] { AND($names) } llegó a ir { $count } pasos por detrás, y aun así ganó. ¡Qué remontada!
           *[other] { AND($names) } llegaron a ir { $count } pasos por detrás, y aun así ganaron. ¡Qué remontada!
        }
       *[1] { $players ->
            [one] { AND($names) } remontó { $count } pasos de desventaja y se llevó la partida.
           *[other] { AND($names) } remontaron { $count } pasos de desventaja y se llevaron la partida.
        }
    }
story-runaway =
    { $players ->
        [one] { AND($names) } se puso pronto en cabeza y ya no hubo quien le diera alcance.
       *[other] { AND($names) } se pusieron pronto en cabeza y ya no hubo quien les diera alcance.
    }
story-ahead =
    { $players ->
        [one] { AND($names) } iba en cabeza cuando se dejó la partida.
       *[other] { AND($names) } iban en cabeza cuando se dejó la partida.
    }
story-stayed =
    { $players ->
        [one] { AND($names) } siguió hasta el final y ganó.
       *[other] { AND($names) } siguieron hasta el final y ganaron.
    }
story-finish =
    { $way ->
        [0] Y entonces { $name } llevó el último peón al Hogar. ¡Partida ganada!
       *[1] Al final, { $name } metió en el Hogar el peón de la victoria.
    }
story-close-to-place =
    { $place ->
       *[2] { $count ->
            [one] { $name } se quedó a solo un paso del segundo lugar. ¡Por poco!
           *[other] { $name } se quedó a solo { $count } pasos del segundo lugar. ¡Por poco!
        }
        [3] { $count ->
            [one] { $name } se quedó a solo un paso del tercer lugar. ¡Por poco!
           *[other] { $name } se quedó a solo { $count } pasos del tercer lugar. ¡Por poco!
        }
    }
story-comeback-to-place =
    { $place ->
       *[2] { $name } llegó a ir { $count } pasos por detrás, y aun así logró el segundo lugar. ¡Qué remontada!
        [3] { $name } llegó a ir { $count } pasos por detrás, y aun así logró el tercer lugar. ¡Qué remontada!
    }
story-placed =
    { $place ->
       *[2] Al final, el segundo lugar fue para { $name }.
        [3] Al final, el tercer lugar fue para { $name }.
    }


## Stepping through a game

replay-title = Jugada a jugada
replay-over-here = Aquí la partida ya terminó. Primero vuelve a una jugada anterior.
play-from-here = Jugar desde aquí
download = Descargar
replay-moves = Jugadas
replay-slider = Jugada
replay-play = Reproducir
replay-pause = Pausar
replay-first = Al principio
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-last = Al final
replay-ready = Todo listo para empezar.
replay-progress = Jugada { $number } de { $count }
replay-result = { $result }.
replay-result-with-points = { $result } con { points }.


## The coach: hints and odds

signed-points = { $sign }{ points }
pawn-name = { CAPITAL($colour) } en { FORM($place, "the") }
at-least = al menos { $chance }
danger =
    { $can ->
        [bump] { CAPITAL($by) } puede comerlo: { $bump } ({ $cards }).
        [swap] { CAPITAL($by) } puede intercambiarlo: { $swap }.
       *[both] { CAPITAL($by) } puede comerlo: { $bump } ({ $cards }); o intercambiarlo: { $swap }.
    }
cards-left-of = Cartas { $name }:{ " " }
danger-none = fuera de alcance.
danger-list = Peligro en el próximo turno de cada adversario
danger-no-pawns = No hay peones en el circuito, así que ninguno corre peligro.
chance-of-winning = Probabilidad de ganar
cards-unseen = Cartas aún no vistas
odds-chances = Probabilidad de ganar
odds-chances-note = De cada bando.
odds-cards = Cartas que quedan
odds-danger = Peligro
odds-danger-note = La probabilidad de que lo coma el adversario más peligroso.
odds-cards-note =
    { $hands ->
        [yes] Cuántas hay en la baraja o en otra mano.
       *[no] Cuántas quedan en la baraja.
    }
ranking-best = Mejor
coach-figures = Cifras y casillas
ranking-near-tie = Casi igual
ranking = Jugadas, de mejor a peor
ranking-to-win = de ganar,
coach = Entrenador
coach-button = Entrenador: se permiten consejos y probabilidades
coach-close = Cerrar el entrenador
coach-hint = Consejo
coach-odds = Cálculos
coach-review = Repasar esta partida
coach-show-cards = Primero destapa tus cartas.
coach-wait = El entrenador tiene un consejo cada vez que te toca.
coach-draw-first = Primero saca una carta.
coach-thinking = Pensando…
coach-play = Jugarla
warn-me = Avísame antes de un error grave
warn-me-note = El entrenador pregunta si una jugada te costaría 5 puntos o más de tu probabilidad de ganar.
warning-question = ¿Seguro?
warning-text = Aquí hay una jugada mucho mejor.
warning-look = Mirar otra vez
warning-clue = Dame una pista
warning-answer = Enséñamela
warning-play = Jugarla igualmente
warning-no-clue = Prueba con cada uno de tus peones y mira qué podría pasarle después.
hint-announced = Consejo: { $move }, con una probabilidad de ganar de { $chance }. { $reason }


## The coach: a review

reports = Suerte y habilidad
reports-note = Lo que dieron las cartas y lo que costaron las decisiones. Un punto es un 1 % de probabilidad de ganar.
report-all-forced = Todas las jugadas fueron obligadas.
report-hidden = Sin evaluar: esta mano sigue oculta.
turning-points = Momentos clave
turning-points-note = Las jugadas que más cambiaron la partida.
turning-points-none = Ninguna jugada por sí sola ha cambiado mucho esta partida.
mistakes = Errores
mistakes-none = El entrenador no encontró ninguno. ¡Bien jugado!
mistakes-hidden = Aún no se ha podido evaluar nada. Las manos se muestran, y las jugadas se evalúan, al terminar la partida.
mistakes-no-choices = No hay nada que evaluar: ninguna jugada fue una decisión importante.
mistakes-none-seen = Ninguno en las jugadas que se pudieron evaluar. Las manos ocultas se evalúan al terminar la partida.
report-no-moves = Sin evaluar: no hubo ninguna jugada.
mistakes-note = Primero, los más caros. Elige uno para ver una jugada mejor y volver a intentarlo.
grade-best = La mejor
grade-good = Buena
grade-slip = Descuido
grade-mistake = Error
grade-blunder = Error grave
faults =
    { $grade ->
        [slip]
            { $count ->
                [one] { $count } descuido
               *[other] { $count } descuidos
            }
        [mistake]
            { $count ->
                [one] { $count } error
               *[other] { $count } errores
            }
       *[blunder]
            { $count ->
                [one] { $count } error grave
               *[other] { $count } errores graves
            }
    }
report-best =
    { $choices ->
        [one] La mejor jugada, o una igual de buena, en { $best } de { $choices } decisión
       *[other] La mejor jugada, o una igual de buena, en { $best } de { $choices } decisiones
    }
report-with-faults = { $best }; { AND($faults) }.
report-luck = Mejores cartas que en { $games } de cada 100 partidas, más o menos.
report-take-backs =
    { $count ->
        [one] Se volvió atrás { $count } vez. Un error deshecho cuenta igualmente.
       *[other] Se volvió atrás { $count } veces. Un error deshecho cuenta igualmente.
    }
hinted-moves =
    { $count ->
        [one] { $count } jugada se hizo tras un consejo y no cuenta.
       *[other] { $count } jugadas se hicieron tras un consejo y no cuentan.
    }
turning-point =
    { $cause ->
        [card] { $name } pasó de { $before } a { $after }, por el azar de las cartas
        [choice] { $name } pasó de { $before } a { $after }, por esa decisión
       *[none] { $name } pasó de { $before } a { $after }
    }
turning-point-move = Jugada { $number }, { $name }: { $move }.
mistake-cost = { $name } regaló { points }
mistake-move = Jugada { $number }: { $move }.
mistake-undone = Jugada { $number }, deshecha: { $move }.
mistakes-show-all = Ver los { $count }
review-waiting = El entrenador está repasando cada jugada…
review-how = Toca el gráfico o avanza jugada a jugada.
review-as-good = Tan buena como la mejor.
review-nearly = Casi la mejor jugada.
review-ordinary = Una carta normal.
review-better = Mejor
review-better-move = Una jugada mejor
review-analyse = Analizar esta jugada
review-cost = Con lo que se podía ver, regaló { points } de probabilidad de ganar.
report-mine = Este fui yo
report-not-mine = No fui yo
report-counted = Cuenta en «Tu juego»
same-kind = Errores del mismo tipo
same-kind-note = Una sola lección habría evitado cada uno de estos grupos.
same-kind-row = { $name }, { $count } veces: { $theme }.
why-not-this = ¿Por qué no esta?
review-lessons = Lecciones
review-lessons-none = Aquí el entrenador no tiene ningún error que mostrar.
review-lesson-title = Jugada { $number }: { $theme }
review-lesson-best-title = Jugada { $number }: el mejor acierto
review-lesson-task = Aquí había una jugada mejor. ¿La encuentras?
review-lesson-show = Muéstramela
review-lesson-not-yet = Esa no es. ¡Prueba otra vez!
review-lesson-same = Esa es la jugada de la partida. ¡Busca otra!
review-lesson-well-found = ¡Bien visto! El entrenador habría dicho lo mismo.
review-lesson-played = Se jugó: { $move }. Costó { points } de probabilidad de ganar.
review-lesson-lead = Se jugó: { $move }. Superaba en { points } a la siguiente mejor jugada.
review-lucky = Buena suerte con la carta: { $points }.
review-unlucky = Mala suerte con la carta: { $points }.


## The analysis board

analysis = Tablero de análisis
analysis-lead = Prepara una posición y mira todas las jugadas válidas.
analysis-share = Compartir
analysis-share-title = Compartir esta posición
analysis-share-note = Quien abra el enlace verá este tablero.
analysis-reset = Poner todos los peones en el Comienzo
analysis-merged = Las formas de jugar que acaban en la misma posición aparecen una sola vez. Prueba la tuya en el tablero.
try-a-move = Probar una jugada
try-no-more = Volver a la posición
ruling-legal =
    { $same ->
        [yes] Es válida.
       *[no] Es válida, y equivale a esto:
    }
choose-from-list = Elegir de una lista
undo-change = Deshacer
analysis-lists = Colocar los peones con listas
analysis-as-text = Descartes y posición como texto
analysis-discards = Cartas en la pila de descarte
analysis-position = Posición
analysis-why-stuck = Por qué no puede moverse un peón
analysis-impossible = El entrenador no puede evaluar esto
analysis-over = Esta partida ya terminó
analysis-all-home = Un bando tiene todos sus peones en el Hogar, así que esta partida ya terminó.
analysis-ice-off-track = Solo puede tener el Hielo un peón que esté en el circuito.
analysis-rules = Reglas: { $rules }
analysis-stuck = { $pawn }: { JOIN($reasons, "; ") }.
analysis-reason-for-cards = { $reason } ({ JOIN($cards, ", ") })
analysis-choose-card = Elige una carta para ver las jugadas
analysis-choose-cards =
    { $count ->
        [one] Elige { $count } carta más para ver las jugadas
       *[other] Elige { $count } cartas más para ver las jugadas
    }
analysis-likeliest = Las { $count } jugadas más probables de { CAPITAL($colour) }
analysis-moves =
    { $count ->
        [0] { CAPITAL($colour) } no tiene ninguna jugada
        [one] { CAPITAL($colour) } tiene { $count } jugada válida
       *[other] { CAPITAL($colour) } tiene { $count } jugadas válidas
    }
placing-how = Toca un peón y luego su casilla, o arrástralo.
placing-back = Una casilla atrás
placing-on = Una casilla adelante
placing-token = Toca un peón para ponerle el { $token }, o toca el centro.
placing-pick-token = Colocar el { $token }
placing-pawn = { $pawn }: toca adónde va.
sketch-turn = A quién le toca
sketch-hand = La mano
sketch-card = La carta que salió
sketch-middle = En el centro
sketch-rules = Reglas
sketch-colours = Colores en juego
sketch-use = Aplicar
sketch-others = Quién juega con los demás colores
sketch-people = Personas en esta pantalla
sketch-add = Añadir { $name }
sketch-remove = Quitar { $name }
sketch-place = { CAPITAL($place) }
sketch-pawn = Peón { $colour } { $number }
sketch-you-play = Juegas con el { $colour }, y las cartas se barajan de nuevo.


## The rules page

rules-title = Las reglas
rules-editions = Ediciones
rules-contents = Índice
rule-ours = Nuestro criterio
rules-diagram = Una parte del tablero
example-slide = { CAPITAL($colour) } cae en el triángulo y barre del tobogán a los dos peones.
example-start = Con un 1, el peón sale a su círculo.
example-bump = Rojo pasa por encima de Azul, cae sobre Amarillo y lo manda al Comienzo.
example-safety = Con un 5, Rojo se mete por su entrada. Desde ahí necesita justo 3 para llegar al Hogar.
example-safety-any-count = Con un 5, Rojo se mete por su entrada. Desde ahí llega al Hogar con 3 o más.
example-4 = Al retroceder desde el círculo, el Hogar queda a solo 8 pasos.
example-7 = Un 7 dividido en 3 y 4.
example-10 = Un paso atrás hasta la entrada ahorra una vuelta entera.
example-11 = Rojo y Amarillo intercambian sus lugares.
example-sorry = Directo del Comienzo a la casilla de Azul.
example-ice = Amarillo está congelado. Rojo puede pasarle por encima, pero no caer sobre él.
example-fire = El peón con el Fuego salta a la siguiente esquina antes de sacar la carta.
chapter-moving = Cómo mover
chapter-slides = Toboganes
rule-pieces =
    { $quick ->
        [yes] Cada jugador tiene { count-of-pawns }, y empieza con uno en su círculo. La baraja tiene { $deck } cartas.
       *[no] Cada jugador tiene { count-of-pawns } en su Comienzo. La baraja tiene { $deck } cartas.
    }
count-of-pawns =
    { $pawns ->
        [one] { $pawns } peón
       *[other] { $pawns } peones
    }
rule-order =
    { $youngest ->
        [yes] Empieza quien sea más joven, y los turnos van en el sentido del reloj. Quien hace la jugada ganadora empieza la revancha.
       *[no] Los jugadores eligen quién empieza, y los turnos van en el sentido del reloj. Quien hace la jugada ganadora empieza la revancha.
    }
rule-must-move =
    { $hands ->
        [yes] Si puedes mover, tienes que hacerlo, aunque te perjudique. Si no puedes, descartas.
       *[no] Si puedes mover, tienes que hacerlo, aunque te perjudique. Si no puedes, pasas.
    }
rule-copies = { $copies } en la baraja
rule-7 =
    { $split ->
        [any] Se divide entre cualquier número de peones que ya estén fuera del Comienzo. Cada uno avanza al menos 1, y hay que usar los 7 pasos.
       *[two] Se divide entre dos peones que ya estén fuera del Comienzo. Cada uno avanza al menos 1, y hay que usar los 7 pasos.
    }
rule-fire-give =
    { $teams ->
        [yes] Puedes dar el Fuego a un peón de tu equipo que esté en el circuito o en la Zona Segura, o dejarlo donde está. No se le puede dar ni quitar a un peón congelado, y no tiene poderes mientras su peón lo esté.
       *[no] Puedes dar el Fuego a un peón tuyo que esté en el circuito o en la Zona Segura, o dejarlo donde está. No se le puede dar ni quitar a un peón congelado, y no tiene poderes mientras su peón lo esté.
    }
rule-aim-teams = Da la vuelta al tablero con los peones de tu equipo y llévalos al Hogar. Gana el primer equipo que los tenga todos allí.
rule-aim = Saca tus peones del Comienzo, da la vuelta al tablero y llévalos al Hogar. Gana quien primero los tenga todos allí.
rule-turn-with-hand = En tu turno, juega una de tus cinco cartas y saca otra.
rule-turn = En tu turno, saca la primera carta de la baraja y haz lo que dice.
rule-reshuffle = Cuando se acaba la baraja, se mezcla la pila de descarte para formar otra.
rule-start-low = Solo un 1 o un 2 saca un peón del Comienzo. El peón sale a su círculo y no avanza más.
rule-start-any = Cualquier carta de avance saca un peón del Comienzo, y con eso se gasta.
rule-start-any-ruling = El peón se queda en su círculo.
rule-start-count = Cualquier carta de avance saca un peón del Comienzo. El peón avanza todo lo que marca la carta, y el círculo cuenta como 1.
rule-start-title = Salir del Comienzo
rule-start-landing = Es como caer en cualquier casilla: si hay un peón de otro color, te lo comes, y si hay uno tuyo, no puedes salir.
rule-start-split = Una parte de un 7 dividido nunca sirve para sacar un peón.
rule-count-title = Contar y comer
rule-count = Los peones avanzan en el sentido del reloj y pasan libremente por encima de los demás. Todas las casillas cuentan.
rule-bump = Si caes sobre un peón de otro color, te lo comes: vuelve a su Comienzo.
rule-own-colour = Nunca puedes caer sobre un peón del mismo color.
rule-2 = Sacas otra carta aunque con el 2 no hayas movido nada.
rule-4 = Un peón que retrocede pasa de largo por su entrada y sigue en el circuito. Podrá entrar más tarde, con otra carta.
rule-7-order-ruling = Las partes se juegan una tras otra, en el orden que quieras, y en cada una el peón come y se desliza si corresponde.
rule-7-once-ruling = Ningún peón hace dos partes.
rule-10 = Retroceder 1 es una jugada como cualquier otra, así que no puedes pasar para evitarla.
rule-11 = Los dos peones del intercambio deben estar en el circuito, y nunca es obligatorio intercambiar.
rule-11-ruling = Primero se desliza tu peón, si corresponde. Después lo hace el otro, si sigue en el circuito.
rule-sorry = El otro peón debe estar en el circuito: el Comienzo, la Zona Segura y el Hogar quedan fuera de alcance.
rule-sorry-4 = Avanzar 4 nunca sirve para sacar un peón.
rule-slide-striped = Un peón se desliza solo por los toboganes que llevan su color. Cada tobogán tiene franjas de tres colores.
rule-slide-striped-ruling = El color que falta es el del lado donde está el tobogán.
rule-slide-others = Un peón se desliza por los toboganes de todos los demás colores. En un triángulo de su color, se queda quieto.
rule-slide-own = Por una regla de la casa, un peón se desliza solo por los dos toboganes de su lado.
rule-slide-all = Un peón se desliza por todos los toboganes, sean del color que sean.
rule-slide = Si caes en el triángulo donde empieza un tobogán, con cualquier carta y en cualquier sentido, te deslizas hasta el final.
rule-slide-shapes = La figura del triángulo indica de qué color es el lado donde está el tobogán. En un tobogán de rayas aparece tachada si ese color no se desliza por él.
rule-slide-bumps = Todos los demás peones que estén en el tobogán vuelven a su Comienzo, también los tuyos.
rule-slide-passing = Si pasas por encima del triángulo o caes en otra casilla del tobogán, no te deslizas.
rule-slide-short-ruling = Para un peón de su mismo color, el tobogán corto termina en la entrada de la Zona Segura; así nunca se la pasa.
rule-safety = Después de dar la vuelta, el peón entra en la Zona Segura de su color. Al avanzar, nunca pasa de largo por la entrada.
rule-safety-safe = Ningún otro color puede entrar, y a un peón que está allí no se le puede comer ni intercambiar.
rule-safety-back = Un 4, o un 10 jugado hacia atrás, puede hacerlo salir de nuevo por la entrada.
rule-home = Al Hogar se llega con el número exacto. Un peón que llega al Hogar ya no se mueve.
rule-home-any-count = Un número demasiado alto también lleva el peón al Hogar, y lo que sobra se pierde. Es una jugada como cualquier otra, así que no puedes pasar para evitarla. Un peón que llega al Hogar ya no se mueve.
rule-home-split-ruling = Una parte del 7 también puede ser mayor de lo que necesita su peón.
rule-tokens = Las dos fichas empiezan en el centro. Al jugar una carta, primero se mueve la ficha, aunque luego ningún peón pueda moverse. Estos detalles se basan en resúmenes publicados de las reglas de 2013.
rule-ice-title = El Hielo, con un 1
rule-ice = Tienes que poner el Hielo a un peón adversario que esté en el circuito y no lo tenga ya. Si no hay ninguno, el Hielo va al centro.
rule-ice-frozen = Un peón congelado no puede moverse, ni se le puede intercambiar ni comer, así que ninguna jugada puede terminar sobre él.
rule-ice-slide-ruling = Quien se desliza pasa por encima de un peón congelado. Si ese peón está en la última casilla del tobogán, nadie se desliza.
rule-ice-hand-ruling = El 1 siempre cuenta como carta con jugada, así que quien lo tiene no puede descartar.
rule-fire-title = El Fuego, con un 2
rule-fire-jump = Antes de cada carta, el peón con el Fuego puede saltar hacia adelante hasta la siguiente esquina.
rule-fire-jump-ruling = Saltar es como caer en cualquier casilla. El peón nunca salta desde la Zona Segura ni más allá de su entrada.
rule-fire-escort = Cuando el peón con el Fuego llega al Hogar, puede llevarse a otro peón de su color.
rule-fire-escort-ruling = Ese peón debe estar en el circuito o en la Zona Segura, y sin congelar.
rule-fire-returns-ruling = El Fuego vuelve al centro cuando su peón llega al Hogar o se lo comen.
rule-fire-hand-ruling = Un 2 que solo mueve el Fuego se puede jugar, pero no es obligatorio. Un 2 que no mueve nada no se puede jugar.
chapter-basics = El juego
chapter-cards = Las cartas
chapter-safety = Zona Segura y Hogar
chapter-tokens = Fuego y Hielo
dispute-7-answer =
    { $split ->
        [any] Solo si otros peones pueden usar todo el resto.
       *[two] Solo si un segundo peón puede usar todo el resto.
    }
dispute-11-answer = No. Si ningún peón puede avanzar 11, puedes intercambiar o no hacer nada.
editions-rule = Regla
dispute-11-ruling = Pero si el 11 sirve para sacar un peón, no puedes pasar.
dispute-must = ¿Tengo que mover aunque me perjudique?
dispute-must-answer = Sí, salvo que tu única jugada sea un intercambio con el 11.
dispute-must-hand = Eso sí, tú eliges qué carta jugar.
dispute-11 = ¿Tengo que intercambiar con un 11?
dispute-lap = ¿Puedo retroceder más allá de mi entrada y ahorrarme la vuelta?
dispute-lap-answer = Sí. Un 4 con un peón que acaba de salir es el mejor atajo del juego. Entrará más tarde, con una carta de avance.
dispute-back-in = ¿Puedo entrar en mi Zona Segura retrocediendo?
dispute-back-in-answer = No. Retrocediendo se puede salir de ella, pero nunca entrar.
dispute-own-slide = ¿En un tobogán me como a mis propios peones?
dispute-own-slide-answer = Sí, a todos los peones que haya en él, desde el triángulo hasta la última casilla.
dispute-slide = ¿Me deslizo después de un 4, un intercambio o una carta «Sorry!»?
dispute-slide-answer = Sí, si ese tobogán sirve para tu peón. Hasta puedes acabar en la misma casilla de la que saliste.
dispute-7 = ¿Puedo llevar un peón al Hogar con una parte del 7?
dispute-7-any-count-answer = Sí. Otro peón puede usar todo el resto o una parte, o el primero puede quedarse con el 7 entero.
dispute-overtake = ¿Puedo adelantar a un peón mío en la Zona Segura?
dispute-overtake-answer = Sí. Los peones pasan unos por encima de otros en todas partes.
dispute-circle = ¿Un peón está a salvo en su propio círculo?
dispute-circle-answer = No. Solo está a salvo en el Comienzo, la Zona Segura y el Hogar.
dispute-sorry = ¿Y si saco una carta «Sorry!» y no tengo peones en el Comienzo?
dispute-sorry-4-answer = Entonces avanzas 4, si puedes.
dispute-sorry-answer = Entonces la carta no tiene jugada.
variation-in-force = En uso
variation-quick = Un peón de cada color empieza en su círculo.
teams-sides = Rojo juega con Amarillo, y Azul con Verde. Un equipo gana cuando todos sus peones están en el Hogar.
teams-pawns = Usa tu carta con cualquier peón de tu equipo, aunque los tuyos ya estén en el Hogar. Cada peón conserva su círculo, sus toboganes y su Zona Segura.
teams-bump = Si caes sobre un peón de tu pareja, te lo comes. La carta «Sorry!» hay que jugarla aunque solo puedas comer a tu pareja.
teams-split-two = Por una regla de la casa, el 7 se puede dividir entre dos peones del equipo, no más.
teams-split-any = El 7 se puede dividir entre varios peones del equipo, o entre todos.
teams-swap-ruling = Los dos colores de un equipo pueden intercambiarse.
points-hand = Cada jugador tiene cinco cartas que nadie más ve, ni siquiera su pareja. Juega una que tenga jugada y saca otra.
points-discard = Si ninguna tiene jugada, descarta una y saca otra. Ahí termina tu turno.
points-discard-ruling = También puedes descartar si tu única jugada es un intercambio con el 11.
points-2-ruling = Con las reglas en que el 2 repite turno, jugar un 2 te da un turno más.
points-score = Al final, todos suman 5 puntos por cada peón en el Hogar. Quien gana suma 5 más por cada peón adversario que no haya llegado.
points-bonus = Quien gana suma además una sola bonificación: 100 si ningún peón adversario llegó al Hogar, 50 si ningún adversario tiene más de uno allí, o 25 si ninguno tiene más de dos.
points-team-ruling = Cada equipo suma sus puntos en común, y para la bonificación se mira cada color adversario por separado. Con menos peones es igual. Los puntos se acumulan en las revanchas.
editions-who-begins = Quién empieza
editions-anyone = Quien se elija
editions-youngest = Quien sea más joven
editions-note = La edición de 2013 también se puede jugar sin sus dos fichas. Cualquiera de estas reglas se puede cambiar por separado, como regla de la casa.
editions-house-rules = Reglas de la casa en uso
sources = Las reglas impresas dejan algunas dudas, y un programa tiene que resolverlas todas. Cuando la respuesta es nuestra, esta página lo señala:
sources-classic = El juego clásico, el de equipos y el juego por puntos siguen las reglas de Parker Brothers de 1992. En ellas, el juego por puntos lleva salida rápida.
sources-2013 = No tuvimos las instrucciones completas de 2013. Los detalles de Fuego y Hielo se basan en resúmenes publicados, así que tu caja puede decir otra cosa.
history-origin = Sorry! desciende del ludo y, a través de él, del pachisi de la India, con cartas en lugar de dados. William Henry Storey, de Southend-on-Sea (Inglaterra), registró el nombre en 1929 y obtuvo una patente en Estados Unidos en 1933. Waddingtons y Parker Brothers vendieron el juego a partir de 1934.
history-deck = La primera baraja tenía 44 cartas. No hay seises ni nueves, porque al revés se confunden.
chapter-disputes = Las discusiones de siempre
chapter-editions = Las ediciones
chapter-sources = Fuentes y criterios
chapter-history = Un poco de historia


## Reading aloud

read-aloud = Leer en voz alta
read-aloud-note = El turno, la carta y qué hacer. No lo actives si usas un lector de pantalla.
read-aloud-no-voice = Este dispositivo no tiene voz para este idioma. Añade una en sus ajustes de voz.
read-aloud-on = Te iré contando la partida.
voice = Voz
voice-hear = Escuchar
voice-note = Si no suena o tiene otro acento, instala este idioma en los ajustes de voz del dispositivo.
spoken-stuck =
    { $you ->
        [yes] No puedes mover.
       *[no] { $name } no puede mover.
    }
spoken-start = { $name } saca un peón.
spoken-forward = { $name } avanza { $count }.
spoken-back = { $name } retrocede { $count }.
spoken-split = { $name } divide el 7.
spoken-swap = { $name } cambia de lugar.
spoken-sorry = { $name } dice: Sorry!
spoken-jump = { $name } salta con el Fuego.
spoken-fire = { $name } mueve el Fuego.
spoken-ice = { $name } mueve el Hielo.
spoken-slide = ¡Tobogán!
spoken-bump =
    { $you ->
        [yes] Tu peón vuelve al Comienzo.
       *[no] { $name } vuelve al Comienzo.
    }
spoken-home =
    { $count ->
        [one] ¡Un peón llegó al Hogar!
       *[other] ¡{ $count } peones llegaron al Hogar!
    }


## The lesson

lesson-progress = Paso { $number } de { $count }
lesson-welcome = Tus peones son los rojos. Da la vuelta al tablero y llévalos al Hogar.
lesson-draw = Toca las cartas.
lesson-pawn = Toca el peón.
lesson-other-pawn = Ahora toca el otro peón.
lesson-place = Toca el lugar que brilla.
lesson-go-on = Haz lo que muestra la mano
lesson-start = Con un 1, sale un peón del Comienzo.
lesson-start-done = ¡Ya salió tu peón!
lesson-count = Un 3. Cuenta tres casillas.
lesson-count-done = Uno, dos, tres. ¡Qué bien cuentas!
lesson-bump = Un 5. Vas a caer sobre el amarillo.
lesson-bump-done = Sorry! El amarillo vuelve al Comienzo.
lesson-slide = Un 12. Vas a caer en un triángulo.
lesson-slide-done = ¡Yupi! Por el tobogán hasta el final.
lesson-back = El 4 va hacia atrás.
lesson-back-done = ¡Ya estás cerca del Hogar!
lesson-split = Dos peones pueden compartir un 7.
lesson-split-done = Tres y cuatro son siete.
lesson-home = Cinco casillas más y llegas al Hogar.
lesson-home-done = ¡Ese peón llegó al Hogar!
lesson-finished = ¡Muy bien! Si llevas todos tus peones al Hogar antes que nadie, ganas.
lesson-play = Jugar una partida corta
lesson-again = Otra vez


## The page that needs no server

engine-loading-game = Preparando el juego…
engine-loading-coach = Descargando el nivel experto y el entrenador…
engine-stalled = La descarga se detuvo. Seguirá cuando tengas conexión; si no, recarga la página.
engine-restarted = El juego tuvo que reiniciarse. No se perdió nada: inténtalo otra vez.
engine-broken = El juego no pudo arrancar. Tus partidas están a salvo. Revisa la conexión, cierra otras pestañas y recarga la página.
engine-old = Este navegador es demasiado antiguo para ejecutar el juego por sí solo. Para eso hace falta Safari o iOS 16.4, Chrome 112, Firefox 114 o una versión posterior. Sí puede jugar en un servidor de Sorry!, que funciona en cualquier equipo de la casa.
engine-too-old = Este navegador es demasiado antiguo para el juego. Esta página necesita Safari o iOS 16.4, Chrome 112, Firefox 114 o una versión posterior. Actualiza el navegador o usa otro dispositivo.
ready-preparing = Preparándose para jugar sin conexión…
ready-ready = Listo para jugar sin conexión.
ready-stalled = Aún no está listo para jugar sin conexión. Revisa la conexión y el espacio libre.
ready-impossible = Esta página solo funciona con conexión: este navegador no la guarda.
install = Instalar
install-by-hand = Para tener un icono, toca Compartir y luego Agregar a inicio. Allí las partidas se guardan aparte.
release-take = Usar la nueva versión
release-other-tabs = El juego está abierto en otra pestaña. Ciérrala primero.
storage-full = No queda espacio en este dispositivo, así que eso no se guardó. Borra partidas viejas o libera espacio, y el juego sigue.
storage-refused = Este navegador no deja guardar partidas, así que no se puede jugar. Permite que este sitio guarde datos o sal del modo privado, y recarga.
storage-newer = Estas partidas las guardó una versión más nueva. Cierra todas las pestañas del juego y ábrelo de nuevo.
kept-title = Copia de seguridad
kept-until-cleared = Tus partidas solo están en este navegador, que podría borrarlas. Instala el juego o expórtalas de vez en cuando.
kept-for-good = Tus partidas solo están en este navegador. Las guarda hasta que borres los datos de este sitio.
export = Exportar todas
import = Importar partidas
import-reading = Leyendo las partidas…
import-belongings = Se añadió lo que le faltaba a este navegador de las personas, de «Tu juego», de los problemas y de los ajustes.
import-following-left = La partida junto a tu tablero que trae el archivo se ha omitido, porque aquí ya tienes otra. Para recuperarla, empieza allí una nueva y vuelve a importar.
import-unreadable = Ese no es un archivo de partidas. Elige uno creado con «{ export }».
import-too-new = Ese archivo es de una versión más nueva. Actualiza primero el juego.
import-added =
    { $count ->
        [0] No se agregó nada.
        [one] Se agregó { $count } partida.
       *[other] Se agregaron { $count } partidas.
    }
import-known =
    { $count ->
        [one] { $count } ya estaba aquí.
       *[other] { $count } ya estaban aquí.
    }
import-damaged =
    { $count ->
        [one] { $count } está dañada y quedó fuera.
       *[other] { $count } están dañadas y quedaron fuera.
    }
several-title = En varios dispositivos
several-need-server = Para jugar cada quien en su teléfono, o con un televisor, un equipo debe hacer de servidor: instala Sorry! en él y ejecuta este comando:
several-at-server = Para jugar cada quien en su teléfono, o con un televisor, usa el servidor del juego.
several-open-server = Abrir el servidor
several-one-screen = Jugar juntos en esta pantalla
several-no-guests = Esta página no puede invitar a nadie. Dale ese asiento a alguien de aquí o a la máquina.


## Themes of mistakes and puzzles, and the lesson of each

theme-wins = Ganar ya
moral-wins = Con el último peón cerca del Hogar, cuenta todas las formas de jugar la carta.
theme-home = Llevar un peón al Hogar
moral-home = Lleva un peón al Hogar cuando puedas: quizá la próxima carta no sirva.
theme-safety = Llegar a la Zona Segura
moral-safety = Un peón al final de su vuelta es el que más puede perder. Mételo en la Zona Segura y déjalo ahí.
theme-start = Sacar un peón
moral-start = Un peón en el Comienzo no avanza, y desperdicia las cartas que no pueden sacarlo.
theme-reserve = Guardar un peón en el Comienzo
moral-reserve = Sin un peón en el Comienzo, una carta «Sorry!» no come a nadie.
theme-own-bump = Cuidar tus peones
moral-own-bump = Antes de tomar un tobogán o caer sobre tu pareja, mira quién está ahí.
theme-bump = Comer al peón adecuado
moral-bump = Un peón comido pierde todo su recorrido, así que busca el más cercano a su Hogar.
theme-swap = Intercambiar para retrasar
moral-swap = Un 11 mueve dos peones. Cuenta también lo que pierde el otro.
theme-helps-opponent = No ayudar al adversario
moral-helps-opponent = Mira dónde acaba su peón: tu casilla puede estar justo antes de su Hogar.
theme-short-cut = El atajo hacia atrás
moral-short-cut = Un peón recién salido puede retroceder más allá de su entrada y ahorrarse la vuelta.
theme-near-start = Esperar un 4
moral-near-start = Mientras otro peón pueda moverse, deja uno cerca del Comienzo: un 4 le ahorraría toda la vuelta.
theme-slide = Usar los toboganes
moral-slide = Prueba con cada peón y cada división si llegas a un triángulo. Las casillas del tobogán son gratis.
theme-ground = Ganar la carrera
moral-ground = Cuando no hay mucho más en juego, cuenta los pasos hasta el Hogar tras cada jugada.
theme-danger = Quedar fuera de alcance
moral-danger = Antes de mover, cuenta hasta los adversarios que tienes detrás. No hay cartas de 6 ni de 9.
theme-aim = Apuntar
moral-aim = Colócate donde tu próxima carta pueda comer a un adversario.
theme-set-up = Preparar la próxima carta
moral-set-up = Prefiere casillas desde las que más cartas lleguen a un tobogán o a la Zona Segura.
theme-exact-card = La cuenta exacta
moral-exact-card = Quédate a una distancia del Hogar que tus cartas, o las de la baraja, den exacta.
theme-extra-card = La carta extra del 2
moral-extra-card = Tras un 2 vuelves a jugar: úsalo para preparar esa carta.
theme-keep-card = Guardar la carta adecuada
moral-keep-card = Gasta una carta corriente si basta, y guarda la fuerte para su momento.
theme-room = Dejar margen para mover
moral-room = Conserva un peón que pueda usar cartas altas, y no te cierres el paso.
theme-ice = Colocar el Hielo
moral-ice = El Hielo daña más a un peón que necesita moverse, pero también lo protege.
theme-fire = Colocar el Fuego
moral-fire = El Fuego da un salto gratis en cada turno y un acompañante al Hogar. Elige su peón pensando en ambos.
theme-other = Otras decisiones
moral-other = No tienen una razón concreta. Compara las dos jugadas en el tablero.
trend-rising = Tus últimas partidas son claramente mejores.
trend-falling = Tus últimas partidas son claramente peores.
trend-unclear = Todavía no hay un cambio claro.
trend-unknown = Para ver una tendencia hacen falta más partidas.


## Your play, and puzzles

progress = Tu juego
progress-lead = Según las partidas que has terminado. No hace falta una cuenta.
progress-none = Termina una partida y el entrenador te mostrará aquí cómo juegas.
progress-whose = Quién
progress-reviewing = El entrenador repasa la partida { $number } de { $count }…
progress-latest = Estos datos son de las últimas { $shown } de { $count } partidas.
progress-counting = Antes se cuenta en «{ progress }»…
progress-forget = Olvidar estos datos
progress-forget-warning = Los datos y problemas de esta persona empiezan de cero. Las partidas se conservan.
progress-skill = Nivel
progress-likely = probablemente entre { $least } y { $most }
progress-chart = Nivel en cada partida, desde la más antigua: { JOIN($values, ", ") }
progress-scale = 0 es elegir al azar y 100 es el entrenador. Cada punto es una partida, y su barra es la duda.
progress-results =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
progress-luck = mejores cartas de las que habrían tenido unas { $runs } de cada 100 personas.
progress-opponents = Contra
progress-rules = Por reglas
progress-won = ganadas: { $wins } de { $games }
progress-habits = Tus hábitos
progress-habits-note = Tus errores por tipo, los más caros primero.
progress-cost =
    { $count ->
        [one] Un fallo: { $cost }
       *[other] { $count } fallos: { $cost }
    }
progress-example = Ejemplo { $number }
progress-practise = Practicar
progress-practise-all = Practicar tus errores
puzzles = Problemas
puzzles-source = Problemas de
puzzles-shipped = La colección
puzzles-mine = Tus errores
puzzles-of = Errores: { $name }
puzzles-theme = Tema
puzzles-level = Dificultad
puzzles-any = Cualquiera
puzzle-level =
    { $level ->
        [1] Fácil
        [2] Media
       *[other] Difícil
    }
puzzles-solved = Resueltos: { $solved } de { $count }
puzzles-done = ¡Los has resuelto todos!
puzzles-none = No hay ninguno de este tipo.
puzzle-task = Encuentra la mejor jugada de { CAPITAL($colour) }
puzzle-right = ¡Eso es!
puzzle-wrong = No es la mejor. Este problema volverá.
puzzle-next = Siguiente


## Beside a cardboard board

follow = Junto a tu tablero
follow-lead = Toca cada carta cuando salga, y luego la jugada que se hizo.
follow-first = Quién empieza
follow-owner = Tu color
follow-start = Seguir la partida
follow-new = Nueva partida
follow-new-warning = Otra partida reemplazará a esta, que no ha terminado. Descárgala antes si quieres conservarla.
follow-ask =
    { $what ->
        [hand] { $name }: toca tus cinco cartas
        [played] ¿Qué carta juega { $name }?
        [replacement] ¿Qué carta nueva saca { $name }?
        [move] ¿Qué jugada hace { $name }?
       *[card] ¿Qué carta saca { $name }?
    }
follow-last = { $name }: { $move }.
follow-card = { $name }, quedan: { $count }
follow-shuffled = Barajamos antes
follow-card-gone = Desde que se barajó no queda { FORM($card, "none") }. Deshaz una carta equivocada, o indica que se barajó.
follow-out-of-step = Eso no encaja con lo que sigue en esta partida. Deshazlo e inténtalo de nuevo.
