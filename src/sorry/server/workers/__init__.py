"""Where the server's bots and coach do their thinking. The server itself never loads NumPy."""
