import { describe, expect, test } from "vitest";
import { lint } from "../../server/src/compile.ts";
import { AGENT, BODY, described, handingTo, SUBAGENT, withHeader } from "../rules/loaders/samples.ts";
import { stage } from "../support/rule-tester.ts";
import { read } from "./support.ts";

describe("a Claude Code subagent", () => {
  test("is one role, named by its front matter, that owes its caller a result", () => {
    const { chain, textAt } = read(described("Bakes: rye"), { path: ".claude/agents/other.md" });
    expect(chain).toMatchObject({ isNative: false, roles: [{ name: { text: "baker" }, owes: "handoff" }] });
    expect(textAt(chain.roles[0].handoff.span)).toBe("Return only the finished recipe.");
  });

  test("owes nothing when its prompt is in another file", () => {
    const text = described("Bakes.").replace(BODY, "Read and follow prompts/baker.md.\n");
    expect(read(text, SUBAGENT).chain.roles[0].owes).toBe("nothing");
  });

  test("is known by its body and its description, and not by the sample dialogue in it", () => {
    const { chain, textAt } = read(described('Bakes rye.\\n<example>assistant: "I can help."</example>'), SUBAGENT);
    const identity = chain.personas[0].identity.map((sentence) => textAt(sentence.passage.locate(sentence)));
    expect(identity).toEqual(["You are a sourdough baker.", "Bakes rye."]);
  });

  test.each([
    ["invalid", described("Bakes\nand sells")],
    ["not closed", `---\nname: baker\ndescription: Bakes.\n\n${BODY}`],
    ["not on line 1", `\n${described("Bakes.")}`],
  ])("has its body linted when the front matter is %s", (_, text) => {
    const findings = lint(...stage(`${text}Maybe sift the flour.\n`, SUBAGENT));
    expect(findings.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([
      "agent-not-loaded error",
      "hedging info",
    ]);
  });
});

describe("a VS Code agent", () => {
  test("takes the file's name when it has none, and the first of a repeated key", () => {
    expect(read(BODY, AGENT).chain.roles[0].name.text).toBe("baker");
    expect(read(withHeader("name: First\nname: Second"), AGENT).chain.roles[0].name.text).toBe("First");
  });

  test.each([
    ["talks to the user", withHeader("name: Baker"), {}, "nothing"],
    ["offers a handoff", handingTo("packer"), {}, "nothing"],
    ["sends only to itself", handingTo("Baker\n    send: true"), {}, "nothing"],
    ["sends its work on at once", handingTo("packer\n    send: true"), {}, "handoff"],
    ["is hidden from the user", withHeader("user-invocable: false"), {}, "handoff"],
    [
      "is called by another",
      withHeader("name: Baker"),
      { ".github/agents/boss.md": withHeader("agents: [Baker]") },
      "handoff",
    ],
  ])("that %s owes %#", (_, text, others, owes) => {
    expect(read(text, { ...AGENT, neighbours: { ...AGENT.neighbours, ...others } }).chain.roles[0].owes).toBe(owes);
  });

  test("may be in a cycle of handoffs", () => {
    const taster = handingTo("Baker").replace("name: Baker", "name: Taster");
    const scene = { ...AGENT, neighbours: { ".github/agents/taster.md": taster } };
    const { links, chain, textAt } = read(handingTo("Taster"), scene);
    expect(chain.problems).toEqual([]);
    expect(links.map(({ to }) => [to.file, textAt(to)])).toEqual([["/project/.github/agents/taster.md", "Taster"]]);
  });

  test("has the prompts of its handoffs linted", () => {
    const findings = lint(...stage(handingTo("packer").replace("Go on.", "Maybe pack it."), AGENT));
    expect(findings).toMatchObject([{ rule: "hedging", line: 6, column: 13 }]);
  });
});
