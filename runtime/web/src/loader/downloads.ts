/** Gets the release's files, from the browser's cache if they are there. Each is named by its hash. */

import { type Cover, element, RELOAD } from "./cover";

interface Release {
  id: string;
  files: Record<string, { url: string; bytes: number; sha256: string }>;
  /** What is needed before Python can start. */
  start: string[];
  /** What the first screen needs besides, unless a link names another. */
  usual: string[];
  /** What the page itself links to. */
  linked: string[];
}

export type Bytes = Uint8Array<ArrayBuffer>;
export const release: Release = JSON.parse(element("release").textContent);
const STALLED_MILLISECONDS = 30_000;
const COMPRESSED = ".bin";
const NOT_FOUND = 404;

class GoneError extends Error {}

export class Downloads {
  /** There is none where storage is blocked, or on a plain `http:` host. */
  readonly cache: Promise<Cache | undefined> = (async () =>
    caches.open(`night-cat-maze ${new URL(".", location.href).pathname}`))().catch(() => undefined);
  private readonly running = new Map<string, Promise<Bytes>>();
  private readonly received = new Map<string, number>();
  private readonly damaged = new Set<string>();
  private onProgress = (): void => {};

  constructor(private readonly cover: Cover) {}

  get(name: string): Promise<Bytes> {
    const got = this.running.get(name) ?? this.load(name).finally(() => this.running.delete(name));
    this.running.set(name, got);
    return got;
  }

  /** With progress, and another try for as long as the player wants. Nothing if they give up. */
  getAll(names: string[], mayCancel: boolean): Promise<Map<string, Bytes> | undefined> {
    const sum = (of: (name: string) => number | undefined) =>
      names.reduce((total, name) => total + (of(name) ?? 0), 0);
    const got = new Map<string, Bytes>();
    return new Promise((resolve) => {
      let isWanted = true;
      const giveUp = () => {
        isWanted = false;
        this.onProgress = () => {};
        this.cover.close();
        resolve(undefined);
      };
      const cancel: Record<string, () => void> = mayCancel ? { Cancel: giveUp } : {};
      const attempt = async () => {
        this.cover.busy("Loading", cancel);
        this.onProgress = () =>
          this.cover.progress(
            sum((name) => this.received.get(name)),
            sum((name) => release.files[name]?.bytes),
          );
        try {
          const left = names.filter((name) => !got.has(name));
          await Promise.all(left.map(async (name) => got.set(name, await this.get(name))));
          if (!isWanted) return;
          this.onProgress = () => {};
          resolve(got);
        } catch (error) {
          if (!isWanted) return;
          const [words, onward] =
            error instanceof GoneError
              ? ["The site no longer has it. There may be a new version: reload the page.", RELOAD]
              : ["Check your connection, and try again.", { "Try again": attempt }];
          this.cover.show("A download failed", words, { ...onward, ...cancel });
        }
      };
      void attempt();
    });
  }

  private async load(name: string): Promise<Bytes> {
    const file = release.files[name];
    if (!file) throw new GoneError(name);
    const cache = await this.cache;
    const kept = await cache?.match(file.url).catch(() => undefined);
    const data = kept ? new Uint8Array(await kept.arrayBuffer()) : await this.fetch(name, file.url);
    if (data.length !== file.bytes || (!kept && !(await hasHash(data, file.sha256)))) {
      this.damaged.add(name);
      await cache?.delete(file.url);
      throw new Error(`${file.url} is damaged`);
    }
    this.count(name, data.length);
    // The game plays without room to keep it, and `offline.ts` says so.
    if (!kept) await cache?.put(file.url, new Response(data)).catch(() => {});
    return file.url.endsWith(COMPRESSED) ? inflated(data) : data;
  }

  private async fetch(name: string, url: string): Promise<Bytes> {
    const control = new AbortController();
    const watch = () => setTimeout(() => control.abort(), STALLED_MILLISECONDS);
    let timer = watch();
    // The browser's own copy may be what is wrong.
    const cache = this.damaged.has(name) ? "reload" : "default";
    this.count(name, 0);
    try {
      const response = await fetch(url, { signal: control.signal, cache });
      if (response.status === NOT_FOUND) throw new GoneError(url);
      if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
      const [reader, parts] = [response.body.getReader(), [] as Bytes[]];
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        parts.push(part.value);
        this.count(name, (this.received.get(name) ?? 0) + part.value.length);
      }
      return joined(parts);
    } finally {
      clearTimeout(timer);
    }
  }

  private count(name: string, bytes: number): void {
    this.received.set(name, bytes);
    this.onProgress();
  }
}

function joined(parts: Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

async function inflated(data: Bytes): Promise<Bytes> {
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A plain `http:` host has no `subtle`, and also no cache to spoil. */
async function hasHash(data: Bytes, sha256: string): Promise<boolean> {
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

export function urlOf(data: Bytes, type: string): string {
  return URL.createObjectURL(new Blob([data], { type }));
}
