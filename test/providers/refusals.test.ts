// Options that a service refuses. The refusals are model-written, after public reports.
import { expect, test } from "vitest";
import { body, chunk, DONE, SCHEMA, service, stream, TOOLS } from "../support/model-frames.ts";
import { ACCOUNTANT, PLANNER, project, RUN_TRIP, roleOf, TRIP, withSettings } from "../support/runs.ts";

const refusal = (message: string) => ({ status: 400, message });
const extraInput = (...loc: string[]) =>
  body(
    { object: "error", message: { detail: [{ loc: ["body", ...loc], msg: "Extra inputs are not permitted" }] } },
    422,
  );
const GRAMMAR = refusal("The compiled grammar is too large. Simplify your tool schemas.");
const NO_MAX_TOKENS = refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.");

test.each([
  ["Mistral's stream_options", "openai", {}, extraInput("stream_options"), { stream_options: undefined }],
  [
    "DeepSeek's schema",
    "openai",
    { schema: SCHEMA },
    refusal("This response_format type is unavailable now"),
    { response_format: undefined },
  ],
  [
    "Azure's max_tokens",
    "openai",
    { maxTokens: 900 },
    NO_MAX_TOKENS,
    { max_tokens: undefined, max_completion_tokens: 900 },
  ],
  [
    "a limit above the model's",
    "openai",
    { maxTokens: 20_000 },
    refusal("Invalid max_tokens, the range is [1, 8192]"),
    { max_tokens: 8192 },
  ],
  [
    "a limit above the context",
    "openai",
    { maxTokens: 20_000 },
    refusal("The context length is 8192, with 900 in the messages and 16000 in the completion."),
    { max_tokens: 4096 },
  ],
  [
    "Ollama's effort",
    "openai",
    { effort: "max" },
    refusal('"small" does not support thinking'),
    { reasoning_effort: undefined },
  ],
  [
    "a top effort",
    "openai",
    { effort: "max" },
    refusal("reasoning_effort cannot be 'xhigh'"),
    { reasoning_effort: "high" },
  ],
  [
    "GPT-5.6's tools",
    "openai",
    { tools: TOOLS },
    refusal("Function tools with reasoning_effort are not supported."),
    { reasoning_effort: "none" },
  ],
  [
    "a stream",
    "openai",
    {},
    refusal("Your organization must be verified to stream."),
    { stream: false, stream_options: undefined },
  ],
  [
    "Claude's large schema",
    "anthropic",
    { schema: SCHEMA, effort: "low" },
    GRAMMAR,
    { output_config: { effort: "low" } },
  ],
  [
    "Haiku's effort",
    "anthropic",
    { schema: SCHEMA, effort: "low" },
    refusal("This model does not support the effort parameter."),
    { output_config: { format: { type: "json_schema", schema: SCHEMA } } },
  ],
  [
    "an older Claude's limit",
    "anthropic",
    {},
    refusal("max_tokens: 32000 > 8192, the most for claude-3-5-haiku-20241022"),
    { max_tokens: 8192 },
  ],
] as const)(
  "%s: the request changes in that alone, and the provider remembers",
  async (_, name, request, refused, change) => {
    const { send, bodies } = await service(name, refused);
    const told = [];
    await send(request, { onAdapt: (adaptation) => told.push(adaptation) });
    await send(request);
    const [first, ...later] = bodies();
    expect(later).toEqual([
      { ...first, ...change },
      { ...first, ...change },
    ]);
    expect(told).toMatchObject([{ model: "small", message: expect.stringContaining("refused an option for small") }]);
  },
);

test("a change holds for its model alone, and reasoning is turned off only beside tools", async () => {
  const { send, bodies } = await service("openai", refusal("Function tools with reasoning_effort are not supported."));
  await send({ tools: TOOLS, effort: "high" });
  await send({ effort: "high" });
  await send({ tools: TOOLS, effort: "high", model: "other" });
  expect(bodies().map((sent) => sent.reasoning_effort)).toEqual(["high", "none", "high", "high"]);
});

