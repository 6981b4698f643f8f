### Sorry! in French, for both France and Canada, addressing the player as "tu".
### Made by a language model, and not reviewed by a native speaker.
###
### Hasbro's printed French rule sheets were looked for but not found, so a French box may use other terms.
### Pion, case, Départ, Maison and sortir are the usual words of Ludo-type games such as petits chevaux.
### The rest are the model's own choice of everyday words, meant to read alike in both countries:
### tirer, not piocher or piger; glissade, not toboggan or glissoire.
###
###   pawn: pion               Start: le Départ               Home: la Maison
###   square: case             track: la piste                Safety Zone: la zone de sécurité
###   start a pawn: sortir     start circle: cercle de sortie slide: glissade, glisser
###   bump: chasser            swap: échanger                 split: partager
###   draw: tirer              deck: le paquet                draw pile: la pioche
###   discard: défausser       Fire: le Feu                   Ice: la Glace (frozen: gelé)
###   move: coup               take back: annuler             record: relevé
###   seat: place              host: l'hôte                   review: bilan
###
### A no-break space comes before : ; ! ? and %, and inside guillemets. The name Sorry! has none.
### No player's name follows "de" or "que", which might need elision, and nothing agrees with one in gender.


## This language

language-name = Français
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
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

colour-red = rouge
    .feminine = rouge
colour-blue = bleu
    .feminine = bleue
colour-yellow = jaune
    .feminine = jaune
colour-green = vert
    .feminine = verte
name-of-colour = { CAPITAL($colour) }
place-start = Départ
    .the = le Départ
    .at = au Départ
    .from = du Départ
    .to = au Départ
place-square = case { $number }
    .the = la case { $number }
    .at = sur la case { $number }
    .from = de la case { $number }
    .to = à la case { $number }
place-safety = Sécurité { $number }
    .the = la case de sécurité { $number }
    .at = sur la case de sécurité { $number }
    .from = de la case de sécurité { $number }
    .to = à la case de sécurité { $number }
place-home = Maison
    .the = la Maison
    .at = à la Maison
    .from = de la Maison
    .to = à la Maison
card-number = { $number }
    .a = un { $number }
    .the = le { $number }
    .short = { $number }
card-sorry = carte « Sorry! »
    .a = une carte « Sorry! »
    .the = la carte « Sorry! »
    .short = Sorry!
token-fire = Feu
    .the = le Feu
token-ice = Glace
    .the = la Glace


## A move, step by step

step-start = sortir un pion { $colour } { FORM($to, "at") }
step-forward = avancer le pion { $colour } de { $count }, { FORM($place, "from") } { FORM($to, "to") }
step-back = reculer le pion { $colour } de { $count }, { FORM($place, "from") } { FORM($to, "to") }
step-sorry = dire « Sorry! » et amener un pion { $colour } du Départ { FORM($to, "to") }
step-swap = échanger le pion { $colour }, qui passe { FORM($place, "from") } { FORM($to, "to") }
step-swapped = le pion { $colour } passe { FORM($place, "from") } { FORM($to, "to") }
step-jump = sauter avec le pion de Feu { $colour } { FORM($place, "from") } jusqu’au coin, { FORM($to, "at") }
step-escort = escorter le pion { $colour } { FORM($place, "from") } à la Maison
step-fire = donner le Feu au pion { $colour } { FORM($place, "from") }
step-ice = mettre la Glace sur le pion { $colour } { FORM($place, "from") }
step-ice-to-middle = mettre la Glace au centre
sliding = { $step }, avec glissade jusqu’{ FORM($end, "to") }
bumping = { $step }, en chassant { AND($victims) }
sliding-and-bumping = { $step }, avec glissade jusqu’{ FORM($end, "to") }, en chassant { AND($victims) }
victim = le pion { $colour } { FORM($place, "from") }
victim-own = le pion de sa propre couleur { FORM($place, "at") }
steps-of-swap = { $own } ; { $other }
steps-in-turn = { JOIN($steps, ", puis ") }
move = { CAPITAL($steps) }
move-from-hand = Jouer { FORM($card, "the") } : { $steps }
move-draw = Tirer une carte
move-drawn = Tirer { FORM($card, "a") }
move-discard = Défausser { FORM($card, "the") }
move-pass = passer : { $reason }
move-only-token = { $steps } ; aucun pion ne peut bouger : { $reason }
move-taken-back = Annuler : { $move }
move-give-up = Abandonner la partie
move-give-up-and-leave = Abandonner et retirer { CAPITAL($colour) } du plateau
move-stop = S’arrêter là, sans gagnant


## Why a pawn cannot move

blocked-needs-1-or-2 =
    { $person ->
       *[you] il te faut un 1 ou un 2 pour sortir
        [they] il lui faut un 1 ou un 2 pour sortir
    }
blocked-needs-forward-card =
    { $person ->
       *[you] pour sortir, il te faut une carte qui fait avancer
        [they] pour sortir, il lui faut une carte qui fait avancer
    }
blocked-by-own-pawn =
    { $person ->
       *[you] un de tes pions occupe la case
        [they] un de ses pions occupe la case
    }
blocked-circle =
    { $person ->
       *[you] un de tes pions occupe le cercle de sortie
        [they] un de ses pions occupe le cercle de sortie
    }
blocked-own-frozen =
    { $person ->
       *[you] ton pion est gelé
        [they] son pion est gelé
    }
blocked-frozen = ce pion est gelé
blocked-by-frozen-pawn = un pion gelé occupe la case
blocked-by-ice = la Glace doit aller sur le pion qui lui barre la route
blocked-past-home = il faut exactement { $count } pour entrer à la Maison
blocked-home = un pion arrivé à la Maison ne bouge plus
blocked-nobody-to-bump = il n’y a aucun pion à chasser sur la piste
blocked-sorry-from-start = la carte « Sorry! » ne se joue qu’avec un pion au Départ
blocked-not-yours =
    { $person ->
       *[you] ce n’est pas à toi de déplacer ce pion
        [they] ce pion ne lui appartient pas
    }
blocked-game-over = la partie est terminée
blocked-draw-first =
    { $person ->
       *[you] tire d’abord une carte
        [they] il lui faut d’abord tirer une carte
    }
blocked-whole-hand =
    { $person ->
       *[you] aucune de tes cartes n’impose de coup
        [they] aucune de ses cartes n’impose de coup
    }
blocked-both-ways = { AND($reasons) }
blocked-and-no-split = { $reason }, et le 7 ne peut pas être partagé
blocked-pawns = { JOIN($reasons, " ; ") }
blocked-swap-declined = aucun pion ne peut avancer de 11, et l’échange n’est pas obligatoire ({ $reasons })


## Which rule forbids a move that was typed, or is in a record

move-not-allowed = { $move } n’est pas permis : { $reason }.
move-unreadable = { $text } n’est pas un coup. Écris la carte, puis d’où part et où va chaque pion : 5 10-15, 7 5-8 40-44, 11 swap 10 40 ou 3 pass.
move-ambiguous = { $text } peut désigner plusieurs coups. Écris { OR($choices) }.
move-ambiguous-others = l’un des { $count } autres
split-no-seven = Il n’y a pas de 7 à partager ici.
split-bad-beginning = Ici, un partage ne peut pas commencer par { $text }. Choisis l’une des parts proposées.
illegal-for-this-card = la carte ne le permet pas
illegal-draw-again = tu as tiré { FORM($card, "a") }, qu’il faut d’abord jouer
illegal-other-card = la carte tirée est { FORM($card, "a") }
illegal-jump-without-fire = seul un pion de ton camp qui a le Feu peut sauter
illegal-second-jump = le pion de Feu ne saute qu’une fois, avant que la carte soit tirée ou choisie
illegal-jump-past-entry = un pion ne saute ni depuis la zone de sécurité, ni au-delà de sa propre entrée
illegal-draw-with-hand = dans une partie aux points, tu joues une carte de ta main, et la suivante t’est distribuée
illegal-discard-without-hand = on ne défausse que dans une partie aux points
illegal-discard = tu ne peux défausser que si aucune de tes cartes n’est jouable
illegal-pass-with-hand = on ne joue pas une carte pour passer : si aucune n’est jouable, il faut défausser
illegal-pass = quand on peut jouer, on doit jouer
illegal-escort-too-soon = un pion n’est escorté que si le pion de Feu vient d’arriver à la Maison
illegal-escort = le pion escorté doit être de la couleur du pion de Feu, sorti du Départ et non gelé
illegal-no-hand = la position n’a pas de hand= où prendre une carte
illegal-for-whole-hand = aucune de tes cartes ne le permet. Pour savoir pourquoi, commence par la carte, comme dans 5 10-15
illegal-no-tokens = ces règles se jouent sans Feu ni Glace
illegal-ice-card = seul un 1 déplace la Glace
illegal-fire-card = seul un 2 déplace le Feu
illegal-ice-target = un 1 doit déplacer la Glace sur un pion adverse en piste, autre que celui qui l’a déjà
illegal-fire-frozen = on ne peut pas retirer le Feu à un pion gelé
illegal-fire-again = ce pion a déjà le Feu, alors n’écris pas « fire »
illegal-fire-in-start = le Feu ne peut pas aller sur un pion au Départ
illegal-swap-card = seul un 11 permet un échange
illegal-swap = pour un échange, il faut ton pion et un pion d’une autre couleur, sur la piste et non gelés
illegal-swap-off-track = pour un échange, les deux pions doivent être sur la piste
illegal-swap-own = un échange se fait avec un pion d’une autre couleur
illegal-swap-frozen = un pion gelé ne peut pas être échangé
illegal-split-notation = pour un partage, écris d’où part et où va chaque pion, comme dans 7 5-8 40-44
illegal-from-start = seul un pion sorti du Départ peut le faire
illegal-split-card = seul un 7 peut être partagé
illegal-split-same-pawn = chaque part du 7 doit aller à un pion différent
illegal-split-from-start = une part du 7 ne fait jamais sortir un pion
illegal-split-bumped = une part précédente renvoie ce pion au Départ
illegal-split-part = chaque part du 7 fait avancer de 1 à 6 cases
illegal-sorry-target = la carte « Sorry! » ne mène que sur une case de la piste occupée par un pion d’une autre couleur
illegal-not-in-hand = tu n’as aucune carte { FORM($card, "short") } en main
illegal-no-pawn-there = ce pion ne se trouve pas { FORM($place, "at") }
illegal-not-your-place = tu n’as pas de pion { FORM($place, "at") }
illegal-no-move-there = avec { FORM($card, "a") }, aucun coup ne commence ni ne finit { FORM($place, "at") }
illegal-no-bump = avec { FORM($card, "a") }, aucun coup ne chasse un pion de cette façon
illegal-direction =
    { $direction ->
       *[forward] { FORM($card, "a") } ne fait pas avancer un pion
        [back] { FORM($card, "a") } ne fait pas reculer un pion
    }
illegal-count =
    { $direction ->
       *[forward] { FORM($card, "a") } fait avancer de { $count }, pas de { $typed }
        [back] { FORM($card, "a") } fait reculer de { $count }, pas de { $typed }
    }
illegal-split-too-many = avec ces règles, un 7 se partage entre { $most } pions, pas plus
illegal-split-dead-end = cela ne fait que { $used } sur 7, et aucun autre pion ne peut jouer le reste, soit { $left }
illegal-split-unfinished = cela ne fait que { $used } sur 7. Ajoute le reste, soit { $left }, comme dans « { $example } »
illegal-split-sum = le total des parts doit faire 7, pas { $total }
illegal-start-square = cette carte fait sortir un pion { FORM($place, "at") }
illegal-landing = avec { FORM($card, "a") }, ce pion { OR($ways) }
illegal-way-forward = avance de { $count } jusqu’{ FORM($to, "to") }
illegal-way-back = recule de { $count } jusqu’{ FORM($to, "to") }


## Mistakes in rules, positions and records that are given as text

not-text = Ce n’est pas du texte, ou il est tronqué. Enregistre-le en UTF-8.
unknown = { $word } n’est pas { $what }. Choisis { OR($choices) }.
unknown-with-guess = { $word } n’est pas { $what }. Voulais-tu dire { $guess } ? Choisis { OR($choices) }.
what-colour = une couleur
what-card = une carte
what-house-rule = une règle maison
what-edition = une édition ni une variante
what-position-word = un mot de position
what-record-field = un champ de relevé
what-player = un joueur
unknown-place = { $word } n’est pas un emplacement. Écris start, 0 à { $last }, s1 à s5, ou home.
rules-text-bad-value = { $name } n’accepte pas la valeur { $value }. Choisis { OR($choices) }.
rules-text-no-value = Il faut une valeur pour { $name }. Écris { OR($choices) }.
rules-text-two-values = Les règles donnent deux valeurs différentes à { $name }. N’en garde qu’une.
rules-text-two-editions = Les règles citent à la fois { $one } et { $other }. Ne garde qu’une édition.
rules-text-which-2013 = 2013 peut désigner deux éditions. Écris fire-ice, ou 2013-classic pour jouer sans jetons.
seats-teams-need-four = En équipes, il faut les quatre couleurs, pas { $seats }. Prévois quatre places, ou enlève teams.
seats-two-to-four = Il faut de deux à quatre joueurs, pas { $seats }.
cards-too-many = Le paquet ne contient que { $copies } fois { FORM($card, "the") }, pas { $count }.
cards-seen-too-many = Avec ces cartes vues, il en reste trop peu pour les mains, qui en comptent { $count }. Indiques-en moins.
position-unreadable = { $text } n’est pas une position. En voici une : { $example }
position-word-twice = La position contient deux fois { $key }=. N’en garde qu’un.
position-no-value = Rien ne suit { $key }=. Donne-lui une valeur, ou enlève-le.
position-one-value = { $key }= prend une seule valeur, pas { $values }.
position-pawn-count = { $key }= demande un emplacement par pion : { $pawns } avec les règles { $rules }, pas { $count }.
position-crowded = Il y a deux pions { FORM($place, "at") }, où il n’y a de place que pour un.
position-no-tokens = { $rules } se joue sans jetons. Enlève { $key }=, ou utilise rules=fire-ice.
position-token-form = Écris { $key }= avec une couleur et un emplacement, par exemple { $key }=red:4.
position-token-alone = { $key }= doit désigner un pion, mais il n’y a aucun pion { $colour } sur { $typed }.
position-token-place = { CAPITAL(FORM($token, "the")) } ne peut pas être sur un pion { FORM($place, "at") }. Enlève { $key }=.
position-two-winners = Un seul camp peut avoir tous ses pions à la Maison, mais plusieurs couleurs y sont arrivées : { AND($colours) }.
position-over = Cette partie est terminée : écris winner={ $winners }, sans turn ni card.
position-no-winner = Personne n’a tous ses pions à la Maison, donc personne n’a gagné. Indique plutôt turn=.
position-no-turn = La position ne dit pas qui doit jouer. Ajoute par exemple turn=red.
position-turn-absent = Ce ne peut pas être à { CAPITAL($colour) } de jouer : cette couleur n’est pas dans la partie.
position-jumped = N’écris jumped=yes que si le pion de Feu a déjà fait son saut.
position-needs-hand = Une partie aux points se joue avec une main. Indique hand= avec cinq cartes, et non card=.
position-needs-card = On n’a de main que dans une partie aux points. Indique card=, ou ajoute points à rules=.
position-hand-size = Une main compte { $size } cartes, pas { $count }.
first-not-seated = { CAPITAL($colour) } ne peut pas commencer : cette couleur n’est pas dans la partie.
not-seated = { $name } n’est pas dans cette partie, qui se joue en { AND($colours) }.
undo-too-far = Impossible d’annuler ce nombre de coups ({ $moves }). Coups joués jusqu’ici : { $made }.
record-empty = Le relevé est vide. Un relevé commence par « sorry record { $version } ».
record-no-rules = Il faut ensuite une ligne comme « rules: classic ».
record-hand-missing = Il manque à cette partie une ligne « { $key } is dealt … ».
record-hand-surplus = Cette partie ne doit pas avoir de ligne « { $key } is dealt … ».
record-move-after-end = { CAPITAL($colour) } ne peut pas jouer : la partie est terminée.
record-out-of-turn = { CAPITAL($colour) } ne peut pas jouer : c’est le tour de { CAPITAL($turn) }.
record-draw-surplus = Ce coup ne fait tirer aucune carte.
record-draw-missing = Ce coup doit finir par la carte de remplacement, comme dans « , draws 8 ».
record-give-up-hand = On ne défausse qu’en quittant une partie aux points que les autres continuent, et alors les cinq cartes, comme dans « red gives up, discards 1 3 5 7 sorry ».
record-card-gone = Il ne reste aucune carte { FORM($card, "short") } dans la pioche.
record-shuffle-first = On ne peut mélanger qu’après un coup.
record-line = Ligne { $line } : { $problem }
record-field-twice = Le relevé a une deuxième ligne « { $key }: ». Ne mets qu’une partie par fichier.
record-after-result = Le relevé continue après sa ligne « result: ». Ne mets qu’une partie par fichier.
record-hand-late = Chaque couleur reçoit une seule main, avant le premier coup.
record-hand-size = Une main, c’est { $size } cartes, ou { $size } points d’interrogation.
record-wrong-card = Cette carte n’est pas celle que donne le mélange issu du secret.
record-not-hex = Le champ { $key } doit être fait de paires de chiffres 0-9 et a-f.
record-no-seal = Ce relevé n’a pas de sceau : rien ne permet de vérifier ses cartes.
record-no-secret = Ce relevé n’a pas encore de secret. Télécharge-le de nouveau à la fin de la partie.
record-wrong-secret = Le secret ne correspond pas au sceau affiché avant la première carte.
record-other-position = La position doit avoir les règles et les couleurs du relevé.
record-totals = Écris les totaux avec des couleurs et des nombres : red 65, yellow 10.
record-bad-line = { $text } n’est pas une ligne de relevé. Un coup s’écrit comme « red 5 10-15 ».
record-cut-short = Le relevé est tronqué. S’il est complet, termine-le par « result: { $result } ».
record-wrong-result = Le résultat indiqué est { $text }, mais les coups donnent « { $result } ».
record-unreadable = Ce n’est pas un relevé de partie. Un relevé commence par « sorry record { $version } ».
record-too-new = Ce relevé est en version { $found }, et nous lisons les versions 1 à { $version }. Mets sorry à jour.
record-hidden-draw = Une carte tirée s’écrit « ? » si, et seulement si, la main de cette couleur s’écrit ainsi.
record-no-card = La ligne ne dit pas quelle carte est jouée. Un coup s’écrit comme « red 5 10-15 ».


