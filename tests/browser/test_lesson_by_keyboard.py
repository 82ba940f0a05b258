from playwright.sync_api import expect

from tests.browser.keyboard import press, tab_to

# The series lesson's two sets of questions, by the number of their cell.
ANSWERS = {2: [24, 30, "^Take$", 17, 23], 4: [28, "^Take$", 20, 27, "^No, it may"]}


def test_a_lesson_can_be_finished_by_keyboard_alone(lab):
    lab.run_notebook("no-thanks/05-series.ipynb")
    for cell, answers in ANSWERS.items():
        questions = lab.output(cell)
        expect(questions.get_by_label("Your answer")).to_be_enabled()
        questions.get_by_label("Your answer").focus()
        for number, answer in enumerate(answers):
            if number:
                expect(questions.get_by_role("button", name="Next", exact=True)).to_be_focused()
                press(lab, "^Next$")
                expect(questions.get_by_role("alert").filter(has_text="Right")).to_have_count(0)
                expect(questions.locator(":focus:is(input, button)")).to_be_enabled()
            if isinstance(answer, str):
                press(lab, answer)
            else:
                expect(questions.get_by_label("Your answer")).to_be_enabled()
                tab_to(lab, "^Your answer")
                lab.page.keyboard.type(f"{answer}\n")
        expect(questions.get_by_role("button", name="Next", exact=True)).to_be_focused()
        press(lab, "^Next$")
        expect(questions).to_contain_text("5 of 5")
