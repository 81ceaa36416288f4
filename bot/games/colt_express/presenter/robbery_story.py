"""What the cards and the round's event did, in the third person."""

from collections.abc import Iterable, Mapping

from bot.engine import Event, Seat, Voice, mark
from bot.games.colt_express.presenter import names, signs
from bot.games.colt_express.rules import events as ev
from bot.games.colt_express.rules.components import Action, Bandit, LootKind
from bot.games.colt_express.rules.train import car_of, is_roof

_ROBBED = {
    LootKind.PURSE: mark("{bandit} takes a purse."),
    LootKind.JEWEL: mark("{bandit} takes a jewel."),
    LootKind.STRONGBOX: mark("{bandit} takes a strongbox!"),
}
_PUNCHED = {
    None: mark("{bandit} punches {victim}, who is thrown to {place}."),
    LootKind.PURSE: mark("{bandit} punches {victim}, who drops a purse and is thrown to {place}."),
    LootKind.JEWEL: mark("{bandit} punches {victim}, who drops a jewel and is thrown to {place}."),
    LootKind.STRONGBOX: mark(
        "{bandit} punches {victim}, who drops a strongbox and is thrown to {place}."
    ),
}
_POCKETED = mark("{bandit} punches {victim} to {place} and pockets a purse.")
_FIZZLED = {
    Action.FIRE: mark("{bandit} has nobody to shoot at."),
    Action.ROB: mark("{bandit} finds nothing to take."),
    Action.PUNCH: mark("{bandit} swings at thin air."),
}


class Teller:
    """Tells events. A bandit that is in `players` is named together with its player."""

    def __init__(self, voice: Voice, players: Mapping[Bandit, Seat]) -> None:
        self.voice, self.players = voice, players

    def lines(self, event: Event) -> list[str]:
        line = self._ending(event)
        return [line] if line else self._card(event)

    def _name(self, bandit: Bandit) -> str:
        if bandit in self.players:
            return names.player(self.players[bandit], bandit, self.voice)
        return names.bandit(bandit, self.voice)

    def _names(self, bandits: Iterable[Bandit]) -> str:
        return self.voice.all_of(map(self._name, bandits))

    def _card(self, event: Event) -> list[str]:
        say = self.voice.say
        match event:
            case ev.RobberyBegan():
                return [say("**The robbery begins.**")]
            case ev.Walked() | ev.Climbed():
                return [self._going(event)]
            case ev.Robbed(bandit, kind):
                return [f"{signs.LOOT[kind]} {say(_ROBBED[kind], bandit=self._name(bandit))}"]
            case ev.Peeked(_, value):
                return [self.voice.say("It holds {amount}.", amount=names.money(value))]
            case ev.Shot():
                return [f"{signs.ACTIONS[Action.FIRE]} {self._shooting(event)}"]
            case ev.Punched():
                return [self._punching(event), *self._chasing([event.victim] * event.caught)]
            case ev.MarshalMoved():
                return [self._patrol(event), *self._chasing(event.chased)]
            case ev.Wounded():
                return [f"{signs.WOUND} {self._wounding(event)}"]
            case ev.Fizzled(bandit, action, out_of_bullets):
                message = (
                    mark("{bandit} is out of bullets.") if out_of_bullets else _FIZZLED[action]
                )
                return [f"{signs.ACTIONS[action]} {say(message, bandit=self._name(bandit))}"]
        return []

    def _going(self, event: ev.Walked | ev.Climbed) -> str:
        walked, place = isinstance(event, ev.Walked), names.place(event.spot, self.voice)
        if walked and event.caught:
            message = mark("{bandit} walks into the Marshal and flees to the roof.")
        elif walked:
            message = mark("{bandit} moves to {place}.")
        elif event.caught:
            message = mark("{bandit} climbs down onto the Marshal and flees back up.")
        elif is_roof(event.spot):
            message = mark("{bandit} climbs up to {place}.")
        else:
            message = mark("{bandit} climbs down into {place}.")
            place = names.interior(car_of(event.spot), self.voice)
        sign = signs.ACTIONS[Action.MOVE if walked else Action.CLIMB]
        return f"{sign} {self.voice.say(message, bandit=self._name(event.bandit), place=place)}"

    def _shooting(self, event: ev.Shot) -> str:
        who = {"bandit": self._name(event.bandit), "target": self._name(event.target)}
        if event.pushed_to is None:
            return self.voice.say("{bandit} shoots {target}.", **who)
        if event.caught:
            return self.voice.say(
                "{bandit} shoots {target}, who is knocked back into the Marshal and flees to "
                "the roof.",
                **who,
            )
        place = names.place(event.pushed_to, self.voice)
        return self.voice.say(
            "{bandit} shoots {target}, who is knocked back to {place}.", place=place, **who
        )

    def _punching(self, event: ev.Punched) -> str:
        blow = self.voice.say(
            _POCKETED if event.pocketed else _PUNCHED[event.dropped],
            bandit=self._name(event.bandit),
            victim=self._name(event.victim),
            place=names.place(event.spot, self.voice),
        )
        return f"{signs.ACTIONS[Action.PUNCH]} {blow}"

    def _patrol(self, event: ev.MarshalMoved) -> str:
        voice, place = self.voice, names.interior(event.car, self.voice)
        if event.seat is None:
            line = voice.say("The Marshal walks to {place}.", place=place)
        else:
            sender = self._name(event.bandit) if event.bandit else voice.who(event.seat)
            line = voice.say("{sender} sends the Marshal to {place}.", sender=sender, place=place)
        return f"{signs.MARSHAL} {line}"

    def _chasing(self, bandits: Iterable[Bandit]) -> list[str]:
        if chased := self._names(bandits):
            return [self.voice.say("The Marshal chases {bandits} onto the roof.", bandits=chased)]
        return []

    def _wounding(self, event: ev.Wounded) -> str:
        voice, bandits = self.voice, self._names(event.bandits)
        if not event.dealt:
            return voice.say("Too few neutral bullets are left to hit {bandits}.", bandits=bandits)
        return voice.say_count(
            "{bandits} takes a neutral bullet.",
            "{bandits} each take a neutral bullet.",
            len(event.bandits),
            bandits=bandits,
        )

    def _ending(self, event: Event) -> str:
        voice = self.voice
        match event:
            case ev.EventStruck(card):
                line = voice.say("**Event: {card}**", card=names.round_card(card, voice))
                return f"{signs.ROUND_CARDS[card]} {line}"
            case ev.NobodyAffected():
                return voice.say("Nobody is affected.")
            case ev.Swept(bandits, spot):
                swept, place = self._names(bandits), names.place(spot, voice)
                return voice.say("It throws {bandits} to {place}.", bandits=swept, place=place)
            case ev.StrongboxPlaced(car):
                place = names.interior(car, voice)
                return voice.say("A second strongbox appears in {place}.", place=place)
            case ev.PurseLost(bandit):
                return voice.say("{bandit} loses a purse.", bandit=self._name(bandit))
            case ev.RansomPaid(bandits):
                paid = self._names(bandits)
                return voice.say(
                    "A ransom of {ransom} goes to {bandits}.", bandits=paid, **names.FIGURES
                )
            case ev.GameEnded(gunslingers):
                line = voice.say(
                    "The Gunslinger prize of {prize} goes to {players}.",
                    players=voice.all_of(map(voice.who, gunslingers)),
                    **names.FIGURES,
                )
                return f"{signs.GUNSLINGER} {line}"
        return ""
