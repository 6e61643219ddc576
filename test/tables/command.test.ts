import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readBudget } from "#runtime";
import { CLI, cleanEnvironment, tempFolder } from "../support/cli.ts";
import { docx, paragraph, pdf } from "../support/office.ts";
import { CLAIM, CLERK, complaints, GATED, NOTE, tableProject, WRITER } from "./support.ts";

const RUN = ["run", "chain.roles.md"];
const EACH = [...RUN, "--each", "in.csv", "--out", "out.csv", "--concurrency", "1"];

test("a waiting row is decided by its run, and the same command then fills in the result", async () => {
  const { json, result, model } = await tableProject(GATED, complaints("cup"));
  const first = await json(EACH);
  expect(first).toMatchObject({ code: 3, rows: 1, completed: 0, waiting: 1, failed: 0 });
  expect(first.stderr).toContain(`rolechain resume ${result()[0].run} --gate g1 --approve`);
  expect(first.stderr).toContain("`rolechain resume ID` shows what that row waits for");

  model.script("We replace the cup.");
  await json(["resume", result()[0].run, "--approve"]);
  expect(await json(EACH)).toMatchObject({ code: 0, completed: 1 });
  expect([result()[0].answer, model.requests.length]).toEqual(["We replace the cup.", 2]);
});

test("a failed row outweighs a waiting one, and is named", async () => {
  const { json } = await tableProject(GATED, "id,complaint\n1,\n2,cup\n");
  expect(await json(EACH)).toMatchObject({
    code: 1,
    waiting: 1,
    failed: 1,
    stderr: expect.stringMatching(/Row 2: .*complaint/),
  });
});

test.each(["SIGKILL", "SIGINT"] as const)("after %s, nothing finished is asked for again", async (signal) => {
  const { startCli, json, model, asked } = await tableProject(CLAIM, complaints("cup", "plate", "fork"));
  const { child, result } = startCli(EACH);
  model.scriptRole(WRITER, {}, () => {
    child.kill(signal);
    return { breaks: "hang" };
  });
  expect(await result).toMatchObject(signal === "SIGINT" ? { code: 130 } : { signal });
  expect(await json(EACH)).toMatchObject({ code: 0, completed: 3 });
  expect(asked()).toEqual([CLERK, WRITER, CLERK, WRITER, WRITER, CLERK, WRITER]);
});

test("a dry run counts and prices the rows, with no key, and leaves nothing", async () => {
  const { json, root } = await tableProject(NOTE, complaints("cup", "cup", "cup"));
  const env = { ANTHROPIC_API_KEY: "" };
  const one = await json([...RUN, "--input", "complaint=cup", "--dry-run"], { env });
  const all = await json([...EACH, "--dry-run"], { env });
  expect(all).toMatchObject({ code: 0, rows: 3, toRun: 3, usd: expect.closeTo(one.usd * 3) });
  expect([".rolechain", "out.csv"].filter((name) => existsSync(join(root, name)))).toEqual([]);
});

test.each([
  [EACH, { ANTHROPIC_API_KEY: "" }, "No API key"],
  [[...EACH, "--column", "complaint=text"], {}, "--column INPUT=HEADER"],
  [[...EACH, "--concurrency", "many"], {}, "whole number"],
  [[...RUN, "--each", "in.csv"], {}, "--out"],
  [[...RUN, "--budget", "5"], {}, "--each"],
])("%j is wrong usage, and an earlier result stays", async (args, env, cause) => {
  const { cli, text, model } = await tableProject(NOTE, complaints("cup"), { "out.csv": "earlier" });
  expect(await cli(args, { env })).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect([text(), model.requests]).toEqual(["earlier", []]);
});

test("a budget is dollars or tokens", () => {
  expect(["5", "$0.50", "200k", "1.5M tokens", "900tokens"].map(readBudget)).toEqual([
    { usd: 5 },
    { usd: 0.5 },
    { tokens: 2e5 },
    { tokens: 1.5e6 },
    { tokens: 900 },
  ]);
  for (const text of ["0", "1,500", "$5k", ""]) expect(() => readBudget(text)).toThrow("not a budget");
});

test("--input reads a docx and a PDF, and refuses a scan by name", async () => {
  const { cli, root, model } = await tableProject(NOTE, "");
  const files = {
    "a.docx": docx(paragraph("Разбитая чашка")),
    "b.pdf": pdf([[50, 50, "A broken plate"]]),
    "scan.pdf": pdf([]),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(root, name), bytes);
  await cli([...RUN, "--input", "complaint=@a.docx", "--input", "complaint=@b.pdf"]);
  expect(model.requests[0].text).toMatch(/Разбитая чашка.*A broken plate/s);
  expect(await cli([...RUN, "--input", "complaint=@scan.pdf"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^scan\.pdf: .*scan/),
  });
});

test("lint holds no reader of tables or documents", () => {
  const script = readFileSync(join(dirname(CLI), "offline/lint.js"), "utf8");
  expect(script.match(/relax_column_count|sharedStrings|PasswordException|central directory/g)).toBeNull();
});

test("a PDF is read where the global navigator cannot be set, as in VS Code", () => {
  const cwd = tempFolder({
    "chain.roles.md": NOTE,
    "letters/a.pdf": pdf([[50, 50, "The spout leaks."]]),
    "host.cjs": 'Object.defineProperty(globalThis, "navigator", { get() {} });',
  });
  const command = ["-r", "./host.cjs", CLI, ...RUN, "--each", "letters", "--dry-run", "--format", "json"];
  const output = execFileSync(process.execPath, command, { cwd, env: cleanEnvironment() });
  expect(JSON.parse(`${output}`)).toMatchObject({ toRun: 1, failed: 0 });
});

test("the result cannot be a file that every row gets", async () => {
  const prompt = NOTE.replace("{{complaint}}", "{{complaint}} by {{prices}}");
  const { cli, text } = await tableProject(prompt, complaints("cup"), { "out.csv": "cup,5\n" });
  const { code, stderr } = await cli([...EACH, "--input", "prices=@out.csv"]);
  expect([code, stderr, text()]).toEqual([2, expect.stringContaining("would overwrite out.csv"), "cup,5\n"]);
});
