/** The buffer that the scene is drawn in, and the sharp models that are laid over it. */

import * as THREE from "three";
import type { Point } from "../python";
import { type Context, FLAT } from "./context";
import { type Draw, inOrder, vectors } from "./draw";
import type { Model } from "./model";
import type { Ball } from "./records";

const WHOLE_WINDOW = new THREE.Vector4(0, 0, 1, 1);
const frustum = new THREE.Frustum();

function buffer(samples: number, keepsDepth: boolean): THREE.WebGLRenderTarget {
  const depthTexture = keepsDepth ? new THREE.DepthTexture(1, 1) : null;
  return new THREE.WebGLRenderTarget(1, 1, {
    samples,
    depthTexture,
    resolveDepthBuffer: keepsDepth,
  });
}

export class Screen {
  private readonly target: THREE.WebGLRenderTarget;
  private readonly card: Draw;
  private readonly squares: SharpSquare[] = [];

  constructor(
    private readonly context: Context,
    readonly samples: number,
    readonly resolution: number,
  ) {
    this.target = buffer(samples, resolution < 1);
    const inputs = { picture: this.target.texture, square: WHOLE_WINDOW };
    this.card = context.flat("screen", "screen", inputs, FLAT);
  }

  /** `halos` are those of `draws` that may lie over a sharp model. */
  render(
    pixels: Point,
    camera: THREE.PerspectiveCamera,
    draws: Draw[],
    halos: Draw[],
    sharp: [Model, Ball][],
  ) {
    const { context, target } = this;
    const [width, height] = pixels.map((n) =>
      Math.max(1, Math.round(n * this.resolution)),
    ) as Point;
    target.setSize(width, height);
    context.set("square", WHOLE_WINDOW);
    context.render(inOrder(draws), target);
    const cards = sharp.flatMap(([model, ball], n) => {
      this.squares[n] ??= new SharpSquare(context, target);
      return this.squares[n].render(pixels, camera, model, ball, halos);
    });
    context.render([this.card, ...cards], null);
  }

  dispose(): void {
    for (const { target } of [{ target: this.target }, ...this.squares]) target.dispose();
  }
}

/** A small square of the window at its own resolution. The scene's depth says what hides it. */
class SharpSquare {
  readonly target = buffer(0, true);
  private readonly inputs = vectors("square", "depths");
  private readonly card: Draw;
  private readonly lens = new THREE.PerspectiveCamera();

  constructor(
    private readonly context: Context,
    scene: THREE.WebGLRenderTarget,
  ) {
    const { texture: sharp, depthTexture: sharp_depth } = this.target;
    const inputs = { ...this.inputs, sharp, sharp_depth, depth: scene.depthTexture };
    this.card = context.flat("screen_square", "screen_square", inputs, { ...FLAT, blend: "alpha" });
  }

  /** Gives the card that shows it, if it is in sight. */
  render(
    [width, height]: Point,
    camera: THREE.PerspectiveCamera,
    model: Model,
    ball: Ball,
    halos: Draw[],
  ) {
    if (!model.root || !model.lit.length) return [];
    const { context, lens } = this;
    const { near, far, sharpStep, sharpTolerance } = context.numbers;
    const centre = new THREE.Vector3(...ball[0]).applyMatrix4(model.root.matrixWorld);
    const { x: right, y: up, z: behind } = centre.applyMatrix4(camera.matrixWorldInverse);
    const radius = ball[1] * model.root.scale.x;
    const scale =
      (camera.projectionMatrix.elements[5] * height) / 2 / Math.max(-behind, radius, near);
    const side =
      sharpStep * Math.max(1, Math.ceil(Math.min(2 * radius * scale, width, height) / sharpStep));
    const left = Math.round((width - side) / 2 + right * scale);
    const bottom = Math.round((height - side) / 2 + up * scale);
    if (-behind <= radius) return [];
    Object.assign(lens, { fov: camera.fov, near, far });
    lens.setViewOffset(width, height, left, height - bottom - side, side, side);
    this.inputs.square.set(left / width, bottom / height, side / width, side / height);
    this.inputs.depths.set(near, far, sharpTolerance * radius, 0);
    context.set("square", this.inputs.square);
    const viewProjection = lens.projectionMatrix.multiply(camera.matrixWorldInverse);
    context.set("p3d_ViewProjectionMatrix", viewProjection);
    frustum.setFromProjectionMatrix(viewProjection);
    const over = halos.filter((halo) => !halo.ball || frustum.intersectsSphere(halo.ball));
    this.target.setSize(side, side);
    context.render(inOrder([...model.lit, ...over]), this.target);
    return [this.card];
  }
}
