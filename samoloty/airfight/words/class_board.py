"""The class board's numbers: reading those that are typed, and wording those that follow."""

import re

from samoloty.airfight.rules.class_board.guesses import LARGEST_GUESS, LEAST_GUESS, Round
from samoloty.airfight.rules.class_board.tallies import LARGEST_COUNT, Share, Tally, doubt_of, pooled
from samoloty.airfight.words.tallies import pair_name, tables
from samoloty.words.language import number, tr
from samoloty.words.text import isolated

_NUMBER = re.compile(r"[-−]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)")
_QUOTED = 8  # Letters.
Bar = tuple[str, float | None, str]  # Its name, its share and its sum.


class BadNumber(ValueError):
    """Its text is for the teacher."""


def read_guess(text: str) -> float:
    if not LEAST_GUESS <= (value := _read(text)) <= LARGEST_GUESS:
        refusal = tr("A guess is from {least} to {most} squares, not {text}.")
        raise BadNumber(refusal.format(least=plain(LEAST_GUESS), most=LARGEST_GUESS, text=_quoted(text)))
    return round(value, 2)


def read_count(text: str) -> int:
    if not (0 <= (value := _read(text)) <= LARGEST_COUNT and value.is_integer()):
        refusal = tr("A count is a whole number from 0 to {most}, not {text}.")
        raise BadNumber(refusal.format(most=LARGEST_COUNT, text=_quoted(text)))
    return int(value)


def plain(value: float) -> str:
    """With no more decimals than it has."""
    return number(value, next((decimals for decimals in (0, 1) if round(value, decimals) == value), 2))


def percent(value: float | None) -> str:
    return "?" if value is None else f"{int(100 * value + 0.5 + 1e-9)}%"  # Halves go up, as at school.


def out_of(share: Share) -> str:
    return tr("{part} of {whole}").format(part=share.part, whole=share.whole)


def listed(guesses: tuple[float, ...] | list[float]) -> str:
    return "; ".join(map(plain, guesses))


def verdict(played: Round) -> list[str]:
    """The truth, and how the class did."""
    lines = [tr("True length: {length}").format(length=plain(played.truth))]
    if played.guesses:
        lines.append(tr("The class's mean: {mean}").format(mean=plain(round(played.mean, 1))))
        lines.append(tr("Nearest: {guesses}").format(guesses=listed(played.nearest)))
    return lines


def shot_bars(tallies: tuple[Tally, ...]) -> dict[str, list[Bar]]:
    """Under their headings."""
    sums, (near, _), (far, _) = pooled(tallies), *tables()[:2]

    def bar(name: str, share: Share) -> Bar:
        return name, share.value, out_of(share)

    missing = "(1 – p)" if sums.each_gun.value is None else number(1 - sums.each_gun.value, 2)
    return {
        tr("Hits by distance"): [bar(near, sums.near), bar(far, sums.far)],
        tr("Are the two guns independent?"): [
            bar(tr("One gun hits"), sums.each_gun),
            (tr("At least one, if independent"), sums.if_independent, f"1 – {missing}²"),
            bar(tr("At least one, as counted"), sums.either_gun),
        ],
    }


def cell_name(pair: int, column: int) -> str:
    title, heading = [(title, heading) for title, headings in tables() for heading in headings][column]
    return f"{pair_name(pair)} › {title} › {heading}"


def doubt(pair: int, tally: Tally) -> str:
    """Empty if the counts agree."""
    if not (found := doubt_of(tally)):
        return ""
    kind, counted, allowed = found
    return {
        "hits": tr("{pair}: more hits from both guns ({counted}) than hits in all ({allowed})."),
        "misses": tr("{pair}: more misses from both guns ({counted}) than misses in all ({allowed})."),
        "tosses": tr("{pair}: heads and tails add up to {counted}, not {allowed}."),
    }[kind].format(pair=pair_name(pair), counted=counted, allowed=allowed)


def _read(text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise BadNumber(tr("“{text}” is not a number.").format(text=_quoted(text)))
    return float(text.replace(",", ".").replace("−", "-"))


def _quoted(text: str) -> str:
    return isolated(text if len(text) <= _QUOTED else text[:_QUOTED] + "…")
