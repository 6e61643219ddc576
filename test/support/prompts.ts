/** A chain with no finding. */
export const CLEAN = `Plan the delivery for {{address}}.

## Role 1: Freight dispatcher
Pick the van and the route.
Pass to the next role:
Van: [plate]
Distance: [number]

## Role 2: Fleet cost accountant
Price the trip from {{Distance}} at $2 a mile.
Write the final quote for the customer and finish the task.
`;

/** The same chain with one `hedging` finding, at line 4, column 1, whose fix gives `CLEAN`. */
export const HEDGED = CLEAN.replace("Pick the van", "Maybe pick the van");

/** The same chain with one finding whose fix keeps the meaning and gives `CLEAN`. */
export const IDLE_COMMENT = CLEAN.replace("Pick", "<!-- rolechain-disable-next-line hedging -->\nPick");

/** A Russian chain with one `hedging` finding, on line 2. */
export const HEDGED_RU = `## Роль 1: Диспетчер грузоперевозок
По возможности выбери фургон и маршрут.
Передай следующей роли:
Фургон: [номер]
Расстояние: [число]

## Роль 2: Бухгалтер автопарка
Рассчитай цену рейса по 40 ₽ за километр.
Напиши итоговый ответ клиенту и заверши задачу.
`;

/** A Claude Code subagent with one `hedging` finding, on line 6. */
export const SUBAGENT = `---
name: invoice-auditor
description: Audits supplier invoices.
---
You are an auditor of supplier invoices.
Maybe check the totals.
Return a table with the columns Invoice and Error.
`;
