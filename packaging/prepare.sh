# shellcheck shell=sh
# The functions with which the other scripts install whatever is missing. They are sourced, and
# called, at the top of the checkout.

say() {
    printf '%s\n' "$@" >&2
}

# install_packages NAME...: installs Debian packages, or fails and names them.
install_packages() {
    if command -v apt-get >/dev/null; then
        say "Installing system packages: $*"
        if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
        # One unreachable source of packages need not stop the others.
        $as_root apt-get update -qq >&2 || true
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "$@" >&2 && return
    fi
    say "Please install these Debian packages, or your system's equivalents: $*"
    return 1
}

# install_qt_libraries: installs what Qt needs for this display, or for QT_QPA_PLATFORM.
install_qt_libraries() {
    [ "$(uname)" = Linux ] || return 0
    missing=$("$programs/python" -I gui/app/system.py)
    # shellcheck disable=SC2086 # one word for each package
    [ -z "$missing" ] || install_packages $missing
}

# install_speech_libraries: installs what Qt's speech module needs to load, even with no voice.
install_speech_libraries() {
    [ "$(uname)" = Linux ] || return 0
    "$programs/python" -c 'import PySide6.QtTextToSpeech' 2>/dev/null ||
        install_packages libpulse0 libva2 libva-drm2
}

# make_environment FOLDER REQUIREMENT...: installs the app there, with any further requirements,
# and sets $programs to the folder of its commands.
make_environment() {
    environment=$PWD/$1
    shift
    programs=$(programs_of "$environment")
    recipe=$({ pwd && cat pyproject.toml packaging/requirements.txt; } | cksum)
    is_ready "$@" && return
    provide_uv
    say "Setting up; this takes a minute or so."
    if [ ! -d "$environment" ] || ! install_into "$environment" "$@" 2>/dev/null; then
        choose_python "$@"
        create "$environment" "$python"
        install_into "$environment" "$@"
    fi
    programs=$(programs_of "$environment")
    printf '%s\n' "$recipe $*" >"$environment/made-from"
}

# is_ready REQUIREMENT...: succeeds if $environment works, and was made from today's $recipe with
# at least these requirements. To ask uv instead would need the network at every start.
is_ready() {
    case $(cat "$environment/made-from" 2>/dev/null) in
    "$recipe $*"*) ;;
    *) return 1 ;;
    esac
    "$programs/python" -I -c 'import importlib.metadata as m; m.version("emptychair")' 2>/dev/null
}

# create FOLDER PYTHON: makes an empty environment. An empty PYTHON leaves the choice to uv.
create() {
    rm -rf "$1"
    uv venv --quiet ${2:+--python "$2"} "$1"
}

# Unlike `uv sync`, whose versions are the same everywhere, this takes the newest that have a
# wheel for this very system and Python.
install_into() {
    target=$1
    shift
    uv pip install --quiet --python "$target" --only-binary :all: --editable . "$@"
}

# choose_python REQUIREMENT...: sets $python to one that has all the wheels, or says what is
# missing. It tries them out elsewhere, so that a lost network never costs a working environment.
choose_python() {
    trial=$(mktemp -d)
    refusal=
    # The second choice is for older systems, which have no Qt for Python 3.14.
    for python in "" 'cpython>=3.11,<3.14'; do
        absence=$(create "$trial/environment" "$python" 2>&1) || continue
        if refusal=$(install_into "$trial/environment" --dry-run "$@" 2>&1); then
            rm -rf "$trial"
            return
        fi
    done
    rm -rf "$trial"
    if [ -n "$refusal" ]; then
        say "$refusal" "" \
            "Empty Chair's packages could not be installed; the cause is above. Setting up needs" \
            "the network, and one of these systems:" \
            "  Linux with glibc 2.28 or later (on Arm, 2.31)" \
            "  macOS 12 or later" \
            "  Windows on x86-64" \
            "The oldest of them need Python 3.11, 3.12 or 3.13."
    else
        say "$absence" "" \
            "Empty Chair needs Python 3.11, 3.12, 3.13 or 3.14. None of them was found, and none" \
            "could be downloaded. Please install one, and start again."
    fi
    exit 1
}

# provide_uv: puts uv on the PATH, installing it into the checkout unless a recent one is there.
provide_uv() {
    if ! has_uv && [ -d .uv ]; then PATH=$(programs_of "$PWD/.uv"):$PATH; fi
    has_uv && return
    python3 -c 'import ensurepip' 2>/dev/null ||
        install_packages python3 python3-venv ca-certificates
    if python3 -m venv --clear .uv; then
        PATH=$(programs_of "$PWD/.uv"):$PATH
        # Any Python will do, since uv is a program of its own, but an old pip cannot read its wheel.
        set -- "$(programs_of .uv)/python" -m pip install --quiet --disable-pip-version-check
        "$@" --upgrade pip >&2 && "$@" --only-binary :all: --ignore-requires-python uv >&2 && return
    fi
    say "uv, which installs Empty Chair, could not be installed; the cause is above." \
        "Setting up needs the network."
    exit 1
}

has_uv() {
    case $(uv --version 2>/dev/null) in
    "" | "uv 0."[0-8].*) return 1 ;;
    esac
}

programs_of() {
    if [ -d "$1/Scripts" ]; then printf '%s/Scripts' "$1"; else printf '%s/bin' "$1"; fi
}
