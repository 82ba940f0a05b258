"""The guided first game of No Thanks! The words are model-written."""

from dataclasses import replace

from tutor.drawing.pieces import Needed
from tutor.engine.moves import Move
from tutor.engine.words import count
from tutor.flows.guided.script import SCORES, Choice, Script, ScriptQuestion, Step, Stop
from tutor.games.no_thanks.rules import events, scoring
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView

_DEAL = """\
game: No Thanks!
players: You, Bo, Cy
seed: 97272
title: Your first game of No Thanks!
"""

_NO_COUNTERS = """\
game: No Thanks!
players: You, Bo, Cy

position
You have 0 counters
offer 35
You to move

You take
"""
_LAST_CARD = """\
game: No Thanks!
players: You, Bo, Cy

position
You own 3 4 5 6 7 8 9 10
Bo owns 12 13 14 15 16 17 18 19
Cy owns 21 22 23 24 25 26 27
offer 34
You to move

You pass
"""

_CARD_AND_COUNTERS = Needed(seats=False, cards=frozenset(), counts=frozenset({0}))

_OPENING: list[Step] = [
    Choice(
        "goal",
        "Each card that you take adds its number to your score, and the lowest score wins.",
        "Refusing (“No thanks!”) costs one of your 11 counters. What is the better move with the "
        "32?",
        ("nt.goal", "nt.pass"),
        ("nt.goal", "nt.pass"),
        move=PASS,
        praise="Right. Your counter goes on the card, and the player on your left decides.",
        hint="Points are bad, and this card is 32 points. Refusing it costs only one counter.",
        replies={TAKE: "That would be 32 points, and points are bad. One counter is far cheaper."},
    ),
    PASS,
    PASS,
    ScriptQuestion(
        "take",
        "Whoever takes a card gets the counters on it. Each counter that you hold takes 1 off "
        "your score.",
        "The 32 is back, with 3 counters on it. How many points would taking it add?",
        ("nt.take", "nt.score"),
        ("nt.take", "nt.score"),
        replies={
            "29": "It is 32 for the card, less 3 for the counters.",
            "32": "That is the card alone. You would get its counters too.",
            "35": "Counters are good: they come off your score.",
        },
        right="29",
    ),
]
_TAKE_OR_NOT = Choice(
    "take-or-not",
    "A card goes round and round, getting cheaper, until somebody takes it.",
    "You choose. The 32 with 3 counters: take it, or not?",
    move=PASS,
    hint="Taking it adds 29 points. Refusing it adds 1, as you lose a counter.",
    free=True,
)
_AGAIN = "Whoever takes a card turns up the next one, and decides on it first."
_FORCED = ScriptQuestion(
    "forced",
    "With no counters left you cannot refuse: you must take the card.",
    "Imagine that you have spent all your counters, and the 35 comes. What happens?",
    ("nt.forced",),
    ("nt.forced",),
    clue="The only way to refuse a card is to pay a counter.",
    scene=_NO_COUNTERS,
    needed=_CARD_AND_COUNTERS._replace(cards=frozenset({0}), deck=False),
    replies={
        "I take it": "That is 35 points, so never let your counters run out.",
        "I refuse it": "Refusing costs a counter, and you would have none to pay with.",
        "I lose": "You stay in the game, but you have no choice about that card.",
    },
    right="I take it",
)
_MORE_COUNTERS = "Counters are kept secret. The only way to get more of them is to take a card."
_SERIES = (
    "Your own cards with numbers in a row are a series. A series costs only its lowest number."
)
_NOT_A_SERIES = {
    "33": "It is the lowest number of a series that counts, not the highest.",
    "65": "They would be added up if there were a gap. But 32 and 33 are in a row.",
}
_LAST = ScriptQuestion(
    "last-card",
    "The last card may be refused like any other. The game ends when somebody takes it.",
    "Imagine that the last card is the 34, and it comes to you. May you refuse it?",
    ("nt.deck", "nt.end"),
    ("nt.end",),
    clue="The cards run from 3 to 35, but nine were removed unseen. The last one has no special "
    "rule.",
    scene=_LAST_CARD,
    needed=_CARD_AND_COUNTERS,
    replies={
        "No": "Somebody must take it, but that need not be you. You still have counters.",
        "Only once": "No card has a limit. It goes round for as long as people pay.",
        "Yes": "Now back to your game, where every move is up to you.",
    },
    right="Yes",
)

