/** What a power is, in the words of the rulebook, to go beside its nickname. */
import { readEdition } from "../../rules/core/ruleset";
import { isNothing, parseDice } from "../../rules/dice/dice";
import { DEFENSE_KINDS } from "../../rules/powers/defense-kinds";
import type { StoredAttack, StoredDefense } from "../../rules/powers/stored";
import type { Translate } from "../text";

/** Null for any attack but normal or killing damage with dice of its own: its kind names it well enough. */
export function damagePowerName(t: Translate, { kind, dice, addsStr, ranged }: StoredAttack): string | null {
  const own = parseDice(dice);
  if (!own || isNothing(own)) return null;
  if (kind === "normal") return t(addsStr ? "sheet.power.handToHand" : "sheet.power.blast");
  if (kind === "killing") return t(addsStr || !ranged ? "sheet.power.hka" : "sheet.power.rka");
  return null;
}

/** Blank for a mix of defenses, which has no name. */
export function defensePowerName(t: Translate, { kind }: StoredDefense, builtIn: number): string {
  if (kind === "forceField" && readEdition(builtIn) === 6) return t("sheet.power.resistantProtection");
  return kind !== "mixed" && kind in DEFENSE_KINDS ? t(`defenseKind.${kind}.name`) : "";
}

/** What `text` says besides the name that it may start with: a power called Flight needs only its "10″". */
export function beyondName(text: string, name: string): string {
  const rest = text.slice(name.length);
  const repeats = text.toLowerCase().startsWith(name.toLowerCase()) && /^([\s,:;]|$)/.test(rest);
  return repeats ? rest.replace(/^[\s,:;·]+/, "") : text;
}
