import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileStemOf } from "../../client/src/runtime/authoring/new-file.ts";
import { CLI, cleanEnvironment, runCli, startCli, tempFolder } from "../support/cli.ts";
import { asChatReply, OUTLINE, TASK, VAGUE_OUTLINE } from "../support/outlines.ts";
import { example, modelServer } from "../support/runs.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test("with no terminal and no flag it lists the examples, in both languages", async () => {
  const { code, stderr } = await runCli(["new"]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/--task.*\n {2}refund +Weigh a complaint.*\n {2}ru\/refund +Разобрать/s);
});

test("an example is copied, and a name that is taken gets a number", async () => {
  const cwd = tempFolder({ "refund.roles.md": "Mine." });
  const { code, stdout, stderr } = await runCli(["new", "--example", "ru/refund"], { cwd });
  expect([code, stdout]).toEqual([0, "refund-2.roles.md\n"]);
  expect(stderr).toContain("rolechain run refund-2.roles.md");
  expect([read(cwd, "refund.roles.md"), read(cwd, "refund-2.roles.md")]).toEqual(["Mine.", example("ru/refund")]);
});

test("a file that was named and exists is refused before a model is asked", async () => {
  const cwd = tempFolder({ "mine.roles.md": "Mine." });
  const model = await modelServer();
  const { code, stderr } = await runCli(["new", "mine", "--task", TASK], { cwd, env: model.env });
  expect([code, stderr]).toEqual([2, expect.stringContaining("mine.roles.md already exists")]);
  expect([read(cwd, "mine.roles.md"), model.requests]).toEqual(["Mine.", []]);
});

test("a task becomes a chain that lints clean and runs", async () => {
  const cwd = tempFolder();
  const model = await modelServer();
  model.script({ json: VAGUE_OUTLINE }, { json: OUTLINE });
  const options = { cwd, env: model.env };
  const { stdout } = await runCli(["new", "chains/", "--task", TASK, "--model", "claude-opus-5-6"], options);

  expect(stdout).toBe("chains/parcel-refund.roles.md\n");
  expect(model.requests.map(({ body }) => body.model)).toEqual(["claude-opus-5-6", "claude-opus-5-6"]);
  expect((await runCli(["lint"], options)).code).toBe(0);
  expect((await runCli(["run", stdout.trim(), "--input", "complaint=A cup broke."], options)).code).toBe(3);
});

test("with `paste` in a pipe it prints the message, and then takes the reply", async () => {
  const cwd = tempFolder();
  const command = ["new", "--task", TASK, "--provider", "paste"];
  const first = await runCli(command, { cwd });
  expect([first.code, first.stdout, readdirSync(cwd)]).toEqual([3, expect.stringContaining(TASK), []]);

  const second = await runCli(command, { cwd, input: asChatReply(VAGUE_OUTLINE) });
  expect([second.code, second.stdout]).toEqual([0, "parcel-refund.roles.md\n"]);
  expect(second.stderr).toMatch(/parcel-refund\.roles\.md:\d+:\d+: .*abstract-parameter/);
});

test.each([
  ["during the repair keeps the draft", [{ json: VAGUE_OUTLINE }], 0, ["parcel-refund.roles.md"]],
  ["before there is a draft writes nothing", [], 130, []],
])("Ctrl-C %s", async (_, replies, code, files) => {
  const cwd = tempFolder();
  const model = await modelServer();
  const { child, result } = startCli(["new", "--task", TASK], { cwd, env: model.env });
  model.script(...replies, () => {
    child.kill("SIGINT");
    return { breaks: "hang" };
  });
  expect([(await result).code, readdirSync(cwd)]).toEqual([code, files]);
});

test("a draft that cannot be saved is printed", async () => {
  const cwd = tempFolder({ taken: "A file, not a folder." });
  const command = ["new", "taken/refund", "--task", TASK, "--provider", "paste"];
  const { code, stdout } = await runCli(command, { cwd, input: asChatReply(OUTLINE) });
  expect([code, stdout]).toEqual([2, expect.stringContaining("## Role 1: Claims analyst")]);
});

test("a write that stops midway leaves no half of a file", () => {
  const cwd = tempFolder();
  // A limit on the size of files stops a write as a full disk does.
  const script = 'ulimit -f 1; exec "$@" new --example refund';
  const options = { cwd, env: cleanEnvironment(), encoding: "utf8" as const };
  const { status, stdout } = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI], options);
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, example("refund"), []]);
});

test("a missing key, a refusal and an empty task each say what to do, and write nothing", async () => {
  const cwd = tempFolder();
  const model = await modelServer();
  model.script({ text: "No.", stop: "refusal" });
  const attempt = async (task: string, env = model.env) => {
    const { code, stderr } = await runCli(["new", "--task", task], { cwd, env });
    return `${code} ${stderr}`;
  };
  expect(await attempt(TASK, { ...model.env, ANTHROPIC_API_KEY: "" })).toMatch(/^2 .*--provider paste/s);
  expect(await attempt(TASK)).toMatch(/^1 .*The model refused/s);
  expect(await attempt(" ")).toMatch(/^2 The task is empty/);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a model's name for a chain cannot lead out of the folder", () => {
  const names = ["../../etc/Возврат заказа", "", "NUL", "a".repeat(500)];
  expect(names.map(fileStemOf)).toEqual(["etc-возврат-заказа", "chain", "chain", "a".repeat(40)]);
});
