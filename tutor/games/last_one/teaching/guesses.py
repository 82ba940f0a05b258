"""What the strategy lessons of Last One ask a learner to guess, and what they then find."""

from tutor.course.lessons.guesses import Guess

GUESSES = {
    "starting-a-chain": Guess(
        experiment="starting-a-chain",
        question="You want to attack with the 4♥. Which is the better card to hold as well?",
        choices=("The 5♥", "The 6♥", "It makes no difference"),
        right=2,
        findings=(
            "With the 6♥, attack. If somebody answers with the five, you answer them.",
            "The 5♥ is not enough. You cannot answer your own four, but a joker can.",
            "With a joker, attacking is about as good as playing the 7♥.",
            "With none of these, the 7♥ is a little better than the attack.",
        ),
    ),
    "answering-a-chain": Guess(
        experiment="answering-a-chain",
        question="The 4♥ attacks another player, who passes. You hold the 5♥. What is best?",
        choices=("Play the 5♥", "Pass"),
        right=2,
        findings=(
            "If somebody else is the defender, stay out. Answering puts you in their place.",
            "If you are the defender, answer with the 5♥.",
            "Holding the 7♥ as well makes the 5♥ much safer, as you can answer the six.",
        ),
    ),
    "spending-wild-cards": Guess(
        experiment="spending-wild-cards",
        question="It is time to let your eight or joker go when another player is down to…",
        choices=("1 card", "3 cards", "5 cards"),
        right=1,
        findings=(
            "While everybody has two cards or more, keep it.",
            "When somebody has one card, play it. The call of “last one” is your alarm.",
            "Getting this wrong costs more with a joker than with an eight.",
        ),
    ),
    "naming-a-joker": Guess(
        experiment="naming-a-joker",
        question="The 9♥ is on top, and only your joker can be played. What should it be?",
        choices=("The 2♥", "The 3♥", "The 4♥", "The J♥", "An eight"),
        right=2,
        findings=("A three lets you add any card, so you get rid of two cards in one turn.",),
    ),
    "near-the-limit": Guess(
        experiment="near-the-limit",
        question="Playing the eight now helps you most when the limit is…",
        choices=("60 points away", "20 points away", "5 points away"),
        right=2,
        findings=(
            "31 points away or more: you stay in the game with either hand. "
            "Playing the eight is a little better, as it saves points.",
            "13 to 30 points away: 30 points would put you out of the game, and 12 would not. "
            "Playing the eight is far better.",
            "12 points away or less: both hands would put you out of the game. "
            "Keep the eight, and try to win the round.",
        ),
    ),
    "near-the-limit-again": Guess(
        experiment="near-the-limit",
        settings={"rival_cards": 3},
        question="The others have three cards each, and the limit is 20 points away. What is best?",
        choices=("Play the eight", "Keep the eight"),
        right=2,
        findings=(
            "Keeping it is better, however near the limit is. "
            "You will very likely get another turn in which to play it.",
        ),
    ),
}
