"""A class's scores on one deal."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median

from tutor.drawing.markup import Markup, html, join
from tutor.engine.ruleset import Best
from tutor.engine.words import count, signed


def class_scores(
    results: Sequence[tuple[str, int]], levels: Mapping[str, int], best: Best, *, names: bool
) -> Markup:
    from tutor.drawing.charts.scores import score_chart  # loads matplotlib

    ranked = sorted(results, key=lambda each: best.order(each[1]))
    scores = [score for _, score in ranked]
    summary = html(
        '<p class="ct-large"><b>{} from the same cards.</b> Best {}, median {}, worst {}.</p>{}',
        count(len(scores), "score"),
        signed(scores[0]),
        f"{median(scores):g}".replace("-", "−"),
        signed(scores[-1]),
        score_chart(scores, levels, best),
    )
    if not names:
        return summary
    entries = (html("<bdi>{}</bdi> <b>{}</b>", name, signed(score)) for name, score in ranked)
    return summary + html('<p class="ct-large">{}</p>', join(entries, " · "))


def slip_marks(numbers: Iterable[int]) -> Markup:
    """Outlines these scores' fields from outside, as a field that is changed loses its draft."""
    mark = (
        '<style class="ct-slip-{0}">'
        ".ct-app:has(.ct-slip-{0}) .ct-score-{0} {{ --edge: 3px dashed var(--ct-ink) }}</style>"
    )
    return join(html(mark, each) for each in numbers)