_REFUSED: list[Step] = [
    _TAKE_OR_NOT,
    TAKE,
    Stop(
        "again",
        _AGAIN,
        "You paid one counter instead of 29 points. Bo took the 32, so Bo turned up the 3.",
        ("nt.again",),
    ),
    PASS,
    PASS,
    _FORCED,
    Choice(
        "cheap",
        _MORE_COUNTERS,
        "Back in your game, the 3 has 2 counters on it. What is the better move?",
        ("nt.hidden",),
        move=TAKE,
        praise="Yes. Just 1 point, and 2 counters for later.",
        hint="Taking it adds 3 − 2 = 1 point. So does refusing, but which leaves more counters?",
        replies={PASS: "Refusing also adds 1 point, and leaves you 3 counters fewer than taking."},
    ),
    Choice(
        "dear",
        "You took a card, so you turn up the next one and decide first.",
        "It is the 33, with no counters on it. What is the better move?",
        move=PASS,
        praise="Right. Now watch Bo, who has the 32.",
        hint="This one adds 33 points, and brings no counters.",
        replies={TAKE: "That would be 33 points, with no counters in return."},
    ),
    TAKE,
    ScriptQuestion(
        "series",
        _SERIES,
        "Bo has the 32, and gladly takes the 33. What do those two cards cost Bo together?",
        ("nt.series",),
        ("nt.series",),
        early=True,
        replies={"32": "The 33 was free for Bo, and it brought a counter.", **_NOT_A_SERIES},
        right="32",
    ),
    PASS,
    PASS,
    Choice(
        "grow",
        "A series can grow at either end, and a card that fills a gap joins two into one.",
        "Look at your own cards. The 4 comes to you with 2 counters. What is the better move?",
        asks_about=("nt.series",),
        move=TAKE,
        praise="Yes! The 4 is free, and its counters take 2 off your score.",
        hint="You have the 3. What would the 3 and the 4 cost together?",
        replies={PASS: "Look again: next to your 3 it costs nothing, and Bo or Cy may grab it."},
    ),
    _LAST,
]

_TAKEN: list[Step] = [
    replace(_TAKE_OR_NOT, move=TAKE),
    Choice(
        "again-yourself",
        _AGAIN,
        "The 32 is yours, for a costly 29 points. You turn up the 3. Which move adds less?",
        ("nt.again",),
        move=PASS,
        praise="Right. With luck, the 3 will come back with counters on it.",
        hint="Taking it adds 3 points. Refusing it adds 1, as you lose a counter.",
        replies={TAKE: "That would add 3 points, and refusing adds only 1."},
    ),
    PASS,
    PASS,
    _FORCED,
    Choice(
        "cheaper",
        _MORE_COUNTERS,
        "Back in your game, the 3 has 3 counters on it. What is the better move?",
        ("nt.hidden",),
        move=TAKE,
        praise="Yes. No points at all, and 3 counters for later.",
        hint="Taking it adds 3 − 3 = 0 points. What does refusing add?",
        replies={PASS: "Refusing adds 1 point. Taking adds none, and brings you 3 counters."},
    ),
    ScriptQuestion(
        "own-series",
        _SERIES,
        "You have the 32, and turn up the 33. What would those two cards cost you together?",
        ("nt.series",),
        ("nt.series",),
        replies={
            "32": "So the 33 is free for you. A series grows at either end, and a card that fills "
            "a gap joins two into one.",
            **_NOT_A_SERIES,
        },
        right="32",
    ),
    _LAST,
]

_ENDING = [
    ScriptQuestion(
        "score",
        "Everybody adds up their cards, and takes off their counters. The lowest score wins, and "
        "a tie is shared.",
        "Imagine ending with the cards 10, 11 and 20, and 5 counters. What is that score?",
        asks_about=("nt.score", "nt.series"),
        replies={
            "25": "It is 10 + 20 − 5. With enough counters, a score can even go below zero.",
            "30": "That is the cards alone. The counters still come off.",
            "36": "The 10 and the 11 are a series, so only the 10 counts.",
        },
        right="25",
    ),
    Stop(
        "set-up",
        "To set up a real game for 3 to 7 people, shuffle the cards and put nine away unseen.",
        "Everybody gets 11 counters (9 with six players, 7 with seven). The oldest player starts.",
        ("nt.counters",),
    ),
]


def _prompt(view: NoThanksView) -> str:
    if PASS not in view.moves:
        return f"You have no counters, so you must take the {view.offered}."
    counters = count(view.pot, "counter") if view.pot else "no counters"
    if not view.cards_left:
        return f"The {view.offered} is the last card. Take it, or refuse it like any other?"
    return f"Take the {view.offered} with {counters} on it?"


def _remark(view: NoThanksView, move: Move) -> str:
    if move != TAKE or view.offered is None:
        return ""
    card, change = view.offered, scoring.adds(view.cards[view.seat], view.offered) - view.pot
    if change < 0:
        return f"Taking the {card} took {count(-change, 'point')} off your score."
    return f"Taking the {card} added {count(change, 'point') if change else 'nothing'}."


SCRIPT = Script[NoThanksView](
    deal=_DEAL,
    paths=(_OPENING + _REFUSED, _OPENING + _TAKEN),
    ending=_ENDING,
    numbered=20,
    rules={
        "nt.goal": ("Cards are points,", "and the lowest score wins."),
        "nt.pass": ("No thanks!", "costs one counter."),
        "nt.take": ("Take", "the card, and the counters on it."),
        "nt.score": ("Each counter", "is 1 off your score."),
        "nt.again": ("The taker", "decides first on the next card."),
        "nt.forced": ("No counters?", "You must take the card."),
        "nt.hidden": ("Counters", "are kept secret."),
        "nt.series": ("A series", "costs only its lowest number."),
        "nt.deck": ("Nine cards", "are missing, so 24 are played."),
        "nt.end": ("The last card", "may be refused too."),
        "nt.counters": ("Start", "with 11 counters each, or fewer if six or seven play."),
    },
    needs={SCORES: "nt.score"},
    untold=(events.GoalSet, events.DeckShuffled, events.CountersDealt, events.CountersKept),
    prompt=_prompt,
    remark=_remark,
)
