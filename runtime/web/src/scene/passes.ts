/** Small pictures drawn from above before the frame, for its shaders to look things up in. */

import * as THREE from "three";
import { type Context, FLAT, type State } from "./context";
import type { Draw, Inputs } from "./draw";
import type { Square } from "./records";

const DEPTH = 100;

/** A square that lies on the ground. */
export class Card {
  readonly draw: Draw;
  private readonly matrix = new THREE.Matrix4();
  private readonly projected = new THREE.Matrix4();

  constructor(context: Context, fragment: string, inputs: Inputs, state?: State) {
    const all = { ...inputs, p3d_ModelViewProjectionMatrix: this.projected };
    this.draw = context.flat("card", fragment, all, state ?? { ...FLAT, blend: "brightest" });
  }

  place(x: number, y: number, z: number, radius: number, width = 1, heading = 0): void {
    const [cos, sin] = [radius * Math.cos(heading), radius * Math.sin(heading)];
    // It is made upright, so its height goes along the ground.
    this.matrix.set(cos * width, 0, -sin, x, sin * width, 0, cos, y, 0, -1, 0, z, 0, 0, 0, 1);
  }

  seenBy(viewProjection: THREE.Matrix4): Draw {
    this.projected.multiplyMatrices(viewProjection, this.matrix);
    return this.draw;
  }
}

export class PlanPass {
  readonly target = new THREE.WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly projection = new THREE.Matrix4();
  private readonly window: string;
  private readonly map: string;

  constructor(
    private readonly context: Context,
    name: string,
  ) {
    [this.window, this.map] = [`${name}_window`, `${name}_map`];
  }

  /** Gives its middle. With no square, the shaders are told that there is no such map. */
  follow(square: Square | null): [x: number, y: number] {
    const [exactX, exactY, side, pixels] = square ?? [0, 0, 1, 1];
    this.target.setSize(pixels, pixels);
    // Whole texels at a time, or edges would crawl as the square moves.
    const [texel, half] = [side / pixels, side / 2];
    const [x, y] = [Math.round(exactX / texel) * texel, Math.round(exactY / texel) * texel];
    this.projection.makeOrthographic(x - half, x + half, y + half, y - half, -DEPTH, DEPTH);
    this.context.setVector(this.window, [x - half, y - half, square ? 1 / side : 0, 0]);
    this.context.set(this.map, this.target.texture);
    return [x, y];
  }

  render(cards: Card[], others: Draw[] = []): void {
    this.context.set("p3d_ViewProjectionMatrix", this.projection);
    this.context.three.setClearColor(0, 0);
    this.context.render(
      [...cards.map((each) => each.seenBy(this.projection)), ...others],
      this.target,
    );
  }
}
