import json

import pytest

from tutor.cli.launcher.own_code import Authorship, verdict
from tutor.storage.folders import shipped_folder

SHIPPED = sorted(shipped_folder().glob("**/*.ipynb"))


def cells_of(path):
    return json.loads(path.read_bytes())["cells"]


def code(*sources):
    return [{"cell_type": "code", "source": source} for source in sources]


def test_every_shipped_notebook_is_own_until_its_code_changes():
    for path in SHIPPED:
        cells = cells_of(path)
        assert verdict(cells + code("", " \n")).own
        assert not verdict(cells + code("print()")).own


def test_prose_does_not_count_and_names_do_not_either():
    cells = cells_of(shipped_folder() / "free-play.ipynb")
    assert verdict([*cells, {"cell_type": "markdown", "source": "My notes"}]).own
    assert not verdict([cell | {"source": "import os"} for cell in cells]).own


@pytest.mark.parametrize("cells", [[], code(""), [{"cell_type": "markdown", "source": "Mine"}]])
def test_a_new_notebook_is_not_own(cells):
    assert not verdict(cells).own


def test_code_is_shown_where_it_is_the_point_and_in_no_lesson():
    shown = {path for path in SHIPPED if verdict(cells_of(path)).teaches_code}
    assert "programming-class" in {path.stem for path in shown}
    assert {path.parent.name for path in shown} == {"teaching"}


@pytest.mark.parametrize(
    "sources",
    [
        ['import tutor  # Packed.\n\ntutor.assignment("""\neJyr\nVko=\n""")'],
        ["import tutor", "tutor.assignment('eJyr')\r\n", ""],
    ],
)
def test_an_assignment_is_own(sources):
    assert verdict(code(*sources)) == Authorship(own=True)


@pytest.mark.parametrize(
    "source",
    [
        "import tutor; tutor.assignment('x'); print()",
        "import tutor, os; tutor.assignment('x')",
        "import os as tutor; tutor.assignment('x')",
        "import tutor; tutor.assignment(f'{print()}')",
        "import tutor; tutor.assignment('x' + str(print()))",
        "import tutor; tutor.assignment('x', print())",
        "import tutor; tutor.assignment('x', more=print())",
        "import tutor; tutor.assignment('x').close()",
        "import tutor; tutor.assignment(b'x')",
        "import tutor; tutor.play('x')",
        "import tutor; tutor.assignment('x')\n!ls",
        "%%time\nimport tutor; tutor.assignment('x')",
        "import tutor # \u2028!ls\ntutor.assignment('x')",
        "import tutor # \x0c!ls\ntutor.assignment('x')",
        "tutor.assignment('x')",
        "(" * 10_000,
    ],
    ids=lambda source: ascii(source[:60]),
)
def test_anything_more_than_the_call_with_one_literal_is_not(source):
    assert not verdict(code(source)).own


def test_a_lesson_with_other_code_is_edited_and_never_own():
    for path in SHIPPED:
        cells = cells_of(path)
        assert verdict(cells, path) == verdict(cells)
        changed = verdict(cells + code("print()"), path)
        assert (changed.own, changed.edited) == (False, True)
        assert changed.teaches_code == verdict(cells).teaches_code
        assert not verdict(cells + code("print()")).edited


def test_a_page_without_code_stays_own_with_notes_and_a_lesson_without_its_code_does_not():
    notes = [{"cell_type": "markdown", "source": "My notes"}]
    assert verdict(notes, shipped_folder() / "teaching/plan-probability.ipynb") == Authorship(
        own=True
    )
    assert verdict(notes, shipped_folder() / "free-play.ipynb") == Authorship(edited=True)
