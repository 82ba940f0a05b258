"""The hints of No Thanks!, in full and at a glance."""

from tutor.coach.hints import ExplainedMove, Hint, Note
from tutor.drawing.options import Effect, Glance
from tutor.engine.words import count, signed, who
from tutor.games.no_thanks import hints
from tutor.games.no_thanks.hints import Fit, Gap, Refuse, Take
from tutor.games.no_thanks.rules import scoring
from tutor.games.no_thanks.rules.state import PASS, TAKE
from tutor.games.no_thanks.rules.view import NoThanksView
from tutor.games.no_thanks.wording import series


def explain(view: NoThanksView) -> Hint:
    card = view.offered
    assert card is not None
    options = [_take(view, hints.take(view, card))]
    notes = [_suits_others(view, card, hints.others_suited(view, card))]
    if PASS in view.moves:
        options.append(_refuse(view, hints.refuse(view, card)))
    else:
        text = "Refusing costs a counter, and you have none."
        notes.insert(0, Note("Why can't I refuse?", text, ("nt.forced",)))
    return Hint(tuple(options), tuple(notes))


def _take(view: NoThanksView, take: Take) -> ExplainedMove:
    card, mine = take.card, view.cards[view.seat]
    sentences = [f"The {card} {_fits(take.fit) or f'stands alone, so it adds {card} points'}."]
    if take.collected:
        sentences.append(f"You collect {count(take.collected, 'counter')}.")
    sentences.append(_score(take) + (", and the game ends." if take.ends_game else "."))
    sentences += [f"It leaves a gap at {gap.card}. {_whereabouts(view, gap)}" for gap in take.gaps]
    rules = (
        "nt.take",
        *["nt.series"] * (not take.fit.stands_alone),
        *["nt.deck"] * bool(take.gaps),
        *["nt.end"] * take.ends_game,
    )
    working = (
        f"now   {scoring.arithmetic(mine, view.counters)}",
        f"after {scoring.arithmetic((*mine, card), view.counters + take.collected)}",
    )
    glance = _take_at_a_glance(view, take, "\n".join(working))
    return ExplainedMove(
        TAKE, TAKE.label, " ".join(sentences), rules, working, facts=take, glance=glance
    )


def _score(take: Take) -> str:
    if take.score_now == take.score_after:
        return f"Your score stays at {signed(take.score_now)}"
    return f"Your score goes from {signed(take.score_now)} to {signed(take.score_after)}"


def _take_at_a_glance(view: NoThanksView, take: Take, sums: str) -> Glance:
    below, above = take.fit.below, take.fit.above
    effects = [
        Effect(f"card-{take.card}", "yours"),
        Effect(f"seat-{view.seat}", f"score {signed(take.score_now)} → {signed(take.score_after)}"),
    ]
    if below:
        effects.append(Effect(f"card-{below[0]}"))
    if above:
        effects.append(Effect(f"card-{above[0]}", "stops counting"))
    fits = "" if take.fit.stands_alone else "It fits your cards. "
    return Glance(TAKE.label, f"{fits}{_score(take)}.", sums, tuple(effects), recurs=True)


def _refuse(view: NoThanksView, refuse: Refuse) -> ExplainedMove:
    left, stopper = refuse.counters_left, refuse.stopped_by
    carries = f"If the {refuse.card} came back it would carry {refuse.comes_back_with} counters"
    if stopper is not None:
        source = "as you can see" if view.counters_shown[stopper] else "by counting"
        ending = (
            f", but it cannot: {source}, {who(view.players[stopper], 'have')} no counters and "
            "would have to take it."
        )
    else:
        ending = "." if left else ", and you would have to take it."
    text = f"Costs one counter, which leaves you {left or 'none'}. {carries}{ending}"
    rules = ("nt.pass", *(["nt.forced"] if stopper is not None or not left else []))
    working = (f"after {scoring.arithmetic(view.cards[view.seat], left)}",)
    glance = _refuse_at_a_glance(view, refuse)
    return ExplainedMove(PASS, PASS.label, text, rules, working, facts=refuse, glance=glance)


def _refuse_at_a_glance(view: NoThanksView, refuse: Refuse) -> Glance:
    pay = "Pay 1 counter." if refuse.counters_left else "Pay your last counter."
    following, stopper = view.left_of(view.seat), refuse.stopped_by
    effects = [
        Effect(f"card-{refuse.card}", f"{view.pot + 1} on it"),
        Effect(f"seat-{view.seat}", f"{count(refuse.counters_left, 'counter')} left"),
        Effect(f"seat-{following}", "must take it" if following == stopper else "decides next"),
    ]
    if stopper is None:
        then = f"It may come back with {refuse.comes_back_with} on it."
    else:
        source = "" if view.counters_shown[stopper] else "By counting, "
        then = f"{source}{view.players[stopper]} cannot refuse it."
    return Glance(PASS.label, f"{pay} {then}", effects=tuple(effects), recurs=True)


def _suits_others(view: NoThanksView, card: int, fits: list[Fit]) -> Note:
    text = " ".join(f"It suits {who(view.players[fit.seat])}: it {_fits(fit)}." for fit in fits)
    nobody = f"Nobody else has a card next to it, so it would add {card} points for any of them."
    return Note(f"Who else can use the {card}?", text or nobody, ("nt.series",))


def _fits(fit: Fit) -> str:
    return series.fit_between(fit.below, fit.above)


def _whereabouts(view: NoThanksView, gap: Gap) -> str:
    if gap.owner is not None:
        return f"The {gap.card} cannot come, as {who(view.players[gap.owner], 'have')} it."
    if not gap.dealt:
        return f"The {gap.card} is never dealt in this variant."
    if not gap.chance:
        return f"The {gap.card} is among the nine removed, as the deck is empty."
    return (
        f"The {gap.card} may be among the nine removed. The chance that it is still to come is "
        f"{view.cards_left} in {len(view.unseen)} ({gap.chance:.0%})."
    )
