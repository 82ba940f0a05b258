"""A small assignment whose answers are worked out here from the rules, and work on it."""

from functools import cache

from tutor.classroom import formats
from tutor.classroom.assignments.builder import Item, build
from tutor.classroom.assignments.deals import YOU, Deal, moves_of
from tutor.classroom.assignments.work import Response, Work
from tutor.coach.bots import bot
from tutor.course.exercises.exercise_text import read_exercise

# The 13 alone and the series 15-16 cost 28, less 5 counters.
RIGHT_SUM, WRONG_SUM = 23, 39
SUM = """
title: A <i>sum</i>
rules: nt.score
question: What is your score?
work out: score of You
hint: SECRET hint
right: SECRET praise
wrong 39: SECRET <b>counted</b> every card.
game: No Thanks!
players: You, Bo, Cy
position
You own 13 15 16
You have 5 counters
offer 30
You to move
"""
# The three lets the 9♣ follow, which leaves one card.
RIGHT_MOVES = ["play 3H", "play 9C last one"]
MOVES = """
title: SECRET use the three
rules: lo.three
question: Get down to one card.
goal: cards held by You is 1
moves: 2
game: Last One
players: You, Bo
position
You hold 3H 9C KD
Bo holds 5S 6S 7S
pile 10H
You to move
"""
DEAL = Deal("Last One", 7, 2, "casual", {"limit": 1})


@cache
def assignment(*, test=True, title="Friday"):
    items = [Item(read_exercise(SUM), 2), Item(read_exercise(MOVES), 3), Item(DEAL, 5)]
    return build(title, items, test=test, varied=False, secret="s")


def played(deal=DEAL, level="casual"):
    game = deal.start()
    while player := game.to_move:
        game.play(bot(level if player == YOU else deal.level, deal.seed)(game.view(player)))
    return tuple(moves_of(game))


def work(name, *sums, key=None, moves=None, **fields):
    """Full marks, unless other answers to the sum or other moves in the game are given."""
    key = key or assignment()
    responses = {
        1: Response(list(sums or [RIGHT_SUM])),
        2: Response([RIGHT_MOVES]),
        3: Response(moves=list(played() if moves is None else moves)),
    }
    return Work(key.id, key.title, name, responses=responses, **fields)


def class_folder(parent, *works, key=None, roster=()):
    """The hand-ins are called 0.handin, 1.handin and so on."""
    folder = parent / "class"
    (folder / "hand-ins").mkdir(parents=True)
    (folder / "answer-key.json").write_bytes((key or assignment()).dumps(formats.KEY).encode())
    for number, each in enumerate(works):
        (folder / "hand-ins" / f"{number}.handin").write_bytes(each.dumps().encode())
    if roster:
        (folder / "roster.csv").write_text("\n".join(["Name", *roster]), encoding="utf-8")
    return folder
