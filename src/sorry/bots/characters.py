"""Who the computer players are at a table. Each level is a family of four, so that no two need be alike."""

from collections.abc import Collection

from sorry.bots.registry import DEFAULT

FAMILIES = {
    "gentle": ("Mochi", "Tofu", "Pompom", "Nubi"),
    "random": ("Fizz", "Doodle", "Bongo", "Wobble"),
    "greedy": ("Gizmo", "Bolt", "Turbo", "Zoom"),
    "tips": ("Radar", "Pixel", "Sonar", "Vector"),
    "expert": ("Quasar", "Orbit", "Comet", "Nebula"),
}
BOT_OF = {character: bot for bot, family in FAMILIES.items() for character in family}


def free_character(bot: str, taken: Collection[str]) -> str:
    """The first of that bot's family who is not at the table. A user's own bot borrows from the default's."""
    family = FAMILIES.get(bot, FAMILIES[DEFAULT])
    return next((character for character in family if character not in taken), family[0])
