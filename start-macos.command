#!/bin/sh
# Double-click this in the Finder to start the server.
exec "$(dirname "$0")/scripts/start" "$@"
