import pytest

from sorry.support.text import decode

WESTERN = ["?\n", "Søren", "save Müller\n", "red: Œ€\n", "{é}", "# coding: cp1252\nred: Zoë\n", ""]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_or_odd_text_is_not_taken_for_another_encoding(encoding):
    texts = WESTERN if encoding == "cp1252" else [*WESTERN, "−1\n", "★彡 Даша 😀"]
    assert [decode(text.encode(encoding)) for text in texts] == texts
