/** Draws what has no model: sprites, decals, lanterns' light and wedges. */

import * as THREE from "three";
import { indices, tableGeometry } from "./buffers";
import type { Context } from "./context";
import { Bin, Draw, vectors } from "./draw";
import type { Frame, Item } from "./frame";
import { Card } from "./passes";
import type * as records from "./records";

export type Locate = (anchor: records.Anchor) => THREE.Vector3 | undefined;
const { degToRad } = THREE.MathUtils;
const vector = new THREE.Vector3();

export class Sprites implements Item<records.SpritesState> {
  private readonly draw: Draw;
  private readonly matrix = new THREE.Matrix4();
  private readonly fade = new THREE.Vector4();
  private readonly ball = new THREE.Sphere();
  private isVisible = false;

  constructor(
    context: Context,
    private readonly record: records.SpritesRecord,
    private readonly locate: Locate,
  ) {
    const { table, rare, signs, born, throughWalls } = record;
    const geometry = tableGeometry(table).setIndex(
      new THREE.BufferAttribute(indices(record.indices), 1),
    );
    const material = context.material(
      "sprite",
      "sprite",
      { RARE_SHAPES: Number(rare) },
      {
        blend: signs ? "over" : "screen",
        depthTest: !throughWalls,
        depthWrite: false,
        side: THREE.DoubleSide,
      },
    );
    const inputs = { p3d_ModelMatrix: this.matrix, fade: this.fade, born };
    this.draw = new Draw(geometry, material, inputs).into(signs ? Bin.Signs : Bin.Sprites);
    this.draw.ball = this.ball;
  }

  update([visible, position, heading, scale, opacity, filled]: records.SpritesState): void {
    this.isVisible = visible && opacity > 0;
    this.matrix
      .makeRotationZ(degToRad(heading))
      .scale(vector.setScalar(scale))
      .setPosition(...position);
    this.fade.set(opacity, filled, 0, 0);
  }

  addTo(frame: Frame): void {
    if (!this.isVisible) return;
    const bone = this.locate(this.record.anchor);
    if (bone) this.matrix.setPosition(bone);
    const [centre, radius] = this.record.ball;
    this.ball.set(vector.fromArray(centre), radius).applyMatrix4(this.matrix);
    if (!frame.frustum.intersectsSphere(this.ball)) return;
    frame.draws.push(this.draw);
    frame.halos.push(this.draw);
  }

  dispose(): void {
    this.draw.geometry.dispose();
  }
}

export class Decal implements Item<records.DecalState> {
  private readonly card: Card;
  private state: records.DecalState = [false, [0, 0, 0]];

  constructor(
    context: Context,
    texture: THREE.Texture,
    private readonly radius: number,
  ) {
    this.card = new Card(context, "decal", { p3d_Texture0: texture }, { blend: "alpha" });
    this.card.draw.into(Bin.Veils);
  }

  update(state: records.DecalState): void {
    this.state = state;
    this.card.place(...state[1], this.radius);
  }

  addTo(frame: Frame): void {
    this.card.draw.distance = frame.eye.distanceTo(vector.fromArray(this.state[1]));
    if (this.state[0]) frame.draws.push(this.card.seenBy(frame.viewProjection));
  }
}

/** Its card in the lanterns' map, whose shader traces the light through the grid. */
export class Lantern implements Item<records.LanternState> {
  private readonly card: Card;
  private readonly inputs = vectors("flame", "flame_colour");
  private state: records.LanternState = [[0, 0, 0], [0, 0, 0], 1];

  constructor(
    private readonly context: Context,
    private readonly record: records.LanternRecord,
    private readonly locate: Locate,
  ) {
    this.card = new Card(context, "lantern_map", { ...this.inputs, soak: record[1] });
  }

  update(state: records.LanternState): void {
    this.state = state;
  }

  addTo(frame: Frame): void {
    const [radius, , directsLight, anchor, leash] = this.record;
    const [[east, north, height], colour, reach] = this.state;
    const pull = this.locate(anchor)
      ?.sub(vector.set(east, north, 0))
      .setZ(0)
      .clampLength(0, leash);
    const [x, y] = [east + (pull?.x ?? 0), north + (pull?.y ?? 0)];
    this.card.place(x, y, 0, radius);
    this.inputs.flame.set(x, y, radius, 1 / reach);
    this.inputs.flame_colour.set(...colour, 0);
    if (directsLight) this.context.setVector("lantern_place", [x, y, height, 0]);
    frame.lanterns.push(this.card);
  }
}

/** Its card in the wedges' map. */
export class Wedge implements Item<records.WedgeState> {
  private readonly card: Card;
  private readonly inputs = vectors("apex", "opening", "glare", "ripples");
  private isVisible = false;

  constructor(private readonly context: Context) {
    this.card = new Card(context, "wedge_map", this.inputs);
  }

  update(state: records.WedgeState): void {
    const [visible, [x, y], reach, strong, degrees, halfAngle, colour, fill, ripples, hasRim] =
      state;
    const [heading, { inputs }] = [degToRad(degrees), this];
    this.isVisible = visible;
    this.card.place(x, y, 0, reach + this.context.numbers.wedgeBorder);
    inputs.apex.set(x, y, reach, Math.min(strong ?? reach, reach));
    inputs.opening.set(Math.sin(heading), -Math.cos(heading), degToRad(halfAngle), 0);
    inputs.glare.set(...colour, fill);
    inputs.ripples.set(...ripples, Number(hasRim), 0);
  }

  addTo(frame: Frame): void {
    if (this.isVisible) frame.wedges.push(this.card);
  }
}
