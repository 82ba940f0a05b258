"""`tutor.experiment`: its settings, its intervals and how it shows itself."""

import numpy as np
import pytest

import tutor
from tutor.course.lessons.experiments import Average, Measurements, measure

QUICK = {"worths": [2], "games": 20}


def test_the_interval_is_two_standard_errors():
    assert measure([1, 3] * 50) == pytest.approx((2, 1.96 * 1.005 / 10), abs=1e-3)


def test_a_seed_repeats_and_another_differs():
    first = tutor.experiment("counter-worth", **QUICK)
    assert first == tutor.experiment("counter-worth", worths=2, games=np.int64(20))
    assert first != tutor.experiment("counter-worth", **QUICK, seed=1)


def test_a_finding_shows_a_chart_and_its_numbers():
    results = {"<b>$a$": {"one": Average(-1.26, 0.5), "two": Average(-0.01, 2)}}
    finding = Measurements("<i>Title", "cases", "points", results, "Method.")
    html = finding._repr_html_()
    assert "<svg" in html
    assert "<td>−1.3 ± 0.5</td><td>0.0 ± 2.0</td>" in html
    assert "&lt;b&gt;$a$" in html
    assert "<i>" not in html
    assert "one: −1.3 ± 0.5" in repr(finding)


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("luck", {}, 'no experiment called "luck": choose "counter-worth"'),
        (["gaps"], {}, "no experiment called"),
        ("gaps", {"gams": 5}, 'no setting "gams": its settings are players, rivals, games'),
        ("gaps", {"games": 10**9}, "games must be a whole number from 20 to 2,000"),
        ("gaps", {"players": 2.5}, "players must be a whole number from 3 to 7"),
        ("gaps", {"rivals": "expert"}, 'rivals must be "beginner", "casual" or "careful"'),
        ("gaps", {"seed": "x"}, "the seed"),
        ("counter-worth", {"worths": []}, "a list of 1 to 12 numbers"),
        ("counter-worth", {"worths": range(10**12)}, "a list of 1 to 12 numbers"),
        ("counter-worth", {"worths": [float("nan")]}, "each number in worths must be from 1 to 40"),
        ("counter-worth", {"worths": "1, 2"}, "each number in worths"),
        ("counter-worth", {"worths": 10**400}, "each number in worths"),
        (
            "near-the-limit",
            {"distances": [0]},
            "each number in distances must be a whole number from 1",
        ),
        ("starting-a-chain", {"cards": True}, "cards must be a whole number from 3 to 7"),
    ],
)
def test_a_bad_setting_is_explained(name, settings, message):
    with pytest.raises(tutor.TutorError, match=message):
        tutor.experiment(name, **settings)


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("cards", [3, 7])
def test_last_ones_experiments_run_at_the_ends_of_their_ranges(players, cards):
    settings = {"players": players, "hands": 10}
    findings = [
        *(
            tutor.experiment(name, cards=cards, **settings)
            for name in ("starting-a-chain", "answering-a-chain", "naming-a-joker")
        ),
        tutor.experiment("spending-wild-cards", rival_cards=8, cards=cards, **settings),
        tutor.experiment("near-the-limit", distances=1, rival_cards=8, **settings),
    ]
    measures = [
        each for found in findings for line in found.results.values() for each in line.values()
    ]
    assert all(abs(mean) <= 100 and 0 <= margin < 20 for mean, margin in measures)
