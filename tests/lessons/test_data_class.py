"""What the worked notebook on data says is what its cells find."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pytest

NOTEBOOK = Path(__file__).parents[2] / "notebooks/teaching/data-class.ipynb"


def test_its_claims_hold(monkeypatch):
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", plt.close)
    cells, found = nbformat.read(NOTEBOOK, 4).cells, {}
    exec("\n".join(cell.source for cell in cells if cell.cell_type == "code"), found)
    shares, margins, wins = found["shares"], found["margins"], found["wins"]
    after_running_out = wins[1] + wins[2] + wins[3]

    assert round(len(found["forced"]) / 900, 1) == round(shares[0], 1) == 0.4
    assert sum(after_running_out) / len(after_running_out) == pytest.approx(shares[0] / 2, abs=0.04)
    assert abs(shares[2] - shares[3]) < margins[2] + margins[3]
    assert len(found["ran_out"]) < 90
    assert found["after"] < found["before"] - 0.05

    *steps, last = re.search("```python\n(.*)\n```", cells[-1].source, re.DOTALL)[1].splitlines()
    exec("\n".join(steps), found)
    assert list(eval(last, found)) == pytest.approx(shares)
