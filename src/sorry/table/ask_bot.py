"""Asking a bot for its move. A host may run this in a worker, so it imports little."""

import traceback
from functools import cache

from sorry.bots.choosing import Bot
from sorry.bots.loading import load_bot, names_code
from sorry.bots.registry import bot
from sorry.game.game import View
from sorry.table.runner import JobError

_own_bot = cache(load_bot)


def _bot(source: str, seed: int) -> Bot:
    return _own_bot(source) if names_code(source) else bot(source, seed)


def load(*sources: str) -> None:
    for source in sources:
        _bot(source, 0)


def ask(source: str, view: View, seed: int) -> str:
    try:
        choice = _bot(source, seed)(view)
    except (Exception, SystemExit) as error:
        raise JobError("raised", type(error).__name__, traceback.format_exc()) from None
    try:
        return str(view.position.find_move(choice))
    except Exception as error:
        raise JobError("illegal", detail=f"It returned {choice!r}. {error}") from None
