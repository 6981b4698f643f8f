"""A simulated game as an ordinary `Game`, whose record can be saved and opened anywhere."""

from sorry.core.move import DISCARD, DRAW, card_of, kind_of
from sorry.game.game import Game
from sorry.game.move import Move
from sorry.game.names import COLOURS
from sorry.game.position import Position
from sorry.lab.plain import PlainGame, lent_to_bots
from sorry.lab.plan import Plan
from sorry.lab.progress import get_ready


def replay(plan: Plan, number: int, progress: bool | None = None) -> Game:
    """Game `number`, counted from 0. It is played again on the engine that played it first."""
    script = None
    if plan.compiles:
        from sorry.lab.kernel import play_compiled

        get_ready(plan, progress)
        _, script = play_compiled(plan, number, 1)
    simulated = PlainGame(plan, number)
    game = _dealt_like(plan, simulated)
    with lent_to_bots(plan, number):
        for code, drawn in simulated.play(script):
            if kind_of(code) == DRAW:
                continue
            if card_of(code) and not plan.rules.points:
                game._play(game.position.moves[0], card_of(code))  # The draw.
            game._play(_same_move(game.position, code, Position(plan.rules, simulated.board)), drawn)
    return game


def _dealt_like(plan: Plan, simulated: PlainGame) -> Game:
    game = object.__new__(Game)
    game._begin(Position(plan.rules, simulated.board), plan.seed, (), {})
    game.names = {COLOURS[colour]: player.name for colour, player in simulated.players.items()}
    for colour in sorted(simulated.players) if plan.rules.points else ():
        game._deal(colour, simulated.hand(colour))
    game._deal_all()
    return game


def _same_move(position: Position, code: int, result: Position) -> Move:
    """A position numbers its pawns in its own order, so the move is known by its card and its result."""
    return next(
        move
        for move in position.moves
        if card_of(move._code) == card_of(code)
        and (kind_of(move._code) == DISCARD) == (kind_of(code) == DISCARD)
        and position._after(move._code)._board == result._board
    )
