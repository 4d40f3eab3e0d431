"""All the dialogs, so that the window can load them together when the first is asked for, and not at the start."""

from samoloty.window.dialogs.about import About as About
from samoloty.window.dialogs.export import Export as Export
from samoloty.window.dialogs.kit import KitExport as KitExport
from samoloty.window.dialogs.new_game import NewGame as NewGame
from samoloty.window.dialogs.rules import RulesDialog as RulesDialog
from samoloty.window.dialogs.shelf import ShelfDialog as ShelfDialog
from samoloty.window.dialogs.worksheets import Worksheets as Worksheets
