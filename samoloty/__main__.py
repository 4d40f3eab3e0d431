"""`python -m samoloty`, and the portable build's way in."""

import sys

from samoloty.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
