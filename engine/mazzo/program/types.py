"""The types of values, all held as integers."""

from typing import NamedTuple

from mazzo.exact import LARGEST
from mazzo.words import listed

TUPLE_BITS = 120


class Domain(NamedTuple):
    """A finite run of things: `card`, `seat`, `suit`, `rank`, `zone`, `pot`, or a `choice` of the author's words."""

    name: str
    members: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return len(self.members)

    @property
    def all(self) -> int:
        return (1 << len(self.members)) - 1

    @property
    def each(self) -> str:
        """For messages. A choice does not know what the author called it, so it is told by its words."""
        return f"each of {listed(self.members)}" if self.name == "choice" else f"each {self.name}"

    @property
    def word(self) -> str:
        """What formulas call the member in question, where there is one of something for each."""
        return "seat" if self.name == "seat" else "choice"


class Type(NamedTuple):
    """`number` is whole and `fraction` counts 3600ths; `one` is an index or -1 for none; `set` is a bit mask.

    A `tuple` packs its numbers into one integer that compares as they do. `none` is the type of that word alone.
    """

    kind: str
    domain: Domain = Domain("")
    length: int = 0

    @property
    def numeric(self) -> bool:
        return self.kind in ("number", "fraction")

    def is_one(self, *names: str) -> bool:
        return self.kind == "one" and self.domain.name in names

    def is_set(self, *names: str) -> bool:
        return self.kind == "set" and self.domain.name in names

    @property
    def bounds(self) -> tuple[int, int]:
        if self.numeric:
            return -LARGEST, LARGEST
        if self.kind == "tuple":
            return 0, (1 << TUPLE_BITS) - 1
        return {"truth": (0, 1), "set": (0, self.domain.all)}.get(self.kind, (-1, self.domain.size - 1))

    @property
    def blank(self) -> int:
        """What a variable holds before it is set: 0, false, none, or the empty set."""
        return -1 if self.kind in ("one", "none") else 0

    def __str__(self) -> str:
        name = self.domain.name
        if name == "choice":
            return f"{'one' if self.kind == 'one' else 'some'} of {listed(self.domain.members, 'or')}"
        if name:
            return f"a {name}" if self.kind == "one" else f"{name}s"
        words = {"number": "a whole number", "fraction": "a number", "truth": "true or false", "none": "none"}
        return words.get(self.kind, f"a ranking by {self.length} numbers")


NUMBER, FRACTION, TRUTH, NOTHING = Type("number"), Type("fraction"), Type("truth"), Type("none")
# Zones and pots are found as the phases are read, so their members are kept by the program and not here.
ZONE, POT = Type("one", Domain("zone")), Type("one", Domain("pot"))


def one(domain: Domain) -> Type:
    return Type("one", domain)


def set_of(domain: Domain) -> Type:
    return Type("set", domain)
