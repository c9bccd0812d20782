// Building elements. Text only ever goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Traits */

const LISTENERS = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Traits} traits Attributes and, under the names in LISTENERS, listeners.
 * @param {...Child} children
 */
export function h(tag, traits = {}, ...children) {
  return filled(document.createElement(tag), traits, children);
}

/**
 * @param {string} tag
 * @param {Traits} traits
 * @param {...Child} children
 */
export function svg(tag, traits = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Traits} traits
 * @param {Child[]} children
 */
function filled(element, traits, children) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  // A child that is left out keeps its place, so that `update` pairs up the ones after it.
  element.append(...children.map((child) => child || ""));
  return element;
}

/**
 * Give an element new children. Those of the same kind in the same place are changed and not
 * replaced, and so keep their focus, their scrolling, and any press that is under way.
 * @param {HTMLElement} parent It takes the focus from a control that goes.
 * @param {...Child} children
 */
export function update(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, h("div", {}, ...children));
  if (focused && !focused.isConnected) parent.focus();
}

/**
 * @param {Node} parent
 * @param {Node} draft
 */
function patchChildren(parent, draft) {
  const [olds, freshes] = [[...parent.childNodes], [...draft.childNodes]];
  for (const [n, fresh] of freshes.entries()) {
    if (!olds[n]) parent.appendChild(fresh);
    else if (olds[n].nodeName === fresh.nodeName) patch(olds[n], fresh);
    else olds[n].replaceWith(fresh);
  }
  for (const old of olds.slice(freshes.length)) old.remove();
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  if (!(old instanceof Element && fresh instanceof Element)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    // The content security policy allows a style only through this property.
    else if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    Object.assign(old, Object.fromEntries(LISTENERS.map((name) => [name, fresh[name]])));
  }
  // Once a list has been used, its attributes no longer say what it shows.
  const chosen = fresh instanceof HTMLSelectElement ? fresh.selectedIndex : 0;
  patchChildren(old, fresh);
  if (old instanceof HTMLSelectElement && old.selectedIndex !== chosen) old.selectedIndex = chosen;
}

/**
 * A screen's name, which takes the focus when the screen opens.
 * @param {string} words
 */
export function heading(words) {
  return h("h1", { tabindex: -1 }, words);
}

/** @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}
