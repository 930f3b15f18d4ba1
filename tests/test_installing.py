"""The site as it is installed, away from the checkout."""

import shutil
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

from tests.site import Site
from workings import kernel_cache
from workings.cli.portable import ANY_PROCESSOR
from workings.paths import PACKAGE

CHECKOUT = Path(__file__).parent.parent


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def from_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A repository of the files as they are now, committed or not."""
    for name in ("server", "static", "templates", "wordlists"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "Test", cwd=folder)
    return f"git+{folder.as_uri()}"


def test_a_wheel_serves_without_compiling_once_a_host_has_built_it_elsewhere(tmp_path):
    built = install(tmp_path, from_wheel)
    hook = [CHECKOUT / "bin" / "post_compile"]
    bare = {"PATH": f"{built / 'bin'}:/bin", "PYTHONPATH": str(built), "HOME": str(tmp_path / "x")}
    bare["NUMBA_BOUNDSCHECK"] = "0"
    subprocess.run(hook, cwd=tmp_path, env=bare, check=True, capture_output=True)
    moved = shutil.copytree(built, tmp_path / "moved", copy_function=shutil.copy)  # new mtimes
    shutil.rmtree(built)
    # The copy from git has no kernels of its own, and finds those that the first one unpacked.
    from_the_first = {"NUMBA_CPU_NAME": ANY_PROCESSOR, "NUMBA_CPU_FEATURES": ""}
    for output in (
        serve_installed(tmp_path, moved),
        serve_installed(tmp_path, install(tmp_path, from_git), **from_the_first),
    ):
        assert "data loaded" in output
        assert "data saved" not in output
        assert "Compiling" not in output


def install(tmp_path, source):
    installed = tmp_path / f"installed_{source.__name__}"
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    requirement = source(tmp_path / source.__name__)
    run(sys.executable, "-m", "pip", "install", *offline, "--target", installed, requirement)
    return installed


def serve_installed(tmp_path, installed, **settings):
    site = Site(
        [installed / "bin" / "workings", "serve"],
        cwd=tmp_path,
        PYTHONPATH=str(installed),
        NUMBA_CACHE_DIR=str(tmp_path / "kernels"),
        NUMBA_BOUNDSCHECK="0",
        NUMBA_DEBUG_CACHE="1",
        **settings,
    )
    with site:
        connection = HTTPConnection("127.0.0.1", site.port, timeout=30)
        for path in ("/healthz", "/crossword", "/about", "/static/js/numbers/page.js"):
            connection.request("GET", path)
            response = connection.getresponse()
            assert (response.status, bool(response.read())) == (200, True)
        connection.close()
    assert site.errors == ""
    assert list(installed.glob("workings/__pycache__/paths.*")), "the checkout's code was used"
    return site.output


def test_the_procfile_serves_on_the_port_that_it_is_given_and_warns_of_sqlite():
    kind, command = (CHECKOUT / "Procfile").read_text().split(":", 1)
    on_loopback = command.replace("0.0.0.0", "127.0.0.1")
    with Site(["sh", "-c", f"PATH='{Path(sys.executable).parent}' exec {on_loopback}"]) as site:
        assert (kind, site.url in site.output) == ("web", True)
    assert "shared links won’t last" in site.errors


def test_the_solvers_work_with_nowhere_to_keep_their_kernels(monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", "/dev/null/nowhere")
    assert "act cat" in run(sys.executable, "-m", "workings", "letters", "tac")


def test_a_deleted_cache_folder_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    folder = kernel_cache.cache_folder(PACKAGE / "numbers")
    folder.mkdir()
    assert not kernel_cache.is_compiled()
    kernel_cache.note_compiled()
    assert kernel_cache.is_compiled()
    folder.rmdir()
    assert not kernel_cache.is_compiled()


def test_an_edit_to_any_kernel_file_starts_a_new_cache(tmp_path):
    def folder_for(name, callee, other):
        source = tmp_path / name / "game"
        source.mkdir(parents=True)
        (source / "callee.py").write_text(f"\nfrom workings.kernels import inlined\n{callee}")
        (source / "other.py").write_text(other)
        return kernel_cache.cache_folder(source)

    assert folder_for("a", "x = 1", "") == folder_for("b", "x = 1", "y = 2")
    assert folder_for("c", "x = 1", "") != folder_for("d", "x = 2", "")
