/** A GLB as three.js reads it, with its meshes made ready for the game's shaders. */

import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Bytes } from "../loader/downloads";
import { pictureTexture } from "./buffers";
import type { Context, State } from "./context";
import { Bin, Draw, type Inputs } from "./draw";
import type { Surface, Switches } from "./records";

const ATTRIBUTES = {
  position: "p3d_Vertex",
  normal: "p3d_Normal",
  color: "p3d_Color",
  uv: "p3d_MultiTexCoord0",
  skinWeight: "transform_weight",
  skinIndex: "transform_index",
};
const NOTHING = new THREE.Vector4(0, 0, 0, 0);
const UNSET = {
  motion: NOTHING,
  flash: NOTHING,
  haze: NOTHING,
  p3d_ColorScale: new THREE.Vector4(1, 1, 1, 1),
};
const UNMOVED = new THREE.Matrix4();
/** Rounding moves a track that is at rest by less than this. */
const STILL = 1e-5;
/** A bone takes four vectors, and the shader's other uniforms fit in this many. */
const SPARE_VECTORS = 64;

/** A primitive, in one of the layers of `scene/layers.py`. */
interface Part {
  geometry: THREE.InstancedBufferGeometry;
  inputs: Inputs;
  layered: number;
  state: State;
  /** Only where it cannot go in its figure's. */
  bin?: Bin;
}
export interface PlacedPart extends Part {
  /** For the shaders that bend it. */
  switches: Switches;
  isThin: boolean;
}

export class ModelFile {
  readonly loading: Promise<void>;
  clips: THREE.AnimationClip[] = [];
  ball = new THREE.Sphere();
  private root: THREE.Object3D | undefined;
  private readonly parts: Part[][] = [];
  private readonly owned = new Set<{ dispose(): void }>();

  constructor(
    private readonly context: Context,
    data: Bytes,
    surfaces: Surface[][],
  ) {
    this.loading = new GLTFLoader().parseAsync(data.slice().buffer, "").then((gltf) => {
      const root = new THREE.Group().add(gltf.scene);
      gltf.scene.rotation.x = Math.PI / 2; // Z is up.
      root.traverse((node) => {
        const place: { meshes?: number; primitives?: number } =
          gltf.parser.associations.get(node) ?? {};
        const surface = surfaces[place.meshes ?? -1]?.[place.primitives ?? 0];
        if (surface && node instanceof THREE.Mesh) {
          node.userData.parts = this.parts.push(this.partsOf(node, surface)) - 1;
        }
      });
      root.updateMatrixWorld();
      new THREE.Box3().setFromObject(root).getBoundingSphere(this.ball);
      dropStillTracks(root, gltf.animations);
      [this.root, this.clips] = [root, gltf.animations];
    });
  }

  /** A tree of nodes to pose, and the parts that follow it. Nothing until the file has loaded. */
  copy(isRigged: boolean): [THREE.Object3D, PlacedPart[], THREE.Skeleton[]] | undefined {
    if (!this.root) return undefined;
    const [root, parts] = [clone(this.root), [] as PlacedPart[]];
    const skeletons = new Map<THREE.Bone | undefined, THREE.Skeleton>();
    const { numbers, three } = this.context;
    const mostBones = (three.capabilities.maxVertexUniforms - SPARE_VECTORS) / 4;
    root.traverse((node) => {
      let placing: Inputs = { p3d_ModelMatrix: node.matrixWorld };
      let switches: Switches = { SKINNED: 0 };
      if (
        isRigged &&
        node instanceof THREE.SkinnedMesh &&
        node.skeleton.bones.length <= mostBones
      ) {
        const { bones } = node.skeleton;
        const skeleton = skeletons.get(bones[0]) ?? node.skeleton;
        skeletons.set(bones[0], skeleton);
        placing = {
          p3d_ModelMatrix: UNMOVED,
          p3d_TransformTable: skeleton.boneMatrices,
        };
        switches = {
          SKINNED: 1,
          ...(bones.length > numbers.bones && { MOST_BONES: bones.length }),
        };
      }
      for (const part of this.parts[node.userData.parts] ?? []) {
        const isThin = part.state.depthWrite === false;
        parts.push({ ...part, inputs: { ...part.inputs, ...placing }, switches, isThin });
      }
    });
    root.updateMatrixWorld();
    return [root, parts, [...skeletons.values()]];
  }

