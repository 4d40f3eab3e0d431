# The portable build: `pyinstaller samoloty.spec` makes dist/samoloty/, which needs no Python and no installing.
# Tried on Linux, and for Windows under Wine; the macOS part is untried.
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

ROOT = Path(SPECPATH)
LINUX = sys.platform == "linux"
OWNERS = packages_distributions()

LANGUAGES = runpy.run_path(str(ROOT / "samoloty" / "core" / "languages.py"))["LANGUAGES"]
UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("Qml", "Quick", "OpenGL", "DBus", "Test", "Sql", "Xml")),
    *("ssl", "_ssl", "_hashlib", "tkinter", "unittest", "pydoc", "sqlite3", "lzma", "bz2", "readline", "curses"),
    *("setuptools", "pkg_resources", "yaml", "PIL", "rich", "pytest", "hypothesis", "mypy", "numpy.f2py", "numpy.testing"),
]
PLUGINS = (
    "platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|platforminputcontexts/libcompose|printsupport/|styles/"
    "|wayland-shell-integration/libxdg|wayland-decoration-client/libbradient|platformthemes/libqxdgdesktopportal"
)
UNUSED_QT = r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|OpenGL|EglFS|EglFs|WlShell)|opengl32sw"
# Of the system's own libraries, only those that a desktop may lack travel along. The rest must match the desktop's.
CARRIED = r"lib(python|ffi|xcb-(cursor|icccm|keysyms|shape|image|util|render-util|xkb)|xkbcommon)"
MAC_INFO = {
    "NSHighResolutionCapable": True,
    "LSBackgroundOnly": False,
    "CFBundleDocumentTypes": [
        {"CFBundleTypeName": "Samoloty game", "CFBundleTypeExtensions": ["samoloty"], "CFBundleTypeRole": "Viewer"}
    ],
}


def is_system_library(source):
    return LINUX and source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")) and "python" not in source


def is_wanted(entry):
    name, source, kind = entry[0].replace("\\", "/"), entry[1], entry[2]
    if "PySide6/" in name and "/plugins/" in name:
        return bool(re.search(PLUGINS, name))
    if "PySide6/" in name and "/translations/" in name:
        return name.endswith(tuple(f"qtbase_{code}.qm" for code in LANGUAGES))
    if kind == "BINARY" and is_system_library(source):
        return bool(re.search(CARRIED, name))
    return not re.search(UNUSED_QT, name)


def write_licences(folder, modules, binaries):
    """Each package's own licence files, and the texts that Qt's wheels leave out."""
    shutil.copytree(ROOT / "resources" / "licences", folder)
    shutil.copy(ROOT / "resources" / "fonts" / "OFL.txt", folder / "Pangolin-OFL.txt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(file for home in homes if (file := home / "LICENSE.txt").exists()), folder / "Python.txt")
    carried = {name for module in modules for name in OWNERS.get(module.partition(".")[0], ())}
    for package in carried - {"samoloty"} | {"pyinstaller"}:
        for file in distribution(package).files:
            if ".dist-info" in str(file) and re.match("LICEN[CS]E|COPYING", file.name):
                target = folder / package / Path(*file.parts[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), target)
    for _, source, _ in binaries:
        if is_system_library(source) and shutil.which("dpkg"):
            owner = subprocess.check_output(["dpkg", "-S", f"*/{Path(source).name}"], text=True).split(":")[0]
            shutil.copy(f"/usr/share/doc/{owner}/copyright", folder / f"{owner}.txt")


analysis = Analysis(
    [str(ROOT / "samoloty" / "__main__.py")],
    pathex=[str(ROOT)],
    excludes=UNUSED_MODULES,
    datas=[(str(ROOT / "resources"), "samoloty/resources")],
)
binaries = [entry for entry in analysis.binaries if is_wanted(entry)]
# A USB stick's file system has no symbolic links. The libraries find each other without these.
datas = [entry for entry in analysis.datas if is_wanted(entry) and not (LINUX and entry[2] == "SYMLINK")]
archive, icon = PYZ(analysis.pure), None if LINUX else str(ROOT / "resources" / "icons" / "samoloty.png")

# Windows needs two programs: one with a console for the commands, and one without for the window.
names = {"samoloty": True} | ({"samoloty-window": False} if sys.platform == "win32" else {})
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in names.items()
]
built = COLLECT(*programs, binaries, datas, name="samoloty", upx=False)
folder = Path(DISTPATH) / "samoloty"
write_licences(folder / "licences", [name for name, _, _ in analysis.pure], binaries)
shutil.copy(ROOT / "resources" / "icons" / "samoloty.png", folder)

if LINUX:
    # Python's own libraries often carry debugging symbols. The wheels' must stay as they are: stripping breaks them.
    own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)
if sys.platform == "darwin":
    # The app travels alone, so it carries the licences too. They go in before it is signed.
    licences = Tree(str(folder / "licences"), prefix="licences")
    BUNDLE(built, licences, name="Samoloty.app", icon=icon, bundle_identifier="samoloty.app", info_plist=MAC_INFO)
