// Looking back on a game: a chart to scrub, the review's remarks, and a line that plays itself.

import { lineChart } from "./charts.js";
import { button, h, link, update } from "./dom.js";
import { isDialogOpen, openDialog } from "./messages.js";
import { command, isWaiting, send, sendLater } from "./server.js";

/** @import { Review, TableView } from "./types.js" */

const MOVE_MS = 900;
/** @type {Record<string, number>} */
const STRIDES = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -1e6, End: 1e6 };
/** @type {Record<string, string>} */
const REMARKS = { ArrowUp: "previous", ArrowDown: "next" };

export class Scrubber {
  #chart = h("div");
  #slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  element = h("div", { class: "scrubber" }, this.#chart, this.#slider);
  #view;
  #isRunning;
  #isSummarised = false;
  #slides = 0;

  /**
   * @param {() => TableView} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.#view = view;
    this.#isRunning = view().mode === "solution";
    // However fast the slider moves, only its latest place is asked for.
    this.#slider.addEventListener("input", async () => {
      this.#isRunning = false;
      this.#slides += 1;
      await sendLater(() => (this.#slides === 1 ? ["go", this.#slider.value] : undefined));
      this.#slides -= 1;
    });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    const timer = setInterval(() => this.#isRunning && !isWaiting() && this.#step(1), MOVE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {TableView} view */
  show({ review, number = 0, length = 0, played, searching }) {
    this.#slider.max = String(length);
    if (!this.#slides) this.#slider.value = String(number);
    const value = review ? `; ${review.measure}: ${review.course[number].toFixed(0)}` : "";
    this.#slider.setAttribute(
      "aria-valuetext",
      `${played ? `move ${number}, ${played}` : "the deal"}${value}`,
    );
    this.element.classList.toggle("charted", Boolean(review));
    if (!review) return;
    const marks = review.remarks.map((remark) => ({
      at: remark.number,
      tone: remark.grade ?? "mistake",
    }));
    const caption = h(
      "p",
      { class: "reading" },
      `${review.measure} `,
      h("b", {}, review.course[number].toFixed(0)),
    );
    update(
      this.#chart,
      caption,
      lineChart(review.course, review.scale, [...marks, { at: number, tone: "here" }]),
    );
    if (searching) this.#isSummarised = false;
    else if (!this.#isSummarised) this.#summarise(review);
  }

  /** @param {TableView} view */
  controls({ review, number, length }) {
    if (number === length) this.#isRunning = false;
    const toggle = () => {
      this.#isRunning = !this.#isRunning;
      const { number, length } = this.#view();
      send(...(this.#isRunning && number === length ? ["go", "0"] : ["look"]));
    };
    return [
      button("‹", () => this.#stop(-1), { "aria-label": "Back one move", class: "narrow repeats" }),
      button("›", () => this.#stop(1), {
        "aria-label": "Forward one move",
        class: "narrow repeats",
      }),
      !review && button(this.#isRunning ? "Pause" : "Run", toggle, { name: "run" }),
      Boolean(review?.remarks.length) &&
        command("Remark", ["remark", "next"], { "aria-label": "Next remark", class: "repeats" }),
      command("Play on", ["branch"], { "aria-label": "Play on from here" }),
      review && button("Summary", () => this.#summarise(this.#view().review ?? review)),
    ];
  }

  /**
   * It names the graded moves but not the better ones, so that they can still be retried.
   * @param {Review} review
   */
  #summarise(review) {
    this.#isSummarised = true;
    const retry = this.#view().address.replace(/^\/review(\/\w+).*/, "/retry$1");
    const graded = review.remarks.filter((remark) => remark.grade);
    const row = (/** @type {import("./types.js").Remark} */ { number, grade, cost }) =>
      h(
        "li",
        {},
        h(
          "span",
          {},
          h("b", { class: grade }, `Move ${number}: ${grade}`),
          h("small", {}, `cost ${cost.toFixed(1)}`),
        ),
        command("See", ["go", String(number)], { "aria-label": `See move ${number}` }),
        link("Retry", `${retry}?move=${number}`, { "aria-label": `Retry move ${number}` }),
      );
    openDialog(
      "Summary",
      ...review.summary.map((text) => h("p", {}, text)),
      graded.length > 0 && h("ul", { class: "rows" }, ...graded.map(row)),
      h("div", { class: "choices" }, command("Think longer", ["deepen"])),
    );
  }

  /** @param {number} moves */
  #step(moves) {
    return sendLater(() => ["go", String(Math.max((this.#view().number ?? 0) + moves, 0))]);
  }

  /** @param {number} moves */
  #stop(moves) {
    this.#isRunning = false;
    this.#step(moves);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    // The slider and the note have their own uses for these keys.
    if (event.altKey || isDialogOpen() || document.activeElement?.matches("input, .note")) return;
    if (event.key in STRIDES) this.#stop(STRIDES[event.key]);
    else if (event.key in REMARKS) send("remark", REMARKS[event.key]);
  }
}
