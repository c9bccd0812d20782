// The screen with a board: a game, a lesson, an exercise, or a game that is looked back on.

import { Board } from "./board.js";
import { controls } from "./controls.js";
import { h, heading, link, update } from "./dom.js";
import { Gestures } from "./gestures.js";
import { keyListener } from "./keys.js";
import { legend, openCards } from "./menu.js";
import { Narrator, noteFor, scorecard } from "./notes.js";
import { backButton } from "./pages.js";
import { Scrubber } from "./replay.js";

/** @import { TableView } from "./types.js" */

export class Table {
  #details = h("span");
  #score = h("div", { class: "score" });
  #clock = h("span", { role: "timer" });
  #board = new Board();
  #legend = h("div", { class: "points" });
  #note = h("section", { class: "note", "aria-label": "Advice", tabindex: 0 });
  #tools = h("div", { class: "tools", role: "group", "aria-label": "Actions", tabindex: -1 });
  #closing = new AbortController();
  #ticker = setInterval(() => this.#tick(), 1000);
  #clockStarted = 0;
  #narrator = new Narrator();
  /** @type {Scrubber | null} */
  #scrubber = null;
  #view;

  /** @param {TableView} first */
  constructor(first) {
    this.#view = first;
    const { signal } = this.#closing;
    const view = () => this.#view;
    if (first.length === undefined) {
      new Gestures(this.#board, view, signal);
      addEventListener("keydown", keyListener(this.#board, view), { signal });
    } else this.#scrubber = new Scrubber(view, signal);

    const home = link("‹", "/", { class: "button home", "aria-label": "Start screen" });
    const details = h("p", { class: "details" }, this.#details, this.#clock);
    this.parts = [
      h(
        "header",
        {},
        first.mode === "game" ? home : backButton(),
        h("div", {}, heading(first.game.title), details),
      ),
      this.#score,
      this.#board.element,
      this.#scrubber?.element,
      this.#note,
      !this.#scrubber && this.#legend,
      this.#tools,
    ].flatMap((part) => part || []);
  }

  close() {
    this.#closing.abort();
    this.#board.close();
    clearInterval(this.#ticker);
  }

  /** @param {TableView} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    const { now } = view;
    const facts = [
      view.mode === "game" ? now.rules : view.mode,
      now.deal ? `deal\u00a0${now.deal}` : "fixed deck",
      view.length === undefined ? `move\u00a0${now.number}` : `${view.number}/${view.length}`,
    ];
    this.#details.textContent = facts.filter(Boolean).join(" · ");
    this.#clockStarted = performance.now() - (now.seconds ?? 0) * 1000;
    this.#tick();
    update(this.#score, ...score(view));

    update(this.#legend, !scorecard(view).length && legend(now.layout));

    const note = noteFor(view);
    this.#note.className = `note ${note?.tone ?? ""}`;
    const paragraphs = note?.text.split("\n").filter(Boolean) ?? [];
    update(
      this.#note,
      note && h("h2", { class: "title" }, note.title),
      view.searching &&
        view.progress !== null &&
        h("progress", { value: view.progress, "aria-label": "Progress" }),
      ...paragraphs.map((text) => h("p", {}, text)),
    );
    update(this.#tools, ...(this.#scrubber?.controls(view) ?? controls(view, () => this.#view)));
    this.#scrubber?.show(view);
    this.#board.element.classList.toggle("won", now.won && view.length === undefined);
    this.#board.show(view);

    this.#narrator.tell(view, note);
    if (view.log && view.turn !== before.turn) openCards(view);
  }

  #tick() {
    const { now, isOver } = this.#view;
    const { seconds } = now;
    const shown = Math.floor(
      isOver ? (seconds ?? 0) : (performance.now() - this.#clockStarted) / 1000,
    );
    const time = `${Math.floor(shown / 60)}:${String(shown % 60).padStart(2, "0")}`;
    this.#clock.textContent = seconds === null ? "" : ` · ${time}`;
  }
}

/** @param {TableView} view */
function score({ now }) {
  const { label, score, out_of: outOf } = now.gauge;
  const badge = (/** @type {string} */ text, tone = "muted") =>
    h("span", { class: `badge ${tone}` }, text);
  return [
    h(
      "p",
      {},
      h("b", {}, outOf ? `${score} of ${outOf}` : `${label} ${score}`),
      h("span", { class: "caption" }, ` ${now.layout.caption}`),
    ),
    h(
      "p",
      { class: "badges" },
      now.practice && badge("practice"),
      now.assisted && badge("assisted", "accent"),
      now.light && badge(now.light.title, now.light.tone),
    ),
    outOf ? h("progress", { max: outOf, value: score, "aria-label": label }) : null,
  ];
}
