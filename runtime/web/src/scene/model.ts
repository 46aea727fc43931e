/** Draws one model: lit, posed, with its shadows and its silhouette. */

import * as THREE from "three";
import { type Context, FLAT } from "./context";
import { Bin, type Draw, vectors } from "./draw";
import type { Frame, Item } from "./frame";
import { drawOf, type ModelFile, type PlacedPart } from "./model_file";
import { Card } from "./passes";
import type { Look, ModelRecord, ModelState } from "./records";

/** Of its radius at rest, which a pose may reach beyond. */
const REACH = 1.6;
const UP = new THREE.Vector3(0, 1, 0);
const { degToRad } = THREE.MathUtils;
const [ball, angles] = [new THREE.Sphere(), new THREE.Euler()];

export class Model implements Item<ModelState> {
  root: THREE.Object3D | undefined;
  /** As it was last drawn. */
  lit: Draw[] = [];
  private state: ModelState | undefined;
  private isStale = true;
  private readonly look: Look;
  private readonly inputs;
  private readonly contact: Card | undefined;
  private parts: PlacedPart[] = [];
  private skeletons: THREE.Skeleton[] = [];
  private solid: Draw[] = [];
  private fading: [depths: Draw[], lit: Draw[]] | undefined;
  private silhouettes: Draw[] = [];
  private casters: Draw[] = [];
  private mixer: THREE.AnimationMixer | undefined;
  private readonly actions = new Map<string, THREE.AnimationAction>();
  /** By their names in the file, with how they stand at rest. */
  private readonly nodes = new Map<string, [THREE.Object3D, THREE.Vector3, THREE.Quaternion]>();

  constructor(
    private readonly context: Context,
    private readonly file: ModelFile,
    private readonly record: ModelRecord,
  ) {
    const [, look, { haze }] = record;
    this.look = look;
    this.inputs = { haze, ...vectors("rim", "look", "probe", "flash", "p3d_ColorScale") };
    if (look.contact_radius) this.contact = new Card(context, "contact", {});
  }

  update(state: ModelState): void {
    [this.state, this.isStale] = [state, true];
  }

  addTo(frame: Frame): void {
    const { state } = this;
    this.lit = [];
    if (!state?.[0]) return;
    const root = this.root ?? this.build(state[11] !== null);
    if (!root) return;
    if (this.isStale) this.apply(root, state);
    if (this.contact) frame.contacts.push(this.contact);
    frame.casters.push(...this.casters);
    ball.copy(this.file.ball).applyMatrix4(root.matrixWorld).radius *= REACH;
    if (!frame.frustum.intersectsSphere(ball)) return;
    const [depths, lit] = state[7] < 1 ? this.translucent() : [[], this.solid];
    for (const draw of lit) draw.distance = frame.eye.distanceTo(ball.center);
    frame.draws.push(...this.silhouettes, ...depths, ...lit);
    this.lit = lit;
  }

  /** Where a bone now is. A hand-made model may not have it. */
  locate(bone: string, place: THREE.Vector3): THREE.Vector3 | undefined {
    const node = this.mixer && this.nodes.get(bone)?.[0];
    return node && place.setFromMatrixPosition(node.matrixWorld);
  }

  private build(isRigged: boolean): THREE.Object3D | undefined {
    const copy = this.file.copy(isRigged);
    if (!copy) return undefined;
    const { context, inputs, look } = this;
    const [root, parts] = copy;
    [this.root, this.parts, this.skeletons] = copy;
    root.traverse((node) => {
      const { name } = node.userData;
      if (name && !this.nodes.has(name)) {
        this.nodes.set(name, [node, node.position.clone(), node.quaternion.clone()]);
      }
    });
    if (isRigged) {
      this.mixer = new THREE.AnimationMixer(root);
      for (const clip of this.file.clips)
        this.actions.set(clip.name, this.mixer.clipAction(clip).play());
    }
    const usual = look.silhouette ? Bin.Figures : Bin.Opaque;
    this.solid = parts.map((part) =>
      drawOf(context, part, ["model", "model"], {}, inputs).into(part.bin ?? usual),
    );
    const outlined = { ...inputs, silhouette: [...(look.silhouette ?? []), 1] };
    // Unlike mixing, the brightest does not build up where the figure's parts overlap.
    const hidden = {
      blend: "brightest",
      depthFunc: THREE.GreaterDepth,
      depthWrite: false,
    } as const;
    this.silhouettes = (look.silhouette ? parts : []).map((part) =>
      drawOf(context, part, ["model", "silhouette"], { LAYERED: 0 }, outlined, hidden).into(
        Bin.Silhouettes,
      ),
    );
    this.casters = (look.moon_shadow ? parts : []).map((part) =>
      drawOf(
        context,
        part,
        ["caster", "caster"],
        { LAYERED: 0 },
        {},
        { ...FLAT, blend: "brightest" },
      ),
    );
    return root;
  }

