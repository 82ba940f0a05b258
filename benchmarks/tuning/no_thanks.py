"""Tune the plan by which the advised seat plays No Thanks! rollouts, and rewrite plan.json.

    python -m benchmarks.tuning.no_thanks [--steps N] [PLAYERS ...]

An evolution strategy improves the present plan against opponents drawn from the whole family of
styles. It never meets the benchmark's deals or its opponents.
"""

import argparse
import json

import numpy as np

import tutor
from tutor.coach.race import VALUE, WIN, Results
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.inference import ALIKE, LineUps
from tutor.games.no_thanks.rollouts.plan import PLAN_FILE, TERMS, Plan, plan_for
from tutor.games.no_thanks.rollouts.styles import FAMILY_SIZE, family, whims
from tutor.games.no_thanks.rollouts.views import start_of
from tutor.games.no_thanks.rules.view import NoThanksView

# How far to nudge each weight: the usual size of its term's weight, times that of its fact's.
NUDGE = np.outer([1.5, 0.04, 0.08, 0.06, 0.05, 0.15, 2, 4, 0.4, 0.04], [0.4, 1, 1, 1, 3, 1])
PAIRS = 40
GAMES_A_TRIAL = 1500


def results(plan: Plan, players: int, seed: int, games: int) -> Results:
    """The mean result of whole games by `plan`, from four different first cards."""
    chance = np.random.default_rng(seed)
    styles = chance.integers(FAMILY_SIZE, size=(1024, players))
    alike = int(ALIKE * len(styles))
    styles[:alike] = styles[:alike, :1]
    line_ups = LineUps(styles, np.zeros(styles.shape, np.float32))
    model = rollout.Model(plan.astype(np.float32), family(), line_ups, whims())
    moves, names = np.array([rollout.FOLLOW_PLAN]), list("ABCDEFG"[:players])
    played = []
    for deal in range(4 * seed, 4 * seed + 4):
        view = tutor.new_game("No Thanks!", names, seed=-1 - deal).view("A")
        assert isinstance(view, NoThanksView)
        start = start_of(view)
        played.append(rollout.play_out(start, model, moves, deal, 0, games // 4, rollout.NO_TRACE))
    means: Results = np.concatenate(played, axis=1)[0].mean(axis=0)
    return means


def tune(players: int, steps: int) -> Plan:
    chance = np.random.default_rng(players)
    plan = plan_for(players).copy()
    for step in range(steps):
        pull = np.zeros(plan.shape)
        gains = []
        for pair in range(PAIRS):
            nudge, seed = NUDGE * chance.standard_normal(plan.shape) / 2, 1 + step * PAIRS + pair
            up, down = (
                results(plan + way * nudge, players, seed, GAMES_A_TRIAL) for way in (1, -1)
            )
            gains.append(up[VALUE] - down[VALUE])
            pull += gains[-1] * nudge
        plan += 2 * (1 - step / steps) * pull / (PAIRS * np.std(gains))
    return plan


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the No Thanks! rollout plan.")
    parser.add_argument("players", nargs="*", type=int, default=[3, 5, 7])
    parser.add_argument("--steps", type=int, default=100)
    args = parser.parse_args()
    tuned = json.loads(PLAN_FILE.read_text(encoding="utf-8"))
    for players in args.players:
        plan = tune(players, args.steps)
        before, after = (
            results(each, players, 0, 80_000)[WIN] for each in (plan_for(players), plan)
        )
        print(f"{players} players: the plan won {before:.1%}, and now wins {after:.1%}")
        tuned[str(players)] = dict(zip(TERMS, plan.astype(float).round(3).tolist(), strict=True))
    tables = (
        f'  "{players}": {{\n'
        + ",\n".join(f'    "{term}": {weights}' for term, weights in table.items())
        + "\n  }"
        for players, table in tuned.items()
    )
    PLAN_FILE.write_text("{\n" + ",\n".join(tables) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
