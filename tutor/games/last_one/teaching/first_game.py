"""The guided first round of Last One. The words are model-written."""

from tutor.flows.guided.script import SCORES, Choice, Script, ScriptQuestion, Step, Stop
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.view import LastOneView
from tutor.games.last_one.table.controls import CONTROLS

_DEAL = """\
game: Last One
players: You, Bo, Cy
seed: 24004
limit: 1
title: Your first round of Last One

Cy deals
You hold QH 7S JS 5C 3C QD AD JD
Bo holds 10H QC 9S 6S 2C 4C 9C KS
Cy holds 7H 10S AS 6H 3D KC 10C 6C
start 9H
"""
_ONE_MORE = "Drawing is allowed, but it gives you one card more, and one of yours fits."

_STEPS: list[Step] = [
    Choice(
        "Be the first to get rid of your cards. A card fits if it has the same suit (♥ ♦ ♣ ♠) "
        "as the top of the pile.",
        "The pile shows the 9♥. Which of your cards fits? Click it.",
        ("lo.match",),
        move="play QH",
        praise="Yes: a heart on a heart. Now Bo and Cy play.",
        hint="The 9♥ is a heart. Look for another heart among your cards.",
        replies={"draw": _ONE_MORE},
    ),
    "play 10H",
    "play 7H",
    Choice(
        "A card also fits if it has the same rank: the same number or letter.",
        "Cy played the 7♥, and you have no heart left. Which card fits?",
        move="play 7S",
        praise="Yes: a seven on a seven. That changes the suit to spades.",
        hint="The top card is a seven. Look for another seven.",
        replies={"draw": _ONE_MORE},
    ),
    "misplay QC",
    Stop(
        "A card that does not fit is a mistake. You take it back, draw one card, and try again.",
        "Bo tried the Q♣ on your 7♠, so Bo had to draw from the face-down cards, the stock.",
        ("lo.mistake",),
    ),
    "play 9S",
    "play 10S",
    Choice(
        "Some cards do something extra. A jack (J) makes the next player miss a turn.",
        "Cy played the 10♠. What can you play?",
        ("lo.jack",),
        move="play JS",
        hint="The 10♠ is a spade. Look for another spade.",
        replies={"draw": _ONE_MORE},
    ),
    ScriptQuestion(
        "A jack makes the next player miss a turn.",
        "So far the order has been you, Bo, Cy. Who plays after your jack?",
        early=True,
        replies={
            "Bo": "Bo is next in the order, so Bo is the one who misses a turn.",
            "Cy": "Yes. Bo misses a turn, so Cy plays.",
            "You": "A jack skips only one player, not both.",
        },
        right="Cy",
    ),
    "play AS",
    ScriptQuestion(
        "An ace (A) turns the order of play around.",
        "The order was you, Bo, Cy. Now Cy plays the A♠. Who goes next?",
        ("lo.ace",),
        early=True,
        replies={
            "You": "You would be next without the ace. Now play goes back the other way.",
            "Bo": "Yes. From now on the order is Cy, Bo, you.",
            "Cy": "An ace gives no extra turn. It sends play back the way that it came.",
        },
        right="Bo",
    ),
    "play 6S",
    Choice(
        "If you cannot play, or do not want to, you draw one card. That ends your turn.",
        "Bo played the 6♠. What can you do?",
        ("lo.draw",),
        move="draw",
        praise="Yes. You draw an eight, which must wait for your next turn.",
        hint="You have no spade and no six. There is a button under the table for that.",
    ),
    "play 6H",
    "draw",
    Choice(
        "An eight fits on any card. Its player names the suit that must come next.",
        "The pile shows the 6♥. Which card can you play, and which suit is best for you?",
        ("lo.eight",),
        move="play 8C naming D",
        praise="Yes: you have more diamonds than anything else.",
        hint="Click your eight. Then name the suit of which you have the most cards.",
        replies={
            "draw": "Drawing is allowed, but your eight fits on anything.",
            "play 8C naming C": "That is allowed, but you would be left with only two clubs.",
            "play 8C naming H": "That is allowed, but you have no heart to follow it with.",
            "play 8C naming S": "That is allowed, but you have no spade to follow it with.",
        },
    ),
    "play 3D",
    ScriptQuestion(
        "A three lets its player add one more card at once, even one that does not fit.",
        "Cy follows your diamonds with the 3♦. What may Cy add?",
        ("lo.three",),
        replies={
            "Only a diamond": "That is true of a normal play. The added card need not fit.",
            "Any one card": "Yes. Cy adds a club. You have a three too, so remember this.",
            "Two cards": "It is one more card, not two.",
        },
        right="Any one card",
    ),
    "play KC",
    "play 2C",
    ScriptQuestion(
        "A two makes the next player draw one card and miss a turn.",
        "The order is Cy, Bo, you. Bo plays the 2♣. Who draws?",
        ("lo.two",),
        early=True,
        replies={
            "You": "Yes, bad luck. You draw one card, and Cy plays next.",
            "Bo": "The two hits the next player, not the one who plays it.",
            "Cy": "Cy came after Bo at first, but the ace turned the order around.",
        },
        right="You",
    ),
    "play 10C",
    ScriptQuestion(
        "Call “last one” with the play that leaves you one card. If you forget, you draw one.",
        "Cy plays the 10♣, has one card left, and says nothing. What happens?",
        ("lo.call",),
        early=True,
        replies={
            "Nothing": "Cy has one card left and did not call. That has a price.",
            "Cy draws 1": "Yes. Cy forgot to call, and goes back to two cards.",
            "Cy loses": "It is not that bad. Forgetting costs only one card.",
        },
        right="Cy draws 1",
    ),
    "play 4C",
    Choice(
        "A four attacks the next player. The next card up in its suit sends the attack back.",
        "Bo (the aggressor) attacks you (the defender) with the 4♣. If you pass and nobody "
        "answers, you must draw 4 cards. Which card saves you?",
        ("lo.four",),
        move="play 5C",
        praise="Saved! Now Bo is the defender.",
        hint="Which number comes after 4? It must be a club, like the 4♣.",
        replies={
            "pass": "To pass is to give no answer. You would draw 4 cards, unless Cy answered.",
            "play JOKER": "A joker can be any card, but keep it for later: you have the real one.",
        },
    ),
    "pass",
    "play 6C last one",
    ScriptQuestion(
        "Anybody may answer, and so make a chain. Each answer attacks whoever played the card "
        "before.",
        "Bo passes, but Cy puts the 6♣ on your 5♣. Who is the defender now?",
        ("lo.chain",),
        early=True,
        replies={
            "You": "Yes. You played the card before, so the attack is back on you.",
            "Bo": "Bo was the defender, but a new answer moves the attack. Who played the 5♣?",
            "Cy": "Cy has just answered, so Cy is the aggressor.",
        },
        right="You",
    ),
    Choice(
        "A joker can be any card that could be played now.",
        "If nobody answers, you must draw 6 cards, and Cy has only one left. How do you escape?",
        ("lo.joker",),
        move="play JOKER as 7C",
        praise="Yes! Your joker is the 7♣, and Cy is the defender.",
        hint="The chain needs the 7♣. You do not have it, but one of your cards can pretend.",
        replies={"pass": "You would draw 6 cards, unless Bo answered. You can do better."},
    ),
    "pass",
    "pass",
    ScriptQuestion(
        "When nobody answers, the defender draws as many cards as the last card’s number.",
        "The chain is 4, 5, 6 and your joker as 7. Cy and Bo pass. Who draws, and how many?",
        ("lo.penalty",),
        early=True,
        replies={
            "Bo draws 7": "Bo began the chain, but your joker attacked whoever played the 6♣.",
            "Cy draws 7": "Yes. Then the player after the defender goes on: that is Bo.",
            "Cy draws 22": "The numbers are not added up. Only the last card counts.",
        },
        right="Cy draws 7",
    ),
    "play 9C",
    Stop(
        "You have met every special card. Now finish the round in your own way.",
        "To call, switch on “Last one!” before the play that leaves you one card. If you are "
        "stuck, click Hint.",
    ),
]

