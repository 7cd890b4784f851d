"""Storing the memory of several snapshots without storing anything twice.

Importing a layer mostly adds to the top of the heap. So each layer's stretch is stored once, in
pieces, for every snapshot that has it. A snapshot's repair lists the words that then differ.
"""

import threading
from pathlib import Path

from course.runtime import store

Layers = tuple[str, ...]
PIECE_BYTES = 4 << 20


class Heaps:
    def __init__(self, images: dict[Layers, Path], favourite: Layers) -> None:
        self._images, self._favourite = images, favourite
        self._stretches: dict[Layers, dict[int, str]] = {}
        self._lock = threading.Lock()

    def publish(self, layers: Layers, static: bytes, heap_base: int) -> tuple[dict[int, str], str]:
        """The pieces by address, and the repair. `static` is the memory before anything runs."""
        wanted = self._images[layers].read_bytes()
        pieces: dict[int, str] = {}
        with self._lock:
            for count in range(1, len(layers) + 1):
                pieces |= self._stretch(layers[:count], heap_base)
        assembled = bytearray(static.ljust(len(wanted), b"\0"))
        for address, name in pieces.items():
            piece = store.get(name)
            assembled[address : address + len(piece)] = piece
        return pieces, store.put("snapshot-repair", repair(bytes(assembled), wanted))

    def _stretch(self, layers: Layers, heap_base: int) -> dict[int, str]:
        if layers not in self._stretches:
            start = self._images[layers[:-1]].stat().st_size if layers[:-1] else heap_base
            end = self._images[layers].stat().st_size
            shared = self._favourite[: len(layers)] == layers
            image = self._images[self._favourite if shared else layers].read_bytes()
            cuts = {
                at: image[at : min(at + PIECE_BYTES, end)] for at in range(start, end, PIECE_BYTES)
            }
            self._stretches[layers] = {
                at: store.put(f"snapshot-heap-{layers[-1]}", piece)
                for at, piece in cuts.items()
                if piece.strip(b"\0")
            }
        return self._stretches[layers]


def repair(found: bytes, wanted: bytes) -> bytes:
    """As 32-bit words: the distance from each wrong word to the next, then what to add to each."""
    import numpy as np  # Here for the same reason as in store.py.

    have, want = np.frombuffer(found, "<u4"), np.frombuffer(wanted, "<u4")
    places = np.flatnonzero(have != want)
    gaps = np.diff(places, prepend=0).astype("<u4")
    return gaps.tobytes() + (want[places] - have[places]).tobytes()
