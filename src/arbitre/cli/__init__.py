"""The `arbitre` command. It knows no game."""

from arbitre.cli.app import main

__all__ = ["main"]
