from pathlib import Path

import pytest

import tutor
from tutor.engine import catalogue

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


@pytest.mark.parametrize("name", catalogue.names())
def test_the_manual_has_each_rule_in_the_engines_words(name):
    page = PAGE.read_text(encoding="utf-8")
    for rule in tutor.rules(name):
        row = f"| `{rule.id}` | {rule.title} | {rule.text} | {rule.ruling} |"
        assert row.replace("|  |", "| |") in page


def test_a_learner_is_told_where_the_two_accounts_of_last_one_differ():
    rulings = {rule.id: rule.ruling for rule in tutor.rules("Last One") if "pagat" in rule.ruling}
    assert rulings.keys() == {"lo.two", "lo.deal"}
    assert all("gamerules.com" in ruling for ruling in rulings.values())
    assert "4 to 8 cards, or nine if all agree" in rulings["lo.deal"]
