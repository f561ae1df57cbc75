#!/bin/sh
# Starts Empty Chair, passing on any arguments.
set -eu
here=$PWD
cd "$(dirname "$0")/.."
top=$PWD
. packaging/prepare.sh
cd "$here"
exec uv run --quiet --project "$top" --no-dev emptychair "$@"
