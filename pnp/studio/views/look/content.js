// What a text or a picture shows: a field of the card, or a file.

import { button, choosePicture, field, select } from "/controls.js";
import { make } from "/dom.js";
import { write } from "/writes.js";

/** @import { Editor } from "./editor.js" */

const FIELD = /\bcard\.(\w+)/g;

/** @param {LookFace["fields"][number]} field */
export const showing = ({ name, type }) => `{{ card.${name}${type === "list" ? " | join(', ')" : ""} }}`;

/** The menu of fields, and for a picture a button too. @param {Editor} editor @param {LookPart} part */
export function contentChoices(editor, part) {
  const setting = part.type === "text" ? "text" : "picture";
  const isOffered = (/** @type {{type: string}} */ { type }) => (type === "picture") === (setting === "picture");
  const fields = editor.face?.fields.filter(isOffered) ?? [];
  const menu = select([
    ["", setting === "text" ? "As the text below says" : "None"],
    ...fields.map(({ name, label }) => /** @type {[string, string]} */ ([name, label])),
  ]);
  const written = () => editor.partOf(part.key)?.settings.find(({ key }) => key === setting);
  const shown = () => {
    const names = [...(written()?.text.matchAll(FIELD) ?? [])];
    return names.length === 1 ? fields.find(({ name }) => name === names[0][1]) : undefined;
  };
  menu.onchange = () => {
    const [old, chosen] = [shown(), fields.find(({ name }) => name === menu.value)];
    let text = chosen ? showing(chosen) : setting === "text" ? written()?.result || "Text" : "";
    // The words and filters around a field stay, as long as they suit the new one.
    if (old && chosen && (old.type === "list") === (chosen.type === "list"))
      text = written()?.text.replace(FIELD, `card.${chosen.name}`) ?? text;
    const about = { ...editor.about(part), group: `field ${performance.now()}` };
    write("look/set_value", { ...about, setting, text });
    // A part that shows only if its field is filled must now ask that of the new one.
    const condition = editor.partOf(part.key)?.settings.find(({ key }) => key === "if")?.text;
    if (old && condition === `card.${old.name}`) {
      write("look/set_value", { ...about, setting: "if", text: chosen ? `card.${chosen.name}` : "" });
    }
  };
  const choose = button("Choose a file…", () => choosePicture((file) => editor.setPicture(file)));
  const element = make("div", "wide content-choices", field("Field", menu), ...(setting === "picture" ? [choose] : []));
  return { element, show: () => Object.assign(menu, { value: shown()?.name ?? "" }) };
}
