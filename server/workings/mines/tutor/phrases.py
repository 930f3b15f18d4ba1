"""Small numbers and chances, as a teacher says them."""

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def word(count: int) -> str:
    return _WORDS[count] if 0 <= count < len(_WORDS) else f"{count:,}"


def counted(count: int, thing: str) -> str:
    """As `errors.counted`, but in words: "one mine" or "two more mines"."""
    return f"{word(count)} {thing}{'' if count == 1 else 's'}"


def are(count: int, one: str, many: str) -> str:
    """Whichever phrase agrees with the count."""
    return one if count == 1 else many


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """A chance to a tenth of a per cent, which never looks certain unless it is."""
    if 0 < chance < 0.0005:
        return "under 0.1%"
    if 0.9995 <= chance < 1:
        return "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"
