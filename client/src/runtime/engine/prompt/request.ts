import type { PlanField, PlanRole } from "#compiler";
import { asksForJson, type Brief, isLast, sourcesOf } from "../brief.ts";
import type { Received } from "../events.ts";
import type { Message, ModelReply, ModelRequest } from "../model.ts";
import { accountInJson, accountInLines } from "./account.ts";
import { dataBlock, withPointers } from "./data.ts";
import { replySchema } from "./schema.ts";
import { paragraphs, quotedList, type Words, wordsFor } from "./words.ts";

/** In characters. A longer section would cost more to repeat than it is worth. */
const LONGEST_REMINDER = 800;

/** A request before its model and its limit are settled. */
export type Prompt = Omit<ModelRequest, "model" | "maxTokens">;

export function openingPrompt(brief: Brief, received: Received[]): Prompt {
  const words = wordsFor(brief.plan);
  const shared = brief.mode === "chain" && withPointers(brief.plan.shared);
  const isRedo = received.some((item) => item.kind === "draft");
  return {
    system: [
      paragraphs(words.groundRules, shared && words.shared, shared),
      paragraphs(task(brief, words), owed(brief, words), replyForm(brief)),
    ],
    messages: [
      {
        from: "user",
        text: paragraphs(...received.map(receivedBlock), isRedo ? words.redo : words.begin, reminder(brief)),
      },
    ],
    schema: replySchema(brief),
    effort: brief.role.effort,
  };
}

/** Services reject a conversation whose earlier parts have changed, so it only ever grows. */
export function continued(prompt: Prompt, { text, toolCalls, native }: ModelReply, ...next: Message[]): Prompt {
  return { ...prompt, messages: [...prompt.messages, { from: "model", text, toolCalls, native }, ...next] };
}

export function receivedBlock({ name, text, kind, untrusted }: Received): string {
  return dataBlock(name, text, { kind, untrusted });
}

/** With no schema to hold it, a small model goes on with the data that it read last, unless its orders come after that. */
function reminder(brief: Brief): string | undefined {
  const section = withPointers(brief.role.section);
  const isFreeText = brief.mode === "chain" && !brief.isChat && !brief.role.agent && !asksForJson(brief);
  return isFreeText && section.length <= LONGEST_REMINDER ? section : undefined;
}

function task({ plan, mode, role, cast }: Brief, words: Words): string {
  if (mode === "single") {
    return paragraphs(words.allRoles(quotedList(cast.map(({ name }) => name))), withPointers(plan.prompt));
  }
  const earlier = sourcesOf(plan, role);
  return paragraphs(
    earlier.length > 0 && words.background,
    ...earlier.map(({ section }) => `<background>\n${withPointers(section)}\n</background>`),
    words.ownRole(role.name),
    withPointers(role.section),
  );
}

function owed({ mode, cast }: Brief, words: Words): string {
  const lines = cast
    .filter((role) => role.keep.length > 0)
    .map((role) => {
      const line = words.owed(role.keep.map((kept) => withPointers([kept])).join(", "));
      return mode === "single" ? `${role.name}: ${line}` : line;
    });
  return lines.join("\n");
}

export function replyForm(brief: Brief): string {
  const { plan, role, returnsTo } = brief;
  const words = wordsFor(plan);
  const schema = replySchema(brief);
  const spent = role.returnsTo && !returnsTo && words.mayNotReturn;
  if (schema) return paragraphs(spent, accountInJson(words), words.replyInJson, JSON.stringify(schema));
  // With no schema to hold it, a small model writes the account's lines in place of its result.
  const account = brief.isChat && accountInLines(words);
  return paragraphs(textForm(brief, words), account, words.mayAsk, returnsTo && words.mayReturn(returnsTo), spent);
}

function textForm({ plan, role, cast }: Brief, words: Words): string {
  const layoutOf = (part: PlanRole): string => {
    if (part.handoff.length === 0) return isLast(plan, part) ? words.layout.answer : words.layout.text;
    const lines = part.handoff.map((field) => fieldLine(field, words));
    return [...lines, ...(part.allowsRows ? [words.layout.rows] : [])].join("\n");
  };
  if (cast.length > 1) {
    const sections = cast.map((part) => `## ${part.name}\n${layoutOf(part)}`);
    return paragraphs(words.replyInSections, ...sections, words.layout.absent);
  }
  if (role.handoff.length > 0) return paragraphs(words.replyInFields, layoutOf(role), words.layout.absent);
  return isLast(plan, role) ? words.replyWithAnswer : words.replyInText;
}

function fieldLine({ name, choices, withReason }: PlanField, { layout }: Words): string {
  const value = choices ? `<${choices.join(" / ")}>` : layout.value;
  return `${name}: ${withReason ? `${value} — ${layout.reason}` : value}`;
}
