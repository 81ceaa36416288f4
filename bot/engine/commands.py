"""A game's slash commands, as data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MoveCommand:
    """A subcommand for the moves of one verb. Its texts are messages of the game's catalogue."""

    verb: str
    description: str
    option: str = ""
    """The name of the one text option that holds the move's arguments, if it has any."""
    option_description: str = ""
    optional: bool = False
    """Whether the verb alone can be a move too."""
