"""`turnwise` on a machine whose date is wrong. The first argument says by how many seconds."""

import sys
import time

if __name__ == "__main__":
    error, true_time = float(sys.argv.pop(1)), time.time
    time.time = lambda: true_time() + error
    from bot.cli import main

    main()