## What a card does, on the rules page

card-rule =
    { $token ->
        [ice] Déplace la Glace sur un pion adverse. Puis { JOIN($choices, ", ou ") }.
        [fire] Tu peux déplacer le Feu sur un de tes pions. Puis { JOIN($choices, ", ou ") }.
       *[none] { CAPITAL(JOIN($choices, ", ou ")) }.
    }
card-rule-draw-again = { $rule } Tire ensuite une autre carte.
card-rule-play-again = { $rule } Ensuite, rejoue.
power-bump = prends un pion de ton Départ et chasse un pion d’une autre couleur
power-start = sors un pion
power-forward = avance un pion de { count-in-squares }
power-back = recule un pion de { count-in-squares }
count-in-squares =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
power-split =
    { $count ->
        [2] partage le 7 entre deux pions
       *[other] partage le 7 entre autant de pions que tu veux
    }
power-swap = échange ta place avec un pion d’une autre couleur
score = Le score gagnant compte { $home } pour les pions à la Maison et { $others } pour les pions adverses qui n’y sont pas.
score-with-bonus = Le score gagnant compte { $home } pour les pions à la Maison, { $others } pour les pions adverses qui n’y sont pas et un bonus de { $bonus }.


## The coach's reasons

why-wins = Ce coup fait gagner la partie.
why-only-move = C’est le seul coup possible.
why-nothing-to-choose = Il n’y a encore rien à choisir.
why-no-simple-reason = Le coach préfère le plateau dans son ensemble, sans raison précise.
why-better =
    { $size ->
        [far] { $why } C’est de loin meilleur que « { $rival } ».
        [much] { $why } C’est bien meilleur que « { $rival } ».
        [clearly] { $why } C’est meilleur que « { $rival } ».
       *[slightly] { $why } C’est un peu meilleur que « { $rival } ».
    }
why-not =
    { $size ->
        [far] « { $best } » est de loin meilleur. { $why }
        [much] « { $best } » est bien meilleur. { $why }
        [clearly] « { $best } » est meilleur. { $why }
       *[slightly] « { $best } » est un peu meilleur. { $why }
    }
why-not-tie = Rien à redire : ce coup vaut à peu près « { $best } ».
why-all-tie =
    { $moves ->
        [2] C’est serré : les deux coups se valent à peu près.
       *[other] C’est serré : tous ces coups se valent à peu près.
    }
why-some-tie =
    { $ties ->
        [one] { $why } C’est serré : { $ties } autre coup est presque aussi bon.
       *[other] { $why } C’est serré : { $ties } autres coups sont presque aussi bons.
    }
why-home = Ce coup amène un pion à la Maison.
why-safety = Ce coup met un pion dans la zone de sécurité, où personne ne peut le chasser.
why-stays-safe = Ce coup laisse en zone de sécurité un pion que l’autre en fait sortir.
why-starts = Ce coup fait sortir un pion, à { count-of-steps } de la Maison.
why-reserve = Ce coup laisse un pion au Départ, à l’abri et prêt pour une carte « Sorry! ».
why-spares-own = L’autre coup renvoie au Départ un pion de ton camp qui était à { count-of-steps } de la Maison.
why-bumps =
    { $near ->
        [yes] Ce coup chasse le pion { $colour } { FORM($place, "from") }, où un 4 lui aurait évité le tour du plateau.
       *[no] Ce coup chasse le pion { $colour } { FORM($place, "from") }, à { count-of-steps } de sa Maison.
    }
why-swaps = L’échange laisse le pion { $colour } à { count-of-steps } de la Maison, au lieu de { $other }.
why-no-help = L’autre coup aiderait { CAPITAL($colour) } : son pion serait à { count-of-steps } de la Maison, au lieu de { $other }.
why-no-short-cut = L’autre coup laisse le pion { $colour } { FORM($place, "at") }, où un 4 lui éviterait le tour du plateau.
why-no-reserve = L’autre coup donne à { CAPITAL($colour) } un pion au Départ, et donc de quoi jouer une carte « Sorry! ».
count-of-squares =
    { $squares ->
        [one] { $squares } case
       *[other] { $squares } cases
    }
count-of-steps =
    { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }
why-freezes = Ce coup laisse gelé le pion { $colour }, à { count-of-steps } de la Maison.
why-shields = La Glace protège le pion de ton camp { FORM($place, "at") } : on ne peut ni le chasser ni l’échanger.
why-fire = Ce coup laisse le Feu et ses pouvoirs au pion { FORM($place, "from") }.
why-no-fire = Ce coup retire le Feu à { CAPITAL($colour) }.
why-keeps =
    { $use ->
        [sorry] Tu gardes en main { FORM($card, "a") }, qui peut chasser un pion n’importe où sur la piste.
        [swap] Tu gardes en main { FORM($card, "a") }, qui permet un échange n’importe où sur la piste.
        [back] Tu gardes en main { FORM($card, "a") }, qui évite le tour du plateau à un pion proche du Départ.
        [token] Tu gardes en main { FORM($card, "a") }, qui déplace un jeton.
        [start] Tu gardes en main { FORM($card, "a") }, pour sortir un pion.
        [split] Tu gardes en main { FORM($card, "a") }, qui se partage au besoin.
        [far] Tu gardes en main { FORM($card, "a") }, qui va plus loin que la carte jouée.
       *[near] Tu gardes en main { FORM($card, "a") } : la Maison demande un compte exact, et les petites cartes y aident.
    }
why-short-cut = C’est un raccourci : ce pion est alors à { count-of-steps } de la Maison, au lieu de { $other }.
why-nearer = Ce coup laisse un pion à { count-of-steps } de la Maison, au lieu de { $other }.
why-ground = Ce coup gagne du terrain : ton camp a { count-of-steps } de moins à parcourir.
why-danger =
    { $safe ->
        [yes] Après l’autre coup, { CAPITAL($by) } pourrait chasser le pion { FORM($place, "from") } ({ $risk }) ; { FORM($to, "at") }, personne ne le peut.
       *[no] Après l’autre coup, { CAPITAL($by) } pourrait chasser le pion { FORM($place, "from") } ({ $risk }) ; { FORM($to, "at") }, le risque est au pire de { $left }.
    }
feat-home = atteindre la Maison
feat-short-cut = éviter le tour du plateau
feat-bump = chasser un adversaire
feat-safety = atteindre la zone de sécurité
feat-slide = prendre une glissade
why-next-card = Le pion { FORM($place, "from") } pourra { $feat } avec { $chance } des cartes restantes, au lieu de { $other }.
why-held-card = Il te reste { FORM($card, "a") }, et le pion { FORM($place, "from") } pourra ainsi { $feat }.
why-adds-up = Il te reste le compte exact jusqu’à la Maison pour le pion { FORM($place, "from") } : { JOIN($cards, " + ") }.
why-extra-card = Le 2 te donne aussitôt une autre carte. { $why }
why-home-with-2 =
    { $also ->
        [again] Il faudra au pion { FORM($place, "from") } un 2 pour la Maison, qui donne en plus une autre carte.
       *[fire] Il faudra au pion { FORM($place, "from") } un 2 pour la Maison, qui permet aussi de déplacer le Feu.
    }
why-goes-again = Le 2 te fait rejouer aussitôt.
why-room = Ce coup laisse de la marge : { $chance } des cartes restantes ne font avancer aucun pion, au lieu de { $other }.
why-room-in-hand = Il te reste moins de cartes qui ne font avancer aucun pion : { $count }, au lieu de { $other }.
why-longer-jump = Le prochain saut du pion en Feu sera de { count-of-squares }, au lieu de { $other }.
why-not-the-safe-one = Le pion { FORM($place, "at") } est déjà à l’abri : on avance donc un pion encore à { count-of-steps } de la Maison.
why-near-start = Ce coup laisse un pion { FORM($place, "at") }, où un 4 lui éviterait le tour du plateau.
why-not-frozen = Après l’autre coup, le pion de ton camp { FORM($place, "at") } est gelé.
why-jump = Le saut fait gagner { count-of-squares } sans coûter de carte.
why-slide = Ce coup profite d’une glissade pour gagner { count-of-squares } de plus.
why-safer = Ce coup protège mieux le pion { FORM($place, "from") } : son risque d’être chassé passe de { $risk } à { $left }.
advice-marked = [{ $words }|{ $pawn }]
    .capital = [{ CAPITAL($words) }|{ $pawn }]
advice-placed = { $words } ({ $place })
advice-player = { $name }
    .colour = { $colour }
advice-your-pawn =
    { $rank ->
        [new] un nouveau pion
        [last] ton dernier pion
        [fresh] le pion près de ton Départ
        [front] ton pion de tête
        [second] ton deuxième pion
        [third] ton troisième pion
        [back] ton pion le moins avancé
       *[only] ton pion
    }
advice-their-pawn =
    { $rank ->
        [new] un nouveau pion { FORM($owner, "colour") }
        [last] le dernier pion { FORM($owner, "colour") }
        [fresh] le pion { FORM($owner, "colour") } près de son Départ
        [front] le pion { FORM($owner, "colour") } de tête
        [second] le deuxième pion { FORM($owner, "colour") }
        [third] le troisième pion { FORM($owner, "colour") }
        [back] le pion { FORM($owner, "colour") } le moins avancé
       *[only] le pion { FORM($owner, "colour") }
    }
advice-do =
    { $how ->
        [start] Sors { $pawn }
        [sorry] Dis « Sorry! » et pose { $pawn } là où est { $target }
        [swap] Échange { $pawn } avec { $target }
        [jump] Fais le saut du Feu avec { $pawn }
        [back] Recule { $pawn }
        [slide] Prends la glissade avec { $pawn }
        [count] Avance { $pawn } de { count-of-squares }
        [stay] Ne déplace pas { $pawn }
        [wait] Attends avant de sortir { $pawn }
        [bumped] Laisse { $pawn } retourner au Départ
       *[forward] Avance { $pawn }
    }
advice-wins = Avec ce coup, tu gagnes la partie !
advice-no-simple-reason =
    { $match ->
        [yes] Ce coup est meilleur pour le match, où chaque point compte.
       *[no] Après ce coup, tes pions sont mieux placés, même s’il n’y a pas de grande raison.
    }
advice-with-card =
    { $kind ->
        [discard] Défausse { FORM($card, "the") }. { $advice }
       *[play] Joue { FORM($card, "the") }. { $advice }
    }
advice-all-tie =
    { $moves ->
        [2] À toi de choisir : les deux coups se valent à peu près.
       *[other] À toi de choisir : tous ces coups se valent à peu près.
    }
advice-fine-too = C’est un bon coup aussi.
advice-home =
    { $already ->
        [yes] Rentre { $pawn } à la Maison. Tu as juste la carte qu’il faut !
       *[no] Amène { $pawn } jusqu’à la Maison, tant que tu as la bonne carte.
    }
advice-safety =
    { $already ->
        [yes] Garde { $pawn } dans la zone de sécurité, où personne ne peut le chasser.
       *[no] Mets { $pawn } dans la zone de sécurité, où personne ne peut le chasser.
    }
advice-starts = { advice-do }. Au Départ, un pion n’avance pas !
advice-reserve = { advice-do }. Au Départ, il est à l’abri et prêt pour une carte « Sorry! ».
advice-spares-own = Attention, tu pourrais renvoyer toi-même { $pawn } au Départ ! Ce coup-ci l’évite.
advice-bump-with =
    { $way ->
        [slide] Prends la glissade : elle renvoie { $pawn } au Départ
        [sorry] Dis « Sorry! » et renvoie { $pawn } au Départ
       *[land] Chasse { $pawn } pour le renvoyer au Départ
    }
advice-bumps =
    { $stake ->
        [nearly-home] { advice-bump-with }. Il est presque arrivé !
        [short-cut] { advice-bump-with }, avant qu’un 4 ne l’amène tout près de sa Maison.
        [far] { advice-bump-with }. Il a déjà fait beaucoup de chemin !
        [leader] { advice-bump-with }. C’est { $owner } qui mène.
       *[none] { advice-bump-with }.
    }
advice-swaps = Change de place avec { $pawn } : il aura plus de chemin à faire.
advice-no-help = N’échange pas { $own } avec { $pawn }. Tu l’aiderais à rentrer !
advice-no-short-cut =
    { $swaps ->
        [yes] Change de place avec { $pawn }, avant qu’un 4 ne l’amène tout près de sa Maison.
       *[no] Ne laisse pas { $pawn } prendre le raccourci. Un 4, et il serait presque arrivé !
    }
advice-no-reserve = Ne chasse pas { $pawn } cette fois. Du Départ, il pourrait se venger avec une carte « Sorry! ».
advice-short-cut = Recule { $pawn }. C’est un raccourci qui t’évite presque tout le tour !
advice-nearer = { advice-do }. Te voilà bien plus près de la Maison.
advice-ground = { advice-do }. C’est une course, et chaque case compte !
advice-no-swap = N’échange pas { $pawn } avec { $target }. Tu aurais plus de chemin à faire.
advice-holds-ground =
    { $how ->
        [stay] { advice-do }, sinon il aura plus de chemin à faire.
       *[other] { advice-do }. Comme ça, tu perds moins de terrain.
    }
advice-slide = Pose { $pawn } sur la glissade : le voyage est gratuit !
advice-jump = Fais le saut du Feu avec { $pawn }. C’est gratuit, et tu as quand même ta carte.
advice-danger =
    { $how ->
        [stay] { advice-do }. S’il bouge, { $by } pourra le chasser plus facilement.
       *[other]
            { $safe ->
                [yes] { advice-do }, et { $by } ne pourra pas l’attraper.
               *[no] { advice-do }. Là, { $by } aura plus de mal à le chasser.
            }
    }
advice-safer =
    { $safe ->
        [yes] Comme ça, { $by } ne peut pas attraper { $pawn }.
       *[no] Comme ça, { $by } aura plus de mal à chasser { $pawn }.
    }
advice-next-card =
    { $aim ->
        [home] { advice-do }. De là, il y a plus de cartes pour le rentrer à la Maison.
        [short-cut] { advice-do }. Une bonne carte, et il s’évite presque tout le tour.
        [bump] { advice-do }. De là, il a plus de chances de chasser quelqu’un.
        [safety] { advice-do }. De là, il y a plus de cartes pour le mettre à l’abri.
       *[slide] { advice-do }. De là, il a plus de chances de tomber sur { $how ->
            [slide] une autre
           *[other] une
        } glissade.
    }
advice-extra-card = { advice-do }. Le 2 te fait rejouer : avec de la chance, il pourra { $feat } tout de suite.
advice-goes-again = Joue le 2, et tu rejoues aussitôt.
advice-held-card =
    { $saves ->
        [yes] Garde { FORM($card, "the") } : { $pawn } pourra s’en servir plus tard pour { $feat }.
       *[no] { advice-do }. Ensuite, avec { FORM($card, "the") }, il pourra { $feat }.
    }
advice-adds-up =
    { $saves ->
        [yes] Garde ton { AND($cards) }. Avec ça, { $pawn } arrive pile à la Maison.
       *[no] { advice-do }. Ensuite, avec ton { AND($cards) }, il arrive pile à la Maison.
    }
advice-home-with-2 =
    { $also ->
        [again] { advice-do }. Ensuite, un 2 le rentre à la Maison et te donne en plus une autre carte.
       *[fire] { advice-do }. Ensuite, un 2 le rentre à la Maison et te laisse en plus déplacer le Feu.
    }
advice-room = { advice-do }. Tu gardes de la place pour bouger, et tu perds moins de cartes.
advice-near-start = { advice-do }. De là, un 4 le ferait reculer presque jusqu’à la Maison.
advice-not-the-safe-one = { FORM($other, "capital") } est déjà à l’abri, alors avance plutôt { $pawn }.
advice-longer-jump = { advice-do }, et son prochain saut du Feu sera plus long.
advice-not-frozen =
    { $already ->
        [yes] Dégèle { $pawn }, pour qu’il puisse repartir.
       *[no] Ne mets pas la Glace sur { $pawn }, sinon il sera bloqué.
    }
advice-freezes =
    { $already ->
        [yes] Laisse la Glace sur { $pawn }, pour qu’il reste bloqué.
       *[no] Mets la Glace sur { $pawn }, pour qu’il ne puisse plus bouger.
    }
advice-shields =
    { $already ->
        [yes] Laisse la Glace sur { $pawn }. Tant qu’il est gelé, personne ne peut le chasser.
       *[no] Mets la Glace sur { $pawn }. Tant qu’il est gelé, personne ne peut le chasser.
    }
