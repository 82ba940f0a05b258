"""The guided first game of No Thanks! The words are model-written."""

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

_STEPS: list[Step] = [
    Choice(
        "Each card that you take adds its number to your score, and the lowest score wins.",
        "You can refuse a card by paying one of your 11 counters. Do you want the 32?",
        ("nt.goal", "nt.pass"),
        move=PASS,
        praise="Right. Your counter goes on the card, and the next player decides.",
        hint="Points are bad, and this card is 32 points. Refusing it costs only one counter.",
        replies={TAKE: "That would be 32 points, and points are bad. One counter is far cheaper."},
    ),
    PASS,
    PASS,
    ScriptQuestion(
        "Whoever takes a card gets the counters on it. Each counter that you hold takes 1 off "
        "your score.",
        "The 32 is back, with 3 counters on it. How many points would taking it add?",
        ("nt.take", "nt.score"),
        replies={
            "29": "Yes: 32 for the card, less 3 for the counters.",
            "32": "That is the card alone. You would get its counters too.",
            "35": "Counters are good: they come off your score.",
        },
        right="29",
    ),
    Choice(
        "A card goes round and round, getting cheaper, until somebody takes it.",
        "So, the 32 with 3 counters: take it, or not?",
        move=PASS,
        praise="Right. That is still far too many points.",
        hint="Taking it adds 29 points. Refusing it adds 1, as you lose a counter.",
        replies={TAKE: "You could, but 29 points is a lot, and you have plenty of counters."},
    ),
    TAKE,
    Stop(
        "Whoever takes a card turns up the next one, and decides on it first.",
        "Bo gave in and took the 32. So Bo turned up the 3, and decides first.",
        ("nt.again",),
    ),
    PASS,
    PASS,
    ScriptQuestion(
        "With no counters left you cannot refuse: you must take the card.",
        "Imagine that you have spent all your counters, and the 35 comes. What happens?",
        ("nt.forced",),
        replies={
            "I take it": "Yes, all 35 points. So never let your counters run out.",
            "I refuse it": "Refusing costs a counter, and you would have none to pay with.",
            "I lose": "You stay in the game, but you have no choice about that card.",
        },
        right="I take it",
    ),
    Choice(
        "The only way to get more counters is to take a card. You can see only your own.",
        "Bo and Cy refused the 3, so it has 2 counters on it. What do you do?",
        ("nt.hidden",),
        move=TAKE,
        praise="Yes. Just 1 point, and 2 counters for later.",
        hint="Taking it adds 3 − 2 = 1 point. So does refusing, but which leaves more counters?",
        replies={PASS: "Refusing also adds 1 point, and leaves you 3 counters fewer than taking."},
    ),
    Choice(
        "You took a card, so you turn up the next one and decide first.",
        "It is the 33, with no counters on it. What do you do?",
        move=PASS,
        praise="Right. Now watch Bo, who has the 32.",
        hint="This one adds 33 points, and brings no counters.",
        replies={TAKE: "That would be 33 points, with no counters in return."},
    ),
    TAKE,
    ScriptQuestion(
        "Your own cards with numbers in a row are a series. A series costs only its lowest number.",
        "Bo has the 32, and gladly takes the 33. What do those two cards cost Bo together?",
        ("nt.series",),
        early=True,
        replies={
            "32": "Yes. The 33 was free for Bo, and it brought a counter.",
            "33": "It is the lowest number of a series that counts, not the highest.",
            "65": "They would be added up if there were a gap. But 32 and 33 are in a row.",
        },
        right="32",
    ),
    PASS,
    PASS,
    Choice(
        "A series can grow at either end, and a card that fills a gap joins two into one.",
        "Look at your own cards. The 4 comes to you with 2 counters. What do you do?",
        move=TAKE,
        praise="Yes! The 4 is free, and its counters take 2 off your score.",
        hint="You have the 3. What would the 3 and the 4 cost together?",
        replies={PASS: "Look again: next to your 3 it costs nothing, and Bo or Cy may grab it."},
    ),
    Stop(
        "The cards run from 3 to 35, but nine were removed unseen. The game ends when the other "
        "24 are taken.",
        "From here you choose. Take a card when it is cheap or fits a series, and keep some "
        "counters.",
        ("nt.deck",),
    ),
]

_ENDING = [
    Stop(
        "At the end, everybody adds up their cards and takes off their counters.",
        "Only the lowest card of each series counts. The lowest score wins, and a tie is shared.",
        ("nt.end",),
    ),
    Stop(
        "To set up a real game for 3 to 7 people, shuffle the cards and put nine away unseen.",
        "Everybody gets 11 counters (9 with six players, 7 with seven). The oldest player starts.",
        ("nt.counters",),
    ),
]


def _prompt(view: NoThanksView) -> str:
    if PASS not in view.moves:
        return f"You have no counters, so you must take the {view.offered}."
    counters = count(view.pot, "counter") if view.pot else "no counters"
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
    steps=_STEPS,
    ending=_ENDING,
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
        "nt.end": ("After the last card,", "everybody adds up."),
        "nt.counters": ("Start", "with 11 counters each, or fewer if six or seven play."),
    },
    needs={SCORES: "nt.score"},
    untold=(events.GoalSet, events.DeckShuffled, events.CountersDealt, events.CountersKept),
    prompt=_prompt,
    remark=_remark,
)
