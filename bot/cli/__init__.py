"""The `turnwise` command. Each verb is a function in a module of this package."""


def main() -> None:
    # Worker processes import this module as they start, and should pay for none of it.
    from bot.cli.verbs import dispatch

    dispatch()
