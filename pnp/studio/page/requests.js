// Asking the server for something that changes no file.

import { address, renewSecret } from "./address.js";
import { make } from "./dom.js";

/** The server's no, in words for the user. If nobody catches it, it shows as a toast. */
export class Refusal extends Error {
  /** @param {string} message @param {Finding[]} findings */
  constructor(message, findings = []) {
    super(message);
    this.findings = findings;
    this.errors = findings.filter(({ severity }) => severity === "error");
  }
}

/** Gives nothing if the server is gone, or is another by now. @param {string} action @param {object} body */
export async function post(action, body) {
  renewSecret();
  const request = { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(address(`/api/${action}`), request).catch(() => undefined);
  return response?.status === 403 ? undefined : response;
}

/** @param {Response | undefined} response */
export async function refusalOf(response) {
  if (!response) return new Refusal("pnp studio has ended. Start it again, and then try once more.");
  const { message, findings } = await response.json().catch(() => ({}));
  return new Refusal(message ?? "pnp failed at this. The terminal shows where.", findings);
}

/** @param {string} action @param {object} body */
async function granted(action, body) {
  const response = await post(action, body);
  if (!response?.ok) throw await refusalOf(response);
  return response;
}

/** @param {string} action as "cards/table" @param {object} body @returns {Promise<any>} */
export const ask = async (action, body = {}) => (await granted(action, body)).json();

/** Saves what an action returns as a Download. @param {string} action @param {object} body */
export async function download(action, body = {}) {
  const response = await granted(action, body);
  const name = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  const link = make("a", { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The server's limit for one request, less what base 64 adds.
const LARGEST_FILE = 74_000_000;

/** A dropped file, ready to go in a request. @param {File} file @returns {Promise<{name: string, data: string}>} */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) return reject(new Refusal(`${file.name} is too large for a deck.`));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read. If it is a folder, drop its files.`));
    reader.readAsDataURL(file);
  });
}

/**
 * For work that follows every change: one run at a time, and then one more if it was called meanwhile.
 * @param {(isLatest: () => boolean) => Promise<unknown>} work
 */
export function latestOnly(work) {
  let [isRunning, isDue] = [false, false];
  return async () => {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isDue) {
        isDue = false;
        await work(() => !isDue);
      }
    } finally {
      isRunning = false;
    }
  };
}
