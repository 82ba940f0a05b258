"""Exercises, a drill and progress in real JupyterLab."""

from playwright.sync_api import expect


def test_a_learner_errs_retries_reviews_and_follows_the_link_to_a_lesson(lab):
    lab.run_cells(
        'import tutor\ntutor.exercise("chain-answer", "match-pick", "series-gap")',
        'tutor.drill("series")',
        "tutor.progress()",
    )
    lesson, drill, progress = (lab.output(index) for index in range(3))

    def key(area, name):
        button = area.get_by_role("button", name=name)
        expect(button).to_be_enabled()
        button.press("Enter")

    key(lesson, "Pass")
    expect(lesson).to_contain_text("Not quite")
    expect(lesson.get_by_role("button", name="Try again")).to_be_focused()
    expect(lesson.get_by_role("log")).to_contain_text("Bo passes")
    key(lesson, "Try again")
    key(lesson, "five of hearts")
    key(lesson, "Next")
    expect(lesson).to_contain_text("What can be played?")
    for card in ("nine of clubs", "five of hearts", "king of hearts"):
        key(lesson, card)
        expect(lesson.get_by_role("button", name=card)).to_have_attribute("aria-pressed", "true")
    key(lesson, "Check")
    key(lesson, "Next")
    expect(lesson).to_contain_text("A gap splits a series")  # on the other game's board
    lesson.get_by_label("Your answer").press_sequentially("28")
    lab.page.keyboard.press("Enter")
    expect(lesson).to_contain_text("All solved")

    key(drill, "Hint")
    expect(drill).to_contain_text("Hint 1")
    expect(progress).to_contain_text("1 question to look at again")
    assert lab.axe() == []
    lab.theme("dark")
    assert lab.axe() == []
    lab.theme("light")

    key(progress, "Start review")
    key(progress, "five of hearts")
    expect(progress).to_contain_text("the whole review done")
    key(progress, "Back to progress")
    progress.get_by_role("link", name="The set-up and the goal").first.click()
    expect(lab.notebook.get_by_role("heading", name="The set-up and the goal")).to_be_visible()


def test_one_enter_too_many_costs_no_question_and_the_next_is_in_sight(lab):
    lab.run_cells('import tutor\ntest = tutor.final_test("No Thanks!")\ntest', "print('\\n' * 60)")
    test = lab.output(0)
    for number in (1, 2, 3):
        expect(test).to_contain_text(f"Question {number} of")
        lab.python("test.answer('wrong')")
        lab.button("Next").evaluate("button => button.scrollIntoView()")
        lab.button("Next").press("Enter")
        lab.page.keyboard.press("Enter")
        expect(test).to_contain_text(f"Question {number + 1} of")
        expect(test.locator("[data-start]")).to_be_focused()
        expect(test.locator("[data-start]")).to_be_in_viewport()
        lab.page.keyboard.press("Enter")
    assert lab.python("print(len(test.store.attempts()))") == "3"
