/** Makes three.js's textures and geometry from Python's arrays. */

import * as THREE from "three";
import type { Bytes } from "../loader/downloads";
import type { Image, Picture, Table } from "./records";

const FORMATS = { 1: [THREE.RedFormat, "R8"], 3: [THREE.RGBFormat, "RGB8"] } as const;
const WRAPS = {
  repeat: THREE.RepeatWrapping,
  clamp: THREE.ClampToEdgeWrapping,
  mirror: THREE.MirroredRepeatWrapping,
};
/** The shaders' names for the columns that Panda3D knows. */
const INPUTS: Record<string, string> = { vertex: "p3d_Vertex", normal: "p3d_Normal" };

export function floats(data: Bytes): Float32Array {
  return new Float32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function indices(data: Bytes): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function dataTexture([texels, [rows, columns, channels], smooth, tiled]: Image) {
  const texture = new THREE.DataTexture(texels, columns, rows);
  if (channels === 1 || channels === 3)
    [texture.format, texture.internalFormat] = FORMATS[channels];
  texture.minFilter = texture.magFilter = smooth ? THREE.LinearFilter : THREE.NearestFilter;
  texture.wrapS = texture.wrapT = tiled ? WRAPS.repeat : WRAPS.clamp;
  texture.needsUpdate = true;
  return texture;
}

export function plainTexture(): THREE.DataTexture {
  return dataTexture([new Uint8Array(4).fill(255), [1, 1, 4], false, false]);
}

export function pictureTexture([texels, shape, smooth, wrap]: Picture): THREE.DataTexture {
  const texture = dataTexture([texels, shape, smooth, false]);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.wrapS = texture.wrapT = WRAPS[wrap];
  texture.minFilter = THREE.LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  return texture;
}

export function tableGeometry([rows, columns]: Table): THREE.BufferGeometry {
  const stride = Object.values(columns).reduce((total, count) => total + count);
  const [geometry, buffer] = [
    new THREE.BufferGeometry(),
    new THREE.InterleavedBuffer(floats(rows), stride),
  ];
  let offset = 0;
  for (const [name, count] of Object.entries(columns)) {
    geometry.setAttribute(
      INPUTS[name] ?? name,
      new THREE.InterleavedBufferAttribute(buffer, count, offset),
    );
    offset += count;
  }
  return geometry;
}

/** It stands upright, as Panda3D's cards do. */
export function card(): THREE.BufferGeometry {
  const corners = [-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1];
  return new THREE.BufferGeometry()
    .setAttribute("p3d_Vertex", new THREE.Float32BufferAttribute(corners, 3))
    .setAttribute(
      "p3d_MultiTexCoord0",
      new THREE.Float32BufferAttribute([0, 0, 1, 0, 1, 1, 0, 1], 2),
    )
    .setIndex([0, 1, 2, 0, 2, 3]);
}
