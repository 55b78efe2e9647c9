"""Wording that several figures share."""


def counted(count: int, noun: str) -> str:
    """Such as "1 step" or "1,200 steps"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
