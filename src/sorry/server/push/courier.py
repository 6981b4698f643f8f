"""One request to a push service, and what its answer means (RFC 8030)."""

import asyncio
import logging
import time
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import httpx

from sorry.api.wire.notifications import Subscription, SubscriptionKeys
from sorry.server.push import encryption
from sorry.server.push.notices import Notice
from sorry.server.push.services import service_of
from sorry.words.catalogue import best_language

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10.0
_LONGEST_WAIT = 86_400
# Apple refuses a signature that has no contact, or one on this machine.
_NO_CONTACT = "mailto:nobody@example.org"


class Outcome(NamedTuple):
    """With neither, there is no more to do: it was accepted, or never will be."""

    gone: bool = False
    """The subscription has ended."""
    retry_after: float | None = None


class Courier:
    """It is slow to import and to make."""

    def __init__(self, key: str) -> None:
        self._key = key
        self.public_key = encryption.public_key(key)
        self._client = httpx.AsyncClient(follow_redirects=False, timeout=None)
        self._quiet_until: dict[str, float] = {}

    @staticmethod
    def can_encrypt_for(keys: SubscriptionKeys) -> bool:
        try:
            encryption.browser_key(keys)
        except ValueError:
            return False
        return True

    async def post(self, to: Subscription, notice: Notice, waiting: int, public_url: str | None) -> Outcome:
        """The log names only the service, since the rest of an address identifies a browser."""
        if not (service := service_of(to.endpoint)):
            return Outcome(gone=True)
        if (wait := self._quiet_until.get(to.endpoint, 0) - time.monotonic()) > 0:
            return Outcome(retry_after=wait)
        contact = public_url.rstrip("/") if public_url and public_url.startswith("https:") else _NO_CONTACT
        headers = {
            **encryption.signature(self._key, service, contact),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(notice.seconds),
            "Topic": notice.topic,
            "Urgency": notice.urgency,
        }
        body = encryption.encrypt(notice.payload(best_language(to.language), waiting), to.keys)
        try:
            # As a stream, so that the answer's body is never read, however long it is.
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                self._client.stream("POST", to.endpoint, headers=headers, content=body) as answer,
            ):
                status, wait = answer.status_code, _seconds_in(answer.headers.get("retry-after", ""))
        except (httpx.HTTPError, TimeoutError) as error:
            log.warning("A notification did not reach %s: %s", service, type(error).__name__)
            return Outcome(retry_after=0)
        if answer.is_success or status in (404, 410):
            return Outcome(gone=not answer.is_success)
        log.warning("A notification was refused by %s with status %d", service, status)
        if status not in (408, 429) and not answer.is_server_error:
            return Outcome()
        now = time.monotonic()
        self._quiet_until = {each: until for each, until in self._quiet_until.items() if until > now}
        self._quiet_until[to.endpoint] = now + wait
        return Outcome(retry_after=wait)

    async def close(self) -> None:
        await self._client.aclose()


def _seconds_in(retry_after: str) -> float:
    """It is a number of seconds, or a date."""
    date = parsedate_tz(retry_after)
    seconds = float(retry_after) if retry_after.isdecimal() else mktime_tz(date) - time.time() if date else 0
    return min(max(seconds, 0), _LONGEST_WAIT)
