"""Each kind of message that notifies has a line for the lock screen, in each game and language.

The `club` fixture checks the form of every push in all other tests too.
"""

import pytest

from bot import games, locales
from bot.chat.messages.words import game_title
from bot.engine import FastChance, Voice
from bot.store.models import Availability, Mover
from bot.tables import transaction
from bot.tables.play import step
from tests.e2e.club import QUICK
from tests.e2e.pressing import choose

pytestmark = pytest.mark.usefixtures("text_only")


def play_to_the_end(db, moment, table_id):
    with transaction.changing(db, table_id, moment) as session:
        computer, chance = session.game.policy.computer, FastChance(0)
        while session.decisions:
            seat, decision = next(iter(session.decisions.items()))
            move = computer.caretaker(session.view(seat), decision, chance)
            step.play(session, seat, move, Mover.CARETAKER)
        session.request_advance()


@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.parametrize("key", games.FOLDERS)
async def test_whatever_notifies_says_who_what_and_which_game(club, key, language):
    club.server.locale = "en-US" if language == "en" else language
    host, guest = users = club.users[:2]
    for user in users:
        await club.change_settings(user, habits=Availability(dms=True), language=language)
    title, lines = game_title(games.get(key), Voice(language)), set()

    async def expect(kind, *, also_by_dm=False):
        await club.settle()
        pushes = [(user, push) for user in users for push in user.pushes]
        places = {push.message.channel is user.dm for user, push in pushes}
        assert False in places and (True in places or not also_by_dm), kind
        for user, push in pushes:
            line = push.text.partition("\n")[0]
            who = user.name if push.message.channel is user.dm else user.mention
            what = line.replace(who, "").partition(title)[0]
            assert who in line and title in line and sum(map(str.isalpha, what)) > 2, kind
            assert line not in lines, f"The {kind} reads like another message"
        lines.update(push.text.partition("\n")[0] for _, push in pushes)
        for user in users:
            user.pushes.clear()

    table = await club.lobby(key, [host], players=2, **QUICK.get(key, {}))
    form = (await host.click(table.lobby, table.lobby.control("invite:"))).message
    await choose(host, form, "invite:", guest)
    await expect("invitation")
    await guest.click(table.lobby, table.lobby.control("join:"))
    await expect("turn", also_by_dm=True)
    other = host if guest in await table.waited_for() else guest
    await other.slash(table.home, "table nudge")
    await expect("reminder")
    await other.slash(table.home, "table end")
    await expect("proposal")
    await club.bot.service.change_many(play_to_the_end, table.id)
    await expect("result")
    await host.click(table.posts[-1], table.posts[-1].control("rematch:"))
    await expect("rematch")
