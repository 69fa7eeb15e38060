/** Whether each power is working, and at how many points. Nothing else decides that. */
import { oneOf } from "../core/one-of";
import { type Build, upkeepOf } from "../powers/build";
import { MOVEMENT_MODES } from "../powers/movement-modes";
import { endFor } from "../powers/price";
import { SLOT_CLASSES, usualSlotClass } from "../powers/slot-classes";
import { adjustmentTo, lastingEffectsOf } from "../state/lasting-effects";
import { lockOn, type PushLock } from "../state/push-lock";
import type { Pushable } from "../state/push-loss";
import { type Character, isPinned } from "./character";
import { buildFor, chargeOwner, clipsKey, type OwnedPower, ownedPowers, parentsOf, spentOn } from "./owned-powers";

/** Why a power does not work, though it may be switched on. The first that applies is given. */
export const POWER_TROUBLES = [
  "focusLost",
  "focusHeld",
  "listOff",
  "secretIdentity",
  "restrained",
  "wornOut",
  "lost",
  "drained",
  "dispelled",
  "startingUp",
  "failedRoll",
  "notLinked",
] as const;
type PowerTrouble = (typeof POWER_TROUBLES)[number];

/** The hit that ends an Ablative defense. */
const ABLATIVE_HITS = 9;

export interface Focus {
  name: string;
  accessible: boolean;
}

/** One power as it stands now. */
export interface PowerState<Item extends OwnedPower = OwnedPower> {
  item: Item;
  build: Build;
  focus: Focus | null;
  /** Its switch is on, and a charge that it needs still lasts. */
  on: boolean;
  trouble: PowerTrouble | null;
  /** It has no trouble, and is on if it has a switch. */
  working: boolean;
  pushable: Pushable;
  lock: PushLock | null;
  /** Its active points with Drains, Aids and this Phase's push, and less what a push has cost. */
  points: number;
  /** Those as a share of its full points. */
  share: number;
  /** The END that it costs in this Phase. */
  upkeep: number;
  /** Null without charges. */
  charges: { owner: string; left: number; spareClips: number } | null;
}

/** Something's active points with this Phase's push and an `adjustment`, and less what is lost. */
export function pointsNow(character: Character, pushable: Pushable, lock: PushLock | null, adjustment: number): number {
  const { combatantState, up } = character.phaseState ?? {};
  // Once the Phase is over, a loss takes the push with it.
  const pushed = lock && !up ? undefined : combatantState?.pushes.find((push) => push.pushable.item === pushable.item);
  return Math.max(0, Math.min(pushable.points, lock?.usablePoints ?? Infinity) + adjustment) + (pushed?.by ?? 0);
}

/** Powers whose foci have one name are lost together. */
function focusOf({ items }: Character, { name, system }: OwnedPower, { usage }: Build): Focus | null {
  if (!usage.focus) return null;
  const framework = items.framework.find(({ id }) => id === system.framework);
  return { ...usage.focus, name: usage.focus.name || (framework?.name ?? name) };
}

function chargesOf(character: Character, { id }: OwnedPower, build: Build): PowerState["charges"] {
  const { charges } = build.usage;
  if (!charges) return null;
  const owner = chargeOwner(character.items.framework, id, build);
  return {
    owner,
    left: Math.max(0, charges.count - spentOn(character, owner)),
    spareClips: Math.max(0, charges.clips - 1 - spentOn(character, clipsKey(owner))),
  };
}

function isOn({ lastingEffects }: Character, { id, system }: OwnedPower, { switched, usage }: Build): boolean {
  if (!switched || !(system.active || usage.alwaysOn)) return false;
  const stops = lastingEffectsOf(lastingEffects, "dormant").filter(({ item }) => item === id);
  if (stops.some(({ reason }) => reason !== "startingUp" && reason !== "failedRoll")) return false;
  return !usage.charges || lastingEffectsOf(lastingEffects, "charged").some(({ item }) => item === id);
}

