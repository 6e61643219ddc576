import { describe, expect, test } from "vitest";
import { CLERK, MANAGER, parsed, read, rental, russianRental } from "../support/replies.ts";

const PLAN = rental();
const FIELDS = "Renter: Ines\nCharge: $84";
const LETTER = "Dear Ines,\n\nWe charged $84.";
const SIGNED = `${LETTER}\n\nKind regards,\nThe shop`;
const whole = (answer: string, fields = FIELDS) => `## ${CLERK}\n${fields}\n\n## ${MANAGER}\n${answer}`;
const single = (reply: string) => read(reply, PLAN, { mode: "single" });
const last = (reply: string, plan = PLAN) => read(reply, plan, { role: 1, provider: "openai" });

test.each([
  "<think>Charge: $7</think>",
  "<thinking>\nCharge: $7\n</thinking>\n\n",
  "[THINK]Charge: $7[/THINK]",
  "Charge: $7\n</think>\n",
  "Charge: $7</think>",
  "<think>Charge:</think>\n<reasoning>$7</reasoning>\n",
  "<|channel|>analysis<|message|>Charge: $7<|end|><|start|>assistant<|channel|>final<|message|>",
  "<analysis>\nCharge: $7\n</analysis>\n",
  "<Chain-of-Thought>Charge: $7</Chain-of-Thought>",
  '<thought_process depth="2">Charge: $7</thought_process>\n',
  "<ход рассуждений>Charge: $7</ход рассуждений>\n",
  "<Анализ>Charge: $7</Анализ>\n",
  "analysisCharge: $7assistantfinal",
  "Thinking...\nCharge: $7\n...done thinking.\n\n",
])("reasoning is set aside: %j", (thought) => {
  const { rows, answer, aside } = single(thought + whole(LETTER));
  expect([rows, answer, aside]).toEqual([[["Ines", 84]], LETTER, expect.stringMatching(/^reasoning: .*\$7/s)]);
  expect(last(thought + LETTER).answer).toBe(LETTER);
});

test("reasoning is found inside a section and inside a JSON answer", () => {
  const thought = "<thought>She may object.</thought>\n";
  expect(single(whole(thought + LETTER)).answer).toBe(LETTER);
  const json = JSON.stringify({ role_1: { Renter: "Ines", Charge: 84 }, answer: thought + LETTER });
  expect(single(json)).toMatchObject({ answer: LETTER, aside: "reasoning: She may object." });
});

test("an analysis that opens a role's part is reasoning", () => {
  const working = "<analysis>\nCharge: $7\n</analysis>\n";
  const reading = single(whole(`${working}<answer>${LETTER}</answer>`, working + FIELDS));
  expect(reading).toMatchObject({ rows: [["Ines", 84]], answer: LETTER, kinds: [] });
});

test.each([
  "<analysis>The brakes wore out.</analysis>",
  "<analysis>The brakes wore out.</analysis>\n<verdict>Refund</verdict>",
  "<report>\n<analysis>The brakes wore out.</analysis>\n</report>",
])("an analysis may be the answer, or a part of it: %j", (answer) => expect(last(answer).answer).toBe(answer));

test.each(["analysis", "reasoning", "размышления"])("<%s> stays in the answer if the prompt asks for it", (tag) => {
  const plan = rental(undefined, `Give your grounds in <${tag}> tags, and then write the letter.`);
  const answer = `<${tag}>She was late.</${tag}>\n${LETTER}`;
  expect(last(`<think>Hm.</think>${answer}`, plan)).toMatchObject({ answer, aside: "reasoning: Hm." });
});

test("reasoning that never ends is no answer", () => {
  expect(single(`<think>\n${whole(LETTER)}`).kinds).toEqual(["no-records", "no-text"]);
});

test.each([
  "Strip the `</think>` tag first.",
  "The model ends with </think> and then answers.",
  "Use this:\n```\n<think>\nsteps\n</think>\n```",
])("an answer may speak of the marks: %j", (answer) => expect(last(answer).answer).toBe(answer));

test.each([
  [LETTER, "Would you like a shorter version?"],
  [LETTER, "Let me know if you want the tone changed."],
  [LETTER, "---\nIs there anything else I can do?"],
  [LETTER, "***\n\nThat covers both roles. Want me to send it?"],
  [LETTER, "---\nWould you like me to:\n\n- add the dates\n- add a voucher"],
  [SIGNED, "Let me know if you need anything else!"],
  [SIGNED, "Hope this helps!"],
  ["Инна, мы списали 4 200 руб.", "Хотите, сделаю текст короче?"],
  ["Инна, мы списали 4 200 руб.\n\nС уважением,\nПрокат", "Если нужно, могу добавить реквизиты."],
])("a chat's sign-off is set aside: %j, %j", (letter, talk) => {
  const { answer, aside } = single(whole(`${letter}\n\n${talk}\n`));
  expect([answer, aside]).toEqual([letter, expect.stringContaining(talk.slice(-12))]);
});

test.each([
  `${LETTER}\n\nLet me know if you need anything else.`,
  `${LETTER}\n\nWould you like me to book the bike for a longer weekend?`,
  `${LETTER}\n\nLet me know if the tone of the bell bothers you.\n\nKind regards,\nThe shop`,
  `${SIGNED}\n\nP.S. Let me know if you find the lock.`,
  `${SIGNED}\n\n---\nQuay Cycles, 4 Dock Road`,
  `${LETTER}\n\nKind regards,\n${MANAGER}\nQuay Cycles`,
  "Here is your bill:\n\n3 days, $84",
  "Инна, мы списали 4 200 руб.\n\nЕсли нужно, могу прислать чек.",
])("a letter keeps its own courtesies: %j", (letter) => {
  expect(single(whole(letter)).answer).toBe(letter);
  expect(single(`${FIELDS}\n\n### Final answer\n${letter}`).answer).toBe(letter);
});

