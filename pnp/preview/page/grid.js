// The decks, their sections and the list of contents. Elements last from one state to the next.

import { arrange, make, setText } from "./dom.js";
import { worst } from "./findings.js";
import { enlarge } from "./large.js";
import { Tile } from "./tile.js";

let sections = new Map();
export let tiles = new Map();

class Section {
  constructor(title) {
    this.deck = make("span", "deck");
    this.grid = make("div", "grid");
    this.element = make("section", "", make("h2", "", title, " ", this.deck), this.grid);
    this.count = make("span", "count");
    this.link = make("button", "", make("span", "", title), this.count);
    this.link.onclick = () => this.element.scrollIntoView();
  }

  filter(matches) {
    for (const tile of this.tiles) tile.element.hidden = !matches(tile);
    const visible = this.tiles.filter((tile) => !tile.element.hidden);
    this.element.hidden = this.link.disabled = !visible.length;
    this.link.dataset.severity = worst(visible.flatMap((tile) => tile.data.findings));
    setText(this.count, String(visible.length));
    return visible;
  }
}

// Returns the tiles that look different.
export function showDecks(decks) {
  const [earlierSections, earlierTiles] = [sections, tiles];
  const [changed, contents] = [[], []];
  [sections, tiles] = [new Map(), new Map()];
  for (const deck of decks) {
    contents.push(make("h2", "", deck.title));
    for (const { title, tiles: listed } of deck.sections) {
      const id = `${deck.name}/${title}`;
      const section = earlierSections.get(id) ?? new Section(title);
      section.tiles = listed.map((data) => {
        const tile = earlierTiles.get(data.id) ?? new Tile(enlarge);
        if (tile.show(data)) changed.push(tile);
        tiles.set(data.id, tile);
        return tile;
      });
      setText(section.deck, decks.length > 1 ? deck.title : "");
      arrange(section.grid, section.tiles.map((tile) => tile.element));
      sections.set(id, section);
      contents.push(section.link);
    }
  }
  for (const [id, tile] of earlierTiles) if (!tiles.has(id)) tile.discard();
  arrange(document.querySelector("#decks"), [...sections.values()].map((section) => section.element));
  arrange(document.querySelector("#contents"), contents);
  return changed;
}

// Returns the tiles that stay visible.
export const filter = (matches) => [...sections.values()].flatMap((section) => section.filter(matches));
