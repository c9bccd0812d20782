"""Put the site together. A release's files are in a folder named for their content."""

import fcntl
import json
import os
import shutil
import sys
from argparse import ArgumentParser
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from checkout import engine
from checkout.site import tools, wasm
from checkout.site.page import site_html

Files = dict[str, bytes]

_SOURCE = Path(engine.SOURCE)
_WEB = _SOURCE / "patience/_web"
_PYODIDE = tools.PYODIDE.name
# Some hosts do not know that .mjs is a script.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_AT_THE_TOP = "manifest.json", "icon-180.png", "icon-192.png", "icon-512.png", "licences.txt"


def main() -> None:
    parser = ArgumentParser("site", description="Build the game as files for any static host.")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build")
    folder = parser.parse_args().folder.resolve()
    earlier = [path.parent for path in folder.glob("release-*/engine.zip")]
    if folder.is_file() or (not earlier and any(folder.glob("[!.]*"))):
        sys.exit(f"site: {folder} is in use; name a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)

    os.chdir(engine.ROOT)
    tools.HOME.mkdir(parents=True, exist_ok=True)
    with open(tools.HOME / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        tools.install()
        print("Building. The first time takes a few minutes.", flush=True)
        files = site_files(release_files())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for old in *earlier, *(path.parent for path in folder.glob("pyodide-*/pyodide.asm.wasm")):
        if not any(name.startswith(f"{old.name}/") for name in files):
            shutil.rmtree(old)
    print(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")


def release_files() -> Files:
    """The scripts and styles; python.zip, for the first move; and engine.zip, for searches."""
    files = {
        f"{path.parent.name}/{path.name}": path.read_bytes()
        for path in sorted([*_WEB.glob("page/*"), *_WEB.glob("site/*")])
        if path.suffix in (".js", ".css", ".svg") and path.name != "service-worker.js"
    }
    files["page/transport.js"] = b'export * from "../site/transport.js";\n'
    modules = {name: path.read_bytes() for name, path in wasm.compiled_modules().items()}
    bytecode = _bytecode()
    core = {name: code for name, code in bytecode.items() if name.startswith("patience/")}
    weights = {
        path.relative_to(_SOURCE).as_posix(): path.read_bytes()
        for path in _SOURCE.rglob("*.weights")
    }
    return files | {"python.zip": _zip(bytecode), "engine.zip": _zip(core | modules | weights)}


def site_files(release: Files) -> Files:
    """By their paths in the site. Those that name the others come last."""
    files = {
        f"{_PYODIDE}/{name}": (tools.PYODIDE / source).read_bytes()
        for name, source in _PYODIDE_FILES.items()
    }
    lock = json.loads((tools.PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files[f"{_PYODIDE}/pyodide-lock.json"] = json.dumps(lock).encode()
    first_bytes = len(files[f"{_PYODIDE}/pyodide.asm.wasm"]) + len(release["python.zip"])
    files |= {name: (_WEB / "site" / name).read_bytes() for name in _AT_THE_TOP}
    html = site_html(_PYODIDE, first_bytes, [name for name in release if name.endswith(".js")])
    worker = (_WEB / "site/service-worker.js").read_text("utf-8")

    digest = sha256(b"".join([*release.values(), *files.values(), (html + worker).encode()]))
    folder = f"release-{digest.hexdigest()[:12]}"
    files |= {f"{folder}/{name}": content for name, content in release.items()}
    html = html.replace('="page/', f'="{folder}/page/').replace('="site/', f'="{folder}/site/')
    constants = {"RELEASE": folder, "FILES": list(files), "PAGE": html}
    lines = [f"const {name} = {json.dumps(value)};\n" for name, value in constants.items()]
    return files | {
        "index.html": html.encode(),
        "service-worker.js": "".join([*lines, worker]).encode(),
    }


def _bytecode() -> Files:
    with TemporaryDirectory() as folder:
        script, output = Path(__file__).with_name("bytecode.py"), Path(folder)
        tools.run(f"python{tools.PYTHON_VERSION}", "-I", script, tools.STDLIB, _SOURCE, output)
        paths = output.rglob("*.pyc")
        return {path.relative_to(output).as_posix(): path.read_bytes() for path in paths}


def _zip(files: Files) -> bytes:
    """With no dates, so that the same sources make the same release."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return buffer.getvalue()


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"site: {error}")
    except KeyboardInterrupt:
        sys.exit("site: interrupted; the next run goes on from here")
