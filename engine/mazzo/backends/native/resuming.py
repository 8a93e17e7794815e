"""LLVM text for playouts that start from given states."""

from collections.abc import Sequence
from itertools import product

from mazzo.backends.native.module import DONE, Module
from mazzo.backends.native.values import Word, width_of
from mazzo.backends.rollouts import Passes, last_resorts
from mazzo.program import expr as x
from mazzo.program.model import Program
from mazzo.program.nodes import Expr, Var
from mazzo.program.steps import Ask, Offer


class Resuming(Module):
    """Its `run` takes the playouts for each job as `first`, the sums as `tallies`, the jobs as `spill` and the states
    as `log`. A job is four words: its state, that state's number, an offer's number, and the value chosen.
    """

    def __init__(self, program: Program, pdep: bool, passes: Passes) -> None:
        self.passes = passes
        self.offers: list[Offer] = []
        self.cells: list[tuple[int, int]] = []
        """The cells that a state is made of, each with its size in bytes."""
        super().__init__(program, [], pdep)

    def bot_of(self, seat: Word) -> str:
        return self.bots

    def pick(self, ask: Ask, legal: dict[Offer, Word]) -> None:
        self.offers += ask.offers
        for offer in (each for each in ask.offers if self.program.moves[each.moves[0]] == "pass"):
            able, passing, onward = (self.name("pass") for _ in range(3))
            self.branch(self.op("icmp ne", legal[offer], 0), able, onward)
            self.start(able)
            chance = self.do(f"call i64 @below(ptr {self.bots}, i64 100)")
            self.branch(self.op("icmp ult", chance, self.passes(ask)), passing, onward)
            self.start(passing)
            self.put(offer.chosen, x.ZERO, Word("0", 64))
            self.jump(self.labels[offer.label])
            self.start(onward)
        plays, others = last_resorts(self.program, ask)
        for play, other in product(plays, others):
            legal[other] = self.select(self.op("icmp ne", legal[play], 0), Word("0", 64), legal[other])

    def job(self) -> Word:
        return self.op("udiv", self.load(self.status(DONE)), Word("%first", 64))

    def finish(self, columns: Sequence[Expr]) -> None:
        self.start("over")
        players, job = self.program.seats.size, self.job()
        for seat in range(players):
            total = self.do(f"getelementptr [{players} x i64], ptr %tallies, {job}, i64 {seat}").text
            self.increase(total, self.get(self.program.ledger, x.const(seat)))
        self.jump("counted")
        self.start("counted")
        self.increase(self.status(DONE))
        self.jump("next")

    def begin(self, columns: int, passing: set[Var]) -> None:
        for number in self.sites.values():
            self.start(f"fail{number}")
            self.jump("counted")
        self.start("next")
        done = self.load(self.status(DONE))
        self.branch(self.op("icmp slt", done, Word("%count", 64)), "resume", "stop")
        self.start("stop")
        self.lines.append("ret void")
        self.start("resume")
        job = self.job()
        state, world, way, chosen = (
            self.load(self.do(f"getelementptr [4 x i64], ptr %spill, {job}, i64 {at}").text) for at in range(4)
        )
        ordinal = self.op("add", self.op("mul", world, Word("%first", 64)), self.op("urem", done, Word("%first", 64)))
        own = self.output(Word("%seed", 64), self.op("add", ordinal, 1))
        self.store(self.output(own, 1), self.bots)
        self.store(self.output(own, 2), self.stock)
        self.store(Word("0", 64), self.moves)
        start, at = self.do(f"getelementptr i8, ptr %log, {state}").text, 0
        for var in [each for each in self.vars if each not in passing]:
            width = width_of(var.lo, var.hi)
            for index in range(var.size):
                self.put(
                    var, x.const(index), self.load(self.do(f"getelementptr i8, ptr {start}, i64 {at}").text, width)
                )
                self.cells.append((var.base + index, width // 8))
                at += width // 8
        ways = " ".join(f"i64 {number}, label %way{number}" for number in range(len(self.offers)))
        self.lines.append(f"switch {way}, label %stop [{ways}]")
        for number, offer in enumerate(self.offers):
            self.start(f"way{number}")
            self.put(offer.chosen, x.ZERO, chosen)
            self.jump(self.labels[offer.label])
