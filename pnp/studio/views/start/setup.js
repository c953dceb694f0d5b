// A project's columns, look and size, beside the cards that they give.

import { acceptDrops, field, refill, select, switcher } from "/controls.js";
import { choose } from "/dialogs.js";
import { make, plural, setText, titled } from "/dom.js";
import { showFindings, tally, worst } from "/findings.js";
import { tilesOf } from "/live.js";
import { Spread } from "/spread.js";
import { addPictures, saveChoice } from "./choices.js";
import { filesButton } from "./dropping.js";
import { columnRow } from "./roles.js";
import { fan } from "./samples.js";
import { inMillimetres, sizeChoices } from "./sizes.js";

const MOST_CARDS = 60;
const OTHER = "other";

export const nextSteps = () => [
  make("a", { href: "#cards", className: "button" }, "Edit the cards"),
  make("a", { href: "#print", className: "button primary" }, "Print"),
];

export class Setup {
  /** @type {StartProject | undefined} */
  #project;
  /** @type {State | undefined} */
  #state;
  #kindName = "";
  #side = "front";
  #known = "";
  #saving = 0;
  #title = make("h2");
  #count = make("p", "quiet");
  #kinds = make("div");
  #columns = make("div", "columns");
  #size = select([]);
  #markup = make("input", { type: "checkbox" });
  #findings = make("div");
  #tally = make("summary");
  #flagged = make("details", "", this.#tally, this.#findings);

  /** @param {StartOffers} offers @param {Element} scroller @param {() => unknown} reload */
  constructor(offers, scroller, reload) {
    this.reload = reload;
    this.offers = offers;
    this.spread = new Spread(scroller);
    this.looks = offers.looks.map(({ name, about }) => {
      const radio = make("input", { type: "radio", name: "start-look", value: name });
      radio.oninput = () => this.#save("set_look", { look: name }, "changing the look");
      return { radio, label: make("label", { title: about }, radio, fan(name, 1), titled(name)) };
    });
    this.#size.onchange = () => this.#setSize();
    this.#markup.oninput = () => this.#save("set_markup", { on: this.#markup.checked });
    const drop = (/** @type {File[]} */ files) => this.#project && addPictures(this.#project, files);
    const looks = make("div", { className: "looks", role: "radiogroup", ariaLabel: "Look" });
    looks.append(...this.looks.map(({ label }) => label));
    this.ofSheet = make(
      "section",
      "stack",
      make("h3", "", "What each column is"),
      this.#columns,
      make("label", "markup", this.#markup, "Use markup: **bold**, <i>tags</i>, [[icons]]"),
      make("div", "row", filesButton("Add pictures…", drop), make("small", "quiet", "Or drop them here.")),
    );
    const look = make("section", "stack", make("h3", "", "Look"), looks, field("Size", this.#size));
    const sides = switcher("Sides", ["Fronts", "Backs"], (value) => {
      this.#side = value === "Backs" ? "back" : "front";
      this.#showCards();
    });
    const head = make(
      "div",
      "head",
      make("div", "", this.#title, this.#count),
      make("div", "row", sides, ...nextSteps()),
    );
    const cards = make(
      "section",
      { className: "shown stack", ariaLabel: "Cards" },
      head,
      this.#flagged,
      this.spread.element,
    );
    this.element = make("div", "setup", make("div", "settings", this.#kinds, look, this.ofSheet), cards);
    acceptDrops(this.element, (files) => this.#kind?.sheet && drop(files));
  }

  get #kind() {
    const kinds = this.#project?.kinds ?? [];
    return kinds.find(({ name }) => name === this.#kindName) ?? kinds.at(0);
  }

  /** @param {StartProject} project */
  show(project) {
    this.#project = project;
    const known = JSON.stringify([project, this.#kindName]);
    // While a choice is on its way, an older state must not take it back.
    if (known !== this.#known && !this.#saving) {
      this.#showChoices(project);
      this.#known = known;
    }
    this.#showCards();
  }

  /** @param {State} state */
  update(state) {
    this.#state = state;
    this.#showCards();
  }

  /** @param {StartProject} project */
  #showChoices(project) {
    const [kind, focused] = [/** @type {StartKind} */ (this.#kind), document.activeElement?.id];
    const kinds = select(
      project.kinds.map(({ name }) => [name, titled(name)]),
      kind.name,
    );
    kinds.id = "start-kind";
    kinds.onchange = () => {
      this.#kindName = kinds.value;
      this.show(this.#project ?? project);
    };
    this.#kinds.replaceChildren(field("Kind of card", kinds));
    this.#kinds.hidden = project.kinds.length < 2;
    for (const { radio } of this.looks) radio.checked = radio.value === kind.look;
    const named = Object.entries(this.offers.sizes).find(([, size]) => String(size) === String(kind.size))?.[0];
    /** @type {[string, string][]} */
    const own = named ? [] : [[kind.size.join("x"), inMillimetres(kind.size)]];
    refill(this.#size, [...own, ...sizeChoices(this.offers), [OTHER, "Another size…"]], named ?? own[0][0]);
    this.#markup.checked = project.hasMarkup;
    this.ofSheet.hidden = !kind.sheet;
    this.#columns.replaceChildren(
      ...kind.columns.map((column) =>
        columnRow(column, (roles) => this.#save("set_roles", { number: column.number, roles })),
      ),
    );
    if (focused) (document.getElementById(focused) ?? document.getElementById(focused.replace(/\d+$/, "0")))?.focus();
  }

  #showCards() {
    const kind = this.#kind;
    if (!kind || !this.#state) return;
    const ids = new Set(kind.cards);
    const tiles = tilesOf(this.#state).filter(({ card }) => card && ids.has(card));
    const [sheet, more] = [kind.sheet?.split(/[/\\]/).at(-1), tiles.length > MOST_CARDS];
    setText(this.#title, this.#project?.title ?? "");
    const from = sheet ? ` from ${sheet}` : "";
    setText(this.#count, `${plural(tiles.length, "card")}${from}.${more ? ` Here are the first ${MOST_CARDS}.` : ""}`);
    const findings = tiles.flatMap((tile) => tile.findings);
    this.#flagged.hidden = !findings.length;
    setText(this.#tally, tally(findings));
    if (showFindings(this.#findings, findings.slice(0, MOST_CARDS))) this.#flagged.open = worst(findings) === "error";
    /** @type {("front" | "back")[]} */
    const sides = this.#side === "back" ? ["back"] : kind.isTwoSided ? ["front", "back"] : ["front"];
    const shown = tiles.slice(0, MOST_CARDS).flatMap((drawn) => {
      const copies = drawn.copies === 1 ? "" : ` × ${drawn.copies}`;
      return sides.map((side) => ({ drawn, side, caption: `${drawn.name}${side === "back" ? ", back" : copies}` }));
    });
    this.spread.show(shown);
  }

  async #setSize() {
    if (this.#size.value !== OTHER) return this.#save("set_look", { size: this.#size.value });
    const size = make("input");
    const content = [field("Width and height", size, "In millimetres, as 63x88, or in inches, as 3.5x2.5in.")];
    if ((await choose("Another size", content, ["Cancel", "Set"])) !== "Set")
      return this.#project && this.#showChoices(this.#project);
    return this.#save("set_look", { size: size.value });
  }

  /** @param {string} action @param {object} body @param {string} [label] */
  async #save(action, body, label) {
    if (!this.#project) return;
    this.#saving += 1;
    try {
      await saveChoice(this.#project, action, { kind: this.#kind?.name, ...body }, label);
    } finally {
      this.#saving -= 1;
      this.#known = "";
      this.reload();
    }
  }
}
