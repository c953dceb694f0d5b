// The large view of one tile. It follows saves too.

import { setText } from "./dom.js";
import { showFindings } from "./findings.js";
import { Side, fetchImages } from "./side.js";
import { measure, setForm } from "./tile.js";

const dialog = document.querySelector("#large");
const sides = [new Side("front", "large"), new Side("back", "large")];
let tiles = [];
let index = 0;

function show() {
  const { data } = tiles[index];
  setForm(dialog, data);
  for (const side of sides) side.show(data);
  setText(dialog.querySelector("h2"), data.name);
  const about = [
    measure(data),
    data.copies === 1 ? "1 copy" : `${data.copies} copies`,
    data.reason,
    data.stale && "last good drawing",
  ];
  setText(dialog.querySelector(".about"), about.filter(Boolean).join(" · "));
  showFindings(dialog.querySelector(".findings.own"), data.findings);
  fetchImages();
}

function step(by) {
  index = (index + by + tiles.length) % tiles.length;
  show();
}

// The view covers the top of the page, where an error in the file would show.
export function showGeneral(findings) {
  showFindings(dialog.querySelector(".findings.general"), findings.filter((found) => found.severity === "error"));
}

export function enlarge(tile) {
  index = tiles.indexOf(tile);
  dialog.showModal();
  show();
}

// A renamed card is a new tile in the place of the old one.
export function follow(visible) {
  const moved = visible.indexOf(tiles[index]);
  index = moved >= 0 ? moved : Math.min(index, visible.length - 1);
  tiles = visible;
  if (!tiles.length) dialog.close();
  if (dialog.open) show();
}

dialog.querySelector(".sides").append(...sides.map((side) => side.element));
dialog.onclick = ({ target }) => {
  if (target.matches("button[value]")) step(Number(target.value));
  else if (target.matches("dialog, .sides")) dialog.close();
};
dialog.onkeydown = ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
};
