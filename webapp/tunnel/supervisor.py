"""A script that runs the command in its arguments until its own standard input is closed.

The system closes that pipe however the server ends, so a killed server leaves no tunnel open to its port.
"""

import os
import subprocess
import sys
import threading

SECONDS_TO_STOP = 3


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def stop_at_end_of_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.terminate()
        try:
            child.wait(SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            child.kill()

    threading.Thread(target=stop_at_end_of_input, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main()
