// Serves the game and one exported level to this computer only, and tells the page when that file is replaced.
//
//   node serve.js LEVEL.glb [PORT]

import { watchFile } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const [level, port = 8080] = process.argv.slice(2);
if (!level) {
  console.error('usage: node serve.js LEVEL.glb [PORT]');
  process.exit(2);
}

const here = path.dirname(fileURLToPath(import.meta.url));
const types = { '.html': 'text/html', '.js': 'text/javascript' };

/** Returns the file that a path names, or undefined. A URL's path has no ".." left in it. */
function fileOf(pathname) {
  if (pathname === '/') return path.join(here, 'index.html');
  if (pathname === '/level.glb') return level;
  if (/^\/\w+\.js$/.test(pathname)) return path.join(here, pathname);
  if (/^\/three\/[\w./-]+\.js$/.test(pathname)) return path.join(here, 'node_modules', pathname);
}

const pages = new Set();
const announce = (page) => page.write('data: exported\n\n');

// Diorama replaces the file whole, so it can be read as soon as it has changed.
watchFile(level, { interval: 100 }, () => pages.forEach(announce));

const server = createServer(async (request, response) => {
  const { pathname } = new URL(`http://localhost/${request.url.replace(/^\//, '')}`);
  if (pathname === '/exports') {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.on('close', () => pages.delete(response));
    pages.add(response);
    announce(response);
    return;
  }
  const file = fileOf(pathname);
  const content = file && await readFile(file).catch(() => undefined);
  if (!content) {
    response.writeHead(404).end();
    return;
  }
  const type = types[path.extname(file)] ?? 'application/octet-stream';
  response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(content);
});

server.on('error', (error) => {
  console.error(error.message);
  process.exit(1);
});
server.listen(Number(port), '127.0.0.1', () => console.log(`Play at http://127.0.0.1:${server.address().port}/`));
