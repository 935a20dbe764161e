// Opens the last page and the rule book offline. Pages come from the network whenever it answers,
// and each build has a cache of its own, so a stale build is never served in place of a new one.
// The server puts `BUILD` in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${BUILD.id}`;
const KEPT = /^(p\/\w+(\/rules|\/table)?|ui\/catalogue|ui\/parties\/\w+\/history|)$/;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  const filling = caches.open(CACHE).then((cache) => cache.addAll([scope, ...BUILD.assets]));
  event.waitUntil(filling.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  const urls = /** @type {string[]} */ (event.data);
  event.waitUntil(Promise.allSettled(urls.map((url) => fetchAndKeep(new Request(url)))));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [path] = request.url.slice(scope.length).split("?");
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (path.startsWith(`static/${BUILD.id}/`)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  } else if (KEPT.test(path)) {
    event.respondWith(freshOrKept(request));
  }
});

async function dropOlderBuilds() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  const plain = !request.url.includes("?");
  if (plain && response.ok && response.headers.get("X-Build") === BUILD.id) {
    await (await caches.open(CACHE)).put(request.url, response.clone());
  }
  if (response.status === 404) await (await caches.open(CACHE)).delete(request.url);
  return response;
}

/** @param {Request} request */
async function freshOrKept(request) {
  const fresh = fetchAndKeep(request);
  const kept = await (await caches.open(CACHE)).match(request, { ignoreSearch: true });
  if (!kept) return fresh;
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), tooSlow]);
  if (response && response.status <= 500) return response;
  // The page must know that it is not live.
  const body = (await kept.text()).replace('id="app"', 'id="app" data-offline="true"');
  const headers = new Headers(kept.headers);
  for (const untrue of ["Content-Length", "X-Now"]) headers.delete(untrue);
  return new Response(body, { headers });
}
