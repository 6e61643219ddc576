// What every provider owes the engine, each against the nearest thing to its service that runs offline.
import { LLMock } from "@copilotkit/aimock";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { askModel } from "../../client/src/runtime/engine/ask.ts";
import type { ModelRequest, Provider } from "../../client/src/runtime/engine/model.ts";
import { connectProvider } from "../../client/src/runtime/providers/index.ts";
import { SCHEMA, TOOLS } from "../support/model-frames.ts";
import { type Scripted, TEST_KEY } from "../support/model-server.ts";
import { modelServer } from "../support/runs.ts";
import { editorApi } from "./editor-api.ts";

const REQUEST: ModelRequest = {
  model: "small",
  system: ["Be brief.", "Be kind."],
  messages: [{ from: "user", text: "Привет" }],
};

interface Subject {
  provider: Provider;
  /** Everything that the service has been sent, as text. */
  heard(): string;
}

async function overHttp(name: "anthropic" | "openai", ...steps: Scripted[]) {
  const model = await modelServer(["small"]);
  model.script(...steps);
  const provider = await connectProvider({
    name,
    apiKey: TEST_KEY,
    baseUrl: name === "openai" ? `${model.url}/v1` : model.url,
  });
  return { provider, model, heard: () => JSON.stringify(model.requests.map(({ body }) => body)) };
}

const SUBJECTS: Record<string, (...steps: Scripted[]) => Promise<Subject>> = {
  anthropic: (...steps) => overHttp("anthropic", ...steps),
  openai: (...steps) => overHttp("openai", ...steps),
  async vscode(...steps) {
    const { api, sent } = editorApi(steps);
    return { provider: await connectProvider({ name: "vscode", api }), heard: () => JSON.stringify(sent) };
  },
  async paste(...steps) {
    const sent: string[] = [];
    const relay = (message: string, signal: AbortSignal) =>
      new Promise<string>((resolve) => {
        sent.push(message);
        const step = steps.shift();
        if (step.breaks) signal.addEventListener("abort", () => resolve(""));
        else resolve(step.text);
      });
    return { provider: await connectProvider({ name: "paste", relay }), heard: () => sent.join() };
  },
};

const send = (
  provider: Provider,
  request = REQUEST,
  signal = new AbortController().signal,
  onText = (_: string) => {},
) => provider.send(request, { signal, onText });

describe.each(Object.keys(SUBJECTS))("%s", (name) => {
  test("sends all of the request, streams the reply, and returns it whole", async () => {
    const text = "Здравствуйте! 👋 This reply comes in several pieces.";
    const { provider, heard } = await SUBJECTS[name]({ text });
    const deltas: string[] = [];
    expect(await send(provider, REQUEST, undefined, (delta) => deltas.push(delta))).toMatchObject({
      text,
      stop: "end",
    });
    expect(deltas.join("")).toBe(text);
    expect(heard()).toMatch(/Be brief[\s\S]*Be kind[\s\S]*Привет/);
  });

  test("never passes off an aborted reply as a whole one", async () => {
    const { provider, heard } = await SUBJECTS[name]({ text: "A reply that never ends.", breaks: "hang" });
    const controller = new AbortController();
    const reply = send(provider, REQUEST, controller.signal);
    await vi.waitFor(() => expect(heard()).toContain("Привет"), 10_000);
    controller.abort();
    await expect(reply).rejects.toThrow();
  });

  test("sends a plain request with its schema", async () => {
    const { provider, heard } = await SUBJECTS[name]({ text: '{"city": "Riga"}' });
    const question = { system: "Name a city.", text: "Go.", schema: SCHEMA };
    expect(await askModel(provider, question, { signal: new AbortController().signal })).toBe('{"city": "Riga"}');
    expect(heard()).toContain("additionalProperties");
  });

  test("lists its models", async () => {
    const models = await (await SUBJECTS[name]()).provider.listModels();
    expect(models.map(({ id }) => id)).toEqual(name === "paste" ? [] : ["small"]);
  });
});

