// The start screen.

import { cardFace } from "./cards.js";
import { button, find, h, heading, link } from "./dom.js";
import { command, go, send, sendLater } from "./server.js";

/** @import { Game, StartView } from "./types.js" */

/** @param {StartView} view */
export function startPage(view) {
  const { game, daily, unfinished } = view;
  const terms = new URLSearchParams({
    ...(view.rules ? { rules: view.rules } : {}),
    ...(view.practice ? { practice: "on" } : {}),
  });
  const streak = daily.streak ? ` · ${daily.streak}-day streak` : "";
  const grades = ["Winnable", "Easy", "Medium", "Hard"];
  return [
    h(
      "section",
      { class: "pick", "aria-label": "Game" },
      heading("Patience"),
      h(
        "div",
        { class: "games" },
        ...view.games.map((each) => tile(each, each.name === game.name)),
      ),
    ),
    h(
      "section",
      { class: "begin", "aria-label": "Play" },
      h(
        "div",
        { class: "row" },
        command("New game", ["new", ""], { class: "primary" }),
        link(`Daily deal${daily.done ? " ✓" : ""}${streak}`, `/daily/${game.name}?${terms}`, {
          "aria-label": `Daily deal${daily.done ? ", done" : ""}${streak}`,
        }),
      ),
      unfinished && link(`Continue ${unfinished.game}`, `/game/${unfinished.id}`),
      view.searching
        ? command(view.whySlow ? "Compiling the solver… Cancel" : "Looking for a deal… Cancel", [
            "cancel",
          ])
        : h(
            "div",
            { class: "row", role: "group", "aria-label": "A deal that is proved winnable" },
            ...grades.map((grade) => command(grade, ["new", grade.toLowerCase()])),
          ),
      h("div", { class: "row" }, variants(view), byNumber(`/deal/${game.name}/#?${terms}`)),
      h(
        "nav",
        { "aria-label": "More" },
        link("How to play", `/rules/${game.name}`),
        link("Puzzles", `/puzzles/${game.name}`),
        link("History", "/history"),
        link("Statistics", "/statistics"),
        link("Options", "/options"),
      ),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {boolean} isChosen
 */
function tile(game, isChosen) {
  const element = button(game.title, () => send("prefer", "game", game.name), {
    "aria-pressed": String(isChosen),
  });
  element.prepend(h("span", { class: "emblem" }, ...game.emblem.map(cardFace)));
  return element;
}

/** @param {StartView} view */
function variants({ variant, variants }) {
  return variants.length > 1 && chooser("Rule set", "variant", variant, variants);
}

/**
 * @param {string} label
 * @param {string} name The preference that it sets.
 * @param {string} chosen
 * @param {string[][]} choices Each a value and its words.
 */
export function chooser(label, name, chosen, choices) {
  const options = choices.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  const select = h("select", { name, "aria-label": label }, ...options);
  select.addEventListener("change", () => send("prefer", name, select.value));
  return select;
}

/** @param {string} address With # where the number goes. */
function byNumber(address) {
  const input = h("input", {
    name: "deal",
    placeholder: "No.",
    "aria-label": "Deal number",
    enterkeyhint: "go",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
    required: true,
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const number = encodeURIComponent(input.value.trim());
    const latest = () => String(find("[formaction]").getAttribute("formaction"));
    sendLater(() => void go(latest().replace("#", number)));
  };
  // Only the button changes with the game and the rules, so the form keeps what was typed.
  return h("form", { onsubmit }, input, h("button", { name: "go", formaction: address }, "Deal"));
}
