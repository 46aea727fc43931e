/** What `browser/renderer.py` sends. `scene/backend.py` says what each part means. */

import type { Bytes } from "../loader/downloads";

export type Vector = [x: number, y: number, z: number];
export type Vector4 = [x: number, y: number, z: number, w: number];
export type Ball = [centre: Vector, radius: number];
export type Anchor = [model: number, bone: string] | null;
export type Square = [x: number, y: number, side: number, pixels: number];
export type Shape = [rows: number, columns: number, channels: number];
export type Image = [texels: Bytes, Shape, smooth: boolean, tiled: boolean];
export type Picture = [texels: Bytes, Shape, smooth: boolean, wrap: "repeat" | "clamp" | "mirror"];
/** Rows of floats, and how many of them each of the shader's inputs takes. */
export type Table = [rows: Bytes, columns: Record<string, number>];
export type Switches = Record<string, number>;
export type Variant = [vertex: string, fragment: string, Switches];

export interface Numbers {
  near: number;
  far: number;
  wedgeBorder: number;
  smallestMipmap: number;
  anisotropy: number;
  sharpStep: number;
  sharpTolerance: number;
  bones: number;
  batch: number;
}

export type View = [
  camera: [eye: Vector, aim: Vector, fieldOfView: number],
  background: Vector,
  vignette: number,
  fogBank: Vector4 | null,
  lanternMap: Square,
  shadowMap: Square,
  wedgeMap: Square | null,
];

export interface Surface {
  material: { baseColor: Vector4; emission: Vector4; roughness: number };
  twoSided: boolean;
  /** It is blended as it is, and writes its depth. */
  veil: boolean;
  layers: [alpha: number, cutoff: number, thin: number, unused: number][];
  /** In place of the file's own. */
  cleaned: { picture?: Picture; glow?: Picture };
}

export interface Look {
  own_light: number;
  lantern: number;
  defies_fog: number;
  silhouette: Vector | null;
  contact_radius: number;
  contact_width: number;
  moon_shadow: boolean;
}
export type ModelRecord = [file: number, Look, { rim: Vector4; haze: Vector4 }];
export type ModelState = [
  visible: boolean,
  position: Vector,
  rotation: [w: number, x: number, y: number, z: number],
  scale: number,
  ground: Vector,
  light: Vector,
  tint: Vector,
  opacity: number,
  flash: Vector4,
  glow: number,
  rim: Vector | null,
  clips: Record<string, [weight: number, phase: number]> | null,
  parts: Record<string, [offset: Vector, heading: number]> | null,
  partScales: Record<string, number> | null,
  spinSeconds: number,
];

export interface SpritesRecord {
  table: Table;
  indices: Bytes;
  ball: Ball;
  rare: boolean;
  signs: boolean;
  anchor: Anchor;
  born: Vector4;
  throughWalls: boolean;
}
export type SpritesState = [
  visible: boolean,
  position: Vector,
  heading: number,
  scale: number,
  opacity: number,
  filled: number,
];

export type DecalRecord = [texture: number, radius: number];
export type DecalState = [visible: boolean, position: Vector];
export type LanternRecord = [
  radius: number,
  soak: number,
  directsLight: boolean,
  Anchor,
  leash: number,
];
export type LanternState = [position: Vector, colour: Vector, reach: number];
export type WedgeState = [
  visible: boolean,
  position: Vector,
  reach: number,
  /** JSON has no infinity. */
  strongReach: number | null,
  heading: number,
  halfAngle: number,
  colour: Vector,
  fill: number,
  ripples: [depth: number, speed: number],
  hasRim: boolean,
];

export type Chunk = [
  triangles: [table: number, first: number, count: number],
  lightmap: number,
  mist: boolean,
  gloss: boolean,
  cutPass: Vector4 | null,
  finish: [picture: number | null, glowPicture: number | null, glowAndCutoff: Vector4] | null,
];
export type Copies = [file: number, inputs: Record<string, Vector4>, rows: Bytes];
