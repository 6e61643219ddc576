// Built as a file of its own, which `encoding.ts` loads only for bytes that are not UTF-8: it outweighs the linter.
export { decode, encode, encodingExists } from "iconv-lite";
export { detect } from "jschardet";
