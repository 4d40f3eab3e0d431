# Sourced: Windows' own CPython under Debian 12's Wine 8, in the folder $work. Needs a DISPLAY and micromamba.
export WINEPREFIX=$work/wine WINEDEBUG=-all LANG=C.UTF-8
# Without the debugger, a crash ends the program and does not wait on a message box.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"
drive=$WINEPREFIX/drive_c
system32=$drive/windows/system32

# Windows' Python refuses Unix files as its standard streams, so it gets pipes.
windows() { : | timeout 1500 /usr/lib/wine/wine64 "$@" 2>&1 | cat; }

start_wine() {
  mkdir -p "$WINEPREFIX"
  # Wine's own services must not inherit a pipe, which would then never close.
  /usr/lib/wine/wineserver --persistent </dev/null &>/dev/null
  /usr/lib/wine/wine64 wineboot </dev/null &>/dev/null
}

stop_wine() {
  /usr/lib/wine/wineserver --kill || true
  /usr/lib/wine/wineserver --wait
}

windows_package() { micromamba create -y -q -r "$work/mamba" -p "$1" --platform win-64 -c conda-forge "$2"; }

exports_of() { objdump -p "$1" | sed -nE 's/^\s*\[ *[0-9]+\] (\w+)$/\1/p'; }

# A DLL in system32 with that name, the exports on standard input, and any object files.
make_dll() {
  { echo "LIBRARY $1"; echo EXPORTS; cat; } >"$work/$1.def"
  rm -f "$system32/$1"
  ld -m i386pep --shared -e 0 -o "$system32/$1" "${@:2}" "$work/$1.def"
}

# What Windows 10 has and Wine 8 lacks. It all goes into system32, from which PyInstaller takes nothing.
fill_gaps() {
  windows_package "$work/icu" icu=78
  cp "$work"/icu/Library/bin/icu{uc,dt}78.dll "$system32"
  exports_of "$system32/icuuc78.dll" | sed -nE 's/^((ucnv|UCNV)_\w+)_78$/\1 = icuuc78.&/p' | make_dll icuuc.dll
  cp --remove-destination "$drive/python/ucrtbase.dll" "$system32"  # For crealf, which numpy calls.
  # Python's library does without these two, whose calls would abort.
  rm "$drive/python/DLLs/_wmi.pyd"
  sed -i 's/hasattr(_winapi, .CopyFile2.)/False/' "$drive"/python/Lib/{shutil,pathlib/_os}.py
  # Qt asks for the monitor's colour profile, and Wine aborts: answer that there is none.
  echo '.globl none; none: xor %eax, %eax; ret' | as -o "$work/none.o"
  objcopy -R .note.gnu.property -O pe-x86-64 "$work/none.o"
  exports_of /usr/lib/x86_64-linux-gnu/wine/x86_64-windows/mscms.dll | sed 's/$/ = none/' | make_dll mscms.dll "$work/none.o"
}

set_up_windows() {
  windows winecfg -v win10
  find "$drive/users" -maxdepth 2 -type l -delete -exec mkdir {} \;  # Documents was a link to the Unix home.
  windows_package "$drive/python" 'python>=3.14,<3.16'  # 3.15, unless the conda mirror has none for Windows.
  rm -rf "$drive/python/lib" "$drive/python/bin"  # Unix twins of Lib and Scripts.
  cp "$drive"/python/Library/bin/*.dll "$drive/python/DLLs"  # Nothing puts them on the PATH.
  cp "$drive/python/LICENSE_PYTHON.txt" "$drive/python/LICENSE.txt"  # As python.org names it.
  fill_gaps
}
