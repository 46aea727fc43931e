/** Draws lists of meshes in order, with the game's own shaders. */

import * as THREE from "three";
import { card, plainTexture } from "./buffers";
import { Draw, type Inputs } from "./draw";
import type { Numbers, Switches, Variant, Vector4 } from "./records";

const BLENDS = {
  alpha: [THREE.AddEquation, THREE.SrcAlphaFactor, THREE.OneMinusSrcAlphaFactor],
  brightest: [THREE.MaxEquation, THREE.OneFactor, THREE.OneFactor],
  screen: [THREE.AddEquation, THREE.OneMinusDstColorFactor, THREE.OneFactor],
  over: [THREE.AddEquation, THREE.OneFactor, THREE.OneMinusSrcAlphaFactor],
} as const;
const PRECISION = "precision highp float; precision highp int; precision highp sampler2D;\n";
const DECLARATION = /^uniform (?:struct \{.*\}|\w+) ([^;]+);/gm;
const HIDDEN = new THREE.RawShaderMaterial({ visible: false });
const WHOLE = { start: 0, count: Infinity };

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

export class Context {
  readonly white = plainTexture();
  readonly card = card();
  private readonly uniforms: Record<string, THREE.IUniform> = {};
  private readonly vectors: Record<string, THREE.Vector4> = {};
  /** Never freed, so that no shader is compiled twice. */
  private readonly materials = new Map<string, THREE.RawShaderMaterial>();
  private readonly list = new THREE.Scene();
  private readonly unused = new THREE.Camera();
  private readonly mesh = unculled(new THREE.Mesh());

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
    this.list.children = materials.map((material) => new THREE.Mesh(this.card, material));
    this.three.compile(this.list, this.unused);
  }

  /** three.js is given one mesh, as it would work out matrices for each that no shader reads. */
  render(draws: Draw[], target: THREE.WebGLRenderTarget | null): void {
    const { three, list, mesh, unused } = this;
    const last = draws.at(-1);
    list.children = [];
    for (const { geometry } of draws) this.upload(geometry);
    if (last) {
      [mesh.geometry, mesh.material] = [last.geometry, last.material];
      list.children.push(mesh);
    }
    mesh.onBeforeRender = () => {
      let before: THREE.Material | undefined;
      for (const draw of draws) {
        draw.prepare(three, draw.material === before);
        before = draw.material;
        if (draw !== last)
          three.renderBufferDirect(unused, list, draw.geometry, before, mesh, WHOLE);
      }
    };
    three.setRenderTarget(target);
    three.render(list, unused);
  }

  /** three.js uploads what it finds in a scene. Its `properties` go with a lost context. */
  private upload(geometry: THREE.BufferGeometry): void {
    const { properties } = this.three;
    if (properties.has(geometry)) return;
    properties.get(geometry);
    geometry.addEventListener("dispose", this.onDispose);
    this.list.children.push(unculled(new THREE.Mesh(geometry, HIDDEN)));
  }

  private readonly onDispose = (event: { target: object }) =>
    this.three.properties.remove(event.target);
}

function unculled(mesh: THREE.Mesh): THREE.Mesh {
  return Object.assign(mesh, { frustumCulled: false });
}
