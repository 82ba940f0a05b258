from tutor.games.dice.rules.ruleset import KEEP, SAFE, SETTLE


def keep_high(view, _luck):
    return KEEP if view.roll > SAFE else SETTLE


def keep_low(view, _luck):
    return KEEP if view.roll < SAFE else SETTLE


beginner = keep_low
casual = careful = expert = keep_high
