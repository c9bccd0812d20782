// Talking to the server: one command at a time, each sent until it is answered.

import { button, find } from "./dom.js";
import { toast } from "./messages.js";
import { request } from "./transport.js";

/** @import { View } from "./types.js" */

const POLL_MS = 150;
const RETRY_MS = 1000;

// It is kept across a reload, so that the server still knows a game that has no saved move yet,
// but only then, so that a duplicated tab gets a seat of its own.
const seat = sessionStorage.getItem("seat") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
addEventListener("pageshow", () => sessionStorage.removeItem("seat"));
addEventListener("pagehide", () => sessionStorage.setItem("seat", seat));

/** Of the latest view. */
let at = { turn: "", address: "", visit: 0 };
let queue = Promise.resolve();
let waiting = 0;
let journeys = 0;
/** Counts what a player cannot have typed ahead for: an outage, another screen, a lost command. */
let surprises = 0;
let pollTimer = 0;
let isComplaining = false;
/** @type {(view: View) => void} */
let onView = () => {};

/**
 * Open the browser's address, and keep it in step with the views from then on.
 * @param {typeof onView} listener
 */
export function listen(listener) {
  onView = listener;
  addEventListener("popstate", followAddress);
  // A phone that wakes, or a tab that is returned to, may have missed moves made elsewhere.
  const refresh = () => enqueue(() => exchange([document.hidden ? "rest" : "open"]));
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", refresh);
  followAddress();
}

/** @param {string} address */
export function go(address) {
  history.pushState("inside", "", address);
  followAddress();
}

export function goBack() {
  if (history.state) history.back();
  else go("/");
}

/**
 * @param {...string} words A command and its arguments. Resolves when its answer has been drawn.
 */
export function send(...words) {
  return sendLater(() => words);
}

/**
 * For a command that depends on the answers to those before it, as typed-ahead keys do.
 * @param {() => string[] | undefined} choose
 */
export function sendLater(choose) {
  const surprisesBefore = surprises;
  return whileBusy(async () => {
    const words = surprises === surprisesBefore && choose();
    if (words) await exchange(words);
  });
}

/**
 * A button that sends a command.
 * @param {string} label
 * @param {string[]} words
 * @param {import("./dom.js").Traits} traits
 */
export function command(label, words, traits = {}) {
  return button(label, () => send(...words), traits);
}

/** Whether an answer is still to come. */
export function isWaiting() {
  return waiting > 0;
}

function followAddress() {
  const address = location.pathname + location.search;
  journeys += 1;
  whileBusy(() => exchange(["open"], address));
}

/** @param {() => Promise<void>} task */
async function whileBusy(task) {
  waiting += 1;
  find("main").ariaBusy = "true";
  await enqueue(task);
  waiting -= 1;
  if (!waiting) find("main").ariaBusy = null;
}

/** @param {() => Promise<void>} task */
function enqueue(task) {
  queue = queue.then(task).catch(reportError);
  return queue;
}

/**
 * @param {string[]} words
 * @param {string} [requested] An address to go to.
 */
async function exchange(words, requested) {
  clearTimeout(pollTimer);
  const view = await deliver(JSON.stringify([seat, at.turn, requested ?? at.address, ...words]));
  if (requested) journeys -= 1;
  if (!view) return;
  if (view.stale || view.visit !== at.visit) surprises += 1;
  const isPushed = view.visit > at.visit && words[0] !== "open" && !view.stale;
  at = view;
  if (view.searching || view.watching)
    pollTimer = setTimeout(enqueue, POLL_MS, () => exchange(["look"]));
  onView(view);
  // If Back or a link has been pressed meanwhile, the address is ahead of this view.
  if (journeys || view.address === location.pathname + location.search) return;
  if (isPushed) history.pushState("inside", "", view.address);
  else history.replaceState(history.state, "", view.address);
}

/**
 * Sending again is safe: the server plays a command only for the turn that it names.
 * @param {string} body
 * @returns {Promise<View | null>}
 */
async function deliver(body) {
  for (;;) {
    try {
      const view = JSON.parse(await request(body));
      if (isComplaining) {
        surprises += 1;
        toast("Back in touch. The game is as the server last saved it.");
      } else if (view.stale) toast("The page was out of date, so that was not done.");
      isComplaining = false;
      return view;
    } catch (error) {
      if (error instanceof RangeError) {
        complain(error.message);
        return null;
      }
      complain("The server is not answering. Your game is saved. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} words */
function complain(words) {
  isComplaining = true;
  toast(words, { lasting: true });
}
