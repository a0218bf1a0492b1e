// Writes the package into build/web, from the module that the wasm preset built.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const folder = "build/web/package";
rmSync("build/web", { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

// The library's tables are mostly zeros, so each run becomes a zero and its length. src/module.ts
// undoes this.
const module = readFileSync("build/wasm/bin/tictactoe.wasm", "latin1");
const shrunk = module.replace(/\0{1,255}/g, (run) => "\0" + String.fromCharCode(run.length));

// The package is an ES module, with a CommonJS twin for `require`.
for (const [format, place] of [
  ["esm", folder],
  ["cjs", `${folder}/cjs`],
]) {
  await build({
    entryPoints: ["capi/js/src/index.ts"],
    outfile: `${place}/tictactoe.js`,
    bundle: true,
    keepNames: true,
    format,
    target: "es2022",
    define: { MODULE: JSON.stringify(btoa(shrunk)), MODULE_SIZE: String(module.length) },
  });
}
execSync(`npx tsc --declaration --emitDeclarationOnly --outDir ../../${folder}/types`, {
  cwd: "capi/js",
  stdio: "inherit",
});
for (const internal of ["library", "module", "stored", "workbench"])
  rmSync(`${folder}/types/${internal}.d.ts`);
cpSync(`${folder}/types`, `${folder}/cjs/types`, { recursive: true });
writeFileSync(`${folder}/cjs/package.json`, '{ "type": "commonjs" }\n');

const manifest = {
  name: "tictactoe",
  version: /TTT_VERSION "(.+)"/.exec(readFileSync("include/tictactoe/version.h", "utf8"))[1],
  description: "A tic-tac-toe rules engine with an exact solver, and bigger boards",
  type: "module",
  types: "./types/index.d.ts",
  exports: {
    // Where `require` can load an ES module, both ways share one copy of the classes.
    "module-sync": "./tictactoe.js",
    require: { types: "./cjs/types/index.d.ts", default: "./cjs/tictactoe.js" },
    types: "./types/index.d.ts",
    default: "./tictactoe.js",
  },
  engines: { node: ">=20" },
};
writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2) + "\n");
const manual = readFileSync("docs/javascript.md", "utf8");
const readme = manual.slice(manual.indexOf("## The package"), manual.indexOf("## The page"));
writeFileSync(`${folder}/README.md`, `# tictactoe\n\n${manifest.description}.\n\n${readme}`);
execSync("npm pack --silent --pack-destination ..", { cwd: folder });
