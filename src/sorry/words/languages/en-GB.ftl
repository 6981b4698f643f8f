### Sorry! in British English, from which the other languages are translated.
### docs/maintaining.md explains the functions FORM, CAPITAL, AND, OR and JOIN, and how to check a change.


## This language

# Its own name for itself, as the switch lists it.
language-name = English (UK)
# $initial is the first letter or the number that $last begins with.
list-and = { $first } and { $last }
list-or = { $first } or { $last }
# Makes a clause, such as a step or a reason, into a sentence.
sentence = { CAPITAL($clause) }.
sentences = { JOIN($sentences, " ") }
# $digits is the number of decimal places, 0 or 1.
percent =
    { $digits ->
        [0] { NUMBER($value, maximumFractionDigits: 0) }%
       *[1] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
    }
percent-under = <{ percent }
percent-over = >{ percent }


## Colours, places and cards
## These are the $colour, $place, $to, $end and $card of other messages. Give them whatever forms your grammar
## needs as attributes, the same ones for each of a kind, and choose one with FORM.

colour-red = red
colour-blue = blue
colour-yellow = yellow
colour-green = green
# What a player without a name is called.
name-of-colour = { CAPITAL($colour) }
place-start = Start
    .at = in Start
    .on = in Start
place-square = square { $number }
    .at = on square { $number }
    .on = on square { $number }
# One of the five squares of a Safety Zone.
place-safety = Safety { $number }
    .at = on Safety { $number }
    .on = on Safety { $number }
place-home = Home
    .at = at Home
    .on = Home
card-number = { $number }
    .a =
        { $number ->
            [8] an 8
            [11] an 11
           *[other] a { $number }
        }
    .short = { $number }
card-sorry = Sorry! card
    .a = a Sorry! card
    .short = Sorry!
token-fire = Fire
token-ice = Ice


## A move, step by step
## A step is a clause with no capital or full stop. It is offered as a choice, and also follows a name in the log:
## "Ann: Move red forward 5 from square 10 to square 15." $colour stands for that colour's pawn.

step-start = move { $colour } from Start to { $to }
step-forward = move { $colour } forward { $count } from { $place } to { $to }
step-back = move { $colour } back { $count } from { $place } to { $to }
step-sorry = say Sorry! and move { $colour } from Start to { $to }
step-swap = swap { $colour } from { $place } to { $to }
# The other pawn of a swap.
step-swapped = { $colour } goes from { $place } to { $to }
step-jump = jump { $colour } with Fire from { $place } to the corner at { $to }
# The pawn with Fire has reached Home, and takes this one along.
step-escort = escort { $colour } Home from { $place }
step-fire = put Fire on { $colour } on { $place }
step-ice = put Ice on { $colour } on { $place }
step-ice-to-middle = move Ice to the middle
sliding = { $step }, sliding to { $end }
bumping = { $step }, bumping { AND($victims) }
sliding-and-bumping = { $step }, sliding to { $end } and bumping { AND($victims) }
victim = { $colour } on { $place }
# A pawn of the same colour as the one that slides.
victim-own = its own pawn on { $place }
steps-of-swap = { $own }; { $other }
steps-in-turn = { JOIN($steps, ", then ") }
move = { CAPITAL($steps) }
move-from-hand = Play the { $card }: { $steps }
move-draw = Draw a card
move-drawn = Draw { FORM($card, "a") }
move-discard = Discard the { $card }
move-pass = pass: { $reason }
move-only-token = { $steps }; no pawn can move: { $reason }
move-taken-back = Take back: { $move }
move-give-up = Give up the game
move-give-up-and-leave = Give up, and take { $colour } off the board
move-stop = Stop here, with no winner


## Why a pawn cannot move
## Each is a clause. $person is "you" for the player who is stuck, and "they" when others are told about it.

blocked-needs-1-or-2 =
    { $person ->
       *[you] you need a 1 or a 2 to start
        [they] they need a 1 or a 2 to start
    }
blocked-needs-forward-card =
    { $person ->
       *[you] you need a card that counts forward to start
        [they] they need a card that counts forward to start
    }
blocked-by-own-pawn =
    { $person ->
       *[you] your own pawn is there
        [they] their own pawn is there
    }
blocked-circle =
    { $person ->
       *[you] your own pawn is on the start circle
        [they] their own pawn is on the start circle
    }
blocked-own-frozen =
    { $person ->
       *[you] your pawn is frozen
        [they] their pawn is frozen
    }
blocked-frozen = that pawn is frozen
blocked-by-frozen-pawn = a frozen pawn is there
blocked-by-ice = Ice must move to the pawn that is in its way
blocked-past-home = Home needs exactly { $count }
blocked-home = a pawn that is Home never moves again
blocked-nobody-to-bump = there is no pawn on the track to bump
blocked-sorry-from-start = a Sorry! card moves only a pawn in Start
blocked-not-yours = that pawn is not yours to move
blocked-game-over = the game is over
blocked-draw-first = draw a card first
blocked-whole-hand = no card in the hand has a move that must be played
# One reason for going forward, and another for going back.
blocked-both-ways = { AND($reasons) }
blocked-and-no-split = { $reason }, and the 7 cannot be split
blocked-pawns = { JOIN($reasons, "; ") }
blocked-swap-declined = no pawn can go forward 11, and a swap may be declined ({ $reasons })


## Which rule forbids a move that was typed, or is in a record
## Each "illegal-" message is a clause, the $reason of "move-not-allowed". Notation, such as 7 5-8 40-44, stays as it is.

move-not-allowed = { $move } is not allowed: { $reason }.
move-unreadable = { $text } is not a move. Write the card, then from-to for each pawn: 5 10-15, 7 5-8 40-44, 11 swap 10 40, or 3 pass.
move-ambiguous = { $text } could be more than one move. Write { OR($choices) }.
move-ambiguous-others = one of the { $count } others
split-no-seven = There is no 7 to split here.
split-bad-beginning = { $text } is not how a split can begin here. Choose a part that is offered.
illegal-for-this-card = the card does not allow it
illegal-draw-again = the { $card } that was drawn must be played first
illegal-other-card = the card drawn is { FORM($card, "a") }
illegal-jump-without-fire = only a pawn of your side that has Fire can jump
illegal-second-jump = the Fire pawn jumps only once, before the card is drawn or chosen
illegal-jump-past-entry = there is no jump from the Safety Zone, or past the pawn's own entry
illegal-draw-with-hand = in a points game you play from your hand, and the next card is dealt
illegal-discard-without-hand = only a points game has discards
illegal-discard = you may discard only when no card in your hand has a move
illegal-pass-with-hand = no card is played as a pass: discard when no card has a move
illegal-pass = a player who can move must
illegal-escort-too-soon = a pawn is escorted only when the Fire pawn has just reached Home
illegal-escort = the escorted pawn must be of the Fire pawn's colour, out of Start, and not frozen
illegal-no-hand = the position has no hand= to play from
illegal-for-whole-hand = no card in your hand does that. Begin with the card, as in 5 10-15, to see why
illegal-no-tokens = these rules have no Fire and Ice
illegal-ice-card = only a 1 moves Ice
illegal-fire-card = only a 2 moves Fire
illegal-ice-target = a 1 must move Ice to an opposing pawn on the track, other than the one that has it
illegal-fire-frozen = Fire cannot be taken off a frozen pawn
illegal-fire-again = that pawn has Fire already, so leave out 'fire'
illegal-fire-in-start = Fire cannot go on a pawn in Start
illegal-swap-card = only an 11 swaps
illegal-swap = a swap needs your pawn and another colour's, on the track and not frozen
illegal-swap-off-track = a swap needs both pawns on the track
illegal-swap-own = a swap is with a pawn of another colour
illegal-swap-frozen = a frozen pawn cannot be swapped
illegal-split-notation = a split is written from-to for each pawn, as in 7 5-8 40-44
illegal-from-start = only a pawn that is out of Start can do that
illegal-split-card = only a 7 may be split
illegal-split-same-pawn = each part of a split needs a different pawn
illegal-split-from-start = part of a 7 never starts a pawn
illegal-split-bumped = an earlier part sends that pawn back to Start
illegal-split-part = each part of a split goes forward 1 to 6
illegal-sorry-target = a Sorry! card lands only on a track square that holds a pawn of another colour
illegal-not-in-hand = there is no { $card } in your hand
illegal-no-pawn-there = there is no such pawn at { $place }
illegal-not-your-place = you have no pawn at { $place }
illegal-no-move-there = no move with { FORM($card, "a") } begins or ends at { $place }
illegal-no-bump = no move with { FORM($card, "a") } makes that bump
illegal-direction =
    { $direction ->
       *[forward] { FORM($card, "a") } does not move a pawn forward
        [back] { FORM($card, "a") } does not move a pawn back
    }
illegal-count =
    { $direction ->
       *[forward] { FORM($card, "a") } goes forward { $count }, not { $typed }
        [back] { FORM($card, "a") } goes back { $count }, not { $typed }
    }
illegal-split-too-many = under these rules a 7 is split between { $most } pawns, not more
illegal-split-dead-end = that uses only { $used } of the 7, and no other pawn can use the other { $left }
illegal-split-unfinished = that uses only { $used } of the 7. Add the other { $left }, as in '{ $example }'
illegal-split-sum = the parts of a split must add up to 7, not { $total }
illegal-start-square = this card starts a pawn on { $place }
illegal-landing = { FORM($card, "a") } moves that pawn { OR($ways) }
# The $ways of "illegal-landing".
illegal-way-forward = forward { $count } to { $to }
illegal-way-back = back { $count } to { $to }


## Mistakes in rules, positions and records that are given as text
## Those formats stay English, so leave their words as they are: turn=red, hand=, 'sorry record 2', fire-ice.

not-text = This is not text, or it is cut short. Save it as UTF-8.
# $what is one of the "what-" messages.
unknown = There is no { $what } { $word }. Choose from { OR($choices) }.
unknown-with-guess = There is no { $what } { $word }. Did you mean { $guess }? Choose from { OR($choices) }.
what-colour = colour
what-card = card
what-house-rule = house rule
what-edition = edition or variation
what-position-word = position word
what-record-field = record field
what-player = player
unknown-place = There is no place { $word }. A place is start, 0 to { $last }, s1 to s5, or home.
rules-text-bad-value = { $value } is not a value of { $name }. Choose { OR($choices) }.
rules-text-no-value = { $name } needs a value. Write { OR($choices) }.
rules-text-two-values = The rules give { $name } two different values. Keep one.
rules-text-two-editions = The rules name both { $one } and { $other }. Keep one edition.
rules-text-which-2013 = 2013 could be two editions. Write fire-ice, or 2013-classic for no tokens.
seats-teams-need-four = Teams need all four colours, not { $seats }. Seat four, or leave out teams.
seats-two-to-four = A game needs two to four players, not { $seats }.
cards-too-many = The deck has only { $copies } of the { $card }, not { $count }.
cards-seen-too-many = The cards seen leave too few cards for the hands, which hold { $count }. Name fewer.
position-unreadable = { $text } is not a position. One looks like this: { $example }
position-word-twice = The position has { $key }= twice. Keep one.
position-no-value = Nothing follows { $key }=. Give it a value, or leave it out.
position-one-value = { $key }= takes one value, not { $values }.
position-pawn-count = { $key }= needs a place for each pawn: { $pawns } under { $rules }, not { $count }.
position-crowded = Two pawns are on { $place }, which holds only one.
position-no-tokens = { $rules } has no tokens. Leave out { $key }=, or use rules=fire-ice.
position-token-form = Write { $key }= as a colour and a place, such as { $key }=red:4.
position-token-alone = { $key }= must name a pawn, but { $colour } has none on { $typed }.
position-token-place = { $token } cannot be on a pawn in { $place }. Leave out { $key }=.
position-two-winners = Only one side can have every pawn Home, but { AND($colours) } do.
position-over = This game is over: write winner={ $winners }, and no turn or card.
position-no-winner = Nobody has every pawn Home, so there is no winner. Give turn= instead.
position-no-turn = The position does not say who is to play. Add a word such as turn=red.
position-turn-absent = It cannot be { $colour }'s turn: that colour is not in this game.
position-jumped = Write jumped=yes only when the Fire pawn has used its jump.
position-needs-hand = A points game is played from a hand. Give hand= with five cards, not card=.
position-needs-card = Only a points game has hands. Give card=, or add points to rules=.
position-hand-size = A hand has { $size } cards, not { $count }.
first-not-seated = { CAPITAL($colour) } cannot begin: that colour is not in this game.
not-seated = { $name } is not in this game, only { AND($colours) }.
undo-too-far = Cannot take back { $moves }: the moves made so far number { $made }.
record-empty = The record is empty. One begins 'sorry record { $version }'.
record-no-rules = A line such as 'rules: classic' must follow.
record-hand-missing = This game needs a line '{ $key } is dealt …'.
record-hand-surplus = This game has no line '{ $key } is dealt …'.
record-move-after-end = { CAPITAL($colour) } cannot move: the game is over.
record-out-of-turn = { CAPITAL($colour) } cannot move: it is { $turn }'s turn.
record-draw-surplus = This move draws no card.
record-draw-missing = This move must end with the card that replaces it, as in ', draws 8'.
record-give-up-hand = Only a player who leaves a points game to the others lays down cards, and then all five, as in 'red gives up, discards 1 3 5 7 sorry'.
record-card-gone = There is no { $card } left in the draw pile.
record-shuffle-first = A shuffle can come only after a move.
record-line = Line { $line }: { $problem }
record-field-twice = The record has a second '{ $key }:' line. Keep one game to a file.
record-after-result = The record goes on after its 'result:' line. Keep one game to a file.
record-hand-late = Each colour is dealt one hand, before the first move.
record-hand-size = A hand is { $size } cards, or { $size } question marks.
record-wrong-card = This card is not the one that the secret's shuffle gives.
record-not-hex = The { $key } must be pairs of the digits 0-9 and a-f.
record-no-seal = This record has no seal, so there is nothing to check its cards against.
record-no-secret = This record has no secret yet. Download it again when the game is over.
record-wrong-secret = The secret does not match the seal shown before the first card.
record-other-position = The position must have the rules and colours of the record.
record-totals = Write the totals as colours and numbers: red 65, yellow 10.
record-bad-line = { $text } is not a line of a record. A move is like 'red 5 10-15'.
record-cut-short = The record is cut short. If it is whole, end it with 'result: { $result }'.
record-wrong-result = The result is { $text }, but the moves give '{ $result }'.
record-unreadable = This is not a game record. One begins 'sorry record { $version }'.
record-too-new = This record is of version { $found }, and we read 1 to { $version }. Upgrade sorry.
record-hidden-draw = A card drawn is written ? exactly when that colour's hand is.
record-no-card = The line does not say which card. A move is like 'red 5 10-15'.


