"""The rules of a game, to search and to see at work."""

from tutor.course.learner.learner import Learner
from tutor.course.lessons.reference import example, search
from tutor.drawing.course.reference import chosen_rule, rule_index
from tutor.drawing.html import rule_text, standalone
from tutor.drawing.markup import join
from tutor.engine import catalogue
from tutor.flows.door import Door
from tutor.flows.example import ExampleFlow
from tutor.flows.form import Form
from tutor.flows.frame import Action, Frame


class RuleReference(Form):
    remembers = ("rule",)

    def __init__(self, door: Door, learner: Learner, game: str) -> None:
        super().__init__(door, learner)
        self.game, self.rule = game, catalogue.rules(game)[0].id
        self.recalled()

    def recalled(self) -> None:
        self.add_part("example", ExampleFlow(example(self.game, self.rule)))

    def draw(self) -> Frame:
        query = self.kept(Action("search", "Search", "field", classes="search"), self._searched)
        found = search(self.game, query.value)
        index = {
            "index": rule_index(found, self.rule),
            "chosen": chosen_rule(self.rule, len(found), query.value),
        }
        parts = {"search": Frame(actions=(query,)), "rules": Frame(0, index)}
        return Frame(parts=parts | ({"example": self.part("example")} if found else {}))

    def clicked(self, target: str) -> None:
        if target != self.rule and target in [rule.id for rule in catalogue.rules(self.game)]:
            self.rule = target
            self.recalled()

    def still(self) -> str:
        return standalone(join(rule_text(rule.id) for rule in catalogue.rules(self.game)))

    def _searched(self) -> None:
        for best in search(self.game, self.value("search"))[:1]:
            self.clicked(best.id)
