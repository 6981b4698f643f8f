"""A game in lines of plain words: the position, what just happened, the result, and the rules in force."""

from collections import Counter
from collections.abc import Iterator

from sorry import Game, Move, Pawn, Rules
from sorry.cli.english import a_card, card_in_words, cards_in_words, place_in_words
from sorry.cli.referee import score_in_words
from sorry.game.explain.powers import card_rule
from sorry.game.history import ended, is_rematch, scored_position, standing
from sorry.game.move import GIVE_UP, STOP
from sorry.game.story.lines import story
from sorry.support.errors import listed
from sorry.words.render import render


def who(game: Game, colour: str) -> str:
    name = game.names.get(colour, colour)
    return colour.title() if name.lower() == colour else f"{name} ({colour})"


def introduction(game: Game) -> str:
    return f"Rules: {game.rules}. Players: {', '.join(who(game, colour) for colour in game.start.colours)}."


def happened(game: Game, move: Move) -> str:
    if move.kind == STOP:
        return "The game was stopped."
    if move.kind == GIVE_UP:
        return f"{who(game, move.colour)} gave up."
    drew = f" drew {a_card(move.card)}" if move.card and not game.rules.points else ""
    if move.kind == "pass":
        return f"{who(game, move.colour)}{drew} and passed: {move.reason}."
    return f"{who(game, move.colour)}{drew}: {move.text[0].lower()}{move.text[1:]}."


def hand_in_words(hand: tuple[str, ...]) -> str:
    return ", ".join(card_in_words(card).removesuffix(" card") for card in hand)


def position_lines(game: Game) -> Iterator[str]:
    position = game.position
    tokens = {" with Fire": position.fire, " under Ice": position.ice}
    for colour, places in position.pawns.items():
        parts = [
            {"start": f"{count} in Start", "home": f"{count} Home"}.get(place, place_in_words(place))
            + "".join(words for words, holder in tokens.items() if holder == Pawn(colour, place))
            for place, count in Counter(places).items()
        ]
        yield f"{who(game, colour)}: {', '.join(parts)}."
    yield f"Cards in the draw pile: {game.view('spectator').pile}."


def result_lines(game: Game) -> Iterator[str]:
    winners = [who(game, colour) for colour in game.winners]
    if ended(game) == "stopped":
        places = (" with ".join(who(game, colour) for colour in place) for place in standing(game))
        yield f"Nobody wins. The standing: {', then '.join(places)}."
    else:
        yield f"{listed(winners)} {'win' if len(winners) > 1 else 'wins'}!"
    if game.scores:
        yield f"Scores: {_by_colour(game.scores)}."
        yield score_in_words(scored_position(game))
    if is_rematch(game):
        yield f"{'Totals' if game.rules.points else 'Games won'}: {_by_colour(game.totals)}."


def story_lines(game: Game) -> list[str]:
    names = {colour: game.names.get(colour, colour.title()) for colour in game.start.colours}
    return [render(line.words) for line in story(game, names)]


def _by_colour(numbers: dict[str, int]) -> str:
    return ", ".join(f"{colour} {number}" for colour, number in numbers.items())


_SLIDES = {
    "others": "on another colour's side",
    "own": "on its own side",
    "all": "of any colour",
}


def rules_lines(rules: Rules) -> Iterator[str]:
    """It only describes. What is legal comes from the engine."""
    yield f"Rules: {rules}. Be first to bring every pawn round from Start to Home."
    yield from (f"{cards_in_words([card])}: {render(card_rule(rules, card))}" for card in rules.cards)
    if rules.start == "count":
        yield "A pawn that starts moves the card's whole count, and its circle is 1."
    yield "A swap is with a pawn on the track, and may be declined."
    home = "Home takes the exact count." if rules.exact else "A count that would pass Home takes a pawn Home."
    yield f"If you can move, you must. {home} Safety Zones are safe."
    yield "Landing on another colour bumps it to Start. You may not land on your own."
    yield (
        f"A pawn that lands on the arrow of a slide {_SLIDES[rules.slides]} goes to its end, "
        "bumping every pawn on the way."
    )
    if rules.tokens:
        yield (
            "Ice: a 1 first moves it to an opposing pawn on the track, which then cannot move, "
            "be swapped or be bumped."
        )
        yield (
            "Fire: a 2 may first move it to your pawn. That pawn may jump to the next corner before each "
            "card, and on reaching Home may bring one more pawn with it."
        )
    if rules.teams:
        yield "Teams: red with yellow, blue with green. Move any of your team's pawns, and win together."
    if rules.points:
        yield (
            "Points: play one of your five cards and draw, or discard if none must be played. Each pawn Home "
            "scores 5. The winner adds 5 for each opposing pawn not Home, and a bonus of up to 100."
        )
    if rules.quick:
        yield "Quick start: one pawn of each colour begins on its circle."
