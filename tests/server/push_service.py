"""A stand-in for a push service and its browsers, on loopback. It checks each signature, and decrypts."""

import hashlib
import json
import re
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.serving import wait_until

HANG = "hang"


def packed(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def unpacked(text):
    return urlsafe_b64decode(text + "==")


def decrypt(body, key, auth):
    return http_ece.decrypt(body, private_key=key, auth_secret=auth)


class Push(NamedTuple):
    words: dict
    headers: dict
    claims: dict
    key: str
    """The one that signed it."""
    time: float


class Inbox:
    """One browser's subscription. Its `answers` are given in turn, as (status, headers), and then 201."""

    def __init__(self, endpoint, answers):
        self.endpoint, self.answers, self.pushes = endpoint, [*answers], []
        seed = hashlib.sha256(endpoint.rpartition("/")[2].encode()).digest()  # So that a sample can have one.
        self._key, self._auth = ec.derive_private_key(int.from_bytes(seed[:16]), ec.SECP256R1()), seed[16:]

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.endpoint, "keys": {"p256dh": packed(point), "auth": packed(self._auth)}}

    def push(self, number=1):
        wait_until(lambda: len(self.pushes) >= number, f"push {number}")
        return self.pushes[number - 1]

    def receive(self, headers, body):
        signed, signature, key = re.fullmatch(
            r"vapid t=(.+)\.(.+), ?k=(.+)", headers["Authorization"]
        ).groups()
        assert headers["Content-Encoding"] == "aes128gcm"
        r, s = int.from_bytes(unpacked(signature)[:32]), int.from_bytes(unpacked(signature)[32:])
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), unpacked(key))
        signer.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        words = decrypt(body, self._key, self._auth)
        claims = json.loads(unpacked(signed.partition(".")[2]))
        self.pushes.append(Push(json.loads(words), dict(headers), claims, key, time.time()))
        return self.answers.pop(0) if self.answers else (201, {})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        answer = self.server.inboxes[self.path].receive(self.headers, body)
        if answer == HANG:
            self.rfile.read()  # Until the sender gives up or dies.
            return
        self.send_response(answer[0])
        for name, value in answer[1].items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.inboxes = f"http://127.0.0.1:{self.server_port}", {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def tune(self):
        """For a server that knows no other service, and is quick to look in its outbox."""
        return {
            "server.push.services.ORIGINS": [re.escape(self.origin)],
            "server.push.sender.LOOK_SECONDS": 0.05,
        }

    def inbox(self, *answers, name=None):
        path = f"/{name or secrets.token_hex(8)}"
        self.inboxes[path] = Inbox(self.origin + path, answers)
        return self.inboxes[path]

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
