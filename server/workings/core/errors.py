"""The errors whose messages are for a player, and how they quote what the player gave."""

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Input that cannot be used. The message is one line that a player can act on."""


class UnavailableError(Exception):
    """The store can't be used just now. The same request may work later."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause  # for the operator


def counted(count: int, thing: str) -> str:
    """For example, "1 row" or "2,000 rows"."""
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def quote(given: object, longest: int = _LONGEST_QUOTE) -> str:
    """Show what the player gave, short enough and plain enough for a one-line message."""
    try:
        text = str(given)
    except ValueError:  # Python won't write out a number of thousands of digits
        return "that"
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:longest])
    return f"“{shown}…”" if len(text) > longest else f"“{shown}”"
