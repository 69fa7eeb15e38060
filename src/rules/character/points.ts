/** The points that a character has spent, against those that it has. Nothing is refused for them. */
import { readEdition } from "../core/ruleset";
import { addUp } from "../core/total";
import { ITEM_TYPES } from "../powers/stored";
import type { Character } from "./character";
import { asBought, characteristicsCost, type PricedItem, workedOutCost } from "./costs";
import { experienceOf } from "./experience";

/** `stored` is without Active Effects, which nobody pays for. */
export type Built = Pick<Character, "stored" | "items">;

export const POINT_GROUPS = ["powers", "maneuvers", "skills", "traits", "complications"] as const;
type PointGroup = (typeof POINT_GROUPS)[number];

export interface ItemCost {
  id: string;
  name: string;
  group: PointGroup;
  /** Null if it is not known. A complication's are the points that it gives. */
  points: number | null;
  typed: boolean;
}

export interface Points {
  items: ItemCost[];
  /** Null for a vehicle or another thing, whose characteristics have prices of their own. */
  characteristics: number | null;
  /** The known costs in each group. */
  groups: Record<PointGroup, number>;
  spent: number;
  /** What complications do to the base: edition 5 adds those that count, and edition 6 takes off those that are missing. */
  fromComplications: number;
  experience: number;
  /** Null while the base is not set. */
  available: number | null;
}

function groupOf({ type, system }: PricedItem): PointGroup {
  if (type === "maneuver") return "maneuvers";
  if (type === "skill" || type === "levels") return "skills";
  if (type !== "trait" || system.category === "power" || system.category === "equipment") return "powers";
  return system.category === "complication" ? "complications" : "traits";
}

function itemCosts({ stored, items }: Built): ItemCost[] {
  const all = ITEM_TYPES.flatMap((type) =>
    items[type].map((item) => ({ ...item, type }) as PricedItem & { id: string }),
  );
  const edition = readEdition(stored.edition);
  return all.map((item) => {
    const { cost } = item.system;
    const group = groupOf(item);
    // Some sheets print a complication's points with a minus sign.
    const typed = cost !== null && group === "complications" ? Math.abs(cost) : cost;
    const points =
      typed ?? workedOutCost(asBought(item, edition, stored.characteristics.str), edition, items.framework);
    return { id: item.id, name: item.name, group, points, typed: typed !== null };
  });
}

export function pointsOf(built: Built): Points {
  const { stored } = built;
  const { base, complicationLimit: limit, other } = stored.points;
  const items = itemCosts(built);
  const totalOf = (group: PointGroup): number => addUp(items.map((item) => (item.group === group && item.points) || 0));
  const groups = Object.fromEntries(POINT_GROUPS.map((group) => [group, totalOf(group)])) as Points["groups"];
  const { complications, ...bought } = groups;
  const characteristics = stored.inanimate ? null : characteristicsCost(stored);
  const counted = Math.min(complications, limit ?? Infinity);
  const fromComplications = readEdition(stored.edition) === 5 ? counted : counted - (limit ?? counted);
  const experience = experienceOf(stored.experience);
  return {
    items,
    characteristics,
    groups,
    spent: (characteristics ?? 0) + addUp(Object.values(bought)) + other,
    fromComplications,
    experience,
    available: base === null ? null : base + fromComplications + experience,
  };
}
