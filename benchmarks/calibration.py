"""Are the expert's percentages true? docs/expert.md has the method.

python benchmarks/calibration.py [games] [typed] [last_pawns]
"""

import sys
from collections.abc import Iterator

import numpy as np

import sorry
from sorry.bots.choosing import new_rng
from sorry.bots.expert.judging import best_at_a_glance, judge
from sorry.bots.expert.knowledge import read_table
from sorry.bots.expert.lookahead import MAX_STAKES, rate_moves, stake_on_winning
from sorry.bots.expert.network import CERTAIN, Network
from sorry.bots.expert.weights import network_for
from sorry.core import dealing, playout
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, is_seated, same_side, set_up
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD
from sorry.core.dealing import DECK_SIZE
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.rng import RNG_SIZE, below, seed_rng, stream
from sorry.core.scratch import blank
from sorry.game import names
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules, options_of
from sorry.lab.compile.kernels import Kernel, cells
from sorry.lab.simulation.plan import Integers
from sorry.lab.training.duel import add_luck
from sorry.lab.training.starts import ENDING, LAST_PAWNS, SCATTERED, begin_game

SEED = 20_261_226
FEWEST_GAMES = 30  # A tenth that fewer games reach is left blank.
Sums = np.typing.NDArray[np.float64]
TWO, THREE, FOUR = 0b0101, 0b0111, 0b1111
# Rules, a bit for each seat, and games. With the luck taken out, a game without hands tells far more.
SETTINGS = [
    ("classic", TWO, 1000),
    ("classic", THREE, 1000),
    ("classic", FOUR, 1000),
    ("classic,teams", FOUR, 500),
    ("classic,exact:no", TWO, 1000),
    ("classic,exact:no", FOUR, 1000),
    ("2013-classic", FOUR, 1500),
    ("fire-ice", TWO, 1000),
    ("fire-ice", FOUR, 1500),
    ("fire-ice,teams", FOUR, 500),
    ("classic,points,quick", TWO, 4000),
    ("classic,points,quick", FOUR, 4000),
    ("classic,points,quick,exact:no", TWO, 3000),
    ("classic,teams,points", FOUR, 1500),
    ("fire-ice,points", TWO, 4000),
    ("fire-ice,points", THREE, 4000),
    ("fire-ice,teams,points", FOUR, 1500),
]


