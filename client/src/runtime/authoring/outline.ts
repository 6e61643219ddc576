// A model gives a chain's parts and we write the file, so a draft is always well-formed and can grant itself no tool.
import { stringify } from "yaml";
import type { InputType } from "#compiler";
import { KEYWORDS, type Language, lexicons, MODEL_TEXTS, nameKey } from "#language";
import { paragraphs } from "../engine/prompt/words.ts";
import { oneLine, shape } from "./consult.ts";

export interface Field {
  name: string;
  hint: string;
}

export interface Outline {
  name: string;
  description: string;
  inputs: { name: string; description: string; type: InputType; untrusted: boolean; keep: boolean }[];
  context: string;
  roles: { name: string; instructions: string; handoff: Field[]; approve: boolean }[];
}

export const FIELD = shape.record({
  name: shape.text("One to three words."),
  hint: shape.text('What the value is: "amount", "date", "high / medium / low", "one sentence".'),
});

export const OUTLINE = shape.record({
  name: shape.text("The chain's name, in two or three words."),
  description: shape.text("What it does, in one sentence."),
  inputs: shape.list(
    shape.record({
      name: shape.text("Lower case, with _ between words."),
      description: shape.text("What to give, for the person who runs the chain."),
      type: { type: "string", enum: ["text", "number", "date", "boolean"] },
      untrusted: shape.flag("It is text that an outsider wrote, such as a letter or a web page."),
      keep: shape.flag("It is a short value that no role may change, such as a budget or a date."),
    }),
  ),
  context: shape.text("What every role must know, with the inputs as {{name}}."),
  roles: shape.list(
    shape.record({
      name: shape.text("The speciality."),
      instructions: shape.text("Its orders, one a line."),
      handoff: shape.list(FIELD),
      approve: shape.flag("A person must approve this role's result, as a mistake in it is costly."),
    }),
  ),
});

/** `undefined` when the outline has no role to write. */
export function roleFileOf(outline: Outline, language: Language): string | undefined {
  const inputs = named(outline.inputs);
  const roles = named(outline.roles).filter(({ instructions }) => instructions);
  if (roles.length === 0) return undefined;

  const { handoffLeadIn, hints } = lexicons[language].wording;
  const sections = roles.map(({ name, instructions, handoff }, index) => {
    const fields = index < roles.length - 1 ? fieldsOf(handoff) : [];
    const lines = fields.map((field) => `${field.name}: [${field.hint || hints.text}]`);
    const block = lines.length > 0 && [handoffLeadIn(false), ...lines].join("\n");
    return paragraphs(MODEL_TEXTS[language].authoring.roleHeader(index + 1, name), instructions, block);
  });
  const slots = [...paragraphs(outline.context, ...sections).matchAll(/\{\{([^{}]+)\}\}/g)];
  const unused = inputs.filter(({ name }) => !slots.some(([, slot = ""]) => nameKey(slot) === nameKey(name)));
  const inputLines = unused.map(({ name }) => `${labelOf(name)}: {{${name}}}`).join("\n");
  return `${frontMatter({ ...outline, inputs, roles })}${paragraphs(outline.context, inputLines, ...sections)}\n`;
}

export function fieldsOf(fields: Field[]): Field[] {
  return named(fields).map(({ name, hint }) => ({ name, hint: oneLine(hint.replace(/[[\]{}]/g, "")) }));
}

/** Without the marks that would end a name, or the label that the file puts before it. */
export function plainName(name: string): string {
  const unlabelled = name.replace(new RegExp(String.raw`^\W*${KEYWORDS.role}\s*\d+\s*[:.—–-]`, "i"), "");
  return oneLine(unlabelled.replace(/[[\]{}<>#*`:"«»]/g, " ")).replace(/\.$/, "");
}

/** Drops the items that have no name or repeat one. */
function named<Item extends { name: string }>(items: Item[]): Item[] {
  const plain = items.map((item) => ({ ...item, name: plainName(item.name) }));
  const keys = plain.map(({ name }) => nameKey(name));
  return plain.filter((_, index) => keys[index] !== "" && keys.indexOf(keys[index] as string) === index);
}

function frontMatter({ name, description, inputs, roles }: Outline): string {
  const declared = inputs.map((input) => [
    input.name,
    {
      description: oneLine(input.description) || undefined,
      type: input.type === "text" ? undefined : input.type,
      untrusted: input.untrusted || undefined,
    },
  ]);
  const kept = inputs.filter((input) => input.keep).map((input) => input.name);
  const gated = roles.filter((role) => role.approve).map((role) => [role.name, { approve: true }]);
  const settings = {
    name: oneLine(name) || undefined,
    description: oneLine(description) || undefined,
    inputs: declared.length > 0 ? Object.fromEntries(declared) : undefined,
    keep: kept.length > 0 ? kept : undefined,
    roles: gated.length > 0 ? Object.fromEntries(gated) : undefined,
  };
  // Written even when empty: else a context that opens with `---` would become the settings.
  return `---\n${stringify(settings, { lineWidth: 0 })}---\n`;
}

function labelOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
