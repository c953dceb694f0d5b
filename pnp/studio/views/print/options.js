// How to print: paper, sides, ink, and what a printer may need.

import { button, field, refill, select, switcher } from "/controls.js";
import { make, setText } from "/dom.js";

const OTHER = "other";
/** @type {Record<string, [string, string]>} */
const LAYOUTS = {
  fronts: ["Fronts only", "Backs are printed only where the game needs them."],
  duplex: ["Both sides", "Each back is behind its front."],
  gutterfold: ["Fold and glue", "Each back is across a fold, so it lines up on any printer."],
};
/** @type {Record<string, [string, string]>} */
const LENGTHS = {
  margin: ["Margin, mm", "What your printer leaves blank."],
  bleed: ["Bleed, mm", "How far a face runs past its cut."],
  back_offset: ["Back offset, mm", "Moves the backs right and down, as in 1.5, -0.5."],
};

export class PrintOptions {
  /** What was chosen here. The rest is as saved. @type {Record<string, string>} */
  given = {};
  /** @type {Record<string, string>} */
  #saved = {};
  /** @type {Record<string, HTMLElement>} */
  #controls = {};
  #paper = select([]);
  #ownPaper = make("input", { placeholder: "200x300 or 4x6in" });
  #ownField = field("Paper size", this.#ownPaper);
  #about = make("small", "quiet");

  /** @param {() => void} onchange @param {() => Promise<unknown>} remember */
  constructor(onchange, remember) {
    const set = (/** @type {string} */ name) => (/** @type {string} */ value) => {
      if (!value.trim() || value === this.#saved[name]) delete this.given[name];
      else this.given[name] = value;
      this.#fill();
      onchange();
    };
    /** @param {string} name @param {string} label @param {[string, string][]} choices */
    const choice = (name, label, choices) => {
      this.#controls[name] = make("div", "field", make("b", "", label), switcher(label, choices, set(name)));
      return this.#controls[name];
    };
    const lengths = Object.entries(LENGTHS).map(([name, [label, help]]) => {
      const input = make("input", { onchange: () => set(name)(input.value) });
      this.#controls[name] = field(label, input, help);
      return this.#controls[name];
    });
    this.#paper.oninput = () => {
      this.#ownField.hidden = this.#paper.value !== OTHER;
      set("paper")(this.#paper.value === OTHER ? this.#ownPaper.value : this.#paper.value);
    };
    this.#ownPaper.onchange = () => set("paper")(this.#ownPaper.value);
    this.#ownField.hidden = true;
    this.remember = button("Remember for this project", async () => {
      if (await remember()) this.given = {};
    });
    const sides = choice(
      "layout",
      "Sides",
      Object.entries(LAYOUTS).map(([value, [label]]) => [value, label]),
    );
    sides.append(this.#about);
    this.element = make(
      "div",
      "stack",
      field("Paper", this.#paper),
      this.#ownField,
      sides,
      choice("flip", "The printer turns sheets on the", [
        ["long", "Long edge"],
        ["short", "Short edge"],
      ]),
      choice("ink", "Ink", [
        ["full", "Full colour"],
        ["low", "Low ink"],
      ]),
      make("details", "", make("summary", "", "Margin and bleed"), make("div", "stack", ...lengths)),
      this.remember,
    );
  }

  get paperTitle() {
    return this.#paper.value === OTHER ? this.#value("paper") : (this.#paper.selectedOptions[0]?.text ?? "");
  }

  /** @param {PrintChoices} choices */
  show({ press, papers }) {
    this.#saved = press;
    const isOwn = this.#paper.value === OTHER && "paper" in this.given;
    refill(this.#paper, [...papers, [OTHER, "Another size…"]], isOwn ? OTHER : this.#value("paper"));
    this.#ownField.hidden = !isOwn;
    this.#fill();
  }

  /** @param {string} name */
  #value(name) {
    return this.given[name] ?? this.#saved[name];
  }

  #fill() {
    for (const [name, control] of Object.entries(this.#controls)) {
      for (const input of control.querySelectorAll("input")) {
        if (input.type === "radio") input.checked = input.value === this.#value(name);
        else if (!input.matches(":focus")) input.value = this.#value(name);
      }
    }
    for (const name of ["flip", "back_offset"]) this.#controls[name].hidden = this.#value("layout") !== "duplex";
    setText(this.#about, LAYOUTS[this.#value("layout")][1]);
    this.remember.hidden = !Object.keys(this.given).length;
  }
}
