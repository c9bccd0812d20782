// The screens with no board: the start screen, history, statistics, options and rules.

import { backButton, control, ownControl, rowList } from "./buttons.js";
import { cardElement } from "./cards.js";
import { histogram, lineChart } from "./charts.js";
import { send } from "./connection.js";
import { find, h, heading } from "./dom.js";
import { isSite } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { Tally, View } from "./types.js" */

const WHERE_KEPT =
  "Games are kept in this browser only. Clearing its data erases them, so export a copy.";

/** @type {Record<string, (view: View) => Child[]>} */
const PAGES = {
  history: (view) => [
    buttonRow(view),
    isSite && h("p", { class: "muted" }, WHERE_KEPT),
    rowList(view.rows),
    view.content.text && h("p", {}, view.content.text),
  ],
  statistics: ({ content }) => [
    content.text && h("p", {}, content.text),
    ...statistics(content.tallies),
  ],
  options: ({ buttons, content }) => {
    const options = buttons.filter((button) => button.choices.length);
    const rows = options.map((each) => h("li", {}, h("span", {}, each.label), control(each)));
    return [h("ul", { class: "rows" }, ...rows), h("p", { class: "muted" }, content.text)];
  },
  rules: ({ content, ...view }) => [
    buttonRow(view),
    // An indented paragraph is a table.
    ...content.paragraphs.map((part) => h(part.startsWith(" ") ? "pre" : "p", {}, part)),
    h("h2", {}, "Moving cards"),
    h("p", {}, content.text),
    h(
      "dl",
      {},
      ...content.keys.flatMap(([key, meaning]) => [h("dt", {}, key), h("dd", {}, meaning)]),
    ),
  ],
};

/** @param {View} view */
export function pageFor(view) {
  if (view.screen === "start") return startPage(view);
  return [
    h("header", {}, backButton(), heading(view.title)),
    h("div", { class: "content", tabindex: 0 }, ...PAGES[view.screen](view)),
  ];
}

/** @param {Pick<View, "buttons">} view */
function buttonRow({ buttons }) {
  const shown = buttons.filter((button) => button.place === "bar");
  return h("div", { class: "choices" }, ...shown.map((button) => control(button)));
}

/** @param {View} view */
function startPage({ title, content, buttons }) {
  const group = (/** @type {string} */ name) =>
    buttons.filter((each) => each.group === name).map((each) => each.enabled && control(each));
  const tiles = content.games.map(([name, label, emblem]) => {
    const tile = ownControl(label, ["option", "game", name], {
      "aria-pressed": String(name === content.chosen),
    });
    tile.prepend(h("span", { class: "emblem" }, ...emblem.map((code) => cardElement(code))));
    return tile;
  });
  return [
    h(
      "section",
      { class: "pick", "aria-label": "Game" },
      heading(title),
      h("div", { class: "games" }, ...tiles),
    ),
    h(
      "section",
      { class: "begin", "aria-label": "Play" },
      h("div", { class: "row" }, ...group("new")),
      ...group("continue"),
      h(
        "div",
        { class: "row", role: "group", "aria-label": "A deal that is proved winnable" },
        ...group("picks"),
      ),
      h("div", { class: "row" }, ...group("rules"), byNumber()),
      h("nav", { "aria-label": "More" }, ...group("more")),
    ),
  ];
}

function byNumber() {
  const input = h("input", {
    name: "deal",
    placeholder: "No.",
    "aria-label": "Deal number",
    enterkeyhint: "go",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send("number", /** @type {HTMLInputElement} */ (find("[name=deal]")).value);
  };
  return h("form", { onsubmit }, input, h("button", {}, "Deal"));
}

/** @param {Tally[]} tallies */
function statistics(tallies) {
  return [...new Set(tallies.map((tally) => tally.title))].map((title) => {
    const kinds = tallies.filter((tally) => tally.title === title);
    const headings = ["Kind", "Played", kinds[0].success, "Rate", "Streak", "Best", "Mean"];
    const scored = kinds.find((tally) => Object.keys(tally.scores).length);
    const reviewed = kinds.find((tally) => tally.accuracies.length);
    return h(
      "section",
      {},
      h("h2", {}, title),
      h(
        "table",
        {},
        h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))),
        ...kinds.map(tallyRow),
      ),
      scored && h("h3", {}, `Scores in ${scored.kind} games`),
      scored && histogram(scored.scores),
      reviewed &&
        h(
          "h3",
          {},
          `Accuracy in reviewed ${reviewed.kind} games: ${reviewed.accuracies.slice(-5).map(Math.round).join(", ")}`,
        ),
      reviewed &&
        reviewed.accuracies.length > 1 &&
        h("div", { class: "trend" }, lineChart(reviewed.accuracies.slice(-100), [0, 100])),
    );
  });
}

/** @param {Tally} tally */
function tallyRow(tally) {
  const streaks = `${tally.streak} (${tally.best_streak})`;
  const cells = [
    tally.played,
    tally.won,
    tally.rate,
    streaks,
    tally.best_score ?? "–",
    tally.mean_score?.toFixed(1) ?? "–",
  ];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, tally.kind),
    ...cells.map((cell) => h("td", {}, String(cell))),
  );
}
