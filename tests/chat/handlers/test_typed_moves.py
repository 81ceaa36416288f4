"""Moves typed as slash commands, by someone in a hurry on a phone."""

import pytest

from bot import games, locales
from bot.chat.game_cog import GameCog, MoveCommand
from bot.store import log, tables
from bot.tables import transaction
from bot.tables.play import step
from tests.e2e.club import offered
from tests.e2e.pressing import as_written
from tests.games.citadels.scene import A, B
from tests.games.citadels.scene import Scene as Citadels
from tests.games.colt_express.scene import Scene as Colt
from tests.games.tokaido.scenes import Scene as Tokaido

pytestmark = pytest.mark.usefixtures("text_only")


def assassin():
    return Citadels.holding("assassin king bishop warlord")


def builder():
    own = {"coins": 2, "hand": "temple tavern prison market"}
    return Citadels.holding("king bishop merchant warlord", players={A: own}).play("coins")


def thief():
    """Who has yet to name a target, so no label says that a build ends the turn."""
    own = {"coins": 2, "hand": "prison"}
    scene = Citadels.holding("thief king bishop warlord", players={A: own})
    return scene.play("coins")


def magician():
    own = {"hand": "temple tavern tavern prison"}
    return Citadels.holding("magician king bishop warlord", players={A: own})


HOARD = (
    "watchtower cathedral monastery fortress battlefield university observatory library "
    "temple tavern manor"
)


def hoarder():
    return Citadels.holding("magician king bishop warlord", players={A: {"hand": HOARD}})


def warlord():
    players = {B: {"city": "tavern graveyard"}, 2: {"city": "tavern"}}
    scene = Citadels.holding("warlord king merchant thief", players=players)
    return scene.until("warlord").play("coins")


def graveyard():
    return warlord().play("destroy 2 tavern")


def road():
    return Tokaido()


def temple():
    return Tokaido().play("go 2")


def crossroads(stop):
    return lambda: Tokaido(crossroads=True).play(f"go {stop}")


def guides():
    return Tokaido(traveller="yoshiyasu").play("go 3", encounters=["sea-guide", "paddy-guide"])


def village():
    return Tokaido().play("go 1", souvenirs=["gofu", "hashi", "haori"])


def calligraphy():
    return Tokaido(crossroads=True).play("go 3", "choose calligraphy")


def two_bandits():
    scene = Colt("django+doc tuco+belle")
    scene.hold(0, "move django", "fire doc", "rob django")
    return scene


def cover():
    scene = two_bandits()
    scene.play("play fire doc")
    return scene


class Typing:
    """A table at one scene, and the player who is asked there."""

    @classmethod
    async def at(cls, club, scene, locale="en-US"):
        self, state = cls(), scene().state
        self.key = type(state).__module__.split(".")[2].removesuffix("_express")
        seats = len(getattr(state, "table", state).players)
        users = [club.sandbox.add_user(f"P{seat}", locale=locale) for seat in range(seats)]
        self.club, self.table = club, await club.game(self.key, users)

        def put_in_place(db, moment):
            with transaction.changing(db, self.table.id, moment) as session:
                session.set_state(state)
                step._ask(session)

        await club.bot.service.change_many(put_in_place)
        (self.user,) = await self.table.waited_for()
        self.names = {seat: e.name for seat, e in (await self.table.stored()).people().items()}
        return self

    async def send(self, command):
        """`verb option:text`, where `{1}` is the second seat's name."""
        verb, _, rest = command.partition(" ")
        option, _, text = rest.partition(":")
        options = {option: text.format(*self.names.values())} if option else {}
        answer = await self.user.slash(self.table.home, f"{self.key} {verb}", **options)
        return answer.message

    async def suggestions(self, verb, option, text=""):
        home = self.table.home
        return (await self.user.autocomplete(home, f"{self.key} {verb}", option, text)).choices

    async def made(self):
        rows = await self.club.database.read(log.everything, self.table.id)
        return [row.move for row in rows[1:]]


