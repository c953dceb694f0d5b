// Which card and side to work on, and what to add to it.

import { choosePicture, menu, offer, switcher, toggle } from "/controls.js";
import { arrange, make } from "/dom.js";
import { showing } from "./content.js";

/** @import { Editor } from "./editor.js" */

/** Sizes of new parts, as shares of the card's shorter side. */
const [LINE_OF_TEXT, SQUARE, WIDE, RULE] = [
  [0.7, 0.14],
  [0.4, 0.4],
  [0.5, 0.3],
  [0.6, 0],
];
export const PICTURE = [0.5, 0.5];

export class Toolbar {
  #kind = make("select", { ariaLabel: "Kind" });
  #card = make("select", { ariaLabel: "Card" });
  #adding = make("div", "row adding");
  #fields = "";

  /** @param {Editor} editor @param {(on: boolean) => void} onguides @param {() => void} onadded */
  constructor(editor, onguides, onadded) {
    this.editor = editor;
    this.onadded = onadded;
    this.#kind.onchange = () => editor.show({ kind: this.#kind.value });
    this.#card.onchange = () => editor.show({ card: this.#card.value });
    this.side = switcher(
      "Side",
      [
        ["front", "Front"],
        ["back", "Back"],
      ],
      (side) => editor.show({ side }),
    );
    const toggles = [toggle("Guides", onguides), toggle("Snap", (snaps) => Object.assign(editor, { snaps }))];
    for (const { input } of toggles) input.checked = true;
    const aids = make("div", "row aids", ...toggles.map(({ element }) => element));
    this.element = make("div", "toolbar", this.#kind, this.#card, this.side, this.#adding, aids);
  }

  /** @param {LookFace} face */
  show({ kinds, cards, hasBack, fields }) {
    const { kind, card, side } = this.editor.choice;
    offer(this.#kind, kinds, kind);
    offer(this.#card, cards, card);
    this.#kind.hidden = kinds.length < 2;
    this.side.hidden = !hasBack;
    for (const radio of this.side.querySelectorAll("input")) radio.checked = radio.value === side;
    if (this.#fields !== JSON.stringify(fields)) arrange(this.#adding, this.#menus(fields));
    this.#fields = JSON.stringify(fields);
  }

  /** @param {LookFace["fields"]} fields */
  #menus(fields) {
    /** @type {(type: string, content: string | File, size: number[]) => Promise<void>} */
    const add = (type, content, size) => this.editor.add(type, content, size).then(this.onadded);
    /** @type {(label: string, type: string, content: string, size: number[]) => [string, () => unknown]} */
    const item = (label, type, content, size) => [label, () => add(type, content, size)];
    const texts = fields.filter(({ type }) => type !== "picture");
    return [
      menu("Add text", [
        item("Your own words", "text", "Text", LINE_OF_TEXT),
        ...texts.map((each) =>
          item(
            `Each card's ${each.label.toLowerCase()}`,
            "text",
            showing(each),
            each.type === "text" ? [0.8, 0.35] : LINE_OF_TEXT,
          ),
        ),
      ]),
      menu("Picture", [
        ["From a file…", () => choosePicture((file) => add("picture", file, PICTURE))],
        item("Each card's own picture", "picture", "", PICTURE),
      ]),
      menu("Shape", [
        item("Rectangle", "rect", "", WIDE),
        item("Ellipse", "ellipse", "", SQUARE),
        item("Hexagon", "hexagon", "", [0.4, 0.35]),
        item("Line", "line", "", RULE),
      ]),
    ];
  }
}
