// A model's proposals for a fault that no rule can mend. It words them, and the file's format spells the edit.

import type { AssistTask } from "#compiler";
import { MODEL_TEXTS, nameKey } from "#language";
import { dataBlock } from "../engine/prompt/data.ts";
import { paragraphs } from "../engine/prompt/words.ts";
import { type Adviser, consult, oneLine, type Request, shape } from "./consult.ts";
import { languageOfText } from "./language.ts";
import { FIELD, type Field, fieldsOf, plainName } from "./outline.ts";

const MOST_CHOICES = 3;
const MOST_FIELDS = 8;
/** The role comes first in the context, so this limit cuts the later roles and not the role itself. */
const LONGEST_CONTEXT = 12_000;
const SLOT_OR_FIGURE = /\{+[^{}]+\}+|\d+(?:[.,:]\d+)*/g;

type Subject = Pick<AssistTask, "role" | "context">;

export function proposeNames(subject: Subject, adviser: Adviser): Promise<string[]> {
  return consult(adviser, {
    ...prompt(subject, "nameRole"),
    schema: shape.record({ names: shape.list(shape.text("A job title.")) }),
    read: ({ names }: { names: string[] }) => choices(names.map(plainName), subject.role),
  });
}

export function proposeFields(subject: Subject, adviser: Adviser): Promise<Field[]> {
  return consult(adviser, {
    ...prompt(subject, "proposeFields"),
    schema: shape.record({ fields: shape.list(FIELD) }),
    read: ({ fields }: { fields: Field[] }) => unlessEmpty(fieldsOf(fields).slice(0, MOST_FIELDS)),
  });
}

export function proposeClosures(subject: Subject, adviser: Adviser): Promise<string[]> {
  return consult(adviser, {
    ...prompt(subject, "proposeClosure"),
    schema: shape.record({ orders: shape.list(shape.text("One sentence.")) }),
    read: ({ orders }: { orders: string[] }) => choices(orders.map(oneLine), ""),
  });
}

/** A wording that loses a slot or a figure of the sentence is not offered. */
export function proposeWordings(subject: Subject, sentence: string, adviser: Adviser): Promise<string[]> {
  const owed = sentence.match(SLOT_OR_FIGURE) ?? [];
  const isFaithful = (wording: string): boolean => {
    const present: string[] = wording.match(SLOT_OR_FIGURE) ?? [];
    return owed.every((value) => present.includes(value));
  };
  return consult(adviser, {
    ...prompt(subject, "rewordHedge", sentence),
    schema: shape.record({ sentences: shape.list(shape.text("The sentence as a plain order.")) }),
    read: ({ sentences }: { sentences: string[] }) => choices(sentences.map(oneLine).filter(isFaithful), sentence),
  });
}

function prompt(
  { context }: Subject,
  order: "nameRole" | "proposeFields" | "proposeClosure" | "rewordHedge",
  sentence?: string,
): Pick<Request<never, never>, "system" | "text"> {
  const words = MODEL_TEXTS[languageOfText(sentence ?? context)].authoring;
  return {
    system: paragraphs(words.setting, words[order]),
    text: paragraphs(
      dataBlock("prompt", context.slice(0, LONGEST_CONTEXT)),
      sentence && dataBlock("sentence", sentence),
    ),
  };
}

/** Drops repeated proposals, and those that equal the present text. */
function choices(texts: string[], present: string): string[] | undefined {
  const byKey = new Map(texts.map((text) => [nameKey(text), text]));
  byKey.delete("");
  byKey.delete(nameKey(present));
  return unlessEmpty([...byKey.values()].slice(0, MOST_CHOICES));
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
