"""For a reader and keypad of your own, which here are the first two lines of standard input."""

import sys

from sayso import api

result = api.verify_pin(badge=input(), pin=input())
print(f"Open for {result.id}" if result else f"Stay shut: {result.reason}")
sys.exit(result.exit_code)
