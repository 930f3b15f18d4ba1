"""The far end of a conversation, with no socket in between."""

import json
from base64 import b64encode
from pathlib import Path
from random import Random

from tests.support.fakes import Clock
from workings.live.pool import Pool
from workings.store.database import Database
from workings.web.api import ROOM_GAMES
from workings.web.lanes import THREADS
from workings.web.services import Services, Visit
from workings.web.socket.conversation import Conversation
from workings.web.socket.outbox import Outbox


def new_services(database=None, **others):
    """Without a database they have one that is always away, which the solvers must not notice."""
    database = database or Database(Path("/dev/null/away"))
    return Services(Pool(Clock()), database, ROOM_GAMES, **{"random": Random(0)} | others)


class Browser:
    def __init__(self, services=None, address="192.0.2.1"):
        self.services = services or new_services()
        self.outbox = Outbox(wake_writer=lambda: None)
        self.conversation = Conversation(Visit(self.services, address), self.outbox)

    def send(self, kind, job=1, **fields):
        self.conversation.receive(json.dumps({"type": kind, "job": job, **fields}))
        self.run_lanes()

    def run_lanes(self):
        self.conversation.catch_up()
        while any(map(self.services.lanes.run_next, THREADS)):
            pass

    def run(self):
        self.run_lanes()
        while self.services.pool.run_next():
            pass

    def read(self):
        self.run()
        return [json.loads(text) for text in iter(self.outbox.take, None)]

    def exchange(self, kind, **fields):
        self.send(kind, **fields)
        (reply,) = self.read()
        return reply

    def ask(self, kind, **fields):
        reply = self.exchange("ask", question={"kind": kind, **fields})
        return reply.get("answer", reply)

    def upload(self, data, **fields):
        return self.ask("words.upload", data=b64encode(data).decode(), **fields)
