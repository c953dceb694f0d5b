// A list's plots and chances, as `pnp stats` words them.

import { make } from "/dom.js";

const CHANCES = ["1+", "2+", "3+", "mean"];

/** Each row's first cell names it. @param {string[]} heads @param {string[][]} rows */
export function figureTable(heads, rows) {
  const head = make("tr", "", ...heads.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    make("tr", "", make("th", { scope: "row" }, name), ...cells.map((cell) => make("td", "", cell))),
  );
  const table = make("table", "", make("thead", "", head), make("tbody", "", ...body));
  return make("div", "figures", table);
}

/** @param {string} title @param {string} note @param {HTMLElement[]} content */
const part = (title, note, ...content) =>
  make("section", "plot", make("h3", "", title), make("p", "quiet", note), ...content);

/** @param {ListPlot} plot */
function bars({ title, note, most, bars }) {
  const rows = bars.flatMap(({ label, copies, faint }) => {
    const bar = make("i", faint ? "faint" : "");
    bar.style.width = `${(100 * copies) / (most || 1)}%`;
    return [make("dt", "", label), make("dd", "", make("span", "", String(copies)), make("div", "", bar))];
  });
  return part(title, note, make("dl", "", ...rows));
}

/** @param {ListHand} hand */
function chances({ title, note, groups }) {
  const tables = groups.map((group) =>
    figureTable(
      [group.title, ...CHANCES],
      group.rows.map((row) => [row.label, ...row.percents, row.expected]),
    ),
  );
  return part(`Opening hand: ${title}`, `${note}; the chance of so many or more`, ...tables);
}

/** @param {ListPlots} plots */
export function statistics({ summary, kinds, curves, spreads, hands, notes }) {
  const named = curves.map((curve) => ({ ...curve, title: `Cost curve${curves[1] ? `: ${curve.title}` : ""}` }));
  return [
    make("p", "", summary),
    ...[...(kinds ? [kinds] : []), ...named, ...spreads].map(bars),
    ...hands.map(chances),
    ...notes.map((note) => make("p", "quiet", note)),
  ];
}
