"""What several processes need in order to share a PostgreSQL database. SQLite needs nothing."""

from alembic import op

revision = "5"
down_revision = "4"

# The unlogged tables cost no syncs, and a crash empties them.
_STATEMENTS = [
    """CREATE UNLOGGED TABLE visitors (
        table_id text, process integer, watching text NOT NULL, visiting text NOT NULL,
        spectators integer NOT NULL, PRIMARY KEY (table_id, process))""",
    "CREATE UNLOGGED TABLE guesses (address text PRIMARY KEY, forgiven timestamptz NOT NULL)",
    # Only a plain move travels with its news. Other actions may be long, or hold the secret of a game.
    """CREATE FUNCTION announce_action() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('sorry', CASE
            WHEN starts_with(NEW.action, '{"news"\\:null,"notice"\\:null,"type"\\:"moved"')
                AND length(NEW.action) < 1000
            THEN json_build_array('moved', NEW.table_id, NEW.version, NEW.time, NEW.action)
            ELSE json_build_array('changed', NEW.table_id) END::text);
        RETURN NULL; END $$""",
    """CREATE TRIGGER announce AFTER INSERT ON actions
        FOR EACH ROW WHEN (NEW.version > 1) EXECUTE FUNCTION announce_action()""",
    """CREATE FUNCTION announce_ending() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('sorry', json_build_array('changed', NEW.table_id)::text);
        RETURN NULL; END $$""",
    "CREATE TRIGGER announce AFTER INSERT ON endings FOR EACH ROW EXECUTE FUNCTION announce_ending()",
    """CREATE FUNCTION announce_visitors() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('sorry', json_build_array(
            'visitors', coalesce(NEW.table_id, OLD.table_id), coalesce(NEW.process, OLD.process))::text);
        RETURN NULL; END $$""",
    """CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON visitors
        FOR EACH ROW EXECUTE FUNCTION announce_visitors()""",
]


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        for statement in _STATEMENTS:
            op.execute(statement)
