"""Tables, their store, and the HTTP and WebSocket API. Private: programs use the routes."""
