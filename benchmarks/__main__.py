"""Run every section of the benchmark, or those named."""

import argparse
import importlib
import os
import pkgutil
import platform
import time
from collections.abc import Sequence

import benchmarks
from benchmarks import Settings


def sections() -> list[str]:
    found = pkgutil.iter_modules(benchmarks.__path__)
    return [each.name for each in found if not each.ispkg and not each.name.startswith("_")]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(sections()))
    parser.add_argument("--quick", action="store_true", help="fewer games, and wider intervals")
    parser.add_argument("--only", default="", metavar="TEXT", help="only rows that contain this")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1, metavar="N")
    args = parser.parse_args(argv)
    if unknown := [name for name in args.sections if name not in sections()]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(sections())}")
    if args.workers < 1:
        parser.error("--workers must be at least 1")
    settings = Settings(args.quick, args.workers, args.only)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    for name in args.sections or sections():
        section = importlib.import_module(f"benchmarks.{name}")
        print(f"## {name}: {(section.__doc__ or '').splitlines()[0]}\n", flush=True)
        started = time.perf_counter()
        section.run(settings)
        print(f"({time.perf_counter() - started:.0f} s)\n", flush=True)


if __name__ == "__main__":
    main()
