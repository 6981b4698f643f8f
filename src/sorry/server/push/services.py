"""Where a notification may be posted. The address comes from a browser, so it could name anything."""

import re

# The whole address must match, so that no parser can find another host or port in it.
ORIGINS = [
    r"https://fcm\.googleapis\.com",  # Chrome, and most browsers on Android
    r"https://jmt17\.google\.com",  # Chromium
    r"https://([a-z0-9-]+\.)+push\.services\.mozilla\.com",
    r"https://([a-z0-9-]+\.)+push\.apple\.com",
    r"https://([a-z0-9-]+\.)+notify\.windows\.com",  # Edge
]


def service_of(endpoint: str) -> str | None:
    """Its origin, if that is a known push service."""
    found = re.fullmatch(rf"({'|'.join(ORIGINS)})/[!-~]+", endpoint)
    return found[1] if found else None
