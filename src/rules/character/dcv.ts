/** A character's DCV as it stands now. */
import { roundHalfUp } from "../core/rounding";
import { plus, sum, type Term, type Total } from "../core/total";
import { type Condition, unconsciousness } from "../state/conditions";
import { type MarkOf, marksOf } from "../state/lasting-effects";
import { type Character, conditionsOf, isDoing, valuesOf } from "./character";
import { levelsInDcv } from "./levels";
import { bestDefensive } from "./maneuver-uses";
import { isAtNoncombatSpeed } from "./movement";

export const SURPRISES = ["none", "inCombat", "outOfCombat"] as const;
export type Surprise = (typeof SURPRISES)[number];

/** What a DCV is made of. */
export interface Guard {
  /** The CV against this attack: the mental one against a mental attack. */
  dcv: number;
  levels: number;
  maneuvers: Term[];
  halvedBy: string | null;
  entangle: MarkOf<"entangled"> | null;
  conditions: Condition[];
}

const DODGE_DCV = 3;
const HAYMAKER_DCV = -5;
export const ROLL_WITH_PUNCH = -2;

function stanceTerms(character: Character): Term[] {
  const defensive = (label: "block" | "dodge", usual: number): Term => {
    const martial = bestDefensive(character, label);
    return martial ? { label, name: martial.name, value: martial.system.dcv } : { label, value: usual };
  };
  return [
    ...(isDoing(character, "dodge") ? [defensive("dodge", DODGE_DCV)] : []),
    ...(isDoing(character, "block") ? [defensive("block", 0)] : []),
    ...(isDoing(character, "ride") ? [{ label: "ride", value: ROLL_WITH_PUNCH }] : []),
    ...(isDoing(character, "haymaker") ? [{ label: "haymaker", value: HAYMAKER_DCV }] : []),
  ];
}

/** The grip of `attacker` is left out, since that attacker may choose to let go. */
export function guardOf(character: Character, mental: boolean, attacker?: string): Guard {
  const { dcv, dmcv } = valuesOf(character.stored);
  const { marks, footing, ruleset } = character;
  const conditions = conditionsOf(character);
  if (mental) return { dcv: dmcv, levels: 0, maneuvers: [], halvedBy: null, entangle: null, conditions };
  const halving = {
    held: marksOf(marks, "held").some(({ style, other }) => style !== "carry" && other !== attacker),
    holding:
      !ruleset.house.grabs && marksOf(marks, "holding").some(({ style, remote }) => style !== "carry" && !remote),
    blind: character.statuses.includes("blind"),
    multiple: footing?.multiple ?? false,
    brace: isDoing(character, "brace"),
    recover: isDoing(character, "recover") && !ruleset.house.recovering,
    noncombat: isAtNoncombatSpeed(character),
  };
  return {
    dcv,
    levels: levelsInDcv(character),
    maneuvers: [...stanceTerms(character), ...(footing?.maneuvers ?? [])],
    halvedBy: Object.entries(halving).find(([, applies]) => applies)?.[0] ?? null,
    entangle: marksOf(marks, "entangled")[0] ?? null,
    conditions,
  };
}

function halfDcvCause({ conditions, halvedBy }: Guard, surprise: Surprise): string | null {
  if (surprise !== "none") return "surprised";
  return conditions.find((condition) => condition === "stunned" || condition === "prone") ?? halvedBy;
}

/** Half DCV comes last and only once, however many causes there are. Mental DCV is never halved. */
export function defensiveValue(guard: Guard, surprise: Surprise, mental: boolean): Total {
  const base = { label: mental ? "dmcv" : "dcv", value: guard.dcv };
  const helpless = unconsciousness(guard.conditions) ?? (guard.entangle && "entangled");
  if (helpless) return sum(base, { label: helpless, value: -base.value });
  const total = sum(base, { label: "levels", value: guard.levels }, ...guard.maneuvers);
  const cause = mental ? null : halfDcvCause(guard, surprise);
  const half = Math.min(total.value, roundHalfUp(total.value / 2));
  return cause ? plus(total, { label: cause, value: half - total.value }) : total;
}

export function currentDcv(character: Character, mental: boolean): Total {
  return defensiveValue(guardOf(character, mental), "none", mental);
}
