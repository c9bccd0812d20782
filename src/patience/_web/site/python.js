// Starting Python in a worker.

/**
 * Pyodide's interface. Its own types come only with its package, which the linters do without.
 * @typedef {any} Python
 */

/**
 * @param {string} pyodide The address of Pyodide's folder.
 * @param {(bytes: number) => void} onBytes Hears of each piece that is downloaded.
 * @returns {Promise<Python>}
 */
export function startPython(pyodide, onBytes = () => {}) {
  return new Promise((resolve, reject) => {
    /** @type {(error: unknown) => Promise<never>} */
    const fail = (error) => new Promise(() => reject(error));

    // Pyodide tells of no progress, and only logs a failure to fetch or compile, and then waits.
    const { fetch } = globalThis;
    globalThis.fetch = (url) => download(fetch(url), onBytes).catch(fail);
    const { instantiate, instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      const isTyped = response.headers.get("content-type") === "application/wasm";
      return isTyped
        ? instantiateStreaming(response, imports).catch(fail)
        : instantiate(await response.arrayBuffer().catch(fail), imports).catch(fail);
    };

    const settings = {
      indexURL: pyodide,
      stdLibURL: new URL("../python.zip", import.meta.url).href,
      env: { PATIENCE_HOME: "/games" },
    };
    const runtime = import(`${pyodide}pyodide.asm.js`).catch(fail);
    const createPyodideModule = async (/** @type {object} */ given) =>
      (await runtime).default(given);
    import(`${pyodide}pyodide.js`)
      .then(({ loadPyodide }) => loadPyodide({ ...settings, createPyodideModule }))
      .then(resolve, reject);
  });
}

/**
 * @param {Promise<Response>} fetching
 * @param {(bytes: number) => void} onBytes
 */
async function download(fetching, onBytes) {
  const response = await fetching;
  if (!response.ok) throw new TypeError(`${response.url} is missing`);
  // A copy is counted, as the browser keeps compiled code only for the response that it made.
  const counter = new WritableStream({ write: (piece) => onBytes(piece.length) });
  const copy = response.clone().body;
  copy?.pipeTo(counter).catch(() => {}); // Whoever reads the response hears of it.
  return response;
}
