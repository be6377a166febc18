"""`python -m subterra_game`, which is also where the executable starts."""

import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    # In the executable, a bot's process is the same program started again.
    freeze_support()

    try:
        from subterra_game.cli import main
    except KeyboardInterrupt:
        sys.exit(130)

    sys.exit(main())
