"""What the requests on a socket can call on."""

import time
from collections.abc import Callable, Hashable, Mapping
from random import Random, SystemRandom
from secrets import token_hex

from cachetools import LRUCache

from workings.core import limits
from workings.core.room_game import AnyRoomGame
from workings.live.pool import Pool
from workings.live.usage import Owner
from workings.rooms.hub import Hub
from workings.rooms.storage import RoomStore
from workings.store.database import Database
from workings.web.lanes import Lanes
from workings.web.quotas import search_memory
from workings.web.quotas.client_address import ClientAddresses
from workings.web.quotas.own_lists import OwnLists, Words
from workings.web.quotas.rates import Rate, Rates
from workings.web.quotas.token_bucket import TokenBucket
from workings.web.quotas.uploads import Sender, Uploads
from workings.web.settings import MemoryCaps
from workings.web.solvers import Solvers
from workings.words.meanings.dictionary import Dictionary

_EDITIONS_REMEMBERED = 16


class Services:
    """What every socket of a process shares.

    `clock` gives the time of day, in seconds. Every draw in a game comes from `random`.
    """

    def __init__(
        self,
        pool: Pool,
        database: Database,
        room_games: Mapping[str, AnyRoomGame],
        dictionary: Dictionary | None = None,
        clock: Callable[[], float] = time.time,
        forgets_at_restart: bool = False,
        memory: MemoryCaps = MemoryCaps(),  # noqa: B008
        random: Random = SystemRandom(),  # noqa: B008
    ) -> None:
        self.pool = pool
        self.database = database
        self.dictionary = dictionary or Dictionary()
        self.clock = clock
        self.forgets_at_restart = forgets_at_restart
        self.memory = memory
        self.random = random
        self.addresses = ClientAddresses(memory.searches)
        self.search_memory = search_memory.for_the_site(memory.searches)
        self.own_lists = OwnLists(memory.lists)
        self.uploads = Uploads(memory.uploads)
        self.lanes = Lanes(pool.clock)
        self.rates = Rates(clock)
        self.rooms = RoomStore(database, room_games)
        self.solvers = Solvers(clock)
        self.hub = Hub(self.rooms, clock, random, self.solvers.require)

    def new_seed(self) -> int:
        """A seed for one request's generator, which is quicker than many draws from `random`."""
        return self.random.getrandbits(64)


class Visit:
    """One socket's view of the services."""

    def __init__(self, services: Services, address: str) -> None:
        self.services = services
        self.address = address
        self.client = services.addresses.at(address)
        self.owner = Owner(self.client.solver_usage)
        self.sender = Sender(self.client.key, self.owner)
        self.own_moves = TokenBucket(
            limits.ROOM_MOVES_A_SECOND_A_SOCKET, limits.ROOM_MOVES_AT_ONCE_A_SOCKET
        )
        self.token = token_hex(16)  # for a client that brings none
        self.editions_seen: LRUCache[str, int] = LRUCache(_EDITIONS_REMEMBERED)  # by puzzle's id

    def own_list(
        self, kind: type[Words], name: Hashable, make: Callable[[], Words] | None = None
    ) -> Words:
        """A player's word list. One that has to be made counts against the visitor's address."""
        return self.services.own_lists.get(kind, name, self.client.key, make)

    def leave(self) -> None:
        """Drop any unfinished upload, and remember the address's quotas for a while."""
        self.services.uploads.take(self.sender)
        self.services.addresses.at(self.address)

    def spend(self, rate: Rate, count: int = 1) -> None:
        """Count something against the visitor's address, or refuse it."""
        self.services.rates.spend(self.address, rate, count)
