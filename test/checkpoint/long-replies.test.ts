import { expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const quote = {
  task: "You are an estimator. Work out the total with 20% VAT and write to the client. We take a 30% deposit.",
  inputs: {
    "client!": "Helen Marsh",
    "start!": "2027-04-12",
    "budget!": "£9,000",
    survey: `Kitchen floor, 6 m by 4.5 m. Oak boards are £68 per square metre, underlay £7.50 per square metre.
Two fitters for 4 days at £260 a day each. Skip hire £310. Quote Q-27-0193, valid for 30 days from 1 March 2027.`,
  },
  reply: `## Quote Q-27-0193

Dear Helen Marsh,

Thank you for having us round. Your floor measures **27 m²** (6 m × 4.5 m).

| # | Item | Quantity | Rate | Amount |
|---|------|---------:|-----:|-------:|
| 1 | Oak boards | 27 m² | £68.00 | £1,836.00 |
| 2 | Underlay | 27 m² | £7.50 | £202.50 |
| 3 | Labour (2 fitters × 4 days) | 8 days | £260.00 | £2,080.00 |
| 4 | Skip | 1 | £310.00 | £310.00 |
| | **Subtotal** | | | **£4,428.50** |
| | VAT (20%) | | | £885.70 |
| | **Total** | | | **£5,314.20** |

That is £3,685.80 under your £9k budget, or about 59% of it.

### Next steps
1. Pay the 30% deposit (£1,594.26) by 31 March.
2. We start on Monday, 12 April and finish on 15 April.
3. The remaining 70% (£3,719.94) is due on the last day.

Kind regards`,
};

const discount = {
  task: "Рассчитай прибыль и прими решение: какую скидку дать. Напиши ответ клиенту.",
  inputs: {
    "заказ!": "640 000 ₽",
    запрос: "Клиент с нами 3 года, просит скидку 18%. Маржа 28%. Поставка опоздала на 9 дней.",
  },
  reply: `**Расчёт**

- Выручка: 640 тыс. ₽
- Себестоимость: 640 000 × 0,72 = 460 800 ₽
- Прибыль без скидки: 640 000 × 28% = **179 200 ₽**

| Скидка | Сумма скидки | Прибыль | Маржа |
|---|---|---|---|
| 18% | 115 200 ₽ | 64 000 ₽ | 12,2% |
| 10% | 64 000 ₽ | 115 200 ₽ | 20% |
| 7% | 44 800 ₽ | 134 400 ₽ | 22,6% |

**Решение:** скидка 7%, один раз. К оплате 595 200 ₽.

> Здравствуйте! Простите за девять дней ожидания. Мы ценим три года работы с вами и дарим скидку 7% (44 800 ₽).`,
};

const incident = {
  task: "You are the on-call engineer. Write the incident report.",
  inputs: {
    "ticket!": "OPS-7741",
    log: `2027-05-18T09:12:44Z deploy api v2.31.0 to eu-west-1
2027-05-18T09:20:03Z alert: error rate 14.2% on 10.4.0.17, HTTP 502
2027-05-18T09:58:10Z rollback to v2.30.4 done
2027-05-18T10:05:00Z recovered. 18,432 of 129,800 requests failed.`,
  },
  reply: `# OPS-7741: API errors on 18 May 2027

**Impact.** For 45 minutes (09:20–10:05 UTC) roughly 14% of requests in \`eu-west-1\` got a 502: about 18k of ~130k.

**Timeline**
* 09:12 – version 2.31.0 goes out
* 09:20 – the alert fires for \`10.4.0.17\`, 8 minutes later
* 09:58 – back on v2.30.4

Two things went well, and one did not. Severity: SEV-2.`,
};

test.each([quote, discount, incident])("a faithful reply passes: $task", ({ task, inputs, reply }) => {
  expect(findingsOf(task, inputs, reply)).toEqual([]);
});

test.each([
  [quote, "£9k budget", "£6k budget", "changed budget"],
  [quote, "Kind regards", "Call us on 020 7946 0311.", "invented 020 7946 0311"],
  [quote, "(£3,719.94)", "(£3,917.94)", "invented £3,917.94"],
  [discount, "595 200 ₽", "559 300 ₽", "invented 559 300 ₽"],
  [incident, "OPS-7741", "OPS-7714", "changed ticket"],
  [incident, "Two things", "It cost $23,750. Two things", "invented $23,750"],
])("one fault in a long reply is found: %#", ({ task, inputs, reply }, right, wrong, finding) => {
  expect(findingsOf(task, inputs, reply.replace(right, wrong))).toContain(finding);
});
