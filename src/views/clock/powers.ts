/** A figure's powers on the tracker: its switches, and the buttons that Abort to one, place an actor or change a clip. */
import { type Character, mayActNow } from "../../rules/character/character";
import { currentOf } from "../../rules/character/current";
import { endReservesOf } from "../../rules/character/end-reserves";
import type { PowerState } from "../../rules/character/power-states";
import { fullRestriction, openActions } from "../../rules/clock/actions";
import { isDefensiveUse } from "../../rules/clock/power-restrictions";
import { halvesToUse, HERO_IDENTITY, isSwitchedOn, type PowerUse } from "../../rules/clock/power-use";
import type { Participant } from "../../rules/clock/step";
import { POWER_KINDS } from "../../rules/powers/power-kinds";
import type { Clock } from "../../rules/state/clock";
import { powerTroubleText } from "../modifiers";
import { actionRestrictionText } from "../notices";
import { counted, type Translate } from "../text";

/** A button for one use of a power. */
export interface PowerButton {
  item: string;
  /** What a click asks for. It says "on" or "off" outright, so that a second click on a slow connection changes nothing. */
  use: "on" | "off" | "abort" | "place" | "changeClip";
  label: string;
  /** Its END and its time, or why it does not work. */
  detail: string;
  restriction: string | null;
}

export interface PowersView {
  /** The END that they cost in each Phase, and what is left in each Endurance Reserve. */
  totals: string;
  switches: (PowerButton & { on: boolean })[];
  buttons: PowerButton[];
}

export function powerUseOf(use: string | undefined, item: string): PowerUse {
  if (use === "place" || use === "changeClip") return { kind: use, item };
  return { kind: "switch", item, on: use !== "off", ...(use === "abort" && { abort: true }) };
}

function powerButton(
  t: Translate,
  clock: Clock,
  each: Participant,
  button: Pick<PowerButton, "item" | "use" | "label">,
  cost: string[] = [],
): PowerButton {
  const use = powerUseOf(button.use, button.item);
  const restriction = fullRestriction(clock, each, use);
  const halves = halvesToUse(each.fighter.character, use);
  return {
    ...button,
    detail: [...cost, ...(halves > 0 ? [t(`tracker.powers.halves.${halves}`)] : [])].join(", "),
    restriction: restriction && actionRestrictionText(t, restriction),
  };
}

function costOf(t: Translate, { build, on, trouble, charges }: PowerState): string[] {
  if (on && trouble) return [powerTroubleText(t, trouble)];
  if (charges) return [counted(t, "count.charges", charges.left)];
  const { end, usage } = build;
  if (end === 0) return [];
  return [usage.costsEnd === "toActivate" ? t("sheet.endToStart", { end }) : t("count.end", { count: end })];
}

/** What is in a list or an identity that is off has no switch until that is on. Those that cost END come first. */
function switchable(character: Character): PowerState[] {
  return currentOf(character)
    .powers.filter(({ build }) => build.switched && !build.usage.alwaysOn)
    .filter(({ trouble }) => trouble !== "listOff" && trouble !== "secretIdentity")
    .sort((a, b) => Number(b.build.end > 0) - Number(a.build.end > 0));
}

/** The hero identity, the lists, and any other framework that has been switched off. */
function groups(t: Translate, character: Character): { id: string; name: string }[] {
  const hasIdentity = currentOf(character).powers.some(({ build }) => build.usage.heroIdentityOnly);
  return [
    ...(hasIdentity ? [{ id: HERO_IDENTITY, name: t("tracker.powers.heroIdentity") }] : []),
    ...character.items.framework.filter(({ system }) => system.kind === "list" || !system.active),
  ];
}

function switches(t: Translate, clock: Clock, each: Participant): PowersView["switches"] {
  const { character } = each.fighter;
  const all = [
    ...groups(t, character).map(({ id, name }) => ({ id, name, cost: [] })),
    ...switchable(character).map((state) => ({ id: state.item.id, name: state.item.name, cost: costOf(t, state) })),
  ];
  return all.map(({ id, name, cost }) => {
    const on = isSwitchedOn(character, id);
    return { on, ...powerButton(t, clock, each, { item: id, use: on ? "off" : "on", label: name }, cost) };
  });
}

function placings(t: Translate, clock: Clock, each: Participant): PowerButton[] {
  return currentOf(each.fighter.character).powers.flatMap((state) => {
    const { item } = state;
    if (item.type !== "power" || !POWER_KINDS[item.system.kind]?.places) return [];
    return powerButton(t, clock, each, { item: item.id, use: "place", label: item.name }, costOf(t, state));
  });
}

/** One for each clip that is not full. The slots of a framework may share theirs. */
function clipChanges(t: Translate, clock: Clock, each: Participant): PowerButton[] {
  const { character } = each.fighter;
  const byOwner = new Map<string, PowerButton>();
  for (const { item, build, charges } of currentOf(character).powers) {
    if (!charges || charges.spareClips === 0 || charges.left === build.usage.charges?.count) continue;
    const { name } = character.items.framework.find(({ id }) => id === charges.owner) ?? item;
    const label = t("tracker.powers.changeClip", { name });
    byOwner.set(charges.owner, powerButton(t, clock, each, { item: item.id, use: "changeClip", label }));
  }
  return [...byOwner.values()];
}

/** The defenses that a figure could Abort to. Once it has Aborted, it may add more of them for nothing. */
export function defenseAborts(t: Translate, clock: Clock, each: Participant): PowerButton[] {
  const { character } = each.fighter;
  const off = switchable(character).filter(
    ({ item, on }) => !on && isDefensiveUse(character, powerUseOf("on", item.id)),
  );
  if (off.length === 0 || !openActions(clock, each).includes("abortToDodge")) return [];
  return off.map((state) => {
    const { id: item, name } = state.item;
    const free = !fullRestriction(clock, each, powerUseOf("on", item));
    const button = free
      ? ({ item, use: "on", label: t("tracker.powers.switchOn", { name }) } as const)
      : ({ item, use: "abort", label: t("action.abortTo", { name }) } as const);
    return powerButton(t, clock, each, button, costOf(t, state));
  });
}

function totals(t: Translate, character: Character): string {
  const count = currentOf(character).endPerPhase.value;
  return [
    ...(count > 0 ? [t("tracker.powers.upkeep", { count })] : []),
    ...endReservesOf(character).map(({ name, left, end }) => t("tracker.powers.reserve", { name, left, end })),
  ].join(" · ");
}

/** For a figure that is up or holds an action. Null for any other, and for one with no such power. */
export function powersView(t: Translate, clock: Clock, each: Participant): PowersView | null {
  const { character } = each.fighter;
  if (!mayActNow(character)) return null;
  const view = {
    totals: totals(t, character),
    switches: switches(t, clock, each),
    buttons: [...placings(t, clock, each), ...clipChanges(t, clock, each)],
  };
  return view.switches.length + view.buttons.length > 0 ? view : null;
}
