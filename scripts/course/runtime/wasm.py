"""Stand-ins for the functions of libraries that a restored Python has not linked yet.

The heap holds pointers into the function table. Each such slot gets a function of the right type
that has its library linked, which refills the slot, and then calls the slot again.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

HEADER = b"\0asm\1\0\0\0"
TYPES, IMPORTS, FUNCTIONS, EXPORTS, ELEMENTS, CODE = 1, 2, 3, 7, 9, 10
FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)
END, CALL, CALL_INDIRECT, LOCAL_GET, I32_CONST = b"\x0b", b"\x10", b"\x11", b"\x20", b"\x41"
I32, FUNCREF, FUNCTION_TYPE = b"\x7f", b"\x70", b"\x60"


class Signature(NamedTuple):
    parameters: bytes
    results: bytes


class Stub(NamedTuple):
    slot: int
    library: int
    signature: Signature


@dataclass(frozen=True)
class Functions:
    """What a shared library puts in the table, in order, and what it exports."""

    table: list[Signature]
    exports: dict[str, Signature]


class _Reader:
    def __init__(self, content: bytes) -> None:
        self.content, self.place = content, 0

    def take(self, count: int) -> bytes:
        self.place += count
        return self.content[self.place - count : self.place]

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.take(1)[0]
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def string(self) -> bytes:
        return self.take(self.number())

    def many[T](self, read: Callable[["_Reader"], T]) -> list[T]:
        return [read(self) for _ in range(self.number())]

    def expect(self, wanted: bytes) -> None:
        if (found := self.take(len(wanted))) != wanted:
            raise ValueError(f"Unexpected WebAssembly: {found!r} in place of {wanted!r}")

    def signature(self) -> Signature:
        self.expect(FUNCTION_TYPE)
        return Signature(self.string(), self.string())

    def imported_type(self) -> int | None:
        _module, _name, kind = self.string(), self.string(), self.number()
        if kind == FUNCTION:
            return self.number()
        if kind == TABLE:
            self.take(1)
        first, _second = self.number(), self.number()
        if kind in (TABLE, MEMORY) and first & 1:
            self.number()  # The upper limit.
        return None

    def export(self) -> tuple[str, int, int]:
        return self.string().decode(), self.number(), self.number()

    def segment(self) -> list[int]:
        self.expect(b"\0\x23")  # Active, and placed at a global: __table_base.
        self.number()
        self.expect(END)
        return self.many(_Reader.number)


def read_functions(library: bytes) -> Functions:
    reader = _Reader(library)
    reader.expect(HEADER)
    sections = {}
    while reader.place < len(library):
        kind = reader.number()
        sections[kind] = reader.string()

    def section[T](kind: int, read: Callable[[_Reader], T]) -> list[T]:
        return _Reader(sections.get(kind, b"\0")).many(read)

    types = section(TYPES, _Reader.signature)
    indexes = [*section(IMPORTS, _Reader.imported_type), *section(FUNCTIONS, _Reader.number)]
    functions = [types[index] for index in indexes if index is not None]
    exports = section(EXPORTS, _Reader.export)
    return Functions(
        [functions[index] for segment in section(ELEMENTS, _Reader.segment) for index in segment],
        {name: functions[index] for name, kind, index in exports if kind == FUNCTION},
    )


def stub_module(stubs: Sequence[Stub]) -> bytes:
    """A module that imports `env.link(library)` and `env.table`, and fills the stubs' slots."""
    types = {Signature(I32, b""): 0}
    runs: list[tuple[int, list[bytes]]] = []
    bodies = []
    for index, (slot, library, signature) in enumerate(sorted(stubs), start=1):
        type_index = _number(types.setdefault(signature, len(types)))
        if not runs or runs[-1][0] + len(runs[-1][1]) != slot:
            runs.append((slot, []))
        runs[-1][1].append(_number(index))
        link = _constant(library) + CALL + b"\0"
        arguments = b"".join(LOCAL_GET + _number(n) for n in range(len(signature.parameters)))
        again = _constant(slot) + CALL_INDIRECT + type_index + b"\0"
        bodies.append((type_index, _string(b"\0" + link + arguments + again + END)))
    env = _string(b"env")
    sections: dict[int, Iterable[bytes]] = {
        TYPES: (FUNCTION_TYPE + _string(t.parameters) + _string(t.results) for t in types),
        IMPORTS: (
            env + _string(b"link") + bytes([FUNCTION, 0]),
            env + _string(b"table") + bytes([TABLE]) + FUNCREF + b"\0\0",
        ),
        FUNCTIONS: (type_index for type_index, _ in bodies),
        ELEMENTS: (b"\0" + _constant(slot) + END + _vector(run) for slot, run in runs),
        CODE: (body for _, body in bodies),
    }
    return HEADER + b"".join(bytes([k]) + _string(_vector(items)) for k, items in sections.items())


def _number(value: int, limit: int = 0x80) -> bytes:
    """LEB128. In the signed form the last byte must stay under 0x40."""
    if value < limit:
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + _number(value >> 7, limit)


def _constant(value: int) -> bytes:
    return I32_CONST + _number(value, limit=0x40)


def _string(content: bytes) -> bytes:
    return _number(len(content)) + content


def _vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return _number(len(listed)) + b"".join(listed)
