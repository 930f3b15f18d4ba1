"""A player in a race, who reads the mines from the page's news as a cheat would."""

import json

from playwright.sync_api import expect

from benchmarks.solvers.mines.game import Game
from tests.browser.mines.minesweeper import Sweeper


class Racer:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self._sweeper, self.news = Sweeper(player), None
        self.clicks = 0
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def __getitem__(self, selector):
        return self.player[selector]

    def _hear(self, text):
        self.news = json.loads(text).get("news", self.news)

    def host(self, name):
        self.player.visit("/mines")
        self._sweeper.open_menu("Race with friends")
        self["#host-name"].fill(name)
        self.player.press("Make a room")
        expect(self["#seats"]).to_contain_text(name)
        return self.player.address()

    def join(self, address, name):
        self.player.visit(address)
        self["#join-name"].fill(name)
        self.player.press("Join")
        expect(self["#seats"]).to_contain_text(name)

    def wait_for(self, phase):
        expect(self[".mines"]).to_have_attribute("data-race", phase)

    def begin(self, size=(9, 9)):
        """Wait for the start. The twin follows by rules that share no code with the site's."""
        self.wait_for("running")
        width = size[0]
        hidden, start = self.news["yours"]["hidden"], self.news["room"]["game"]["start"]
        self._size, self._squares = size, [divmod(place, width) for place in range(len(hidden))]
        self.mines = [at for at, each in zip(self._squares, hidden, strict=True) if each == "*"]
        self._twin = Game(*size, set(self.mines))
        self._twin.uncover([divmod(start, width)])

    def safe_squares_left(self):
        covered = (at for at in self._squares if self._twin.shown[at[0]][at[1]] == "?")
        return [square for square in covered if square not in self.mines]

    def dig(self, square):
        self.clicks += 1
        self._sweeper.dig(square, size=self._size)
        if square not in self.mines:
            self._twin.uncover([square])

    def flag(self, square):
        self.clicks += 1
        self._sweeper.flag(square, self._size)

    def dig_a_number(self):
        """It opens no area, so it can't be the last."""
        hidden, width = self.news["yours"]["hidden"], self._size[0]
        self.dig(
            next(at for at in self.safe_squares_left() if hidden[at[0] * width + at[1]] != "0")
        )

    def finish(self):
        while left := self.safe_squares_left():
            self.dig(left[-1])

    def results(self):
        return self["#racers li"].evaluate_all(
            """(all) => all.map((lane) =>
              [".place", "bdi", ".score"].map((part) => lane.querySelector(part).textContent))"""
        )
