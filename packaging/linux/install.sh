#!/bin/sh
# Puts this folder's Empty Chair into your menu, and lets it open saved games. Needs no root.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/mime/packages" "$share/icons/hicolor/256x256/apps"
{
    grep -v '^Exec=' "$here/emptychair.desktop"
    printf 'Exec=env EMPTYCHAIR_DESKTOP=1 "%s/emptychair" %%f\n' "$here"
} >"$share/applications/emptychair.desktop"
cp "$here/emptychair-mime.xml" "$share/mime/packages/"
cp "$here/emptychair.png" "$share/icons/hicolor/256x256/apps/"
if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi
echo "Empty Chair is in your menu. Leave this folder where it is."
