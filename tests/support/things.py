"""A browser's side of POST /things, with no network in between."""

from flask import Flask

from workings.web.http.things import add_things


def things_app(services):
    app = Flask("things")
    app.testing = True
    add_things(app, services, most_at_once=4)
    return app


class Device:
    def __init__(self, app, url="http://localhost", address="192.0.2.1"):
        self.client, self.url, self.address = app.test_client(), url, address
        self.place = {}
        self.entries = {}

    def post(self, headers=None, **options):
        return self.client.post(
            f"{self.url}/things",
            headers={"Origin": self.url} if headers is None else headers,
            environ_base={"REMOTE_ADDR": self.address},
            **options,
        )

    def ask(self, kind, **fields):
        self.response = self.post(json={"kind": kind, **fields})
        return self.response.json

    def begin(self):
        assert self.ask("begin", label="A browser") == {}
        self.sync()
        return self

    def join(self, other):
        return self.ask("join", code=other.ask("code")["code"], label="Another")

    def sync(self, is_own=False, **texts):
        """One request. `entries` gathers what it is sent."""
        changes = [
            {"name": name, "text": text, "age_ms": 0, "is_own": is_own}
            for name, text in texts.items()
        ]
        batch = self.place.get("heard", 0) + 1
        reply = self.ask("sync", **self.place, batch=batch, changes=changes)
        if "problem" not in reply:
            self.place = {"copy": reply["copy"], "since": reply["version"], "heard": reply["batch"]}
            self.entries |= {each["name"]: each["text"] for each in reply["changes"]}
        return reply

    def everything(self):
        """What it would get back if its storage were erased."""
        self.place, self.entries = {}, {}
        while self.sync()["has_more"]:
            pass
        return self.entries
