// Open models write their reasoning into the reply, each family with marks of its own.
import type { Plan } from "#compiler";
import { nameKey, type Phrases, REPLY_WORDS, remember } from "#language";
import { withNames } from "../prompt/data.ts";
import { parseJson } from "./json.ts";
import { outsideCode } from "./markup.ts";
import { isSmallTalk } from "./small-talk.ts";
import { isPhrase } from "./words.ts";

/** These hold reasoning even where the prompt asks for them, as it then asks for a place to think. */
const THINKING_TAG = "(?:seed:)?think|thinking|thoughts?|scratchpad|inner_monologue";
const NAME = String.raw`\p{L}[\p{L}_ -]{0,40}?`;
const ATTRIBUTES = String.raw`(?: \w+=[\w="' -]{1,80})?`;
const NAMED_TAG = new RegExp(String.raw`<\|?(/?)(${NAME})${ATTRIBUTES}\|?>`, "gu");
const OPENING_BLOCK = new RegExp(String.raw`^<(${NAME})${ATTRIBUTES}>([\s\S]*?)</\1>\s*([\s\S]*)`, "iu");
const OPENERS = [
  String.raw`<\|?(?:${THINKING_TAG})(?: [\w="' -]{1,80})?\|?>`,
  String.raw`\[think(?:ing)?\]`,
  "◁think▷",
  String.raw`<\|(?:begin_of_thought|start_thinking)\|>`,
  String.raw`(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)(?:<\|message\|>)?`,
  String.raw`<\|channel>thought`,
  String.raw`^thinking\.\.\.$(?=[\s\S]{0,200000}?^\.\.\.done thinking)`,
];
const CLOSERS = [
  String.raw`<\|?/(?:${THINKING_TAG})\|?>`,
  String.raw`\[/think(?:ing)?\]`,
  "◁/think▷",
  String.raw`<\|(?:end_of_thought|end_thinking)\|>`,
  String.raw`(?:<\|end\|>\s*)?(?:<\|start\|>assistant\s*)?<\|channel\|>final(?: ?<\|constrain\|>\w+)?(?:<\|message\|>)?`,
  // What is left of those channel marks when a server drops the special tokens.
  "assistantfinal",
  String.raw`<channel\|>`,
  String.raw`^\.\.\.done thinking\.?$`,
];
const MARK = new RegExp(`(${OPENERS.join("|")})|${CLOSERS.join("|")}|${NAMED_TAG.source}`, "gimu");
const CONTROL_TOKENS =
  /^\s*<\|(?:begin_of_solution|start_response)\|>|<\|(?:end|return|im_end|eot_id|endoftext|end_of_solution|end_response)\|>\s*$|<end_of_turn>\s*$/gi;
/** Blocks whose end means nothing by itself: a chat page's folded reasoning, and a fence that is named for it. */
const DRESSED =
  /^<details[^>\n]*>\s*<summary>\W*(?:think|thought|reasoning)[^<]*<\/summary>([\s\S]*?)<\/details>|^```(?:think|thinking|reasoning)\n([\s\S]*?)^```$/im;
const ANSWER_TAG = /^<(answer|final_answer|output|response)>([\s\S]*)<\/\1>$/i;

export interface Reasoned {
  text: string;
  reasoning: string[];
}

/** Given the text on both sides of a closing mark that has no opening one, the start of it that is no reasoning. */
type KeptOf = (before: string, after: string) => string;

/** The tags that the prompt shows, and the parts that it lists for the answer. What they hold was asked for. */
export const askedTags = remember(({ prompt, roles }: Plan): string[] => {
  const shown = Array.from(withNames(prompt).matchAll(NAMED_TAG), ([, , name = ""]) => name);
  return [...shown, ...roles.flatMap(({ answerParts }) => answerParts)].map(nameKey);
});

export function splitReasoning(written: string, asked: string[] = [], keptOf: KeptOf = () => ""): Reasoned {
  // A mark inside a JSON string is part of a value.
  if (parseJson(written) !== undefined) return { text: written.trim(), reasoning: [] };
  const marked = splitAtMarks(written, asked, keptOf);
  const { text, reasoning } = splitWorking(marked.text, asked);
  const thoughts = [...marked.reasoning, ...reasoning];
  return {
    text: thoughts.length > 0 ? text.replace(ANSWER_TAG, "$2").trim() : text,
    reasoning: thoughts.map((thought) => thought.trim()).filter(Boolean),
  };
}

export function withoutThinking(reply: string, asked?: string[]): string {
  return splitReasoning(reply, asked).text;
}

function splitAtMarks(written: string, asked: string[], keptOf: KeptOf): Reasoned {
  const reply = written.replace(DRESSED, "<think>$1$2</think>");
  const visible = outsideCode(reply);
  const reasoning: string[] = [];
  let [text, from] = ["", 0];
  let kept: string | undefined;
  let open: { start: number; end: number; startsLine: boolean } | undefined;
  for (const { 0: mark, 1: opener, 2: slash, 3: name, index: start } of reply.matchAll(MARK)) {
    if (name && !isUnasked(name, REPLY_WORDS.reasoningTags, asked)) continue;
    const end = start + mark.length;
    const before = reply.slice(Math.max(0, start - 40), start);
    const startsLine = /(?:^|\n)[ \t]*$/.test(before) || start === from;
    // "Close it with </think> and go on" only speaks of the mark.
    const isMentioned = !startsLine && /[ "'«“]$/.test(before) && /^[ "'»”.,]/.test(reply.charAt(end));
    if (isMentioned || (!open && visible[start] === "\0")) continue;
    if (opener || (name && !slash)) {
      open ??= { start, end, startsLine };
      continue;
    }
    // A server's template may hold the opening mark, so that the reply has only the closing one.
    const said = text + reply.slice(from, open?.start ?? start);
    if (!open) kept ??= keptOf(said, reply.slice(end));
    text = open ? said : (kept ?? "");
    reasoning.push(open ? reply.slice(open.end, start) : said.slice(text.length));
    [from, open] = [end, undefined];
  }
  const unclosed = open?.startsLine ? open : undefined;
  if (unclosed) reasoning.push(reply.slice(unclosed.end));
  return { text: (text + reply.slice(from, unclosed?.start)).replace(CONTROL_TOKENS, "").trim(), reasoning };
}

/** `<analysis>` before an answer is the way to it. Alone, or before `<verdict>`, it is the answer or a part of it. */
function splitWorking(text: string, asked: string[]): Reasoned {
  const [, name, working = "", rest = ""] = OPENING_BLOCK.exec(text) ?? [];
  const isWorking = name && isUnasked(name, REPLY_WORDS.workingTags, asked);
  const leadsToAnswer = isWorking && (ANSWER_TAG.test(rest) || !(OPENING_BLOCK.test(rest) || isSmallTalk(rest)));
  return leadsToAnswer ? { text: rest, reasoning: [working] } : { text, reasoning: [] };
}

function isUnasked(tag: string, names: Phrases, asked: string[]): boolean {
  return !asked.includes(nameKey(tag)) && isPhrase(nameKey(tag), names);
}