## What a card does, on the rules page

# $choices are "power-" clauses, and $token is ice, fire or none.
card-rule =
    { $token ->
        [ice] Move Ice to an opposing pawn. Then { JOIN($choices, ", or ") }.
        [fire] You may move Fire to one of your pawns. Then { JOIN($choices, ", or ") }.
       *[none] { CAPITAL(JOIN($choices, ", or ")) }.
    }
card-rule-draw-again = { $rule } Then draw again.
card-rule-play-again = { $rule } Then take another turn.
power-bump = take a pawn from Start and bump a pawn of another colour
power-start = start a pawn
power-forward = move a pawn forward { $count }
power-back = move a pawn back { $count }
power-split =
    { $count ->
        [2] split the 7 between two pawns
       *[other] split the 7 among any number of pawns
    }
power-swap = swap places with a pawn of another colour
score = The winning score is { $home } for pawns Home and { $others } for opposing pawns not Home.
score-with-bonus = The winning score is { $home } for pawns Home, { $others } for opposing pawns not Home and a bonus of { $bonus }.


## The coach's reasons
## "It" is the move that the coach prefers. A $colour here is that colour's player. $risk and $left are percentages.

why-wins = It wins the game.
why-only-move = It is the only move.
why-nothing-to-choose = There is nothing to choose yet.
why-no-simple-reason = The coach prefers the board as a whole, and finds no single reason.
why-better =
    { $size ->
        [far] { $why } That is far better than “{ $rival }”.
        [much] { $why } That is much better than “{ $rival }”.
        [clearly] { $why } That is better than “{ $rival }”.
       *[slightly] { $why } That is a little better than “{ $rival }”.
    }
why-not =
    { $size ->
        [far] “{ $best }” is far better. { $why }
        [much] “{ $best }” is much better. { $why }
        [clearly] “{ $best }” is better. { $why }
       *[slightly] “{ $best }” is a little better. { $why }
    }
why-not-tie = Nothing is wrong with it: it is about as good as “{ $best }”.
why-all-tie =
    { $moves ->
        [2] It is a near-tie: the two moves are about equally good.
       *[other] It is a near-tie: all these moves are about equally good.
    }
why-some-tie =
    { $ties ->
        [one] { $why } It is a near-tie: { $ties } other move is about as good.
       *[other] { $why } It is a near-tie: { $ties } other moves are about as good.
    }
why-home = It brings a pawn Home.
why-safety = It takes a pawn into the Safety Zone, where nobody can bump it.
why-stays-safe = It keeps a pawn in the Safety Zone, which the other move takes out.
why-starts = It brings a pawn into play, { count-of-steps } from Home.
why-reserve = It leaves a pawn in Start, where it is safe and ready for a Sorry! card.
why-spares-own = The other move sends a pawn of your own side back to Start, when it was { count-of-steps } from Home.
why-bumps =
    { $near ->
        [yes] It bumps { CAPITAL($colour) }'s pawn from { $place }, where a 4 would have let it skip the lap.
       *[no] It bumps { CAPITAL($colour) }'s pawn from { $place }, { count-of-steps } from its Home.
    }
why-swaps = The swap leaves { CAPITAL($colour) }'s pawn { count-of-steps } from Home, not { $other }.
why-no-help = The other move would help { CAPITAL($colour) }: its swap puts their pawn { count-of-steps } from Home, not { $other }.
why-no-short-cut = The other move leaves { CAPITAL($colour) } { FORM($place, "on") }, where a 4 would let that pawn skip the lap.
why-no-reserve = The other move gives { CAPITAL($colour) } a pawn in Start, and so a way to use a Sorry! card.
count-of-squares =
    { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    }
count-of-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
why-freezes = It leaves { CAPITAL($colour) }'s pawn frozen, { count-of-steps } from Home.
why-shields = Ice shields your side's pawn { FORM($place, "on") } from bumps and swaps.
why-fire = It leaves Fire and its powers with the pawn { FORM($place, "on") }.
why-no-fire = It takes Fire away from { CAPITAL($colour) }.
why-keeps =
    { $use ->
        [sorry] It keeps { FORM($card, "a") } in your hand, which can bump a pawn anywhere on the track.
        [swap] It keeps { FORM($card, "a") } in your hand, which can swap with a pawn anywhere on the track.
        [back] It keeps { FORM($card, "a") } in your hand, the card that lets a pawn near Start skip the lap.
        [token] It keeps { FORM($card, "a") } in your hand, which moves a token.
        [start] It keeps { FORM($card, "a") } in your hand, to start a pawn with.
        [split] It keeps { FORM($card, "a") } in your hand, which can be split to fit.
        [far] It keeps { FORM($card, "a") } in your hand, which goes further than the card it spends.
       *[near] It keeps { FORM($card, "a") } in your hand: Home needs an exact count, and small cards give it.
    }
why-short-cut = It is a short cut: that pawn is then { count-of-steps } from Home, not { $other }.
why-nearer = It leaves a pawn { count-of-steps } from Home, not { $other }.
why-ground = It gains ground in the race: your side has { count-of-steps } less to go.
why-danger =
    { $safe ->
        [yes] After the other move, { CAPITAL($by) } could bump the pawn { FORM($place, "on") } next turn ({ $risk }); { FORM($to, "at") } nobody can.
       *[no] After the other move, { CAPITAL($by) } could bump the pawn { FORM($place, "on") } next turn ({ $risk }); { FORM($to, "at") } the worst risk is { $left }.
    }
feat-home = reach Home
feat-short-cut = skip the lap
feat-bump = bump an opponent
feat-safety = reach the Safety Zone
feat-slide = take a slide
why-next-card = The pawn { FORM($place, "on") } can then { $feat } with { $chance } of the cards to come, not { $other }.
why-held-card = You then hold { FORM($card, "a") }, with which the pawn { FORM($place, "on") } can { $feat }.
why-adds-up = You then hold the exact count Home for the pawn { FORM($place, "on") }: { JOIN($cards, " + ") }.
why-extra-card = The 2 gives you another card at once. { $why }
why-home-with-2 =
    { $also ->
        [again] The pawn { FORM($place, "on") } then needs a 2 for Home, which also gives another card.
       *[fire] The pawn { FORM($place, "on") } then needs a 2 for Home, which also lets you move Fire.
    }
why-goes-again = The 2 lets you play again at once.
why-room = It leaves room to move: { $chance } of the cards to come take no pawn forward, not { $other }.
why-room-in-hand = It leaves fewer cards in your hand that take no pawn forward: { $count }, not { $other }.
why-longer-jump = The Fire pawn's next jump is then { count-of-squares }, not { $other }.
why-not-the-safe-one = The pawn { FORM($place, "on") } is safe already, so the steps go to one that is still { count-of-steps } from Home.
why-near-start = It leaves a pawn { FORM($place, "on") }, where a 4 would let it skip the lap.
why-not-frozen = After the other move, your side's pawn { FORM($place, "on") } is frozen.
why-jump = The jump gains { count-of-squares } and costs no card.
why-slide =
    { $squares ->
        [one] It rides a slide for { $squares } extra square.
       *[other] It rides a slide for { $squares } extra squares.
    }
why-safer = It makes the pawn on { $place } safer: its risk of a bump is { $left }, not { $risk }.
# Each "advice-" message is what a parent would say to a child, with no figures and no squares. A $pawn, $own, $other
# or $target is an "advice-marked", which lights that pawn up. Keep its brackets and bar, and use its form "capital"
# to begin a sentence.
advice-marked = [{ $words }|{ $pawn }]
    .capital = [{ CAPITAL($words) }|{ $pawn }]
# For the terminal and screen readers.
advice-placed = { $words } ({ $place })
# An $owner or a $by. Use the form "colour" where a name will not fit.
advice-player = { $name }
    .colour = { $colour }
# Its place in the race. "last" is the only one that is not Home, and "new" is in Start, and "fresh" is just outside it.
advice-your-pawn =
    { $rank ->
        [new] a new pawn
        [last] your last pawn
        [fresh] the pawn by your Start
        [front] your leading pawn
        [second] your second pawn
        [third] your third pawn
        [back] your back pawn
       *[only] your pawn
    }
advice-their-pawn =
    { $rank ->
        [new] a new pawn for { $owner }
        [last] { $owner }'s last pawn
        [fresh] the pawn by { $owner }'s Start
        [front] { $owner }'s leading pawn
        [second] { $owner }'s second pawn
        [third] { $owner }'s third pawn
        [back] { $owner }'s back pawn
       *[only] { $owner }'s pawn
    }
# The first words of many: what the best move does with the pawn.
advice-do =
    { $how ->
        [start] Bring out { $pawn }
        [sorry] Say Sorry! to { $target }, and put { $pawn } in its place
        [swap] Swap { $pawn } with { $target }
        [jump] Take the Fire jump with { $pawn }
        [back] Go backwards with { $pawn }
        [slide] Take { $pawn } down the slide
        [count] Move { $pawn } { count-of-squares }
        [stay] Leave { $pawn } where it is
        [wait] Don't bring out { $pawn } yet
        [bumped] Let { $pawn } go back to Start
       *[forward] Move { $pawn }
    }
advice-wins = This move wins the game!
advice-no-simple-reason =
    { $match ->
        [yes] This move is better for the match, where every point counts.
       *[no] This move leaves you better placed, though there is no one big reason.
    }
# With a hand of cards, this comes before the rest of the advice.
advice-with-card =
    { $kind ->
        [discard] Throw away your { $card }. { $advice }
       *[play] Play your { $card }. { $advice }
    }
advice-all-tie =
    { $moves ->
        [2] Take your pick: one move is about as good as the other.
       *[other] Take your pick: these moves are all about as good as each other.
    }
advice-fine-too = That is a good move too.
# $already is whether the pawn is in the Safety Zone now. Further down, it is whether the pawn has the token now.
advice-home =
    { $already ->
        [yes] Take { $pawn } Home. You have just the right card!
       *[no] Take { $pawn } all the way Home, while you have the card for it.
    }
advice-safety =
    { $already ->
        [yes] Keep { $pawn } in the Safety Zone, where nobody can bump it.
       *[no] Get { $pawn } into the Safety Zone, where nobody can bump it.
    }
advice-starts = { advice-do }. Pawns get nowhere sitting in Start!
advice-reserve = { advice-do }. It is safe in Start, and ready for a Sorry! card.
advice-spares-own = Careful, or you will knock { $pawn } back to Start yourself! Play this move instead.
advice-bump-with =
    { $way ->
        [slide] Take the slide: it sends { $pawn } back to Start
        [sorry] Say Sorry! and send { $pawn } back to Start
       *[land] Land on { $pawn } and send it back to Start
    }
advice-bumps =
    { $stake ->
        [nearly-home] { advice-bump-with }. It has nearly made it Home!
        [short-cut] { advice-bump-with }, before a 4 takes it almost Home.
        [far] { advice-bump-with }. It has come a long way!
        [leader] { advice-bump-with }. { $owner } is the one to catch.
       *[none] { advice-bump-with }.
    }
advice-swaps = Swap places with { $pawn }, so that it has further to go.
advice-no-help = Don't swap { $own } with { $pawn }. You would be helping it Home!
advice-no-short-cut =
    { $swaps ->
        [yes] Swap places with { $pawn }, before a 4 takes it almost Home.
       *[no] Don't let { $pawn } have the short cut. One 4, and it would be almost Home!
    }
advice-no-reserve = Don't bump { $pawn } this time. From Start, it could get you back with a Sorry! card.
advice-short-cut = Go backwards with { $pawn }. It is a short cut that skips nearly the whole way round!
advice-nearer = { advice-do }. That puts you a lot closer to Home.
advice-ground = { advice-do }. It is a race, and every square counts!
advice-no-swap = Don't swap { $pawn } with { $target }. You would only have further to go.
advice-holds-ground =
    { $how ->
        [stay] { advice-do }. Moving it would only set it back.
       *[other] { advice-do }. You lose less ground that way.
    }
advice-slide = Land { $pawn } on the slide, and it gets a free ride.
advice-jump = Take the Fire jump with { $pawn }. It is free, and you still get your card.
advice-danger =
    { $how ->
        [stay] { advice-do }. If it moves, { $by } is more likely to catch it.
       *[other]
            { $safe ->
                [yes] { advice-do }, and it will be out of { $by }'s reach.
               *[no] { advice-do }. { $by } is less likely to catch it there.
            }
    }
advice-safer =
    { $safe ->
        [yes] This way, { $by } can't get at { $pawn }.
       *[no] This way, { $by } is less likely to catch { $pawn }.
    }
advice-next-card =
    { $aim ->
        [home] { advice-do }. From there, more cards will take it Home.
        [short-cut] { advice-do }. One lucky card, and it can skip nearly the whole way round.
        [bump] { advice-do }. From there, it has a better chance to bump somebody.
        [safety] { advice-do }. From there, more cards will get it into the Safety Zone.
       *[slide] { advice-do }. From there, more cards will land it on { $how ->
            [slide] another
           *[other] a
        } slide.
    }
advice-extra-card = { advice-do }. You draw again after a 2, so with luck it can { $feat } straight away.
advice-goes-again = Play the 2, and you get another go.
advice-held-card =
    { $saves ->
        [yes] Save your { $card }: { $pawn } can use it later to { $feat }.
       *[no] { advice-do }. Then it can use your { $card } to { $feat }.
    }
advice-adds-up =
    { $saves ->
        [yes] Hold on to your { AND($cards) }. That is just what { $pawn } needs to get Home.
       *[no] { advice-do }. Then your { AND($cards) } will take it exactly Home.
    }
advice-home-with-2 =
    { $also ->
        [again] { advice-do }. Then a 2 takes it Home, and gives you another card as well.
       *[fire] { advice-do }. Then a 2 takes it Home, and lets you move the Fire as well.
    }
advice-room = { advice-do }. That leaves you room to move, so fewer cards go to waste.
advice-near-start = { advice-do }. From there, a 4 would take it backwards almost to Home.
advice-not-the-safe-one = { FORM($other, "capital") } is safe already, so help { $pawn } along instead.
advice-longer-jump = { advice-do }. From there, its next Fire jump is longer.
advice-not-frozen =
    { $already ->
        [yes] Get the Ice off { $pawn }, so that it can move again.
       *[no] Don't put the Ice on { $pawn }, or it will be stuck.
    }
advice-freezes =
    { $already ->
        [yes] Leave the Ice on { $pawn }, so that it stays stuck.
       *[no] Put the Ice on { $pawn }, so that it can't move.
    }
