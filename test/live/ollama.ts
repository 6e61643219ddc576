// Fetches a model from Hugging Face and serves it with Ollama, which converts safetensors itself.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { condaEnvironment } from "../programs/conda.mjs";
import { freePort } from "../support/free-port.ts";

const HOME = join(homedir(), ".cache", "rolechain", "ollama-home");
const FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];
const PARAMETERS = [
  // At Ollama's temperature of 1, a small model rambles unless its unlikely words are ruled out.
  "min_p 0.2",
  // On a CPU, a reply that never quite repeats itself would take an hour to fill the context.
  "num_predict 600",
];

export async function serveModel(repository: string) {
  const program = join(condaEnvironment("ollama"), "bin", "ollama");
  const host = `127.0.0.1:${await freePort()}`;
  mkdirSync(HOME, { recursive: true });
  const env = {
    HOME,
    OLLAMA_HOST: host,
    OLLAMA_NO_CLOUD: "1",
    OLLAMA_CONTEXT_LENGTH: "8192",
  };
  const ollama = (args: string[], cwd?: string) => promisify(execFile)(program, args, { env, cwd, maxBuffer: 2 ** 30 });
  const server = spawn(program, ["serve"], { env, stdio: "ignore" });
  const stop = async () => void (server.kill() && (await once(server, "exit")));

  try {
    const name = repository.split("/").at(-1);
    if (!(await listWhenUp(ollama)).includes(`${name}:`)) await create(ollama, name, repository);
    return { address: `http://${host}`, name, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listWhenUp(ollama, attempts = 120): Promise<string> {
  try {
    return (await ollama(["list"])).stdout;
  } catch (error) {
    if (attempts === 1) throw error;
    await sleep(500);
    return listWhenUp(ollama, attempts - 1);
  }
}

async function create(ollama, name: string, repository: string) {
  const folder = mkdtempSync(join(HOME, "download-"));
  try {
    for (const file of FILES) {
      const response = await fetch(`https://huggingface.co/${repository}/resolve/main/${file}`);
      if (!response.ok) throw new Error(`${file} of ${repository} could not be fetched: HTTP ${response.status}.`);
      await writeFile(join(folder, file), response.body);
    }
    const parameters = PARAMETERS.map((parameter) => `PARAMETER ${parameter}`);
    writeFileSync(join(folder, "Modelfile"), ["FROM .", ...parameters].join("\n"));
    await ollama(["create", name, "--quantize", "q8_0"], folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
