from types import SimpleNamespace

import tutor
from tutor.classroom.grading.sample import write_sample_class
from tutor.cli.launcher.start_ipykernel import Folder
from tutor.ui import kernel


def test_grading_that_opens_by_itself_writes_nothing_until_it_is_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_sample_class(tmp_path / "class", 2)
    before = set(tmp_path.rglob("*"))
    folder = Folder()
    folder.by_itself = True
    monkeypatch.setattr(kernel, "get_ipython", lambda: SimpleNamespace(folder=folder))
    screen = tutor.grade()
    folder.after_cell(None)
    assert screen.results
    assert set(tmp_path.rglob("*")) == before
    screen.grade()
    assert (tmp_path / "class" / "results" / "marks.csv").is_file()
