"""Each legal move as a choice: what it costs and what it brings, for this player, now."""

from msgspec.structs import replace

from bot.engine import Choice, Move, Voice, mark
from bot.games.tokaido.presenter import names, signs
from bot.games.tokaido.presenter.card_texts import FIGURES, effect
from bot.games.tokaido.rules import moves, prices
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    BATHHOUSE_POINTS,
    KIND,
    LEGENDS,
    PANORAMA_PARTS,
    SPRINGS,
    STARTING_COINS,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.view import View

# For each stop, a form that fits a button and a fuller one.
_STOPS = {
    Stop.INN: (mark("Inn: a meal"), mark("Inn: a meal for +{meal_points}, you have {coins}")),
    Stop.VILLAGE: (
        mark("Village: souvenirs"),
        mark("Village: {on_sale} souvenirs, you have {coins}"),
    ),
    Stop.FARM: (mark("Farm: {farm_coins} coins"),) * 2,
    Stop.SPRING: (mark("Hot spring: +{least} or +{most}"),) * 2,
    Stop.TEMPLE: (mark("Temple: donate"), mark("Temple: +1 for each coin given, you have {coins}")),
    Stop.ENCOUNTER: (mark("Encounter: a card"), mark("Encounter: points, coins or a gift")),
}
_ACTIVITIES = {
    Activity.SOUVENIRS: mark("See {on_sale} souvenirs"),
    Activity.LEGEND: mark("Buy a legendary object"),
    Activity.WORK: mark("Work for {farm_coins} coins"),
    Activity.GAMBLE: mark("Stake {gaming_stake} coins, win 0 to {jackpot}"),
    Activity.CHERRY: mark("Cherry tree: +{cherry_points} and {cherry_coins} coin"),
    Activity.SPRING: mark("Hot spring: +{least} or +{most}"),
    Activity.BATHHOUSE: mark("Bathhouse, {bathhouse_price} coin: +{bath}"),
    Activity.AMULET: mark("Buy an amulet for {secret_price} coin"),
    Activity.ENCOUNTER: mark("Draw an encounter"),
    Activity.CALLIGRAPHY: mark("Buy calligraphy for {secret_price} coin"),
}
_PASSES = {
    Phase.ACTIVITY: mark("Do no more here"),
    Phase.SOUVENIRS: mark("Buy nothing"),
    Phase.VITALITY: mark("No extra turn"),
    Phase.BET: mark("Do not bet"),
    Phase.FREE_MEAL: mark("Refuse and see the menu"),
    Phase.MEAL: mark("Order nothing"),
}


def choice(view: View, move: Move, voice: Voice) -> Choice:
    """A move with a label short enough for a button, unless it is a basket of souvenirs."""
    word = move.args[0] if move.args else ""
    match move.verb:
        case "go":
            return stop_button(view, move, voice)
        case "neutral":
            stop = view.table.road.stops[int(word)]
            return Choice(names.space(int(word), stop, voice), move, sign=signs.STOP[stop])
        case "pick":
            coins = names.coins(STARTING_COINS[Traveller(word)], voice)
            label = voice.say("{name}, {coins}", name=names.card(word, voice), coins=coins)
            return Choice(label, move, effect(Traveller(word), voice), signs.TRAVELLER)
        case "choose":
            return _activity(view, move, voice)
        case "donate":
            coins = names.coins(int(word), voice)
            label = voice.say("Donate {coins}: +{points}", coins=coins, points=word)
            return Choice(label, move, sign=signs.STOP[Stop.TEMPLE])
        case "buy":
            return _purchase(view, move, voice)
        case "eat":
            return _meal(view, move, voice)
        case "keep":
            detail = effect(Encounter(word), voice)
            return Choice(names.card(word, voice), move, detail, signs.STOP[Stop.ENCOUNTER])
        case "paint":
            return Choice(_next_part(view, Stop(word), voice), move, sign=signs.STOP[Stop(word)])
        case "use":
            label = voice.say("Use {amulet}", amulet=names.card(word, voice))
            return Choice(label, move, effect(Amulet(word), voice), signs.AMULET)
        case "bet":
            label = voice.say("Stake {jirocho_stake} coin, win 0 to {die_most}", **FIGURES)
            return Choice(label, move, sign=signs.ACTIVITY[Activity.GAMBLE])
    return Choice(_pass(view, voice), move)


def moves_again(view: View, position: int) -> bool:
    return position < END and view.table.is_last_at(view.me, position)


def stop_button(view: View, move: Move, voice: Voice) -> Choice:
    position = int(move.args[0])
    button = stop_in_brief(view, position, move, voice)
    if moves_again(view, position):
        return replace(button, label=f"{button.label} {signs.AGAIN}")
    return button


def stop_in_brief(view: View, position: int, move: Move, voice: Voice) -> Choice:
    """A stop for a button, with the sign of what Crossroads adds to it."""
    stop = view.table.road.stops[position]
    label = f"{position} · {_gain(view, stop, voice, in_full=False)}"
    if other := _other_activity(view, stop):
        label += f" / {signs.ACTIVITY[other]}"
    return Choice(label, move, sign=signs.STOP[stop])


