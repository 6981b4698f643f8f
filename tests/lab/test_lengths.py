import pytest

from scripts.game_lengths import median_cards
from sorry import Rules
from sorry.api.answers.lengths import usual_cards


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("classic", 2),
        ("fire-ice", 4),
        ("2013-classic,points", 3),
        ("teams,quick", 4),
        ("pawns:2,start:any,exact:no", 2),
    ],
)
def test_the_lengths_that_set_up_shows_are_those_of_other_simulated_games(text, players):
    rules = Rules.parse(text)
    assert usual_cards(rules)[players] == pytest.approx(
        median_cards(rules, players, seed=9, games=600), rel=0.12
    )
