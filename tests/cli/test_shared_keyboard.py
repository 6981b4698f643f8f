from tests.cli.running import sorry


def test_taking_a_move_back_does_not_show_its_players_hand_to_the_next(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = ["--rules", "points", "--seats", "person:Ann,person:Bo", "--seed", 1]
    said = sorry("play", *words, typed="\n1\nundo\n").out
    after = said.rpartition("Bo (yellow) is next.")[2]
    assert "Taken back" in after and "holds" not in after