advice-shields =
    { $already ->
        [yes] Leave the Ice on { $pawn }. Nobody can bump it while it is frozen.
       *[no] Put the Ice on { $pawn }. Nobody can bump it while it is frozen.
    }
advice-fire-to =
    { $already ->
        [yes] Let { $pawn } keep the Fire
       *[no] Give the Fire to { $pawn }
    }
advice-fire =
    { $jumps ->
        [yes] { advice-fire-to }, so that it can jump ahead for free.
       *[no] { advice-fire-to }. Then it can take a friend Home with it.
    }
advice-no-fire =
    { $already ->
        [yes] Take the Fire away from { $pawn }, before it races ahead.
       *[no] Don't give the Fire to { $pawn }. You don't want it racing ahead!
    }
advice-keeps =
    { $use ->
        [sorry] Save your { $card } for later, when it can really hurt.
        [swap] Save your { $card }. A good swap may come along.
        [back] Save your { $card }. It is the short cut for a pawn that has just come out.
        [token] Save your { $card }, so that you can move the Fire or the Ice later.
        [start] Save your { $card }. It can bring out a pawn later.
        [split] Save your { $card }. You can split it, so it fits almost anywhere.
        [far] Save your { $card } for later, because it goes further.
       *[near] Save your { $card }. Small cards are handy for the last steps Home.
    }
# The cards with which an opponent can bump a pawn, shown in brackets after the chance.
risk = { JOIN($ways, "; ") }
risk-now = { $cards }
risk-after-jump = after the jump, { $cards }
risk-after-two = after a 2, { $cards }
risk-after-twos = after several 2s, { $cards }
risk-by-jump = the Fire jump, with no card
any-of-cards = { OR(FORM($cards, "short")) }
# Headings in a review, for a player of any gender.
skill-unknown = No choice that mattered
skill-low = Room to improve
skill-fair = Fair choices
skill-good = Good choices
skill-excellent = Excellent choices
luck-very-bad = Very unlucky
luck-bad = Unlucky
luck-ordinary = Ordinary luck
luck-good = Lucky
luck-very-good = Very lucky


## Editions, options and computer players

edition-classic = Classic
edition-classic-about = Four pawns each. A 1 or a 2 starts a pawn.
edition-2013-classic = 2013, no tokens
edition-2013-classic-about = A quicker game: three pawns each, and any forward card starts one.
edition-fire-ice = Fire and Ice
edition-fire-ice-about = The 2013 game with two tokens: Ice freezes a pawn, and Fire speeds one up.
option-teams = Teams
option-teams-about = Red and yellow play against blue and green. For four players.
option-points = Points
option-points-about = Everyone holds five cards and chooses which to play. Scores add up over rematches.
option-quick = Quick start
option-quick-about = One pawn of each colour begins on the track.
option-pawns = Pawns each
option-pawns-about = Fewer pawns make a shorter game.
option-deck = Deck
option-deck-about = The 45-card deck has a fifth 1.
option-start = Starting a pawn
option-start-about = Which cards bring a pawn out of Start.
option-slides = Slides
option-slides-about = Which slides a pawn takes.
option-again = A 2 draws again
option-again-about = After a 2, take another turn.
option-sorry4 = Sorry! may go forward 4
option-sorry4-about = A Sorry! card may move a pawn forward 4 instead.
option-tokens = Fire and Ice
option-tokens-about = A 1 moves Ice, and a 2 may move Fire.
option-split = Splitting a 7
option-split-about = How many pawns may share a 7. Teams usually share it among any.
option-exact = Exact count for Home
option-exact-about = Without it, a card that is too big takes the pawn Home too. That is easier for small children.
value-yes = Yes
value-no = No
value-of-pawns = { $value }
value-of-deck = { $value } cards
value-of-start =
    { $value ->
       *[low] Only a 1 or a 2
        [any] Any forward card
        [count] Any forward card, moving its full count
    }
value-of-slides =
    { $value ->
       *[others] Those on the other three sides
        [own] The two on its own side
        [all] Every slide
    }
value-of-split =
    { $value ->
       *[two] Two pawns
        [any] Any number of pawns
    }
# A level is also that computer player's name: "Medium's turn", "Medium wins!". Keep it to one short word.
bot-gentle = Gentle
bot-gentle-about = Takes its time, and bumps only when it must. For young children.
bot-random = Easy
bot-random-about = Picks any move at all.
bot-greedy = Medium
bot-greedy-about = Races ahead and bumps when it can.
bot-tips = Hard
bot-tips-about = Knows the usual tricks, and keeps out of your way.
bot-expert = Expert
bot-expert-about = Learned from millions of games, and counts the cards.
own-bot-about = This server's own bot.
# A computer level, and the line on how it plays.
character-level = { $level }. { $about }
choose-face = Choose a face
choose-face-of = Choose a face for { $colour }
animal-fox = Fox
animal-cat = Cat
animal-bear = Bear
animal-rabbit = Rabbit
animal-frog = Frog
animal-panda = Panda
animal-lion = Lion
animal-pig = Pig
animal-mouse = Mouse
animal-dog = Dog
animal-koala = Koala
animal-chick = Chick
# What a computer player says, now and then. It is always kind. One of the variants is picked by chance.
chat-bumps =
    { $variant ->
        [0] Sorry!
        [1] Oops, sorry!
       *[2] Sorry! You'll catch up.
    }
chat-bumped =
    { $variant ->
        [0] Oh no!
        [1] You got me!
       *[2] Good one!
    }
chat-slides =
    { $variant ->
        [0] Wheee!
        [1] I love slides!
       *[2] Whoosh!
    }
chat-home =
    { $variant ->
        [0] Home!
        [1] Hooray!
       *[2] Made it!
    }
chat-praises =
    { $variant ->
        [0] Well done!
        [1] Nice one!
       *[2] Look at you go!
    }
chat-wins =
    { $variant ->
        [0] That was fun!
        [1] Good game!
       *[2] Shall we play again?
    }
chat-loses =
    { $variant ->
        [0] You did it!
        [1] Well played!
       *[2] What a game!
    }
chatter = Computer players talk
chatter-note = They say "Sorry!" and cheer you on.
# On a seat, for whoever is nearest to winning.
plate-ahead = Ahead
plate-progress = { $percent } of the way Home
reaction-sorry = Sorry!
reaction-well-played = Well played
reaction-oh-no = Oh no!
reaction-hooray = Hooray!
reaction-good-luck = Good luck
reaction-thanks = Thanks


## News at a table
## Tables' logs store these codes and their parameters, so none may be renamed or removed.
## A $name may be anybody's, so avoid words that agree with its gender.

news-joined = { $name } took the { $colour } seat.
news-left = { $name } left, so the { $colour } seat is free.
news-host-moved = The host's place has moved to a new browser.
news-lent = The computer is playing for { $name }.
news-out-of-time = { $name } ran out of time, so the computer played that card.
news-back = { $name } is back.
news-seat-given =
    { $kind ->
        [here] The { $colour } seat moved to the host's screen.
        [open] The { $colour } seat is open again.
       *[bot] The { $colour } seat went to { $name }, a bot.
    }
news-new-link = { $name } made a new link for the { $colour } seat.
news-new-link-by-host = The host made a new link for the { $colour } seat.
news-ends-take-back = { $news } The take-back is off.
news-declined = { $name } declined the take-back.
news-withdrawn = { $name } withdrew the take-back.
news-ends-stop = { $news } The game goes on.
news-stop-declined = { $name } wants to play on.
news-stop-withdrawn = { $name } no longer wants to stop.
news-coach =
    { $allowed ->
        [yes] The coach is now allowed.
       *[no] The coach is no longer allowed.
    }
# $fact is the name of an exception, or a number of seconds.
news-bot-failed =
    { $why ->
        [raised] The bot { $bot } raised { $fact }, so a built-in bot made that move for it.
        [illegal] The bot { $bot } chose a move that is not legal, so a built-in bot made that move for it.
        [slow] The bot { $bot } took more than { $fact } seconds, so a built-in bot made that move for it.
        [unstarted] The bot { $bot } could not be started, so a built-in bot made that move for it.
        [absent] The bot { $bot } is not on this server any more, so a built-in bot made that move for it.
       *[crashed] The bot { $bot } crashed, so a built-in bot made that move for it.
    }


## Why a table or the server refuses something

token-missing = Spectators cannot do that. Send your token as 'Authorization: Bearer TOKEN'.
token-unknown = That token has no seat here; it may have been replaced. Ask the host for a new link.
only-players = Only a player can do that, and you have no seat at this table.
only-host =
    { $deed ->
        [start] Only the host can start the game.
        [seat] Only the host can change who sits where.
        [coach] Only the host can decide about the coach.
       *[delete] Only the host can delete the table.
    }
only-host-or-owner =
    { $deed ->
        [rename] Only the host or { $colour }'s own player can rename that seat.
       *[link] Only the host or { $colour }'s own player can get a new link for that seat.
    }
only-owner =
    { $deed ->
        [leave] Only { $colour }'s own player can give up that seat.
       *[reclaim] Only { $colour }'s own player can take that seat back.
    }
seats-all-taken = Every seat is taken. You can still watch, or ask the host to open a seat.
seat-taken = The { $colour } seat is taken. Choose { OR($free) }.
seats-still-open = Nobody has taken { OR($free) } yet. Wait, or seat a bot there.
seat-empty = Nobody sits in the { $colour } seat. Open it, and send the invitation.
seat-lent-too-soon = A seat can be lent only while a game is being played.
seat-lent-while-here = { $name } is here. A seat can be lent only while its player is away.
seat-lent-in-time = { $name } still has time. In a game over days, a seat can be lent only after the limit that the table agreed on.
seat-just-changed = The { $colour } seat has just changed, so nothing was done. Look at it again.
seat-unknown = There is no { $word } seat. This table has { JOIN($colours, ", ") }.
game-over = This game is over.
game-not-started = The host has not started the game yet.
not-your-turn = It is { $colour }'s turn, and you play { AND($own) }.
seat-is-lent = Your seat is lent to a bot. Take it back first.
rematch-too-soon = Finish this game first.
cannot-play-on = To play on, a game needs a winner, no teams, and two more still playing.
take-back-pending = { $name } has asked already. Settle that first.
take-back-old-game = That game is over.
take-back-not-yours = You can take back only a turn that you played yourself.
take-back-nothing = You have made no move that could be taken back.
take-back-absent = That would undo { $name }'s turn, so it must wait until they are back.
take-back-settled = That take-back is settled already.
take-back-grown = Play has gone on, so that take-back now undoes more. Look at it again.
take-back-given-up = Somebody has given up, so the moves before that cannot be taken back.
stop-settled = That request to stop is settled already.
stop-changed = Play has gone on since you were asked to stop. Look at the board again.
only-those-playing = That is for those who are playing just now.
given-up-already = { CAPITAL($colour) } has given up already.
already-won = The game is already won there. Play on from an earlier point.
no-such-game = There is no game { $game }: this table has had { $games }.
too-many-watching = Too many are watching this table. Try again later.
log-full = This table's log is full. Start a new table.
no-table-deleted = The host deleted this game.
no-table-expired = This game has expired, since nobody played it for a long time.
no-table-unknown = There is no such table. It may have been deleted; check the link.
no-such-code = No table has that code. Check its six letters with the host.
table-damaged = This table is damaged, or was saved by a newer version of sorry.
recovery-link-used = This link is incomplete, or has been used. Make a new one in the same way.
no-such-player = That player is not on this device. They may have been removed, or merged with another.
player-link-dead = This link is incomplete, has been used or is more than a day old. Ask for a new one.
player-name-taken = This device already has a player called { $name }. Choose another name, or merge the two.
player-last-device = This is the player’s only device, so their games would be lost. Add another device first, or remove the player.
players-at-one-table = These two are playing at the same table. Finish or leave that game, then merge them.
too-many-players = A device can hold { $most } players. Remove or merge one, then try again.
too-many-devices = A player can be on { $most } devices. Remove one, then try again.
# A notification's title, which a locked phone may show. $name is the player who gets it.
push-your-turn = { $name }, it’s your turn
push-your-answer = { $name }, your answer is needed
# The line under that title. $names are the other players.
push-moved =
    { $count ->
        [one] { AND($names) } has moved.
       *[other] { AND($names) } have moved.
    }
push-waits = Your game with { AND($names) } is waiting.
push-over = Your game with { AND($names) } is over.
push-asks-take-back = { $name } would like to take back a move.
push-asks-stop = { $name } would like to stop the game.
# Offered in a game over days, with two buttons.
push-offer = Shall we tell you when it’s your turn?
push-yes = Notify me
push-not-now = Not now
push-is-on = This device will tell you when it’s your turn.
# A switch on a player's page, and the line under it.
push-switch = Notifications
push-switch-note = This device tells its players when it’s their turn and they are not looking.
# Why there can be no notifications.
push-needs-https = Notifications need an address that begins with https. The first screen shows when it’s your turn.
push-needs-home-screen = For notifications here, tap Share, then Add to Home Screen. Open the game from there, and paste your player’s link.
push-refused = Notifications are blocked for this site. You can allow them in the browser’s settings.
push-unsupported = This browser cannot show notifications. The first screen shows when it’s your turn.
push-failed = This browser could not turn notifications on. Check its settings and your connection, then try again.
push-unknown-service = This browser uses a notification service that the game does not know. Try Chrome, Edge, Firefox or Safari.
who-is-playing = Who is playing?
# Read out for a face that has a number on it.
player-with-turns = { $name }: { $count ->
        [one] { $count } game is waiting
       *[other] { $count } games are waiting
    }
