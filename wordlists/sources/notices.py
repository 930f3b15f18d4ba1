"""Collects the notices that must travel with the lists."""

import re
import textwrap
from pathlib import Path

from wordlists.sources.files import SourceError, read_source

UKACD_NOTICE = re.compile(r"^ +Copyright \(c\) J Ross Beresford.*?as possible\.\n", re.M | re.S)

MAIN_STANZA = re.compile(r"^Files: \*\n(.*?\n)\n", re.M | re.S)


def upstream_notice(share: Path, package: str) -> str:
    """The authors' own terms, from a copyright file in Debian's machine-readable format."""
    stanza = MAIN_STANZA.search(read_source(share / f"doc/{package}/copyright", package))
    if not stanza:
        raise SourceError(f"The copyright file of {package} is no longer laid out as expected.")
    return re.sub(r"^ (\.$)?| +$", "", stanza[1], flags=re.M)


def licences(share: Path) -> dict[str, str]:
    """The notices that must travel with the lists, by file name."""
    scowl = read_source(share / "doc/scowl/copyright", "scowl")
    ukacd = UKACD_NOTICE.search(scowl)
    if not ukacd:
        raise SourceError("SCOWL's copyright file no longer holds the UKACD notice.")
    en_gb = read_source(share / "doc/hunspell-en-gb/README_en_GB.txt.gz", "hunspell-en-gb")
    return {
        "SCOWL.txt": scowl,
        "UKACD.txt": textwrap.dedent(ukacd[0]),
        "en_GB.txt": en_gb,
        "WordNet.txt": upstream_notice(share, "wordnet-base"),
        "Sphinx.txt": upstream_notice(share, "pocketsphinx-en-us"),
        "LGPL-3.txt": read_source(share / "common-licenses/LGPL-3", "base-files"),
        # The LGPL is a set of permissions added to the GPL, and asks for both texts.
        "GPL-3.txt": read_source(share / "common-licenses/GPL-3", "base-files"),
    }
