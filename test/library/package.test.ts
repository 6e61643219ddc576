import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { consumer, expectExampleToWork, expectTypesToHold, PAGE_EXAMPLES, runProgram } from "../support/library.ts";
import { modelServer, TRIP, TRIP_INPUTS } from "../support/runs.ts";

const folder = consumer();
const START = `run({ path: "trip.roles.md", text: ${JSON.stringify(TRIP)} }, { inputs: ${JSON.stringify(TRIP_INPUTS)} })`;

test("the manual has an example of each function", () => {
  for (const name of ["lint", "plan", "run", "resume", "check"])
    expect(PAGE_EXAMPLES.join()).toContain(`await ${name}(`);
});

test.each(PAGE_EXAMPLES)("example %$ of the manual prints what its comments say", (code) =>
  expectExampleToWork(folder, code),
);

test("a strict TypeScript program compiles with none of our dependencies", () => expectTypesToHold(folder));

test("importing it prints nothing", async () => {
  expect(await runProgram(folder, 'import "rolechain";')).toEqual({ stdout: "", stderr: "" });
});

test("importing it reads no file but its own modules, and a call does", async () => {
  const { stdout } = await runProgram(
    folder,
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const touched = [];
    for (const api of [fs, fs.promises]) {
      for (const name of Object.keys(api).filter((name) => /^(?:read|open|l?stat|exists|access|createRead)/.test(name))) {
        const real = api[name];
        api[name] = (path, ...rest) => (touched.push(String(path)), real(path, ...rest));
      }
    }
    syncBuiltinESMExports();
    const { plan } = await import("rolechain");
    const onImport = touched.splice(0).filter((path) => !path.endsWith(".mjs"));
    await plan("absent.roles.md").catch(() => {});
    console.log(JSON.stringify({ onImport, onCall: touched }));`,
  );
  expect(JSON.parse(stdout)).toEqual({ onImport: [], onCall: ["absent.roles.md"] });
});

test("importing it loads no model SDK or protocol, and a run loads its own", async () => {
  const model = await modelServer();
  const { stdout } = await runProgram(
    folder,
    `import { Session } from "node:inspector";
    import { run } from "rolechain";
    const [session, urls] = [new Session(), []];
    session.connect();
    session.on("Debugger.scriptParsed", ({ params }) => params.url.startsWith("file:") && urls.push(params.url));
    session.post("Debugger.enable");
    const onImport = urls.splice(0);
    await ${START};
    console.log(JSON.stringify([onImport, urls]));`,
    model.env,
  );
  const [onImport, onRun] = JSON.parse(stdout).map((urls: string[]) =>
    urls.filter((url) => /x-stainless|jsonrpc/i.test(readFileSync(fileURLToPath(url), "utf8"))),
  );
  expect([onImport, onRun.length]).toEqual([[], 1]);
});

test("a failed run and a refused call leave the process as it was", async () => {
  const model = await modelServer();
  model.script({ status: 400 });
  const { stdout, stderr } = await runProgram(
    folder,
    `import { run } from "rolechain";
    Object.defineProperty(process, "stdin", { get: () => process.exit(9) });
    const { status } = await ${START};
    const { code } = await run("-").catch((error) => error);
    console.log(status, code, process.exitCode, process.listenerCount("SIGINT"));`,
    model.env,
  );
  expect([stdout, stderr]).toEqual(["failed unreadable-file undefined 0\n", ""]);
});
