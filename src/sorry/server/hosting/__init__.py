"""The server as a process: where it listens, whom it lets in, how it starts and stops."""
