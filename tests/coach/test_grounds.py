"""Every ground and all advice that the coach can give is checked on the board, by playing the moves."""

import re
from collections import Counter
from fractions import Fraction
from functools import partial

import pytest

import sorry
from sorry import Pawn, Position
from sorry.coach.differences import Outcome, differences
from sorry.coach.facts import facts_about
from sorry.coach.hint import hint as hint_in
from sorry.coach.odds import percent_words
from sorry.coach.position_view import view_of
from sorry.coach.progress import KINDS
from sorry.coach.threats import threats
from sorry.game.move import every_way
from sorry.game.position import result_of, state_of
from sorry.words.render import render

ENTRIES = {"red": 2, "blue": 17, "yellow": 32, "green": 47}
IDLE = "yellow=start,start,start,start turn=red"
RARE = [
    "rules=teams red=start,start,start,start blue=start,start,start,start yellow=start,start,start,55"
    " green=start,start,49,7 turn=blue card=sorry",
    f"red=start,21,27,home {IDLE} card=3",
    f"red=start,20,s1,home {IDLE} card=4",
    "red=start,30,home,home yellow=start,4,s1,home turn=red card=sorry",
    "red=start,start,34,40 yellow=20,s1,home,home turn=red card=11",
    "red=start,28,home,home blue=start,12,home,home yellow=5,s1,home,home turn=red card=sorry",
    "rules=fire-ice red=start,start,45 yellow=start,12,34 blue=start,19,30 ice=yellow:34 turn=yellow"
    " card=sorry",
    "red=start,3,home,home yellow=15,34,home,home turn=red card=11",
    f"rules=points,again:yes red=start,20,s3,home {IDLE} hand=1,2,3,5,8",
    "rules=fire-ice,points red=start,10,20 yellow=start,8,40 ice=red:10 fire=yellow:40"
    " turn=red hand=1,2,3,5,8",
]


def steps_home(colour, place):
    if place in ("start", "home"):
        return 66 * (place == "start")
    return 6 - int(place[1]) if place[0] == "s" else (ENTRIES[colour] - int(place)) % 60 + 6


def named(message):
    kind = message.code.partition("-")[2]
    number = message.params.get("number")
    return kind if number is None else f"s{number}" if kind == "safety" else str(number)


class After:
    def __init__(self, view, move):
        self.view, self.move, self.position = view, move, result_of(move)
        pair = {"red": "yellow", "yellow": "red", "blue": "green", "green": "blue"}
        self.side = {view.seat, pair[view.seat]} if view.position.rules.teams else {view.seat}
        self.pawns = [
            Pawn(colour, place) for colour, places in self.position.pawns.items() for place in places
        ]
        self.own = [pawn.place for pawn in self.pawns if pawn.colour in self.side]
        self.steps = [steps_home(*pawn) for pawn in self.pawns if pawn.colour in self.side]
        self.safe = sum(steps < 6 for steps in self.steps)
        self.hand = Counter(view.hand) - Counter([move.card])
        self.bumped = [pawn for step in move.steps for pawn in step.bumped]

    def step_of(self, pawn):
        return next((step for step in self.move.steps if step.pawn == pawn and step.end), None)

    def loses(self, pawn):
        step = self.step_of(pawn)
        return (Pawn(pawn.colour, step.end) if step else pawn) in self.bumped

    def steps_of(self, colour):
        return [steps_home(*pawn) for pawn in self.pawns if pawn.colour == colour]

    def with_card(self, card):
        """Our moves on this board, were it our turn."""
        text = re.sub(r" (turn|winner|hand|jumped)=\S+", "", str(self.position)).replace(",points", "")
        return every_way(
            state_of(Position.parse(f"{text} turn={self.view.seat}{f' card={card}' * bool(card)}"))
        )

    def advances(self, move):
        if any(pawn.colour in self.side for step in move.steps for pawn in step.bumped):
            return []
        ours = (step for step in move.steps if step.end and step.pawn.colour in self.side)
        return [step for step in ours if steps_home(step.pawn.colour, step.end) < steps_home(*step.pawn)]

    def can(self, card, place, feat):
        def does(step):
            end = steps_home(step.pawn.colour, step.end)
            return {
                "home": end == 0,
                "safety": 0 < end < 6 <= steps_home(*step.pawn),
                "short-cut": step.kind == "back"
                and steps_home(step.pawn.colour, step.to) < steps_home(*step.pawn),
                "slide": bool(step.slide),
                "bump": bool(step.bumped),
            }[feat]

        steps = (step for move in self.with_card(card) for step in self.advances(move))
        return any(
            step.pawn.place == place and step.kind in ("forward", "back") and does(step) for step in steps
        )

    def share(self, wanted):
        cards = self.hand or +Counter(self.view.unseen) or Counter(self.view.position.rules.cards)
        return Fraction(sum(count for card, count in cards.items() if wanted(card)), cards.total())

    def useless(self):
        return self.share(lambda card: not any(map(self.advances, self.with_card(card))))

    def risk(self, place):
        view = self.view
        discards = (*view.discards, *filter(None, [self.move.card]))
        hand = tuple(self.hand.elements())
        later = sorry.View(
            seat=view.seat, position=self.position, hand=hand, discards=discards, pile=view.pile
        )
        found = (each.bump.chance for each in threats(later, self.side, limit=40) if each.pawn.place == place)
        return percent_words(max(found, default=Fraction()))

    def jump(self):
        return max(
            (len(move.steps[0].path) for move in self.with_card(None) if move.kind == "jump"), default=0
        )


