"""`tutor.replay` and `tutor.your_play` as screens. With no event loop, the coach runs at once."""

import pytest
from matplotlib._pylab_helpers import Gcf

import tutor
from tests.flows.replay.screens import COSTLY, region
from tests.records.samples import CHAIN, THIRTY_THREE
from tests.ui.driving import click, live_widgets, named, press, text
from tutor.course.learner.store import home_store
from tutor.records import read_file
from tutor.ui import kernel


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_path_a_text_a_game_and_a_record_all_open(tmp_path):
    path = tmp_path / "a.game"
    path.write_text(THIRTY_THREE, encoding="utf-16")
    for source in (path, "a.game", THIRTY_THREE, tutor.load(path), read_file(path)):
        assert region(tutor.replay(source).flow, "banner") == "The introduction."


@pytest.mark.parametrize(
    ("source", "options", "complaint"),
    [
        ("missing.game", {}, "there is no file"),
        (7, {}, "not int"),
        (THIRTY_THREE + "Bo takes", {}, "line 19"),
        (THIRTY_THREE, {"you": "Zoe"}, "nobody here is called"),
        (THIRTY_THREE, {"guess": "yes"}, "True or False"),
        (None, {"you": "Ann"}, "need a game"),
    ],
)
def test_bad_input_is_named(source, options, complaint):
    with pytest.raises(tutor.TutorError, match=complaint):
        tutor.replay(source, **options)


def test_the_game_is_that_on_show():
    viewer, library = tutor.replay(THIRTY_THREE), tutor.replay()
    press(viewer, "End")
    assert viewer.game.to_move == tutor.replay(THIRTY_THREE).game.to_move == "Cy"
    with pytest.raises(tutor.TutorError, match="open a game"):
        library.game  # noqa: B018
    library.flow.upload("upload", [("sent.txt", CHAIN.encode("utf-16"))])
    assert library.game.name == "Last One"


def test_each_cell_keeps_its_own_place_in_one_game(monkeypatch):
    def in_cell(name):
        monkeypatch.setattr(kernel, "cell_id", lambda: name)
        return tutor.replay(THIRTY_THREE)

    first, second = in_cell("first"), in_cell("second")
    press(first, "End")
    second.look_again()
    viewers = first, second, in_cell("first"), in_cell("")
    assert [each.game.to_move for each in viewers] == ["Cy", "Ann", "Cy", "Ann"]


def test_a_review_goes_when_another_learner_is_chosen():
    store = home_store()
    ann, bob = store.named("Ann"), store.named("Bob")
    key = ann.games.keep(tutor.loads(COSTLY + "\n" + _rest_of_the_game()), "You", ["casual"], [1])
    store.choose(ann)
    screen = tutor.your_play()
    screen.flow.act(f"review:{key}")
    assert "Moment 1" in text(screen)
    store.choose(bob)
    screen.look_again()
    assert "Moment 1" not in text(screen)
    store.choose(ann)
    screen.look_again()
    press(screen, "Practise this")
    assert (len(ann.own_exercises()), bob.own_exercises()) == (1, [])


def _rest_of_the_game():
    game = tutor.loads(COSTLY)
    while game.to_move:
        game.play("take")
    return tutor.dumps(game).partition("You take\n")[2]


def test_a_file_that_one_learner_saved_is_shown_as_saved_to_the_next(tmp_path):
    (tmp_path / "a.game").write_text(THIRTY_THREE, encoding="utf-8")
    viewer, store = tutor.replay("a.game"), home_store()
    press(viewer, "Edit")
    named(viewer, "Comment").value = "Saved."
    press(viewer, "Save")
    store.choose(store.named("Bob"))
    viewer.look_again()
    assert region(viewer.flow, "banner") == "Saved."


def test_widgets_and_figures_stay_flat():
    before, library = live_widgets(), tutor.replay()
    counts = []
    for _ in range(2):
        library.flow.upload("upload", [("sent.txt", CHAIN.encode())])
        click(library, "Stop guessing, and show everything", "Chart")
        named(library, "More").value = True
        opened = live_widgets()
        for label in ["Next", "Next event", "Back", "Next comment", "Start"] * 10:
            press(library, label)
        assert (live_widgets(), Gcf.get_num_fig_managers()) == (opened, 0)
        for label in ("Play from here", "Back to the replay", "Library"):
            press(library, label)
        counts.append(live_widgets())
    library.close()
    assert (counts[0], live_widgets()) == (counts[1], before)
