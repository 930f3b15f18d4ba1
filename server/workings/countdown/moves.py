"""What a player can do in a game. docs/socket.md lists them by their tags."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from workings.core.room_game import Tagged
from workings.countdown.drawing import Pile
from workings.countdown.match import PlayerId
from workings.countdown.stock import LARGE_TILES


class Letter(Tagged):
    """The picker calls for a vowel or a consonant."""

    pile: Pile


class Tiles(Tagged):
    """The picker calls for so many large numbers."""

    large: Annotated[int, Meta(ge=0, le=len(LARGE_TILES))]


class Draw(Tagged):
    """The picker leaves the rest to chance."""


class Word(Tagged):
    """Declare a word, in place of any before. After a buzz, it is the one guess."""

    word: str


class Last(Tagged):
    """Finish with the word in hand. It may be half spelled, so it replaces none that is better."""

    word: str


class Number(Tagged):
    """Declare a number, with its method if that is ready."""

    number: int
    method: str = ""


class Method(Tagged):
    """Show how the declared number is made."""

    method: str


class Concede(Tagged):
    """Have no method after all."""


class Buzz(Tagged):
    """Stop the conundrum's clock."""


class Done(Tagged):
    """Want no more time. When nobody does, the game moves on."""


class Hint(Tagged):
    """Ask for the next page of the round's lesson."""


class Allow(Tagged):
    """Count a word that the list lacks, or take that back."""

    player: PlayerId
    allowed: bool = True


class Next(Tagged):
    """Go on from a marked round."""


class Finish(Tagged):
    """End the game as it stands."""


Declaration: TypeAlias = Word | Last | Number | Method | Concede
HostMove: TypeAlias = Allow | Next | Finish
Pick: TypeAlias = Letter | Tiles | Draw
Move: TypeAlias = Pick | Declaration | Buzz | Done | Hint | HostMove
