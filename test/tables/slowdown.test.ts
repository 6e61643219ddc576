import { afterEach, expect, test, vi } from "vitest";
import { RunError } from "#runtime";
import { Slowdown } from "../../client/src/runtime/tables/slowdown.ts";

afterEach(() => vi.useRealTimers());

test("one refusal holds back every request for its wait, and then half as many go at once, the refused first", async () => {
  vi.useFakeTimers();
  const sent: string[] = [];
  const replies: { resolve(value: never): void; reject(error: Error): void }[] = [];
  const model = new Slowdown().throttle({
    send: ({ model }) => new Promise((resolve, reject) => sent.push(model) && replies.push({ resolve, reject })),
  });
  const requests = [..."abcdefg"].map((model) => ({ model, system: [], messages: [] }));
  const send = (index: number) =>
    model.send(requests[index], { signal: new AbortController().signal, onText() {} }).catch(() => {});

  for (const index of [0, 1, 2, 3]) send(index);
  await vi.advanceTimersByTimeAsync(0);
  replies[3].reject(new RunError("rate-limit", "", { afterMs: 5000 }));
  await vi.advanceTimersByTimeAsync(0);
  for (const { reject } of replies.slice(0, 3)) reject(new RunError("rate-limit", "", { afterMs: 2000 }));
  for (const index of [4, 5, 6, 3]) send(index);

  await vi.advanceTimersByTimeAsync(4999);
  expect(sent.join("")).toBe("abcd");
  await vi.advanceTimersByTimeAsync(1);
  expect(sent.join("")).toBe("abcdde");
});
