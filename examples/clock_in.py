"""An entry, alarm or event command: clock_in.py LOG.csv adds a line for the event it is given."""

import csv
import json
import sys
from pathlib import Path

event = json.load(sys.stdin)
person = event["person"] or {"id": "", "name": ""}
with Path(sys.argv[1]).open("a", newline="", encoding="utf-8") as log:
    # The apostrophe keeps a spreadsheet from reading a name as a formula.
    texts = (f"'{person['id']}", f"'{person['name']}")
    csv.writer(log).writerow([event["at"], event.get("alarm", event["event"]), *texts])
