// Asks a model for a small piece of JSON. Many services, and every chat, cannot be held to a schema.
import { t } from "@vscode/l10n";
import { type AskOptions, askModel } from "../engine/ask.ts";
import type { Provider } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { isObject } from "../engine/reply/json.ts";
import { jsonIn } from "../engine/reply/json-spans.ts";

/** These would hide text from whoever reads the draft, and a NUL would make the file binary. */
const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

export interface Adviser extends AskOptions {
  provider: Provider;
}

export type Shape =
  | { type: "string" | "boolean"; description?: string; enum?: string[] }
  | { type: "array"; items: Shape; description?: string }
  | { type: "object"; properties: Record<string, Shape>; required: string[]; additionalProperties: false };

export interface Request<Reply, Result> {
  system: string;
  text: string;
  schema: Shape & { type: "object" };
  /** `undefined` for a reply that is of no use. */
  read(reply: Reply): Result | undefined;
}

export const shape = {
  text: (description: string): Shape => ({ type: "string", description }),
  flag: (description: string): Shape => ({ type: "boolean", description }),
  list: (items: Shape): Shape => ({ type: "array", items }),
  record: (properties: Record<string, Shape>): Shape & { type: "object" } => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  }),
};

export async function consult<Reply, Result>(adviser: Adviser, request: Request<Reply, Result>): Promise<Result> {
  const { provider } = adviser;
  const { schema, read } = request;
  const isReply = (value: unknown): boolean => isObject(value) && schema.required.some((key) => key in value);
  // With `paste` a retry means more copying by hand, so it is not automatic.
  for (let triesLeft = provider.name === "paste" ? 1 : 2; triesLeft > 0; triesLeft--) {
    const text = await askModel(provider, request, adviser);
    const reply = jsonIn(text).findLast(isReply);
    const result = reply === undefined ? undefined : read(conformed(schema, reply) as Reply);
    if (result !== undefined) return result;
  }
  throw new RunError(
    "invalid-handoff",
    t("The reply had nothing in the form asked for. Try again, or choose another model."),
  );
}

/** A name or a hint, as it can stand in one line of a prompt. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Drops what was not asked for and leaves empty what is missing, since a small slip is no reason to ask again. */
function conformed(schema: Shape, value: unknown): unknown {
  switch (schema.type) {
    case "object": {
      const given = isObject(value) ? value : { [schema.required[0] as string]: value };
      return Object.fromEntries(
        Object.entries(schema.properties).map(([key, inner]) => [key, conformed(inner, given[key])]),
      );
    }
    case "array":
      return [value ?? []].flat().map((item) => conformed(schema.items, item));
    case "boolean":
      return value === true || value === "true";
    case "string": {
      const lines = [value].flat().filter((line) => typeof line === "string" || typeof line === "number");
      const text = lines.join("\n").replace(/\r\n?/g, "\n").replace(CONTROLS, "").trim();
      return schema.enum && !schema.enum.includes(text) ? schema.enum[0] : text;
    }
  }
}
