"""The editor's pictures: the cards being laid out, what the learner will see, and the verdict."""

from dataclasses import replace
from pathlib import Path

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.layout import CardPlace, Layout
from tutor.course.exercises.answers import answer_text, look_of
from tutor.course.exercises.checking import solution
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import warnings_about, write_exercise
from tutor.course.exercises.playing import Run
from tutor.drawing import card_rows, pieces
from tutor.drawing.html import download_link, link, message, paragraph
from tutor.drawing.markup import Markup, join
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.words import sentence
from tutor.storage.writing import as_bytes


def laying(layout: Layout, chosen: CardPlace) -> Markup:
    """Its clicks are "place:PLACE", "put:CARD:…" and "remove:CARD:PLACE:…"."""
    rows = (_row(layout, place, chosen=place == chosen) for place in layout.places())
    advice = f"Click cards for “{chosen.title}”. A click on a card above takes it back."
    deck = ((_in_deck(layout, card) for card in row) for row in layout.part.ROWS)
    return card_rows.laid_out(rows, card_rows.deck(advice, deck))


def preview(draft: ExerciseDraft) -> Markup:
    """Or a TutorError that says why the position is impossible."""
    draft.position()
    posed = replace(draft.posed(), replies=())
    table = felt(Run(posed).view(), look_of(posed))
    text = "This is what the learner sees."
    if draft.taken:
        text += " It comes from a game, whose earlier moves are kept until you change the cards."
    return message("The position is possible.", text, tone="good") + table


def it_works(exercise: Exercise, *, rule_was_chosen: bool) -> Markup:
    text = sentence(f"A right answer: {answer_text(exercise, solution(exercise))}")
    if not rule_was_chosen:
        text += f" It practises the rule “{catalogue.rule(exercise.rules[0]).title}”."
    unshown = (message("", each, tone="warn") for each in warnings_about(exercise)[:3])
    return join([message("It works.", text, tone="good"), *unshown])


def saved(exercise: Exercise, path: Path, earlier: str) -> Markup:
    """`earlier` is the name of a file that may be deleted, by the click "drop"."""
    done = "The projector and the assignment builder now offer it."
    content = as_bytes(write_exercise(replace(exercise, id="")))
    parts = [message(f"Saved as {path}.", done, tone="good")]
    parts.append(paragraph(download_link(path.name, content)))
    if earlier:
        question = f"{earlier} is kept too. Was this only a correction of it?"
        parts.append(paragraph(join([question, link("Delete the earlier one", "drop")], " ")))
    return join(parts)


def _click(layout: Layout, card: str, click: str) -> str:
    """It says where the card lies now, so it counts once, and quick clicks on others all count."""
    return ":".join([click, *(place.key for place in layout.holders(card))])


def _row(layout: Layout, place: CardPlace, *, chosen: bool) -> Markup:
    def button(card: str) -> Markup:
        picture, spoken = layout.part.drawn(card)
        click = _click(layout, card, f"remove:{card}:{place.key}")
        return pieces.card_button(picture, f"take back the {spoken}", click)

    cards = map(button, layout.at(place.key))
    return card_rows.place(place.title, f"place:{place.key}", cards, chosen=chosen)


def _in_deck(layout: Layout, card: str) -> Markup:
    (picture, spoken), click = layout.part.drawn(card), _click(layout, card, f"put:{card}")
    if len(layout.holders(card)) < layout.part.DECK.count(card):
        return pieces.card_button(picture, spoken, click)
    return pieces.card_button(card_rows.dimmed(picture), f"{spoken}, laid already", click)
