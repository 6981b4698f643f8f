"""HTTP and WebSocket: the checks at the door, and the way from there to the operations."""
