"""A grace before expiry, and an era that tells a restored database from the one it replaced."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tables", sa.Column("overdue", sa.Float, nullable=False, server_default="0"))
    facts = op.create_table(
        "facts", sa.Column("name", sa.Text, primary_key=True), sa.Column("value", sa.Text, nullable=False)
    )
    op.bulk_insert(facts, [{"name": "era", "value": "first"}])
