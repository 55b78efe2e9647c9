"""A figure is a state (its fields), actions that change it, and a view that draws it."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from types import CodeType
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from widgets.kit.fields import Field, Integer, Invalid, NoItem, Text
from widgets.kit.markup import Content, Html

Path = tuple[str | int, ...]
Method = TypeVar("Method", bound=Callable[..., Any])


class Action(NamedTuple):
    arguments: tuple[Field[Any], ...]
    sound: bool
    isolated: bool
    plays: float


class NeedsIsolation(BaseException):
    """Not an Exception, so that no `except Exception` on the way out can swallow it."""


def action(
    *arguments: Field[Any], sound: bool = False, isolated: bool = False, plays: float = 0
) -> Callable[[Method], Method]:
    """Let buttons and Markdown call a method, with one field to describe each argument.

    A `sound` action calls `play`. An `isolated` one runs the reader's code: however it is
    reached, it gets a Python of its own, which is thrown away afterwards or when its time is up.

    One that `plays` takes a count of steps first, and is seen to take them, over that many seconds.
    The page calls it with a few at a time, so 2 and then 3 must do just what 5 does.
    """
    if plays and not (arguments and isinstance(arguments[0], Integer) and arguments[0].low <= 1):
        raise TypeError("an action that plays takes a count first, such as Integer(50, 1, 1000)")
    if not all(isinstance(argument, Field) for argument in arguments):
        raise TypeError("write @action(), with a field such as Integer(1, 0, 9) for each argument")

    def mark(method: Method) -> Method:
        method.__dict__["action"] = Action(arguments, sound, isolated, plays)

        @wraps(method)
        def guarded(figure: "Figure", *given: Any, **named: Any) -> Any:
            if figure._shared:
                raise NeedsIsolation
            return method(figure, *given, **named)

        return cast(Method, guarded) if isolated else method

    return mark


def then(method: Callable[..., Any], *arguments: object) -> None:
    """From an action, have another follow it, as if it were pressed. One that plays will play."""
    cast(Any, method).__self__._follow_up = ["do", method.__name__, *arguments]


class Missing(str):
    """What a goal returns in place of False, to tell the reader what is still to do."""

    def __bool__(self) -> bool:
        return False


def goal(method: Method) -> Method:
    """Mark a method that says whether an exercise has been done."""
    method.__dict__["goal"] = True
    return method


def _holds_text(field: Field[Any]) -> bool:
    return isinstance(field, Text) or any(map(_holds_text, getattr(field, "items", ())))


def _code_of(function: object) -> CodeType | None:
    """That of the function itself, and not of a decorator's wrapper."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return getattr(function, "__code__", None)


def places_of_code(kind: type["Figure"]) -> list[tuple[str, int]]:
    """The file and first line of each function in its `shows_code`."""
    codes = filter(None, map(_code_of, kind.shows_code))
    return [(code.co_filename, code.co_firstlineno) for code in codes]


