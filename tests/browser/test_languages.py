import random
import re

import pytest
from playwright.sync_api import expect

from scripts.check_words import variables_of
from sorry.words.catalogue import ENGLISH, entries
from sorry.words.message import Message, to_json
from sorry.words.render import render
from tests.browser import pseudo
from tests.browser.devices import first_visit
from tests.browser.play.player import SETTINGS, Player
from tests.browser.scenes import CHOICE, press
from tests.browser.support import PHONE, SHORT_PHONES, Table, check_screen, layout_faults
from tests.serving import Server

ALL_AT_ONCE = """async ([tag, phrases]) => {
  const { Catalogue, plain } = await import("./i18n/fluent.js");
  const catalogue = new Catalogue(tag, await (await fetch(`words/${tag}.json`)).json());
  return phrases.map((phrase) => plain(catalogue.format(phrase)));
}"""


def say(code, language, **params):
    return render(Message(code, **params), language)


def test_one_table_speaks_three_languages_to_the_end_of_a_game(server, device):
    seats = {"red": "here", "blue": "open", "yellow": "open"}
    position = "rules=pawns:1,deck:44,exact:no red=50 blue=14 yellow=s5 turn=red card=5"
    table = Table(server, seats, position=position)
    pages = {
        language: device(PHONE, locale=locale)
        for language, locale in (("de", "de-AT"), ("es", "es-MX"), ("fr", "fr"))
    }
    table.open(pages["de"])
    for language, name in (("es", "Abuela"), ("fr", "")):
        page = pages[language]
        page.goto(f"{server.url}/#/join/{table.view()['code']}")
        expect(page.get_by_role("heading", level=1)).to_have_text(say("join-invited", language))
        page.get_by_label(say("join-name", language)).fill(name)
        press(page, say("join-take-seat", language))
        page.wait_for_url("**/#/table/*")
    press(pages["de"], say("lobby-start", "de"))
    players = dict(zip(seats, (Player(page, table) for page in pages.values()), strict=True))
    names = {
        "de": ["Rot", "Abuela", "Gelb"],
        "es": ["Rojo", "Abuela", "Amarillo"],
        "fr": ["Rouge", "Abuela", "Jaune"],
    }
    for language, page in pages.items():
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator(".seat-name bdi")).to_have_text(names[language])

    chance = random.Random(1)
    while turn := (view := table.watched())["board"]["turn"]:
        while table.watched()["version"] == view["version"]:
            players[turn].try_a_tap(chance)
    for (language, page), colour in zip(pages.items(), seats, strict=True):
        winner = names[language][list(seats).index(view["board"]["winners"][0])]
        ours = colour in view["board"]["winners"]
        words = say("you-win", language) if ours else say("they-win", language, names=(winner,), count=1)
        expect(page.locator(".result h2")).to_have_text(words)
        square = {"de": "Feld 55", "es": "casilla 55", "fr": "case 55"}[language]
        expect(page.locator(".log-line button").last).to_have_attribute("aria-label", re.compile(square))


