"""Content hashes, which name everything that is cached."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:20]


def digest_files(files: Iterable[Path]) -> str:
    return digest(*(part for file in sorted(files) for part in (file.name, file.read_bytes())))
