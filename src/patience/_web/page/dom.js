// Building elements. Text only ever goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Traits */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Traits} traits Attributes and, under names such as "onclick", listeners.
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
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/**
 * Give an element new children. Those that look the same stay, and so keep their focus, their
 * scrolling, and any press that is under way.
 * @param {HTMLElement} parent It takes the focus from a control that goes without a namesake.
 * @param {...Child} children
 */
export function update(parent, ...children) {
  const focused = document.activeElement;
  patch(parent, h("div", {}, ...children));
  if (!focused || focused.isConnected) return;
  const name = CSS.escape(focused.getAttribute("name") ?? "");
  const namesake = parent.querySelector(`[name="${name}"]`);
  (namesake instanceof HTMLElement ? namesake : parent).focus();
}

/**
 * @param {Node} parent
 * @param {Node} draft
 */
function patch(parent, draft) {
  const spare = new Set(parent.childNodes);
  const children = [...draft.childNodes].map((fresh) => {
    const old = [...spare].find((each) => canBecome(each, fresh));
    if (!old) return fresh;
    spare.delete(old);
    patch(old, fresh);
    return old;
  });
  for (const old of spare) old.remove();
  for (const [n, child] of children.entries()) {
    if (parent.childNodes[n] !== child) parent.insertBefore(child, parent.childNodes[n] ?? null);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function canBecome(old, fresh) {
  // A button keeps its listener, so it must keep its words too.
  const isWhole = old instanceof HTMLButtonElement;
  return isWhole ? old.isEqualNode(fresh) : old.cloneNode().isEqualNode(fresh.cloneNode());
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Traits} traits
 */
export function button(label, action, traits = {}) {
  return h("button", { type: "button", name: label, onclick: () => action(), ...traits }, label);
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Traits} traits
 */
export function link(label, href, traits = {}) {
  return h("a", { class: "button", href, ...traits }, label);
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
