"""Whether a profile of ten games names a planted habit, and names none where there is none."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean

import tutor
from benchmarks import Settings, print_table, verdict
from benchmarks._habits import HABITS
from benchmarks._positions import FIRST_SEED, NAMES
from tutor.coach.judgement import Observation, judge
from tutor.coach.weaknesses import profile_from
from tutor.engine import catalogue

GAMES, DRAWS, TARGET = 10, 400, 0.9
SEVERAL = {
    "No Thanks!": [("holds-out-too-long", "misses-a-lap")],
    "Last One": [("wastes-wild-cards", "misjudges-chains", "forgets-the-call")],
}


def run(settings: Settings) -> None:
    print(
        "The learner plays as `expert`, but follows each habit in half of its opportunities. Each "
        f"row draws {GAMES} of its games {DRAWS} times. A profile is right if it begins with the "
        "planted habits, in any order, or is empty where none was planted.\n"
    )
    headings = ("game", "habits", "games", "lapses a game", "right", "names more", "target", "")
    print_table(headings, _rows(settings))


def learners(game: str) -> list[tuple[str, ...]]:
    return [(), *((theme,) for theme in HABITS[game]), *SEVERAL[game]]


def _rows(settings: Settings) -> Iterator[tuple[object, ...]]:
    seeds = range(FIRST_SEED, FIRST_SEED + settings.size(100, 12))
    for game in catalogue.names():
        for habits in learners(game):
            if settings.wants(f"{game}, {_title(habits)}"):
                yield row(game, habits, settings.map(partial(observed, game, habits), seeds))


def row(game: str, habits: Sequence[str], games: list[list[Observation]]) -> tuple[object, ...]:
    luck = Random(0)
    profiles = (profile_from(game, luck.sample(games, GAMES)) for _ in range(DRAWS))
    named = [[each.theme for each in profile.weaknesses] for profile in profiles]
    right = fmean(set(themes[: len(habits) or 1]) == set(habits) for themes in named)
    more = fmean(not set(themes) <= set(habits) for themes in named)
    lapses = fmean(sum(each.theme in habits for each in played) for played in games)
    figures = f"{lapses:.1f}", f"{right:.0%}", f"{more:.0%}", f"{TARGET:.0%}"
    return game, _title(habits), len(games), *figures, verdict(right >= TARGET)


def observed(name: str, habits: Sequence[str], seed: int) -> list[Observation]:
    """One game of the learner's against `casual` and `careful`, judged."""
    luck = Random(f"{habits}/{seed}")
    names = NAMES[: luck.choice((3, 4))]
    players = {each: tutor.bot(luck.choice(["casual", "careful"])) for each in names}
    learner = luck.choice(names)
    players[learner] = tutor.bot("expert", seed)
    game = tutor.new_game(name, names, seed)
    while game.to_move:
        view = game.view(game.to_move)
        move: str = players[view.you](view)
        if view.you == learner and len(view.moves) > 1:
            tempting = filter(None, (HABITS[name][each](view, move) for each in habits))
            move = next((each for each in tempting if luck.random() < 0.5), move)
        game.play(move)
    return [each.observation for each in judge(game, player=learner).decisions]


def _title(habits: Sequence[str]) -> str:
    return " + ".join(habits) or "no habit"
