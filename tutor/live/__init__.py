"""The live room: what a class does in it, the server that holds it, and the teacher's console."""
