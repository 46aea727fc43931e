/** The script inside the page. It is small, so that progress or trouble shows at once. */

import type { run } from "../main";
import { Cover, element } from "./cover";
import { Downloads, release, urlOf } from "./downloads";
import { Offline } from "./offline";

const UPDATE = "Update this browser, or try a current Chrome, Edge, Firefox or Safari.";

async function load(cover: Cover): Promise<void> {
  if (location.protocol === "file:") {
    return cover.fail(
      "This page needs a web server",
      "A browser will not let it read its files from a folder. Put the folder on any static host.",
    );
  }
  const options: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };
  const gl = element<HTMLCanvasElement>("scene").getContext("webgl2", options);
  if (!gl) {
    return cover.fail(
      "This browser has no WebGL 2",
      `The game needs it to draw. Turn on hardware acceleration in the browser's settings. ${UPDATE}`,
    );
  }
  const tooOld = () => cover.fail("This browser is too old for the game", UPDATE);
  if (!("WebAssembly" in window && "DecompressionStream" in window)) return tooOld();
  const downloads = new Downloads(cover);
  const names = [...release.start, ...(location.search ? [] : release.usual)];
  const files = await downloads.getAll(names, false);
  const [script, python] = ["script", "python"].map((name) => files?.get(name));
  if (!files || !script || !python) return;
  if (!WebAssembly.validate(python)) return tooOld(); // Pyodide would wait for ever.
  cover.busy("Starting");
  const main: { run: typeof run } = await import(urlOf(script, "text/javascript"));
  await main.run(gl, cover, downloads, files, (complain) => new Offline(downloads, complain));
}

const cover = new Cover();
load(cover).catch((error) => cover.fail("The game could not start", UPDATE, String(error)));
