// Registers the service worker, and moves the tabs to a new release.

/** The release is fetched whole, so that waits until the first screen has had the network to itself. */
const PAUSE_MILLISECONDS = 3000;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {() => void} onWaiting Hears when a new release is ready, and the user should choose the moment. */
export function keepOffline(onWaiting) {
  // Plain HTTP and some private windows have no service workers, and then the site needs the network.
  register(onWaiting).catch(() => {});
}

/** @param {() => void} onWaiting */
async function register(onWaiting) {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // From here on this tab would get the new release's files.
    if (controller) location.reload();
    controller = workers.controller;
  });
  if (!controller) {
    await new Promise((resolve) => {
      setTimeout(resolve, PAUSE_MILLISECONDS);
      for (const type of ["click", "input"]) addEventListener(type, resolve, { once: true });
    });
  }
  registration = await workers.register(new URL("../service-worker.js", import.meta.url), { updateViaCache: "none" });
  const offer = () => {
    if (!registration?.waiting || !controller) return;
    onWaiting();
    if (!isInUse) registration.waiting.postMessage("take over if alone");
  };
  const watch = () => registration?.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  await registration.update();
}

let isInUse = false;
for (const type of ["pointerdown", "keydown", "input", "drop"]) addEventListener(type, () => (isInUse = true), true);

export function takeUpdate() {
  registration?.waiting?.postMessage("take over");
}
