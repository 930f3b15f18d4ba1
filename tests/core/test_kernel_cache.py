"""Compiling the kernels, and keeping them."""

import shutil
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from tests.support.site import free_port
from workings.core import kernel_cache


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def flip_a_bit(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


def truncate(file):
    file.write_bytes(file.read_bytes()[:100])


ONLY_LOADING = """
from workings import letters
from workings.core.kernel_cache import forbid_compiling
forbid_compiling()
letters.find_words("tac")
"""
ANAGRAMS = (sys.executable, "-m", "workings", "letters", "tac")


@pytest.fixture(scope="module")
def sound_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernels")
    run("env", f"NUMBA_CACHE_DIR={folder}", *ANAGRAMS)
    return folder


@pytest.fixture
def cache(sound_cache, tmp_path, monkeypatch):
    copy = shutil.copytree(sound_cache, tmp_path / "kernels")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(copy))
    return copy


def test_a_process_that_may_not_compile_refuses_what_is_damaged_and_saves_nothing(cache):
    (file,) = cache.glob("letters-*/*look_up*.nbc")
    flip_a_bit(file)
    damaged = file.read_bytes()
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run(sys.executable, "-c", ONLY_LOADING)
    assert "NotCompiledError: look_up" in failure.value.stderr
    assert file.read_bytes() == damaged


def test_damaged_kernels_are_compiled_again_and_kept(cache, monkeypatch):
    first, second, third = sorted(cache.glob("letters-*/*.nbi"))
    truncate(first)
    second.with_suffix(".1.nbc").write_bytes(b"")
    flip_a_bit(third.with_suffix(".1.nbc"))
    monkeypatch.setenv("NUMBA_DEBUG_CACHE", "1")
    mending, afterwards = run(*ANAGRAMS), run(*ANAGRAMS)
    assert ["act cat" in output for output in (mending, afterwards)] == [True, True]
    assert [output.count("data saved") for output in (mending, afterwards)] == [3, 0]


@pytest.mark.parametrize(
    ("command", "stop"),
    [("compile", signal.SIGKILL), ("serve", signal.SIGINT), ("serve", signal.SIGTERM)],
)
def test_compiling_ends_with_the_command_that_began_it(command, stop, tmp_path, monkeypatch):
    settings = {"NUMBA_CACHE_DIR": tmp_path, "WORKINGS_DATA": tmp_path, "PORT": free_port()}
    for name, value in (settings | {"DATABASE_URL": ""}).items():
        monkeypatch.setenv(name, str(value))
    # A shell starts a background job with SIGINT ignored, and the command would inherit that.
    heed_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with psutil.Popen(
        [sys.executable, "-m", "workings", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=heed_sigint,
    ) as compiling:
        compiling.stdout.read(1)
        while not any("child_process" in str(each.cmdline()) for each in compiling.children(True)):
            time.sleep(0.01)
        compiling.send_signal(stop)
        _, errors = compiling.communicate()  # the pipes end only once every child has
    assert not list(tmp_path.glob("stems-*")), "the letters solver was finished"
    assert b"Traceback" not in errors


def test_the_solvers_work_with_nowhere_to_keep_their_kernels(monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", "/dev/null/nowhere")
    assert "act cat" in run(sys.executable, "-m", "workings", "letters", "tac")


@pytest.mark.parametrize("place", [".", "caller", "elsewhere/deep"])
def test_an_edit_to_any_kernel_file_of_a_game_starts_a_new_cache(tmp_path, place):
    def folder_for(name, callee, other):
        game = tmp_path / name / "game"
        (game / place).mkdir(parents=True)
        source = f"\nfrom workings.core.kernels import inlined\n{callee}"
        (game / place / "callee.py").write_text(source)
        (game / "other.py").write_text(other)
        return kernel_cache.cache_folder(game / "caller", game.parent)

    assert folder_for("a", "x = 1", "") == folder_for("b", "x = 1", "y = 2")
    assert folder_for("c", "x = 1", "") != folder_for("d", "x = 2", "")


def test_files_of_one_name_in_two_folders_are_cached_apart(tmp_path):
    one, other = (kernel_cache.cache_folder(tmp_path / "game" / name, tmp_path) for name in "ab")
    assert one != other
