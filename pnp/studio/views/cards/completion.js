// A list under a text field, of the words that fit what is typed.

import { folded, make, setActive } from "/dom.js";

const SHOWN = 50;
let lists = 0;

/**
 * Returns the list, to be put beside the input. Choosing a word fills the input and calls `onchoose`.
 * @param {HTMLInputElement} input @param {() => string[]} words @param {() => void} onchoose
 */
export function completing(input, words, onchoose) {
  const list = make("div", { id: `words-${lists++}`, className: "words", role: "listbox", popover: "manual" });
  Object.assign(list, {
    ariaLabel: "Suggestions",
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });
  Object.assign(input, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list", autocomplete: "off" });
  input.setAttribute("aria-controls", list.id);
  let at = -1;

  /** @param {number} index */
  function mark(index) {
    at = index;
    for (const [each, option] of [...list.children].entries()) option.ariaSelected = String(each === at);
    list.children[at]?.scrollIntoView({ block: "nearest" });
    setActive(input, list.children[at]);
  }

  /** @param {string[]} found */
  function show(found) {
    const options = found.slice(0, SHOWN).map((word, index) => {
      return make("div", { id: `${list.id}-${index}`, role: "option", onclick: () => choose(word) }, word);
    });
    list.replaceChildren(...options);
    if (list.isConnected) list.togglePopover(found.length > 0);
    input.ariaExpanded = String(found.length > 0);
    mark(-1);
    if (!found.length) return;
    const { left, top, bottom, width } = input.getBoundingClientRect();
    list.style.minWidth = `${width}px`;
    list.style.left = `${Math.min(left, innerWidth - list.offsetWidth - 4)}px`;
    list.style.top = `${bottom + list.offsetHeight + 8 > innerHeight ? top - list.offsetHeight - 3 : bottom + 3}px`;
  }

  function narrow() {
    const typed = folded(input.value.trim());
    const place = (/** @type {string} */ word) => (folded(word) === typed ? 0 : folded(word).startsWith(typed) ? 1 : 2);
    const found = words().filter((word) => folded(word).includes(typed));
    show(found.sort((a, b) => place(a) - place(b)));
    // Enter completes the start of a word. Anything else may be a new word.
    if (typed && found.length && place(found[0]) < 2) mark(0);
  }

  /** @param {string} word */
  function choose(word) {
    input.value = word;
    show([]);
    onchoose();
  }

  input.addEventListener("input", narrow);
  input.addEventListener("click", () => show(words()));
  input.addEventListener("blur", () => show([]));
  input.addEventListener("keydown", (event) => {
    const [by, { length }] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], list.children];
    if (by && !length) show(words());
    else if (by) mark(at < 0 && by < 0 ? length - 1 : (at + by + length) % length);
    else if (event.key === "Escape" && length) {
      show([]);
      event.stopPropagation();
    } else {
      if ((event.key === "Enter" || event.key === "Tab") && at >= 0) choose(list.children[at].textContent ?? "");
      return;
    }
    event.preventDefault();
  });
  return list;
}
