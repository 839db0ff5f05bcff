"""A webhook's far end on loopback, which checks each signature with the specification's own library."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from standardwebhooks import Webhook, WebhookVerificationError

SECRET = "whsec_" + "dGVzdCBzZWNyZXQsIGZvciB0ZXN0cyBvbmx5IQ=="


@dataclass
class Attempt:
    id: str
    # It is None if the signature was refused.
    body: Any
    # It is None if the connection was dropped.
    status: int | None
    time: float


class Receiver:
    def __init__(self, answer: Callable[[], int | None] = lambda: 204) -> None:
        self.answer = answer
        self.attempts: list[Attempt] = []
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                sent = self.rfile.read(int(self.headers["Content-Length"]))
                if len(sent) < int(self.headers["Content-Length"]):
                    return
                try:
                    body = Webhook(SECRET).verify(sent, dict(self.headers))
                except WebhookVerificationError:
                    body = None
                status = receiver.answer()
                receiver.attempts.append(Attempt(self.headers["webhook-id"], body, status, time.monotonic()))
                if status:
                    self.send_response(status)
                    self.send_header("Location", "/elsewhere")
                    self.end_headers()

            def log_message(self, format: str, *arguments: Any) -> None:
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/hook"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    @property
    def accepted(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.status == 204]

    def __enter__(self) -> "Receiver":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.shutdown()
        self.server.server_close()
