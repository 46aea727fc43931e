/** Starts Python, and carries requests to it and its calls back. `browser/page.py` is the far end. */

import { convertIndexedToRgb, decode } from "fast-png";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
// @ts-expect-error It comes with no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type Bytes, urlOf } from "./loader/downloads";
import { answerStorage } from "./storage";

export type Point = [x: number, y: number];
export type RawGamepad = [number: number, name: string, buttons: number[], axes: readonly number[]];
export type AudioState = [active: boolean, seconds: number, ended: number[]];

/** All that the page may ask of `browser/program.py`: a part, its method and the arguments. */
export type Request =
  | ["program", "start", query: string, size: Point, graphicsCard: string]
  | ["program", "frame", dt: number, size: Point, focused: boolean, RawGamepad[], AudioState]
  | ["program", "tell" | "complain", text: string]
  | ["program", "catch_up", key: string, raced: boolean]
  | ["program", "save"]
  | ["bundles", "fetched", names: string[]]
  | ["sound", "decoded", key: string, stereo: boolean, peaks: number[]]
  | ["sharing", "open", folder: string, names: string[]]
  | ["devices", "press_key", code: string, label: string]
  | ["devices", "set_keyless", boolean]
  | ["devices", "release_key", code: string]
  | ["devices", "relabel", layout: Record<string, string>]
  | ["devices", "press" | "point" | "release", at: Point | null, pointer: number]
  | ["devices", "focus" | "activate", sprite: number]
  | ["devices", "lose_focus" | "left_fullscreen"];
export type Ask = (...request: Request) => void;
type Call = [part: string, method: string, ...unknown[]];
type Methods = Record<string, (...values: unknown[]) => Promise<void> | undefined>;

const FOLDER = "/game";
const OPAQUE = 255;

export async function startPython(interpreter: Bytes, library: Bytes): Promise<PyodideAPI> {
  const [wasm, stdLibURL] = [urlOf(interpreter, "application/wasm"), urlOf(library, "")];
  const pyodide = await loadPyodide({
    // It adds a file's name to this, which after the # changes nothing.
    indexURL: `${wasm}#`,
    stdLibURL,
    createPyodideModule,
    lockFileContents: LOCK_FILE,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  URL.revokeObjectURL(wasm);
  URL.revokeObjectURL(stdLibURL);
  return pyodide;
}

/** Pyodide's own, less its list of packages. The bundler fills it in. */
declare const LOCK_FILE: string;

/** Gives the way to ask. Python's calls go to the methods of these `parts`. */
export function openProgram(
  pyodide: PyodideAPI,
  parts: Record<string, object>,
  crash: (error: unknown) => void,
): Ask {
  const receive = (text: string, blobs?: PyProxy) => {
    const calls: Call[] = JSON.parse(text);
    if (blobs) putBlobs(calls, blobs.toJs());
    for (const [part, method, ...values] of calls) {
      const methods = parts[part] as Methods;
      (methods[method] as Methods[string]).apply(methods, values)?.catch(crash);
    }
  };
  const host = {
    receive,
    decode_png: (data: PyProxy) => decodePng(data.toJs()),
    storage: answerStorage,
  };
  pyodide.pyimport("sys").path.append(FOLDER);
  const handle = pyodide.pyimport("nightcat.browser.start").start(host);
  return (...request) => handle(JSON.stringify(request));
}

/** Wherever `Page.blob` has left a mark. A reviver would make parsing several times slower. */
function putBlobs(parent: object, blobs: Bytes[]): void {
  Object.values(parent).forEach((child, n) => {
    if (typeof child !== "object" || !child) return;
    if (child.$blob === undefined) putBlobs(child, blobs);
    else Object.assign(parent, { [Object.keys(parent)[n] as string]: blobs[child.$blob] });
  });
}

/** Not by the browser, whose decoder cannot be waited for and changes the colour of clear pixels. */
function decodePng(file: Bytes): { width: number; pixels?: Uint8Array } {
  try {
    const image = decode(file);
    const count = image.width * image.height;
    const data = image.palette ? convertIndexedToRgb(image) : image.data;
    const [channels, shift] = [data.length / count, image.depth === 16 ? 8 : 0];
    if (!Number.isInteger(channels)) return { width: 0 };
    const pixels = new Uint8Array(4 * count).fill(OPAQUE);
    const sources =
      [
        [0, 0, 0],
        [0, 0, 0, 1],
        [0, 1, 2],
        [0, 1, 2, 3],
      ][channels - 1] ?? [];
    sources.forEach((source, channel) => {
      for (let n = 0; n < count; n++) {
        pixels[4 * n + channel] = (data[channels * n + source] as number) >> shift;
      }
    });
    return { width: image.width, pixels };
  } catch {
    return { width: 0 };
  }
}
