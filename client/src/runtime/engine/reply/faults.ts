// Why a reply cannot be passed on as it is, in words for the model and for a person.
import { t } from "@vscode/l10n";
import type { PlanField } from "#compiler";

const LONGEST_READING = 200;
const MOST_READINGS = 4;
const MOST_DESCRIBED = 5;

/** The reply was read, and may mean either of two things, or nothing. A person can settle that where the model does not. */
const DOUBTS = ["two-values", "two-versions", "nothing-stated"] as const;

export interface Fault {
  role: string;
  kind:
    | (typeof DOUBTS)[number]
    | "no-text"
    | "echo"
    | "no-records"
    | "many-records"
    | "missing"
    | "wrong-type"
    | "cut-off"
    | "broken-json";
  field?: PlanField;
  record?: number;
  /** What it could mean, in the reply's own words. */
  readings?: string[];
}

export function isDoubt({ kind }: Fault): boolean {
  return DOUBTS.some((doubt) => doubt === kind);
}

/** For the model. Like the keys that it speaks of, it is the same in every language. */
export function faultForModel(fault: Fault): string {
  const { role, kind, field, record } = fault;
  const row = record === undefined ? "" : `, record ${record + 1}`;
  const type = field?.choices ? `one of ${JSON.stringify(field.choices)}` : `a single ${field?.type}`;
  const complaints = {
    "no-text": "the result is empty",
    echo: "the reply copies the request; give only your own result, with none of the request's tags",
    "no-records": "no handoff was found",
    "many-records": "the handoff must be one record",
    missing: "the field is missing",
    "wrong-type": `the value must be ${type}, or not stated`,
    "cut-off": "the reply breaks off or leaves items out; write all of it",
    "broken-json": "the JSON is not valid",
    "two-values": `the value can be read as ${readingsOf(fault)}; give the one value that you mean, and nothing beside it`,
    "two-versions": `the reply has two versions, ${readingsOf(fault)}; give only the one that holds, or one list if both do`,
    "nothing-stated": "every field is not stated; give the values that the data holds",
  };
  return `- "${role}"${row}${field ? `, "${field.name}"` : ""}: ${complaints[kind]}`;
}

export function describeFaults(faults: Fault[]): string {
  const hasRows = faults.some(({ record = 0 }) => record > 0);
  const described = faults.map((fault) =>
    hasRows && fault.record !== undefined
      ? t("Row {0}: {1}", fault.record + 1, describeFault(fault))
      : describeFault(fault),
  );
  return [...new Set(described)].slice(0, MOST_DESCRIBED).join(" ");
}

function describeFault(fault: Fault): string {
  const { kind, field } = fault;
  if (kind === "no-text") return t("The text is empty.");
  if (kind === "echo") return t("It repeats the request, and gives no result.");
  if (kind === "many-records") return t("It has several records, and this role passes on one.");
  if (kind === "cut-off") return t("It breaks off or leaves rows out, so it may have been cut short.");
  if (kind === "broken-json") return t("Its JSON is not valid.");
  if (kind === "nothing-stated") return t('Every field is "not stated".');
  if (kind === "two-versions") return t("It has two versions, and does not say which holds: {0}.", readingsOf(fault));
  if (!field) return t("It has none of the role's fields.");
  if (kind === "two-values") return t('The field "{0}" has more than one reading: {1}.', field.name, readingsOf(fault));
  if (kind === "missing") return t('The field "{0}" is missing.', field.name);
  if (field.choices) return t('The field "{0}" must be one of: {1}.', field.name, field.choices.join(", "));
  return field.type === "number"
    ? t('The field "{0}" must be one number.', field.name)
    : t('The field "{0}" must be a date.', field.name);
}

function readingsOf({ readings = [] }: Fault): string {
  const brief = (text: string): string => (text.length > LONGEST_READING ? `${text.slice(0, LONGEST_READING)}…` : text);
  return readings
    .slice(0, MOST_READINGS)
    .map((text) => `"${brief(text.replace(/\s+/g, " "))}"`)
    .join(" / ");
}
