"""The viewer without a browser. With no event loop, its timers and the coach run at once."""

import re
import shutil
from html import unescape
from pathlib import Path
from random import Random

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances
from matplotlib._pylab_helpers import Gcf

import tutor
from tests.coach.test_verdict import HOLDING_OUT
from tests.records.samples import CHAIN, MARKUP, THIRTY_THREE, WITH_MARKUP, played
from tutor.course.progress.store import Store
from tutor.course.training.kept_games import KeptGames
from tutor.records import read, read_file
from tutor.ui.replay.viewer import review_screen
from tutor.ui.surface import Surface


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def buttons(screen):
    found = (each for each in parts(screen) if isinstance(each, ipywidgets.Button))
    return [each for each in found if "ct-gone" not in each._dom_classes and not each.disabled]


def press(screen, *labels):
    for label in labels:
        next(each for each in buttons(screen) if each.description == label).click()


def choose(field, label):
    field.widget.label = label


def sent(screen):
    """Everything about a screen that the browser is told, apart from scripts and models' ids."""
    states = [
        {key: value for key, value in each.get_state().items() if key not in ("_esm", "_css")}
        for each in parts(screen)
    ]
    return (
        re.sub(r"IPY_MODEL_\w+|'id': '\w{32}'|<style>.*?</style>", "", repr(states))
        + screen.still()
    )


def region(screen, name):
    surfaces = (each for each in parts(screen) if isinstance(each, Surface))
    html = " ".join(each.regions.get(name, "") for each in surfaces)
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def click(viewer, target):
    viewer.board.surface.click(target)


def test_a_path_a_text_a_game_and_a_record_all_open(tmp_path):
    path = tmp_path / "a.game"
    path.write_text(THIRTY_THREE, encoding="utf-16")
    for source in (path, "a.game", THIRTY_THREE, tutor.load(path), read_file(path)):
        assert region(tutor.replay(source), "banner") == "The introduction."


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


def test_a_record_with_no_play_opens():
    viewer = tutor.replay("game: Last One\nplayers: Ann, Bo")
    press(viewer, "Next", "End", "Back", "Edit")
    click(viewer, "tab:chart")
    assert "Scores, move by move" in region(viewer, "panel")
    assert region(viewer, "notice") == ""


def test_buttons_keys_the_slider_and_the_move_list_all_move():
    viewer = tutor.replay(THIRTY_THREE, guess=False)
    press(viewer, "Next comment")
    assert region(viewer, "banner").startswith("2. Bo passes. First comment.")
    click(viewer, "key:ArrowRight")
    assert "Second comment. Variation: Cy passes !" in region(viewer, "banner")
    click(viewer, "go:3.0-1")
    assert "In the variation. Back to the game" in region(viewer, "banner")
    assert viewer.game.to_move == "Ann"
    viewer.navigation.slider.widget.value = 6
    assert "Third comment." in region(viewer, "banner")
    press(viewer, "Start", "Autoplay")
    assert viewer.navigation.slider.widget.value == 7
    press(viewer, "Next comment")
    assert "no later comment" in region(viewer, "notice")


def test_a_long_game_lists_few_moves_and_jumps_by_round():
    viewer = tutor.replay(played("Last One", 600, limit=5000))
    choose(viewer.navigation.round, "Round 6")
    assert viewer.game.view("Ann").round == 6
    panel = viewer.board.surface.regions["panel"]
    assert panel.count("<button") < 140
    assert "Earlier moves" in panel and "Later moves" in panel


def test_cards_that_a_seat_never_saw_change_nothing_that_is_sent():
    # Ann never sees Bo's 7D and joker, or Cy's AS and QC.
    other = CHAIN.replace("7D", "QD").replace("QC", "6S").replace("AS", "JOKER")
    other = other.replace("8C JOKER", "8C KC").replace("( Bo plays JOKER as 5H )", "( Bo passes )")
    other = other.replace("Bo has a joker.", "Bo has a king.").replace("the joker?", "the king?")

    def everything_sent(text, you):
        viewer, seen = tutor.replay(text, you=you, guess=False), []
        for tab in ("moves", "chart", "coach", "scores", "history"):
            click(viewer, f"tab:{tab}")
            press(viewer, "Start")
            for _ in range(10):
                press(viewer, "Next")
                seen.append(sent(viewer))
        return seen

    assert everything_sent(CHAIN, "Ann") == everything_sent(other, "Ann")
    assert sent(tutor.replay(CHAIN, you="Cy")) != sent(tutor.replay(other, you="Cy"))


