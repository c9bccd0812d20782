# For ./play and ./check, which set $root and $venv: see that $venv is up to date.

find_python() {
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; else
        set -- python3 python python3.15 python3.14 python3.13 python3.12 python3.11
    fi
    for python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    found=$("$1" --version 2>&1) || found="not there"
    echo "patience needs Python 3.11 or later, and $1 is $found; install one, or set PYTHON" >&2
    exit 2
}

installer=$root/scripts/checkout/install.py
receipt=$(cksum "$root/pyproject.toml" "$installer") # With their paths, so a move counts too.
if [ ! -x "$venv/bin/python" ] || [ "$(cat "$venv/receipt" 2>/dev/null)" != "$receipt" ]; then
    find_python
    # Standard input and output belong to the game.
    "$python" -P "$installer" "$venv" "$receipt" </dev/null >&2 || exit 2
fi
