"""Standing answers, for the questions that would otherwise make the table wait once more.

An answer to a warrant or a threat covers true marks and decoys alike. If a player were asked
only about the true one, the delay would name it.
"""

from enum import StrEnum

from msgspec.structs import replace

from bot.engine import Decision, Move, Seat
from bot.games.citadels.policy import power_advice
from bot.games.citadels.policy.plan_parts import Plan, Wish, borrowed, turns_to_come
from bot.games.citadels.rules import draft, moves
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.powers import rank_2, rank_4
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View


class Topic(StrEnum):
    """Each is a field of `Plan`, and the verb of its orders."""

    WARRANT = "warrant"
    THREAT = "threat"
    HEIR = "heir"
    BRIBE = "bribe"
    THEATER = "theater"
    GRAVEYARD = "graveyard"


_OF_CHARACTER = {
    Topic.WARRANT: Character.MAGISTRATE,
    Topic.THREAT: Character.BLACKMAILER,
    Topic.HEIR: Character.EMPEROR,
}
_OF_DISTRICT = {Topic.THEATER: District.THEATER, Topic.GRAVEYARD: District.GRAVEYARD}
_WISHES: dict[Topic, tuple[str, ...]] = {
    Topic.WARRANT: (*"123456", Wish.NOTHING),
    Topic.THREAT: (Wish.ALWAYS, Wish.REAL, Wish.NOTHING),
    Topic.BRIBE: (Wish.ALWAYS, *"12345", Wish.NOTHING),
    Topic.THEATER: (Wish.NOTHING,),
    Topic.GRAVEYARD: (Wish.NEW, Wish.NOTHING),
}
"""The first is the one that is suggested."""
_HEIRS = 2
"""Only the crown's holder cannot get it, so a second name always serves."""


def given(plan: Plan, topic: Topic) -> tuple[str, ...]:
    return tuple(getattr(plan, topic).split())


def forget(plan: Plan, topic: Topic) -> Plan:
    return replace(plan, **{topic.value: ""})


def topics(plan: Plan, view: View) -> list[Topic]:
    """What the viewer may soon be asked."""
    table = view.table
    if table.phase is Phase.OVER:
        return []
    playing, city = (*view.characters, borrowed(plan, view)), table.players[view.me].city
    found = [topic for topic, who in _OF_CHARACTER.items() if who in playing]
    if Character.BLACKMAILER in table.cast and Character.BLACKMAILER not in playing:
        open_to_threats = (
            who.rank > Character.BLACKMAILER.rank for who in turns_to_come(plan, view)
        )
        found += [Topic.BRIBE] * any(open_to_threats)
    return found + [topic for topic, card in _OF_DISTRICT.items() if card in city]


def unanswered(plan: Plan, view: View) -> list[Topic]:
    def words_needed(topic: Topic) -> int:
        return _HEIRS if topic is Topic.HEIR else 1

    return [topic for topic in topics(plan, view) if len(given(plan, topic)) < words_needed(topic)]


def pressing(plan: Plan, view: View) -> Topic | None:
    """The unanswered question that the viewer's own character will lead to in this round."""
    this, to_come = view.table.round, turns_to_come(plan, view)
    pending = {
        Topic.WARRANT: bool(this.warrants and this.warrants.standing),
        Topic.THREAT: bool(this.threats and this.threats.standing),
        Topic.HEIR: this.killed is Character.EMPEROR,
    }
    for topic in unanswered(plan, view):
        if topic in pending and (pending[topic] or _OF_CHARACTER[topic] in to_come):
            return topic
    return None


def orders(plan: Plan, view: View, topic: Topic) -> list[Move]:
    table, now = view.table, given(plan, topic)
    if topic is Topic.HEIR:
        listed = now if len(now) < _HEIRS else ()
        seats = map(moves.seat_word, power_advice.heirs(table, view.me))
        return [Move(topic.value, (seat,)) for seat in seats if seat not in listed]
    found = [(str(wish),) for wish in _WISHES[topic]]
    if topic is Topic.THEATER:
        ranks = (Wish.LOWER, Wish.HIGHER)[: draft.characters_each(len(table.players))]
        swaps = [
            (moves.seat_word(seat), rank.value) for seat in table.others(view.me) for rank in ranks
        ]
        return [Move(topic.value, words) for words in (*found, *swaps) if words != now]
    return [Move(topic.value, words) for words in found if words != now]


def amend(plan: Plan, order: Move) -> Plan:
    topic = Topic(order.verb)
    earlier = given(plan, topic) if topic is Topic.HEIR else ()
    words = (*earlier, *order.args) if len(earlier) < _HEIRS else order.args
    return replace(plan, **{topic.value: " ".join(words)})


def answer(plan: Plan, view: View, decision: Decision) -> Move | None:
    """The standing answer to what is asked now, if there is one."""
    table = view.table
    match table.phase:
        case Phase.GRAVEYARD if plan.graveyard and table.rubble:
            new = table.rubble not in view.hand and table.may_add(view.me, table.rubble)
            return moves.RECOVER if plan.graveyard == Wish.NEW and new else moves.DECLINE
        case Phase.WARRANT if plan.warrant:
            wanted = plan.warrant.isdigit() and table.site.card.cost >= int(plan.warrant)
            return (
                moves.CONFISCATE
                if wanted and moves.CONFISCATE in decision.moves
                else moves.LET_BUILD
            )
        case Phase.THREAT if plan.threat:
            real = view.real_threat is table.acting.character
            shows = plan.threat == Wish.ALWAYS or (plan.threat == Wish.REAL and real)
            return moves.SHOW_THREAT if shows else moves.DROP_THREAT
        case Phase.BRIBE if plan.bribe:
            within = plan.bribe.isdigit() and rank_2.bribe(table.players[view.me].coins) <= int(
                plan.bribe
            )
            return moves.PAY_BRIBE if within or plan.bribe == Wish.ALWAYS else moves.REFUSE_BRIBE
        case Phase.THEATER if plan.theater == Wish.NOTHING:
            return moves.NO_THEATER
        case Phase.THEATER if plan.theater:
            seat, rank = given(plan, Topic.THEATER)
            return Move("theater", (seat, view.characters[0 if rank == Wish.LOWER else -1].key))
        case Phase.HEIR:
            return crowning(plan, view)
    return None


def crowning(plan: Plan, view: View) -> Move | None:
    """The first heir who does not have the crown. A coin is taken before a card."""
    table = view.table
    heirs = (moves.seat_of(word) for word in given(plan, Topic.HEIR))
    heir: Seat | None = next((seat for seat in heirs if seat != table.crown), None)
    if heir is None:
        return None
    return rank_4.tributes(table, heir)[0] if table.turn else moves.towards("crown", heir)
