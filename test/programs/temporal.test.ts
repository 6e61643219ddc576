// The built command against a real Temporal server.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { runStarted } from "#runtime";
import { packed } from "../../client/src/temporal/limits.ts";
import { agentServer } from "../support/agent-server.ts";
import { runCli, tempFolder } from "../support/cli.ts";
import { TEST_KEY } from "../support/model-server.ts";
import { ACCOUNTANT, AGENT, PLANNER, planOf, RUN_TRIP, TRIP, withSettings } from "../support/runs.ts";
import { calls, DESK, deskLog, serverFile, withTools } from "../support/tools.ts";
import { CLAIM, CLERK, complaints, GATED, NOTE, WRITER } from "../tables/support.ts";
import { startTemporal, type TemporalServer } from "./temporal-server.ts";
import { EACH, eventually, historyText, playerOf, running, team } from "./temporal-support.ts";

const CANCEL_REQUESTED = 3;
const TRIPS = "city,budget\nLisbon,$900\n";
const many = (count: number) => complaints(...Array.from({ length: count }, (_, row) => `cup ${row}`));

let server: TemporalServer;
beforeAll(async () => {
  server = await startTemporal(tempFolder());
});
afterAll(() => server.close());

/** A reply that waits until the test lets it go. */
function held() {
  let release = () => {};
  const released = new Promise<object>((resolve) => {
    release = () => resolve({});
  });
  return { step: () => released, release };
}

test("two workers give the result file and the events of a local run, and keep nothing", async () => {
  const { model, worker, sender } = await team(server);
  const workers = await Promise.all([worker(["--concurrency", "2"]), worker(["--concurrency", "2"])]);
  const [remote, local] = [sender(CLAIM, many(12)), sender(CLAIM, many(12))];
  // Only both workers together can have four requests in flight.
  const reply = held();
  model.script(reply.step, reply.step, reply.step, reply.step);
  const sent = remote.json();
  await eventually(() => model.requests.length).toBe(4);
  reply.release();
  expect(await sent).toMatchObject({ code: 0, rows: 12, completed: 12, waiting: 0, failed: 0 });
  expect([(await sent).stderr, ...workers.map(({ log }) => log())].join()).not.toContain("Warning");
  expect(model.requests).toHaveLength(24);

  await runCli(EACH, { cwd: local.cwd, env: model.env });
  const cells = (rows) => rows.map(({ run: _, ...others }) => others);
  expect(cells(remote.rows())).toEqual(cells(local.rows()));
  const [{ run }] = remote.rows();
  const types = (events) => events.map(({ type }) => type).filter((type) => type !== "run-resumed");
  expect(types(remote.events(run))).toEqual(types(local.events(local.rows()[0].run)));
  expect((await runCli(["runs", run], { cwd: remote.cwd })).stdout).toContain(`Run ${run}: completed`);
  expect(workers.flatMap(({ cwd }) => readdirSync(cwd))).toEqual([]);

  model.requests.length = 0;
  expect(await remote.json()).toMatchObject({ code: 0, completed: 12 });
  expect(model.requests).toEqual([]);
});

test("when a worker is killed another takes over, and only the request in flight is made again", async () => {
  const { model, queue, worker, sender, asked } = await team(server);
  const workers = await Promise.all([worker(), worker()]);
  model.scriptRole(AGENT, { breaks: "hang" });
  const sent = sender(TRIP, TRIPS).json();
  await eventually(asked).toContain(AGENT);
  const pid = await playerOf(server, queue);
  workers.find(({ child }) => child.pid === pid).child.kill("SIGKILL");
  expect(await sent).toMatchObject({ code: 0, completed: 1 });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT, AGENT]);
});

