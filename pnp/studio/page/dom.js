// Making and updating elements. A deck's words only ever become text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} [properties] or just its classes
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = "", ...children) {
  const element = document.createElement(tag);
  if (properties) Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...children);
  return element;
}

/** An element that is known to be there. @param {string} selector @param {ParentNode} within */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Moves only what is out of place, so that focus and scrolling stay as they are.
 * @param {Element} parent @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** Tells a screen reader which item of a list or a grid is current. @param {Element} owner @param {Element} [item] */
export function setActive(owner, item) {
  if (item) owner.setAttribute("aria-activedescendant", item.id);
  else owner.removeAttribute("aria-activedescendant");
}

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Without case and accents. @param {string} text */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Shows what stands in backticks as code. @param {string} text */
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? make("code", "", part) : part));

/** Whether a key would go into a text. @param {EventTarget | null} target */
export const takesText = (target) =>
  target instanceof HTMLElement &&
  target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])");

/** The words of a search. @param {string} text */
export const termsOf = (text) => folded(text).split(/\s+/).filter(Boolean);

/** A name from a file, as a label. @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
