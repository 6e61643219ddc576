// Prompts made to measure, the same on every run. Made-up names give them as many distinct words as real ones have.
const WORDS = {
  en: {
    role: "Role",
    jobs: ["Freight dispatcher", "Tax auditor", "Contract lawyer", "Release engineer", "Assistant", "Copy editor"],
    verbs: ["Check", "Compare", "List", "Estimate", "Summarise", "Review", "Calculate", "Choose", "Explain", "Rank"],
    things: ["the open invoices", "each supplier's offer", "the failing tests", "all delivery dates", "the main risks"],
    tails: [
      "against the records of NAME, and note what differs",
      "for NAME (order `NAME-NUMBER`), within a budget of $NUMBER",
      'before you answer, and never write "maybe" in the verdict',
      "so that **NAME** can sign off in NUMBER days",
      "when the NAME service reports more than NUMBER errors",
    ],
    faults: ["If possible, check the totals.", "Offer a reasonable discount.", "Try to keep the list short."],
    handoff: "Pass to the next role:\nTotal NAME: [amount]\nRisk NAME: [high / medium / low] — [why]",
    closure: "Write the final answer for the customer, and finish the task.",
  },
  ru: {
    role: "Роль",
    jobs: ["Диспетчер перевозок", "Налоговый аудитор", "Юрист по договорам", "Помощник", "Литературный редактор"],
    verbs: ["Проверь", "Сравни", "Перечисли", "Оцени", "Изучи", "Рассчитай", "Выбери", "Объясни", "Найди"],
    things: ["открытые счета", "предложения поставщиков", "упавшие тесты", "все сроки доставки", "главные риски"],
    tails: [
      "по записям компании NAME и отметь расхождения",
      "для NAME (заказ `NAME-NUMBER`) в пределах NUMBER ₽",
      "до ответа и не пиши «возможно» в выводе",
      "так, чтобы **NAME** согласовал их за NUMBER дней",
    ],
    faults: ["По возможности сверь суммы.", "Предложи разумную скидку.", "Постарайся сократить список."],
    handoff: "Передай следующей роли:\nСумма NAME: [число]\nРиск NAME: [высокий / средний / низкий] — [почему]",
    closure: "Напиши итоговый ответ клиенту и заверши задачу.",
  },
};

export interface Shape {
  seed: number;
  language?: keyof typeof WORDS;
  roles: number;
  linesPerRole: number;
}

export function roleFile({ seed, language = "en", roles, linesPerRole }: Shape): string {
  const words = WORDS[language];
  const { fill, pick, body } = writer(seed, words);
  const sections = Array.from({ length: roles }, (_, index) => [
    `## ${words.role} ${index + 1}: ${pick(words.jobs)} ${fill("NAME")}`,
    body(linesPerRole),
    index < roles - 1 ? fill(words.handoff) : words.closure,
  ]);
  return `${sections.flat().join("\n\n")}\n`;
}

/** Of each five files of about 8 KB, three are subagents, one is an English chain and one a Russian chain. */
export function promptFolder(count: number): [string, string][] {
  return Array.from({ length: count }, (_, seed) => {
    const team = `team-${Math.floor(seed / 25)}`;
    if (seed % 5 === 0) return [`${team}/${seed}.roles.md`, roleFile({ seed, roles: 4, linesPerRole: 34 })];
    if (seed % 5 === 1)
      return [`${team}/${seed}.roles.md`, roleFile({ seed, language: "ru", roles: 3, linesPerRole: 28 })];
    const header = `---\nname: agent-${seed}\ndescription: Reviews invoices before they are paid.\ntools: Read, Grep\n---`;
    const text = [header, "You are a tax auditor.", writer(seed, WORDS.en).body(145), "Return a list of the faults.\n"];
    return [`${team}/.claude/agents/agent-${seed}.md`, text.join("\n\n")];
  });
}

function writer(seed: number, words: typeof WORDS.en) {
  let state = seed + 1;
  const below = (limit: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const pick = (list: string[]): string => list[below(list.length)];
  const syllable = (): string => pick([..."bdfgklmnprstvz"]) + pick([..."aeiou"]);
  const fill = (text: string): string =>
    text
      .replaceAll("NAME", () => pick([..."BDKLMRT"]) + pick([..."aeiou"]) + syllable() + pick([..."klnrs"]))
      .replaceAll("NUMBER", () => String(2 + below(900)));
  const sentence = (): string =>
    below(40) === 0 ? pick(words.faults) : fill(`${pick(words.verbs)} ${pick(words.things)} ${pick(words.tails)}.`);
  const line = (_: unknown, index: number): string => {
    const place = index % 12;
    if (place === 0) return fill("### NAME");
    if (place === 1 || place === 4 || place === 11) return "";
    return place < 4 ? sentence() : `- ${sentence()}`;
  };
  return { fill, pick, body: (lines: number): string => Array.from({ length: lines }, line).join("\n") };
}
