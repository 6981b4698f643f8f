import pytest
from playwright.sync_api import expect

import sorry
from sorry.game.choices import ways
from tests.browser.support import Table, check_screen


def chapter(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True, level=2))


def test_the_page_gives_the_rules_in_force_at_the_table(page, server):
    table = Table(server, {"red": "here", "yellow": "greedy"}, rules="fire-ice,points,slides:all").open(page)
    page.get_by_title("The rules at this table").click()

    expect(chapter(page, "The game")).to_contain_text("3 pawns")
    expect(chapter(page, "Slides")).to_contain_text("every slide, whatever its colour")
    expect(chapter(page, "Fire and Ice")).to_contain_text("published summaries")
    expect(chapter(page, "Fire and Ice")).to_contain_text("Our ruling A 1 always counts")
    expect(chapter(page, "The cards").get_by_role("heading", level=3)).to_have_count(11)
    expect(page.get_by_role("heading", name="In force", level=3).first).to_contain_text("Points")
    expect(page.get_by_role("row", name="Pawns each")).to_have_text("Pawns each43")
    check_screen(page)

    page.get_by_role("link", name="A short history").click()
    expect(page.get_by_text("William Henry Storey")).to_be_in_viewport()
    page.get_by_role("link", name="Back to the game").click()
    page.wait_for_url(f"**/#/table/{table.id}")


def test_the_classic_rules_leave_out_what_is_not_in_them(page):
    page.goto("/#/rules/classic/slides")
    expect(chapter(page, "Slides").get_by_text("slides of every other colour")).to_be_in_viewport()
    expect(chapter(page, "Moving")).to_contain_text("Only a 1 or a 2")
    expect(chapter(page, "Fire and Ice")).to_have_count(0)


def position_of(example, rules):
    """The diagram's pawns, with all the others in Start."""
    places = {colour: [] for colour in ["red", "blue", "yellow", "green"]}
    for pawn in example["pawns"]:
        colour, place = pawn.split(":")
        places[colour].append(place)
    words = {
        colour: ",".join([*some, *["start"] * (rules.pawns - len(some))]) for colour, some in places.items()
    }
    words |= {key: example[key] for key in ["card", "fire", "ice"] if example.get(key)}
    words |= {"rules": rules, "turn": example["pawns"][0].split(":")[0]}
    return sorry.Position.parse(" ".join(f"{key}={value}" for key, value in words.items()))


@pytest.mark.parametrize("text", ["classic", "fire-ice", "classic,slides:all,start:count,tokens:yes"])
def test_every_diagram_shows_a_move_that_the_engine_allows(page, text):
    rules = sorry.Rules.parse(text)
    page.goto("/#/nowhere")
    examples = page.evaluate(
        "async (slides) => (await import('/pages/rulebook/examples.js')).examples({slides})", rules.slides
    )
    assert len(examples) >= 11
    for name, example in examples.items():
        if name in {"fire", "ice"} and not rules.tokens:
            continue
        drawn = [(s["kind"], s["pawn"], s["path"], s["slide"], sorted(s["bumped"])) for s in example["steps"]]
        legal = [
            [
                (s.kind, str(s.pawn), list(s.path), list(s.slide), sorted(map(str, s.bumped)))
                for s in way.steps
            ]
            for orders in ways(position_of(example, rules))
            for way in orders
        ]
        assert drawn in legal, name


def test_from_a_table_the_edition_can_be_changed_and_the_cards_are_in_order(server, page):
    Table(server, {"red": "here", "yellow": "here"}).open(page)
    page.get_by_role("link", name="Classic").click()
    page.get_by_role("link", name="2013, no tokens").click()
    expect(page.get_by_role("link", name="2013, no tokens")).to_have_attribute("aria-current", "true")
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
    names = [text.split()[0] for text in page.locator(".card-rules h3").all_inner_texts()]
    assert names == ["1", "2", "3", "4", "5", "7", "8", "10", "11", "12", "Sorry!"]
