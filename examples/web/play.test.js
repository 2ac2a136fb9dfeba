// Plays the game in headless Chromium. It needs chromium and diorama on PATH, or their paths in CHROMIUM and DIORAMA.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, afterEach, before, beforeEach, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const here = path.dirname(fileURLToPath(import.meta.url));
const yard = fs.readFileSync(path.join(here, 'levels/yard.xml'), 'utf8');

function onPath(program) {
  const found = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, program)).find(fs.existsSync);
  assert.ok(found, `${program} is not on PATH`);
  return found;
}

let project, server, url, browser, page, faults;

/** Saves the level in a copy of the project, and writes its exports, as the editor does. */
function save(level) {
  fs.writeFileSync(path.join(project, 'levels/yard.xml'), level);
  execFileSync(process.env.DIORAMA ?? 'diorama', ['export', project]);
}

function replaced(text, from, to) {
  assert.ok(text.includes(from), `the level has no ${from}`);
  return text.replace(from, to);
}

async function open(level) {
  save(level);
  await page.goto(url);
  await page.evaluate(async () => {
    globalThis.game = (await import('/game.js')).game;
  });
  await page.waitForFunction(() => game.player.onGround);
}

const feet = () => page.evaluate(() => game.player.feet.toArray());

/** Holds W for at least some seconds of the game's time, however slow the frames are. */
async function walk(seconds) {
  await page.keyboard.down('w');
  const end = await page.evaluate(() => game.steps) + 120 * seconds;
  await page.waitForFunction((steps) => game.steps >= steps, end);
  await page.keyboard.up('w');
}

function assertNear(got, want) {
  assert.ok(want.every((x, i) => Math.abs(got[i] - x) < 0.05), `got ${got}, want ${want}`);
}

before(async () => {
  project = fs.mkdtempSync(path.join(os.tmpdir(), 'diorama-web-'));
  fs.mkdirSync(path.join(project, 'levels'));
  fs.copyFileSync(path.join(here, 'diorama.project'), path.join(project, 'diorama.project'));
  server = spawn(process.execPath, [path.join(here, 'serve.js'), path.join(project, 'build/yard.glb'), '0']);
  const [line] = await once(server.stdout, 'data');
  [url] = String(line).match(/http\S+/);
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
});

after(async () => {
  server?.kill();
  await browser?.close();
  fs.rmSync(project, { recursive: true });
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 320, height: 200 } });
  page.setDefaultTimeout(120_000);
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(faults, []);
});

test('the player walks from the start, through the door that the trigger opens, to the far wall', async () => {
  await open(yard);
  assertNear(await feet(), [0, 0, 6]);
  assert.equal(await page.evaluate(() => game.doors[0].opening), 0);
  await walk(5);
  assertNear(await feet(), [0, 0, -9.5]);
  await page.waitForFunction(() => game.doors[0].opening === 0);
});

test('a door whose trigger is elsewhere stays shut, and stops the player', async () => {
  await open(replaced(yard, 'name="Doorstep" position="0 1 -2"', 'name="Doorstep" position="6 1 -2"'));
  await walk(3);
  assertNear(await feet(), [0, 0, -1.625]);
});

test('the start turns the player, and a body stops them', async () => {
  const start = replaced(yard, 'name="Start" position="0 0 6"', 'name="Start" position="0 0 1" rotation="0 90 0"');
  await open(replaced(start, ' rotation="0 25 0"', ''));
  await walk(2);
  assertNear(await feet(), [-2.2, 0, 1]);
});

test('the door is drawn', async () => {
  await open(yard);
  // The picture can be read only in the frame that drew it.
  const [red, , blue] = await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => {
    const picture = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
    picture.drawImage(document.querySelector('canvas'), 0, 0);
    resolve([...picture.getImageData(innerWidth / 2, innerHeight / 2, 1, 1).data]);
  })));
  assert.ok(red > 100 && red > 2 * blue, `the middle of the picture has ${red} red and ${blue} blue`);
});

test('saving reloads the level, and leaves the player where they are', async () => {
  await open(yard);
  await walk(5);
  const moved = replaced(yard, 'name="Far wall" position="0 1 -10"', 'name="Far wall" position="0 1 -12"');
  save(replaced(moved, '<door ', '<door seconds="2" '));
  await page.waitForFunction(() => game.doors[0].fields.seconds === 2);
  assertNear(await feet(), [0, 0, -9.5]);
  await walk(1);
  assertNear(await feet(), [0, 0, -11.5]);
});
