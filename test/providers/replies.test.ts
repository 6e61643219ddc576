// The shapes in which compatible services reply and fail. The bodies are model-written, after public reports.
import { describe, expect, test } from "vitest";
import { continued } from "../../client/src/runtime/engine/prompt/request.ts";
import { body, chunk, DONE, SCHEMA, service, stream, TOOLS } from "../support/model-frames.ts";
import { PLANNER, project, roleOf, TRIP } from "../support/runs.ts";

const HELLO = chunk({ content: "Hello." });
const call = (json: string, more = {}) => ({ function: { name: "look_up", arguments: json }, ...more });

test("Mistral's list of parts gives its text, with the thinking apart", async () => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "A greeting fits." }] };
  const parts = [chunk({ content: [thinking, { type: "text", text: "Hel" }] }), chunk({ content: "lo." }, "stop")];
  const { send } = await service("openai", stream(...parts, DONE));
  let streamed = "";
  const reply = await send({}, { onText: (delta) => (streamed += delta) });
  expect([reply, streamed]).toMatchObject([{ text: "Hello.", reasoning: "A greeting fits.", stop: "end" }, "Hello."]);
});

test.each([
  ['{"city": "Riga"}', "", { text: '{"city": "Riga"}' }],
  ['{"city": "Riga"}', '{"city": "Oslo"}', { text: '{"city": "Oslo"}', reasoning: '{"city": "Riga"}' }],
  ['Perhaps {"city": "Riga"}', "", { text: "", reasoning: 'Perhaps {"city": "Riga"}' }],
])(
  "LM Studio's reasoning %s beside the content '%s' is the answer only if it is all JSON and alone",
  async (thought, content, reply) => {
    const { send } = await service("openai", stream(chunk({ reasoning_content: thought }), chunk({ content }, "stop")));
    const { text, reasoning } = await send({ schema: SCHEMA });
    expect({ text, reasoning }).toEqual(reply);
  },
);

test.each([
  ["no finish", stream(HELLO, DONE)],
  ["an empty finish", stream(chunk({ content: "Hello." }, ""), DONE)],
  ["only its counts at the end", stream(HELLO, { choices: [], usage: { prompt_tokens: 9, completion_tokens: 2 } })],
  ["no blank line at the end", { raw: stream(HELLO, DONE).raw.trimEnd() }],
  ["CRLF and comments", { raw: `: working\n\n${stream(HELLO, DONE).raw}`.replaceAll("\n", "\r\n") }],
  ["a connection that stays open", { ...stream(HELLO, DONE), holds: true }],
  ["Azure's empty first chunk", stream({ choices: [], prompt_filter_results: [] }, HELLO, chunk({}, "stop"))],
  ["no stream at all", body({ choices: [{ message: { content: "Hello." }, finish_reason: "stop" }] })],
  ["no stream and no finish", body({ choices: [{ message: { content: [{ type: "text", text: "Hello." }] } }] })],
])("a reply with %s is whole", async (_, step) => {
  expect(await (await service("openai", step)).send()).toMatchObject({ text: "Hello.", stop: "end" });
});

test("so is a message that a gateway to Claude does not stream", async () => {
  const content = [
    { type: "thinking", thinking: "Hm.", signature: "" },
    { type: "text", text: "Hello." },
  ];
  const { send } = await service("anthropic", body({ type: "message", content, stop_reason: "end_turn" }));
  expect(await send()).toMatchObject({ text: "Hello.", reasoning: "Hm.", stop: "end" });
});

test.each([
  ["a stream that only stops", stream(HELLO)],
  ["a torn event", { raw: `${stream(HELLO).raw}data: {"choi` }],
  ["torn JSON", { raw: '{"choices": [{"message": {"content": "Hel' }],
  ["nothing", { raw: "" }],
])("%s is a broken connection", async (_, step) => {
  await expect((await service("openai", step)).send()).rejects.toMatchObject({ code: "connection", retry: {} });
});

test.each([
  ["blacklist", "refused"],
  ["SAFETY", "refused"],
  ["model_length", "cut-off"],
  ["eos_token", "end"],
  ["aborted", "malformed"],
  ["constructor", "malformed"],
  ["tool_calls", "malformed"],
])("the finish %s is %s", async (finish, stop) => {
  expect((await (await service("openai", stream(HELLO, chunk({}, finish), DONE))).send()).stop).toBe(stop);
});

test("with no finish, a reply that fills its limit is cut off", async () => {
  const counts = { choices: [], usage: { prompt_tokens: 9, completion_tokens: 300 } };
  expect((await (await service("openai", stream(HELLO, counts, DONE))).send({ maxTokens: 300 })).stop).toBe("cut-off");
});

test("DeepSeek's finish for want of resources is asked for again, and then fails under its own name", async () => {
  const { model, run } = await project(TRIP);
  model.script(...Array(3).fill(stream(HELLO, chunk({}, "insufficient_system_resource"), DONE)));
  const role = roleOf(await run({ provider: "openai", model: "small" }), PLANNER);
  expect([role.handoff, role.problem.message]).toEqual([
    undefined,
    expect.stringContaining("(insufficient_system_resource)"),
  ]);
});

