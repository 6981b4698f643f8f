"""Which voice reads aloud, among those that real devices list."""

from playwright.sync_api import expect

from tests.browser.play.player import Player
from tests.browser.scenes import CHOICE, press
from tests.browser.support import PHONE, check_screen, wait_for
from tests.browser.voices import give_voices, voice

WEBKIT = [
    voice(name, lang, voiceURI=f"com.apple.{address}", default=True)
    for name, lang, address in [
        ("Albert", "en-US", "speech.synthesis.voice.Albert"),
        ("Mauvaises nouvelles", "en-US", "speech.synthesis.voice.BadNews"),
        ("Eddy", "en-US", "eloquence.en-US.Eddy"),
        ("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
        ("Samantha", "en-US", "voice.compact.en-US.Samantha"),
        ("Grandma", "de-DE", "eloquence.de-DE.Grandma"),
        ("Anna", "de-DE", "voice.compact.de-DE.Anna"),
        ("Petra", "de-DE", "voice.enhanced.de-DE.Petra"),
    ]
]
FIREFOX_ON_ANDROID = [voice(tag, tag) for tag in ("eng-IN-f000", "eng-US-f000", "deu-DEU-f00", "fra-FR-f000")]
CHROME_ON_ANDROID = [voice(tag, tag) for tag in ("en_AU", "en_us", "fr_CA", "fr_FR")]


def first_to_speak(page, voices):
    page.evaluate("(voices) => { deviceVoices = voices; said.length = 0 }", voices)
    page.evaluate("async () => (await import('./ui/speech.js')).speak('Hello')")
    return [line.removesuffix(": Hello") for line in page.evaluate("said")]


def test_each_kind_of_device_reads_in_a_plain_voice_of_the_right_language(server, new_page):
    for locale, expected in {
        "en-US": [["Samantha"], ["eng-US-f000"], ["en_us"]],
        "de-AT": [["Petra"], ["deu-DEU-f00"], []],
        "fr": [[], ["fra-FR-f000"], ["fr_FR"]],
    }.items():
        page = give_voices(new_page(locale=locale), [])
        page.goto(f"{server.url}/#/nowhere")
        page.locator("h1").wait_for()
        devices = WEBKIT, FIREFOX_ON_ANDROID, CHROME_ON_ANDROID
        assert [first_to_speak(page, voices) for voices in devices] == expected

    not_installed = [voice("fr_CA", "fr_CA"), voice("fr_FR", "fr_FR", missing=True)]
    assert first_to_speak(page, not_installed) == ["fr_FR"]
    wait_for(page, "speaking.length === 0")
    assert first_to_speak(page, not_installed) == ["fr_CA"]


def test_a_voice_is_chosen_heard_and_remembered_for_each_language(server, new_page):
    page = give_voices(new_page(PHONE), WEBKIT)
    Player.sit(server, page, position=CHOICE)
    page.evaluate("() => { window.late = deviceVoices.splice(0) }")
    press(page, "Settings and more")
    expect(page.get_by_text("This device has no voice")).to_be_visible()
    page.evaluate("deviceVoices = late; speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    press(page, "Hear it")
    page.get_by_label("Voice").select_option("Albert")
    assert page.evaluate("said") == [f"{name}: I will read the game to you." for name in ("Daniel", "Albert")]
    check_screen(page)

    press(page, "Language: English (UK)", "Deutsch")
    page.goto(f"{server.url}/#/learn")
    press(page, "Sprache")
    page.get_by_label("Stimme").select_option("Anna")
    page.reload()
    press(page, "Sprache", "Anhören")
    assert page.evaluate("said.at(-1)") == "Anna: Ich lese dir das Spiel vor."
    press(page, "English (UK)", "Language")
    expect(page.get_by_label("Voice")).to_have_value("Albert")
