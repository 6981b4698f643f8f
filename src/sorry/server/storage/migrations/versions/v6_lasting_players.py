"""Lasting players with their results, turn clocks, and notifications."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _of_a_table() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table("alarms", _of_a_table(), sa.Column("due", sa.Float, index=True))
    op.create_table(
        "outages",
        sa.Column("began", sa.Float, primary_key=True),
        sa.Column("ended", sa.Float, nullable=False),
    )
    op.create_table(
        "outbox",
        _of_a_table(),
        sa.Column("colour", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("time", sa.Float, nullable=False),
        sa.Column("due", sa.Float, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "players", sa.Column("id", sa.Text, primary_key=True), sa.Column("profile", sa.Text, nullable=False)
    )
    op.create_table(
        "player_entries",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
        sa.Index("ix_player_entries_key", "key", "kind", "player"),
    )
