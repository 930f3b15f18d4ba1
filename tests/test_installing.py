"""The site as it is installed, away from the checkout."""

import shutil
import subprocess
import sys
import tomllib
from http.client import HTTPConnection
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet
from websockets.exceptions import InvalidStatus

from tests.support.remote import Remote
from tests.support.site import Site
from workings.cli.site.portable import ANY_PROCESSOR

CHECKOUT = Path(__file__).parent.parent
# These read every shipped list, and have kernels at each depth. The rest would add two minutes.
FEWER_SOLVERS = """
import dataclasses
del SOLVERS["numbers"], SOLVERS["mines"]
crossword = SOLVERS["crossword"]
SOLVERS["crossword"] = dataclasses.replace(crossword, warm_up=crossword.warm_up[:1])
"""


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
    with (installed / "workings/web/hosting/compiling.py").open("a") as source_file:
        source_file.write(FEWER_SOLVERS)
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
    assert list(installed.glob("workings/core/__pycache__/paths.*")), "the checkout's code was used"
    return site.output


def test_the_procfile_serves_on_its_port_and_tells_visitors_apart_behind_a_router():
    def visitor(address):
        return Remote(site.socket_url, additional_headers={"X-Forwarded-For": address})

    kind, command = (CHECKOUT / "Procfile").read_text().split(":", 1)
    on_loopback = command.replace("0.0.0.0", "127.0.0.1")
    shell = ["sh", "-c", f"PATH='{Path(sys.executable).parent}' exec {on_loopback}"]
    with Site(shell, WORKINGS_SOCKETS_AN_ADDRESS="1") as site:
        assert (kind, site.url in site.output) == ("web", True)
        # The router adds the true address after any that the visitor claims.
        with visitor("192.0.2.1"), visitor("192.0.2.2"), pytest.raises(InvalidStatus, match="503"):
            visitor("192.0.2.3, 192.0.2.1")
    assert "shared links won’t last" in site.errors


def test_a_buildpack_takes_it_for_python_of_a_version_that_we_support():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert (CHECKOUT / ".python-version").read_text().strip() in SpecifierSet(
        project["requires-python"]
    )
    assert not (CHECKOUT / "package.json").exists()
