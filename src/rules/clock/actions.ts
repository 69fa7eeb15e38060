/** What a figure can do on the tracker, and what bars it. */
import * as v from "valibot";
import { combatLevels } from "../character/levels";
import { halvesLeft, isPinned, moveBand } from "../character/movement";
import { deviceLimit, lockOf, pushables } from "../character/pushables";
import { METRES_PER_HEX } from "../core/distance";
import { CHOICE_LIMITS } from "../core/limits";
import { isOneOf } from "../core/one-of";
import { type Clock, holdSchema, placementSchema, type Stop } from "../state/clock";
import { incapacity } from "../state/conditions";
import { conditionsIn } from "../state/figure";
import { pushLimit } from "../state/push-risk";
import { nextPhase } from "./schedule";
import type { Seated } from "./step";

const PLAIN = [
  ...(["dodge", "block", "set", "brace", "haymaker", "recover", "half", "stand"] as const),
  ...(["actNext", "loseHold", "abortToDodge", "abortToBlock", "abortToRide"] as const),
];
export const DEED_NAMES = [...PLAIN, "hold", "levels", "push", "interrupt", "wake", "dive"] as const;
const ABORTS = ["abortToDodge", "abortToBlock", "abortToRide", "dive"] as const;

const faces = v.pipe(v.array(v.picklist([1, 2, 3, 4, 5, 6])), v.length(3));
const points = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(CHOICE_LIMITS.push.max));
const pushesSchema = v.pipe(v.array(v.object({ item: v.string(), by: points })), v.minLength(1));

export const deedSchema = v.variant("deed", [
  v.object({ deed: v.picklist(PLAIN) }),
  v.object({ deed: v.literal("hold"), hold: holdSchema }),
  v.object({ deed: v.literal("levels"), levels: v.array(placementSchema) }),
  v.object({ deed: v.literal("push"), pushes: pushesSchema }),
  // A figure's own rolls are made by whoever plays it.
  v.object({ deed: v.literal("interrupt"), faces }),
  v.object({ deed: v.literal("wake"), faces, owed: v.string() }),
  v.object({ deed: v.literal("dive"), faces, inches: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999)) }),
]);
export type Deed = v.InferOutput<typeof deedSchema>;
export type DeedName = Deed["deed"];
export type Pushes = v.InferOutput<typeof pushesSchema>;

export const DEED_BARS = [
  ...(["incapable", "noTime", "needsFullPhase", "heldRecovery", "levelsTooLate", "needsTrigger"] as const),
  ...([
    "actedThisSegment",
    "alreadyAborted",
    "pushLimit",
    "pushDevice",
    "pushNever",
    "pushLost",
    "pushedAlready",
    "diveTooFar",
    "pinned",
    "overReserve",
  ] as const),
] as const;

/** The GM can overrule any of these. */
export interface DeedBar {
  code: (typeof DEED_BARS)[number];
  values?: Record<string, string | number>;
}

function queuedAs({ queue }: Clock, id: string): Stop["kind"] | undefined {
  return queue.find(({ ids }) => ids.includes(id))?.kind;
}

/** The deeds that make sense at this point of the fight, whether or not something bars them. */
export function deedsOpen(clock: Clock, { fighter, seat }: Seated): DeedName[] {
  const { character, state } = fighter;
  const up = clock.up?.ids.includes(seat.id) ? clock.up.kind : null;
  const levels: DeedName[] = combatLevels(character).length > 0 ? ["levels"] : [];
  if (state.pools.stun <= 0) return seat.owed.length > 0 ? ["wake"] : [];
  if (up === "haymaker") return ["push"];
  if (up) {
    const hold: DeedName[] = up === "phase" ? ["hold"] : [];
    const brace: DeedName[] = seat.stance.includes("brace") ? [] : ["brace"];
    const stand: DeedName[] = state.statuses.includes("prone") ? ["stand"] : [];
    return [...stand, ...hold, "recover", "dodge", "block", "set", ...brace, "haymaker", "push", ...levels, "half"];
  }
  const queued = queuedAs(clock, seat.id);
  if (queued) return [...(queued === "held" ? (["loseHold"] as const) : []), ...ABORTS];
  const interrupt: DeedName[] = clock.up?.ids.length ? ["interrupt"] : [];
  const held: DeedName[] = seat.hold ? ["actNext", ...interrupt, "loseHold"] : [];
  const aborts: DeedName[] = seat.hold || nextPhase(seat, clock.tick) ? [...ABORTS] : [];
  return [...held, ...aborts, ...(character.ruleset.house.levels ? [] : levels)];
}

