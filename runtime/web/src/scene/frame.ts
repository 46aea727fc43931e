/** What one frame is to draw, as the scene's items gather it. */

import * as THREE from "three";
import type { Draw } from "./draw";
import type { Card } from "./passes";

export class Frame {
  readonly frustum: THREE.Frustum;
  readonly draws: Draw[] = [];
  /** Those of `draws` that are also drawn over a sharp model. */
  readonly halos: Draw[] = [];
  readonly casters: Draw[] = [];
  readonly contacts: Card[] = [];
  readonly lanterns: Card[] = [];
  readonly wedges: Card[] = [];

  constructor(
    readonly eye: THREE.Vector3,
    readonly viewProjection: THREE.Matrix4,
  ) {
    this.frustum = new THREE.Frustum().setFromProjectionMatrix(viewProjection);
  }
}

/** The counterpart of one record in a scene's lists. */
export interface Item<State> {
  update(state: State): void;
  addTo(frame: Frame): void;
  dispose?(): void;
}
