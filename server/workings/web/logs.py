"""The log: on standard error, with times in UTC, and with secrets struck out whoever wrote them."""

import logging
import re
import time

from flask import Flask, Response, g, request

_SECRETS = (
    (re.compile(r"(?<=://)[^\s/@]*@"), "…@"),  # a database's user and password
    (re.compile(r"\?[^\s=?]*=\S*"), "?…"),  # a query
    (re.compile(r"(?i)\b(password|token|key)(['\"]?\s*[=:]\s*)\S+"), r"\1\2…"),
    (re.compile(r"(?<=\bip=)\S+(?=: )"), "…"),  # gunicorn names whoever sends a bad request
    (re.compile(r"(?=[\w-]{0,40}\d)(?<![\w-])[\w-]{32,}"), "…"),  # a bare token, or its digest
)
_UNREMARKABLE = ("released", "static", "health")

_log = logging.getLogger(__name__)


class RedactingFormatter(logging.Formatter):
    """Redacts secrets, which libraries may quote in their messages and tracebacks."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s [%(process)d] %(message)s", "%FT%TZ")
        self.converter = time.gmtime

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret, stand_in in _SECRETS:
            text = secret.sub(stand_in, text)
        return text


def start_logging() -> None:
    """Take over this process's log, and gunicorn's."""
    logging.basicConfig()
    logging.getLogger("workings").setLevel(logging.INFO)
    for name in (None, "gunicorn.error"):
        for handler in logging.getLogger(name).handlers:
            handler.setFormatter(RedactingFormatter())


def log_requests(app: Flask) -> None:
    """A line for each page, socket and failure. It gives the route, and nothing that was typed."""

    @app.before_request
    def note_start() -> None:
        g.began = time.perf_counter()

    @app.after_request
    def write_line(response: Response) -> Response:
        if request.endpoint not in _UNREMARKABLE or response.status_code >= 400:
            route = f"{request.method} {request.url_rule}" if request.url_rule else "(no route)"
            took = 1000 * (time.perf_counter() - g.began)
            _log.info("%s %d %.0f ms", route, response.status_code, took)
        return response
