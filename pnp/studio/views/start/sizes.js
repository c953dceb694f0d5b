// Sizes, as the page names them.

import { titled } from "/dom.js";

/** @param {number[]} size */
export const inMillimetres = (size) => `${size.map((side) => Math.round(side * 10) / 10).join(" × ")} mm`;

/** @param {StartOffers} offers @returns {[string, string][]} */
export const sizeChoices = ({ sizes }) =>
  Object.entries(sizes).map(([name, size]) => [name, `${titled(name)}, ${inMillimetres(size)}`]);
