"""The parts of a vote's frames. Nothing here tells the spread or the answer before its scene."""

from dataclasses import dataclass, field

from tutor.classroom.projector.shows import MOST_CHOICES, Poll, PollChoice, Scene, SlideKind
from tutor.coach.advice import Advice, AdvisedOption
from tutor.drawing.html import message, paragraph, rule_text
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.stage import Bar, side_heading, side_text, spread
from tutor.engine.words import percent, sentence
from tutor.flows.flow import Action

_MARKS = {True: "✓", False: "✗", None: ""}
_VERDICTS = {True: ("✓ Right.", "good"), False: ("✗ Not this time.", "warn"), None: ("", "")}


@dataclass
class Unsent:
    """What a voter has ticked or typed so far."""

    ticked: set[int] = field(default_factory=set)
    typed: str = ""


def ballot(poll: Poll, unsent: Unsent) -> tuple[Action, ...]:
    send = Action("send", "Send", "decision")
    if poll.choice_for:
        return Action("number", "Your answer", "field", value=unsent.typed), send
    labels = list(enumerate(choice.label for choice in poll.choices))
    if not poll.several:
        return tuple(Action(f"vote:{index}", label, "decision") for index, label in labels)
    ticks = (
        Action(f"tick:{index}", label, "switch", value="on" * (index in unsent.ticked))
        for index, label in labels
    )
    return *ticks, send


def show_of_hands(poll: Poll) -> list[Action]:
    """The boxes come last, so that Tab goes from one to the next and Enter presses nothing."""
    choices = [] if poll.choice_for else list(enumerate(poll.choices))
    buttons = [
        Action(f"play:{index}", choice.label, "decision", poll.playable, row="voting")
        for index, choice in choices
    ]
    return buttons + [_hands_box(index, choice) for index, choice in choices]


def _hands_box(index: int, choice: PollChoice) -> Action:
    hands = str(choice.hands or "")
    return Action(f"hands:{index}", f"Hands for {choice.label}", "field", value=hands, row="voting")


def banner(scene: Scene, advice: Advice | None, *, tags: bool) -> Markup:
    if scene.stage is not SlideKind.COACH:
        rules = [scene.rule] if scene.rule and tags else []
        return message(scene.title, scene.text, rules, tone=scene.tone)
    if not advice:
        return message("", "The coach is playing out each option…")
    best = advice.option(advice.best)
    verdict = "a close call" if advice.close and not best.outcome else best.title
    return message(sentence(f"The coach: {verdict}"), advice.reason)


def own_vote(scene: Scene, poll: Poll | None, seat: int) -> Markup:
    """`poll` is the latest, which the scene may be the outcome of."""
    if not poll:
        return NOTHING
    if seat not in poll.votes:
        if scene.stage is SlideKind.ASK and not poll.closed:
            return paragraph("Pick all that are right, then Send.") if poll.several else NOTHING
        return paragraph("The vote is over.") if scene.poll else NOTHING
    picks = poll.votes[seat]
    right = poll.is_right(picks) if scene.stage is SlideKind.ANSWER else None
    title, tone = _VERDICTS[right]
    return message(title, sentence(f"Your answer: {poll.label(picks)}"), tone=tone)


def side_panel(scene: Scene, advice: Advice | None, voters: int) -> Markup:
    poll = scene.poll
    if poll and scene.stage is SlideKind.ASK:
        if voters or poll.votes:
            answered = len(poll.votes)
            return side_heading(f"{answered} of {max(voters, answered)} answered")
        if poll.choices:
            return side_heading("Hands up" if poll.playable else "Hands up for each")
        return side_text(paragraph("Work it out, and then see the answer."))
    if not poll or not poll.choices:
        return side_text(rule_text(scene.rule)) if scene.rule else NOTHING
    bars = _bars(poll, marked=scene.stage is SlideKind.ANSWER)
    noun = "vote" if poll.votes else "hand"
    if poll.choice_for:  # typed answers, of which there may be any number
        bars = sorted((bar for bar in bars if bar.number), key=lambda bar: -bar.number)
        rest = sum(bar.number for bar in bars[MOST_CHOICES - 1 :])
        return spread(bars[: MOST_CHOICES - 1], noun, f"Other answers: {rest}." * bool(rest))
    if not advice:
        return spread(bars, noun)
    exactly = ", worked out exactly" if advice.exact else ""
    return spread(
        (_advised(bar, choice, advice) for bar, choice in zip(bars, poll.choices, strict=True)),
        noun,
        f"Looking back: the {advice.outlook_label} after each option{exactly}.",
    )


def _bars(poll: Poll, *, marked: bool) -> list[Bar]:
    return [
        Bar(
            choice.label,
            number,
            click=f"play:{index}" * poll.playable,
            mark=_MARKS[choice.right] * marked,
            best=marked and bool(choice.right),
            chosen=index == poll.played,
        )
        for index, (choice, number) in enumerate(zip(poll.choices, poll.counts(), strict=True))
    ]


def _advised(bar: Bar, choice: PollChoice, advice: Advice) -> Bar:
    option = _weighed(choice, advice, played=bar.chosen)
    if option is None:
        return bar
    mark = "" if option.loss else "≈" if advice.close else "★" * (option.move == advice.best)
    figure = option.chance if advice.outlook_label == advice.win_label else percent(option.outlook)
    label = f"{bar.label} ({option.outcome})" if option.outcome else bar.label
    return bar._replace(label=label, mark=mark, figure=figure, best=bool(mark))


def _weighed(choice: PollChoice, advice: Advice, *, played: bool) -> AdvisedOption | None:
    """The move that was played, or else the best that the choice stands for."""
    moves = choice.moves[:1] if played else choice.moves
    options = [option for option in advice.options if option.move in moves]
    return min(options, key=lambda each: (each.move != advice.best, each.loss), default=None)
