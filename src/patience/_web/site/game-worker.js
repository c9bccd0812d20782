// The worker that holds the games: it answers each request, and stores what that changed.

import { startPython } from "./python.js";
import { StoredFile } from "./storage.js";

/** @import { Report } from "./searches.js" */

/** @type {(text: string, reports: Report[]) => Promise<object>} */
let reply;

self.onmessage = async ({ data }) => {
  try {
    postMessage(data.pyodide ? await start(data.pyodide) : await reply(data.text, data.reports));
  } catch (error) {
    console.error(error);
    postMessage({ failure: String(error).trim().split("\n").at(-1) }); // Not a whole traceback.
  }
};

/** @param {string} pyodide */
async function start(pyodide) {
  const python = await startPython(pyodide, (bytes) => postMessage({ bytes }));
  const site = python.pyimport("patience._web.site");
  const searches = site.Searches(
    (/** @type {unknown[]} */ ...search) => postMessage({ search }),
    (/** @type {number} */ cancel) => postMessage({ cancel }),
  );
  const tabs = python.pyimport("patience._web.tabs").Tabs(searches.new_searcher);
  const games = new StoredFile(python.FS, "/games/games.sqlite3", site.carry_games_over);

  reply = async (text, reports) => {
    // A search's answer may be saved too, so it waits for a request and its transaction.
    const answer = await games.use(() => {
      for (const report of reports) searches.report(...report);
      return tabs.answer(text);
    });
    return { answer, problem: games.problem, hasGames: games.exists };
  };
  return {};
}
