"""A push service on loopback. It checks the signature and decrypts by the RFCs, sharing no code with the sender."""

import base64
import json
import os
import re
import ssl
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from courtclerk.certificates import issue


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def public_key(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def verified_claims(authorization):
    token, key = re.fullmatch(r"vapid t=([^,]+), ?k=(.+)", authorization).groups()
    signed, _, signature = token.rpartition(".")
    r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
    public_key(decoded(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    return {**json.loads(decoded(signed.split(".")[1])), "key": key}


class PushService:
    def __init__(self, folder):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.received, self.replies, self.release = defaultdict(list), {}, threading.Event()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                claims = verified_claims(self.headers["Authorization"])
                push = {"message": service.decrypt(body), "claims": claims, "headers": self.headers, "at": time.time()}
                service.received[self.path].append(push)
                status, headers = service.replies[self.path].pop(0) if service.replies.get(self.path) else (201, {})
                if status == "hang":
                    service.release.wait(30)
                    return
                self.send_response(status)
                for name, value in {"Content-Length": "0", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *arguments):
                pass

        certificate, key, self.authority = issue(folder / "push-service", "127.0.0.1", [])
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.http.socket = context.wrap_socket(self.http.socket, server_side=True)
        self.host = f"127.0.0.1:{self.http.server_port}"
        threading.Thread(target=self.http.serve_forever, daemon=True).start()

    def subscription(self, path):
        return {
            "endpoint": f"https://{self.host}{path}",
            "keys": {"p256dh": encoded(self.public), "auth": encoded(self.auth)},
        }

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), public_key(sender))
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])
