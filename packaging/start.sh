#!/bin/sh
# Starts Empty Chair, passing on any arguments.
set -eu
here=$PWD
CDPATH='' cd -- "$(dirname -- "$0")/.."
. packaging/prepare.sh
make_environment .venv
# Most commands need no Qt, and the others say what they lack.
install_qt_libraries || true
cd "$here"
exec "$programs/emptychair" "$@"
