// Puts each of the server's views on the screen.

import { find, update } from "./dom.js";
import { closeDialog, sentence, toast } from "./messages.js";
import { pageFor } from "./pages.js";
import { go, listen } from "./server.js";
import { startPage } from "./start.js";
import { Table } from "./table.js";
import { dropEcho } from "./taps.js";

/** @import { View } from "./types.js" */

const main = find("main");
/** @type {Table | null} */
let table = null;
/** @type {View | null} */
let shown = null;

listen((view) => {
  const before = shown;
  shown = view;
  Object.assign(document.documentElement.dataset, view.preferences);

  const isNew = view.visit !== before?.visit || view.screen !== before.screen;
  if (isNew) {
    closeDialog();
    table?.close();
    table = view.screen === "table" ? new Table(view) : null;
    main.className = view.screen;
    main.replaceChildren(...(table ? table.parts : []));
  }
  if (view.screen !== "table")
    update(main, ...(view.screen === "start" ? startPage(view) : pageFor(view)));
  const heading = find("h1");
  document.title = view.screen === "start" ? "Patience" : `${heading.textContent} · Patience`;
  if (isNew) heading.focus();
  if (view.screen === "table") table?.show(view);

  // A table and a wait have places of their own for a refusal.
  const isFresh = view.turn !== before?.turn || view.refusal !== before.refusal;
  const refusals =
    view.refusal && isFresh && !table && view.screen !== "waiting" ? [view.refusal] : [];
  const news = [...view.notices, ...refusals].map(sentence).join(" ");
  if (news) toast(news);
});

addEventListener("click", dropEcho, true);
addEventListener("click", (event) => {
  const anchor = event.target instanceof Element && event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(anchor.href);
});
