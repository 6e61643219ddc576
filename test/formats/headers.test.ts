import { describe, expect, test } from "vitest";
import { planOf } from "../support/plans.ts";

const namesIn = (text: string) => planOf(text).roles.map(({ name }) => name.toLowerCase());
const withBodies = (...headers: string[]) => headers.map((header) => `${header}\nCount the crates.\n`).join("\n");

describe("reads the headers", () => {
  test.each([
    ["Role 1: Surveyor", "Role 2: Broker"],
    ["ROLE 1 — SURVEYOR:", "ROLE 2 — BROKER:"],
    ["## Agent 1: Surveyor (hulls)", "## Agent 2: Broker (sales)"],
    ["**Persona A. Surveyor**", "**Persona B. Broker**"],
    ["===== ROLE 1: SURVEYOR =====", "===== ROLE 2: BROKER ====="],
    ["🔎 Role 1: Surveyor", "🤝 Role 2: Broker"],
    ["First role: Surveyor", "Final role: Broker"],
    ["Role: Surveyor", "Role: Broker"],
    ["Step 1: Act as a surveyor.", "Step 2: Finally, act as the broker."],
    ["## Phase 1: The Surveyor Role", "## Phase 2: The Broker Role"],
    ["To begin with, be a surveyor.", "Last of all, be a broker."],
    ["Desk 1 | Surveyor", "Desk 2 | Broker"],
    ["JOB ONE. You are a surveyor.", "JOB TWO. You are a broker."],
    ["## Surveyor", "## Broker"],
    ["## I. Surveyor", "## II. Broker"],
    ["4.1 Surveyor", "4.2 Broker"],
    ["1. **Surveyor** — go aboard.", "2. **Broker** — ring the owner."],
    ["Surveyor\n--------", "Broker\n------"],
    ["Surveyor:", "Broker:"],
    ['<role name="Surveyor">', '<role name="Broker">'],
    ["## Role 1: Surveyor", "**Role 2: Broker**"],
    ["### Reviewer 1 — Surveyor", "### Broker"],
    ["Role: Surveyor", "Final role: Broker"],
    ["Role: Surveyor", "Role 2: Broker"],
    ["Role 1: Surveyor", "Then be a broker."],
    ["Role 1, Surveyor: go aboard.", "Role 2, Broker: ring the owner."],
    ["ROLE 1 Surveyor: go aboard.", "ROLE 2 Broker: ring the owner."],
    ["Step 1, Surveyor: go aboard.", "Step 2, Broker: ring the owner."],
    ["ROLE 1 Surveyor. Go aboard.", "ROLE 2 Broker. Ring the owner."],
    ["Role A: Surveyor", "Role B: Broker"],
  ])("%s", (first, second) => expect(namesIn(withBodies(first, second))).toEqual(["surveyor", "broker"]));

  test.each([
    ["РОЛЬ 1 — Оценщик:", "РОЛЬ 2 — Главный юрист:"],
    ["Первая роль — оценщик", "Вторая роль — главный юрист"],
    ["Шаг 1. Выступи в роли оценщика.", "Шаг 2. Выступи в роли главного юриста."],
    ["Сначала ты — оценщик.", "Затем ты — главный юрист."],
    ["## Этап 1. Роль: оценщик", "## Этап 2. Роль: главный юрист"],
    ["Участник 1 (оценщик)", "Участник 2 (главный юрист)"],
    ["[ЭКСПЕРТ 1: Оценщик]", "[ЭКСПЕРТ 2: Главный юрист]"],
  ])("%s", (first, second) => expect(namesIn(withBodies(first, second))).toEqual(["оценщик", "главный юрист"]));

  test.each([
    [
      "### Кастелянша\nРоль: принимаешь бельё.",
      "### Горничная\nРоль: проверяешь приёмку.",
      ["кастелянша", "горничная"],
    ],
    ["## Приёмщица", "## Переводчица", ["приёмщица", "переводчица"]],
    ["## Surveyor\nRole: Checks the hull.", "## Broker\nRole: Sells the boat.", ["surveyor", "broker"]],
    ["## Survey\nRole: Surveyor", "## Sale\nRole: Broker", ["surveyor", "broker"]],
  ])("by the title or the label, whichever is a name: %s", (first, second, names) =>
    expect(namesIn(withBodies(first, second))).toEqual(names),
  );

  test("of a prompt that is quoted whole", () =>
    expect(namesIn("> **Surveyor**\n> Go aboard.\n\n> **Broker**\n> Sell it.\n")).toEqual(["surveyor", "broker"]));

  test("of a trade that we do not know, by its turn", () =>
    expect(namesIn(withBodies("### Surveyor (first)", "### Celebrant (second)"))).toEqual(["surveyor", "celebrant"]));

  test("with an ordinal in a title", () =>
    expect(namesIn(withBodies("## Location manager", "## First assistant director", "## Producer"))).toHaveLength(3));
});

