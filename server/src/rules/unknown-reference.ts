import { t } from "@vscode/l10n";
import { nameKey, nearestName } from "../language/names.ts";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Reference, Report, Role, Target } from "../model/chain.ts";
import { isReceived, type Received, receivedBy } from "../model/flow.ts";
import type { Named } from "../model/settings.ts";
import { sourceOf, takingsOf } from "./support/takings.ts";
import { renameTo, unpassed, unpassedFields } from "./support/unpassed.ts";

export const unknownReference: Rule = {
  id: "unknown-reference",
  severity: "error",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("A role uses a field, an input or a role that does not exist, comes later, or is not passed to it."),
    why: t(
      "The role would get nothing there and make a value up. A slot or a setting that names nothing is an error and blocks the run; a mention in running text is a warning.",
    ),
    fix: t("Replaces a misspelt name with the nearest one."),
  }),
  example: {
    flagged:
      "Role 1: Cost estimator\nPass on: Price, Duration.\n\nRole 2: Site manager\nWrite the final quote for {{Prise}}.\n",
    clean:
      "Role 1: Cost estimator\nPass on: Price, Duration.\n\nRole 2: Site manager\nWrite the final quote for {{Price}}.\n",
  },

  *check(chain) {
    const received = new Map<Role, Received>();
    const reaches = (role: Role, target: Target): boolean => {
      if (!received.has(role)) received.set(role, receivedBy(chain, role));
      return isReceived(chain, received.get(role) as Received, target);
    };
    const { references } = chain;
    for (const reference of [...references.filter(isCertain), ...references.filter((each) => !isCertain(each))]) {
      const { target, from } = reference;
      if (!target) yield unknown(chain, reference);
      else if (from && isUse(reference)) {
        const fault = whyUnavailable(chain, reference, from, target, reaches);
        if (fault)
          yield {
            span: reference.name.span,
            message: fault,
            ...(isCertain(reference) ? { blocksRun: true } : { atMost: "warning" }),
          };
        else if (target.kind === "role")
          yield* takingsOf(reference).flatMap((taking) => unpassed(chain, target.role, taking));
      }
    }
    yield* unpassedFields(chain);
  },
};

/** A wrong slot or setting blocks the run. A mention in running text does not, since we may have misread it. */
function isCertain({ form }: Reference): boolean {
  return form === "slot" || form === "setting";
}

/** "Pass it to Role 3" names a later role and needs nothing from it. */
function isUse(reference: Reference): boolean {
  const { form, setting, target } = reference;
  if (form === "setting") return setting === "receives" || setting === "returns_to" || setting === "verify";
  return form === "slot" || (target?.kind === "role" && sourceOf(reference) !== undefined);
}

function whyUnavailable(
  chain: Chain,
  { name, form, setting }: Reference,
  from: Role,
  target: Target,
  reaches: (role: Role, target: Target) => boolean,
): string | undefined {
  const distance = target.kind === "input" ? -1 : chain.roles.indexOf(target.role) - chain.roles.indexOf(from);
  const isSentBack = (role: Role): boolean => role.settings?.returnsTo !== undefined;
  if (distance >= 0 && setting === "returns_to") {
    return t('"{0}" does not come before "{1}", so work cannot be sent back to it.', name.text, from.name.text);
  }
  // A role may mention its own results, and a later role that sends the work back to it.
  if (distance >= 0 && form !== "slot" && form !== "setting" && target.kind !== "input") {
    if (distance === 0 || isSentBack(target.role) || form === "prose") return undefined;
  }
  if (distance >= 0)
    return t(
      '"{0}" comes only after "{1}" has run. Reorder the roles, or use an earlier value.',
      name.text,
      from.name.text,
    );
  if (setting === "returns_to" || reaches(from, target)) return undefined;
  return t('"{0}" is not passed to "{1}". Add it to the role\'s "receives".', name.text, from.name.text);
}

function unknown(chain: Chain, reference: Reference): Report {
  const { name, form, setting } = reference;
  if (form === "number") {
    return { span: name.span, message: t('There is no "{0}" in this chain.', name.text), atMost: "warning" };
  }
  // The same name is not suggested: it exists, but cannot be used in this place.
  const known = candidates(chain, reference).filter((other) => nameKey(other) !== nameKey(name.text));
  const nearest = nearestName(name.text, known);
  const isRole = setting === "roles" || setting === "returns_to";
  const fault = isRole
    ? t('No role is named "{0}".', name.text)
    : setting === "verify"
      ? t('No input is named "{0}".', name.text)
      : t('No field or input is named "{0}".', name.text);
  const advice = nearest
    ? t('Did you mean "{0}"?', nearest)
    : known.length > 0 && t("The names here are: {0}.", known.slice(0, 8).join(", "));
  return {
    span: name.span,
    message: advice ? `${fault} ${advice}` : fault,
    blocksRun: true,
    fixes: nearest ? [renameTo(name, nearest)] : [],
  };
}

function candidates({ roles, inputs }: Chain, { name, setting, from, form }: Reference): string[] {
  const namesOf = (list: { name: Named }[]): string[] => list.map((each) => each.name.text);
  if (setting === "roles" || setting === "returns_to") return namesOf(roles);
  if (setting === "verify") return namesOf(inputs);
  const earlier = from && (form === "slot" || setting === "receives") ? roles.slice(0, roles.indexOf(from)) : roles;
  const fields = earlier.flatMap((role) =>
    namesOf(role.handoff?.fields ?? []).map((field) =>
      name.text.includes(".") ? `${role.name.text}.${field}` : field,
    ),
  );
  return [...new Set([...fields, ...namesOf(inputs), ...(setting === "receives" ? namesOf(earlier) : [])])];
}
