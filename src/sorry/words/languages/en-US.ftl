### American spelling. Only the messages that differ from en-GB.ftl are here.

language-name = English (US)
illegal-escort = the escorted pawn must be of the Fire pawn's color, out of Start, and not frozen
illegal-swap = a swap needs your pawn and another color's, on the track and not frozen
illegal-swap-own = a swap is with a pawn of another color
illegal-sorry-target = a Sorry! card lands only on a track square that holds a pawn of another color
what-colour = color
seats-teams-need-four = Teams need all four colors, not { $seats }. Seat four, or leave out teams.
position-token-form = Write { $key }= as a color and a place, such as { $key }=red:4.
position-turn-absent = It cannot be { $colour }'s turn: that color is not in this game.
first-not-seated = { CAPITAL($colour) } cannot begin: that color is not in this game.
record-hand-late = Each color is dealt one hand, before the first move.
record-other-position = The position must have the rules and colors of the record.
record-totals = Write the totals as colors and numbers: red 65, yellow 10.
record-hidden-draw = A card drawn is written ? exactly when that color's hand is.
power-bump = take a pawn from Start and bump a pawn of another color
power-swap = swap places with a pawn of another color
option-quick-about = One pawn of each color begins on the track.
join-your-colour = Your color
meaning-swap = swap places with another color’s pawn
meaning-bump = jump from Start onto another color’s pawn and send it back
review-analyse = Analyze this move
sketch-colours = Colors in play
rule-start-landing = It is a landing like any other: it bumps a pawn of another color, and your own pawn there blocks it.
rule-bump = Land on a pawn of another color, and it goes back to its Start.
rule-own-colour = You may never land on a pawn of the same color.
rule-slide-striped = A pawn takes a slide that includes its color, and no other. Each slide is striped in three colors.
rule-slide-striped-ruling = The color left out is that of the side on which the slide lies.
rule-slide-others = A pawn takes the slides of every other color. On its own color's triangle it stays put.
rule-slide-all = A pawn takes every slide, whatever its color.
rule-slide-shapes = The shape on a slide's triangle shows whose side it lies on. On a striped slide it is crossed out if that color does not slide there.
rule-slide-short-ruling = For a pawn of its own color, the short slide ends at the Safety entry, so that it is never carried past.
rule-safety = After its lap, a pawn turns into the Safety Zone of its own color. Going forward, it never passes the entry.
rule-safety-safe = No other color may enter, and a pawn there cannot be bumped or swapped.
rule-fire-escort = When the Fire pawn reaches Home, it may take one more pawn of its color along.
variation-quick = One pawn of each color begins on its circle.
points-team-ruling = A team scores as one, and the bonus looks at each opposing color on its own. It is the same with fewer pawns. Scores add up over rematches.
why-short-cut = It is a shortcut: that pawn is then { count-of-steps } from Home, not { $other }.
theme-short-cut = The backward shortcut
progress-practise = Practice
progress-practise-all = Practice your mistakes
follow-owner = Your color
advice-short-cut = Go backward with { $pawn }. It is a shortcut that skips nearly the whole way around!
advice-goes-again = Play the 2, and you get another turn.
advice-no-short-cut =
    { $swaps ->
        [yes] Swap places with { $pawn }, before a 4 takes it almost Home.
       *[no] Don't let { $pawn } have the shortcut. One 4, and it would be almost Home!
    }
review-lesson-not-yet = Not that one. Try again!
player-colour = Favorite color
