import * as v from "valibot";
import { currentOf } from "../../src/rules/character/current";
import { dcvPartsOf, defensiveValue } from "../../src/rules/character/dcv";
import { characterFrom, figure } from "./figure";
import { rule, ruleset } from "./given";

export const character = rule(v.object({ preset: ruleset, ...figure.entries }), (given) => {
  const standing = characterFrom(given, given.preset);
  const { values, defenses, mass, size, knockbackResistance, movement, endPerPhase } = currentOf(standing);
  const defense = (type: "pd" | "ed") => ({
    total: defenses[type].total.value,
    resistant: defenses[type].resistant.value,
  });
  return {
    characteristics: { ...values, running: movement.running.value },
    pd: defense("pd"),
    ed: defense("ed"),
    dcv: defensiveValue({ ...dcvPartsOf(standing, false), levels: 0 }, "none", false).value,
    kg: mass.value,
    knockbackResistance: knockbackResistance.value - size.extraKnockback.value,
    endPerPhase: endPerPhase.value,
    orderDex: values.dex,
  };
});