def test_one_seat_gets_no_chart_of_hidden_counters_and_notes_only_on_request():
    viewer = tutor.replay(THIRTY_THREE, you="Ann", guess=False)
    click(viewer, "tab:chart")
    click(viewer, "go:4")
    assert "Scores over the game: Ann from -11 to 21" in sent(viewer)
    assert "Cy from" not in sent(viewer)
    assert "Second comment" not in sent(viewer)
    click(viewer, "spoilers")
    assert "Second comment" in region(viewer, "banner")


def test_what_follows_a_question_is_not_sent():
    other = THIRTY_THREE[: THIRTY_THREE.index("Cy takes ??")] + "Cy passes # Something else"
    viewers = [tutor.replay(text) for text in (THIRTY_THREE, other)]
    for tab in ("moves", "chart", "coach", "scores", "history"):
        for viewer in viewers:
            click(viewer, f"tab:{tab}")
            press(viewer, "End", "Next mistake", "Autoplay")
        assert sent(viewers[0]) == sent(viewers[1])
    assert "What should Cy do?" in region(viewers[0], "banner")
    click(viewers[0], "reveal")
    click(viewers[0], "tab:moves")
    assert "Third comment" in sent(viewers[0])


@pytest.mark.parametrize(
    ("label", "verdict", "tally"),
    [
        (
            "Take",
            "as in the game. ✗ The coach prefers “No thanks!”",
            "game: 1 · sound, says the coach: 0",
        ),
        (
            "No thanks!",
            "Cy chose “Take”. ✓ The coach's choice",
            "game: 0 · sound, says the coach: 1",
        ),
    ],
)
def test_a_guess_is_compared_with_the_game_and_the_coach(label, verdict, tally):
    viewer = tutor.replay(THIRTY_THREE)
    press(viewer, "End", label)
    assert verdict in region(viewer, "banner")
    assert "Second comment" in region(viewer, "banner")
    assert region(viewer, "title").endswith(tally)
    click(viewer, "tab:coach")
    assert "The choice that Cy had" in region(viewer, "panel")
    assert "Refuse it" in region(viewer, "panel")


def test_a_question_after_the_last_line_is_put_to_the_coach():
    viewer = tutor.replay(THIRTY_THREE[: THIRTY_THREE.index("Cy takes ??")])
    press(viewer, "End", "No thanks!")
    assert "The record ends here. ✓" in region(viewer, "banner")
    click(viewer, "tab:coach")
    assert "The choice that Cy had" in region(viewer, "panel")


def test_guessing_every_move_explains_a_wrong_card_and_offers_a_jokers_choices():
    viewer = tutor.replay(CHAIN)
    choose(viewer.modes.guess, "All Bo's moves")
    assert viewer.modes.watch.widget.label == "From Bo's seat"
    press(viewer, "End")
    click(viewer, "card:7D")
    assert "needs the 5♥" in region(viewer, "notice")
    click(viewer, "card:JOKER")
    click(viewer, "choose:play JOKER as 5H")
    assert "You chose “Joker as 5♥” . Bo chose “Play 5♥”." in region(viewer, "banner")
    press(viewer, "End", "Skip")
    assert "Bo plays 8♣ naming diamonds" in region(viewer, "banner")


@pytest.mark.parametrize(("calls", "verdict"), [(True, "✓"), (False, "✗ You forgot the call")])
def test_the_call_is_part_of_a_guess(calls, verdict):
    viewer = tutor.replay(
        "game: Last One\nplayers: Ann, Bo\nseed: 1\nposition\nAnn holds 3H 9C\nBo holds 5S 6S\n"
        "pile 7H\nAnn to move\nask: Well?\nAnn plays 3H last one"
    )
    viewer.board.switch.value = calls
    click(viewer, "card:3H")
    assert f"as in the game. {verdict}" in region(viewer, "banner")
    assert not viewer.board.switch.value


def test_play_from_here_leaves_the_replay_as_it_was():
    viewer = tutor.replay(THIRTY_THREE, guess=False)
    click(viewer, "go:3.0-1")
    press(viewer, "Play from here")
    table = viewer.guest
    assert (table.game.to_move, table.game.view("Ann").pot) == ("Ann", 3)
    press(viewer, "Take", "Back to the replay")
    assert table.closed
    assert viewer.cursor.record == read(THIRTY_THREE)
    assert "In the variation" in region(viewer, "banner")


