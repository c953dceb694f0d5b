// Findings, as `pnp check` words them.

import { make, plural, setText, withCode } from "./dom.js";
import { studioHint } from "./flags.js";
import { state } from "./live.js";

const SEVERITIES = ["error", "warning", "note"];
/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @param {Finding} finding */
const rank = (finding) => SEVERITIES.indexOf(finding.severity);

/** @param {string} severity @param {string} message */
export const headline = (severity, message) => make("p", "message", make("b", "", severity), " ", ...withCode(message));

/** @param {Finding} finding */
function block(finding) {
  const { severity, rule, message, file, unit, line, excerpt } = finding;
  const hint = state?.studio ? studioHint(finding) : finding.hint;
  const place = make("p", "place");
  if (file) {
    place.append(`${file.split(/[/\\]/).at(-1)}, ${unit} ${line}`, make("span", "rule", rule ?? ""));
    place.title = file;
  }
  return make(
    "div",
    `finding ${severity}`,
    headline(severity, message),
    place,
    make("pre", "", excerpt ?? ""),
    make("p", "hint", ...(hint ? withCode(hint) : [])),
  );
}

/** Says whether they differ from those shown before. @param {Element} element @param {Finding[]} findings */
export function showFindings(element, findings) {
  const text = JSON.stringify(findings);
  if (shown.get(element) === text) return false;
  shown.set(element, text);
  element.replaceChildren(...findings.toSorted((a, b) => rank(a) - rank(b)).map(block));
  return true;
}

/** Those that concern no one card. @param {State} state @returns {Finding[]} */
export const generalFindings = ({ trouble, remarks, findings }) => [
  ...(trouble ? [{ severity: /** @type {const} */ ("error"), message: trouble }] : []),
  ...remarks.map((message) => ({ severity: /** @type {const} */ ("note"), message })),
  ...findings,
];

/** @param {Finding[]} findings */
export const worst = (findings) => SEVERITIES.find((each) => findings.some((found) => found.severity === each)) ?? "";

/** @param {Finding[]} findings */
export function tally(findings) {
  return SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((found) => found.severity === severity);
    return length ? [plural(length, severity)] : [];
  }).join(", ");
}

/** Their counts, with a dot in the colour of the worst. @param {HTMLElement} element @param {Finding[]} findings */
export function showTally(element, findings) {
  setText(element, tally(findings) || "No mistakes");
  element.dataset.severity = worst(findings) || "none";
}
