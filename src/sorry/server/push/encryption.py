"""The server's signature (RFC 8292), and a message that only one browser can read (RFC 8291)."""

import time
from functools import lru_cache

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from py_vapid.utils import b64urldecode, b64urlencode

from sorry.api.wire.notifications import SubscriptionKeys

_CURVE = ec.SECP256R1()
_HOUR = 3600


def new_key() -> str:
    return str(Vapid02(ec.generate_private_key(_CURVE)).private_pem().decode())


def public_key(key: str) -> str:
    point = Vapid02.from_pem(key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return str(b64urlencode(point))


def signature(key: str, service: str, contact: str) -> dict[str, str]:
    """As a header. Apple asks for a new one no more than once an hour."""
    return _signature(key, service, contact, (int(time.time()) // _HOUR + 12) * _HOUR)


@lru_cache(64)
def _signature(key: str, service: str, contact: str, expires: int) -> dict[str, str]:
    signer = Vapid02(Vapid02.from_pem(key.encode()).private_key, {"no-strict": True})
    return dict(signer.sign({"aud": service, "sub": contact, "exp": expires}))


def browser_key(keys: SubscriptionKeys) -> ec.EllipticCurvePublicKey:
    """Raises ValueError if it is none."""
    return ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, b64urldecode(keys.p256dh.encode()))


def encrypt(message: bytes, keys: SubscriptionKeys) -> bytes:
    once, secret = ec.generate_private_key(_CURVE), b64urldecode(keys.auth.encode())
    return bytes(http_ece.encrypt(message, private_key=once, dh=browser_key(keys), auth_secret=secret))
