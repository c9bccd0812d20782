// Puts each of the controller's views on the screen.

import { ignoreDoubleTap } from "./buttons.js";
import { connect } from "./connection.js";
import { showDialog } from "./dialog.js";
import { find, h, update } from "./dom.js";
import { onKey } from "./keys.js";
import { toast } from "./messages.js";
import { drawPicture, pageFor } from "./pages.js";
import { Table } from "./table.js";

/** @import { View } from "./types.js" */

const main = find("main");
/** @type {Map<string, number>} How far each page was scrolled when it was left. */
const scrolls = new Map();
/** @type {Table | null} */
let table = null;
/** @type {View | null} */
let shown = null;

connect((view, changed) => {
  const [before, { board }] = [shown, view];
  shown = view;
  Object.assign(document.documentElement.dataset, view.options);
  update(find("#warning"), view.warning);
  if (before) scrolls.set(before.address, main.querySelector(".content")?.scrollTop ?? 0);

  const tableView = board && { ...view, board };
  const isNew = view.opened || view.screen !== before?.screen;
  if (isNew) {
    table?.close();
    table = tableView && new Table(tableView);
    main.className = table ? `table ${view.screen}` : view.screen;
    main.replaceChildren(...(table?.parts ?? []));
    document.title = view.screen === "start" ? view.title : `${view.title} · Patience`;
  }
  // The rules never change, and their picture is not to be drawn at each poll.
  if (!tableView && (isNew || view.screen !== "rules")) {
    update(main, ...pageFor(view));
    drawPicture(view);
  }
  if (isNew) find("h1").focus();
  if (tableView) table?.show(tableView, changed);
  if (view.address !== before?.address)
    main.querySelector(".content")?.scrollTo(0, scrolls.get(view.address) ?? 0);
  showDialog(view);
  if (view.notices.length) toast(view.notices.join(" "));
  if (view.export) download(view.export);
});

addEventListener("resize", () => shown && drawPicture(shown));
addEventListener("click", ignoreDoubleTap, true);
// The piles show their keys for as long as the keyboard is in use.
addEventListener("pointerdown", () => document.body.classList.remove("typing"));
addEventListener("keydown", (event) => {
  if (!/^(Alt|Control|Meta|Shift)$/.test(event.key)) document.body.classList.add("typing");
  if (shown) onKey(event, shown, table?.board);
});

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  h("a", { href, download: "patience-games.jsonl" }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
