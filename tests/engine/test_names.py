"""One name from any keyboard, and two names that only look alike."""

import pytest

import tutor
from tutor.course.learner.store import home_store
from tutor.engine.names import may_be_same, plain_key, same_name, visible
from tutor.engine.setup import typed_name

ADDED = ["\u200b", "\u200c", "\u200d", "\u200e", "\u202a", "\u2060", "\ufeff", "\xad", "\ufffc"]


@pytest.mark.parametrize("mark", ADDED, ids=ascii)
def test_what_cannot_be_seen_is_left_out_of_a_new_name(mark):
    for at in range(len("Ann Lee") + 1):
        assert typed_name("Ann Lee"[:at] + mark + "Ann Lee"[at:]) == "Ann Lee"


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ശ്രീ\u200dജ", "👩\u200d🚀", "Ann ❤\ufe0f"])
def test_a_mark_that_is_part_of_the_spelling_is_kept_but_need_not_be_typed(name):
    assert visible(name) == name
    assert plain_key(name) == plain_key(name.translate(dict.fromkeys([0x200C, 0x200D, 0xFE0F])))


@pytest.mark.parametrize(
    "typed",
    [
        "mary-jo o’neil",
        "Mary‑Jo OʼNeil. ",
        "Ｍａｒｙ－Ｊｏ\u3000Ｏ＇Ｎｅｉｌ",
        "Mary–Jo\xa0O´Neil",
        "\u200fMary-Jo O`Neil",
    ],
)
def test_another_keyboard_types_the_same_name(typed):
    assert same_name(typed, ["Mary", "Mary-Jo O'Neil"]) == [1]


def test_accents_order_and_punctuation_leave_a_doubt():
    for name, other in ("Cleo", "Cléo"), ("Lee, Ann", "Ann Lee"), ("ONeil", "O’Neil"):
        assert may_be_same(name, other)
        assert same_name(name, [other]) == []
    assert not may_be_same("Ann Lee", "Ann Leed")


def test_a_stored_game_whose_names_look_alike_opens_with_each_move_in_its_seat():
    game = tutor.new_game("No Thanks!", ["Ann", "Ann\u200b", "Ann."], seed=3)
    for move in ("pass", "take", "pass", "take", "take"):
        game.play(move)
    again = tutor.loads(tutor.dumps(game))
    assert again.players == ["Ann", "Ann\u200b", "Ann."]
    assert [again.view(name) for name in again.players] == list(map(game.view, game.players))


def test_a_learner_who_comes_back_on_another_keyboard_keeps_their_progress():
    store = home_store()
    store.named("D'Arcy").add_sitting("No Thanks!", 9, 10, [])
    store.named("Bo")
    learner = store.named("d’arcy\u200b")
    assert list(store.names().values()) == ["Bo", "D'Arcy", "Guest"]
    assert [each.score for each in learner.final_results()] == [9]
