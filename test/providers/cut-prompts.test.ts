// A service that drops the start of a long prompt, and the limits of the editor's own models.
import { expect, test } from "vitest";
import { askModel } from "../../client/src/runtime/engine/ask.ts";
import { cutPrompt } from "../../client/src/runtime/engine/cut-prompt.ts";
import { connectProvider } from "../../client/src/runtime/providers/index.ts";
import { chunk, DONE, service, stream } from "../support/model-frames.ts";
import { PLANNER, project, roleOf, TRIP } from "../support/runs.ts";
import { editorApi } from "./editor-api.ts";

const LONG = "The hotel by the river has rooms in May. ".repeat(1000);
const ask = (provider, text: string) =>
  askModel(provider, { system: "Sum up.", text }, { signal: new AbortController().signal });

test.each(["anthropic", "openai"] as const)(
  "Ollama's cut, over %s, stops the role until the context is raised",
  async (provider) => {
    const { model, run, resume } = await project(TRIP);
    model.script({ usage: { input: 4096, output: 50 } });
    const failed = await run({ provider, model: "small", inputs: { city: LONG, budget: "$900" } });
    expect(roleOf(failed, PLANNER).handoff).toBeUndefined();
    expect(roleOf(failed, PLANNER).problem).toEqual({
      code: "cut-prompt",
      message: expect.stringMatching(/only 4096 of.*OLLAMA_CONTEXT_LENGTH/),
    });
    expect((await resume(failed)).status).toBe("completed");
  },
);

test.each([
  [{ prompt_tokens: 4096, prompt_tokens_details: { cached_tokens: 4000 } }, true],
  [{ prompt_tokens: 9500, prompt_tokens_details: { cached_tokens: 9000 } }, false],
  [{ prompt_tokens: 500, prompt_tokens_details: { cached_tokens: 9000 } }, false],
  [{ prompt_tokens: 5000, precached_prompt_tokens: 4500 }, false],
  [{ prompt_tokens: 0 }, false],
])("the counts %j show a cut: %s", async (counts, isCut) => {
  const usage = { ...counts, completion_tokens: 2 };
  const { provider } = await service("openai", stream(chunk({ content: "Rooms." }, "stop"), { usage }, DONE));
  expect(await ask(provider, LONG).catch(({ code }) => code)).toBe(isCut ? "cut-prompt" : "Rooms.");
});

test.each([
  ["Russian, to a tokenizer that was made for it", "Гостиница у реки предлагает свободные номера. ".repeat(500), 4.8],
  ["a padded table", `| Inn${" ".repeat(60)}| 90 |\n|${"-".repeat(64)}|----|\n`.repeat(300), 12],
  ["a short prompt with a wild count", LONG.slice(0, 3000), 300],
])("%s is no cut", (_, text, charactersPerToken) => {
  const request = { model: "small", system: [], messages: [{ from: "user" as const, text }] };
  expect(cutPrompt(request, { input: text.length / charactersPerToken, output: 9 })).toBeUndefined();
});

test("Copilot is not sent a request that it would cut, and is sent one that just fits", async () => {
  const { api, sent } = editorApi([{ text: "Rooms." }]);
  const provider = await connectProvider({ name: "vscode", api });
  await expect(ask(provider, LONG)).rejects.toMatchObject({
    code: "cut-prompt",
    message: expect.stringContaining("takes 8000"),
  });
  expect(sent).toEqual([]);
  expect(await ask(provider, LONG.slice(0, 31_000))).toBe("Rooms.");
});

test.each([
  [{ fails: "ChatRateLimited", message: "Slow down" }, "rate-limit", /rate limit \(Slow down\)/, {}],
  [{ fails: "ChatQuotaExceeded", message: "None left" }, "rate-limit", /None left.*quota/, undefined],
  [{ toolCalls: [{ name: "look_up", input: { ids: [2 ** 60] } }] }, "tool", /rounds long numbers/, undefined],
])("Copilot's %j has its own message", async (step, code, message, retry) => {
  const provider = await connectProvider({ name: "vscode", api: editorApi([step]).api });
  const reply = provider.send(
    { model: "small", system: [], messages: [] },
    { signal: new AbortController().signal, onText() {} },
  );
  await expect(reply).rejects.toMatchObject({ code, message: expect.stringMatching(message), retry });
});
