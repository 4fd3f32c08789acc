import sys

from game.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # the workers of `sim --jobs` are this same program
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
