/** Makes elements of the records in `ui/backend.py`. Words are only ever set as text. */

import type { Point } from "../python";

export type Colour = [red: number, green: number, blue: number, alpha: number];
type Paint = Colour | [top: Colour, bottom: Colour];
type Rect = [x: number, y: number, width: number, height: number];
interface BoxStyle {
  fill: Paint;
  radius: number;
  border: Paint;
  border_width: number;
  shadow: number;
}
type Image = { type: "Image"; name: string; centre: Point; size: Point; alt: string };
type Dots = { type: "Dots"; centres: Point[]; radii: Point; colour: Colour; blur: number };
type Cells = { type: "Cells"; rows: string[]; paint: Paint; drop: number };
type Diagram = {
  type: "Diagram";
  rect: Rect;
  columns: number;
  shapes: (Dots | Cells | Image)[];
  alt: string;
};
type Text = { type: "Text"; text: string; baseline: Point; size: number; paint: Paint };
export type Item = { type: "Box"; rect: Rect; style: BoxStyle } | Text | Image | Diagram;

const LINE_HEIGHT = 1.5;
/** Of a cell, as `Cells` describes. */
const [SLIMMED, ROUNDED] = [0.1, 0.3];
let gradients = 0;

export class Painter {
  shadow: Colour = [0, 0, 0, 0];
  /** In ems, from the middle of a line down to its baseline. */
  baselineDrop = 0;

  /** `load` calls back with the address of an image, at once if it has it. */
  constructor(private readonly load: (name: string, use: (url: string) => void) => void) {}

  paint(item: Item): Element {
    if (item.type === "Box") return this.box(item.rect, item.style);
    if (item.type === "Text") return this.text(item);
    return item.type === "Image" ? this.image(item) : this.diagram(item);
  }

  backdrop(fill: Colour | string, size: Point): Element {
    if (typeof fill !== "string") return placed("div", [0, 0, ...size], { background: css(fill) });
    const centre: Point = [size[0] / 2, size[1] / 2];
    return this.image({ type: "Image", name: fill, centre, size, alt: "" });
  }

  private box(rect: Rect, { fill, radius, border, border_width, shadow }: BoxStyle): Element {
    const box = placed("div", rect, {
      background: css(fill),
      borderRadius: `${radius}px`,
      boxShadow: shadow ? `0 0 ${shadow * 0.6}px ${css(this.shadow)}` : "",
    });
    if (isGradient(border) || border[3]) {
      const rim = box.appendChild(document.createElement("div"));
      if (isGradient(border)) {
        rim.className = "rim";
        Object.assign(rim.style, { padding: `${border_width}px`, background: css(border) });
      } else {
        const boxShadow = `inset 0 0 0 ${border_width}px ${css(border)}`;
        Object.assign(rim.style, { inset: "0", borderRadius: "inherit", boxShadow });
      }
    }
    return box;
  }

  private text({ text, baseline: [x, y], size, paint }: Text): Element {
    const span = Object.assign(document.createElement("span"), { textContent: text });
    const top = y - (LINE_HEIGHT / 2 + this.baselineDrop) * size;
    Object.assign(span.style, { left: `${x}px`, top: `${top}px`, fontSize: `${size}px` });
    span.style[isGradient(paint) ? "backgroundImage" : "color"] = css(paint);
    if (isGradient(paint)) span.className = "shaded";
    return span;
  }

  private image(item: Image): Element {
    const image = placed("img", rectOf(item), { opacity: "0" });
    Object.assign(image, { alt: item.alt, decoding: "sync" });
    this.load(item.name, (url) => {
      image.src = url;
      image.style.opacity = "";
    });
    return image;
  }

  private diagram({ rect: [x, y, width, height], columns, shapes, alt }: Diagram): Element {
    const whole = svg("svg", {
      viewBox: `0 0 ${columns} ${(columns * height) / width}`,
      style: `left:${x}px; top:${y}px; width:${width}px; height:${height}px`,
      ...(alt ? { role: "img", "aria-label": alt } : { "aria-hidden": "true" }),
    });
    for (const shape of shapes) {
      if (shape.type === "Dots") whole.append(dots(shape));
      else if (shape.type === "Cells") whole.append(...cells(shape));
      else {
        const [x, y, width, height] = rectOf(shape);
        const image = whole.appendChild(svg("image", { x, y, width, height }));
        this.load(shape.name, (url) => image.setAttribute("href", url));
      }
    }
    return whole;
  }
}

function dots({ centres, radii: [across, down], colour, blur }: Dots): Element {
  const half = (way: number) => `a${across} ${down} 0 1 0 ${2 * across * way} 0`;
  const d = centres.map(([x, y]) => `M${x - across} ${y}${half(1)}${half(-1)}`).join("");
  const path = svg("path", { d, fill: css(colour) });
  if (!blur) return path;
  const id = `paint-${gradients++}`;
  const room = { filterUnits: "userSpaceOnUse", x: 0, y: 0, width: "100%", height: "100%" };
  const filter = svg("filter", { id, ...room }, svg("feGaussianBlur", { stdDeviation: blur }));
  path.setAttribute("filter", `url(#${id})`);
  return svg("g", {}, filter, path);
}

/** A round-cornered block for each cell, and bridges to those east, south and south-east of it. */
function cells({ rows, paint, drop }: Cells): Element[] {
  const has = (x: number, y: number) => rows[y]?.[x] === "#";
  const [side, r] = [1 - 2 * SLIMMED, ROUNDED];
  const flat = side - 2 * r;
  const block = `m${r} 0h${flat}q${r} 0 ${r} ${r}v${flat}q0 ${r} -${r} ${r}h-${flat}q-${r} 0 -${r} -${r}v-${flat}q0 -${r} ${r} -${r}z`;
  const bar = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h-${w}z`;
  let d = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!has(x, y)) continue;
      const [east, south] = [has(x + 1, y), has(x, y + 1)];
      d += `M${x + SLIMMED} ${y + SLIMMED}${block}`;
      if (east) d += bar(x + 0.5, y + SLIMMED, 1, side);
      if (south) d += bar(x + SLIMMED, y + 0.5, side, 1);
      if (east && south && has(x + 1, y + 1)) d += bar(x + 0.5, y + 0.5, 1, 1);
    }
  });
  const path = svg("path", { d, transform: `translate(0 ${drop})` });
  const id = `paint-${gradients++}`;
  const stops = (isGradient(paint) ? paint : [paint]).map((colour, offset) =>
    svg("stop", { offset, "stop-color": css(colour) }),
  );
  path.setAttribute("fill", `url(#${id})`);
  return [svg("linearGradient", { id, x2: 0, y2: 1 }, ...stops), path];
}

function rectOf({ centre: [x, y], size: [width, height] }: Image): Rect {
  return [x - width / 2, y - height / 2, width, height];
}

function placed<Tag extends "div" | "img">(tag: Tag, rect: Rect, style: Record<string, string>) {
  const made = document.createElement(tag);
  const [left, top, width, height] = rect.map((length) => `${length}px`);
  Object.assign(made.style, { left, top, width, height }, style);
  return made;
}

function svg(tag: string, attributes: Record<string, string | number>, ...children: Element[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function isGradient(paint: Paint): paint is [Colour, Colour] {
  return paint.length === 2;
}

function css(paint: Paint): string {
  if (isGradient(paint)) return `linear-gradient(${paint.map(css).join()})`;
  return `rgb(${paint.slice(0, 3).join(" ")} / ${paint[3] / 255})`;
}
