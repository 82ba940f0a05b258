"""The guided first round of Last One. The words are model-written."""

from tutor.drawing.pieces import Needed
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
_AT_THE_LIMIT = """\
game: Last One
players: You, Bo, Cy

position
You hold 6H
Bo holds KS
Bo has 90 points
Cy holds 9S
Cy has 90 points
pile 10H
round 4
You to move

You play 6H
"""
_NO_STOCK = """\
game: Last One
players: You, Bo, Cy

position
You hold 5C 7D KS
Bo holds 5D 9D QS
Cy holds 10S QD 10D
pile 9H
stock empty
You to move

You draw 2C
"""
_A_JACK_TO_START = """\
game: Last One
players: You, Bo, Cy

You deal
Bo holds 2C 3H 6D 7S 9C 10H QS KD
Cy holds 2D 4S 5H 6C 9S 10D QC KH
You hold 2S 3D 5C 6H 7D 9D 10C KS
start JH
"""
_ONE_MORE = "Drawing is allowed, but it gives you one card more, and one of yours fits."

_STEPS: list[Step] = [
    Choice(
        "suit",
        "Be the first to get rid of your cards. A card fits on one of the same suit (♥♦♣♠).",
        "Cy dealt, and turned up the 9♥. That counts as Cy’s play, so you are next. Which of your "
        "cards fits?",
        ("lo.match",),
        ("lo.match",),
        move="play QH",
        praise="Yes: a heart on a heart. Now Bo and Cy play.",
        hint="The 9♥ is a heart. Look for another heart among your cards, and click it.",
        replies={"draw": _ONE_MORE},
    ),
    "play 10H",
    "play 7H",
    Choice(
        "rank",
        "A card also fits if it has the same rank: the same number or letter.",
        "Cy played the 7♥, and you have no heart left. Which card fits?",
        asks_about=("lo.match",),
        move="play 7S",
        praise="Yes: a seven on a seven. That changes the suit to spades.",
        hint="The top card is a seven. Look for another seven.",
        replies={"draw": _ONE_MORE},
    ),
    "misplay QC",
    Stop(
        "mistake",
        "A card that does not fit is a mistake. You take it back, draw one card, and try again.",
        "Bo tried the Q♣ on your 7♠, so Bo had to draw from the face-down cards, the stock.",
        ("lo.mistake",),
    ),
    "play 9S",
    "play 10S",
    Choice(
        "play-jack",
        "Some cards do something extra. A jack (J) makes the next player miss a turn.",
        "Cy played the 10♠. What can you play?",
        ("lo.jack",),
        move="play JS",
        hint="The 10♠ is a spade. Look for another spade.",
        replies={"draw": _ONE_MORE},
    ),
    ScriptQuestion(
        "jack",
        "A jack makes the next player miss a turn.",
        "So far the order has been you, Bo, Cy. Who plays after your jack?",
        asks_about=("lo.jack",),
        early=True,
        replies={
            "Bo": "Bo is next in the order, so Bo is the one who misses a turn.",
            "Cy": "Bo misses a turn, so Cy plays.",
            "You": "A jack skips only one player, not both.",
        },
        right="Cy",
    ),
    "play AS",
    ScriptQuestion(
        "ace",
        "An ace (A) turns the order of play around.",
        "The order was you, Bo, Cy. Now Cy plays the A♠. Who goes next?",
        ("lo.ace",),
        ("lo.ace",),
        early=True,
        replies={
            "You": "You would be next without the ace. Now play goes back the other way.",
            "Bo": "From now on the order is Cy, Bo, you.",
            "Cy": "An ace gives no extra turn. It sends play back the way that it came.",
        },
        right="Bo",
    ),
    "play 6S",
    Choice(
        "draw",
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
        "eight",
        "An eight fits on any card. Its player names a suit, and the next card must have it or be "
        "an eight.",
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
        "three",
        "A three lets its player add one more card at once, even one that does not fit. The added "
        "card has its usual effect.",
        "Cy follows your diamonds with the 3♦. What may Cy add?",
        ("lo.three",),
        replies={
            "Only a diamond": "That is true of a normal play. The added card need not fit.",
            "Any one card": "Cy will add a plain king. An added jack would make Bo miss a turn.",
            "Two cards": "It is one more card, not two.",
        },
        right="Any one card",
    ),
    "play KC",
    "play 2C",
    ScriptQuestion(
        "two",
        "A two makes the next player draw one card and miss a turn. They cannot answer it with "
        "another two.",
        "The order is Cy, Bo, you. Bo plays the 2♣. Who draws?",
        ("lo.two",),
        ("lo.two",),
        early=True,
        replies={
            "You": "You draw one, even if you hold a two. (Some families draw two cards.)",
            "Bo": "The two hits the next player, not the one who plays it.",
            "Cy": "Cy came after Bo at first, but the ace turned the order around.",
        },
        right="You",
    ),
    "play 10C",
    ScriptQuestion(
        "call",
        "Call “last one” with the play that leaves you one card. If you forget, you draw one.",
        "Cy plays the 10♣, has one card left, and says nothing. What happens?",
        ("lo.call",),
        ("lo.call",),
        early=True,
        replies={
            "Nothing": "Cy has one card left and did not call. That has a price.",
            "Cy draws 1": "Cy forgot to call, and goes back to two cards.",
            "Cy loses": "It is not that bad. Forgetting costs only one card.",
        },
        right="Cy draws 1",
    ),
    "play 4C",
    Choice(
        "four",
        "A four attacks the next player. The next card up in its suit sends it back. An eight "
        "will not do.",
        "Bo (the aggressor) attacks you (the defender). If all pass, you draw 4. Which club saves "
        "you?",
        ("lo.four",),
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
        "chain",
        "Anybody may answer, and so make a chain. Each answer attacks whoever played the card "
        "before, and does nothing else.",
        "Bo passes, but Cy puts the 6♣ on your 5♣. Who is the defender now?",
        ("lo.chain",),
        ("lo.chain",),
        early=True,
        replies={
            "You": "You played the card before, so the attack is back on you.",
            "Bo": "Bo was the defender, but a new answer moves the attack. Who played the 5♣?",
            "Cy": "Cy has just answered, so Cy is the aggressor.",
        },
        right="You",
    ),
    Choice(
        "joker",
        "A joker can be any card that could be played now, and has that card’s effect.",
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
        "penalty",
        "When nobody answers, the defender draws as many cards as the last card’s number, or 10 "
        "for a jack, queen or king.",
        "The chain is 4, 5, 6 and your joker as 7. Cy and Bo pass. Who draws, and how many?",
        ("lo.penalty",),
        ("lo.penalty",),
        early=True,
        replies={
            "Bo draws 7": "Bo began the chain, but your joker attacked whoever played the 6♣.",
            "Cy draws 7": "Then Bo, who comes after the defender, must match the 7♣.",
            "Cy draws 22": "The numbers are not added up. Only the last card counts.",
        },
        right="Cy draws 7",
    ),
    "play 9C",
    Stop(
        "on-your-own",
        "You have met every special card. Now finish the round in your own way.",
        "To call, switch on “Last one!” before the play that leaves you one card. If you are "
        "stuck, click Hint.",
    ),
]

