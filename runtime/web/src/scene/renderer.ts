/** Keeps what `browser/renderer.py` has sent of a scene, and draws it with three.js. */

import * as THREE from "three";
import type { Bytes } from "../loader/downloads";
import type { Point } from "../python";
import { dataTexture, indices, pictureTexture, tableGeometry } from "./buffers";
import { Context, FLAT } from "./context";
import { Bin, type Draw } from "./draw";
import { Decal, Lantern, type Locate, Sprites, Wedge } from "./effects";
import { Frame, type Item } from "./frame";
import { Model } from "./model";
import { ModelFile } from "./model_file";
import { Card, PlanPass } from "./passes";
import type * as records from "./records";
import { type Lookup, Scenery, setTriangles } from "./scenery";
import { Screen } from "./screen";

const KINDS = ["models", "sprites", "decals", "lanterns", "wedges"] as const;
type Kind = (typeof KINDS)[number];
/** A phone's third pixel cannot be seen, and would more than double the work. */
const MOST_DENSITY = 2;

export class Renderer {
  readonly three: THREE.WebGLRenderer;
  private readonly camera = new THREE.PerspectiveCamera();
  private readonly items = new Map(KINDS.map((kind) => [kind, new Map<number, Item<never>>()]));
  /** What Python has numbered. It says when each can go. */
  private readonly kept = new Map<number, { dispose(): void }>();
  private readonly shared = new Map<string, THREE.DataTexture>();
  private pictures: number[] = [];
  private readonly uniforms: Record<string, records.Vector4> = {};
  private view: records.View | undefined;
  private sharp: [model: number, records.Ball][] = [];
  private unusedVariants: records.Variant[] = [];
  private readonly bank = new THREE.Vector4();
  private context!: Context;
  private passes!: Record<"lantern" | "wedge" | "sharp_shadow" | "shadow", PlanPass>;
  private soften!: Card;
  private fogBank!: Draw;
  private scenery!: Scenery;
  private screen: Screen | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly fail: (words: string) => void,
  ) {
    this.three = new THREE.WebGLRenderer({ canvas: gl.canvas, context: gl });
    this.three.debug.onShaderError = (_, program, ...shaders) => {
      const log = [
        gl.getProgramInfoLog(program),
        ...shaders.map((each) => gl.getShaderInfoLog(each)),
      ];
      if (!gl.isContextLost())
        fail(`The graphics driver rejected a shader. Update it. ${log.join(" ")}`);
    };
    this.camera.up.set(0, 0, 1);
  }

  graphicsCard(): string {
    const plain: string = this.gl.getParameter(this.gl.RENDERER);
    const more = plain.startsWith("WebKit") && this.gl.getExtension("WEBGL_debug_renderer_info");
    return more ? this.gl.getParameter(more.UNMASKED_RENDERER_WEBGL) : plain;
  }

  /** Once every model that has been sent can be drawn. */
  async loaded(): Promise<void> {
    await Promise.all(
      [...this.kept.values()].map((each) => each instanceof ModelFile && each.loading),
    );
  }

  prepare(
    sources: Record<string, string>,
    constants: Record<string, string>,
    variants: records.Variant[],
    numbers: records.Numbers,
  ): void {
    const context = new Context(this.three, sources, constants, numbers);
    const pass = (name: string) => new PlanPass(context, name);
    [this.context, this.unusedVariants] = [context, variants];
    this.passes = {
      lantern: pass("lantern"),
      wedge: pass("wedge"),
      sharp_shadow: pass("sharp_shadow"),
      shadow: pass("shadow"),
    };
    this.soften = new Card(
      context,
      "soften",
      { sharp: this.passes.sharp_shadow.target.texture },
      FLAT,
    );
    const screened = { ...FLAT, blend: "screen" } as const;
    this.fogBank = context
      .flat("screen", "fog_bank", { bank: this.bank }, screened)
      .into(Bin.Overlays);
    Object.assign(this.camera, { near: numbers.near, far: numbers.far });
  }

  begin(samples: number, resolution: number): void {
    for (const [kind, items] of this.items) for (const id of items.keys()) this.remove(kind, id);
    for (const id of this.pictures.splice(0)) this.forget(id);
    this.view = undefined;
    this.scenery = new Scenery(this.context, this.lookup, resolution < 1);
    if (this.screen?.samples !== samples || this.screen.resolution !== resolution) {
      this.screen?.dispose();
      this.screen = new Screen(this.context, samples, resolution);
    }
  }

  share(name: string, image: records.Image): void {
    const [texels, [rows, columns]] = image;
    const old = this.shared.get(name);
    if (old?.image.width === columns && old.image.height === rows) {
      old.image.data = texels;
      old.needsUpdate = true;
    } else {
      old?.dispose();
      this.shared.set(name, dataTexture(image));
      this.context.set(name, this.shared.get(name));
    }
  }

  texture(id: number, image: records.Image): void {
    this.kept.set(id, dataTexture(image));
  }

  /** Of a hand-made kit. It lasts as long as the scene. */
  picture(id: number, picture: records.Picture): void {
    const [texture, { gl }] = [pictureTexture(picture), this];
    const { smallestMipmap, anisotropy } = this.context.numbers;
    const [, [rows, columns], smooth] = picture;
    const lastLevel = Math.max(Math.log2(Math.max(rows, columns) / smallestMipmap), 1);
    texture.anisotropy = smooth ? anisotropy : 1;
    texture.onUpdate = () => gl.texParameterf(gl.TEXTURE_2D, gl.TEXTURE_MAX_LOD, lastLevel);
    this.kept.set(id, texture);
    this.pictures.push(id);
  }

  file(id: number, name: string, data: Bytes, surfaces: records.Surface[][]): void {
    const file = new ModelFile(this.context, data, surfaces);
    file.loading.catch((error) => this.fail(`The model ${name} cannot be loaded (${error}).`));
    this.kept.set(id, file);
  }

  vertices(id: number, table: records.Table): void {
    this.kept.set(id, tableGeometry(table));
  }

  triangles(table: number, data: Bytes): void {
    setTriangles(this.lookup(table), indices(data));
  }

  forget(id: number): void {
    this.kept.get(id)?.dispose();
    this.kept.delete(id);
  }

  chunks(chunks: records.Chunk[]): void {
    this.scenery.showChunks(chunks);
  }

  props(props: records.Copies[]): void {
    this.scenery.showProps(props);
  }

  add(kind: Kind, id: number, record: never): void {
    const { context, lookup, locate } = this;
    const makers = {
      models: (model: records.ModelRecord) => new Model(context, lookup(model[0]), model),
      sprites: (sprites: records.SpritesRecord) => new Sprites(context, sprites, locate),
      decals: ([texture, radius]: records.DecalRecord) =>
        new Decal(context, lookup(texture), radius),
      lanterns: (lantern: records.LanternRecord) => new Lantern(context, lantern, locate),
      wedges: () => new Wedge(context),
    };
    this.items.get(kind)?.set(id, makers[kind](record));
  }

  remove(kind: Kind, id: number): void {
    this.items.get(kind)?.get(id)?.dispose?.();
    this.items.get(kind)?.delete(id);
  }

  /** Only the `uniforms` that have changed. `changes` has a list for each kind. */
  update(
    view: records.View,
    uniforms: typeof this.uniforms,
    changes: [id: number, state: never][][],
    sharp: typeof this.sharp,
  ): void {
    [this.view, this.sharp] = [view, sharp];
    Object.assign(this.uniforms, uniforms);
    KINDS.forEach((kind, n) => {
      for (const [id, state] of changes[n] ?? []) this.items.get(kind)?.get(id)?.update(state);
    });
  }

  draw([width, height]: Point): void {
    if (!this.view || this.gl.isContextLost()) return;
    const [[eye, aim, fov], background, vignette, bank, lanterns, shadows, wedges] = this.view;
    const { camera, context, passes, three, uniforms } = this;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const pixels: Point = [Math.round(width * density), Math.round(height * density)];
    if (this.gl.canvas.width !== pixels[0] || this.gl.canvas.height !== pixels[1]) {
      three.setSize(...pixels, false);
    }
    Object.assign(camera, { fov, aspect: width / height }).position.fromArray(eye);
    camera.lookAt(...aim);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    for (const name in uniforms) context.setVector(name, uniforms[name] as records.Vector4);
    context.setVector("vignette", [vignette, 0, 0, 0]);
    context.set("p3d_ViewMatrixInverse", camera.matrixWorld);

    const frame = new Frame(
      camera.position,
      camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
    );
    if (bank) {
      this.bank.fromArray(bank);
      frame.draws.push(this.fogBank);
      frame.halos.push(this.fogBank);
    }
    this.scenery.addTo(frame);
    for (const items of this.items.values()) for (const item of items.values()) item.addTo(frame);

    passes.lantern.follow(lanterns);
    passes.lantern.render(frame.lanterns);
    passes.wedge.follow(wedges);
    if (wedges) passes.wedge.render(frame.wedges);
    passes.sharp_shadow.follow(shadows);
    passes.sharp_shadow.render(frame.contacts, frame.casters);
    this.soften.place(...passes.shadow.follow(shadows), 0, shadows[2] / 2);
    passes.shadow.render([this.soften]);

    context.set("p3d_ViewProjectionMatrix", frame.viewProjection);
    three.setClearColor(new THREE.Color(...background), 1);
    const sharp = this.sharp.map(([id, ball]): [Model, records.Ball] => [this.model(id), ball]);
    this.screen?.render(pixels, camera, frame.draws, frame.halos, sharp);
    if (this.unusedVariants.length) context.compileAhead(this.unusedVariants.splice(0, 1));
  }

  private model(id: number): Model {
    return this.items.get("models")?.get(id) as Model;
  }

  private readonly lookup: Lookup = <T>(id: number) => this.kept.get(id) as T;

  private readonly locate: Locate = (anchor) =>
    anchor ? this.model(anchor[0])?.locate(anchor[1], new THREE.Vector3()) : undefined;
}