@pytest.mark.parametrize(
    ("scene", "command", "move"),
    [
        (warlord, "destroy target:{1}'s Tavern", "destroy 2 tavern"),
        (graveyard, "graveyard answer:take", "graveyard recover"),
        (two_bandits, "play card:Django's Move", "play move django"),
        (two_bandits, "play card:Django steal", "play rob django"),
        (two_bandits, "play card:いどう Django", "play move django"),
        (village, "buy cards:Gofu and Hashi", "buy gofu hashi"),
        (village, "buy cards:ごふ と はし", "buy gofu hashi"),
        (road, "go stop:5 おんせん", "go 5"),
        (guides, "keep encounter:海洋向导", "keep sea-guide"),
        (crossroads(5), "choose activity:onsen", "choose spring"),
        (two_bandits, "play card:开枪 Doc", "play fire doc"),
        (assassin, "kill character:こくおう", "kill king"),
        (builder, "build district:监狱", "build prison"),
        (builder, "build district:Prison end", "build prison"),
        (thief, "build district:Prison end", "build prison"),
        (assassin, "kill character:4", "kill king"),
        (assassin, "do action:Kill the King", "kill king"),
        (temple, "do action:donate 2", "donate 2"),
    ],
)
async def test_the_words_of_a_button_make_its_move(club, scene, command, move):
    typing = await Typing.at(club, scene)
    await typing.send(command)
    assert [made.removesuffix(" end") for made in await typing.made()] == [move]


@pytest.mark.parametrize(
    ("scene", "command", "nearest", "said"),
    [
        (assassin, "kill character:k", "kill king", ""),
        (builder, "build district:Prisn", "build prison", ""),
        (calligraphy, "buy cards:no", "buy nostalgia", ""),
        (road, "go stop:to the hot spring please", "go 5", "Do you mean this?"),
        (road, "go stop:温泉に行く", "go 5", "Do you mean this?"),
        (road, "go stop:おんせん", "go 5", "Do you mean this?"),
        (guides, "keep encounter:あんないにん", "keep sea-guide", "Which one?"),
        (road, "go stop:onsen", "go 5", "Do you mean this?"),
        (road, "go stop:农场", "go 7", "Do you mean this?"),
        (crossroads(7), "choose activity:farm", "choose work", "Which one?"),
        (temple, "donate coins:-3", "donate 3", "“-3” is not something"),
        (temple, "choose activity:donate", "donate 1", "use `/tokaido donate`"),
        (cover, "play card:Rob Django", "cover rob django", "use `/colt cover`"),
    ],
)
async def test_a_guess_is_asked_about_nearest_first(club, scene, command, nearest, said):
    typing = await Typing.at(club, scene)
    asked = await typing.send(command)
    assert await typing.made() == [] and said in as_written(asked.text).replace("\\", "")
    await typing.user.click(asked, offered(asked, "move:")[0])
    assert await typing.made() == [nearest]


@pytest.mark.parametrize(
    ("stop", "activity", "verb"), [(2, "Donation", "donate"), (1, "Legendary objects", "buy")]
)
async def test_an_activity_with_a_verb_of_its_own_is_not_refused(club, stop, activity, verb):
    typing = await Typing.at(club, crossroads(stop))
    asked = await typing.send(f"choose activity:{activity}")
    assert "Which one?" in asked.text and "not something" not in asked.text
    await typing.user.click(asked, offered(asked, "move:")[0])
    assert [made.split()[0] for made in await typing.made()] == [verb]


async def test_unknown_text_stays_text_and_gets_the_choices(club):
    shown = await (await Typing.at(club, assassin)).send("kill character:**zzz**")
    assert r"\*\*zzz\*\*" in shown.text and len(offered(shown, "move:")) > 3


