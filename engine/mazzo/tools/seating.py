"""Bots by name, and asking one for its move."""

import json
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from mazzo.errors import IllegalMove, InputError, MazzoError
from mazzo.game.game import Game
from mazzo.game.referee import Referee
from mazzo.program.model import Move
from mazzo.tools.bots import RandomBot
from mazzo.tools.search.bot import LEVELS, Judgement, SearchBot
from mazzo.words import counted, quoted, suggest

Chooser = Callable[[dict[str, Any], Sequence[Move]], str]


class Bot(Protocol):
    def choose(self, view: dict[str, Any], legal: Sequence[Move]) -> str:
        """One of the legal moves. The view is `Game.view`, with the seat's `events` too."""


class BotError(MazzoError):
    """A user's bot raised, or gave a move that is not legal. `record` is the deal up to that moment."""

    def __init__(self, name: str, problem: str, game: Game) -> None:
        self.record = game.record()
        moment = f"at seat {game.to_move} after {counted(len(game.moves), 'move')}"
        super().__init__(f"the bot {quoted(name)} failed {moment}: {problem}\nThe record: {json.dumps(self.record)}")


def view_for_bot(game: Game, seat: int) -> dict[str, Any]:
    return game._view(seat, events := game.events(seat)) | {"events": events}


def hints(game: Game) -> list[Judgement]:
    """The best few moves for the seat to move, each with its score on average if play went on at random."""
    assert game.to_move is not None
    return SearchBot(game._referee, 0, game.to_move).judge(view_for_bot(game, game.to_move), game.legal_moves())[:5]


def take_back(game: Game, seat: int) -> bool:
    """Go back to the seat's last turn in this deal, if it has had one at which it could do more than pass."""
    turns = [event["seat"] for event in game.events() if event["type"] == "move"]
    earlier = game.copy()
    for number in reversed([number for number, mover in enumerate(turns) if mover == seat]):
        earlier._rewind(number)
        if earlier.legal_moves() != ["pass"]:
            game._rewind(number)
            return True
    return False


def for_each_seat(names: Sequence[str], seats: int) -> list[str]:
    """One name for every seat, or one for each."""
    if len(names) not in (1, seats):
        raise InputError(f"give one bot for all seats, or {seats}: one for each.")
    return list(names) * (seats // len(names))


class Player:
    """A bot at a seat: `random`, `quick`, `search`, or `module:name` for a user's own."""

    def __init__(self, name: str, referee: Referee, seed: int, seat: int) -> None:
        self.name = name
        self._random = RandomBot(seed, seat) if name == "random" else None
        self._choose: Chooser | None = None
        if name in LEVELS:
            self._choose = SearchBot(referee, seed, seat, LEVELS[name]).choose
        elif self._random is None:
            self._choose = _imported(name)

    def play(self, game: Game) -> None:
        legal, seat = game.legal_moves(), game.to_move
        if self._random is not None:
            game.play(self._random.choose(legal))
            return
        assert seat is not None and self._choose is not None
        if self.name in LEVELS:
            game.play(self._choose(view_for_bot(game, seat), legal) if len(legal) > 1 else legal[0])
            return
        try:
            move = self._choose(view_for_bot(game, seat), legal)
        except Exception as error:
            raise BotError(self.name, f"it raised {error!r}.", game) from error
        try:
            game.play(move)
        except IllegalMove as refusal:
            raise BotError(self.name, str(refusal), game) from None


def _imported(name: str) -> Chooser:
    """A function of the view and the legal moves, or a class whose instances have one as `choose`."""
    module, colon, attribute = name.partition(":")
    if not colon:
        known = ["random", *LEVELS]
        raise InputError(f"there is no bot named {quoted(name)}.{suggest(name, known)} Give your own as module:name.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = getattr(import_module(module), attribute)
        bot = found() if isinstance(found, type) else found
    except Exception as error:
        raise InputError(f"the bot {quoted(name)} cannot be loaded: {error!r}.") from error
    chooser: Chooser = getattr(bot, "choose", bot)
    return chooser