test("a chat's preface is set aside, and a warning before the first role is a note", () => {
  const { answer, notes, aside } = single(
    `Of course!\n\nThe dates overlap.\n\n${whole(`Here's the letter:\n\n${LETTER}`)}`,
  );
  expect([answer, notes, aside]).toEqual([
    LETTER,
    "The dates overlap.",
    "small-talk: Of course!\nsmall-talk: Here's the letter:",
  ]);
  const russian = "Конечно! Вот письмо:\n\nИнна, мы списали 4 200 руб.";
  expect(last(russian, russianRental()).answer).toBe("Инна, мы списали 4 200 руб.");
});

test("a reply that plays every role twice is read once", () => {
  const wrong = whole(LETTER.replace("84", "112"), FIELDS.replace("84", "112"));
  expect(single(`${whole(LETTER)}\n\n${whole(LETTER)}`)).toMatchObject({ answer: LETTER, kinds: [] });
  expect(single(`${wrong}\n\nI miscounted.\n\n${whole(LETTER)}`)).toMatchObject({
    rows: [["Ines", 84]],
    answer: LETTER,
    kinds: [],
  });
  expect(single(`${wrong}\n\n${whole(LETTER)}`).kinds).toEqual(["two-versions"]);
});

test("a question comes with what the role said before it", () => {
  const reply = whole("The card was declined.\n\n<ask-person>Is there another?</ask-person>");
  expect(parsed(reply, PLAN, { mode: "single" })).toEqual({
    kind: "question",
    text: "The card was declined.\n\nIs there another?",
  });
  const quoted = "She wrote <ask-person>hello</ask-person> on the form.";
  expect(last(quoted).answer).toBe(quoted);
});

describe("the object that a service is asked for", () => {
  const part = (charge: number) => ({
    summary: "Three days.",
    handoff: [{ Renter: { value: "Ines" }, Charge: { value: charge, unit: "$" }, "#": 1 }],
  });
  describe.each(["chain", "single"] as const)("in the mode %s", (mode) => {
    const envelope = (charge: number, message = "") =>
      JSON.stringify({
        ...(mode === "chain" ? part(charge) : { role_1: part(charge), answer: LETTER }),
        outcome: "done",
        message,
      });
    const fenced = (charge: number) => `\`\`\`json\n${envelope(charge)}\n\`\`\``;
    const from = (reply: string) => read(reply, PLAN, { mode, provider: "openai" });

    test.each([
      ["alone", envelope(84)],
      ["twice", `${envelope(84)}\n${envelope(84)}`],
      ["with a trailing comma", envelope(84).replace(/\}$/, ",}")],
      ["in single quotes", envelope(84).replaceAll('"', "'")],
      ["before an example", `${fenced(84)}\n\nFor instance, a week would look like this:\n\n${fenced(196)}`],
      ["as a correction", `${fenced(196)}\n\nCorrected:\n\n${fenced(84)}`],
    ])("is read %s", (_, reply) => {
      const { rows, kinds, drafts, notes } = from(reply);
      expect([rows, kinds, drafts[0].summary, notes]).toEqual([[["Ines", 84]], [], "Three days.", undefined]);
    });

    test("is not replaced by a second one", () => {
      const { rows, faults } = from(`${fenced(84)}\n\n${fenced(196)}`);
      expect([rows, faults]).toMatchObject([
        [["Ines", 84]],
        [{ kind: "two-versions", readings: [expect.stringContaining("84"), expect.stringContaining("196")] }],
      ]);
      expect(from(`${fenced(84)}\n\n{"Renter": "Ines", "Charge": 196}`).kinds).toEqual(["two-versions"]);
    });

    test("is not completed when it breaks off", () => {
      expect(new Set(from(envelope(84).slice(0, -1)).kinds)).toEqual(new Set(["cut-off"]));
    });

    test("has its message and the prose around it as notes", () => {
      expect(from(`${envelope(84, "The card expires soon.")}\nThe lock is missing.`).notes).toBe(
        "The lock is missing.\n\nThe card expires soon.",
      );
    });
  });
});

describe("the parts that the last role lists", () => {
  const plan = rental(
    undefined,
    "Decide and close the task. Give the final answer in this format:\nDecision: [charge / waive]\nTotal: [amount]",
  );

  test("are fields, and the answer stays whole", () => {
    const text = "**Decision:** charge\n**Total:** $84 (3 days)\n\nShe has been told.";
    expect(last(text, plan)).toMatchObject({ rows: [["charge", 84]], answer: text, kinds: [], notes: undefined });
  });

  test.each([
    ["We charge Ines $84.", []],
    ["Decision: charge\n\nIt comes to $84.", [["charge"]]],
    ["Decision: charge\nTotal: $84 to $112", [["charge", null]]],
  ])("never stop a run: %j", (text, rows) => {
    expect(last(text, plan)).toMatchObject({ rows, answer: text, kinds: [] });
  });
});

test.each([`## ${MANAGER}`, `**${MANAGER}**`, "### Role 2"])(
  "a role that plays on under %j keeps its own part",
  (heading) => {
    const { records, drafts } = read(`${FIELDS}\n${heading}\n${LETTER}`, PLAN);
    expect(records).toEqual(read(FIELDS, PLAN).records);
    expect(drafts[0].setAside).toEqual([{ kind: "superseded", text: `${heading}\n${LETTER}` }]);
  },
);
