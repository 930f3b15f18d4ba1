"""The site serves while its solvers are being compiled, and never compiles one itself."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.fuzz.sample_messages import sample_messages
from tests.rooms.guests import Guest, Process
from tests.support.browser import Browser, new_services
from tests.support.fakes import Clock
from tests.support.first_start import run_in_compilers
from workings.core import limits
from workings.letters import find_words
from workings.rooms.hub import OUTAGE_GRACE_SECONDS
from workings.web.hosting import compiling
from workings.web.solvers import Solvers, Unready

CHECK = {"kind": "letters.check", "letters": "tac", "word": "cat"}
SUMS = {"kind": "numbers", "tiles": [50, 8, 3], "target": 403}

# In a process like the worker's, each message is sent before the solvers are loaded.
AS_THE_WORKER = """
import json, sys, time
from numba.core.runtime import rtsys
from tests.support.browser import Browser, new_services
from workings.core import kernel_cache, kernels
from workings.web.hosting.compiling import SOLVERS, Compilation, load_solver

loaded, load = [], kernels._LightCache.load_overload
kernels._LightCache.load_overload = lambda *given: loaded.append(load(*given)) or loaded[-1]
kernel_cache.forbid_compiling()
services, counts = new_services(), []
services.pool.clock = time.process_time  # or a slice would never end
Compilation(SOLVERS, services.solvers)
tabs = [(Browser(services), message) for message in json.load(sys.stdin)]
for tab, message in tabs:
    tab.conversation.receive(json.dumps(message))
early = [bool(tab.read()) for tab, _ in tabs]
counts.append(len(loaded))
assert all(map(load_solver, SOLVERS))
counts.append(len(loaded))
services.solvers.update([])
late = [[reply.get("code") for reply in tab.read()] for tab, _ in tabs]
counts.append(len(loaded))
kept = [name for each in loaded for name in each.library._shared_module.functions]
print(json.dumps([early, late, counts, rtsys._init or bool(kept)]))
"""


def unready(name, **fields):
    return Unready(name, name.title(), (name,), 0, 3, **fields)


@pytest.fixture
def tab():
    browser = Browser()
    browser.services.solvers.update([unready("letters"), unready("numbers")])
    return browser


def test_a_request_waits_for_its_own_solver_while_others_are_answered(tab):
    solvers = tab.services.solvers
    tab.send("ask", job="word", question=CHECK)
    tab.send("start", job="sum", search=SUMS)
    assert tab.ask("words.meaning", word="cat")["meanings"]
    assert [solvers.is_wanted(name) for name in ("letters", "mines")] == [True, False]
    solvers.update([unready("numbers")])
    assert [(reply["job"], reply["answer"]["points"]) for reply in tab.read()] == [("word", 3)]
    solvers.update([])
    assert tab.read()[-1]["snapshot"]["answer"]["value"] == 403
    assert not solvers.is_wanted("numbers")


def test_a_waiting_search_can_be_stepped_replaced_or_cancelled(tab):
    for job in ("stepped", "replaced", "cancelled"):
        tab.send("start", job=job, search=SUMS, paused=job == "stepped")
    tab.send("step", job="stepped")
    tab.send("start", job="replaced", search=SUMS | {"target": 400})
    tab.services.solvers.update([])
    tab.conversation.receive(json.dumps({"type": "ask", "job": 0, "question": CHECK}))
    tab.conversation.receive(json.dumps({"type": "cancel", "job": "cancelled"}))
    replies = {reply["job"]: reply for reply in tab.read()}
    assert replies.keys() == {0, "stepped", "replaced"}
    assert (replies["stepped"]["state"], replies["stepped"]["work"]) == ("paused", 1)
    assert replies["replaced"]["snapshot"]["answer"]["value"] == 400


def test_only_so_much_may_wait_and_a_closed_socket_waits_for_nothing(tab):
    for _ in range(limits.MAX_HELD_MESSAGES):
        tab.send("ask", question=CHECK)
    assert "too much is waiting" in tab.ask(**CHECK)["message"]
    tab.conversation.end()
    assert not tab.services.solvers.is_wanted("letters")


def test_a_failure_is_told_to_those_who_wait_and_those_who_follow(tab):
    tab.send("ask", question=CHECK)
    tab.send("follow", job="feed", feed={"kind": "solvers"})
    tab.services.solvers.update([unready("letters", problem="No room.")])
    news, refusal = tab.read()
    assert [each["problem"] for each in news["news"]["unready"]] == ["No room."]
    assert (refusal["code"], refusal["message"]) == ("unavailable", "No room.")


def test_a_rooms_clock_waits_for_its_solvers(sqlite):
    process = Process(sqlite, Clock())
    code = process.make_room()
    ann, _ = (Guest(process, code, name) for name in ("Ann", "Bob"))
    assert [ann.move("start"), ann.move("draw")] == [{}, {}]
    word = find_words(ann.round["selection"]["letters"])[0].text
    restarted = Process(sqlite, process.clock)
    restarted.services.solvers.update([unready("numbers"), unready("mines")])
    ann.connect(restarted)
    restarted.wait(100)
    assert ann.move("word", word=word) == "The Numbers solver is getting ready."
    restarted.services.solvers.update([unready("mines")])
    assert ann.round["phase"] == "thinking"
    restarted.wait(OUTAGE_GRACE_SECONDS - 1)
    assert (ann.move("word", word=word), ann.news["yours"]["word"]) == ({}, word)


@pytest.mark.usefixtures("site")  # which has compiled everything
def test_the_warm_up_loads_all_that_requests_need_and_nothing_of_numbas_compiler(sqlite):
    services = new_services(sqlite, clock=Clock())
    messages = [
        each for each in sample_messages(Browser(services)) if each["type"] in ("start", "ask")
    ]
    for request in (each.get("search") or each["question"] for each in messages):
        request.pop("word_list", None)  # the other process won't have them
        request.get("lists", {}).pop("own", None)
    output = subprocess.check_output(
        [sys.executable, "-c", AS_THE_WORKER],
        input=json.dumps(messages).encode(),
        cwd=Path(__file__).parents[2],
    )
    early, late, (before, warmed_up, after), has_compiler = json.loads(output)
    assert (before, after, has_compiler) == (0, warmed_up, False)
    assert [bool(codes) for codes in late] == [not each for each in early]
    assert "server_fault" not in {code for codes in late for code in codes}
    assert 10 < sum(early) < len(early) - 10


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("import os; os.kill(os.getpid(), 9)", "MB of free memory"),
        ("import os; os._exit(5)", "it ended with status 5"),
    ],
)
def test_a_failed_compile_says_why(statement, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", run_in_compilers(statement, tmp_path))
    solvers = Solvers()
    problems = compiling.Compilation(["letters", "mines"], solvers).run(at_once=1)
    assert [each.problem for each in solvers.unready] == problems
    assert [cause in problem for problem in problems] == [True, True]


@pytest.mark.parametrize(
    ("waiting", "running", "wanted", "chosen"),
    [
        ("letters numbers mines", "", "", "letters"),
        ("letters numbers mines", "", "mines", "mines"),
        ("numbers mines crossword", "letters", "", "crossword"),
        ("numbers mines", "crossword", "", "numbers"),
        ("", "crossword", "mines", None),
    ],
)
def test_the_quickest_goes_first_unless_another_is_wanted(waiting, running, wanted, chosen):
    assert compiling.choose_next(waiting.split(), running.split(), wanted.__eq__) == chosen
