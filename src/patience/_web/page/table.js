// The screen with a board: a game, a lesson, an exercise, or a game that is looked back on.

import { Board } from "./board.js";
import { cardsDialog, controls } from "./controls.js";
import { h, link, update } from "./dom.js";
import { Gestures } from "./gestures.js";
import { keyListener } from "./keys.js";
import { announce, sentence } from "./messages.js";
import { Scrubber } from "./replay.js";

/** @import { Note, TableView } from "./types.js" */

export class Table {
  #heading = h("h1");
  #details = h("span");
  #score = h("div", { class: "score" });
  #clock = h("span", { role: "timer" });
  #board = new Board();
  #note = h("section", { class: "note", "aria-label": "Advice", tabindex: 0 });
  #tools = h("div", { class: "tools", role: "group", "aria-label": "Actions" });
  #closing = new AbortController();
  #ticker = setInterval(() => this.#tick(), 1000);
  #clockStarted = 0;
  #lastSaid = "";
  /** @type {TableView | null} */
  #view = null;
  /** @type {Scrubber | null} */
  #scrubber = null;

  parts = [
    h(
      "header",
      {},
      link("‹", "/", { class: "button home", "aria-label": "Start screen" }),
      h("div", {}, this.#heading, h("p", { class: "details" }, this.#details, this.#clock)),
    ),
    this.#score,
    this.#board.element,
    this.#note,
    this.#tools,
  ];

  close() {
    this.#closing.abort();
    this.#board.close();
    clearInterval(this.#ticker);
  }

  /** @param {TableView} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    if (!before) this.#listen(view);
    const { now } = view;
    this.#heading.textContent = view.game.title;
    const facts = [
      view.mode === "game" ? now.rules : view.mode,
      now.deal ? `deal ${now.deal}` : "fixed deck",
      `move ${view.number ?? now.number}`,
    ];
    this.#details.textContent = facts.filter(Boolean).join(" · ");
    this.#clockStarted = performance.now() - (now.seconds ?? 0) * 1000;
    this.#tick();
    update(this.#score, ...score(view));

    const note = this.#scrubber?.note(view) ?? noteFor(view);
    this.#note.className = `note ${note?.tone ?? ""}`;
    const paragraphs = note?.text.split("\n").filter(Boolean) ?? [];
    update(
      this.#note,
      note && h("h2", { class: "title" }, note.title),
      ...paragraphs.map((text) => h("p", {}, text)),
    );
    update(
      this.#tools,
      ...(this.#scrubber?.controls(view) ?? controls(view, () => this.#view ?? view)),
    );
    this.#scrubber?.show(view);
    this.#board.element.classList.toggle("won", now.won && view.mode === "game");
    this.#board.show(view);

    const said = note ? `${note.title}. ${note.text}` : "";
    announce(`${view.changed} ${said === this.#lastSaid && !view.refusal ? "" : said}`.trim());
    this.#lastSaid = said;
    if (view.log && view.turn !== before?.turn) cardsDialog(view);
  }

  /** @param {TableView} first */
  #listen(first) {
    const { signal } = this.#closing;
    const view = () => this.#view ?? first;
    if (first.length === undefined) {
      new Gestures(this.#board, view, signal);
      addEventListener("keydown", keyListener(this.#board, view), { signal });
    } else {
      this.#scrubber = new Scrubber(view, signal);
      this.#note.before(this.#scrubber.element);
    }
  }

  #tick() {
    const { seconds = null, finished = false } = this.#view?.now ?? {};
    const shown = Math.floor(
      finished ? (seconds ?? 0) : (performance.now() - this.#clockStarted) / 1000,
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
      {},
      now.practice && badge("practice"),
      now.assisted && badge("assisted", "accent"),
      now.light && badge(now.light.title, now.light.tone),
    ),
    outOf ? h("progress", { max: outOf, value: score, "aria-label": label }) : null,
  ];
}

/**
 * The most pressing thing that there is to say.
 * @param {TableView} view
 * @returns {Note | null}
 */
function noteFor(view) {
  const { now, grip, mode } = view;
  // A stray tap should not replace a win with a refusal.
  if (view.refusal && !now.won)
    return { title: "Not allowed", text: sentence(view.refusal), tone: "bad" };
  const plan = view.plan.length ? sentence(view.plan.join(", then ")) : "";
  if (mode !== "game" && now.note)
    return { ...now.note, text: `${now.note.text}\n${plan && `Try this: ${plan}`}` };
  if (view.searching) {
    const done = view.progress === null ? "" : `${Math.round(100 * view.progress)}%`;
    return { title: `Thinking… ${done}`, text: view.whySlow ?? "", tone: "hint" };
  }
  if (now.hint) {
    const title = view.outlook ? `Hint: ${view.outlook}` : "Hint";
    return {
      title,
      text: [now.hint.reason, ...view.plan.map(sentence), now.hint.why_slow].join("\n"),
      tone: "hint",
    };
  }
  if (grip) {
    const pile = now.layout.piles.find((each) => each.name === grip.pile);
    const places = now.layout.piles
      .filter((each) => now.targets.includes(each.name))
      .map((each) => each.label);
    const text =
      places.length > 6
        ? "Choose a free spot."
        : places.length
          ? `It can go to ${places.join(", ")}.`
          : "It has nowhere to go.";
    return {
      title: `Holding ${grip.cards ? `${grip.cards} cards` : "a card"} from ${pile?.label}`,
      text,
      tone: "muted",
    };
  }
  if (now.note)
    return { ...now.note, text: [now.note.text, ...now.afterwords, now.to_share].join("\n") };
  if (now.number) return null;
  const text = now.layout.dealt
    ? "Tap a spot, or drag the card to it."
    : "Tap a card and then its place, or drag it there.";
  return {
    title: now.assisted ? "This game counts as assisted" : "Your move",
    text,
    tone: "muted",
  };
}
