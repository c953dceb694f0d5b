// The language that the cards show in, and the file in which its translator works.

import { button, field, offer, select } from "./controls.js";
import { choose } from "./dialogs.js";
import { find, make, plural } from "./dom.js";
import { onState, state } from "./live.js";
import { ask } from "./requests.js";
import { flushTyping } from "./typing.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
const picker = Object.assign(select([]), { ariaLabel: "Language of the cards" });
const starter = button("Translate…", translate);

/** @param {string} code */
const nameOf = (code) => NAMES.of(code) ?? code;

function show() {
  if (!state?.studio) return;
  const { languages, language, empty } = state.studio;
  const codes = [...new Set([...languages, ...(language ? [language] : [])])];
  /** @type {[string, string][]} */
  const named = codes.map((code) => [code, nameOf(code)]);
  offer(picker, [["", "As written"], ...named.toSorted((a, b) => a[1].localeCompare(b[1]))], language ?? "");
  picker.hidden = !codes.length;
  find("#languages").hidden = empty;
}

async function translate() {
  flushTyping();
  const code = make("input", { type: "text", value: state?.studio?.language ?? "", spellcheck: false });
  const about =
    "This writes a file with every printed text, for a translator to fill in. " +
    "If the language has one already, it is brought up to date, and keeps every translation.";
  const content = [make("p", "", about), field("Language code", code, "Such as de for German, or pt-BR.")];
  if ((await choose("Translate this deck", content, ["Cancel", "Write the file"])) !== "Write the file") return;
  Object.assign(starter, { textContent: "Writing…", inert: true });
  const made = await ask("translate", { lang: code.value }).finally(() => {
    Object.assign(starter, { textContent: "Translate…", inert: false }).focus();
  });
  await report(made);
}

/** @param {Translation} made */
function report({ file, lang, texts, untranslated, out_of_date, unused }) {
  const left = `${plural(texts, "text")}: ${untranslated} to translate, ${out_of_date} out of date.`;
  const kept = unused ? ` At its end it keeps ${plural(unused, "translation")} that nothing prints now.` : "";
  const next = "Fill it in with a tool such as Poedit, or any text editor. The cards follow each time you save it.";
  const content = [make("p", "", make("code", "", file)), make("p", "", left + kept), make("p", "quiet", next)];
  return choose(`The file for ${nameOf(lang)} is ready`, content, ["Close"]);
}

export function startLanguages() {
  picker.onchange = () => ask("language", { lang: picker.value });
  find("#languages").append(picker, starter);
  onState(show);
  show();
}
