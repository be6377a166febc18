#!/bin/sh
# Adds Subterra to this user's application menu. The game stays in this folder: run this again if it moves.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$HOME/.local/bin" "$data/applications" "$data/icons"
ln -sf "$here/subterra" "$HOME/.local/bin/subterra"
cp -f "$here/subterra.png" "$data/icons/subterra.png"
{
  grep -v '^Exec=' "$here/subterra.desktop"
  # A desktop's PATH may not have ~/.local/bin.
  printf 'Exec="%s" %%f\n' "$HOME/.local/bin/subterra"
} > "$data/applications/subterra.desktop"
echo "Subterra is in your application menu."
