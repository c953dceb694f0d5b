// The Deck list view: the game's cards to click, beside the list that they make.

import { button, field, offer, select } from "/controls.js";
import { choose } from "/dialogs.js";
import { make } from "/dom.js";
import { onConnection, online, state } from "/live.js";
import { ask, latestOnly, Refusal } from "/requests.js";
import { write } from "/writes.js";
import { Pool } from "./pool.js";
import { Report } from "./report.js";

/** @import { Choice } from "/controls.js" */

/** @param {HTMLElement} element @returns {MountedView} */
export function mount(element) {
  /** @type {ListContents | undefined} */
  let contents;
  // It outlasts the file, so that a redo opens that again.
  let wanted = sessionStorage.getItem(storageKey()) ?? "";
  // Clicks show before they are saved, so an answer from before the last one was saved is out of date.
  let [clicks, unsaved] = [0, 0];
  const moment = () => JSON.stringify([contents?.list, state?.studio?.revision, clicks]);
  let judged = "";
  const [pool, report, lists, formats] = [new Pool(step), new Report(step), select([]), select([])];
  const [listField, formatField] = [field("List", lists), field("Format", formats)];
  listField.hidden = formatField.hidden = true;
  const bar = make("div", "toolbar", listField, button("New list…", begin), formatField, pool.search, report.tally);
  element.append(bar, make("div", "split", pool.element, report.element));

  /** @param {unknown} refusal */
  function refuse(refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    judged = "";
    if (online) report.judge({ findings: [{ severity: "error", message: refusal.message }], plots: null });
  }

  // The counts do not wait for the verdict, which lays cards out.
  const judge = latestOnly(async () => {
    const [list, asked] = [contents?.list, moment()];
    if (unsaved || asked === judged) return;
    const verdict = list ? await ask("list/verdict", { list }) : undefined;
    if (asked !== moment()) return;
    judged = asked;
    report.judge(verdict);
  });
  const load = latestOnly(async () => {
    const [asked, clicked] = [wanted, clicks];
    if (unsaved) return;
    /** @type {ListContents} */
    const answer = await ask("list/contents", { list: asked });
    if (asked !== wanted || clicked !== clicks) return;
    wanted ||= answer.list ?? "";
    show(answer);
    judge().catch(refuse);
  });
  const reload = () => load().catch(refuse);

  /** @param {ListContents} now */
  function show(now) {
    contents = now;
    offer(lists, now.lists, now.list ?? "");
    offer(formats, [...new Set([...now.formats.map(([name]) => name), "none", now.format])], now.format);
    listField.hidden = !now.list;
    formatField.hidden = !now.list || (!now.formats.length && now.format === "none");
    pool.show(
      state?.decks.find((deck) => deck.name === now.deck),
      now.cards,
    );
    report.show(now);
  }

  /** @param {string} name */
  function open(name) {
    wanted = name;
    sessionStorage.setItem(storageKey(), name);
    return reload();
  }

  /** Resolves to the new file's name, if one was made. @returns {Promise<string | false>} */
  async function begin() {
    const title = make("input", { value: "My deck", maxLength: 100, onfocus: () => title.select() });
    /** @type {Choice[]} */
    const games = (state?.decks ?? []).map((deck) => [deck.name, deck.title]);
    const game = select(games, contents?.deck);
    const fields = [field("Name", title, "It is saved in the folder “decks”."), field("Game", game)];
    if ((await choose("New list", fields.slice(0, games[1] ? 2 : 1), ["Cancel", "Begin"])) !== "Begin") return false;
    const name = await write("list/begin", { title: title.value, deck: game.value });
    if (name) await open(name);
    return name;
  }

  /** @param {string} card @param {number} by */
  async function step(card, by) {
    const deck = contents?.deck;
    const list = contents?.list ? lists.value : by > 0 && (await begin());
    if (!list || !contents || contents.deck !== deck) return;
    [clicks, unsaved] = [clicks + 1, unsaved + 1];
    report.wait();
    if (list === contents.list) show({ ...contents, cards: stepped(contents.cards, card, pool.nameOf(card), by) });
    try {
      await write("list/step", { list, card, by });
    } finally {
      unsaved--;
      reload();
    }
  }

  lists.onchange = () => open(lists.value);
  formats.onchange = () => write("list/set_format", { list: lists.value, format: formats.value }).finally(reload);
  // Nothing watches for a list that another program makes.
  addEventListener("focus", () => element.hidden || reload());
  onConnection((isOnline) => isOnline && !element.hidden && reload());
  return { update: ({ early }) => early || reload() };
}

/** What the list will be once a click is saved.
 * @param {ListedCard[]} cards @param {string} id @param {string} name @param {number} by */
function stepped(cards, id, name, by) {
  const all = cards.some((card) => card.id === id) ? cards : [...cards, { id, name, count: 0 }];
  return all
    .map((card) => (card.id === id ? { ...card, count: card.count + by } : card))
    .filter(({ count }) => count > 0);
}

const storageKey = () => `deck list of ${state?.studio?.folder}`;
