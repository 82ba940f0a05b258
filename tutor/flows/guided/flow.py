"""A first game as a flow: the banner states each rule, and the learner then has to use it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tutor.drawing import guide
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.pieces import Look
from tutor.engine.game import Game
from tutor.engine.moves import Event, Move
from tutor.engine.position import View
from tutor.engine.words import sentence
from tutor.flows.adviser import Adviser
from tutor.flows.board import Page
from tutor.flows.flow import Action, Memory
from tutor.flows.guided.runner import ScriptRunner
from tutor.flows.guided.script import SCORES, Choice, ScriptQuestion, Stop
from tutor.flows.guided.slips import objection_to
from tutor.flows.scheduler import Scheduler
from tutor.flows.table import banners
from tutor.flows.table.flow import OPTIONS, TableFlow
from tutor.flows.table.origins import Origin
from tutor.flows.table.place import Offer, Prompt, TablePlace, onward
from tutor.flows.table.screens import ONLOOKER
from tutor.flows.table.seating import USUAL_LEVEL, players_for
from tutor.flows.table.settings import Features, Style
from tutor.flows.table.turns import Next

if TYPE_CHECKING:
    from tutor.coach.advice import Advice

LEARNER = 0
RULES, RULINGS = "rules", "rulings"
_CLOSING_WORDS = "The list has all that you learnt. Now try it out, or go on to the lessons."
STYLE, _EVERYTHING = Style(pace=1), Features()
_MOST_SLIPS = 50


class GuidedFlow(TableFlow):
    """`game` comes from the script's `new_game`. Without hints, the coach is never asked."""

    runner: ScriptRunner
    _runner_kind, _has_reference = ScriptRunner, False

    def __init__(
        self,
        game: Game,
        scheduler: Scheduler,
        *,
        style: Style = STYLE,
        features: Features = _EVERYTHING,
    ) -> None:
        players = players_for(game, game.players[LEARNER])
        super().__init__(game, players, scheduler, style=style, features=features, one_screen=True)
        self.slips: list[tuple[int, int | str]] = []  # steps, with an answer's number or a move
        self._script = self.runner.script
        self._commentator = Adviser(scheduler)
        self._remark, self._remark_tone = "", ""  # on the learner's last move
        self._remarked: tuple[int, int] | None = None  # that move's line, and its step
        self._answers: list[int] = []  # given so far to the question on show
        self._hinted = False

    @property
    def memory(self) -> Memory:
        lesson = {"answers": self._answers, "hinted": self._hinted, "remarked": self._remarked}
        return {**super().memory, **lesson, "slips": self.slips}

    @property
    def progress(self) -> tuple[int, int]:
        """How many rules the learner has met, and how many there are."""
        return len(self.runner.met), len(self._script.rules)

    @property
    def is_finished(self) -> bool:
        """Whether the recap has been reached."""
        return self.runner.turns.next is Next.NOTHING and not self.runner.held

    @property
    def waiting_for(self) -> list[int]:
        return [LEARNER] if self.runner.held else super().waiting_for

    def move_for(self, seat: int, move: str | None = None, level: str = USUAL_LEVEL) -> None:
        step = self.runner.current
        if isinstance(step, Stop):
            if seat == LEARNER:
                self._pass_stop()
        else:
            self._hush()
            super().move_for(seat, move or (step.move if isinstance(step, Choice) else None), level)

    def close(self) -> None:
        self._commentator.forget()
        super().close()

    # What the learner is shown

    def _prompt(self, place: TablePlace, view: View) -> Prompt:
        step, waiting_for = self.runner.current, self.runner.turns.next
        if place.screen == ONLOOKER:
            return Prompt(banners.happening("", self._log(view)))
        if isinstance(step, ScriptQuestion):
            return self._question(step)
        if isinstance(step, Stop):
            first_of_ending = step is self._script.ending[0]
            rule = f"{self._result()} {step.rule}" if first_of_ending else step.rule
            banner = guide.banner(rule, step.text, "good" * first_of_ending)
            return Prompt(banner, (self._continue(),), tab=RULES)
        if waiting_for is Next.NOTHING:
            title = f"Game over. {self._result()} You now know how to play {self.game.name}"
            banner = guide.banner(sentence(title), _CLOSING_WORDS, "good")
            return Prompt(banner, self._closing_offers(place), tab=RULES)
        if waiting_for is not Next.PERSON:
            latest = "".join(sentence(event.text) for event in self._log(view)[-1:])
            return Prompt(guide.banner(self._remark, latest, self._remark_tone), tab=RULES)
        if isinstance(step, Choice):
            banner = guide.banner(step.rule, step.hint if self._hinted else step.text)
        else:
            prompt = self._script.prompt(view)
            banner = guide.banner(self._remark or "Your turn.", prompt, self._remark_tone)
        tab = OPTIONS if place.wants_advice else RULES
        return Prompt(place.objection or banner, deciding=True, tab=tab)

    def _question(self, question: ScriptQuestion) -> Prompt:
        answers = list(question.replies)
        if answers.index(question.right) in self._answers:
            banner = guide.banner(question.rule, f"✓ {question.replies[question.right]}", "good")
            return Prompt(banner, (self._continue(),))
        offers = tuple(
            Offer(
                Action(f"answer:{number}", answer, "decision", number not in self._answers),
                partial(self._answer, number, right=answer == question.right),
            )
            for number, answer in enumerate(answers)
        )
        if not self._answers:
            return Prompt(guide.banner(question.rule, question.text), offers)
        reply = question.replies[answers[self._answers[-1]]]
        return Prompt(guide.banner(f"Not quite. {reply}", question.text, "warn"), offers)

    def _continue(self) -> Offer:
        return onward("continue", "Continue", self._pass_stop)

    def _result(self) -> str:
        won = self.game.players[LEARNER] in self.game.winners
        return banners.who_won(self.game) + ("!" if won else " this time.")

    def _show_board(self, place: TablePlace, view: View, prompt: Prompt) -> None:
        runner, over = self.runner, self.runner.turns.next is Next.NOTHING
        look = Look(
            guide=self._hinted or (self.features.hints and not runner.scripted),
            scores=self._has_met(SCORES),
            covered=self._screens.is_covered(place),
            bare=isinstance(runner.current, ScriptQuestion) and not over,
        )
        pages = {RULES: self._rules_page(finished=self.is_finished)}
        if place.wants_advice:
            pages[OPTIONS] = self._options_page(place, view)
        if self.is_finished:
            pages[RULINGS] = Page("Small print", guide.small_print(view.game, self._script.rules))
        place.board.show(
            view,
            prompt.banner,
            look=look,
            deciding=prompt.deciding,
            pages=pages,
            log=() if over else self._log(view),
            tab=prompt.tab,
        )

    def _rules_page(self, *, finished: bool) -> Page:
        step, met = self.runner.current, self.runner.met
        new = step.teaches if isinstance(step, Stop | Choice) else ()
        lines = [guide.RuleLine(*self._script.rules[rule], new=rule in new) for rule in met]
        return Page("What you learnt" if finished else "Rules so far", guide.rule_list(lines))

    def _log(self, view: View) -> list[Event]:
        return [event for event in view.history if not isinstance(event, self._script.untold)]

    def _regions(self, place: TablePlace) -> dict[str, Markup]:
        return super()._regions(place) | {"progress": guide.progress(*self.progress)}

    def _has_met(self, thing: str) -> bool:
        return thing not in self._script.needs or self._script.needs[thing] in self.runner.met

    def _decisions(self, place: TablePlace, prompt: Prompt) -> Sequence[Action]:
        actions = () if prompt.offers else place.board.actions()
        return [action for action in actions if self._has_met(action.key)]

    def _offers_hint(self) -> bool:
        """The script's own hints need no coach."""
        return self._has_coach or (self.features.hints and self.runner.scripted)

    def _settings(self, place: TablePlace) -> list[str]:
        return ["pace"] * place.settings_open

    def _commands(self, place: TablePlace) -> list[Offer]:
        return super()._commands(place) if place.settings_open or self.is_finished else []

    # What their actions do

    def _answer(self, number: int, *, right: bool) -> None:
        self._answers.append(number)
        if right:
            self._screens.stamp += 1
        else:
            self._slip(number)

    def _slip(self, given: int | str) -> None:
        self.slips = [*self.slips, (self.runner.done, given)][-_MOST_SLIPS:]

    def _pass_stop(self) -> None:
        self._hush()
        self._move_on()
        self.runner.pass_stop()

    def _try(self, place: TablePlace, move: Move) -> None:
        scripted = isinstance(self.runner.current, Choice)
        self._try_again(place, move)
        if not place.objection:
            self._remark_on(len(self.runner.playback.timeline.lines), self.runner.done, move)
            self._commit(place, move, Origin.GUIDED if scripted else Origin.OWN)
        elif scripted:
            self._slip(str(move))

    def _try_again(self, place: TablePlace, move: Move) -> None:
        """Say what there is against a move, but neither make it nor count it as a slip."""
        step, turns = self.runner.current, self.runner.turns
        view, place.tried, place.objection = turns.view(LEARNER), move, NOTHING
        question = step.text if isinstance(step, Choice) else self._script.prompt(view)
        if objection := objection_to(move, step, self.runner.playback.timeline):
            place.objection = guide.banner(objection, question, "warn")
        elif not isinstance(step, Choice) and (warning := turns.controls.warning(view, move)):
            place.objection = guide.banner("Wait!", warning[0], "warn")

    def _remark_on(self, line: int, done: int, move: Move) -> None:
        self._hush()
        self._remarked, timeline = (line, done), self.runner.playback.timeline
        step = self._script.steps[done] if done < len(self._script.steps) else None
        if isinstance(step, Choice):
            self._say(step.praise and f"✓ {step.praise}", "good")
            return
        view = timeline.view(LEARNER, timeline.moment(line))
        self._say(self._script.remark(view, move))
        if self._has_coach and len(view.moves) > 1:
            self._commentator.ask(view, partial(self._comment, view, move))

    def _comment(self, view: View, move: Move, advice: Advice) -> None:
        fact = self._script.remark(view, move)
        if move == advice.best:
            self._say(f"✓ Good choice. {fact}", "good")
        elif advice.option(move).loss:
            self._say(f"On your last move, the coach would have said: “{advice.verdict}”", "warn")
        else:
            self._say(f"The coach thinks that was about as good as any other move. {fact}")
        self._redraw()

    def _say(self, remark: str, tone: str = "") -> None:
        self._remark, self._remark_tone = remark.strip(), tone if remark else ""

    def _hush(self) -> None:
        """A verdict on an earlier move that is still to come is dropped too."""
        self._commentator.forget()
        self._remarked = None
        self._say("")

    def _advise(self, place: TablePlace) -> None:
        if isinstance(self.runner.current, Choice):
            self._hinted, place.objection, place.tried = True, NOTHING, None
        else:
            super()._advise(place)

    def _move_on(self) -> None:
        self._answers, self._hinted = [], False
        super()._move_on()

    def _leave_position(self, place: TablePlace) -> None:
        self._hush()
        super()._leave_position(place)

    def _recall_the_lesson(self, memory: Memory) -> None:
        self.slips = [(step, given) for step, given in memory.get("slips", ())]
        self._hinted = memory.get("hinted", False)
        if isinstance(self.runner.current, ScriptQuestion):
            self._answers = list(memory.get("answers", ()))
        if remarked := memory.get("remarked"):
            line, done = remarked
            if move := self.runner.playback.timeline.lines[line].move:
                self._remark_on(line, done, move)
