"""A simulated game as an ordinary `Game`, whose record can be saved and opened anywhere."""

from sorry.core.move import DISCARD, DRAW, card_of, kind_of
from sorry.game.game import Game, game_from
from sorry.game.game_state import GameState
from sorry.game.move import Move
from sorry.game.names import COLOURS
from sorry.game.position import state_of
from sorry.game.position_state import PositionState
from sorry.lab.simulation.engine import get_ready, sized
from sorry.lab.simulation.plain_games import PlainGame, lent_to_bots
from sorry.lab.simulation.plan import Plan


def replay(plan: Plan, number: int, progress: bool | None = None) -> Game:
    """Game `number`, counted from 0."""
    script, (plan,) = None, sized([plan], 1)
    if plan.compiles:
        from sorry.lab.simulation.compiled_games import play_compiled

        get_ready(plan, progress)
        script = play_compiled(plan, number, 1).log
    simulated = PlainGame(plan, number)
    game = _dealt_like(plan, simulated)
    with lent_to_bots(plan, number):
        for code, drawn in simulated.play(script):
            if kind_of(code) == DRAW:
                continue
            if card_of(code) and not plan.rules.points and not game.position.card:
                game.play(game.position.moves[0], card_of(code))  # The draw.
            result = PositionState(plan.rules, simulated.board)
            game.play(_same_move(state_of(game.position), code, result), drawn)
    return game_from(game)


def _dealt_like(plan: Plan, simulated: PlainGame) -> GameState:
    known = state_of(plan.start)
    game = GameState(PositionState(plan.rules, simulated.board, known.card, known.hand), plan.seed)
    game.name_players({COLOURS[colour]: player.name for colour, player in simulated.players.items()})
    for colour in sorted(simulated.players) if plan.rules.points else ():
        if colour not in game.first_hands:
            game.deal(colour, simulated.hand(colour))
    game.deal_the_rest()
    return game


def _same_move(state: PositionState, code: int, result: PositionState) -> Move:
    """A position numbers its pawns in its own order, so the move is known by its card and its result."""
    return next(
        Move(state, own)
        for own in state.every_result()
        if card_of(own) == card_of(code)
        and (kind_of(own) == DISCARD) == (kind_of(code) == DISCARD)
        and state.after(own).cells == result.cells
    )
