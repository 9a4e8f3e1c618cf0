"""Writes the least of an Access 97 file that holds tables, so that no database need be kept with the tests.

It shows what the reader does with each kind of row. That it reads Bridgemate's own files is in test_real_travellers.py.
"""

import struct

PAGE = 2048
_FLAG, _NUMBER, _TEXT = 1, 4, 10
RESULTS = {
    **dict.fromkeys(("ID", "Section", "Table", "Round", "Board", "PairNS", "PairEW"), _NUMBER),
    **dict.fromkeys(("NS/EW", "Contract", "Result", "LeadCard", "Remarks"), _TEXT),
    "Erased": _FLAG,
}
NAMES = {"ID": _NUMBER, "Name": _TEXT}


def result(pair, played="", board=1, **more):
    """`played` is such as `S,4 S,=,H10`."""
    cells = dict(zip(("NS/EW", "Contract", "Result", "LeadCard"), played.split(","), strict=False))
    return (
        {"Section": 1, "Table": pair, "Round": 1, "Board": board, "PairNS": pair, "PairEW": pair + 10}
        | cells
        | more
    )


def bws(*results):
    return database(
        ReceivedData=(RESULTS, [{"ID": number} | row for number, row in enumerate(results, 1)]),
        Section=({"ID": _NUMBER, "Letter": _TEXT}, [{"ID": 1, "Letter": "A "}, {"ID": 2, "Letter": "B "}]),
        PlayerNames=(NAMES, [{"ID": 1, "Name": "SECRET NAME"}]),
        PlayerNumbers=(NAMES, [{"ID": 1, "Name": "SECRET NUMBER"}]),
    )


def database(**tables):
    """The tables' definitions are on pages 3, 4 and so on."""
    listed = [{"Id": page, "Type": 1, "Name": name} for page, name in enumerate(tables, 3)]
    every = [({"Id": _NUMBER, "Type": _NUMBER, "Name": _TEXT}, listed), *tables.values()]
    pages = [b"\0\1\0\0Standard Jet DB\0", b"", *(_definition(columns, len(rows)) for columns, rows in every)]
    for owner, (columns, rows) in enumerate(every, 2):
        pages += [_rows(owner, columns, rows[first : first + 20]) for first in range(0, len(rows), 20)]
    return b"".join(page.ljust(PAGE, b"\0") for page in pages)


def _definition(columns, rows):
    kinds = list(columns.values())
    page = b"\2\1VC" + struct.pack(
        "<4IB3H4I", 0, 0, rows, 0, 0x4E, len(kinds), kinds.count(_TEXT), len(kinds), *[0] * 4
    )
    for place, kind in enumerate(kinds):
        before = kinds[:place]
        page += struct.pack(
            "<B3H6xB2H", kind, place, before.count(_TEXT), place, kind != _TEXT, 4 * before.count(_NUMBER), 4
        )
    return page + b"".join(bytes([len(name)]) + name.encode() for name in columns)


def _rows(owner, columns, rows):
    body, starts = b"", []
    for row in rows:
        body = _row(columns, row) + body
        starts.append(PAGE - len(body))
    return (
        struct.pack(f"<2sHIH{len(rows)}H", b"\1\1", 0, owner, len(rows), *starts).ljust(starts[-1], b"\0")
        + body
    )


def _row(columns, row):
    record = bytes([len(columns)])
    record += b"".join(struct.pack("<i", row.get(name, 0)) for name in columns if columns[name] == _NUMBER)
    starts = []
    for name in (name for name in columns if columns[name] == _TEXT):
        starts.append(len(record))
        record += row.get(name, "").encode()
    present = sum(bool(row.get(name)) << place for place, name in enumerate(columns))
    return (
        record
        + bytes([len(record), *starts[::-1], len(starts)])
        + present.to_bytes((len(columns) + 7) // 8, "little")
    )