# Under a face. Keep it short.
player-no-name = No name
player-page = { $name }: profile
player-add = Add a player
player-add-yes = Add
player-needs-name = Type a name for the new player.
player-elsewhere = Already playing on another device?
player-elsewhere-note = On that device, open the player’s profile and press “{ device-add }”. Scan the code, or paste the link here.
player-link-paste = The player’s link
player-link-open = Open the link
player-link-not-one = That is not a player’s link. Copy the whole of it, and paste it again.
player-link-note = Open this on the other device, and { $name } is there too, with every game. Whoever has the link becomes { $name }, so keep it private. It works once, within a day.
player-link-note-you = Open this on your other device, and all your games are there too. Whoever has the link becomes you, so keep it private. It works once, within a day.
player-link-question = Play as { $name } on this device?
player-link-question-you = Bring this player to this device?
player-link-warning = Their games come too, and anybody who uses this device can play them.
player-link-yes = Yes, add the player
player-lead = Your name, face and games stay with you. There is no password.
player-colour = Favourite colour
player-saved = Saved.
player-merge = Merge two players
player-merge-note = If one person is here twice, bring their games together.
player-merge-who = The same person as
player-merge-yes = Merge
player-merge-question = Merge { $name } and { $other }?
player-merge-warning = They become one player, { $name }, with the games, results and devices of both. This cannot be undone.
player-merged = The two are now one player.
player-remove = Remove this player
player-remove-question = Remove { $name }?
player-remove-warning = The player goes from every device, with their results in the league, their figures in Your play and the games that nobody else has. In games with others, their seat becomes free. This cannot be undone.
player-remove-warning-here = The player goes, with their results in the league, their figures in Your play and the games that nobody else has. In games with others, their seat becomes free. This cannot be undone.
player-remove-yes = Remove
player-removed = The player was removed.
devices = Devices
device-add = Add another device
device-this = This device
device-unknown = Unknown device
device-dates = Added: { $added }. Last used: { $seen }.
# $label is such as "iPhone Safari".
device-remove = Remove { $label }
device-remove-question = Remove { $label }?
device-remove-this = This device will no longer have the player or their games. Their other devices keep everything.
device-remove-other = That device will no longer have the player or their games, and any link that has not been used stops working. No game is lost.
device-removed = The device was removed.
home-waiting = Waiting for others
door-league = The league
door-league-note = Who is ahead, head to head, and the records.
game-ready = Everybody is here
game-with = With { AND($names) }
game-asks-you = Your answer is needed
game-match-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
setup-who-is = Who plays { CAPITAL($colour) }
join-player-link = You can also paste a player’s link from another device here.
follow-count = Count this game
follow-counted = It is in the league.
follow-not-counted = It is not in the league.
coach-off = The coach is off at this table. The host can allow it, in the list of players.
coach-busy = The coach is busy with other games. Try again in { $seconds } s.
hint-out-of-turn = A hint is for the player whose turn it is. Ask again on yours.
review-too-soon = The coach is off at this game's table, so it can be reviewed only when it is over.
review-too-long = That game is too long to review here. Download it, and run: { $command }
too-many =
    { $of ->
       *[requests] Too many requests from your address. Try again in { $seconds } s.
        [games] Too many new games from your address. Try again in { $seconds } s.
        [players] Too many new players from your address. Try again in { $seconds } s.
        [records] Too many records opened from your address. Try again in { $seconds } s.
        [splits] Too many splits from your address. Try again in { $seconds } s.
        [advice] Too many questions to the coach from your address. Try again in { $seconds } s.
        [reviews] Too many reviews from your address. Try again in { $seconds } s.
        [codes] Too many wrong codes. Try again in { $seconds } s.
        [reactions] That is a lot of reactions. Try again in { $seconds } s.
        [messages] Too many messages. Try again in { $seconds } s.
    }
too-many-tabs = Too many tables are open from your address. Close some tabs.
server-full = This server is full. Try again later.
server-stopping = The server is stopping. Ask again when it is back.
work-failed =
    { $why ->
        [slow] The server could not work that out in time. Try again later.
       *[crashed] The server could not work that out. Its log says why.
    }
disk-unwritable = The server cannot write to its disk, which may be full or read-only ({ $cause }). That action was not saved. Make room there, then try again.
disk-unreadable = The server cannot read its disk. Tell its owner to look at its log.
database-away = The server cannot use its database just now, so play has to wait. Try again in a moment.
table-outdated = This game has to be read again from where it is kept. Try again in a moment.
# Keep the backticks, which mark a command.
advice-use-lan = Only this computer can reach the game. To let phones and tablets on your Wi-Fi join, press Ctrl-C where the game is running, and start it again with `{ $command }`. Your games are kept.
advice-no-network = This computer is on no network. Connect it to your Wi-Fi, then open the invitation again.
reach-not-owner = Only whoever started the game can change who reaches it, in the page that it opened.
reach-no-address = There is no tunnel's address in that. It begins with https:// and ends in trycloudflare.com, ts.net or one of ngrok's names. If the command printed an error, run it again. For a domain of your own, start the game with --public-url.
reach-many-addresses = There are two tunnels' addresses in that: { $first } and { $second }. Paste only the one that is running now.
# For a guest, in place of the game.
reach-restarted = The game was restarted on the host's computer, and is not open to guests yet. Your seat and your moves are kept. Ask the host to let you in again, then reload this page.
reach-closed = The game is not open at this address. Ask the host for a new invitation. If you are the host, paste the tunnel's address into the invitation, or start the game with --public-url.


## The browser: words that many screens share
## A button's label should be about as short as the English, since it must fit a small phone.

site-description = Play the board game Sorry! with your family or against the computer.
last-resort = If nothing happens, check that you are connected, and that JavaScript is on.
browser-too-old = This browser is too old for Sorry!. It needs Safari or iOS 15, Chrome 94, Firefox 102, or a later one. Update this browser, or use another device.
language = Language
language-note = The translations were made by a language model, and no native speaker has reviewed them. To correct one, edit its file in src/sorry/words/languages, as docs/maintaining.md explains.
error-unreachable = The game's server cannot be reached. Check that it is running and that you are connected.
error-proxy = Something between this device and the game refused to pass that on. Try again.
api-error-token = This device has no seat at that table. To play, ask the host for a new link.
api-error-stale = The game has just moved on. Look again, then choose.
api-error-malformed = The game's server did not understand this page. Reload the page, and try again.
api-error-too-long = That is too long. Check that it is the right text or file.
api-error-internal = The game's server made a mistake, and nothing was changed. Try again.
house-rules = House rules
# Two players have the same name.
name-with-colour = { $name } ({ $colour })
computer = Computer
computer-level = Computer: { $level }
card-name = { FORM($card, "short") }
# A label before what it labels: "Ann: ".
label = { $name }:{ " " }
pawns-home = { $home } of { $pawns } Home
game-number = Game { $game }
loading = Loading…
no-page = There is no such page
no-page-advice = Check the address, or start again.
try-again = Try again
not-opened = That did not open
offline = You are offline
offline-advice = The game's server cannot be reached. This page opens as soon as it can.
allow-coach = Allow the coach
allow-coach-note = Hints and odds for every player.
close = Close
cancel = Cancel
error-not-loaded = A part of the game could not be loaded. Check that you are connected, then reload the page.
error-unexpected = Something went wrong. Your games are safe: reload the page, and try again.
# The three links in the header, which share a phone's width with two icons.
nav-new = Set up
nav-games = Games
nav-rules = Rules
back-to-game = Back to the game
site-home = Sorry! home
site-links = Site
flip-theme = Switch between light and dark
trademark = SORRY! is a trademark of Hasbro. We are not affiliated with Hasbro.
back-to-start = Back to the first screen
no-open-record = No record is open in this browser. Open one from the list of games.
file-too-large = That file is far too large to be a record of a game.
file-unreadable = That file could not be read. Choose it again.
gone-game-of =
    { $why ->
        [deleted] The host deleted the game of { $players }.
        [expired] The game of { $players } has expired, since nobody played it for a long time.
       *[damaged] The game of { $players } is damaged, and cannot be opened.
    }
gone-game =
    { $why ->
        [deleted] The host deleted the game that you had a seat in.
        [expired] The game that you had a seat in has expired, since nobody played it for a long time.
       *[damaged] The game that you had a seat in is damaged, and cannot be opened.
    }
board = The board


## The first screen, and the list of games

# Three short lines in very large type.
motto-race = Race for Home.
motto-bump = Bump your family.
motto-sorry = Say sorry.
home-lead = The board game in every edition, on one screen or on everybody's.
home-play = Play
set-up = Set up a game
home-play-note = Play starts a classic game against the computer.
home-all-games = All { $count }
home-learn = Learn to play
home-learn-note = A first game, with no reading.
home-short = Short game for little ones
home-short-note = Two pawns, and a gentle computer.
door-invite = Invite the family
door-invite-note = Everyone plays on their own phone.
door-join = Join with a code
door-join-note = Somebody has saved you a seat.
door-rules = Learn the rules
door-rules-note = Every card, and the old arguments settled.
door-games = Look back
door-games-note = Step through a past game, or open a record.
door-analysis = Analysis board
door-analysis-note = Set out any position, and ask the coach.
door-follow = Beside your own board
door-follow-note = Follow a real game, with rulings and hints.
door-puzzles = Puzzles
door-puzzles-note = Find the best move.
door-progress = Your play
door-progress-note = Your skill, your luck and your habits.
just-now = just now
waiting-to-begin = Waiting to begin
your-turn = Your turn
free-seat = Free seat
# A button.
game-open = Open
game-continue = Continue
game-delete-it = Delete it
game-forgotten = It is gone from your games.
game-delete-damaged = A backup or a newer version of the game might still open it.
game-delete-question = Delete this game?
delete = Delete
game-to-play = { $name } to play
game-won =
    { $count ->
        [one] { AND($names) } won
       *[other] { AND($names) } won
    }
# $place is 2 or 3: those behind the winner may play on.
game-placed =
    { $place ->
       *[2] { $name } came second
        [3] { $name } came third
    }
game-undecided =
    { $place ->
       *[2] second place was left undecided
        [3] third place was left undecided
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $result is "game-won", "game-placed" or "game-undecided".
series-game = Game { $game }: { $result }
series-game-with-points = Game { $game }: { $result } with { points }
your-games = Your games
games-in-progress = In progress
games-finished = Finished
games-none = No games yet
games-none-note = Every game that you play in this browser is saved here by itself.
game-deleted = The game was deleted.
game-left = You have left that table.
leave-table = Leave this table
# Go through a game's moves, one by one.
go-through = Step through
# The coach's review of a whole game: a button, and that page's title.
review = Review
# A "record" is a game saved as a text file.
download-the-record = Download the record
record-open = Open a record
record-open-note = A record is a game saved as text, from a browser or a terminal.
record-choose-file = Choose a file
record-paste = Or paste its text
record-paste-first = Paste a record's text first.
record-step-through = Step through it
games-kept-always = Each is kept until you delete it.
games-kept =
    { $days ->
        [one] Each is kept for { $days } day after its last move.
       *[other] Each is kept for { $days } days after its last move.
    }
game-delete-warning =
    { $games ->
        [one] The game will be gone for good, for every player.
       *[other] All { $games } games at this table will be gone for good, for every player.
    }


## Setting up a game

# Who takes a seat. These four share a phone's width, so each needs one short word.
seat-kind-here = Here
seat-kind-open = Invite
seat-kind-bot = Computer
seat-kind-none = Nobody
setup-name-of = { CAPITAL($colour) }'s name
setup-level-of = { CAPITAL($colour) }'s level
setup-guest-note = A guest joins by link or code, on their own device.
name = Name
house-rules-reset = Back to the edition's own rules
edition = Edition
variations = Variations
house-rules-changed =
    { $count ->
        [one] { $count } changed
       *[other] { $count } changed
    }
setup-draw-lots = Draw lots
setup-youngest = Who is youngest? They begin.
setup-who-begins = Who begins?
setup-partners = Red plays with Yellow, and Blue with Green.
setup-invite = Invite
# The button that begins the game, not the place on the board.
setup-start = Start
new-game = New game
players = Players
rules = Rules
setup-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
setup-players-and-first = { setup-players }, { $name } first
setup-duration =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
time-span =
    { $unit ->
       *[second]
            { $count ->
                [one] { $count } second
               *[other] { $count } seconds
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } hour
               *[other] { $count } hours
            }
        [day]
            { $count ->
                [one] { $count } day
               *[other] { $count } days
            }
    }
match = Match
match-none = Just one game
match-of-wins = First to { $wins } wins
match-of-points = First to { $points } points
match-out-of = of { $goal }
match-you-win =
    { $count ->
        [one] You win the match!
       *[other] Your team wins the match!
    }
match-they-win =
    { $count ->
        [one] { AND($names) } wins the match!
       *[other] { AND($names) } win the match!
    }
match-last-game = The last game went to { AND($names) }.
match-next = Next game
match-again = New match
pace-question = When do you play?
pace-together = Together now
pace-whenever = Whenever you can
pace-whenever-note = The game waits for each player, for days if need be. Turns with no choice play themselves.
clock = Turn clock
clock-none = No clock
clock-hurry =
    { $seconds ->
        [one] One second left.
       *[other] { $seconds } seconds left.
    }
