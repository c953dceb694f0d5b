// The one way to change files. Writes go one at a time, in order, and wait while the server is gone.

import { choose, dismissError } from "./dialogs.js";
import { make } from "./dom.js";
import { state } from "./live.js";
import { post, refusalOf } from "./requests.js";

const RETRY_MS = 500;

/**
 * @typedef {{action: string, body: object, seen: Seen, typed?: string, key?: string}} Write
 * @typedef {Write & {resolve?: (answer: any) => void, reject?: (error: Error) => void}} Waiting
 * @typedef {{revision: number, moves: Record<string, [string | null, string | null]>, answer?: any}} Written
 */

/** The first is on its way. @type {Waiting[]} */
const queue = [];
/** @type {Written[]} */
const own = [];
/** @type {((waiting: number) => void)[]} */
const listeners = [];

/** @returns {Seen} */
export const seenNow = () => ({ files: state?.studio?.files ?? {}, revision: state?.studio?.revision ?? 0 });

/** @param {(waiting: number) => void} listener */
export const onQueue = (listener) => listeners.push(listener);

/**
 * Resolves to the change's `answer`, or to true without one; to false if it was dropped for another.
 * `seen` is what the edit was made on, `typed` is shown in a conflict, and a waiting write gives way to the next
 * with the same `key`.
 * @param {string} action @param {object} body @param {{seen?: Seen, typed?: string, key?: string}} options
 * @returns {Promise<any>}
 */
export function write(action, body = {}, options = {}) {
  return new Promise((resolve, reject) => {
    const earlier = queue.length > 1 && options.key && queue.at(-1)?.key === options.key ? queue.pop() : undefined;
    earlier?.resolve?.(false);
    add({ ...options, action, body, seen: earlier?.seen ?? options.seen ?? seenNow(), resolve, reject });
  });
}

/** Takes up what this tab had not saved when it was reloaded. */
export function resume() {
  for (const waiting of JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]")) add(waiting);
}

const storageKey = () => `writes to ${state?.studio?.folder}`;

/** @param {Waiting} waiting */
function add(waiting) {
  queue.push(waiting);
  changed();
  if (queue.length === 1) drain();
}

function changed() {
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(queue.map((each) => ({ ...each, seen: caughtUp(each.seen) }))));
  } catch {
    // A picture may not fit. It still waits in this page.
    sessionStorage.removeItem(storageKey());
  }
  for (const listener of listeners) listener(queue.length);
}

/** This tab's own writes since then are no conflict. @param {Seen} seen @returns {Seen} */
function caughtUp({ files, revision }) {
  const now = { ...files };
  for (const { moves } of own.filter((written) => written.revision > revision)) {
    for (const [name, [before, after]] of Object.entries(moves)) if ((now[name] ?? null) === before) now[name] = after;
  }
  return { files: now, revision };
}

async function drain() {
  while (queue.length) {
    const waiting = queue[0];
    const sending = send(waiting);
    // Nobody waits for a write from before a reload, so its refusal becomes a toast.
    sending.then(waiting.resolve, waiting.reject);
    await Promise.allSettled([sending]);
    queue.shift();
    changed();
  }
}

/** @param {Write} waiting */
async function send(waiting) {
  for (let force = false; ; ) {
    const seen = caughtUp(waiting.seen).files;
    const response = await post(waiting.action, { ...waiting.body, seen, force });
    if (!response) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else if (response.status === 409) {
      const latest = queue.findLast((each) => waiting.key && each.key === waiting.key) ?? waiting;
      force = await settle(waiting.action, (await response.json()).conflict, latest.typed);
      if (!force) return dropLike(waiting);
    } else if (response.ok) {
      /** @type {Written} */
      const written = await response.json();
      // Having been shown the other change once, the user is not asked again about the same text.
      if (force) for (const [name, move] of Object.entries(written.moves)) move[0] = seen[name] ?? null;
      own.push(written);
      dismissError();
      return written.answer ?? true;
    } else throw await refusalOf(response);
  }
}

/** @param {Write} dropped */
function dropLike(dropped) {
  for (const each of queue.slice(1).filter(({ key }) => key && key === dropped.key)) {
    queue.splice(queue.indexOf(each), 1);
    each.resolve?.(false);
  }
  return false;
}

/** Whether to write all the same. @param {string} action @param {string[]} files @param {string} [typed] */
async function settle(action, files, typed) {
  const step = action === "undo" || action === "redo";
  const effect = step
    ? `To ${action} would take back that change too.`
    : "Your edit is not saved yet. Saving makes it on the file as it now is, and you can undo that.";
  const content = [
    make("p", "", `${files.join(", ")} changed in another program or tab. ${effect}`),
    ...(typed ? [make("p", "quiet", "You typed:"), make("pre", "typed", typed)] : []),
  ];
  const answers = step
    ? ["Leave it", `${action === "undo" ? "Undo" : "Redo"} anyway`]
    : ["Drop my edit", "Save my edit"];
  return (await choose("This file has changed", content, answers, { insist: !step })) === answers[1];
}

addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
