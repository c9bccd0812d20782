// The slider of a replay, with the review's chart behind it.

import { lineChart } from "./charts.js";
import { isWaiting, send, sendLater } from "./connection.js";
import { h, update } from "./dom.js";

/** @import { Timeline, View } from "./types.js" */

const MOVE_MS = 900;

export class Scrubber {
  #chart = h("div");
  #slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  element = h("div", { class: "scrubber" }, this.#chart, this.#slider);
  #slides = 0;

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
      this.#follow(event);
    });
    this.element.addEventListener("pointermove", (event) => this.#follow(event));
    const isDue = () => view().timeline?.running && !view().dialog && !isWaiting();
    const timer = setInterval(() => isDue() && send("tick"), MOVE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Timeline} timeline */
  show({ number, length, caption, review, scale }) {
    this.#slider.max = String(length);
    if (!this.#slides) this.#slider.value = String(number);
    const value = review?.course[number].toFixed(0);
    this.#slider.setAttribute(
      "aria-valuetext",
      review ? `${caption}; ${review.measure}: ${value}` : caption,
    );
    this.element.classList.toggle("charted", Boolean(review));
    if (!review || !scale) return;
    const marks = review.remarks.map((remark) => ({
      at: remark.number,
      tone: remark.grade ?? "mistake",
    }));
    update(
      this.#chart,
      h("p", { class: "reading" }, `${review.measure} `, h("b", {}, value)),
      lineChart(review.course, scale, [...marks, { at: number, tone: "here" }]),
    );
  }

  /** @param {PointerEvent} event */
  #follow({ pointerId, clientX }) {
    if (!this.element.hasPointerCapture(pointerId)) return;
    const { left, width } = this.element.getBoundingClientRect();
    this.#slider.valueAsNumber = Math.round((Number(this.#slider.max) * (clientX - left)) / width);
    this.#slide();
  }

  /** However fast the slider moves, only its latest place is asked for. */
  async #slide() {
    this.#slides += 1;
    await sendLater(() => (this.#slides === 1 ? ["go", this.#slider.value] : undefined));
    this.#slides -= 1;
  }
}
