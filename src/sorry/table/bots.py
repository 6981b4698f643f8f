"""The bots on offer, and getting a move from one whatever goes wrong."""

import hashlib
import logging

from sorry.bots.registry import CATALOGUE, DEFAULT, usual_name
from sorry.game.game import View
from sorry.support.errors import unknown
from sorry.table import ask_bot
from sorry.table.runner import JobError, Runner
from sorry.words.message import Message
from sorry.words.render import render

log = logging.getLogger(__name__)

_STAND_IN = "greedy"


def _on_offer(runner: Runner) -> list[str]:
    return [*(bot.name for bot in CATALOGUE), *runner.own_bots]


def find_bot(runner: Runner, name: str | None) -> str:
    """The bot of that name, or the default one. A name is only ever looked up, never loaded."""
    offered = _on_offer(runner)
    name = name if name in offered else usual_name(name or DEFAULT)
    if name not in offered:
        raise unknown(Message("what-player"), name, ["here", "open", *offered])
    return name


async def choose(runner: Runner, bot: str, view: View, salt: str) -> tuple[str, Message | None]:
    """A legal move and, if the bot failed and a stand-in chose it, what to tell the table.

    The same salt gives the same choice, so that taking a move back cannot re-roll a built-in bot.
    """
    if not view.position.has_choice:
        return str(view.moves[0]), None
    seed = int.from_bytes(hashlib.sha256(salt.encode()).digest()[:4])
    try:
        if bot not in _on_offer(runner):
            raise JobError("absent", detail="Start the server with its --bot again.")
        return await runner.choose(bot, view, seed), None
    except JobError as failure:
        news = Message("news-bot-failed", bot=bot, why=failure.why, fact=failure.fact)
        log.warning("%s It was at: %s\n%s", render(news), view.position, failure.detail)
        return ask_bot.ask(_STAND_IN, view, seed), news
