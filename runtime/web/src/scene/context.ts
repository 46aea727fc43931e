/** Draws lists of meshes in order, with the game's own shaders. */

import * as THREE from "three";
import { card, plainTexture } from "./buffers";
import type { Numbers, Switches, Variant, Vector4 } from "./records";

const BLENDS = {
  alpha: [THREE.AddEquation, THREE.SrcAlphaFactor, THREE.OneMinusSrcAlphaFactor],
  brightest: [THREE.MaxEquation, THREE.OneFactor, THREE.OneFactor],
  screen: [THREE.AddEquation, THREE.OneMinusDstColorFactor, THREE.OneFactor],
  over: [THREE.AddEquation, THREE.OneFactor, THREE.OneMinusSrcAlphaFactor],
} as const;
const PRECISION = "precision highp float; precision highp int; precision highp sampler2D;\n";
const DECLARATION = /^uniform (?:struct \{.*\}|\w+) ([^;]+);/gm;

export interface State {
  blend?: keyof typeof BLENDS;
  depthFunc?: THREE.DepthModes;
  depthTest?: boolean;
  depthWrite?: boolean;
  colorWrite?: boolean;
  side?: THREE.Side;
}
/** For a card that is drawn from above, or is pinned to the window. */
export const FLAT: State = { depthTest: false, depthWrite: false, side: THREE.DoubleSide };
/** Vectors, matrices and typed arrays among them are changed in place. Plain arrays are copied. */
export type Inputs = Record<string, unknown>;

export function vectors<Name extends string>(...names: Name[]) {
  const each = names.map((name) => [name, new THREE.Vector4()]);
  return Object.fromEntries(each) as Record<Name, THREE.Vector4>;
}

/** In the order of drawing. Silhouettes come before figures, so that none hides itself. */
export enum Bin {
  Chunks,
  Opaque,
  Silhouettes,
  Figures,
  Veils,
  FadingDepths,
  Fading,
  FarSides,
  NearSides,
  Sprites,
  Overlays,
  Signs,
}
const FROM_FAR_TO_NEAR = new Set([Bin.Veils, Bin.FarSides, Bin.NearSides]);

export class Draw extends THREE.Mesh<THREE.BufferGeometry, THREE.RawShaderMaterial> {
  bin = Bin.Opaque;
  distance = 0;
  copies = 1;
  range: [first: number, count: number] | undefined;
  /** Of all that it draws, if that is known. */
  ball: THREE.Sphere | undefined;
  /** It comes straight after another with its material. */
  isRepeat = false;
  private readonly inputs: { name: string; slot: THREE.IUniform; value: unknown }[];

  constructor(geometry: THREE.BufferGeometry, material: THREE.RawShaderMaterial, inputs: Inputs) {
    super(geometry, material);
    this.frustumCulled = this.matrixAutoUpdate = false;
    this.inputs = Object.entries(inputs).map(([name, given]) => ({
      name,
      slot: material.uniforms[name] as THREE.IUniform,
      value: Array.isArray(given) ? new THREE.Vector4().fromArray(given) : given,
    }));
  }

  into(bin: Bin): this {
    this.bin = bin;
    return this;
  }

  /** three.js sends all uniforms when the material changes. A repeat sends only what differs. */
  override onBeforeRender(three: THREE.WebGLRenderer): void {
    const { geometry, material } = this;
    const sent = this.isRepeat ? uniformsInUse(three, material) : undefined;
    for (const { name, slot, value } of this.inputs) {
      if (slot.value === value) continue;
      slot.value = value;
      // Textures are given their units all together.
      if (sent && value instanceof THREE.Texture) material.uniformsNeedUpdate = true;
      else sent?.setValue(three.getContext(), name, value);
    }
    if (this.range) geometry.setDrawRange(...this.range);
    if (geometry instanceof THREE.InstancedBufferGeometry) geometry.instanceCount = this.copies;
  }
}

