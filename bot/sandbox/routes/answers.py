"""The routes that answer an interaction, by its token."""

from bot.sandbox import payloads
from bot.sandbox.errors import Json
from bot.sandbox.posting import Draft
from bot.sandbox.routes.call import Call, route


@route("POST", "/interactions/{interaction}/{token}/callback")
def respond(call: Call) -> Json:
    draft = Draft(call.body.get("data") or {}, call.uploads)
    # With uploads, discord.py lists the attachments beside the data instead of inside it.
    if "attachments" in call.body:
        draft.body.setdefault("attachments", call.body["attachments"])
    return call.interactions.respond(call.path["token"], call.body["type"], draft)


@route("POST", "/webhooks/{application}/{token}")
def follow_up(call: Call) -> Json:
    return payloads.message(call.interactions.follow_up(call.path["token"], call.draft))


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def get_answer(call: Call) -> Json:
    return payloads.message(call.interactions.message(call.path["token"], call.path["message"]))


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_answer(call: Call) -> Json:
    token, which = call.path["token"], call.path["message"]
    return payloads.message(call.interactions.edit(token, which, call.draft))


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_answer(call: Call) -> None:
    call.interactions.delete(call.path["token"], call.path["message"])
