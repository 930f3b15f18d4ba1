"""The site as one process or several on one database, which can be killed in mid-game."""

from typing import Self

from tests.support.forked_site import ForkedSite


class Cluster:
    """Players are dealt round its processes, as a router in front of them would."""

    def __init__(self, processes: int, database_url: str = "") -> None:
        self.sites = [ForkedSite(DATABASE_URL=database_url) for _ in range(processes)]

    def url(self, player: int) -> str:
        return self.sites[player % len(self.sites)].url

    def kill(self) -> None:
        """SIGKILL for the process of player 0. Any other carries on."""
        self.sites[0].kill()

    def restart(self) -> None:
        self.sites[0].start()

    def kill_and_restart(self) -> None:
        self.kill()
        self.restart()

    def __enter__(self) -> Self:
        for site in self.sites:
            site.start()
        return self

    def __exit__(self, *_: object) -> None:
        for site in self.sites:
            site.stop()
