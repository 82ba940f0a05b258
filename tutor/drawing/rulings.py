"""The page of options and rulings that a real table agrees on before it plays."""

from html import escape

from tutor.drawing.printable import BLANK, BOX, page
from tutor.engine import catalogue
from tutor.engine.ruleset import Option

_STYLE = """
@page { margin: 11mm 13mm; @bottom-right { content: none } }
html { font-size: 8.3pt; line-height: 1.2 }
body { max-width: 190mm }
th, td { padding-block: 0.8mm }
.rule { color: #555; font-style: italic }
h2 { margin-top: 3mm }
th:first-child { width: 19mm }
.options th:first-child { width: 45% }
.ours { width: 24mm; border-left: 1px solid #999; padding-left: 2mm }
.choice { margin-right: 5mm; white-space: nowrap }
"""
_FEW = 6  # an option with more values than this gets a blank to write in


def rulings_page(game: str) -> str:
    rules = catalogue.ruleset(game)
    options = "".join(
        f'<tr><th scope="row">{escape(option.title)}</th><td>{_choices(option)}</td></tr>'
        for option in rules.options
    )
    rulings = "".join(
        f'<tr><th scope="row">{escape(rule.title)}</th>'
        f'<td><span class="rule">{escape(rule.text)}</span> {escape(rule.ruling)}</td>'
        f'<td class="ours">{BOX}</td></tr>'
        for rule in rules.book
        if rule.ruling
    )
    title = f"{rules.name}: agree on these first"
    body = (
        f"<h1>{escape(title)}</h1>"
        "<p>The published rules leave some things open, and tables differ. Here is how the tutor "
        "settles each one. Tick it if you agree, or write your own rule beside it.</p>"
        f'<h2>Choose</h2><table class="options">{options}</table>'
        '<h2>Rulings</h2><table><tr><th scope="col">About</th>'
        '<th scope="col">The rule, then the tutor’s ruling'
        f'</th><th scope="col" class="ours">Agreed, or instead</th></tr>{rulings}</table>'
    )
    return page(title, body, style=_STYLE)


def _choices(option: Option) -> str:
    if option.is_switch:
        values = {"no": not option.default, "yes": bool(option.default)}
    elif option.highest is not None and option.highest - option.lowest < _FEW:
        span = range(option.lowest, option.highest + 1)
        values = {str(value): value == option.default for value in span}
    else:
        values = {str(option.default): True, BLANK: False}
    return " ".join(
        f'<span class="choice">{BOX}{text}{" (default)" if usual else ""}</span>'
        for text, usual in values.items()
    )