def test_a_finished_game_cannot_be_played_on():
    viewer = tutor.replay(played("No Thanks!", 500))
    press(viewer, "End", "Play from here")
    assert "Game over" in region(viewer, "banner")
    assert "step back" in region(viewer, "notice")


def test_editing_and_saving(tmp_path):
    (tmp_path / "taken.game").write_text("precious", encoding="utf-8")
    viewer = tutor.replay(THIRTY_THREE)
    editor = viewer.editor
    press(viewer, "Edit", "Next", "Take", "Back")
    editor.comment.widget.value = "Too soon."
    editor.mark.widget.value = "??"
    press(viewer, "Back", "Next")
    assert editor.comment.widget.value == ""
    editor.question.widget.value = "Take it?"
    editor.name.widget.value = "taken"
    press(viewer, "Save")
    assert "exists already" in region(viewer, "notice")
    assert (tmp_path / "taken.game").read_bytes() == b"precious"
    viewer.notice.click("answer")
    saved = (tmp_path / "taken.game").read_text(encoding="utf-8")
    assert "ask: Take it?\nAnn passes\n( Ann takes ??  # Too soon.\n  card 32 )\n" in saved
    assert saved.endswith("Ann takes ?\n")
    click(viewer, "go:1.0-1")
    press(viewer, "Remove variation")
    viewer.notice.click("answer")
    press(viewer, "Save")
    assert "Too soon" not in (tmp_path / "taken.game").read_text(encoding="utf-8")
    for label, name in (("Download", "taken.game"), ("Web page", "taken.html")):
        press(viewer, label)
        assert f"Download {name}" in region(viewer, "notice")


def test_a_review_writes_notes_in_a_copy_and_its_mistakes_join_the_reviews():
    game = tutor.loads("game: No Thanks!\nplayers: You, Bo, Cy\nseed: 1\ncard 33\nYou take")
    before, left = tutor.dumps(game), []
    viewer = review_screen(game, "You", lambda: left.append(True))
    assert "You had one costly moment: the 33." in region(viewer, "panel")
    click(viewer, "tab:chart")
    assert "Turning points 1. You take ?" in region(viewer, "panel")
    press(viewer, "Next mistake")
    assert "“No thanks!” was better" in region(viewer, "banner")
    press(viewer, "Retry my mistakes")
    assert [own.game for own in Store().own_exercises()] == ["No Thanks!"]
    press(viewer, "No thanks!")
    assert [each.result for each in Store().attempts()] == ["right"]
    press(viewer, "Back to the replay", "Back to the table")
    assert (tutor.dumps(game), left) == (before, [True])


def test_the_coachs_notes_deal_nothing_further():
    viewer = tutor.replay(THIRTY_THREE, guess=False)
    click(viewer, "annotate")
    entries = viewer.cursor.record.entries
    assert len(entries) == 7
    assert entries[3].comment.startswith("Second comment.\n[coach]")
    assert "Cy had one costly moment" in entries[-1].comment


def test_markup_stays_text():
    viewer = tutor.replay(WITH_MARKUP, guess=False)
    for tab in ("moves", "chart", "coach"):
        click(viewer, f"tab:{tab}")
        for place in ("0", "2", "1.0-1", "3"):
            click(viewer, f"go:{place}")
            surfaces = (each for each in parts(viewer) if isinstance(each, Surface))
            html = "".join(text for each in surfaces for text in each.regions.values())
            assert not re.search("<img|</script|<i>Ann|<b>[$]x", html)
            assert MARKUP in region(viewer, "banner")


def test_the_library_opens_examples_own_files_and_uploads(tmp_path):
    (tmp_path / "mine.game").write_text("nonsense", encoding="utf-8")
    library = tutor.replay()
    with pytest.raises(tutor.TutorError, match="open a game"):
        library.game  # noqa: B018
    assert "model-written" in region(library, "shelves")
    library.shelves.click(f"open:{len(tutor.examples())}")
    assert 'no "game" line' in region(library, "notice")
    library.shelves.click("open:6")
    assert library.game.name == "Last One"
    press(library, "Edit")
    library.guest.editor.comment.widget.value = "Mine."
    press(library, "Library")
    assert "not saved" in region(library, "notice")
    library.guest.notice.click("answer")
    assert library.guest is None

    def upload(data):
        file = {"name": "sent.txt", "type": "", "size": len(data), "last_modified": 0}
        library.uploader.set_state({"value": [file | {"content": memoryview(data)}]})

    upload(b"#" * (5 * 1024 * 1024 + 1))
    assert "5 MiB" in region(library, "notice")
    upload(CHAIN.encode("utf-16"))
    assert library.game.players == ["Ann", "Bo", "Cy"]


