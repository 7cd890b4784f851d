import argparse
import pkgutil
from importlib import import_module

from tests import bench


def main():
    names = [found.name for found in pkgutil.iter_modules(bench.__path__) if found.name[0] != "_"]
    parser = argparse.ArgumentParser(prog="./run bench", description="Prints the benchmarks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(names)}")
    parser.add_argument("--rounds", type=int, default=3, help="timings behind each median")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark {min(unknown)}; choose from {', '.join(names)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    for name in arguments.names or names:
        for table in import_module(f"{bench.__name__}.{name}").tables(arguments.rounds):
            print(table, end="\n\n", flush=True)


main()
