"""Turns /scratch/sources.zip into /scratch/compiled.zip. node/compile.ts runs it."""

import marshal
import warnings
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from zipfile import ZipFile

# PEP 552: with these flags an import trusts the bytecode, and never fetches the source.
UNCHECKED_HASH = (1).to_bytes(4, "little")


def main() -> None:
    warnings.simplefilter("ignore")
    with ZipFile("/scratch/sources.zip") as sources, ZipFile("/scratch/compiled.zip", "w") as out:
        for path in sources.namelist():
            source = sources.read(path)
            try:
                code = compile(source, path, "exec", dont_inherit=True)
            except SyntaxError:
                continue  # Whoever imports it gets the error, with its place.
            header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source)
            out.writestr(cache_from_source(path), header + marshal.dumps(code))


if __name__ == "__main__":
    main()
