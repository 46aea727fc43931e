/** Draws the chunks of walls and floor, and the props. All the copies of a prop go at once. */

import * as THREE from "three";
import { floats } from "./buffers";
import type { Context, State } from "./context";
import { Bin, Draw, type Inputs } from "./draw";
import type { Frame } from "./frame";
import { drawOf, type ModelFile } from "./model_file";
import type { Chunk, Copies } from "./records";

const FLOATS_A_COPY = 8;
/** An index buffer that must grow takes this much more than it needs. */
const HEADROOM = 1.5;

export type Lookup = <T>(id: number) => T;

export function setTriangles(geometry: THREE.BufferGeometry, triangles: Uint32Array): void {
  let { index } = geometry;
  if (!index || index.count < triangles.length) {
    geometry.dispose(); // Nothing else frees the old one.
    index = new THREE.BufferAttribute(new Uint32Array(Math.ceil(triangles.length * HEADROOM)), 1);
    geometry.setIndex(index);
  }
  index.array.set(triangles);
  index.clearUpdateRanges();
  index.addUpdateRange(0, triangles.length);
  index.needsUpdate = true;
}

export class Scenery {
  private chunks: Draw[] = [];
  private props: Copies[] = [];
  private propDraws: Draw[] | undefined;
  private readonly batches = new Map<string, [Draw[], Float32Array]>();

  constructor(
    private readonly context: Context,
    private readonly lookup: Lookup,
    private readonly hasSharpModels: boolean,
  ) {}

  showChunks(chunks: Chunk[]): void {
    const { context, lookup } = this;
    const picture = (id: number | null) => (id ? lookup<THREE.Texture>(id) : context.white);
    this.chunks = chunks.map(([[table, ...range], lightmap, mist, gloss, cut, finish]) => {
      const [MIST, GLOSS, HAND_MADE, CUT] = [mist, gloss, finish, cut].map((on) => (on ? 1 : 0));
      const isFading = Boolean(cut?.[1]);
      const state: State = { side: finish ? THREE.DoubleSide : THREE.FrontSide };
      // Or the wall's faint trace would count as hiding a sharp model.
      if (isFading) Object.assign(state, { blend: "alpha", depthWrite: !this.hasSharpModels });
      const inputs: Inputs = { lightmap: lookup(lightmap), cut_pass: cut };
      if (finish) {
        const [colour, glow] = [picture(finish[0]), picture(finish[1])];
        Object.assign(inputs, { picture: colour, glow_texture: glow, finish: finish[2] });
      }
      const switches = { MIST, GLOSS, HAND_MADE, CUT } as Record<string, number>;
      const draw = new Draw(
        lookup(table),
        context.material("scenery", "scenery", switches, state),
        inputs,
      );
      draw.range = range;
      return draw.into(isFading ? Bin.Overlays : Bin.Chunks);
    });
  }

  showProps(props: Copies[]): void {
    [this.props, this.propDraws] = [props, undefined];
  }

  addTo(frame: Frame): void {
    frame.draws.push(...this.chunks, ...(this.propDraws ?? this.gatherProps()));
  }

  private gatherProps(): Draw[] {
    const [all, room] = [[] as Draw[], this.context.numbers.batch * FLOATS_A_COPY];
    let isWhole = true;
    for (const [file, inputs, data] of this.props) {
      const rows = floats(data);
      for (let first = 0; first < rows.length; first += room) {
        const [draws, table] = this.batch(file, first, inputs, room) ?? [];
        const some = rows.subarray(first, first + room);
        isWhole &&= draws !== undefined;
        table?.set(some);
        for (const draw of draws ?? []) draw.copies = some.length / FLOATS_A_COPY;
        all.push(...(draws ?? []));
      }
    }
    if (isWhole) this.propDraws = all;
    return all;
  }

  private batch(file: number, first: number, inputs: Inputs, room: number) {
    const key = `${file} ${first}`;
    const parts = this.batches.has(key) ? undefined : this.lookup<ModelFile>(file).copy(false)?.[1];
    if (parts) {
      const [instances, switches] = [
        new Float32Array(room),
        { INSTANCES: this.context.numbers.batch },
      ];
      const draws = parts.map((part) =>
        drawOf(this.context, part, ["model", "model"], switches, { ...inputs, instances }).into(
          part.bin ?? Bin.Opaque,
        ),
      );
      this.batches.set(key, [draws, instances]);
    }
    return this.batches.get(key);
  }
}
