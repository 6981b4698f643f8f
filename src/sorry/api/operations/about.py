"""What there is to choose from before there is any table, and the host itself."""

from sorry.api.answers import lesson, rulebook
from sorry.api.host import Call, Host, Page, Server
from sorry.api.operation import operation
from sorry.api.wire import forms
from sorry.api.wire.about import (
    BotOffer,
    Bots,
    ChangeReach,
    Health,
    Imported,
    QrCode,
    ReachInfo,
    RulesInfo,
    ServerInfo,
)
from sorry.api.wire.schemas import Lesson
from sorry.bots.characters import FAMILIES
from sorry.bots.registry import CATALOGUE, DEFAULT
from sorry.version import VERSION
from sorry.words.message import Message
from sorry.words.render import render


@operation("GET bots")
async def list_bots(call: Call[Host]) -> Bots:
    """The bots that can take a seat."""
    offers = [
        BotOffer(
            name=bot.name,
            label=render(Message(f"bot-{bot.name}"), call.language),
            blurb=render(Message(f"bot-{bot.name}-about"), call.language),
            level=bot.level,
            characters=FAMILIES[bot.name],
        )
        for bot in CATALOGUE
    ]
    own, blurb = call.host.tables.runner.own_bots, render(Message("own-bot-about"), call.language)
    offers += [BotOffer(name=name, label=name, blurb=blurb, level=None, characters=()) for name in own]
    return Bots(bots=offers, default=DEFAULT)


@operation("GET rules")
async def explain_rules(call: Call[Host], rules: forms.Line = "classic") -> RulesInfo:
    """What a rules text means, and every choice that one can make."""
    return rulebook.explain(rules, call.language)


@operation("GET lesson")
async def get_lesson(call: Call[Host]) -> Lesson:
    """The positions of a child's first game, each with the move to make."""
    return lesson.lesson(call.language)


@operation("GET server")
async def describe_server(call: Call[Host]) -> ServerInfo:
    """How others can reach this server, and what it allows."""
    address = await call.host.tables.runner.aside(call.host.invitation_address)
    return ServerInfo(
        version=VERSION,
        address=address if isinstance(address, str) else None,
        advice=render(address, call.language) if isinstance(address, Message) else None,
        reactions={name: render(Message(f"reaction-{name}"), call.language) for name in forms.REACTIONS},
        name_length=forms.NAME_LENGTH,
        keep_days=call.host.tables.keep_days or None,
    )


@operation("POST reach", only="server")
async def change_reach(call: Call[Server], form: ChangeReach) -> ReachInfo:
    """Say who can reach this server, after any change. One that has a --public-url cannot be changed."""
    return await call.host.change_access(form)


@operation("POST qr", limit="records", only="server")
async def draw_qr_code(call: Call[Server], form: forms.QrText) -> QrCode:
    """A QR code. The text is posted because it may hold a token, and addresses get logged."""
    import segno

    code = await call.host.tables.runner.aside(segno.make_qr, form.text, "m")
    return QrCode(image=code.svg_data_uri(scale=8, light="#fff"))


@operation("GET health", only="server")
async def check_health(call: Call[Server]) -> Health:
    """503 while the store cannot be written, or is damaged."""
    return await call.host.health()


@operation("POST import", only="offline")
async def import_games(call: Call[Page], form: forms.GamesFile) -> Imported:
    """Add the games of an exported file to those of this device."""
    return await call.host.import_games(form.file)
