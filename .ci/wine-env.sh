# Sourced by the Wine scripts. Sets up Wine and CPython for Windows in a cache directory, and defines `run_windows`.
# Needs Debian or Ubuntu, and micromamba.

python_version=$(<.python-version)
wine_cache=${LOOMSIGHT_WINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/loomsight-wine-$python_version}
windows_python=$wine_cache/python/python.exe
uv=$(command -v uv || echo "$PWD/.venv-uv/bin/uv")
work_directory=$(mktemp -d)

export LANG=C.UTF-8 WINEARCH=win64 WINEDEBUG=-all WINEPREFIX=$wine_cache/prefix
# NumPy needs Microsoft's C runtime, which lies beside python.exe. With winedbg, a crash would hang.
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,msvcp140,vcruntime140,vcruntime140_1=n,b'
export WINEPATH="Z:$wine_cache/python/Library/bin"
export KMP_AFFINITY=disabled # or the OpenMP of torch aborts: Wine 8 lacks GetNumaNodeProcessorMaskEx

# run_windows TIMEOUT_SECONDS PROGRAM [ARGUMENT...]. Python under Wine needs pipes or devices as its standard streams.
run_windows() {
  timeout --kill-after 10 "$1" wine "${@:2}" </dev/null 2>&1 | cat
}

clean_up() {
  wineserver --kill 2>/dev/null || true # only the processes of WINEPREFIX
  [ -z "${xvfb_pid:-}" ] || kill "$xvfb_pid" || true
  rm -rf "$work_directory"
}
trap clean_up EXIT

if ! hash wine wineserver Xvfb x86_64-w64-mingw32-ld 2>/dev/null; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    wine wine64 xvfb binutils-mingw-w64-x86-64 >/dev/null
fi

# Xvfb writes the number of a free display once it is ready.
mkfifo "$work_directory/display"
Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset 3>"$work_directory/display" >/dev/null 2>&1 &
xvfb_pid=$!
read -r display_number <"$work_directory/display"
export DISPLAY=:$display_number

if [ ! "$wine_cache/ready" -nt "${BASH_SOURCE[0]}" ]; then
  rm -rf "${wine_cache:?}"/{ready,python,prefix}
  micromamba create -y -q --platform win-64 -p "$wine_cache/python" -c conda-forge "python=$python_version" >/dev/null
  timeout 600 wineboot --init >/dev/null 2>&1
  timeout 600 wine winecfg -v win10 >/dev/null 2>&1
  # Wine 8 lacks VariantToString (for WMI), CopyFile2 (for shutil) and bcryptprimitives.dll (for Rust extensions).
  rm "$wine_cache/python/DLLs/_wmi.pyd"
  echo 'import _winapi; del _winapi.CopyFile2' >"$wine_cache/python/Lib/sitecustomize.py"
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$work_directory/shim.def"
  x86_64-w64-mingw32-as /dev/null -o "$work_directory/shim.o"
  x86_64-w64-mingw32-ld --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
    "$work_directory/shim.o" "$work_directory/shim.def"
  touch "$wine_cache/ready"
fi
