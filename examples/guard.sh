#!/bin/sh
# Run a command only for one person: guard.sh ID COMMAND...
person=$1
shift
sayso verify --user="$person" >/dev/null || exit
exec "$@"
