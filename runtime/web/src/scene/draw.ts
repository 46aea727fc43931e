/** One mesh to draw with its own inputs, and the order that they go in. */

import * as THREE from "three";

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

export class Draw {
  bin = Bin.Opaque;
  distance = 0;
  copies = 1;
  range: [first: number, count: number] | undefined;
  /** Of all that it draws, if that is known. */
  ball: THREE.Sphere | undefined;
  private readonly inputs: { name: string; slot: THREE.IUniform; value: unknown }[];

  constructor(
    readonly geometry: THREE.BufferGeometry,
    readonly material: THREE.RawShaderMaterial,
    inputs: Inputs,
  ) {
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
  prepare(three: THREE.WebGLRenderer, isRepeat: boolean): void {
    const { geometry, material } = this;
    const sent = isRepeat ? uniformsInUse(three, material) : undefined;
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
