"""The routes for users, servers, the application and its commands."""

from bot.sandbox import payloads
from bot.sandbox.commands import check_commands, is_entry_point
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.routes.call import Call, route


@route("GET", "/users/{user}")
def get_user(call: Call) -> Json:
    return payloads.user(call.user())


@route("GET", "/guilds/{server}")
def get_server(call: Call) -> Json:
    return payloads.server(call.server())


@route("GET", "/guilds/{server}/roles")
def get_roles(call: Call) -> list[Json]:
    return payloads.roles(call.server())


@route("GET", "/guilds/{server}/channels")
def get_channels(call: Call) -> list[Json]:
    return [payloads.channel(channel) for channel in call.server().channels]


@route("GET", "/guilds/{server}/members/{user}")
def get_member(call: Call) -> Json:
    server, user = call.server(), call.user()
    if user.id in server.left:
        raise ApiError(10007)
    return payloads.member(user, server)


@route("GET", "/oauth2/applications/@me", "/applications/@me")
def get_application(call: Call) -> Json:
    return payloads.application(call.world)


@route("GET", "/gateway", "/gateway/bot")
def get_gateway(call: Call) -> Json:
    gateway = call.world.gateway
    left = max(0, 1000 - gateway.identifies)
    logins = {"total": 1000, "remaining": left, "reset_after": 0, "max_concurrency": 1}
    return {"url": gateway.url, "shards": gateway.recommended_shards, "session_start_limit": logins}


_COMMANDS = (
    "/applications/{application}/commands",
    "/applications/{application}/guilds/{server}/commands",
)


@route("GET", *_COMMANDS)
def get_commands(call: Call) -> list[Json]:
    return call.world.commands.get(call.server().id if "server" in call.path else None, [])


@route("PUT", *_COMMANDS)
def set_commands(call: Call) -> list[Json]:
    check_commands(call.body)
    world = call.world
    scope = call.server().id if "server" in call.path else None
    if any(map(is_entry_point, world.commands.get(scope, ()))) > any(
        map(is_entry_point, call.body)
    ):
        raise ApiError(50240)
    ids = {command["name"]: command["id"] for command in world.commands.get(scope, ())}
    shared = {"application_id": str(world.bot.id), "version": "1"}
    shared |= {"guild_id": str(scope)} if scope else {}
    world.commands[scope] = [
        {
            "description": "",
            **command,
            **shared,
            "id": ids.get(command["name"], str(world.new_id())),
        }
        for command in call.body
    ]
    world.changed(world.bot)
    return world.commands[scope]
