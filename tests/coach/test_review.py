import json
from dataclasses import replace

import pytest

import sorry
from sorry.coach.chances import luck_of_card
from sorry.coach.explain import WINS
from sorry.coach.grading import Judged
from sorry.coach.lessons import most_useful
from sorry.coach.review_results import Judgement
from sorry.game.names import CARD_NUMBERS
from sorry.game.position import Position, state_of
from tests.coach.scenes import SQUANDERING, WIN_IN_SIGHT, WINNING, play_on, squandered


def test_a_win_turned_down_is_a_blunder_and_a_turning_point():
    game = squandered()
    review = sorry.review(game)
    first, choice = review.moments[0], review.moments[0].choice
    assert (str(first.move), choice.grade, str(choice.better)) == (SQUANDERING, "blunder", WINNING)
    assert (choice.chance, choice.reason) == (1, "It wins the game.")
    assert choice.loss == sorry.hint(WIN_IN_SIGHT).options[1].loss
    assert (review.turning_points[0].n, review.turning_points[0].cause) == (1, "choice")
    assert review.players["red"].grades["blunder"] >= 1
    assert review.start["red"] == review.moments[-1].chances[game.winners[0]] == 1


def test_a_game_a_record_and_a_file_are_reviewed_alike(tmp_path):
    game = squandered()
    game.save(tmp_path / "game.sorry")
    forms = game.record(), game.record().encode("utf-16"), tmp_path / "game.sorry"
    assert {sorry.review(form).to_json() for form in forms} == {sorry.review(game).to_json()}


@pytest.mark.parametrize("rules", ["fire-ice,pawns:2", "points,pawns:2"])
def test_following_the_hints_loses_nothing(rules):
    game, careless = sorry.Game(rules, seed=2), sorry.bot("random", seed=1)
    while not game.over and len(game.history) < 80:
        game.play(sorry.hint(game.view()).move if game.turn == "red" else careless(game.view()))
    red, yellow = sorry.review(game).players.values()
    assert red.choices > 3
    assert (red.loss, red.skill, red.grades["best"]) == (0, 1, red.choices)
    assert yellow.loss > 0


def test_luck_is_nothing_on_average_and_the_winning_card_is_the_luckiest():
    game = sorry.Game(position=WIN_IN_SIGHT.removesuffix(" card=10"))
    before = game.view()
    lucks = {
        card: luck_of_card(
            before,
            replace(before, position=Position(state_of(before.position).holding(CARD_NUMBERS[card]))),
            card,
            None,
        ).gain
        for card in before.unseen
    }
    assert sum(lucks[card] * copies for card, copies in before.unseen.items()) == pytest.approx(0, abs=1e-9)
    assert max(lucks, key=lucks.get) == "10"


def test_luck_does_not_depend_on_what_was_done_with_the_card():
    record = "sorry record 1\nrules: classic\nred:\nyellow:\nposition: {}\nred {}\nresult: {}"
    start = WIN_IN_SIGHT.removesuffix(" card=10")
    won = sorry.review(record.format(start, WINNING, "red wins")).players["red"]
    lost = sorry.review(record.format(start, SQUANDERING, "unfinished")).players["red"]
    assert won.luck == lost.luck > 0
    assert won.loss == 0 < lost.loss


def test_a_choice_is_judged_the_same_whether_or_not_the_other_hands_are_known():
    game = play_on(sorry.Game("points,teams,quick", seed=3), 32)  # It goes past a reshuffle.
    whole, own = sorry.review(game), sorry.review(game.record(seen_by="red"))
    assert own.players == dict.fromkeys(game.position.colours) | {"red": whole.players["red"]}
    for seen, true in zip(own.moments, whole.moments, strict=True):
        assert (seen.luck, seen.choice) == (
            (true.luck, true.choice) if seen.colour == "red" else (None, None)
        )
        assert seen.chances["red"] == seen.chances["yellow"]
        assert seen.chances["red"] + seen.chances["blue"] == pytest.approx(1, abs=1e-4)


def test_an_onlookers_record_gives_a_graph_and_judges_nobody():
    game = play_on(sorry.Game("points,quick", seed=3), 6)
    review = sorry.review(game.record(seen_by=[]))
    assert review.players == {"red": None, "yellow": None}
    assert [sum(moment.chances.values()) for moment in review.moments] == pytest.approx([1] * 6, abs=1e-4)


def test_moves_taken_back_are_left_out():
    game = sorry.Game(position=WIN_IN_SIGHT, seed=1)
    game.play(SQUANDERING)
    game.undo()
    game.play(WINNING)
    review = sorry.review(game.record())
    assert (review.taken_back, [str(moment.move) for moment in review.moments]) == (1, [WINNING])


def test_passing_up_a_jump_is_a_choice_and_moves_are_still_counted_as_people_do():
    game = sorry.Game(position="rules=fire-ice,pawns:1 red=46 yellow=start fire=red:46 turn=red", seed=1)
    game.play("draw")
    game.play(game.view().moves[0])
    drawn, played = sorry.review(game).moments
    assert (drawn.number, drawn.n, str(drawn.move), played.number, played.n) == (1, 1, "draw", 1, 2)
    assert drawn.choice is not None
    assert drawn.luck is None is not played.luck


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("rules", ["classic", "points"])
def test_a_game_hardly_begun_can_be_reviewed(rules, moves):
    answer = json.loads(sorry.review(play_on(sorry.Game(rules, seed=1), moves)).to_json())
    assert (answer["format"], answer["winners"], len(answer["moments"])) == (1, [], moves)


@pytest.mark.parametrize(
    ("mistakes", "taught"),
    [
        ({3: "home", 20: "bump", 15: "bump", 4: "safety", 2: "start"}, [20, 4, 3]),
        ({3: "home", 20: "bump", 15: "bump", 4: "bump"}, [20, 15, 3]),
    ],
)
def test_lessons_are_the_costliest_mistakes_of_different_themes(mistakes, taught):
    judged = [
        Judged(None, Judgement(grade="slip", loss=loss, stake=0, better=WINNING), [WINS._replace(kind=kind)])
        for loss, kind in mistakes.items()
    ]
    assert [each.choice.loss for each in most_useful(judged)] == taught


def test_the_best_move_found_is_the_players_own_and_not_a_hinted_one():
    def best_move(hinted):
        game = sorry.Game(position="red=start,4,21,home yellow=start,start,start,start turn=red card=4")
        if hinted:
            game.note_hint()
        game.play("4 4-0")
        return sorry.review(game).players["red"].best_move

    found = best_move(hinted=False)
    assert (str(found.move), found.better, found.theme) == ("4 4-0", None, "short-cut")
    assert found.advice.text.startswith("Go backwards with the pawn by your Start (square 4).")
    assert best_move(hinted=True) is None


def test_a_mistake_that_was_taken_back_is_still_a_lesson():
    game = sorry.Game(position=WIN_IN_SIGHT, seed=1)
    game.play(SQUANDERING)
    game.undo()
    game.play(WINNING)
    assert [str(each.move) for each in sorry.review(game).players["red"].lessons] == [SQUANDERING]
