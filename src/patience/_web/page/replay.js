// Looking back on a game: a chart to scrub, the review's remarks, and a line that plays itself.

import { lineChart } from "./charts.js";
import { command } from "./controls.js";
import { button, h, link, update } from "./dom.js";
import { isDialogOpen, openDialog, sentence } from "./messages.js";
import { isWaiting, send, sendLater } from "./server.js";

/** @import { Note, Review, TableView } from "./types.js" */

const MOVE_MS = 900;

export class Scrubber {
  #chart = h("div");
  #slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  element = h("div", { class: "scrubber" }, this.#chart, this.#slider);
  #view;
  #isRunning;
  #isSummarised = false;

  /**
   * @param {() => TableView} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.#view = view;
    this.#isRunning = view().mode === "solution";
    // However fast the slider moves, only its latest place is asked for.
    this.#slider.addEventListener("input", () => {
      this.#isRunning = false;
      const wanted = this.#slider.value;
      sendLater(() => (wanted === this.#slider.value ? ["go", wanted] : undefined));
    });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    const timer = setInterval(() => this.#isRunning && !isWaiting() && this.#step(1), MOVE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {TableView} view */
  show({ review, number = 0, length = 0, played, searching }) {
    this.#slider.max = String(length);
    if (!this.#isScrubbing) this.#slider.value = String(number);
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

  get #isScrubbing() {
    return this.#slider.matches(":active");
  }

  /**
   * @param {TableView} view
   * @returns {Note}
   */
  note({ review, number, played, plan, searching, progress, whySlow, refusal }) {
    if (refusal) return { title: "Not allowed", text: sentence(refusal), tone: "bad" };
    if (searching)
      return {
        title: `Reviewing… ${Math.round(100 * (progress ?? 0))}%`,
        text: whySlow ?? "",
        tone: "hint",
      };
    const title = played ? `Move ${number}: ${played}` : "The deal";
    const remark = review?.remarks.find((each) => each.number === number);
    if (!remark) return { title, text: "", tone: "muted" };
    const better = plan.length ? `Better: ${plan.join(", then ")}.` : "";
    return {
      title,
      text: `${remark.grade ? sentence(remark.grade) : ""} ${remark.text}\n${better}`,
      tone: "bad",
    };
  }

  /** @param {TableView} view */
  controls({ review, number, length }) {
    if (number === length) this.#isRunning = false;
    const toggle = () => {
      this.#isRunning = !this.#isRunning;
      send("look");
    };
    return [
      button("‹", () => this.#stop(-1), { "aria-label": "Back one move", class: "narrow" }),
      button("›", () => this.#stop(1), { "aria-label": "Forward one move", class: "narrow" }),
      !review && button(this.#isRunning ? "Pause" : "Run", toggle, { name: "run" }),
      Boolean(review?.remarks.length) &&
        command("Remark", ["remark", "next"], { "aria-label": "Next remark" }),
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
    const retry = location.pathname.replace("/review/", "/retry/");
    const graded = review.remarks.filter((remark) => remark.grade);
    const row = (/** @type {import("./types.js").Remark} */ { number, grade, cost }) =>
      h(
        "li",
        {},
        h(
          "span",
          {},
          h("b", { class: grade }, `Move ${number}: ${grade}`),
          h("small", {}, `cost ${cost}`),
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
    const moves = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (moves && event.target !== this.#slider && !event.altKey && !isDialogOpen())
      this.#stop(moves);
  }
}
