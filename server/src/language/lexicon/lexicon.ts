export type { Lexicon } from "./index.ts";
export type { Language } from "./registry.ts";
