"""The rule reference: every rule with an example, and a search over them."""

import re
from functools import cache
from itertools import count

from tutor import records
from tutor.course.lessons.demos import DemoStep, from_record
from tutor.engine import catalogue
from tutor.engine.keyboards import plain
from tutor.engine.record import Record
from tutor.engine.ruleset import Rule
from tutor.engine.timeline import Timeline

# Words in a question such as "what does a jack do?" that would match every rule, or none.
_SMALL_WORDS = frozenset(
    re.findall(r"\w+", "a an and are can do does happens how i if in is it many my of on the to")
    + re.findall(r"\w+", "what when who why with you")
)


@cache
def example_record(game: str, rule_id: str) -> Record:
    return records.read_file(catalogue.folder(game) / "rule_examples" / f"{rule_id}.game")


def example(game: str, rule_id: str) -> list[DemoStep]:
    """A rule's example. One that begins with a deal skips to the first line that uses the rule."""
    record = example_record(game, rule_id)
    if record.setup.position:
        return from_record(record)
    timeline = Timeline.of(record)
    event = [each.rule for each in timeline.events].index(rule_id)
    first = next(line for line in count() if timeline.moment(line).told > event)
    return from_record(record, first)


def search(game: str, query: str) -> list[Rule]:
    """The rules that have every word of the query, those named after one of the words first."""
    wanted = [word for word in _words(query) if word not in _SMALL_WORDS]

    def found_in(text: str) -> int:
        words = _words(text)
        return sum(any(_means(word, each) for each in words) for word in wanted)

    def keywords(rule: Rule) -> str:
        return example_record(game, rule.id).header.get("keywords", "")

    def everything(rule: Rule) -> str:
        ruling = f"ruling {rule.ruling}" if rule.ruling else ""
        return f"{rule.id} {rule.title} {rule.text} {ruling} {keywords(rule)}"

    matches = [rule for rule in catalogue.rules(game) if found_in(everything(rule)) == len(wanted)]
    return sorted(matches, key=lambda rule: (-found_in(rule.title), -found_in(keywords(rule))))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text).casefold())


def _means(typed: str, word: str) -> bool:
    """A word matches while it is being typed, and in the plural. A number must match whole."""
    if typed.isdigit():
        return typed == word
    return word.startswith(typed) or typed == f"{word}s"
