"""The expert's opinion of a View: its move, every move's worth, and each side's chance of winning."""

from collections.abc import Sequence

from sorry.bots.choosing import moves_of
from sorry.bots.expert.endings import Ending, is_small
from sorry.bots.expert.judging import best_at_a_glance, judge, judge_move
from sorry.bots.expert.knowledge import note_last_card
from sorry.bots.expert.lookahead import rate_moves, stake_on_winning, worth_of
from sorry.bots.expert.margins import ODDS, expected_worth, fill_odds, stake_on_the_match
from sorry.bots.expert.match_chances import worths_of_results
from sorry.bots.expert.network import CERTAIN, Network
from sorry.bots.expert.weights import MARGINS, network_for, network_of
from sorry.bots.match import MatchScore, MatchView, in_match
from sorry.core.board import TURN
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import DISCARDED, PLAYED
from sorry.core.scratch import Cells, blank
from sorry.game.game import View
from sorry.game.move import Move, code_of
from sorry.game.names import CARD_NUMBERS, COLOURS
from sorry.game.position import state_of

_LEAST_AT_STAKE = CERTAIN // 100


def knowledge_of(view: View) -> tuple[Cells, Cells, Network]:
    hand = [CARD_NUMBERS[card] for card in view.hand] or [NO_CARD] * HAND_SIZE
    unseen = blank(CARD_LIMIT)
    for card, count in view.unseen.items():
        unseen[CARD_NUMBERS[card]] = count
    for colour, did in view.last_cards:
        note_last_card(unseen, COLOURS.index(colour), DISCARDED if did == "discarded" else PLAYED)
    return hand, unseen, network_for(state_of(view.position).options, len(view.position.colours))


def expert(view: View, match: MatchScore | None = None) -> Move:
    moves, view = moves_of(view), in_match(view, match)
    return moves[0] if len(moves) == 1 else _rated(view, moves, only_to_choose=True)[0][0]


def rated_moves(view: View, moves: Sequence[Move] = ()) -> list[tuple[Move, float]]:
    """Each move weighed, the best first, with its worth: the chance that the mover's side wins after it.

    In a match only the differences mean anything. Each is as much chance in this game as would cost the same
    in the match, so that a mistake has the size that it would have in any game.
    """
    rated, scale = _rated(view, moves or moves_of(view), only_to_choose=False), _at_stake(view)
    return [(move, each / scale) for move, each in rated]


def glances(view: View, moves: Sequence[Move]) -> list[float]:
    """The worth of each move, as in `rated_moves`, but by the networks alone."""
    state, codes, knowledge = state_of(view.position), [*map(code_of, moves)], knowledge_of(view)
    stakes, scale, chances, found = _stakes_after(view, codes), _at_stake(view), blank(len(COLOURS)), []
    for index, code in enumerate(codes):
        judge_move(state.options, state.board, code, *knowledge, chances)
        found.append(worth_of(chances, stakes, index * len(COLOURS)) / CERTAIN / scale)
    return found


def winning_chances(view: View) -> dict[str, float]:
    """By colour, in this game: at a glance, unless the ending is small. Partners each have their team's."""
    chances = _chances(view)
    return {colour: chances[COLOURS.index(colour)] / CERTAIN for colour in view.position.colours}


def match_chances(view: MatchView) -> dict[str, float]:
    """The same for the whole match."""
    chances = _chances(view)
    return {
        COLOURS[colour]: worth_of(chances, stakes, 0) / CERTAIN for colour, stakes in _stakes(view).items()
    }


def _viewer(view: View) -> int:
    return COLOURS.index(view.seat or view.position.turn or view.position.winners[0])


def _chances(view: View) -> Cells:
    state, chances, (hand, unseen, network) = state_of(view.position), blank(len(COLOURS)), knowledge_of(view)
    rules, board, codes = state.options, state.board, [*state.shortlist()] if state.card else []
    if is_small(rules, board):
        ending = Ending(rules, unseen, network)
        found = [ending.after(board, code) for code in codes] or [ending.chances(board)]
        return max(found, key=lambda each: each[board[TURN]])
    if codes:
        best_at_a_glance(rules, board, codes, len(codes), hand, unseen, network, chances)
    else:
        judge(rules, board, _viewer(view), hand, unseen, network, chances)
    return chances


def _rated(view: View, moves: Sequence[Move], *, only_to_choose: bool) -> list[tuple[Move, float]]:
    rules, board = state_of(view.position).options, state_of(view.position).board
    codes, count, (hand, unseen, network) = [code_of(move) for move in moves], len(moves), knowledge_of(view)
    ratings, stakes = blank(count), _stakes_after(view, codes)
    if is_small(rules, board) and not only_to_choose:
        ending = Ending(rules, unseen, network)
        ratings = [ending.after(board, code)[board[TURN]] for code in codes]
        chosen = ratings.index(max(ratings))
    else:
        chosen = rate_moves(
            rules, board, codes, count, hand, unseen, network, stakes, only_to_choose, ratings
        )
    order = sorted(range(count), key=lambda index: (index != chosen, -ratings[index]))
    return [(moves[index], ratings[index] / CERTAIN) for index in order]


def _stakes_after(view: View, codes: Cells) -> Cells:
    """For each move, what each colour's winning this game would then be worth to the mover."""
    rules, board = state_of(view.position).options, state_of(view.position).board
    stakes = blank(len(codes) * len(COLOURS))
    if isinstance(view, MatchView):
        (hand, unseen, _), worths = knowledge_of(view), _worths(view)[board[TURN]]
        stake_on_the_match(rules, board, codes, len(codes), hand, unseen, network_of(MARGINS), worths, stakes)
    else:
        stake_on_winning(board[TURN], len(codes), stakes)
    return stakes


def _worths(view: MatchView) -> dict[int, Cells]:
    seats = sum(1 << COLOURS.index(colour) for colour in view.position.colours)
    return worths_of_results(state_of(view.position).options, seats, view.match)


def _stakes(view: MatchView) -> dict[int, Cells]:
    """For each colour, what each colour's winning this game would be worth to it."""
    rules, board = state_of(view.position).options, state_of(view.position).board
    odds, (hand, unseen, _) = blank(ODDS), knowledge_of(view)
    fill_odds(rules, board, _viewer(view), hand, unseen, network_of(MARGINS), odds)
    return {
        colour: [expected_worth(rules, board, odds, winner, own) for winner in range(len(COLOURS))]
        for colour, own in _worths(view).items()
    }


def _at_stake(view: View) -> float:
    """How much likelier the mover's side is to win the match if it wins this game than if it loses it."""
    if not isinstance(view, MatchView):
        return 1
    position, mover = view.position, state_of(view.position).cells[TURN]
    stakes, rivals = _stakes(view)[mover], 1 if position.rules.teams else len(position.colours) - 1
    won = stakes[mover & 1 if position.rules.teams else mover]
    return max(won - (sum(stakes) - won) / rivals, _LEAST_AT_STAKE) / CERTAIN
