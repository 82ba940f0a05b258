"""The rules of a game, to search, to see at work and to print."""

import ipywidgets

from tutor.course.lessons.reference import example, search
from tutor.drawing.course.reference import chosen_rule, rule_index
from tutor.drawing.html import rule_text, standalone
from tutor.drawing.markup import join
from tutor.drawing.summary import summary_page
from tutor.engine import catalogue
from tutor.ui.lessons.stepper import Stepper
from tutor.ui.printout import Printout
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class


class Reference(Screen):
    def __init__(self, game: str) -> None:
        rules = catalogue.ruleset(game)
        super().__init__()
        self.game, self.rule = rules.name, rules.book[0].id
        self.query = ipywidgets.Text(description="Search", _dom_classes=["ct-search"])
        self.watch(self.query, self._search)
        self.index = self.surface(self._open)
        self.stepper = Stepper(example(self.game, self.rule))
        self.show(self.query, self.index, self.stepper)
        self._found = list(rules.book)
        self._paint()

    def still(self) -> str:
        return standalone(join(rule_text(rule.id) for rule in catalogue.rules(self.game)))

    def _search(self) -> None:
        self._found = search(self.game, self.query.value)
        self._open(self._found[0].id if self._found else self.rule)

    def _open(self, rule_id: str) -> None:
        if rule_id != self.rule:
            self.rule = rule_id
            self.stepper.flow.load(example(self.game, rule_id))
        self._paint()

    def _paint(self) -> None:
        chosen = chosen_rule(self.rule, len(self._found), self.query.value)
        self.index.paint(index=rule_index(self._found, self.rule), chosen=chosen)
        set_class(self.stepper, "ct-gone", on=not self._found)


def reference(game: str) -> Reference:
    """Every rule of a game, to search, each with an example to step through.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.reference("Last One")
    """
    return Reference(game)


def summary(game: str) -> Printout:
    """A game's rules on one page, to print. `game` is "No Thanks!" or "Last One".

    >>> tutor.summary("No Thanks!")
    """
    return Printout(summary_page(game), f"{catalogue.folder(game).name}_summary.html")
