#!/bin/sh
# Builds the bundle into dist/, from the pinned versions and in an environment of its own.
set -eu
cd "$(dirname "$0")/.."
if [ "$(uname)" = Linux ]; then
    . packaging/prepare.sh
    command -v objdump >/dev/null || install_packages binutils
fi
exec uv run --isolated --no-project --with-requirements packaging/requirements.txt \
    --with-editable . python packaging/bundle.py
