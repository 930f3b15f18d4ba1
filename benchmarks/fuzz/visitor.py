"""Sends a socket message through a conversation. None may get `server_fault`."""

import json
import logging
import time
from itertools import count

from benchmarks.fuzz.sample_messages import Message
from benchmarks.fuzz.trials import MishandledError
from tests.support.browser import Browser, new_services
from tests.support.fakes import Clock
from workings.core.limits import MAX_MESSAGE_BYTES
from workings.store.database import Database

NOON = 1_798_200_000

_SLICES = 3  # a search may rightly go on for ever, so it gets only its first few
_PAUSED_SEARCH = {"kind": "letters", "letters": "regesnate"}


class Visitor(logging.Handler):
    """Sends each message on a new socket, and hears what the server logs."""

    def __init__(self, database: Database) -> None:
        super().__init__(logging.ERROR)
        self.clock = Clock()
        self.clock.now = NOON
        self.services = new_services(database, clock=self.clock)
        self.services.pool.clock = time.process_time  # or a slice would never end
        self._numbers = count()
        self._logged: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        failure = record.exc_info and record.exc_info[1]
        self._logged.append(failure or MishandledError(record.getMessage()))

    def send(self, data: bytes) -> list[Message]:
        """The replies. A fault is raised again here, for its traceback."""
        browser = Browser(self.services, address=f"visitor {next(self._numbers)}")
        logging.getLogger("workings").addHandler(self)
        try:
            browser.send("start", job="paused", search=_PAUSED_SEARCH, paused=True)
            browser.conversation.receive(data[:MAX_MESSAGE_BYTES])
            browser.run_lanes()
            for _ in range(_SLICES):
                self.services.pool.run_next()
            replies = [json.loads(text) for text in iter(browser.outbox.take, None)]
        finally:
            browser.conversation.end()
            logging.getLogger("workings").removeHandler(self)
            logged, self._logged = self._logged, []
        if logged:
            raise logged[0]
        if any(reply.get("code") == "server_fault" for reply in replies):
            raise MishandledError("server_fault")
        return replies

    def send_sound(self, message: Message) -> Message:
        """The first reply to a message that must not be refused."""
        replies = self.send(json.dumps(message).encode())
        if refusals := [reply for reply in replies if "code" in reply]:
            raise MishandledError(f"The sample {message} is refused: {refusals}")
        return next((reply for reply in replies if reply.get("job") == message.get("job")), {})
