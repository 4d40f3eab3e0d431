"""The file format, described by the models themselves. Class names and docstrings are no part of it.

After raising the version: python -m tests.saves.schema
"""

from pathlib import Path

import msgspec
from msgspec import inspect

from samoloty.airfight.rules.events import Duel
from samoloty.arcade.rules.contest import Rounds
from samoloty.irim.rules.events import Sortie
from samoloty.saves.upgrades import VERSION

SNAPSHOT = Path(__file__).with_name(f"schema-v{VERSION}.txt")


def described(kind, place, seen):
    """A line for each value that a file may hold. A shape that comes again points to its first place."""
    match kind:
        case inspect.StructType() if (first := seen.setdefault(repr(kind), place)) != place:
            yield f"{place}: as {first}"
        case inspect.StructType():
            place += f"<{kind.tag_field}={kind.tag}>" if kind.tag else ""
            yield f"{place}: {'array' if kind.array_like else 'object'}{', closed' * kind.forbid_unknown_fields}"
            for field in kind.fields:
                default = "" if field.required else f"={msgspec.json.encode(field.default).decode()}"
                yield from described(field.type, f"{place}.{field.encode_name}", seen)
                yield from [f"{place}.{field.encode_name}{default}"] if default else []
        case inspect.UnionType():
            yield from (line for each in kind.types for line in described(each, place, seen))
        case inspect.TupleType():
            yield from (
                line for n, each in enumerate(kind.item_types) for line in described(each, f"{place}.{n}", seen)
            )
        case inspect.VarTupleType():
            yield f"{place}: {kind.min_length or 0} to {kind.max_length} items"
            yield from described(kind.item_type, f"{place}[]", seen)
        case inspect.DictType():
            yield from described(kind.key_type, f"{place}{{key}}", seen)
            yield from described(kind.value_type, f"{place}{{}}", seen)
        case inspect.EnumType():
            yield f"{place}: one of {[member.value for member in kind.cls]}"
        case inspect.LiteralType():
            yield f"{place}: one of {list(kind.values)}"
        case _:
            # typing's cache takes a bound of 1000 and one of 1000.0 for the same, and keeps whichever came first.
            bounds = msgspec.structs.asdict(kind).items()
            limits = [f"{name} {value}".removesuffix(".0") for name, value in bounds if value is not None]
            yield f"{place}: {' '.join([type(kind).__name__.removesuffix('Type').lower(), *limits])}"


def schema():
    kinds = {"airfight": Duel, "irim": Sortie, "arcade": Rounds}
    return "".join(f"{line}\n" for name, kind in kinds.items() for line in described(inspect.type_info(kind), name, {}))


if __name__ == "__main__":
    with SNAPSHOT.open("x", encoding="utf-8") as file:  # A version's snapshot is never written twice.
        file.write(schema())
