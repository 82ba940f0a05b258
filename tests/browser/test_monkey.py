from tests.sturdiness import monkey


def test_random_clicks_break_nothing_and_leave_nothing_behind(lab):
    monkey.prepare(lab)
    outcomes = {name: monkey.batter(lab, name, clicks=20) for name in monkey.SCREENS}
    assert {name: each.faults for name, each in outcomes.items() if each.faults} == {}
    assert all(each.clicks for each in outcomes.values())
