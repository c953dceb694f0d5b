// What lies over the card: its guides, outlines of parts, and the frame with handles.

import { arrange, make, setText } from "/dom.js";
import { cornersOf, pointOf, rounded } from "./geometry.js";

const OVERHANG = 2;
const HANDLES = { nw: [0, 0], n: [0.5, 0], ne: [1, 0], e: [1, 0.5], se: [1, 1], s: [0.5, 1], sw: [0, 1], w: [0, 0.5] };

/** @param {string} tag @param {Record<string, string>} attributes */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {number[][]} points */
const outline = (points) => `M${points.join("L")}z`;
/** @param {number} length */
const mm = (length) => `calc(${length} * var(--mm))`;

/** How a part is resized, if it can be. @param {LookPart} part @returns {"box" | "square" | "line" | ""} */
export function formOf({ type, moves }) {
  if (!moves || ["group", "part", "polygon"].includes(type)) return "";
  return type === "line" ? "line" : type === "circle" || type === "icon" ? "square" : "box";
}

export class Overlay {
  paths = Object.fromEntries(
    ["trim", "under-safe", "safe", "hovered", "alike", "halo", "selected", "met"].map((name) => [
      name,
      svg("path", { class: name }),
    ]),
  );
  drawing = svg("svg", { "aria-hidden": "true" });
  /** It takes the keys, and a finger's drag. */
  frame = make("div", { className: "frame", tabIndex: 0, role: "application", hidden: true });
  handles = Object.entries(HANDLES).map(([name, shares]) => ({ name, shares, element: make("div", `handle ${name}`) }));
  grips = make("div");
  readout = make("output", { className: "readout", hidden: true });
  /** A copy of what is being moved. */
  ghost = make("img", { className: "ghost", alt: "", hidden: true });

  /** @param {HTMLElement} element */
  constructor(element) {
    this.drawing.append(...Object.values(this.paths));
    element.append(this.ghost, this.drawing, this.frame, this.grips, this.readout);
  }

  /** @param {string} name @param {number[][][]} outlines */
  draw(name, outlines) {
    this.paths[name].setAttribute("d", outlines.map(outline).join(""));
  }

  /** @param {LookFace} face */
  showGuides({ size, guides }) {
    this.drawing.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    this.draw("trim", [guides.trim]);
    for (const name of ["under-safe", "safe"]) this.draw(name, [guides.safe]);
  }

  /** The lines that a drag has snapped to. @param {LookFace} face @param {number} [x] @param {number} [y] */
  showMet({ size: [width, height] }, x, y) {
    const lines = [];
    if (x !== undefined) lines.push([-OVERHANG, height + OVERHANG].map((end) => [x, end]));
    if (y !== undefined) lines.push([-OVERHANG, width + OVERHANG].map((end) => [end, y]));
    this.draw("met", lines);
  }

  /** @param {LookPlace | undefined} place @param {LookPart | undefined} part */
  showFrame(place, part, box = place?.box) {
    this.frame.hidden = !place;
    for (const name of ["halo", "selected"]) this.draw(name, place ? [cornersOf(place, box)] : []);
    if (!place || !part) return arrange(this.grips, []);
    const [xs, ys] = [0, 1].map((axis) => cornersOf(place, box).map((corner) => corner[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    Object.assign(this.frame.style, { left: mm(left), top: mm(top), width: mm(width), height: mm(height) });
    Object.assign(this.readout.style, { left: mm(left + width / 2), top: mm(top + height) });
    this.frame.ariaLabel = `${part.name} on the card`;
    this.frame.classList.toggle("moves", part.moves);
    // On a small box, the handles of the sides would leave nothing to take hold of.
    const sides = [...(width > 7 && height > 2 ? ["n", "s"] : []), ...(height > 4 ? ["e", "w"] : [])];
    const corners = ["nw", "ne", "se", "sw"];
    const names = { box: [...corners, ...sides], square: corners, line: ["nw", "se"], "": [""] }[formOf(part)];
    const shown = this.handles.filter(({ name }) => names.includes(name));
    for (const { shares, element } of shown) {
      const [x, y] = pointOf(place, shares, box);
      Object.assign(element.style, { left: mm(x), top: mm(y) });
    }
    arrange(
      this.grips,
      shown.map(({ element }) => element),
    );
  }

  /** Without a box, it is put away. @param {LookBox} [box] */
  showReadout(box) {
    const [x, y, width, height] = box?.map(rounded) ?? [];
    this.readout.hidden = !box;
    setText(this.readout, box ? `${x}, ${y} · ${width} × ${height} mm` : "");
  }

  /** @param {HTMLImageElement | null} image @param {LookPlace} place @param {number[]} by */
  showGhost(image, { bounds: [left, top, right, bottom] }, [x, y]) {
    if (!image) return;
    if (this.ghost.src !== image.src) this.ghost.src = image.src;
    this.ghost.hidden = false;
    this.ghost.style.clipPath = `xywh(${[left, top, right - left, bottom - top].map(mm).join(" ")})`;
    this.ghost.style.translate = `${mm(x)} ${mm(y)}`;
  }
}
