import type { SourceFile } from "../language/span.ts";
import { vscodeHeader } from "./agents/dialects.ts";
import { headerEnd } from "./agents/header-repair.ts";
import type { Format, Neighbours, ParsedFile } from "./format.ts";
import { readPrompt } from "./prompt/read-prompt.ts";
import { type FrontMatter, findFrontMatter, isOfOtherTool } from "./role-file/front-matter.ts";
import { roleFile } from "./role-file/index.ts";

const OUR_SETTINGS = /^(?:inputs|keep|roles|budget):/m;

/** A prompt that the config's `include` names: a chain where it has role headers, else one role. */
export const includedFile: Format = {
  id: "included",
  comments: "html",
  mayClaim: () => false,
  claims: () => true,
  read(file, neighbours) {
    const block = findFrontMatter(file.text);
    return asRoleFile(file, neighbours) ?? readPrompt(file, block ? bodyStartAfter(file, block) : 0);
  },
};

/** A front matter is most likely another tool's, but if it holds a chain's safeguards they must not vanish. */
export function asRoleFile(file: SourceFile, neighbours: Neighbours): ParsedFile | undefined {
  const block = findFrontMatter(file.text);
  if (!block || !OUR_SETTINGS.test(file.text.slice(block.content.start, block.content.end))) return undefined;
  if (isOfOtherTool(file.text, block)) return undefined;
  const reading = roleFile.read(file, neighbours);
  // A lone prompt of another tool may have `inputs` too, in a shape of its own.
  return reading.chain.roles.some(({ actor }) => !actor) ? reading : undefined;
}

/** Nothing else in the front matter counts here, so it is parsed only when its closing line may be a rule in the prompt. */
function bodyStartAfter(file: SourceFile, { content, isClosed, bodyStart }: FrontMatter): number {
  if (isClosed && headerEnd(file.text, content, true) === content.end) return bodyStart;
  return vscodeHeader(file)?.bodyStart ?? bodyStart;
}