@pytest.mark.parametrize("label", ["undo", "取消", "收回", "とりけし", "撤销"])
async def test_a_typed_undo_takes_back_a_step_or_says_why_not(club, label):
    typing = await Typing.at(club, assassin)
    assert "no step to take back" in (await typing.send(f"do action:{label}")).text
    await typing.send("coins")
    assert await typing.made() == ["coins"]
    assert "Taken back" in (await typing.send(f"do action:{label}")).text
    assert await typing.made() == []


@pytest.mark.parametrize("scene", [builder, road, two_bandits])
async def test_each_tool_is_typed_as_it_is_pressed(club, scene):
    typing = await Typing.at(club, scene)
    table, user = typing.table, typing.user
    await table.allow_hints()
    more = await typing.send("do action:more")
    shown = [*(await table.panel(user)).controls, *more.controls]
    for tool in [c for c in shown if not c.custom_id.startswith(("move:", "memo:", "dms:"))]:
        pressed = await user.click(table.posts[-1], tool.custom_id, force=True)
        assert (await typing.send(f"do action:{tool.label}")).text == pressed.message.text
    assert await typing.made() == []


@pytest.mark.parametrize(
    ("locale", "typed", "label"),
    [("en-US", "und", "Undo"), ("ja", "undo", "取消"), ("zh-TW", "撤", "收回")],
)
async def test_a_half_typed_tool_is_suggested_before_a_move_like_it(club, locale, typed, label):
    typing = await Typing.at(club, assassin, locale)
    await typing.send("coins")
    first, *_ = await typing.suggestions("do", "action", typed)
    assert first.label == label
    await typing.send(f"do action:{first.value}")
    assert await typing.made() == []


async def test_tools_are_suggested_after_the_moves_that_fit_and_while_waiting(club):
    typing = await Typing.at(club, builder)
    labels = [each.label for each in await typing.suggestions("do", "action", "b")]
    assert labels[0].startswith("Build") and "Board" in labels
    assert "Board" not in [e.label for e in await typing.suggestions("build", "district", "b")]
    typing.user = next(each for each in typing.table.users if each is not typing.user)
    assert [each.label for each in await typing.suggestions("do", "action", "boa")] == ["Board"]


async def test_a_rival_named_after_a_tool_does_not_make_it_a_move(club):
    typing = await Typing.at(club, magician)

    def rename(db):
        table = tables.load(db, typing.table.id, lock=True)
        table.holder(B).name = "Undo"
        tables.save(db, table)

    await club.database.write(rename)
    await typing.send("coins")
    assert "Taken back" in (await typing.send("do action:undo")).text
    await typing.send("do action:swap undo")
    assert await typing.made() == ["swap 2"]


async def test_another_buttons_label_is_refused_with_what_would_work(club):
    typing = await Typing.at(club, road)
    asked = await typing.send("do action:Disagree")
    assert "“Disagree” is not a move" in asked.text and "have to be pressed" in asked.text
    typing.user = next(each for each in typing.table.users if each is not typing.user)
    waiting = await typing.send("do action:undo")
    assert "not your turn" in waiting.text and "Refresh or Board. Other" in waiting.text
    assert offered(waiting, "board:")
    assert "Log, page 1" in (await typing.send("do action:log")).text


async def test_a_misspelt_name_is_suggested(club):
    typing = await Typing.at(club, builder)
    assert (await typing.suggestions("build", "district", "Prisn"))[0].value == "prison"


async def test_a_refusal_names_a_command_that_can_be_tapped_in_any_language(club):
    typing = await Typing.at(club, temple, "ja")
    donate = ("tokaido donate", club.sandbox.command_id("tokaido donate"))
    assert donate in (await typing.send("bet")).command_mentions


@pytest.mark.parametrize("locale", ["en-US", "ja", "zh-TW"])
async def test_a_suggestion_names_its_cards_and_its_label_redraws_those(club, locale):
    typing = await Typing.at(club, magician, locale)
    singles = await typing.suggestions("exchange", "districts")
    assert len({choice.label for choice in singles}) == len(singles) >= 3
    choice = (await typing.suggestions("exchange", "districts", "tavern tavern pri"))[0]
    await typing.send(f"exchange districts:{choice.label}")
    (made,) = await typing.made()
    assert sorted(made.split()) == ["exchange", "prison", "tavern", "tavern"]


