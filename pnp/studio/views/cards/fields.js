// One field of one card: its control, the saving of it, and its findings.

import { acceptDrops, button, choosePicture } from "/controls.js";
import { make, withCode } from "/dom.js";
import { headline, worst } from "/findings.js";
import { encoded } from "/requests.js";
import { saving } from "/typing.js";
import { seenNow, write } from "/writes.js";
import { sent } from "./cards.js";
import { editorFor } from "./collections.js";
import { completes, textInput } from "./editors.js";
import { asText } from "./values.js";

/** @import { Cards } from "./cards.js" */

/** A half-typed name or id would carry along the references to whatever it happens to spell. @param {CardField} field */
const savesEachKey = (field) =>
  ["line", "text", "number", "decimal"].includes(field.type) && !completes(field) && !/^(name|id)$/.test(field.name);

/** @param {Cards} cards @param {CardRow} row @param {CardField} field @returns {CardEditor} */
function typedEditor(cards, row, field) {
  const input = textInput(field);
  let group = "";
  input.onfocus = () => {
    group = `${performance.timeOrigin + performance.now()}`;
  };
  const show = saving(input, (value) => cards.edit(row, field.name, value, group));
  return {
    element: make("div", "editor", input),
    input,
    show(value) {
      // The file has 1 for "1.", on the way to 1.5.
      const isTyped = input.matches(":focus") && input.value.trim() && Number(input.value) === value;
      show(isTyped ? input.value : asText(value));
    },
  };
}

/** It saves a value when it is finished. @param {Cards} cards @param {CardRow} row @param {CardField} field */
export function finishedEditor(cards, row, field) {
  /** @type {Seen | undefined} */
  let seen;
  /** @param {unknown} value */
  function save(value) {
    write(...cards.edit(row, field.name, value), { seen, typed: asText(value) });
    seen = undefined;
  }
  const editor = editorFor(field, save, (each) => cards.wordsFor(each));
  editor.element.addEventListener("input", () => {
    seen ??= seenNow();
  });
  editor.element.addEventListener("focusout", () => {
    seen = undefined;
  });
  return editor;
}

/** @param {Cards} cards @param {CardRow} row @param {string} field @param {File} file */
export const setPicture = async (cards, row, field, file) =>
  cards.change("set_picture", { card: sent(row), field, file: await encoded(file) });

/** @param {Cards} cards @param {CardRow} row @param {CardField} field */
function pictureEditor(cards, row, field) {
  const editor = finishedEditor(cards, row, field);
  const set = (/** @type {File} */ file) => setPicture(cards, row, field.name, file);
  Object.assign(editor.input, { placeholder: "Drop a picture here" });
  editor.element.append(button("Choose…", () => choosePicture(set)));
  acceptDrops(editor.element, ([file]) => row.readOnly || set(file));
  return editor;
}

/** Shows findings in an element, each with its spelling as a button.
 * @param {Cards} cards @param {CardRow} row @param {HTMLElement} element @param {() => void} refocus */
export function findingsIn(cards, row, element, refocus) {
  let shown = "[]";
  /** @param {CardFinding} finding */
  function block({ severity, message, hint, field, meant }) {
    const respell = () => {
      refocus();
      return cards.change("respell", { card: sent(row), field, message });
    };
    const help = meant && !row.readOnly ? [button(`Use “${meant}”`, respell)] : withCode(hint ?? "");
    return make(
      "div",
      `finding ${severity}`,
      headline(severity, message),
      make("p", meant && !row.readOnly ? "" : "hint", ...help),
    );
  }
  return (/** @type {CardFinding[]} */ findings) => {
    const text = JSON.stringify(findings.map(({ message, hint, meant }) => [message, hint, meant]));
    if (text !== shown) element.replaceChildren(...findings.map(block));
    shown = text;
  };
}

/** @param {Cards} cards @param {CardRow} row @param {CardField} field */
export function fieldOf(cards, row, field) {
  const maker = field.type === "picture" ? pictureEditor : savesEachKey(field) ? typedEditor : finishedEditor;
  const { input, element: control, show } = maker(cards, row, field);
  input.id = `card-field-${field.name}`;
  const findings = make("div", { id: `${input.id}-findings`, className: "findings" });
  const about = make("small", { id: `${input.id}-help`, hidden: true }, ...withCode(field.about));
  const label = make("label", { htmlFor: input.id, title: field.about }, field.label);
  const element = make("div", "field", label, control, findings, about);
  element.dataset.type = field.type;
  element.classList.toggle("required", field.required);
  element.classList.toggle("name", field.name === "name");
  input.setAttribute("aria-describedby", `${findings.id} ${about.id}`);
  const showFindings = findingsIn(cards, row, findings, () => input.focus());
  return {
    element,
    input,
    update() {
      const own = row.findings.filter((finding) => finding.field === field.name);
      show(row.values[field.name]);
      showFindings(own);
      element.dataset.severity = worst(own);
    },
  };
}
