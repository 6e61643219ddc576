import { Ajv, type ValidateFunction } from "ajv";
import type { PlanField, PlanRole } from "#compiler";
import { remember } from "#language";
import type { Handoff } from "../handoff.ts";
import type { JsonSchema } from "../model.ts";
import { readsAsDate } from "./cells.ts";
import { isIdentifier } from "./digits.ts";
import type { Fault } from "./faults.ts";

// Our own schemas need no checking, and loading the meta-schema is slow.
const ajv = new Ajv({
  allErrors: true,
  meta: false,
  validateSchema: false,
  strict: false,
  ownProperties: true,
  code: { optimize: false },
});
ajv.addFormat("date-in-words", readsAsDate);
ajv.addFormat("identifier", isIdentifier);
const validatorOf = remember((role: PlanRole) => compile(recordsSchema(role)));

export function faultsOf(role: PlanRole, handoff: Handoff): Fault[] {
  if (role.handoff.length === 0) return handoff.text?.trim() ? [] : [{ role: role.name, kind: "no-text" }];
  const validate = validatorOf(role);
  if (validate(handoff.records)) return [];
  return (validate.errors ?? []).map(({ keyword, instancePath, params }): Fault => {
    const [, record, step] = instancePath.split("/");
    if (record === undefined) return { role: role.name, kind: keyword === "maxItems" ? "many-records" : "no-records" };
    const name = step?.replaceAll("~1", "/").replaceAll("~0", "~") ?? params.missingProperty;
    const field = role.handoff.find((other) => other.name === name);
    return { role: role.name, kind: step === undefined ? "missing" : "wrong-type", field, record: Number(record) };
  });
}

/** Whether `value` fits a schema of ours. */
export function fits<Value>(schema: JsonSchema, value: unknown): value is Value {
  return compile(schema)(value);
}

function compile(schema: JsonSchema): ValidateFunction {
  const validate = ajv.compile(schema);
  // Ajv would hold on to every schema for as long as the editor stays open.
  ajv.removeSchema(schema);
  return validate;
}

function recordsSchema({ handoff, allowsRows }: PlanRole): JsonSchema {
  const cellOf = (field: PlanField): JsonSchema => ({ required: ["value"], properties: { value: valueSchema(field) } });
  const items = {
    required: handoff.map((field) => field.name),
    properties: Object.fromEntries(handoff.map((field) => [field.name, cellOf(field)])),
  };
  return { minItems: 1, ...(!allowsRows && { maxItems: 1 }), items };
}

function valueSchema({ type, choices }: PlanField): JsonSchema {
  if (choices) return { enum: [...choices, null] };
  if (type === "number") return { type: ["number", "string", "null"], format: "identifier" };
  return { type: ["string", "null"], ...(type === "date" && { format: "date-in-words" }) };
}
