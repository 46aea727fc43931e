/** The service worker. It only reads the cache, which `downloads.ts` and `offline.ts` fill. */

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MILLISECONDS = 4000;
const folder = new URL(".", self.location.href);

/** The network comes first, so that a new release is seen at once. */
async function freshOrKept(request: Request, name: string): Promise<Response> {
  const kept = await keptCopy(name);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  const usable = (response: Response) => (response.status < 400 ? response : kept);
  return Promise.race([fresh.then(usable, () => kept), late]);
}

function keptCopy(name: string): Promise<Response | undefined> {
  return caches.match(name, { cacheName: `night-cat-maze ${folder.pathname}` });
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = new URL(request.url).pathname.slice(folder.pathname.length) || "index.html";
  if (name === "index.html" || name === "manifest.webmanifest") {
    event.respondWith(freshOrKept(request, name));
  } else if (request.destination === "image") {
    event.respondWith(keptCopy(request.url).then((kept) => kept ?? fetch(request)));
  }
});

export {};
