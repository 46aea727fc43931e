/** The clipboard, the address bar, and files that are dropped, picked or saved. */

import type { Files } from "./files";
import type { Cover } from "./loader/cover";
import { type Bytes, urlOf } from "./loader/downloads";
import type { Ask } from "./python";

const INCOMING = "/incoming";
const MOST_MEGABYTES = 200;
const SAVING_MILLISECONDS = 60_000;

export class Sharing {
  constructor(
    private readonly files: Files,
    private readonly cover: Cover,
    private readonly ask: Ask,
  ) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (!cover.isOpen) void this.open([...(event.dataTransfer?.files ?? [])]);
    });
  }

  /** So that a reload comes back here. */
  setAddress(query: string): void {
    history.replaceState(null, "", `?${query}`);
  }

  async copyLink(query: string): Promise<void> {
    const link = new URL(`?${query}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      this.ask("program", "tell", "The link is copied.");
    } catch {
      this.say("Here is the link", "This browser will not copy it, so select it yourself.", link);
    }
  }

  pick(): void {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => this.open([...(input.files ?? [])]);
    input.click();
  }

  save(name: string, data: Bytes): void {
    const href = urlOf(data, "application/octet-stream");
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
  }

  private async open(files: File[]): Promise<void> {
    const contents = new Map<string, ArrayBuffer>();
    for (const file of files) {
      const refuse = (words: string) => this.say("That file cannot be opened", words, file.name);
      if (file.size > MOST_MEGABYTES * 1e6) {
        return refuse(`It is over ${MOST_MEGABYTES} MB. Open it in the desktop game.`);
      }
      try {
        contents.set(file.name, await file.arrayBuffer());
      } catch {
        return refuse("It cannot be read. If it is a folder, choose a file that is in it.");
      }
    }
    for (const [name, data] of contents)
      this.files.write(`${INCOMING}/${name}`, new Uint8Array(data));
    if (contents.size) this.ask("sharing", "open", INCOMING, [...contents.keys()]);
  }

  private say(heading: string, words: string, details: string): void {
    this.ask("devices", "lose_focus");
    this.cover.show(heading, words, { Close: () => this.cover.close() }, details);
  }
}
