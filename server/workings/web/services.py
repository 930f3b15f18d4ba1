"""What the requests on a socket can call on."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import SystemRandom

from workings.live.pool import Owner, Pool
from workings.rooms.hub import Hub
from workings.store.database import Database
from workings.web.own_lists import OwnLists
from workings.web.rates import Rate, Rates
from workings.web.uploads import Uploads
from workings.words.wordnet import WordNet


class Services:
    """What every socket of a process shares. Its `clock` gives the time of day, in seconds."""

    def __init__(
        self,
        pool: Pool,
        database: Database,
        wordnet: WordNet | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.pool = pool
        self.database = database
        self.wordnet = wordnet
        self.clock = clock
        self.own_lists = OwnLists()
        self.uploads = Uploads()
        self.rates = Rates(clock)
        self.hub = Hub(database, clock, SystemRandom())


@dataclass(frozen=True)
class Visit:
    """One socket's view of the services."""

    services: Services
    address: str
    owner: Owner = field(default_factory=Owner)

    def spend(self, rate: Rate, count: int = 1) -> None:
        """Count something against the visitor's address, or refuse it."""
        self.services.rates.spend(self.address, rate, count)
