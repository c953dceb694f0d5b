// The arithmetic of pointing at a part and dragging it. Lengths are millimetres.

const SMALLEST = 0.5;

/** The product of two complex numbers, which turns and scales a point. @param {number[]} a @param {number[]} b @returns {LookPoint} */
const times = ([a, b], [c, d]) => [a * c - b * d, a * d + b * c];
/** @param {number[]} point @param {number[]} by @returns {LookPoint} */
const over = (point, [c, d]) => times(point, [c / (c * c + d * d), -d / (c * c + d * d)]);
/** @param {LookPlace} place */
const turnOf = ({ turn }) => [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
/** @param {number} length */
export const rounded = (length) => Math.round(length * 100) / 100 + 0;
/** @param {LookBox} box @param {LookBox} by */
export const added = (box, by) => /** @type {LookBox} */ (box.map((each, index) => each + by[index]));

/** Where a point of the box is on the card. Its shares run from 0 to 1. @param {LookPlace} place @param {number[]} shares @returns {LookPoint} */
export function pointOf(place, [across, down], [x, y, width, height] = place.box) {
  const [right, below] = times([(across - 0.5) * width, (down - 0.5) * height], turnOf(place));
  const [left, top] = times([x + width / 2 + right, y + height / 2 + below], place.frame);
  return [left + place.frame[2], top + place.frame[3]];
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** @param {LookPlace} place */
export const cornersOf = (place, box = place.box) => CORNERS.map((shares) => pointOf(place, shares, box));

/** @param {LookPlace} place @param {LookPoint} point @param {number} reach how far off a thin thing may be */
export function isHit(place, [x, y], reach) {
  const [left, top, right, bottom] = place.bounds;
  if (place.body === "group" || x < left - reach || x > right + reach || y < top - reach || y > bottom + reach)
    return false;
  const [middle, [, , width, height]] = [pointOf(place, [0.5, 0.5]), place.box.map(Math.abs)];
  const [across, down] = over([x - middle[0], y - middle[1]], times(place.frame, turnOf(place))).map(Math.abs);
  const depth = Math.min(width / 2 - across, height / 2 - down);
  const isThin = Math.min(width, height) < 2 * reach;
  if (place.body === "outline" && Math.min(width, height) > 12) return Math.abs(depth) <= reach;
  return depth >= (isThin ? -reach : 0);
}

/** The smallest of those that show at a point. @param {LookPlace[]} places @param {LookPoint} point @param {number} reach */
export function placeAt(places, point, reach) {
  const hit = places.filter((place) => isHit(place, point, reach));
  const showing = hit.slice(
    Math.max(
      0,
      hit.findLastIndex((place) => place.body === "solid"),
    ),
  );
  const area = (/** @type {LookPlace} */ { bounds: [left, top, right, bottom], body }) =>
    body === "outline" ? 2 * reach * (right - left + bottom - top) : (right - left) * (bottom - top);
  return showing.reverse().sort((a, b) => area(a) - area(b))[0];
}

/** The change in its box that moves it so far across the card. @param {LookPlace} place @param {LookPoint} by @returns {LookBox} */
export const moved = (place, by) => [...over(by, place.frame), 0, 0];

/**
 * The change in its box when a handle goes so far across the card. The opposite side stays where it is.
 * @param {LookPlace} place @param {number[]} handle its shares @param {LookPoint} by
 * @param {"box" | "square" | "line"} form @returns {LookBox}
 */
export function resized(place, handle, by, form) {
  const ways = handle.map((share) => 2 * share - 1);
  let grown = over(by, times(place.frame, turnOf(place))).map((length, axis) => length * ways[axis]);
  if (form === "square") grown = grown.map(() => (Math.abs(grown[0]) > Math.abs(grown[1]) ? grown[0] : grown[1]));
  if (form !== "line")
    grown = grown.map((length, axis) => Math.max(length, Math.min(0, SMALLEST - place.box[axis + 2])));
  const [x, y] = times([(grown[0] * ways[0]) / 2, (grown[1] * ways[1]) / 2], turnOf(place));
  return [x - grown[0] / 2, y - grown[1] / 2, grown[0], grown[1]];
}

/** Where a new box covers least of the card's texts, as near to its middle as can be. @param {LookFace} face @param {number[]} size @returns {LookBox} */
export function freeBox({ size: [across, down], places, parts }, [width, height]) {
  const texts = new Set(parts.filter(({ type }) => type === "text").map(({ key }) => key));
  const taken = places.filter(({ key }) => texts.has(key)).map(({ bounds }) => bounds);
  const [x, middle] = [Math.round(across - width) / 2, Math.round(down - height) / 2];
  const covered = (/** @type {number} */ y) =>
    taken.reduce((sum, [left, top, right, bottom]) => {
      const overlap = Math.min(bottom, y + height + 1) - Math.max(top, y - 1);
      return sum + (left < x + width && right > x ? Math.max(0, overlap) : 0);
    }, 0);
  const steps = Array.from({ length: Math.max(1, Math.floor(middle) - 5) }, (_, step) => step);
  const [y] = steps.flatMap((step) => [middle - step, middle + step]).sort((a, b) => covered(a) - covered(b));
  return [x, y, width, height];
}
