"""The paper, range, order and copies that were asked for."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from samoloty.cli import main
from samoloty.core.paper import Paper
from samoloty.drawing.inks import COLOUR
from samoloty.saves.format import encode
from samoloty.window.dialogs.printing import Preview
from tests.airfight.duels import duel
from tests.support.pdf import pixels, sizes_mm, texts
from tests.test_real_window import running, until
from tests.window.print_job import PAGES

PPD = """*PPD-Adobe: "4.3"
*ModelName: "Paper"
*NickName: "Paper"
*ColorDevice: True
*cupsManualCopies: True
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: ""
*PageSize A5: ""
*CloseUI: *PageSize
*DefaultImageableArea: A4
*ImageableArea A4: "12 12 583 830"
*ImageableArea A5: "12 12 408 583"
*DefaultPaperDimension: A4
*PaperDimension A4: "595 842"
*PaperDimension A5: "420 595"
"""


def margins_mm(pdf):
    """Around the first page's grey: across the paper's long side, and then its short one."""
    grey = pixels(pdf, per_square=10).mean(axis=2) < 220
    axes = sorted((grey.any(axis=0), grey.any(axis=1)), key=len, reverse=True)
    return [np.argmax(inked) / 2 for axis in axes for inked in (axis, axis[::-1])]


@pytest.fixture
def preview(player):
    preview = Preview(player.window, PAGES, "Numbered", COLOUR, player.window.notice.tell)
    preview.open()
    return preview


def printed(preview, path, paper=QPageSize.PageSizeId.A4):
    printer = preview.printer()
    printer.setOutputFileName(str(path))
    printer.setPageSize(QPageSize(paper))
    preview.paintRequested.emit(printer)
    preview.accept()
    return path


@pytest.mark.parametrize("way", list(QPageLayout.Orientation))
def test_the_sheet_is_centred_at_true_scale_on_the_chosen_paper(player, preview, tmp_path, way):
    preview.printer().setPageOrientation(way)
    pdf = printed(preview, tmp_path / "a.pdf", QPageSize.PageSizeId.Letter)
    assert sorted(sizes_mm(pdf)[0]) == [216, 279] and not player.notice
    assert margins_mm(pdf) == pytest.approx([34.7, 34.7, 34, 34], abs=0.8)


@pytest.mark.parametrize(("collated", "order"), [(True, "431431"), (False, "443311")])
def test_range_order_and_copies_are_ours_to_make_where_the_system_makes_none(preview, tmp_path, collated, order):
    printer = preview.printer()
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    printer.setPageRanges(QPageRanges.fromString("1,3-4"))
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    printer.setCopyCount(2)
    printer.setCollateCopies(collated)
    assert texts(printed(preview, tmp_path / "a.pdf")) == [f"page{number}" for number in order]


def test_a_range_beyond_the_end_prints_nothing_and_says_so(player, preview, tmp_path):
    preview.printer().setFromTo(8, 9)
    assert not printed(preview, tmp_path / "a.pdf").exists() and "number 5" in player.notice


def test_paper_that_is_too_small_is_named(player, preview, tmp_path):
    printed(preview, tmp_path / "a.pdf", QPageSize.PageSizeId.A6)
    assert "does not fit on A6" in player.notice


@pytest.mark.parametrize(("size", "page", "fits"), [("A3", "A4", False), ("A4", "Letter", False), ("A4", "A4", True)])
def test_export_says_when_the_sheet_does_not_fit_on_the_page(player, tmp_path, capsys, size, page, fits):
    record = duel(paper=Paper(size)).record
    (game := tmp_path / "a.samoloty").write_bytes(encode(record))
    assert main(["export", str(game), "-o", str(tmp_path / "a.pdf"), "--page", page]) == 0
    assert (f"does not fit on {page}" not in capsys.readouterr().err) == fits
    player.window.play(record)
    player.command("export")
    player.dialog.mount.value = page
    assert player.dialog.warning.isHidden() == fits


@pytest.fixture
def cups():
    """A server of our own, on a socket in its folder, with one A4 printer whose output is the file `printed`."""
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)  # Its filters run as another user.
        places = {key: key for key in ("ServerRoot", "RequestRoot", "TempDir", "CacheDir", "StateDir")}
        for place in places:
            (folder / place).mkdir()
        places |= {"ErrorLog": "errors", "AccessLog": "access", "PageLog": "pages", "Printcap": "printcap"}
        lines = [f"{key} {folder / place}" for key, place in places.items()]
        (folder / "files.conf").write_text("\n".join([*lines, "FileDevice Yes", ""]))
        policy = "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>"
        (folder / "cupsd.conf").write_text(f"Listen {folder}/socket\nBrowsing No\n{policy}\n")
        (folder / "paper.ppd").write_text(PPD)
        environment = os.environ | {"CUPS_SERVER": f"{folder}/socket"}
        with running("cupsd", "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"):
            until((folder / "socket").exists)
            for words in (["-p", "Paper", "-E", "-v", f"file:{folder}/printed", "-P", "paper.ppd"], ["-d", "Paper"]):
                subprocess.run(["lpadmin", *words], env=environment, cwd=folder, check=True, capture_output=True)
            yield environment, folder / "printed"


@pytest.mark.skipif(
    not (shutil.which("cupsd") and shutil.which("lpadmin") and Path("/usr/lib/cups/filter/pdftopdf").exists()),
    reason="needs CUPS and its filters",
)
@pytest.mark.parametrize(
    ("asked", "order"), [("1,3 1", "13"), ("2-3,5 2 reverse", "532532"), ("4-5 2 uncollated", "4455")]
)
def test_through_the_print_dialog_and_cups(cups, request, asked, order):
    environment, pdf = cups
    command = [sys.executable, "-m", "tests.window.print_job", *asked.split()]
    subprocess.run(command, env=environment, cwd=request.config.rootpath, check=True, timeout=120)
    until(lambda: pdf.exists() and not subprocess.check_output(["lpstat", "-o"], env=environment))
    assert texts(pdf) == [f"page{number}" for number in order]
    assert {tuple(sorted(size)) for size in sizes_mm(pdf)} == {(210, 297)}
    assert margins_mm(pdf) == pytest.approx([43.5, 43.5, 31, 31], abs=0.8)
