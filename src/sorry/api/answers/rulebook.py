"""A rules text spelled out, with all that a set-up form can choose, so that a page need know no rules."""

from contextlib import suppress
from dataclasses import replace

from sorry.api.answers import describe
from sorry.api.answers.lengths import usual_cards
from sorry.api.wire.about import CardRule, Edition, OptionChoice, OptionValue, RulesInfo
from sorry.game.explain.powers import card_rule
from sorry.game.names import COLOURS
from sorry.game.opening import opening
from sorry.game.rules import EDITIONS, HOUSE_RULES, OPTIONS, VARIATIONS, Rules
from sorry.support.errors import SorryError
from sorry.words.message import Message
from sorry.words.render import render


def explain(text: str, language: str) -> RulesInfo:
    rules = Rules.parse(text)
    variations = {name: getattr(rules, name) for name in VARIATIONS}
    return RulesInfo(
        rules=str(rules),
        edition=rules.edition,
        options=describe.options(rules),
        cards=[
            CardRule(card=card, copies=copies, text=render(card_rule(rules, card), language))
            for card, copies in rules.cards.items()
        ],
        box=describe.box(rules),
        seatings=_seatings(rules),
        usual_cards=usual_cards(rules),
        youngest_begins=_youngest_begins(rules.edition),
        editions=[
            Edition(
                name=name,
                label=render(Message(f"edition-{name}"), language),
                blurb=render(Message(f"edition-{name}-about"), language),
                options=describe.options(edition),
                team_options=describe.options(replace(edition, teams=True)),
                youngest_begins=_youngest_begins(name),
                usual_cards=usual_cards(replace(edition, **variations)),
            )
            for name, edition in EDITIONS.items()
        ],
        choices=[_choice(name, language) for name in (*VARIATIONS, *HOUSE_RULES)],
    )


def _youngest_begins(edition: str) -> bool:
    return edition != "classic"


def _seatings(rules: Rules) -> list[list[str]]:
    allowed = []
    for players in range(len(COLOURS) + 1):
        with suppress(SorryError):
            allowed.append(list(opening(rules, players).colours))
    return allowed


def _choice(name: str, language: str) -> OptionChoice:
    words = (
        {"no": "", "yes": name} if name in VARIATIONS else {each: f"{name}:{each}" for each in OPTIONS[name]}
    )
    return OptionChoice(
        name=name,
        kind="variation" if name in VARIATIONS else "house",
        label=render(Message(f"option-{name}"), language),
        blurb=render(Message(f"option-{name}-about"), language),
        values=[
            OptionValue(value=OPTIONS[name][written], word=word, label=_label(name, written, language))
            for written, word in words.items()
        ],
    )


def _label(name: str, written: str, language: str) -> str:
    code = f"value-{written}" if written in ("yes", "no") else f"value-of-{name}"
    return render(Message(code, value=OPTIONS[name][written]), language)
