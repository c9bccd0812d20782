// A month of daily deals.

import { control, ownControl } from "./buttons.js";
import { h } from "./dom.js";

/** @import { Day, View } from "./types.js" */

/** @param {View} view */
export function calendarPage({ content, buttons }) {
  const [previous, next, game] = buttons.filter((button) => button.place === "bar");
  const weeks = content.weeks.map((week) =>
    h("tr", {}, ...week.map((day) => h("td", {}, day && dayButton(day)))),
  );
  return [
    control(game),
    h(
      "div",
      { class: "month" },
      control({ ...previous, label: "‹" }, { "aria-label": previous.detail }),
      h("h2", { "aria-live": "polite" }, content.month),
      control({ ...next, label: "›" }, { "aria-label": next.detail }),
    ),
    h(
      "table",
      { "aria-label": content.month },
      h("tr", {}, ...content.weekdays.map((name) => h("th", { scope: "col" }, name))),
      ...weeks,
    ),
    h("p", { class: "signs" }, ...content.keys.map((pair) => h("span", {}, pair.join(" ")))),
    ...content.paragraphs.map((words) => h("p", { class: "muted" }, words)),
  ];
}

/** @param {Day} day */
function dayButton({ number, sign, mark, detail, command, is_today, is_future }) {
  const button = ownControl(String(number), command, {
    class: `button ${mark}${is_future ? " future" : ""}`,
    title: detail,
    "aria-label": detail,
    "aria-current": is_today && "date",
  });
  button.append(h("span", { class: "sign" }, sign));
  return button;
}
