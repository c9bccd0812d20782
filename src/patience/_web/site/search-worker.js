// A worker that has the compiled engine, and runs one search at a time.
//
// A busy worker gets no messages, and shared memory needs headers that a static host may not send.
// So each search comes with a blob's address, and is cancelled when that address stops working.

import { startPython } from "./python.js";

const LOOK_EVERY_MS = 100;
const SIGINT = 2;

/** @type {(task: string) => void} */
let run;
let lifeline = "";
let nextLook = 0;

self.onmessage = async ({ data }) => {
  try {
    if (data.pyodide) await start(data.pyodide);
    else {
      lifeline = data.lifeline;
      nextLook = Date.now() + LOOK_EVERY_MS;
      run(data.task);
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

/** @param {string} pyodide */
async function start(pyodide) {
  const starting = startPython(pyodide);
  const download = fetch(new URL("../engine.zip", import.meta.url)).then((it) => it.arrayBuffer());
  const [python, engine] = await Promise.all([starting, download]);
  python.unpackArchive(engine, "zip", { extractDir: "/engine" });
  python.runPython("import sys; sys.path.insert(0, '/engine')");
  const runSearch = python.pyimport("patience._web.site").run_search;
  python.pyimport("patience._play.searches");
  // Python reads this every few steps, for the number of a signal.
  python.setInterruptBuffer({
    get 0() {
      return isCancelled() ? SIGINT : 0;
    },
    set 0(_) {},
  });

  const reportIdle = () => postMessage({ idle: true, bytes: python._module.HEAP8.length });
  run = (task) => {
    runSearch(task, (/** @type {string[]} */ ...report) => postMessage({ report }));
    lifeline = "";
    reportIdle();
  };
  reportIdle();
}

function isCancelled() {
  if (!lifeline || Date.now() < nextLook) return false;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", lifeline, false);
    request.send();
    return false;
  } catch {
    return true;
  } finally {
    nextLook = Date.now() + LOOK_EVERY_MS;
  }
}
