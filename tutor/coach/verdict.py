"""How one player played a game: its story, their accuracy, and the moments that mattered."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.coach.accuracy import accuracy_of, comparison, level_accuracies
from tutor.coach.judgement import LEAST_LOSS, Assessment, Judgement, Observation
from tutor.coach.story import Tale, Voice, moment_words_of, stories_of
from tutor.engine.game import places_in
from tutor.engine.moves import Move
from tutor.engine.timeline import Timeline
from tutor.engine.words import is_you, percent, signed
from tutor.records.replaying import replaying_of

_PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


class KeyMoment(NamedTuple):
    """Decisions on one subject that had the same best move, such as refusals of one card."""

    decisions: tuple[Judgement, ...]
    worst: Judgement  # the one of them that the words are about
    title: str  # "The 33, with 9 on it"
    gist: str  # "You held out too long."
    done: str  # "You refused the 33 with 9 counters on it."
    reason: str  # "Taking was better: you had only 2 counters left."

    @property
    def better(self) -> Move:
        return self.worst.better

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.decisions)

    @property
    def figures(self) -> str:
        """Empty unless another move was weighed against the best, which a slip is not."""
        advice, move = self.worst.advice, self.worst.move
        if self.worst.slip or move == advice.best:
            return ""
        best, made = (percent(advice.option(each).outlook) for each in (self.better, move))
        return (
            f"The {advice.outlook_label} was {best} with “{self.better.label}”, "
            f"and {made} with “{move.label}”."
        )


class Verdict(NamedTuple):
    player: str
    seat: int
    won: bool | None  # None while the game goes on
    placing: str  # "Second place, with 77"
    headline: str
    story: str
    accuracy: int | None  # per cent; None if too few choices mattered
    comparison: str  # "Between casual and careful"
    levels: dict[str, int]  # their accuracies, weakest first
    decisions: int
    best: KeyMoment | None
    mistakes: tuple[KeyMoment, ...]  # costliest first

    @property
    def slips(self) -> int:
        """How many moves have a mark. Several can make one moment."""
        return sum(len(each.decisions) for each in self.mistakes)

    @property
    def text(self) -> str:
        return f"{self.headline}. {self.story}".strip()

    def heading(self, shown: int) -> str:
        """For a list of the first so many mistakes."""
        moments = len(self.mistakes)
        if shown >= moments == self.slips:
            return {0: "", 1: "The only slip"}.get(self.slips, f"{self.slips} slips")
        if shown >= moments == 1:
            return f"{self.slips} slips, in one moment"
        if shown >= moments:
            return f"{self.slips} slips, in {moments} moments"
        if shown == 1:
            return f"The one that mattered most, of {self.slips} slips"
        return f"The {_NUMBERS.get(shown, shown)} that mattered most, of {self.slips} slips"


def verdict(
    timeline: Timeline,
    assessment: Assessment,
    seat: int,
    own: Collection[int] | None = None,
    *,
    you: bool = False,
) -> Verdict:
    """With `own`, only the decisions on these lines count. `you` speaks to the player."""
    made = [each for each in assessment.decisions if each.seat == seat]
    decisions = [each for each in made if own is None or each.index in own]
    replaying, players, state = (
        replaying_of(timeline.setup.game),
        timeline.setup.players,
        timeline.state,
    )

    def subject(judged: Judgement) -> str:
        return replaying.subject(timeline.moment(judged.index).state)

    groups: dict[tuple[str, Move, bool], list[Judgement]] = defaultdict(list)
    for each in decisions:
        if each.mark:
            groups[subject(each), each.advice.best, bool(each.slip)].append(each)
    mistakes = [moment_of(timeline, *group, you=you) for group in groups.values()]
    spoilt = {key[0] for key in groups}  # praise for these would read as a contradiction
    times = Counter(each.move for each in decisions)

    def merit(judged: Judgement) -> tuple[bool, bool, bool, float]:
        routine = 2 * times[judged.move] > len(decisions)  # such as yet another refusal
        gain = -_gain(judged) if routine else _gain(judged)  # the closest of those took finding
        return subject(judged) not in spoilt, not routine, judged.praised, gain

    found = (each for each in decisions if _gain(each) >= LEAST_LOSS["?!"])
    best = max(found, key=merit, default=None)
    observations = [each.observation for each in decisions]
    accuracy = accuracy_of(observations)
    levels = level_accuracies(timeline.setup.game, len(players))
    headline, story = tale_of(timeline, seat, observations, you=you)
    if decisions and len(decisions) < len(made):
        story = f"{story} Moves made with help are left out.".strip()
    return Verdict(
        player=players[seat],
        seat=seat,
        won=seat in timeline.rules.winners(state) if state.over else None,
        placing=_placing(timeline, seat),
        headline=headline,
        story=story,
        accuracy=accuracy.percent if accuracy else None,
        comparison=comparison(accuracy, levels),
        levels=levels,
        decisions=len(decisions),
        best=moment_of(timeline, best, you=you) if best else None,
        mistakes=tuple(sorted(mistakes, key=lambda each: -each.loss)),
    )


def moment_of(timeline: Timeline, *decisions: Judgement, you: bool = False) -> KeyMoment:
    """The words for a mistake, for the worst of several alike, or for a best move."""
    worst = max(decisions, key=lambda each: each.loss)
    view = timeline.view(worst.seat, timeline.moment(worst.index))
    words, say = moment_words_of(view.game), _voice(worst.player, you)
    gist = words.gist(view, worst, say) if worst.loss or worst.slip else "A good choice."
    title, done = words.title(view, worst.move), words.done(view, worst.move, say)
    return KeyMoment(decisions, worst, title, gist, done, words.reason(view, worst, say))


def tale_of(timeline: Timeline, seat: int, own: Sequence[Observation], *, you: bool) -> Tale:
    """The game's story, from its record and what is stored of the player's own decisions."""
    name, state = timeline.setup.players[seat], timeline.state
    stories, say = stories_of(timeline.setup.game), _voice(name, you)
    result = stories.result(timeline, seat, say)
    played_well = _played_well(timeline, own)
    if not own:
        headline = say(
            "You made no move that can be judged", f"{name} made no move that can be judged"
        )
        detail = ""
    elif state.over and seat in timeline.rules.winners(state):
        headline, detail = stories.success(timeline, seat, say)
    elif result and played_well:
        headline = say("You played well, but did not win", f"{name} played well, but did not win")
        setback = stories.setback(timeline, seat, own, say)
        detail = f"{setback.headline}." if setback else "Even good moves lose some games."
    else:
        sound = say("You made no mistake", f"{name} made no mistake")
        headline, detail = stories.setback(timeline, seat, own, say) or (sound, "")
    return Tale(headline, f"{detail} {result}".strip())


def _played_well(timeline: Timeline, own: Sequence[Observation]) -> bool:
    accuracy = accuracy_of(own)
    careful = level_accuracies(timeline.setup.game, len(timeline.setup.players))["careful"]
    if accuracy is None or accuracy.percent < careful:
        return False
    return all(each.loss < LEAST_LOSS["?"] for each in own)


def _placing(timeline: Timeline, seat: int) -> str:
    if not timeline.state.over:
        return "The game is not over"
    places, score = places_in(timeline), signed(timeline.rules.scores(timeline.state)[seat])
    if places.count(places[seat]) > 1:
        return f"{_PLACES[places[seat] - 1]} place, shared, with {score}"
    return f"{_PLACES[places[seat] - 1]} place, with {score}"


def _voice(name: str, you: bool) -> Voice:
    return Voice(name, you or is_you(name))


def _gain(judged: Judgement) -> float:
    """What the next best option would have cost, if the best was played and took finding."""
    if judged.slip or judged.obvious or judged.move != judged.advice.best:
        return 0.0
    others = (each.loss for each in judged.advice.options if each.move != judged.move)
    return min(others, default=0.0)
