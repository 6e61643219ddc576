import { expect, onTestFinished, test, vi } from "vitest";
import type { Model } from "../../client/src/runtime/engine/model.ts";
import { RunError } from "../../client/src/runtime/engine/problem.ts";
import { sendWithRetries, sleep } from "../../client/src/runtime/engine/retry.ts";
import { connectProvider } from "../../client/src/runtime/providers/index.ts";
import { service } from "../support/model-frames.ts";
import { project, RUN_TRIP, TRIP } from "../support/runs.ts";
import { editorApi } from "./editor-api.ts";

/** What the model's request comes to on a fake clock, and all that is shown meanwhile. */
async function onFakeClock(model: Model) {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const shown: (number | string)[] = [];
  const outcome = sendWithRetries(
    model,
    { model: "small", system: [], messages: [] },
    {
      signal: new AbortController().signal,
      onText: (delta) => shown.push(delta),
      onSilence: ({ seconds }) => shown.push(seconds),
    },
  ).then(
    ({ text }) => text,
    ({ code }) => code,
  );
  await vi.runAllTimersAsync();
  return { outcome: await outcome, seconds: Date.now() / 1000, shown };
}

test("by default a silent model is shown each second, and given up after four minutes with no retry", async () => {
  const { api, sent } = editorApi([{ breaks: "hang" }]);
  const { outcome, seconds, shown } = await onFakeClock(await connectProvider({ name: "vscode", api }));
  expect([outcome, seconds, sent.length]).toEqual(["timeout", 240, 1]);
  expect(shown.filter(Boolean)).toEqual(Array.from({ length: 238 }, (_, index) => index + 2));
});

test("the waits of several attempts add up", async () => {
  const send = vi.fn(async (_, { signal }) => {
    await sleep(100_000, signal);
    throw new RunError("overloaded", "Gateway timeout", { afterMs: 0 });
  });
  expect(await onFakeClock({ timeout: 240, send })).toMatchObject({
    outcome: "timeout",
    seconds: expect.closeTo(240, 0),
  });
  expect(send).toHaveBeenCalledTimes(3);
});

test("any byte resets the clock and takes the notice down", async () => {
  const send: Model["send"] = async (_, { signal, onBytes }) => {
    for (let ping = 0; ping < 2; ping++) await sleep(3200, signal).then(onBytes);
    return { text: "Done.", stop: "end" };
  };
  expect(await onFakeClock({ timeout: 4, send })).toMatchObject({ outcome: "Done.", shown: [2, 3, "", 2, 3, ""] });
});

test.each(["anthropic", "openai"] as const)("%s counts a ping as a byte", async (name) => {
  const onBytes = vi.fn();
  await expect((await service(name, { raw: ": ping\n\n" })).send({}, { onBytes })).rejects.toThrow("cut off");
  expect(onBytes).toHaveBeenCalled();
});

test("a person who pastes is not timed", async () => {
  const relay = (_: string, signal: AbortSignal) => sleep(3_600_000, signal).then(() => "Done.");
  expect(await onFakeClock(await connectProvider({ name: "paste", relay }))).toMatchObject({
    outcome: "Done.",
    shown: ["Done."],
  });
});

test("--timeout ends a request that has not even headers, and the run can be resumed", async () => {
  const { model, json } = await project(TRIP);
  model.script({ holds: true });
  const { id, code, roles, stderr } = await json([...RUN_TRIP, "--timeout", "2"]);
  expect([code, roles[0].error]).toEqual([1, { code: "timeout", message: expect.stringContaining("nothing for 2 s") }]);
  expect(stderr).toContain(`resume ${id} --timeout 2`);
  expect((await json(["resume", id])).code).toBe(0);
});

test.each([0, -1, Number.NaN, 1e9, "60"])("the timeout %s is refused", async (timeout) => {
  const options = { name: "openai", baseUrl: "http://127.0.0.1:9/v1", timeout: timeout as number } as const;
  await expect(connectProvider(options)).rejects.toThrow("a number of seconds");
});
