"""`parlour`, and `python -m parlour`."""

import sys


def main() -> None:
    try:
        from parlour.terminal.cli import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
