"""A game on the projector. It follows its record until the class leaves it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from tutor.classroom.projector.shows import MOST_CHOICES, Poll, PollChoice, Scene, Show, SlideKind
from tutor.coach.bots import bot
from tutor.coach.hints import hint
from tutor.drawing.controls import controls_of
from tutor.drawing.pieces import Look
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.record import Entry, Record
from tutor.engine.timeline import Timeline
from tutor.engine.words import is_you, sentence, who
from tutor.records import coach_notes

_MOST_LINES_UNASKED = 5000


def game_show(
    record: Record, start: int, you: str | None, level: str, hands: dict[str, int] | None = None
) -> Show:
    """Begin after `start` lines. `hands` counts votes for the first decision, by move."""
    title = record.title or f"{record.setup.game}, deal {record.setup.seed}"
    director = _Director(record, start, you, level)
    show = Show(title, director.opening())
    show.timeline = director.timeline
    for poll in filter(None, [show.scenes[-1].poll]):
        for choice in poll.choices:
            choice.hands = sum((hands or {}).get(move, 0) for move in choice.moves)
    return show


def choices_for(view: View, first: Move | None = None) -> list[PollChoice]:
    """One for each group of moves with the same effect. The move `first` leads its group."""
    groups: dict[str, list[Move]] = {}
    for option in hint(view).options:
        moves = groups.setdefault(option.group or option.title, [])
        moves.insert(0 if option.move == first else len(moves), option.move)
    return [PollChoice(label, moves=tuple(moves)) for label, moves in groups.items()]


def _ask_which(view: View, group: PollChoice, play: Callable[[Move], list[Scene]]) -> Scene:
    """A second show of hands, among the moves of a group or an even spread of them."""
    moves = [move for move in view.moves if move in group.moves]
    moves = moves[:: ceil(len(moves) / MOST_CHOICES)]

    def follow(index: int | None) -> list[Scene]:
        move = moves[index or 0]
        group.moves = (move, *(each for each in group.moves if each != move))
        return play(move)

    poll = Poll([PollChoice(move.label, moves=(move,)) for move in moves], follow)
    return Scene(stage=SlideKind.ASK, view=view, title=f"{group.label}:", text="how?", poll=poll)


class _Director:
    def __init__(self, record: Record, start: int, you: str | None, level: str) -> None:
        self._record, self._start = record, start
        self._computer = bot(level, record.setup.seed)
        self.timeline = Timeline.of(record, start)
        questions = [entry.line.seat for entry in record.entries[start:] if entry.ask]
        # A record with questions of its own is stopped only at those, unless a seat is named.
        self._only_questions = bool(questions) and you is None
        if you is not None:
            self._seat = record.setup.seat_of(you)
        else:
            self._seat = (questions[0] if questions else self._usual_seat()) or 0

    def _usual_seat(self) -> int | None:
        """Whoever is to move or, before the deal, a player called You."""
        names = self._record.setup.players
        called_you = next((seat for seat, name in enumerate(names) if is_you(name)), 0)
        return called_you if self.timeline.state.turn is None else self.timeline.state.turn

    def opening(self) -> list[Scene]:
        timeline, record, scenes = self.timeline, self._record, []
        if not self._start and not record.setup.position:
            scenes = self._told(0)
        if not self._start and record.introduction:
            view = scenes[0].view if scenes else timeline.view(self._seat)
            scenes.insert(0, Scene(stage=SlideKind.TELL, view=view, text=record.introduction))
        view, coming = timeline.view(self._seat), self._play_on()
        if not scenes and coming[0].stage is not SlideKind.ASK:
            scenes = [Scene(stage=SlideKind.TELL, view=view, text="The game stands like this.")]
        return scenes + coming

    def _recorded(self) -> Entry | None:
        """The record's next entry, as long as play has kept to the record."""
        lines, entries = self.timeline.lines, self._record.entries
        if len(lines) >= len(entries):
            return None
        kept_to = all(line == entry.line for line, entry in zip(lines, entries, strict=False))
        return entries[len(lines)] if kept_to else None

    def _told(self, index: int, seat: int | None = None) -> list[Scene]:
        view = partial(self.timeline.view, self._seat if seat is None else seat)
        return [
            Scene(
                stage=SlideKind.TELL, view=view(moment), text=sentence(event.text), rule=event.rule
            )
            for event, moment in self.timeline.steps(index)
        ]

    def _play(self, entry: Entry | None, move: Move | None, seat: int | None = None) -> list[Scene]:
        timeline = self.timeline
        if entry:
            timeline.add(entry.line)
        elif move:
            timeline.decide(move)
        else:
            timeline.add(timeline.rules.chance(timeline.state, timeline.setup.seed))
        scenes = self._told(len(timeline.lines), seat)
        if entry and entry.comment:
            note = coach_notes.plain(entry.comment)
            scenes.append(replace(scenes[-1], title="Note.", text=note, rule=""))
        return scenes

    def _play_on(self) -> list[Scene]:
        timeline = self.timeline
        scenes: list[Scene] = []
        entry, entries = self._recorded(), self._record.entries
        for _ in range(_MOST_LINES_UNASKED):
            turn = timeline.state.turn
            if timeline.state.over:
                break
            view = None if turn is None else timeline.view(turn)
            if view and self._is_asked(view, entry):
                return [*scenes, self._ask(view, entry)]
            scenes += self._play(entry, self._computer(view) if view and not entry else None)
            length = len(timeline.lines)
            entry = entries[length] if entry and length < len(entries) else None
        last, view = timeline.events[-1], timeline.view(self._seat)
        title = "Game over." if view.over else "The show stops here."
        ending = Scene(stage=SlideKind.TELL, view=view, title=title, text=sentence(last.text))
        if scenes and scenes[-1].text == ending.text:
            scenes.pop()
        return [*scenes, replace(ending, rule=last.rule, tone="good")]

    def _is_asked(self, view: View, entry: Entry | None) -> bool:
        if entry and (entry.ask or self._only_questions):
            return bool(entry.ask)
        return view.seat == self._seat and len(view.moves) > 1

    def _ask(self, view: View, entry: Entry | None) -> Scene:
        recorded = entry.line.move if entry else None
        choices = choices_for(view, recorded)
        if recorded and recorded not in view.moves:  # a slip that stood
            choices.append(PollChoice(f"{recorded.label} (as played)", moves=(recorded,)))
        fixed = next((i for i, each in enumerate(choices) if each.moves[0] == recorded), None)
        length = len(self.timeline.lines)

        def follow(index: int | None) -> list[Scene]:
            choice = choices[index or 0]
            if len(choice.moves) > 1 and index != fixed:
                return [_ask_which(view, choice, play)]
            return play(choice.moves[0])

        def play(move: Move) -> list[Scene]:
            self.timeline.rewind(length)
            scenes = self._play(entry if move == recorded else None, move, view.seat)
            verdict = Scene(stage=SlideKind.COACH, view=view, text="", look=Look(), poll=poll)
            return [*scenes, verdict, *self._play_on()]

        poll = Poll(choices, follow, fixed=fixed)
        prompt, rule = controls_of(view.game).prompt(view)
        title = f"What should {who(view.you)} do?"
        text = entry.ask if entry and entry.ask else prompt
        return Scene(stage=SlideKind.ASK, view=view, title=title, text=text, rule=rule, poll=poll)
