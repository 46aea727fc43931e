/** Python's files: the bundles that are unpacked there, and the rest, which are fetched one by one. */

import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Cover } from "./loader/cover";
import type { Bytes, Downloads } from "./loader/downloads";
import type { Ask } from "./python";

const BUNDLE = "bundle ";

export class Files {
  /** Until the first screen is up there is nothing to go back to. */
  mayCancel = false;
  private readonly unpacked = new Set<string>();

  constructor(
    private readonly disk: PyodideAPI["FS"],
    private readonly downloads: Downloads,
    private readonly cover: Cover,
    private readonly ask: Ask,
  ) {}

  /** Those that are bundles. */
  unpack(files: Map<string, Bytes>): void {
    for (const [name, archive] of files) {
      if (!name.startsWith(BUNDLE)) continue;
      const entries = Object.entries(unzipSync(archive));
      for (const [path, data] of entries) this.write(`/${path}`, data);
      this.unpacked.add(name);
    }
  }

  write(path: string, data: Uint8Array): void {
    this.disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.disk.writeFile(path, data, { canOwn: true } as object);
  }

  async read(path: string): Promise<Bytes> {
    const isHere = this.disk.analyzePath(path).exists;
    return isHere ? (this.disk.readFile(path) as Bytes) : this.downloads.get(path);
  }

  async fetch(bundles: string[]): Promise<void> {
    const names = bundles.map((name) => BUNDLE + name).filter((name) => !this.unpacked.has(name));
    const files = await this.downloads.getAll(names, this.mayCancel);
    if (!files) return;
    this.unpack(files);
    if (this.mayCancel) this.cover.close();
    this.ask("bundles", "fetched", bundles);
  }
}