advice-fire-to =
    { $already ->
        [yes] Laisse le Feu sur { $pawn }
       *[no] Pose le Feu sur { $pawn }
    }
advice-fire =
    { $jumps ->
        [yes] { advice-fire-to } : il pourra sauter en avant sans carte.
       *[no] { advice-fire-to }. Comme ça, il pourra emmener un ami à la Maison.
    }
advice-no-fire =
    { $already ->
        [yes] Ne laisse pas le Feu sur { $pawn }. Ça l’aide beaucoup trop !
       *[no] Ne pose pas le Feu sur { $pawn }. Ça l’aiderait beaucoup trop !
    }
advice-keeps =
    { $use ->
        [sorry] Garde { FORM($card, "the") } pour le moment où ça en vaudra vraiment la peine.
        [swap] Garde { FORM($card, "the") }. Un bon échange peut se présenter.
        [back] Garde { FORM($card, "the") }. C’est le raccourci d’un pion qui vient de sortir.
        [token] Garde { FORM($card, "the") }, pour déplacer plus tard le Feu ou la Glace.
        [start] Garde { FORM($card, "the") }. Tu en auras besoin pour sortir un pion.
        [split] Garde { FORM($card, "the") }. Comme il se partage, il sert presque toujours.
        [far] Garde { FORM($card, "the") } pour plus tard : cette carte va plus loin.
       *[near] Garde { FORM($card, "the") }. Les petites cartes sont pratiques pour les derniers pas vers la Maison.
    }
risk = { JOIN($ways, " ; ") }
risk-now = { $cards }
risk-after-jump = après le saut, { $cards }
risk-after-two = après un 2, { $cards }
risk-after-twos = après plusieurs 2, { $cards }
risk-by-jump = le saut du Feu, sans carte
any-of-cards = { OR(FORM($cards, "short")) }
skill-unknown = Aucun choix décisif
skill-low = Des progrès à faire
skill-fair = Choix corrects
skill-good = Bons choix
skill-excellent = Excellents choix
luck-very-bad = Grosse malchance
luck-bad = Pas de chance
luck-ordinary = Chance moyenne
luck-good = De la chance
luck-very-good = Beaucoup de chance


## Editions, options and computer players

edition-classic = Classique
edition-classic-about = Quatre pions par joueur. Un 1 ou un 2 fait sortir un pion.
edition-2013-classic = 2013 sans jetons
edition-2013-classic-about = Plus rapide : trois pions par joueur, et toute carte qui fait avancer en sort un.
edition-fire-ice = Feu et Glace
edition-fire-ice-about = Le jeu de 2013 avec deux jetons : la Glace gèle un pion, le Feu en accélère un.
option-teams = Équipes
option-teams-about = Rouge et Jaune contre Bleu et Vert. À quatre joueurs.
option-points = Points
option-points-about = Chacun a cinq cartes et choisit laquelle jouer. Les scores s’additionnent d’une revanche à l’autre.
option-quick = Départ rapide
option-quick-about = Un pion de chaque couleur commence sur la piste.
option-pawns = Pions par joueur
option-pawns-about = Moins il y a de pions, plus la partie est courte.
option-deck = Paquet
option-deck-about = Le paquet de 45 cartes a un cinquième 1.
option-start = Sortir un pion
option-start-about = Les cartes qui font sortir un pion du Départ.
option-slides = Glissades
option-slides-about = Les glissades que prend un pion.
option-again = Le 2 fait rejouer
option-again-about = Après un 2, tu joues encore une fois.
option-sorry4 = Sorry! peut avancer de 4
option-sorry4-about = La carte « Sorry! » peut aussi servir à avancer un pion de 4.
option-tokens = Feu et Glace
option-tokens-about = Un 1 déplace la Glace, et un 2 peut déplacer le Feu.
option-split = Partage du 7
option-split-about = Combien de pions peuvent se partager un 7. En équipes, il n’y a d’habitude pas de limite.
option-exact = Compte exact pour la Maison
option-exact-about = Sans cette règle, une carte trop forte amène aussi le pion à la Maison. C’est plus facile pour les petits.
value-yes = Oui
value-no = Non
value-of-pawns = { $value }
value-of-deck = { $value } cartes
value-of-start =
    { $value ->
       *[low] Seulement un 1 ou un 2
        [any] Toute carte qui avance
        [count] Toute carte qui avance, de toute sa valeur
    }
value-of-slides =
    { $value ->
       *[others] Celles des trois autres côtés
        [own] Les deux de son côté
        [all] Toutes
    }
value-of-split =
    { $value ->
       *[two] Deux pions
        [any] Sans limite de pions
    }
bot-gentle = Gentil
bot-gentle-about = Prend son temps, et ne chasse que s’il le faut. Pour les petits.
bot-random = Facile
bot-random-about = Joue au hasard.
bot-greedy = Moyen
bot-greedy-about = Fonce, et chasse dès qu’il le peut.
bot-tips = Fort
bot-tips-about = Connaît les astuces, et reste hors de ta portée.
bot-expert = Expert
bot-expert-about = A appris sur des millions de parties, et compte les cartes.
own-bot-about = Un robot propre à ce serveur.
character-level = { $level }. { $about }
choose-face = Choisir un visage
choose-face-of = Choisir un visage : { $colour }
animal-fox = Renard
animal-cat = Chat
animal-bear = Ours
animal-rabbit = Lapin
animal-frog = Grenouille
animal-panda = Panda
animal-lion = Lion
animal-pig = Cochon
animal-mouse = Souris
animal-dog = Chien
animal-koala = Koala
animal-chick = Poussin
chat-bumps =
    { $variant ->
        [0] Sorry!
        [1] Oups, pardon !
       *[2] Pardon ! Tu vas revenir.
    }
chat-bumped =
    { $variant ->
        [0] Oh non !
        [1] Touché !
       *[2] Joli coup !
    }
chat-slides =
    { $variant ->
        [0] Youpiii !
        [1] J’adore glisser !
       *[2] Zou !
    }
chat-home =
    { $variant ->
        [0] J’y suis !
        [1] Hourra !
       *[2] Ça y est !
    }
chat-praises =
    { $variant ->
        [0] Bravo !
        [1] Super !
       *[2] Continue comme ça !
    }
chat-wins =
    { $variant ->
        [0] C’était chouette !
        [1] Belle partie !
       *[2] On rejoue ?
    }
chat-loses =
    { $variant ->
        [0] Félicitations !
        [1] Bien joué !
       *[2] Quelle partie !
    }
chatter = Les robots parlent
chatter-note = Ils disent « Sorry! » et t’encouragent.
plate-ahead = En tête
plate-progress = { $percent } du chemin
reaction-sorry = Sorry!
reaction-well-played = Bien joué
reaction-oh-no = Oh non !
reaction-hooray = Hourra !
reaction-good-luck = Bonne chance
reaction-thanks = Merci


## News at a table

seat-of-colour = la place { FORM($colour, "feminine") }
news-joined = { $name } a pris { seat-of-colour }.
news-left = { $name } a quitté la table : { seat-of-colour } est libre.
news-host-moved = Le rôle d’hôte est passé à un autre navigateur.
news-lent = L’ordinateur joue pour { $name }.
news-out-of-time = Le temps de { $name } est écoulé, alors l’ordinateur a joué cette carte.
news-back = { $name } est de retour.
news-seat-given =
    { $kind ->
        [here] La place { FORM($colour, "feminine") } est passée sur l’écran de l’hôte.
        [open] La place { FORM($colour, "feminine") } est de nouveau libre.
       *[bot] La place { FORM($colour, "feminine") } revient à { $name }, un robot.
    }
news-new-link = { $name } a créé un nouveau lien pour { seat-of-colour }.
news-new-link-by-host = L’hôte a créé un nouveau lien pour { seat-of-colour }.
news-ends-take-back = { $news } La demande d’annulation est abandonnée.
news-declined = { $name } a refusé l’annulation.
news-withdrawn = { $name } a retiré sa demande d’annulation.
news-ends-stop = { $news } La partie continue.
news-stop-declined = { $name } veut continuer.
news-stop-withdrawn = { $name } ne veut plus s’arrêter.
news-coach =
    { $allowed ->
        [yes] Le coach est maintenant autorisé.
       *[no] Le coach n’est plus autorisé.
    }
news-bot-failed =
    { $why ->
        [raised] Le robot { $bot } a levé l’exception { $fact } : un robot intégré a joué ce coup à sa place.
        [illegal] Le robot { $bot } a choisi un coup interdit : un robot intégré a joué ce coup à sa place.
        [slow] Le robot { $bot } a mis plus de { $fact } s : un robot intégré a joué ce coup à sa place.
        [unstarted] Le robot { $bot } n’a pas pu démarrer : un robot intégré a joué ce coup à sa place.
        [absent] Le robot { $bot } n’est plus sur ce serveur : un robot intégré a joué ce coup à sa place.
       *[crashed] Le robot { $bot } a planté : un robot intégré a joué ce coup à sa place.
    }


## Why a table or the server refuses something

token-missing = Les spectateurs ne peuvent pas faire cela. Envoie ton jeton d’accès sous la forme « Authorization: Bearer TOKEN ».
token-unknown = Ce jeton d’accès n’a pas de place ici ; il a peut-être été remplacé. Demande un nouveau lien à l’hôte.
only-players = Seuls les joueurs peuvent faire cela, et tu n’as pas de place à cette table.
only-host =
    { $deed ->
        [start] Il faut être l’hôte pour lancer la partie.
        [seat] Il faut être l’hôte pour changer les places.
        [coach] Il faut être l’hôte pour autoriser ou non le coach.
       *[delete] Il faut être l’hôte pour supprimer la table.
    }
only-host-or-owner =
    { $deed ->
        [rename] Pour renommer { seat-of-colour }, il faut l’occuper ou être l’hôte.
       *[link] Pour obtenir un nouveau lien vers { seat-of-colour }, il faut l’occuper ou être l’hôte.
    }
only-owner =
    { $deed ->
        [leave] Seule la personne qui a { seat-of-colour } peut la quitter.
       *[reclaim] Seule la personne qui a { seat-of-colour } peut la reprendre.
    }
seats-all-taken = Toutes les places sont prises. Tu peux regarder, ou demander à l’hôte d’en libérer une.
seat-taken = La place { FORM($colour, "feminine") } est prise. Choisis la place { OR(FORM($free, "feminine")) }.
seats-still-open = Personne n’a encore pris la place { OR(FORM($free, "feminine")) }. Attends, ou mets-y un robot.
seat-empty = Personne n’occupe { seat-of-colour }. Ouvre-la, et envoie l’invitation.
seat-lent-too-soon = On ne peut prêter une place que pendant une partie.
seat-lent-while-here = { $name } est là. On ne peut prêter sa place qu’en son absence.
seat-lent-in-time = { $name } a encore du temps. Dans une partie sur plusieurs jours, une place ne se prête qu’après le délai convenu.
seat-just-changed = La place { FORM($colour, "feminine") } vient de changer, alors rien n’a été fait. Regarde-la de nouveau.
seat-unknown = Il n’y a pas de place { $word }. Couleurs de cette table : { JOIN($colours, ", ") }.
game-over = Cette partie est terminée.
game-not-started = L’hôte n’a pas encore lancé la partie.
not-your-turn = C’est à { CAPITAL($colour) } de jouer, et toi, tu joues en { AND($own) }.
seat-is-lent = Ta place est prêtée à un robot. Reprends-la d’abord.
rematch-too-soon = Termine d’abord cette partie.
cannot-play-on = Pour continuer, il faut une partie sans équipes, avec un gagnant et deux autres joueurs encore en course.
take-back-pending = { $name } a déjà fait une demande. Il faut d’abord y répondre.
take-back-old-game = Cette partie-là est terminée.
take-back-not-yours = Tu ne peux annuler qu’un tour que tu as joué toi-même.
take-back-nothing = Tu n’as joué aucun coup qui puisse être annulé.
take-back-absent = Cela annulerait un tour joué par { $name } : il faut attendre son retour.
take-back-settled = Cette demande d’annulation est déjà réglée.
take-back-grown = La partie a continué : cette demande annule maintenant plus de coups. Il faut la revoir.
take-back-given-up = Quelqu’un a abandonné : les coups d’avant ne peuvent plus être annulés.
stop-settled = Cette demande d’arrêt est déjà réglée.
stop-changed = La partie a continué depuis cette demande. Regarde de nouveau le plateau.
only-those-playing = C’est réservé à ceux qui jouent en ce moment.
given-up-already = { CAPITAL($colour) } a déjà abandonné.
already-won = La partie est déjà gagnée à ce moment-là. Reprends-la plus tôt.
no-such-game = Il n’y a pas de partie { $game } : cette table en compte { $games }.
too-many-watching = Cette table a trop de spectateurs. Réessaie plus tard.
log-full = L’historique de cette table est plein. Crée une nouvelle table.
no-table-deleted = L’hôte a supprimé cette partie.
no-table-expired = Cette partie a expiré, car personne n’y a joué depuis longtemps.
no-table-unknown = Cette table n’existe pas. Elle a peut-être été supprimée ; vérifie le lien.
no-such-code = Aucune table n’a ce code. Vérifie les six lettres avec l’hôte.
table-damaged = Cette table est endommagée, ou a été enregistrée par une version plus récente de sorry.
recovery-link-used = Ce lien est incomplet, ou a déjà servi. Crées-en un autre de la même façon.
no-such-player = Cette personne n’est pas sur cet appareil. Elle a peut-être été supprimée, ou réunie avec une autre.
player-link-dead = Ce lien est incomplet, a déjà servi ou date de plus d’un jour. Demandes-en un nouveau.
player-name-taken = Il y a déjà { $name } sur cet appareil. Choisis un autre nom, ou réunis les deux.
player-last-device = C’est le seul appareil de cette personne : ses parties seraient perdues. Ajoute d’abord un autre appareil, ou supprime la personne.
players-at-one-table = Ces deux personnes jouent à la même table. Termine ou quitte cette partie, puis réunis-les.
too-many-players = Un appareil peut accueillir { $most } personnes. Supprimes-en une ou réunis-en deux, puis réessaie.
too-many-devices = Une personne peut avoir { $most } appareils. Retires-en un, puis réessaie.
push-your-turn = { $name }, à toi de jouer
push-your-answer = { $name }, on attend ta réponse
push-moved =
    { $count ->
        [one] { AND($names) } a joué.
       *[other] { AND($names) } ont joué.
    }
push-waits = Ta partie avec { AND($names) } t’attend.
push-over = Ta partie avec { AND($names) } est terminée.
push-asks-take-back = { $name } aimerait annuler un coup.
push-asks-stop = { $name } aimerait arrêter la partie.
push-offer = On te prévient quand c’est à toi de jouer ?
push-yes = Me prévenir
push-not-now = Pas maintenant
push-is-on = Cet appareil te préviendra quand ce sera à toi de jouer.
push-switch = Notifications
push-switch-note = Cet appareil prévient ses joueurs quand c’est à eux de jouer et qu’ils ne regardent pas.
push-needs-https = Les notifications demandent une adresse qui commence par https. L’accueil indique quand c’est à toi de jouer.
push-needs-home-screen = Pour les notifications, touche Partager, puis Sur l’écran d’accueil. Ouvre le jeu depuis l’icône, et colle ton lien de joueur.
push-refused = Les notifications sont bloquées pour ce site. Tu peux les autoriser dans les réglages du navigateur.
push-unsupported = Ce navigateur ne peut pas afficher de notifications. L’accueil indique quand c’est à toi de jouer.
push-failed = Ce navigateur n’a pas pu activer les notifications. Vérifie ses réglages et ta connexion, puis réessaie.
push-unknown-service = Ce navigateur utilise un service de notifications que le jeu ne connaît pas. Essaie Chrome, Edge, Firefox ou Safari.
who-is-playing = Qui joue ?
player-with-turns = { $name } : { $count ->
        [one] { $count } partie attend
       *[other] { $count } parties attendent
    }
