"""`/tokaido`: a new table, and a subcommand for each kind of move."""

from bot.chat.game_cog import GameCog, MoveCommand
from bot.engine import mark

_STOP = mark("stop"), mark("Which space, by its number")


class Tokaido(GameCog):
    key = "tokaido"
    group_name = mark("tokaido")
    summary = mark("Play Tokaido")
    moves = (
        MoveCommand(
            mark("pick"), mark("Pick your traveller"), mark("traveller"), mark("Which traveller")
        ),
        MoveCommand(mark("go"), mark("Walk on to a stop"), *_STOP),
        MoveCommand(mark("neutral"), mark("Move the neutral traveller"), *_STOP),
        MoveCommand(
            mark("choose"),
            mark("Choose what to do at this stop"),
            mark("activity"),
            mark("Which activity"),
        ),
        MoveCommand(
            mark("buy"),
            mark("Buy souvenirs, a legendary object, an amulet or calligraphy"),
            mark("cards"),
            mark("Which cards"),
        ),
        MoveCommand(
            mark("donate"), mark("Give coins to the temple"), mark("coins"), mark("How many coins")
        ),
        MoveCommand(
            mark("keep"),
            mark("As Yoshiyasu, keep one of two encounters"),
            mark("encounter"),
            mark("Which encounter"),
        ),
        MoveCommand(
            mark("paint"),
            mark("Take a panorama part of your choice"),
            mark("panorama"),
            mark("Which panorama"),
        ),
        MoveCommand(mark("eat"), mark("Have a meal at the inn"), mark("dish"), mark("Which dish")),
        MoveCommand(mark("bet"), mark("As Jirocho, bet before your meal")),
        MoveCommand(mark("use"), mark("Use an amulet"), mark("amulet"), mark("Which amulet")),
        MoveCommand(mark("pass"), mark("Decline what you are offered")),
    )


setup = Tokaido.install