describe.each(["anthropic", "openai"] as const)("an error to %s shows the service's words", (name) => {
  test.each([
    ["Gemini's array", body([{ error: { code: 400, message: "No such region." } }], 400), "400: No such region"],
    ["GigaChat's flat object", body({ status: 422, message: "No such region" }, 422), "422: No such region"],
    ["a string", body({ error: "No such region" }, 404), "404: No such region"],
    ["a list of faults", body({ detail: [{ loc: ["body", "seed"], msg: "Too big" }] }, 422), "body.seed: Too big"],
    [
      "a gateway's wrapper",
      body({ error: { message: "Upstream", metadata: { raw: '{"message":"Gone"}' } } }, 400),
      "Upstream: Gone",
    ],
    ["an unknown shape", body({ fault: "No such region" }, 400), '{"fault":"No such region"}'],
    ["plain text", { status: 503, raw: "Loading the model" }, "(Loading the model)"],
    ["a page", { status: 502, raw: "<html><style>b{}</style><h1>Bad\ngateway</h1></html>" }, "(Bad gateway)"],
    ["no body", { status: 503, raw: "" }, "(Service Unavailable)"],
    ["a rate limit", body({ message: "5 a minute" }, 429), "429: 5 a minute"],
    ["an error under 200", body({ error: { code: 402, message: "Top up" } }), "no credit (Top up)"],
    ["a flat error under 200", body({ status: 401, message: "Token has expired" }), "401: Token has expired"],
    ["an error in the stream", stream({ error: "Out of memory" }, DONE), "(Out of memory)"],
    ["a field for errors", { raw: `error: {"code":500,"message":"No slot"}\n\n${stream(DONE).raw}` }, "(No slot)"],
    ["a page under 200", { raw: "<!doctype html><title>Sign in</title>" }, "as a model service does (Sign in)"],
  ])("in %s", async (_, step, words) => {
    await expect((await service(name, step)).send()).rejects.toThrow(words);
  });
});

describe("a tool turn", () => {
  async function roundTrip(...events: unknown[]) {
    const { send, bodies } = await service("openai", stream(...events, DONE));
    const reply = await send({ tools: TOOLS });
    const results = reply.toolCalls.map(({ id }) => ({ id, text: "Rain.", isError: false }));
    await send(continued({ system: ["Be brief."], messages: [], tools: TOOLS }, reply, { from: "tools", results }));
    return { inputs: reply.toolCalls.map(({ input }) => input), sentBack: bodies()[1].messages[1] };
  }

  test("gives DeepSeek its reasoning back", async () => {
    const thoughts = ["I need ", "the weather."].map((text) => chunk({ reasoning_content: text, content: null }));
    const { sentBack } = await roundTrip(
      ...thoughts,
      chunk({ tool_calls: [call("{}", { index: 0, id: "a" })] }, "tool_calls"),
    );
    expect(sentBack.reasoning_content).toBe("I need the weather.");
  });

  test("keeps Gemini's unnumbered calls apart, and gives each its signature back", async () => {
    const extra_content = { google: { thought_signature: "c2ln" } };
    const calls = [call('{"city":"Riga"}', { id: "", extra_content }), call('{"city":"Oslo"}', { id: "" })];
    const { inputs, sentBack } = await roundTrip(chunk({ tool_calls: calls }, "stop"));
    expect(inputs).toEqual([{ city: "Riga" }, { city: "Oslo" }]);
    expect(sentBack.tool_calls.map((it) => [it.id, it.extra_content])).toEqual([
      ["call_0", extra_content],
      ["call_1", undefined],
    ]);
  });

  test.each([
    ["one number for all", [call('{"n":1}', { index: 0, id: "a" }), call('{"n":2}', { index: 0, id: "b" })]],
    ["the name in every piece", [call('{"n"', { index: 0 }), call(":1}", { index: 0 }), call('{"n":2}', { index: 1 })]],
    [
      "unnumbered pieces",
      [call('{"n"', { id: "a" }), { function: { arguments: ":1}" } }, call('{"n":2}', { id: "b" })],
    ],
  ])("reads calls with %s", async (_, calls) => {
    expect((await roundTrip(...calls.map((it) => chunk({ tool_calls: [it] })))).inputs).toEqual([{ n: 1 }, { n: 2 }]);
  });

  test("reads GigaChat's call, whose arguments are an object, with its digits", async () => {
    const delta =
      '{"function_call":{"name":"look_up","arguments":{"id":1234567890123456789}},"functions_state_id":"s1"}';
    const { sentBack } = await roundTrip(`{"choices":[{"delta":${delta},"finish_reason":"function_call"}]}`);
    expect(sentBack).toMatchObject({ functions_state_id: "s1", tool_calls: [call('{"id":1234567890123456789}')] });
  });

  test.each(["anthropic", "openai"] as const)("on %s is never completed from broken arguments", async (name) => {
    const { send } = await service(name, { toolCalls: [{ name: "look_up", json: '{"refund": 12' }] });
    expect(await send({ tools: TOOLS })).toMatchObject({ stop: "malformed", toolCalls: undefined });
  });
});

test("a text of Claude's before the one that the schema holds is kept as reasoning", async () => {
  const content = ["The hotel first.", '{"hotel": "Azul"}'].map((text) => ({ type: "text", text }));
  const { send } = await service("anthropic", body({ content, stop_reason: "end_turn" }, 200));
  expect(await send({ schema: SCHEMA })).toMatchObject({ text: '{"hotel": "Azul"}', reasoning: "The hotel first." });
});