def is_true(message, ours, theirs):
    p = {key: named(value) if key in ("place", "to", "colour", "card", "feat") else value
         for key, value in message.params.items()}  # fmt: skip
    place, colour, steps, other = (p.get(key) for key in ("place", "colour", "steps", "other"))
    ice, fire = ours.position.ice, ours.position.fire
    return {
        "home": lambda: ours.own.count("home") >= 1 and ours.position.pawns != theirs.position.pawns,
        "safety": lambda: any(step.end and step.end[0] == "s" for step in ours.move.steps),
        "stays-safe": lambda: any(
            step.kind == "back" and step.pawn.place[0] == "s" for step in theirs.move.steps
        ),
        "starts": lambda: steps in ours.steps and ours.own.count("start") < theirs.own.count("start"),
        "reserve": lambda: ours.own.count("start") > theirs.own.count("start"),
        "spares-own": lambda: (
            steps in [steps_home(*pawn) for pawn in theirs.bumped if pawn.colour in ours.side]
        ),
        "bumps": lambda: Pawn(colour, place) in ours.bumped and steps == steps_home(colour, place),
        "swaps": lambda: ours.move.card == "11" and steps in ours.steps_of(colour) and steps > other,
        "no-help": lambda: (
            steps in theirs.steps_of(colour) and other in ours.steps_of(colour) and steps < other
        ),
        "no-short-cut": lambda: Pawn(colour, place) in theirs.pawns and steps_home(colour, place) > 61,
        "no-reserve": lambda: 66 in theirs.steps_of(colour) and 66 not in ours.steps_of(colour),
        "short-cut": lambda: steps in ours.steps and other in theirs.steps and other - steps > 12,
        "nearer": lambda: steps in ours.steps and other in theirs.steps and other - steps > 12,
        "ground": lambda: sum(theirs.steps) - sum(ours.steps) == steps > 0,
        "slide": lambda: p["squares"] in [len(step.slide) for step in ours.move.steps],
        "jump": lambda: (
            ours.move.kind == "jump"
            and p["squares"] == len(ours.move.steps[0].path + ours.move.steps[0].slide)
        ),
        "home-with-2": lambda: (
            place == "s4" in ours.own and ours.position.rules.tokens >= (p["also"] == "fire")
        ),
        "danger": lambda: (theirs.risk(place), ours.risk(p["to"])) == (p["risk"], p["left"]),
        "safer": lambda: (theirs.risk(place), ours.risk(place)) == (p["risk"], p["left"]),
        "next-card": lambda: (
            p["chance"] == percent_words(ours.share(lambda c: ours.can(c, place, p["feat"])))
        ),
        "extra-card": lambda: ours.position.turn == ours.view.seat and is_true(p["why"], ours, theirs),
        "goes-again": lambda: ours.position.turn == ours.view.seat != theirs.position.turn,
        "held-card": lambda: ours.hand[p["card"]] and ours.can(p["card"], place, p["feat"]),
        "adds-up": lambda: Counter(map(str, p["cards"])) <= ours.hand and sum(p["cards"]) in ours.steps,
        "keeps": lambda: ours.hand[p["card"]] > theirs.hand[p["card"]],
        "room": lambda: (
            (p["chance"], other) == (percent_words(ours.useless()), percent_words(theirs.useless()))
        ),
        "room-in-hand": lambda: (p["count"], other) == (4 * ours.useless(), 4 * theirs.useless()),
        "near-start": lambda: place in ours.own and any(62 <= each <= 65 for each in ours.steps),
        "not-the-safe-one": lambda: (
            place[0] == "s" and place in [s.pawn and s.pawn.place for s in theirs.move.steps]
        ),
        "longer-jump": lambda: (ours.jump(), theirs.jump()) == (p["squares"], other),
        "freezes": lambda: ice.colour == colour not in ours.side and steps_home(*ice) == steps,
        "shields": lambda: ice.colour in ours.side and ice.place == place,
        "not-frozen": lambda: theirs.position.ice.colour in ours.side and theirs.position.ice.place == place,
        "fire": lambda: fire.colour in ours.side and fire.place == place,
        "no-fire": lambda: theirs.position.fire.colour == colour and (not fire or fire.colour != colour),
    }[message.code.removeprefix("why-")]()


