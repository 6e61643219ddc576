// The refund example, and what a model might say in it.
import { readFileSync } from "node:fs";
import type { ModelServer, Scripted } from "../../support/model-server.ts";

export const REFUND = readFileSync("examples/refund.roles.md", "utf8");

export const ANSWER =
  "Dear Dana, we are sorry that two plates in order TB-40718 arrived broken. We are refunding **$78**, and the money arrives within 5 business days. Your ticket is now closed.";

export const CLAIM: Scripted = {
  fields: {
    "Order number": "TB-40718",
    Damage: "Two of six dinner plates broken",
    "At fault": { value: "carrier", reason: "The box was crushed on one side." },
    Evidence: "photos",
  },
};

export function pricing(orderTotal: number): Scripted {
  const refund = { value: "$78", reason: "A third of the order, plus 10% as an apology." };
  return { fields: { "Order total": { value: orderTotal, unit: "$" }, Refund: refund } };
}

export function scriptRefund(models: ModelServer, orderTotal = 180) {
  models.scriptRole("Claims analyst", CLAIM);
  models.scriptRole("Refund accountant", pricing(orderTotal));
  models.scriptRole("Head of support", ANSWER);
}

export const RUSSIAN_REFUND = readFileSync("examples/ru/refund.roles.md", "utf8");

export function scriptRussianRefund(models: ModelServer, orderTotal = 9000) {
  models.scriptRole("Специалист по претензиям", {
    fields: {
      "Номер заказа": "ТБ-40718",
      Ущерб: "Две тарелки из шести",
      Виновник: { value: "перевозчик", reason: "Коробка смята с одного бока." },
      Доказательства: "фото",
    },
  });
  models.scriptRole("Бухгалтер по возвратам", {
    fields: {
      "Сумма заказа": { value: orderTotal, unit: "₽" },
      Возврат: { value: "3900 ₽", reason: "Треть заказа и 10% в качестве извинения." },
    },
  });
  models.scriptRole(
    "Руководитель поддержки",
    "Дарья, нам жаль, что две тарелки из заказа ТБ-40718 разбились. Мы возвращаем **3900 ₽**, деньги придут в течение 5 рабочих дней. Обращение закрыто.",
  );
}
