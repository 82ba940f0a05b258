"""A simulated class, on which a teacher can try grading."""

import os
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from tutor.classroom import formats
from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.builder import Item, build, suggested
from tutor.classroom.assignments.deals import YOU, Deal, moves_of
from tutor.classroom.assignments.notebook import write_notebook
from tutor.classroom.assignments.work import Response, Work
from tutor.classroom.folders import HAND_INS, KEY_FILE
from tutor.coach.bots import bot
from tutor.course.exercises.checking import solution
from tutor.course.exercises.exercise import Answer, Exercise
from tutor.course.exercises.library import exercises
from tutor.course.exercises.validation import wrong_answers
from tutor.engine import catalogue
from tutor.engine.chance import shuffled
from tutor.engine.errors import TutorError, quoted
from tutor.storage.writing import write_atomically

TITLE = "Simulated class"
_FIRST_NAMES = """Aisha Amara Anna Arjun Ben Björn Camille Chen Chloé Daniel Diego Elif Emma Fatima
Finn Grace Hana Hugo Ines Isaac Jamal José Kenji Lars Leila Liam Lucía Maja Mateo Mei Nia Noah Olga
Omar Priya Ravi Rosa Seán Sofia Tariq Theo Uma Viktor Wei Yara Zoë"""
_LAST_NAMES = """Abara Ahmed Andersson Baker Bianchi Brown Costa Çelik Dubois Dvořák Evans Fischer
García Green Gupta Haddad Hansen Ito Jones Kim Kowalski Lee López Martin Mensah Müller Murphy Nguyen
Novak O'Neil Okafor Patel Petrov Popescu Reyes Rossi Sato Silva Singh Smith Tan Taylor Wang Young"""
MOST_LEARNERS = 2000


def sample_assignment() -> Assignment:
    items = []
    for game in catalogue.names():
        items += [Item(exercise) for exercise in shuffled(exercises(game), "sample")[:3]]
        *drills, deal = suggested(game, 7)
        items += [*drills[:2], deal]
    return build(TITLE, items, test=True, varied=True, secret="sample")


def write_sample_class(
    folder: Path, learners: int, key: Assignment | None = None, *, mishaps: bool = False
) -> None:
    """With `mishaps`, one learner hands in nothing, one misspells a name and one hands in twice."""
    if not 1 <= learners <= MOST_LEARNERS:
        raise TutorError(f"a sample class has 1 to {MOST_LEARNERS} learners, not {learners}")
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise TutorError(f"{quoted(folder, 300)} is in use: give a new or an empty folder")
    key = key or sample_assignment()
    pairs = shuffled(product(_FIRST_NAMES.split(), _LAST_NAMES.split()), "sample")[:learners]
    pairs = tuple(sorted(pairs, key=lambda pair: pair[::-1]))
    roster = "".join(f"{first},{last},simulated\r\n" for first, last in pairs)
    write_atomically(folder / KEY_FILE, key.dumps(formats.KEY))
    write_atomically(folder / f"{TITLE}.ipynb", write_notebook(key))
    write_atomically(folder / "roster.csv", f"\ufeffFirst name,Last name,Note\r\n{roster}")
    names = [" ".join(pair) for pair in pairs]
    if mishaps:
        names = [names[1][:-1], *names[2:]]
    for name in names:
        work = simulated_work(key, name)
        write_atomically(folder / HAND_INS / work.file_name, work.dumps())
    if mishaps:
        earlier = replace(work, changes=0, responses={})
        write_atomically(folder / HAND_INS / f"first try {work.file_name}", earlier.dumps())


def simulated_work(key: Assignment, name: str) -> Work:
    luck = Random(name)
    skill = 0.4 + 0.55 * luck.random()
    work = Work(key.id, key.title, name, f"{int(luck.random() * 16**12):012x}", changes=1)
    for number, question in enumerate(key.questions, 1):
        if question.deal:
            response = Response(moves=_simulated_game(question.deal, luck))
        else:
            right, *wrong = _answers(key.exercise(number, name))
            # Squaring favours the first wrong answers, which are the likeliest.
            slip = wrong[int(luck.random() ** 2 * len(wrong))] if wrong else right
            response = Response([right if luck.random() < skill else slip])
        work.responses[number] = response
    return work


@cache
def _answers(exercise: Exercise) -> list[Answer]:
    return [solution(exercise), *wrong_answers(exercise)]


def _simulated_game(deal: Deal, luck: Random) -> list[str]:
    game, computer = deal.start(), bot(deal.level, deal.seed)
    loose, sound = bot("beginner", int(luck.random() * 1e9)), bot("casual")
    while player := game.to_move:
        chooser = computer if player != YOU else loose if luck.random() < 0.3 else sound
        game.play(chooser(game.view(player)))
    moves = moves_of(game)
    return moves[: len(moves) // 2] if luck.random() < 0.05 else moves
