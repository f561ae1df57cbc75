#!/bin/sh
# Puts this folder's Empty Chair into your menu, and lets it open saved games. Needs no root.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
if ! printf '%s' "$PWD" | iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1 ||
    [ "$(printf '%s' "$PWD" | LC_ALL=C tr -d '[:cntrl:]')" != "$PWD" ]; then
    echo "A menu entry cannot hold this folder's path. Move the folder, and try again." >&2
    exit 1
fi
# A desktop entry is unescaped three times: as a value, as a command line, and for its % codes.
program=$(printf '%s/emptychair\n' "$PWD" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
# env would take a path with = in it for a variable, so nice stands between them and does nothing.
command="env EMPTYCHAIR_DESKTOP=1 nice -n 0 \"$program\" %f"

share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/mime/packages" "$share/icons/hicolor/256x256/apps"
{
    grep -v '^Exec=' emptychair.desktop
    printf 'Exec=%s\n' "$command"
} >"$share/applications/emptychair.desktop"
cp emptychair-mime.xml "$share/mime/packages/"
cp emptychair.png "$share/icons/hicolor/256x256/apps/"
if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi
echo "Empty Chair is in your menu. Leave this folder where it is."
