"""What `/setup` shows: a server's settings, and each game's default options."""

from collections.abc import Iterator, Mapping

import discord

from bot import games, locales
from bot.chat.messages import buttons
from bot.chat.messages.words import (
    AS_DISCORD,
    game_title,
    language_name,
    named_value,
    on_or_off,
    option_value,
    pace_name,
)
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import CustomId
from bot.chat.ui.sheet import (
    MOST_ITEMS,
    ROW_WIDTH,
    Button,
    Item,
    Part,
    Row,
    Select,
    Sheet,
    Source,
    Style,
)
from bot.engine import Game, Voice
from bot.store.activity_models import Board
from bot.store.models import Pace
from bot.store.settings_models import Organisers, Server
from bot.tables.accounts import server_settings

AWAY_DAYS = (0, 3, 7, 14, 21, 30, 60, 90)


def setup_sheet(server: Server, guild: discord.Guild, findings: list[str], voice: Voice) -> Sheet:
    threads = named_value(
        voice.say("A thread for each game"), on_or_off(server.threads, voice), voice
    )
    style = Style.GOOD if server.threads else Style.PLAIN
    switches = [
        Button(threads, ids.Setup(0, "threads", "0" if server.threads else "1"), "🧵", style),
        Button(voice.say("Board, nights and leagues"), ids.Setup(0, "organisers"), "🏆"),
        Button(voice.say("Check again"), ids.Setup(0), "🔄"),
    ]
    about = markdown.small(voice.say("Changes hold for new tables. Open ones go on as they are."))
    return Sheet(
        [
            f"### 🛠️ {voice.say('Server settings')}\n{about}",
            "\n".join(findings),
            *_channels(server, guild, voice),
            *_role(server, guild, voice),
            *_defaults(server, voice),
            *_games(server, voice),
            Row(switches),
        ]
    )


def _channels(server: Server, guild: discord.Guild, voice: Voice) -> Iterator[Part]:
    existing = [each for each in server.channel_ids if guild.get_channel(each)]
    yield voice.say("**Where games may start**")
    prompt = voice.say("Any channel")
    yield Select(prompt, ids.Setup(0, "channels"), (), 0, MOST_ITEMS, Source.CHANNELS, existing)
    if server.channel_ids:
        yield Row([Button(voice.say("Allow any channel"), ids.Setup(0, "anywhere"))])


def _role(server: Server, guild: discord.Guild, voice: Voice) -> Iterator[Part]:
    existing = [server.role_id] if server.role_id and guild.get_role(server.role_id) else []
    yield voice.say("**A role to ping** for new lobbies")
    yield Select(voice.say("No role"), ids.Setup(0, "role"), (), 0, 1, Source.ROLES, existing)
    if server.role_id:
        yield Row([Button(voice.say("Ping no role"), ids.Setup(0, "nobody"))])


def _defaults(server: Server, voice: Voice) -> Iterator[Part]:
    paces = {pace.value: pace_name(pace, voice) for pace in Pace}
    yield from _choice(voice.say("Default pace"), ids.Setup(0, "pace"), paces, server.pace.value)
    languages = {AS_DISCORD: voice.say("The server's language in Discord")}
    languages |= {each: language_name(each) for each in locales.languages()}
    title = voice.say("Language of public messages")
    yield from _choice(title, ids.Setup(0, "language"), languages, server.language or AS_DISCORD)
    limits = {str(days): _away_days(days, voice) for days in AWAY_DAYS}
    title = voice.say("How long a clock may stand while its player is away")
    yield from _choice(title, ids.Setup(0, "away"), limits, str(server.away_days))


def _games(server: Server, voice: Voice) -> Iterator[Part]:
    offered = {game.key: game for game in games.offered(server.games_off)}
    titles = {game.key: game_title(game, voice) for game in games.offered()}
    if len(titles) > 1 or len(offered) < len(titles):
        items = [Item(title, key, chosen=key in offered) for key, title in titles.items()]
        yield voice.say("**Games** that this server offers")
        yield Select(voice.say("No game"), ids.Setup(0, "games"), items, 1, len(items))
    if keys := [key for key, game in offered.items() if game.rules.options]:
        yield voice.say("**Default options** for each game")
        if len(keys) <= ROW_WIDTH:
            yield Row([Button(titles[key], ids.Setup(0, "game", key)) for key in keys])
        else:
            items = [Item(titles[key], key) for key in keys]
            yield Select(voice.say("Which game"), ids.Setup(0, "game"), items)


