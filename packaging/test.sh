#!/bin/sh
# Runs the tests on all cores, passing any arguments on to pytest.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
. packaging/prepare.sh
provide_uv
make_environment .venv --group dev
export QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-offscreen}"
# Many tests start a process, each of which would compile all the source again.
unset PYTHONDONTWRITEBYTECODE
install_qt_libraries
install_speech_libraries
exec "$programs/python" -m pytest -q -n auto --dist loadfile "$@"
