// Making a project of a sheet, with the questions that a sheet may raise.

import { button, chooseFiles, field, select } from "/controls.js";
import { choose } from "/dialogs.js";
import { make, withCode } from "/dom.js";
import { showFindings } from "/findings.js";
import { ask, Refusal } from "/requests.js";
import { write } from "/writes.js";

/** @type {[string, string][]} */
const ENCODINGS = [
  ["windows-1252", "Western European, on Windows"],
  ["macintosh", "Western European, on an old Mac"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["shift_jis", "Japanese"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["euc-kr", "Korean"],
  ["utf-16le", "UTF-16"],
];

/** @param {string} label @param {(files: File[]) => unknown} onfiles @param {"" | "primary"} look */
export const filesButton = (label, onfiles, look = "") =>
  button(label, () => chooseFiles({ multiple: true }, onfiles), look);

/** @param {string[]} tabs */
async function chosenTabs(tabs) {
  const boxes = tabs.map(() => make("input", { type: "checkbox", checked: true }));
  const rows = tabs.map((tab, index) => make("label", "row", boxes[index], tab));
  const about = make("p", "quiet", "Each tab becomes a kind of card, with its own columns and look.");
  const answer = await choose("Which tabs hold cards?", [about, ...rows], ["Cancel", "Make cards"]);
  return answer === "Make cards" ? tabs.filter((_, index) => boxes[index].checked) : [];
}

async function chosenEncoding() {
  const menu = select(ENCODINGS);
  const about = make("p", "quiet", "The file does not say, and it is not UTF-8. Check the accents on the cards after.");
  const content = [about, field("Language of the file", menu)];
  return (await choose("How was this sheet saved?", content, ["Cancel", "Read it"])) === "Read it" ? menu.value : "";
}

/** @param {Refusal} refusal */
function explain({ message, errors }) {
  const cause = make("div");
  if (errors.length) showFindings(cause, errors.slice(0, 3));
  else cause.append(...withCode(message));
  return choose("That sheet cannot be used yet", [cause, make("p", "quiet", "Nothing was written.")], ["Close"]);
}

/**
 * Says whether there is a project now.
 * @param {{files?: object[], sheet?: string, tabs?: string[], encoding?: string}} body @returns {Promise<boolean>}
 */
export async function startFromSheet(body) {
  try {
    const answer = await write("start/from_sheet", body);
    if (!answer) return false;
    if (!answer.tabs.length) return ask("start/show");
    const tabs = await chosenTabs(answer.tabs);
    return tabs.length > 0 && startFromSheet({ ...body, tabs });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.findings.some(({ hint }) => hint?.includes("--encoding")) && !body.encoding) {
      const encoding = await chosenEncoding();
      return encoding !== "" && startFromSheet({ ...body, encoding });
    }
    await explain(refusal);
    return false;
  }
}
