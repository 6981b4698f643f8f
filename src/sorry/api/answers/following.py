"""A game on a cardboard board, as the wire carries it."""

from sorry.api.answers import describe
from sorry.api.wire.coach import Follow, Followed
from sorry.game.cardboard import Following
from sorry.game.game import game_from
from sorry.game.opening import opening
from sorry.game.position import Position
from sorry.game.rules import Rules
from sorry.players.results import Result, result_of
from sorry.support.errors import SorryError


def _following(form: Follow) -> Following:
    following = Following(opening(Rules.parse(form.rules), form.names, form.first), form.owner, form.names)
    for entry in form.entries:
        following.enter(entry)
    return following


def won_on_cardboard(form: Follow, time: float) -> Result:
    game = game_from(_following(form).game)
    if not game.winners:
        raise SorryError("Nobody has won that game yet. Send it when it is over.")
    return result_of(game, time, bots={}).model_copy(update={"cardboard": True})


def followed(form: Follow, language: str) -> Followed:
    following = _following(form)
    position, game, wanted = Position(following.position), game_from(following.game), following.wanted
    last, playing = following.last_move, wanted in ("card", "move")
    shown = len(position.hand) == 1
    kinds = {move.kind for move in following.moves if playing}
    return Followed(
        wanted=wanted,
        options=describe.options(position.rules),
        box=describe.box(position.rules),
        board=describe.board(position),
        position=str(following.playable),
        seen=",".join(game.view(following.owner).discards),
        hand=following.hand,
        card=position.hand[0] if shown else position.card,
        cards_left=following.cards_left,
        moves=[move for move in describe.moves(position, language) if move.kind in kinds],
        parts=describe.first_parts(position, language),
        stuck=describe.stuck(position, language),
        last=describe.one_move(last, language) if last else None,
        last_by=last.colour if last else None,
        scores=position.scores or None,
        record=None if wanted == "hand" else game.record(),
    )