  /** Its depth is drawn first, so that only its nearest surface is blended in. */
  private translucent(): [Draw[], Draw[]] {
    const { context, inputs, parts } = this;
    const blended = { blend: "alpha", depthFunc: THREE.LessEqualDepth } as const;
    this.fading ??= [
      parts
        .filter((part) => !part.isThin)
        .map((part) => drawOf(context, part, ["model", "depth"], {}, inputs, { colorWrite: false }))
        .map((draw) => draw.into(Bin.FadingDepths)),
      parts.map((part) =>
        drawOf(context, part, ["model", "model"], {}, inputs, blended).into(
          (part.isThin && part.bin) || Bin.Fading,
        ),
      ),
    ];
    return this.fading;
  }

  private apply(root: THREE.Object3D, state: ModelState): void {
    const [, position, [w, x, y, z], scale, ground, light, tint, opacity, flash, glow, rim] = state;
    const { inputs, look } = this;
    const usualRim = this.record[2].rim;
    this.isStale = false;
    inputs.look.set(look.own_light, glow, look.lantern, look.defies_fog);
    inputs.rim.fromArray(rim ? [...rim, usualRim[3]] : usualRim);
    inputs.probe.set(...light, 0);
    inputs.flash.fromArray(flash);
    inputs.p3d_ColorScale.set(...tint, opacity);
    root.position.fromArray(position);
    root.quaternion.set(x, y, z, w);
    root.scale.setScalar(scale);
    const heading = angles.setFromQuaternion(root.quaternion, "ZXY").z;
    this.contact?.place(...ground, look.contact_radius, look.contact_width, heading);
    this.pose(state[11] ?? {});
    this.moveParts(state[12] ?? {}, state[13] ?? {}, state[14]);
    root.updateMatrixWorld();
    for (const skeleton of this.skeletons) skeleton.update();
  }

  /** Clips are posed from here, not played, so the game's time alone drives them. */
  private pose(clips: NonNullable<ModelState[11]>): void {
    const total = Object.values(clips).reduce((sum, [weight]) => sum + weight, 0);
    if (!total) return;
    for (const [name, action] of this.actions) {
      const [weight, phase] = clips[name] ?? [0, 0];
      action.weight = weight / total;
      action.time = phase * action.getClip().duration;
    }
    this.mixer?.update(0);
  }

  /** Inside the file, Y is up. */
  private moveParts(
    parts: NonNullable<ModelState[12]>,
    scales: Record<string, number>,
    seconds: number,
  ) {
    for (const [node, , rest] of seconds ? this.nodes.values() : []) {
      if (!node.userData.spin) continue;
      node.quaternion.copy(rest);
      node.rotateOnAxis(UP, degToRad(node.userData.spin * seconds));
    }
    for (const [name, [[east, north, up], heading]] of Object.entries(parts)) {
      const [node, place, rest] = this.nodes.get(name) ?? [];
      if (!node || !place || !rest) continue;
      node.position.set(east, up, -north).add(place);
      angles.setFromQuaternion(rest, "YXZ").y = degToRad(heading);
      node.quaternion.setFromEuler(angles);
    }
    for (const [name, scale] of Object.entries(scales))
      this.nodes.get(name)?.[0].scale.setScalar(scale);
  }
}
