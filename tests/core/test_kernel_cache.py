"""Compiling the kernels, and keeping them."""

import shutil
import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest

from workings.core import kernel_cache


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def flip_a_bit(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "truncated": lambda file: file.write_bytes(file.read_bytes()[:100]),
    "a bit flipped": flip_a_bit,
    "deleted": lambda file: file.unlink(),
}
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


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_a_kernel_is_noticed_before_the_site_starts(cache, damage, ending):
    assert not kernel_cache.is_compiled()
    kernel_cache.note_compiled()
    assert kernel_cache.is_compiled()
    DAMAGE[damage](next(cache.glob(f"letters-*/*.{ending}")))
    assert not kernel_cache.is_compiled()


def test_damaged_kernels_are_compiled_again_and_kept(cache, monkeypatch):
    first, second, third = sorted(cache.glob("letters-*/*.nbi"))
    DAMAGE["truncated"](first)
    DAMAGE["truncated"](second.with_suffix(".1.nbc"))
    flip_a_bit(third.with_suffix(".1.nbc"))
    monkeypatch.setenv("NUMBA_DEBUG_CACHE", "1")
    mending, afterwards = run(*ANAGRAMS), run(*ANAGRAMS)
    assert ["act cat" in output for output in (mending, afterwards)] == [True, True]
    assert [output.count("data saved") for output in (mending, afterwards)] == [3, 0]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_compiling_ends_with_the_command_that_began_it(stop, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    command = [sys.executable, "-m", "workings", "compile"]
    # A shell starts a background job with SIGINT ignored, and the command would inherit that.
    heed_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=heed_sigint
    ) as compiling:
        while compiling.stdout.read(1) not in (b".", b""):
            pass
        assert psutil.Process(compiling.pid).children()
        compiling.send_signal(stop)
        # The pipes end only once every child has. One that lived on would go on printing dots.
        output, errors = compiling.communicate()
    assert output.count(b".") < 5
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
