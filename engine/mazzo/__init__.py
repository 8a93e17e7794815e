"""A referee for trick and sequence card games whose rules are data.

What this module exports is the whole public interface. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazzo.errors import (
    BotError,
    Diagnostic,
    IllegalMove,
    ImpossibleFacts,
    InputError,
    MazzoError,
    Reason,
    RulesetError,
)

if TYPE_CHECKING:
    from mazzo.adapters import openspiel_game, pettingzoo_env
    from mazzo.game.account import Account, Item
    from mazzo.game.game import Game
    from mazzo.game.match import Match
    from mazzo.game.rules import Rules, load, loads
    from mazzo.program.model import Move
    from mazzo.sheet.sheet import Sheet
    from mazzo.tools.seating import Bot
    from mazzo.tools.simulation.simulate import simulate
    from mazzo.tools.simulation.statistics import Simulation

__all__ = [
    "Account",
    "Bot",
    "BotError",
    "Diagnostic",
    "Game",
    "IllegalMove",
    "ImpossibleFacts",
    "InputError",
    "Item",
    "Match",
    "MazzoError",
    "Move",
    "Reason",
    "Rules",
    "RulesetError",
    "Sheet",
    "Simulation",
    "load",
    "loads",
    "openspiel_game",
    "pettingzoo_env",
    "simulate",
]

# Imported on first use, so that `mazzo --help` does not wait for the parser and the schema validator.
_HOMES = {
    "Account": "game.account",
    "Bot": "tools.seating",
    "Game": "game.game",
    "Item": "game.account",
    "Match": "game.match",
    "Move": "program.model",
    "Rules": "game.rules",
    "load": "game.rules",
    "loads": "game.rules",
    "openspiel_game": "adapters",
    "pettingzoo_env": "adapters",
    "Sheet": "sheet.sheet",
    "Simulation": "tools.simulation.statistics",
    "simulate": "tools.simulation.simulate",
}


if not TYPE_CHECKING:  # a type checker that saw this would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mazzo' has no attribute {name!r}")
        return getattr(import_module(f"mazzo.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
