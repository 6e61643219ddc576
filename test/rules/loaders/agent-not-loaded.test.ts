import { describe, test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { AGENT, BODY, described, SUBAGENT, withHeader } from "./samples.ts";

const check = ruleTester("agent-not-loaded");
const GOOD = described("Bakes bread.");

describe("Claude Code", () => {
  test.each([
    "Bakes bread: rye or wheat",
    "Печёт хлеб. Примеры: ржаной",
    'Bakes. Examples:\\n<example>user: "Rye?"\\nassistant: "Yes"</example>',
    "[beta] Bakes bread",
    "*Bakes* bread",
    "|\n  Bakes: bread",
    "Bakes\n  bread",
    "Bakes\ntools:\n\t- Read\n\t- Grep",
    "Bakes\ntools: *",
    "Old\ndescription: New",
    "Bakes\ncategory: food\nversion: 2\nmodel: made-up",
    "Bakes: bread\ntools: [\n  Read,\n  Grep\n  ]",
  ])("loads the description %j", (lines) => check(described(lines), SUBAGENT));

  test.each(["Главный Пекарь", "Head Baker", '"7"'])("loads the name %s", (name) =>
    check(withHeader(`name: ${name}\ndescription: Bakes.`), SUBAGENT),
  );

  test("loads an empty body", () => check("---\nname: baker\ndescription: Bakes.\n---", SUBAGENT));

  test.each([
    [
      'Bakes. Examples:\\n\\n<example>\nContext: no flour\nuser: "Rye?"\n\n</example>\ntools: Read # few',
      '|-\n  Bakes. Examples:\n\n  <example>\n  Context: no flour\n  user: "Rye?"\n\n  </example>\ntools: Read # few',
    ],
    ["Bakes: bread\n  such as: rye", "|-\n  Bakes: bread\n  such as: rye"],
    ['"Rye" is its speciality', '"\\"Rye\\" is its speciality"'],
    ["'Bakes the baker's bread'", '"Bakes the baker\'s bread"'],
    ["|\nBakes bread\nmodel: haiku", '"Bakes bread"\nmodel: haiku'],
  ])("mends the description %j", (broken, mended) =>
    check(described(broken).replace("description", "[|description|]"), {
      ...SUBAGENT,
      severity: "error",
      fixed: described(mended),
    }),
  );

  test.each(["name: baker\n[|description:~|]Bakes bread.", "[|name:~|]baker\ndescription:~Bakes bread."])(
    "names the no-break space in %j",
    (lines) => check(withHeader(lines.replaceAll("~", "\u00a0")), { ...SUBAGENT, message: "no-break", fixed: GOOD }),
  );

  test("removes a blank line above the front matter", () =>
    check(`\n[|---|]${GOOD.slice(3)}`, { ...SUBAGENT, fixed: GOOD }));

  test("moves a comment below the front matter", () =>
    check(`<!-- ours -->\n[|---|]${GOOD.slice(3)}`, {
      ...SUBAGENT,
      fixed: GOOD.replace(BODY, `<!-- ours -->\n${BODY}`),
    }));

  test("takes the front matter out of a code fence", () =>
    check(`\`\`\`yaml\n[|---|]${GOOD.slice(3).replace(BODY, `\`\`\`\n${BODY}`)}`, { ...SUBAGENT, fixed: GOOD }));

  test.each(["", "\n---\nKnead for 10 minutes.\n"])(
    "closes the front matter above a prompt that ends with %j",
    (rest) =>
      check(`[|---|]\nname: baker\ndescription: Bakes bread.\n\n${BODY}${rest}`, {
        ...SUBAGENT,
        fixed: `---\nname: baker\ndescription: Bakes bread.\n---\n\n${BODY}${rest}`,
      }),
  );

  test("restores a front matter that a formatter took for a heading", () =>
    check(`[|---|]\n\n## name: baker description: Bakes: rye tools: Read\n\n${BODY}`, {
      ...SUBAGENT,
      fixed: `---\nname: baker\ndescription: "Bakes: rye"\ntools: Read\n---\n\n${BODY}`,
    }));

  test("takes a missing name from the file", () =>
    check(`[|---|]\ndescription: Bakes bread.\n---\n${BODY}`, { ...SUBAGENT, fixed: GOOD }));

  test.each([
    ["shop:baker", "shop-baker"],
    ["-baker", "baker"],
    ["7", '"7"'],
  ])("refuses the name %s", (name, fixed) =>
    check(withHeader(`name: [|${name}|]\ndescription: Bakes.`), {
      ...SUBAGENT,
      fixed: withHeader(`name: ${fixed}\ndescription: Bakes.`),
    }),
  );

  test("asks for a missing description", () =>
    check(`[|---|]\nname: baker\n---\n${BODY}`, { ...SUBAGENT, offers: [described("[|When to use this agent|]")] }));

  test("offers a front matter to a prompt that has none", () =>
    check(`[|${BODY.trim()}|]\n`, {
      ...SUBAGENT,
      offers: [`---\nname: baker\ndescription: [|When to use this agent|]\n---\n\n${BODY}`],
    }));
});

describe("VS Code", () => {
  test.each([BODY, `---\n${BODY}`, withHeader("description: Bakes: bread\nnew-key: 1")])("loads %j", (text) =>
    check(text, AGENT),
  );

  test("loses the whole file to an unclosed front matter", () =>
    check(`[|---|]\nname: Baker\n${BODY}`, { ...AGENT, severity: "error", fixed: withHeader("name: Baker") }));

  test("only warns of YAML that its own parser may take", () =>
    check(withHeader("[|description|]: Bakes bread\nand buns"), {
      ...AGENT,
      severity: "warning",
      fixed: withHeader("description: |-\n  Bakes bread\n  and buns"),
    }));
});
