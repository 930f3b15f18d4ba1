import pytest

from tests.support.cluster import Cluster


@pytest.fixture(scope="session", params=["one process", "two on PostgreSQL"])
def sites(request):
    if request.param == "one process":
        cluster = Cluster(1)
    else:
        cluster = Cluster(2, request.getfixturevalue("postgres").new_database())
    with cluster:
        yield cluster
    assert [site.errors for site in cluster.sites if site.errors] == []


@pytest.fixture
def trio(sites, new_player):
    """A desktop and two phones, dealt round the processes. They may find the server gone."""
    devices = ("desktop", "phone", "phone")
    players = [
        new_player(device, sites.url(number), reduced_motion="reduce")
        for number, device in enumerate(devices)
    ]
    yield players
    for player in players:
        player.errors[:] = [each for each in player.errors if "WebSocket connection" not in each]
