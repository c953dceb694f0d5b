// The sheets as they will print, file by file, or what stops them.

import { button, switcher } from "/controls.js";
import { make, plural, setText, withCode } from "/dom.js";
import { showFindings, tally } from "/findings.js";
import { withoutFlags } from "/flags.js";
import { Spread } from "/spread.js";

/** @import { Refusal } from "/requests.js" */

const OPEN_LINES = 6;

/** @param {string} file */
const fileTitle = (file) => file[0].toUpperCase() + file.slice(1).replace(/\.pdf$/, "");
/** @param {PrintFile} file */
const sidesOf = ({ flip }) => (flip ? `on both sides, flipping on the ${flip} edge` : "on one side");

/** @param {string} title @param {PrintLine[]} lines */
function listed(title, lines) {
  const items = lines.map(({ card, copies = 1, reason }) =>
    make("li", "", `${card}${copies > 1 ? ` × ${copies}` : ""} `, make("span", "quiet", reason)),
  );
  const summary = make("summary", "", `${title}: ${lines.length}`);
  return lines.length ? [make("details", { open: lines.length <= OPEN_LINES }, summary, make("ul", "", ...items))] : [];
}

export class Pages {
  /** @type {PrintFile[]} */
  #files = [];
  #chosen = "";
  #total = make("h2", { ariaLive: "polite" }, "Laying out the pages…");
  #advice = make("p", "quiet");
  #notes = make("div", "notes stack");
  #tabs = make("div", "files");
  #about = make("p");
  #more = make("p", "quiet");

  /** @param {Element} scroller @param {(file?: string) => unknown} download */
  constructor(scroller, download) {
    this.one = button("Download", () => download(this.#chosen), "primary");
    this.all = button("Download all", () => download());
    this.element = make("section", { className: "pages", ariaLabel: "Pages" });
    this.spread = new Spread(scroller);
    const buttons = make("div", "row", this.all, this.one);
    const head = make("div", "head", make("div", "", this.#total, this.#advice), buttons);
    this.sheets = make("div", "stack", this.#tabs, this.#about, this.spread.element, this.#more);
    this.element.append(head, make("div", "stack", this.#notes, this.sheets));
    this.#showFiles([]);
  }

  /** @param {boolean} isBusy */
  set busy(isBusy) {
    this.element.classList.toggle("busy", isBusy);
    for (const each of [this.one, this.all]) each.ariaDisabled = isBusy ? "true" : null;
  }

  get busy() {
    return this.element.classList.contains("busy");
  }

  /** @param {PrintPlan} plan @param {string} paper @param {boolean} isReprint */
  show({ files, printed, takeOut, remarks, findings }, paper, isReprint) {
    const sheets = files.reduce((sum, file) => sum + file.sheets, 0);
    const isUnchanged = isReprint && !printed.length;
    const none = isUnchanged ? "No card has changed since then" : "Nothing to print";
    setText(this.#total, sheets && !isUnchanged ? `${plural(sheets, "sheet")} of ${paper}` : none);
    setText(this.#advice, sheets ? "Print at 100% (Actual size), never “Fit to page”." : "");
    const warnings = make("div", "findings");
    showFindings(warnings, findings);
    this.#notes.replaceChildren(
      ...listed("To print", printed),
      ...listed("Take out of your deck", takeOut),
      ...remarks.map((remark) => make("p", "finding note plain", ...withCode(withoutFlags(remark)))),
      ...(findings.length ? [make("details", "", make("summary", "", tally(findings)), warnings)] : []),
    );
    this.#showFiles(files);
  }

  /** @param {Refusal} refusal */
  refuse({ message, errors }) {
    const cause = make("div", { role: "alert" });
    setText(this.#total, errors.length ? `${plural(errors.length, "error")} to mend before printing` : "No pages yet");
    setText(this.#advice, errors.length ? "The pages come back as soon as the deck is sound." : "");
    const named = (/** @type {Finding} */ error) =>
      error.card && !error.message.includes(error.card) ? `${error.card}: ${error.message}` : error.message;
    const shown = errors.map((error) => ({ ...error, message: withoutFlags(named(error)) }));
    if (errors.length) showFindings(cause, shown);
    else cause.append(make("p", "finding warning plain", ...withCode(withoutFlags(message))));
    const mend = errors.some(({ card }) => card) ? [make("a", { href: "#cards" }, "Go to the cards")] : [];
    this.#notes.replaceChildren(cause, ...mend);
    this.#showFiles([]);
  }

  /** @param {PrintFile[]} files */
  #showFiles(files) {
    this.#files = files;
    this.sheets.hidden = this.one.hidden = !files.length;
    this.all.hidden = this.#tabs.hidden = files.length < 2;
    if (!files.length) return;
    const { name } = files.find((file) => file.name === this.#chosen) ?? files[0];
    /** @type {[string, string][]} */
    const choices = files.map((file) => [file.name, fileTitle(file.name)]);
    const tabs = switcher("File", choices, (chosen) => this.#showFile(chosen), name);
    for (const [index, label] of [...tabs.children].entries()) {
      label.append(make("small", "", plural(files[index].sheets, "sheet")));
    }
    this.#tabs.replaceChildren(tabs);
    this.#showFile(name);
  }

  /** @param {string} name */
  #showFile(name) {
    const file = /** @type {PrintFile} */ (this.#files.find((each) => each.name === name));
    if (name !== this.#chosen) this.spread.show([]);
    this.#chosen = name;
    const held = file.pieces ? `${plural(file.pieces, name === "pieces.pdf" ? "piece" : "card")} on ` : "";
    setText(this.#about, `${held}${plural(file.sheets, "sheet")}. Print ${sidesOf(file)}.`);
    setText(this.one, `Download ${name}`);
    const unshown = file.pageCount - file.pages.length;
    setText(this.#more, unshown ? `The PDF has ${plural(unshown, "more page")}.` : "");
    this.spread.show(file.pages.map((drawn) => ({ drawn, side: "front", caption: drawn.name })));
  }
}