def _away_days(days: int, voice: Voice) -> str:
    if not days:
        return voice.say("Not at all")
    return voice.say_count("{count} day in each game", "{count} days in each game", days)


def _choice(title: str, to: CustomId, names: Mapping[str, str], now: str) -> Iterator[Part]:
    """A menu shows its value and not its prompt, so its title stands above it."""
    yield f"**{title}**"
    yield Select(title, to, [Item(n, value, chosen=value == now) for value, n in names.items()])


def _board(board: Board | None, voice: Voice) -> Iterator[Part]:
    about = voice.say(
        "**The board** lists the open seats, keeps itself current, and seats people with one press."
    )
    row = [Button(voice.say("Post the board here"), ids.Setup(0, "board", "post"), "📌")]
    if board:
        channel = markdown.channel(board.place.channel_id)
        about += f"\n{voice.say('It is in {channel}.', channel=channel)}"
        row.append(Button(voice.say("Take it down"), ids.Setup(0, "board", "remove")))
    yield from (about, Row(row))


def community_sheet(
    server: Server, board: Board | None, guild: discord.Guild, voice: Voice
) -> Sheet:
    names = {
        Organisers.EVERYONE.value: voice.say("Everyone"),
        Organisers.NOBODY.value: voice.say("Moderators"),
        Organisers.ROLE.value: voice.say("Moderators and one role"),
    }
    parts: list[Part] = [f"### 🏆 {voice.say('Board, nights and leagues')}", *_board(board, voice)]
    for subject, title, now in (
        ("nights", voice.say("Who may set up a game night"), server.night_organisers),
        ("leagues", voice.say("Who may set up a league"), server.league_organisers),
    ):
        parts += _choice(title, ids.Setup(0, "organisers", subject), names, now.value)
    if Organisers.ROLE in (server.night_organisers, server.league_organisers):
        role_id, to = server.organiser_role_id, ids.Setup(0, "organisers", "role")
        existing = [role_id] if role_id and guild.get_role(role_id) else []
        menu = Select(voice.say("No role"), to, (), 0, 1, Source.ROLES, existing)
        parts += [voice.say("**The role** that may"), menu]
    return Sheet([*parts, Row([buttons.back(ids.Setup(0), voice)])])


def options_sheet(server: Server, game: Game, voice: Voice) -> Sheet:
    options = game.rules.with_defaults(server_settings.usual_options(server, game))
    to = ("game", game.key)
    game_voice, explain = game.voice(voice.language), game.presenter.wording.option
    lines = [f"### {voice.say('Default options for {game}', game=game_title(game, voice))}"]
    switches, menus = [], list[Part]()
    for option in (
        each for each in game.rules.options if game.rules.applies(each.key, options, None)
    ):
        (name, meaning), now = explain(option.key, game_voice), options[option.key]
        named = named_value(name, option_value(game, option.key, now, voice), voice)
        lines.append(f"- {named}" if now == option.default else f"- **{named}**")
        if isinstance(now, bool):
            switches.append(Item(named, f"{option.key}={not now}", meaning))
        else:
            values = {each: option_value(game, option.key, each, voice) for each in option.values}
            items = [Item(label, f"{option.key}={each}") for each, label in values.items()]
            menus.append(Select(name, ids.Setup(0, *to, "set", option.key), items))
    for key in game.rules.presets:
        name, meaning = explain(key, game_voice)
        switches.append(Item(name, key, meaning))
    if switches:
        menus.append(Select(voice.say("Switch an option"), ids.Setup(0, *to, "set"), switches))
    counts = game.rules.counts(options)
    if counts != game.rules.counts({}):
        only = voice.any_of(map(str, counts))
        lines.append(voice.say("⚠️ These options are for {counts} players only.", counts=only))
    lines.append(markdown.small(voice.say("A host can still change them in the lobby.")))
    row = [buttons.back(ids.Setup(0), voice)]
    if server.options.get(game.key):
        row.append(Button(voice.say("Use the game's own defaults"), ids.Setup(0, *to, "reset")))
    return Sheet(["\n".join(lines), *menus, Row(row)])