def test_widgets_and_figures_stay_flat():
    before = len(_instances)
    library = tutor.replay()
    closed = len(_instances)
    library.shelves.click("open:6")
    click(library.guest, "reveal")
    click(library.guest, "tab:chart")
    opened = len(_instances)
    press(library, *["Next", "Next event", "Back", "Next comment", "Start"] * 40)
    assert (len(_instances), Gcf.get_num_fig_managers()) == (opened, 0)
    press(library, "Play from here", "Back to the replay")
    assert len(_instances) == opened
    press(library, "Library")
    assert len(_instances) == closed
    library.close()
    assert len(_instances) == before


@pytest.mark.parametrize("text", [CHAIN, THIRTY_THREE], ids=["cards", "buttons"])
def test_random_clicks_break_nothing(text):
    viewer, random = tutor.replay(text), Random(1)
    slow = ("Play from here", "Retry my mistakes", "Web page", "Autoplay")
    for _ in range(250):
        html = "".join(viewer.board.surface.regions.values())
        targets = set(re.findall(r'data-click="([^"]+)"', html)) - {"tab:chart"}
        field = random.choice([viewer.modes.watch, viewer.modes.guess]).widget
        match random.randrange(7):
            case 0 if not field.disabled:
                field.index = random.randrange(len(field.options))
            case 1 | 2 | 3:
                click(viewer, unescape(random.choice(sorted(targets))))
            case _:
                random.choice([b for b in buttons(viewer) if b.description not in slow]).click()
        assert "went wrong" not in region(viewer, "notice")
    assert read(tutor.dumps(viewer.cursor.record)) == viewer.cursor.record


def test_unsaved_notes_outlast_the_screen_until_they_are_saved_or_thrown_away():
    def noted(comment):
        viewer = tutor.replay(THIRTY_THREE)
        press(viewer, "Edit")
        viewer.editor.comment.widget.value = comment
        return viewer

    noted("Mine.").close()
    assert "Mine." not in sent(tutor.replay(CHAIN))
    again = tutor.replay(THIRTY_THREE)
    assert region(again, "banner") == "Mine."
    again.notice.click("answer")
    assert region(again, "banner") == region(tutor.replay(THIRTY_THREE), "banner") != "Mine."
    viewer = noted("Saved.")
    viewer.editor.name.widget.value = "copy"
    press(viewer, "Save")
    assert not tutor.replay("copy.game").editor.unsaved
    viewer.editor.comment.widget.value = "More."
    for source in ("copy.game", THIRTY_THREE):
        assert region(tutor.replay(source), "banner") == "More."


def test_a_finished_game_is_kept_once_for_its_learner_and_listed():
    Store().choose_learner("Zoë")
    game = played("No Thanks!", 5000, players=("You", "Bo", "Cy"))
    lines = tutor.dumps(game).splitlines()
    takes = [number for number, line in enumerate(lines) if line.startswith("You ")]
    table = tutor.play(tutor.loads("\n".join(lines[: takes[-3]])), pace=0)
    for _ in range(2):
        while table.game.to_move:
            table.flow.act("decide:take")
        (kept,) = KeptGames("Zoë").all()
        assert tutor.loads(kept.record).scores == table.game.scores
        table.flow.act("undo")
    assert (kept.player, kept.rivals) == ("You", ("casual",))
    assert KeptGames("Guest").all() == []
    library = tutor.replay()
    assert "Zoë's games" in region(library, "played")
    library.shelves.click(f"review:{kept.id}")
    assert "Verdict" in region(library, "panel")


def test_retrying_asks_once_about_a_card_that_was_refused_again_and_again():
    viewer = review_screen(tutor.loads(HOLDING_OUT), "You")
    press(viewer, "Retry my mistakes")
    assert len(Store().own_exercises()) == 1


def test_the_library_lists_unsaved_notes_for_ever_and_passes_over_damaged_ones(tutor_home):
    folder = tutor_home / "unsaved-notes"
    folder.mkdir()
    shutil.copy(Path(__file__).parents[2] / "fixtures/games/unsaved-notes-1.json", folder)
    (folder / "damaged.json").write_text('{"format": 1, "bases": 3}', encoding="utf-8")
    library = tutor.replay()
    assert "Notes that you have not saved" in region(library, "shelves")
    library.shelves.click(f"open:{len(tutor.examples())}")
    assert "Too dear." in region(library, "panel")
    assert library.guest.editor.unsaved
