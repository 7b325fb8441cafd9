"""Money in a file, for a table that has coins: a column headed `po` holds gold pieces, and not the smallest coin."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from campaign.engine.system import System
from campaign.files.sheets.cells import GOLD, Cell, Imported, SheetText
from campaign.language.coins import Coins
from campaign.language.i18n import _
from campaign.language.words import as_number, find
from campaign.sheet.keys import field_of
from campaign.sheet.pools import MONEY

_WORDS_FOR_GOLD = (*GOLD, "gold", "gold-pieces", "or", "pièces-d'or")


def in_coins(imported: Imported, system: System, coins: Coins, skipped: Sequence[str]) -> Imported:
    """The columns of coins become one sum."""

    def coin_of(cell: Cell) -> str | None:
        field = field_of(system, cell.key)
        if find(cell.key, skipped) or (field and field.key != MONEY):  # `pc` may be a game's own key
            return None
        names = imported.coin if field else (cell.key, *GOLD * bool(find(cell.key, _WORDS_FOR_GOLD)))
        return next((coin.name for coin in map(coins.named, names) if coin), None)

    def summed(sheet: SheetText) -> SheetText:
        purse = [cell for cell in sheet.values if coin_of(cell)]
        if not purse:
            return sheet
        parts = (c.text if coins.is_sum(c.text) else f"{c.text} {coin_of(c)}" for c in purse)
        others = (cell for cell in sheet.values if cell not in purse)
        return replace(sheet, values=(*others, Cell(MONEY, " ".join(parts), purse[0].line)))

    return replace(imported, sheets=tuple(map(summed, imported.sheets))) if coins else imported


def doubts(cells: Sequence[Cell], system: System, coins: Coins) -> Iterator[str]:
    fields = ((field_of(system, cell.key), cell) for cell in cells if coins[1:])
    if any(field and field.key == MONEY and as_number(cell.text) for field, cell in fields):
        yield _("Money with no coin after it is read in {coin}.").format(coin=coins[-1].name)
