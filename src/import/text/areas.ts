/** In the 5th edition an area's size follows from its points, unless more was bought. A printed size says so. */
import { areaOfEffect } from "../../rules/powers/modifiers/area-of-effect";
import { readStoredModifier } from "../../rules/powers/modifiers/stored";
import { readPower } from "../../rules/powers/read-power";
import type { Converted } from "../conversion";
import { find } from "../entry";
import { nearest } from "../remarks";
import { takeMetres } from "./wording/sizes";
import { Words } from "./wording/words";

export function takePrintedArea({ item, conversion: { purchase, edition } }: Converted): void {
  const area = edition === 5 ? find(purchase.own, "AOE", "EXPLOSION") : undefined;
  const isSized = area !== undefined && !/hex|any|lose|-\d ?DC/i.test(area.alias);
  const printed = isSized ? takeMetres(new Words(area.alias)) : undefined;
  if (printed === undefined || item.type !== "attack") return;
  const usual = readPower(item.system, edition, 0);
  if (typeof usual === "string" || usual.size === printed) return;
  const metres = nearest(printed, areaOfEffect.fields.metres.limits);
  item.system.modifiers = item.system.modifiers
    .map(readStoredModifier)
    .map((each) => (each.key === areaOfEffect.key ? { ...each, values: { ...each.values, metres } } : each));
}
