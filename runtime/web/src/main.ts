/** Puts the page's back end together, and runs the frames. */

import { Files } from "./files";
import { Fullscreen, listen, readGamepads } from "./input";
import type { Cover } from "./loader/cover";
import type { Bytes, Downloads } from "./loader/downloads";
import type { Offline } from "./loader/offline";
import { type Ask, openProgram, type Point, startPython } from "./python";
import { Renderer } from "./scene/renderer";
import { Sharing } from "./sharing";
import { Sound } from "./sound";
import { followOtherTabs } from "./storage";
import { Interface } from "./ui/interface";

const SAVED = "Whatever has been saved is safe.";

export async function run(
  gl: WebGL2RenderingContext,
  cover: Cover,
  downloads: Downloads,
  first: Map<string, Bytes>,
  makeOffline: (complain: (trouble: string) => void) => Offline,
): Promise<void> {
  const canvas = gl.canvas as HTMLCanvasElement;
  const stage = canvas.parentElement as HTMLElement;
  const pyodide = await startPython(first.get("python") as Bytes, first.get("library") as Bytes);
  const crash = (error: unknown) => {
    cover.fail("Something went wrong", `${SAVED} Please report this message.`, String(error));
    throw error;
  };
  const fail = (words: string) => cover.fail("The game cannot go on", `${words} ${SAVED}`);
  const waiting: Parameters<Ask>[] = [];
  /** One at a time, as a call from Python may set off an event. */
  const ask: Ask = (...request) => {
    if (cover.isFinal || waiting.push(request) > 1) return;
    try {
      for (const each of waiting) send(...each);
    } catch (error) {
      crash(error);
    } finally {
      waiting.length = 0;
    }
  };
  const complain = (trouble: string) => ask("program", "complain", trouble);

  let onShown = () => {};
  const shown = new Promise<void>((resolve) => {
    onShown = resolve;
  });
  const offline = makeOffline(complain);
  const files = new Files(pyodide.FS, downloads, cover, ask);
  const renderer = new Renderer(gl, fail);
  const ui = new Interface(files, complain);
  const sound = new Sound(files, ask, shown);
  let size = sizeOf(stage);
  new ResizeObserver(() => {
    size = sizeOf(stage);
  }).observe(stage);

  const frame = (dt: number) => {
    const focused = !document.hidden && document.hasFocus();
    ask("program", "frame", dt, size, focused, readGamepads(), sound.takeState());
    ui.keepFocus();
    renderer.draw(size);
  };
  let last: number | undefined;
  const loop = (now: number) => {
    try {
      if (!cover.isOpen) frame((now - (last ?? now)) / 1000);
    } catch (error) {
      crash(error);
    }
    last = cover.isOpen ? undefined : now;
    requestAnimationFrame(loop);
  };
  const opened = async () => {
    cover.busy("Starting");
    await Promise.all([renderer.loaded(), ui.loaded]);
    files.mayCancel = true;
    cover.onClose = () => ui.refocus();
    cover.close();
    listen(stage, cover, ask);
    watchContext(canvas, cover, ask);
    followOtherTabs(ask);
    addEventListener("pagehide", (event) => event.persisted || ask("program", "save"));
    frame(0);
    requestAnimationFrame(loop);
    performance.mark("shown");
    onShown();
    offline.keepStart();
  };

  files.unpack(first);
  first.clear();
  const send = openProgram(
    pyodide,
    {
      program: { opened, played: () => offline.keepAll(), fail },
      files,
      renderer,
      interface: ui,
      sound,
      fullscreen: new Fullscreen(ask),
      sharing: new Sharing(files, cover, ask),
    },
    crash,
  );
  // For tests, benchmarks and the console.
  Object.assign(globalThis, { game: { pyodide, renderer, frame } });
  ask("program", "start", location.search.slice(1), size, renderer.graphicsCard());
}

function sizeOf(stage: HTMLElement): Point {
  return [stage.clientWidth || 1, stage.clientHeight || 1];
}

/** three.js makes everything again by itself, if the browser gives the context back. */
function watchContext(canvas: HTMLCanvasElement, cover: Cover, ask: Ask): void {
  canvas.addEventListener("webglcontextlost", () => {
    ask("devices", "lose_focus");
    const words = `The game is paused, and goes on if the browser gives them back. ${SAVED}`;
    cover.show("The graphics were lost", words, { Reload: () => location.reload() });
  });
  canvas.addEventListener("webglcontextrestored", () => cover.close());
}
