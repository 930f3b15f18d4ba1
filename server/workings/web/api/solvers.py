"""The feed that tells a page which solvers are still being compiled."""

from collections.abc import Callable

from msgspec import Struct

from workings.web.game import Feed
from workings.web.lanes import Lane
from workings.web.services import Visit
from workings.web.solvers import Unready


class SolverNews(Struct):
    unready: list[Unready]  # empty once they are all ready


class FollowSolvers(Feed, tag="solvers"):
    """The solvers that are not yet compiled, as on the site's first start."""

    lane = Lane.QUICK
    needs_solver = False

    def follow(self, visit: Visit, tell: Callable[[SolverNews], None]) -> Callable[[], None]:
        solvers = visit.services.solvers
        return solvers.watch(lambda: tell(SolverNews([*solvers.unready])))
