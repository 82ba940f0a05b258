"""Own pace: each pupil works alone, and the teacher follows them on a grid."""
