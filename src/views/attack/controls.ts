import type { Bar } from "../../rules/attack/notices";
import { canCallShot, pushBar } from "../../rules/attack/plan";
import { pullBar } from "../../rules/attack/pull";
import { SURPRISES } from "../../rules/attack/situation";
import { spreadBar } from "../../rules/attack/spread";
import { suggestedSurprise } from "../../rules/attack/surprise";
import { takedownLine } from "../../rules/attack/takedown";
import { LOCATION_TABLE, LOCATIONS } from "../../rules/damage/locations";
import { formatDice } from "../../rules/dice/dice";
import { CHOICE_LIMITS, type Limits } from "../../rules/limits";
import { levelsOf } from "../../rules/powers/level";
import { PUSH_STEP, pushLimit } from "../../rules/push/risk";
import { barText } from "../notices";
import { isHelpless } from "../sight";
import { distanceText, type Option, options, signed, type Translate } from "../text";
import type { Draft } from "./draft";
import type { DialogScene } from "./scene";

interface Toggle {
  name: string;
  label: string;
  checked: boolean;
  disabled: boolean;
  barred: boolean;
  /** What it does, or why it is barred. */
  note: string;
}

export interface ControlsView {
  attacker: { name: string; img: string };
  attackImg: string;
  attacks: Option[];
  toggles: Record<"spread" | "pull" | "push" | "surprised", Toggle>;
  draft: Draft;
  limits: Record<keyof typeof CHOICE_LIMITS, Limits>;
  forArea: boolean;
  pullNote: string;
  pushNote: string;
  pushStep: number;
  surprises: { token: string; name: string; options: Option[] }[];
  levels: Option[];
  /** Empty for an attack that cannot be aimed at a location. */
  locations: Option[];
  offersTakedown: boolean;
  others: Option[];
}

function toggles(t: Translate, { draft, plan, isGM }: DialogScene): ControlsView["toggles"] {
  const { power, ruleset, targets } = plan.situation;
  const toggle = (name: keyof ControlsView["toggles"], bar: Bar | null, note = `toggle.${name}.note`): Toggle => ({
    name,
    label: t(`toggle.${name}.label`),
    checked: draft[name],
    // One that became barred while it was on must still switch off.
    disabled: bar !== null && !isGM && !draft[name],
    barred: bar !== null,
    note: bar ? barText(t, bar) : t(note),
  });
  const unready = targets.some((target) => suggestedSurprise(target) !== "none" && !isHelpless(target));
  return {
    spread: toggle("spread", spreadBar(power, ruleset)),
    pull: toggle("pull", pullBar(power, plan.dice)),
    push: toggle("push", pushBar(power, 1, ruleset)),
    surprised: toggle("surprised", null, unready ? "toggle.surprised.suggested" : undefined),
  };
}

function surprises(t: Translate, { plan, targets }: DialogScene): ControlsView["surprises"] {
  return targets.map(({ figure }, index) => ({
    token: figure.token,
    name: figure.name,
    options: options(SURPRISES, plan.choices.surprised[index] ?? "none", (surprise) => t(`surprise.${surprise}`)),
  }));
}

export function controlsView(t: Translate, scene: DialogScene): ControlsView {
  const { draft, plan } = scene;
  const { situation } = plan;
  const { power, ruleset } = situation;
  const levels = levelsOf(power, ruleset.edition).map(({ dice, end }, index) => ({
    value: index ? formatDice(dice) : "",
    label: t("dialog.levelOption", { dice: formatDice(dice), end }),
    selected: formatDice(dice) === formatDice(plan.level.dice),
  }));
  const locations = options(["", ...LOCATIONS] as const, draft.calledShot, (place) =>
    place ? `${t(`location.${place}`)} ${signed(LOCATION_TABLE[place].ocv)}` : t("dialog.noCalledShot"),
  );
  const limit = Math.min(pushLimit(ruleset), power.pushLimit ?? Infinity);

  return {
    attacker: scene.attacker,
    attackImg: scene.attack.img,
    attacks: scene.attacks.map(({ id, name }) => ({ value: id, label: name, selected: id === scene.attack.id })),
    toggles: toggles(t, scene),
    draft,
    limits: CHOICE_LIMITS,
    forArea: draft.spreadFor === "area",
    pullNote: t(ruleset.house.pulling ? "dialog.pullHouse" : "dialog.pullBook"),
    pushNote: t(ruleset.house.pushing ? "dialog.pushHouse" : "dialog.pushBook", { limit }),
    pushStep: PUSH_STEP,
    surprises: surprises(t, scene),
    levels,
    locations: canCallShot(power) ? locations : [],
    offersTakedown: situation.targets.some((target) => takedownLine(situation, target, plan.dice)),
    others: scene.others.map(({ token, name, metres }) => ({
      value: token,
      label: `${name} (${distanceText(t, metres, ruleset.edition)})`,
      selected: false,
    })),
  };
}
