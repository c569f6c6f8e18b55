"""Rebuilds the shipped table, byte for byte.

Run `python -m parlour.games.oneleft.solvers.build_table [OUT]`.
"""

import argparse
import sys
from pathlib import Path

from parlour.core import jit
from parlour.core.errors import Trouble


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m parlour.games.oneleft.solvers.build_table",
        description="Rebuild and check the One Left coach's table.",
    )
    parser.add_argument("out", nargs="?", type=Path, help="the file to write; the table by default")
    out = parser.parse_args().out
    try:
        _rebuild(out)
    except Trouble as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _rebuild(out: Path | None) -> None:
    if not jit.available():
        raise Trouble(
            'Building the table needs Numba; run `pip install ".[search]"` in Parlour\'s folder.'
        )
    from parlour.games.oneleft.solvers import reachable, table

    out = out or table.FILE
    draft = Path(f"{out}.part")
    try:
        draft.touch()  # Better to fail now than after the work.
        try:
            data = reachable.build(lambda news: print(news, flush=True))
            draft.write_bytes(data)
            draft.replace(out)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Trouble(f"{out} cannot be written ({error.strerror}); name another file.") from error
    print(f"Wrote {len(data):,} bytes to {out}.")


if __name__ == "__main__":
    sys.exit(main())
