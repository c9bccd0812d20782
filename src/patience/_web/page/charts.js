// Charts. Each stretches to fill its box, so its words are the page's and not the picture's.

import { h, svg } from "./dom.js";

const MOST_BARS = 8; // With their labels, they fit a phone.

/**
 * @param {number[]} values
 * @param {[number, number]} scale
 * @param {{at: number, tone: string}[]} marks Lines and dots at some of the values.
 */
export function lineChart(values, [low, high], marks = []) {
  /** @param {number} index */
  const x = (index) => (100 * index) / Math.max(values.length - 1, 1);
  const points = values
    .map((value, n) => `${x(n)},${(100 * (high - value)) / (high - low)}`)
    .join(" ");
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { points: `0,100 ${points} 100,100` }),
    svg("polyline", { points }),
    ...marks.flatMap(({ at, tone }) => {
      const line = (/** @type {number[]} */ [y1, y2], more = "") =>
        svg("line", { class: tone + more, x1: x(at), x2: x(at), y1, y2 });
      // A line with no length is a dot, which stays round however the chart is stretched.
      const dot = (/** @type {number} */ y) => line([y, y], " dot");
      if (tone === "turning") return [line([15, 100]), dot(15)];
      return tone === "good" ? [dot(88)] : [line([tone === "here" ? 0 : 70, 100])];
    }),
  );
}

/**
 * @param {Record<string, number>} counts How many games had each score.
 */
export function histogram(counts) {
  const scores = Object.keys(counts).map(Number);
  const step = 5 * Math.ceil((Math.max(...scores) - Math.min(...scores) + 1) / (5 * MOST_BARS));
  const last = Math.floor(Math.max(...scores) / step);
  // A lone bar says little, so there are always a few.
  const first = Math.max(Math.min(Math.floor(Math.min(...scores) / step), last - 5), 0);
  const bars = Array(Math.max(last - first + 1, 6)).fill(0);
  for (const score of scores) bars[Math.floor(score / step) - first] += counts[score];
  const columns = bars.map((count, n) => {
    const from = (first + n) * step;
    const bar = h("span", { class: "bar" });
    bar.style.height = `${(64 * count) / Math.max(...bars)}px`;
    const label = `${from} to ${from + step - 1}: ${count}`;
    return h(
      "div",
      { role: "img", "aria-label": label },
      h("small", {}, count ? String(count) : ""),
      bar,
      h("small", {}, `${from}+`),
    );
  });
  return h("div", { class: "histogram" }, ...columns);
}
