from playwright.sync_api import expect

import sorry
from tests.browser.scenes import press
from tests.browser.support import check_screen, choose_seat, shown_view


def start(page):
    page.get_by_role("button", name="Start", exact=True).click()
    return shown_view(page)


def test_every_rule_and_seat_reaches_the_table_and_is_remembered(page):
    page.goto("/#/new")
    page.get_by_role("radio", name="Fire and Ice").check()
    for variation in ["Teams", "Points", "Quick start"]:
        page.get_by_role("checkbox", name=variation).check()
    expect(page.get_by_text("4 players")).to_be_visible()
    expect(page.get_by_role("group", name="Who is youngest?")).to_be_visible()

    page.locator("summary", has_text="House rules").click()
    house_rules = page.locator(".house-rules select")
    expect(house_rules).to_have_count(9)
    for rule in house_rules.all():
        rule.select_option(index=rule.evaluate("(select) => (select.selectedIndex + 1) % select.length"))
    expect(page.get_by_text("9 changed")).to_be_visible()

    choose_seat(page, "Green", "Here")
    page.get_by_label("Red's name").fill("  Zoë ")
    page.get_by_label("Green's name").fill("<b>محمد</b> " + "W" * 28)
    page.get_by_label("Blue's level").get_by_role("radio").first.check()
    page.get_by_role("radio", name="محمد").check()
    expect(page.get_by_role("checkbox", name="Allow the coach")).not_to_be_checked()
    page.get_by_role("checkbox", name="Allow the coach").check()
    check_screen(page)
    view = start(page)

    rules = "fire-ice,teams,points,quick,pawns:4,deck:45,start:count,slides:own"
    rules += ",again:yes,sorry4:no,tokens:no,split:two,exact:no"
    offered = page.request.get("/api/bots").json()
    assert sorry.Rules.parse(view["rules"]) == sorry.Rules.parse(rules)
    assert [seat["bot"] for seat in view["seats"]] == [
        None,
        offered["bots"][0]["name"],
        offered["default"],
        None,
    ]
    assert [view["seats"][at]["name"] for at in (0, 3)] == ["Zoë", "<b>محمد</b> " + "W" * 28]
    assert (view["board"]["turn"], view["coach"]) == ("green", True)

    page.goto("/#/new")
    page.reload()
    expect(page.get_by_role("checkbox", name="Points")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Allow the coach")).to_be_checked()
    again = start(page)
    assert again["id"] != view["id"]
    assert (again["rules"], again["seats"]) == (view["rules"], view["seats"])


def test_any_colours_can_play_and_too_few_are_refused_in_words(page, watch):
    watch.allow_refusal(422)
    page.goto("/#/new")
    choose_seat(page, "Red", "Nobody")
    choose_seat(page, "Yellow", "Nobody")
    choose_seat(page, "Green", "Here")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("players")

    choose_seat(page, "Blue", "Here")
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_role("group", name="Who begins?").get_by_role("radio", name="Draw lots").check()
    view = start(page)
    assert view["you"]["colours"] == ["blue", "green"]
    assert view["board"]["turn"] in {"blue", "green"}


def test_characters_and_faces_reach_the_table_and_the_player_is_remembered(page):
    page.goto("/#/new")
    bots = page.request.get("/api/bots").json()["bots"]
    levels = page.get_by_label("Yellow's level")
    expect(levels.locator("label")).to_have_text([bot["characters"][0] + bot["label"] for bot in bots])
    levels.get_by_role("radio", name="Mochi").check()
    expect(levels).to_have_accessible_description(f"Mochi: {bots[0]['blurb']}")
    for colour, kind in ("red", "Computer"), ("blue", "Here"):
        page.locator(f'.seat-card[data-colour="{colour}"]').get_by_role("radio", name=kind).check()
    page.get_by_label("Red's level").get_by_role("radio", name="Mochi").check()
    expect(levels.get_by_role("radio", name="Tofu")).to_be_checked()
    page.get_by_label("Blue's name").fill("Ann")
    press(page, "Choose a face for blue", "Panda", "Start")
    expect(page.locator(".seat")).to_have_count(3)
    faces = [(seat["name"], seat["face"]) for seat in shown_view(page)["seats"]]
    assert faces == [("Mochi", "mochi"), ("Ann", "panda"), ("Tofu", "tofu")]

    page.goto("/#/")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator('.seat[data-colour="blue"] [data-face="panda"]')).to_be_visible()
    expect(page.locator(".seat-name bdi")).to_have_text(["Ann", "Gizmo"])


def test_teams_split_a_7_among_any_pawns_unless_a_house_rule_says_two(page):
    page.goto("/#/new")
    page.get_by_label("Teams").first.check()
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Splitting a 7").locator("option:checked")).to_have_text("Any number of pawns")
    expect(page.get_by_text("1 changed")).to_have_count(0)
    page.get_by_label("Splitting a 7").select_option(label="Two pawns")
    page.get_by_role("button", name="Start").click()
    assert shown_view(page)["rules"] == "classic,teams,split:two"


def test_inviting_keeps_the_remembered_seats_and_enter_starts_nothing(page):
    page.goto("/#/new")
    choose_seat(page, "Blue", "Here")
    page.get_by_label("Red's name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Blue's name")).to_be_focused()
    page.keyboard.type("Bo\n")
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.goto("/#/new/guests")
    expect(page.get_by_role("button", name="Invite")).to_be_visible()
    expect(page.get_by_label("Blue's name")).to_have_value("Bo")
    page.goto("/#/new")
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    expect(page.get_by_label("Red's name")).to_have_value("Ann")
