/** Local storage, for `browser/store.py`. */

import type { Ask } from "./python";

/** Another tab's write that comes this soon after ours may not have seen it. */
const RACE_MILLISECONDS = 3000;
const writtenAt = new Map<string, number>();

export function answerStorage(request: string): string {
  const [verb, key, text]: [string, string, string] = JSON.parse(request);
  try {
    return JSON.stringify({ value: perform(verb, key, text) });
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return JSON.stringify({ failure: isFull ? "full" : "blocked" });
  }
}

function perform(verb: string, key: string, text: string): unknown {
  if (verb === "get") return localStorage.getItem(key);
  if (verb === "remove") return localStorage.removeItem(key);
  if (verb === "set") {
    localStorage.setItem(key, text);
    return void writtenAt.set(key, performance.now());
  }
  const keys = Object.keys(localStorage).filter((each) => each.startsWith(key));
  return Object.fromEntries(keys.map((each) => [each, localStorage.getItem(each)?.length ?? 0]));
}

export function followOtherTabs(ask: Ask): void {
  addEventListener("storage", ({ key }) => {
    if (!key) return;
    const raced = performance.now() - (writtenAt.get(key) ?? -Infinity) < RACE_MILLISECONDS;
    ask("program", "catch_up", key, raced);
  });
}
