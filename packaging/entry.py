"""Where the bundle starts."""

import multiprocessing
import sys

from gui.main import main

if __name__ == "__main__":
    # The lab's workers are further copies of the bundle.
    multiprocessing.freeze_support()
    sys.exit(main())
