// Keeps one whole release, so that the site works offline.
// The build puts three constants before this: RELEASE, FILES, and PAGE, the text of index.html.

const prefix = `patience ${registration.scope} `;
const cacheName = prefix + RELEASE;
const home = new URL(registration.scope).pathname;

// If any file cannot be had, the release before this one stays.
addEventListener("install", (event) => {
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(FILES)));
});

addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([clients.claim(), deleteOtherReleases()]));
});

// A tab at the start screen offers to reload. Any other tab would be left without its files.
addEventListener("message", (event) => {
  const tabs = clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.then((all) => all.filter((tab) => tab.url.startsWith(registration.scope)));
  event.waitUntil(ours.then(({ length }) => length === 1 && skipWaiting()));
});

addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function respond(request) {
  const { pathname } = new URL(request.url);
  if (pathname === home || pathname === `${home}index.html`)
    return new Response(PAGE, { headers: { "content-type": "text/html; charset=utf-8" } });
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

async function deleteOtherReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
}
