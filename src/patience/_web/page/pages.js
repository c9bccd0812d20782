// The screens that are for reading: history, statistics, options and rules.

import { histogram, lineChart } from "./charts.js";
import { button, h, heading, link } from "./dom.js";
import { askFirst, sentence } from "./messages.js";
import { go, goBack } from "./server.js";
import { chooser } from "./start.js";

/** @import { Child } from "./dom.js" */
/** @import { HistoryView, OptionsView, PageView, RulesView, StatisticsView, Tally } from "./types.js" */

/** @param {PageView} view */
export function pageFor(view) {
  switch (view.screen) {
    case "history":
      return page("History", ...pastGames(view));
    case "statistics":
      return page("Statistics", ...statistics(view));
    case "options":
      return page("Options", options(view));
    case "rules":
      return page(view.game.title, ...rules(view));
    default: {
      const bar = h("progress", { max: 1, value: view.progress, "aria-label": "Progress" });
      return view.searching
        ? page("Thinking…", bar, h("p", {}, view.whySlow))
        : page(
            "Nothing to show",
            h("p", { role: "alert" }, view.refusal && sentence(view.refusal)),
          );
    }
  }
}

/**
 * @param {string} title
 * @param {...Child} content
 */
function page(title, ...content) {
  return [
    h("header", {}, backButton(), heading(title)),
    h("div", { class: "content", tabindex: 0 }, ...content),
  ];
}

export function backButton() {
  return button("‹", goBack, { class: "home", "aria-label": "Back" });
}

/** @param {HistoryView} view */
function pastGames({ past }) {
  if (!past.length) return [h("p", {}, "No games yet. Each one that you play is kept here.")];
  const rows = past.map(({ id, game, result, played, deal, moves, time, score, finished }) => {
    /** @type {(label: string, kind: string) => HTMLElement} */
    const open = (label, kind) =>
      link(label, `/${kind}/${id}`, { "aria-label": `${label} game ${id}` });
    const warning = "It sees the face-down cards, so it counts as help if you play this game on.";
    const review = () => askFirst("Review now?", warning, "Yes", () => go(`/review/${id}`));
    const facts = `${played} · deal ${deal} · ${moves} move${moves === 1 ? "" : "s"} · ${time} · score ${score}`;
    const about = h("span", {}, h("b", {}, `${game}: ${result}`), h("small", {}, facts));
    return h(
      "li",
      {},
      about,
      h(
        "span",
        { class: "row" },
        open(finished ? "Open" : "Resume", "game"),
        open("Replay", "replay"),
        finished
          ? open("Review", "review")
          : button("Review", review, { "aria-label": `Review game ${id}` }),
      ),
    );
  });
  return [h("ul", { class: "rows" }, ...rows)];
}

/** @param {StatisticsView} view */
function statistics({ tallies }) {
  if (!tallies.length) return [h("p", {}, "No games yet. Your results will appear here.")];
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

/** @param {OptionsView} view */
function options(view) {
  const rows = view.options.map(([name, label, values]) => {
    const choices = values.map((value) => [value, value]);
    return h("li", {}, h("span", {}, label), chooser(label, name, view.preferences[name], choices));
  });
  return h("ul", { class: "rows" }, ...rows);
}

/** @param {RulesView} view */
function rules({ game, text }) {
  // An indented paragraph is a table.
  const paragraphs = text
    .split("\n\n")
    .map((part) => h(part.startsWith(" ") ? "pre" : "p", {}, part));
  const keys = [
    ["Tab, arrows", "Go from pile to pile"],
    ["Enter", "Pick a card up, or put it down"],
    ...game.shortcuts.map((each) => [each.keys[0], each.help]),
    ["u, r", "Undo and redo"],
    ["i", "A nudge, then the hint, then play it"],
    ["s", "The unseen cards, every pile in full, and the moves so far"],
    ["l, v", "The live light; the review"],
    ["n, m", "A new deal; the menu"],
  ];
  return [
    link("Play a guided first game", `/lesson/${game.name}`, { class: "button primary" }),
    ...paragraphs,
    h("h2", {}, "Moving cards"),
    h(
      "p",
      {},
      "Drag a card, or tap it and then its place. A card with only one place to go needs one tap, and a second tap sends any other to its obvious place.",
    ),
    h("dl", {}, ...keys.flatMap(([key, meaning]) => [h("dt", {}, key), h("dd", {}, meaning)])),
  ];
}
