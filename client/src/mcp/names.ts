// Model services accept only Latin letters, digits, `_` and `-` in the name of a tool or of its argument.

import { createHash } from "node:crypto";
import { transliterated } from "#language";

/** Clients put their own prefix before a tool's name, and the whole must fit in 64 characters. */
const LONGEST = 44;
const DIGEST_LENGTH = 6;

/** A valid name for each text, in order. Texts that would share a name all get a digest, so order plays no part. */
export function distinctNames(texts: string[], reserved: string[] = []): string[] {
  const names = texts.map(spelledInLatin);
  const uses = new Map<string, number>();
  for (const name of [...reserved, ...names]) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, index) => {
    if (name !== "" && name.length <= LONGEST && uses.get(name) === 1) return name;
    const digest = createHash("sha256").update(`${texts[index]}`).digest("hex").slice(0, DIGEST_LENGTH);
    // A long name is cut at its start, since the end of a path tells files apart.
    return `${startingWithLetter(name.slice(DIGEST_LENGTH + 2 - LONGEST))}_${digest}`;
  });
}

function spelledInLatin(text: string): string {
  const name = transliterated(text.normalize("NFC"))
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^A-Za-z\d-]+/g, "_")
    .replace(/^[_-]+|[_-]+$/g, "");
  return name && startingWithLetter(name);
}

function startingWithLetter(name: string): string {
  return /^[a-z]/i.test(name) ? name : `x${name}`;
}
