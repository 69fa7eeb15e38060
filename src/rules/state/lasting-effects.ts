/** What an attack leaves on a figure besides damage. Marks are stored on the actor. */
import * as v from "valibot";
import { pointSchema } from "../core/geometry";
import { TOLERANCE } from "../core/rounding";
import { addUp } from "../core/total";
import { diceSchema } from "../dice/dice";

const GRIP_STYLES = ["grab", "martial", "carry"] as const;

const id = v.string();
/** Of the power behind it; blank if its user was unseen. */
const name = v.string();
/** Both figures have a mark with the same id, and it counts only while both do: either can end it with one write. */
const paired = { id, other: v.string(), otherName: v.string() };
/** `dcs` are those of its dice that come of the maneuver, not of STR. */
const grip = {
  ...paired,
  style: v.picklist(GRIP_STYLES),
  dice: diceSchema,
  dcs: v.optional(v.number(), 0),
  remote: v.boolean(),
};

export const markSchema = v.variant("kind", [
  v.object({ kind: v.literal("holding"), ...grip }),
  // `limp` is the condition that it was already in, which does not end the grip.
  v.object({ kind: v.literal("held"), ...grip, limp: v.string() }),
  // With no living pair, the focus lies on the ground.
  v.object({ kind: v.literal("focusLost"), ...paired, focus: v.string() }),
  v.object({ kind: v.literal("focusTaken"), ...paired, focus: v.string() }),
  v.object({ kind: v.literal("flashed"), id, name, sense: v.string(), until: v.number() }),
  v.object({ kind: v.literal("entangled"), id, name, body: v.number(), def: v.number() }),
  v.object({
    ...{ kind: v.literal("adjusted"), id, name },
    // A characteristic's key, RUNNING, or an item's id with its name as the label.
    trait: v.string(),
    label: v.string(),
    // Character points, below 0 for a Drain, and how many of them buy one of the trait.
    points: v.number(),
    cost: v.pipe(v.number(), v.minValue(0.1)),
    fadesAt: v.number(),
  }),
  v.object({ kind: v.literal("swayed"), id, name, power: v.string(), level: v.number(), penalty: v.number() }),
  v.object({
    ...{ kind: v.literal("sustaining"), id, name, item: v.string(), dice: diceSchema, grips: v.boolean() },
    ...v.entriesFromList(["spreadDcs", "end", "points", "at"], v.number()),
    // The Accessible focus that it needs, or blank.
    focus: v.optional(v.string(), ""),
  }),
  v.object({ kind: v.literal("healed"), id, name, body: v.number(), until: v.number() }),
  v.object({ kind: v.literal("deflecting"), id, until: v.number() }),
  v.object({ kind: v.literal("wall"), id, item: v.string(), scene: v.string(), from: pointSchema, to: pointSchema }),
]);

export type Mark = v.InferOutput<typeof markSchema>;
export type MarkOf<Kind extends Mark["kind"]> = Extract<Mark, { kind: Kind }>;

export function readMarks(stored: readonly unknown[]): Mark[] {
  return stored
    .map((each) => v.safeParse(markSchema, each))
    .flatMap(({ success, output }) => (success ? [output] : []));
}

export function marksOf<Kind extends Mark["kind"]>(marks: readonly Mark[], kind: Kind): MarkOf<Kind>[] {
  return marks.filter((mark): mark is MarkOf<Kind> => mark.kind === kind);
}

/** These statuses only mirror marks, so the token's controls do not offer them. */
export const MARK_STATUSES = [
  "held",
  "holding",
  "disarmed",
  "flashed",
  "entangled",
  "drained",
  "aided",
  "swayed",
] as const;

export function statusOf(mark: Mark): string | null {
  if (mark.kind === "flashed" && mark.sense === "sight") return "blind";
  if (mark.kind === "adjusted") return mark.points < 0 ? "drained" : "aided";
  if (mark.kind === "focusLost") return "disarmed";
  return MARK_STATUSES.find((status) => status === mark.kind) ?? null;
}

interface Marked {
  marks: Mark[];
  statuses: string[];
}

/** Only a status that gains its first mark or loses its last is touched. */
export function withMarks<State extends Marked>(state: State, marks: Mark[]): State {
  const [was, now] = [state.marks.map(statusOf), marks.flatMap((mark) => statusOf(mark) ?? [])];
  const kept = state.statuses.filter((status) => now.includes(status) || !was.includes(status));
  return { ...state, marks, statuses: [...new Set([...kept, ...now.filter((status) => !was.includes(status))])] };
}

export function amountOf({ points, cost }: Pick<MarkOf<"adjusted">, "points" | "cost">): number {
  return Math.sign(points) * Math.floor(Math.abs(points) / cost + TOLERANCE) + 0;
}

/** Points are added up before they are rounded, so two small Drains can do what neither would. */
export function adjustmentTo(marks: readonly Mark[], trait: string): number {
  const own = marksOf(marks, "adjusted").filter((mark) => mark.trait === trait);
  return amountOf({ points: addUp(own.map(({ points }) => points)), cost: own[0]?.cost ?? 1 });
}