_ENDING = [
    Stop(
        "The round ends when a hand is empty. The others get points for the cards that they hold.",
        "Points are bad: a joker is 40, an eight 25, an ace 15, ten to king 10, and any other card "
        "its number.",
        ("lo.out", "lo.values"),
    ),
    Stop(
        "A whole game has many rounds, and your points add up from one to the next.",
        "If you reach the agreed limit, such as 100, you are out of the game. The last player "
        "still in wins.",
        ("lo.limit",),
    ),
    Stop(
        "For a real game, take 52 cards and two jokers. Deal 8 each, and turn one up to start "
        "the pile.",
        "It counts as the dealer’s play. If the stock is ever empty, shuffle the pile, except its "
        "top card, to make a new one.",
        ("lo.deal",),
    ),
]

SCRIPT = Script[LastOneView](
    deal=_DEAL,
    steps=_STEPS,
    ending=_ENDING,
    rules={
        "lo.match": ("Match", "the suit or the rank."),
        "lo.mistake": ("A mistake", "costs one card."),
        "lo.jack": ("Jack", "skips the next player."),
        "lo.ace": ("Ace", "turns the order around."),
        "lo.draw": ("Draw", "one card, and your turn ends."),
        "lo.eight": ("Eight", "fits on anything, and names a suit."),
        "lo.three": ("Three", "lets you add any one card."),
        "lo.two": ("Two:", "next player draws one, misses a turn."),
        "lo.call": ("Call “last one”", "at one card, or draw one."),
        "lo.four": ("Four", "attacks the next player."),
        "lo.chain": ("Answer", "with the next card up in that suit."),
        "lo.joker": ("Joker", "is any card that could be played."),
        "lo.penalty": ("No answer:", "draw the last card’s number."),
        "lo.out": ("An empty hand", "wins the round."),
        "lo.values": ("Cards left", "are points, and points are bad."),
        "lo.limit": ("At the limit", "you are out of the game."),
        "lo.deal": ("Deal", "8 cards each, and turn one up."),
    },
    needs={
        "decide:draw": "lo.draw",
        "decide:pass": "lo.four",
        "switch": "lo.call",
        SCORES: "lo.values",
    },
    untold=(events.RoundBegan, events.HandDealt, events.PileStarted, events.Attacked),
    prompt=lambda view: CONTROLS.prompt(view)[0],
    remark=lambda _view, _move: "",
)
