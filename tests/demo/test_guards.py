"""The page's server refuses other sites, and bad input from its own page."""

import aiohttp
import pytest

from bot.sandbox import Sandbox
from bot.sandbox.messages import File
from bot.sandbox.page import Language, Page, Stage


@pytest.fixture
async def page():
    sandbox = Sandbox()
    server = sandbox.add_server()
    server.add_channel("games")
    sandbox.add_user("Ana")
    page = Page(Stage(server, [Language("en-US", "English")]))
    await page.start()
    yield page
    await page.stop()


@pytest.fixture
async def http(page):
    async with aiohttp.ClientSession(page.url) as session:
        yield session


@pytest.fixture
def channel(page):
    return page.stage.server.channels[0]


@pytest.fixture
def ana(page):
    return next(iter(page.stage.world.users.values()))


@pytest.fixture
def hello(ana, channel):
    return {"do": "say", "user": str(ana.id), "channel": str(channel.id), "text": "Hello"}


@pytest.fixture
def own(page):
    return {"Origin": page.url.rstrip("/")}


async def test_its_own_page_may_act_even_through_a_forwarded_port(http, hello, own, channel):
    for headers in (own, {"Host": "localhost:9", "Origin": "http://localhost:9"}):
        assert (await http.post("/actions", json=hello, headers=headers)).status == 200
    assert [message.text for message in channel.history()] == ["Hello", "Hello"]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:9"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "localhost.other.example", "Origin": "http://localhost.other.example"},
    ],
    ids=str,
)
async def test_another_site_can_neither_act_nor_listen(http, hello, channel, headers):
    assert (await http.post("/actions", json=hello, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/events", headers=headers)
    assert channel.history() == []


async def test_another_site_can_neither_read_nor_frame_it(http):
    assert (await http.get("/", headers={"Host": "other.example"})).status == 403
    headers = (await http.get("/")).headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Cross-Origin-Resource-Policy"] == "same-origin"


async def test_an_attachment_is_never_served_as_a_page(http, page):
    page.stage.world.files[1] = File(1, "game.html", 3, b"<p>")
    assert (await http.get("/attachments/1/game.html")).content_type == "application/octet-stream"


@pytest.mark.parametrize(
    "path", ["/server.py", "/..%2Fserver.py", "/none.js", "/attachments/2/a", "/offers/0/ja.png"]
)
async def test_nothing_else_is_served(http, path):
    assert (await http.get(path)).status == 404


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"do": "fly"}, "Invalid value 'fly'"),
        ({"user": "Ana"}, "no such user"),
        ({"channel": "1"}, "no such channel"),
        ({"text": 5}, "Expected `str`"),
        ({"text": "a" * 2001}, "1 to 2000 characters"),
        ({"do": "press", "message": "1", "customId": "a"}, "no such message"),
        ({"do": "command", "name": "dice", "options": {}}, "no command /dice"),
        ({"do": "submit", "values": {}}, "no longer open"),
        ({"do": "speak", "locale": "xx"}, "no language 'xx'"),
        ({"do": "begin", "offer": -1}, "no such offer"),
    ],
)
async def test_a_bad_action_is_refused_with_its_cause(http, hello, own, change, cause):
    response = await http.post("/actions", json=hello | change, headers=own)
    assert response.status == 400
    assert cause in (await response.json())["refused"]


async def test_a_tab_is_not_sent_what_its_user_cannot_see(http, own, page, ana, channel):
    secret = ana.say(channel, "Secret")
    secret.only_for = page.stage.world.bot
    public = ana.say(channel, "Public")
    async with http.ws_connect("/events", headers=own) as socket:
        await socket.send_json({"channel": str(channel.id), "message": str(secret.id)})
        seen = await socket.receive_str()
    assert public.text in seen
    assert secret.text not in seen
