// The service worker exists only on HTTPS and localhost. Everything else works without it.

import { urlOf } from "./boot.js";

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let wanted = /** @type {string[]} */ ([]);

const ask = () => workers?.controller?.postMessage(wanted);

workers?.addEventListener("controllerchange", ask);
workers?.register(urlOf("/service-worker.js")).catch(() => {});

/**
 * Has these fetched and kept, now and again under each new build.
 * @param {string[]} paths
 */
export function keepOffline(paths) {
  wanted = paths.map(urlOf);
  ask();
}
