// A quiz, and the deck for another program or a print shop.

import { field, select } from "/controls.js";
import { choose } from "/dialogs.js";
import { make, plural, setText, withCode } from "/dom.js";
import { showFindings } from "/findings.js";
import { withoutFlags } from "/flags.js";
import { ask, download, Refusal } from "/requests.js";

/**
 * @typedef {[name: string, label: string, input: HTMLInputElement | HTMLSelectElement, help?: string]} Setting
 * @typedef {{target: string, title: string, about: string, teaches?: boolean, settings: Setting[]}} Export
 */

/** @param {string} value */
const number = (value) => make("input", { type: "number", min: "1", value });

/** @returns {Export[]} */
const exportsOffered = () => [
  {
    target: "quiz",
    title: "Quiz",
    about: "Questions on the bugs and drugs, with a key.",
    teaches: true,
    settings: [
      ["questions", "Questions", number("16"), "One for each bug at most."],
      ["versions", "Versions", number("2"), "Each has the questions in another order."],
      ["seed", "Seed", make("input", { value: "0" }), "Another word or number gives another quiz."],
    ],
  },
  { target: "anki", title: "Anki deck", about: "The bugs and drugs, to study.", teaches: true, settings: [] },
  {
    target: "box",
    title: "Tuck box",
    about: "It fits the deck. Cut it out and fold it.",
    settings: [
      ["stock", "Card stock", make("input", { value: "0.3mm" }), "One sheet’s thickness, or its weight, as 250gsm."],
      ["sleeves", "The cards are in sleeves", make("input", { type: "checkbox" })],
    ],
  },
  {
    target: "png",
    title: "Images",
    about: "A PNG of each face.",
    settings: [["dpi", "Pixels to the inch", number("300")]],
  },
  {
    target: "print-shop",
    title: "Print shop",
    about: "Fronts and backs with bleed, to upload.",
    settings: [
      [
        "shop",
        "Shop",
        select([
          ["makeplayingcards", "MakePlayingCards"],
          ["thegamecrafter", "The Game Crafter"],
        ]),
      ],
    ],
  },
  {
    target: "tts",
    title: "Tabletop Simulator",
    about: "A saved object, with its images.",
    settings: [["url", "Web folder", make("input"), "Where you will put the images, to play online. It may be empty."]],
  },
];

/** @param {Setting[2]} input */
function valueIn(input) {
  if (input instanceof HTMLInputElement && input.type === "checkbox") return input.checked;
  return input.type === "number" && input.value ? Math.round(Number(input.value)) : input.value.trim();
}

/** @param {Setting} setting */
const control = ([, label, input, help]) =>
  input.type === "checkbox" ? make("label", "tick", input, label) : field(label, input, help);

/** @param {string[]} remarks @param {Finding[]} findings */
function outcome(remarks, findings) {
  const list = make("div", "findings");
  showFindings(list, findings);
  return [...remarks.map((each) => make("p", "", ...withCode(withoutFlags(each)))), ...(findings.length ? [list] : [])];
}

/** @param {Export} chosen @param {PrintOrder} order @param {HTMLElement} status */
async function run({ target, title, about, settings }, order, status) {
  const asking = [make("p", "quiet", about), ...settings.map(control)];
  if (settings.length && (await choose(title, asking, ["Cancel", "Download"])) !== "Download") return;
  const values = Object.fromEntries(settings.map(([name, , input]) => [name, valueIn(input)]));
  setText(status, "Making it…");
  try {
    const { folder, files, remarks, findings } = await ask("print/export", { ...order, target, settings: values });
    if (files.length) await download("print/collect", { folder, files });
    const kept = files.length ? [`${plural(files.length, "file")}, kept in \`build/${folder}\` too.`] : [];
    choose(`${title}: ${files.length ? "downloaded" : "no files"}`, outcome([...remarks, ...kept], findings), [
      "Close",
    ]);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    choose(`${title}: not made`, outcome([refusal.message], refusal.errors), ["Close"]);
  } finally {
    setText(status, about);
  }
}

/** @param {() => PrintOrder} order */
export function exportButtons(order) {
  const offered = exportsOffered().map((each) => {
    const status = make("small", { className: "quiet", ariaLive: "polite" }, each.about);
    const opener = make("button", { type: "button", className: "export" }, make("b", "", each.title), status);
    opener.onclick = () => status.textContent === each.about && run(each, order(), status);
    return { opener, teaches: each.teaches };
  });
  return {
    element: make("div", "exports", ...offered.map(({ opener }) => opener)),
    /** @param {PrintChoices} choices */
    show(choices) {
      for (const { opener, teaches } of offered) opener.hidden = Boolean(teaches) && !choices.teaches;
    },
  };
}
