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
  const refund = { value: 78, unit: "USD", reason: "A third of the order, plus 10% as an apology." };
  return { fields: { "Order total": { value: orderTotal, unit: "USD" }, Refund: refund } };
}

export function scriptRefund(models: ModelServer, { orderTotal = 180, answer = ANSWER } = {}) {
  models.scriptRole("Claims analyst", CLAIM);
  models.scriptRole("Refund accountant", pricing(orderTotal));
  models.scriptRole("Head of support", answer);
}