lend-question = If somebody stops playing
lend-never = Wait as long as it takes
lend-after = Wait { $time }
terms-match = It is a match. { $goal }.
terms-whenever = Everybody moves whenever they can.
terms-clock = You have { $time } for each card, and then the computer plays it for you.
terms-lend = If you keep the others waiting for { $time }, they may let the computer play for you.
lobby-starts-itself = The game begins when everybody has joined, so you need not wait here.
banner-overdue = { $name } has not moved for a long time.
waiting-over-days = Waiting for { $name }. You can go: the game will keep.
since-your-turn = Here is what happened while you were away.
league = The league
league-lead = Everybody you have played, and how you all stand.
league-none = Play a game to its end, and the league begins.
league-standings = Standings
league-head-to-head = Head to head
league-records = Records
league-latest = Latest games
league-nameless = No name yet
league-guest = a guest
league-computer = Computer ({ $level })
league-won = Won { $wins } of { $games }
league-helped = { $count } with help
league-with-help = with help
league-matches =
    { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
league-streak = { $count } in a row
league-best-streak = best run { $count }
league-margin = ± { $margin }
league-rating-note = Luck matters in this game, so each rating has a margin, which shrinks as you play. The computer’s ratings never move. Somebody who is 100 ahead wins about two games in three.
league-score = { $wins } – { $losses }
league-against =
    { $games ->
        [one] against { $name }, in 1 game
       *[other] against { $name }, in { $games } games
    }
league-beat =
    { $count ->
        [one] { AND($winners) } beat { AND($losers) }
       *[other] { AND($winners) } beat { AND($losers) }
    }
league-hints = Hints
league-take-backs = Take-backs
league-stand-in = The computer stood in
league-cardboard = On a real board
record-bumps = Most bumps
record-bumps-by =
    { $count ->
        [one] { $names }: 1 pawn in one game
       *[other] { $names }: { $count } pawns in one game
    }
record-fastest = Fastest win
record-fastest-by = { $names }: Home in { $count } turns
record-comeback = Greatest comeback
record-comeback-by =
    { $count ->
        [one] { $names }: a win from 1 square behind
       *[other] { $names }: a win from { $count } squares behind
    }


## Invitations and seats
## The "host" set the game up, and may be anybody: use a form of words that suits any gender where you can.

join-title = Join a game
join-code-note = Type the six letters that the host's screen shows.
join-code = The code
join-find = Find the game
join-already = This browser already has a seat at that table.
join-invited = You are invited
join-full = Every seat is taken
join-full-note = You can still watch. If one of the seats is yours, ask the host to reissue it.
join-name = Your name
join-your-colour = Your colour
join-take-seat = Take my seat
join-watch = Just watch
join-television = Show on this television
# The last of the $others in "join-company".
join-the-computer = the computer
join-company = { $rules }, with { AND($others) }.
join-colour = You will play { CAPITAL($colour) }.
join-saved-colour = You will play { CAPITAL($colour) }, which is saved for { $name }.
lobby-gather = Gather your players
lobby-soon = The game is about to begin
lobby-invite = Invite
lobby-seats = At the table
lobby-fill-and-start = Fill up with computers and start
lobby-start = Start the game
lobby-cancel = Cancel this game
lobby-cancel-question = Cancel this game?
lobby-cancel-warning = Its invitation will stop working.
lobby-cancel-yes = Cancel the game
lobby-cancel-no = Keep it
lobby-rules = The rules: { $rules }
lobby-full = Everybody is here!
lobby-host-starts = The host starts the game.
lobby-waiting =
    { $count ->
        [one] Waiting for { $count } more player.
       *[other] Waiting for { $count } more players.
    }
link-have-seat = You already have a seat here
link-recover-warning = To become the host, this browser gives up that seat’s key.
link-keep-seat = Keep my seat
link-become-host = Become the host
link-change-seats = Change seats
link-broken = This link does not work
link-broken-note = It is incomplete, or was replaced. Ask the host for a new one.
# One of the $roles in "link-other-device". The others are players' names.
link-role-host = the host
link-other-device = This browser is { AND($roles) } at this table, and would give that up. The link is meant for another device.
table-unreadable = This game cannot be opened
table-gone = This game is not here
table-gone-note = It was deleted or has expired, or the link is incomplete.
players-and-invitations = Players and invitations
leave-question = Leave this table?
leave-warning = Your seat becomes free for another guest or the computer. The others keep the game.
leave-yes = Leave
leave-no = Stay
share-invitation = Invitation link
share-watch = Invite to watch
share-watch-title = Invite somebody to watch
share-watch-note = They see the board and every move, but nobody's hand.
share-television = Show on a television
share-move = Move to another device
share-move-title = Carry on from another device
share-move-note = Open this on your other device, and it plays as you. Keep it to yourself: whoever has it can move your pawns.
new-link-yes = Make the link
new-link-note = Whoever opens it plays that seat.
new-link-question = A new link for { $name }?
new-link-title = The link for { $name }
new-link-from-here = The seat goes to the device that opens the new link. This screen will no longer play it.
new-link-from-device = The seat goes to the device that opens the new link. The device that has it now will no longer play it.
share-television-by-code = The television shows the board, and the hands stay on the phones. In its browser, join with the code and choose “{ join-television }”.
share-television-by-link = The television shows the board, and the hands stay on the phones. In its browser, open this link.
share-link = Link
share-copy = Copy
share-copied = Copied.
share-copy-by-hand = The link is selected: copy it from there.
share-send = Send the link
share-first-step = One step first
share-until-then = Until then, this link works only in another browser on this computer.
wifi-on = Let phones on this Wi-Fi join
wifi-off = Stop letting phones join
wifi-note = Anybody on this network can then open the game, until you stop it. Use it on a network that you trust.
no-phone = No phone has arrived yet.
no-phone-same = Is the phone on the same Wi-Fi? Mobile data and guest networks will not do.
no-phone-firewall = If this computer's firewall asks about Python, allow it on private networks.
no-phone-vpn = Turn off any VPN, on both.
far-away = Somebody is far away
far-how = A free tunnel gives this game an address on the internet. You need no domain.
far-service = Tunnel
far-cloudflare = Install the program cloudflared, from { $site }. It needs no account. Its address changes each time, so finish the game while it runs.
far-tailscale = Install Tailscale, from { $site }, and sign in. Its address stays the same, so a game can go on another day.
far-run = Run this in a new terminal window, and leave it open:
far-exposes = Anybody who learns the address can open this game and start games of their own on your computer. They cannot see yours without a link or code, or reach your files. Everything passes through the tunnel's company, and Cloudflare can read it.
far-paste = Paste the address that it prints
far-use = Use it in invitations
far-stop = Stop using the tunnel
reopen-title = The game was restarted, so guests are shut out.
reopen-wifi = It was open to everybody on the Wi-Fi. Open it only on a network that you trust.
reopen-tunnel = It was open at { $address }, which works if that tunnel is still running.
reopen-yes = Let them in again
reopen-no = Keep it shut
share-qr = QR code: { $label }
# The code follows on the next line.
share-scan-or-type = Scan this, or go to { $site } and join with the code
share-type = Go to { $site } and join with the code
people-invite = Invite a player
people-other-screens = Other screens
people-coach =
    { $allowed ->
        [yes] The coach (hints and odds) is allowed at this table.
       *[no] The coach (hints and odds) is off at this table.
    }
people-watching =
    { $count ->
        [one] { $count } other screen watching.
       *[other] { $count } other screens watching.
    }
# Tiny notes under a player's name.
plate-lent = computer is playing
plate-empty = empty seat
plate-away = away
seat-waiting = Waiting for a player…
seat-at-this-screen = At this screen
you = You
seat-at-hosts-screen = At the host's screen
seat-on-own-device = On their own device
seat-lent = Lent to the computer
seat-away = Away
seat-change = Change this seat
seat-to-computer = Let the computer play
seat-who-plays = Who plays
seat-player-here = Somebody at this screen
seat-player-guest = A guest, by invitation
save = Save
seat-take-question = Take this seat away?
seat-take-yes = Take it
seat-lend = Lend the seat to the computer
seat-reclaim = Take the seat back
seat-hand-over = Hand the seat to a phone
seat-reissue = Reissue a lost seat
seat-title = The { $colour } seat
seat-free = { CAPITAL($colour) } is free
seat-saved-for = Saved for { $name }…
seat-change-colour = Change the { $colour } seat
seat-to-computer-colour = Let the computer play { $colour }
seat-player-remote = { $name }, on their own device
seat-take-warning = { $name } will only watch.
seat-now-free = This seat has just changed: it is free.
seat-now-taken = This seat has just changed: { $name } has it.


## Banners, reactions and take-backs

notices = Notices
ok = OK
game-waits = The game waits.
banner-paused-note = It goes on when a person is playing again.
banner-let-it-play = Let it play
banner-wait = Wait
banner-waits-for-you = The game waits for you.
banner-waits-for-you-note = No person is left playing, so the computer has stopped.
banner-come-back = To come back later, open Players and invitations.
banner-empty = Nobody is in the { $colour } seat.
banner-empty-note = The computer can play until somebody joins.
banner-away = { $name } is away.
banner-away-note = The computer can play until they return.
trouble-offline = You are offline. Reconnecting…
trouble-offline-note = Your seat and the game are safe.
# For a guest on the home network, whose page cannot tell why there is no answer.
trouble-offline-restarted = If the game was restarted, ask the host to let you in again.
trouble-closed = Waiting to be let in
trouble-unseated = Your seat has moved, so you are watching.
trouble-unseated-note = To play here again, ask the host to reissue it.
trouble-dropped = Your move was not played.
trouble-dropped-note = The game went on before it arrived.
reactions = Reactions
reactions-open = Say something
reactions-who = { $name } says:{ " " }
undo = Take back your last move
undo-question = Go back to this move?
undo-board = The board as it was
undo-earlier = An earlier move
undo-later = A later move
undo-agree = Agree
undo-decline = No
undo-withdraw = Never mind
# For somebody who has agreed, while others have not. It ends the request.
undo-change-mind = I've changed my mind
undo-pause = Take it back?
undo-pause-note = The game waits for an answer.
undo-you-asked = You asked to take a move back.
undo-asked = { $name } asks to take a move back.
undo-cost =
    { $turns ->
        [one] That undoes { $turns } turn.
       *[other] That undoes { $turns } turns.
    }
undo-yes =
    { $turns ->
        [one] Take back { $turns } turn
       *[other] Take back { $turns } turns
    }
undo-waiting =
    { $count ->
        [one] Waiting for { AND($names) } to agree.
       *[other] Waiting for { AND($names) } to agree.
    }
undo-ask-these =
    { $count ->
        [one] Is that all right with { AND($names) }?
       *[other] Is that all right with { AND($names) }?
    }
give-up = Give up
give-up-question = Give up this game?
give-up-who = Who gives up?
give-up-named = { $name } gives up
give-up-note =
    { $then ->
        [loses] The game ends, and the other side wins.
        [stops] The game ends here, with no winner. It does not count in the league.
       *[others] Your pawns leave the board, and the others play on.
    }
keep-playing = Keep playing
plate-gave-up = gave up
watching-the-rest = You gave up. Watch { $name } play!
stop-here = Stop here
stop-question = Stop here?
stop-note = The game ends as it stands, and nobody wins.
stop-needs-all = Everybody who is playing must agree.
stop-asked = { $name } would like to stop here.
stop-you-asked = You asked to stop here.


## The faces of the cards

# Printed under a card's pictures, in one or two lines of about 15 letters: "Start" / "or forward 2".
caption-start = start
caption-forward = forward { $count }
caption-back = back { $count }
caption-split = split
caption-swap = swap
caption-bump = bump
captions-one = { CAPITAL($first) }
captions-two = { CAPITAL($first) }, { $second }
captions-last = or { $last }
# For a child who meets the card for the first time.
meanings = { CAPITAL(JOIN($choices, ", or ")) }.
meaning-start = bring a pawn out of Start
meaning-forward = move forward { $count }
meaning-back = move back { $count }
meaning-split =
    { $count ->
        [2] split the 7 between two pawns
       *[other] split the 7 among any number of pawns
    }
meaning-swap = swap places with another colour’s pawn
meaning-bump = jump from Start onto another colour’s pawn and send it back
meaning-ice = First freeze an opponent’s pawn with Ice.
meaning-fire = First you may give Fire to your pawn.
meaning-again = Then go again.
# $name is a number, or "Sorry!".
face-label = { $name } card. { $meaning }
face-explained = The { $name } card: { $meaning }


## At the table

their-turn = { $name }’s turn
you-win = You win!
your-team-wins = Your team wins!
they-win =
    { $count ->
        [one] { AND($names) } wins!
       *[other] { AND($names) } win!
    }
you-come =
    { $place ->
       *[2] You come second!
        [3] You come third!
    }
they-come =
    { $place ->
       *[2] { $name } comes second!
        [3] { $name } comes third!
    }
# The log. $who is a name or, when $you is yes, the message "you". A [yes] variant may leave it out.
event = { $event }
event-move = { $who }: { $move }.
event-draw =
    { $you ->
        [yes] { $who } drew { FORM($card, "a") }.
       *[no] { $who } drew { FORM($card, "a") }.
    }
event-pass =
    { $you ->
        [yes] { $who } passed with { FORM($card, "a") }: { $reason }.
       *[no] { $who } passed with { FORM($card, "a") }: { $reason }.
    }
count-of-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# The log as a family reads it: in the past tense, with names and no squares. $deeds are "deed-" clauses.
told =
    { $you ->
        [yes] You { AND($deeds) }{ told-end }
       *[no] { $who } { AND($deeds) }{ told-end }
    }
told-end =
    { $mood ->
        [sorry] . Sorry!
        [oops] . Oops!
        [cheer] !
        [stuck] , but couldn’t move.
       *[plain] .
    }
# When the pawn is the partner's.
deed-for =
    { $whose ->
        [yours] { " " }for you
        [theirs] { " " }for { $name }
       *[own] { "" }
    }
# A deed may choose its verb's form by $person.
deed-start = started a pawn{ deed-for }
deed-forward = moved { $count }{ deed-for }
deed-back = went back { $count }{ deed-for }
deed-sorry = jumped out of Start{ deed-for }
deed-jump = jumped ahead with Fire{ deed-for }
deed-split = split a 7
deed-swap = swapped places with { $other }{ deed-for }
deed-slide = caught a slide
# It is followed by a bump.
deed-slid = slid{ deed-for }
deed-safe = got a pawn to safety{ deed-for }
deed-home = brought { some-pawns } Home{ deed-for }
deed-last-home = brought the last pawn Home{ deed-for }
deed-bump = bumped { AND($victims) }
deed-ice = froze { AND($victims) }
deed-thaw = put Ice back in the middle
deed-fire = picked up Fire
deed-discard = threw away { FORM($card, "a") }
deed-pass = chose not to swap
deed-draw = drew { FORM($card, "a") }
deed-takeback = took back { count-of-turns }
deed-give-up = gave up
some-pawns =
    { $count ->
        [1] a pawn
        [2] two pawns
        [3] three pawns
       *[other] { $count } pawns
    }
# The $victims of a deed.
pawns-theirs =
    { $count ->
        [1] { $name }
       *[other] { a-few } of { $name }’s pawns
    }
pawns-yours =
    { $count ->
        [1] you
       *[other] { a-few } of your pawns
    }
pawns-own =
    { $you ->
        [yes] { a-few } of your own pawns
       *[no] { a-few } of their own pawns
    }
swapped-with =
    { $you ->
        [yes] you
       *[no] { $name }
    }
# A run of turns with no move, beside their cards. $names leaves out the reader.
told-stuck =
    { $stuck ->
        [you] You couldn’t move.
        [others] { others-stuck }.
        [you-too] { others-stuck }, and nor could you.
       *[all] Nobody could move.
    }
others-stuck =
    { $count ->
        [one] { AND($names) } couldn’t move
       *[other] { AND($names) } couldn’t move
    }
told-stuck-why =
    { $you ->
        [yes] No move with { FORM($card, "a") }: { $reason }.
       *[no] { $name } had no move with { FORM($card, "a") }: { $reason }.
    }
told-stop = The game stopped here.
# What the move under the finger would do.
promise-bump = That bumps { AND($victims) }!
promise-home = That goes Home!
promise-slide = That’s a slide!
log-begins = The cards are shuffled. Have fun!
a-few =
    { $count ->
        [1] one
        [2] two
        [3] three
       *[other] { $count }
    }
choice-card = The { $name } card.
choice-pawn = { CAPITAL($colour) } pawn { FORM($place, "on") }.
warning-own-pawn =
    { $several ->
        [yes] Careful! You could bump your own pawn.
       *[no] Careful! That bumps your own pawn.
    }
warning-partners-pawn =
    { $several ->
        [yes] Careful! You could bump your partner.
       *[no] Careful! That bumps your partner.
    }
# The steps of a 7 that are left.
split-steps-left = { $count } to go.
# What to do now. Each is one short line that a child of seven can read, and is read aloud too.
ask-draw =
    { $jump ->
        [yes] Draw, or jump with Fire.
       *[no] Tap the deck to draw.
    }
ask-card =
    { $jump ->
        [yes] Pick a card, or jump with Fire.
       *[no] Pick a card.
    }
ask-discard =
    { $jump ->
        [yes] Throw a card away, or jump.
       *[no] No move. Throw a card away.
    }
ask-card-or-discard =
    { $jump ->
        [yes] Pick a card, or jump with Fire.
       *[no] Play a card, or throw one away.
    }
ask-ice = Tap a pawn to freeze it.
ask-fire = Which pawn gets Fire?
ask-escort = Take one more pawn Home!
ask-swap-or-bump = Swap or bump?
ask-discard-this = Throw this card away?
ask-another-pawn = Tap another pawn.
ask-second-pawn = Now tap another pawn.
ask-pawn = Tap a pawn.
ask-victim = Who will you bump?
ask-swap = Who will you swap with?
ask-where = Tap where it goes.
ask-lit-place = Tap the bright spot.
# Said while the game makes that move for the player.
only-move = Only one move. Here we go!
button-no-escort = No, thank you
button-pass = Pass
button-leave-fire = Leave Fire
button-ice-to-middle = Ice to the middle
button-swap = Swap
button-bump = Bump
button-discard = Throw away
button-back = Back
list-go-back = Go back a choice.
tap-again = Sure? Tap it again.
not-your-pawn = That is not your pawn.
hand-card-stuck = That card has no move.
sending-move = Sending your move…
list-begin-split = Split the 7, beginning with the { $colour } pawn { FORM($place, "on") }…
cursor-place = { $index } of { $count }.
show-my-cards = Show my cards
waiting-for = Waiting for { $name }…
no-peeking = No peeking! Only { $name } may look.
board-help = Board. Arrow keys go through your choices, Enter picks one, and question mark gives help.
this-turn = This turn
stop-tips = Stop tips
hand = Your hand
hand-hide = Hide my cards
hand-hidden-card = A hidden card
hand-no-move = Has no move
list-title = Your moves
list-close = Close the list of moves
list-empty = Nothing to play just now.
# $count is 2 or more.
list-summary = { $count } moves. The first: { $first }
log = What happened
log-show-all = Show all that happened
log-announcements = Announcements
log-undone = Taken back.
plate-you = you
# $symbol is the partner's shape. A screen reader says "plate-partner-colour" in its place.
plate-partner = with { $symbol }
plate-partner-colour = { $colour }
# Only a screen reader says this, after the name.
plate-about =
    { $computer ->
        [yes] , { $colour }, computer
       *[no] , { $colour }
    }
# Short for "points".
plate-points = pts
# What a player can ask to have read out. $places are "read-place": "2 in Start and 1 on square 4".
read-place = { $count } { FORM($place, "on") }
read-colour = { CAPITAL($colour) }: { AND($places) }.
read-player = { $name }, { $colour }: { AND($places) }.
read-card = The card is { FORM($card, "a") }.
read-hand = You hold { AND($cards) }.
read-token = { $token } is on the { $colour } pawn { FORM($place, "on") }.
read-token-in-middle = { $token } is in the middle.
read-pile =
    { $count ->
        [one] { $count } card left to draw.
       *[other] { $count } cards left to draw.
    }
read-stuck = { CAPITAL($colour) } pawn { FORM($place, "on") }: { $reason }.
read-no-moves = Nobody has moved yet.
read-no-card = This needs a card of yours in play.
read-nothing-stuck = Every pawn can move.


## The table's tools, settings and keys

table-heading = A game of Sorry!
first-screen = First screen
table-rules = The rules at this table
sound = Sound
settings = Settings and more
auto-draw = Draw for me
auto-draw-note = Turn the card over without a tap.
auto-forced = Play forced moves for me
auto-forced-note = When there is only one move.
explain-cards = Explain the cards
explain-cards-note = Once each, as it first appears.
letter-keys = Letter keys
letter-keys-note = D draws, P reads the position, and so on.
square-numbers = Number the squares
square-numbers-note = Hints always show the numbers.
list-always = Always list my moves
list-always-note = Beside the board, on a wide screen.
vibration = Vibrate
vibration-note = At the big moments of a game.
silent-switch = No sound on an iPhone or iPad? Its silent switch mutes the game too.
menu-further-back = Go further back…
menu-deal-again = Stop, and deal again
menu-list-moves = List my moves
menu-read-position = Read the position
fair-cards = Fair cards
download-record = Download record
keys = Keys
deal-again-question = Begin the rematch?
rematch = Rematch
deal-again-warning =
    { $place ->
       *[2] Second place stays undecided. The winner and the score stand.
        [3] Third place stays undecided. The winner and the score stand.
    }
language-now = Language: { $name }
# How fast moves are shown. The four share a phone's width.
setting-pace = Pace
setting-pace-slow = Slow
setting-pace-normal = Normal
setting-pace-fast = Fast
setting-pace-instant = Instant
setting-theme = Theme
setting-theme-system = System
setting-theme-light = Light
setting-theme-dark = Dark
key-draw = Draw a card
key-moves = Go to the list of your moves
key-board = Go to the board
key-position = Read out the position
key-log = Read out the last few moves
key-why = Say why pawns cannot move
key-coach = Ask the coach, if it is allowed
key-undo = Take back your last move
key-sound = Turn the sound on or off
key-help = Show this help
keys-arrows = Arrows
keys-arrows-help = On the board, go through the choices
keys-enter = Enter
keys-enter-help = Pick the choice; so does Space
keys-escape = Esc
keys-escape-help = Go back a choice
keys-advice = With a screen reader, the list “{ list-title }” leads to every legal move, and each event is announced. Squares are numbered clockwise from 0 to 59. The letter keys can be turned off in the settings.


## The end of a game

# The columns of a narrow table.
sheet-player = Player
sheet-place = Place
sheet-home = Home
sheet-points = Points
sheet-total = Total
sheet-wins = Wins
score-sheet = Score sheet
# In the list of games, and in a replay.
game-stopped = Stopped with no winner
# $result is "game-won".
game-given-up = { $result } after { AND($names) } gave up
result-stopped = That’s it for now!
result-no-winner = Nobody won, and nobody lost.
result-gave-up =
    { $count ->
        [one] { AND($names) } gave up.
       *[other] { AND($names) } gave up.
    }
# For somebody who did not win.
result-well-played = Well played! Next time it could be you.
# For somebody who gave up.
result-next-time = There’s always next time!
result-well-done = Hooray! Well done!
result-story = The story of the game
result-show = Result
picture-save = Save a picture
picture-title = A picture to keep
picture-share = Share
look-at-board = Look at the board
show-card-counts = Card counts
play-on-for-place =
    { $place ->
       *[2] Play on for second place
        [3] Play on for third place
    }
play-on = Play on
next-game = On to the next game
list-game-over = The game is over.
fair-how = Every shuffle comes from one secret, chosen before the first card. The seal is that secret’s fingerprint, so nobody can change the cards afterwards.
fair-verify = The downloaded record has both, so anybody can check it again with the game’s “verify” command.
seal-matches = Checked: every card matches the seal.
seal-absent = This record has no seal and secret, so its cards cannot be checked.
seal-broken = This record does not match its seal, so it has been changed.
fair-taken-back = Cards that were taken back are not counted: they went back on the pile, and count when they are drawn again.
fair-not-yet = The secret appears here when the game ends, with everybody’s card counts.
fair-seal = Seal
fair-secret = Secret
fair-counts = Cards drawn, and in brackets the number expected
fair-card = Card
fair-earlier = Earlier games
# The "story-" messages tell of a finished game, kindly and in the past tense. A $name may be anybody's.
# $way picks one of several wordings. Unless the English has a singular, $count is more than 1.
# $other's pawn had $count steps to go, never fewer than 6.
story-bump =
    { $way ->
        [0] { $other } had a pawn just { $count } steps from Home when { $name } bumped it. Sorry!
       *[1] { $name } sent { $other } back to Start with Home only { $count } steps away. Ouch!
    }
# The same, with a Sorry! card.
story-sorry =
    { $way ->
        [0] { $other } had a pawn only { $count } steps from Home. Then { $name } played a Sorry! card.
       *[1] { $name } jumped out of Start with a Sorry! card and caught { $other } just { $count } steps from Home.
    }
story-sent-back = { $name } caught { $other } and sent a pawn back to Start.
story-sweep = { $name } came down a slide and knocked over { $count } pawns in one go!
# $count is the whole move, with its slide.
story-slide =
    { $way ->
        [0] { $name } caught a slide and flew { $count } squares in one move. Wheee!
       *[1] With a little help from a slide, { $name } shot { $count } squares ahead.
    }
story-short-cut =
    { $way ->
        [0] { $name } sneaked round the back way and saved { $count } steps.
       *[1] { $name } went backwards and ended up { $count } steps closer to Home. Clever!
    }
story-swap =
    { $way ->
        [0] { $name } swapped places with { $other } and landed { $count } steps closer to Home.
       *[1] One cheeky swap with { $other } saved { $name } { $count } steps.
    }
story-home-together = { $name } brought { $count } pawns Home with a single move!
story-first-home =
    { $way ->
        [0] { $name } was the first to bring a pawn Home.
       *[1] { $name } got a pawn Home before anyone else.
    }
story-patience =
    { $way ->
        [0] It took { $count } cards, but { $name } got out of Start at last. What patience!
       *[1] { $name } waited and waited in Start, until card number { $count } opened the door.
    }
story-most-bumps =
    { $way ->
        [0] { $name } bumped { $count } pawns, more than anyone else. Sorry, not sorry!
       *[1] Nobody had to say “Sorry!” as often as { $name }, who bumped { $count } pawns.
    }
story-most-slides = { $name } rode the slides { $count } times, more than anyone else.
story-kept-going =
    { $way ->
        [0] { $name } was sent back to Start { $count } times and never gave up.
       *[1] Back to Start { $count } times, and { $name } just kept going.
    }
story-never-bumped = Nobody managed to bump { $name }, not even once.
story-home =
    { $count ->
        [one] { $name } brought a pawn safely Home.
       *[other] { $name } brought { $count } pawns safely Home.
    }
# For somebody of whom there is little else to tell.
story-squares =
    { $way ->
        [0] { $count ->
            [one] { $name } made a start.
           *[other] { $name } covered { $count } squares in all.
        }
       *[1] { $count ->
            [one] { $name } took a first step.
           *[other] { $name } got going, and moved { $count } squares.
        }
    }
# For somebody who never moved a pawn.
story-waiting =
    { $way ->
        [0] { $name } was still warming up.
        [1] { $name } saved it all for next time.
        [2] For { $name }, the race had hardly begun.
       *[3] { $name } never got the chance to show off.
    }
# From here on, $names is one player or two partners, and $players says which.
story-led =
    { $players ->
        [one] { AND($names) } was in front for most of the game.
       *[other] { AND($names) } were in front for most of the game.
    }
story-close =
    { $players ->
        [one] { $count ->
            [one] { AND($names) } was only one step from winning. So close!
           *[other] { AND($names) } was only { $count } steps from winning. So close!
        }
       *[other] { $count ->
            [one] { AND($names) } were only one step from winning. So close!
           *[other] { AND($names) } were only { $count } steps from winning. So close!
        }
    }
story-comeback =
    { $way ->
        [0] { $players ->
            [one] { AND($names) } was once { $count } steps behind, and still won. What a comeback!
           *[other] { AND($names) } were once { $count } steps behind, and still won. What a comeback!
        }
       *[1] From { $count } steps behind, { AND($names) } came all the way back to win.
    }
story-runaway =
    { $players ->
        [one] { AND($names) } was in front early on, and never looked back.
       *[other] { AND($names) } were in front early on, and never looked back.
    }
story-ahead =
    { $players ->
        [one] { AND($names) } was in front when the game stopped.
       *[other] { AND($names) } were in front when the game stopped.
    }
# All the others gave up.
story-stayed =
    { $players ->
        [one] { AND($names) } stayed to the end, and was the winner.
       *[other] { AND($names) } stayed to the end, and were the winners.
    }
story-finish =
    { $way ->
        [0] Then { $name } brought the last pawn Home, and that was the game!
       *[1] In the end, { $name } walked the winning pawn Home.
    }
# In a game for second or third place, which is never played in teams.
story-close-to-place =
    { $place ->
       *[2] { $count ->
            [one] { $name } was only one step from second place. So close!
           *[other] { $name } was only { $count } steps from second place. So close!
        }
        [3] { $count ->
            [one] { $name } was only one step from third place. So close!
           *[other] { $name } was only { $count } steps from third place. So close!
        }
    }
story-comeback-to-place =
    { $place ->
       *[2] { $name } was once { $count } steps behind, and still came second. What a comeback!
        [3] { $name } was once { $count } steps behind, and still came third. What a comeback!
    }
story-placed =
    { $place ->
       *[2] In the end, second place went to { $name }.
        [3] In the end, third place went to { $name }.
    }


## Stepping through a game

replay-title = Move by move
replay-over-here = The game is over here. Step back to a move first.
play-from-here = Play on from here
download = Download
replay-moves = Moves
replay-slider = Move
replay-play = Play through
replay-pause = Pause
replay-first = To the beginning
replay-previous = Previous move
replay-next = Next move
replay-last = To the end
replay-ready = Ready to begin.
replay-progress = Move { $number } of { $count }
# $result is "game-won".
replay-result = { $result }.
replay-result-with-points = { $result } with { points }.


## The coach: hints and odds

signed-points = { $sign }{ points }
pawn-name = { CAPITAL($colour) } { FORM($place, "at") }
at-least = at least { $chance }
# What one opponent can do to a pawn. $bump and $swap are chances, and $cards are those that bump it.
danger =
    { $can ->
        [bump] { CAPITAL($by) } can bump it { $bump } ({ $cards }).
        [swap] { CAPITAL($by) } can swap it { $swap }.
       *[both] { CAPITAL($by) } can bump it { $bump } ({ $cards }), or swap it { $swap }.
    }
cards-left-of = { $name } cards:{ " " }
danger-none = out of reach.
danger-list = Danger on each opponent's next turn
danger-no-pawns = No pawn is on the track, so none is in danger.
chance-of-winning = Chance of winning
cards-unseen = Cards not yet seen
odds-chances = Winning chances
odds-chances-note = For each side.
odds-cards = Cards left
odds-danger = Danger
odds-danger-note = The chance of a bump by the likeliest opponent.
odds-cards-note =
    { $hands ->
        [yes] How many are in the pile or another hand.
       *[no] How many are still in the pile.
    }
# A tiny label on the best move.
ranking-best = Best
# Opens the exact reason, and every move's chance.
coach-figures = Figures and squares
ranking-near-tie = Near-tie
ranking = Moves, the best first
# A screen reader says this after a move's chance: "62% to win, Best".
ranking-to-win = to win,
coach = Coach
coach-button = Coach: hints and odds are allowed
coach-close = Close the coach
coach-hint = Hint
coach-odds = Odds
coach-review = Review this game
coach-show-cards = Show your cards first.
coach-wait = The coach has a hint whenever it is your turn.
coach-draw-first = Draw a card first.
coach-thinking = Thinking…
coach-play = Play it
warn-me = Warn me before a big mistake
warn-me-note = The coach asks first if a move would cost 5 points or more of your chance to win.
warning-question = Are you sure?
warning-text = There is a much better move here.
warning-look = Look again
warning-clue = Give me a clue
warning-answer = Show me
warning-play = Play it anyway
# A clue, when the coach has no single reason to give.
warning-no-clue = Try each of your pawns in turn, and look at what could happen to it next.
hint-announced = Hint: { $move }, with a winning chance of { $chance }. { $reason }


## The coach: a review

reports = Luck and skill
reports-note = What the cards gave, and what the choices gave away. A point is 1% of winning chance.
report-all-forced = Every move was forced.
report-hidden = Not judged: this hand is still hidden.
turning-points = Turning points
turning-points-note = The moves that changed the game most.
turning-points-none = No single move has changed this game much.
mistakes = Mistakes
mistakes-none = The coach found none. Well played!
mistakes-hidden = Nothing could be judged yet. The hands are shown, and the moves judged, when the game is over.
mistakes-no-choices = There is nothing to judge: no move was a choice that mattered.
mistakes-none-seen = None in the moves that could be judged. The hidden hands are judged when the game is over.
report-no-moves = Not judged: no move was made.
mistakes-note = The costliest first. Pick one to see the better move, and to try again.
# The grades of a move. A slip costs 2 points, a mistake 5 and a blunder 10.
grade-best = Best
grade-good = Good
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder
faults =
    { $grade ->
        [slip]
            { $count ->
                [one] { $count } slip
               *[other] { $count } slips
            }
        [mistake]
            { $count ->
                [one] { $count } mistake
               *[other] { $count } mistakes
            }
       *[blunder]
            { $count ->
                [one] { $count } blunder
               *[other] { $count } blunders
            }
    }
report-best =
    { $choices ->
        [one] Best, or as good, in { $best } of { $choices } choice
       *[other] Best, or as good, in { $best } of { $choices } choices
    }
report-with-faults = { $best }; { AND($faults) }.
report-luck = Better cards than in about { $games } of 100 games.
report-take-backs =
    { $count ->
        [one] There was { $count } take-back. A mistake that was taken back still counts.
       *[other] There were { $count } take-backs. A mistake that was taken back still counts.
    }
hinted-moves =
    { $count ->
        [one] { $count } move was made after a hint, and is not counted.
       *[other] { $count } moves were made after a hint, and are not counted.
    }
turning-point =
    { $cause ->
        [card] { $name } went from { $before } to { $after }, by the luck of the cards
        [choice] { $name } went from { $before } to { $after }, by that choice
       *[none] { $name } went from { $before } to { $after }
    }
turning-point-move = Move { $number }, { $name }: { $move }.
mistake-cost = { $name } gave away { points }
mistake-move = Move { $number }: { $move }.
mistake-undone = Move { $number }, taken back: { $move }.
mistakes-show-all = Show all { $count }
review-waiting = The coach is going through every move…
review-how = Tap the graph, or step through the moves.
review-as-good = As good as any move.
review-nearly = Nearly the best move.
review-ordinary = An ordinary card.
# A tiny label on the board.
review-better = Better
review-better-move = Better move
review-analyse = Analyse this move
review-cost = It gave away { points } of winning chance, on what the player could see.
report-mine = This was me
report-not-mine = Not me
report-counted = Counted in Your play
same-kind = Mistakes of one kind
same-kind-note = One lesson would have saved each of these groups.
same-kind-row = { $name }, { $count } times: { $theme }.
why-not-this = Why not this one?
review-lessons = Lessons
review-lessons-none = The coach has no mistake to show here.
# $number is the move's, and $theme is a "theme-" message.
review-lesson-title = Move { $number }: { $theme }
review-lesson-best-title = Move { $number }: the best move found
review-lesson-task = There was a better move here. Can you find it?
review-lesson-show = Show me
review-lesson-not-yet = Not that one. Have another go!
review-lesson-same = That is the move from the game. Look for another!
review-lesson-well-found = Well spotted! The coach would have said the same.
review-lesson-played = Played: { $move }. It gave away { points } of winning chance.
review-lesson-lead = Played: { $move }. It was { points } better than the next best.
review-lucky = A lucky card: { $points }.
review-unlucky = An unlucky card: { $points }.


## The analysis board

analysis = Analysis board
analysis-lead = Set out a position, and see every legal move.
analysis-share = Share
analysis-share-title = Share this position
analysis-share-note = Whoever opens the link sees this board.
analysis-reset = Put every pawn in Start
analysis-merged = Ways of playing that end in the same position are listed once. Try yours on the board.
try-a-move = Try a move
try-no-more = Back to the position
ruling-legal =
    { $same ->
        [yes] That is legal.
       *[no] That is legal, and comes to the same as this:
    }
choose-from-list = Choose from a list
undo-change = Undo
analysis-lists = Place the pawns from lists
analysis-as-text = Discards, and the position as text
analysis-discards = Cards already discarded
analysis-position = Position
analysis-why-stuck = Why a pawn cannot move
analysis-impossible = The coach cannot judge this
analysis-over = This game is over
analysis-all-home = One side has every pawn Home, so this game is over.
analysis-ice-off-track = Ice can be only on a pawn that is on the track.
analysis-rules = Rules: { $rules }
analysis-stuck = { $pawn }: { JOIN($reasons, "; ") }.
analysis-reason-for-cards = { $reason } ({ JOIN($cards, ", ") })
analysis-choose-card = Choose a card to see the moves
analysis-choose-cards =
    { $count ->
        [one] Choose { $count } more card to see the moves
       *[other] Choose { $count } more cards to see the moves
    }
analysis-likeliest = The { $count } likeliest of { CAPITAL($colour) }’s moves
analysis-moves =
    { $count ->
        [0] { CAPITAL($colour) } has no move
        [one] { CAPITAL($colour) } has { $count } legal move
       *[other] { CAPITAL($colour) } has { $count } legal moves
    }
placing-how = Tap a pawn, then its square. Or drag it.
placing-back = One square back
placing-on = One square on
placing-token = Tap a pawn for { $token }, or the middle.
placing-pick-token = Place { $token }
placing-pawn = { $pawn }: tap where it goes.
sketch-turn = Whose turn
sketch-hand = The hand
sketch-card = The card drawn
sketch-middle = In the middle
sketch-rules = Rules
sketch-colours = Colours in play
sketch-use = Use these
sketch-others = Who plays the rest
sketch-people = People at this screen
sketch-add = Add { $name }
sketch-remove = Remove { $name }
sketch-place = { CAPITAL($place) }
sketch-pawn = { CAPITAL($colour) } pawn { $number }
sketch-you-play = You play { $colour }, with a freshly shuffled deck.


## The rules page
## Messages that end in "-ruling" are shown after the badge "rule-ours".

rules-title = The rules
rules-editions = Editions
rules-contents = Contents
rule-ours = Our ruling
rules-diagram = A part of the board
example-slide = { CAPITAL($colour) } lands on the triangle, and sweeps both pawns off the slide.
example-start = A 1 puts a pawn on its circle.
example-bump = Red passes over Blue, lands on Yellow and sends it to Start.
example-safety = With a 5, Red turns in at its entry. From there, Home needs exactly 3.
example-safety-any-count = With a 5, Red turns in at its entry. From there, 3 or more takes it Home.
example-4 = Back from the circle, and Home is only 8 away.
example-7 = A 7 split into 3 and 4.
example-10 = One step back onto the entry saves a whole lap.
example-11 = Red and Yellow change places.
example-sorry = Straight from Start onto Blue's square.
example-ice = Yellow is frozen. Red may pass over it, but could not land on it.
example-fire = The Fire pawn jumps to the next corner before the card is drawn.
chapter-moving = Moving
chapter-slides = Slides
rule-pieces =
    { $quick ->
        [yes] Each player has { count-of-pawns }, and one begins on its circle. The deck has { $deck } cards.
       *[no] Each player has { count-of-pawns }, in Start. The deck has { $deck } cards.
    }
count-of-pawns =
    { $pawns ->
        [one] { $pawns } pawn
       *[other] { $pawns } pawns
    }
rule-order =
    { $youngest ->
        [yes] The youngest player begins, and turns go clockwise. Whoever makes the winning move begins the rematch.
       *[no] The players choose who begins, and turns go clockwise. Whoever makes the winning move begins the rematch.
    }
rule-must-move =
    { $hands ->
        [yes] If you can move you must, even when it hurts you. If you cannot, you discard.
       *[no] If you can move you must, even when it hurts you. If you cannot, you pass.
    }
rule-copies = { $copies } in the deck
rule-7 =
    { $split ->
        [any] A split is among any number of pawns that are out of Start, at least 1 each, and all 7 must be used.
       *[two] A split is between two pawns that are out of Start, at least 1 each, and all 7 must be used.
    }
rule-fire-give =
    { $teams ->
        [yes] You may give Fire to one of your team's pawns on the track or in Safety, or leave it where it is. It cannot go to or from a frozen pawn, and has no power while frozen.
       *[no] You may give Fire to one of your pawns on the track or in Safety, or leave it where it is. It cannot go to or from a frozen pawn, and has no power while frozen.
    }
rule-aim-teams = Take your team's pawns round the board and Home. The first team with every pawn Home wins.
rule-aim = Take your pawns from Start, round the board and Home. The first with every pawn Home wins.
rule-turn-with-hand = On your turn, play one of your five cards and draw another.
rule-turn = On your turn, draw the top card and do what it says.
rule-reshuffle = When the pile runs out, the discards are shuffled into a new one.
rule-start-low = Only a 1 or a 2 brings a pawn out of Start. It goes onto its circle, and no further.
rule-start-any = Any card that counts forward brings a pawn out of Start, and is used up by it.
rule-start-any-ruling = The pawn stops on its circle.
rule-start-count = Any card that counts forward brings a pawn out of Start. It moves the card's whole count, and the circle is 1.
rule-start-title = Leaving Start
rule-start-landing = It is a landing like any other: it bumps a pawn of another colour, and your own pawn there blocks it.
rule-start-split = Part of a split 7 never starts a pawn.
rule-count-title = Counting and bumping
rule-count = Pawns go clockwise and pass freely over other pawns. Every square counts.
rule-bump = Land on a pawn of another colour, and it goes back to its Start.
rule-own-colour = You may never land on a pawn of the same colour.
rule-2 = You draw again even if the 2 moved nothing.
rule-4 = A pawn going backward stays on the track past its own entry, and can turn in on a later card.
rule-7-order-ruling = The parts are played one after the other, in the order you like, each with its bumps and slide.
rule-7-once-ruling = No pawn has two parts.
rule-10 = Back 1 is a move like any other, so you cannot pass to avoid it.
rule-11 = Both pawns of a swap must be on the track, and you never have to swap.
rule-11-ruling = Your pawn takes any slide first. Then the other does, if it is still on the board.
rule-sorry = The other pawn must be on the track: Start, Safety and Home are out of reach.
rule-sorry-4 = Going forward 4 never starts a pawn.
rule-slide-striped = A pawn takes a slide that includes its colour, and no other. Each slide is striped in three colours.
rule-slide-striped-ruling = The colour left out is that of the side on which the slide lies.
rule-slide-others = A pawn takes the slides of every other colour. On its own colour's triangle it stays put.
rule-slide-own = By a house rule, a pawn takes only the two slides on its own side.
rule-slide-all = A pawn takes every slide, whatever its colour.
rule-slide = Land on the triangle at a slide's beginning, by any card and in either direction, and you slide to its end.
rule-slide-shapes = The shape on a slide's triangle shows whose side it lies on. On a striped slide it is crossed out if that colour does not slide there.
rule-slide-bumps = Every other pawn on the slide goes back to its Start, your own included.
rule-slide-passing = Passing over a triangle, or landing further along a slide, does nothing.
rule-slide-short-ruling = For a pawn of its own colour, the short slide ends at the Safety entry, so that it is never carried past.
rule-safety = After its lap, a pawn turns into the Safety Zone of its own colour. Going forward, it never passes the entry.
rule-safety-safe = No other colour may enter, and a pawn there cannot be bumped or swapped.
rule-safety-back = A 4, or a 10 played backward, can bring it out again through the entry.
rule-home = Home takes the exact count. A pawn that is Home never moves again.
rule-home-any-count = A count that would pass Home takes the pawn Home, and the rest is lost. That is a move like any other, so you cannot pass to avoid it. A pawn that is Home never moves again.
rule-home-split-ruling = A part of a split 7 may also be larger than its pawn needs.
rule-tokens = Both tokens begin in the middle. A card's token part comes first, and happens even if no pawn can then move. These details rest on published summaries of the 2013 rules.
rule-ice-title = Ice, on a 1
rule-ice = You must move Ice to an opponent's pawn on the track, other than the one that has it. If there is none, Ice goes to the middle.
rule-ice-frozen = A frozen pawn cannot move, be swapped or be bumped, so no move may end on it.
rule-ice-slide-ruling = A slide passes over a frozen pawn. If that pawn is on the slide's last square, there is no slide.
rule-ice-hand-ruling = A 1 always counts as a card with a move, so its holder may not discard.
rule-fire-title = Fire, on a 2
rule-fire-jump = Before each card, the Fire pawn may jump forward to the next corner.
rule-fire-jump-ruling = The jump is a landing like any other, and never begins in Safety or passes the pawn's entry.
rule-fire-escort = When the Fire pawn reaches Home, it may take one more pawn of its colour along.
rule-fire-escort-ruling = That pawn comes from the track or Safety, and is not frozen.
rule-fire-returns-ruling = Fire goes back to the middle when its pawn reaches Home or is bumped.
rule-fire-hand-ruling = A 2 that moves only Fire may be played, but need not be. A 2 that moves nothing cannot be played.
chapter-basics = The game
chapter-cards = The cards
chapter-safety = Safety and Home
chapter-tokens = Fire and Ice
dispute-7-answer =
    { $split ->
        [any] Only if other pawns can use all the rest.
       *[two] Only if a second pawn can use all the rest.
    }
dispute-11-answer = No. If no pawn can go forward 11, you may swap or let it go.
editions-rule = Rule
dispute-11-ruling = But an 11 that can start a pawn cannot be passed.
dispute-must = Must I move, even if it hurts me?
dispute-must-answer = Yes, unless your only move is an 11's swap.
dispute-must-hand = You do choose which card to play.
dispute-11 = Must I swap with an 11?
dispute-lap = May I back past my entry and skip the lap?
dispute-lap-answer = Yes. A 4 on a pawn that has just started is the best shortcut in the game. It turns in on a later, forward card.
dispute-back-in = May I back into my Safety Zone?
dispute-back-in-answer = No. Pawns back out of it, never into it.
dispute-own-slide = Does a slide bump my own pawns?
dispute-own-slide-answer = Yes: every other pawn on it, from the triangle to the last square.
dispute-slide = Do I slide after a 4, a swap or a Sorry! card?
dispute-slide-answer = Yes, if it is a slide that your pawn takes. You may even slide back to the square that you left.
dispute-7 = May I take a pawn Home with part of a 7?
dispute-7-any-count-answer = Yes. Another pawn may use the rest or some of it, or the first pawn may take the whole 7.
dispute-overtake = May I pass my own pawn in the Safety Zone?
dispute-overtake-answer = Yes. Pawns pass over each other everywhere.
dispute-circle = Is a pawn safe on its own circle?
dispute-circle-answer = No. Only Start, the Safety Zone and Home are safe.
dispute-sorry = What if I draw a Sorry! card and have no pawn in Start?
dispute-sorry-4-answer = Then you go forward 4, if you can.
dispute-sorry-answer = Then the card has no move.
variation-in-force = In force
variation-quick = One pawn of each colour begins on its circle.
teams-sides = Red plays with Yellow, and Blue with Green. A team wins when all its pawns are Home.
teams-pawns = Use your card for any pawn of your team, even after your own are Home. A pawn keeps its own circle, slides and Safety Zone.
teams-bump = Landing on your partner bumps your partner, and a Sorry! card must be played even if that is its only target.
teams-split-two = By a house rule, a 7 may be split between two of the team's pawns, and no more.
teams-split-any = A 7 may be split among any or all of the team's pawns.
teams-swap-ruling = Partners may swap with each other.
points-hand = Each player holds five cards that nobody else sees, not even a partner. Play one that has a move, then draw.
points-discard = If none has a move, discard one and draw. That ends your turn.
points-discard-ruling = You may also discard when your only move is an 11's swap.
points-2-ruling = Where a 2 draws again, playing a 2 gives you another turn.
points-score = At the end, everybody scores 5 for each pawn Home. The winner adds 5 for each opposing pawn that is not.
points-bonus = The winner also adds one bonus: 100 if no opposing pawn is Home, 50 if no opponent has more than one Home, or 25 if none has more than two.
points-team-ruling = A team scores as one, and the bonus looks at each opposing colour on its own. It is the same with fewer pawns. Scores add up over rematches.
editions-who-begins = Who begins
editions-anyone = Whoever you choose
editions-youngest = The youngest
editions-note = The 2013 edition can also be played without its two tokens. Any of these rules can be changed on its own, as a house rule.
editions-house-rules = House rules in force
sources = Printed rules leave some questions open, and a computer has to answer every one. Wherever the answer is our own, this page marks it:
sources-classic = The classic game, teams and points follow the Parker Brothers rules of 1992. That sheet plays points with a quick start.
sources-2013 = We did not have the whole 2013 sheet. The details of Fire and Ice rest on published summaries of it, so your box may differ.
history-origin = Sorry! descends from Ludo, and through it from the Indian game of pachisi, with cards in place of dice. William Henry Storey of Southend-on-Sea, in England, registered the name in 1929 and had a US patent in 1933. Waddingtons and Parker Brothers sold the game from 1934.
history-deck = The first deck had 44 cards. There are no 6s or 9s, because each looks like the other upside down.
chapter-disputes = The usual disputes
chapter-editions = The editions
chapter-sources = Sources and rulings
chapter-history = A short history


## Reading aloud
## These are spoken to a child of six while the pawns move, so keep them very short.

read-aloud = Read aloud
read-aloud-note = The turn, the card and what to do. Leave it off with a screen reader.
read-aloud-no-voice = This device has no voice for this language. Add one in its speech settings.
read-aloud-on = I will read the game to you.
voice = Voice
# A button that speaks a sentence in the chosen voice.
voice-hear = Hear it
voice-note = If it is silent or has the wrong accent, install this language in the device's speech settings.
spoken-stuck =
    { $you ->
        [yes] You cannot move.
       *[no] { $name } cannot move.
    }
spoken-start = { $name } brings a pawn out.
spoken-forward = { $name } moves { $count }.
spoken-back = { $name } goes back { $count }.
spoken-split = { $name } splits the 7.
spoken-swap = { $name } swaps places.
spoken-sorry = { $name } says Sorry!
spoken-jump = { $name } jumps with Fire.
spoken-fire = { $name } moves Fire.
spoken-ice = { $name } moves Ice.
spoken-slide = Slide!
spoken-bump =
    { $you ->
        [yes] Your pawn goes back to Start.
       *[no] { $name } goes back to Start.
    }
spoken-home =
    { $count ->
        [one] A pawn is Home!
       *[other] { $count } pawns are Home!
    }


## The lesson
## Shown, and spoken, to a child of six. Each step is introduced, played, and then remarked on in its "-done".

lesson-progress = Step { $number } of { $count }
lesson-welcome = You are red. Take your pawns round the board, and Home.
lesson-draw = Tap the cards.
lesson-pawn = Tap the pawn.
lesson-other-pawn = Now tap the other pawn.
lesson-place = Tap the lit place.
lesson-go-on = Do what the hand shows
lesson-start = A 1 brings a pawn out of Start.
lesson-start-done = Your pawn is out!
lesson-count = A 3. Count three squares.
lesson-count-done = One, two, three. Well counted!
lesson-bump = A 5. That lands on Yellow.
lesson-bump-done = Sorry! Yellow goes back to Start.
lesson-slide = A 12. That lands on a triangle.
lesson-slide-done = Whee! You slid to the end.
lesson-back = A 4 goes backward.
lesson-back-done = Now you are close to Home!
lesson-split = Two pawns can share a 7.
lesson-split-done = Three and four make seven.
lesson-home = Five more squares, and you are Home.
lesson-home-done = That pawn is Home!
lesson-finished = Well done! Get all your pawns Home first, and you win.
lesson-play = Play a short game
lesson-again = Once more

## The page that needs no server

engine-loading-game = Getting the game ready…
engine-loading-coach = Fetching the expert and the coach…
engine-stalled = The download has stopped. It goes on when you are connected; if it does not, reload the page.
engine-restarted = The game had to start again. Nothing is lost: try once more.
engine-broken = The game could not start. Your games are safe. Check that you are connected, close other tabs, and reload the page.
engine-old = This browser is too old to run the game by itself. That needs Safari or iOS 16.4, Chrome 112, Firefox 114, or a later one. It can still play on a Sorry! server, which any computer in the house can run.
# Shown to a browser that cannot play on a server either.
engine-too-old = This browser is too old for Sorry!. This page needs Safari or iOS 16.4, Chrome 112, Firefox 114, or a later one. Update this browser, or use another device.
ready-preparing = Getting ready to play with no network…
ready-ready = Ready to play with no network.
ready-stalled = Not yet ready for no network. Check the connection, and that this device has room.
ready-impossible = This page works only while you are connected: this browser will not keep it.
install = Install
install-by-hand = For an icon, tap Share, then Add to Home Screen. It keeps games of its own.
release-take = Get the new version
release-other-tabs = The game is open in another tab. Close that first.
storage-full = This device has no room, so that was not saved. Delete old games or free some space, and play goes on.
storage-refused = This browser refuses to store games, so none can be played. Allow this site to keep data, or leave private browsing, and reload.
storage-newer = These games were saved by a newer version. Close every tab of the game, and open it again.
kept-title = Safekeeping
kept-until-cleared = Your games are only in this browser, which has not promised to keep them. Install the game, or export them now and then.
kept-for-good = Your games are only in this browser. It keeps them until you clear this site's data.
export = Export all games
import = Import games
import-reading = Reading the games…
import-belongings = What this browser lacked of the players, Your play, puzzles and settings was added.
import-following-left = The file's game beside your own board was left out, because you have another here. To get it, begin a new one there and import again.
import-unreadable = That is not a file of games. Choose one that “{ export }” made.
import-too-new = That file is from a newer version. Get the new version first.
import-added =
    { $count ->
        [0] Nothing was added.
        [one] { $count } game was added.
       *[other] { $count } games were added.
    }
import-known =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
import-damaged =
    { $count ->
        [one] { $count } is damaged, and was left out.
       *[other] { $count } are damaged, and were left out.
    }
several-title = On several devices
several-need-server = For a phone each, or a television, one computer must run the game's server: install Sorry! on it, and start it with this command:
several-at-server = For a phone each, or a television, play on the game's server.
several-open-server = Open the server
several-one-screen = Play together on this screen
several-no-guests = This page cannot invite anybody. Give that seat to somebody here, or to the computer.


## Themes of mistakes and puzzles, and the lesson of each

theme-wins = Winning at once
moral-wins = When your last pawn is near Home, count every way to play the card.
theme-home = Taking a pawn Home
moral-home = Take a pawn Home when you can, because the next card may not do it.
theme-safety = Reaching Safety
moral-safety = A pawn near the end of its lap has the most to lose. Get it into the Safety Zone, and keep it there.
theme-start = Starting a pawn
moral-start = A pawn in Start makes no progress, and wastes the cards that cannot start it.
theme-reserve = Keeping a pawn in Start
moral-reserve = With no pawn in Start, a Sorry! card can bump nobody.
theme-own-bump = Sparing your own pawns
moral-own-bump = Before you take a slide or land on a partner, look at who is standing there.
theme-bump = Bumping the right pawn
moral-bump = A bump costs a pawn all that it has travelled, so look for the one nearest its Home.
theme-swap = Swapping to set back
moral-swap = An 11 moves two pawns. Count what the other one loses, too.
theme-helps-opponent = Not helping an opponent
moral-helps-opponent = Look at where their pawn ends up: your square may be just before their Home.
theme-short-cut = The backward short cut
moral-short-cut = A pawn that has just started can go back past its Safety entry, and skip the lap.
theme-near-start = Waiting for a 4
moral-near-start = While another pawn can move, leave one near Start: a 4 would save it a whole lap.
theme-slide = Using slides
moral-slide = Try each pawn, and each split, for a triangle. A slide's squares are free.
theme-ground = Winning the race
moral-ground = When little else is at stake, count the steps Home after each move.
theme-danger = Staying out of reach
moral-danger = Before you move, count back to the opponents behind you. No card is a 6 or a 9.
theme-aim = Taking aim
moral-aim = Stand where your next card can hit an opponent.
theme-set-up = Setting up the next card
moral-set-up = Prefer squares from which more cards reach a slide or the Safety Zone.
theme-exact-card = The exact count for Home
moral-exact-card = Stop at a distance from Home that your cards, or the deck's, can make exactly.
theme-extra-card = A 2's extra card
moral-extra-card = After a 2 you play again, so use it to prepare that card.
theme-keep-card = Keeping the right card
moral-keep-card = Spend an ordinary card when it will do, and save a strong one for its moment.
theme-room = Leaving room to move
moral-room = Keep a pawn that can use big cards, and do not block your own way.
theme-ice = Placing Ice
moral-ice = Ice hurts most on a pawn that its player needs to move, but it also shields that pawn.
theme-fire = Placing Fire
moral-fire = Fire gives a free jump each turn and an escort Home. Choose its pawn with both in mind.
theme-other = Other choices
moral-other = These have no single reason. Compare the two moves on the board.
trend-rising = Your later games are clearly better.
trend-falling = Your later games are clearly weaker.
trend-unclear = No clear change yet.
trend-unknown = A trend needs more games.



## Your play, and puzzles

progress = Your play
progress-lead = From the games that you have finished. Nothing needs an account.
progress-none = Finish a game, and the coach will show here how you play.
progress-whose = Player
progress-reviewing = The coach is reviewing game { $number } of { $count }…
progress-latest = These figures are from the latest { $shown } of { $count } games.
progress-counting = Counting it in Your play first…
progress-forget = Forget these figures
progress-forget-warning = This player's figures and puzzles start again from nothing. The games themselves stay.
progress-skill = Skill
progress-likely = likely between { $least } and { $most }
progress-chart = Skill in each game, the oldest first: { JOIN($values, ", ") }
progress-scale = 0 is choosing at random, and 100 is the coach. Each dot is a game, and its bar is the doubt.
progress-results =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
progress-luck = better cards than about { $runs } in 100 players would have had.
progress-opponents = Against
progress-rules = By rules
progress-won = won { $wins } of { $games }
progress-habits = Your habits
progress-habits-note = Your mistakes by kind, the costliest first.
progress-cost =
    { $count ->
        [one] Missed once: { $cost }
       *[other] Missed { $count } times: { $cost }
    }
progress-example = Example { $number }
progress-practise = Practise
progress-practise-all = Practise your mistakes
puzzles = Puzzles
puzzles-source = Puzzles from
puzzles-shipped = The collection
puzzles-mine = Your mistakes
puzzles-of = Mistakes: { $name }
puzzles-theme = Theme
puzzles-level = Difficulty
puzzles-any = Any
puzzle-level =
    { $level ->
        [1] Easy
        [2] Medium
       *[other] Hard
    }
puzzles-solved = Solved: { $solved } of { $count }
puzzles-done = You have solved all of these!
puzzles-none = There are none of this kind.
puzzle-task = Find { CAPITAL($colour) }'s best move
puzzle-right = That is it!
puzzle-wrong = Not the best. This one will come back.
puzzle-next = Next


## Beside a cardboard board

follow = Beside your own board
follow-lead = Tap each card as it comes, and then the move that was made.
follow-first = Who begins
follow-owner = Your colour
follow-start = Follow the game
follow-new = New game
follow-new-warning = Starting another takes the place of this one, which is not over. Download it first to keep it.
follow-ask =
    { $what ->
        [hand] { $name }: tap your five cards
        [played] { $name } plays which card?
        [replacement] { $name } draws which new card?
        [move] { $name } makes which move?
       *[card] { $name } draws which card?
    }
follow-last = { $name }: { $move }.
follow-card = { $name }, { $count } left
follow-shuffled = We reshuffled early
follow-card-gone = No { $card } is left since the last shuffle. Undo a wrong card, or say that you reshuffled.
follow-out-of-step = That does not fit what comes next in this game. Undo it, and try again.
