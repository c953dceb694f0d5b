// The secret that every request carries. A studio that starts again has a new one, which its tab passes on.

let secret = new URLSearchParams(location.search).get("secret");
let storageKey = "";

/** @param {string} path */
export const address = (path) => (secret ? `${path}?secret=${secret}` : path);

/** Only tabs of the same folder share, so that no waiting edit reaches another project. @param {string} folder */
export function shareSecret(folder) {
  storageKey = `secret of ${folder}`;
  if (secret) localStorage.setItem(storageKey, secret);
}

export function renewSecret() {
  const shared = storageKey && localStorage.getItem(storageKey);
  if (!shared || shared === secret) return;
  secret = shared;
  history.replaceState(null, "", address("/") + location.hash);
}
