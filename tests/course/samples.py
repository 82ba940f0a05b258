"""Small exercises for the tests, written as their own lines and a position."""

from tutor.course.exercises.exercise_text import read_exercise

NO_THANKS = """
game: No Thanks!
players: You, Bo, Cy
position
You own 13 15 16
offer 14
You to move
"""


def last_one(you, bo="2C 7D QS", cy="10C 6S 7S", pile="9H", last="You to move"):
    return (
        "game: Last One\nplayers: You, Bo, Cy\nposition\n"
        f"You hold {you}\nBo holds {bo}\nCy holds {cy}\npile {pile}\n{last}\n"
    )


def attacked(you, **hands):
    return last_one(you, pile="4H", last="Cy attacks You\nYou to move", **hands)


def make(lines, position=NO_THANKS):
    return read_exercise("question: What now?\n" + lines.replace(" | ", "\n") + "\n" + position)
