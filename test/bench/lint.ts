import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseDocument } from "yaml";
import { atMost, CLI, execute, figure, type Job, PROBE, type Row, race, writeFiles } from "./measure.ts";
import { peerCommands } from "./peers.ts";
import { promptFolder, roleFile } from "./prompts.ts";

const FILES = 500;
/** The floor is brief, so its time varies the most. */
const FLOOR_ROUNDS = 31;
/** The guard-rails, as multiples of the floor. */
const ONE_FILE_FLOORS = 3.5;
const ALL_FILES_FLOORS = 12;
const CONFIG: [string, string] = [".rolechain.json", '{ "include": ["**/*.md"] }'];

type Files = [string, string][];

export async function* lintRows(scratch: string, given: string | undefined): AsyncGenerator<Row> {
  const files = given ? markdownIn(given) : promptFolder(FILES);
  const peers = peerCommands(scratch);
  const size = (some: Files): number => some.reduce((sum, [, text]) => sum + Buffer.byteLength(text), 0);
  const lint = (name: string, some: Files, path = "."): Job => ({
    cwd: writeFiles(join(scratch, name), path === "." ? [...some, CONFIG] : some),
    command: [process.execPath, CLI, "lint", path],
  });

  async function* compare(work: string, job: Job, some: Files, rounds: number, ofFloor: number) {
    const { stdout } = await execute(job);
    if (!stdout.includes(`Files: ${some.length}.`))
      throw new Error(`Not every file was linted:\n${stdout.slice(-500)}`);
    const names = some.map(([name]) => name);
    const against = (peer: string[], turns: number) => race(job, { cwd: job.cwd, command: [...peer, ...names] }, turns);
    const floor = await against(peers.floor, FLOOR_ROUNDS);
    const vale = await against(peers.vale, rounds);
    const markdownlint = await against(peers.markdownlint, 3);
    const all = { rolechain: floor.own, floor: floor.rival, vale: vale.rival, markdownlint: markdownlint.rival };
    const times = Object.entries(all).map(([name, time]) => `${name} ${figure(time, "ms")}`);
    yield { work, measured: times.join(", ") };
    yield atMost("", floor.ratio, ofFloor, "× the floor");
    yield { work: "", measured: figure(vale.ratio, "× Vale") };
    yield { work: "", measured: figure(markdownlint.ratio, "× markdownlint-cli2") };
  }

  const typical = files.toSorted((a, b) => a[1].length - b[1].length)[files.length >> 1];
  const one = lint("one", [typical], typical[0]);
  yield* compare(`one file (${figure(size([typical]) / 1e3, "KB")}), cold`, one, [typical], 31, ONE_FILE_FLOORS);

  const chain = files.find(([name]) => name.endsWith(".roles.md"));
  if (chain && chain !== typical) {
    const work = `one role file (${figure(size([chain]) / 1e3, "KB")}), cold`;
    yield* compare(work, lint("chain", [chain], chain[0]), [chain], 31, ONE_FILE_FLOORS);
  }

  const all = lint("all", files);
  yield* compare(`${files.length} files (${figure(size(files) / 1e6, "MB")})`, all, files, 9, ALL_FILES_FLOORS);
  const { stderr } = await execute({ ...all, command: all.command.toSpliced(1, 0, "--require", PROBE) });
  yield atMost("", JSON.parse(stderr.split("\n").at(-1)).peak, 150, "MB");

  const copies = Array.from({ length: 10 }, (_, copy) => files.map(([name, text]) => [`${copy}/${name}`, text]));
  const ofLength = (lines: number): Job =>
    lint(`${lines}`, [["a.roles.md", roleFile({ seed: 1, roles: 5, linesPerRole: lines / 5 })]], "a.roles.md");
  const more = await race(lint("more", copies.flat()), all, 1);
  yield atMost("ten times as many files", more.ratio, 12, "× the time");
  const longer = await race(ofLength(20_000), ofLength(2000), 1);
  yield atMost("a file ten times as long (20,000 lines)", longer.ratio, 12, "× the time");
}

/** An even sample of the folder. Vale gives up a whole run at one bad front matter, so no tool is given such a file. */
function markdownIn(folder: string): Files {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(".md"))
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .filter((name) => !/(^|\/)(node_modules|\.git)\//.test(name))
    .sort()
    .map((name): [string, string] => [name, readFileSync(join(folder, name), "utf8")])
    .filter(([, text]) => parseDocument(/^\ufeff?---(.*?)^---/ms.exec(text)?.[1] ?? "").errors.length === 0);
  if (files.length === 0) throw new Error(`There is no Markdown file in ${folder}.`);
  const count = Math.min(FILES, files.length);
  return Array.from({ length: count }, (_, index) => files[Math.floor((index * files.length) / count)]);
}
