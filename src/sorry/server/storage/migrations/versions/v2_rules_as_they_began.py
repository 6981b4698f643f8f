"""Spell out two rules whose meaning was corrected, so that old tables play on as they began.

In version 1, the 2013 editions meant `slides:own` and teams meant `split:two`. This works on the text alone,
so that it goes on doing the same whatever later becomes of the engine.
"""

import json
import re
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _spelled_out(rules: str) -> str:
    words = rules.split(",")
    if words[0] in ("2013-classic", "fire-ice") and "slides:" not in rules:
        words.append("slides:own")
    if "teams" in words:
        words.append("split:two")
    return ",".join(words)


def _corrected(action: str) -> str:
    opened = json.loads(action)
    opened["rules"] = _spelled_out(opened["rules"])
    if opened.get("position"):
        opened["position"] = re.sub(r"(?<=rules=)\S+", lambda old: _spelled_out(old[0]), opened["position"])
    return json.dumps(opened)


def upgrade() -> None:
    connection = op.get_bind()
    update = sa.text("UPDATE actions SET action = :action WHERE table_id = :id AND version = 1")
    for table_id, action in connection.execute(
        sa.text("SELECT table_id, action FROM actions WHERE version = 1")
    ).all():
        # A damaged table stays as it is, and must not keep the others from opening.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            connection.execute(update, {"id": table_id, "action": _corrected(action)})
    # Summaries name the rules too, and are made again when they are asked for.
    op.execute("UPDATE tables SET summary = NULL, summary_version = NULL")
