// Open models write their reasoning into the reply, each family with marks of its own.
import { parseJson } from "./json.ts";
import { outsideCode } from "./markup.ts";

const TAG = "(?:seed:)?think|thinking|thoughts?|reasoning|reflection|scratchpad|inner_monologue";
const OPENERS = [
  String.raw`<\|?(?:${TAG})(?: [\w="' -]{1,80})?\|?>`,
  String.raw`\[think(?:ing)?\]`,
  "◁think▷",
  String.raw`<\|(?:begin_of_thought|start_thinking)\|>`,
  String.raw`(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)(?:<\|message\|>)?`,
  String.raw`<\|channel>thought`,
  String.raw`^thinking\.\.\.$(?=[\s\S]{0,200000}?^\.\.\.done thinking)`,
];
const CLOSERS = [
  String.raw`<\|?/(?:${TAG})\|?>`,
  String.raw`\[/think(?:ing)?\]`,
  "◁/think▷",
  String.raw`<\|(?:end_of_thought|end_thinking)\|>`,
  String.raw`(?:<\|end\|>\s*)?(?:<\|start\|>assistant\s*)?<\|channel\|>final(?: ?<\|constrain\|>\w+)?(?:<\|message\|>)?`,
  // What is left of those channel marks when a server drops the special tokens.
  "assistantfinal",
  String.raw`<channel\|>`,
  String.raw`^\.\.\.done thinking\.?$`,
];
const MARK = new RegExp(`(${OPENERS.join("|")})|${CLOSERS.join("|")}`, "gim");
const CONTROL_TOKENS =
  /^\s*<\|(?:begin_of_solution|start_response)\|>|<\|(?:end|return|im_end|eot_id|endoftext|end_of_solution|end_response)\|>\s*$|<end_of_turn>\s*$/gi;
/** Blocks whose end means nothing by itself: a chat page's folded reasoning, and a fence that is named for it. */
const DRESSED =
  /^<details[^>\n]*>\s*<summary>\W*(?:think|thought|reasoning)[^<]*<\/summary>([\s\S]*?)<\/details>|^```(?:think|thinking|reasoning)\n([\s\S]*?)^```$/im;
const ANSWER_TAG = /^<(answer|final_answer|output|response)>([\s\S]*)<\/\1>$/i;

/** `keptOf` gives the start of a text that a closing mark with no opening one does not reach back over. */
export function splitReasoning(
  written: string,
  keptOf: (before: string, after: string) => string = () => "",
): { text: string; reasoning: string[] } {
  // A mark inside a JSON string is part of a value.
  if (parseJson(written) !== undefined) return { text: written.trim(), reasoning: [] };
  const reply = written.replace(DRESSED, "<think>$1$2</think>");
  const visible = outsideCode(reply);
  const reasoning: string[] = [];
  let [text, from] = ["", 0];
  let kept: string | undefined;
  let open: { start: number; end: number; startsLine: boolean } | undefined;
  for (const { 0: mark, 1: opener, index: start } of reply.matchAll(MARK)) {
    const end = start + mark.length;
    const before = reply.slice(Math.max(0, start - 40), start);
    const startsLine = /(?:^|\n)[ \t]*$/.test(before) || start === from;
    // "Close it with </think> and go on" only speaks of the mark.
    const isMentioned = !startsLine && /[ "'«“]$/.test(before) && /^[ "'»”.,]/.test(reply.charAt(end));
    if (isMentioned || (!open && visible[start] === "\0")) continue;
    if (opener) {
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
  text = (text + reply.slice(from, unclosed?.start)).replace(CONTROL_TOKENS, "").trim();
  if (reasoning.length > 0) text = text.replace(ANSWER_TAG, "$2").trim();
  return { text, reasoning: reasoning.map((thought) => thought.trim()).filter(Boolean) };
}

export function withoutThinking(reply: string): string {
  return splitReasoning(reply).text;
}
