"""The face that each seat shows."""

from collections.abc import Mapping

from sorry.bots.characters import BOT_OF, free_character
from sorry.table.actions import Occupant


def faces_of(seats: Mapping[str, Occupant]) -> dict[str, str | None]:
    """A person's is the one that they chose, if any. A bot that has another name borrows a character's."""
    bots = {colour: (seat.bot or "", seat.name) for colour, seat in seats.items() if seat.kind == "bot"}
    characters: dict[str, str] = {}
    for colour, (bot, name) in sorted(bots.items(), key=lambda each: each[1][1] not in BOT_OF):
        is_own = BOT_OF.get(name) == bot and name not in characters.values()
        characters[colour] = name if is_own else free_character(bot, characters.values())
    return {colour: characters.get(colour, "").lower() or seat.face for colour, seat in seats.items()}
