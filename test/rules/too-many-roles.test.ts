import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("too-many-roles");
const roles = (...names: string[]) =>
  names.map((name, at) => `Role ${at + 1}: ${name}\nPass on: risk, cost.\n\n`).join("");
const FIVE = roles("Surveyor", "Architect", "Lawyer", "Insurer", "Banker");

test("five are enough", () => check(FIVE));

test("reports the sixth, once", () =>
  check(`${FIVE}[|Role 6: Notary|]\nPass on: risk, cost.\n\nRole 7: Owner\nSign.\n`, { message: /7/ }));
