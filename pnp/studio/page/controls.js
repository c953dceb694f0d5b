// The controls that every view shares. controls.css styles them, and plain inputs, selects and tables too.

import { make, takesText } from "./dom.js";

let count = 0;
const newId = () => `control-${count++}`;

/** @param {string} label @param {() => unknown} onclick @param {"" | "primary" | "danger" | "plain"} look */
export const button = (label, onclick, look = "") =>
  make("button", { type: "button", className: `button ${look}`, onclick: () => onclick() }, label);

/** @param {string} label @param {string} sign @param {() => unknown} onclick */
export const iconButton = (label, sign, onclick) =>
  Object.assign(button(sign, onclick), { className: "button icon", ariaLabel: label, title: label });

/** A label above its input. @param {string} label @param {HTMLElement} input @param {string} [help] */
export function field(label, input, help) {
  input.id ||= newId();
  const element = make("div", "field", make("label", { htmlFor: input.id }, label), input);
  if (help) {
    element.append(make("small", { id: `${input.id}-help` }, help));
    input.setAttribute("aria-describedby", `${input.id}-help`);
  }
  return element;
}

/** @typedef {string | [value: string, label: string]} Choice */
/** @param {Choice} choice */
const pair = (choice) => (typeof choice === "string" ? [choice, choice] : choice);

/** @param {Choice[]} choices @param {string} [chosen] */
export const select = (choices, chosen) => make("select", "", ...options(choices, chosen));

/** @param {Choice[]} choices @param {string} [chosen] */
const options = (choices, chosen) =>
  choices.map(pair).map(([value, label]) => new Option(label, value, false, value === chosen));

/** New choices for a menu. Without the `chosen` one, it takes the first.
 * @param {HTMLSelectElement} element @param {Choice[]} choices */
export function refill(element, choices, chosen = element.value) {
  element.replaceChildren(...options(choices, chosen));
}

/** The same for a menu that may be open, and stays so unless its choices change. It takes only the `chosen` one.
 * @param {HTMLSelectElement} element @param {Choice[]} choices @param {string} chosen */
export function offer(element, choices, chosen) {
  const listed = JSON.stringify(choices);
  if (element.dataset.listed !== listed) refill(element, choices);
  element.dataset.listed = listed;
  if (element.value !== chosen) element.value = chosen;
}

/** `/` goes to the search while it shows, and Enter or Down go on to what it found.
 * @param {HTMLInputElement} search @param {() => void} [toFound] */
export function searchKeys(search, toFound) {
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || takesText(event.target) || !search.checkVisibility()) return;
    event.preventDefault();
    search.select();
  });
  search.onkeydown = (event) => {
    if (!toFound || (event.key !== "Enter" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    toFound();
  };
}

/** One of a few, side by side. @param {string} label @param {Choice[]} choices @param {(value: string) => void} onchoose */
export function switcher(label, choices, onchoose, chosen = pair(choices[0])[0]) {
  const name = newId();
  const options = choices.map(pair).map(([value, text]) => {
    const radio = make("input", { type: "radio", name, value, checked: value === chosen });
    radio.oninput = () => onchoose(value);
    return make("label", "", radio, text);
  });
  return make("div", { className: "switch", role: "radiogroup", ariaLabel: label }, ...options);
}

/** On or off. @param {Node | string} label @param {(on: boolean) => void} ontoggle */
export function toggle(label, ontoggle) {
  const input = make("input", { type: "checkbox", oninput: () => ontoggle(input.checked) });
  return { input, element: make("div", "switch", make("label", "", input, label)) };
}

/** A button that opens a list of actions. @param {string} label @param {[label: string, action: () => unknown][]} items */
export function menu(label, items) {
  const buttons = items.map(([text, action]) => button(text, action, "plain"));
  const list = make("div", { className: "menu", popover: "auto", onclick: () => list.hidePopover() }, ...buttons);
  const opener = make("button", { type: "button", className: "button opens", popoverTargetElement: list }, label);
  list.addEventListener("toggle", () => {
    if (!list.matches(":popover-open")) return;
    const { left, bottom } = opener.getBoundingClientRect();
    list.style.left = `${Math.min(left, innerWidth - list.offsetWidth - 8)}px`;
    list.style.top = `${Math.min(bottom + 4, innerHeight - list.offsetHeight - 8)}px`;
    buttons[0]?.focus();
  });
  list.onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    buttons.at((buttons.findIndex((each) => each.matches(":focus")) + by) % buttons.length)?.focus();
  };
  return make("span", "", opener, list);
}

/** Opens the system's chooser of files. A click must lead to the call.
 * @param {Partial<HTMLInputElement>} options @param {(files: File[]) => unknown} onchoose */
export function chooseFiles(options, onchoose) {
  const input = make("input", { ...options, type: "file", hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    return input.files?.length && onchoose([...input.files]);
  };
  document.body.append(input);
  input.click();
}

/** @param {(file: File) => unknown} onchoose */
export const choosePicture = (onchoose) => chooseFiles({ accept: "image/*,.heic,.heif" }, ([file]) => onchoose(file));

/** Lets files be dropped on an element. @param {HTMLElement} element @param {(files: File[]) => unknown} ondrop */
export function acceptDrops(element, ondrop) {
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (event.dataTransfer?.files.length) ondrop([...event.dataTransfer.files]);
  });
}

// Left alone, a browser takes no drop, or leaves the page to show the file.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
