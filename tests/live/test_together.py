"""The projector's questions, with votes from devices."""

from tutor.classroom.projector.slides import described


def start(school, *things, **settings):
    shows = list(described(things, **settings))
    school.do("start", plan={"kind": "together", "title": "Votes", "shows": shows})
    school.tick()


def vote(device, answer):
    if answer in device.offered:
        device.press(answer)
    else:
        device.press("Send", number=answer)


def test_votes_are_counted_then_revealed_and_survive_a_kill(school):
    ann, bo, cy = school.join("Ann", "Bo", "Cy")
    start(school, "series-gap", "series-join-score")
    heard = len(cy.received)
    vote(ann, "28")
    vote(bo, "44")
    assert len(cy.received) == heard
    school.restart()
    school.tick()
    assert "2 of 3 answered" in school.overview
    assert "Right" not in ann.text
    assert not ann.is_deciding
    vote(cy, "44")
    school.steer("next")
    assert "2 votes" in school.overview
    school.steer("next")
    assert "“44” is wrong. That adds up every card." in school.overview
    school.steer("next")
    school.restart()
    assert "✓ Right" in ann.text
    assert [(row["Name"], row["Right"]) for row in school.rows()] == [
        ("Ann", True),
        ("Bo", False),
        ("Cy", False),
    ]


def test_a_second_answer_and_one_to_an_earlier_question_change_nothing(school):
    ann, bo = school.join("Ann", "Bo")
    start(school, "take-again", "forced-who")
    old, key = bo.shown["stamp"], bo.offered["Bo"]
    ann.act(key)
    ann.act(bo.offered["Cy"])
    school.steer("slide")
    bo.act(key, stamp=old)
    assert [(row["Name"], row["Answer"]) for row in school.rows()] == [("Ann", "Bo")]
    bo.press("Cy")
    assert len(school.rows()) == 2


def test_a_tick_made_before_the_teacher_turned_away_and_back_is_kept_with_the_vote(school):
    (ann,) = school.join("Ann")
    start(school, "match-pick", "series-gap")
    ann.act("tick:0", "on")
    school.steer("slide")
    school.steer("back")
    ann.act("tick:1", "on")
    ann.press("Send")
    before = school.rows()
    school.restart()
    assert school.rows() == before


def test_a_pupil_cannot_turn_the_slides_and_a_latecomer_sees_the_present_one(school):
    (ann,) = school.join("Ann")
    start(school, "take-again", "forced-who")
    before = school.overview
    for key in ("next", "slide", "key:PageDown", "play:0", "hands:0"):
        ann.act(key, "9")
    assert school.overview == before
    school.steer("slide")
    assert "Nobody wants the 35" in school.join("Bo")[0].text


def test_simulated_pupils_are_labelled_and_vote(school):
    school.do("simulate")
    start(school, "take-again")
    school.tick(60)
    assert len(school.rows()) == 12
    assert all(row["Name"].startswith("Simulated ") for row in school.rows())
