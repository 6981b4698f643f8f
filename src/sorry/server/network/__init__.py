"""Where the server listens, and which devices it lets in."""
