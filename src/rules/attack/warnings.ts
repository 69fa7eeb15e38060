import { unconsciousness } from "../character/conditions";
import type { Dice } from "../dice/dice";
import { METRES_PER_HEX } from "../distance";
import type { Warning } from "./notices";
import type { Choices, Defender, Situation } from "./situation";
import { takedownFor, takedownLine } from "./takedown";

/** The next hex, with room for a diagonal on a square grid. */
const REACH_METRES = METRES_PER_HEX * 1.5;

function targetWarnings(
  situation: Situation,
  choices: Choices,
  dice: Dice,
  target: Defender,
  index: number,
): Warning[] {
  const { attacker, power } = situation;
  const chosen = choices.surprised[index] ?? "none";
  const awake = !unconsciousness(target.conditions);
  const line = choices.takedown ? takedownLine(situation, target, dice) : null;

  const warnings: Warning[] = [];
  if (!power.ranged && target.metres > REACH_METRES) warnings.push({ code: "outOfReach" });
  if (!power.ranged && !power.mental && target.blockOcv !== null && awake) warnings.push({ code: "blocking" });
  if (target.tier === "incompetent" && target.tierKnown) warnings.push({ code: "frail" });
  if (line && !takedownFor(situation, target, dice)) {
    warnings.push({ code: "shortOfTakedown", values: { dice: line.dice } });
  }
  if (chosen !== "none" && target.defenseManeuver && awake) warnings.push({ code: "defenseManeuver" });
  if (chosen === "none" && attacker.unseen && awake) warnings.push({ code: "unseenAttacker" });
  return warnings.map((warning) => ({ ...warning, target: index }));
}

export function warningsFor(situation: Situation, choices: Choices, dice: Dice, burnDice: number): Warning[] {
  const warnings = situation.targets.flatMap((target, index) =>
    targetWarnings(situation, choices, dice, target, index),
  );
  if (choices.spreadAreas > 0 && choices.layout === "bent") warnings.push({ code: "bentLine" });
  const { timing } = situation.attacker;
  if (timing !== "ready") warnings.push({ code: timing });
  if (burnDice > 0) warnings.push({ code: "burnsStun", values: { dice: burnDice } });
  if (situation.power.area) warnings.push({ code: "areaByHand" });
  if (situation.power.autofire) warnings.push({ code: "autofireByHand" });
  return warnings;
}
