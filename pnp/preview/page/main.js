// Follows the server's state, and the controls.

import { make, setText } from "./dom.js";
import { showFindings, tally, worst } from "./findings.js";
import { filter, showDecks, tiles } from "./grid.js";
import { follow, showGeneral } from "./large.js";
import { fetchImages } from "./side.js";
import { folded } from "./tile.js";

const NAMED_CHANGES = 4;

const $ = (selector) => document.querySelector(selector);
const view = $("#view").elements;
let events;
let known = "";

function applyControls() {
  document.body.dataset.sides = view.sides.value;
  document.body.classList.toggle("grey", view.grey.checked);
  document.body.style.setProperty("--zoom", view.zoom.value);
  const terms = folded($("#search").value).split(/\s+/);
  const visible = filter(
    (tile) => terms.every((term) => tile.words.includes(term)) && (!view.flagged.checked || tile.data.findings.length),
  );
  setText($("#count"), visible.length === tiles.size ? `${tiles.size} shown` : `${visible.length} of ${tiles.size} shown`);
  setText($("#nothing"), tiles.size ? "No card matches." : "No cards yet. They appear here when you save.");
  $("#nothing").hidden = visible.length > 0;
  follow(visible);
  fetchImages();
}

function showProblems(state) {
  const own = [...(state.trouble ? [{ severity: "error", message: state.trouble }] : []), ...state.findings];
  const shown = [...tiles.values()].map((tile) => tile.data);
  const all = [...own, ...shown.flatMap((data) => data.findings)];
  const stale = shown.some((data) => data.stale) && worst(own) === "error";
  const problems = $("#problems");
  problems.hidden = !own.length;
  setText($("summary"), tally(own) + (stale ? ". The last good cards stay below until you mend it." : ""));
  if (showFindings($("#problems .findings"), own) && worst(own) === "error") problems.open = true;
  setText($("#tally"), tally(all) || "No mistakes");
  $("#tally").dataset.severity = worst(all) || "none";
  document.title = `${worst(all) === "error" ? "✗ " : ""}${state.title} · pnp preview`;
  return own;
}

function announce(changed) {
  const links = changed.slice(0, NAMED_CHANGES).map((tile) => {
    const link = make("button", "", tile.data.name);
    link.onclick = () => {
      if (tile.element.hidden) {
        [$("#search").value, view.flagged.checked] = ["", false];
        applyControls();
      }
      tile.element.scrollIntoView({ block: "center" });
      tile.flash();
    };
    return link;
  });
  const more = changed.length > links.length ? `and ${changed.length - links.length} more` : "";
  const time = new Date().toLocaleTimeString();
  $("#status").replaceChildren(changed.length ? `Redrawn at ${time}:` : `Read at ${time}. No drawing changed.`, ...links, more);
  for (const tile of changed) tile.flash();
}

function receive({ data }) {
  if (data === known) return;
  const state = JSON.parse(data);
  setText($("#title"), state.title);
  const changed = showDecks(state.decks);
  showGeneral(showProblems(state));
  if (known) announce(changed);
  known = data;
  applyControls();
}

function setStatus(connected) {
  document.body.classList.toggle("offline", !connected);
  setText($("#status"), connected ? "Watching for saves." : "pnp preview has ended. Start it again to go on.");
}

// A browser allows a server only six connections, so a hidden tab gives up its own.
function connect() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/events");
  events.onmessage = receive;
  events.onopen = () => setStatus(true);
  events.onerror = () => setStatus(false);
}

document.addEventListener("visibilitychange", connect);
document.addEventListener("input", applyControls);
$("#search").addEventListener("input", () => $("main").scrollTo(0, 0));
addEventListener("resize", fetchImages);
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== $("#search")) {
    event.preventDefault();
    $("#search").select();
  }
});
connect();
