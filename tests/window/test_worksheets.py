from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest

from tests.support.pdf import texts


def untick(player, topics):
    for topic in topics:
        tick = player.dialog.topics[topic]
        player.tap_widget(tick, tick.rect().center())


def test_a_teacher_picks_title_groups_and_topics_and_adds_the_position(player, tmp_path):
    player.command("arrange")
    player.command("worksheets")
    dialog = player.dialog
    QTest.keyClicks(dialog.heading, "Class 7b")
    QTest.keyClicks(dialog.question, "Who is nearer the edge?")
    dialog.groups.setValue(3)
    dialog.seed.setValue(77)
    untick(player, ["length", "legal", "fall", "hit"])
    player.click("Export…")
    assert player.dialog.selectedFiles()[0].endswith("Class 7b.pdf")
    player.choose_file(tmp_path / "sheets")
    pages = texts(tmp_path / "sheets.pdf")
    assert len(pages) == 9 and all("Class 7b" in page for page in pages)
    assert "1. At what angle" in pages[4] and "3. Who is nearer the edge?" in pages[5] and "Seed: 77" in pages[8]


def test_with_no_topic_the_dialog_says_so_and_stays(player, tmp_path):
    player.command("worksheets")
    dialog = player.dialog
    untick(player, dialog.topics)
    for label in ("Export…", "Print…"):
        player.click(label)
        assert player.dialog is dialog and dialog.warning.isVisible()
    untick(player, ["fall"])
    player.click("Print…")
    printer = player.dialog.printer()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    player.dialog.paintRequested.emit(printer)
    assert ["Answer key" in page for page in texts(tmp_path / "printed.pdf")] == [False, False, True, True]
