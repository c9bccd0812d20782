// Telling the player things: aloud, in passing, or in a dialog.

import { button, find, h } from "./dom.js";

const TOAST_MS = 5000;
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
let toastTimer = 0;

dialog.addEventListener(
  "click",
  (event) => {
    const { target } = event;
    // A click outside closes it, and so does any choice made in it.
    if (target === dialog || (target instanceof Element && target.closest("button, a")))
      dialog.close();
  },
  true,
);

dialog.addEventListener("close", () => {
  // Whatever opened it may have gone.
  const focused = document.activeElement;
  if (!dialog.open && (focused === document.body || dialog.contains(focused))) find("h1").focus();
});

/**
 * For screen readers only.
 * @param {string} words
 */
export function announce(words) {
  if (words) find("#speech").replaceChildren(h("p", {}, words));
}

/**
 * @param {string} words None takes the toast away.
 * @param {{lasting?: boolean}} how
 */
export function toast(words, { lasting = false } = {}) {
  clearTimeout(toastTimer);
  const element = find("#toast");
  if (element.textContent !== words) element.textContent = words;
  if (words && !lasting) toastTimer = setTimeout(toast, TOAST_MS, "");
}

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openDialog(title, ...content) {
  const heading = h("h2", { id: "dialog-title", tabindex: -1 }, title);
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  dialog.replaceChildren(
    h(
      "div",
      { class: "sheet" },
      h("header", {}, heading, close),
      h("div", { class: "content", tabindex: 0 }, ...content),
    ),
  );
  if (!dialog.open) dialog.showModal();
  heading.focus();
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {() => unknown} action
 */
export function askFirst(question, consequence, yes, action) {
  const choices = [button(yes, action, { class: "primary" }), button("Not now", closeDialog)];
  openDialog(question, h("p", {}, consequence), h("div", { class: "choices" }, ...choices));
}

export function closeDialog() {
  dialog.close();
}

export function isDialogOpen() {
  return dialog.open;
}

/**
 * The rules word a refusal as a clause.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause[0].toUpperCase() + clause.slice(1) + (/[.!?…]$/.test(clause) ? "" : ".");
}
