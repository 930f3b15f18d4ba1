"""The numbers game's requests."""

from collections.abc import Mapping

from msgspec import Struct

from workings.core import limits
from workings.core.lesson import LessonPages
from workings.countdown import stock
from workings.countdown.scoring import sum_points
from workings.numbers import explain, reachable, solve
from workings.numbers.method import check_method
from workings.numbers.puzzle import THREE_FIGURES, read_puzzle, read_tiles
from workings.numbers.solver.reach import ReachSearch, reach_search
from workings.numbers.solver.search import SumSearch
from workings.web.game import Game, Preview, Question, SearchRequest
from workings.web.lanes import Lane
from workings.web.services import Services, Visit


class FindSums(SearchRequest, tag="numbers"):
    """Every way to the target. It pauses itself at its first exact answer. Work is combinations."""

    tiles: list[int] | str
    target: int | str
    use_all: bool = False
    open_arithmetic: bool = False

    def begin(self, visit: Visit) -> SumSearch:
        puzzle = read_puzzle(self.tiles, self.target, self.use_all, self.open_arithmetic)
        return SumSearch(puzzle, limits.MAX_SOLUTIONS_ON_SITE)


class MapTargets(SearchRequest, tag="numbers.map"):
    """Every target that the tiles make. Its work is combinations."""

    tiles: list[int] | str
    use_all: bool = False
    open_arithmetic: bool = False

    def begin(self, visit: Visit) -> ReachSearch:
        return reach_search(read_tiles(self.tiles), self.use_all, self.open_arithmetic)


class MethodVerdict(Struct):
    value: int | None  # null if there is a problem
    problem: str | None
    unfinished: bool  # more steps could mend it
    steps: list[str]  # the sound ones
    at_hand: list[str]  # the numbers that they leave
    hint: str | None  # if brackets would bring it to the target or nearer
    points: int


class CheckMethod(Question, tag="numbers.check"):
    """Marks a method."""

    needs_solver = False
    tiles: list[int] | str
    target: int | str
    method: str
    use_all: bool = False
    open_arithmetic: bool = False

    def answer(self, visit: Visit) -> MethodVerdict:
        puzzle = read_puzzle(self.tiles, self.target, self.use_all, self.open_arithmetic)
        verdict = check_method(self.method, puzzle)
        points = 0 if verdict.value is None else sum_points(abs(verdict.value - puzzle.target))
        return MethodVerdict(**vars(verdict), points=points)


class TeachSum(Question, tag="numbers.lesson"):
    """How a player could have found it."""

    tiles: list[int]
    target: int
    method: str = ""  # the player's, to start from if it came close
    use_all: bool = False
    open_arithmetic: bool = False

    def choose_lane(self, visit: Visit) -> Lane:
        return Lane.QUICK if len(self.tiles) <= stock.TILES_DRAWN else Lane.SLOW

    def answer(self, visit: Visit) -> LessonPages:
        rules = self.use_all, self.open_arithmetic
        lesson = explain(self.tiles, self.target, *rules, method=self.method)
        tiles = list(map(str, self.tiles))
        return LessonPages(lesson.technique, tiles, self.target, lesson.pages, lesson.marks)


def _preview(query: Mapping[str, str], _: Services) -> Preview:
    puzzle = read_puzzle(query.get("tiles", ""), query.get("target", ""))
    tiles = " ".join(map(str, puzzle.tiles))
    return Preview(f"Make {puzzle.target} from {tiles}", "Use + − × and ÷, and no tile twice.")


GAME = Game(
    name="numbers",
    title="Numbers",
    description="Make the target from six tiles, or watch the solver find every way.",
    searches=(FindSums, MapTargets),
    questions=(CheckMethod, TeachSum),
    rules={
        "small": stock.SMALL_TILES,
        "large": stock.LARGE_TILES,
        "drawn": stock.TILES_DRAWN,
        "targetsDrawn": [stock.TARGETS_DRAWN[0], stock.TARGETS_DRAWN[-1]],
        "targetsAllowed": [THREE_FIGURES[0], THREE_FIGURES[-1]],
        "mostTiles": limits.MAX_TILES,
        "largestTile": limits.MAX_TILE,
        "largestTarget": limits.MAX_TARGET,
        "longestMethod": limits.MAX_METHOD_LENGTH,
        "points": [sum_points(distance) for distance in range(11)],
    },
    warm_up=(lambda: (solve([2, 3], 6), reachable([2, 3])),),
    solvers=("numbers",),
    preview=_preview,
)
