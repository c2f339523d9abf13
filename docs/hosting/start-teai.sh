#!/bin/sh
# For a double click on Linux: runs `teai start` in a terminal, with the data beside this file.
cd "$(dirname "$0")" || exit
[ -t 0 ] && exec ./teai start
for terminal in x-terminal-emulator konsole xterm; do
  command -v "$terminal" >/dev/null && exec "$terminal" -e ./teai start
done
exec gnome-terminal -- ./teai start
