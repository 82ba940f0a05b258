"""`python -m tutor` is the `card-tutor` command, for when that is not on the PATH."""

import sys

from tutor.cli import main

if __name__ == "__main__":
    sys.exit(main())
