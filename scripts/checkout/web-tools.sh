# For ./check: see that the linters of the page and the workflow, and three browsers, are here.

from_the_system() {
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    command -v apt-get >/dev/null && $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@" >/dev/null
}

if ! command -v npm >/dev/null && ! from_the_system nodejs npm; then
    echo "checking the web page needs Node.js 20 or later, with npm; install them" >&2
    exit 2
fi
if ! cmp -s package.json node_modules/package.json; then
    npm install --no-package-lock --no-audit --no-fund --loglevel=error
    cp package.json node_modules/
fi

command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
    command -v google-chrome >/dev/null || from_the_system chromium ||
    python -m playwright install chromium

# Where these cannot be installed, their tests are skipped, and say so.
command -v firefox-esr >/dev/null || command -v firefox >/dev/null ||
    from_the_system firefox-esr || true
{ command -v WebKitWebDriver && command -v Xvfb; } >/dev/null ||
    from_the_system webkit2gtk-driver xvfb || true

programs=$root/.venv/programs
if [ ! -x "$programs/bin/geckodriver" ] || [ ! -x "$programs/bin/actionlint" ]; then
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "checking the site needs micromamba (or mamba or conda); install one" >&2
        exit 2
    fi
    "$conda" create --yes --quiet --prefix "$programs" --override-channels --channel conda-forge \
        actionlint geckodriver
fi
