"""The checks, a module for each topic. `bot.testing.suite` says how one is written."""
