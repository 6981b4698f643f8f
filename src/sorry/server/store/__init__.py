"""A table is its log: numbered actions in SQLite, appended and never changed."""