test("at Ctrl-C a worker finishes its request and hands over, and a sender with no worker says so", async () => {
  const { model, worker, sender, asked } = await team(server);
  const first = await worker();
  const reply = held();
  model.scriptRole(ACCOUNTANT, reply.step);
  const sent = sender(TRIP, TRIPS).start();
  await eventually(asked).toContain(ACCOUNTANT);
  first.child.kill("SIGINT");
  await first.says("Stopping");
  reply.release();
  expect(await first.result).toMatchObject({ code: 0 });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT]);

  await sent.says("No worker is free");
  await worker();
  expect(await sent.result).toMatchObject({ code: 0 });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("the same command attaches again after the sender is killed or interrupted, and nothing is paid twice", async () => {
  const { model, worker, sender, asked } = await team(server);
  await worker();
  for (const signal of ["SIGKILL", "SIGINT"] as const) {
    model.requests.length = 0;
    const [table, reply] = [sender(CLAIM, many(5)), held()];
    model.scriptRole(CLERK, reply.step, reply.step, reply.step);
    const first = table.start([...EACH, "--concurrency", "3"]);
    await eventually(asked).toHaveLength(3);
    expect(await table.cli()).toMatchObject({ code: 2, stderr: expect.stringContaining("at work in another process") });
    first.child.kill(signal);
    expect(await first.result).toMatchObject(signal === "SIGINT" ? { code: 130 } : { signal });
    reply.release();
    // The rows that were sent go on with no sender.
    if (signal === "SIGKILL") await eventually(asked).toHaveLength(6);
    expect(await table.json()).toMatchObject({ code: 0, completed: 5 });
    expect(asked()).toHaveLength(10);
  }
});

