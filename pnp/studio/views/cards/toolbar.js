// The controls above the table.

import { button, menu, offer, searchKeys, select, switcher, toggle } from "/controls.js";
import { make, plural, setText, titled } from "/dom.js";
import { showTally } from "/findings.js";

/** @import { Choice } from "/controls.js" */
/** @import { Actions } from "./actions.js" */
/** @import { Cards } from "./cards.js" */
/** @import { Listing } from "./listing.js" */

export class Toolbar {
  #search = make("input", { type: "search", placeholder: "Search cards", ariaLabel: "Search cards" });
  #decks = Object.assign(select([]), { ariaLabel: "Deck" });
  #kinds = Object.assign(select([]), { ariaLabel: "Kind of card" });
  #tally = make("span", "tally");
  #adder = make("span", "adder");
  #adding = "";
  #count = make("span", { className: "quiet", role: "status" });
  #notices = make("div");
  #noticed = "";

  /** @param {Cards} cards @param {Listing} listing @param {Actions} actions
   * @param {(gallery: boolean) => void} onswitch @param {() => void} toTable */
  constructor(cards, listing, actions, onswitch, toTable) {
    this.cards = cards;
    this.listing = listing;
    this.actions = actions;
    this.flagged = toggle(this.#tally, (flagged) => listing.narrow({ flagged }));
    this.flagged.element.title = "Show only the cards with findings";
    this.paste = button("Paste rows…", () => actions.paste());
    this.restore = button("Restore a card…", () => actions.restore(), "plain");
    this.filters = make("div", "filters", this.#search, this.#kinds, this.flagged.element);
    const shown = switcher("Show as", ["Table", "Gallery"], (value) => onswitch(value === "Gallery"));
    const bar = make("div", "toolbar", this.#adder, this.paste, this.#decks, this.filters, shown);
    this.element = make("div", "", bar, this.#notices);
    this.foot = make("div", "foot", this.#count, this.restore);

    this.#search.oninput = () => listing.narrow({ search: this.#search.value });
    searchKeys(this.#search, toTable);
    this.#kinds.onchange = () => listing.narrow({ kind: this.#kinds.value });
    this.#decks.onchange = () => cards.open(this.#decks.value);
  }

  /** @param {DeckData[]} decks */
  show(decks) {
    const [{ table }, { filter, rows, chosen }] = [this.cards, this.listing];
    const kinds = Object.keys(table.forms);
    /** @type {Choice[]} */
    const counted = kinds.map((kind) => [
      kind,
      `${titled(kind)} (${table.rows.filter((r) => r.kind === kind).length})`,
    ]);
    /** @type {Choice[]} */
    const titles = decks.map(({ name, title }) => [name, title]);
    offer(this.#kinds, [["", "All kinds"], ...counted], filter.kind);
    offer(this.#decks, titles, table.deck);
    [this.#kinds.hidden, this.#decks.hidden, this.restore.hidden] = [!kinds[1], !decks[1], !table.removed.length];
    if (this.#search.value !== filter.search) this.#search.value = filter.search;

    const findings = table.rows.flatMap((row) => row.findings);
    showTally(this.#tally, findings);
    Object.assign(this.flagged.input, { checked: filter.flagged, disabled: !findings.length });
    this.flagged.element.hidden = Boolean(this.cards.trouble);
    const of = rows.length === table.rows.length ? "" : `${rows.length} of `;
    setText(this.#count, of + plural(table.rows.length, "card") + (chosen.size > 1 ? `, ${chosen.size} chosen` : ""));
    this.#showAdder(filter.kind ? [filter.kind] : kinds);
    this.#adder.hidden = this.paste.hidden = table.rows.length > 0 && table.rows.every((row) => row.readOnly);
    this.#showNotices();
  }

  /** @param {string[]} kinds */
  #showAdder(kinds) {
    if (this.#adding === kinds.join()) return;
    this.#adding = kinds.join();
    /** @type {[string, () => unknown][]} */
    const items = kinds.map((kind) => [titled(kind), () => this.actions.add(kind)]);
    this.#adder.replaceChildren(items[1] ? menu("Add card", items) : button("Add card", items[0][1]));
    this.#adder.querySelector("button")?.classList.add("primary");
  }

  #showNotices() {
    const { table, trouble } = this.cards;
    if (this.#noticed === [trouble, table.workbooks].join()) return;
    this.#noticed = [trouble, table.workbooks].join();
    const notices = table.workbooks.map((file) => {
      const said = `pnp does not write to ${file}. Edit it in its own program, and each save shows here.`;
      const convert = button("Convert a copy to CSV", () => this.actions.convert(file), "primary");
      return make("div", "notice", make("p", "", said), convert);
    });
    if (trouble) notices.unshift(make("p", "notice", `${trouble} These are the cards as they last were.`));
    this.#notices.replaceChildren(...notices);
  }
}
