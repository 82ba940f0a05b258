"""The screens of the course: the start page, Practise, the menus, puzzles and the rules."""
