"""Numbers with their nouns."""


def counted(count: float, noun: str) -> str:
    """Return "1 room" or "1,000 rooms"."""
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"
