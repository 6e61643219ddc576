import type { Spelling } from "../parts/spelling.ts";
import { LATIN } from "../scripts.ts";

export const spelling: Spelling = { script: LATIN, endings: "s es 's", lemmaEndings: [], inLatin: {}, lookalikes: {} };
