"""What the gateway tells the bot about servers, roles and channels."""

from bot.sandbox import payloads
from bot.sandbox.errors import Json
from bot.sandbox.gateway import Session
from bot.sandbox.world import Channel, ChannelKind, Role, Server, World


def greet(world: World, session: Session) -> None:
    """Tell a new session who the bot is, and which servers it is in."""
    servers = [s for s in world.servers.values() if s.has_bot and session.serves(s)]
    ready = {
        "v": 10,
        "user": payloads.user(world.bot),
        "session_id": session.id,
        "resume_gateway_url": world.gateway.url,
        "shard": [session.shard, session.shard_count],
        "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        "application": {"id": str(world.bot.id), "flags": 0},
    }
    session.dispatch("READY", ready)
    for server in servers if session.hears_of_servers else ():
        session.dispatch("GUILD_CREATE", payloads.server(server) | {"unavailable": False})


def tell_bot(event: str, subject: Server | Role | Channel, server: Server) -> None:
    """Send the event, such as "THREAD_UPDATE", with its subject as it is now."""
    if isinstance(subject, Channel) and subject.parent and _is_hidden(subject):
        return
    server.world.gateway.dispatch(event, _data(event, subject, server), server)


def _is_hidden(thread: Channel) -> bool:
    """The bot hears nothing of someone's private thread until it is a member."""
    known = {thread.owner_id, *thread.member_ids}
    return thread.kind is ChannelKind.PRIVATE_THREAD and thread.world.bot.id not in known


def _data(event: str, subject: Server | Role | Channel, server: Server) -> Json:
    match subject:
        case Channel():
            return payloads.channel(subject) | {"newly_created": event.endswith("CREATE")}
        case Role():
            return {"guild_id": str(server.id), "role": payloads.role(subject)}
        case Server():
            return {"id": str(server.id)} if event == "GUILD_DELETE" else payloads.server(server)