test("Ctrl-C on the sender keeps the reply in flight, and no further request is made", async () => {
  const { model, worker, sender, asked } = await team(server);
  await worker();
  const [table, reply] = [sender(TRIP, TRIPS), held()];
  model.script(reply.step);
  const first = table.start();
  await eventually(asked).toEqual([PLANNER]);
  first.child.kill("SIGINT");
  expect(await first.result).toMatchObject({ code: 130 });

  const workflow = server.client.workflow.getHandle(table.rows()[0].run);
  await eventually(async () => (await workflow.describe()).raw.pendingActivities[0].state).toBe(CANCEL_REQUESTED);
  reply.release();
  expect([await workflow.result(), asked()]).toMatchObject([{ status: "interrupted" }, [PLANNER]]);
  expect(await table.json()).toMatchObject({ code: 0 });
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test("a worker that was only paused cannot add to a run that another has taken", async () => {
  const { model, worker, sender, asked } = await team(server);
  const paused = await worker();
  const [table, late, next] = [sender(CLAIM, many(1)), held(), held()];
  model.scriptRole(CLERK, async () => ({ ...(await late.step()), fields: { Item: "stale" } }), {
    fields: { Item: "cup" },
  });
  model.scriptRole(WRITER, next.step);
  const sent = table.json();
  await eventually(asked).toEqual([CLERK]);
  paused.child.kill("SIGSTOP");
  await worker();
  await eventually(asked).toEqual([CLERK, CLERK, WRITER]);
  late.release();
  paused.child.kill("SIGCONT");
  paused.child.kill("SIGINT");
  await paused.result;
  next.release();
  expect(await sent).toMatchObject({ code: 0 });
  expect(JSON.stringify(table.events(table.rows()[0].run))).not.toContain("stale");
});

test("senders in two folders each get runs of their own for the same table", async () => {
  const { worker, sender } = await team(server);
  await worker();
  const senders = [sender(GATED, many(2)), sender(GATED, many(2))];
  expect(await Promise.all(senders.map(({ json }) => json()))).toMatchObject([{ waiting: 2 }, { waiting: 2 }]);
  await senders[0].json(["resume", senders[0].rows()[0].run, "--approve"]);
  expect(await Promise.all(senders.map(({ json }) => json()))).toMatchObject([{ waiting: 1 }, { waiting: 2 }]);
});

test("a waiting row holds no worker, survives the server's death, and is decided from any machine", async () => {
  const { model, worker, sender, asked } = await team(server);
  await worker(["--concurrency", "1"]);
  const table = sender(GATED, many(3));
  const first = await table.json();
  expect(first).toMatchObject({ code: 3, waiting: 3 });
  const [one, two, three] = table.rows().map(({ run }) => run);
  expect(first.stderr).toMatch(new RegExp(`resume ${one} --temporal \\S*${server.address}.* --gate g1 --approve`));
  expect((await server.client.workflow.getHandle(one).describe()).raw.pendingActivities).toEqual([]);

  const plain = await runCli(["resume", one, "--approve"], { cwd: table.cwd, env: model.env });
  expect(plain).toMatchObject({ code: 2, stderr: expect.stringContaining("--temporal ADDRESS") });

  await server.kill();
  expect(await table.cli()).toMatchObject({ code: 2, stderr: expect.stringContaining("cannot be reached") });
  await server.start();

  expect(await table.json(["resume", one, "--approve"])).toMatchObject({ code: 0, status: "completed" });
  const colleague = sender("", "");
  expect(await colleague.cli(["resume", two, "--answer", "No"])).toMatchObject({ code: 2 });
  writeFileSync(join(colleague.cwd, "edit.txt"), "Item: saucer");
  expect(await colleague.json(["resume", two, "--edit", "edit.txt"])).toMatchObject({ status: "completed" });
  expect(await colleague.json(["resume", three, "--reject"])).toMatchObject({ code: 1, status: "cancelled" });
  expect((await colleague.cli(["resume", "nothing", "--approve"])).stderr).toContain("There is no run nothing");

  expect(await table.json()).toMatchObject({ completed: 2, waiting: 0, failed: 1 });
  expect(table.rows()).toMatchObject([{ status: "completed" }, { Item: "saucer" }, { status: "rejected" }]);
  expect(asked()).toEqual([CLERK, CLERK, CLERK, WRITER, WRITER]);
});

test("a table outlasts a restart of the server, and says why it waits", async () => {
  const { model, worker, sender, asked } = await team(server);
  const playing = await worker();
  const reply = held();
  model.scriptRole(ACCOUNTANT, reply.step);
  const sent = sender(TRIP, TRIPS).start();
  await eventually(asked).toContain(ACCOUNTANT);
  await server.kill();
  await Promise.all([sent.says("does not answer"), playing.says("does not answer")]);
  await server.start();
  reply.release();
  expect(await sent.result).toMatchObject({ code: 0 });
  expect(asked().filter((role) => role !== ACCOUNTANT)).toEqual([PLANNER, AGENT]);
});

test("a run is restored, retried, answered and rerun on the workers", async () => {
  const { model, worker, sender } = await team(server);
  await worker();
  const { json } = sender(withSettings("keep: [budget]"), "");
  const changed = { fields: { Budget: "$700" } };
  const kept = { fields: { Budget: "$900" } };

  model.scriptRole(PLANNER, changed, changed, changed, changed, kept);
  const [first, second] = [await json(RUN_TRIP), await json(RUN_TRIP)];
  expect(first).toMatchObject({ code: 3, waiting: [{ kind: "checkpoint" }] });
  for (const [{ id }, flag] of [
    [first, "--restore"],
    [second, "--retry"],
  ]) {
    const { status, roles } = await json(["resume", id, flag]);
    expect([status, roles[0].handoff.records[0].Budget.value]).toEqual(["completed", 900]);
  }

  model.scriptRole(ACCOUNTANT, { merge: { outcome: "question", message: "Which night?" } });
  const rerun = await json(["resume", first.id, "--from", ACCOUNTANT, "--note", "Count the tax."]);
  expect(rerun).toMatchObject({ code: 3, waiting: [{ question: "Which night?" }] });
  expect(await json(["resume", rerun.id, "--answer", "Friday"])).toMatchObject({ code: 0 });
  expect(model.requests.at(-2).text).toMatch(/Count the tax.*Friday/s);
});

test("a bad key stops the table and names its worker, and no key or address enters the history", async () => {
  const { model, worker, sender, asked } = await team(server);
  const wrong = await worker([], { env: { ANTHROPIC_API_KEY: "sk-dummy-but-wrong" } });
  const table = sender(CLAIM, many(1));
  const stopped = await table.json();
  expect(stopped).toMatchObject({ code: 1, error: { code: "bad-key" } });
  expect(stopped.error.message).toContain(`${wrong.child.pid}@`);
  await wrong.says("Invalid key");
  const [{ run }] = table.rows();
  const histories = [await historyText(server, run)];
  wrong.child.kill("SIGINT");
  await wrong.result;

  await worker();
  model.scriptRole(WRITER, { status: 400, message: `No route from ${model.url} for ${TEST_KEY}` });
  expect(await table.json()).toMatchObject({ code: 1, failed: 1 });
  histories.push(await historyText(server, run));
  expect(await table.json()).toMatchObject({ code: 0, completed: 1 });
  expect(asked()).toEqual([CLERK, WRITER, WRITER]);

  const stored = [...histories, await historyText(server, run), JSON.stringify(table.events(run))].join();
  expect(stored).toContain("rejected-request");
  for (const secret of ["sk-dummy", new URL(model.url).host, "addressFingerprint", wrong.cwd])
    expect(stored).not.toContain(secret);
});

test("only a worker's own flags allow a server, a tool or an agent", async () => {
  const { model, queue, worker, sender } = await team(server);
  const [desk, agent] = [serverFile({ desk: DESK }), await agentServer([])];
  const strict = await worker([], { cwd: tempFolder(desk) });
  const tooled = sender(withTools("[desk/look_up, desk/echo]"), TRIPS);
  expect(await tooled.json()).toMatchObject({
    code: 1,
    error: { message: expect.stringContaining("--allow-server desk") },
  });

  // A workflow that was not started by the command, with a consent among its events.
  const plan = planOf(withSettings(`roles:\n  ${PLANNER}: { agent: "${agent.url}" }`));
  const gate = { id: "g1", role: PLANNER, kind: "consent", consent: { kind: "agent", name: agent.url } };
  const events = [
    runStarted("by-hand", { plan, inputs: { city: "Lisbon", budget: "$900" }, provider: "temporal" }),
    { type: "gate-opened", role: PLANNER, gate },
  ].map((event) => ({ ...event, at: new Date().toISOString() }));
  const byHand = await server.client.workflow.signalWithStart("rolechainRun", {
    ...{ workflowId: "by-hand", taskQueue: queue, args: [packed(events)] },
    ...{ signal: "order", signalArgs: [{ id: "1", gate: "g1", decision: { kind: "approve" } }] },
  });
  expect((await byHand.result()).refusal.message).toContain("--allow-agent");
  expect([deskLog(strict.cwd), agent.paths, model.requests]).toEqual([[], [], []]);
  strict.child.kill("SIGINT");
  await strict.result;

  const { cwd } = await worker(["--allow-server", "desk", "--allow-tool", "desk/look_up"], { cwd: tempFolder(desk) });
  model.scriptRole(PLANNER, calls("look_up"), calls("echo"));
  expect(await tooled.json()).toMatchObject({ code: 3 });
  const resume = (flag: string) => tooled.cli(["resume", tooled.rows()[0].run, flag]);
  expect(await resume("--approve")).toMatchObject({ code: 3 });
  expect(await resume("--approve")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--allow-tool desk/echo"),
  });
  expect(await resume("--reject")).toMatchObject({ code: 0 });
  expect(deskLog(cwd).filter((line) => line !== "started")).toEqual(["look_up"]);
});

test("a large input travels in pieces, a larger one is refused by name, and a huge reply fails once", async () => {
  const { model, worker, sender } = await team(server);
  await worker();
  const table = sender(NOTE, complaints("чашка ".repeat(80_000), "plate ".repeat(400_000), "fork"));
  // The engine itself stops a text of this length, but not a call's arguments.
  const answer = ({ text }) => (text.includes("fork") ? calls("save", { text: "word ".repeat(450_000) }) : {});
  model.script(answer, answer);
  expect(await table.json()).toMatchObject({ code: 1, completed: 1, failed: 2 });
  expect(table.rows().map(({ status, findings }) => `${status} ${findings}`)).toEqual([
    "completed ",
    expect.stringContaining('failed The input "complaint" is too large'),
    expect.stringContaining("The reply is over 2 MB"),
  ]);
  expect([model.requests.length, table.rows()[1].run]).toEqual([2, ""]);
});

test("the workers keep to the table's budget, in tokens and in dollars", async () => {
  const { model, worker, sender } = await team(server);
  await worker();
  for (const [budget, spent] of [
    ["6000tokens", ({ input, output }) => (input + output) / 6000],
    ["0.02", ({ usd }) => usd / 0.02],
  ] as const) {
    model.requests.length = 0;
    const table = sender(CLAIM, many(12));
    const short = await table.json([...EACH, "--budget", budget]);
    expect(short).toMatchObject({ code: 1, failed: 0, error: { code: "budget" } });
    expect(spent(short.usage)).toBeGreaterThan(0.5);
    expect(spent(short.usage)).toBeLessThanOrEqual(1);
    expect(await table.json([...EACH, "--budget", "50"])).toMatchObject({ code: 0, completed: 12 });
    expect(model.requests).toHaveLength(24);
  }
});

/** Stands before the server as Temporal Cloud does: it ends TLS, and wants a key. */
async function guardedAddress(key: string) {
  const folder = tempFolder();
  const subject = ["-subj", "/CN=temporal.test", "-addext", "subjectAltName=DNS:temporal.test"];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key.pem", "-out", "ca.pem"];
  execFileSync("openssl", [...request, ...subject, "-addext", "basicConstraints=CA:FALSE"], {
    cwd: folder,
    stdio: "ignore",
  });
  const [certificate, behind] = [join(folder, "ca.pem"), connect(`http://${server.address}`)];
  const guard = createSecureServer({ cert: readFileSync(certificate), key: readFileSync(join(folder, "key.pem")) });
  guard.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    const refusal = { "content-type": "application/grpc", "grpc-status": 16, "grpc-message": "Unauthenticated" };
    if (headers.authorization !== `Bearer ${key}`) return stream.respond(refusal, { endStream: true });
    const call = behind.request({ ...headers, ":scheme": "http" }).on("error", () => {});
    let trailers = {};
    call.on("trailers", (given) => {
      trailers = given;
    });
    call.on("response", (given) => {
      const isWhole = "grpc-status" in given;
      if (!stream.destroyed) stream.respond(given, { endStream: isWhole, waitForTrailers: !isWhole });
      if (!isWhole) call.pipe(stream);
    });
    stream.on("wantTrailers", () => stream.sendTrailers(trailers)).on("close", () => call.close());
    stream.pipe(call);
  });
  await once(guard.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    behind.destroy();
    guard.close();
  });
  return { address: `127.0.0.1:${guard.address().port}`, certificate };
}

