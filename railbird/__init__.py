"""The command line and the Python API. Names load on first use, so that `railbird --help` is instant."""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.errors import HandError, RailbirdError

if TYPE_CHECKING:
    from railbird.api import Tracker, equity, icm, open
    from railbird.single_hands import PlayedHand, read, replay

__all__ = ["HandError", "PlayedHand", "RailbirdError", "Tracker", "equity", "icm", "open", "read", "replay"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'railbird' has no attribute {name!r}")
    module = "single_hands" if name in ("PlayedHand", "read", "replay") else "api"
    return getattr(import_module(f"railbird.{module}"), name)
