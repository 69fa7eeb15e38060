/** An item in a stat block's words, without its cost. */
import { ROLLABLE } from "../../../rules/character/characteristics";
import { isOneOf } from "../../../rules/core/one-of";
import { characteristicRoll } from "../../../rules/dice/success";
import type { StoredFramework, StoredLevels, StoredManeuver, StoredSkill } from "../../../rules/powers/stored";
import { table } from "../../entry";
import type { TypedItemData } from "../../result";
import { modifiersText } from "./modifiers";
import { powerText } from "./powers";
import { capitalised, type Writing } from "./words";

export type NamedItem = TypedItemData & { name: string };

function signed(value: number): string {
  return `${value < 0 ? "" : "+"}${String(value)}`;
}

/** A name that only says what the item is goes without saying. */
function named(name: string, text: string, label = text): string {
  return name === "" || name === text || name === label ? text : `${name.replace(/[:;]/g, "")}: ${text}`;
}

function frameworkText(name: string, { kind, reserve, modifiers }: StoredFramework, writing: Writing): string {
  const shared = modifiersText(modifiers, writing).replace(/^[,;] /, "; all slots ");
  if (kind === "list") return name + (shared || "; all slots");
  const [label, size] =
    kind === "elementalControl"
      ? ["Elemental Control", `${String(2 * reserve)}-point powers`]
      : [kind === "pool" ? "Variable Power Pool" : "Multipower", `${String(reserve)}-point reserve`];
  return named(name, `${label}, ${size}`, label) + shared;
}

function skillText(name: string, { characteristic, bonus }: StoredSkill, { stats }: Writing): string {
  const value = isOneOf(ROLLABLE, characteristic) ? stats[characteristic] : undefined;
  return `${name} ${String((value === undefined ? 11 : characteristicRoll(value)) + bonus)}-`;
}

const SCOPES = table({
  combat: "All Combat",
  physical: "HTH and Ranged Combat",
  melee: "HTH Combat",
  ranged: "Ranged Combat",
  mental: "Mental Combat",
  meleeMental: "HTH and Mental Combat",
  rangedMental: "Mental and Ranged Combat",
  martial: "Martial Maneuvers",
  skills: "all Non-Combat Skills",
  perception: "Perception rolls",
  dex: "all Agility Skills",
  int: "all Intellect Skills",
  pre: "all Interaction Skills",
});

const USES = table({ ocv: " OCV", dcv: " DCV", range: " vs. Range", location: " vs. Hit Location" });

function levelsText({ scope, covers, buys, count }: StoredLevels): string {
  if (scope === "overall") return `${signed(count)} Overall`;
  if (scope === "physical" && buys === "dcv") return `${signed(count)} with DCV`;
  return `${signed(count)}${USES.get(buys) ?? ""} with ${SCOPES.get(scope) ?? covers}`;
}

function maneuverText(name: string, { effect, damage, ocv, dcv, dcs, velocity, falls }: StoredManeuver): string {
  const parts = [
    capitalised(effect),
    ...(damage === "normal" ? [] : [damage === "nnd" ? "NND" : capitalised(damage)]),
    ...(dcs > 0 ? [`+${String(dcs)} DC`] : []),
    ...(velocity ? ["+v/5"] : []),
    ...(falls === "none" ? [] : [falls === "both" ? "You Fall, Target Falls" : "Target Falls"]),
  ];
  return `${name}: ${signed(ocv)} OCV, ${signed(dcv)} DCV, ${parts.join(", ")}`;
}

export function itemText(item: NamedItem, writing: Writing): string {
  const { name } = item;
  switch (item.type) {
    case "trait":
      return name;
    case "skill":
      return skillText(name, item.system, writing);
    case "levels":
      return named(name, levelsText(item.system));
    case "maneuver":
      return maneuverText(name, item.system);
    case "framework":
      return frameworkText(name, item.system, writing);
    default: {
      const [usual, size] = powerText(item, writing);
      const label = usual === "Nightvision" && /^(?:infrared|ultraviolet) perception$/i.test(name) ? name : usual;
      return named(name, `${label} ${size}`.trim(), label) + modifiersText(item.system.modifiers, writing);
    }
  }
}
