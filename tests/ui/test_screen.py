import ipywidgets

from tutor.ui.screen import Screen


def test_a_choice_from_a_list_that_has_since_shrunk_is_dropped():
    chosen = []
    dropdown = ipywidgets.Dropdown(options=["a", "b"])
    Screen().watch(dropdown, lambda: chosen.append(dropdown.value))
    dropdown.set_state({"index": 5})
    assert (dropdown.value, chosen) == ("a", [])
    dropdown.set_state({"index": 1})
    assert chosen == ["b"]
