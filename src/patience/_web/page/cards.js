// Cards, drawn and named. A card is its code, such as "TH".

import { h, svg } from "./dom.js";

const RANKS = "A23456789TJQK";
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, [string, string]>} */
const SUITS = { C: ["clubs", "♣"], D: ["diamonds", "♦"], H: ["hearts", "♥"], S: ["spades", "♠"] };

export const DECK = Object.keys(SUITS).flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} code */
export function cardName(code) {
  return `${RANK_NAMES[RANKS.indexOf(code[0])]} of ${SUITS[code[1]][0]}`;
}

/** @param {string} code */
function cardLabel(code) {
  // The variation selector keeps phones from drawing the suit as an emoji.
  return `${code[0].replace("T", "10")}${SUITS[code[1]][1]}\uFE0E`;
}

/**
 * The outer element is moved about, and the inner one turned and shaken. Its back is the inner
 * one's background.
 * @param {string} code None gives a card that is face down.
 */
export function cardElement(code = "") {
  const faces = ["card", "full"].map((kind) =>
    svg("use", { class: `as-${kind}`, href: `#${kind}-${code}` }),
  );
  const picture = code && svg("svg", { viewBox: "0 0 100 140" }, ...faces);
  const traits = { class: code ? `card suit-${code[1]}` : "card down", "aria-hidden": "true" };
  return h("div", traits, h("div", {}, picture));
}

/**
 * A card small enough for a list or a sentence. It is read and copied as its words.
 * @param {string} code
 */
export function cardChip(code, words = cardName(code)) {
  const traits = { class: `chip suit-${code[1]}`, role: "img", "aria-label": words };
  return h("span", { ...traits, "data-label": cardLabel(code) }, h("span", {}, words));
}

const NAMED = new RegExp(`\\b(${DECK.map(cardName).join("|")})`, "i");

/**
 * A sentence, with a chip for each card that it names.
 * @param {string} text
 */
export function withChips(text) {
  return text.split(NAMED).map((part) => {
    const code = DECK.find((each) => cardName(each) === part.toLowerCase());
    return code ? cardChip(code, part) : part;
  });
}
