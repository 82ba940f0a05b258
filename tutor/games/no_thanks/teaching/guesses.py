"""What the strategy lessons of No Thanks! ask a learner to guess, and what they then find."""

from tutor.course.lessons.guesses import Guess

GUESSES = {
    "counter-worth": Guess(
        experiment="counter-worth",
        question="The computer plays your seat against two casual players. "
        "It does best if it counts each counter as…",
        choices=("1 point", "2 points", "6 points"),
        right=2,
        findings=(
            "At 1 point it refuses too often, and does no better than the others.",
            "At 2 points it ends about 30 points ahead of them.",
            "At 6 points it takes far too many cards, and ends well behind.",
            "A sliding worth goes up when you have few counters, and down near the end. "
            "That helps a lot if your number is too high.",
        ),
    ),
    "counter-worth-again": Guess(
        experiment="counter-worth",
        settings={"rivals": "careful"},
        question="Against careful players, is it better to count a counter as 2 points or as 3?",
        choices=("2 points", "3 points"),
        right=2,
        findings=(
            "Now 3 points does better than 2.",
            "But the computer still ends behind. Against good players, one habit is not enough.",
        ),
    ),
    "fair-price": Guess(
        experiment="fair-price",
        question="The first card of a game for three is the 30. "
        "It goes round and round. With how many counters on it does the coach take it?",
        choices=("About 3", "About 12", "About 30"),
        right=2,
        findings=(
            "The coach takes the 30 with about 12 counters on it.",
            "The 10 and the 20 need only 2 or 3, but the 35 needs about 19.",
            "Every price is far below the card's number, as a counter is worth more than a point.",
        ),
    ),
    "sending-round": Guess(
        experiment="sending-round",
        question="A card is free for you, and costs everybody else a lot. Which plan gains most?",
        choices=(
            "Take it at once",
            "Send it round four times, whatever happens",
            "Send it round up to four times, but only while it looks safe",
        ),
        right=3,
        findings=(
            "One lap is better than none, even if you do not look first.",
            "Four laps without looking throw that gain away: the card is lost too often.",
            "If you look before each lap, you gain about 20 points a game.",
        ),
    ),
    "gaps": Guess(
        experiment="gaps",
        question="You make a gap early in a game. How often will you get the missing card?",
        choices=("1 time in 4", "2 times in 3", "Always"),
        right=2,
        findings=(
            "A gap from the start of the game is filled about 2 times in 3.",
            "A gap from the last few cards is filled only about 1 time in 4.",
            "If the missing card turns up at all, you nearly always get it.",
        ),
    ),
    "trusting-gaps": Guess(
        experiment="trusting-gaps",
        question="The computer takes cards as if every gap was sure to be filled. "
        "What does that do to its game?",
        choices=("It helps", "No change", "It hurts"),
        right=3,
        findings=(
            "Being sure of the missing card costs more than 10 points a game.",
            "Hoping for it just a little makes no clear difference.",
        ),
    ),
}
