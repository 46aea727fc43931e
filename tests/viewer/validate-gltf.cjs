// Passes every GLB under the given folders through Khronos's validator. Fails on any error or,
// after --strict, on any warning.
const { readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { validateBytes } = require("gltf-validator");

const [ERROR, WARNING] = [0, 1];

async function main(words) {
  const mildest = words[0] === "--strict" ? WARNING : ERROR;
  const folders = words.slice(mildest === WARNING ? 1 : 0);
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".glb"))
      .map((name) => join(folder, name)),
  );
  let errors = 0;
  for (const file of files) {
    const { issues } = await validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
    for (const issue of issues.messages.filter(({ severity }) => severity <= mildest)) {
      console.error(`${file}: ${issue.pointer}: ${issue.message}`);
      errors += 1;
    }
  }
  console.log(`${files.length} files, ${errors} errors`);
  process.exitCode = errors || !files.length ? 1 : 0;
}

main(process.argv.slice(2));