_ENDING = [
    ScriptQuestion(
        "values",
        "An empty hand ends the round. Cards left are bad points: joker 40, eight 25, ace 15, ten "
        "to king 10, others their number.",
        "Imagine being left with an eight, a king and a 5. How many points is that?",
        ("lo.out", "lo.values"),
        ("lo.values",),
        replies={
            "23": "An eight is not worth its number. It costs 25.",
            "40": "It is 25 + 10 + 5. So get rid of eights and jokers in good time.",
            "43": "A king is worth 10, not 13.",
        },
        right="40",
    ),
    ScriptQuestion(
        "limit",
        "Points add up over many rounds. Whoever reaches the agreed limit is out, and the last "
        "player still in wins.",
        "Imagine a limit of 100. Bo and Cy have 90 each. Bo is left with a king, and Cy with a 9. "
        "Who is out?",
        ("lo.limit",),
        ("lo.limit", "lo.values"),
        scene=_AT_THE_LIMIT,
        replies={
            "Nobody": "Reaching the limit is enough. What is 90 and a king?",
            "Bo": "Bo has exactly 100. Cy has 99, and plays on.",
            "Both": "Cy has 90 + 9, which is still under the limit.",
        },
        right="Bo",
    ),
    ScriptQuestion(
        "stock",
        "When the stock is empty, shuffle the pile to make a new one. Only its top card stays.",
        "Imagine that you must draw, but the stock is empty. What is shuffled to make a new one?",
        ("lo.stock",),
        ("lo.stock",),
        clue="Play goes on when the stock runs out, and there must still be a card to match.",
        scene=_NO_STOCK,
        needed=Needed(seats=False, counts=frozenset()),
        replies={
            "The whole pile": "Nearly. But then there would be no card to match.",
            "All but the 9♥": "The 9♥ stays, and you draw from the new stock.",
            "Every hand": "Everybody keeps their cards. Which ones does nobody need?",
        },
        right="All but the 9♥",
    ),
    ScriptQuestion(
        "start",
        "2 to 6 people play with 52 cards and two jokers, and take turns to deal 8 each. The "
        "starting card counts as the dealer’s play.",
        "Imagine that you deal, and turn up a jack. The order is you, Bo, Cy. Who plays first?",
        ("lo.deal", "lo.start"),
        ("lo.start", "lo.jack"),
        scene=_A_JACK_TO_START,
        replies={
            "You": "The jack counts as your play, so you have had your turn.",
            "Bo": "The starting card has its effect, as if you had played it. What does a jack do?",
            "Cy": "It is as if you had played the jack, so Bo misses a turn.",
        },
        right="Cy",
    ),
]

SCRIPT = Script[LastOneView](
    deal=_DEAL,
    paths=(_STEPS,),
    ending=_ENDING,
    numbered=38,
    rules={
        "lo.match": ("Match", "the suit or the rank."),
        "lo.mistake": ("A mistake", "costs one card."),
        "lo.jack": ("Jack", "skips the next player."),
        "lo.ace": ("Ace", "turns the order around."),
        "lo.draw": ("Draw", "one card, and your turn ends."),
        "lo.eight": ("Eight", "fits on anything, and names a suit."),
        "lo.three": ("Three", "lets you add any one card, with its effect."),
        "lo.two": ("Two:", "next player draws one, and cannot answer."),
        "lo.call": ("Call “last one”", "at one card, or draw one."),
        "lo.four": ("Four", "attacks the next player."),
        "lo.chain": ("Answer", "with the next card up. Eights have no power here."),
        "lo.joker": ("Joker", "is any card that could be played."),
        "lo.penalty": ("No answer:", "draw the last card’s number."),
        "lo.out": ("An empty hand", "wins the round."),
        "lo.values": ("Cards left", "are points, and points are bad."),
        "lo.limit": ("At the limit", "you are out of the game."),
        "lo.stock": ("No stock?", "Shuffle the pile, but for its top card."),
        "lo.deal": ("Deal", "8 cards each, and turn one up."),
        "lo.start": ("That card", "counts as the dealer’s play."),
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
