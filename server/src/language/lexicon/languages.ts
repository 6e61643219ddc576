// A line for each language. Its name here is its code, and the name of its folder.
export { english as en } from "./en/index.ts";
export { russian as ru } from "./ru/index.ts";
