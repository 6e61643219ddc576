import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { atMost, bareEnvironment, CLI, figure, PROBE, quantile, type Row } from "./measure.ts";
import { promptFolder, roleFile } from "./prompts.ts";

const EDITS = 5000;
const TIMED_EDITS = 600;
const PROJECT_FILES = 2000;
/** Long enough for the server to go back to the closed files. */
const THINKING_MS = 400;
const TYPED = "Check the totals. ";
const USUAL = roleFile({ seed: 1, roles: 4, linesPerRole: 34 });
const LONG = roleFile({ seed: 1, roles: 5, linesPerRole: 400 });

interface Launch {
  cwd: string;
  cli: string;
  /** The document to open, below `cwd`. */
  name?: string;
  /** With it, `cwd` is the workspace. */
  problems?: "workspace" | "openFiles";
  /** Typing begins once this file has been reported. */
  after?: string;
}

export async function* serverRows(cwd: string): AsyncGenerator<Row> {
  yield* rowsOf("`rolechain lsp`", { cwd, cli: CLI });
  // The extension is packaged without the command's scripts.
  const extension = join(cwd, "extension");
  cpSync("dist", join(extension, "dist"), { recursive: true, filter: (path) => !/offline$|cache$/.test(path) });
  cpSync("package.json", join(extension, "package.json"));
  yield* rowsOf("the extension's server", { cwd, cli: join(extension, "dist/cli.js") });
  yield* projectRows({ cwd: join(cwd, "project"), cli: join(extension, "dist/cli.js") });
}

/** Typing in one agent of a large repository, with the other files reported and without. */
async function* projectRows(launch: Launch): AsyncGenerator<Row> {
  const files = promptFolder(PROJECT_FILES);
  const last = "zz.roles.md";
  for (const [name, text] of [...files, [".git/HEAD", ""], [last, "Role 1: Assistant\n"]]) {
    mkdirSync(dirname(join(launch.cwd, name)), { recursive: true });
    writeFileSync(join(launch.cwd, name), text);
  }
  const [name, text] = files[2];
  const server = await openInServer({ ...launch, name, problems: "workspace" }, text);
  await server.diagnosticsOf(last);
  const { cpu, resident } = await server.usage();
  await server.stop();
  yield atMost("the extension's server, reporting 2,000 files", cpu / 1000, 20, "s");
  yield atMost("", resident, 400, "MB");

  const alone = await typeInto({ ...launch, name, problems: "openFiles" }, text, TIMED_EDITS);
  const among = await typeInto({ ...launch, name, problems: "workspace" }, text, TIMED_EDITS);
  yield atMost("edit to diagnostics meanwhile, p95", quantile(among.cpu, 0.95), 40, "ms");
  yield { work: "", measured: figure(quantile(among.wall, 0.95), "ms by the clock") };
  const later = await typeInto({ ...launch, name, problems: "workspace", after: last }, text, TIMED_EDITS);
  yield atMost("the same once they are reported", quantile(later.cpu, 0.95), 40, "ms");
  yield { work: "the same with only open files reported", measured: figure(quantile(alone.cpu, 0.95), "ms") };
  yield { work: "", measured: figure(quantile(alone.wall, 0.95), "ms by the clock") };
}

