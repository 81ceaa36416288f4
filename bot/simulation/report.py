"""A match's results, for programs and for people."""

import math
from statistics import NormalDist

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from bot import games
from bot.engine import Level
from bot.simulation.arguments import spell
from bot.simulation.match import Match, Tally

CONFIDENCE = 0.95


def wilson(wins: float, played: int) -> tuple[float, float]:
    """The Wilson score interval of a win rate. With split wins it errs on the wide side."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z * z / 2) / (played + z * z)
    margin = z * math.sqrt(wins * (played - wins) / played + z * z / 4) / (played + z * z)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def cpu_per_decision(match: Match, tally: Tally) -> dict[Level, float]:
    """Seconds to make a view and choose from it, for each level that does so."""
    seconds: dict[Level, float] = {}
    for level in dict.fromkeys(match.levels):
        pairs = zip(match.levels, tally.entrants, strict=True)
        entrants = [entrant for its_level, entrant in pairs if its_level is level]
        decisions = sum(entrant.decisions for entrant in entrants)
        if level is not Level.RANDOM and decisions:
            seconds[level] = sum(entrant.thinking_seconds for entrant in entrants) / decisions
    return seconds


def for_programs(match: Match, tally: Tally) -> dict[str, object]:
    return {
        "games": tally.games,
        "decisions": tally.decisions,
        "wins": [float(entrant.wins) for entrant in tally.entrants],
        "cpu_seconds": tally.cpu_seconds,
        "seats": match.levels,
        "options": match.options,
        "intervals": [wilson(float(entrant.wins), tally.games) for entrant in tally.entrants],
        "mean_scores": [entrant.points / tally.games for entrant in tally.entrants],
        "cpu_per_decision": cpu_per_decision(match, tally),
    }


def for_people(match: Match, tally: Tally) -> Group:
    heading = f"{match.game}: {len(match.levels)} players, seed {match.seed}"
    rules = games.get(match.game).rules
    options = ", ".join(
        f"{key}={spell(value)}"
        for key, value in match.options.items()
        if rules.applies(key, match.options, len(match.levels))
    )
    totals = (
        f"Games: {tally.games:,}. Decisions: {tally.decisions:,}. "
        f"CPU seconds: {tally.cpu_seconds:,.2f}."
    )
    return Group(Text(heading, "bold"), Text(options, "dim"), _table(match, tally), Text(totals))


def _table(match: Match, tally: Tally) -> Table:
    table = Table("Player", box=box.SIMPLE_HEAD)
    for title in ("Wins", "Rate", f"{CONFIDENCE:.0%} interval", "Mean score", "CPU a decision"):
        table.add_column(title, justify="right")
    thinking = cpu_per_decision(match, tally)
    for level, entrant in zip(match.levels, tally.entrants, strict=True):
        wins = float(entrant.wins)
        low, high = wilson(wins, tally.games)
        table.add_row(
            level,
            f"{wins:,.1f}",
            f"{wins / tally.games:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{entrant.points / tally.games:,.1f}",
            f"{thinking[level] * 1000:,.2f} ms" if level in thinking else "-",
        )
    return table
