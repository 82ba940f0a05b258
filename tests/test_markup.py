from tutor.drawing.markup import html, join


def test_text_is_escaped_once_however_deeply_it_is_nested():
    inner = html('<b title="{name}">{}</b>', "<i>{0}", name='"&')
    assert html("<p>{}</p>", join([inner, "<"], "<br>")) == (
        '<p><b title="&#34;&amp;">&lt;i&gt;{0}</b><br>&lt;</p>'
    )


def test_a_template_can_round_a_number():
    assert html("{:.0%}", 0.256) == "26%"


def test_text_that_is_added_to_markup_is_escaped():
    assert "<" + html("<br>") + "&" == "&lt;<br>&amp;"