export function pushesBar({ character }: Pick<Seated["fighter"], "character">, pushes: Pushes): DeedBar | null {
  const limit = pushLimit(character.ruleset);
  const earlier = character.footing?.seat.pushes.map(({ strain }) => strain.item) ?? [];
  const items = [...earlier, ...pushes.map(({ item }) => item)];
  const strains = pushables(character).filter((strain) => pushes.some(({ item }) => item === strain.item));
  if (new Set(items).size < items.length) return { code: "pushedAlready" };
  if (strains.some((strain) => lockOf(character, strain)?.usablePoints === 0)) return { code: "pushLost" };
  for (const { item, name } of strains) {
    const most = deviceLimit(character, item) ?? limit;
    if (most < limit && pushes.some((push) => push.item === item && push.by > most))
      return { code: most > 0 ? "pushDevice" : "pushNever", values: { name, limit: most } };
  }
  return pushes.some(({ by }) => by > limit) ? { code: "pushLimit", values: { limit } } : null;
}

function timeBar({ fighter: { character }, seat }: Seated, name: DeedName): DeedBar["code"] | null {
  const left = halvesLeft(character);
  const { up, attacked = false, metresMoved = 0, halvesRolling = 0 } = character.footing ?? {};
  if (name === "levels") {
    const spent = seat.halves > (seat.stance.includes("shookOff") ? 1 : 0);
    const begun = spent || attacked || metresMoved > 0 || halvesRolling > 0 || up !== "phase";
    return character.ruleset.house.levels && begun ? "levelsTooLate" : null;
  }
  if (name === "push") return attacked ? "noTime" : null;
  if (name === "recover" && (up === "held" || seat.hold)) return "heldRecovery";
  if (name === "recover" || name === "set") return left < 2 ? "needsFullPhase" : null;
  return left < 1 ? "noTime" : null;
}

/** What bars a deed before its details are known. */
export function deedBar(clock: Clock, each: Seated, name: DeedName): DeedBar | null {
  const { fighter, seat } = each;
  if (name === "wake" || name === "loseHold") return null;
  const condition = incapacity(conditionsIn(fighter.state));
  if (condition) return { code: "incapable", values: { condition } };
  if (name === "actNext" || name === "interrupt") return null;
  if (name === "dive" && isPinned(fighter.character)) return { code: "pinned" };
  if (isOneOf(ABORTS, name)) {
    if (seat.hold || queuedAs(clock, seat.id)) return null;
    if (seat.acted === clock.tick) return { code: "actedThisSegment" };
    const defending = seat.stance.some((stance) => isOneOf(["dodge", "block", "ride", "dive"], stance));
    return defending && seat.phase >= clock.tick ? { code: "alreadyAborted" } : null;
  }
  const code = timeBar(each, name);
  return code && { code };
}

export function fullBar(clock: Clock, each: Seated, deed: Deed): DeedBar | null {
  const bar = deedBar(clock, each, deed.deed);
  if (bar) return bar;
  if (deed.deed === "push") return pushesBar(each.fighter, deed.pushes);
  if (deed.deed === "dive" && moveBand(each.fighter.character, deed.inches * METRES_PER_HEX) !== "half")
    return { code: "diveTooFar" };
  const nameless = deed.deed === "hold" && deed.hold.trigger.trim() === "";
  return nameless && each.fighter.character.ruleset.house.holding ? { code: "needsTrigger" } : null;
}

/** These mean the same whoever is up, and asking twice does them once, so another user's click need not spoil them. */
export function outlastsSteps({ deed }: Deed): boolean {
  return deed === "wake" || isOneOf(ABORTS, deed);
}
