"""`/citadels`: a new table, and a subcommand for each kind of move."""

from bot.chat.game_cog import GameCog, MoveCommand
from bot.engine import mark

_CHARACTER = mark("character"), mark("Which character")
_DISTRICT = mark("district"), mark("Which district")
_DISTRICTS = mark("districts"), mark("Which districts")


class Citadels(GameCog):
    key = "citadels"
    group_name = mark("citadels")
    summary = mark("Play Citadels")
    moves = (
        MoveCommand(mark("pick"), mark("Keep a character from the pack"), *_CHARACTER),
        MoveCommand(mark("discard"), mark("Discard a character, with two players"), *_CHARACTER),
        MoveCommand(
            mark("coins"),
            mark("Take coins as your action"),
            mark("then"),
            mark("Whether to end your turn too"),
            optional=True,
        ),
        MoveCommand(mark("draw"), mark("Draw cards as your action")),
        MoveCommand(mark("keep"), mark("Keep some of the cards that you drew"), *_DISTRICTS),
        MoveCommand(mark("build"), mark("Build a district from your hand"), *_DISTRICT),
        MoveCommand(mark("income"), mark("Collect your income now")),
        MoveCommand(mark("kill"), mark("As the Assassin, kill a character"), *_CHARACTER),
        MoveCommand(mark("rob"), mark("As the Thief, rob a character"), *_CHARACTER),
        MoveCommand(
            mark("swap"),
            mark("As the Magician, swap hands with a player"),
            mark("player"),
            mark("Which player"),
        ),
        MoveCommand(mark("exchange"), mark("As the Magician, redraw cards"), *_DISTRICTS),
        MoveCommand(
            mark("destroy"),
            mark("As the Warlord, destroy a district"),
            mark("target"),
            mark("Whose district, and which"),
        ),
        MoveCommand(mark("smithy"), mark("Buy cards at your Smithy")),
        MoveCommand(mark("laboratory"), mark("Sell a card at your Laboratory"), *_DISTRICT),
        MoveCommand(
            mark("graveyard"),
            mark("Take a destroyed district with your Graveyard, or let it go"),
            mark("answer"),
            mark("Whether to take it"),
        ),
        MoveCommand(mark("end"), mark("End your turn")),
    )


setup = Citadels.install