class Figure:
    """The base class of every figure. It is made afresh from its fields for every drawing.

    Besides fields and methods, a subclass may set these:

    | Attribute | Meaning |
    |---|---|
    | `usually_shows` | What to show where Markdown has no `shows=`. None is everything. |
    | `data_files` | Files to publish besides those that the build sees it use |
    | `shows_code` | The functions whose source is offered under it, as "See the code" |
    | `picture_height` | Its height in pixels when 760 wide, for its image in reader views |
    """

    fields: ClassVar[dict[str, Field[Any]]] = {}
    actions: ClassVar[dict[str, Action]] = {}
    goals: ClassVar[list[str]] = []
    _text_fields: ClassVar[list[str]] = []
    usually_shows: ClassVar[str | None] = None
    data_files: ClassVar[Sequence[str]] = ()
    shows_code: ClassVar[Sequence[Callable[..., Any]]] = ()
    picture_height: ClassVar[int] = 560
    # How a notebook shows it. widgets/kit/__init__.py sets this.
    _repr_html_: ClassVar[Callable[["Figure"], str]]
    played: tuple[Sequence[float], int] | None = None
    _file: dict[str, str] | None = None
    # Whether this Python serves every figure on the page.
    _shared = False
    _sounding = True
    _follow_up: list[object] | None = None

    def __init_subclass__(cls) -> None:
        if "__init__" in vars(cls):
            raise TypeError("a figure sets itself up in begin(), not in __init__()")
        members = {name: m for base in reversed(cls.__mro__) for name, m in vars(base).items()}
        cls.fields = {name: m for name, m in members.items() if isinstance(m, Field)}
        cls.actions = {name: m.action for name, m in members.items() if hasattr(m, "action")}
        cls.goals = [name for name, m in members.items() if hasattr(m, "goal")]
        cls._text_fields = [name for name, field in cls.fields.items() if _holds_text(field)]
        for name in cls.fields.keys() & vars(Figure).keys():
            raise TypeError(f"a field cannot be called {name!r}: every figure uses that name")
        listed: object = cls.data_files
        if not isinstance(listed, list | tuple) or not all(isinstance(n, str) for n in listed):
            raise TypeError('data_files is a list of names, such as ["rows.csv", "frames/*.png"]')
        shown: object = cls.shows_code
        if not isinstance(shown, list | tuple) or not all(map(_code_of, shown)):
            raise TypeError("shows_code is a list of your own functions, such as [train, step]")

    def __init__(self, state: Mapping[str, Any] | None = None) -> None:
        if state is None:
            vars(self).update({name: f.check(f.default) for name, f in self.fields.items()})
            self.begin()
        else:
            vars(self).update(state)

    # What a figure fills in.

    def view(self) -> Content:
        """What to draw: markup, text, or any list of them."""
        raise NotImplementedError("a figure needs a view() method")

    def describe(self) -> str:
        """What the figure shows now, in a sentence or two, for screen readers."""
        raise NotImplementedError("a figure needs a describe() method")

    def begin(self) -> None:
        """Set up a new figure. This is called once the fields hold their defaults."""

    def changed(self, path: Path) -> None:
        """React to a control or Markdown having set a field, such as `("knobs", 3)`."""

    def open_link(self, fields: dict[str, Any]) -> None:
        """Take on the fields that a link carries. Override this to update an older link."""
        self.load_fields(fields)

    def is_running(self) -> bool:
        """While this is true and the figure is on screen, `tick` is called for every frame."""
        return False

    def tick(self, seconds: float) -> None:
        """Move on by this much real time."""

    def interrupted(self) -> None:
        """This is called if an isolated action runs out of time or breaks its Python."""

    def poster(self) -> Html | None:
        """For the essay's first figure, SVG content for the preview of a shared link.

        It is 700 wide and 630 high. No stylesheet applies to it, so write its colours out.
        """
        return None

    # What a figure calls.

    def play(self, samples: Sequence[float], rate: int) -> None:
        """From an action with `sound=True`, play samples from −1 to 1, at `rate` a second.

        The page limits the volume, and stops after ten seconds or if the reader scrolls away.
        """
        if not 1 <= rate <= 1_000_000:
            raise ValueError(f"play() takes from 1 to 1,000,000 samples a second, not {rate}")
        self.played = samples, rate

    def is_sounding(self) -> bool:
        """In `tick`, whether its sound is still heard. Scrolling away or a reload ends a sound."""
        return self._sounding

    def offer_file(self, name: str, text: str) -> None:
        """From an action that is not isolated, have the browser download this text."""
        self._file = {"name": name, "text": text}

    def state(self) -> dict[str, Any]:
        """Each field's value."""
        return {name: vars(self)[name] for name in self.fields}

    def load_fields(self, fields: Mapping[str, Any]) -> None:
        """Set several fields, checking each."""
        vars(self).update({name: self.fields[name].check(fields[name]) for name in fields})

    def lookup(self, address: str) -> tuple[Field[Any], Any]:
        """The field and the value at an address such as `rate` or `knobs.3`."""
        name, *indices = address.split(".")
        if name not in self.fields:
            raise Invalid("is not a parameter", name, [*self.fields, *self.actions])
        field, value = self.fields[name], vars(self)[name]
        for index in indices:
            if not (index.isdecimal() and isinstance(value, list) and int(index) < len(value)):
                raise NoItem(f"has no item {index}")
            field, value = field.item(int(index)), value[int(index)]
        return field, value

    def assign(self, address: str, value: object) -> None:
        """Set a value as a control does: checked, and followed by `changed`."""
        checked = self.lookup(address)[0].check(value)
        name, *indices = address.split(".")
        path: Path = (name, *map(int, indices))
        holder: Any = vars(self)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = checked
        self.changed(path)
