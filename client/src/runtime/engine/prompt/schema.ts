// The schema of a reply, within what every service accepts: closed objects, every property required, no bounds.
import type { PlanField, PlanRole } from "#compiler";
import { asksForJson, type Brief, isLast, roleKey } from "../brief.ts";
import type { JsonSchema } from "../model.ts";
import { ACCOUNT_KINDS } from "./account.ts";
import { type Words, wordsFor } from "./words.ts";

/** Claude refuses a request with more union-typed properties, and a nullable value is one. */
const MOST_UNIONS = 16;

/** Absent when the reply is plain text. */
export function replySchema(brief: Brief): JsonSchema | undefined {
  const { plan, role, cast, returnsTo } = brief;
  if (!asksForJson(brief)) return undefined;
  const words = wordsFor(plan).schema;
  const partOf = (part: PlanRole): JsonSchema =>
    part.handoff.length > 0
      ? { ...closedObject(resultProperties(brief, part)), description: part.name }
      : text(`${part.name}. ${isLast(plan, part) ? words.answer : words.text}`);
  const results =
    brief.mode === "single"
      ? Object.fromEntries(cast.map((part) => [roleKey(plan, part), partOf(part)]))
      : resultProperties(brief, role);
  const outcome = {
    ...text(returnsTo ? `${words.outcome} ${words.sendBack(returnsTo)}` : words.outcome),
    enum: ["done", "question", ...(returnsTo ? ["send_back"] : [])],
  };
  return closedObject({ ...results, account: accountSchema(), outcome, message: text(words.message) });
}

export function closedObject(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** Each item ends with its number, because a model may end a list early when items end in long free text. */
export function numberedList(properties: Record<string, JsonSchema>, words: Words): JsonSchema {
  const number = { type: "integer", description: words.schema.rowNumber };
  return { type: "array", items: closedObject({ ...properties, "#": number }) };
}

/** The short `kind` comes last for the same reason as a row's number. */
function accountSchema(): JsonSchema {
  const kind = { type: "string", enum: [...ACCOUNT_KINDS] };
  return { type: "array", items: closedObject({ value: { type: "string" }, basis: { type: "string" }, kind }) };
}

function resultProperties(brief: Brief, role: PlanRole): Record<string, JsonSchema> {
  const words = wordsFor(brief.plan);
  const nullable = brief.cast.flatMap((part) => part.handoff).slice(0, MOST_UNIONS);
  const cells = Object.fromEntries(
    role.handoff.map((field) => [field.name, cellSchema(brief, field, nullable.includes(field))]),
  );
  const handoff = role.allowsRows
    ? { ...numberedList(cells, words), minItems: 1, description: words.schema.rows }
    : closedObject(cells);
  return { summary: text(words.schema.summary), handoff };
}

function cellSchema({ plan, quoted }: Brief, field: PlanField, isNullable: boolean): JsonSchema {
  const words = wordsFor(plan);
  const absent = words.schema.absent(isNullable ? "null" : `"${words.notStated}"`);
  const description = field.type === "date" ? `${words.schema.date} ${absent}` : absent;
  // Past the limit a value is a string that may say "not stated", and the reader turns it back into its type.
  const value = isNullable
    ? { anyOf: [valueSchema(field), { type: "null" }] }
    : { type: "string", ...(field.choices && { enum: [...new Set([...field.choices, words.notStated])] }) };
  const cell = closedObject({
    ...(quoted.includes(field.name) && { quote: text(words.schema.quote) }),
    value: { ...value, description },
    ...(field.type === "number" && { unit: text(words.schema.unit) }),
    ...(field.withReason && { reason: text(words.schema.reason) }),
  });
  return field.hint ? { ...cell, description: field.hint } : cell;
}

function valueSchema(field: PlanField): JsonSchema {
  if (field.type === "number") return { type: "number" };
  return field.choices ? { type: "string", enum: field.choices } : { type: "string" };
}

function text(description: string): JsonSchema {
  return { type: "string", description };
}
