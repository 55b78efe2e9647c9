"""The kit's own words, and how numbers and dates are written. The build adds the essay's."""

DECIMAL, THOUSANDS = ".", ","
WORDS: dict[str, str] = {}
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
# A pattern for each month, or for each hour.
DATES = {
    "year": ["{year}"],
    "month": MONTHS,
    "day": [f"{month} {{day}}" for month in MONTHS],
    "time": [f"{hour}:{{minute}}" for hour in range(24)],
}


def say(english: str, **blanks: object) -> str:
    return WORDS.get(english, english).format(**blanks)


def figures(english: str) -> str:
    """A number that Python has formatted."""
    if (DECIMAL, THOUSANDS) == (".", ","):
        return english
    return english.translate({ord("."): DECIMAL, ord(","): THOUSANDS})
