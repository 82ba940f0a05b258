"""Judges an answer, and says what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from tutor.course.exercises.answers import form_of, options_of, read_answer
from tutor.course.exercises.exercise import NEVER, Answer, Exercise, Kind, PriceRange
from tutor.course.exercises.goals import is_won, shortfall, way_to_win
from tutor.course.exercises.playing import Run, asked, begins_with, predicted
from tutor.course.exercises.quantities import (
    Finding,
    hand_questions_of,
    mistakes_of,
    questions_of,
    read_goal,
)
from tutor.engine import catalogue
from tutor.engine.errors import IllegalMove, TutorError
from tutor.engine.words import count, sentence


@dataclass(frozen=True)
class AnswerVerdict:
    right: bool
    feedback: str  # praise, or the misunderstanding that the answer shows
    detail: str = ""  # the engine's own account: a refusal, a goal missed, the arithmetic
    rule: str = ""  # the id of the rule to look at
    run: Run | None = None  # where the answer leads, to play out
    mistake: str = ""  # the id of the mistake, if this very one was foreseen

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.feedback, self.detail)))


def check(exercise: Exercise, answer: object) -> AnswerVerdict:
    """Judge any value, such as one from a hand-in. One that is no answer is simply wrong."""
    _require_answers(exercise)
    form = form_of(exercise)
    if exercise.price and (answer == NEVER or type(answer) is int):
        return _check_price(exercise.price, answer)
    if form in ("number", "one"):
        is_number = form == "number" or exercise.kind is Kind.CHOICE
        if isinstance(answer, int if is_number else str) and not isinstance(answer, bool):
            return _check_value(exercise, answer)
    elif isinstance(answer, list | tuple) and all(isinstance(each, str) for each in answer):
        if form == "several":
            return _check_value(exercise, sorted(set(answer)))
        return (_check_moves if form == "moves" else _check_cards)(exercise, answer)
    return AnswerVerdict(False, "The question was not answered.", rule=exercise.rules[0])


def solution(exercise: Exercise) -> Answer:
    """A right answer: the exercise's own if it gives one, or else the engine's."""
    _require_answers(exercise)
    if exercise.price:
        return NEVER if exercise.price.fair.price is None else exercise.price.fair.price
    if exercise.answer:
        return read_answer(exercise, exercise.answer)
    if exercise.kind is Kind.PICK:
        return [card for card, (playable, *_) in _playable(Run(exercise)).items() if playable]
    if form_of(exercise) == "moves":
        moves = way_to_win(Run(exercise))
        if moves is None:
            raise TutorError("no legal moves reach this goal")
        return [str(move) for move in moves]
    return finding(exercise).value


def finding(exercise: Exercise) -> Finding:
    """The engine's answer to a prediction or a sum, with the known ways to get it wrong."""
    return asked(exercise).find(predicted(exercise).outcome)


def rule_practised(exercise: Exercise) -> str:
    """The rule behind the right answer, for an exercise whose author named none."""
    run, rule = check(exercise, solution(exercise)).run, ""
    if run and exercise.quantity:
        rule = asked(exercise).quantity.rule_in(run.outcome)
    elif run and exercise.goals:
        goal = read_goal(exercise.game, run.timeline.setup.players, exercise.goals[0])
        rule = goal.measure.quantity.rule_in(run.outcome)
    elif run and exercise.accepted:
        # A move's first event is the move itself, and a second is what is special about it.
        rule = run.timeline.steps(run.start + 1)[:2][-1][0].rule
    return rule or exercise.rules[0]


def hints_of(exercise: Exercise) -> list[str]:
    """The exercise's hints or, if it has none, the words of its first rule."""
    rule = catalogue.rule(exercise.rules[0])
    return list(exercise.hints) or [f"{rule.text} {rule.ruling}".strip()]


def _require_answers(exercise: Exercise) -> None:
    if not exercise.has_answers:
        raise TutorError("this copy of the exercise has no answers: only the teacher's key has")


def _foreseen(exercise: Exercise) -> list[tuple[Any, str]]:
    """The wrong answers that its author foresaw, each with its feedback."""
    return [(read_answer(exercise, text), say) for text, say in exercise.mistakes if text]


def _wrong(
    exercise: Exercise, made: Sequence[tuple[Answer, str]], detail: str, rule: str, run: Run | None
) -> AnswerVerdict:
    """`made` are the author's mistakes that fit. Such a mistake's id is the answer it foresees."""
    otherwise = next((say for text, say in exercise.mistakes if not text), "")
    feedback = " ".join(say for _, say in made) or otherwise
    ids = (f"wrong {', '.join(it) if isinstance(it, list) else it}" for it, _ in made)
    return AnswerVerdict(False, feedback, detail, rule, run, "; ".join(ids))


