"""The rules of No Thanks! in words."""

from tutor.engine.ruleset import Option, Rule

NAME = "No Thanks!"

BOOK = (
    Rule("nt.goal", "The goal", "Three to seven people play. The lowest final score wins."),
    Rule(
        "nt.deck",
        "The deck",
        "There is one card for each number from 3 to 35. Nine are removed unseen, so 24 are "
        "played.",
    ),
    Rule(
        "nt.counters",
        "Counters",
        "Each player starts with 11 counters; 9 with six players; 7 with seven.",
    ),
    Rule(
        "nt.hidden",
        "Hidden counters",
        "A player's counters are hidden. Taken cards, and the counters on the offered card, are "
        "public.",
    ),
    Rule(
        "nt.first",
        "Who starts",
        "The oldest player turns up a card and decides first.",
        "The first player named counts as the oldest.",
    ),
    Rule(
        "nt.pass",
        "Refusing",
        "To refuse the card, put one counter on it. The player on the left decides next. A card "
        "may go round many times.",
    ),
    Rule("nt.take", "Taking", "To take the card, lay it face up and collect every counter on it."),
    Rule(
        "nt.again",
        "The taker goes again",
        "Whoever takes a card turns up the next one and decides on it first.",
    ),
    Rule("nt.forced", "Forced take", "A player with no counters must take the card."),
    Rule(
        "nt.series",
        "Series",
        "Two or more consecutive cards owned by one player are a series, which costs only its "
        "lowest number. A later card can extend a series at either end or join two.",
    ),
    Rule(
        "nt.end",
        "The end",
        "The game ends when the 24th card is taken. That card can be refused like any other.",
    ),
    Rule(
        "nt.score",
        "Scoring",
        "Score = the lowest card of each series + every lone card − counters held. It can be "
        "negative.",
    ),
    Rule("nt.tie", "Ties", "", "Players tied for the lowest score share the win."),
)

OPTIONS = (
    Option("open_counters", "Show everybody's counters", default=False),
    Option("tactical", "Tactical: 10 counters, and no 10, 20 or 30", default=False),
)
