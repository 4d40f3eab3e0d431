"""The desk, as the tools of Skies Over Irim see it."""

from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.orders import Order
from samoloty.ui.tools.tool import ToolDesk

SortieDesk = ToolDesk[Sortie, Order]