def _check_value(exercise: Exercise, answer: Answer) -> AnswerVerdict:
    def same(other: Answer) -> bool:
        return answer == (sorted(other) if isinstance(other, list) else other)

    run, rule = None, exercise.rules[0]
    if exercise.kind is Kind.CHOICE:
        found = Finding(solution(exercise))
    else:
        run = predicted(exercise)
        found = asked(exercise).find(run.outcome)
    if same(found.value):
        return AnswerVerdict(True, exercise.praise, found.working, rule, run)
    made = [(wrong, say) for wrong, say in _foreseen(exercise) if same(wrong)][:1]
    slip = next((slip for slip in found.slips if same(slip.answer)), None)
    if slip and not any(say for _, say in made):
        feedback = mistakes_of(exercise.game)[slip.id].format_map(slip.facts)
        return AnswerVerdict(False, feedback, found.working, slip.rule, run, slip.id)
    return _wrong(exercise, made, found.working, slip.rule if slip else rule, run)


def _check_price(price: PriceRange, answer: object) -> AnswerVerdict:
    """The feedback tells only which way to go, so that another try is worth making."""
    fair, counters = price.fair, answer if isinstance(answer, int) else inf
    if counters < price.lowest:
        feedback = "That is too few: it is better to wait for more."
        return AnswerVerdict(False, feedback, price.why_not_fewer, mistake="too few")
    if price.highest is not None and counters > price.highest:
        feedback = "That is too many: it is better to take the card sooner."
        if answer == NEVER:
            feedback = "This card can carry enough before anybody runs out."
        return AnswerVerdict(False, feedback, price.why_not_more, mistake="too many")
    if fair.price is None:
        feedback = "It cannot get that many." if fair.most < counters < inf else ""
        return AnswerVerdict(True, feedback, price.why_not_fewer)
    feedback = "" if counters == fair.price else "That is near enough."
    why = price.why_not_fewer if counters < fair.price else price.why_not_more
    return AnswerVerdict(True, feedback, why or price.why_not_fewer or price.why_not_more)


def _playable(run: Run) -> dict[str, tuple[bool, str, str]]:
    """For each card in the hand: whether it can be played, why, and by which rule."""
    game, view = run.exercise.game, run.view()
    hand = questions_of(game).hand(view)
    return {str(card): hand_questions_of(game).playability(view, card) for card in hand}


def _check_cards(exercise: Exercise, picked: Sequence[str]) -> AnswerVerdict:
    run = Run(exercise)
    cards = _playable(run)
    if not set(picked) <= set(options_of(exercise)):
        return AnswerVerdict(False, "Only cards in the hand can be picked.", rule=exercise.rules[0])
    errors = [card for card, (playable, *_) in cards.items() if playable != (card in picked)]
    if not errors:
        reasons = " ".join(why for playable, why, _ in cards.values() if playable)
        return AnswerVerdict(True, exercise.praise, reasons, exercise.rules[0], run)
    made = [(wrong, say) for wrong, say in _foreseen(exercise) if set(wrong) & set(errors)]
    refused = [cards[card][1] for card in errors if card in picked]
    missed = [cards[card][1] for card in errors if card not in picked]
    lead = [f"You missed {count(len(missed), 'card')}."] if missed else []
    detail = " ".join([*refused, *lead, *missed])
    return _wrong(exercise, made, detail, cards[errors[0]][2], run)


def _check_moves(exercise: Exercise, texts: Sequence[str]) -> AnswerVerdict:
    run, rule, tried, detail = Run(exercise), exercise.rules[0], [], ""
    for text in texts:
        if not run.waiting:
            break
        legal, length = run.legal_moves(), len(run.timeline.events)
        try:
            tried.append(run.timeline.rules.parse_move(text))
            run.play(tried[-1])
        except IllegalMove as refusal:
            detail, rule = sentence(refusal.reason), refusal.rule
            break
        except TutorError as error:
            detail = sentence(str(error))
            break
        if tried[-1] not in legal:
            # The rules let a few slips stand, at a price. None of them is ever a right answer.
            slip = hand_questions_of(exercise.game).slip_in(run.timeline.events[length:])
            detail, rule = sentence(slip.text), slip.rule
            break
        if is_won(run):
            return AnswerVerdict(True, exercise.praise, "", rule, run)
    else:
        detail = "" if tried else "No move was made."
    broke_a_rule = bool(detail and texts)
    if not detail and exercise.kind is Kind.GOAL:
        detail = shortfall(run)
    made = [
        (wrong, say)
        for wrong, say in _foreseen(exercise)
        if len(wrong) <= len(tried) and all(map(begins_with, tried, wrong))
    ]
    # The coach weighs only legal moves, and an author's word on "any other" may not fit either.
    if broke_a_rule and (exercise.facts or not made):
        return AnswerVerdict(False, "", detail, rule, run)
    # The one that says most about these moves is told.
    made.sort(key=lambda each: (len(each[0]), len(each[0][-1])))
    return _wrong(exercise, made[-1:], detail, rule, run)
