"""What a screen is told and offered while it has no move to make."""

from functools import partial

from tutor.engine.position import View
from tutor.flows.board import RULE, SCORES
from tutor.flows.table import banners
from tutor.flows.table.place import Prompt, TablePlace, onward
from tutor.flows.table.runner import Runner
from tutor.flows.table.screens import Screens
from tutor.flows.table.turns import Next


def waiting_prompt(runner: Runner, screens: Screens, place: TablePlace, view: View) -> Prompt:
    in_charge = screens.is_in_charge(place)
    waiting_for, names = runner.turns.next, [view.players[seat] for seat in runner.awaited]
    if runner.skipping:
        return Prompt(banners.SKIPPING)
    watching = in_charge and not runner.turns.still_in
    out = watching and bool(runner.seating.people)
    skip = (onward("skip", "Skip to the end", runner.skip_to_the_end),) * watching
    if waiting_for is Next.ROUND:
        if not (in_charge or place.screen in runner.awaited):
            return Prompt(banners.round_over(out=False, waiting=names), tab=SCORES)
        begin = runner.step if in_charge else partial(runner.ready, view.seat)
        offers = (onward("round", "Next round", begin), *skip)
        return Prompt(banners.round_over(out=out), offers, tab=SCORES)
    title = banners.waiting_for(names) if names else banners.OUT * out
    banner = banners.happening(title, runner.playback.log(view, covered=screens.is_covered(place)))
    if runner.style.step and in_charge:
        step = onward("step", "Next step", runner.step, once=False)
        return Prompt(banner, (step, *skip), tab=RULE)
    return Prompt(banner, skip)