async def test_a_hint_to_redraw_names_the_cards(club):
    def with_spares():
        own = {"hand": "temple tavern", "city": "temple tavern"}
        others = {seat: {"hand": ""} for seat in (1, 2, 3)}
        return Citadels.holding("magician king bishop warlord", players={A: own} | others)

    typing = await Typing.at(club, with_spares)
    table, user = typing.table, typing.user
    await table.allow_hints()
    hint = (await user.click(await table.panel(user), f"hint:{table.id}", force=True)).message
    advice = hint.text.partition("💡")[2]
    assert "Redraw" in advice and "Temple" in advice and "Tavern" in advice


@pytest.mark.parametrize(("verb", "option"), [("exchange", "districts"), ("do", "action")])
async def test_a_long_redraws_labels_differ_and_each_redraws_its_cards(club, verb, option):
    typing = await Typing.at(club, hoarder)
    so_far = HOARD[: HOARD.index(" temple")]
    choices = await typing.suggestions(verb, option, so_far)
    assert len({choice.label for choice in choices}) == len(choices) > 3
    assert not any("…" in choice.label for choice in choices)
    choice = next(each for each in choices if each.value.endswith("tavern"))
    await typing.send(f"{verb} {option}:{choice.label}")
    (made,) = await typing.made()
    assert sorted(made.split()) == sorted(f"exchange {so_far} tavern".split())


@pytest.mark.parametrize("key", games.FOLDERS)
async def test_do_alone_carries_a_game_on_by_the_labels_of_its_suggestions(club, key):
    users = [club.sandbox.add_user(each, locale=each) for each in ("en-US", "ja", "zh-TW")]
    table = await club.game(key, users)
    for made in range(12):
        user = (await table.waited_for())[0]
        choices = (await user.autocomplete(table.home, f"{key} do", "action", "")).choices
        await user.slash(table.home, f"{key} do", action=club.rng.choice(choices).label)
        assert (await table.stored()).moves == made + 1
        club.clock.now += 10


@pytest.mark.parametrize(
    ("verbs", "added"), [(["roll"], True), (["do"], False), ([f"v{n}" for n in range(24)], False)]
)
def test_any_cog_gets_do_if_it_has_none_and_has_room(verbs, added):
    class Own(GameCog):
        key, group_name, summary = "colt", "own", "A game"
        moves = tuple(MoveCommand(verb, "Its own") for verb in verbs)

    commands = Own(None).group.commands
    learns = 1 + len(verbs) + added < 25
    assert len(commands) == 1 + len(verbs) + added + learns <= 25


async def test_a_table_is_found_by_its_number_or_its_label(club):
    first = await club.lobby("colt", club.users[:1])
    elsewhere = club.server.add_channel("elsewhere")

    def fill_server(db):
        table = tables.load(db, first.id)
        for _ in range(999):
            tables.add(db, table)

    await club.database.write(fill_server)
    assert not (await club.users[1].autocomplete(elsewhere, "table end", "table", "500")).choices
    for language in locales.languages():
        await club.change_settings(club.moderator, language=language)
        found = await club.moderator.autocomplete(elsewhere, "table end", "table", "500")
        assert found.choices[0].value == "500"
        await club.change_settings(club.moderator, language="en")
        label = found.choices[0].label
        again = await club.moderator.autocomplete(elsewhere, "table end", "table", label)
        assert again.choices[0].value == "500"
    ended = await club.moderator.slash(elsewhere, "table end", table="-500")
    assert "table's number" in ended.message.text
    label = (
        (await club.users[0].autocomplete(elsewhere, "table resign", "table", "")).choices[0].label
    )
    answer = await club.users[0].slash(elsewhere, "table resign", table=label)
    assert "table's number" not in answer.message.text
