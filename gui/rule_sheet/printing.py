"""Saving a rule sheet as a PDF, from any window."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.core.game import AnyGame
from engine.core.settings import Settings
from engine.errors import EmptyChairError
from gui.common.paper import PAPERS, usual_paper
from gui.common.widgets import message
from gui.dialogs.choose_file import choose_export, file_filter
from gui.rule_sheet.pdf import write_pdf


def offer_print(parent: QWidget, kind: type[AnyGame], settings: Settings) -> None:
    """Ask where to save the sheet under these rules, and write it. The file's type is its paper."""

    def write(path: Path) -> None:
        try:
            write_pdf(kind, settings, path, papers.get(dialog.selectedNameFilter(), ""))
        except EmptyChairError as error:
            message(parent, str(error))

    usual_first = sorted(PAPERS, key=lambda paper: paper != usual_paper())
    papers = {file_filter(f"PDF, {paper.title()} paper", ".pdf"): paper for paper in usual_first}
    name = f"{kind.title} automa{f', {settings.variant.name}' if settings.variant else ''}.pdf"
    dialog = choose_export(parent, "Save the rule sheet", name, ";;".join(papers), write)
