// What the server sends, and what a view gives the shell.

interface Finding {
  severity: "error" | "warning" | "note";
  message: string;
  rule?: string;
  hint?: string;
  remedy?: "add-cards" | "hide-column" | "name-columns" | "update-translation" | "use-markup" | null;
  file?: string;
  unit?: string;
  line?: number;
  column?: number;
  card?: string | null;
  excerpt?: string;
}

/** Anything with images. Sizes are millimetres, and `front` and `back` are the keys of its sides. */
interface Drawn {
  id: string;
  name: string;
  width: number;
  height: number;
  outline: string;
  front: string | null;
  back: string | null;
}

/** A card or piece. `card` is its id in its `deck`, unless a template made it. */
interface TileData extends Drawn {
  deck: string;
  card: string | null;
  copies: number;
  words: string;
  reason: string;
  stale: boolean;
  findings: Finding[];
}

interface DeckData {
  name: string;
  title: string;
  sections: { title: string; tiles: TileData[] }[];
}

/** The versions of the project's files at one moment. */
interface Seen {
  files: Record<string, string | null>;
  revision: number;
}

interface ViewEntry {
  name: string;
  title: string;
  needsCards: boolean;
  styled: boolean;
}

interface StudioState extends Seen {
  folder: string;
  empty: boolean;
  views: ViewEntry[];
  languages: string[];
  language: string | null;
  undo: string | null;
  redo: string | null;
}

/** A translator's file, and how many of its texts are in what state. */
interface Translation {
  file: string;
  lang: string;
  texts: number;
  untranslated: number;
  out_of_date: number;
  unused: number;
}

/** The preview has no `studio`. An `early` state has a few new drawings, and the whole one follows it. */
interface State {
  title: string;
  trouble: string;
  remarks: string[];
  findings: Finding[];
  decks: DeckData[];
  early?: true;
  studio?: StudioState;
}

/** What `mount` of a view.js returns. `update` is called on showing it, and with each state while it shows. */
interface MountedView {
  update(state: State): void;
}