def test_a_browser_gets_its_own_language_and_spelling_and_loads_no_other(server, new_page):
    for locale, language, words in (
        ("en-US", "en-US", "color"),
        ("en-CA", "en-GB", "colour"),
        ("ja", "en-GB", "colour"),
    ):
        page, loaded = new_page(locale=locale), []
        page.on(
            "request", lambda request, loaded=loaded: "/words/" in request.url and loaded.append(request.url)
        )
        page.goto(f"{server.url}/#/rules")
        expect(page.get_by_text(f"You may never land on a pawn of the same {words}.")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert loaded == [f"{server.url}/words/{language}.json"]


@first_visit
def test_the_switch_changes_a_game_in_play_and_is_remembered(server, device, watch):
    page = device(PHONE)
    player = Player.sit(server, page, {"red": "here", "yellow": "greedy"}, position=CHOICE)
    player.tap("pawn-red:5", "place-red:8").look()
    press(page, "Settings and more", "Language: English (UK)")
    expect(page.get_by_text("no native speaker has reviewed them")).to_be_visible()
    check_screen(page)

    watch.allow_outage()
    page.route("**/words/de.json", lambda route: route.abort(), times=1)
    press(page, "Deutsch")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    press(page, "Deutsch")
    for _ in range(2):
        expect(page.locator(".log-line").last).to_contain_text("Du hast 3 Schritte gemacht.")
        expect(player.prompt).to_contain_text("Du bist dran")
        page.reload()
    page.goto(f"{server.url}/#/replay/{player.table.id}")
    page.locator(".player-moves button").first.click()
    page.route("**/words/es.json", lambda route: None)  # It never arrives.
    press(page, "Sprache", "Español", "Français")
    expect(page.locator(".player-caption")).to_contain_text("de la case 5 à la case 8")


@pytest.mark.parametrize("language", ["en-GB", "de", "es", "fr"])
def test_the_page_renders_every_message_as_fluents_own_runtime_does(page, language):
    red, square, eight = (
        Message("colour-red"),
        Message("place-square", number="4"),
        Message("card-number", number=8),
    )
    usual = {
        "colour": red,
        "by": red,
        "turn": red,
        "place": square,
        "to": Message("place-home"),
        "card": eight,
    }
    usual |= {"you": True, "value": 12.5}
    lists = {"cards": (eight, Message("card-sorry")), "places": (square, square)}
    numbers = {"count", "points", "turns", "pawns", "days", "games", "minutes", "squares", "steps", "digits"}

    def sample(code, name, count):
        if re.search(rf"(AND|OR|JOIN)\((FORM\()?\${name}\b", entries(ENGLISH)[code]):
            return lists.get(name, (red, Message("colour-blue")))
        return usual.get(name, count if name in numbers else "x")

    messages = [
        Message(code, **{name: sample(code, name, count) for name in variables_of(ENGLISH, code)})
        for code in entries(ENGLISH)
        for count in (1, 2)
    ]
    page.goto("/#/nowhere")
    rendered = page.evaluate(ALL_AT_ONCE, [language, [*map(to_json, messages)]])
    differing = [
        (ours, theirs)
        for ours, message in zip(rendered, messages, strict=True)
        if ours != (theirs := render(message, language))
    ]
    assert differing == []


def test_no_text_bypasses_the_catalogue_or_overflows_a_phone(tmp_path, monkeypatch, new_page, watch):
    pseudo.write_catalogue(tmp_path)
    monkeypatch.setenv("SORRY_LANGUAGES", str(tmp_path))
    watch.allow_refusal(404, 422)
    page, found = new_page(SHORT_PHONES[2], locale=pseudo.TAG), []

    def look(shown):
        page.locator(shown).first.wait_for()
        found.extend(f"{shown}: {fault}" for fault in layout_faults(page) + page.evaluate(pseudo.FAULTS))

    def visit(address, shown):
        page.goto(f"{server.url}/#/{address}")
        look(shown)

    def dialog(*openers):
        for opener in openers:
            page.locator(opener).last.click()
        look("dialog[open]:not(.table-dialog)" if len(openers) > 1 else "dialog[open]")
        page.keyboard.press("Escape")

    with Server(tmp_path, seed=0) as server:
        visit("", ".doors")
        dialog(".language-button")
        page.evaluate("document.querySelector('h1').append('English')")
        assert page.evaluate(pseudo.FAULTS) == ["Not translated: English"]
        for address, shown in {
            "new": ".setup",
            "join": ".code-input",
            "learn": ".target",
            "learn/8": ".finished",
            "nowhere": ".narrow",
            "rules/fire-ice,teams,points,pawns:2": ".chapter",
            "table/gone": ".narrow",
        }.items():
            visit(address, shown)

        table = Table(server, {"red": "here", "blue": "open", "yellow": "open"}, names={"red": "Άννα"})
        visit(f"join/{table.view()['code']}", ".pawn-parade + .page-head + form .segmented")
        table.open(page)
        look(".seat-list")
        dialog("[data-key=change-red]")
        table.join("Βάσω")
        table.ask("POST", "start", {"bot": "greedy"})
        look(".target")
        dialog(".table-tools > [aria-label]:nth-last-child(4)")

        seats = {"red": "here", "blue": "greedy", "yellow": "here", "green": "tips"}
        board = "red=6,18 blue=start,11 yellow=s4,home green=start,33 turn=red hand=1,2,7,10,sorry"
        player = Player.sit(
            server, page, seats, position=f"rules=fire-ice,teams,points,pawns:2 {board}", coach=True
        )
        page.evaluate(SETTINGS, {"pace": "instant", "sound": False})
        for taps in ((), ("reveal",), ("card-2",), ("leave-fire",)):
            player.tap(*taps).look()
            look(".prompt")
        page.locator('.hand-card[data-card="10"]').click()
        player.tap("pawn-red:6").look()
        look(".prompt-detail.warning")
        page.locator(".coach-button").click()
        look(".ranking")
        page.locator(".coach-head label").last.click()
        page.locator(".coach-switches input").last.check()
        look(".danger-list")
        page.keyboard.press("Escape")
        for key, shown in (("p", ".toast"), ("w", ".toast"), ("m", ".move-list.open"), ("?", "dialog[open]")):
            page.keyboard.press(key)
            look(shown)
        page.keyboard.press("Escape")
        dialog(".table-tools > button")

        position = "rules=points,pawns:2 red=20,s3 yellow=s4,home green=start,start turn=red hand=3,4,5,8,12"
        player = Player.sit(
            server, page, {"red": "here", "yellow": "greedy", "green": "greedy"}, position=position
        )
        player.tap("card-4", "pawn-red:s3", "place-red:1").look()
        dialog(".table-tools > button", ".table-menu > :nth-child(4)")
        player.finish()
        look(".result")
        dialog("[data-key=picture]")
        dialog(".result > :last-child", "[data-key=counts]")
        visit("games", ".game-card")
        dialog(".page-head button")
        visit(f"replay/{player.table.id}", ".player")
        visit(f"review/{player.table.id}", ".findings")
        visit("analysis/rules=fire-ice+red=start,4,s4+yellow=start,17,40+turn=red+card=7", ".ranking")
        dialog(".analysis-set-up > :first-child")
        visit("progress", ".progress-grid")
        visit("puzzles", ".picker")
        visit("follow", ".follow-setup")
        page.locator(".follow-setup .primary").click()
        look(".card-keys")
    assert "\n".join(dict.fromkeys(found)) == ""
