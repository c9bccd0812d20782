// Talking to the server: one command at a time, each sent until it is answered.

import { find } from "./dom.js";
import { toast } from "./messages.js";

/** @import { View } from "./types.js" */

const POLL_MS = 150;
const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;

// Kept across a reload, so that the server still knows a game that has no saved move yet.
const seat = sessionStorage.getItem("seat") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
sessionStorage.setItem("seat", seat);

let turn = "";
let queue = Promise.resolve();
let waiting = 0;
let outages = 0;
let pollTimer = 0;
/** @type {(view: View, command: string) => void} */
let onView = () => {};

/** @param {typeof onView} listener */
export function listen(listener) {
  onView = listener;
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
  const outagesBefore = outages;
  waiting += 1;
  find("main").ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      // What was pressed while the server was away was pressed blind.
      const words = outages === outagesBefore ? choose() : undefined;
      if (words) await exchange(words);
    } catch (error) {
      reportError(error);
    } finally {
      waiting -= 1;
      if (!waiting) find("main").ariaBusy = null;
    }
  });
  return queue;
}

/** Whether an answer is still to come. */
export function isWaiting() {
  return waiting > 0;
}

/** @param {string[]} words */
async function exchange(words) {
  clearTimeout(pollTimer);
  const address = location.pathname + location.search;
  const view = await deliver(JSON.stringify([seat, turn, address, ...words]));
  if (!view) return;
  turn = view.turn;
  // Back may have been pressed meanwhile, and its own command is next.
  if (address !== location.pathname + location.search) return;
  onView(view, words[0]);
  if (view.searching || view.watching) pollTimer = setTimeout(send, POLL_MS, "look");
}

/**
 * Sending again is safe: the server plays a command only for the turn that it names.
 * @param {string} body
 * @returns {Promise<View | null>}
 */
async function deliver(body) {
  for (let tries = 0; ; tries += 1) {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch("/command", { method: "POST", body, signal });
      const text = await response.text();
      if (tries) outages += 1;
      if (tries) toast("Back in touch. The game is as the server last saved it.");
      if (response.ok) return JSON.parse(text);
      toast(text, { lasting: true });
      return null;
    } catch {
      if (!tries)
        toast("The server is not answering. Your game is saved. Trying again…", { lasting: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
