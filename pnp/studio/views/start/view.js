// The Start view: the ways to begin in an empty folder, and afterwards the project's columns and look.

import { arrange, make, plural } from "/dom.js";
import { onConnection, state, tilesOf } from "/live.js";
import { ask, latestOnly } from "/requests.js";
import { nextSteps, Setup } from "./setup.js";
import { Welcome } from "./welcome.js";

/** For a project whose templates decide everything. @param {StartProject} project */
function overview({ title }) {
  const cards = state ? tilesOf(state).filter(({ card }) => card).length : 0;
  const about = title ? `This folder holds its ${plural(cards, "card")}.` : "This folder holds a project.";
  const another = ["To begin another, run ", make("code", "", "pnp studio"), " with the name of a new folder."];
  return make(
    "div",
    "overview panel stack",
    make("h2", "", title || (state?.title ?? "")),
    make("p", "", about),
    make("div", "row", ...nextSteps()),
    make("p", "quiet", ...another),
  );
}

/** @param {HTMLElement} element @returns {MountedView} */
export function mount(element) {
  /** @type {{offers?: StartOffers, welcome?: Welcome, setup?: Setup}} */
  const made = {};
  let revision = 0;

  /** @type {() => Promise<void>} */
  const refresh = latestOnly(async (isLatest) => {
    made.offers ??= /** @type {StartOffers} */ (await ask("start/offers"));
    /** @type {StartProject} */
    const project = await ask("start/project");
    if (!isLatest() || !state) return;
    if (project.isNew) {
      made.welcome ??= new Welcome(made.offers);
      made.welcome.show(project);
      arrange(element, [made.welcome.element]);
    } else if (project.kinds.length) {
      made.setup ??= new Setup(made.offers, element, refresh);
      made.setup.update(state);
      made.setup.show(project);
      arrange(element, [made.setup.element]);
    } else arrange(element, [overview(project)]);
  });
  onConnection((isOnline) => isOnline && !element.hidden && refresh());

  return {
    update(now) {
      made.setup?.update(now);
      if (now.early || now.studio?.revision === revision) return;
      revision = now.studio?.revision ?? 0;
      refresh();
    },
  };
}
