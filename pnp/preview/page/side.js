// One side of a piece. Its image is fetched when it nears the screen, and the old one stays until then.

import { make } from "./dom.js";

const DPIS = [75, 150, 300, 600, 1200];
// The server draws one image at a time, so a longer queue only delays what scrolls into view next.
const AT_ONCE = 2;

const sides = new WeakMap();
const near = new Set();
let fetching = 0;

function notice(entries) {
  for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](sides.get(target));
  fetchImages();
}

const observers = {
  grid: new IntersectionObserver(notice, { root: document.querySelector("main"), rootMargin: "400px" }),
  large: new IntersectionObserver(notice),
};

export function fetchImages() {
  const waiting = [...near].filter((side) => side.isWanting()).sort((a, b) => a.distance() - b.distance());
  for (const side of waiting.slice(0, AT_ONCE - fetching)) side.fetch();
}

export class Side {
  constructor(name, place) {
    this.name = name;
    this.place = place;
    this.element = make("span", `side ${name}`, (this.cut = make("span", "cut")));
    sides.set(this.element, this);
    observers[place].observe(this.element);
  }

  show(tile) {
    const key = tile[this.name];
    const another = tile.id !== this.tile?.id;
    if (another || !key) this.cut.replaceChildren();
    if (another || key !== this.asked?.key) this.asked = null;
    this.tile = tile;
    this.cut.dataset.outline = tile.outline + (tile.width < tile.height ? " tall" : "");
    this.cut.dataset.blank = key ? "" : this.name === "back" && tile.front ? "No back" : "Not drawn";
  }

  // Finer than a plain screen, on which small type reads better when scaled down.
  get dpi() {
    const needed = (this.element.offsetWidth / this.tile.width) * 25.4 * Math.max(devicePixelRatio, 1.5);
    return DPIS.find((dpi) => dpi >= needed) ?? DPIS.at(-1);
  }

  isWanting() {
    const key = this.tile?.[this.name];
    return key && (!this.asked || this.asked.dpi < this.dpi);
  }

  distance() {
    if (this.place === "large") return -1;
    const { top, bottom } = this.element.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  async fetch() {
    const asked = (this.asked = { key: this.tile[this.name], dpi: this.dpi });
    const image = new Image();
    image.alt = `${this.tile.name}, ${this.name}`;
    image.src = `/sides/${asked.key}-${asked.dpi}.png`;
    fetching += 1;
    // If it fails, a newer state is on its way: with another key, or with the mistake that stopped the drawing.
    const loaded = await image.decode().then(() => true, () => false);
    fetching -= 1;
    if (loaded && this.asked === asked) this.cut.replaceChildren(image);
    fetchImages();
  }

  discard() {
    observers[this.place].unobserve(this.element);
    near.delete(this);
  }
}
