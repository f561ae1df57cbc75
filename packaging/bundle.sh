#!/bin/sh
# Builds the bundle into dist/, from the pinned versions and in an environment of its own.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
. packaging/prepare.sh
make_environment build/environment --requirements packaging/requirements.txt
if [ "$(uname)" = Linux ]; then
    # The bundle takes some of X11's libraries from this machine, whatever its display.
    export QT_QPA_PLATFORM=xcb
    install_qt_libraries
    unset QT_QPA_PLATFORM
    install_speech_libraries
    command -v objdump >/dev/null || install_packages binutils
fi
exec "$programs/python" packaging/bundle.py
