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
export function cardLabel(code) {
  // The variation selector keeps phones from drawing the suit as an emoji.
  return `${code[0].replace("T", "10")}${SUITS[code[1]][1]}\uFE0E`;
}

/** @param {string} code */
export function cardFace(code) {
  const picture = svg("svg", {}, svg("use", { href: `#card-${code}` }));
  return h("div", { class: `card suit-${code[1]}`, "aria-hidden": "true" }, picture);
}

/**
 * A card small enough for a list.
 * @param {string} code
 */
export function cardChip(code) {
  const traits = { class: `chip suit-${code[1]}`, role: "img", "aria-label": cardName(code) };
  return h("span", traits, cardLabel(code));
}