def pawn_in(marked, position):
    """The pawn that these words light up, once they are seen to describe it."""
    words, pawn = marked.params["words"], Pawn(*marked.params["pawn"].split(":"))
    left = [steps_home(pawn.colour, place) for place in position.pawns[pawn.colour] if place != "home"]
    out, steps = sorted(each for each in left if each < 66), steps_home(*pawn)
    assert steps in left
    assert (words.code == "advice-your-pawn") == (pawn.colour == position.turn)
    assert {
        "new": steps == 66,
        "last": left == [steps],
        "only": out == [steps],
        "fresh": [each for each in out if each >= 62] == [steps],
        "front": out[:1] == [steps] != out,
        "second": out[1:2] == [steps],
        "third": out[2:3] == [steps],
        "back": out[-1:] == [steps] != out,
    }[words.params["rank"]]
    return pawn


def is_sound(advice, ours, theirs):
    """Whether the best move does what the advice says, to the pawns that it names."""
    position, code = ours.view.position, advice.code.removeprefix("advice-")
    p = {key: pawn_in(value, position) if getattr(value, "code", "") == "advice-marked" else value
         for key, value in advice.params.items()}  # fmt: skip
    pawn = p.get("pawn")
    step, other = (one.step_of(pawn) for one in (ours, theirs))
    end = step.end if step else pawn and pawn.place

    def gain(step):
        return steps_home(*step.pawn) - steps_home(step.pawn.colour, step.end) if step else 0

    def does():
        kind = step and step.kind
        return {
            "stay": lambda: not step and pawn in ours.pawns,
            "wait": lambda: pawn.place == "start" and pawn in ours.pawns,
            "bumped": lambda: ours.loses(pawn),
            "slide": lambda: step.slide,
            "count": lambda: kind == "forward" and len(step.path) == p["squares"],
            "forward": lambda: gain(step) > 0,
            "swap": lambda: step.to == p["target"].place,
            "sorry": lambda: kind == "sorry" and p["target"] in step.bumped,
        }.get(p["how"], lambda: kind == p["how"])()

    def has(token, one):
        moved = any(each.kind == token for each in one.move.steps)
        ended = one.step_of(pawn)
        return getattr(one.position, token) == (pawn.colour, ended.end if ended else pawn.place) and (
            p["already"] != moved
        )

    def stake(steps):
        race = {colour: sum(steps_home(colour, each) for each in at) for colour, at in position.pawns.items()}
        return {
            "nearly-home": steps <= 18,
            "short-cut": 62 <= steps <= 65,
            "far": steps < 33,
            "leader": race[pawn.colour] == min(race.values()),
            "none": True,
        }[p["stake"]]

    claims = {
        "home": lambda: end == "home",
        "safety": lambda: steps_home(pawn.colour, end) < 6 and p["already"] == (steps_home(*pawn) < 6),
        "starts": lambda: pawn.place == "start" and step,
        "reserve": lambda: p["how"] in ("wait", "bumped"),
        "spares-own": lambda: theirs.loses(pawn) and not ours.loses(pawn),
        "bumps": lambda: (
            ours.loses(pawn)
            and stake(steps_home(*pawn))
            and (p["way"] != "slide" or any(each.slide for each in ours.move.steps))
        ),
        "swaps": lambda: step.kind == "swapped" and gain(step) < 0,
        "no-help": lambda: gain(other) > 0 and other.to == p["own"].place,
        "no-swap": lambda: not step and gain(other) < 0 and other.to == p["target"].place,
        "no-short-cut": lambda: (
            steps_home(pawn.colour, other.end if other else pawn.place) >= 62
            and p["swaps"] == bool(step and step.kind == "swapped")
        ),
        "no-reserve": lambda: theirs.loses(pawn) and not ours.loses(pawn),
        "short-cut": lambda: step.kind == "back" and gain(step) > 50,
        "nearer": lambda: gain(step) > 18,
        "ground": lambda: gain(step) > 0,
        "holds-ground": lambda: step or gain(other) < 0 or theirs.loses(pawn),
        "slide": lambda: step.slide,
        "jump": lambda: step.kind == "jump",
        "danger": lambda: ours.risk(end) != percent_words(Fraction()) or p["safe"],
        "next-card": lambda: ours.share(lambda card: ours.can(card, end, p["aim"])),
        "held-card": lambda: ours.can(named(p["card"]), end, named(p["feat"])),
        "adds-up": lambda: sum(p["cards"]) == steps_home(pawn.colour, end),
        "home-with-2": lambda: end == "s4",
        "near-start": lambda: steps_home(pawn.colour, end) >= 62,
        "not-the-safe-one": lambda: steps_home(*p["other"]) < 6 and gain(step) > 0,
        "freezes": lambda: has("ice", ours),
        "shields": lambda: has("ice", ours),
        "not-frozen": lambda: has("ice", theirs) and not has("ice", ours),
        "fire": lambda: has("fire", ours),
        "no-fire": lambda: has("fire", theirs),
    }
    of_the_rival = code in ("no-reserve", "not-frozen", "no-fire")
    # The rest only repeat their exact words.
    return ("how" not in p or of_the_rival or does()) and claims.get(code, lambda: True)()