interface Uniforms {
  setValue(gl: object, name: string, value: unknown): void;
}

function uniformsInUse(three: THREE.WebGLRenderer, material: THREE.Material): Uniforms {
  const known = three.properties.get(material) as { currentProgram: { getUniforms(): Uniforms } };
  return known.currentProgram.getUniforms();
}

export function inOrder(draws: Draw[]): Draw[] {
  return draws.sort(
    (a, b) => a.bin - b.bin || (FROM_FAR_TO_NEAR.has(a.bin) ? b.distance - a.distance : 0),
  );
}

export class Context {
  readonly white = plainTexture();
  readonly card = card();
  private readonly uniforms: Record<string, THREE.IUniform> = {};
  private readonly vectors: Record<string, THREE.Vector4> = {};
  /** Never freed, so that no shader is compiled twice. */
  private readonly materials = new Map<string, THREE.RawShaderMaterial>();
  private readonly list = new THREE.Scene();
  private readonly unused = new THREE.Camera();

  constructor(
    readonly three: THREE.WebGLRenderer,
    private readonly sources: Record<string, string>,
    private readonly constants: Record<string, string>,
    readonly numbers: Numbers,
  ) {
    three.sortObjects = this.list.matrixWorldAutoUpdate = false;
    for (const [, names] of Object.values(sources).join("\n").matchAll(DECLARATION)) {
      for (const name of names?.split(",") ?? []) this.set(name.replace(/\[.*|\s/g, ""), null);
    }
  }

  /** For every shader, until it is set again. */
  set(name: string, value: unknown): void {
    this.uniforms[name] ??= { value };
    this.uniforms[name].value = value;
  }

  /** Python's may hold `true` and `false`, which would make all of three.js's vectors slower. */
  setVector(name: string, [x, y, z, w]: Vector4): void {
    this.vectors[name] ??= new THREE.Vector4();
    this.set(name, this.vectors[name].set(+x, +y, +z, +w));
  }

  material(vertex: string, fragment: string, switches: Switches, state: State) {
    const key = JSON.stringify([vertex, fragment, switches, state]);
    const known = this.materials.get(key);
    if (known) return known;
    const { blend, ...rest } = state;
    const [blendEquation, blendSrc, blendDst] = BLENDS[blend ?? "alpha"];
    const material = new THREE.RawShaderMaterial({
      glslVersion: THREE.GLSL3,
      vertexShader: PRECISION + this.sources[`${vertex}.vert`],
      fragmentShader: PRECISION + this.sources[`${fragment}.frag`],
      defines: Object.fromEntries(Object.entries({ ...this.constants, ...switches }).sort()),
      uniforms: this.uniforms,
      // Not as `transparent`, which would have three.js change the order.
      blending: blend ? THREE.CustomBlending : THREE.NoBlending,
      ...{ blendEquation, blendSrc, blendDst, depthFunc: THREE.LessDepth, ...rest },
    });
    this.materials.set(key, material);
    return material;
  }

  /** A square from -1 to 1, with a shader that has no switches. */
  flat(vertex: string, fragment: string, inputs: Inputs, state: State): Draw {
    return new Draw(this.card, this.material(vertex, fragment, {}, state), inputs);
  }

  /** In the background, where the driver can, so that none holds up a frame in mid-play. */
  compileAhead(variants: Variant[]): void {
    if (!this.three.extensions.has("KHR_parallel_shader_compile")) return;
    const materials = variants.map((variant) => this.material(...variant, {}));
    this.list.children = materials.map((material) => new Draw(this.card, material, {}));
    this.three.compile(this.list, this.unused);
  }

  render(draws: Draw[], target: THREE.WebGLRenderTarget | null): void {
    let before: THREE.Material | undefined;
    for (const draw of draws) {
      draw.isRepeat = draw.material === before;
      before = draw.material;
    }
    this.list.children = draws;
    this.three.setRenderTarget(target);
    this.three.render(this.list, this.unused);
  }
}
