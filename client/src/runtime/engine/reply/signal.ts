// A reply that asks a person or sends the work back, in place of a result.
import type { Envelope } from "./envelope.ts";
import { HEADING, outsideCode, paragraphsOf } from "./markup.ts";
import { isSmallTalk } from "./small-talk.ts";

export interface Signal {
  kind: "question" | "send-back";
  text: string;
}

const OPENER = /<(ask-person|send-back)>/;
const TAGS = /[`*]*<\/?(?:ask-person|send-back)>[`*]*/g;

export function signalIn(text: string, envelope: Envelope | undefined): Signal | undefined {
  if (!envelope) return taggedSignal(text);
  const { outcome, message, summary } = envelope.members;
  const said = message || summary;
  const word = String(outcome).toLowerCase();
  if (typeof said !== "string" || !said.trim()) return undefined;
  if (word === "question") return { kind: "question", text: said.trim() };
  return word === "send_back" ? { kind: "send-back", text: said.trim() } : undefined;
}

/** What the role says around the tag, under its own heading, goes with it: it is often the reason for asking. */
function taggedSignal(reply: string): Signal | undefined {
  const text = reply.replace(/^(?:```\w*\s*|`)(<(ask-person|send-back)>[\s\S]*<\/\2>)\s*`+\.?$/gm, "$1");
  const opener = OPENER.exec(outsideCode(text));
  if (!opener) return undefined;
  const [before, rest] = [text.slice(0, opener.index).split("\n"), text.slice(opener.index)];
  const close = rest.indexOf(`</${opener[1]}>`);
  // A tag in the middle of a sentence is being quoted.
  const startsLine = /^[\s>*_-]*$/.test(before.at(-1) ?? "");
  const endsSentence = close >= 0 && /^<[^>]*>[*.\s]*(?:$|\p{Lu})/u.test(rest.slice(close).split("\n", 1)[0] ?? "");
  if (!(startsLine || endsSentence) || !rest.slice(opener[0].length, close < 0 ? undefined : close).trim())
    return undefined;

  const own = before.slice(before.findLastIndex((line) => HEADING.test(line)) + 1).join("\n");
  const said = paragraphsOf(own + rest.replace(/>[*.\s]*$/, ">"));
  const message = said.filter((paragraph) => paragraph.includes("<") || !isSmallTalk(paragraph)).join("\n\n");
  return { kind: opener[1] === "ask-person" ? "question" : "send-back", text: message.replace(TAGS, "").trim() };
}
