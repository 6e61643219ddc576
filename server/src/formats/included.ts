import { vscodeHeader } from "./agents/dialects.ts";
import type { Format } from "./format.ts";
import { readPrompt } from "./prompt/read-prompt.ts";
import { findFrontMatter } from "./role-file/front-matter.ts";
import { roleFile } from "./role-file/index.ts";

const OUR_SETTINGS = /^(?:inputs|keep|roles|budget):/m;

/** A prompt that the config's `include` names: a chain where it has role headers, else one role. */
export const includedFile: Format = {
  id: "included",
  comments: "html",
  mayClaim: () => false,
  claims: () => true,
  read(file, neighbours) {
    // A front matter is most likely another tool's, but if it holds a chain's safeguards they must not vanish.
    const block = findFrontMatter(file.text);
    if (block && OUR_SETTINGS.test(file.text.slice(block.content.start, block.content.end))) {
      const reading = roleFile.read(file, neighbours);
      // A lone prompt of another tool may have `inputs` too, in a shape of its own.
      if (reading.chain.roles.length > 0) return reading;
    }
    return readPrompt(file, block ? (vscodeHeader(file)?.bodyStart ?? block.bodyStart) : 0);
  },
};
