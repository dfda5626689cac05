"""The operator's check on the command line."""

import getpass
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sayso.cli.options import Options
from sayso.faults import Fault
from sayso.station.console import Console, sign_in
from sayso.station.station import Station, default_folder


@contextmanager
def signed_in(options: Options) -> Iterator[Console]:
    with closing(Station.open(options.station or default_folder())) as station:
        passphrase = os.environ.get("SAYSO_PASSPHRASE")
        if passphrase is None and not sys.stdin.isatty():
            raise Fault("This needs the operator's passphrase. Put it in SAYSO_PASSPHRASE.")
        answer = sign_in(station, passphrase or getpass.getpass("Operator's passphrase: "))
        if isinstance(answer, Console):
            yield answer
        elif answer.wait_seconds:
            raise Fault(f"Too many wrong passphrases. Wait {answer.wait_seconds} s.")
        else:
            raise Fault("That is not the operator's passphrase.")
