"""A script that runs a program until its own standard input is closed.

That also happens when the server is killed, so no tunnel is left open to the next server.
"""

import os
import signal
import subprocess
import sys
import threading


def main() -> None:
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_input() -> None:
        os.read(0, 1)
        program.kill()

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: program.kill())
    threading.Thread(target=end_with_input, daemon=True).start()
    program.wait()


if __name__ == "__main__":
    main()
