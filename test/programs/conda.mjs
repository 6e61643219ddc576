import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The programs that tests need from conda-forge: the package, and a file that shows it is installed. */
const PROGRAMS = {
  "code-server": { spec: "code-server=4.114.0", file: "share/code-server/out/node/entry.js" },
  "old-code-server": { spec: "code-server=4.99.4", file: "share/code-server/out/node/entry.js" },
  llama: { spec: "llama.cpp", file: "bin/llama-server" },
  node: { spec: "nodejs=24", file: "bin/node" },
  nvim: { spec: "nvim>=0.11", file: "bin/nvim" },
  ollama: { spec: "ollama=0.24.0=cpu*", file: "bin/ollama" },
  pngquant: { spec: "pngquant", file: "bin/pngquant" },
  temporal: { spec: "temporalio-cli", file: "bin/temporal" },
  vale: { spec: "vale", file: "bin/vale" },
};

/** The folder of a program's environment, which is installed on first use. Its executables are in `bin`. */
export function condaEnvironment(name) {
  const { spec, file } = PROGRAMS[name];
  const folder = join(homedir(), ".cache", "rolechain", name);
  if (existsSync(join(folder, file))) return folder;
  try {
    execFileSync("micromamba", ["create", "--yes", "--prefix", folder, "--channel", "conda-forge", spec], {
      stdio: ["ignore", 2, 2],
    });
  } catch (cause) {
    throw new Error(`${spec} could not be installed. Put micromamba on the PATH, or install it in ${folder}.`, {
      cause,
    });
  }
  return folder;
}
