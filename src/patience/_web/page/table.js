// The screen with a board: a game, a lesson, an exercise, or a game that is looked back on.

import { Board } from "./board.js";
import { backButton, namedControl, ownControl } from "./buttons.js";
import { cardName, withChips } from "./cards.js";
import { legend } from "./dialog.js";
import { h, heading, update } from "./dom.js";
import { Gestures } from "./gestures.js";
import { Narrator } from "./messages.js";
import { sound } from "./sounds.js";
import { Scrubber } from "./timeline.js";

/** @import { TableView } from "./types.js" */

export class Table {
  board = new Board();
  #details = h("span");
  #score = h("div", { class: "score" });
  #clock = h("span", { role: "timer" });
  #legend = h("div", { class: "points" });
  #note = h("section", { class: "note", "aria-label": "Advice", tabindex: 0 });
  #result = h("div", { class: "tools result", tabindex: -1 });
  #tools = h("div", { class: "tools", role: "group", "aria-label": "Actions", tabindex: -1 });
  #closing = new AbortController();
  #ticker = setInterval(() => this.#tick(), 1000);
  #shownAt = 0;
  #narrator = new Narrator();
  /** @type {Scrubber | null} */
  #scrubber = null;
  #view;

  /** @param {TableView} first */
  constructor(first) {
    this.#view = first;
    const [{ signal }, view] = [this.#closing, () => this.#view];
    if (first.timeline) this.#scrubber = new Scrubber(view, signal);
    else new Gestures(this.board, view, signal);

    addEventListener("resize", () => this.#makeRoomForNote(), { signal });

    const home = ownControl("‹", ["open", "/"], {
      class: "button home",
      "aria-label": "Start screen",
    });
    const title = h(
      "div",
      {},
      heading(first.title),
      h("p", { class: "details" }, this.#details, this.#clock),
    );
    this.parts = [
      h("header", {}, first.game ? home : backButton(), title),
      this.#score,
      this.board.element,
      ...(this.#scrubber ? [this.#scrubber.element, this.#note] : [this.#note, this.#legend]),
      this.#result,
      this.#tools,
    ];
  }

  close() {
    this.#closing.abort();
    this.board.close();
    clearInterval(this.#ticker);
  }

  /**
   * @param {TableView} view
   * @param {string} changed What has changed on the board, in words.
   */
  show(view, changed) {
    const { board, message, buttons, timeline, progress } = view;
    const isFirst = view === this.#view;
    sound(isFirst ? null : this.#view, view);
    [this.#view, this.#shownAt] = [view, performance.now()];
    this.#details.textContent = view.details
      .map((each) => each.replaceAll(" ", "\u00a0"))
      .join(" · ");
    this.#tick();
    update(this.#score, ...score(view));
    update(this.#legend, !board.finished && legend(board.layout));
    this.#score.classList.toggle("final", board.finished);
    this.#note.className = `note ${message?.tone ?? ""}`;
    update(
      this.#note,
      ...buttons.filter((each) => each.place === "note").map(namedControl),
      message && h("h2", { class: "title" }, ...withChips(message.title)),
      progress !== null &&
        !view.dialog &&
        h("progress", { value: progress, "aria-label": "Progress" }),
      ...(message?.text.split("\n") ?? []).map((text) => text && h("p", {}, ...withChips(text))),
      board.finished && !timeline && legend(board.layout), // Now it is the scorecard.
    );
    update(this.#result, ...buttons.filter((each) => each.place === "result").map(namedControl));
    update(this.#tools, ...buttons.filter((each) => each.place === "bar").map(namedControl));
    if (timeline) this.#scrubber?.show(timeline);
    this.#makeRoomForNote();
    this.board.show(view);

    const dealt = board.layout.piles.find((pile) => pile.name === board.layout.dealt)?.cards.at(-1);
    this.#narrator.tell(view, isFirst && dealt ? `To place: ${cardName(dealt)}.` : changed);
  }

  /** A panel beside the board widens, for as long as its note would not fit. */
  #makeRoomForNote() {
    const style = this.#note.parentElement?.style;
    for (const share of [0, 36, 46, 56, 66]) {
      style?.setProperty("--note", `${share}vw`);
      if (this.#note.scrollHeight <= this.#note.clientHeight) return;
    }
  }

  #tick() {
    const { seconds = null, stops_at: stopsAt = 0 } = this.#view.game ?? {};
    const since = (performance.now() - this.#shownAt) / 1000;
    const shown = Math.floor(Math.min((seconds ?? 0) + since, stopsAt ?? 0));
    const time = `${Math.floor(shown / 60)}:${String(shown % 60).padStart(2, "0")}`;
    this.#clock.textContent = seconds === null ? "" : ` · ${time}`;
  }
}

/** @param {TableView} view */
function score({ board, badges }) {
  const { label, score, out_of: outOf } = board.gauge;
  const caption = h("span", { class: "caption" }, ` ${board.layout.caption}`);
  const marks = badges.map(({ title, tone }) => h("span", { class: `badge ${tone}` }, title));
  return [
    h("b", {}, outOf ? `${score} of ${outOf}` : `${label} ${score}`),
    h("p", {}, ...marks, caption),
    outOf ? h("progress", { max: outOf, value: score, "aria-label": label }) : null,
  ];
}
