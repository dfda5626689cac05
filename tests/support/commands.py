"""A site's commands that write down what they are given."""

import json
import sys
import time

_PROGRAM = "import sys; open(sys.argv[1], 'a').write(sys.stdin.read())"


class Recorder:
    def __init__(self, path):
        self.path = path
        self.command = [sys.executable, "-S", "-c", _PROGRAM, str(path)]

    def heard(self):
        lines = self.path.read_text().splitlines() if self.path.exists() else []
        return [json.loads(line) for line in lines]

    def wait(self, count=1):
        until(lambda: len(self.heard()) >= count)
        return self.heard()


def until(condition):
    deadline = time.monotonic() + 40
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
