// What a user receives: each package is made from a fresh clone, and used far from it.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { cleanEnvironment, tempFolder } from "../support/cli.ts";
import { expectExampleToWork, expectTypesToHold, PAGE_EXAMPLES } from "../support/library.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";
import { modelServer } from "../support/runs.ts";
import { SAMPLE_ANSWER } from "../support/sample-reply.ts";
import { startTemporal } from "./temporal-server.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MOST_VSIX_BYTES = 4_000_000;

async function run(cwd: string, program: string, args: string[], env = process.env): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const repository = tempFolder();
const clone = tempFolder();
let started: string;

beforeAll(async () => {
  // The working tree, not the last commit, so that a change is tested before it is committed.
  const names = await run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const name of names.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  const git = (...args: string[]) => run(repository, "git", args, cleanEnvironment());
  await git("init");
  await git("add", ".");
  await git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message", "Test");
  await git("clone", ".", clone);
  started = await run(clone, "npm", ["start"]);
});

async function expectWorkingCommand(prefix: string) {
  const model = await modelServer();
  const cwd = tempFolder({ "hedged.roles.md": HEDGED, "рейс 1.roles.md": CLEAN });
  const rolechain = (args: string[], env = {}) =>
    run(cwd, join(prefix, "bin", "rolechain"), args, cleanEnvironment({ ...model.env, ...env }));

  const report = JSON.parse(await rolechain(["lint", "--format", "json", "--fail-on", "error"]));
  expect(report).toMatchObject({ files: 2, findings: [{ file: "hedged.roles.md", rule: "hedging" }] });
  for (const provider of ["anthropic", "openai"]) {
    const flags = ["--provider", provider, "--model", "claude-sonnet-5-6", "--format", "json"];
    const result = await rolechain(["run", "рейс 1.roles.md", "--input", "address=12 Dock Road", ...flags]);
    expect(JSON.parse(result).status).toBe("completed");
  }
  expect(model.requests).toHaveLength(4);
  expect(await rolechain(["--help"], { LANG: "ru_RU.UTF-8" })).toMatch(/[а-я]{5}/);
  const folder = join(prefix, "lib", "node_modules", "rolechain");
  expect(readFileSync(join(folder, "LICENSE"), "utf8")).toContain("MIT License");
  expect(readFileSync(join(folder, "dist", "THIRD-PARTY-NOTICES.txt"), "utf8")).toContain("yaml (ISC)");
}

test("npm start installs, builds and lints in a fresh clone, and leaves it clean", async () => {
  expect(started).toContain("[hedging]");
  expect(await run(clone, "git", ["status", "--porcelain"])).toBe("");
});

test("the packed tarball installs a command that lints and runs", async () => {
  const [downloads, prefix] = [tempFolder(), tempFolder()];
  await run(clone, "npm", ["pack", "--pack-destination", downloads]);
  await run(downloads, "npm", ["install", "--global", "--prefix", prefix, `./${readdirSync(downloads)[0]}`]);
  await expectWorkingCommand(prefix);
});

test("a global install lacks Temporal's SDK, and works with it after the command that it prints", async () => {
  const [downloads, prefix] = [tempFolder(), tempFolder()];
  await run(clone, "npm", ["pack", "--pack-destination", downloads]);
  await run(downloads, "npm", ["install", "--global", "--prefix", prefix, `./${readdirSync(downloads)[0]}`]);
  const [server, model] = [await startTemporal(tempFolder()), await modelServer()];
  onTestFinished(server.close);
  const [command, flags] = [join(prefix, "bin", "rolechain"), ["--temporal", server.address]];
  const cwd = tempFolder({ "a.roles.md": CLEAN });
  const send = () =>
    run(cwd, command, ["run", "a.roles.md", "--input", "address=12 Dock Road", ...flags], cleanEnvironment());

  const { stderr } = await send().catch((error) => error);
  const [, line] = /^ {2}npm (install --global .*)$/m.exec(stderr);
  await run(downloads, "npm", [...line.split(" "), "--prefix", prefix]);
  const worker = execFile(command, ["worker", ...flags], { cwd: tempFolder(), env: cleanEnvironment(model.env) });
  onTestFinished(() => void worker.kill("SIGKILL"));
  const death = once(worker, "exit").then(() => "The worker ended.");
  expect(await Promise.race([send(), death])).toContain(SAMPLE_ANSWER);
});

test("the packed tarball is a library with types, and brings no other package", async () => {
  const folder = tempFolder({ "package.json": "{}" });
  await run(clone, "npm", ["pack", "--pack-destination", folder]);
  await run(folder, "npm", ["install", `./rolechain-${manifest.version}.tgz`]);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["rolechain"]);
  for (const code of PAGE_EXAMPLES) await expectExampleToWork(folder, code);
  await expectTypesToHold(folder);
});

test("the .vsix is small, and holds its licence, its notices and every file that the manifest names", async () => {
  await run(clone, "npm", ["run", "package"]);
  expect(statSync(join(clone, "rolechain.vsix")).size).toBeLessThanOrEqual(MOST_VSIX_BYTES);

  const { main, icon, contributes } = manifest;
  const named = [...JSON.stringify({ main, icon, contributes }).matchAll(/"([\w.-]+\/[\w./-]+\.\w+)"/g)];
  const needed = ["LICENSE", "README.md", "dist/THIRD-PARTY-NOTICES.txt", "docs/rules.md", "l10n/bundle.l10n.ru.json"];
  const packed = (await run(clone, "npx", ["vsce", "ls", "--no-dependencies"])).split("\n");
  const missing = [...needed, ...named.map(([, path]) => posix.normalize(path))].filter(
    (path) => !packed.includes(path),
  );
  expect(missing).toEqual([]);
});

test("the README's command installs from a git URL a command that outlives the repository", async () => {
  const prefix = tempFolder();
  const [english = [], russian] = ["README.md", "README.ru.md"].map((page) =>
    /^npm (install .*git\+URL)/m.exec(readFileSync(join(ROOT, page), "utf8"))?.[1].split(" "),
  );
  expect(russian).toEqual(english);
  const args = english.map((word) => word.replace("URL", pathToFileURL(repository).href));
  await run(tempFolder(), "npm", [...args, "--prefix", prefix]);
  rmSync(repository, { recursive: true });
  await expectWorkingCommand(prefix);
});
