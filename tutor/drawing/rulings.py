"""The page of options and rulings that a real table agrees on before it plays."""

from tutor.drawing.markup import Markup, html, join
from tutor.drawing.printable import BLANK, BOX, page
from tutor.engine import catalogue
from tutor.engine.ruleset import Option, Rule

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
    options = join(
        html('<tr><th scope="row">{}</th><td>{}</td></tr>', option.title, _choices(option))
        for option in rules.options
    )
    rulings = join(_ruling(rule) for rule in rules.book if rule.ruling)
    title = f"{rules.name}: agree on these first"
    body = html(
        "<h1>{}</h1>"
        "<p>The published rules leave some things open, and tables differ. Here is how the tutor "
        "settles each one. Tick it if you agree, or write your own rule beside it.</p>"
        '<h2>Choose</h2><table class="options">{}</table>'
        '<h2>Rulings</h2><table><tr><th scope="col">About</th>'
        '<th scope="col">The rule, then the tutor’s ruling'
        '</th><th scope="col" class="ours">Agreed, or instead</th></tr>{}</table>',
        title,
        options,
        rulings,
    )
    return page(title, body, style=_STYLE)


def _ruling(rule: Rule) -> Markup:
    return html(
        '<tr><th scope="row">{}</th><td><span class="rule">{}</span> {}</td>'
        '<td class="ours">{}</td></tr>',
        rule.title,
        rule.text,
        rule.ruling,
        BOX,
    )


def _choices(option: Option) -> Markup:
    if option.is_switch:
        values = {"no": not option.default, "yes": bool(option.default)}
    elif option.highest is not None and option.highest - option.lowest < _FEW:
        span = range(option.lowest, option.highest + 1)
        values = {str(value): value == option.default for value in span}
    else:
        values = {str(option.default): True, BLANK: False}
    choices = (
        html('<span class="choice">{}{}{}</span>', BOX, text, " (default)" * usual)
        for text, usual in values.items()
    )
    return join(choices, " ")
