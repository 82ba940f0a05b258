"""The teacher's room."""

from tutor.ui.room import room as room
