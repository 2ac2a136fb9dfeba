// Plays the level that serve.js offers, and loads it again whenever that file is replaced.

import * as THREE from 'three';
import { Door } from './door.js';
import { Level } from './level.js';
import { Player } from './player.js';

const STEP = 1 / 120; // s
const LONGEST_FRAME = 0.25; // s
const EYE = 1.65; // m
const ABYSS = 100; // m beneath the start
const HELP = 'W A S D or the arrows walk, Space jumps. Click to look with the mouse.';

/** All that changes in play. It is exported for the test, and for the browser's console. */
export const game = { level: null, start: null, doors: [], player: new Player(), steps: 0 };

const status = document.querySelector('#status');
const renderer = new THREE.WebGLRenderer({ antialias: true });
const camera = new THREE.PerspectiveCamera(70, 1, 0.1, 2000);
const ambient = new THREE.AmbientLight();
const scene = new THREE.Scene().add(ambient);
const keys = new Set();

/** Takes up the level's file as it is now. The player stays where they are. */
async function reload() {
  let level;
  try {
    level = await Level.load('/level.glb');
  } catch (error) {
    status.textContent = `The level could not be loaded: ${error.message}`;
    return;
  }
  game.start = level.with('start')[0] ?? level.root;
  if (game.level) {
    scene.remove(game.level.root);
    game.level.dispose();
  } else {
    game.player.startAt(game.start);
  }
  game.level = level;
  game.doors = level.with('door').map((object) => new Door(object));
  scene.add(level.root);
  showEnvironment(level.with('environment')[0]?.userData.environment);
  status.textContent = HELP;
}

function showEnvironment(fields = { ambient: [0.6, 0.6, 0.6], horizon: [0.8, 0.85, 0.9], fog: 0 }) {
  const colour = (rgb) => new THREE.Color().setRGB(...rgb, THREE.SRGBColorSpace);
  ambient.color = colour(fields.ambient);
  ambient.intensity = Math.PI; // White needs π lux.
  scene.background = colour(fields.horizon);
  scene.fog = fields.fog > 0 ? new THREE.Fog(colour(fields['fog-colour']), 0, fields.fog) : null;
}

function step() {
  const { level, player, start } = game;
  player.step(STEP, keys, level);
  const entered = level.triggersAt(player.above(EYE / 2));
  for (const door of game.doors) door.step(STEP, entered);
  if (player.feet.y < start.getWorldPosition(new THREE.Vector3()).y - ABYSS) player.startAt(start);
  game.steps++;
}

let simulated = 0;

function frame(milliseconds) {
  const now = milliseconds / 1000;
  for (simulated = Math.max(simulated, now - LONGEST_FRAME); simulated < now; simulated += STEP) {
    if (game.level) step();
  }
  camera.position.copy(game.player.above(EYE));
  camera.rotation.set(game.player.pitch, game.player.yaw, 0, 'YXZ');
  renderer.render(scene, camera);
}

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

function look(event) {
  if (!document.pointerLockElement) return;
  game.player.yaw -= event.movementX / 400;
  game.player.pitch = THREE.MathUtils.clamp(game.player.pitch - event.movementY / 400, -1.5, 1.5);
}

addEventListener('keydown', (event) => keys.add(event.code));
addEventListener('keyup', (event) => keys.delete(event.code));
addEventListener('blur', () => keys.clear());
addEventListener('mousemove', look);
addEventListener('click', () => renderer.domElement.requestPointerLock());
addEventListener('resize', resize);
document.body.append(renderer.domElement);
resize();
renderer.setAnimationLoop(frame);

// The server sends a message on connecting, and one for each export. Loads take turns, so that the last one stays.
let loading = Promise.resolve();
new EventSource('/exports').onmessage = () => {
  loading = loading.then(reload);
};
