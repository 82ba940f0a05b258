"""The screens for finished games."""

from tutor.ui.replay import replay as replay
from tutor.ui.your_play import your_play as your_play
