import type { Mark } from "./lasting-effects";

/** The first three are maneuvers, and "breakout" and "move" need dice or a spot. The rest only end the mark. */
export const MARK_ACTIONS = [
  ...(["escape", "squeeze", "throw", "breakout", "move"] as const),
  ...(["letGo", "putDown", "pickUp", "drop", "switchOff", "end"] as const),
] as const;
export type MarkAction = (typeof MARK_ACTIONS)[number];

function ownActions(mark: Mark): MarkAction[] {
  if (mark.kind === "holding") return mark.style === "carry" ? ["putDown", "throw"] : ["squeeze", "throw", "letGo"];
  if (mark.kind === "focusLost") return mark.other ? [] : ["pickUp"];
  const actions: Partial<Record<Mark["kind"], MarkAction>> = {
    ...{ held: "escape", entangled: "escape", swayed: "breakout" },
    ...{ focusTaken: "drop", sustaining: "switchOff", wall: "move" },
  };
  return [actions[mark.kind] ?? []].flat();
}

/** What a figure's owner can do about one of its marks. The GM can also end those that the owner cannot. */
export function markActions(mark: Mark, isGM: boolean): MarkAction[] {
  const own = ownActions(mark);
  const imposed =
    mark.kind !== "wall" && !own.some((action) => MARK_ACTIONS.indexOf(action) >= MARK_ACTIONS.indexOf("letGo"));
  return isGM && imposed ? [...own, "end"] : own;
}

/** Telekinesis that is switched off drops whatever it holds. */
export function marksWithout(marks: readonly Mark[], ended: Mark): Mark[] {
  const dropped = (mark: Mark): boolean =>
    ended.kind === "sustaining" && ended.grips && mark.kind === "holding" && mark.remote;
  return marks.filter((mark) => mark.id !== ended.id && !dropped(mark));
}

/** A power that is kept up stops when its Accessible focus is taken or locked. */
export function cutsOff(fresh: Mark, old: Mark): boolean {
  if (old.kind !== "sustaining" || old.focus === "") return false;
  return fresh.kind === "focusLost" ? fresh.focus === old.focus : fresh.kind === "held" && fresh.style !== "carry";
}
