"""A translator's file gives the same words in Python and in the browser's JavaScript, run by Node."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from sorry.words.message import Message, to_json
from tests.serving import ROOT
from tests.words.test_catalogues import with_catalogues

SPANISH = [
    (Message("term"), "peón, peones, missing"),
    (Message("gendered"), "el peón"),
    (Message("attribute"), "a la casilla, etiqueta"),
    (Message("form", x=Message("square")), "una casilla"),
    (Message("braces", n=1234), "{1.234}"),
    (Message("variants", n=0), "ninguno"),
    (Message("variants", n=2.5), "dos y medio"),
    (Message("variants", n=-1), "menos uno"),
    (Message("variants", n=1), "uno"),
    (Message("variants", n=0.0625), "0,063 otros"),
    (Message("whole", n=0.5), "1 punto"),
    (Message("whole", n=2.5), "3 puntos"),
    (Message("whole", n=-2.5), "-3 puntos"),
    (Message("exact", n=2.5), "justo"),
    (Message("digits", n=1.005), "1,01; 1,0050"),
    (Message("padded", n=7), "07"),
    (Message("padded", n=12345), "12345"),
    (Message("word", x="1"), "palabra"),
    (Message("word", x="toString"), "palabra"),
    (Message("word", x=True), "sí"),
    (Message("person"), "tú"),
    (Message("literals"), '  "\\é😀 1,5!'),
    (Message("lines"), "Una    dos * tres"),
    (Message("lists", x=("a", "b", "8")), "A, b más 8; a, b u 8; a/b/8; a b 8"),
]
ENGLISH = [
    (Message("rank", n=22), "22nd"),
    (Message("rank", n=12), "12th"),
    (Message("tenths", n=1), "1.0 points"),
]
ENGLISH_FILE = """
rank = { $n }{ NUMBER($n, type: "ordinal") ->
    [two] nd
   *[other] th
}
tenths = { NUMBER($n, minimumFractionDigits: 1) } { NUMBER($n, minimumFractionDigits: 1) ->
    [one] point
   *[other] points
}
"""
PYTHON = """
import json, sys
from sorry.words.for_browsers import catalogue_json
from sorry.words.message import from_json
from sorry.words.render import render
tag, phrases = json.loads(sys.argv[1])
print(json.dumps([json.loads(catalogue_json(tag)), [render(from_json(each), tag) for each in phrases]]))
"""
JAVASCRIPT = """
import { readFileSync } from "node:fs";
globalThis.Node = class {};
const [module, tag, patterns, phrases] = JSON.parse(readFileSync(0, "utf-8"));
const { Catalogue, plain } = await import(module);
console.log(JSON.stringify(phrases.map((phrase) => plain(new Catalogue(tag, patterns).format(phrase)))));
"""


@pytest.mark.skipif(not (shutil.which("node") or os.getenv("CI")), reason="Install Node.js to run this.")
@pytest.mark.parametrize(
    ("tag", "text", "cases"),
    [
        ("es-ES", Path(__file__).with_name("all-syntax.ftl").read_text(encoding="utf-8"), SPANISH),
        ("en-AU", ENGLISH_FILE, ENGLISH),
    ],
    ids=["Spanish", "English"],
)
def test_both_give_the_right_words(tmp_path, tag, text, cases):
    (tmp_path / f"{tag}.ftl").write_text(text, encoding="utf-8-sig", newline="\r\n")
    phrases, expected = [to_json(message) for message, _ in cases], [words for _, words in cases]
    patterns, in_python = json.loads(
        with_catalogues(tmp_path, "-c", PYTHON, json.dumps([tag, phrases])).stdout
    )
    given = json.dumps([(ROOT / "src/sorry/web/i18n/fluent.js").as_uri(), tag, patterns, phrases])
    node = subprocess.check_output(["node", "--input-type=module", "-e", JAVASCRIPT], input=given.encode())
    assert in_python == expected
    assert json.loads(node) == expected
