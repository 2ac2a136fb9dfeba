// Reads what a Diorama export holds besides its picture: addresses, components, colliders and triggers.

import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { Octree } from 'three/addons/math/Octree.js';

export class Level {
  /** The objects by their addresses, which is how one component names another node. */
  objects = new Map();
  /** Each collider and trigger shape, with the object that places it. */
  colliders = [];
  triggers = [];

  static async load(url) {
    const gltf = await new GLTFLoader().loadAsync(url);
    const listed = gltf.parser.json.extensions?.OMI_physics_shape?.shapes ?? [];
    const geometries = await Promise.all(listed.map((shape) => geometryOf(shape, gltf.parser)));
    return new Level(gltf.scene, geometries.map((geometry) => new Shape(geometry)));
  }

  constructor(root, shapes) {
    this.root = root;
    root.updateMatrixWorld();
    root.traverse((object) => {
      if (object.userData.diorama_id) this.objects.set(object.userData.diorama_id, object);
      const { collider, trigger } = object.userData.gltfExtensions?.OMI_physics_body ?? {};
      if (collider) this.colliders.push({ object, shape: shapes[collider.shape] });
      if (trigger?.shape !== undefined) this.triggers.push({ object, shape: shapes[trigger.shape] });
    });
  }

  /** Returns the objects that have a type of component. Its fields are in their userData[type]. */
  with(type) {
    return [...this.objects.values()].filter((object) => object.userData[type]);
  }

  /** Moves a capsule out of the colliders, and returns how far that was. */
  pushOut(capsule) {
    const before = capsule.start.clone();
    for (const { object, shape } of this.colliders) {
      // In the shape's own space, so that a door takes its collider with it.
      const local = capsule.clone();
      object.worldToLocal(local.start);
      object.worldToLocal(local.end);
      local.radius /= object.scale.x;
      const hit = shape.touch(local);
      if (hit) {
        capsule.translate(hit.normal.transformDirection(object.matrixWorld).multiplyScalar(hit.depth * object.scale.x));
      }
    }
    return capsule.start.clone().sub(before);
  }

  /** Returns the addresses of the triggers that a point is in. A shape is a child of its trigger's node. */
  triggersAt(point) {
    const around = this.triggers.filter(({ object, shape }) => shape.contains(object.worldToLocal(point.clone())));
    return new Set(around.map(({ object }) => object.parent.userData.diorama_id));
  }

  /** Frees what the level holds on the GPU. */
  dispose() {
    this.root.traverse((object) => {
      object.geometry?.dispose();
      for (const value of Object.values(object.material ?? {})) {
        if (value?.isTexture) value.dispose();
      }
      object.material?.dispose();
      if (object.isInstancedMesh || object.isLight) object.dispose();
    });
  }
}

async function geometryOf(shape, parser) {
  switch (shape.type) {
    case 'box':
      return new THREE.BoxGeometry(...shape.box.size);
    case 'sphere':
      return new THREE.SphereGeometry(shape.sphere.radius, 16, 8);
    default: // convex or trimesh
      return (await parser.getDependency('mesh', shape[shape.type].mesh)).geometry;
  }
}

/** The triangles of a collider or a trigger, in its own space. */
class Shape {
  #geometry;
  #triangles;
  #octree;

  constructor(geometry) {
    this.#geometry = geometry;
    geometry.computeBoundingBox();
  }

  get triangles() {
    const { index, attributes: { position } } = this.#geometry;
    this.#triangles ??= Array.from({ length: index.count / 3 }, (_, i) =>
      new THREE.Triangle().setFromAttributeAndIndices(position, ...index.array.subarray(3 * i, 3 * i + 3)));
    return this.#triangles;
  }

  /** Returns the normal and the depth by which a capsule lies in the surface, or false. */
  touch(capsule) {
    if (!capsule.intersectsBox(this.#geometry.boundingBox)) return false;
    if (!this.#octree) {
      this.#octree = new Octree();
      // Many triangles may meet at one corner, and no depth would part those.
      this.#octree.maxLevel = 4;
      this.#octree.trianglesPerLeaf = 32;
      for (const triangle of this.triangles) this.#octree.addTriangle(triangle);
      this.#octree.build();
    }
    return this.#octree.capsuleIntersect(capsule);
  }

  /** Reports whether a point is inside. The shape must be convex, as every trigger is. */
  contains(point) {
    const plane = new THREE.Plane();
    return this.triangles.every((triangle) => triangle.getPlane(plane).distanceToPoint(point) <= 0);
  }
}
