"""Plain buttons for a surface, for choices that are too many to be widgets of their own."""

from tutor.drawing.html import escape


def button(text: object, click: str, label: str = "", *, pressed: bool | None = None) -> str:
    """A button that reports `click`. `label` is its name, if its text is not enough."""
    name = f' aria-label="{escape(label)}"' if label else ""
    state = "" if pressed is None else f' aria-pressed="{str(pressed).lower()}"'
    return (
        f'<button type="button" class="ct-toggle" data-click="{escape(click)}"{name}{state}>'
        f"{escape(text)}</button>"
    )
