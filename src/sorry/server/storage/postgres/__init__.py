"""Many processes on one PostgreSQL database, whose constraints, locks and notifications keep them in step."""
