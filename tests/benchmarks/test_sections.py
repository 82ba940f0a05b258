"""The benchmark runs, and its sums are right. No figure is asserted here."""

from dataclasses import dataclass
from importlib import import_module

import pytest

from benchmarks import Settings, calibration, strength
from benchmarks.__main__ import main
from tutor.coach.standings import PlayerStanding


@dataclass(frozen=True)
class Tiny(Settings):
    def size(self, full, quick):
        return 1


@pytest.mark.parametrize(
    ("section", "row"),
    [
        ("strength", "No Thanks!, 3 players, yardstick"),
        ("levels", "Last One, careful against casual"),
        ("strangers", "No Thanks!, 4 players, moody"),
        ("league", "No Thanks!, 3 players, held-out league"),
        ("puzzles", "No Thanks!, the stock"),
        ("latency", "No Thanks!, advice"),
        ("agreement", "Last One"),
        ("text_files", "German"),
        ("start_page", "5,000 answers"),
        ("rollouts", "Last One, 4 players"),
        ("engine", "late against early, median"),
    ],
)
def test_a_row_can_be_run_by_itself(section, row, capsys):
    import_module(f"benchmarks.{section}").run(Tiny(only=row))
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| ")]
    assert [line.split(" | ")[0] for line in lines if not line.startswith(("| row", "| game"))] == [
        f"| {row}"
    ]


def test_calibration_sorts_forecasts_into_deciles():
    games = [[(0.05, 0.0), (1.0, 1.0), (0.55, 1.0)]] * 200
    rows = [(row[0], row[1], row[4], row[5]) for row in calibration._deciles(games)]
    assert rows[1:] == [("50 to 60%", 200, "+45.0", "MISSED"), ("90 to 100%", 200, "+0.0", "met")]
    assert rows[0][:3] == ("0 to 10%", 200, "-5.0")


def test_an_unknown_section_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["strenght"])
    assert "choose from accuracy, agreement" in capsys.readouterr().err


def test_strength_is_judged_by_the_estimate_and_shows_the_interval(monkeypatch):
    short = PlayerStanding("one", 100, share=0.84, low=0.76, high=0.9, forfeits=0)
    monkeypatch.setattr(strength, "duel", lambda *_: short)
    (row,) = strength._rows(Settings(only="No Thanks!, 3 players, casual"))
    assert row[2:] == ("84.0% (76.0% to 90.0%)", "85%", "MISSED")