function troubleOf(
  character: Character,
  { item, build, focus, lock, points }: Pick<PowerState, "item" | "build" | "focus" | "lock" | "points">,
): PowerTrouble | null {
  const { lastingEffects, items } = character;
  const { usage, price, switched } = build;
  const dormant = lastingEffectsOf(lastingEffects, "dormant").find((effect) => effect.item === item.id)?.reason;
  const troubles: Partial<Record<PowerTrouble, boolean>> = {
    focusLost: lastingEffectsOf(lastingEffects, "focusLost").some((effect) => effect.focus === focus?.name),
    focusHeld: focus?.accessible && lastingEffectsOf(lastingEffects, "held").some(({ style }) => style !== "carry"),
    listOff: parentsOf(items.framework, item.system).some(({ system }) => !system.active),
    secretIdentity: usage.heroIdentityOnly && lastingEffects.some(({ kind }) => kind === "secretIdentity"),
    restrained: usage.restrainable && isPinned(character),
    wornOut: usage.ablative !== null && spentOn(character, item.id) >= ABLATIVE_HITS,
    // An attack may run on STR, so `attackLock` says what a push has cost it.
    lost: switched && lock?.usablePoints === 0 && points === 0,
    drained: item.type !== "attack" && price.activePoints > 0 && points === 0,
    dispelled: lastingEffectsOf(lastingEffects, "dispelled").some((effect) => effect.item === item.id),
    startingUp: dormant === "startingUp",
    failedRoll: dormant === "failedRoll",
  };
  return POWER_TROUBLES.find((trouble) => troubles[trouble]) ?? null;
}

/** Whether a power's END goes by the metres that it moves. An END that was typed in is for each Phase, moving or not. */
export function paysByTheMetre({ powerClass, usage }: Pick<Build, "powerClass" | "usage">): boolean {
  return powerClass === "movement" && usage.typedEnd === null && usage.costsEnd !== "toActivate";
}

/** The END for a Phase that a power is on. Of those that pay by the metre, one that hovers pays as for its shortest move. */
export function standingEnd({ item, build }: Pick<PowerState, "item" | "build">): number {
  if (item.type !== "movement" || !paysByTheMetre(build)) return upkeepOf(build);
  return MOVEMENT_MODES[item.system.mode]?.airborne ? endFor(1, build.endFactor) : 0;
}

function withTrouble(state: Omit<PowerState, "working" | "upkeep">): PowerState {
  const { build, on, trouble } = state;
  // A roll that fails still costs END.
  const pays = on && (trouble === null || trouble === "failedRoll");
  return { ...state, working: trouble === null && (on || !build.switched), upkeep: pays ? standingEnd(state) : 0 };
}

/** `rec` brings back what a push has cost for a long time. */
export function powerStateOf(character: Character, item: OwnedPower, rec: number): PowerState {
  const { id, name, system } = item;
  const build = buildFor(character, item);
  const full = build.price.activePoints;
  const pushable = {
    item: id,
    name,
    framework: character.items.framework.some((each) => each.id === system.framework) ? system.framework : "",
    slotClass: oneOf(SLOT_CLASSES, system.slotClass, usualSlotClass(item)),
    points: full,
  };
  const lock = lockOn(pushable, character.losses, rec, character.now);
  const points = pointsNow(character, pushable, lock, adjustmentTo(character.lastingEffects, id));
  const known = { item, build, focus: focusOf(character, item, build), pushable, lock, points };
  return withTrouble({
    ...known,
    on: isOn(character, item, build),
    trouble: troubleOf(character, known),
    share: full > 0 ? points / full : 1,
    charges: chargesOf(character, item, build),
  });
}

/** A power that is Linked to one with a switch works only while that does. */
export function powerStatesOf(character: Character, rec: number): PowerState[] {
  const states = ownedPowers(character.items).map((item) => powerStateOf(character, item, rec));
  const byId = new Map(states.map((state) => [state.item.id, state]));
  return states.map((state) => {
    // A set visits what is added to it, and takes nothing twice, so powers that are Linked to each other cannot loop.
    const needed = new Set([byId.get(state.build.usage.linkedTo)]);
    for (const other of needed) if (other) needed.add(byId.get(other.build.usage.linkedTo));
    const isUnlinked = [...needed].some((other) => other && other !== state && !other.working);
    return isUnlinked && !state.trouble ? withTrouble({ ...state, trouble: "notLinked" }) : state;
  });
}

/** Why a power cannot be started or used now, if it cannot. Gestures and speech are needed only for that. */
export function startingTrouble(character: Character, { build: { usage }, trouble }: PowerState): string | null {
  if (trouble) return trouble;
  if (usage.gestures && isPinned(character)) return "noGestures";
  return usage.incantations && character.statuses.includes("silenced") ? "noSpeech" : null;
}
