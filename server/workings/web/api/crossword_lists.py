"""The word lists that a crossword request names."""

from collections.abc import Hashable
from functools import reduce
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta

from workings.core import limits
from workings.crossword import WordList
from workings.web.lanes import Lane
from workings.web.services import Visit
from workings.words.scored import Spelling

_HUGE_LIST = 600_000  # entries

_Scores = Annotated[dict[str, int], Meta(max_length=limits.MAX_BANNED_WORDS)]


class Lists(msgspec.Struct, forbid_unknown_fields=True):
    """Which word lists to use. A later one's scores stand over an earlier one's."""

    built_in: bool = True
    own: Annotated[tuple[str, ...], Meta(max_length=limits.MAX_OWN_LISTS)] = ()  # uploaded lists
    spelling: Spelling = "british"  # of our list
    scores: _Scores = {}  # the setter's own, which stand over every list's

    def words(self, visit: Visit) -> WordList:
        for name in self.own:  # a join is quick to make again, so it should be dropped before these
            visit.services.own_lists.cached(WordList, name)
        if self.scores:
            lists = msgspec.structs.replace(self, scores={})
            return visit.own_list(
                WordList, self._name(), lambda: lists.words(visit).plus(self.scores)
            )
        if not self.own:
            return WordList.built_in(self.spelling)
        return visit.own_list(
            WordList, self._name(), None if self._is_one() else lambda: self._join(visit)
        )

    def lane(self, visit: Visit) -> Lane:
        """Joining lists, or working from a huge one, must not hold up the other setters."""
        if not (self.own or self.scores):
            return Lane.EDITOR
        words = visit.services.own_lists.cached(WordList, self._name())
        return Lane.EDITOR if words and len(words) < _HUGE_LIST else Lane.SLOW

    def _is_one(self) -> bool:
        return len(self.own) == 1 and not (self.built_in or self.scores)

    def _name(self) -> Hashable:
        return self.own[0] if self._is_one() else sha256(msgspec.json.encode(self)).digest()

    def _join(self, visit: Visit) -> WordList:
        ours = [WordList.built_in(self.spelling)] if self.built_in else []
        return reduce(WordList.plus, ours + [visit.own_list(WordList, name) for name in self.own])
