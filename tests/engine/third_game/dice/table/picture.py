from tutor.drawing.markup import html, join


def draw(view, _look):
    seats = (html("<p>{} {}</p>", *each) for each in zip(view.players, view.totals, strict=True))
    return join([*seats, "Game over" if view.over else view.roll])


score_sheet = draw


def describe(_view, _look):
    return "Dice"
