"""The contract between Turnwise and a game. Read `moves`, `rules`, `policy`, `presenter`."""

from bot.engine.chance import Chance, FastChance, Pile, ScriptedChance, SeededChance
from bot.engine.coach import Coach, Lesson
from bot.engine.commands import MoveCommand
from bot.engine.defaults import OpenRules, make_game
from bot.engine.game import Game, Level
from bot.engine.moves import Decision, Event, Move, Refusal, Seat, Step, Subset, visible
from bot.engine.odds import shares
from bot.engine.option_pages import option_pages
from bot.engine.policy import (
    Advice,
    Adviser,
    Computer,
    Followed,
    Judge,
    Novice,
    Planner,
    Policy,
    random_move,
)
from bot.engine.presenter import (
    Aliases,
    Artist,
    Bands,
    Board,
    Narrator,
    Panel,
    PlanPanel,
    Playback,
    Presenter,
    Preview,
    Reasons,
    Recap,
    Rulebook,
    Wording,
)
from bot.engine.roles import Roles
from bot.engine.rules import Option, Options, OptionValue, Rules, Score, places
from bot.engine.screen import Buttons, Choice, Control, Menu, Page, Picker, Picture, Screen
from bot.engine.search import search
from bot.engine.voice import Voice, fill, mark

__all__ = [
    "Advice",
    "Adviser",
    "Aliases",
    "Artist",
    "Bands",
    "Board",
    "Buttons",
    "Chance",
    "Choice",
    "Coach",
    "Computer",
    "Control",
    "Decision",
    "Event",
    "FastChance",
    "Followed",
    "Game",
    "Judge",
    "Lesson",
    "Level",
    "Menu",
    "Move",
    "MoveCommand",
    "Narrator",
    "Novice",
    "OpenRules",
    "Option",
    "OptionValue",
    "Options",
    "Page",
    "Panel",
    "Picker",
    "Picture",
    "Pile",
    "PlanPanel",
    "Planner",
    "Playback",
    "Policy",
    "Presenter",
    "Preview",
    "Reasons",
    "Recap",
    "Refusal",
    "Roles",
    "Rulebook",
    "Rules",
    "Score",
    "Screen",
    "ScriptedChance",
    "Seat",
    "SeededChance",
    "Step",
    "Subset",
    "Voice",
    "Wording",
    "fill",
    "make_game",
    "mark",
    "option_pages",
    "places",
    "random_move",
    "search",
    "shares",
    "visible",
]
