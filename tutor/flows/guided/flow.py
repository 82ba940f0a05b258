"""A first game as a flow: the banner states each rule, and the learner then has to use it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tutor.drawing import guide
from tutor.drawing.markup import NOTHING, Markup
from tutor.drawing.pieces import Look
from tutor.engine.errors import IllegalMove
from tutor.engine.game import Game
from tutor.engine.moves import Event, Move
from tutor.engine.position import View
from tutor.engine.words import sentence
from tutor.flows.adviser import Adviser
from tutor.flows.board import Board, Page
from tutor.flows.flow import Action
from tutor.flows.guided.runner import ScriptRunner
from tutor.flows.guided.script import SCORES, Choice, ScriptQuestion, Stop
from tutor.flows.scheduler import Scheduler
from tutor.flows.table import banners
from tutor.flows.table.flow import OPTIONS, TableFlow
from tutor.flows.table.options import options_page
from tutor.flows.table.origins import Origin
from tutor.flows.table.place import Offer, Place, Prompt, onward
from tutor.flows.table.screens import ONLOOKER
from tutor.flows.table.seating import USUAL_LEVEL, Player, players_for
from tutor.flows.table.settings import Features, Style
from tutor.flows.table.turns import Next

if TYPE_CHECKING:
    from tutor.coach.advice import Advice

LEARNER = 0
RULES, RULINGS = "rules", "rulings"
_CLOSING_WORDS = "The list has all that you learnt. Now try it out, or go on to the lessons."
STYLE, _EVERYTHING = Style(pace=1), Features()


class GuidedSlip(NamedTuple):
    """A wrong answer or move at a step of the script, and what the learner was told."""

    step: int
    question: str
    given: str
    reply: str


class GuidedFlow(TableFlow):
    """`game` comes from the script's `new_game`. Without hints, the coach is never asked."""

    runner: ScriptRunner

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
        self.on_slip: Callable[[GuidedSlip], object] = lambda _slip: None
        self._script = self.runner.script
        self._commentator = Adviser(scheduler)
        self._remark, self._remark_tone = "", ""  # on the learner's last move
        self._answers: list[str] = []  # given so far to the question on show
        self._hinted = False

    @property
    def memory(self) -> dict[str, object]:
        return super().memory | {"done": self.runner.done, "answers": self._answers[:]}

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

    def start(
        self, memory: Mapping[str, object] | None = None, moves: Sequence[str] | None = None
    ) -> None:
        super().start(memory, moves)
        step, answers = self.runner.current, (memory or {}).get("answers")
        if isinstance(step, ScriptQuestion) and isinstance(answers, list):
            self._answers = [each for each in answers if each in list(step.replies)]
            self._redraw()

    def move_for(self, seat: int, move: str | None = None, level: str = USUAL_LEVEL) -> None:
        step = self.runner.current
        if isinstance(step, Stop):
            if seat == LEARNER:
                self._pass_stop()
        else:
            self._say("")
            super().move_for(seat, move or (step.move if isinstance(step, Choice) else None), level)

    def close(self) -> None:
        self._commentator.forget()
        super().close()

    # What the learner is shown

    def _prompt(self, place: Place, view: View) -> Prompt:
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
        if question.right in self._answers:
            banner = guide.banner(question.rule, f"✓ {question.replies[question.right]}", "good")
            return Prompt(banner, (self._continue(),))
        offers = tuple(
            Offer(
                Action(f"answer:{number}", answer, "decision", answer not in self._answers),
                partial(self._answer, question, answer),
            )
            for number, answer in enumerate(question.replies)
        )
        if not self._answers:
            return Prompt(guide.banner(question.rule, question.text), offers)
        reply = question.replies[self._answers[-1]]
        return Prompt(guide.banner(f"Not quite. {reply}", question.text, "warn"), offers)

    def _continue(self) -> Offer:
        return onward("continue", "Continue", self._pass_stop)

    def _result(self) -> str:
        won = self.game.players[LEARNER] in self.game.winners
        return banners.who_won(self.game) + ("!" if won else " this time.")

    def _show_board(self, place: Place, view: View, prompt: Prompt) -> None:
        runner, over = self.runner, self.runner.turns.next is Next.NOTHING
        look = Look(
            guide=self._hinted or (self.features.hints and not runner.scripted),
            scores=self._has_met(SCORES),
            covered=self._screens.is_covered(place),
            bare=isinstance(runner.current, ScriptQuestion) and not over,
        )
        pages = {RULES: self._rules_page(finished=self.is_finished)}
        if place.wants_advice:
            pages[OPTIONS] = options_page(place, view, self.style)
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

    def _regions(self, place: Place) -> dict[str, Markup]:
        return super()._regions(place) | {"progress": guide.progress(*self.progress)}

    def _has_met(self, thing: str) -> bool:
        return thing not in self._script.needs or self._script.needs[thing] in self.runner.met

    def _decisions(self, place: Place, prompt: Prompt) -> Sequence[Action]:
        actions = () if prompt.offers else place.board.actions()
        return [action for action in actions if self._has_met(action.key)]

    def _settings(self, place: Place) -> list[str]:
        return ["pace"] * place.settings_open

    def _commands(self, place: Place) -> list[Offer]:
        return super()._commands(place) if place.settings_open or self.is_finished else []

    # What their actions do

    def _answer(self, question: ScriptQuestion, answer: str) -> None:
        self._answers.append(answer)
        if answer == question.right:
            self._screens.stamp += 1
        else:
            self.on_slip(
                GuidedSlip(self.runner.done, question.text, answer, question.replies[answer])
            )

    def _pass_stop(self) -> None:
        self._say("")
        self._move_on()
        self.runner.pass_stop()

    def _try(self, place: Place, move: Move) -> None:
        step, turns = self.runner.current, self.runner.turns
        view = turns.view(LEARNER)
        question = step.text if isinstance(step, Choice) else self._script.prompt(view)
        if objection := self._objection(move):
            place.objection = guide.banner(objection, question, "warn")
            if isinstance(step, Choice):
                self.on_slip(GuidedSlip(self.runner.done, question, str(move), objection))
        elif not isinstance(step, Choice) and (warning := turns.controls.warning(view, move)):
            place.objection = guide.banner("Wait!", warning[0], "warn")
        elif isinstance(step, Choice):
            self._say(step.praise and f"✓ {step.praise}", "good")
            self._commit(place, move, Origin.GUIDED)
        else:
            self._say(self._script.remark(view, move))
            if self.features.hints and len(view.moves) > 1:
                self._commentator.ask(view, partial(self._comment, view, move))
            self._commit(place, move)

    def _objection(self, move: Move) -> str:
        """What the rules or the script have against the move."""
        step = self.runner.current
        try:
            self.runner.turns.check(LEARNER, move)
        except IllegalMove as error:
            return sentence(error.reason)
        return step.reply(move) if isinstance(step, Choice) and move != step.move else ""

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
        """A verdict on an earlier move that is still to come is dropped."""
        self._commentator.forget()
        self._remark, self._remark_tone = remark.strip(), tone if remark else ""

    def _advise(self, place: Place) -> None:
        if isinstance(self.runner.current, Choice):
            self._hinted, place.objection = True, NOTHING
        else:
            super()._advise(place)

    def _move_on(self) -> None:
        self._answers, self._hinted = [], False
        super()._move_on()

    def _leave_position(self, place: Place) -> None:
        self._say("")
        super()._leave_position(place)

    def _make_runner(
        self, players: Sequence[Player], scheduler: Scheduler, style: Style
    ) -> ScriptRunner:
        return ScriptRunner(self.game, players, scheduler, style, self._shown)

    def _new_place(self, screen: int) -> Place:
        board = Board(self.game.name, playable=screen != ONLOOKER, reference=False)
        return Place(screen, board, self._scheduler)

    def _restore(self, memory: Mapping[str, object]) -> None:
        super()._restore(memory)
        done = memory.get("done")
        self.runner.done = done if isinstance(done, int) else 0
