import tutor
from tests.ui.driving import click, live_widgets, markup, named, press, text
from tutor.course.learner.store import home_store
from tutor.flows.sandbox import SandboxFlow


def test_an_example_opens_where_its_learner_left_it():
    def example():
        return tutor.demo("No Thanks!", "offer 30", "Ann passes; Bo passes")

    press(first := example(), "Next")
    assert "Step 2 of 3" in text(example())
    home_store().choose(home_store().named("Fin"))
    first.look_again()
    assert "Step 1 of 3" in text(first)


def test_markup_in_a_search_stays_text():
    reference = tutor.reference("Last One")
    named(reference, "Search").value = "<img src=x>"
    assert "&lt;img src=x&gt;" in markup(reference)
    assert "<img src=x" not in markup(reference)


def test_the_reference_follows_a_search_and_a_click_without_new_widgets():
    reference = tutor.reference("Last One")
    widgets = live_widgets()
    named(reference, "Search").value = "skip"
    assert "4 rules." in text(reference)
    click(reference, "Jack †")
    assert "The tutor's ruling" in text(reference)
    press(reference, "To the end")
    assert "Bo misses the turn" in text(reference)
    assert live_widgets() == widgets


def test_a_search_that_finds_another_rule_makes_only_presses_on_the_example_stale():
    flow = tutor.reference("Last One").flow
    before = flow.frame().parts
    flow.act("search", "ja")
    flow.act("search", "jack", stamp=before["search"].stamp)
    flow.act("example/next", stamp=before["example"].stamp)
    assert (flow.value("search"), flow.rule) == ("jack", "lo.jack")
    assert "Step 1 of" in flow.frame().parts["example"].regions["banner"]


def test_handing_out_a_card_starts_the_chain_again_and_is_remembered():
    sandbox = tutor.sandbox("chain")
    press(sandbox, "To the end")
    for junk in ("give:99:1", "players:x", ""):
        sandbox.flow.act(junk)
    click(sandbox, "six of hearts to Cy")
    assert "Step 1 of" in text(sandbox)
    press(again := tutor.sandbox("chain"), "To the end")
    assert "Bo draws 6 cards" in text(again)


def test_a_sandbox_is_remembered_after_any_number_of_clicks():
    flow, again = (SandboxFlow("score", {"cards": "13"}) for _ in range(2))
    for number in range(400):
        flow.act(f"card:{3 + number % 33}")
    assert len(flow.memory["clicks"]) < 40
    again.recall(flow.memory)
    assert again.frame() == flow.frame()


def test_a_static_viewer_gets_something_to_read():
    assert "Ann puts a counter" in tutor.demo("No Thanks!", "offer 30", "pass").still()
    assert "13 − 0 = 13" in tutor.sandbox("score", cards="13 14").still()
    assert "Ann draws 5 cards" in tutor.sandbox("chain").still()
    assert "share the win" in tutor.reference("No Thanks!").still()
