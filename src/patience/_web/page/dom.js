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
 * Give an element new children, unless they look the same. Focus stays on the control that had it.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function update(parent, ...children) {
  const draft = h("div", {}, ...children);
  if (draft.innerHTML === parent.innerHTML) return;
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...draft.childNodes);
  if (!hadFocus) return;
  const controls = [...parent.querySelectorAll("button, a, input, select")];
  const name = focused?.getAttribute("name");
  const heir = controls.find((each) => name && each.getAttribute("name") === name) ?? controls[0];
  (heir instanceof HTMLElement ? heir : parent).focus();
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

/** @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}
