# shellcheck shell=sh
# Sourced by the other scripts, from the top of the checkout. It installs whatever is missing:
# Python, the system libraries that Qt needs, and uv, which then manages everything else.

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Please install your system's equivalent of these Debian packages: $*" >&2
        exit 1
    fi
    echo "Installing system packages: $*" >&2
    if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
    $as_root apt-get update -qq >&2
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >&2
}

command -v python3 >/dev/null || install_packages python3 python3-venv ca-certificates

missing=$(python3 -I gui/system.py)
# shellcheck disable=SC2086 # one word for each package
[ -z "$missing" ] || install_packages $missing

[ -d .venv ] || echo "Setting up for the first time; this takes a minute or so." >&2

if ! command -v uv >/dev/null; then
    if [ ! -x .uv/bin/uv ]; then
        python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv ca-certificates
        python3 -m venv .uv
        .uv/bin/python -m pip install --quiet uv >&2
    fi
    PATH="$PWD/.uv/bin:$PATH"
fi