def views():
    yield from (view_of(Position.parse(text)) for text in RARE)
    for rules, players, moves in (
        ("classic,quick", 2, 110),
        ("points,quick", 2, 35),
        ("fire-ice", 2, 120),
        ("fire-ice,teams,points,split:two", 4, 16),
    ):
        game, bot = sorry.Game(rules, players, seed=5), sorry.bot("tips", 5)
        while not game.over and len(game.history) < moves:
            yield game.view()
            game.play(bot(game.view()))


def test_every_ground_is_true_and_every_kind_is_met():
    kinds, false = {"wins"}, {}
    for view in views():
        moves = [move for move in view.moves if result_of(move).turn]
        for move, rival in zip(moves[:5], [*moves[1:5], *moves[:1]], strict=True):
            ours, theirs = Outcome(view, move), Outcome(view, rival)
            for _, cell in differences(ours, theirs):
                for kind, words, advice in facts_about(cell, ours, theirs):
                    for said, holds in (words, is_true), (advice, is_sound):
                        if not holds(said, After(view, move), After(view, rival)):
                            where = f"{view.position}: {move} against {rival}"
                            false.setdefault(said.code, f"{where}: {render(said)}")
                    kinds.add(kind)
    assert not false, "\n".join(false.values())
    assert kinds == set(KINDS)


