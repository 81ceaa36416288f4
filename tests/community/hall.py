"""Nights and leagues, as people reach them through the sandbox."""

from bot import games
from bot.store import activities, tables
from bot.store.activity_models import League, Night
from bot.tables.accounts import server_settings
from tests.e2e.club import Seated


class Hall:
    """The server's newest night or league."""

    def __init__(self, club, activity_id, channel):
        self.club, self.id, self.channel = club, activity_id, channel

    @classmethod
    async def newest(cls, club, kind, channel=None):
        await club.settle()
        found = await club.database.read(activities.in_server, club.server.id, kind)
        return cls(club, found[0].id, channel or club.channel)

    async def stored(self):
        return (await self.club.database.read(activities.load, self.id)).details

    async def card(self):
        await self.club.settle()
        details = await self.stored()
        return self.club.sandbox.channel(details.place.channel_id).messages[details.card_id]

    async def press(self, user, action, message=None):
        message = message or await self.card()
        answer = await user.click(message, self.control(message, action))
        await self.club.settle()
        return answer.modal or answer.message

    def control(self, message, action):
        (control,) = (c for c in message.controls if c.custom_id.split(":")[2:3] == [action])
        return control

    async def forge(self, user, action, value=""):
        card = await self.card()
        kind = card.controls[0].custom_id.partition(":")[0]
        custom_id = f"{kind}:{self.id}:{action}:{value}".rstrip(":")
        answer = await user.click(card, custom_id, force=True)
        await self.club.settle()
        return answer.message

    def said(self, words):
        """The public messages of its channel whose push has these words."""
        return [m for m in self.channel.messages.values() if words in m.content and not m.ephemeral]

    async def tables(self, status="playing"):
        found = []
        for listing in await self.club.database.read(tables.everything):
            table = await self.club.table(listing.id)
            if status in (None, listing.status):
                place, users = table.details.place, self.club.sandbox.world.users
                lobby = self.club.sandbox.channel(place.channel_id).messages[place.lobby_message_id]
                seated = [users.get(guest.user_id) for guest in table.details.guests]
                found.append(Seated(self.club, listing.id, lobby, seated))
        return found


def crowd(club, count):
    return [club.sandbox.add_user(f"Guest {number:03}") for number in range(count)]


async def short_games(club):
    """Make the server's usual Citadels a short one."""
    chosen = (club.server.id, games.get("citadels"), {"target_districts": 3})
    await club.bot.service.save(server_settings.choose_options, *chosen)


async def new_night(club, organiser, time="Friday 20:00", zone="Europe/Berlin", **options):
    await short_games(club)
    await organiser.slash(
        club.channel, "night new", game="citadels", time=time, time_zone=zone, **options
    )
    return await Hall.newest(club, Night)


async def new_league(club, organiser, players=(), *, begin=True, **options):
    options = {"game": "citadels", "name": "Spring", "options": "target_districts=3"} | options
    await organiser.slash(club.channel, "league new", **options)
    hall = await Hall.newest(club, League)
    for user in players:
        await hall.press(user, "in")
    if begin:
        await hall.press(organiser, "start")
    return hall
