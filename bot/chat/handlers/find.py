"""`/find`, the buttons of the board, and Tell me when."""

from bot import games
from bot.chat.handlers import lobby
from bot.chat.handlers.place import place_to_gather, server_language, visible
from bot.chat.messages import finding
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.custom_id import BadPress, member
from bot.chat.ui.ids import FindAction
from bot.engine import Game
from bot.store.models import Pace
from bot.store.settings_models import Server
from bot.tables import finding as tables
from bot.tables.accounts import server_settings, wishes
from bot.tables.manage import vacancies
from bot.tables.manage.new_tables import NewTable, offered_game


async def _server(request: Request) -> Server:
    await request.load_person()
    return await request.service.query(server_settings.load, request.require_server())


async def show(request: Request, key: str | None, pace: Pace | None, page: int = 0) -> None:
    server = await _server(request)
    game = offered_game(server, key) if key else None
    service, user_id = request.service, request.caller.user_id
    found = await service.query(tables.open_tables, server.guild_id, service.clock(), user_id)
    wanted = [t for t in found if key in (None, t.game) and pace in (None, t.details.pace)]
    shown = await visible(request, wanted)
    sheet = finding.find_sheet(shown, server, game, pace, page, user_id, request.voice)
    await request.show(sheet)


def _pace(text: str | None) -> Pace | None:
    return None if text in (None, ids.NO_PACE) else member(Pace, str(text))


@handles(ids.Find)
async def use_control(request: Request, pressed: ids.Find) -> None:
    match pressed.action:
        case FindAction.LIST:
            await show(request, pressed.game, _pace(pressed.pace), pressed.page or 0)
        case FindAction.PACE:
            await show(request, pressed.game, _pace(request.value))
        case FindAction.SEAT:
            await _seat(request, pressed.game or request.value, _pace(pressed.pace))


async def _seat(request: Request, key: str, pace: Pace | None) -> None:
    server, service = await _server(request), request.service
    game = request.game_meant = offered_game(server, key)
    pace, new_table, remarks = pace or server.pace, None, list[str]()
    no_place = BadInput()
    try:
        new_table, remarks = await _new_table(request, server, game, pace)
    except BadInput as refusal:  # they can still join a lobby that is open
        no_place = refusal
    seen = await service.change_many(
        tables.seat, request.caller, key, pace, new_table, service.limits
    )
    if seen is None:
        raise no_place
    opened = new_table is not None and seen.table.details.seed == new_table.seed
    await lobby.seated(request, seen, remarks if opened else [])


async def _new_table(
    request: Request, server: Server, game: Game, pace: Pace
) -> tuple[NewTable, list[str]]:
    place, parent_id, remarks = await place_to_gather(request, server.channel_ids)
    counts = game.rules.counts(server_settings.usual_options(server, game))
    language, players = server_language(request), vacancies.usual_size(counts)
    return NewTable(game.key, place, language, parent_id, pace=pace, players=players), remarks


@handles(ids.Alerts)
async def tell_me_when(request: Request, pressed: ids.Alerts) -> None:
    server, service = await _server(request), request.service
    who = server.guild_id, request.caller.user_id
    match pressed.action:
        case "stop":
            await service.save(wishes.stop, *who)
            await request.show(finding.stopped(request.voice))
            return
        case "choose":
            menus = dict(enumerate(finding.menus_of(server)))
            chosen = [_wish(value) for value in request.values]
            shown = [game.key for game in menus.get(pressed.menu or 0, ())]
            await service.save(wishes.choose, *who, shown, chosen)
        case str():
            raise BadPress
    found = await service.query(wishes.load, *who)
    await request.show(finding.alerts_sheet(server, found, request.voice))


def _wish(value: str) -> tuple[str, Pace]:
    pace, _, key = value.partition(":")
    if key not in games.installed():
        raise BadPress
    return key, member(Pace, pace)