@pytest.mark.parametrize(
    ("position", "code", "words"),
    [
        (
            "red=start,start,start,26 yellow=39,s2,home,home turn=red card=11",
            "helps-opponent",
            "12 steps from Home",
        ),
        (
            "red=s4,home,home,home yellow=20,home,home,home turn=yellow card=10",
            "ground",
            "11 steps less to go",
        ),
        (f"red=start,4,21,home {IDLE} card=4", "short-cut", "8 steps from Home, not 64"),
    ],
)
def test_a_hint_gives_the_ground_and_names_the_rival(position, code, words):
    hint = sorry.hint(position)
    assert (hint.grounds[0].code, hint.rival) == (code, hint.options[1].move)
    assert words in hint.grounds[0].text
    assert hint.reason.startswith(hint.grounds[0].text)
    assert hint.reason.endswith(f"better than “{hint.rival.text}”.")


def test_advice_points_at_pawns_for_a_screen_and_gives_their_squares_as_text():
    position = "red=start,start,10,21 yellow=start,start,27,40 turn=red card=3"
    advice = sorry.hint(position, move="3 10-13").advice
    assert advice.text == (
        "Take the slide: it sends Yellow's leading pawn (square 27) back to Start."
        " It has nearly made it Home!"
    )
    assert [(each.text, each.pawn) for each in advice.phrases[:2]] == [
        ("Take the slide: it sends ", None),
        ("{yellow}'s leading pawn", "yellow:27"),
    ]
    for language in "de", "es", "fr":
        told = hint_in(
            view_of(Position.parse(position)), partial(render, language=language), "3 10-13"
        ).advice
        assert [each.pawn for each in told.phrases] == [None, "yellow:27", None]
        assert "27" in told.text
        assert not re.search(r"[][{}|]", told.text)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (
            "rules=points red=10,21,s1,s2 yellow=start,start,27,40 turn=red hand=3,5,8,12,12",
            "5 10-15",
            "Play your 3. ",
        ),
        ("red=start,start,30,58 yellow=start,start,start,40 turn=red card=11", "11 swap 58 40", "Don't swap"),
    ],
)
def test_advice_says_which_card_to_play_and_which_swap_to_leave(position, move, words):
    assert sorry.hint(position, move=move).advice.text.startswith(words)


def test_giving_up_a_pawn_near_home_is_the_reason_against_it():
    hint = sorry.hint("rules=teams red=57,home,home,home yellow=0,20,home,home blue=start,start,start,start "
                      "green=start,start,start,start turn=yellow card=3", move="3 red:57-0")  # fmt: skip
    assert hint.grounds[0].code == "own-bump"
    assert "when it was 38 steps from Home" in hint.reason


def test_any_move_can_be_asked_about():
    position = "red=start,start,10,12 yellow=start,start,start,40 turn=red card=7"
    usual, other_way = sorry.hint(position), sorry.hint(position, move="7 10-15 12-14")
    assert usual.position.after(other_way.asked) == usual.position.after("7 10-15 12-14")
    assert len(other_way.options) == len(usual.options)
    assert sorry.hint(position, move=usual.move).reason == usual.reason
    with pytest.raises(sorry.IllegalMoveError, match="own pawn"):
        sorry.hint(position, move="7 10-12 12-17")
