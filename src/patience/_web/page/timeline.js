// The slider of a replay, with the review's chart behind it.

import { lineChart } from "./charts.js";
import { isWaiting, send, sendLater } from "./connection.js";
import { h, update } from "./dom.js";

/** @import { Timeline, View } from "./types.js" */

const MOVE_MS = 900;
/** A tap this near to a mark is meant for it. */
const NEAR_PIXELS = { mouse: 8, finger: 16 };

export class Scrubber {
  #chart = h("div");
  #slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  element = h("div", { class: "scrubber" }, this.#chart, this.#slider);
  #slides = 0;
  /** @type {number[]} */
  #marked = [];
  /** @type {number | null} Where a pointer went down, until it has been dragged away. */
  #pressedAt = null;

  /**
   * @param {() => View} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.#slider.addEventListener("input", () => this.#slide());
    // Safari drags a slider only by its thumb, so the pointer is followed here.
    this.element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      this.element.setPointerCapture(event.pointerId);
      this.#press(event);
    });
    this.element.addEventListener("pointermove", (event) => this.#drag(event));
    const isDue = () => view().timeline?.running && !view().dialog && !isWaiting();
    const timer = setInterval(() => isDue() && send("tick"), MOVE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Timeline} timeline */
  show({ number, length, caption, review, scale, marks }) {
    this.#slider.max = String(length);
    if (!this.#slides) this.#slider.value = String(number);
    const value = review?.course[number].toFixed(0);
    this.#slider.setAttribute(
      "aria-valuetext",
      review ? `${caption}; ${review.measure}: ${value}` : caption,
    );
    this.element.classList.toggle("charted", Boolean(review));
    if (!review || !scale) return;
    this.#marked = Object.keys(marks).map(Number);
    const lines = this.#marked.map((at) => ({ at, tone: marks[at] }));
    update(
      this.#chart,
      h("p", { class: "reading" }, `${review.measure} `, h("b", {}, value)),
      lineChart(review.course, scale, [...lines, { at: number, tone: "here" }]),
    );
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { left, width } = this.#chart.getBoundingClientRect();
    const away = (/** @type {number} */ number) =>
      Math.abs(left + (width * number) / Number(this.#slider.max) - event.clientX);
    const [nearest] = this.#marked.toSorted((a, b) => away(a) - away(b));
    this.#pressedAt = event.clientX;
    if (nearest && away(nearest) <= reach(event)) {
      this.#slider.valueAsNumber = nearest;
      this.#slide("see");
    } else this.#slideTo(event.clientX);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.element.hasPointerCapture(event.pointerId)) return;
    const isSlip = Math.abs(event.clientX - (this.#pressedAt ?? Infinity)) < reach(event) / 2;
    if (isSlip) return;
    this.#pressedAt = null;
    this.#slideTo(event.clientX);
  }

  /** @param {number} x */
  #slideTo(x) {
    const { left, width } = this.#chart.getBoundingClientRect();
    this.#slider.valueAsNumber = Math.round((Number(this.#slider.max) * (x - left)) / width);
    this.#slide();
  }

  /** However fast the slider moves, only its latest place is asked for. */
  async #slide(command = "go") {
    this.#slides += 1;
    await sendLater(() => (this.#slides === 1 ? [command, this.#slider.value] : undefined));
    this.#slides -= 1;
  }
}

/** @param {PointerEvent} event */
function reach({ pointerType }) {
  return pointerType === "mouse" ? NEAR_PIXELS.mouse : NEAR_PIXELS.finger;
}
