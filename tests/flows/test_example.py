from tests.flows.questions.driving import click, offered, press, words
from tutor.course.lessons.demos import demonstrate
from tutor.flows.example import ExampleFlow


def example(**settings):
    return ExampleFlow(demonstrate("No Thanks!", "offer 30", "Ann passes; Bo passes"), **settings)


def test_it_goes_both_ways_and_stops_at_the_ends():
    steps = []
    flow = example(on_step=steps.append)
    assert set(offered(flow)) == {"Next", "To the end"}
    assert "Bo puts" not in words(flow)
    press(flow, "Next")
    assert "Step 2 of 3. Ann puts a counter on the 30." in words(flow)
    for key in ("key:ArrowRight", "key:ArrowRight", "next", "junk"):
        flow.act(key)
    assert set(offered(flow)) == {"Back", "Start again"}
    press(flow, "Start again")
    assert steps == [1, 2, 0]


def test_a_press_meant_for_another_example_is_dropped():
    flow = example()
    stamp = flow.stamp()
    flow.load(flow.steps)
    flow.act("next", stamp=stamp)
    assert flow.step == 0


def test_a_rule_can_be_read_beside_the_table():
    flow = example(step=99)
    click(flow, "rule:nt.pass")
    assert 'class="ct-rule"' in flow.frame().regions["panel"]
