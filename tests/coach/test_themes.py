import json
from pathlib import Path

import pytest

import tutor
from tests.positions import last_one, no_thanks, play
from tutor.coach.judgement import Observation, judge
from tutor.coach.themes import themes_of
from tutor.coach.weaknesses import profile_from
from tutor.engine import catalogue

RIVAL = "Bo holds 2C 5S 6S 7D 9D JS"
LAST_CARD = (
    "Ann owns 10 11 12 13 14 15 16 17; Bo owns 20 21 22 23 24 25 26 27; "
    "Cy owns 3 5 29 30 31 33 35; offer 9"
)
MISTAKES = {
    "takes-too-early": (no_thanks, "offer 35", "take"),
    "holds-out-too-long": (
        no_thanks,
        "Ann has 2 counters; Bo owns 19; offer 20 with 15 counters",
        "pass",
    ),
    "misses-a-lap": (no_thanks, "Ann owns 33; offer 34", "take"),
    "one-lap-too-many": (
        no_thanks,
        "Ann owns 33 35; Bo has 0 counters; offer 34 with 9 counters",
        "pass",
    ),
    "last-card": (no_thanks, f"{LAST_CARD}; Ann has 10 counters; Bo has 0 counters", "pass"),
    "wastes-wild-cards": (
        last_one,
        f"Ann holds JOKER KH 5C 6D; {RIVAL}; pile 9H",
        "play JOKER as 5H",
    ),
    "hoards-wild-cards": (last_one, "Ann holds JOKER KC 5C 6D; Bo holds 2C; pile 9H", "draw"),
    "misnames-wild-cards": (
        last_one,
        "Ann holds 8C 5D 6D; Bo holds 2C 5S; pile 9H",
        "play 8C naming S",
    ),
    "draws-needlessly": (last_one, f"Ann holds KH 5C 6C; {RIVAL}; pile 9H", "draw"),
    "misjudges-chains": (last_one, f"Ann holds 5H 5C 6C; {RIVAL}; pile 4H; Bo attacks Ann", "pass"),
    "misses-going-out": (last_one, f"Ann holds 3H KH; {RIVAL}; pile 9H", "play KH last one"),
    "picks-the-wrong-card": (last_one, "Ann holds JH 5H 6C; Bo holds 2C; pile 9H", "play 5H"),
    "forgets-the-call": (last_one, f"Ann holds KH 5C; {RIVAL}; pile 9H", "play KH"),
    "misplays-cards": (last_one, f"Ann holds KH 5C 6C; {RIVAL}; pile 9H", "misplay 5C"),
}


def mistaken(theme):
    game_from, facts, move = MISTAKES[theme]
    game = game_from(f"{facts}; Ann to move", 2 if game_from is last_one else 3)
    play(game, move)
    return game


@pytest.mark.parametrize("theme", MISTAKES)
def test_a_mistake_gets_its_theme(theme):
    (judged,) = judge(mistaken(theme), player="Ann").decisions
    assert judged.theme == theme
    assert theme in judged.stakes
    assert all(bool(option.theme) == bool(option.loss) for option in judged.advice.options)


def test_every_theme_has_an_example_its_words_and_a_lesson():
    themes = {name: theme for game in catalogue.names() for name, theme in themes_of(game).items()}
    assert themes.keys() == MISTAKES.keys()
    for theme in themes.values():
        assert (Path(__file__).parents[2] / "notebooks" / theme.lesson).is_file()
        assert "2 of 3" in theme.evidence.format(lapses=2, chances=3)


def test_a_profile_names_habits_costliest_first(tmp_path):
    path = tutor.save(mistaken("misses-going-out"), tmp_path / "one.game")
    games = [mistaken("misplays-cards"), *[mistaken("forgets-the-call")] * 3, path, str(path)]
    weaknesses = tutor.profile(iter(games), "ann").weaknesses
    assert {each.theme for each in weaknesses} == {"forgets-the-call", "misses-going-out"}
    assert weaknesses[0].cost > weaknesses[1].cost > 0
    call = next(each for each in weaknesses if each.theme == "forgets-the-call")
    assert call.text.startswith("You forget to call “last one”. In 3 of 5 chances, you forgot")
    assert call.worst.game == 1
    assert tutor.profile(games, "Bo").weaknesses == tutor.profile(path, "Ann").weaknesses == []


def test_stored_judgements_give_the_same_profile():
    games = [mistaken("takes-too-early")] * 3
    stored = json.dumps([[each.observation for each in judge(game).decisions] for game in games])
    observed = [[Observation(*row) for row in game] for game in json.loads(stored)]
    found = profile_from("No Thanks!", observed)
    assert found == tutor.profile(games, "Ann")
    assert "You take cards too early" in repr(found)


def named(lapses, chances, stake):
    """Whether so many lapses in so many chances, over ten games, make a weakness."""
    theme = "takes-too-early"
    lapse = Observation(0, "take", "pass", stake, theme, {theme: stake})
    sound = Observation(0, "pass", "pass", 0.0, "", {theme: stake})
    rows = [(lapse if n < lapses else sound)._replace(line=n) for n in range(chances)]
    return bool(profile_from("No Thanks!", [rows[game::10] for game in range(10)]).weaknesses)


def test_a_weakness_needs_enough_evidence():
    assert named(5, 10, 0.05)
    assert not named(1, 1, 0.5)
    assert not named(5, 400, 0.05)  # Anybody slips now and then.
    assert named(20, 100, 0.05)
    assert not named(20, 100, 0.001)  # These were nearly right.


def test_one_slip_on_the_last_card_counts_only_in_a_long_record():
    games = [[each.observation for each in judge(mistaken("last-card")).decisions]]
    assert not profile_from("No Thanks!", games + [[]] * 2).weaknesses
    assert profile_from("No Thanks!", games + [[]] * 9).weaknesses


@pytest.mark.parametrize(
    ("games", "player", "cause"),
    [
        (lambda: [mistaken("last-card"), mistaken("misplays-cards")], "Ann", "of one game"),
        (lambda: [mistaken("last-card")], "Zed", "the players are Ann, Bo and Cy"),
        (lambda: [7], "Ann", "needs games, .* not int"),
        (lambda: None, "Ann", "not NoneType"),
        (lambda: "no-such.game", "Ann", "no-such.game"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(games, player, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        tutor.profile(games(), player)