player-no-name = Sans nom
player-page = { $name } : profil
player-add = Ajouter quelqu’un
player-add-yes = Ajouter
player-needs-name = Écris un nom pour la nouvelle personne.
player-elsewhere = Tu joues déjà sur un autre appareil ?
player-elsewhere-note = Sur cet autre appareil, ouvre le profil de la personne et appuie sur « { device-add } ». Scanne le code, ou colle le lien ici.
player-link-paste = Lien de la personne
player-link-open = Ouvrir le lien
player-link-not-one = Ce n’est pas le lien d’une personne. Copie-le en entier, puis colle-le de nouveau.
player-link-note = Ouvre ce lien sur l’autre appareil : { $name } y sera aussi, avec toutes ses parties. Quiconque a le lien devient { $name }, alors garde-le pour toi. Il sert une seule fois, pendant un jour.
player-link-note-you = Ouvre ce lien sur ton autre appareil : toutes tes parties y seront aussi. Quiconque a le lien joue à ta place, alors garde-le pour toi. Il sert une seule fois, pendant un jour.
player-link-question = Jouer sous le nom « { $name } » sur cet appareil ?
player-link-question-you = Ajouter cette personne à cet appareil ?
player-link-warning = Ses parties la suivent, et quiconque utilise cet appareil pourra les jouer.
player-link-yes = Oui, ajouter
player-lead = Ton nom, ton visage et tes parties te suivent. Il n’y a pas de mot de passe.
player-colour = Couleur préférée
player-saved = Enregistré.
player-merge = Réunir deux personnes
player-merge-note = Si quelqu’un est ici en double, réunis ses parties.
player-merge-who = L’autre nom de cette personne
player-merge-yes = Réunir
player-merge-question = Réunir { $name } et { $other } ?
player-merge-warning = Il ne restera qu’une personne, { $name }, avec les parties, les résultats et les appareils des deux. C’est définitif.
player-merged = Les deux ne font plus qu’une personne.
player-remove = Supprimer cette personne
player-remove-question = Supprimer { $name } ?
player-remove-warning = La personne disparaît de tous les appareils, avec ses résultats dans la ligue, ses chiffres dans « Ton jeu » et les parties que personne d’autre n’a. Dans les parties à plusieurs, sa place se libère. C’est définitif.
player-remove-warning-here = La personne disparaît, avec ses résultats dans la ligue, ses chiffres dans « Ton jeu » et les parties que personne d’autre n’a. Dans les parties à plusieurs, sa place se libère. C’est définitif.
player-remove-yes = Supprimer
player-removed = La personne a été supprimée.
devices = Appareils
device-add = Ajouter un autre appareil
device-this = Cet appareil
device-unknown = Appareil inconnu
device-dates = Ajout : { $added }. Dernière utilisation : { $seen }.
device-remove = Retirer { $label }
device-remove-question = Retirer { $label } ?
device-remove-this = Cet appareil n’aura plus cette personne ni ses parties. Ses autres appareils gardent tout.
device-remove-other = Cet autre appareil n’aura plus cette personne ni ses parties, et les liens inutilisés ne marcheront plus. Aucune partie n’est perdue.
device-removed = L’appareil a été retiré.
home-waiting = En attente des autres
door-league = La ligue
door-league-note = Qui mène, les face-à-face et les records.
game-ready = Tout le monde est là
game-with = Avec { AND($names) }
game-asks-you = On attend ta réponse
game-match-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
setup-who-is = Qui joue en { $colour }
join-player-link = Tu peux aussi coller ici le lien d’une personne, venu d’un autre appareil.
follow-count = Compter cette partie
follow-counted = Elle compte dans la ligue.
follow-not-counted = Elle ne compte pas dans la ligue.
coach-off = Le coach est désactivé à cette table. L’hôte peut l’autoriser dans la liste des joueurs.
retry-in-seconds = Réessaie dans { $seconds } s.
coach-busy = Le coach est occupé par d’autres parties. { retry-in-seconds }
hint-out-of-turn = Les conseils sont pour la personne dont c’est le tour. Redemande quand ce sera le tien.
review-too-soon = Le coach est désactivé à cette table : le bilan n’est possible qu’une fois la partie terminée.
review-too-long = Cette partie est trop longue pour en faire le bilan ici. Télécharge-la, puis lance : { $command }
too-many =
    { $of ->
       *[requests] Trop de requêtes depuis ton adresse. { retry-in-seconds }
        [games] Trop de nouvelles parties depuis ton adresse. { retry-in-seconds }
        [players] Trop de nouvelles personnes depuis ton adresse. { retry-in-seconds }
        [records] Trop de relevés ouverts depuis ton adresse. { retry-in-seconds }
        [splits] Trop de partages du 7 depuis ton adresse. { retry-in-seconds }
        [advice] Trop de questions au coach depuis ton adresse. { retry-in-seconds }
        [reviews] Trop de bilans depuis ton adresse. { retry-in-seconds }
        [codes] Trop de codes incorrects. { retry-in-seconds }
        [reactions] Ça fait beaucoup de réactions. { retry-in-seconds }
        [messages] Trop de messages. { retry-in-seconds }
    }
too-many-tabs = Trop de tables sont ouvertes depuis ton adresse. Ferme quelques onglets.
server-full = Ce serveur est plein. Réessaie plus tard.
server-stopping = Le serveur s’arrête. Réessaie quand il sera de retour.
work-failed =
    { $why ->
        [slow] Le serveur n’a pas fini ce calcul à temps. Réessaie plus tard.
       *[crashed] Le serveur n’a pas pu faire ce calcul. Son journal dit pourquoi.
    }
disk-unwritable = Le serveur ne peut pas écrire sur son disque, peut-être plein ou en lecture seule ({ $cause }). Cette action n’a pas été enregistrée. Libère de l’espace, puis réessaie.
disk-unreadable = Le serveur ne peut pas lire son disque. Demande à la personne qui s’en occupe de consulter son journal.
database-away = Le serveur ne peut pas utiliser sa base de données pour l’instant, la partie doit donc attendre. Réessaie dans un moment.
table-outdated = Cette partie doit être relue là où elle est enregistrée. Réessaie dans un moment.
advice-use-lan = Seul cet ordinateur a accès au jeu. Pour accueillir les téléphones et tablettes de ton Wi-Fi, appuie sur Ctrl-C là où le jeu est lancé, puis relance-le avec `{ $command }`. Tes parties sont conservées.
advice-no-network = Cet ordinateur n’est sur aucun réseau. Connecte-le à ton Wi-Fi, puis rouvre l’invitation.
reach-not-owner = Seule la personne qui a lancé le jeu peut changer qui y accède, dans la page qu’il a ouverte.
reach-no-address = Il n’y a pas d’adresse de tunnel là-dedans. Elle commence par https:// et finit par trycloudflare.com, ts.net ou un nom de ngrok. Si la commande a affiché une erreur, relance-la. Pour un domaine à toi, lance le jeu avec --public-url.
reach-many-addresses = Il y a deux adresses de tunnel là-dedans : { $first } et { $second }. Colle seulement celle qui tourne en ce moment.
reach-restarted = Le jeu a redémarré sur l’ordinateur de l’hôte et n’est pas encore ouvert aux invités. Ta place et tes coups sont conservés. Demande à l’hôte de te laisser entrer à nouveau, puis recharge cette page.
reach-closed = Le jeu n’est pas ouvert à cette adresse. Demande une nouvelle invitation à l’hôte. Si tu es l’hôte, colle l’adresse du tunnel dans l’invitation, ou lance le jeu avec --public-url.


## The browser: words that many screens share

site-description = Joue au jeu de société Sorry! en famille ou contre l’ordinateur.
last-resort = Si rien ne se passe, vérifie ta connexion, et que JavaScript est activé.
browser-too-old = Ce navigateur est trop ancien : Sorry! demande au moins Safari ou iOS 15, Chrome 94 ou Firefox 102. Mets-le à jour, ou utilise un autre appareil.
language = Langue
language-note = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues. Pour en corriger une, modifie son fichier dans src/sorry/words/languages, comme l’explique docs/maintaining.md.
error-unreachable = Le serveur du jeu ne répond pas. Vérifie qu’il est en marche et que ta connexion fonctionne.
error-proxy = Quelque chose a bloqué l’envoi entre cet appareil et le jeu. Réessaie.
api-error-token = Cet appareil n’a pas de place à cette table. Pour jouer, demande un nouveau lien à l’hôte.
api-error-stale = La partie vient d’avancer. Regarde de nouveau, puis choisis.
api-error-malformed = Le serveur du jeu n’a pas compris cette page. Recharge-la, puis réessaie.
api-error-too-long = C’est trop long. Vérifie que c’est le bon texte ou le bon fichier.
api-error-internal = Le serveur du jeu a fait une erreur, et rien n’a été modifié. Réessaie.
house-rules = Règles maison
name-with-colour = { $name } ({ $colour })
computer = Ordinateur
computer-level = Ordinateur : { $level }
card-name = { FORM($card, "short") }
label = { $name } :{ " " }
pawns-home = { $home } sur { $pawns } à la Maison
game-number = Partie { $game }
loading = Chargement…
no-page = Cette page n’existe pas
no-page-advice = Vérifie l’adresse, ou recommence.
try-again = Réessayer
not-opened = Ouverture impossible
offline = Tu es hors ligne
offline-advice = Le serveur du jeu ne répond pas. Cette page s’ouvrira dès que possible.
allow-coach = Autoriser le coach
allow-coach-note = Conseils et probabilités pour tous.
close = Fermer
cancel = Annuler
error-not-loaded = Un élément du jeu n’a pas pu être chargé. Vérifie ta connexion, puis recharge la page.
error-unexpected = Il y a eu un problème. Tes parties sont à l’abri : recharge la page, puis réessaie.
nav-new = Créer
nav-games = Parties
nav-rules = Règles
back-to-game = Retour à la partie
site-home = Accueil de Sorry!
site-links = Site
flip-theme = Basculer entre clair et sombre
trademark = SORRY! est une marque de Hasbro. Nous ne sommes pas affiliés à Hasbro.
back-to-start = Retour à l’accueil
no-open-record = Aucun relevé n’est ouvert dans ce navigateur. Ouvres-en un depuis la liste des parties.
file-too-large = Ce fichier est bien trop gros pour être un relevé de partie.
file-unreadable = Ce fichier n’a pas pu être lu. Choisis-le de nouveau.
gone-game-of =
    { $why ->
        [deleted] L’hôte a supprimé la partie « { $players } ».
        [expired] La partie « { $players } » a expiré, car personne n’y a joué depuis longtemps.
       *[damaged] La partie « { $players } » est endommagée, et ne peut pas être ouverte.
    }
gone-game =
    { $why ->
        [deleted] L’hôte a supprimé la partie où tu avais une place.
        [expired] La partie où tu avais une place a expiré, car personne n’y a joué depuis longtemps.
       *[damaged] La partie où tu avais une place est endommagée, et ne peut pas être ouverte.
    }
board = Le plateau


## The first screen, and the list of games

motto-race = File à la Maison.
motto-bump = Bouscule ta famille.
motto-sorry = Dis pardon.
home-lead = Le jeu de société dans toutes ses éditions, sur un seul écran ou chacun sur le sien.
home-play = Jouer
set-up = Créer une partie
home-play-note = « Jouer » lance une partie classique contre l’ordinateur.
home-all-games = Toutes ({ $count })
home-learn = Apprendre à jouer
home-learn-note = Une première partie, sans rien à lire.
home-short = Partie courte pour les petits
home-short-note = Deux pions, et un ordinateur tout gentil.
door-invite = Inviter la famille
door-invite-note = Chacun joue sur son téléphone.
door-join = Entrer un code
door-join-note = Quelqu’un t’a gardé une place.
door-rules = Lire les règles
door-rules-note = Toutes les cartes, et la fin des vieilles disputes.
door-games = Revoir une partie
door-games-note = Reviens sur une partie passée, ou ouvre un relevé.
door-analysis = Plateau d’analyse
door-analysis-note = Place les pions à ton goût, et demande au coach.
door-follow = À côté de ton plateau
door-follow-note = Suis une vraie partie, avec règles et conseils.
door-puzzles = Problèmes
door-puzzles-note = Trouve le meilleur coup.
door-progress = Ton jeu
door-progress-note = Ton niveau, ta chance et tes habitudes.
just-now = à l’instant
waiting-to-begin = En attente du début
your-turn = À toi de jouer
free-seat = Place libre
game-open = Ouvrir
game-continue = Continuer
game-delete-it = Supprimer
game-forgotten = Elle n’est plus dans tes parties.
game-delete-damaged = Une sauvegarde ou une version plus récente du jeu permettrait peut-être encore de l’ouvrir.
game-delete-question = Supprimer cette partie ?
delete = Supprimer
game-to-play = À { $name } de jouer
game-won =
    { $count ->
        [one] { AND($names) } a gagné
       *[other] { AND($names) } ont gagné
    }
game-placed =
    { $place ->
       *[2] { $name } a fini deuxième
        [3] { $name } a fini troisième
    }
