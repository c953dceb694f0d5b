// The card that is worked on: selecting, dragging and resizing its parts, by pointer or by key.

import { Card } from "/card.js";
import { toast } from "/dialogs.js";
import { added, cornersOf, isHit, moved, placeAt, pointOf, resized } from "./geometry.js";
import { formOf, Overlay } from "./overlay.js";
import { linesOf, snapped } from "./snapping.js";

/** @import { Editor } from "./editor.js" */

const [REACH_PIXELS, DRAG_PIXELS] = [5, 4];
const [STEP, FINE_STEP] = [0.5, 0.1];
/** @type {Record<string, LookPoint | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Two opposite corners and the middle, as shares of a box.
const SNAPPING_POINTS = [0, 1, 0.5].map((share) => [share, share]);
const FIXED = "This part has no numbers of its own to move. Edit its settings, or move what holds it.";

export class Stage {
  card = new Card();
  overlay = new Overlay(this.card.over);
  /** @type {{start: LookPoint, place?: LookPlace, handle?: number[], lines: number[][], by?: LookBox, click?: LookPlace} | undefined} */
  #drag;

  /** @param {Editor} editor @param {() => void} leave takes the keyboard back to the list */
  constructor(editor, leave) {
    this.editor = editor;
    const { over } = this.card;
    over.onpointerdown = (event) => event.button === 0 && this.#press(event);
    over.onpointermove = (event) => (this.#drag ? this.#pull(event) : this.#hover(event));
    over.onpointerup = () => this.#release(true);
    over.onpointercancel = () => this.#release(false);
    over.onpointerleave = () => this.overlay.draw("hovered", []);
    // The frame keeps the keys, wherever on the card the press was.
    over.onmousedown = (event) => event.preventDefault();
    this.overlay.frame.onblur = () => this.overlay.showReadout();
    this.overlay.frame.onkeydown = (event) => {
      if (event.key === "Escape") return this.#drag ? this.#release(false) : leave();
      if (event.key !== "Delete" && event.key !== "Backspace") return this.#nudge(event);
      leave();
      editor.remove();
    };
  }

  /** @param {TileData | undefined} tile */
  show(tile) {
    const { face, movable, places, partOf } = this.editor;
    if (tile && face) this.card.show({ ...tile, front: tile[face.side] });
    if (!face || this.#drag?.by) return;
    this.overlay.showGuides(face);
    this.overlay.draw(
      "alike",
      places.filter((place) => place !== movable).map((place) => cornersOf(place)),
    );
    this.overlay.showFrame(movable, partOf(movable?.key));
  }

  get #pixel() {
    return (this.editor.face?.size[0] ?? 1) / this.card.over.offsetWidth;
  }

  /** @param {PointerEvent} event @returns {LookPoint} */
  #point({ clientX, clientY }) {
    const { left, top } = this.card.over.getBoundingClientRect();
    return [(clientX - left) * this.#pixel, (clientY - top) * this.#pixel];
  }

  /** A click takes a whole group first, and the next goes inside it. @param {LookPoint} point */
  #target(point) {
    const { face, place: selected, holderOf } = this.editor;
    /** @type {(place: LookPlace | undefined) => LookPlace[]} */
    const line = (place) => (place ? [...line(holderOf(place)), place] : []);
    const hit = line(placeAt(face?.places ?? [], point, REACH_PIXELS * this.#pixel));
    const isWorthTaking = (/** @type {LookPlace} */ group) =>
      !line(selected).includes(group) && (face?.places.filter((each) => holderOf(each) === group).length ?? 0) > 1;
    return hit.find((place) => place.body === "group" && isWorthTaking(place)) ?? hit.at(-1);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const place = event.pointerType === "touch" ? undefined : this.#target(this.#point(event));
    this.overlay.draw("hovered", place ? [cornersOf(place)] : []);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { editor, overlay } = this;
    if (!editor.face) return;
    // A field that is being typed in saves first.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const start = this.#point(event);
    const handle = overlay.handles.find(({ element }) => element === event.target)?.shares;
    const [target, held] = [this.#target(start), editor.movable];
    // The selected part is dragged even from under others, unless it is the ground that they all lie on.
    const isSmall = held && held.box[2] * held.box[3] < (editor.face.size[0] * editor.face.size[1]) / 2;
    const keeps = handle || (isSmall && isHit({ ...held, body: "open" }, start, REACH_PIXELS * this.#pixel));
    // A finger may only be scrolling, so it selects when it lifts.
    if (!keeps && event.pointerType === "touch") {
      this.#drag = { start, lines: [], click: target };
      return;
    }
    if (!keeps) editor.select(target ?? "");
    const place = editor.movable;
    this.#drag = {
      start,
      place,
      handle,
      lines: place ? linesOf(editor.face, place) : [],
      click: keeps && !handle ? target : undefined,
    };
    this.card.over.setPointerCapture(event.pointerId);
    overlay.frame.focus({ preventScroll: true });
    overlay.draw("hovered", []);
  }

  /** @param {PointerEvent} event */
  #pull(event) {
    const [drag, { editor, overlay }] = [this.#drag, this];
    const part = editor.partOf(drag?.place?.key);
    if (!drag?.place || !part || !editor.face) return;
    const { place, handle, start } = drag;
    const pulled = this.#point(event).map((length, axis) => length - start[axis]);
    if (!drag.by && Math.hypot(...pulled) < DRAG_PIXELS * this.#pixel) return;
    if (!part.moves) {
      this.#release(false);
      return toast(FIXED);
    }
    const points = (handle ? [handle] : SNAPPING_POINTS).map((shares) => pointOf(place, shares));
    const [[x, across], [y, down]] = pulled.map((length, axis) => {
      if (!editor.snaps || event.altKey)
        return /** @type {const} */ ([Math.round(length / FINE_STEP) * FINE_STEP, undefined]);
      const edges = handle?.[axis] === 0.5 && !place.turn ? [] : points.map((point) => point[axis]);
      return snapped(edges, length, drag.lines[axis], REACH_PIXELS * this.#pixel);
    });
    drag.by = handle ? resized(place, handle, [x, y], formOf(part) || "box") : moved(place, [x, y]);
    overlay.showMet(editor.face, across, down);
    overlay.draw("alike", []);
    overlay.showFrame(place, part, added(place.box, drag.by));
    overlay.showReadout(added(place.box, drag.by));
    if (!handle) overlay.showGhost(this.card.side.element.querySelector("img"), place, [x, y]);
  }

  /** @param {boolean} isMeant */
  #release(isMeant) {
    const [drag, { editor, overlay }] = [this.#drag, this];
    this.#drag = undefined;
    overlay.draw("met", []);
    overlay.showReadout();
    overlay.ghost.hidden = true;
    if (isMeant && drag?.place && drag.by?.some(Boolean)) editor.move(drag.place, drag.by);
    else if (isMeant && drag?.click && !drag.by) editor.select(drag.click);
    editor.onchange();
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    const [way, place] = [ARROWS[event.key], this.editor.movable];
    const part = this.editor.partOf(place?.key);
    if (!way || !place || !part || event.ctrlKey || event.metaKey || this.#drag) return;
    event.preventDefault();
    const [form, step] = [formOf(part), event.altKey ? FINE_STEP : STEP];
    if (!part.moves) return toast(FIXED);
    /** @type {LookPoint} */
    const by = [way[0] * step, way[1] * step];
    if (!event.shiftKey) this.editor.move(place, moved(place, by), true);
    else if (form) this.editor.move(place, resized(place, [1, 1], by, form), true);
    else return toast("This part has no size of its own. Resize what is in it, or set its scale.");
    this.overlay.showReadout(place.box);
  }
}
