/** Keeps one whole release in the cache, for `worker.ts` to serve when there is no network. */

import { type Downloads, release } from "./downloads";

const PAGE = "index.html";
const MANIFEST = "manifest.webmanifest";
const NO_ROOM = "This browser has no room to keep the game, so it will not all work offline.";

export class Offline {
  private work = Promise.resolve();

  constructor(
    private readonly downloads: Downloads,
    private readonly complain: (trouble: string) => void,
  ) {}

  /** What has been fetched so far is enough for now, unless it would replace a fuller release. */
  keepStart(): void {
    this.queue(async (cache) => {
      await navigator.serviceWorker.register("worker.js");
      const kept = await (await cache.match(PAGE))?.text();
      const isUpdate = kept !== undefined && !kept.includes(release.id);
      await this.keep(cache, isUpdate ? Object.keys(release.files) : release.linked);
    });
  }

  keepAll(): void {
    this.queue((cache) => this.keep(cache, Object.keys(release.files)));
  }

  private queue(task: (cache: Cache) => Promise<void>): void {
    this.work = this.work
      .then(async () => {
        const cache = await this.downloads.cache;
        if (cache) await task(cache);
      })
      // With no network or no service workers, the next visit tries again.
      .catch(() => {});
  }

  private async keep(cache: Cache, names: string[]): Promise<void> {
    for (const name of names) {
      const url = release.files[name]?.url ?? "";
      if (await cache.match(url)) continue;
      await this.downloads.get(name);
      if (!(await cache.match(url))) return this.complain(NO_ROOM);
    }
    if (!(await (await cache.match(PAGE))?.text())?.includes(release.id)) {
      const page = await fetch(PAGE, { cache: "no-cache" });
      const text = await page.text();
      if (!text.includes(release.id)) return; // There is a newer one already.
      await cache.add(MANIFEST);
      // A new response, as one that was redirected cannot answer a navigation.
      await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html" } }));
      const urls = [PAGE, MANIFEST, ...Object.values(release.files).map((file) => file.url)];
      const ours = new Set(urls.map((url) => new URL(url, location.href).href));
      for (const request of await cache.keys()) {
        if (!ours.has(request.url)) await cache.delete(request);
      }
    }
  }
}
