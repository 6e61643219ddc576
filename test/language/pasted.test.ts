import { expect, test } from "vitest";
import { analyse } from "../../server/src/lint/analyse.ts";
import { stage } from "../support/rule-tester.ts";

const THEIRS = "Maybe send a few spares soon.";
const OURS = "Maybe recount the stock.";
const quotesOf = (text: string) =>
  analyse(...stage(text)).faults.map(({ report: { span } }) => text.slice(span.start, span.end + 8));

test.each([
  ["a quotation", `> ${THEIRS}`],
  ["a fence", `\`\`\`\n${THEIRS}\n\`\`\``],
  ["triple quotes", `"""\n${THEIRS}\n"""`],
  ["a wrapped quotation", `He put it so: "Thanks.\n${THEIRS}\nBye."`],
  ["a tag", `<email>\n${THEIRS}\n</email>`],
  ["begin and end lines", `--- BEGIN NOTE ---\n${THEIRS}\n--- END NOTE ---`],
  ["a labelled letter", `Customer's email:\nHello,\n\nI have two pumps. ${THEIRS}\n\nRead it twice.`],
  ["reported speech", `Mr Oak wrote: ${THEIRS}`],
  ["reported speech amid a paragraph", `Mr Oak wrote: ${THEIRS}\nFile it.`],
  ["the same beside a quotation", `Mr Oak wrote: ${THEIRS}\nFile it under "Oak".`],
  ["an example", `Bad example:\n${THEIRS}`],
  ["a log", `12:03:11 WARN ${THEIRS}\n12:03:12 INFO done`],
  ["a chat", `Tom: ${THEIRS}\nAnn: no\nTom: fine`],
  ["notes under a label", `The yard's walk-round notes:\n\n7KLM - ${THEIRS}`],
  ["what a sentence points to", `The tickets are below.\n\n${THEIRS}`],
  ["dated entries", `02.12 ${THEIRS}\n19.12 ${THEIRS}`],
  ["a comment", `<!-- ${THEIRS} -->`],
])("%s in a role is not the author's wording", (_, material) =>
  expect(quotesOf(`Role 1: Stock clerk\n${material}\n\n${OURS}\n`)).toEqual(["Maybe recount"]),
);

test.each([
  ["whatever a colon shows", `From the handout:\n${THEIRS}`],
  ["an indented passage", `He was brief.\n\n    ${THEIRS}`],
  ["a letter", `This came today.\n\nDear team, thank you. ${THEIRS}`],
  ["chat turns", `user: it leaks\nassistant: ${THEIRS}`],
])("before the roles, so is %s", (_, material) =>
  expect(quotesOf(`${material}\n\nRole 1: Stock clerk\n${OURS}\n`)).toEqual(["Maybe recount"]),
);

test.each([`Rules:\n${OURS}`, `Do this:\n${OURS}`, `We sell pumps.\n\n${OURS}`])("%s is the author's", (shared) =>
  expect(quotesOf(`${shared}\n\nRole 1: Stock clerk\nSign the sheet.\n`)).toEqual(["Maybe recount"]),
);

test.each([
  ["an annex", `## Annex: the owner's call\n\nShe was brief.\n\n${THEIRS}`],
  ["a forum", `## What drivers advise\n\nvlad_77: ${THEIRS}`],
  ["a forwarded letter", `---\nThis came on Friday:\n\nHi Jo,\n${THEIRS}`],
])("after the roles, so is %s", (_, material) =>
  expect(quotesOf(`## Role 1: Stock clerk\n${OURS}\n\n${material}\n`)).toEqual(["Maybe recount"]),
);
