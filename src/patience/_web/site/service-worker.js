// Keeps one whole release, so that the site works offline.
// The build puts three constants before this: RELEASE, FILES, and PAGE, the text of index.html.
//
// The release in use is the earliest that is kept, whichever worker serves it. A browser swaps
// workers only once the old one is idle, which a single ill-timed request can put off for minutes.

const prefix = `patience ${registration.scope} `;
const ownCache = prefix + RELEASE;

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([clients.claim(), deleteEarlierReleases()]));
});
addEventListener("message", (event) => event.waitUntil(takeOver(event)));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** If any file cannot be had, the release before this one stays. */
async function keepRelease() {
  const cache = await caches.open(ownCache);
  await cache.addAll(FILES);
  const headers = { "content-type": "text/html; charset=utf-8" };
  for (const name of ["./", "index.html"]) await cache.put(name, new Response(PAGE, { headers }));
}

/** @param {ExtendableMessageEvent} offer From a tab at the start screen, which can reload. */
async function takeOver({ source, data }) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  // Any other tab would be left without its files.
  if (tabs.filter(({ url }) => url.startsWith(registration.scope)).length > 1) return;
  if (data === "take over") return skipWaiting(); // Version 1.2's worker serves only its own.
  await deleteEarlierReleases();
  source.postMessage(RELEASE);
}

/** @param {Request} request */
async function respond(request) {
  const [cacheName] = await keptReleases();
  const [address] = request.url.split("?");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** Their caches' names, from the earliest. */
async function keptReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function deleteEarlierReleases() {
  for (const name of await keptReleases()) {
    if (name === ownCache) return;
    await caches.delete(name);
  }
}