async function* rowsOf(name: string, launch: Launch): AsyncGenerator<Row> {
  const starts = [];
  for (let round = 0; round < 7; round++) {
    const began = performance.now();
    const server = await openInServer(launch, USUAL);
    starts.push({ wall: performance.now() - began, ...(await server.usage()) });
    await server.stop();
  }
  const median = (key: string): number =>
    quantile(
      starts.map((start) => start[key]),
      0.5,
    );
  yield atMost(`${name}, start to first diagnostics`, median("cpu"), 300, "ms");
  yield { work: "", measured: figure(median("wall"), "ms by the clock") };
  yield atMost("", median("resident"), 100, "MB");

  const session = await typeInto(launch, USUAL, EDITS);
  yield atMost("the server over 5,000 edits (8 KB)", Math.max(...session.resident), 150, "MB");
  yield atMost("growth of its live heap from edit 500 on", Math.max(0, session.heaps[1] - session.heaps[0]), 2, "MB");
  yield { work: "edit to diagnostics there, p95", measured: figure(quantile(session.cpu, 0.95), "ms") };

  const { cpu, wall } = await typeInto(launch, LONG, TIMED_EDITS);
  yield atMost("edit to diagnostics, 2,000 lines, p95", quantile(cpu, 0.95), 40, "ms");
  yield { work: "", measured: figure(quantile(cpu, 0.5), "ms at the median") };
  yield { work: "", measured: figure(quantile(wall, 0.95), "ms by the clock, debounce included") };
}

async function typeInto(launch: Launch, text: string, edits: number) {
  const server = await openInServer(launch, text);
  const [cpu, wall, resident, heaps] = [[], [], [], []] as number[][];
  if (launch.after) await server.diagnosticsOf(launch.after);
  let before = await server.usage();
  for (let edit = 0; edit < edits; edit++) {
    if (launch.problems && edit % (TYPED.length + 1) === 0) {
      await pause(THINKING_MS);
      before = await server.usage();
    }
    const began = performance.now();
    await server.type(edit);
    wall.push(performance.now() - began);
    const after = await server.usage();
    cpu.push(after.cpu - before.cpu);
    resident.push(after.resident);
    before = edit === edits / 10 || edit === edits - 1 ? await server.usage("collect") : after;
    if (before.heap) heaps.push(before.heap);
  }
  await server.stop();
  return { cpu, wall, resident, heaps };
}

/** Starts a server, opens the text in it, and waits for the diagnostics. */
async function openInServer({ cwd, cli, name = "open.roles.md", problems }: Launch, text: string) {
  const child = spawn(process.execPath, ["--require", PROBE, cli, "lsp", "--stdio"], {
    cwd,
    env: bareEnvironment(cwd),
    stdio: ["pipe", "pipe", "inherit", "ipc"],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  connection.listen();
  const uriOf = (file: string): string => pathToFileURL(join(cwd, file)).href;
  const waiting = new Map<string, () => void>();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri }) => waiting.get(uri)?.());
  const diagnosticsOf = (file: string): Promise<void> => new Promise((done) => waiting.set(uriOf(file), done));
  const diagnosticsAfter = (method: string, params: object): Promise<void> => {
    connection.sendNotification(method, params);
    return diagnosticsOf(name);
  };

  const uri = uriOf(name);
  const workspace = problems && { rootUri: uriOf("."), initializationOptions: { problems } };
  await connection.sendRequest("initialize", { processId: null, capabilities: {}, ...workspace });
  await connection.sendNotification("initialized", {});
  const languageId = name.endsWith(".roles.md") ? "rolechain" : "markdown";
  await diagnosticsAfter("textDocument/didOpen", { textDocument: { uri, languageId, version: 0, text } });
  const blanks = text.split("\n").flatMap((line, index) => (line === "" ? [index] : []));

  return {
    diagnosticsOf,
    /** Types a sentence letter by letter on a blank line, takes it back, and moves on to another line. */
    type(edit: number) {
      const [turn, character] = [Math.floor(edit / (TYPED.length + 1)), edit % (TYPED.length + 1)];
      const line = blanks[(turn * 37) % blanks.length];
      const start = { line, character: character < TYPED.length ? character : 0 };
      const change = { range: { start, end: { line, character } }, text: TYPED.charAt(character) };
      const textDocument = { uri, version: edit + 1 };
      return diagnosticsAfter("textDocument/didChange", { textDocument, contentChanges: [change] });
    },
    async usage(message = "usage") {
      child.send(message);
      return (await once(child, "message"))[0];
    },
    async stop() {
      connection.dispose();
      child.stdin.end();
      await once(child, "exit");
    },
  };
}
