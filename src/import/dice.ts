import type { Edition } from "../rules/core/ruleset";
import type { Dice } from "../rules/dice/dice";
import { type Entry, find, words } from "./entry";

const ROLLED = words(`
  ENERGYBLAST HANDTOHANDATTACK HKA RKA EGOATTACK MINDCONTROL TELEPATHY MENTALILLUSIONS MINDSCAN FLASH ENTANGLE
  DRAIN HEALING AID DISPEL SUPPRESS SUCCOR TRANSFER TRANSFORM LUCK UNLUCK`);

/** Its own dice, without STR. Null for a power whose levels are not dice. */
export function diceOf({ what, levels, adders }: Entry, edition: Edition): Dice | null {
  if (!ROLLED.has(what) && !(what === "ABSORPTION" && edition === 5)) return null;
  const whole = Math.max(0, Math.floor(levels));
  // This adder is one more die, less 1.
  if (find(adders, "MINUSONEPIP")) return { whole: whole + 1, extra: "minusOne" };
  return { whole, extra: find(adders, "PLUSONEHALFDIE") ? "half" : find(adders, "PLUSONEPIP") ? "pip" : "none" };
}
