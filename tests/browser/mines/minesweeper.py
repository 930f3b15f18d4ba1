"""A player at the Mines page, who sees the board as it is drawn."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from playwright.sync_api import expect

from benchmarks.solvers.mines.game import Game, neighbours

SAVED = """() => {
  const day = new URLSearchParams(location.search).get("daily");
  const { game } = JSON.parse(sessionStorage["workings.mines.tab.v1"]);
  const name = day ? `daily.v1.${day}` : `game.v1.${game}`;
  return { ...JSON.parse(localStorage[`workings.mines.${name}`]), savedAt: 0 };
}"""
# It also ends the half second in which a double tap is ignored.
_FRAME = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const each of document.getAnimations())
    if (each.effect.getKeyframes()[0]?.pointerEvents) each.finish();
}"""
_COLOUR = """([x, y]) => {
  const canvas = document.querySelector("#squares");
  const { left, top } = canvas.getBoundingClientRect();
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(canvas, (left - x) * devicePixelRatio, (top - y) * devicePixelRatio);
  return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


def link(width, height, mines, start):
    bits = sum(1 << row * width + column for row, column in mines)
    packed = urlsafe_b64encode(bits.to_bytes((width * height + 7) // 8, "little")).decode()
    place = start[0] * width + start[1]
    return f"/mines?board={width}x{height}x{len(mines)}#start={place}&mines={packed.rstrip('=')}"


# 0001?
# 0012?
# 001??
SMALL = link(5, 3, {(0, 4), (2, 3)}, (0, 0))
COVER, UNCOVERED = (163, 179, 221), (236, 230, 216)


def begin(player, address=SMALL, first=(0, 0)):
    player.visit(address)
    sweeper = Sweeper(player)
    sweeper.dig(first)
    return sweeper


class Sweeper:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def saved(self):
        return self.page.evaluate(SAVED)

    def size(self):
        return tuple(map(int, self.saved()["size"].split("x")[:2]))

    def squares(self, field):
        """The mines or the flags of the game in hand."""
        width, height = self.size()
        bits = int.from_bytes(urlsafe_b64decode(self.saved()[field] + "=="), "little")
        return {divmod(place, width) for place in range(width * height) if bits >> place & 1}

    def twin(self):
        """The game in hand, played over by rules that share no code with the page's."""
        width, height = self.size()
        game = Game(width, height, self.squares("mines"))
        game.uncover(divmod(place, width) for move in self.saved()["digs"] for place in move)
        return game

    def safe_squares_left(self):
        """Each as it is reached, so that none is in an area that an earlier one opened."""
        twin = self.twin()
        for row, column in neighbours(*self.size()).keys() - twin.mines:
            if twin.shown[row][column] == "?":
                twin.uncover([(row, column)])
                yield row, column

    def frame(self):
        self.page.evaluate(_FRAME)

    def point(self, square, size=None, down=0.5):
        """Where a square is on screen, whichever way up the board is."""
        self.frame()
        width, height = size or self.size()
        box = self.player["#extent"].bounding_box()
        is_turned = width > height and box["width"] < box["height"]
        row, column = square[::-1] if is_turned else square
        side = box["width"] / (height if is_turned else width)
        return box["x"] + (column + 0.5) * side, box["y"] + (row + down) * side

    def colour(self, square):
        return tuple(self.page.evaluate(_COLOUR, self.point(square, down=0.14)))

    def dig(self, *squares, size=None):
        for square in squares:
            press = self.page.touchscreen.tap if self.player.touch else self.page.mouse.click
            press(*self.point(square, size))

    def flag(self, square, size=None):
        x, y = self.point(square, size)
        if not self.player.touch:
            return self.page.mouse.click(x, y, button="right")
        before = self.player["#mines-left"].inner_text()
        self.touches("touchStart", (x, y))
        self.page.wait_for_function(
            f"() => document.querySelector('#mines-left').innerText != '{before}'"
        )
        return self.touches("touchEnd")

    def touches(self, kind, *points):
        if not hasattr(self, "_devtools"):
            self._devtools = self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def open_menu(self, name):
        if self.player.touch:
            self.player.press("More")
        self.player.press(name)

    def ask_tutor(self):
        """Press Tutor, and return the title of its hint."""
        self.frame()
        self.player.press("Tutor")
        self.frame()
        expect(self.player["#talk-title"]).not_to_have_text("Tutor")
        return self.player["#talk-title"].text_content()

    def read_on(self):
        """Turn to the last page."""
        self.frame()
        while self.player.button("Next").is_enabled():
            self.player.press("Next")
            self.frame()
