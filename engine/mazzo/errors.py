"""Everything that Mazzo raises, and the one way that a located message is shown."""

from collections.abc import Iterable
from typing import Any

from mazzo import limits
from mazzo.frozen import Frozen
from mazzo.places import Place
from mazzo.words import printable, quoted

_SHOWN_WIDTH = 120


class Diagnostic(Frozen):
    """One thing wrong with a file. Lines and columns count from 1, and are 0 where there is none.

    `width` is how many characters are at fault, `notes` are related places, and `severity` is error, warning or note.
    """

    message: str
    file: str = ""
    line: int = 0
    column: int = 0
    width: int = 1
    _source: str = ""
    notes: tuple["Diagnostic", ...] = ()
    severity: str = "error"

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        label = "" if self.severity == "error" else f"{self.severity}: "
        lines = [f"{where}: {label}{self.message}" if where else label + self.message]
        if self._source.strip():
            cut = max(0, self.column - _SHOWN_WIDTH + 20) if len(self._source) > _SHOWN_WIDTH else 0
            shown = self._source[cut : cut + _SHOWN_WIDTH].replace("\t", " ").rstrip()
            indent = self.column - 1 - cut
            lines.append(f"{self.line:>5} | {shown}")
            lines.append(f"      | {' ' * indent}{'^' * max(1, min(self.width, len(shown) - indent))}")
        return printable("\n".join([*lines, *map(str, self.notes)]))

    def as_json(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in ("severity", "message", "file", "line", "column", "width")}
        return fields | {"notes": [note.as_json() for note in self.notes]}


def diagnose(place: Place, message: str, *notes: tuple[Place, str], severity: str = "error") -> Diagnostic:
    line, column, width = place.locate()
    related = tuple(diagnose(*note, severity="note") for note in notes)
    return Diagnostic(message, place.file.name, line, column, width, place.file.line(line), related, severity)


class Reason(Frozen):
    """The rule behind a refusal or a score: its name, its sentence, and where it is written."""

    name: str
    sentence: str
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.sentence} ({self.name}, {self.file}:{self.line})".lstrip() if self.line else self.sentence

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))


class MazzoError(Exception):
    """The base of every error. `diagnostics` lists each thing that is wrong, with its place if it has one."""

    def __init__(self, problem: str | Iterable[Diagnostic]) -> None:
        found = [Diagnostic(problem)] if isinstance(problem, str) else problem
        self.diagnostics = list(dict.fromkeys(found))
        super().__init__("\n".join(map(str, self.diagnostics)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.args, self.__dict__)


def _rebuild(kind: type[MazzoError], args: tuple[Any, ...], fields: dict[str, Any]) -> MazzoError:
    error = kind.__new__(kind, *args)
    error.__dict__.update(fields)
    return error


class RulesetError(MazzoError):
    """A ruleset cannot be loaded, or one of its formulas failed in play."""


class InputError(MazzoError):
    """A deal, a record, a test file or an argument cannot be used."""


def abridged(found: list[Diagnostic]) -> list[Diagnostic]:
    if len(found) <= limits.MISTAKES:
        return found
    last = Diagnostic(f"only the first {limits.MISTAKES} mistakes are shown.", found[0].file, severity="note")
    return [*found[: limits.MISTAKES], last]


class Findings(list[Diagnostic]):
    """The mistakes so far. Reading stops when there are more than anyone would work through."""

    def append(self, diagnostic: Diagnostic) -> None:
        super().append(diagnostic)
        if len(self) > limits.MISTAKES:
            raise InputError(abridged(list(self)))


class IllegalMove(MazzoError):
    """A `move` was refused, and the game is as it was. `reason` names the rule."""

    def __init__(self, move: str, reason: Reason) -> None:
        super().__init__(f"{quoted(move)} is not allowed. {reason}")
        self.move = move
        self.reason = reason


class ImpossibleFacts(InputError):
    """No deal could have ended with these facts. `reason` names the fact or the check."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(str(reason))
        self.reason = reason


class BotError(MazzoError):
    """A user's bot raised, or gave a move that is not legal. `record` is the deal up to that moment."""

    def __init__(self, problem: str, record: dict[str, Any]) -> None:
        super().__init__(problem)
        self.record = record
