"""Scripts that find the numbers which rollouts play by. None is a section of the benchmark."""
