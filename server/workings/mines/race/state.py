"""A race as it is stored, and what its players are shown of it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from workings.mines.race.clicks import MINE

PENALTY_SECONDS = 10  # for each mine

# Someone "absent" was away at the start and hasn't been back, so nobody waits for them.
RacerStatus: TypeAlias = Literal["racing", "absent", "finished", "retired"]


class Racer(Struct):
    id: int
    name: str
    shown: str
    status: RacerStatus = "racing"
    dug: int = 0  # safe squares, besides those of the start
    clicks: int = 0
    log: str = ""
    ms: int = 0  # of the latest click


class Race(Struct):
    level: str
    width: int
    hidden: str
    start: int
    opened: str  # what everyone sees at first
    to_dig: int
    starts_at: float
    ends_at: float | None  # unless someone digs first. None once it is over
    racers: list[Racer]
    outage_until: float = 0  # a finish that arrives before this may have been held up by the site


class RacerView(Struct):
    """How far someone has got."""

    id: int
    name: str
    status: RacerStatus
    place: int  # from 1; a tie shares one
    dug: int
    mines_hit: int
    ms: int | None  # a finisher's time, with penalties
    log: str  # their clicks, once the race is over


class RaceView(Struct):
    """What everyone sees. It has nobody's squares until the race is over."""

    level: str
    start: int  # the place that is dug for everyone
    to_dig: int  # the safe squares that this leaves
    starts_at: float
    ends_at: float | None  # unless someone digs first; null once it is over
    racers: list[RacerView]  # the leader first
    hidden: str  # once it is over, each place's number, or * for a mine


class OwnRace(Struct):
    """What a racer's page needs, to show a tap at once. For a watcher both are empty."""

    hidden: str
    log: str  # the clicks that have been saved, as a replay's link has them


def public_view(race: Race) -> RaceView:
    is_over = race.ends_at is None
    ranked = sorted(((_rank(each), each) for each in race.racers), key=lambda pair: pair[0])
    ranks = [rank for rank, _ in ranked]
    racers = [
        RacerView(
            each.id,
            each.name,
            each.status,
            ranks.index(rank) + 1,
            each.dug,
            each.shown.count(MINE),
            _final_ms(each) if each.status == "finished" else None,
            each.log if is_over else "",
        )
        for rank, each in ranked
    ]
    hidden = race.hidden if is_over else ""
    return RaceView(
        race.level, race.start, race.to_dig, race.starts_at, race.ends_at, racers, hidden
    )


def _final_ms(racer: Racer) -> int:
    return racer.ms + 1000 * PENALTY_SECONDS * racer.shown.count(MINE)


def _rank(racer: Racer) -> tuple[int, int]:
    """Finishers go by their time. The rest go by how far they got, and then by mines."""
    is_finished = racer.status == "finished"
    return -racer.dug, _final_ms(racer) if is_finished else racer.shown.count(MINE)