test("a remedy that does not help is tried once and forgotten, and the refusal is shown", async () => {
  const { send, bodies } = await service("anthropic", ...Array(2).fill(refusal("tools.0.input_schema is invalid")));
  await expect(send({ schema: SCHEMA })).rejects.toThrow("input_schema is invalid");
  await send({ schema: SCHEMA });
  expect(bodies().map((sent) => "output_config" in sent)).toEqual([true, false, true]);
});

test("a limit whose value is refused keeps its name, and a status is not taken for a limit", async () => {
  const steps = [refusal("max_tokens above 4096 is not supported"), {}, refusal("Error 400 - max_tokens is too large")];
  const { send, bodies } = await service("openai", ...steps);
  await send({ maxTokens: 9000 });
  await expect(send({ maxTokens: 9000, model: "other" })).rejects.toThrow("too large");
  expect(bodies().map((sent) => sent.max_tokens)).toEqual([9000, 4096, 9000]);
});

test("tools that a model lacks are never dropped", async () => {
  const { send, bodies } = await service("openai", refusal("small does not support tools"));
  await expect(send({ tools: TOOLS })).rejects.toThrow("does not support tools");
  expect(bodies()).toHaveLength(1);
});

test("GigaChat gets its tools as functions, and reasoning goes back only where it is taken", async () => {
  const steps = [
    extraInput("messages", "2", "reasoning"),
    extraInput("tools"),
    stream(chunk({ content: "Wet." }), DONE),
  ];
  const { send, bodies } = await service("openai", ...steps);
  const native = { source: "openai", value: { message: { reasoning: "Hm." }, calls: [] } };
  const messages = [
    { from: "model", text: "", toolCalls: [{ id: "a", name: "look_up", input: { city: "Riga" } }], native },
    { from: "tools", results: [{ id: "a", text: "Rain.", isError: false }] },
  ] as const;
  await send({ tools: TOOLS, messages });
  const { tools, functions, messages: sent } = bodies()[2];
  expect([tools, functions[0].name, sent.slice(1)]).toEqual([
    undefined,
    "look_up",
    [
      { role: "assistant", content: "", function_call: { name: "look_up", arguments: { city: "Riga" } } },
      { role: "function", name: "look_up", content: '{"result":"Rain."}' },
    ],
  ]);
});

test("under a budget the limit is never dropped, though both of its names are refused", async () => {
  const { model, run } = await project(withSettings("budget: { tokens: 9000 }"));
  model.script(NO_MAX_TOKENS, extraInput("max_completion_tokens"));
  expect(roleOf(await run({ provider: "openai", model: "small" }), PLANNER).problem.code).toBe("rejected-request");
  expect(model.requests.map(({ body }) => (body.max_tokens ?? body.max_completion_tokens) > 0)).toEqual([true, true]);
});

test("the person is told once, a resume remembers, and a run that moves starts afresh", async () => {
  const { model, json } = await project(TRIP);
  model.scriptRole(PLANNER, GRAMMAR);
  model.scriptRole(ACCOUNTANT, { status: 401 }, { status: 401 });
  const { id, stderr, roles } = await json(RUN_TRIP);
  expect(roles.map(({ adaptations }) => adaptations?.length)).toEqual([1, undefined, undefined]);
  expect(stderr.match(/grammar is too large.*in the prompt alone/g)).toHaveLength(1);
  expect((await json(["resume", id])).stderr).not.toContain("grammar");
  expect(model.requests.map(({ body }) => "output_config" in body)).toEqual([true, false, false, false]);

  expect((await json(["resume", id, "--provider", "openai", "--model", "claude-sonnet-5-6"])).code).toBe(0);
  expect(model.requests[4].body).toHaveProperty("response_format");
});
