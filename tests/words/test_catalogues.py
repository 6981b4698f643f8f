import os
import pickle
import re
import subprocess
import sys

import pytest
from fluent.syntax import ast, parse

import sorry
from scripts.check_words import faults
from sorry.game.move import move_words
from sorry.support.errors import message_of
from sorry.words.catalogue import best_language, entries, files
from sorry.words.message import Message
from sorry.words.parsing import parsed
from sorry.words.render import render
from tests.serving import ROOT

LANGUAGES = ["en-GB", "en-US", "de", "es", "fr"]


def with_catalogues(folder, *arguments):
    environment = {**os.environ, "SORRY_LANGUAGES": str(folder), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False
    )


def test_no_message_is_missing_unused_or_mismatched():
    assert set(files()) >= set(LANGUAGES)
    assert faults() == []


def test_the_check_finds_each_kind_of_fault(tmp_path):
    text = files()["de"].read_text(encoding="utf-8")
    changes = {
        "close": "",
        "cancel": "cancel = {",
        "waiting-for": "waiting-for = Warten auf { $nobody }",
        "news-coach": "news-coach = { $allowed ->\n *[no] Nein\n }",
        "sketch-place": 'sketch-place = { FORM($place, "ablative") }',
        "save": "save = Speichern\nspare = Übrig",
    }
    for code, new in changes.items():
        text = text.replace("\n" + entries("de")[code].rstrip() + "\n", f"\n{new}\n")
    (tmp_path / "de.ftl").write_text(text, encoding="utf-8")
    program = "from scripts.check_words import faults_in; print(*faults_in('de'), sep='\\n')"
    found = with_catalogues(tmp_path, "-c", program).stdout.splitlines()
    for fault in [
        "close is missing",
        "cancel is not valid Fluent",
        "waiting-for has the variables ['nobody'], not ['name']",
        "news-coach lacks the variants ['yes']",
        "sketch-place asks for the form ablative",
        "spare is unused",
    ]:
        assert any(line.startswith(fault) for line in found)


def test_a_new_language_is_a_file_however_it_was_saved_and_falls_back_to_english(tmp_path):
    text = "colour-red = rosso\r\n\r\nmove-draw =\r\n    Pesca\r\n\r\n    una carta\r\nmove-discard = {\r\n"
    (tmp_path / "it.ftl").write_text(text, encoding="utf-8-sig", newline="")
    program = """if True:
        from sorry.words.catalogue import best_language
        from sorry.words.message import Message
        from sorry.words.render import render
        for code in ("colour-red", "move-draw", "move-discard"):
            print(*render(Message(code, card="7"), best_language("it-CH")).split())
    """
    ran = with_catalogues(tmp_path, "-c", program)
    assert ran.stdout.splitlines() == ["rosso", "Pesca una carta", "Discard the 7"]
    assert "move-discard" in ran.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_splitting_a_file_into_entries_agrees_with_fluents_parser(language):
    whole = parse(files()[language].read_text(encoding="utf-8"), with_spans=False).body
    expected = [entry for entry in whole if isinstance(entry, ast.Message | ast.Term)]
    found = [parsed(language, code) for code in entries(language)]
    assert len(found) == len(expected)
    assert all(
        one.equals(other, ignored_fields=["span", "comment"])
        for one, other in zip(found, expected, strict=True)
    )


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (None, "en-GB"),
        ("*", "en-GB"),
        ("en", "en-GB"),
        ("en-AU,en-US;q=0.8", "en-GB"),
        ("EN_us", "en-US"),
        ("de-CH", "de"),
        ("ja, fr-CA;q=0.7, es;q=0.9", "es"),
        ("de;q=0, zz", "en-GB"),
        ("../../x;q=banana", "en-GB"),
    ],
)
def test_the_best_language_for_a_browsers_wishes(wishes, language):
    assert best_language(wishes) == language


@pytest.mark.parametrize("rules", ["classic", "fire-ice,teams,points"])
def test_every_move_of_a_game_is_a_sentence_in_every_language(rules):
    game, bot = sorry.Game(rules, 4, seed=3), sorry.bot("random", 1)
    while not game.over:
        words = move_words(game.play(bot(game.view())))
        for language in LANGUAGES[2:]:
            for person in ("you", "they"):
                text = render(words, language, person=person)
                assert text[0].isupper() and not re.search(
                    r"[{}$]|  |\b(the|from|square|pawn|colour|place-)\b", text
                )
        assert not re.search(r"\byour?\b", render(words, person="they"))


def test_numbers_plurals_and_lists_follow_the_language():
    def each(message):
        return [
            render(message, language).replace("\u202f", " ").replace("\xa0", " ") for language in LANGUAGES
        ]

    assert each(Message("percent", value=12.5, digits=1)) == ["12.5%", "12.5%", "12,5 %", "12,5 %", "12,5 %"]
    assert each(Message("points", points=0)) == ["0 points", "0 points", "0 Punkte", "0 puntos", "0 point"]
    cards = tuple(Message("card-number", number=number) for number in (4, 7, 8))
    assert each(Message("any-of-cards", cards=cards))[2:] == ["4, 7 oder 8", "4, 7 u 8", "4, 7 ou 8"]


def test_the_librarys_errors_and_reasons_are_english_and_keep_their_message_between_processes():
    with pytest.raises(sorry.IllegalMoveError) as caught:
        sorry.Position.parse("red=4,s3,home,home yellow=9,home,home,home turn=red card=5").after("5 s3-home")
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == error.args[0] == "'5 s3-home' is not allowed: Home needs exactly 3."
    assert "Ziel" in render(message_of(error), "de")


def test_the_librarys_words_are_plain_strings():
    game = sorry.Game(position="red=start,20,s3,home yellow=start,start,start,start turn=red card=3")
    hint = sorry.hint(game.view())
    game.play(hint.move)
    texts = (
        hint.reason,
        hint.move.text,
        sorry.review(game).players["red"].luck_text,
        sorry.SorryError(Message("ok")).args[0],
    )
    assert {type(text) for text in texts} == {str}
