// The ways to begin, for a folder with no project.

import { acceptDrops, button, field, select } from "/controls.js";
import { choose } from "/dialogs.js";
import { make, setText, titled } from "/dom.js";
import { onState, state } from "/live.js";
import { ask, encoded } from "/requests.js";
import { write } from "/writes.js";
import { filesButton, startFromSheet } from "./dropping.js";
import { fan } from "./samples.js";
import { sizeChoices } from "./sizes.js";

/** A view that needs cards cannot be opened before the state that has them. */
let nextView = "";
function goToNextView() {
  if (!nextView || state?.studio?.empty) return;
  location.hash = nextView;
  nextView = "";
}
onState(goToNextView);

/** @param {string} view @param {string} [game] */
async function open(view, game) {
  await ask("start/show", { game });
  nextView = view;
  goToNextView();
}

/** @param {string} title @param {string} about @param {Node[]} content */
const part = (title, about, ...content) =>
  make("section", "stack", make("div", "", make("h3", "", title), make("p", "quiet", about)), ...content);

export class Welcome {
  element = make("div", "welcome");
  #found = make("span", "row");
  #status = make("p", { className: "working", role: "status" });

  /** @param {StartOffers} offers */
  constructor(offers) {
    this.offers = offers;
    /** @param {File[]} files */
    const drop = (files) =>
      this.#working("Reading the sheet…", async () => startFromSheet({ files: await Promise.all(files.map(encoded)) }));
    acceptDrops(this.element, drop);
    const words = make(
      "div",
      "",
      make("h3", "", "Drop a spreadsheet and its pictures here"),
      make("p", "quiet", "Each row becomes a card. It can be CSV, XLSX, ODS or XLS, with any headings."),
    );
    const buttons = make("div", "row", this.#found, filesButton("Choose files…", drop, "primary"));
    const looks = make("div", "offers", ...offers.looks.map((look) => this.#look(look)));
    const games = make("div", "offers", ...offers.games.map((game) => this.#game(game)));
    const page = make(
      "div",
      "ways",
      make("h2", "", "What would you like to make?"),
      make("section", "drop", make("span", { className: "sheet-sign", ariaHidden: "true" }), words, buttons),
      part("Begin a game from a look", "It comes with a few cards to rewrite. You can change the look later.", looks),
      part(
        "Print one of our games, or add cards to it",
        "Each is an unofficial reconstruction, and no medical advice.",
        games,
      ),
    );
    this.element.append(page, this.#status);
  }

  /** @param {StartProject} project */
  show({ sheets }) {
    const use = (/** @type {string} */ sheet) => this.#working("Reading the sheet…", () => startFromSheet({ sheet }));
    this.#found.replaceChildren(...sheets.map((sheet) => button(`Use ${sheet}`, () => use(sheet))));
  }

  /** One thing at a time. @param {string} message @param {() => Promise<unknown>} work */
  async #working(message, work) {
    if (this.#status.textContent) return;
    setText(this.#status, message);
    await work().finally(() => setText(this.#status, ""));
  }

  /** @param {{name: string, about: string}} look */
  #look({ name, about }) {
    const words = make("span", "words", make("b", "", titled(name)), make("span", "quiet", about));
    return make(
      "button",
      { type: "button", className: "offer", onclick: () => this.#begin(name) },
      fan(name, 3),
      words,
    );
  }

  /** @param {string} look */
  async #begin(look) {
    const [title, size] = [make("input", { placeholder: "My game", maxLength: 60 }), select(sizeChoices(this.offers))];
    const content = [field("Name of the game", title), field("Card size", size)];
    if ((await choose(`A new game in the ${look} look`, content, ["Cancel", "Begin"])) !== "Begin") return;
    await this.#working("Starting the game…", async () => {
      if (await write("start/from_look", { look, title: title.value, size: size.value })) await open("cards");
    });
  }

  /** @param {{name: string, about: string}} game */
  #game({ name, about }) {
    const title = make("b", "", titled(name));
    const print = button("Print", () => this.#working("Opening the game…", () => open("print", name)));
    const add = button("Add cards", () =>
      this.#working("Opening the game…", async () => {
        if (await write("start/add_to_game", { game: name })) await open("cards");
      }),
    );
    const element = make("div", { className: "offer", role: "group", ariaLabel: titled(name) });
    const cards = fan(name, 3, (whole) => {
      title.textContent = element.ariaLabel = whole;
    });
    element.append(cards, make("span", "words", title, make("span", "quiet", about)), make("div", "row", print, add));
    return element;
  }
}
