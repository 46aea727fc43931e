/** Passes on keys, pointers and gamepads, and keeps the browser from scrolling or zooming for them. */

import type { Cover } from "./loader/cover";
import type { Ask, Point, RawGamepad } from "./python";

/** Tab moves the real focus, and the others reload, fill the screen and open the tools. */
const BROWSERS_KEYS = new Set(["Tab", "F5", "F11", "F12"]);
const PRESSING_KEYS = new Set(["Enter", "NumpadEnter"]);
/** A click that comes this soon after a pointer has lifted is that pointer's, and has been used. */
const CLICK_MILLISECONDS = 700;

interface KeyboardLayout {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

export function listen(stage: HTMLElement, cover: Cover, ask: Ask): void {
  ask("devices", "set_keyless", matchMedia("(pointer: coarse)").matches);
  listenToKeys(cover, ask);
  listenToPointers(stage, ask);
  const spriteOf = (event: Event) => Number((event.target as HTMLElement).dataset.sprite);
  let liftedAt = -Infinity;
  stage.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
  });
  // A screen reader focuses and clicks with no pointer.
  stage.addEventListener("focusin", (event) => ask("devices", "focus", spriteOf(event)));
  stage.addEventListener("click", (event) => {
    const isUsed = event.detail > 0 && event.timeStamp - liftedAt < CLICK_MILLISECONDS;
    if (!isUsed && spriteOf(event)) ask("devices", "activate", spriteOf(event));
  });
  addEventListener("blur", () => ask("devices", "lose_focus"));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) ask("devices", "lose_focus");
  });
}

function listenToKeys(cover: Cover, ask: Ask): void {
  addEventListener("keydown", (event) => {
    const { code, key, target } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && key !== "Control" && key !== "Meta";
    // Python does not give its own focus to the buttons that stay on screen during play.
    const isForButton =
      PRESSING_KEYS.has(code) &&
      target instanceof HTMLButtonElement &&
      target.dataset.current === undefined;
    if (cover.isOpen || !code || isShortcut || isForButton || BROWSERS_KEYS.has(code)) return;
    event.preventDefault();
    const isPlain = !event.shiftKey && !event.altKey;
    if (!event.repeat) ask("devices", "press_key", code, isPlain ? key.toLowerCase() : "");
  });
  addEventListener("keyup", (event) => {
    // Or Firefox would click the focused button a second time.
    if (!cover.isOpen) event.preventDefault();
    ask("devices", "release_key", event.code);
  });
  const relabel = () =>
    (navigator as KeyboardLayout).keyboard?.getLayoutMap().then(
      (layout) => ask("devices", "relabel", Object.fromEntries(layout)),
      () => {}, // It is refused inside another site's frame.
    );
  addEventListener("focus", relabel);
  void relabel();
}

function listenToPointers(stage: HTMLElement, ask: Ask): void {
  const placeOf = (event: PointerEvent): Point => [
    event.clientX - stage.offsetLeft,
    event.clientY - stage.offsetTop,
  ];
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // What is under it may be drawn afresh, or be gone, before it lifts.
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    ask("devices", "press", placeOf(event), event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    ask("devices", "point", placeOf(event), event.pointerId);
  });
  addEventListener("pointerup", (event) => {
    ask("devices", "release", placeOf(event), event.pointerId);
  });
  addEventListener("pointercancel", (event) => ask("devices", "release", null, event.pointerId));
  stage.addEventListener("pointerleave", (event) => ask("devices", "point", null, event.pointerId));
  // A press must not take the focus or select. Safari zooms on a pinch, whatever the style says.
  for (const kind of ["mousedown", "contextmenu", "selectstart", "gesturestart", "touchmove"]) {
    stage.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  // Inside another site's frame, nothing else would bring the keys here.
  stage.addEventListener("mousedown", () => focus());
}

export function readGamepads(): RawGamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .map((pad) => [pad.index, pad.id, pad.buttons.map((button) => button.value), pad.axes]);
  } catch {
    return []; // A plain `http:` host, or a frame that is not allowed them.
  }
}

/** Calls back inside each event that lets a page make sound or fill the screen. */
export function onGesture(callback: () => void): void {
  const call = () => navigator.userActivation?.isActive === false || callback();
  for (const kind of ["keydown", "pointerdown", "pointerup", "touchend", "click"]) {
    addEventListener(kind, call, { capture: true });
  }
}

export class Fullscreen {
  private wanted = false;

  constructor(private readonly ask: Ask) {
    // A saved setting has to wait for the player's first touch.
    onGesture(() => this.wanted && this.apply());
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.turnOff();
    });
  }

  set(wanted: boolean): void {
    this.wanted = wanted;
    if (!wanted || navigator.userActivation?.isActive) this.apply();
  }

  private apply(): void {
    if (this.wanted === Boolean(document.fullscreenElement)) return;
    if (!this.wanted) void document.exitFullscreen();
    else if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
    else {
      queueMicrotask(() => {
        this.turnOff();
        const way = "On a phone, add the game to the home screen.";
        this.ask("program", "tell", `This browser will not fill the screen here. ${way}`);
      });
    }
  }

  private turnOff(): void {
    this.wanted = false;
    this.ask("devices", "left_fullscreen");
  }
}
