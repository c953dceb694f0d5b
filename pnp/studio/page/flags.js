// The commands' messages name flags and keys. The studio has controls in their place.

/** @type {[RegExp, string][]} */
const CONTROLS = [
  [/add (`markup: yes` to the project's `sheet`|--markup)/, "tick “Use markup” under Start"],
  [/under the project's `columns`, give each heading a role: .*/, "say what each column is under Start"],
  [/to choose for yourself, head the columns .*/, "say what each column is under Start"],
  [/(give it the role `hide`|add --column \S+=hide)/, "choose “Not printed” for it under Start"],
  [/^The last reprint counts as printed\..*/, "To print the last changes again, compare with an earlier download."],
  [/, or give another --out|, each with its own --out| To build another file without it, use --only\./, ""],
  [/run `pnp translate` with --lang [\w-]+/, "update the translator’s file with “Translate…”"],
  [/add --all/, "tick “The game’s other cards too”"],
  [/--all prints/, "“The game’s other cards too” prints"],
  [/see --url/, "give a web folder"],
  [/for --url/, "as a web folder"],
  [/with --stock/, "as the card stock"],
  [/with --kind or --list/, "with “Some cards”"],
  [/Leave out --sets, or --card and --kind/, "Set Sets to 1, or print everything"],
  [/another --layout/, "other sides"],
  [/--(paper|margin|bleed|sets)\b( WxH)?/g, "$1"],
];

/** @param {string} message */
export const withoutFlags = (message) => CONTROLS.reduce((text, [flag, words]) => text.replace(flag, words), message);
