/** A character's powers of every type, each with its build. */
import { readEdition } from "../core/ruleset";
import { type Build, buildOf, type Parent } from "../powers/build";
import { enduranceReserve } from "../powers/power-kinds/endurance-reserve";
import { POWER_TYPES, type StoredPower, type TypedPower } from "../powers/stored";
import type { Character, Items, Owned } from "./character";

export type OwnedPower = TypedPower & Omit<Owned<unknown>, "system">;

export function ownedPowers(items: Items): OwnedPower[] {
  return POWER_TYPES.flatMap((type) => items[type].map((item) => ({ ...item, type }) as OwnedPower));
}

/** The framework that a power is a slot of and the lists that it is in, from the nearest. */
export function parentsOf(
  frameworks: readonly Parent[],
  { framework = "", list }: Partial<Pick<StoredPower, "framework">> & Pick<StoredPower, "list">,
): Parent[] {
  const ids = new Set([framework, list]);
  const parents: Parent[] = [];
  // A set visits what is added to it, and takes nothing twice, so lists that contain each other cannot loop.
  for (const id of ids) {
    const parent = frameworks.find((each) => each.id === id);
    if (!parent) continue;
    parents.push(parent);
    ids.add(parent.system.list);
  }
  return parents;
}

/** Each power's latest build, with all else that it came from. Every redraw reads every figure, and items seldom change. */
const builds = new WeakMap<TypedPower["system"], { from: unknown[]; build: Build }>();

export function buildFor({ stored, items }: Pick<Character, "stored" | "items">, power: TypedPower): Build {
  const edition = readEdition(stored.edition);
  const parents = parentsOf(items.framework, power.system);
  const from = [edition, power.type, ...parents.flatMap(({ id, name, system }) => [id, name, system])];
  const kept = builds.get(power.system);
  if (kept?.from.length === from.length && kept.from.every((each, index) => each === from[index])) return kept.build;
  const build = buildOf(power, edition, parents);
  builds.set(power.system, { from, build });
  return build;
}

/** The id that a power's charges are counted under: its own, or that of the framework whose slots share them. */
export function chargeOwner(frameworks: readonly Parent[], id: string, { modifiers }: Build): string {
  const from = modifiers.find(({ key }) => key === "charges")?.from;
  // A list only saves writing the same modifier on each of its powers.
  return frameworks.find((each) => each.id === from && each.system.kind !== "list")?.id ?? id;
}

/** The id that the clips which have been changed are counted under. */
export function clipsKey(owner: string): string {
  return `${owner}:clips`;
}

/** How many charges, clips or points of END have been used under an id. For Ablative armor it is the hits that wore it. */
export function spentOn({ spent }: Pick<Character, "spent">, id: string): number {
  return spent.find(({ item }) => item === id)?.count ?? 0;
}

export function firstEndReserve({ power }: Items): Owned<unknown> | undefined {
  return power.find(({ system }) => system.kind === enduranceReserve.key);
}
