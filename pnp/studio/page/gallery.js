// Every card as it prints, with search and the ways of looking at them.

import { searchKeys, switcher, toggle } from "./controls.js";
import { make, setText, termsOf } from "./dom.js";
import { generalFindings, showTally } from "./findings.js";
import { Grid } from "./grid.js";
import { Large } from "./large.js";
import { fetchImages } from "./side.js";

/** @import { Tile } from "./tile.js" */

const NAMED_CHANGES = 4;
/** @type {[string, string][]} */
const SIDES = [
  ["front", "Fronts"],
  ["back", "Backs"],
  ["front back", "Both"],
];

export class Gallery {
  /** @type {State | undefined} */
  #state;
  /** @type {Tile[]} */
  #early = [];
  #search = make("input", { type: "search", placeholder: "Search names and text", ariaLabel: "Search" });
  #tally = make("span", { id: "tally" });
  #flagged = toggle(this.#tally, () => this.#filter());
  #greys = [0, 1].map(() => toggle("Greyscale", (on) => this.#setGrey(on)));
  #large = new Large(this.#greys[1].element);
  #nothing = make("p", { className: "nothing", hidden: true });
  #status = make("span", { id: "status", role: "status" }, "Watching for saves.");
  #count = make("span", { id: "count" });
  #scroller = make("div", { id: "cards", tabIndex: -1 });

  /** @param {HTMLElement} parent @param {(data: TileData) => void} [onclick] in place of the large view */
  constructor(parent, onclick) {
    this.grid = new Grid(this.#scroller, (tile) => (onclick ? onclick(tile.data) : this.#large.open(tile)));
    const zoom = make("input", { type: "range", min: "2", max: "8", step: "0.2", value: "3.8" });
    const sides = switcher("Sides", SIDES, (value) => {
      this.element.dataset.sides = value;
    });
    const size = make("label", "zoom", "Size", zoom);
    this.toolbar = make(
      "div",
      "toolbar looking",
      this.#search,
      sides,
      this.#greys[0].element,
      size,
      this.#flagged.element,
    );
    this.#flagged.element.title = "Show only the cards with findings";
    this.#scroller.append(this.grid.element, this.#nothing);
    const foot = make("div", "foot", this.#status, this.#count);
    this.element = make("div", "gallery", this.grid.contents, this.#scroller, foot, this.#large.element);
    this.element.dataset.sides = "front";
    parent.append(this.toolbar, this.element);

    zoom.oninput = () => {
      this.element.style.setProperty("--zoom", zoom.value);
      fetchImages();
    };
    this.#search.oninput = () => {
      this.#filter();
      this.#scroller.scrollTo(0, 0);
    };
    searchKeys(this.#search);
  }

  /** @param {State} state */
  update(state) {
    if (state === this.#state) return;
    const changed = [...new Set([...this.#early, ...this.grid.show(state.decks)])];
    this.#early = state.early ? changed : [];
    if (this.#state) this.#announce(changed);
    this.#state = state;
    const onCards = [...this.grid.tiles.values()].flatMap((tile) => tile.data.findings);
    const all = [...generalFindings(state), ...onCards];
    showTally(this.#tally, all);
    this.#flagged.input.disabled = !onCards.length;
    this.#flagged.input.checked &&= onCards.length > 0;
    this.#filter();
  }

  /** @param {boolean} on */
  #setGrey(on) {
    this.element.classList.toggle("grey", on);
    for (const { input } of this.#greys) input.checked = on;
  }

  #filter() {
    const terms = termsOf(this.#search.value);
    const [all, flagged] = [[...this.grid.tiles.values()], this.#flagged.input.checked];
    const visible = this.grid.filter((tile) => (flagged && !tile.data.findings.length ? Infinity : tile.rank(terms)));
    setText(this.#count, `${visible.length === all.length ? "" : `${visible.length} of `}${all.length} shown`);
    const none = this.#state?.studio?.empty
      ? "This folder has no cards yet."
      : "No cards yet. They appear here when you save.";
    setText(this.#nothing, all.length ? "No card matches." : none);
    this.#nothing.hidden = visible.length > 0;
    this.#large.follow(all, visible, this.#state ? generalFindings(this.#state) : []);
  }

  /** @param {Tile} tile */
  #goTo(tile) {
    if (tile.element.hidden) {
      [this.#search.value, this.#flagged.input.checked] = ["", false];
      this.#filter();
    }
    tile.element.scrollIntoView({ block: "center" });
    tile.flash();
  }

  /** @param {Tile[]} changed */
  #announce(changed) {
    const named = changed.slice(0, NAMED_CHANGES);
    const links = named.map((tile) => make("button", { onclick: () => this.#goTo(tile) }, tile.data.name));
    const more = changed.length > links.length ? `and ${changed.length - links.length} more` : "";
    const time = new Date().toLocaleTimeString();
    const lead = changed.length ? `Redrawn at ${time}:` : `Read at ${time}. No drawing changed.`;
    this.#status.replaceChildren(lead, ...links, more);
    for (const tile of changed) tile.flash();
  }
}