@Kernel
def play_out(
    rules: Options, origin: Integers, number: int, rates: bool, weights: Network, ratings: Integers
) -> int:
    """Experts play a game from a board, most moves at a glance.

    Fills rows of colour, chance and result, and returns how many. The first four rows are each colour's at
    the start. If it `rates`, the rest are chances that the coach would show. Without hands, a result has
    the luck of the later cards taken out.
    """
    board, deck, moves, rng = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES), blank(RNG_SIZE)
    hand, unseen, chances, rated = blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS), blank(MAX_MOVES)
    network, rows, luck, stakes, asked = (
        cells(weights),
        COLOURS,
        blank(COLOURS),
        blank(MAX_STAKES),
        blank(RNG_SIZE),
    )
    seed_rng(rng, stream(SEED, number))
    seed_rng(asked, number)
    for cell in range(BOARD_SIZE):
        board[cell] = origin[cell]
    for colour in range(COLOURS):
        ratings[colour, 0], ratings[colour, 2], luck[colour] = colour, 0, 0
    playout.deal(rules, board, deck, rng)
    for _ in range(len(ratings) // (COLOURS + 2)):
        # A game's chances are so much alike that a sample of them tells as much.
        mover, is_asked = board[TURN], rates and below(asked, 16 if rules.points else 4) == 0
        if is_asked and (rules.points or deck[dealing.hand_cell(mover, 0)] == NO_CARD):
            for slot in range(HAND_SIZE):
                hand[slot] = NO_CARD
            read_table(rules, deck, hand, unseen)
            judge(rules, board, mover, hand, unseen, network, chances)
            for colour in range(COLOURS):
                ratings[rows, 0], ratings[rows, 1], ratings[rows, 2] = colour, chances[colour], luck[colour]
                rows += is_seated(board, colour)
        count, chosen = playout.next_moves(rules, board, deck, rng, moves), 0
        dealing.copy_hand(deck, mover, hand)
        if not rules.points and hand[0] != NO_CARD:
            add_luck(rules, board, deck, mover, hand[0], network, luck)
        read_table(rules, deck, hand, unseen)
        if count > 1 and not is_asked:
            chosen = best_at_a_glance(rules, board, moves, count, hand, unseen, network, chances)
        elif count > 1:
            stake_on_winning(mover, count, stakes)
            chosen = rate_moves(rules, board, moves, count, hand, unseen, network, stakes, False, rated)
            ratings[rows, 0], ratings[rows, 1], ratings[rows, 2] = mover, rated[chosen], luck[mover]
            rows += 1
        playout.make_move(rules, board, deck, rng, moves[chosen])
        if board[WINNER] != NOBODY:
            break
    for row in range(rows):
        colour = ratings[row, 0]
        ratings[row, 2] += CERTAIN * same_side(rules, colour, board[WINNER]) - luck[colour]
    return rows


_ratings = np.zeros((60_000, 3), np.int64)


def rows_of(rules: Rules, seats: int, board: list[int], number: int, *, rates: bool) -> Sums:
    options = options_of(rules)
    network = network_for(options, seats.bit_count())
    return _ratings[: play_out(options, np.array(board), number, rates, network, _ratings), 1:] / CERTAIN


def by_tenth(chance: Sums, result: Sums) -> Sums:
    """For each tenth of the range: wins less the wins expected, and the ratings."""
    tenth = np.minimum(10 * chance, 9).astype(int)
    return np.array([np.bincount(tenth, result - chance, 10), np.bincount(tenth, minlength=10)])


def print_heading(*labels: str) -> None:
    tenths = [f"{low}–{low + 10}" for low in range(0, 100, 10)]
    print(f"\n| {' | '.join([*labels, *tenths])} |\n|---{'|--:' * 11}|")


def print_row(label: str, games: list[Sums]) -> None:
    """A game's ratings share one result, so the interval counts games, not ratings."""
    surplus, count = np.array(games).transpose(1, 0, 2)
    total = np.maximum(count.sum(axis=0), 1)
    gap = surplus.sum(axis=0) / total
    margin = 1.96 * np.sqrt(((surplus - gap * count) ** 2).sum(axis=0)) / total
    cells = [
        "" if reached < FEWEST_GAMES else f"{100 * g:+z.1f}" + f" ±{100 * m:.0f}" * bool(m > 0.015)
        for g, m, reached in zip(gap, margin, (count > 0).sum(axis=0), strict=True)
    ]
    print(f"| {label} | {len(games):,} | {' | '.join(cells)} |", flush=True)


def games() -> None:
    print_heading("rules, players", "games")
    for text, seats, count in SETTINGS:
        rules, board = Rules.parse(text), blank(BOARD_SIZE)
        set_up(options_of(rules), board, seats, 0)
        rated = (rows_of(rules, seats, board, number, rates=True)[COLOURS:] for number in range(count))
        print_row(f"`{text}`, {seats.bit_count()}", [by_tenth(*rows.T) for rows in rated])


def rolled_out(text: str, seats: int, start: int, count: int, rollouts: int) -> Iterator[tuple[Sums, Sums]]:
    """For random positions: each colour's chance by `sorry.evaluate`, and its result in every rollout."""
    rules, board, rng = Rules.parse(text), blank(BOARD_SIZE), new_rng(stream(SEED, start))
    seated = [colour for colour in range(COLOURS) if seats >> colour & 1]
    for number in range(count):
        begin_game(options_of(rules), seats, start, board, blank(DECK_SIZE), rng)
        chances = sorry.evaluate(sorry.Position(PositionState(rules, board)))
        numbers = range(number * rollouts, (number + 1) * rollouts)
        results = [rows_of(rules, seats, board, each, rates=False)[seated, 1] for each in numbers]
        yield np.array([chances[names.COLOURS[colour]] for colour in seated]), np.array(results)


def typed() -> None:
    print_heading("positions", "number")
    for start, label in ((SCATTERED, "pawns anywhere"), (ENDING, "endgames")):
        rows: dict[str, list[Sums]] = {}
        for text, seats, _ in SETTINGS:
            rules = Rules.parse(text)
            kind = "teams" if rules.teams else "no teams" if rules.exact else "`exact:no`"
            size = (250, 4) if rules.points else (150, 1)
            rows.setdefault(f"{label}, {kind}" + ", hands" * rules.points, []).extend(
                by_tenth(chances, results.mean(axis=0))
                for chances, results in rolled_out(text, seats, start, *size)
            )
        for name in sorted(rows, key=lambda name: "hands" in name):
            print_row(name, rows[name])


def last_pawns() -> None:
    print(
        "\n| rules | mean error | largest | within 1 point | the rollouts' own error |\n|---|--:|--:|--:|--:|"
    )
    for text in (
        "classic",
        "classic,exact:no",
        "2013-classic",
        "fire-ice",
        "classic,teams",
        "classic,points",
    ):
        seats, rollouts = FOUR if "teams" in text else TWO, 1500 if "points" in text else 300
        found = [
            (abs(chances[0] - results[:, 0].mean()), results[:, 0].std() / rollouts**0.5)
            for chances, results in rolled_out(text, seats, LAST_PAWNS, 50, rollouts)
        ]
        errors, noise = 100 * np.array(found).T
        figures = (
            f"{errors.mean():.2f} | {errors.max():.1f} | {(errors <= 1).mean():.0%} | {noise.mean():.2f}"
        )
        print(f"| `{text}` | {figures} |", flush=True)


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (games, typed, last_pawns)}
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(f"Name any of: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
