"""Runs `bot.testing` on every bundled game, plants faults in it, and adds our own demands.

`pytest tests/suite -k KEY` runs it for one game.
"""
