import * as THREE from 'three';

/** The behaviour of the type "door", which diorama.project declares. */
export class Door {
  /** From 0, shut, to 1. */
  opening = 0;

  constructor(object) {
    this.object = object;
    this.fields = object.userData.door;
    this.shut = object.position.clone();
    this.slide = new THREE.Vector3(...this.fields.slide).applyQuaternion(object.quaternion);
  }

  /** entered has the addresses of the triggers that the player is in. */
  step(seconds, entered) {
    const direction = entered.has(this.fields.trigger) ? 1 : -1;
    this.opening = THREE.MathUtils.clamp(this.opening + direction * seconds / this.fields.seconds, 0, 1);
    this.object.position.copy(this.shut).addScaledVector(this.slide, this.opening);
    this.object.updateMatrixWorld();
  }
}