  dispose(): void {
    for (const each of this.owned) each.dispose();
  }

  private partsOf(mesh: THREE.Mesh, surface: Surface): Part[] {
    const { map, emissiveMap } = mesh.material as THREE.MeshStandardMaterial;
    const { picture, glow } = surface.cleaned;
    const [texture, glowTexture] = [
      picture ? pictureTexture(picture) : map,
      glow ? pictureTexture(glow) : emissiveMap,
    ].map((each) => each && this.own(each));
    const geometry = this.own(renamed(mesh.geometry));
    const side = surface.twoSided ? THREE.DoubleSide : THREE.FrontSide;
    const { baseColor, emission, roughness } = surface.material;
    const inputs = {
      p3d_Material: {
        baseColor: new THREE.Vector4(...baseColor),
        emission: new THREE.Vector4(...emission),
        roughness,
      },
      p3d_Texture0: texture ?? this.context.white,
      glow_texture: glowTexture ?? this.context.white,
    };
    if (!surface.layers.length) {
      const whole = {
        geometry,
        inputs: { ...inputs, layer: NOTHING },
        layered: 0,
        state: { side },
      };
      return [surface.veil ? { ...whole, state: { side, blend: "alpha" }, bin: Bin.Veils } : whole];
    }
    return surface.layers.flatMap((layer): Part[] => {
      const part = { geometry, inputs: { ...inputs, layer }, layered: 1 };
      if (!layer[2]) return [{ ...part, state: { side } }];
      const thin = (side: THREE.Side, bin: Bin): Part => {
        return { ...part, state: { side, blend: "alpha", depthWrite: false }, bin };
      };
      // Its triangles are not sorted, so a far side could otherwise be laid over a near one.
      const far = surface.twoSided ? [thin(THREE.BackSide, Bin.FarSides)] : [];
      return [...far, thin(THREE.FrontSide, Bin.NearSides)];
    });
  }

  private own<T extends { dispose(): void }>(thing: T): T {
    this.owned.add(thing);
    return thing;
  }
}

/** One view of a part: lit, or as a shadow, a silhouette or a depth. */
export function drawOf(
  context: Context,
  part: PlacedPart,
  [vertex, fragment]: [string, string],
  switches: Switches,
  inputs: Inputs,
  state: State = {},
): Draw {
  const all = { INSTANCES: 0, LAYERED: part.layered, ...part.switches, ...switches };
  const material = context.material(vertex, fragment, all, { ...part.state, ...state });
  return new Draw(part.geometry, material, { ...UNSET, ...part.inputs, ...inputs });
}

/** An export has a track for everything about every bone, and most never leave the rest pose. */
function dropStillTracks(root: THREE.Object3D, clips: THREE.AnimationClip[]): void {
  const moves = (track: THREE.KeyframeTrack) => {
    const { nodeName, propertyName } = THREE.PropertyBinding.parseTrackName(track.name);
    const node = THREE.PropertyBinding.findNode(root, nodeName) as Record<string, THREE.Vector3>;
    const rest = node?.[propertyName]?.toArray?.();
    return (
      !rest ||
      track.values.some((value, n) => Math.abs(value - Number(rest[n % rest.length])) > STILL)
    );
  };
  const moving = new Set(
    clips.flatMap((clip) => clip.tracks.filter(moves).map(({ name }) => name)),
  );
  for (const clip of clips) clip.tracks = clip.tracks.filter(({ name }) => moving.has(name));
}

function renamed(given: THREE.BufferGeometry): THREE.InstancedBufferGeometry {
  const made = new THREE.InstancedBufferGeometry();
  const { count } = given.getAttribute("position");
  made.setIndex(given.index ?? Array.from({ length: count }, (_, n) => n));
  made.setAttribute(
    "p3d_Color",
    new THREE.BufferAttribute(new Uint8Array(4 * count).fill(255), 4, true),
  );
  for (const [name, input] of Object.entries(ATTRIBUTES)) {
    if (given.hasAttribute(name)) made.setAttribute(input, given.getAttribute(name));
  }
  return made;
}
