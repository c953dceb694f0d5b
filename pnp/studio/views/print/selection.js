// What to print: everything, some cards, a deck list or only what changed, and how many sets.

import { field, refill, select } from "/controls.js";
import { make, setText } from "/dom.js";
import { Picker } from "./picker.js";

/** @param {PrintChoices["records"][0]} record */
function recordTitle({ time, isDownload }) {
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  return `${isDownload ? "Download" : "pnp build"}, ${when}`;
}

export class Selection {
  #deck = select([]);
  #deckField = field("Deck", this.#deck);
  #list = select([]);
  #since = select([]);
  #sets = make("input", { value: "1", inputMode: "numeric" });
  #all = make("input", { type: "checkbox" });
  #allRow = make("label", "tick", this.#all, "The game’s other cards too");
  #noRecord = make("small", "quiet", "After your first download.");
  /** @type {Record<string, {radio: HTMLInputElement, label: HTMLElement, row: HTMLElement, more?: HTMLElement}>} */
  #ways = {};

  /** @param {() => void} onchange @param {() => void} ondeck */
  constructor(onchange, ondeck) {
    this.picker = new Picker(onchange);
    /** @param {string} name @param {string} text @param {HTMLElement} [more] */
    const way = (name, text, more) => {
      const radio = make("input", { type: "radio", name: "print-what", checked: name === "all" });
      radio.oninput = () => {
        this.#reveal();
        onchange();
      };
      const label = make("span", "", text);
      const row = make("div", "way", make("label", "tick", radio, label), ...(more ? [more] : []));
      this.#ways[name] = { radio, label, row, more };
      return row;
    };
    const ways = make(
      "div",
      { role: "radiogroup", ariaLabel: "What to print" },
      way("all", "Everything"),
      way("cards", "Some cards", this.picker.element),
      way("list", "A deck list", field("List", this.#list)),
      way("since", "Only what changed", field("Since", this.#since)),
    );
    this.#ways.since.row.append(this.#noRecord);
    for (const input of [this.#list, this.#since, this.#sets, this.#all]) input.onchange = onchange;
    this.#deck.onchange = ondeck;
    const sets = field(
      "Sets",
      this.#sets,
      "With several, each card is marked with its set. 13-15 replaces just those.",
    );
    sets.classList.add("sets");
    this.element = make("div", "stack", this.#deckField, ways, this.#allRow, sets);
  }

  get deck() {
    return this.#deck.value;
  }

  get order() {
    const is = (/** @type {string} */ name) => this.#ways[name].radio.checked;
    const sets = this.#sets.value.trim();
    return {
      deck: this.deck,
      sets: sets === "1" ? "" : sets,
      all: !this.#allRow.hidden && this.#all.checked,
      cards: is("cards") ? this.picker.names : undefined,
      list: is("list") ? this.#list.value : undefined,
      since: is("since") ? this.#since.value : undefined,
    };
  }

  /** After an edit, it is the latest download that matters. */
  compareWithLatest() {
    this.#since.value = "";
  }

  /** @param {PrintChoices} choices @param {DeckData[]} decks */
  show({ deck, lists, records, isOverlay }, decks) {
    this.#deck.replaceChildren(...decks.map(({ name, title }) => new Option(title, name, false, name === deck)));
    this.#deckField.hidden = decks.length < 2;
    const shown = decks.find(({ name }) => name === deck);
    if (shown) this.picker.show(shown);
    refill(this.#list, lists);
    if (!this.#ways.since.radio.checked) this.compareWithLatest();
    refill(
      this.#since,
      records.map((record) => [record.name, recordTitle(record)]),
    );
    const { all, list, since } = this.#ways;
    setText(all.label, isOverlay ? "Your new and changed cards" : "Everything");
    list.row.hidden = list.radio.disabled = !lists.length;
    since.radio.disabled = !records.length;
    this.#noRecord.hidden = records.length > 0;
    if ([list, since].some(({ radio }) => radio.checked && radio.disabled)) all.radio.checked = true;
    this.isOverlay = isOverlay;
    this.#reveal();
  }

  #reveal() {
    for (const { radio, more } of Object.values(this.#ways)) if (more) more.hidden = !radio.checked;
    this.#allRow.hidden = !this.isOverlay || this.#ways.cards.radio.checked || this.#ways.list.radio.checked;
  }
}
