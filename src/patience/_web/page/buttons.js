// The controller's buttons as controls, and what a double tap on one means.

import { goBack, send, urlFor } from "./connection.js";
import { h } from "./dom.js";
import { toast } from "./messages.js";

/** @import { Traits } from "./dom.js" */
/** @import { Button, Row } from "./types.js" */

/** Commands that are meant to be given again and again, however fast. */
const REPEATABLE = ["undo", "redo", "step", "remark", "reach", "page", "month"];
/** A second tap is half of a double one within this time: on the same control, or on another. */
const DOUBLE_TAP_MS = { same: 200, other: 350 };
const NEAR_PIXELS = 30;
const LARGEST_IMPORT_MB = 50;

/**
 * @param {Button} button
 * @param {Traits} more
 */
export function control({ label, command, enabled, primary, choices, detail }, more = {}) {
  const [name, address] = command;
  if (choices.length) {
    const options = choices.map(([value, words]) =>
      h("option", { value, selected: words === detail }, words),
    );
    const onchange = (/** @type {Event} */ { target }) =>
      target instanceof HTMLSelectElement &&
      send(...command.slice(0, -1), choices[target.selectedIndex][0]);
    return h("select", { "aria-label": label, onchange }, ...options);
  }
  const onclick = (/** @type {Event} */ event) => {
    if (
      event instanceof MouseEvent &&
      (event.ctrlKey || event.metaKey || event.shiftKey) &&
      name === "open"
    )
      return;
    event.preventDefault();
    if (name === "import") chooseFile();
    else if (enabled) send(...command);
  };
  const classes = [
    "button",
    primary && enabled && "primary",
    REPEATABLE.includes(name) && "repeats",
  ];
  // One that is only marked as disabled keeps the focus.
  const traits = {
    class: classes.filter(Boolean).join(" "),
    "aria-disabled": !enabled && "true",
    onclick,
    ...more,
  };
  return name === "open"
    ? h("a", { href: urlFor(address), ...traits }, label)
    : h("button", { type: "button", ...traits }, label);
}

/**
 * A control whose label needs its detail to be understood alone.
 * @param {Button} button
 */
export function namedControl(button) {
  return control(button, { "aria-label": button.detail });
}

/**
 * A control that the page itself offers.
 * @param {string} label
 * @param {string[]} command
 * @param {Traits} more
 */
export function ownControl(label, command, more = {}) {
  const plain = { place: "bar", enabled: true, detail: "", primary: false, group: "", choices: [] };
  return control({ label, command, ...plain }, more);
}

export function backButton() {
  return h("button", { type: "button", class: "home", "aria-label": "Back", onclick: goBack }, "‹");
}

/** @param {Row[]} rows */
export function rowList(rows) {
  const items = rows.map(({ title, detail, tone, buttons }) => {
    const about = h("span", {}, h("b", { class: tone }, title), h("small", {}, detail));
    return h("li", {}, about, h("span", { class: "row" }, ...buttons.map(namedControl)));
  });
  return rows.length > 0 && h("ul", { class: "rows" }, ...items);
}

/**
 * Those of the buttons that are lists, each with its label.
 * @param {Button[]} buttons
 */
export function settings(buttons) {
  const lists = buttons.filter((button) => button.choices.length && button.enabled);
  const rows = lists.map((each) => h("li", {}, h("span", {}, each.label), control(each)));
  return rows.length > 0 && h("ul", { class: "rows" }, ...rows);
}

function chooseFile() {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => {
    const [file, reader] = [input.files?.[0], new FileReader()];
    if (!file) return;
    if (file.size > LARGEST_IMPORT_MB * 1e6)
      return toast(`That file is over the limit of ${LARGEST_IMPORT_MB} MB.`);
    reader.onload = () => send("import", file.name, String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => toast("That file could not be read.");
    reader.readAsDataURL(file);
  });
  input.click();
}

let lastTap = { at: -Infinity, x: 0, y: 0, on: "" };

/**
 * A double tap counts once, even if its first half has brought something else under the finger.
 * @param {MouseEvent} event
 */
export function ignoreDoubleTap(event) {
  const { timeStamp: at, clientX: x, clientY: y, target } = event;
  if (!event.detail || !(target instanceof Element)) return;
  // Taps on piles are the controller's to judge.
  const on = target.matches(".pile")
    ? "a pile"
    : `${target.tagName} ${target.textContent?.slice(0, 40)}`;
  const sameMs = target.matches(".pile, .repeats, input") ? 0 : DOUBLE_TAP_MS.same;
  const isSoon = at - lastTap.at < (on === lastTap.on ? sameMs : DOUBLE_TAP_MS.other);
  if (isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < NEAR_PIXELS) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else lastTap = { at, x, y, on };
}
