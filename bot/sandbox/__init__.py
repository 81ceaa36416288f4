"""A stand-in Discord on loopback, for tests, benchmarks and the demo.

It serves an unmodified discord.py client, in this event loop or another process:

    async with Sandbox() as sandbox:
        channel = sandbox.add_server("Club").add_channel("games")
        ana = sandbox.add_user("Ana", locale="ja")
        ...  # start a bot with sandbox.token, sandbox.api_url and sandbox.gateway_url
        await sandbox.ready()

        answer = await ana.slash(channel, "dice roll", sides=6)
        answer = await ana.click(answer.message, answer.message.control("again:"))
        thread = await sandbox.until(lambda: channel.threads and channel.threads[0])
        assert ana in thread.history(ana)[-1].pinged
        assert not sandbox.violations

Acting. `User.slash`, `autocomplete`, `click`, `select` and `submit` may run side by side. Each
follows a deferral to its edit and returns an `Answer`: `message`, `modal`, `choices`, `seconds`,
`deferred`, `unanswered`. What Discord's client would not let a person do raises `Refused`;
`force=True` sends a stale or made-up `custom_id` or value all the same.

Looking. A `Message` is live, so an edit shows in it: `text`, `content`, `embeds`, `controls`,
`control(prefix)`, `files`, `pinged`, `silent`, `ephemeral`, `is_v2`, `visible_to(user)`, `thread`,
`deleted`. Its `pictures` say how large a desktop and a phone draw each one. `user.pushes` is what
their lock screen showed. A `Channel` has `history(viewer)`, `last(viewer)` and `threads`;
`user.dm` is a channel too. `Sandbox.until` waits for a condition and `Sandbox.watch` reports each
change. `Sandbox.requests` lists every request and `Sandbox.violations` every broken limit.

Changing a place. `channel.deny(permission, user or role)`, `allow`, `archive`, `lock`, `unlock`,
`delete`, `add_thread(name, private=, owner=)`; `message.delete()`; `user.dms_open = False`,
`user.leave(server)`; `server.blocked_words`, `notify_of_all_messages()`, `add_bot()`,
`remove_bot(keep_commands=)`; `sandbox.application`, `add_entry_point()`.

Failures. `sandbox.revoke_token()`, `drop_gateway()`, `close_gateway()`; `sandbox.buckets.enforced`;
and `sandbox.faults.once(Fault.BAD_GATEWAY)`, `at_random(rates, seed)`, `refuse(code)`,
`ban(seconds)`, `refuse_uploads`, `upload_seconds` and `clear()`.
"""

from bot.sandbox.components import Control, Modal, Option
from bot.sandbox.content import File, Picture
from bot.sandbox.errors import Refused
from bot.sandbox.faults import Fault
from bot.sandbox.permissions import Permission
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.screens import Drawn, Frame
from bot.sandbox.traffic import Request, Violation
from bot.sandbox.world import Answer, Channel, ChannelKind, Message, Push, Role, Server, User

__all__ = [
    "Answer",
    "Channel",
    "ChannelKind",
    "Control",
    "Drawn",
    "Fault",
    "File",
    "Frame",
    "Message",
    "Modal",
    "Option",
    "Permission",
    "Picture",
    "Push",
    "Refused",
    "Request",
    "Role",
    "Sandbox",
    "Server",
    "User",
    "Violation",
]
