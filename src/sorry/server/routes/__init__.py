"""The HTTP routes and the socket.

A new module's `router` goes in `app.ROUTERS`; `context` has what routes share.
"""
