// Beside the cards: the list, its statistics or a simulation. The verdict is last, so that it moves no button.

import { switcher } from "/controls.js";
import { find, make, plural, setText } from "/dom.js";
import { showFindings, tally, worst } from "/findings.js";
import { Lines } from "./lines.js";
import { Simulation } from "./simulation.js";
import { statistics } from "./statistics.js";

export class Report {
  /** The verdict in a few words, for the toolbar. */
  tally = make("span", { className: "verdict", role: "status" });
  #title = make("h2");
  #about = make("p", "quiet");
  #findings = make("div", { className: "findings", role: "group", ariaLabel: "Verdict", tabIndex: 0, hidden: true });
  #statistics = make("div", "stack");
  #simulation = new Simulation();
  #isBlank = true;

  /** @param {(card: string, by: number) => unknown} onstep */
  constructor(onstep) {
    this.lines = new Lines(onstep);
    const parts = { Cards: this.lines.element, Statistics: this.#statistics, Simulation: this.#simulation.element };
    const open = (/** @type {string} */ chosen) => {
      for (const [name, part] of Object.entries(parts)) part.hidden = name !== chosen;
    };
    this.parts = switcher("Show", Object.keys(parts), open);
    open("Cards");
    const head = make("div", "", this.#title, this.#about);
    const content = make("div", { className: "stack", tabIndex: 0 }, head, this.parts, ...Object.values(parts));
    this.element = make("section", { className: "report", ariaLabel: "The list" }, content, this.#findings);
  }

  /** @param {ListContents} contents */
  show(contents) {
    const { list, cards, formats, format, hasReferee, trouble } = contents;
    const copies = cards.reduce((sum, card) => sum + card.count, 0);
    const about = formats.find(([name]) => name === format)?.[1] ?? "";
    this.#isBlank = !copies && !trouble;
    setText(this.#title, list ? plural(copies, "card") : "No list yet");
    setText(this.#about, this.#isBlank ? `Click a card to ${list ? "add a copy" : "begin one"}.` : about);
    this.lines.show(cards);
    this.#simulation.show(contents);
    const [first, , simulating] = this.parts.querySelectorAll("label");
    if (!hasReferee && !this.#simulation.element.hidden) find("input", first).click();
    simulating.hidden = !hasReferee;
  }

  /** Until the next verdict, the last one is out of date. */
  wait() {
    setText(this.tally, "Checking…");
    this.tally.dataset.severity = "note";
  }

  /** @param {ListVerdict | undefined} verdict none without a list */
  judge(verdict) {
    const { findings = [], plots = null } = verdict ?? {};
    // To scold a list that was just begun for having no cards would be no help.
    const shown = findings.filter(({ remedy }) => !this.#isBlank || remedy !== "add-cards");
    showFindings(this.#findings, shown);
    this.#findings.hidden = !shown.length;
    const isEmpty = this.#isBlank && !shown.length;
    setText(this.tally, isEmpty ? "" : `${this.#title.textContent} · ${tally(shown) || "No mistakes"}`);
    this.tally.dataset.severity = worst(shown) || "none";
    const none = isEmpty ? "They show once the list has a card." : "They show once the mistakes below are mended.";
    this.#statistics.replaceChildren(...(plots ? statistics(plots) : [make("p", "quiet", none)]));
  }
}
