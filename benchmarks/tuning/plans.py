"""Train the plans by which the advised seat plays No Thanks! rollouts, and rewrite plan.json.

    python -m benchmarks.tuning.plans [--rounds N] [--start-from PLAYERS] [PLAYERS ...]

The plan plays whole games against the family of styles, mostly the league's kin. At its doubtful
decisions the other move is played out on the same cards, and it learns which did better. It never
meets the benchmark's deals or the held-out players.
"""

import argparse
import json
from statistics import fmean

import numpy as np

from benchmarks.tuning.evolution import opening, rounded, save, tables, whole_games
from tutor.coach.compiled import compiled, stream, uniform
from tutor.coach.race import VALUE, WIN
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.cards import added
from tutor.games.no_thanks.rollouts.family import everyday, family, kin
from tutor.games.no_thanks.rollouts.inference import unread
from tutor.games.no_thanks.rollouts.plan import (
    ALWAYS,
    FACTS,
    PLAN_FILE,
    UNITS,
    WISH_AT_RISK,
    Numbers,
    Plan,
    gather,
    plan_for,
    urge_by,
)
from tutor.games.no_thanks.rollouts.rollout import Model, Sample, Start
from tutor.games.no_thanks.rollouts.styles import whims

DEALS_A_ROUND, LESSONS_A_DEAL, BATCH = 32, 8192, 2048
DOUBT, CURIOSITY = 0.6, 0.2
"""The other move is tried whenever the urge is within DOUBT of zero, and else at this rate."""


@compiled
def lessons(start: Start, model: Model, seed: int) -> Numbers:
    """Rows of the facts of a decision, and then by how much taking beat passing."""
    rows, count, game = np.zeros((LESSONS_A_DEAL, FACTS + 1), np.float32), 0, 0
    sample, trace = rollout.blank_sample(start), np.zeros((2000, 5), np.int64)
    end, other_end = start.seats.copy(), start.seats.copy()
    result = np.zeros(rollout.TAKER + len(end))
    while count < len(rows):
        game += 1
        patience = rollout.draw_sample(start, model, sample, stream(seed, game))
        rollout.play(start, model.plan, sample, patience, rollout.FOLLOW_PLAN, end, result, trace)
        seats, left, unseen = start.seats.copy(), start.cards_left, start.unseen_mask
        state = stream(seed + 1, game)
        for move in range(int(result[rollout.MOVES])):
            seat, took, card, pot, counters = trace[move]
            unseen &= ~(1 << card)
            if seat == 0 and counters and left and count < len(rows):
                offer = rollout.turn_up(seats, sample.styles, card, unseen, left)
                state, whim = uniform(state)
                if gather(rows[count], seats, sample.styles, patience, offer, pot) and (
                    whim < CURIOSITY or abs(urge_by(model.plan, rows[count], sample.units)) < DOUBT
                ):
                    place = start.cards_left - left
                    deck, styles, whims, facts, units = sample
                    rest = Sample(deck[place:], styles, whims[place:], facts, units)
                    here = Start(seats, card, pot, left, start.unseen, unseen)
                    instead = rollout.PASSES if took else rollout.TAKES
                    rollout.play(
                        here, model.plan, rest, patience, instead, other_end, result, trace[:0]
                    )
                    rollout.score(other_end, left, result)
                    other_value = result[VALUE]
                    rollout.score(end, left, result)
                    rows[count, FACTS] = (result[VALUE] - other_value) * (1 if took else -1)
                    count += 1
            seats[seat].counters += pot if took else -1
            if took:
                seats[seat].card_points += added(seats[seat].hand, card)
                seats[seat].hand |= 1 << card
                left -= 1
    return rows


def slope(plan: Plan, rows: Numbers) -> Plan:
    """The gradient of a logistic loss in which each lesson counts for as much as was at stake."""
    facts, gains = rows[:, :FACTS], rows[:, FACTS]
    units = np.maximum(facts @ plan[:FACTS], 0)
    errors = np.abs(gains) * np.tanh(units @ plan[FACTS] / 2) - gains
    inner = (facts * errors[:, None]).T @ (units > 0).astype(np.float32) * plan[FACTS]
    return np.vstack((inner, errors @ units))


def train(plan: Plan, players: int, rounds: int, rate: float) -> Plan:
    """Policy iteration, with Adam's steps."""
    chance = np.random.default_rng([players, rounds])
    pool = family(players)
    plan, momentum, spread = plan.copy(), np.zeros_like(plan), np.ones_like(plan)
    for done in range(rounds):
        model = Model(plan, unread(tables(pool, players, 4096, chance)), whims())
        seeds = chance.integers(2**40, size=DEALS_A_ROUND).tolist()
        rows = np.vstack([lessons(opening(players, seed % 200), model, seed) for seed in seeds])
        for batch in chance.permutation(len(rows)).reshape(-1, BATCH):
            gradient = slope(plan, rows[batch])
            momentum += 0.1 * (gradient - momentum)
            spread += 0.01 * (gradient**2 - spread)
            plan -= rate * (1 - done / rounds) * momentum / (np.sqrt(spread) + 1e-3)
    return plan


def untrained() -> Plan:
    """Takes what the rule of thumb wants, unless the card would come back."""
    plan = np.random.default_rng(0).normal(0, 0.1, (FACTS + 1, UNITS)).astype(np.float32)
    plan[FACTS] *= 0.1
    plan[:, :2] = 0
    plan[WISH_AT_RISK, :2], plan[ALWAYS, :2], plan[FACTS, :2] = (1, -1), (-0.1, 0.1), (1, -1)
    return plan


def wins(plan: Plan, players: int) -> str:
    shares = []
    for pool in (kin(players), everyday()):
        seated = tables(pool, players, 2048, np.random.default_rng(0))
        games = (whole_games(seated, plan, rollout.FOLLOW_PLAN, seed, 400) for seed in range(200))
        shares.append(fmean(result[WIN] for result in games))
    return "{:.1%} against the league's kin and {:.1%} against everyday styles".format(*shares)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the No Thanks! rollout plans.")
    parser.add_argument("players", nargs="*", type=int, default=range(3, 8))
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--start-from", type=int, help="a size of table whose plan to improve on")
    args = parser.parse_args()
    trained = json.loads(PLAN_FILE.read_text(encoding="utf-8"))
    for players in args.players:
        start, rate = (
            (plan_for(args.start_from), 0.002) if args.start_from else (untrained(), 0.004)
        )
        plan = train(start, players, args.rounds, rate)
        print(f"With {players} players the plan wins {wins(plan, players)}.", flush=True)
        trained[str(players)] = rounded(plan)
        save(PLAN_FILE, dict(sorted(trained.items())))


if __name__ == "__main__":
    main()
