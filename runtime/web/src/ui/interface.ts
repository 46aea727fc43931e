/** Keeps the interface's layers and sprites as elements, for `browser/interface.py`. */

import type { Files } from "../files";
import { element } from "../loader/cover";
import type { Point } from "../python";
import { type Colour, type Item, Painter } from "./painter";

interface ButtonRole {
  name: string;
  focused: boolean;
  selected: boolean | null;
}
type Picture =
  | { type: "Picture"; size: Point; items: Item[]; button: ButtonRole | null }
  | { type: "Backdrop"; fill: Colour | string };

const ROOT = 0;
const FONT = "Game";
const SPOKEN_MILLISECONDS = 10_000;

export class Interface {
  loaded = Promise.resolve();
  private readonly root = element("interface");
  private readonly nodes = new Map([[ROOT, this.root]]);
  private readonly painter = new Painter((name, use) => this.loadImage(name, use));
  private paths: Record<string, string> = {};
  private readonly urls = new Map<string, string | Promise<string | undefined>>();
  private size: Point = [1, 1];
  private current: HTMLElement | undefined;
  private isFocusDue = false;
  /** Pictures wait for the typeface, as text is placed by its measurements. */
  private unpainted: (() => void)[] | undefined = [];

  constructor(
    private readonly files: Files,
    private readonly complain: (trouble: string) => void,
  ) {}

  prepare(font: string, shadow: Colour): void {
    this.painter.shadow = shadow;
    this.loaded = this.files.read(font).then(async (data) => {
      document.fonts.add(await new FontFace(FONT, data).load());
      const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      pen.font = `1000px ${FONT}`;
      const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText("");
      this.painter.baselineDrop = (above - below) / 2000;
      for (const paint of this.unpainted ?? []) paint();
      this.unpainted = undefined;
    });
  }

  useImages(paths: Record<string, string>): void {
    this.paths = paths;
  }

  resize([width, height]: Point, scale: number): void {
    this.size = [width / scale, height / scale];
    this.root.style.transform = `scale(${scale})`;
  }

  addLayer(id: number, depth: number): void {
    const layer = document.createElement("div");
    layer.dataset.depth = String(depth);
    const layers = [...this.root.children] as HTMLElement[];
    this.root.insertBefore(
      layer,
      layers.find((each) => Number(each.dataset.depth) > depth) ?? null,
    );
    this.nodes.set(id, layer);
  }

  addSprite(id: number, layer: number): void {
    this.nodes.set(id, this.node(layer).appendChild(document.createElement("div")));
  }

  show(id: number, picture: Picture): void {
    if (picture.type === "Picture" && picture.button) this.makeButton(id, picture.button);
    const [sprite, size] = [this.node(id), picture.type === "Picture" ? picture.size : this.size];
    const [width, height] = size.map((length) => `${length}px`);
    const [left, top] = size.map((length) => `${-length / 2}px`);
    Object.assign(sprite.style, { left, top, width, height });
    const paint = () =>
      picture.type === "Picture"
        ? sprite.replaceChildren(...picture.items.map((item) => this.painter.paint(item)))
        : sprite.replaceChildren(this.painter.backdrop(picture.fill, size));
    if (this.unpainted) this.unpainted.push(paint);
    else paint();
  }

  place(id: number, [x, y]: Point, [across, down]: Point, degrees: number): void {
    const turned = `rotate(${degrees}deg) scale(${across}, ${down})`;
    this.node(id).style.transform = `translate(${x}px, ${y}px) ${turned}`;
  }

  moveLayer(id: number, [x, y]: Point): void {
    this.node(id).style.transform = `translate(${x}px, ${y}px)`;
  }

  fade(id: number, opacity: number): void {
    const node = this.node(id);
    node.style.opacity = String(opacity);
    node.hidden = opacity <= 0;
  }

  remove(id: number): void {
    if (id === ROOT) return;
    this.node(id).remove();
    this.nodes.delete(id);
  }

  announce(text: string, urgent: boolean): void {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    element(urgent ? "alerts" : "news").append(line);
    setTimeout(() => line.remove(), SPOKEN_MILLISECONDS);
  }

  /** Gives the real focus to the button that has the game's, as soon as that can be seen. */
  keepFocus(): void {
    if (!this.isFocusDue || this.current?.closest("[hidden]")) return;
    this.isFocusDue = false;
    this.current?.focus({ preventScroll: true });
  }

  refocus(): void {
    this.isFocusDue = true;
  }

  private node(id: number): HTMLElement {
    return this.nodes.get(id) as HTMLElement;
  }

  private makeButton(id: number, { name, focused, selected }: ButtonRole): void {
    let button = this.node(id);
    if (!(button instanceof HTMLButtonElement)) {
      const plain = button;
      button = Object.assign(document.createElement("button"), { hidden: plain.hidden });
      button.style.cssText = plain.style.cssText;
      button.dataset.sprite = String(id);
      plain.replaceWith(button);
      this.nodes.set(id, button);
    }
    button.setAttribute("aria-label", name);
    if (selected !== null) button.setAttribute("aria-pressed", String(selected));
    button.toggleAttribute("data-current", focused);
    if (focused && button !== this.current) [this.current, this.isFocusDue] = [button, true];
  }

  private loadImage(name: string, use: (url: string) => void): void {
    const path = this.paths[name] ?? name;
    const url = this.urls.get(path) ?? this.fetchImage(path);
    this.urls.set(path, url);
    if (typeof url === "string") use(url);
    else void url.then((got) => got && use(got));
  }

  private async fetchImage(path: string): Promise<string | undefined> {
    try {
      const url = URL.createObjectURL(
        new Blob([await this.files.read(path)], { type: "image/png" }),
      );
      this.urls.set(path, url);
      return url;
    } catch {
      this.urls.delete(path);
      return void this.complain("Some pictures could not be loaded, and are left out.");
    }
  }
}
