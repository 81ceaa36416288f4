"""Looking for one seat's secrets in all that anyone else was shown, and in the bot's log."""

import base64
from collections.abc import Iterable, Sequence

from benchmarks.soaking.ledger import Ledger
from bot import games
from bot.chat.messages.words import TableVoice
from bot.engine import FastChance, Seat, visible
from bot.store.models import LogRow, Table

PRIVATE_CONTROLS = ("move", "plan", "undo", "back", "page")


def leaks(
    table: Table, rows: Sequence[LogRow], states: Sequence[object], ledger: Ledger, logged: str
) -> list[str]:
    known, secret = _lines_by_viewer(table, rows, states)
    ledger.counts["secret_lines"] += len(secret - known[None])
    seed = table.details.seed
    seeds = (seed.hex(), base64.b64encode(seed).decode(), repr(seed))
    findings = []
    for shown in ledger.shown[table.id]:
        if shown.has("rematch:"):  # a result tells all
            continue
        ledger.counts["messages_searched"] += 1
        viewer = table.seat_of(shown.reader.id) if shown.reader else None
        whom = shown.reader.name if shown.reader else "everyone"
        for kind, _, *rest in (address.split(":") for address in shown.addresses):
            if kind in PRIVATE_CONTROLS and rest[0] != str(viewer):
                findings.append(f"{whom} saw the controls of seat {rest[0]}")
        # A half-made move has lines of its own, which might equal another seat's by chance.
        lines = set() if shown.has("back:") else _lines([shown.text])
        findings += [f"{whom} saw a secret: {line}" for line in lines & secret - known[viewer]]
        findings += [f"{whom} saw the seed" for form in seeds if form in shown.text]
    unloggable = (*seeds, *(secret - known[None]))
    return sorted({*findings, *(f"logged: {text}" for text in unloggable if text in logged)})


def _lines_by_viewer(
    table: Table, rows: Sequence[LogRow], states: Sequence[object]
) -> tuple[dict[Seat | None, set[str]], set[str]]:
    """The lines that each viewer may read at some time, and those that tell of a secret.

    A panel's line is secret if it changes when all that a spectator cannot see is dealt anew.
    """
    game = games.get(table.game)
    rules, presenter, table_voice = game.rules, game.presenter, TableVoice(table, game, "en")
    voice, seats = table_voice.game_voice, range(len(table.chairs))
    known: dict[Seat | None, set[str]] = {viewer: set() for viewer in (None, *seats)}
    secret: set[str] = set()

    def named(lines: Iterable[str]) -> set[str]:
        return _lines(map(table_voice.text, lines))

    def holding(state: object, seat: Seat) -> set[str]:
        return named(presenter.panel.screen(rules.view(state, seat), None, None, voice).lines)

    for row, state in zip(rows, states, strict=True):
        events, public = rules.load_events(row.events), rules.view(state, None)
        for viewer, lines in known.items():
            seen = visible(events, viewer)
            for run in (seen, *([event] for event in seen)):
                lines |= named(presenter.narrator.story(run, voice))
        for event in events:
            if event.seen_by is not None:
                secret |= named(presenter.narrator.story([event], voice))
        known[None] |= named(presenter.board.lines(public, voice))
        if not rules.decisions(state):
            continue
        redealt = rules.imagine(public, FastChance(row.number))
        for seat in seats:
            known[seat] |= (held := holding(state, seat))
            secret |= held - holding(redealt, seat)
            view, decision = rules.view(state, seat), rules.decision(state, seat)
            known[seat] |= named(presenter.panel.screen(view, decision, None, voice).lines)
    for seat in seats:
        known[seat] |= known[None]
    return known, secret


def _lines(texts: Iterable[str]) -> set[str]:
    lines = (line.removeprefix("> ").strip() for text in texts for line in text.splitlines())
    return set(filter(None, lines))
