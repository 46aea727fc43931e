// Bundles the TypeScript, and has Pyodide's own Python compile the modules that a visit imports.
// Usage: node compile.mjs FOLDER, in which `game/` holds the Python. It writes beside that.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const [folder, here] = [process.argv[2], import.meta.url];
const read = (name) => readFileSync(new URL(name, here), "utf8");
const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json"));
const common = { bundle: true, minify: true, logLevel: "warning", legalComments: "none" };

await Promise.all([
  build({
    ...common,
    entryPoints: ["src/main.ts"],
    outfile: join(folder, "main.js"),
    format: "esm",
    target: "es2022",
    external: ["node:*", "ws"],
    define: { LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })) },
  }),
  // These two must run even in a browser that can only be told that it is too old.
  build({
    ...common,
    entryPoints: { loader: "src/loader/loader.ts", worker: "src/loader/worker.ts" },
    outdir: folder,
    target: "es2017",
    supported: { "dynamic-import": true },
  }),
  build({
    ...common,
    entryPoints: ["page.css"],
    outdir: folder,
    target: ["chrome100", "firefox100", "safari16"],
  }),
]);

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(read("python/precompile.py"));
