#!/usr/bin/env bash
# Sets Loomsight up if need be, then runs it.
#   ./run.sh            opens the window       ./run.sh detect cloth.jpg   runs a command
#   ./run.sh test       runs the tests         ./run.sh dev mypy           runs a developer's tool
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

# What Qt and the reports need of a bare Debian or Ubuntu.
if command -v dpkg-query >/dev/null; then
  missing=()
  for package in libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-icccm4 libxcb-image0 \
    libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xinerama0 libpulse-mainloop-glib0 \
    fonts-dejavu-core fonts-wqy-microhei; do
    dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep 'ok installed' >/dev/null ||
      [ "${PIPESTATUS[1]}" = 0 ] || missing+=("$package")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "Installing ${missing[*]}" >&2
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    { $as_root apt-get update -qq && $as_root apt-get install -y -qq --no-install-recommends "${missing[@]}"; } >&2 ||
      echo "They could not be installed, so the window may not open." >&2
  fi
fi

# uv makes .venv with the Python that .python-version names, and installs the versions in constraints.txt.
install_dependencies() (
  cd "$here"
  uv=$(command -v uv || echo .venv-uv/bin/uv)
  if [ ! -x "$uv" ]; then
    python3 -m venv .venv-uv
    .venv-uv/bin/pip install --quiet --constraint constraints.txt uv
  fi
  "$uv" venv --quiet --allow-existing .venv
  "$uv" pip install --python .venv --constraints constraints.txt --build-constraints constraints.txt \
    --compile-bytecode --editable '.[dev]'
  touch .venv/.synced
)
# Once they are installed, the network is not used until one of these files changes.
for file in pyproject.toml constraints.txt .python-version; do
  [ "$here/.venv/.synced" -nt "$here/$file" ] || install_dependencies >&2
done

export PATH=$here/.venv/bin:$PATH
case "${1:-}" in
  test) cd "$here" && exec pytest --numprocesses auto --maxprocesses 4 --dist worksteal "${@:2}" ;;
  dev) cd "$here" && exec "${@:2}" ;;
  *) exec python "$here/main.py" "$@" ;;
esac
