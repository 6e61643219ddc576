import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";
import { CLEAN } from "../support/prompts.ts";

const plan = (text: string, ...args: string[]) =>
  runCli(["plan", "trip.roles.md", ...args], { cwd: tempFolder({ "trip.roles.md": text }) });

test("json holds the inputs, roles and handoffs", async () => {
  const { code, stdout } = await plan(CLEAN, "--format", "json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    name: "trip",
    inputs: [{ name: "address", type: "text" }],
    roles: [
      {
        name: "Freight dispatcher",
        line: 3,
        handoff: [
          { name: "Van", type: "text" },
          { name: "Distance", type: "number" },
        ],
      },
      { name: "Fleet cost accountant", line: 9, handoff: [] },
    ],
    blockers: [],
  });
});

test("text says what each role receives and passes on", async () => {
  const { stdout } = await plan(
    `---\nkeep: [address]\nroles:\n  Fleet cost accountant: { approve: true }\n---\n${CLEAN}`,
  );
  expect(stdout).toBe(`trip

Inputs:
  address (text)

Must not change: address

1. Freight dispatcher (line 8)
   Receives: address
   Passes on:
     Van (text)
     Distance (number)

2. Fleet cost accountant (line 14)
   Receives: address, Freight dispatcher
   Waits for a person's approval.
   Gives the final answer.
`);
});

test("a chain that cannot run is still shown, with the reason", async () => {
  expect(await plan(`---\nroles:\n  Pilot: { approve: true }\n---\n${CLEAN}`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("1. Freight dispatcher"),
    stderr: expect.stringMatching(/cannot run.*trip\.roles\.md:3:3: error/s),
  });
});

test("a file that cannot be read is wrong usage", async () => {
  expect(await runCli(["plan", "gone.md"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("gone.md: There is no such file"),
  });
});
