// The parts of the face as a list, in the order in which they are drawn.

import { arrange, make, setActive, setText } from "/dom.js";
import { worst } from "/findings.js";

/** @import { Editor } from "./editor.js" */

/** @type {Record<string, string | undefined>} */
const SIGNS = { text: "T", flow: "≡", picture: "▨", art: "▨", icon: "✦", group: "❏", part: "❏", row: "⋯", grid: "⋯" };
let count = 0;

export class PartList {
  element = make("ul", { className: "parts", role: "listbox", ariaLabel: "Parts", tabIndex: 0 });
  /** @type {Map<string, HTMLLIElement>} */
  #rows = new Map();
  #shown = "";
  /** The last selected row's number, from which the keys go on after it is removed. */
  #at = 0;

  /** @param {Editor} editor @param {() => void} enter takes the keyboard to the selected part */
  constructor(editor, enter) {
    this.editor = editor;
    this.element.onkeydown = (event) => {
      const keys = [...this.#rows.keys()];
      const at = keys.indexOf(editor.key);
      const [up, down] = at < 0 ? [this.#at - 1, this.#at] : [at - 1, at + 1];
      const next = { ArrowDown: down, ArrowUp: up, Home: 0, End: keys.length }[event.key];
      if (next !== undefined) editor.select(keys[Math.max(0, Math.min(next, keys.length - 1))] ?? "");
      else if (event.key === "Enter") enter();
      else if (event.key === "Escape") editor.select("");
      else if (event.key === "Delete" || event.key === "Backspace") editor.remove();
      else return;
      event.preventDefault();
    };
  }

  show() {
    const { face, key } = this.editor;
    const parts = face?.parts.filter((part) => part.listed || part.key === key) ?? [];
    this.#rows = new Map(parts.map((part) => [part.key, this.#row(part)]));
    arrange(this.element, [...this.#rows.values()]);
    const row = this.#rows.get(key);
    setActive(this.element, row);
    // Only the list scrolls. In a narrow window, the page must stay at the card.
    if (row && key !== this.#shown) {
      const { scrollTop, clientHeight } = this.element;
      this.element.scrollTop = Math.min(
        row.offsetTop,
        Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight),
      );
    }
    this.#shown = key;
    if (row) this.#at = [...this.#rows.keys()].indexOf(key);
  }

  /** @param {LookPart} part */
  #row(part) {
    const row =
      this.#rows.get(part.key) ??
      make(
        "li",
        { id: `part-${count++}`, role: "option", onclick: () => this.editor.select(part.key) },
        make("span", { ariaHidden: "true" }),
        make("span", "name"),
        make("small"),
      );
    const [sign, name, detail] = /** @type {HTMLElement[]} */ ([...row.children]);
    const result = (/** @type {string} */ key) => part.settings.find((each) => each.key === key)?.result ?? "";
    const places = this.editor.face?.places.filter((place) => place.key === part.key) ?? [];
    const size =
      places[0]?.box
        .slice(2)
        .map((length) => Math.round(Math.abs(length)))
        .join(" × ") ?? "";
    const severity = worst(part.mistakes);
    row.ariaSelected = String(part.key === this.editor.key);
    row.dataset.severity = severity;
    row.style.setProperty("--depth", String(part.depth));
    sign.className = SIGNS[part.type] ? "sign" : `sign painted ${part.type}`;
    sign.style.setProperty("--fill", result("fill") || null);
    sign.style.setProperty("--stroke", result("stroke") || null);
    setText(sign, SIGNS[part.type] ?? "");
    setText(name, part.name);
    const measure = part.type === "text" ? `${Math.round(Number(result("size")) * 10) / 10} pt` : size;
    setText(detail, severity || (!part.drawn ? "not drawn" : places.length > 1 ? `${places.length} times` : measure));
    return row;
  }
}
