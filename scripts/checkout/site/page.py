"""The site's index.html: the served page's, with what a static, installable site needs."""

import json
import os
from collections.abc import Sequence
from contextlib import closing
from tempfile import TemporaryDirectory

from patience._search.searcher import Searcher
from patience._web.app import page_html
from patience._web.tabs import Tabs

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEAD = f"""<meta http-equiv="content-security-policy" content="{_POLICY}">
    <meta name="referrer" content="no-referrer">
    <meta name="theme-color" content="#14402f">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
    <link rel="stylesheet" href="site/loading.css">
    <script defer src="site/requirements.js"></script>
    <script type="module" src="site/transport.js"></script>
"""


def site_html(pyodide: str, first_bytes: int, scripts: Sequence[str]) -> str:
    """`first_bytes` is how much is downloaded before Python can start."""
    preloads = "".join(
        f'    <link rel="modulepreload" href="{name}">\n'
        for name in scripts
        if name.startswith("page/")
    )
    loading = (
        '<div id="loading"><p role="status">Loading…</p>'
        f'<progress aria-label="Download" max="{first_bytes}" value="0"></progress></div>'
        f'<script type="application/json" id="preview">{_start_screen()}</script>'
    )
    html = page_html().replace('="/page/', '="page/')
    for mark, addition in {
        ' lang="en"': f' data-pyodide="{pyodide}/"',
        "<title>": f"{_HEAD}{preloads}    ",
        "</body>": f"{loading}\n",
    }.items():
        if mark not in html:
            raise ValueError(f"index.html has no {mark}")
        html = html.replace(mark, addition + mark, 1)
    return html


def _start_screen() -> str:
    """The core's answer to a new player."""
    request = {"tab": "", "serial": 0, "utc_offset": 0, "turn": "", "restore": []}
    with TemporaryDirectory() as os.environ["PATIENCE_HOME"], closing(Tabs(Searcher)) as tabs:
        answer = tabs.answer(json.dumps(request | {"command": ["open", "/"]}))
    return answer.replace("<", r"\u003c")
