#!/bin/sh
# Runs the tests on all cores, passing any arguments on to pytest.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
. packaging/prepare.sh
provide_uv
make_environment .venv --group dev
export QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-offscreen}"
install_qt_libraries
install_speech_libraries
exec "$programs/python" -m pytest -q -n auto --dist loadfile "$@"
