// Prints the errors that Khronos's validator finds in the file that is named, and fails if there are any.
const fs = require('node:fs/promises');
const path = require('node:path');
const validator = require('gltf-validator');

async function validate(name) {
  const beside = (uri) => fs.readFile(path.join(path.dirname(name), decodeURIComponent(uri)));
  const report = await validator.validateBytes(await fs.readFile(name), {
    externalResourceFunction: beside,
    maxIssues: 0,
  });
  const errors = report.issues.messages.filter((issue) => issue.severity === 0);
  for (const error of errors.slice(0, 10)) {
    console.log(`${error.pointer}: ${error.message}`);
  }
  process.exitCode = errors.length > 0 ? 1 : 0;
}

validate(process.argv[1]);