def stop_in_full(view: View, position: int, move: Move, voice: Voice) -> Choice:
    """A stop for a menu, with what Crossroads adds to it as the detail."""
    stop = view.table.road.stops[position]
    label = f"{position} · {_gain(view, stop, voice, in_full=True)}"
    other = _other_activity(view, stop)
    detail = voice.say("Or: {other}.", other=_say(view, _ACTIVITIES[other], voice)) if other else ""
    return Choice(label, move, detail, signs.STOP[stop])


def stop_option(view: View, move: Move, voice: Voice) -> Choice:
    position = int(move.args[0])
    option = stop_in_full(view, position, move, voice)
    if not moves_again(view, position):
        return option
    return replace(option, detail=f"{what_follows(view, position, voice)} {option.detail}".strip())


def what_follows(view: View, position: int, voice: Voice) -> str:
    if moves_again(view, position):
        return voice.say("After this stop you move again.")
    return voice.say("This stop ends your turn.")


def _gain(view: View, stop: Stop, voice: Voice, *, in_full: bool) -> str:
    if stop not in PANORAMA_PARTS:
        return _say(view, _STOPS[stop][in_full], voice)
    if stop in view.player.unfinished():
        return _next_part(view, stop, voice)
    if view.table.cherry_trees:
        return _say(view, _ACTIVITIES[Activity.CHERRY], voice)
    return voice.say("{panorama}: finished", panorama=names.stop(stop, voice))


def _other_activity(view: View, stop: Stop) -> Activity | None:
    table, player = view.table, view.player
    if not table.settings.crossroads or stop is Stop.INN:
        return None
    usual, other = ACTIVITIES[stop]
    has_choice = all(moves.is_possible(table, player, each, stop) for each in (usual, other))
    return other if has_choice else None


def _say(view: View, message: str, voice: Voice) -> str:
    bonus = prices.old_age_bonus(view.player)
    return voice.say(
        message,
        coins=names.coins(view.player.coins, voice),
        on_sale=min(FIGURES["souvenirs_shown"], len(view.table.souvenirs)),
        least=min(SPRINGS) + bonus,
        most=max(SPRINGS) + bonus,
        bath=BATHHOUSE_POINTS + bonus,
        jackpot=FIGURES["gaming_stake"] * FIGURES["die_most"],
        **FIGURES,
    )


def _next_part(view: View, panorama: Stop, voice: Voice) -> str:
    return voice.say(
        "{panorama}, part {part}: +{points}",
        panorama=names.stop(panorama, voice),
        part=view.player.panoramas[panorama] + 1,
        points=prices.panorama_points(view.table, view.player, panorama),
    )


def _activity(view: View, move: Move, voice: Voice) -> Choice:
    activity = Activity(move.args[0])
    if activity is Activity.PANORAMA:
        stop = view.table.stop_of(view.me)
        return Choice(_next_part(view, stop, voice), move, sign=signs.STOP[stop])
    return Choice(_say(view, _ACTIVITIES[activity], voice), move, sign=signs.ACTIVITY[activity])


def _priced(name: str, price: int, points: int, voice: Voice) -> str:
    if not price:
        return voice.say("{name}, free: +{points}", name=name, points=points)
    coins = names.coins(price, voice)
    return voice.say("{name}, {coins}: +{points}", name=name, coins=coins, points=points)


def _devoted(move: Move, price: int) -> int:
    return price if moves.amulet_of(move) is Amulet.DEVOTION else 0


def _purchase(view: View, move: Move, voice: Voice) -> Choice:
    word = move.args[0]
    if view.table.phase in (Phase.AMULET, Phase.CALLIGRAPHY):
        is_amulet = view.table.phase is Phase.AMULET
        coins = names.coins(FIGURES["secret_price"], voice)
        label = voice.say("{name}, {coins}", name=names.card(word, voice), coins=coins)
        detail = effect(Amulet(word) if is_amulet else Calligraphy(word), voice)
        return Choice(label, move, detail, signs.AMULET if is_amulet else signs.CALLIGRAPHY)
    basket = moves.basket_of(move)
    costs = prices.basket_costs(view.player, basket)
    points = prices.basket_points(view.player, basket) + _devoted(move, max(costs))
    label = _priced(names.cards(basket, voice), sum(costs), points, voice)
    if basket[0] in LEGENDS:
        return Choice(label, move, effect(KIND[basket[0]], voice), signs.KIND[KIND[basket[0]]])
    left = names.coins(view.player.coins - sum(costs), voice)
    sign = signs.SOUVENIR if len(basket) > 1 else signs.KIND[KIND[basket[0]]]
    return Choice(label, move, voice.say("Leaves you {coins}.", coins=left), sign)


def _meal(view: View, move: Move, voice: Voice) -> Choice:
    dish = Dish(move.args[0])
    is_free = view.free_meal or moves.amulet_of(move) is Amulet.HOSPITALITY
    price = 0 if is_free else prices.meal_price(view.player, dish)
    points = prices.meal_points(view.player, dish) + _devoted(move, price)
    return Choice(_priced(names.card(dish, voice), price, points, voice), move, sign=signs.MEAL)


def _pass(view: View, voice: Voice) -> str:
    table = view.table
    in_village = table.phase is Phase.SOUVENIRS or (
        table.phase is Phase.ACTIVITY and table.stop_of(view.me) is Stop.VILLAGE
    )
    if in_village and table.settings.village_toll and not table.turn.purchases:
        return voice.say("Buy nothing, toll {village_toll} coin", **FIGURES)
    return voice.say(_PASSES[table.phase])
