"""A table is its log: numbered actions in SQLite or PostgreSQL, appended and never changed."""