test.each(["anthropic", "openai", "vscode"])("%s makes a tool round trip", async (name) => {
  const { provider, heard } = await SUBJECTS[name](
    { toolCalls: [{ name: "look_up", input: { city: "Великий Новгород" } }] },
    { text: "Rain." },
  );
  const first = await send(provider, { ...REQUEST, tools: TOOLS });
  expect(first).toMatchObject({
    stop: "tool-use",
    toolCalls: [{ name: "look_up", input: { city: "Великий Новгород" } }],
  });
  const results = [{ id: first.toolCalls[0].id, text: "wet all week", isError: false }];
  const messages: ModelRequest["messages"] = [
    ...REQUEST.messages,
    { from: "model", ...first },
    { from: "tools", results },
  ];
  expect((await send(provider, { ...REQUEST, tools: TOOLS, messages })).text).toBe("Rain.");
  expect(heard()).toContain("wet all week");
});

describe.each(["anthropic", "openai"] as const)("%s over HTTP", (name) => {
  test.each([
    ["error", "overloaded"],
    ["close", "connection"],
    ["cut", "connection"],
  ] as const)("a stream that ends in %s is a failure worth a retry", async (breaks, code) => {
    const { provider } = await overHttp(name, { breaks });
    await expect(send(provider)).rejects.toMatchObject({ code, retry: {} });
  });

  test.each([
    ["max_tokens", "cut-off"],
    ["refusal", "refused"],
  ])("reports the stop reason %s", async (reason, stop) => {
    const { provider } = await overHttp(name, { stop: reason, text: '{"city": "Ri' });
    expect((await send(provider, { ...REQUEST, schema: SCHEMA })).stop).toBe(stop);
  });

  test("takes no header from the environment", async () => {
    vi.stubEnv(`${name.toUpperCase()}_CUSTOM_HEADERS`, "authorization: Bearer ambient\nX-Ambient: 1");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { provider, model } = await overHttp(name);
    await send(provider);
    expect(JSON.stringify(model.requests[0].headers)).not.toMatch(/ambient/i);
  });

  test("masks a key that the service quotes back", async () => {
    const { url } = await modelServer();
    const provider = await connectProvider({
      name,
      apiKey: "sk-wrong-key",
      baseUrl: name === "openai" ? `${url}/v1` : url,
    });
    await expect(send(provider)).rejects.toMatchObject({
      code: "bad-key",
      message: expect.stringContaining("Bearer ***"),
    });
  });

  test("needs a key for the vendor's own service", async () => {
    await expect(connectProvider({ name })).rejects.toMatchObject({ code: "missing-key" });
  });

  test("also works against aimock, a double that is not ours", async () => {
    const mock = new LLMock({ port: 0 });
    mock.on({ userMessage: "Привет" }, { content: "Hello from the other double." });
    const url = await mock.start();
    onTestFinished(() => mock.stop());
    const provider = await connectProvider({ name, apiKey: TEST_KEY, baseUrl: name === "openai" ? `${url}/v1` : url });
    expect(await send(provider)).toMatchObject({ text: "Hello from the other double.", stop: "end" });
  });
});

test("openai needs no key for a server of one's own, and enforces the schema only once the tools are closed", async () => {
  const model = await modelServer();
  const provider = await connectProvider({ name: "openai", baseUrl: `${model.url}/v1` });
  await send(provider, { ...REQUEST, schema: SCHEMA, tools: TOOLS });
  await send(provider, { ...REQUEST, schema: SCHEMA, tools: TOOLS, toolsClosed: true });
  expect(
    model.requests.map(({ body, headers }) => ["tools" in body, "response_format" in body, headers.authorization]),
  ).toEqual([
    [true, false, undefined],
    [false, true, undefined],
  ]);
});

test("vscode says so when the editor has no model, or withholds its consent", async () => {
  await expect(connectProvider({ name: "vscode", api: editorApi([], []).api })).rejects.toThrow(
    "offers no language model",
  );
  const { provider } = await SUBJECTS.vscode({ status: 403 });
  await expect(send(provider)).rejects.toThrow("allow it when asked");
});