describe("takes for no role", () => {
  const ROLES = withBodies("## Surveyor", "## Broker");
  test.each([
    [
      "other sections",
      `## What the owner sent\nA photo.\n\n## Berth sizes\nSmall.\n\n${ROLES}\n## House rules\nBe kind.\n`,
    ],
    ["levels of access", `Logins:\n  role 1: reader\n  role 2: admin\n\n${ROLES}`],
    ["numbered steps", `${ROLES}Step 1: Ring the owner.\nStep 2: Write to the bank.\n`],
    ["a fenced example", `${ROLES}\`\`\`\nRole 1: Pirate\nRole 2: Parrot\n\`\`\`\n`],
    ["a quotation", `${ROLES}> Role 1: Pirate\n> Steal it.\n> Role 2: Parrot\n`],
    ["a dialogue", `Customer: It leaks.\nSeller: It does not.\nCustomer: It does.\n\n${ROLES}`],
    ["a chat with times", `${ROLES}[22:03] Manager: it is down\n[22:04] Engineer: looking\n`],
    ["a word that ends like one", `${ROLES}Пароль 2FA не спрашивай. Контроль 3 пропусти.\n`],
  ])("%s", (_, text) => expect(namesIn(text)).toEqual(["surveyor", "broker"]));

  test("a sentence that opens with an emoji", () =>
    expect(
      namesIn(
        "🚚 Роль 1 – Логист\nСчитай.\n\n🚚 Роль 2 – Диспетчер\n🚚 Водитель может отказаться от рейса, тогда отдайте рейс другому.\n",
      ),
    ).toHaveLength(2));
});

test.each(["## Rules\nBe kind.", "---\nBe kind.", "For all roles:\nBe kind."])(
  "shares the text after the last role: %s",
  (tail) => {
    const { shared, roles } = planOf(`${withBodies("## Role 1: Surveyor", "## Role 2: Broker")}\n${tail}\n`);
    expect(shared.join("")).toContain("Be kind.");
    expect(roles[1]?.section.join("")).not.toContain("Be kind.");
  },
);

test("a half-typed file gives the roles so far", () => {
  const text = withBodies("## Role 1: Surveyor", "## Role 2: Broker");
  expect(namesIn(`${text}\`\`\`\n## Role 3: Notary\nSign {{`)).toEqual(["surveyor", "broker", "notary"]);
});

test("takes no role from a list of things, a few of which end like trades", () => {
  expect(namesIn("Use these:\n- Circuit breaker\n- Retries\n- Timeouts\n- Backoff\n- Load balancer\n")).toEqual([]);
});

test("tells numbered roles from the numbered steps under them", () => {
  const text = "1. Surveyor\nTasks:\n1. Count the crates.\n2. Weigh them.\n\n2. Broker\nTasks:\n1. Ring the owner.\n";
  expect(namesIn(text)).toEqual(["surveyor", "broker"]);
});
