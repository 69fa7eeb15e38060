import { switchPower } from "../../client/character/powers";
import { powerState } from "../../rules/character/current";
import { HERO_IDENTITY, isSwitchedOn } from "../../rules/clock/power-use";
import { characterOf } from "../../world/character";
import type { ReadonlyActor } from "../../world/documents";
import { client } from "../apps/client";
import { refusal } from "../core/notifications";
import { world } from "../readers/world";

/** Switches for a macro, which may name the side that it wants, and may name an item that has no switch. */
export async function switchTo(actor: ReadonlyActor, id: string, on: unknown): Promise<void> {
  if (on !== undefined && typeof on !== "boolean") {
    throw refusal("needsWord", { given: JSON.stringify(on), words: "true, false" });
  }
  const character = characterOf(world, actor);
  const item = actor.items.find((each) => each.id === id);
  const isPlainSwitch = id === HERO_IDENTITY || item?.type === "trait" || item?.type === "framework";
  if (!isPlainSwitch && !powerState(character, id)?.build.switched)
    throw refusal("noSwitch", { name: item?.name ?? id });
  const isOn = item?.type === "trait" ? item.system.active : isSwitchedOn(character, id);
  if (on !== isOn) await switchPower(client, actor, id);
}
