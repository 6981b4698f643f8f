"""What is sent about Web Push, both ways."""

from typing import Annotated

from pydantic import StringConstraints

from sorry.api.wire.forms import Form, Word
from sorry.api.wire.schemas import Answer


class SubscriptionKeys(Form):
    p256dh: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Subscription(Form):
    endpoint: Annotated[str, StringConstraints(max_length=2000)]
    keys: SubscriptionKeys
    language: Word | None = None
    """That of its notifications. By default it is the request's."""


class Notifications(Answer):
    key: str
    """The `applicationServerKey` to subscribe with."""
    subscribed: bool
    """Whether the server has a subscription for this device."""
