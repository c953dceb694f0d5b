// The commands' messages name flags and keys. The studio has controls in their place.

/** In place of the hint of a finding that has this remedy. */
const HINTS = {
  "add-cards": "click a card under Deck list to add it",
  "hide-column": "to leave a column out, choose “Not printed” for it under Start; to keep it, show it again",
  "name-columns": "say what each column is under Start",
  "update-translation": "update the translator’s file with “Translate…”, and then translate the text there",
  "use-markup": "for bold, italic, line breaks and icons, tick “Use markup” under Start",
};

/** @param {Finding} finding */
export const studioHint = ({ remedy, hint }) => (remedy ? HINTS[remedy] : hint);

/** For remarks and refusals, which are only words. A test looks for each in the messages. @type {[RegExp, string][]} */
const CONTROLS = [
  [/^The last reprint counts as printed\..*/, "To print the last changes again, compare with an earlier download."],
  [/, or give another --out/, ""],
  [/, each with its own --out/, ""],
  [/ To build another file without it, use --only\./, ""],
  [/add --all/, "tick “The game’s other cards too”"],
  [/--all prints/, "“The game’s other cards too” prints"],
  [/see --url/, "give a web folder"],
  [/for --url/, "as a web folder"],
  [/with --stock/, "as the card stock"],
  [/with --kind or --list/, "with “Some cards”"],
  [/with --card\b/, "with “Some cards”"],
  [/Leave out --sets, or --card and --kind/, "Set Sets to 1, or print everything"],
  [/another --layout/, "other sides"],
  [/--(paper|margin|bleed|sets)\b( WxH)?/g, "$1"],
];

/** @param {string} message */
export const withoutFlags = (message) => CONTROLS.reduce((text, [flag, words]) => text.replace(flag, words), message);
