// The service worker. It keeps one whole version of the site, and serves only from that.
const PREFIX = `banker ${registration.scope} `;
const CACHE = PREFIX + VERSION;
// Our own, because a host may not know .mjs or .wasm.
const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  mjs: "text/javascript",
  css: "text/css",
  json: "application/json",
  wasm: "application/wasm",
  png: "image/png",
  txt: "text/plain; charset=utf-8",
};
const progress = new BroadcastChannel(PREFIX);

class OfAnotherVersion extends Error {}

async function checksum(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(name, sum, arrived) {
  const reply = await fetch(name, { cache: "no-cache" });
  if (!reply.ok) throw new TypeError(`${name}: ${reply.status}`); // as for a fetch that fails
  const parts = [];
  for (let reader = reply.body.getReader(), part; !(part = await reader.read()).done; ) {
    parts.push(part.value);
    arrived(part.value.length);
  }
  const blob = new Blob(parts);
  // A site that is half published must not be kept. Some hosts add to a page, so that alone goes unchecked.
  if (name !== "index.html" && (await checksum(blob)) !== sum) throw new OfAnotherVersion(name);
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  return new Response(blob, { headers: { "Content-Type": type, ETag: sum } });
}

async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(FILES).filter(([name]) => !present.has(new URL(name, registration.scope).href));
  const total = missing.reduce((sum, [, [size]]) => sum + size, 0);
  let done = 0;
  const arrived = (bytes) => progress.postMessage((done += bytes) / total);
  const keep = async ([name, [size, sum]]) => {
    const kept = await caches.match(name); // an update fetches only what has changed
    const same = kept?.headers.get("ETag") === sum;
    if (same) arrived(size);
    await cache.put(name, same ? kept : await download(name, sum, arrived));
  };
  await Promise.all(missing.map(keep));
}

// The page is told why it failed: see installing.js.
function install() {
  return fill().catch((error) => {
    progress.postMessage(error instanceof OfAnotherVersion ? "publishing" : error instanceof TypeError ? "download" : "not-kept");
    throw error;
  });
}

// The browser, or another site under the same host name, may have cleared the cache.
async function repair(port) {
  port.postMessage(await fill().then(() => true, () => false));
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const path = new URL(request.url).pathname;
  const name = path === new URL(registration.scope).pathname ? "index.html" : path;
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// "now" is sent by a page that has not yet opened a game.
addEventListener("message", (event) => event.waitUntil(event.data === "now" ? skipWaiting() : repair(event.ports[0])));
