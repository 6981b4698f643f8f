"""The bots that sit at tables, and where they do their thinking."""
