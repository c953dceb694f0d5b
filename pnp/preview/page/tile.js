// A card or piece in the grid, with its name and findings.

import { make, setText } from "./dom.js";
import { showFindings, worst } from "./findings.js";
import { Side } from "./side.js";

// Anything wider may be shrunk to fit the window, so its caption gives its size.
const WIDE = 150;

export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const rounded = (length) => Math.round(length * 100) / 100;
export const measure = ({ width, height }) => `${rounded(width)} × ${rounded(height)} mm`;

export function setForm(element, { width, height, back }) {
  element.classList.toggle("one-sided", !back);
  element.style.setProperty("--width", width);
  element.style.setProperty("--height", height);
}

export class Tile {
  constructor(enlarge) {
    this.sides = [new Side("front", "grid"), new Side("back", "grid")];
    this.button = make("button", "sides", ...this.sides.map((side) => side.element));
    this.button.onclick = () => enlarge(this);
    this.name = make("span", "name");
    this.remark = make("span", "remark");
    this.findings = make("div", "findings");
    this.element = make("figure", "tile", this.button, make("figcaption", "", this.name, " ", this.remark), this.findings);
  }

  // Says whether it looks different from before.
  show(data) {
    const before = this.data;
    if (JSON.stringify(before) === JSON.stringify(data)) return false;
    this.data = data;
    this.words = folded([data.words, ...data.findings.map((found) => `${found.rule} ${found.message}`)].join(" "));
    setForm(this.element, data);
    this.element.dataset.severity = worst(data.findings);
    this.button.ariaLabel = data.name;
    for (const side of this.sides) side.show(data);
    setText(this.name, data.name);
    const remarks = [
      data.copies !== 1 && `×${data.copies}`,
      data.width > WIDE && measure(data),
      data.reason,
      data.stale && "last good",
    ];
    setText(this.remark, remarks.filter(Boolean).join(" · "));
    showFindings(this.findings, data.findings);
    return before?.front !== data.front || before.back !== data.back;
  }

  flash() {
    const ring = (colour) => ({ outline: `3px solid ${colour}`, outlineOffset: "4px" });
    this.button.animate([ring("#3d8bfd"), ring("#3d8bfd"), ring("transparent")], 1800);
  }

  discard() {
    for (const side of this.sides) side.discard();
  }
}
