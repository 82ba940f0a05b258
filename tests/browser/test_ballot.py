"""A vote's options on a phone."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.phones import Phone, browser
from tests.live.crowd import RoomServer
from tutor.classroom.projector.slides import described
from tutor.course.exercises import library


def test_many_short_options_are_all_in_sight(page):
    with RoomServer() as server, browser(beside=SimpleNamespace(page=page)) as chromium:
        code = server.open_room()
        ann = Phone(chromium).join(server.url + code, "Ann")
        shows = list(described([library.find("three-add")]))
        server.call("start", code, plan={"kind": "together", "title": "Vote", "shows": shows})
        ann.tap("Play 3♦")
        ann.sees("Your answer")
        for _ in range(2):
            state = server.call("state", code, after=0, watched=None)
            number, stamp = state["running"], state["overview"]["stamp"]
            server.call("steer", code, number=number, key="skip", value="", stamp=stamp)
        ann.sees("And then?")
        options = ann.page.locator("button.ct-answer")
        expect(options).to_have_count(5)
        for each in options.all():
            expect(each).to_be_in_viewport(ratio=1)
