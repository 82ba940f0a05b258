"""The mistakes of Last One, in a learner's words. coaching/themes.py tells them apart."""

from tutor.coach.themes import Theme

THEMES = {
    "wastes-wild-cards": Theme(
        "Saving eights and jokers",
        "You spend eights and jokers too soon",
        "In {lapses} of {chances}, you played an eight or a joker that was better kept.",
        "They get you out of trouble later. While nobody is close to going out, play an "
        "ordinary card first.",
        "last-one/22-eights-and-jokers.ipynb",
    ),
    "hoards-wild-cards": Theme(
        "Using eights and jokers",
        "You hold on to eights and jokers too long",
        "In {lapses} of {chances}, you kept an eight or a joker that was better played.",
        "Left in your hand, an eight costs 25 points and a joker 40. Play one when nothing else "
        "fits, or when somebody is about to go out.",
        "last-one/22-eights-and-jokers.ipynb",
    ),
    "misnames-wild-cards": Theme(
        "What to name",
        "You name the wrong suit or card",
        "In {lapses} of {chances}, an eight or a joker was right, but what you named was not.",
        "With an eight, name a suit that you hold plenty of. A joker is often best as a three, "
        "which lets you add another card.",
        "last-one/22-eights-and-jokers.ipynb",
    ),
    "draws-needlessly": Theme(
        "Play or draw",
        "You draw when you could play",
        "In {lapses} of {chances}, you drew or added nothing, when playing a card was better.",
        "You win by emptying your hand. Before you draw, check each card for the same suit or "
        "the same rank.",
        "last-one/02-matching.ipynb",
    ),
    "misjudges-chains": Theme(
        "Attacks and chains",
        "You misjudge attacks",
        "In {lapses} of {chances}, you chose wrongly about starting or answering an attack.",
        "When you are attacked, answer if you can. Before you attack or cut in, ask whether the "
        "next card up could come back at you.",
        "last-one/21-starting-and-answering-chains.ipynb",
    ),
    "misses-going-out": Theme(
        "Going out",
        "You miss chances to go out",
        "In {lapses} of {chances}, you could have emptied your hand at once, and did not.",
        "A three takes any card with it, and a joker can be a three. Against one rival, a jack or "
        "a two lets you go again. With few cards left, look for a way to play them all.",
        "last-one/05-threes.ipynb",
    ),
    "picks-the-wrong-card": Theme(
        "Which card first",
        "You play your cards in the wrong order",
        "In {lapses} of {chances}, you played an ordinary card when another move was better.",
        "Get rid of high cards early, save threes for the end, and keep to a suit that you can "
        "follow. Use a two or a jack to stop a player who is nearly out.",
        "last-one/03-ace-jack-two.ipynb",
    ),
    "forgets-the-call": Theme(
        "The call",
        "You forget to call “last one”",
        "In {lapses} of {chances}, you forgot the call and had to draw a card.",
        "Whenever you hold two cards, get ready: call “last one” as you play one of them.",
        "last-one/08-call-and-mistakes.ipynb",
    ),
    "misplays-cards": Theme(
        "Cards that fit",
        "You play cards that do not fit",
        "In {lapses} of {chances}, you tried a card that was not allowed.",
        "Match the suit or the rank. After an eight, follow the suit that was named. In an "
        "attack, only the next card up or a joker will do.",
        "last-one/08-call-and-mistakes.ipynb",
    ),
}
