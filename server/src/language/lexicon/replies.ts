import * as languages from "./languages.ts";
import { joinedLists, merged, partsOf } from "./registry.ts";

/** A reply may be in any language, whatever the prompt's was. */
export const REPLY_WORDS = merged(
  Object.values(partsOf(languages, "replies")).map(({ replies }) => replies),
  joinedLists,
);
