"""The live room: the pupil's page, and the teacher's console."""
