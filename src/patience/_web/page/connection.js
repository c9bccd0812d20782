// Sending commands, one at a time and each until it is answered, and keeping the address in step.

import { find } from "./dom.js";
import { toast } from "./messages.js";
import { isSite, request } from "./transport.js";

/** @import { View } from "./types.js" */

const SEARCH_POLL_MS = 150;
const IDLE_POLL_MS = 5000;
const RETRY_MS = 1000;
/** Safari throws after 100 changes of address in 10 seconds. */
const ADDRESS_CHANGES = { most: 60, ms: 10_000 };

// It is kept across a reload, so that the server still knows a game that has no saved move yet,
// but only then, so that a duplicated tab gets a controller of its own.
const tab =
  inSession((it) => it.getItem("tab")) ?? crypto.getRandomValues(new Uint32Array(2)).join();
addEventListener("pageshow", () => inSession((it) => it.removeItem("tab")));
addEventListener("pagehide", () => inSession((it) => it.setItem("tab", tab)));

/** @type {View | null} */
let latest = null;
let serial = Date.now();
let queue = Promise.resolve();
/** Commands that are still to be answered, and how many of them may be moves or are by Back. */
const waiting = { commands: 0, moves: 0, journeys: 0 };
/** Counts what a player cannot have typed ahead for: another screen, or a dropped command. */
let surprises = 0;
let isOffline = false;
let pollTimer = 0;
let addressTimer = 0;
/** @type {number[]} */
let addressChanges = [];
/** @type {(view: View, changed: string) => void} */
let onView = () => {};

/**
 * Open the browser's address, and keep it in step with the views from then on.
 * @param {typeof onView} listener
 */
export function connect(listener) {
  onView = listener;
  const report = () => {
    const isAway = document.hidden || !document.hasFocus();
    enqueue(() => exchange([isAway ? "away" : "return"]));
  };
  addEventListener("popstate", openAddress);
  addEventListener("focus", report);
  addEventListener("blur", report);
  document.addEventListener("visibilitychange", report);
  openAddress();
}

/**
 * The site has only one file to serve, so there an address goes after a #.
 * @param {string} address
 */
export function urlFor(address) {
  return new URL(isSite ? `#${address}` : address, location.href).href;
}

export function goBack() {
  if (history.state) history.back();
  else send("close");
}

/**
 * @param {...string} words A command and its arguments. Resolves when its answer has been drawn.
 */
export function send(...words) {
  return sendLater(() => words, words[0] !== "hold");
}

/**
 * For a command that depends on the answers to those before it.
 * @param {() => string[] | undefined} choose
 */
export async function sendLater(choose, mayMove = true) {
  if (isOffline && waiting.moves) return; // One move can wait for the server, but none is made blind.
  const surprisesBefore = surprises;
  waiting.moves += Number(mayMove);
  await whileBusy(async () => {
    const words = surprises === surprisesBefore && choose();
    if (words) await exchange(words);
  });
  waiting.moves -= Number(mayMove);
}

/** Whether an answer is still to come. */
export function isWaiting() {
  return waiting.commands > 0;
}

function openAddress() {
  const path = isSite ? "/" : location.pathname + location.search;
  const address = location.hash.startsWith("#/") ? location.hash.slice(1) : path;
  clearTimeout(addressTimer);
  waiting.journeys += 1;
  whileBusy(() => exchange(["open", address], true));
}

/** @param {() => Promise<void>} task */
async function whileBusy(task) {
  waiting.commands += 1;
  find("main").setAttribute("aria-busy", "true");
  await enqueue(task);
  waiting.commands -= 1;
  if (!waiting.commands) find("main").removeAttribute("aria-busy");
}

/** @param {() => Promise<void>} task */
function enqueue(task) {
  queue = queue.then(task).catch(reportError);
  return queue;
}

/**
 * @param {string[]} command
 * @param {boolean} isJourney Whether it follows the browser's address, and so adds no entry.
 */
async function exchange(command, isJourney = false) {
  clearTimeout(pollTimer);
  serial += 1;
  const utc_offset = -60 * new Date().getTimezoneOffset();
  const turn = latest?.turn ?? "";
  const restore = latest ? restoringCommands(latest) : [];
  const answer = await deliver(JSON.stringify({ tab, serial, utc_offset, turn, command, restore }));
  waiting.journeys -= Number(isJourney);
  if (!answer) return;
  const { view, changed } = answer;
  latest = view;
  if (view.dropped || view.opened) surprises += 1;
  const poll = () => enqueue(() => exchange(["look"]));
  if (view.searching) pollTimer = setTimeout(poll, SEARCH_POLL_MS);
  else if (!document.hidden) pollTimer = setTimeout(poll, IDLE_POLL_MS);
  onView(view, changed);
  // If Back has been pressed meanwhile, the address is ahead of this view.
  if (!waiting.journeys) showAddress(view.address, view.opened && !isJourney);
}

/**
 * They bring a server that has been restarted to this view.
 * @param {View} view
 */
function restoringCommands({ address, board }) {
  const held = board?.layout.piles.find((pile) => pile.name === board.held);
  const card = held?.cards.at(-(board?.held_count ?? 1));
  return [["open", address], ...(held && card ? [["hold", held.name, card]] : [])];
}

/**
 * @param {string} address
 * @param {boolean} isNewEntry
 */
function showAddress(address, isNewEntry) {
  const [url, now] = [urlFor(address), performance.now()];
  clearTimeout(addressTimer);
  if (url === location.href) return;
  // Back leaves a game's exercises, however many of them have been tried.
  isNewEntry &&= url.split("?move=")[0] !== location.href.split("?move=")[0];
  addressChanges = addressChanges.filter((at) => now - at < ADDRESS_CHANGES.ms);
  if (!isNewEntry && addressChanges.length >= ADDRESS_CHANGES.most) {
    addressTimer = setTimeout(showAddress, RETRY_MS, address, false);
    return;
  }
  addressChanges.push(now);
  if (isNewEntry) history.pushState("inside", "", url);
  else history.replaceState(history.state, "", url);
}

/**
 * Sending again is safe: a command is carried out once, and only for the turn that it names.
 * @param {string} body
 * @returns {Promise<{view: View, changed: string} | null>}
 */
async function deliver(body) {
  for (;;) {
    try {
      const answer = JSON.parse(await request(body));
      if (isOffline) toast("Back in touch.");
      isOffline = false;
      return answer;
    } catch (error) {
      if (error instanceof RangeError) {
        toast(error.message);
        return null;
      }
      isOffline = true;
      toast("The server is not answering. Trying again…", { lasting: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // The browser refuses storage.
  }
}
