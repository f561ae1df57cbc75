#!/bin/sh
# Runs the tests on all cores, passing any arguments on to pytest.
set -eu
cd "$(dirname "$0")/.."
. packaging/prepare.sh
exec uv run pytest -q -n auto --dist loadfile "$@"
