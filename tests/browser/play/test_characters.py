import pytest
from playwright.sync_api import expect

BUMP = "red=start,5 yellow=start,8 turn=red card=3 rules=pawns:2"


@pytest.mark.parametrize("chatter", [True, False])
def test_a_bumped_character_is_dismayed_aloud_unless_told_to_keep_quiet(sit, chatter):
    player = sit(BUMP, {"red": "here", "yellow": "gentle"}, settings={"chatter": chatter})
    page, crown = player.page, player.page.get_by_role("img", name="Ahead")
    expect(page.locator('.seat[data-colour="yellow"]').filter(has=crown)).to_be_visible()
    page.evaluate("() => { Math.random = () => 0.5 }")
    player.tap("place-red:8").look()
    expect(page.locator('.seat[data-colour="red"]').filter(has=crown)).to_be_visible()
    assert page.locator(".reaction-bubble").all_inner_texts() == ["You got me!"] * chatter
