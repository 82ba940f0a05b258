import ipywidgets

import tutor


def banner(stepper):
    return stepper.table.regions["banner"]


def test_a_stepper_goes_both_ways_and_stops_at_the_ends():
    stepper = tutor.demo("No Thanks!", "offer 30", "Ann passes; Bo passes")
    assert (stepper.back.disabled, stepper.next.disabled) == (True, False)
    assert "Bo puts" not in "".join(stepper.table.regions.values())
    stepper.next.click()
    assert "Step 2 of 3.</b> Ann puts a counter on the 30." in banner(stepper)
    for _ in range(3):
        stepper.table.click("key:ArrowRight")
    assert "Step 3 of 3" in banner(stepper)
    assert (stepper.back.disabled, stepper.next.disabled) == (False, True)
    stepper.again.click()
    assert "Step 1 of 3" in banner(stepper)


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
    assert "The tutor's ruling" in reference.index.regions["chosen"]
    reference.stepper.to_end.click()
    assert "Bo misses the turn" in reference.stepper.table.regions["story"]
    assert len(ipywidgets.widgets.widget._instances) == widgets


def test_handing_out_a_card_starts_the_chain_again():
    sandbox = tutor.sandbox("chain")
    sandbox.stepper.to_end.click()
    sandbox.controls.click("give:2:2")
    assert "Step 1 of" in banner(sandbox.stepper)
    sandbox.stepper.to_end.click()
    assert "Bo draws 6 cards" in sandbox.stepper.table.regions["story"]


def test_a_static_viewer_gets_something_to_read():
    assert "Ann puts a counter" in tutor.demo("No Thanks!", "offer 30", "pass").still()
    assert "13 − 0 = 13" in tutor.sandbox("score", cards="13 14").still()
    assert "Ann draws 5 cards" in tutor.sandbox("chain").still()
    assert "share the win" in tutor.reference("No Thanks!").still()
