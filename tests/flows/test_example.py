from tests.driving import labels, press, text
from tests.flows.questions.answering import choose
from tutor.course.lessons.demos import demonstrate
from tutor.flows.example import ExampleFlow


def example():
    return ExampleFlow(demonstrate("No Thanks!", "offer 30", "Ann passes; Bo passes"))


def test_it_goes_both_ways_and_stops_at_the_ends():
    flow = example()
    assert set(labels(flow)) == {"Next", "To the end"}
    assert "Bo puts" not in text(flow)
    press(flow, "Next")
    assert "Step 2 of 3. Ann puts a counter on the 30." in text(flow)
    for key in ("key:ArrowRight", "key:ArrowRight", "next", "junk"):
        flow.act(key)
    assert set(labels(flow)) == {"Back", "Start again"}
    press(flow, "Start again")
    assert "Step 1 of 3." in text(flow)


def test_a_rule_can_be_read_beside_the_table():
    (flow := example()).recall({"step": 99})
    choose(flow, "rule:nt.pass")
    assert 'class="ct-rule"' in flow.frame().regions["panel"]
