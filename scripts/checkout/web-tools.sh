# For ./check: see that the page's linter, its type checker and a browser are here.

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
