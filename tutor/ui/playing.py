"""The tables."""

from tutor.ui.class_deal import class_deal as class_deal
from tutor.ui.first_game import first_game as first_game
from tutor.ui.play import play as play