game-undecided =
    { $place ->
       *[2] la deuxième place n’a pas été attribuée
        [3] la troisième place n’a pas été attribuée
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
series-game = Partie { $game } : { $result }
series-game-with-points = Partie { $game } : { $result } avec { points }
your-games = Tes parties
games-in-progress = En cours
games-finished = Terminées
games-none = Pas encore de partie
games-none-note = Chaque partie jouée dans ce navigateur s’enregistre ici toute seule.
game-deleted = La partie a été supprimée.
game-left = Tu as quitté cette table.
leave-table = Quitter cette table
go-through = Revoir
review = Bilan
download-the-record = Télécharger le relevé
record-open = Ouvrir un relevé
record-open-note = Un relevé est une partie enregistrée sous forme de texte, depuis un navigateur ou un terminal.
record-choose-file = Choisir un fichier
record-paste = Ou colle son texte
record-paste-first = Colle d’abord le texte d’un relevé.
record-step-through = Revoir la partie
games-kept-always = Chaque partie est conservée jusqu’à ce que tu la supprimes.
games-kept =
    { $days ->
        [one] Chaque partie est conservée { $days } jour après son dernier coup.
       *[other] Chaque partie est conservée { $days } jours après son dernier coup.
    }
game-delete-warning =
    { $games ->
        [one] La partie disparaîtra pour de bon, pour tous les joueurs.
       *[other] Les { $games } parties de cette table disparaîtront pour de bon, pour tous les joueurs.
    }


## Setting up a game

seat-kind-here = Ici
seat-kind-open = Inviter
seat-kind-bot = Ordi
seat-kind-none = Aucun
setup-name-of = Nom de { CAPITAL($colour) }
setup-level-of = Niveau de { CAPITAL($colour) }
setup-guest-note = Chaque invité te rejoint sur son appareil, avec un lien ou un code.
name = Nom
house-rules-reset = Rétablir les règles de l’édition
edition = Édition
variations = Variantes
house-rules-changed =
    { $count ->
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
setup-draw-lots = Au hasard
setup-youngest = Qui commence ? Honneur au plus jeune !
setup-who-begins = Qui commence ?
setup-partners = Rouge joue avec Jaune, et Bleu avec Vert.
setup-invite = Inviter
setup-start = Jouer
new-game = Nouvelle partie
players = Joueurs
rules = Règles
setup-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
setup-players-and-first = { setup-players }, { $name } commence
setup-duration =
    { $minutes ->
        [one] Environ { $minutes } minute
       *[other] Environ { $minutes } minutes
    }
time-span =
    { $unit ->
       *[second]
            { $count ->
                [one] { $count } seconde
               *[other] { $count } secondes
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
        [day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }
match = Match
match-none = Une seule partie
match-of-wins = En { $wins } victoires
match-of-points = En { $points } points
match-out-of = sur { $goal }
match-you-win =
    { $count ->
        [one] Tu as gagné le match !
       *[other] Ton équipe a gagné le match !
    }
match-they-win =
    { $count ->
        [one] { AND($names) } a gagné le match !
       *[other] { AND($names) } ont gagné le match !
    }
match-last-game = La dernière partie revient à { AND($names) }.
match-next = Partie suivante
match-again = Nouveau match
pace-question = Quand jouez-vous ?
pace-together = Ensemble, maintenant
pace-whenever = Quand chacun peut
pace-whenever-note = La partie attend chacun, des jours s’il le faut. Les tours sans choix se jouent tout seuls.
clock = Chrono du tour
clock-none = Pas de chrono
clock-hurry =
    { $seconds ->
        [one] Plus qu’une seconde.
       *[other] Plus que { $seconds } secondes.
    }
lend-question = Si quelqu’un ne joue plus
lend-never = Attendre le temps qu’il faut
lend-after = Attendre { $time }
terms-match = C’est un match. { $goal }.
terms-whenever = Chacun joue quand il peut.
terms-clock = Tu as { $time } pour chaque carte, puis l’ordinateur la joue pour toi.
terms-lend = Si tu fais attendre les autres { $time }, ils pourront faire jouer l’ordinateur à ta place.
lobby-starts-itself = La partie commencera quand tout le monde l’aura rejointe : inutile d’attendre ici.
banner-overdue = { $name } n’a pas joué depuis longtemps.
waiting-over-days = On attend { $name }. Tu peux partir, la partie est gardée.
since-your-turn = Voici ce qui s’est passé en ton absence.
league = La ligue
league-lead = Tous ceux avec qui tu as joué, et où chacun en est.
league-none = Termine une partie, et la ligue commence.
league-standings = Classement
league-head-to-head = Face à face
league-records = Records
league-latest = Dernières parties
league-nameless = Pas encore de nom
league-guest = un invité
league-computer = Ordinateur ({ $level })
league-won =
    { $wins ->
        [one] { $wins } gagnée sur { $games }
       *[other] { $wins } gagnées sur { $games }
    }
league-helped = { $count } avec de l’aide
league-with-help = avec de l’aide
league-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }
league-streak = { $count } d’affilée
league-best-streak = meilleure série : { $count }
league-margin = ± { $margin }
league-rating-note = La chance compte dans ce jeu, alors chaque cote a une marge, qui rétrécit à mesure que tu joues. Celles de l’ordinateur ne bougent jamais. Avec 100 d’avance, on gagne environ deux parties sur trois.
league-score = { $wins } – { $losses }
league-against =
    { $games ->
        [one] contre { $name }, en { $games } partie
       *[other] contre { $name }, en { $games } parties
    }
league-beat =
    { $count ->
        [one] { AND($winners) } a battu { AND($losers) }
       *[other] { AND($winners) } ont battu { AND($losers) }
    }
league-hints = Conseils
league-take-backs = Coups annulés
league-stand-in = L’ordinateur a remplacé quelqu’un
league-cardboard = Sur un vrai plateau
record-bumps = Le plus de pions chassés
record-bumps-by =
    { $count ->
        [one] { $names } : { $count } pion en une partie
       *[other] { $names } : { $count } pions en une partie
    }
record-fastest = Victoire la plus rapide
record-fastest-by = { $names } : en { $count } tours
record-comeback = Plus belle remontée
record-comeback-by =
    { $count ->
        [one] { $names } : victoire après { $count } case de retard
       *[other] { $names } : victoire après { $count } cases de retard
    }


## Invitations and seats

join-title = Rejoindre une partie
join-code-note = Tape les six lettres affichées sur l’écran de l’hôte.
join-code = Le code
join-find = Trouver la partie
join-already = Ce navigateur a déjà une place à cette table.
join-invited = On t’invite à jouer
join-full = Toutes les places sont prises
join-full-note = Tu peux quand même regarder. Si l’une des places est à toi, demande à l’hôte d’en refaire le lien.
join-name = Ton nom
join-your-colour = Ta couleur
join-take-seat = Prendre ma place
join-watch = Regarder
join-television = Afficher sur cette télé
join-the-computer = l’ordinateur
join-company = { $rules }, avec { AND($others) }.
join-colour = Tu joueras en { $colour }.
join-saved-colour = Tu joueras en { $colour }, à la place réservée pour { $name }.
lobby-gather = Rassemble tes joueurs
lobby-soon = La partie va commencer
lobby-invite = Inviter
lobby-seats = Autour de la table
lobby-fill-and-start = Compléter avec l’ordi et jouer
lobby-start = Lancer la partie
lobby-cancel = Annuler cette partie
lobby-cancel-question = Annuler cette partie ?
lobby-cancel-warning = Son invitation ne fonctionnera plus.
lobby-cancel-yes = Annuler la partie
lobby-cancel-no = La garder
lobby-rules = Les règles : { $rules }
lobby-full = Tout le monde est là !
lobby-host-starts = C’est l’hôte qui lance la partie.
lobby-waiting =
    { $count ->
        [one] On attend encore { $count } joueur.
       *[other] On attend encore { $count } joueurs.
    }
link-have-seat = Tu as déjà une place ici
link-recover-warning = Pour devenir l’hôte, ce navigateur renonce à la clé de cette place.
link-keep-seat = Garder ma place
link-become-host = Devenir l’hôte
link-change-seats = Changer de place
link-broken = Ce lien ne fonctionne pas
link-broken-note = Il est incomplet, ou a été remplacé. Demandes-en un autre à l’hôte.
link-role-host = l’hôte
link-other-device = Ce navigateur représente { AND($roles) } à cette table, et devrait y renoncer. Le lien est destiné à un autre appareil.
table-unreadable = Impossible d’ouvrir cette partie
table-gone = Cette partie est introuvable
table-gone-note = Elle a été supprimée ou a expiré, ou bien le lien est incomplet.
players-and-invitations = Joueurs et invitations
leave-question = Quitter cette table ?
leave-warning = Ta place se libère pour un autre invité ou pour l’ordinateur. Les autres gardent la partie.
leave-yes = Quitter
leave-no = Rester
share-invitation = Lien d’invitation
share-watch = Inviter à regarder
share-watch-title = Inviter quelqu’un à regarder
share-watch-note = Les spectateurs voient le plateau et tous les coups, mais aucune main.
share-television = Afficher sur une télé
share-move = Changer d’appareil
share-move-title = Continuer sur un autre appareil
share-move-note = Ouvre ce lien sur ton autre appareil pour y jouer. Garde-le pour toi : quiconque l’a peut déplacer tes pions.
new-link-yes = Créer le lien
new-link-note = La personne qui l’ouvre joue à cette place.
new-link-question = Un nouveau lien pour { $name } ?
new-link-title = Le lien pour { $name }
new-link-from-here = La place ira à l’appareil qui ouvrira le nouveau lien. Cet écran ne l’aura plus.
new-link-from-device = La place ira à l’appareil qui ouvrira le nouveau lien. L’appareil actuel ne l’aura plus.
share-television-by-code = La télé affiche le plateau, et les mains restent sur les téléphones. Dans son navigateur, entre le code et choisis « { join-television } ».
share-television-by-link = La télé affiche le plateau, et les mains restent sur les téléphones. Dans son navigateur, ouvre ce lien.
share-link = Lien
share-copy = Copier
share-copied = Copié.
share-copy-by-hand = Le lien est sélectionné : tu n’as plus qu’à le copier.
share-send = Envoyer le lien
share-first-step = D’abord, une petite étape
share-until-then = D’ici là, ce lien ne fonctionne que dans un autre navigateur de cet ordinateur.
wifi-on = Laisser entrer les téléphones de ce Wi-Fi
wifi-off = Ne plus laisser entrer de téléphones
wifi-note = Toute personne sur ce réseau pourra ouvrir le jeu, jusqu’à ce que tu l’arrêtes. À n’utiliser que sur un réseau de confiance.
no-phone = Aucun téléphone n’est encore arrivé.
no-phone-same = Le téléphone est-il sur le même Wi-Fi ? Les données mobiles et les réseaux invités ne marchent pas.
no-phone-firewall = Si le pare-feu de cet ordinateur pose une question sur Python, autorise-le sur les réseaux privés.
no-phone-vpn = Désactive tout VPN, sur les deux appareils.
far-away = Quelqu’un est loin
far-how = Un tunnel gratuit donne à ce jeu une adresse sur Internet. Aucun domaine n’est nécessaire.
far-service = Tunnel
far-cloudflare = Installe le programme cloudflared, depuis { $site }. Il ne demande pas de compte. Son adresse change à chaque fois : finissez la partie tant qu’il tourne.
far-tailscale = Installe Tailscale, depuis { $site }, et connecte-toi. Son adresse ne change pas : on peut continuer un autre jour.
far-run = Lance ceci dans une nouvelle fenêtre de terminal, et laisse-la ouverte :
far-exposes = Quiconque connaît l’adresse peut ouvrir ce jeu et lancer ses propres parties sur ton ordinateur. Personne ne voit les tiennes sans lien ni code, ni n’accède à tes fichiers. Tout passe par l’entreprise du tunnel, et Cloudflare peut le lire.
far-paste = Colle l’adresse qu’il affiche
far-use = L’utiliser dans les invitations
far-stop = Ne plus utiliser le tunnel
reopen-title = Le jeu a redémarré : les invités ne peuvent plus entrer.
reopen-wifi = Il était ouvert à tout le Wi-Fi. Ne l’ouvre que sur un réseau de confiance.
reopen-tunnel = Il était ouvert à l’adresse { $address }, qui fonctionne si ce tunnel tourne encore.
reopen-yes = Les laisser revenir
reopen-no = Laisser fermé
share-qr = Code QR : { $label }
share-scan-or-type = Scanne ceci, ou va sur { $site } et entre le code
share-type = Va sur { $site } et entre le code
people-invite = Inviter un joueur
people-other-screens = Autres écrans
people-coach =
    { $allowed ->
        [yes] Le coach (conseils et probabilités) est autorisé à cette table.
       *[no] Le coach (conseils et probabilités) est désactivé à cette table.
    }
people-watching =
    { $count ->
        [one] { $count } autre écran suit la partie.
       *[other] { $count } autres écrans suivent la partie.
    }
plate-lent = l’ordi joue
plate-empty = place vide
plate-away = pas là
seat-waiting = On attend un joueur…
seat-at-this-screen = Sur cet écran
you = Toi
seat-at-hosts-screen = Sur l’écran de l’hôte
seat-on-own-device = Sur son appareil
seat-lent = Place prêtée à l’ordi
seat-away = Pas là
seat-change = Modifier cette place
seat-to-computer = Faire jouer l’ordi
seat-who-plays = Qui joue
seat-player-here = Quelqu’un sur cet écran
seat-player-guest = Quelqu’un sur invitation
save = Enregistrer
seat-take-question = Retirer cette place ?
seat-take-yes = Retirer
seat-lend = Prêter la place à l’ordi
seat-reclaim = Reprendre la place
seat-hand-over = Passer la place à un téléphone
seat-reissue = Refaire un lien perdu
seat-title = La place { FORM($colour, "feminine") }
seat-free = { CAPITAL($colour) } est libre
seat-saved-for = Réservée pour { $name }…
seat-change-colour = Modifier { seat-of-colour }
seat-to-computer-colour = Faire jouer l’ordinateur en { $colour }
seat-player-remote = { $name }, sur son appareil
seat-take-warning = { $name } ne pourra plus que regarder.
seat-now-free = Cette place vient de changer : elle est libre.
seat-now-taken = Cette place vient de changer : { $name } l’occupe.


## Banners, reactions and take-backs

notices = Avis
ok = OK
game-waits = La partie est en pause.
banner-paused-note = Elle reprendra dès qu’une personne jouera de nouveau.
banner-let-it-play = Faire jouer l’ordi
banner-wait = Attendre
banner-waits-for-you = La partie t’attend.
banner-waits-for-you-note = Plus personne ne joue, alors l’ordinateur s’est arrêté.
banner-come-back = Pour revenir plus tard, ouvre « { players-and-invitations } ».
banner-empty = Personne n’occupe { seat-of-colour }.
banner-empty-note = L’ordinateur peut jouer en attendant quelqu’un.
banner-away = { $name } n’est pas là.
banner-away-note = L’ordinateur peut jouer jusqu’à son retour.
trouble-offline = Tu es hors ligne. Reconnexion…
trouble-offline-note = Ta place et la partie sont à l’abri.
trouble-offline-restarted = Si le jeu a redémarré, demande à l’hôte de te laisser entrer à nouveau.
trouble-closed = En attente de l’hôte
trouble-unseated = Ta place a été transférée : tu regardes la partie.
trouble-unseated-note = Pour rejouer ici, demande à l’hôte d’en refaire le lien.
trouble-dropped = Ton coup n’a pas été joué.
trouble-dropped-note = La partie a continué avant qu’il arrive.
reactions = Réactions
reactions-open = Dire un mot
reactions-who = { $name } dit :{ " " }
undo = Annuler ton dernier coup
undo-question = Revenir à ce coup ?
undo-board = Le plateau tel qu’il était
undo-earlier = Un coup plus tôt
undo-later = Un coup plus tard
undo-agree = D’accord
undo-decline = Non
undo-withdraw = Tant pis
undo-change-mind = J’ai changé d’avis
undo-pause = On annule ?
undo-pause-note = La partie attend une réponse.
undo-you-asked = Tu as demandé à annuler un coup.
undo-asked = { $name } demande à annuler un coup.
undo-cost = Cela annule { count-of-turns }.
undo-yes = Annuler { count-of-turns }
undo-waiting =
    { $count ->
        [one] { AND($names) } doit encore accepter.
       *[other] { AND($names) } doivent encore accepter.
    }
undo-ask-these =
    { $count ->
        [one] { AND($names) } est d’accord ?
       *[other] { AND($names) } sont d’accord ?
    }
give-up = Abandonner
give-up-question = Abandonner cette partie ?
give-up-who = Qui abandonne ?
give-up-named = { $name } abandonne
give-up-note =
    { $then ->
        [loses] La partie s’arrête, et l’autre camp gagne.
        [stops] La partie s’arrête là, sans gagnant. Elle ne compte pas pour la ligue.
       *[others] Tes pions quittent le plateau, et les autres continuent.
    }
keep-playing = Continuer à jouer
plate-gave-up = abandon
watching-the-rest = Tu as abandonné. Regarde { $name } jouer !
stop-here = S’arrêter là
stop-question = On s’arrête là ?
stop-note = La partie s’arrête telle quelle, et personne ne gagne.
stop-needs-all = Tout le monde doit être d’accord.
stop-asked = { $name } aimerait s’arrêter là.
stop-you-asked = Tu as demandé à arrêter là.


## The faces of the cards

caption-start = sors
caption-forward = avance de { $count }
caption-back = recule de { $count }
caption-split = partage
caption-swap = échange
caption-bump = chasse
captions-one = { CAPITAL($first) }
captions-two = { CAPITAL($first) }, { $second }
captions-last = ou { $last }
meanings = { CAPITAL(JOIN($choices, ", ou ")) }.
meaning-start = sors un pion du Départ
meaning-forward = avance de { count-in-squares }
meaning-back = recule de { count-in-squares }
meaning-split =
    { $count ->
        [2] partage le 7 entre deux pions
       *[other] partage le 7 entre autant de pions que tu veux
    }
meaning-swap = échange ta place avec un pion d’une autre couleur
meaning-bump = saute du Départ sur un pion d’une autre couleur et chasse-le
meaning-ice = Gèle d’abord un pion adverse avec la Glace.
meaning-fire = Tu peux d’abord donner le Feu à ton pion.
meaning-again = Puis rejoue.
face-label = Carte { $name } : { $meaning }
face-explained = La carte { $name } : { $meaning }


## At the table

their-turn = À { $name } de jouer
you-win = Tu as gagné !
your-team-wins = Ton équipe a gagné !
they-win =
    { $count ->
        [one] { AND($names) } a gagné !
       *[other] { AND($names) } ont gagné !
    }
you-come =
    { $place ->
       *[2] Tu finis deuxième !
        [3] Tu finis troisième !
    }
they-come =
    { $place ->
       *[2] { $name } finit deuxième !
        [3] { $name } finit troisième !
    }
event = { $event }
event-move = { $who } : { $move }.
event-draw =
    { $you ->
        [yes] Tu tires { FORM($card, "a") }.
       *[no] { $who } tire { FORM($card, "a") }.
    }
event-pass =
    { $you ->
        [yes] Tu passes avec { FORM($card, "a") } : { $reason }.
       *[no] { $who } passe avec { FORM($card, "a") } : { $reason }.
    }
count-of-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
told =
    { $you ->
        [yes] Tu as { AND($deeds) }{ told-end }
       *[no] { $who } a { AND($deeds) }{ told-end }
    }
told-end =
    { $mood ->
        [sorry] . Sorry!
        [oops] . Oups !
        [cheer] { "\u00A0" }!
        [stuck] , sans pouvoir avancer.
       *[plain] .
    }
deed-for =
    { $whose ->
        [yours] { " " }pour toi
        [theirs] { " " }pour { $name }
       *[own] { "" }
    }
deed-start = sorti un pion{ deed-for }
deed-forward = avancé de { $count }{ deed-for }
deed-back = reculé de { $count }{ deed-for }
deed-sorry = bondi du Départ{ deed-for }
deed-jump = sauté avec le Feu{ deed-for }
deed-split = partagé un 7
deed-swap = changé de place avec { $other }{ deed-for }
deed-slide = filé sur une glissade
deed-slid = glissé{ deed-for }
deed-safe = mis un pion à l’abri{ deed-for }
deed-home = amené { some-pawns } à la Maison{ deed-for }
deed-last-home = amené le dernier pion à la Maison{ deed-for }
deed-bump = chassé { AND($victims) }
deed-ice = gelé { AND($victims) }
deed-thaw = remis la Glace au centre
deed-fire = allumé le Feu
deed-discard = défaussé { FORM($card, "a") }
deed-pass = préféré ne pas échanger
deed-draw = tiré { FORM($card, "a") }
deed-takeback = annulé { count-of-turns }
deed-give-up = abandonné
some-pawns =
    { $count ->
        [1] un pion
        [2] deux pions
        [3] trois pions
       *[other] { $count } pions
    }
pawns-theirs =
    { $count ->
        [1] { $name }
       *[other] { $name } { a-few } fois
    }
pawns-yours = { a-few } de tes pions
pawns-own =
    { $you ->
        [yes] { a-few } de tes propres pions
       *[no] { a-few } de ses propres pions
    }
swapped-with =
    { $you ->
        [yes] toi
       *[no] { $name }
    }
told-stuck =
    { $stuck ->
        [you] Tu n’as pas pu jouer.
        [others] { others-stuck }.
        [you-too] { others-stuck }, et toi non plus.
       *[all] Personne n’a pu jouer.
    }
others-stuck =
    { $count ->
        [one] { AND($names) } n’a pas pu jouer
       *[other] { AND($names) } n’ont pas pu jouer
    }
told-stuck-why =
    { $you ->
        [yes] Rien à jouer avec { FORM($card, "a") } : { $reason }.
       *[no] { $name } n’a pas pu jouer { FORM($card, "a") } : { $reason }.
    }
told-stop = La partie s’est arrêtée là.
promise-bump = Ça chasse { AND($victims) } !
promise-home = Direction la Maison !
promise-slide = Ça va glisser !
log-begins = Les cartes sont mélangées. Bonne partie !
a-few =
    { $count ->
        [1] un
        [2] deux
        [3] trois
       *[other] { $count }
    }
choice-card = Carte { $name } en main.
choice-pawn = Pion { $colour } { FORM($place, "at") }.
warning-own-pawn =
    { $several ->
        [yes] Attention ! Tu risques de chasser ton pion.
       *[no] Attention ! Ça chasse ton pion.
    }
warning-partners-pawn =
    { $several ->
        [yes] Attention ! Tu risques de chasser un pion ami.
       *[no] Attention ! Ça chasse un pion ami.
    }
split-steps-left = Encore { $count }.
ask-draw =
    { $jump ->
        [yes] Tire, ou saute avec le Feu.
       *[no] Touche la pioche.
    }
ask-card =
    { $jump ->
        [yes] Choisis une carte, ou saute.
       *[no] Choisis une carte.
    }
ask-discard =
    { $jump ->
        [yes] Jette une carte, ou saute.
       *[no] Rien à jouer. Jette une carte.
    }
ask-card-or-discard =
    { $jump ->
        [yes] Choisis une carte, ou saute.
       *[no] Joue une carte, ou jettes-en une.
    }
ask-ice = Qui veux-tu geler ?
ask-fire = Quel pion prend le Feu ?
ask-escort = Emmène un autre pion à la Maison !
ask-swap-or-bump = Échanger ou chasser ?
ask-discard-this = Jeter cette carte ?
ask-another-pawn = Touche un autre pion.
ask-second-pawn = Touche un deuxième pion.
ask-pawn = Touche un pion.
ask-victim = Qui veux-tu chasser ?
ask-swap = Avec qui échanges-tu ?
ask-where = Où va-t-il ?
ask-lit-place = Touche la case qui brille.
only-move = Un seul coup. C’est parti !
button-no-escort = Non, merci
button-pass = Passer
button-leave-fire = Laisser le Feu
button-ice-to-middle = Glace au centre
button-swap = Échanger
button-bump = Chasser
button-discard = Jeter
button-back = Retour
list-go-back = Revenir au choix précédent.
tap-again = Vraiment ? Touche encore.
not-your-pawn = Ce pion n’est pas à toi.
hand-card-stuck = Cette carte ne va pas.
sending-move = Envoi de ton coup…
list-begin-split = Partager le 7, en commençant par le pion { $colour } { FORM($place, "from") }…
cursor-place = { $index } sur { $count }.
show-my-cards = Voir mes cartes
waiting-for = On attend { $name }…
no-peeking = On ne triche pas ! Personne ne regarde, sauf { $name }.
board-help = Plateau. Les flèches parcourent tes choix, Entrée en valide un, et le point d’interrogation affiche l’aide.
this-turn = Ce tour-ci
stop-tips = Couper l’aide
hand = Ta main
hand-hide = Cacher mes cartes
hand-hidden-card = Une carte cachée
hand-no-move = Pas jouable
list-title = Tes coups
list-close = Fermer la liste des coups
list-empty = Rien à jouer pour l’instant.
list-summary = { $count } coups. Le premier : { $first }
log = Historique
log-show-all = Voir tout l’historique
log-announcements = Annonces
log-undone = Annulé.
plate-you = toi
plate-partner = avec { $symbol }
plate-partner-colour = { $colour }
plate-about =
    { $computer ->
        [yes] , { $colour }, ordinateur
       *[no] , { $colour }
    }
plate-points = pts
read-place = { $count } { FORM($place, "at") }
read-colour = { CAPITAL($colour) } : { AND($places) }.
read-player = { $name }, { $colour } : { AND($places) }.
read-card = La carte tirée est { FORM($card, "a") }.
read-hand = Tu as { AND($cards) } en main.
read-token = { CAPITAL(FORM($token, "the")) } est sur le pion { $colour } { FORM($place, "from") }.
read-token-in-middle = { CAPITAL(FORM($token, "the")) } est au centre.
read-pile =
    { $count ->
        [one] Il reste { $count } carte à tirer.
       *[other] Il reste { $count } cartes à tirer.
    }
read-stuck = Pion { $colour } { FORM($place, "at") } : { $reason }.
read-no-moves = Personne n’a encore joué.
read-no-card = Il te faut d’abord une carte en jeu.
read-nothing-stuck = Tous les pions peuvent bouger.


## The table's tools, settings and keys

table-heading = Une partie de Sorry!
first-screen = Accueil
table-rules = Les règles de cette table
sound = Son
settings = Réglages et plus
auto-draw = Tirer pour moi
auto-draw-note = La carte se retourne toute seule.
auto-forced = Jouer mes coups forcés
auto-forced-note = Quand un seul coup est possible.
explain-cards = Expliquer les cartes
explain-cards-note = Une fois chacune, à sa première apparition.
letter-keys = Raccourcis clavier
letter-keys-note = D tire une carte, P lit la position, etc.
square-numbers = Numéroter les cases
square-numbers-note = Les conseils montrent toujours les numéros.
list-always = Toujours voir mes coups
list-always-note = À côté du plateau, sur un grand écran.
vibration = Vibrer
vibration-note = Aux grands moments de la partie.
silent-switch = Pas de son sur iPhone ou iPad ? Le mode silencieux coupe aussi le son du jeu.
menu-further-back = Revenir plus loin…
menu-deal-again = Arrêter et recommencer
menu-list-moves = Voir mes coups
menu-read-position = Lire la position
fair-cards = Cartes non truquées
download-record = Télécharger le relevé
keys = Touches
deal-again-question = Commencer la revanche ?
rematch = Revanche
deal-again-warning =
    { $place ->
       *[2] La deuxième place ne sera pas attribuée. La victoire et le score restent acquis.
        [3] La troisième place ne sera pas attribuée. La victoire et le score restent acquis.
    }
language-now = Langue : { $name }
setting-pace = Rythme
setting-pace-slow = Lent
setting-pace-normal = Normal
setting-pace-fast = Rapide
setting-pace-instant = Éclair
setting-theme = Thème
setting-theme-system = Système
setting-theme-light = Clair
setting-theme-dark = Sombre
key-draw = Tirer une carte
key-moves = Aller à la liste de tes coups
key-board = Aller au plateau
key-position = Lire la position
key-log = Lire les derniers coups
key-why = Dire pourquoi des pions sont bloqués
key-coach = Demander au coach, s’il est autorisé
key-undo = Annuler ton dernier coup
key-sound = Activer ou couper le son
key-help = Afficher cette aide
keys-arrows = Flèches
keys-arrows-help = Sur le plateau, parcourir les choix
keys-enter = Entrée
keys-enter-help = Valider le choix, comme avec Espace
keys-escape = Échap
keys-escape-help = Revenir au choix précédent
keys-advice = Avec un lecteur d’écran, la liste « { list-title } » mène à tous les coups permis, et chaque événement est annoncé. Les cases sont numérotées de 0 à 59, dans le sens des aiguilles d’une montre. Les raccourcis clavier se désactivent dans les réglages.


## The end of a game

sheet-player = Joueur
sheet-place = Rang
sheet-home = Maison
sheet-points = Points
sheet-total = Total
sheet-wins = Vict.
score-sheet = Résultats
game-stopped = Arrêtée sans gagnant
game-given-up = { $result } (abandon : { AND($names) })
result-stopped = On s’arrête là !
result-no-winner = Personne n’a gagné, personne n’a perdu.
result-gave-up =
    { $count ->
        [one] { AND($names) } a abandonné.
       *[other] { AND($names) } ont abandonné.
    }
result-well-played = Bien joué ! La prochaine sera peut-être pour toi.
result-next-time = Ce sera pour la prochaine fois !
result-well-done = Hourra ! Bravo !
result-story = L’histoire de la partie
result-show = Résultat
picture-save = Garder l’image
picture-title = Une image souvenir
picture-share = Partager
look-at-board = Voir le plateau
show-card-counts = Cartes tirées
play-on-for-place =
    { $place ->
       *[2] Jouer la deuxième place
        [3] Jouer la troisième place
    }
play-on = Continuer
next-game = Partie suivante
list-game-over = La partie est terminée.
fair-how = Tous les mélanges découlent d’un même secret, choisi avant la première carte. Le sceau est l’empreinte de ce secret : personne ne peut donc changer les cartes après coup.
fair-verify = Le relevé téléchargé contient les deux : on peut le revérifier avec la commande « verify » du jeu.
seal-matches = Vérifié : chaque carte correspond au sceau.
seal-absent = Ce relevé n’a pas de sceau et de secret : ses cartes ne peuvent pas être vérifiées.
seal-broken = Ce relevé ne correspond pas à son sceau : il a été modifié.
fair-taken-back = Les cartes des coups annulés ne comptent pas : elles retournent sur la pioche, et comptent quand on les retire.
fair-not-yet = Le secret apparaîtra ici à la fin de la partie, avec le compte des cartes de chacun.
fair-seal = Sceau
fair-secret = Secret
fair-counts = Cartes tirées et, entre parenthèses, le nombre attendu
fair-card = Carte
fair-earlier = Parties précédentes
story-bump =
    { $way ->
        [0] { $other } avait un pion à { $count } pas de la Maison quand { $name } l’a chassé. Sorry!
       *[1] { $name } a renvoyé { $other } au Départ, à seulement { $count } pas de la Maison. Aïe !
    }
story-sorry =
    { $way ->
        [0] { $other } avait un pion à { $count } pas de la Maison. Et là, { $name } a joué une carte « Sorry! ».
       *[1] { $name } a bondi du Départ avec une carte « Sorry! » et a surpris { $other } à { $count } pas de la Maison.
    }
story-sent-back = { $name } a attrapé { $other } et lui a renvoyé un pion au Départ.
story-sweep = { $name } a pris une glissade et a renversé { $count } pions d’un coup !
story-slide =
    { $way ->
        [0] Une glissade, et hop : { $count } cases en un tour pour { $name }. Youpi !
       *[1] Grâce à une glissade, { $name } a filé { $count } cases plus loin.
    }
story-short-cut =
    { $way ->
        [0] { $name } a pris le raccourci en marche arrière et a gagné { $count } pas.
       *[1] En reculant, { $name } a gagné { $count } pas. Malin !
    }
story-swap =
    { $way ->
        [0] { $name } a changé de place avec { $other } : { $count } pas de moins à faire !
       *[1] Un échange culotté avec { $other } a fait gagner { $count } pas à { $name }.
    }
story-home-together = { $name } a rentré { $count } pions à la Maison d’un seul coup !
story-first-home =
    { $way ->
        [0] C’est { $name } qui a rentré le tout premier pion à la Maison.
       *[1] { $name } a mis un pion à la Maison avant tout le monde.
    }
story-patience =
    { $way ->
        [0] Il a fallu { $count } cartes, mais { $name } a fini par quitter le Départ. Quelle patience !
       *[1] { $name } a attendu longtemps au Départ, et la { $count }e carte a enfin été la bonne.
    }
story-most-bumps =
    { $way ->
        [0] { $name } a chassé { $count } pions, plus que n’importe qui.
       *[1] Avec { $count } pions chassés, c’est { $name } qui a le plus dit « Sorry! ».
    }
story-most-slides = { $name } a fait { $count } glissades : le record de la partie.
story-kept-going =
    { $way ->
        [0] { $name } a dû retourner { $count } fois au Départ, sans jamais baisser les bras.
       *[1] { $count } retours au Départ, et { $name } a tenu bon.
    }
story-never-bumped = Personne n’a réussi à chasser { $name }, pas une seule fois.
story-home =
    { $count ->
        [one] { $name } a mis un pion à l’abri à la Maison.
       *[other] { $name } a mis { $count } pions à l’abri à la Maison.
    }
story-squares =
    { $way ->
        [0] { $count ->
            [one] { $name } a pris le départ.
           *[other] { $name } a parcouru { $count } cases en tout.
        }
       *[1] { $count ->
            [one] { $name } a fait un premier pas.
           *[other] { $name } a fait un bout de chemin : { $count } cases.
        }
    }
story-waiting =
    { $way ->
        [0] { $name } en était encore à l’échauffement.
        [1] { $name } a tout gardé pour la prochaine fois.
        [2] Pour { $name }, la course commençait à peine.
       *[3] { $name } n’a pas eu l’occasion de briller.
    }
story-led =
    { $players ->
        [one] { AND($names) } a fait la course en tête la plupart du temps.
       *[other] { AND($names) } ont fait la course en tête la plupart du temps.
    }
story-close =
    { $players ->
        [one] { $count ->
            [one] { AND($names) } n’était plus qu’à un pas de la victoire. Si près du but !
           *[other] { AND($names) } n’était plus qu’à { $count } pas de la victoire. Si près du but !
        }
       *[other] { $count ->
            [one] { AND($names) } n’étaient plus qu’à un pas de la victoire. Si près du but !
           *[other] { AND($names) } n’étaient plus qu’à { $count } pas de la victoire. Si près du but !
        }
    }
story-comeback =
    { $way ->
        [0] { $players ->
            [one] { AND($names) } a eu jusqu’à { $count } pas de retard, et a gagné quand même. Quelle remontée !
           *[other] { AND($names) } ont eu jusqu’à { $count } pas de retard, et ont gagné quand même. Quelle remontée !
        }
       *[1] { $players ->
            [one] { AND($names) } a rattrapé { $count } pas de retard pour l’emporter.
           *[other] { AND($names) } ont rattrapé { $count } pas de retard pour l’emporter.
        }
    }
story-runaway =
    { $players ->
        [one] { AND($names) } a vite pris la tête, pour ne plus jamais la lâcher.
       *[other] { AND($names) } ont vite pris la tête, pour ne plus jamais la lâcher.
    }
story-ahead =
    { $players ->
        [one] { AND($names) } était en tête quand la partie s’est arrêtée.
       *[other] { AND($names) } étaient en tête quand la partie s’est arrêtée.
    }
story-stayed =
    { $players ->
        [one] { AND($names) } a tenu jusqu’au bout et a gagné.
       *[other] { AND($names) } ont tenu jusqu’au bout et ont gagné.
    }
story-finish =
    { $way ->
        [0] Et puis { $name } a rentré le dernier pion à la Maison. Gagné !
       *[1] À la fin, c’est { $name } qui a rentré le pion de la victoire.
    }
story-close-to-place =
    { $place ->
       *[2] { $count ->
            [one] { $name } n’était plus qu’à un pas de la deuxième place. Si près du but !
           *[other] { $name } n’était plus qu’à { $count } pas de la deuxième place. Si près du but !
        }
        [3] { $count ->
            [one] { $name } n’était plus qu’à un pas de la troisième place. Si près du but !
           *[other] { $name } n’était plus qu’à { $count } pas de la troisième place. Si près du but !
        }
    }
story-comeback-to-place =
    { $place ->
       *[2] { $name } a eu jusqu’à { $count } pas de retard, et a quand même pris la deuxième place. Quelle remontée !
        [3] { $name } a eu jusqu’à { $count } pas de retard, et a quand même pris la troisième place. Quelle remontée !
    }
story-placed =
    { $place ->
       *[2] À la fin, la deuxième place est revenue à { $name }.
        [3] À la fin, la troisième place est revenue à { $name }.
    }


## Stepping through a game

replay-title = Coup par coup
replay-over-here = Ici, la partie est terminée. Reviens d’abord à un coup précédent.
play-from-here = Reprendre d’ici
download = Télécharger
replay-moves = Coups
replay-slider = Coup
replay-play = Lecture
replay-pause = Pause
replay-first = Au début
replay-previous = Coup précédent
replay-next = Coup suivant
replay-last = À la fin
replay-ready = Tout est prêt.
replay-progress = Coup { $number } sur { $count }
replay-result = { $result }.
replay-result-with-points = { $result } avec { points }.


## The coach: hints and odds

signed-points = { $sign }{ points }
pawn-name = { CAPITAL($colour) } { FORM($place, "at") }
at-least = au moins { $chance }
danger =
    { $can ->
        [bump] { CAPITAL($by) } a { $bump } de chances de pouvoir le chasser ({ $cards }).
        [swap] { CAPITAL($by) } a { $swap } de chances de pouvoir l’échanger.
       *[both] { CAPITAL($by) } a { $bump } de chances de pouvoir le chasser ({ $cards }), et { $swap } de pouvoir l’échanger.
    }
cards-left-of = Cartes { $name } :{ " " }
danger-none = hors de portée.
danger-list = Danger au prochain tour de chaque adversaire
danger-no-pawns = Aucun pion n’est sur la piste, donc aucun n’est en danger.
chance-of-winning = Chances de gagner
cards-unseen = Cartes pas encore vues
odds-chances = Chances de gagner
odds-chances-note = Pour chaque camp.
odds-cards = Cartes restantes
odds-danger = Danger
odds-danger-note = Le risque de se faire chasser par l’adversaire le plus menaçant.
odds-cards-note =
    { $hands ->
        [yes] Combien il en reste dans la pioche ou les autres mains.
       *[no] Combien il en reste dans la pioche.
    }
ranking-best = Meilleur
coach-figures = Chiffres et cases
ranking-near-tie = Serré
ranking = Les coups, le meilleur en premier
ranking-to-win = de chances de gagner,
coach = Coach
coach-button = Coach : conseils et probabilités autorisés
coach-close = Fermer le coach
coach-hint = Conseil
coach-odds = Chances
coach-review = Bilan de la partie
coach-show-cards = Affiche d’abord tes cartes.
coach-wait = Le coach a un conseil pour toi à chacun de tes tours.
coach-draw-first = Tire d’abord une carte.
coach-thinking = Je réfléchis…
coach-play = Le jouer
warn-me = Me prévenir avant une grosse erreur
warn-me-note = Le coach t’arrête si un coup devait te coûter 5 points ou plus de tes chances de gagner.
warning-question = C’est ton dernier mot ?
warning-text = Il y a un bien meilleur coup ici.
warning-look = Regarder encore
warning-clue = Donne-moi un indice
warning-answer = Montre-le-moi
warning-play = Le jouer quand même
warning-no-clue = Essaie chacun de tes pions, et regarde ce qui pourrait lui arriver ensuite.
hint-announced = Conseil : { $move }, avec { $chance } de chances de gagner. { $reason }


## The coach: a review

reports = Chance et talent
reports-note = Ce que les cartes ont donné, et ce que les choix ont coûté. Un point vaut 1 % de chances de gagner.
report-all-forced = Tous les coups étaient forcés.
report-hidden = Pas d’avis : cette main est encore cachée.
turning-points = Tournants
turning-points-note = Les coups qui ont le plus changé la partie.
turning-points-none = Aucun coup n’a, à lui seul, beaucoup changé cette partie.
mistakes = Erreurs
mistakes-none = Le coach n’en a trouvé aucune. Bien joué !
mistakes-hidden = Rien n’a encore pu être évalué. Les mains sont dévoilées, et les coups évalués, à la fin de la partie.
mistakes-no-choices = Il n’y a rien à évaluer : aucun coup n’a été un choix décisif.
mistakes-none-seen = Aucune parmi les coups qui ont pu être évalués. Les mains cachées sont évaluées à la fin de la partie.
report-no-moves = Pas d’avis : aucun coup n’a été joué.
mistakes-note = Les plus coûteuses d’abord. Choisis-en une pour voir le meilleur coup et réessayer.
grade-best = Meilleur
grade-good = Bon
grade-slip = Faux pas
grade-mistake = Erreur
grade-blunder = Gaffe
faults =
    { $grade ->
        [slip] { $count } faux pas
        [mistake]
            { $count ->
                [one] { $count } erreur
               *[other] { $count } erreurs
            }
       *[blunder]
            { $count ->
                [one] { $count } gaffe
               *[other] { $count } gaffes
            }
    }
report-best = Le meilleur choix, ou tout comme, { $best } fois sur { $choices }
report-with-faults = { $best } ; { AND($faults) }.
report-luck =
    { $games ->
        [one] De meilleures cartes que dans environ { $games } partie sur 100.
       *[other] De meilleures cartes que dans environ { $games } parties sur 100.
    }
report-take-backs =
    { $count ->
        [one] Il y a eu { $count } annulation. Une erreur annulée compte quand même.
       *[other] Il y a eu { $count } annulations. Une erreur annulée compte quand même.
    }
hinted-moves =
    { $count ->
        [one] { $count } coup a été joué après un conseil et ne compte pas.
       *[other] { $count } coups ont été joués après un conseil et ne comptent pas.
    }
turning-point =
    { $cause ->
        [card] { $name } passe de { $before } à { $after }, par le hasard des cartes
        [choice] { $name } passe de { $before } à { $after }, par ce choix
       *[none] { $name } passe de { $before } à { $after }
    }
turning-point-move = Coup { $number }, { $name } : { $move }.
mistake-cost = { $name } a cédé { points }
mistake-move = Coup { $number } : { $move }.
mistake-undone = Coup { $number }, annulé : { $move }.
mistakes-show-all = Voir les { $count }
review-waiting = Le coach examine chaque coup…
review-how = Touche le graphique, ou avance coup par coup.
review-as-good = Il n’y avait pas mieux.
review-nearly = Presque le meilleur coup.
review-ordinary = Une carte ordinaire.
review-better = Mieux
review-better-move = Meilleur coup
review-analyse = Analyser ce coup
review-cost = D’après ce qui était visible, ce coup a cédé { points } de chances de gagner.
report-mine = C’était moi
report-not-mine = Pas moi
report-counted = Compté dans « Ton jeu »
same-kind = Erreurs du même genre
same-kind-note = Une seule leçon aurait évité chacun de ces groupes.
same-kind-row = { $name }, { $count } fois : { $theme }.
why-not-this = Pourquoi pas celui-ci ?
review-lessons = Leçons
review-lessons-none = Ici, le coach n’a aucune erreur à montrer.
review-lesson-title = Coup { $number } : { $theme }
review-lesson-best-title = Coup { $number } : la meilleure trouvaille
review-lesson-task = Il y avait un meilleur coup ici. Tu le trouves ?
review-lesson-show = Montre-moi
review-lesson-not-yet = Ce n’est pas celui-là. Essaie encore !
review-lesson-same = C’est le coup de la partie. Cherches-en un autre !
review-lesson-well-found = Bien vu ! Le coach aurait dit pareil.
review-lesson-played = Coup joué : { $move }. Il a coûté { points } de chances de gagner.
review-lesson-lead = Coup joué : { $move }. Il valait { points } de plus que le suivant.
review-lucky = Une bonne carte : { $points }.
review-unlucky = Une mauvaise carte : { $points }.


## The analysis board

analysis = Plateau d’analyse
analysis-lead = Compose une position, et vois tous les coups permis.
analysis-share = Partager
analysis-share-title = Partager cette position
analysis-share-note = Quiconque ouvre le lien voit ce plateau.
analysis-reset = Remettre tous les pions au Départ
analysis-merged = Les façons de jouer qui mènent à la même position ne figurent qu’une fois. Essaie la tienne sur le plateau.
try-a-move = Essayer un coup
try-no-more = Revenir à la position
ruling-legal =
    { $same ->
        [yes] C’est permis.
       *[no] C’est permis, et cela revient à ceci :
    }
choose-from-list = Choisir dans une liste
undo-change = Annuler
analysis-lists = Placer les pions avec des listes
analysis-as-text = Défausse, et position en texte
analysis-discards = Cartes déjà défaussées
analysis-position = Position
analysis-why-stuck = Pourquoi un pion est bloqué
analysis-impossible = Le coach ne peut pas en juger
analysis-over = Cette partie est terminée
analysis-all-home = Un camp a tous ses pions à la Maison : la partie est terminée.
analysis-ice-off-track = La Glace ne peut être que sur un pion en piste.
analysis-rules = Règles : { $rules }
analysis-stuck = { $pawn } : { JOIN($reasons, " ; ") }.
analysis-reason-for-cards = { $reason } ({ JOIN($cards, ", ") })
analysis-choose-card = Choisis une carte pour voir les coups
analysis-choose-cards =
    { $count ->
        [one] Choisis encore { $count } carte pour voir les coups
       *[other] Choisis encore { $count } cartes pour voir les coups
    }
analysis-likeliest = Les { $count } coups les plus prometteurs de { CAPITAL($colour) }
analysis-moves =
    { $count ->
        [0] { CAPITAL($colour) } n’a aucun coup
        [one] { CAPITAL($colour) } a { $count } coup permis
       *[other] { CAPITAL($colour) } a { $count } coups permis
    }
placing-how = Touche un pion, puis sa case. Ou fais-le glisser.
placing-back = Reculer d’une case
placing-on = Avancer d’une case
placing-token = Touche un pion, ou le centre, pour y placer { FORM($token, "the") }.
placing-pick-token = Placer { FORM($token, "the") }
placing-pawn = { $pawn } : touche l’endroit où il va.
sketch-turn = À qui le tour
sketch-hand = La main
sketch-card = La carte tirée
sketch-middle = Au centre
sketch-rules = Règles
sketch-colours = Couleurs en jeu
sketch-use = Valider
sketch-others = Qui joue les autres couleurs
sketch-people = Des personnes sur cet écran
sketch-add = Ajouter { $name }
sketch-remove = Retirer { $name }
sketch-place = { CAPITAL($place) }
sketch-pawn = Pion { $colour } { $number }
sketch-you-play = Tu joues en { $colour }, avec un paquet fraîchement mélangé.


## The rules page

rules-title = Les règles
rules-editions = Éditions
rules-contents = Sommaire
rule-ours = Notre décision
rules-diagram = Un bout du plateau
example-slide = { CAPITAL($colour) } s’arrête sur le triangle, et balaie les deux pions de la glissade.
example-start = Un 1 place un pion sur son cercle.
example-bump = Rouge passe par-dessus Bleu, s’arrête sur Jaune et le renvoie au Départ.
example-safety = Avec un 5, Rouge prend son entrée. De là, il lui faut exactement 3 pour la Maison.
example-safety-any-count = Avec un 5, Rouge prend son entrée. De là, 3 ou plus l’amène à la Maison.
example-4 = On recule depuis le cercle, et la Maison n’est plus qu’à 8 cases.
example-7 = Un 7 partagé en 3 et 4.
example-10 = Un pas en arrière, sur l’entrée, évite tout un tour du plateau.
example-11 = Rouge et Jaune échangent leurs places.
example-sorry = Tout droit du Départ à la case de Bleu.
example-ice = Jaune est gelé. Rouge peut passer par-dessus, mais pas s’arrêter sur sa case.
example-fire = Le pion de Feu saute au prochain coin avant que la carte soit tirée.
chapter-moving = Les déplacements
chapter-slides = Les glissades
rule-pieces =
    { $quick ->
        [yes] Chaque joueur a { count-of-pawns }, et commence avec un pion sur son cercle. Le paquet compte { $deck } cartes.
       *[no] Chaque joueur a { count-of-pawns }, au Départ. Le paquet compte { $deck } cartes.
    }
count-of-pawns =
    { $pawns ->
        [one] { $pawns } pion
       *[other] { $pawns } pions
    }
rule-order =
    { $youngest ->
        [yes] Le plus jeune commence, puis on joue dans le sens des aiguilles d’une montre. Qui joue le coup gagnant commence la revanche.
       *[no] Les joueurs choisissent qui commence, puis on joue dans le sens des aiguilles d’une montre. Qui joue le coup gagnant commence la revanche.
    }
rule-must-move =
    { $hands ->
        [yes] Si tu peux jouer, tu dois le faire, même si ça ne t’arrange pas. Sinon, tu défausses.
       *[no] Si tu peux jouer, tu dois le faire, même si ça ne t’arrange pas. Sinon, tu passes.
    }
rule-copies = { $copies } dans le paquet
rule-7 =
    { $split ->
        [any] Le 7 se partage entre autant de pions déjà sortis du Départ que tu veux. Chacun avance d’au moins 1 case, et il faut jouer les 7.
       *[two] Le 7 se partage entre deux pions déjà sortis du Départ. Chacun avance d’au moins 1 case, et il faut jouer les 7.
    }
rule-fire-give =
    { $teams ->
        [yes] Tu peux donner le Feu à un pion de ton équipe, sur la piste ou en zone de sécurité, ou le laisser où il est. On ne peut ni le donner ni le retirer à un pion gelé, et il n’a aucun pouvoir tant que son pion est gelé.
       *[no] Tu peux donner le Feu à un de tes pions, sur la piste ou en zone de sécurité, ou le laisser où il est. On ne peut ni le donner ni le retirer à un pion gelé, et il n’a aucun pouvoir tant que son pion est gelé.
    }
rule-aim-teams = Fais faire le tour du plateau aux pions de ton équipe, jusqu’à la Maison. La première équipe qui y amène tous ses pions gagne.
rule-aim = Sors tes pions du Départ et fais-leur faire le tour du plateau, jusqu’à la Maison. Le premier qui y amène tous ses pions gagne.
rule-turn-with-hand = À ton tour, joue une de tes cinq cartes et tires-en une autre.
rule-turn = À ton tour, tire la carte du dessus et fais ce qu’elle dit.
rule-reshuffle = Quand la pioche est vide, on mélange la défausse pour en former une nouvelle.
rule-start-low = Il faut un 1 ou un 2 pour sortir un pion du Départ. Il se pose sur son cercle, et ne va pas plus loin.
rule-start-any = Toute carte qui fait avancer permet de sortir un pion du Départ, et ne sert alors à rien d’autre.
rule-start-any-ruling = Le pion s’arrête sur son cercle.
rule-start-count = Toute carte qui fait avancer permet de sortir un pion du Départ. Il avance de toute la valeur de la carte, et le cercle compte pour 1.
rule-start-title = Sortir du Départ
rule-start-landing = Comme à chaque arrêt, tu chasses le pion d’une autre couleur qui occupe la case. Si c’est ton propre pion, il bloque la sortie.
rule-start-split = Une part d’un 7 partagé ne fait jamais sortir un pion.
rule-count-title = Compter et chasser
rule-count = Les pions avancent dans le sens des aiguilles d’une montre et passent librement par-dessus les autres. Chaque case compte.
rule-bump = Si tu t’arrêtes sur un pion d’une autre couleur, tu le chasses : il retourne à son Départ.
rule-own-colour = Un pion ne peut jamais s’arrêter sur un pion de la même couleur.
rule-2 = Tu tires une autre carte même si le 2 n’a rien déplacé.
rule-4 = Un pion qui recule passe devant son entrée sans quitter la piste. Il pourra la prendre plus tard, avec une autre carte.
rule-7-order-ruling = Les parts se jouent l’une après l’autre, dans l’ordre que tu veux, chacune avec ses pions chassés et sa glissade.
rule-7-once-ruling = Aucun pion ne joue deux parts.
rule-10 = Reculer de 1 est un coup comme un autre : tu ne peux pas passer pour l’éviter.
rule-11 = Les deux pions échangés doivent être sur la piste, et l’échange n’est jamais obligatoire.
rule-11-ruling = S’il y a glissade, ton pion glisse en premier. Puis c’est à l’autre, s’il est encore sur la piste.
rule-sorry = L’autre pion doit être sur la piste : le Départ, la zone de sécurité et la Maison sont hors de portée.
rule-sorry-4 = Avancer de 4 ne fait jamais sortir un pion.
rule-slide-striped = Un pion ne prend que les glissades qui portent sa couleur. Chaque glissade est rayée de trois couleurs.
rule-slide-striped-ruling = La couleur absente est celle du côté où se trouve la glissade.
rule-slide-others = Un pion prend les glissades de toutes les autres couleurs. Sur un triangle de sa couleur, il reste où il est.
rule-slide-own = Selon une règle maison, un pion ne prend que les deux glissades de son côté.
rule-slide-all = Un pion prend toutes les glissades, quelle que soit leur couleur.
rule-slide = Si tu t’arrêtes sur le triangle au début d’une glissade, peu importe la carte ou le sens, tu glisses jusqu’au bout.
rule-slide-shapes = La forme dessinée sur le triangle indique à qui est le côté où se trouve la glissade. Sur une glissade rayée, elle est barrée si cette couleur n’y glisse pas.
rule-slide-bumps = Tous les autres pions sur la glissade retournent à leur Départ, même les tiens.
rule-slide-passing = Passer sur un triangle, ou s’arrêter plus loin sur une glissade, n’a aucun effet.
rule-slide-short-ruling = Pour un pion de sa couleur, la petite glissade finit à l’entrée de la zone de sécurité, afin qu’il ne la dépasse jamais.
rule-safety = Après son tour du plateau, un pion entre dans la zone de sécurité de sa couleur. En avançant, il n’en dépasse jamais l’entrée.
rule-safety-safe = Aucune autre couleur ne peut y entrer, et un pion ne peut y être ni chassé ni échangé.
rule-safety-back = Un 4, ou un 10 joué à reculons, peut l’en faire ressortir par l’entrée.
rule-home = Il faut le compte exact pour entrer à la Maison. Une fois arrivé, un pion ne bouge plus.
rule-home-any-count = Un nombre trop grand amène aussi le pion à la Maison, et le reste est perdu. C’est un coup comme un autre : tu ne peux pas passer pour l’éviter. Une fois arrivé, un pion ne bouge plus.
rule-home-split-ruling = Une part du 7 peut aussi dépasser ce qu’il faut à son pion.
rule-tokens = Les deux jetons commencent au centre. On joue d’abord le jeton de la carte, même si aucun pion ne peut bouger ensuite. Ces détails reposent sur des résumés publiés des règles de 2013.
rule-ice-title = La Glace, avec un 1
rule-ice = Tu dois déplacer la Glace sur un pion adverse en piste, autre que celui qui l’a déjà. S’il n’y en a pas, la Glace va au centre.
rule-ice-frozen = Un pion gelé ne peut ni bouger, ni être échangé, ni être chassé : aucun coup ne peut donc finir sur sa case.
rule-ice-slide-ruling = En glissant, on passe par-dessus un pion gelé. S’il est sur la dernière case de la glissade, on ne glisse pas.
rule-ice-hand-ruling = Un 1 compte toujours comme une carte jouable : qui en a un ne peut pas défausser.
rule-fire-title = Le Feu, avec un 2
rule-fire-jump = Avant chaque carte, le pion de Feu peut sauter en avant jusqu’au prochain coin.
rule-fire-jump-ruling = Le saut finit par un arrêt comme un autre. Il ne part jamais de la zone de sécurité et ne dépasse jamais l’entrée du pion.
rule-fire-escort = Quand le pion de Feu arrive à la Maison, il peut y emmener un autre pion de sa couleur.
rule-fire-escort-ruling = Ce pion doit venir de la piste ou de la zone de sécurité, et ne pas être gelé.
rule-fire-returns-ruling = Le Feu retourne au centre quand son pion arrive à la Maison ou se fait chasser.
rule-fire-hand-ruling = Un 2 qui ne déplace que le Feu peut être joué, sans obligation. Un 2 qui ne déplace rien ne peut pas être joué.
chapter-basics = Le jeu
chapter-cards = Les cartes
chapter-safety = Zone de sécurité et Maison
chapter-tokens = Feu et Glace
dispute-7-answer =
    { $split ->
        [any] Seulement si d’autres pions peuvent jouer tout le reste.
       *[two] Seulement si un deuxième pion peut jouer tout le reste.
    }
dispute-11-answer = Non. Si aucun pion ne peut avancer de 11, tu peux échanger ou y renoncer.
editions-rule = Règle
dispute-11-ruling = Mais on ne peut pas passer avec un 11 qui permet de sortir un pion.
dispute-must = Dois-je jouer même si ça ne m’arrange pas ?
dispute-must-answer = Oui, sauf si ton seul coup est l’échange d’un 11.
dispute-must-hand = Mais c’est toi qui choisis la carte à jouer.
dispute-11 = Dois-je échanger avec un 11 ?
dispute-lap = Puis-je reculer derrière mon entrée pour éviter le tour du plateau ?
dispute-lap-answer = Oui. Un 4 sur un pion qui vient de sortir, c’est le meilleur raccourci du jeu. Il entrera plus tard, avec une carte qui fait avancer.
dispute-back-in = Puis-je entrer à reculons dans ma zone de sécurité ?
dispute-back-in-answer = Non. À reculons, on peut en sortir, mais jamais y entrer.
dispute-own-slide = Une glissade chasse-t-elle mes propres pions ?
dispute-own-slide-answer = Oui : tous les autres pions qui s’y trouvent, du triangle à la dernière case.
dispute-slide = Est-ce que je glisse après un 4, un échange ou une carte « Sorry! » ?
dispute-slide-answer = Oui, si c’est une glissade que ton pion prend. Tu peux même glisser jusqu’à la case que tu viens de quitter.
dispute-7 = Puis-je amener un pion à la Maison avec une part du 7 ?
dispute-7-any-count-answer = Oui. Un autre pion peut jouer tout ou partie du reste, ou le premier peut prendre le 7 entier.
dispute-overtake = Puis-je dépasser mon propre pion dans la zone de sécurité ?
dispute-overtake-answer = Oui. Les pions peuvent se dépasser partout.
dispute-circle = Un pion est-il à l’abri sur son propre cercle ?
dispute-circle-answer = Non. On n’est à l’abri qu’au Départ, dans la zone de sécurité et à la Maison.
dispute-sorry = Et si je tire une carte « Sorry! » sans avoir de pion au Départ ?
dispute-sorry-4-answer = Alors tu avances de 4, si tu le peux.
dispute-sorry-answer = Alors la carte n’est pas jouable.
variation-in-force = En vigueur
variation-quick = Un pion de chaque couleur commence sur son cercle.
teams-sides = Rouge joue avec Jaune, et Bleu avec Vert. Une équipe gagne quand tous ses pions sont à la Maison.
teams-pawns = Joue ta carte avec n’importe quel pion de ton équipe, même une fois les tiens à la Maison. Chaque pion garde son cercle, ses glissades et sa zone de sécurité.
teams-bump = Si tu t’arrêtes sur un pion partenaire, tu le chasses. Une carte « Sorry! » doit être jouée même si sa seule cible est un pion partenaire.
teams-split-two = Selon une règle maison, un 7 peut se partager entre deux pions de l’équipe, pas plus.
teams-split-any = Un 7 peut se partager entre plusieurs pions de l’équipe, ou même entre tous.
teams-swap-ruling = Deux partenaires peuvent faire un échange entre eux.
points-hand = Chaque joueur a cinq cartes que personne d’autre ne voit, pas même son partenaire. Pose une carte jouable, puis tires-en une autre.
points-discard = Si aucune n’est jouable, défausses-en une et tires-en une autre. Ton tour est alors fini.
points-discard-ruling = Tu peux aussi défausser quand ton seul coup est l’échange d’un 11.
points-2-ruling = Si le 2 fait rejouer, jouer un 2 te donne un autre tour.
points-score = À la fin, chacun marque 5 points par pion à la Maison. Le gagnant ajoute 5 points par pion adverse qui n’y est pas.
points-bonus = Le gagnant ajoute aussi un seul bonus : 100 si aucun pion adverse n’est à la Maison, 50 si aucun adversaire n’y en a plus d’un, ou 25 si aucun n’y en a plus de deux.
points-team-ruling = Une équipe a un score commun, et le bonus considère chaque couleur adverse séparément. Il reste le même avec moins de pions. Les scores s’additionnent d’une revanche à l’autre.
editions-who-begins = Qui commence
editions-anyone = Au choix
editions-youngest = Le plus jeune
editions-note = L’édition de 2013 se joue aussi sans ses deux jetons. Chacune de ces règles peut être changée séparément, comme règle maison.
editions-house-rules = Règles maison en vigueur
sources = Les règles imprimées laissent des questions ouvertes, et un ordinateur doit répondre à toutes. Quand la réponse vient de nous, cette page le signale ainsi :
sources-classic = Le jeu classique, le jeu en équipes et le jeu aux points suivent les règles Parker Brothers de 1992. Dans cette notice, le jeu aux points se joue avec un départ rapide.
sources-2013 = Nous n’avions pas la notice de 2013 en entier. Les détails de Feu et Glace reposent sur des résumés publiés : ta boîte dit peut-être autre chose.
history-origin = Sorry! descend du Ludo et, à travers lui, du pachisi indien, avec des cartes à la place des dés. William Henry Storey, de Southend-on-Sea, en Angleterre, a déposé le nom en 1929 et obtenu un brevet aux États-Unis en 1933. Waddingtons et Parker Brothers ont vendu le jeu à partir de 1934.
history-deck = Le premier paquet comptait 44 cartes. Il n’y a ni 6 ni 9, car à l’envers on les confondrait.
chapter-disputes = Les disputes habituelles
chapter-editions = Les éditions
chapter-sources = Sources et décisions
chapter-history = Un peu d’histoire


## Reading aloud

read-aloud = Lire à voix haute
read-aloud-note = Le tour, la carte et quoi faire. À laisser désactivé avec un lecteur d’écran.
read-aloud-no-voice = Cet appareil n’a pas de voix pour cette langue. Ajoutes-en une dans ses réglages de synthèse vocale.
read-aloud-on = Je vais te lire la partie.
voice = Voix
voice-hear = Écouter
voice-note = Si elle reste muette ou n’a pas le bon accent, installe cette langue dans les réglages de synthèse vocale.
spoken-stuck =
    { $you ->
        [yes] Tu ne peux pas jouer.
       *[no] { $name } ne peut pas jouer.
    }
spoken-start = { $name } sort un pion.
spoken-forward = { $name } avance de { $count }.
spoken-back = { $name } recule de { $count }.
spoken-split = { $name } partage le 7.
spoken-swap = { $name } fait un échange.
spoken-sorry = { $name } dit Sorry!
spoken-jump = { $name } saute avec le Feu.
spoken-fire = { $name } déplace le Feu.
spoken-ice = { $name } déplace la Glace.
spoken-slide = Ça glisse !
spoken-bump =
    { $you ->
        [yes] Ton pion retourne au Départ.
       *[no] { $name } retourne au Départ.
    }
spoken-home =
    { $count ->
        [one] Un pion à la Maison !
       *[other] { $count } pions à la Maison !
    }


## The lesson

lesson-progress = Étape { $number } sur { $count }
lesson-welcome = Tu as les pions rouges. Fais le tour du plateau, jusqu’à la Maison.
lesson-draw = Touche les cartes.
lesson-pawn = Touche le pion.
lesson-other-pawn = Maintenant, touche l’autre pion.
lesson-place = Touche la case allumée.
lesson-go-on = Fais ce que montre la main
lesson-start = Un 1 fait sortir un pion du Départ.
lesson-start-done = Ton pion est sorti !
lesson-count = Un 3. Compte trois cases.
lesson-count-done = Un, deux, trois. Bien compté !
lesson-bump = Un 5. Tu arrives sur le pion jaune.
lesson-bump-done = Sorry! Le pion jaune retourne au Départ.
lesson-slide = Un 12. Tu arrives sur un triangle.
lesson-slide-done = Youpi ! Tu as glissé jusqu’au bout.
lesson-back = Un 4 fait reculer.
lesson-back-done = Te voilà tout près de la Maison !
lesson-split = Deux pions peuvent se partager un 7.
lesson-split-done = Trois et quatre font sept.
lesson-home = Encore cinq cases, et tu es à la Maison.
lesson-home-done = Ce pion est à la Maison !
lesson-finished = Bravo ! Amène tous tes pions à la Maison avant les autres, et tu gagnes.
lesson-play = Jouer une partie courte
lesson-again = Encore une fois


## The page that needs no server

engine-loading-game = Préparation du jeu…
engine-loading-coach = Téléchargement de l’expert et du coach…
engine-stalled = Le téléchargement s’est arrêté. Il reprendra avec la connexion ; sinon, recharge la page.
engine-restarted = Le jeu a dû redémarrer. Rien n’est perdu : réessaie.
engine-broken = Le jeu n’a pas pu démarrer. Tes parties sont à l’abri. Vérifie la connexion, ferme d’autres onglets et recharge la page.
engine-old = Ce navigateur est trop ancien pour faire tourner le jeu tout seul. Il faut pour cela au moins Safari ou iOS 16.4, Chrome 112 ou Firefox 114. Il peut quand même jouer sur un serveur Sorry!, que tout ordinateur de la maison peut lancer.
engine-too-old = Ce navigateur est trop ancien : cette page demande au moins Safari ou iOS 16.4, Chrome 112 ou Firefox 114. Mets-le à jour, ou utilise un autre appareil.
ready-preparing = Préparation du jeu hors connexion…
ready-ready = Prêt à jouer hors connexion.
ready-stalled = Pas encore prêt hors connexion. Vérifie la connexion et l’espace libre.
ready-impossible = Cette page ne marche qu’avec une connexion : ce navigateur ne la garde pas.
install = Installer
install-by-hand = Pour avoir une icône, touche Partager, puis Sur l’écran d’accueil. Elle garde ses propres parties.
release-take = Passer à la nouvelle version
release-other-tabs = Le jeu est ouvert dans un autre onglet. Ferme-le d’abord.
storage-full = Cet appareil est plein : ça n’a pas été enregistré. Supprime de vieilles parties ou libère de l’espace, et le jeu continue.
storage-refused = Ce navigateur refuse d’enregistrer les parties : impossible de jouer. Autorise ce site à garder des données, ou quitte la navigation privée, puis recharge.
storage-newer = Ces parties viennent d’une version plus récente. Ferme tous les onglets du jeu, puis rouvre-le.
kept-title = Sauvegarde
kept-until-cleared = Tes parties ne sont que dans ce navigateur, qui peut les effacer. Installe le jeu, ou exporte-les de temps en temps.
kept-for-good = Tes parties ne sont que dans ce navigateur. Il les garde tant que tu n’effaces pas les données de ce site.
export = Tout exporter
import = Importer des parties
import-reading = Lecture des parties…
import-belongings = Ce qui manquait à ce navigateur a été ajouté : personnes, « Ton jeu », problèmes et réglages.
import-following-left = La partie à côté de ton plateau que contient le fichier a été laissée de côté, car tu en as déjà une autre ici. Pour la récupérer, commences-en une nouvelle et importe à nouveau.
import-unreadable = Ce n’est pas un fichier de parties. Choisis-en un créé avec « { export } ».
import-too-new = Ce fichier vient d’une version plus récente. Mets d’abord le jeu à jour.
import-added =
    { $count ->
        [0] Rien n’a été ajouté.
        [one] { $count } partie a été ajoutée.
       *[other] { $count } parties ont été ajoutées.
    }
import-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
import-damaged =
    { $count ->
        [one] { $count } est abîmée et a été ignorée.
       *[other] { $count } sont abîmées et ont été ignorées.
    }
several-title = Sur plusieurs appareils
several-need-server = Pour un téléphone par personne, ou une télé, un ordinateur doit servir de serveur : installes-y Sorry! et lance cette commande :
several-at-server = Pour un téléphone par personne, ou une télé, joue sur le serveur du jeu.
several-open-server = Ouvrir le serveur
several-one-screen = Jouer ensemble sur cet écran
several-no-guests = Cette page ne peut inviter personne. Donne cette place à quelqu’un d’ici, ou à l’ordinateur.


## Themes of mistakes and puzzles, and the lesson of each

theme-wins = Gagner tout de suite
moral-wins = Quand ton dernier pion approche de la Maison, compte chaque façon de jouer la carte.
theme-home = Rentrer à la Maison
moral-home = Rentre un pion à la Maison dès que tu peux : la carte suivante ne le permettra peut-être pas.
theme-safety = Se mettre en sécurité
moral-safety = Un pion en fin de tour a le plus à perdre. Mets-le en zone de sécurité, et laisse-le là.
theme-start = Sortir un pion
moral-start = Un pion au Départ n’avance pas, et gâche les cartes qui ne peuvent pas le sortir.
theme-reserve = Garder un pion au Départ
moral-reserve = Sans pion au Départ, une carte « Sorry! » ne chasse personne.
theme-own-bump = Épargner tes pions
moral-own-bump = Avant une glissade ou une case occupée, regarde qui s’y trouve.
theme-bump = Chasser le bon pion
moral-bump = Un pion chassé perd tout son parcours : cherche le plus proche de sa Maison.
theme-swap = Échanger pour retarder
moral-swap = Un 11 déplace deux pions. Compte aussi ce que perd l’autre.
theme-helps-opponent = Ne pas aider l’adversaire
moral-helps-opponent = Regarde où finit son pion : ta case est peut-être juste avant sa Maison.
theme-short-cut = Le raccourci en arrière
moral-short-cut = Un pion qui vient de sortir peut reculer derrière son entrée et s’épargner le tour.
theme-near-start = Attendre un 4
moral-near-start = Tant qu’un autre pion peut bouger, laisses-en un près du Départ : un 4 lui éviterait tout le tour.
theme-slide = Profiter des glissades
moral-slide = Pour chaque pion et chaque partage, cherche un triangle. Les cases d’une glissade sont gratuites.
theme-ground = Gagner la course
moral-ground = Quand rien d’autre n’est en jeu, compte les cases jusqu’à la Maison après chaque coup.
theme-danger = Rester hors de portée
moral-danger = Avant de jouer, compte jusqu’aux adversaires derrière toi. Il n’y a ni carte 6 ni carte 9.
theme-aim = Viser
moral-aim = Place-toi là où ta prochaine carte peut atteindre un adversaire.
theme-set-up = Préparer la carte suivante
moral-set-up = Préfère les cases d’où plus de cartes mènent à une glissade ou à la zone de sécurité.
theme-exact-card = Le compte exact
moral-exact-card = Arrête-toi à une distance de la Maison que tes cartes, ou celles du paquet, donnent exactement.
theme-extra-card = La carte en plus du 2
moral-extra-card = Après un 2 tu rejoues : sers-t’en pour préparer cette carte.
theme-keep-card = Garder la bonne carte
moral-keep-card = Joue une carte ordinaire quand elle suffit, et garde la forte pour le bon moment.
theme-room = Garder de la marge
moral-room = Garde un pion qui peut utiliser les grosses cartes, et ne te barre pas la route.
theme-ice = Placer la Glace
moral-ice = La Glace gêne surtout un pion qui doit bouger, mais elle le protège aussi.
theme-fire = Placer le Feu
moral-fire = Le Feu offre un saut à chaque tour et une escorte à la Maison. Choisis son pion en pensant aux deux.
theme-other = Autres choix
moral-other = Il n’y a pas de raison précise. Compare les deux coups sur le plateau.
trend-rising = Tes dernières parties sont nettement meilleures.
trend-falling = Tes dernières parties sont nettement moins bonnes.
trend-unclear = Pas encore de changement net.
trend-unknown = Il faut plus de parties pour voir une tendance.


## Your play, and puzzles

progress = Ton jeu
progress-lead = D’après les parties que tu as terminées. Aucun compte n’est nécessaire.
progress-none = Termine une partie, et le coach te montrera ici comment tu joues.
progress-whose = Qui
progress-reviewing = Le coach examine la partie { $number } sur { $count }…
progress-latest = Ces chiffres portent sur les { $shown } dernières parties, sur { $count }.
progress-counting = Elle est d’abord comptée dans « { progress } »…
progress-forget = Oublier ces chiffres
progress-forget-warning = Les chiffres et les problèmes de cette personne repartent de zéro. Les parties restent.
progress-skill = Niveau
progress-likely = sans doute entre { $least } et { $most }
progress-chart = Niveau par partie, de la plus ancienne à la dernière : { JOIN($values, ", ") }
progress-scale = 0, c’est jouer au hasard, et 100, c’est le coach. Chaque point est une partie, et sa barre, l’incertitude.
progress-results =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
progress-luck = de meilleures cartes que n’en auraient eu environ { $runs } personnes sur 100.
progress-opponents = Contre
progress-rules = Par règles
progress-won = gagnées : { $wins } sur { $games }
progress-habits = Tes habitudes
progress-habits-note = Tes erreurs par genre, les plus coûteuses d’abord.
progress-cost =
    { $count ->
        [one] Manqué une fois : { $cost }
       *[other] Manqué { $count } fois : { $cost }
    }
progress-example = Exemple { $number }
progress-practise = S’entraîner
progress-practise-all = Retravailler tes erreurs
puzzles = Problèmes
puzzles-source = Origine des problèmes
puzzles-shipped = La collection
puzzles-mine = Tes erreurs
puzzles-of = Erreurs : { $name }
puzzles-theme = Thème
puzzles-level = Difficulté
puzzles-any = Tous
puzzle-level =
    { $level ->
        [1] Facile
        [2] Moyenne
       *[other] Difficile
    }
puzzles-solved = Résolus : { $solved } sur { $count }
puzzles-done = Tu les as tous résolus !
puzzles-none = Il n’y en a aucun de ce genre.
puzzle-task = Trouve le meilleur coup pour { CAPITAL($colour) }
puzzle-right = C’est ça !
puzzle-wrong = Pas le meilleur. Ce problème reviendra.
puzzle-next = Suivant


## Beside a cardboard board

follow = À côté de ton plateau
follow-lead = Touche chaque carte quand elle sort, puis le coup qui a été joué.
follow-first = Qui commence
follow-owner = Ta couleur
follow-start = Suivre la partie
follow-new = Nouvelle partie
follow-new-warning = Une autre partie remplacera celle-ci, qui n’est pas finie. Télécharge-la d’abord pour la garder.
follow-ask =
    { $what ->
        [hand] { $name } : touche tes cinq cartes
        [played] { $name } joue quelle carte ?
        [replacement] { $name } tire quelle nouvelle carte ?
        [move] { $name } joue quel coup ?
       *[card] { $name } tire quelle carte ?
    }
follow-last = { $name } : { $move }.
follow-card = { $name }, il en reste { $count }
follow-shuffled = On a remélangé plus tôt
follow-card-gone = Depuis le dernier mélange, il ne reste plus de { $card }. Annule une carte erronée, ou indique qu’on a remélangé.
follow-out-of-step = Cela ne correspond pas à la suite de la partie. Annule, et réessaie.
