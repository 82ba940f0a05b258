"""The mistakes of No Thanks!, in a learner's words. coaching/themes.py tells them apart."""

from tutor.coach.themes import Theme

THEMES = {
    "takes-too-early": Theme(
        "Knowing when to refuse",
        "You take cards too early",
        "In {lapses} of {chances}, you took a card that was not yet worth its points.",
        "Compare the points that a card adds with the counters on it. If it costs far more, "
        "and you have counters to spare, say “No thanks!”",
        "no-thanks/21-what-a-counter-is-worth.ipynb",
    ),
    "holds-out-too-long": Theme(
        "Knowing when to take",
        "You hold out too long",
        "In {lapses} of {chances}, you refused a card that was already worth taking.",
        "Counters save you from bad cards later. Take a good pile before somebody else does, "
        "above all when you are running low.",
        "no-thanks/21-what-a-counter-is-worth.ipynb",
    ),
    "misses-a-lap": Theme(
        "Another lap",
        "You take cards that could go round again",
        "In {lapses} of {chances}, you took a card that could have come back with more counters.",
        "When a card suits only you, and everybody else can pay, send it round once more.",
        "no-thanks/22-sending-a-card-round.ipynb",
    ),
    "one-lap-too-many": Theme(
        "Stopping in time",
        "You send good cards round once too often",
        "In {lapses} of {chances}, you refused a card that cost you nothing, when "
        "taking it was better.",
        "Before you send a card round, look at the others. If one of them could use it, or is "
        "short of counters, take it now.",
        "no-thanks/22-sending-a-card-round.ipynb",
    ),
    "last-card": Theme(
        "The last card",
        "You slip on the last card",
        "In {lapses} of {chances}, you chose the worse ending on the last card.",
        "On the last card a counter is worth just one point. Work out the final scores if you "
        "take it, and if you refuse.",
        "no-thanks/06-scoring.ipynb",
        solvable=True,
    ),
}
