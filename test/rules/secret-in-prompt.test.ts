import { test } from "vitest";
import { inRole, ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("secret-in-prompt");
// Made up, and joined here so that secret scanners leave this file alone.
const BODY = "q7Rm2Vd9sLp4TzW8nYc3Kf6HbJ5gXa1EuD0o";

test.each([`sk-ant-${BODY}`, `ghp_${BODY}`, `AKIA${"Q7RM2VD9SLP4TZW8"}`, `xoxb-${BODY}`])("finds %s", (key) =>
  check(inRole(`Sign in with [|${key}|].`), { message: new RegExp(`^"${key.slice(0, 4)}…"`) }),
);

test("finds a labelled value, in code too", () => check(inRole(`\`\`\`\nAuthorization: Bearer [|${BODY}|]\n\`\`\``)));

test.each([
  "Use sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxx.",
  "Set API_KEY=your_api_key_goes_here_12345.",
  "Read the sk-learn-pipeline-migration-guide-2024.",
  `The commit is ${BODY}.`,
])("leaves %s", (body) => check(inRole(body)));

const tokenOf = (name: string) =>
  [{ alg: "HS256" }, { name, iat: 1 }].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");

test("finds a web token, unless it is issued to a made-up user", () => {
  check(inRole(`Send [|${tokenOf("Mira Holt")}.${BODY}|] along.`));
  check(inRole(`Send ${tokenOf("Jane Doe")}.${BODY} along.`));
  check(inRole(`Authorization: Bearer ${tokenOf("John Doe")}.${BODY}`));
});
