import { fitsSeries } from "../../rules/attack/multiple-attack";
import type { Bar } from "../../rules/attack/notices";
import { hasLocation } from "../../rules/attack/plan";
import { pullBar } from "../../rules/attack/pull";
import { pushBar } from "../../rules/attack/restrictions";
import { areaPrice, spreadBar } from "../../rules/attack/spread";
import { suggestedSurprise } from "../../rules/attack/surprise";
import { takedownLine } from "../../rules/attack/takedown";
import { SURPRISES } from "../../rules/character/dcv";
import { CHOICE_LIMITS, type Limits } from "../../rules/core/limits";
import { LOCATION_TABLE, LOCATIONS } from "../../rules/damage/locations";
import { formatDice } from "../../rules/dice/dice";
import { levelsOf } from "../../rules/powers/level";
import { isBlow } from "../../rules/powers/maneuvers";
import { PUSH_STEP, pushLimit } from "../../rules/state/push-risk";
import type { Field } from "../fields";
import { barText } from "../notices";
import { isHelpless } from "../sight";
import { distanceText, type Option, options, signed, type Translate } from "../text";
import type { Draft } from "./draft";
import { needText } from "./forecast";
import { hurtAnyway, lossText } from "./odds";
import { particularFields } from "./particulars";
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
  standard: Option[];
  using: { label: string; options: Option[] } | null;
  particulars: Field[];
  /** The label of the button that picks a spot on the map, where there is one to pick. */
  pickSpot: string | null;
  elevation: { label: string; value: string } | null;
  further: { attacks: Option[]; targets: Option[]; need: string }[];
  canAddAttack: boolean;
  canAddTargets: boolean;
  modifierLabel: string;
  toggles: Record<"spread" | "pull" | "push" | "surprised", Toggle>;
  draft: Draft;
  limits: Record<keyof typeof CHOICE_LIMITS, Limits>;
  forArea: boolean;
  /** Why a Spread for area leaves so few dice. */
  spreadNote: string | null;
  pullNote: string;
  pushNote: string;
  pullOdds: string | null;
  pushOdds: string | null;
  pushStep: number;
  surprises: { token: string; name: string; options: Option[] }[];
  levels: Option[];
  /** Empty for an attack that cannot be aimed at a location. */
  locations: Option[];
  offersTakedown: boolean;
  others: Option[];
}

function toggles(t: Translate, { draft, plan, isGM }: DialogScene): ControlsView["toggles"] {
  const { power, maneuver, ruleset, targets } = plan.situation;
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
    pull: toggle("pull", pullBar(power, plan.dice, maneuver)),
    push: toggle("push", pushBar(power, 1, ruleset)),
    surprised: toggle("surprised", null, unready ? "toggle.surprised.suggested" : undefined),
  };
}

/** At -2 each, more could never hit. */
const LONGEST_SERIES = 7;

function listed(entries: readonly { id: string; name: string }[], current: string): Option[] {
  return entries.map(({ id, name }) => ({ value: id, label: name, selected: id === current }));
}

function using(t: Translate, scene: DialogScene): ControlsView["using"] {
  const key = scene.isManeuver ? "with" : "as";
  const plain = { id: "", name: t(scene.isManeuver ? "dialog.bareHands" : "maneuver.strike") };
  return scene.partners.length > 0
    ? { label: t(`dialog.${key}`), options: listed([plain, ...scene.partners], scene.using) }
    : null;
}

function further(t: Translate, scene: DialogScene): ControlsView["further"] {
  const figures = [...scene.targets.map(({ figure }) => figure), ...scene.others].map(({ token, name }) => ({
    id: token,
    name,
  }));
  return scene.further.map(({ item, figure, sight, plan }) => ({
    attacks: listed(
      scene.attacks.filter(({ inSeries }) => inSeries),
      item,
    ),
    targets: plan.choices.spreadAreas > 0 ? [] : listed(figures, figure.token),
    need: [
      formatDice(plan.dice),
      ...plan.targets.slice(0, 1).map((aim) => needText(t, plan, aim, sight, scene.showsOdds)),
    ].join(" · "),
  }));
}

function surprises(t: Translate, { plan, targets, further: later }: DialogScene): ControlsView["surprises"] {
  const all = [
    ...targets.map(({ figure }, index) => ({ figure, chosen: plan.choices.surprised[index] })),
    ...later.map(({ figure, plan: { choices } }) => ({ figure, chosen: choices.surprised[0] })),
  ];
  return all
    .filter(({ figure }, index) => all.findIndex((other) => other.figure.token === figure.token) === index)
    .map(({ figure: { token, name }, chosen = "none" }) => ({
      token,
      name,
      options: options(SURPRISES, chosen, (surprise) => t(`surprise.${surprise}`)),
    }));
}

function spreadNote(t: Translate, { plan: { choices, situation } }: DialogScene): string | null {
  const { targets, ruleset } = situation;
  const dcs = areaPrice(choices.spreadAreas, targets.length, ruleset);
  return dcs > 0 ? t(ruleset.house.spreadPrice ? "dialog.spreadPriceHouse" : "dialog.spreadPriceBook", { dcs }) : null;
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
    attacks: listed(
      scene.attacks.filter(({ standard }) => !standard),
      scene.attack.id,
    ),
    standard: listed(
      scene.attacks.filter(({ standard }) => standard),
      scene.attack.id,
    ),
    using: using(t, scene),
    particulars: particularFields(t, draft.particulars, situation, plan.choices),
    pickSpot: power.area ? t("dialog.pickAim") : plan.choices.throwAway ? t("dialog.pickLanding") : null,
    elevation: scene.elevation && {
      label: t("dialog.elevationIn", { units: scene.elevation.units }),
      value: draft.elevation || String(scene.elevation.value),
    },
    further: further(t, scene),
    canAddAttack: fitsSeries(situation) && scene.targets.length > 0 && scene.further.length < LONGEST_SERIES,
    canAddTargets: !power.area && (isBlow(situation.maneuver) || scene.targets.length === 0),
    modifierLabel: t(power.kind === "presence" ? "dialog.field.moreDice" : "dialog.field.modifier"),
    toggles: toggles(t, scene),
    draft,
    limits: CHOICE_LIMITS,
    forArea: draft.spreadFor === "area",
    spreadNote: spreadNote(t, scene),
    pullNote: t(ruleset.house.pulling ? "dialog.pullHouse" : "dialog.pullBook"),
    pushNote: t(ruleset.house.pushing ? "dialog.pushHouse" : "dialog.pushBook", { limit }),
    pullOdds: hurtAnyway(t, scene),
    pushOdds: scene.showsOdds && plan.riskDice > 0 ? lossText(t, plan.riskDice) : null,
    pushStep: PUSH_STEP,
    surprises: surprises(t, scene),
    levels,
    locations: hasLocation(situation) && !plan.area ? locations : [],
    offersTakedown: situation.targets.some((target) => takedownLine(situation, target, plan.dice)),
    others: scene.others.map(({ token, name, metres }) => ({
      value: token,
      label: `${name} (${distanceText(t, metres, ruleset.edition)})`,
      selected: false,
    })),
  };
}
