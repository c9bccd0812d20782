// The screens for reading: history, statistics, options, rules and strategy.

import { Board } from "./board.js";
import { backButton, control, namedControl, rowList, settings } from "./buttons.js";
import { calendarPage } from "./calendar.js";
import { cardElement } from "./cards.js";
import { histogram, lineChart } from "./charts.js";
import { h, heading } from "./dom.js";
import { usualBoard } from "./geometry.js";
import { startPage } from "./start.js";
import { isSite } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { Section, View } from "./types.js" */

const WHERE_KEPT =
  "Games are kept in this browser only. Clearing its data erases them, so export a copy.";

/** @type {Record<string, (view: View) => Child[]>} */
const PAGES = {
  calendar: calendarPage,
  history: (view) => [
    buttonRow(view),
    isSite && h("p", { class: "muted" }, WHERE_KEPT),
    rowList(view.rows),
    view.content.text && h("p", {}, view.content.text),
  ],
  statistics: ({ content, ...view }) => [
    content.text && h("p", {}, content.text),
    buttonRow(view),
    ...content.costliest.map(([title, rows]) =>
      h("section", {}, h("h2", {}, title), rowList(rows)),
    ),
    ...content.sections.map(statistics),
    content.keys.length > 0 && h("h2", {}, "What the words mean"),
    content.keys.length > 0 && definitions(content.keys),
  ],
  options: ({ buttons, content, options }) => {
    const groups = [...new Set(buttons.map((button) => button.group))].filter(Boolean);
    const cards = ["", "KS", "QH", "7C", "TD"].map((code) => cardElement(code));
    return [
      h("div", { class: `sample ${options.faces === "large index" ? "" : "full"}` }, ...cards),
      ...groups.flatMap((group) => [
        h("h2", {}, group),
        settings(buttons.filter((button) => button.group === group)),
      ]),
      h("p", { class: "muted" }, content.text),
    ];
  },
  rules: ({ content, ...view }) => [
    buttonRow(view),
    h(
      "figure",
      {},
      h("div", {
        class: "picture-of-board",
        role: "img",
        "aria-label": "The board as it is dealt",
      }),
      h(
        "figcaption",
        {},
        ...content.piles.map(([kind], n) => h("span", {}, h("b", {}, letter(n)), kind)),
      ),
    ),
    // An indented paragraph is a table.
    ...content.paragraphs.map((part) => h(part.startsWith(" ") ? "pre" : "p", {}, part)),
    h("h2", {}, "Moving cards"),
    h("p", {}, content.text),
    h("h2", {}, "With a keyboard"),
    definitions(content.keys),
  ],
  strategy: ({ content, ...view }) => [
    content.text && h("p", {}, content.text),
    ...view.rows.map(({ title, detail, cells: [gain], buttons }) =>
      h(
        "section",
        {},
        h("h2", {}, title),
        h("p", {}, detail),
        h("p", { class: "muted" }, gain),
        h("div", { class: "row" }, ...buttons.map(namedControl)),
      ),
    ),
    buttonRow(view),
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

/**
 * Fill the rules' figure with a real board, as this window would show it but smaller.
 * @param {View} view
 */
export function drawPicture(view) {
  const frame = document.querySelector(".picture-of-board");
  if (!(frame instanceof HTMLElement)) return;
  const [board, { width, height }] = [new Board(), usualBoard()];
  const scale = Math.min((frame.clientWidth - 24) / width, (0.55 * innerHeight) / height);
  frame.replaceChildren(board.element);
  board.element.inert = true;
  Object.assign(board.element.style, { width: `${width}px`, height: `${height}px`, scale });
  board.show({ ...view, board: view.content.picture });
  board.close();
  for (const [n, [, names]] of view.content.piles.entries()) {
    for (const name of names) board.button(name)?.setAttribute("data-note", letter(n));
  }
  const feet = [...frame.querySelectorAll(".pile, .total")].map(
    (it) => it.getBoundingClientRect().bottom,
  );
  frame.style.height = `${Math.max(...feet) - frame.getBoundingClientRect().top + 14}px`;
}

/** @param {number} n */
function letter(n) {
  return "abcdefgh"[n];
}

/** @param {[string, string][]} pairs */
function definitions(pairs) {
  return h(
    "dl",
    {},
    ...pairs.flatMap(([word, meaning]) => [h("dt", {}, word), h("dd", {}, meaning)]),
  );
}

/** @param {Section} section */
function statistics({ title, headings, rows, facts, chart, scores, trend, accuracies }) {
  const kinds = rows.flatMap(([kind, ...figures]) => {
    const tiles = figures.map((figure, n) =>
      h("div", {}, h("dt", {}, headings[n]), h("dd", {}, figure)),
    );
    return [h("h3", {}, `${kind} games`), h("dl", { class: "figures" }, ...tiles)];
  });
  return h(
    "section",
    {},
    h("h2", {}, title),
    ...kinds,
    ...facts.map((fact) => h("p", {}, fact)),
    chart && h("h3", {}, chart),
    chart && histogram(scores),
    ...trend.map((words) => h("p", {}, words)),
    accuracies.length > 1 &&
      h("div", { class: "trend" }, lineChart(accuracies.slice(-100), [0, 100])),
  );
}
