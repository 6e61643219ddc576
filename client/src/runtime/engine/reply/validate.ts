import { t } from "@vscode/l10n";
import { Ajv, type ValidateFunction } from "ajv";
import type { PlanField, PlanRole } from "#compiler";
import { remember } from "#language";
import type { Handoff } from "../handoff.ts";
import type { JsonSchema } from "../model.ts";
import { readsAsDate } from "./cells.ts";

/** One way in which a handoff fails its role's schema. */
export interface Fault {
  role: string;
  kind: "no-text" | "no-records" | "many-records" | "missing" | "wrong-type";
  field?: PlanField;
  record?: number;
}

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

/** For the model. Like the keys that it speaks of, it is the same in every language. */
export function faultForModel({ role, kind, field, record }: Fault): string {
  const place = field ? `"${role}", record ${(record ?? 0) + 1}, "${field.name}"` : `"${role}"`;
  const type = field?.choices ? `one of ${JSON.stringify(field.choices)}` : `a single ${field?.type}`;
  const complaints = {
    "no-text": "the result is empty",
    "no-records": "no handoff was found",
    "many-records": "the handoff must be one record",
    missing: "the field is missing",
    "wrong-type": `the value must be ${type}, or not stated`,
  };
  return `- ${place}: ${complaints[kind]}`;
}

export function describeFaults(faults: Fault[]): string {
  return [...new Set(faults.map(describeFault))].slice(0, 5).join(" ");
}

function describeFault({ kind, field }: Fault): string {
  if (kind === "no-text") return t("The text is empty.");
  if (kind === "many-records") return t("It has several records, and this role passes on one.");
  if (!field) return t("It has none of the role's fields.");
  if (kind === "missing") return t('The field "{0}" is missing.', field.name);
  if (field.choices) return t('The field "{0}" must be one of: {1}.', field.name, field.choices.join(", "));
  return field.type === "number"
    ? t('The field "{0}" must be one number.', field.name)
    : t('The field "{0}" must be a date.', field.name);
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
  if (type === "number") return { type: ["number", "null"] };
  return { type: ["string", "null"], ...(type === "date" && { format: "date-in-words" }) };
}
