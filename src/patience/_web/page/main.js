// Keeps the address and the screen in step with the server's views.

import { find, update } from "./dom.js";
import { closeDialog, sentence, toast } from "./messages.js";
import { pageFor } from "./pages.js";
import { listen, send } from "./server.js";
import { startPage } from "./start.js";
import { Table } from "./table.js";

/** @import { View } from "./types.js" */

const main = find("main");
/** @type {Table | null} */
let table = null;
/** @type {View | null} */
let shown = null;

listen((view, command) => {
  const isNew = view.visit !== shown?.visit || view.screen !== shown.screen;
  // A link and the Back button have changed the address already.
  const isPushed = shown && view.visit > shown.visit && command !== "open" && !view.stale;
  if (view.address !== location.pathname + location.search) {
    if (isPushed) history.pushState("inside", "", view.address);
    else history.replaceState(history.state, "", view.address);
  }
  shown = view;
  Object.assign(document.documentElement.dataset, view.preferences);

  if (isNew) {
    closeDialog();
    table?.close();
    table = view.screen === "table" ? new Table() : null;
    main.className = view.screen;
    main.replaceChildren(...(table ? table.parts : []));
  }
  if (view.screen === "table") table?.show(view);
  else update(main, ...(view.screen === "start" ? startPage(view) : pageFor(view)));
  if (isNew) {
    const heading = find("h1");
    document.title = view.screen === "start" ? "Patience" : `${heading.textContent} · Patience`;
    heading.tabIndex = -1;
    heading.focus();
  }

  const refusals = view.refusal && !table ? [view.refusal] : [];
  const news = [...view.notices, ...refusals].map(sentence).join(" ");
  if (news) toast(news);
});

document.addEventListener("click", (event) => {
  const anchor = event.target instanceof Element && event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState("inside", "", anchor.href);
  send("open");
});
addEventListener("popstate", () => send("open"));
addEventListener("focus", () => send("open"));
// A phone that wakes, or a tab that is returned to, may have missed moves made elsewhere.
document.addEventListener("visibilitychange", () => send(document.hidden ? "rest" : "open"));
send("open");
