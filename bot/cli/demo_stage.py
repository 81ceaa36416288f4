"""What the demo's page shows: a server, its test users, and a card for each game."""

from functools import cache, partial

from bot import games, locales
from bot.drawing import fonts
from bot.engine import Event, FastChance, Game, Level, visible
from bot.sandbox import Channel, Permission, Sandbox, Server, User
from bot.sandbox.page import Language, Offer, Stage

NAMES = ("Ana", "Ben", "Cho", "Dev", "Eva", "Finn", "Gus", "Hana")
USUAL_PLAYERS = 4
_COVER_MOVES = 90
_FIRST_TURN_SECONDS = 30


def set_stage(sandbox: Sandbox) -> Stage:
    server = next(iter(sandbox.world.servers.values()), None) or _furnish(sandbox)
    return Stage(
        server,
        [_language(language) for language in locales.languages()],
        [_offer(game, sandbox, server.channels[0]) for game in games.every()],
        fonts.packaged(fonts.LATIN),
    )


def _furnish(sandbox: Sandbox) -> Server:
    server = sandbox.add_server("Games club")
    server.add_channel("board-games")
    server.add_channel("general")
    moderator = sandbox.add_user(NAMES[0], permissions=Permission.MODERATOR)
    others = [sandbox.add_user(name) for name in NAMES[1:]]
    server.add_role("Players", moderator, *others[:3])
    return server


def _language(language: str) -> Language:
    locale = locales.babel_locale(language)
    name = (locale.get_display_name() or language).replace(f", {locale.get_territory_name()}", "")
    return Language("en-US" if language == locales.SOURCE_LANGUAGE else language, name)


def _offer(game: Game, sandbox: Sandbox, channel: Channel) -> Offer:
    return Offer(
        title=lambda locale: game.presenter.wording.title(game.voice(locales.nearest(locale))),
        blurb=lambda locale: _blurb(game.key, locales.nearest(locale)),
        picture=lambda locale: _cover(game.key, locales.nearest(locale)),
        command=f"/{game.key} learn",
        begin=partial(_begin, game, sandbox, channel),
    )


def _players(game: Game) -> int:
    return min(game.rules.players, key=lambda count: abs(count - USUAL_PLAYERS))


@cache
def _blurb(key: str, language: str) -> str:
    """The first paragraph of the game's help."""
    game = games.get(key)
    overview = game.presenter.rulebook.pages(None, game.voice(language))[0]
    return overview.text.partition("\n")[0].replace("*", "")


@cache
def _cover(key: str, language: str) -> bytes | None:
    """The board of a game under way, the same each time."""
    game, chance = games.get(key), FastChance("cover")
    rules, seats = game.rules, _players(game)
    artist, bands = game.presenter.artist, game.presenter.bands
    if not (artist or bands):
        return None
    state, _ = rules.start(seats, rules.settle(seats, {}), chance)
    recent: list[Event] = []
    for _move in range(_COVER_MOVES):
        for decision in rules.decisions(state)[:1]:
            move = game.choose(Level.NORMAL, rules.view(state, decision.seat), decision, chance)
            recent = visible(rules.play(state, decision.seat, move, chance).events, None)
    voice = game.voice(language, NAMES[:seats])
    view = rules.view(state, None)
    if artist:
        return artist.draw(view, recent, voice).png
    return bands.table(view, recent, voice)[0].png if bands else None


async def _begin(game: Game, sandbox: Sandbox, channel: Channel, user: User) -> Channel:
    """Start to learn a game as the user would, and find where they are called to it."""
    before = sandbox.world.last_id
    answer = await user.slash(channel, f"{game.key} learn")
    if answer.unanswered:
        raise TimeoutError

    if not answer.message.controls or "</table end:" in answer.message.text:
        return channel  # where the bot says why it opened no table, or shows the one under way

    def called_to() -> Channel | None:
        places = [channel, *(thread for thread in channel.threads if thread.id > before)]
        messages = (message for place in places for message in place.history(limit=5))
        return next((m.channel for m in messages if m.id > before and user in m.pinged), None)

    return await sandbox.until(called_to, _FIRST_TURN_SECONDS, channel=channel)
