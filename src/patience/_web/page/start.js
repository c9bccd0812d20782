// The start screen: a game to go on with, today's deals, and the games.

import { control, namedControl } from "./buttons.js";
import { cardElement } from "./cards.js";
import { h, heading } from "./dom.js";

/** @import { Row, View } from "./types.js" */

/** @param {View} view */
export function startPage({ title, rows, buttons }) {
  /** @param {string} name */
  const group = (name) => buttons.filter((each) => each.group === name && each.enabled);
  const resume = group("continue").map((button) => {
    const link = control(button, { "aria-label": `${button.label} ${button.detail}` });
    link.append(" ", h("small", {}, button.detail));
    return link;
  });
  return [
    h(
      "div",
      { class: "content" },
      heading(title),
      h("div", { class: "resume" }, ...resume),
      h("h2", {}, "Today's deals"),
      h("div", { class: "today" }, ...group("today").map(namedControl)),
      h("h2", {}, "New game"),
      h("ul", { class: "games" }, ...rows.map(tile)),
    ),
    h("nav", { "aria-label": "More" }, ...group("more").map((button) => control(button))),
  ];
}

/**
 * The game's button covers all of it, but for the one that opens its choices.
 * @param {Row} row
 */
function tile({ detail, cells: [rules, ...emblem], buttons: [play, more] }) {
  return h(
    "li",
    {},
    h("span", { class: "emblem" }, ...emblem.slice(0, 3).map((code) => cardElement(code))),
    h("div", {}, control(play), h("p", {}, rules && h("b", {}, `${rules}. `), detail)),
    namedControl({ ...more, label: "⋯" }),
  );
}
