import { rememberByKey } from "../remember.ts";

const endings = new Set<string>();

/** What a noun or an adjective may add to its stem, in any language. */
export const ENDINGS: ReadonlySet<string> = endings;

export const LONGEST_ENDING = 4;

/** The registry hands these in once the languages have loaded, because their lists import the matcher, which needs them. */
export function addEndings(list: string): void {
  for (const ending of list.split(/\s+/)) endings.add(ending);
}

/** A rough stem, good for telling that two folded words are forms of one. */
export const stemOf = rememberByKey((key) => {
  for (let length = Math.min(LONGEST_ENDING, key.length - 3); length > 0; length--) {
    if (ENDINGS.has(key.slice(-length))) return key.slice(0, -length).replace(/e$/, "");
  }
  return key.replace(/e$/, "");
});
