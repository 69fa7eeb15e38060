/** What a character's working powers give it, and the totals that follow. */
import type { Edition } from "../core/ruleset";
import { plus, sum, type Term, type Total } from "../core/total";
import { readValues, scaledValues } from "../powers/fields";
import type { Grant, Stat } from "../powers/grants";
import { POWER_KINDS } from "../powers/power-kinds";
import type { PowerState } from "./power-states";

/** A grant with the power that it comes from. */
export type OwnedGrant = Grant & { from: PowerState };

export function grantsOf(powers: readonly PowerState[], edition: Edition): OwnedGrant[] {
  return powers.flatMap((from) => {
    const { item, working, share } = from;
    const kind = item.type === "power" && working ? POWER_KINDS[item.system.kind] : undefined;
    if (item.type !== "power" || !kind?.whileOn) return [];
    const values = scaledValues(kind.fields, readValues(kind.fields, item.system.values), share);
    return kind.whileOn(values, edition).map((grant) => ({ ...grant, from }));
  });
}

export function grantsOfKind<Kind extends Grant["kind"]>(
  grants: readonly OwnedGrant[],
  kind: Kind,
): (OwnedGrant & { kind: Kind })[] {
  return grants.filter((grant): grant is OwnedGrant & { kind: Kind } => grant.kind === kind);
}

/** What powers add to one number, each under its power's name. */
export function termsOf(grants: readonly OwnedGrant[], stat: Stat): Term[] {
  return grantsOfKind(grants, "add")
    .filter((grant) => grant.stat === stat)
    .map(({ from, value }) => ({ label: "power", name: from.item.name, value }));
}

/** A number with all that is added to it. What multiplies it comes last, and is shown by the difference that it makes. */
export function totalOf(grants: readonly OwnedGrant[], stat: Stat, base: number, more: readonly Term[] = []): Total {
  return grantsOfKind(grants, "multiply")
    .filter((grant) => grant.stat === stat)
    .reduce(
      (total, { from, value }) =>
        plus(total, { label: "power", name: from.item.name, value: total.value * (value - 1) }),
      sum({ label: "base", value: base }, ...termsOf(grants, stat), ...more),
    );
}
