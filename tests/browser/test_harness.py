"""The other browser tests rely on the harness to notice trouble, so give it some."""

from playwright.sync_api import expect

TROUBLE = """
import anywidget, asyncio, ipywidgets as w

async def unawaited():
    raise KeyError("in a task")

def handler(_):
    asyncio.ensure_future(unawaited())
    raise KeyError("in a handler")

class Broken(anywidget.AnyWidget):
    _esm = "export default { render() { throw new Error('in a script') } }"

button = w.Button(description="Fail")
button.on_click(handler)
far_below = '<p style="margin-top: 1500px; color: #777; background: #888">Faint</p>'
display(button, w.HTML(far_below), Broken())
"""


def test_hidden_errors_and_poor_contrast_are_noticed(lab):
    lab.run_cells(TROUBLE)
    lab.button("Fail").click()
    lab.theme("dark")
    expect(lab.output()).to_contain_text("Faint")
    assert any(finding.startswith("color-contrast") for finding in lab.axe())
    assert lab.python("import gc; gc.collect(); print(button.description)") == "Fail"

    lab.restart_kernel()
    assert lab.python("print('button' in globals())") == "False"
    errors = "\n".join(lab.errors())
    for place in ("in a handler", "in a task", "in a script"):
        assert place in errors
