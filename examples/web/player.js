import * as THREE from 'three';
import { Capsule } from 'three/addons/math/Capsule.js';

const HEIGHT = 1.8;
const RADIUS = 0.3;
const WALK = 4; // m/s
const TURN = 2.2; // rad/s
const JUMP = 4.5; // m/s
const GRAVITY = 9.81;
const UP = new THREE.Vector3(0, 1, 0);

/** A capsule that walks, jumps and falls. */
export class Player {
  feet = new THREE.Vector3();
  yaw = 0;
  pitch = 0;
  onGround = false;
  #rise = 0;

  /** Stands on an object, and faces along its -Z. */
  startAt(object) {
    object.getWorldPosition(this.feet);
    const back = object.getWorldDirection(new THREE.Vector3());
    this.yaw = Math.atan2(back.x, back.z);
    this.pitch = this.#rise = 0;
  }

  /** Returns the point some metres above the feet. */
  above(metres) {
    return this.feet.clone().addScaledVector(UP, metres);
  }

  /** keys has the codes of those that are down. */
  step(seconds, keys, level) {
    const held = (...codes) => Number(codes.some((code) => keys.has(code)));
    this.yaw += (held('ArrowLeft') - held('ArrowRight')) * TURN * seconds;
    const back = held('KeyS', 'ArrowDown') - held('KeyW', 'ArrowUp');
    const walk = new THREE.Vector3(held('KeyD') - held('KeyA'), 0, back).normalize().applyAxisAngle(UP, this.yaw);
    this.#rise = this.onGround && held('Space') ? JUMP : this.#rise - GRAVITY * seconds;
    this.feet.addScaledVector(walk, WALK * seconds).addScaledVector(UP, this.#rise * seconds);

    const push = level.pushOut(new Capsule(this.above(RADIUS), this.above(HEIGHT - RADIUS), RADIUS));
    this.feet.add(push);
    this.onGround = push.y > 1e-6;
    const meetsCeiling = push.y < -1e-6;
    if (this.onGround ? this.#rise < 0 : meetsCeiling && this.#rise > 0) this.#rise = 0;
  }
}
