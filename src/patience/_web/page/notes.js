// What the table has to say, in writing and aloud.

import { cardName } from "./cards.js";
import { announce, sentence } from "./messages.js";

/** @import { Note, TableView } from "./types.js" */

const MOST_PLACES_LISTED = 6;

/**
 * The most pressing thing that there is to say.
 * @param {TableView} view
 * @returns {Note | null}
 */
export function noteFor(view) {
  const { now, mode, plan } = view;
  // A stray key should not replace a win with a refusal.
  if (view.refusal && !now.won)
    return { title: "Not allowed", text: sentence(view.refusal), tone: "bad" };
  if (view.searching && mode !== "lesson") {
    const title = mode === "review" ? "Reviewing…" : "Thinking…";
    return { title, text: view.whySlow ?? "", tone: "hint" };
  }
  if (view.length !== undefined) return replayNote(view);
  if (mode !== "game" && now.note) {
    const advice = plan.length ? `Try this: ${plan.join(", then ")}.` : "";
    return { ...now.note, text: `${now.note.text}\n${advice}` };
  }
  if (now.hint) {
    const text = [now.hint.reason, ...plan.map(sentence), now.hint.why_slow].join("\n");
    return { title: view.outlook ? `Hint: ${view.outlook}` : "Hint", text, tone: "hint" };
  }
  if (view.grip) return gripNote(view, view.grip);
  if (now.note) {
    const lines = [now.note.text, ...now.afterwords, now.to_share, ...scorecard(view)];
    return { ...now.note, text: lines.join("\n") };
  }
  if (now.number) return null;
  const text = now.layout.dealt
    ? "Tap a spot, or drag the card to it."
    : "Tap a card and then its place, or drag it there.";
  return { title: "Your move", text, tone: "muted" };
}

/**
 * At the end, why each hand scores, where the board has no room to say.
 * @param {TableView} view
 */
export function scorecard({ now }) {
  const hands = now.finished ? now.layout.hands.filter((hand) => hand.detail) : [];
  return hands.map((hand) => `${hand.name}: ${hand.detail}.`);
}

/**
 * @param {TableView} view
 * @param {NonNullable<TableView["grip"]>} grip
 */
function gripNote({ now }, grip) {
  const { piles } = now.layout;
  const count = grip.cards ?? 1;
  const base = piles.find((pile) => pile.name === grip.pile)?.cards.at(-count);
  const title = `Holding the ${base ? cardName(base) : "pile"}`;
  const places = piles.filter((pile) => now.targets.includes(pile.name)).map((pile) => pile.label);
  let text = `It can go to ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(places)}.`;
  if (!places.length) text = "It has nowhere to go.";
  if (places.length > MOST_PLACES_LISTED) text = "Choose a free spot.";
  return { title: count > 1 ? `${title} and ${count - 1} more` : title, text, tone: "muted" };
}

/** @param {TableView} view */
function replayNote({ review, number, played, plan }) {
  const title = played ? `Move ${number}: ${played}` : "The deal";
  const remark = review?.remarks.find((each) => each.number === number);
  if (!remark) return { title, text: "", tone: "muted" };
  const grade = remark.grade ? `${sentence(remark.grade)} ` : "";
  const better = plan.length ? `The board is a move back, to show: ${plan.join(", then ")}.` : "";
  return { title, text: `${grade}${remark.text}\n${better}`, tone: remark.grade ?? "bad" };
}

/** Tells a screen reader what is new in each view, and nothing twice. */
export class Narrator {
  /** @type {string[]} */
  #said = [];
  /** @type {TableView | null} */
  #before = null;

  /**
   * @param {TableView} view
   * @param {Note | null} note
   */
  tell(view, note) {
    const { now } = view;
    const before = this.#before;
    const isReplay = view.length !== undefined;
    // A slider that has the focus names the move itself.
    const isTitleKnown = isReplay && document.activeElement?.matches("input") && !view.searching;
    const lines = [
      !isTitleKnown && note?.title,
      ...(note?.text.split("\n") ?? []),
      now.light?.tone !== "muted" && now.light?.title,
    ].flatMap((line) => (line ? [sentence(line)] : []));
    const isRefusedAgain = view.refusal && view.turn !== before?.turn;
    const news = lines.filter((line) => isRefusedAgain || !this.#said.includes(line));

    const dealt = now.layout.piles.find((pile) => pile.name === now.layout.dealt)?.cards.at(-1);
    if (!before && dealt && !isReplay) news.push(`To place: ${cardName(dealt)}.`);
    if (before?.grip && !view.grip && !view.changed && !view.refusal) news.unshift("Put back.");
    // In a replay the move says it all, and a jump would list every pile.
    announce([isReplay ? "" : view.changed, ...news].join(" ").trim());
    [this.#said, this.#before] = [lines, view];
  }
}
