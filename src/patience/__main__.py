"""`python -m patience`."""

import sys

if __name__ == "__main__":
    # Python looks in the working folder first, where a player may be called random.py.
    if not sys.flags.safe_path:
        sys.path.append(sys.path.pop(0))

    from patience._cli import main

    raise SystemExit(main())
