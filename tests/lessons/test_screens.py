import ipywidgets

import tutor
from tests.ui.driving import click, press, text


def test_an_example_opens_where_its_learner_left_it():
    def example():
        return tutor.demo("No Thanks!", "offer 30", "Ann passes; Bo passes")

    press(first := example(), "Next")
    assert "Step 2 of 3" in text(example())
    tutor.progress().learner.choose("Fin")
    assert "Step 1 of 3" in text(first)


def test_markup_in_a_search_stays_text():
    reference = tutor.reference("Last One")
    reference.query.value = "<img src=x>"
    assert "&lt;img src=x&gt;" in reference.index.regions["chosen"]
    assert "<img" not in reference.index.regions["chosen"]


def test_the_reference_follows_a_search_and_a_click_without_new_widgets():
    reference = tutor.reference("Last One")
    widgets = len(ipywidgets.widgets.widget._instances)
    reference.query.value = "skip"
    assert reference.index.regions["index"].count("<button") == 4
    reference.index.click("lo.jack")
    assert "The tutor's ruling" in text(reference)
    press(reference, "To the end")
    assert "Bo misses the turn" in text(reference)
    assert len(ipywidgets.widgets.widget._instances) == widgets


def test_handing_out_a_card_starts_the_chain_again_and_is_remembered():
    sandbox = tutor.sandbox("chain")
    press(sandbox, "To the end")
    for junk in ("give:99:1", "players:x", ""):
        sandbox.flow.act(junk)
    click(sandbox, "six of hearts to Cy")
    assert "Step 1 of" in text(sandbox)
    press(again := tutor.sandbox("chain"), "To the end")
    assert "Bo draws 6 cards" in text(again)


def test_a_static_viewer_gets_something_to_read():
    assert "Ann puts a counter" in tutor.demo("No Thanks!", "offer 30", "pass").still()
    assert "13 − 0 = 13" in tutor.sandbox("score", cards="13 14").still()
    assert "Ann draws 5 cards" in tutor.sandbox("chain").still()
    assert "share the win" in tutor.reference("No Thanks!").still()
