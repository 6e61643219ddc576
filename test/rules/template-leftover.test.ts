import { test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("template-leftover");
const LAST = "\n\nRole 2: Broker\nClose the task.\n";

test("as a role's name", () =>
  check(`Role 1: [|[ROLE NAME]|]\nPass on: grade, berth.${LAST}`, { message: /speciality/ }));

test("as a field's name", () =>
  check(`Role 1: Surveyor\nPass on:\n[|{field 1}|]: [value]\nBerth: [number]${LAST}`, { message: /Name the field/ }));

test("as an instruction", () =>
  check(`Роль 1: Оценщик\nЗадача: [|{чем занят этот участник}|]\nПередай: цена, срок.${LAST}`, {
    message: /instruction/,
  }));

test("inputs and hints are no leftovers", () =>
  check(
    `Role 1: Surveyor\nBoat: [paste the listing]\nInspect {boat_name}.\nPass on:\nGrade: [A / B]\nBerth: [number]${LAST}`,
  ));
