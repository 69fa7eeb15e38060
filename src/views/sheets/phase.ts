import type { Character } from "../../rules/character/character";
import { characteristicsOf } from "../../rules/character/current";
import { type Outlook, outlookOf } from "../../rules/clock/outlook";
import { segmentOf, SEGMENTS, turnOf } from "../../rules/core/speed-chart";
import type { Clock } from "../../rules/state/clock";
import { wakeNeeds } from "../../rules/state/knockout";
import { when } from "../fields";
import { counted, type Translate } from "../text";

export interface PhaseView {
  text: string;
  up: boolean;
  /** It is up by itself, so its sheet can end the Phase. */
  canEnd: boolean;
  /** The label of a knockout roll that it has to make. */
  wake: string | null;
  /** A picture of what the text says. */
  strip: { segment: number; acts: boolean; now: boolean; next: boolean }[];
}

function phaseText(t: Translate, { segments, fight }: Outlook): string {
  if (fight?.doing === "out") return t("sheet.phase.out");
  if (!fight || fight.next === null) {
    if (segments.length === 0) return t("tracker.tag.noPhases");
    return `${counted(t, "sheet.phase.segments", segments.length)} ${segments.join(", ")}`;
  }
  const { doing, next, tick } = fight;
  const at = { segment: segmentOf(next), turn: turnOf(next) };
  if (doing === "haymaker") return t("sheet.phase.haymaker", at);
  return [
    ...when(doing !== "waiting", t(doing === "up" ? "sheet.phase.up" : "sheet.phase.holding")),
    // In its own Phase the line makes room for a button.
    t(at.turn === turnOf(tick) || doing === "up" ? "sheet.phase.next" : "sheet.phase.nextTurn", at),
  ].join(" ");
}

function wakeLabel(t: Translate, character: Character): string | null {
  const { phaseState, stored } = character;
  const stun = stored.stun.value;
  if (!phaseState?.combatantState.owed.length || stun > 0) return null;
  const needs = wakeNeeds(
    { con: characteristicsOf(character).con, pools: { stun } },
    phaseState.combatantState.failures,
  ).value;
  return t("action.wake", { needs });
}

export function phaseView(t: Translate, character: Character, clock: Clock | null): PhaseView {
  const outlook = outlookOf(character, clock);
  const { segments, fight } = outlook;
  const [now, next] = [fight?.tick, fight?.next].map((tick) => (tick ? segmentOf(tick) : null));
  return {
    text: phaseText(t, outlook),
    up: fight?.doing === "up",
    canEnd: clock?.up?.ids.length === 1 && clock.up.ids[0] === character.phaseState?.combatantState.id,
    wake: wakeLabel(t, character),
    strip: Array.from({ length: SEGMENTS }, (_, index) => index + 1).map((segment) => ({
      segment,
      acts: segments.includes(segment),
      now: segment === now,
      next: segment === next,
    })),
  };
}
