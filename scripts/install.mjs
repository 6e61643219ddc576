// Installs the dependencies when they are absent or not the locked ones, so that a fresh clone needs one command.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(new URL(manifest, root)) && readJson(manifest).version === version;
}

if (!Object.entries(readJson("package.json").devDependencies).every(isInstalled)) {
  // Under `npm install -g` the inherited settings would install globally and leave out the build tools.
  execSync("npm ci --global=false --prefix . --include=dev --ignore-scripts", { cwd: root, stdio: ["ignore", 2, 2] });
}
