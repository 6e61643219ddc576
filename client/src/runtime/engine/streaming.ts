const SUMMARY_OR_ANSWER = /"(?:summary|answer|role_\d+)"\s*:\s*"((?:[^"\\]|\\u[\da-fA-F]{4}|\\["\\/bfnrt])*)/g;

/** The part of a reply, as streamed so far, that a person can read. Of a JSON reply that is its prose. */
export function readableText(streamed: string): string {
  if (!/^\s*(?:```json\s*)?\{\s*(?:$|"(?:summary|role_\d+)"|"\w*$)/.test(streamed)) return streamed;
  // A model may put a raw line break in a string, which JSON does not allow.
  const unescaped = (text: string): string => JSON.parse(`"${text.replace(/\p{Cc}/gu, " ")}"`);
  return [...streamed.matchAll(SUMMARY_OR_ANSWER)].map((match) => unescaped(match[1] ?? "")).join("\n\n");
}
