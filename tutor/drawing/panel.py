"""The panel beside a table."""

from collections.abc import Iterable, Mapping

from tutor.drawing.html import event_lines, tabs
from tutor.drawing.markup import Markup, html
from tutor.engine.moves import Event


def panel(titles: Mapping[str, str], current: str, page: Markup) -> Markup:
    """Tabs by key, above the page of the current one."""
    return html(
        '{}<div class="ct-page" role="tabpanel" aria-label="{}" tabindex="0" data-scrolls>{}</div>',
        tabs(titles, current),
        titles[current],
        page,
    )


def caption(text: str, *, settings_open: bool) -> Markup:
    """Small print under the log, which makes room while the settings below it are open."""
    return html('<p class="ct-small{}">{}</p>', " ct-settings-open" * settings_open, text)


def history_page(events: Iterable[Event]) -> Markup:
    return html("{}<span data-scroll-to></span>", event_lines(events))
