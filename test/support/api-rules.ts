// What the real services are documented to reject. Each function gives the reason for a 400, or nothing.
// biome-ignore-all lint/suspicious/noExplicitAny: the bodies are unchecked JSON, and checking them is the point

const SCHEMA_KEYWORDS = new Set(
  "type properties required additionalProperties items enum const anyOf allOf description title default format pattern minItems".split(
    " ",
  ),
);
const MESSAGE_KEYS = new Set(
  "model max_tokens messages system stream tools tool_choice thinking output_config cache_control metadata stop_sequences".split(
    " ",
  ),
);
const TOOL_NAME = /^[\w-]{1,64}$/;

export function anthropicFault(body: any, earlier: any[]): string | undefined {
  const unknown = Object.keys(body).find((key) => !MESSAGE_KEYS.has(key));
  if (unknown) return `${unknown}: Extra inputs are not permitted`;
  if (!body.model || !(Number.isInteger(body.max_tokens) && body.max_tokens > 0))
    return "model and max_tokens are required";
  if (["any", "tool"].includes(body.tool_choice?.type)) return "forced tool_choice is not supported";
  if (body.tool_choice && !body.tools) return "tool_choice needs tools";
  if (body.messages?.[0]?.role !== "user" || body.messages.at(-1).role !== "user")
    return "the first and last messages must be the user's";
  const blocks = [body.system ?? [], ...body.messages.map((message: any) => message.content)].flatMap(blocksOf);
  if (blocks.some((block) => block.type === "text" && !block.text.trim()))
    return "text content blocks must be non-empty";
  if (body.messages.some((message: any) => message.content.length === 0)) return "messages must have content";
  if ([body, ...blocks].filter((part) => part.cache_control).length > 4) return "at most 4 cache breakpoints";
  const names = (body.tools ?? []).map((tool: any) => tool.name);
  if (names.some((name: string) => !TOOL_NAME.test(name)) || new Set(names).size < names.length)
    return "tool names must be valid and unique";
  const schema = body.output_config?.format?.schema;
  return toolPairFault(body.messages) ?? thinkingFault(body, earlier) ?? (schema && schemaFault(schema, 16));
}

export function openaiFault(body: any): string | undefined {
  if (!body.model || !body.messages?.length) return "model and messages are required";
  if (body.tools?.some((tool: any) => !TOOL_NAME.test(tool.function.name))) return "invalid tool name";
  const called = body.messages.flatMap((message: any) => message.tool_calls ?? []).length;
  if (called !== body.messages.filter((message: any) => message.role === "tool").length)
    return "each tool call needs one tool message";
  if (!body.response_format) return undefined;
  const format = body.response_format.json_schema;
  if (!format?.name || !format.schema) return "response_format.json_schema needs a name and a schema";
  const isPartial = (node: any) => node.properties && Object.keys(node.properties).length !== node.required?.length;
  if (format.strict && nodesOf(format.schema).some(isPartial)) return "in strict mode every property must be required";
  return schemaFault(format.schema, Infinity);
}

export function blocksOf(content: any): any[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function schemaFault(schema: any, mostUnions: number): string | undefined {
  const nodes = nodesOf(schema);
  for (const node of nodes) {
    const keyword = Object.keys(node).find((key) => !SCHEMA_KEYWORDS.has(key));
    if (keyword) return `the schema keyword ${keyword} is not supported`;
    if (node.anyOf && (node.type || node.properties)) return "anyOf cannot stand beside type or properties";
    if (!node.anyOf && !node.type) return "a schema needs a type";
    if (node.type === "object" && node.additionalProperties !== false) return "additionalProperties must be false";
    if (node.minItems > 1) return "minItems must be 0 or 1";
  }
  if (nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length > mostUnions)
    return "too many union-typed properties";
  const optional = nodes.flatMap((node) =>
    Object.keys(node.properties ?? {}).filter((key) => !node.required?.includes(key)),
  );
  return optional.length > 24 ? "too many optional properties" : undefined;
}

function nodesOf(schema: any): any[] {
  const children = [
    ...Object.values(schema.properties ?? {}),
    ...(schema.anyOf ?? []),
    ...(schema.items ? [schema.items] : []),
  ];
  return [schema, ...children.flatMap(nodesOf)];
}

function toolPairFault(messages: any[]): string | undefined {
  const idsOf = (message: any, key: string) =>
    blocksOf(message?.content ?? [])
      .flatMap((block) => block[key] ?? [])
      .join();
  const isPaired = messages.every(
    (message, index) => idsOf(messages[index - 1], "id") === idsOf(message, "tool_use_id"),
  );
  return isPaired ? undefined : "each tool_use needs its tool_result in the next message";
}

/** The server signs each thinking block with the index of the request that it answered. */
function thinkingFault(body: any, earlier: any[]): string | undefined {
  for (const [index, message] of body.messages.entries()) {
    const thinking = blocksOf(message.content).find((block) => block.type === "thinking");
    const origin = thinking && earlier[Number(thinking.signature)];
    const prefix = (request: any) => JSON.stringify([request.system, request.tools, request.messages.slice(0, index)]);
    if (origin && prefix(origin) !== prefix(body)) return "the conversation before a thinking block was changed";
  }
  return undefined;
}
