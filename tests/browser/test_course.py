"""Exercises, progress and the start page in real JupyterLab."""

from playwright.sync_api import expect

from tutor.course.learner.store import home_store


def test_a_learner_errs_reviews_and_is_followed_from_another_process(lab):
    lab.run_cells(
        'import tutor\ntutor.exercise("chain-answer", "match-pick", "series-gap")',
        "tutor.progress()",
        "tutor.home()",
    )
    lesson, progress, home = (lab.output(index) for index in range(3))

    def key(area, name):
        button = area.get_by_role("button", name=name, exact=True)
        expect(button).to_be_enabled()
        button.press("Enter")

    key(lesson, "Pass")
    expect(lesson.get_by_role("button", name="Try again")).to_be_focused()
    key(lesson, "Try again")
    key(lesson, "five of hearts")
    key(lesson, "Next")
    expect(lesson).to_contain_text("What can be played?")
    lesson.get_by_role("button", name="Skip").dblclick()
    expect(lesson).to_contain_text("A gap splits a series")
    lesson.get_by_label("Your answer").press_sequentially("28")
    lab.page.keyboard.press("Enter")
    expect(lesson).to_contain_text("Right: 28")

    expect(home).to_contain_text("1 question to look at again")
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert lab.axe() == []
    key(progress, "Start review")
    key(progress, "five of hearts")
    key(progress, "Next")
    expect(progress).to_contain_text("the whole review done")

    home_store().choose(home_store().named("Fin"))
    expect(lesson).to_contain_text("Learner: Fin")
    home.get_by_role("link", name="Series").click()
    expect(lab.notebook.get_by_role("heading", name="Only the lowest card counts")).to_be_visible()


def test_one_enter_too_many_costs_no_question_and_the_next_is_in_sight(lab):
    lab.run_cells('import tutor\ntest = tutor.final_test("No Thanks!")\ntest', "print('\\n' * 60)")
    test = lab.output(0)
    for number in (1, 2, 3):
        expect(test).to_contain_text(f"Question {number} of")
        lab.python("test.flow.answer('wrong')")
        lab.button("Next").evaluate("button => button.scrollIntoView()")
        lab.button("Next").press("Enter")
        lab.page.keyboard.press("Enter")
        expect(test).to_contain_text(f"Question {number + 1} of")
        expect(test.locator("[data-start]")).to_be_focused()
        expect(test.locator("[data-start]")).to_be_in_viewport()
        lab.page.keyboard.press("Enter")
    assert lab.python("print(len(test.flow.learner.attempts()))") == "3"


def test_the_start_page_fits_and_a_first_decision_is_one_click_from_it(lab):
    lab.open("00-start-here.ipynb")
    expect(lab.notebook.get_by_role("link", name="Teach", exact=True)).to_be_in_viewport(ratio=1)
    expect(lab.button("Add learner")).to_be_in_viewport(ratio=1)
    lab.notebook.get_by_role("link", name="Your first game of No Thanks!").click()
    lab.wait_until_open("01-first-game.ipynb")
    expect(lab.button("No thanks!")).to_be_in_viewport(ratio=1)
