// Installing the site for use offline, and letting a new release take over.

const LOOK_EVERY_MS = 3600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isBetweenGames = false;
let lastLook = Date.now();

/** A browser may refuse, as over plain HTTP. Then the site works only online. */
export async function install() {
  registration = await navigator.serviceWorker
    ?.register("service-worker.js")
    .catch(() => undefined);
  if (!registration) return;
  navigator.serviceWorker.onmessage = ({ data: release }) => {
    if (!import.meta.url.includes(release)) location.reload();
  };
  const watch = () => registration?.installing?.addEventListener("statechange", offerToReload);
  registration.addEventListener("updatefound", watch);
  watch();
  offerToReload();
}

/** @param {boolean} isSo Whether a reload would interrupt and lose nothing. */
export function setBetweenGames(isSo) {
  isBetweenGames = isSo;
  offerToReload();
  // The browser looks for a release at each visit, but an installed app may stay open for weeks.
  if (Date.now() - lastLook < LOOK_EVERY_MS) return;
  lastLook = Date.now();
  registration?.update().catch(() => {});
}

function offerToReload() {
  if (isBetweenGames && registration?.waiting && navigator.serviceWorker.controller)
    registration.waiting.postMessage("ready to reload");
}
