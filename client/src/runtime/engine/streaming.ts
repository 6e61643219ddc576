import { ACCOUNT_MARK } from "./prompt/account.ts";

const JSON_START = /^\s*(?:```json\s*)?\{\s*(?:$|"(?:summary|role_\d+)"|"\w*$)/;
const ACCOUNT_LINE = new RegExp(`^${ACCOUNT_MARK}\\b.*\\n?`, "gm");
const SUMMARY_OR_ANSWER = /"(?:summary|answer|role_\d+)"\s*:\s*"((?:[^"\\]|\\u[\da-fA-F]{4}|\\["\\/bfnrt])*)/g;

/** The part of a reply, as streamed so far, that a person can read. Of a JSON reply that is its prose. */
export function readableText(streamed: string): string {
  if (!JSON_START.test(streamed)) return streamed.replace(ACCOUNT_LINE, "");
  // A model may put a raw line break in a string, which JSON does not allow.
  const unescaped = (text: string): string => JSON.parse(`"${text.replace(/\p{Cc}/gu, " ")}"`);
  return [...streamed.matchAll(SUMMARY_OR_ANSWER)].map((match) => unescaped(match[1] ?? "")).join("\n\n");
}
