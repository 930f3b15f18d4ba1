"""The static files and templates as they were at the start, under a name made from them all.

They are held in memory, so that files updated under a running server can't be mixed with it.
"""

import hashlib
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

_NAME_LENGTH = 10
_STYLE_IMPORT = re.compile(r'^@import url\("([^"]+)"\) ?([^;]*);$', re.MULTILINE)
_STYLE_PADDING = re.compile(r"/\*.*?\*/|^\s+", re.MULTILINE | re.DOTALL)  # comments and indents
_SCRIPT_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_DOC_COMMENT = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)

STYLES = "css/site.css"


class Release:
    """`sheets` are joined into STYLES. `rules` is whatever else the scripts depend on."""

    def __init__(self, static: Path, templates: Path, sheets: list[str], rules: str) -> None:
        self.files = {
            name: _without_doc_comments(data) if name.endswith(".js") else data
            for name, data in _read_all(static).items()
        }
        styles = "\n".join(map(self._with_imports, sheets))
        self.files[STYLES] = _STYLE_PADDING.sub("", styles).encode()
        self.templates = {name: data.decode() for name, data in _read_all(templates).items()}
        everything = repr((self.files, self.templates, rules)).encode()
        self.name = hashlib.sha256(everything).hexdigest()[:_NAME_LENGTH]
        self._imports = self._find_imports(_SCRIPT_IMPORT)
        self._later_imports = self._find_imports(_LATER_IMPORT)

    def address(self, name: str) -> str:
        """Where a file is served. What is there never changes."""
        return f"/static/v/{self.name}/{name}"

    def modules(self, *entries: str) -> list[str]:
        """These scripts and all that they import, so that a page can ask for them at once."""
        return _reached(entries, self._imports)

    def later_modules(self, *entries: str) -> list[str]:
        """What these scripts may load later by import(), which must be kept for use offline too."""
        at_once = self.modules(*entries)
        return _reached(at_once, self._imports, self._later_imports)[len(at_once) :]

    def _find_imports(self, pattern: re.Pattern[str]) -> dict[str, list[str]]:
        return {
            name: [_beside(name, each) for each in pattern.findall(data.decode())]
            for name, data in self.files.items()
            if name.endswith(".js")
        }

    def _with_imports(self, sheet: str) -> str:
        def imported(rule: re.Match[str]) -> str:
            text, media = self._with_imports(_beside(sheet, rule[1])), rule[2]
            return f"@media {media} {{\n{text}}}" if media else text

        return _STYLE_IMPORT.sub(imported, self.files[sheet].decode())


def _reached(entries: Iterable[str], *graphs: dict[str, list[str]]) -> list[str]:
    found = list(entries)
    for name in found:
        imported = dict.fromkeys(each for graph in graphs for each in graph[name] if each in graph)
        found += [each for each in imported if each not in found]
    return found


def _read_all(folder: Path) -> dict[str, bytes]:
    paths = sorted({*folder.rglob("[!.]*")} - {*folder.rglob("*.d.ts")})  # those are only for tsc
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()
    }


def _without_doc_comments(script: bytes) -> bytes:
    """They are a quarter of what a visitor would fetch. Line numbers stay as they are."""
    return _DOC_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
