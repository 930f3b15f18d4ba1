"""The site takes on no more than its host allows."""

import resource
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from math import inf
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.remote import Remote
from tests.support.site import Site
from workings.core.limits import MEGABYTE
from workings.web.hosting.capacity import fit_to_host
from workings.web.hosting.host import Host, read_host
from workings.web.settings import Settings

USUAL = Settings(Path("unused"))
SMALL = Host(memory=512 * MEGABYTE, threads=256, cores=32)
CGROUPS = {
    "version 2": {
        "proc/self/cgroup": "0::/plan/site\n",
        "sys/fs/cgroup/plan/memory.max": "536870912\n",
        "sys/fs/cgroup/plan/site/memory.max": "max\n",
        "sys/fs/cgroup/plan/site/pids.max": "60\n",
        "sys/fs/cgroup/plan/site/pids.current": "10\n",
        "sys/fs/cgroup/plan/site/cpu.max": "50000 100000\n",
    },
    "version 1, seen from a container": {
        "proc/self/cgroup": "3:pids:/box/a\n2:cpu,cpuacct:/box/a\n1:memory:/box/a\n",
        "sys/fs/cgroup/memory/memory.limit_in_bytes": "536870912\n",
        "sys/fs/cgroup/pids/pids.max": "50\n",
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": "50000\n",
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": "100000\n",
    },
}
SERVE_AS_IF_SMALL = f"""
import workings.cli, workings.web.hosting.host
workings.web.hosting.host.read_host = lambda: workings.web.hosting.host.Host(*{tuple(SMALL)[:3]})
workings.cli.main(["serve"])
"""


@pytest.mark.parametrize("version", CGROUPS)
def test_the_limits_of_a_cgroup_and_its_ancestors_are_read(version, tmp_path):
    for name, text in CGROUPS[version].items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert read_host(tmp_path)[:3] == (512 * MEGABYTE, 50, 0.5)


def test_without_cgroups_the_limits_are_the_machines_and_the_users(tmp_path, monkeypatch):
    limits = {resource.RLIMIT_NPROC: (256, 256), resource.RLIMIT_NOFILE: (100, 1024)}
    monkeypatch.setattr(resource, "getrlimit", limits.get)
    monkeypatch.setattr(psutil, "process_iter", lambda _: [])
    host = read_host(tmp_path)
    assert (host.memory, host.open_files) == (psutil.virtual_memory().total, 1024)
    assert host.threads == (256 if psutil.LINUX else inf)


def test_a_large_host_lowers_no_cap():
    fitted = fit_to_host(USUAL, Host(memory=16_000 * MEGABYTE, cores=4))
    assert (fitted.max_sockets, fitted.memory, fitted.solver_threads) == (1250, USUAL.memory, 4)


def test_a_small_host_that_reports_many_cores_gets_few_solvers_and_small_caps():
    fitted = fit_to_host(USUAL, SMALL)
    assert (fitted.solver_threads, 98 <= fitted.max_sockets < 110) == (2, True)
    assert sum(fitted.memory) < 260 * MEGABYTE


def test_tabs_past_a_small_hosts_threads_are_told_so_and_the_rest_play_on():
    command = [sys.executable, "-c", SERVE_AS_IF_SMALL]
    with Site(command, WORKINGS_SOCKETS_AN_ADDRESS="1000") as site, ExitStack() as open_tabs:
        playing, refusals = [], set()
        for _ in range(140):
            tab = open_tabs.enter_context(Remote(site.socket_url, origin=site.url))
            try:
                tab.ask("words.meaning", word="")
                playing.append(tab)
            except ConnectionClosed as closed:
                refusals.add((closed.rcvd.code, "busy" in closed.rcvd.reason))
        master = psutil.Process(site.process.pid)
        assert sum(each.num_threads() for each in [master, *master.children()]) < SMALL.threads
        assert (len(playing), refusals) == (fit_to_host(USUAL, SMALL).max_sockets, {(1013, True)})
        assert playing[0].ask("letters.check", letters="tac", word="cat")["points"] == 3
        page = HTTPConnection("127.0.0.1", site.port, timeout=30)
        page.request("GET", "/numbers")
        assert page.getresponse().status == 200
        page.close()
    assert site.errors == ""
