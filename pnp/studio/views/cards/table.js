// The table of cards. It is one stop for Tab, and works by the keys of a spreadsheet.

import { make, setActive } from "/dom.js";
import { write } from "/writes.js";
import { editInCell, fitsInCell } from "./cell.js";
import { ROW_HEIGHT, Rows } from "./rows.js";

/** @import { Cards } from "./cards.js" */
/** @import { Column } from "./columns.js" */
/** @import { Listing } from "./listing.js" */

export class Table {
  column = 0;
  #rows = new Rows();
  #head = make("div", { role: "row", ariaRowIndex: "1" });
  #headed = "";
  grid = make("div", { role: "grid", tabIndex: 0, ariaLabel: "Cards", ariaMultiSelectable: "true" });
  element = make("div", "table", this.grid);

  /** @param {Cards} cards @param {Listing} listing @param {(field?: string) => void} toForm */
  constructor(cards, listing, toForm) {
    this.cards = cards;
    this.listing = listing;
    this.toForm = toForm;
    this.grid.append(make("div", { className: "heads", role: "rowgroup" }, this.#head), this.#rows.element);
    this.element.onscroll = () => this.draw();
    this.grid.onkeydown = (event) => {
      if (this.#onKey(event)) event.preventDefault();
    };
    this.#rows.element.onclick = (event) => this.#onClick(event);
    this.#rows.element.ondblclick = () => this.#edit();
  }

  draw() {
    const { rows, columns, current, chosen } = this.listing;
    this.column = Math.max(0, Math.min(this.column, columns.length - 1));
    this.#drawHead();
    this.grid.ariaRowCount = String(rows.length + 1);
    this.#rows.draw(rows, columns, this.element, current, chosen);
    this.grid.querySelector(".current")?.classList.remove("current");
    const cell = this.#rows.cellAt(current, this.column);
    cell?.classList.add("current");
    setActive(this.grid, cell);
  }

  /** Scrolls the table alone, so that a narrow window keeps its place. */
  reveal() {
    const cell = this.#rows.cellAt(this.listing.current, this.column);
    if (!cell?.parentElement || !cell.offsetWidth) return;
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.element;
    const [top, left] = [cell.parentElement.offsetTop, cell.offsetLeft];
    const covered = this.#head.children[0].clientWidth;
    this.element.scrollTop = Math.min(top, Math.max(scrollTop, top + 2 * ROW_HEIGHT - clientHeight));
    const shown = Math.min(left - covered, Math.max(scrollLeft, left + cell.offsetWidth - clientWidth));
    this.element.scrollLeft = this.column ? shown : 0;
  }

  #drawHead() {
    const { columns, order } = this.listing;
    const headed = JSON.stringify([columns.map(({ field, width }) => [field.label, width]), order]);
    if (headed === this.#headed) return;
    this.#headed = headed;
    this.grid.style.setProperty("--columns", columns.map(({ width }) => `minmax(${width}px, ${width}fr)`).join(" "));
    this.grid.style.minWidth = `${columns.reduce((sum, { width }) => sum + width, 0)}px`;
    const heading = (/** @type {Column} */ { field }) => {
      const way = order?.name === field.name ? (order.way > 0 ? "ascending" : "descending") : null;
      const onclick = () => this.listing.sortBy(field.name);
      return make("div", { role: "columnheader", ariaSort: way, title: "Sort (Alt+↓)", onclick }, field.label);
    };
    this.#head.replaceChildren(...columns.map(heading));
  }

  /** @param {MouseEvent} event */
  #onClick({ target, shiftKey, ctrlKey, metaKey }) {
    const cell = /** @type {Element} */ (target).closest("[role=gridcell]");
    if (!cell?.parentElement) return;
    this.column = [...cell.parentElement.children].indexOf(cell);
    const row = this.listing.rows[Number(cell.parentElement.ariaRowIndex) - 2];
    this.listing.choose(row, shiftKey ? "range" : ctrlKey || metaKey ? "also" : "only");
  }

  /** @param {number} down @param {number} across */
  #move(down, across, extend = false) {
    const { rows, current } = this.listing;
    const index = Math.max(0, Math.min(rows.length - 1, (current ? rows.indexOf(current) : 0) + down));
    this.column += across;
    this.listing.choose(rows[index], extend ? "range" : "only");
  }

  /** Says whether the key was the table's. @param {KeyboardEvent} event */
  #onKey({ key, shiftKey, altKey, ctrlKey, metaKey }) {
    const { rows, columns, current } = this.listing;
    const [page, field] = [Math.floor(this.element.clientHeight / ROW_HEIGHT) - 2, columns[this.column]?.field];
    const isCommand = (ctrlKey && !altKey) || metaKey;
    const down = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: rows.length, Home: -rows.length }[
      key
    ];
    const across = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!current || !field) return false;
    if (altKey && key === "ArrowDown") this.listing.sortBy(field.name);
    else if (down || (across && !altKey)) this.#move(down ?? 0, across ?? 0, shiftKey);
    else if (isCommand && key === "a") this.listing.chooseAll();
    else if (isCommand || key === "/") return false;
    else if (key === "Enter" || key === "F2" || key === " ") this.#edit();
    else if (key.length === 1 && field.type !== "flag") this.#edit(key);
    else if ((key === "Delete" || key === "Backspace") && this.column && this.listing.chosen.size === 1) this.fill("");
    else return false;
    return true;
  }

  /** The current card with its own kind's field for the current column, if that can be edited. */
  #target() {
    const [row, column] = [this.listing.current, this.listing.columns[this.column]];
    const field = row && this.cards.table.forms[row.kind].find(({ name }) => name === column.field.name);
    return row && field && !row.readOnly ? { row, field } : undefined;
  }

  /** @param {string} text */
  fill(text) {
    const target = this.#target();
    if (target) write(...this.cards.edit(target.row, target.field.name, text), { typed: text });
  }

  #edit(typed = "") {
    const [target, cell] = [this.#target(), this.#rows.cellAt(this.listing.current, this.column)];
    if (!target || !cell) return this.toForm();
    if (!fitsInCell(target.field)) return this.toForm(target.field.name);
    this.reveal();
    editInCell(this.cards, target.row, target.field, cell, typed, (event) => {
      this.grid.focus({ preventScroll: true });
      if (event?.key === "Tab") this.#move(0, event.shiftKey ? -1 : 1);
    });
  }
}
