"""`/colt`: a new table, and a subcommand for each kind of move."""

from bot.chat.game_cog import GameCog, MoveCommand
from bot.engine import mark

_CARD = mark("card"), mark("Which card; with two bandits, also whose")
_BANDIT = mark("name"), mark("Which bandit")
_CAR = mark("car"), mark("Which car; the locomotive is 0")


class ColtExpress(GameCog):
    key = "colt"
    group_name = mark("colt")
    summary = mark("Play Colt Express")
    moves = (
        MoveCommand(mark("bandit"), mark("Choose your bandit or team"), *_BANDIT),
        MoveCommand(mark("play"), mark("Play a card onto the queue"), *_CARD),
        MoveCommand(mark("draw"), mark("Draw cards instead of playing one")),
        MoveCommand(mark("move"), mark("Carry out your Move"), *_CAR),
        MoveCommand(mark("fire"), mark("Carry out your Fire"), *_BANDIT),
        MoveCommand(mark("rob"), mark("Take loot"), mark("loot"), mark("Which loot")),
        MoveCommand(
            mark("punch"),
            mark("Carry out your Punch"),
            mark("blow"),
            mark("The victim, the loot that falls, and the direction"),
        ),
        MoveCommand(mark("marshal"), mark("Move the Marshal"), *_CAR),
        MoveCommand(
            mark("keep"),
            mark("Expert variant: keep cards for the next round"),
            mark("cards"),
            mark("Which cards; leave out to discard all"),
            optional=True,
        ),
        MoveCommand(mark("caboose"), mark("Two players: who starts in the last car"), *_BANDIT),
        MoveCommand(mark("pick"), mark("Two players: pick a card for your hand"), *_CARD),
        MoveCommand(mark("show"), mark("Two players: play Ghost's team's Fire face up"), *_CARD),
        MoveCommand(mark("cover"), mark("Two players: add a cover card after Fire"), *_CARD),
        MoveCommand(mark("pass"), mark("Two players: add no cover card")),
    )


setup = ColtExpress.install
