import pytest

import tutor
from tutor.classroom.projector import comparison
from tutor.classroom.projector.shows import MOST_CHOICES, SlideKind
from tutor.classroom.projector.slides import Slide, class_deal, referred_to, shows_of
from tutor.course import drills
from tutor.course.exercises.library import find
from tutor.course.lessons.demos import from_record
from tutor.engine.words import sentence
from tutor.records import read

RECORD = """game: No Thanks!
players: Ann, Bo, Cy
seed: 1

card 33
Ann passes
ask: Bo?
Bo takes # Too soon.
card 5
Bo takes
"""


def show_of(thing, deal=None, you=None):
    return shows_of(referred_to([thing], deal, you))[0]


def labels(show):
    return [choice.label for choice in show.scene.poll.choices]


def test_every_exercise_and_drill_offers_a_right_answer_and_ends_on_it():
    topics = [topic.name for topic in drills.topics()]
    for show in shows_of(referred_to([*tutor.exercises(), *topics])):
        assert show.scene.stage is SlideKind.ASK
        assert not show.scene.look.guide
        assert len(labels(show)) == len(set(labels(show))) <= MOST_CHOICES + 1
        while not show.finished:
            show.forward()
        (verdict,) = (scene for scene in show.scenes if scene.stage is SlideKind.ANSWER)
        assert verdict.tone == "good", show.scenes[0].text


def test_the_favourite_is_played_out_even_if_it_is_wrong():
    show = show_of("series-join")
    assert labels(show) == ["No thanks!", "Take"]
    show.scene.poll.choices[0].hands = 20
    show.scene.poll.choices[1].hands = 3
    show.forward()
    assert show.scene.text == "You put a counter on the 14."
    show.skip()
    assert (show.scene.title, show.scene.tone) == ("“No thanks!” is wrong.", "warn")
    show.choose(1)
    show.skip()
    assert show.scene.tone == "good"
    show.forward()
    assert show.scene.stage is SlideKind.COACH


def test_common_wrong_answers_arrive_as_hands_with_the_right_one_added():
    show = show_of(Slide(find("series-gap"), [(44, 9), (13, 4)], "Question 3"))
    counted = [(each.label, each.hands, each.right) for each in show.scene.poll.choices]
    assert counted == [("13", 4, False), ("28", 0, True), ("44", 9, False)]
    assert show.title == "Question 3"
    show.forward()
    assert show.scene.title == "“44” is wrong."
    show.forward()
    assert show.scene.title == "The answer: 28."


def test_a_deal_needs_a_favourite_and_goes_as_the_learners_game_does():
    show, game = show_of("No Thanks!", deal=8), class_deal("No Thanks!", 8).start()
    show.skip()
    with pytest.raises(tutor.TutorError, match="type how many hands"):
        show.forward()
    for choice in show.scene.poll.choices:
        choice.hands = 5
    with pytest.raises(tutor.TutorError, match="tie"):
        show.forward()
    while not show.finished:
        if show.scene.stage is SlideKind.ASK:
            wanted = tutor.bot("careful", 8)(show.scene.view)
            show.choose(labels(show).index(wanted.label))
        show.skip()
    told = []
    while name := game.to_move:
        told += game.play(tutor.bot("careful" if name == "You" else "casual", 8)(game.view(name)))
    shown = [scene.text for scene in show.scenes if scene.stage is SlideKind.TELL]
    assert shown[-len(told) :] == [sentence(event.text) for event in told]
    assert show.scene.title == "Game over."


def test_a_record_stops_at_its_question_and_can_be_left_and_rejoined():
    show = show_of(RECORD)
    show.skip()
    assert (show.scene.title, show.scene.text) == ("What should Bo do?", "Bo?")
    assert not any("takes" in scene.text for scene in show.scenes)
    asked = show.at
    show.choose(labels(show).index("No thanks!"))
    assert "Too soon." not in [scene.text for scene in show.scenes]
    show.back()
    show.scene.poll.choices[1].hands = 30
    show.forward()
    texts = [scene.text for scene in show.scenes[asked + 1 :]]
    assert texts[:2] == ["Bo takes the 33 and 1 counter.", "Too soon."]
    assert "Bo takes the 5." in texts


def test_the_coachs_note_is_shown_under_its_name_and_not_its_tag():
    record = "game: No Thanks!\nplayers: Ann, Bo, Cy\ncard 33\nAnn takes  # [coach] A mistake."
    show = show_of(record)
    show.skip()
    show.choose(labels(show).index("Take"))
    assert "Coach: A mistake." in [scene.text for scene in show.scenes]
    assert from_record(read(record))[-1].comment == "Coach: A mistake."


@pytest.mark.parametrize("path", tutor.examples(), ids=lambda path: path.stem)
def test_every_example_game_plays_through_as_recorded(path):
    show, game = show_of(path), tutor.load(path)
    while not show.finished and (
        show.scene.stage is not SlideKind.ASK or show.scene.poll.fixed is not None
    ):
        show.forward()
    texts = {scene.text for scene in show.scenes}
    assert {entry.comment for entry in game.record.entries if entry.comment} <= texts
    assert any(scene.stage is SlideKind.COACH for scene in show.scenes)


def test_an_eight_is_one_option_and_its_suit_a_second_question():
    show = show_of("Last One", deal=7)
    show.skip()
    assert show.scene.view.open_hands[1:] == (None, None)
    show.choose(labels(show).index("Play 8♣"))
    show.choose(labels(show).index("Play 8♣ naming diamonds"))
    show.skip()
    poll = show.scene.poll
    assert poll.choices[poll.played].moves[0] == "play 8C naming D"


def test_a_game_in_progress_is_shown_where_it_stands_and_left_alone():
    game = tutor.loads(RECORD)
    before, show = tutor.dumps(game), show_of(game)
    assert show.scene.view == game.view(game.to_move)
    show.choose(0)
    assert tutor.dumps(game) == before


def test_a_position_with_a_forced_move_is_shown_before_the_move_is_made():
    position = "position\nAnn has 0 counters\noffer 35\nAnn to move"
    show = show_of(f"game: No Thanks!\nplayers: Ann, Bo, Cy\n{position}")
    assert show.scene.view.offered == 35
    show.forward()
    assert show.scene.text == "Ann takes the 35."


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        (7, "deal=7"),
        ("No Thanks!", "which deal"),
        ("seriesjoin", "series-join"),
        ("x.game", "no file"),
    ],
)
def test_what_cannot_be_shown_is_refused(thing, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        show_of(thing)


def played(deal, level):
    game = deal.start()
    while name := game.to_move:
        game.play(tutor.bot(level if name == "You" else "casual", deal.seed)(game.view(name)))
    return game


def test_saved_games_are_replayed_and_show_where_the_class_parted():
    deal = class_deal("No Thanks!", 8)
    games = [played(deal, level) for level in ("careful", "careful", "casual")]
    results = [
        comparison.saved_result(deal, "Zoë deal 8 (1).game", tutor.dumps(game)) for game in games
    ]
    assert results[0][:2] == ("Zoë", games[0].scores["You"])
    assert results[2].score == comparison.level_score(deal, "casual")
    show = show_of(comparison.parting(deal, results))
    assert sorted(choice.hands for choice in show.scene.poll.choices) == [1, 2]
    assert show.scene.view.you == "You"
    assert comparison.parting(deal, results[:2]) is None
    for game, cause in [
        (deal.start(), "not finished"),
        (class_deal("No Thanks!", 9).start(), "deal 9"),
    ]:
        with pytest.raises(tutor.TutorError, match=cause):
            comparison.saved_result(deal, "Bo.game", tutor.dumps(game))
