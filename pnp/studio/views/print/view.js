// The Print view: the choices, and beside them the pages that they give.

import { toast } from "/dialogs.js";
import { make } from "/dom.js";
import { onConnection, state } from "/live.js";
import { ask, download, latestOnly, Refusal } from "/requests.js";
import { write } from "/writes.js";
import { exportButtons } from "./exports.js";
import { PrintOptions } from "./options.js";
import { Pages } from "./pages.js";
import { Selection } from "./selection.js";

/** @param {HTMLElement} element @returns {MountedView} */
export function mount(element) {
  let [revision, isStale] = [0, true];
  /** @returns {PrintOrder} */
  const order = () => ({ ...selection.order, press: { ...options.given } });

  async function loadChoices() {
    /** @type {PrintChoices} */
    const choices = await ask("print/choices", { deck: selection.deck });
    selection.show(choices, state?.decks ?? []);
    options.show(choices);
    exports.show(choices);
    settings.hidden = false;
  }

  const plan = latestOnly(async (isLatest) => {
    try {
      if (isStale) {
        isStale = false;
        await loadChoices().catch((refusal) => {
          isStale = true;
          throw refusal;
        });
      }
      const asked = order();
      const planned = await ask("print/pages", asked);
      if (isLatest()) pages.show(planned, options.paperTitle, Boolean(asked.since));
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (isLatest()) pages.refuse(refusal);
    }
    pages.busy = !isLatest();
  });

  function changed() {
    pages.busy = true;
    plan();
  }

  function reload() {
    isStale = true;
    changed();
  }

  /** @param {string} [file] */
  async function save(file) {
    if (pages.busy) return;
    pages.busy = true;
    try {
      await download("print/pdfs", { ...order(), file });
      toast("Downloaded. Print at 100% (Actual size).");
      await loadChoices();
    } finally {
      pages.busy = false;
    }
  }

  const selection = new Selection(changed, reload);
  const options = new PrintOptions(changed, () => write("print/remember", order()));
  const [pages, exports] = [new Pages(element, save), exportButtons(order)];
  /** @param {string} title @param {HTMLElement} content */
  const part = (title, content) => make("section", "stack", make("h2", "", title), content);
  const parts = [part("What to print", selection.element), part("How", options.element)];
  const settings = make(
    "div",
    { className: "settings", hidden: true },
    ...parts,
    part("Other formats", exports.element),
  );
  element.append(settings, pages.element);
  onConnection((isOnline) => isOnline && !element.hidden && reload());

  return {
    update({ early, studio }) {
      if (early || !studio || studio.revision === revision) return;
      revision = studio.revision;
      selection.compareWithLatest();
      reload();
    },
  };
}