test("the address, the namespace, TLS and the key come from Temporal's own variables or profile", async () => {
  const { model, sender } = await team(server);
  const { address, certificate } = await guardedAddress("dummy-temporal-key");
  const env = {
    ...{ TEMPORAL_ADDRESS: address, TEMPORAL_NAMESPACE: "team", TEMPORAL_API_KEY: "dummy-temporal-key" },
    ...{ TEMPORAL_TLS_SERVER_CA_CERT_PATH: certificate, TEMPORAL_TLS_SERVER_NAME: "temporal.test" },
  };
  await running(["worker"], { env: { ...model.env, ...env } }).says(`"rolechain" at ${address}`);

  const { cwd } = sender(NOTE, many(1));
  const profile = `[profile.work]\naddress = "${address}"\nnamespace = "team"\napi_key = "dummy-temporal-key"
[profile.work.tls]\nserver_ca_cert_path = ${JSON.stringify(certificate)}\nserver_name = "temporal.test"\n`;
  const config = join(tempFolder({ "temporal.toml": profile }), "temporal.toml");
  const send = (more = {}) =>
    runCli([...EACH, "--temporal"], { cwd, env: { TEMPORAL_CONFIG_FILE: config, TEMPORAL_PROFILE: "work", ...more } });
  expect((await send({ TEMPORAL_API_KEY: "dummy-other" })).stderr).toContain("refused (Unauthenticated)");
  expect((await send({ TEMPORAL_NAMESPACE: "none" })).stderr).toContain('has no namespace "none"');
  expect(existsSync(join(cwd, ".rolechain"))).toBe(false);
  expect(await send()).toMatchObject({ code: 0 });
});
