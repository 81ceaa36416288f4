"""The pages behind `/stats`: past games, head-to-head, and the record by role."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot import games
from bot.chat.messages import buttons, ratings
from bot.chat.messages.names import shown_names
from bot.chat.messages.words import game_title
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import Accent, Button, Part, Row, Sheet
from bot.engine import Game, Voice
from bot.store.result_models import Outcome
from bot.tables.accounts import past_games
from bot.tables.accounts.past_games import Career
from bot.tables.errors import Broken

PAST, RIVALS, ROLES = "past", "rivals", "roles"
GAMES_A_PAGE = 5


def ways_in(user_id: int, key: str | None, voice: Voice) -> Iterator[Button]:
    yield Button(voice.say("Past games"), ids.Career(0, user_id, PAST, 0, key), "🗓️")
    yield Button(voice.say("Head-to-head"), ids.Career(0, user_id, RIVALS, 0, key), "⚔️")
    if key and (roles := games.get(key).roles):
        heading = roles.heading(games.get(key).voice(voice.language))
        yield Button(heading, ids.Career(0, user_id, ROLES, 0, key), "🎭")


@handles(ids.Career)
async def open_page(request: Request, pressed: ids.Career) -> None:
    await request.load_person()
    voice, caller, key = request.voice, request.caller, pressed.game
    if caller.guild_id is None or (key and key not in games.installed()):
        raise BadPress
    keys = [key] if key else list(games.installed())
    career = await request.service.query(
        past_games.career, caller.guild_id, caller.user_id, pressed.user_id, keys
    )
    if career is None:
        raise BadInput(voice.say("This player keeps their results to themselves."))
    names = shown_names(career.names)
    row = [buttons.back(ids.Stats(0, pressed.user_id, key), voice)]
    parts: list[Part]
    if pressed.topic == PAST:
        title, parts = voice.say("Past games"), _past(career.outcomes, pressed, row, voice)
    elif pressed.topic == RIVALS:
        title, parts = voice.say("Head-to-head"), ["\n".join(_rivals(career, names, voice))]
    elif pressed.topic == ROLES and key:
        title, parts = await _by_role(request, games.get(key), career.outcomes)
    else:
        raise BadPress
    player = names.get(pressed.user_id) or markdown.mention(pressed.user_id)
    about = [title, player, *([game_title(games.get(key), voice)] if key else [])]
    await request.show(Sheet([f"### {' · '.join(about)}", *parts, Row(row)], Accent.DONE))


def _past(
    outcomes: Sequence[Outcome], pressed: ids.Career, row: list[Button], voice: Voice
) -> list[Part]:
    """Adds the buttons that turn the page to `row`."""
    last = max(0, (len(outcomes) - 1) // GAMES_A_PAGE)
    page, parts = min(pressed.page, last), list[Part]()
    for outcome in outcomes[page * GAMES_A_PAGE :][:GAMES_A_PAGE]:
        result = Button(voice.say("Result"), ids.Play(outcome.table_id))
        replay = Button(voice.say("Replay"), ids.Replay(outcome.table_id), "🎞️")
        parts += [_past_game(outcome, voice), Row([result, replay])]
    if page:
        row.append(Button(voice.say("Newer"), replace(pressed, page=page - 1), "⬅️"))
    if page < last:
        row.append(Button(voice.say("Older"), replace(pressed, page=page + 1), "➡️"))
    return parts or [voice.say("No finished game yet.")]


def _past_game(outcome: Outcome, voice: Voice) -> str:
    game = game_title(games.get(outcome.game), voice)
    title = voice.say("{game} · table {number}", game=game, number=outcome.table_id)
    day = markdown.when(outcome.finished_at, "d") if outcome.finished_at else ""
    facts = ["🥇"] if outcome.won else []
    if outcome.place:
        facts = [voice.say("Place {place} of {all}", place=outcome.place, all=outcome.players)]
    if outcome.score is not None:
        facts.append(voice.say("score {score}", score=outcome.score))
    facts.append(ratings.change(outcome))
    return "\n".join(" · ".join(filter(None, line)) for line in ([f"**{title}**", day], facts))


def _rivals(career: Career, names: dict[int, str], voice: Voice) -> Iterator[str]:
    if not career.rivalries:
        yield voice.say("No game against other people yet.")
    for each in career.rivalries:
        name = names.get(each.rival_id) or markdown.mention(each.rival_id)
        counts = {"ahead": each.ahead, "level": each.level, "behind": each.behind}
        yield voice.say(
            "Against **{rival}**: {ahead} ahead, {level} level, {behind} behind",
            rival=name,
            **counts,
        )


async def _by_role(
    request: Request, game: Game, outcomes: Sequence[Outcome]
) -> tuple[str, list[Part]]:
    roles, voice = game.roles, request.voice
    if roles is None:
        raise BadPress
    await _find_roles(request, game, [each for each in outcomes if each.roles is None])
    game_voice, lines = game.voice(voice.language), []
    for record in past_games.by_role(outcomes):
        name = f"**{roles.name(record.key, game_voice)}**"
        facts = [
            name if record.times == record.games else f"{name} ×{record.times}",
            voice.say_count("{count} game", "{count} games", record.games),
            voice.say_count("{count} win", "{count} wins", record.wins),
        ]
        lines.append(" · ".join(facts))
    return roles.heading(game_voice), ["\n".join(lines) or voice.say("Nothing to show yet.")]


async def _find_roles(request: Request, game: Game, outcomes: Sequence[Outcome]) -> None:
    """One game at a time, so that no move waits for a long career."""
    service = request.service
    for outcome in outcomes:
        seat, rows = await service.query(past_games.seat_and_log, outcome)
        try:
            outcome.roles = await service.work_out(
                past_games.roles_in, game, outcome.table_id, seat, rows
            )
        except Broken:
            continue  # it is logged, and the other games still count
        await service.save(past_games.keep_roles, outcome)
