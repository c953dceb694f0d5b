// The shell around the views. The preview is the same page, with the gallery as its only view.

import { toast } from "./dialogs.js";
import { find, make, setText } from "./dom.js";
import { generalFindings, showFindings, tally, worst } from "./findings.js";
import { Gallery } from "./gallery.js";
import { startHistory } from "./history.js";
import { startLanguages } from "./languages.js";
import { connect, onState, tilesOf } from "./live.js";
import { showView } from "./navigation.js";
import { offlineBanner } from "./offline.js";
import { Refusal } from "./requests.js";

/** @type {((state: State) => unknown) | undefined} */
let show;

/** @param {State} state */
function showProblems(state) {
  const [own, tiles] = [generalFindings(state), tilesOf(state)];
  const stale = tiles.some((tile) => tile.stale) && worst(own) === "error";
  const problems = /** @type {HTMLDetailsElement} */ (find("#problems"));
  problems.hidden = !own.length;
  setText(find("summary", problems), tally(own) + (stale ? ". The last good cards stay below until you mend it." : ""));
  const isUrgent = worst(own) === "error" || state.remarks.length > 0;
  if (showFindings(find(".findings", problems), own) && isUrgent) problems.open = true;
  const mark = worst([...own, ...tiles.flatMap((tile) => tile.findings)]) === "error" ? "✗ " : "";
  document.title = `${mark}${state.title} · pnp ${state.studio ? "studio" : "preview"}`;
}

function startPreview() {
  const element = make("div", "view");
  find("main").append(element);
  const gallery = new Gallery(element);
  find("header").append(gallery.toolbar);
  return (/** @type {State} */ state) => gallery.update(state);
}

function startStudio() {
  startHistory();
  startLanguages();
  return showView;
}

onState((state) => {
  setText(find("#title"), state.title);
  showProblems(state);
  show ??= state.studio ? startStudio() : startPreview();
  show(state);
});

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast([event.reason.message, event.reason.findings[0]?.message].filter(Boolean).join(" "), "error");
});

find("main").prepend(offlineBanner());
connect();
