import { cheapestHexes } from "../../rules/attack/cheapest-spread";
import { type Choices, DEFAULT_CHOICES } from "../../rules/attack/choices";
import { movingLevels } from "../../rules/attack/levels";
import type { Situation } from "../../rules/attack/situation";
import { hexesSwept, layoutOver, type SpreadGrid } from "../../rules/attack/spread-hexes";
import { suggestedSurprise } from "../../rules/attack/surprise";
import { type Surprise, SURPRISES } from "../../rules/character/dcv";
import type { Point } from "../../rules/core/geometry";
import { CHOICE_LIMITS, readNumber } from "../../rules/core/limits";
import { isOneOf, oneOf } from "../../rules/core/one-of";
import { LOCATIONS } from "../../rules/damage/locations";
import { MOST_DICE_ROLLED, parseDice } from "../../rules/dice/dice";
import type { LevelAllocation } from "../../rules/state/clock";
import { PUSH_STEP } from "../../rules/state/push-risk";
import { LEVELS_PREFIX, readLevelsControl } from "./levels";
import { type AttackOptions, OPTION_PREFIX, readAttackOptions } from "./options";
import { readPresence } from "./presence";

/** The attack dialog's controls as the user left them. Numbers stay text, since they may be half typed. */
export interface Draft {
  level: string;
  spread: boolean;
  spreadFor: "accuracy" | "area";
  spreadOcv: string;
  pull: boolean;
  push: boolean;
  pushPoints: string;
  surprised: boolean;
  /** By token UUID; a target with no entry follows the suggestion. */
  surprises: Record<string, Surprise>;
  /** By token UUID, for a Selective area. With no entry, all but foes are spared. */
  spared: Record<string, boolean>;
  calledShot: string;
  modifier: string;
  /** Of the spot that an area is aimed at, in the scene's units. Blank leaves it as it was picked. */
  elevation: string;
  takedown: boolean;
  attackOptions: AttackOptions;
  /** The combat levels that the user has touched. */
  levels: LevelAllocation[];
  /** For the odds: a guess at an unknown DCV, the token whose chart is shown, and Suggest's reason. */
  theirDcv: string;
  charted: string;
  advice: string;
  /** The rest of a Multiple Attack: an attack and a token for each. */
  further: { item: string; target: string }[];
}

export const BLANK_DRAFT: Draft = {
  level: "",
  spread: false,
  spreadFor: "accuracy",
  spreadOcv: "1",
  pull: false,
  push: false,
  pushPoints: String(PUSH_STEP),
  surprised: false,
  surprises: {},
  spared: {},
  calledShot: "",
  modifier: "0",
  elevation: "",
  takedown: true,
  attackOptions: {},
  levels: [],
  theirDcv: "",
  charted: "",
  advice: "",
  further: [],
};

export const TOGGLES = ["spread", "pull", "push", "surprised"] as const;
const TEXTS = ["level", "spreadOcv", "pushPoints", "calledShot", "modifier", "elevation", "theirDcv"] as const;

interface DraftControl {
  name: string;
  value: string;
  /** Null for anything but a checkbox. */
  checked: boolean | null;
  /** The token that a per-target control belongs to. */
  token?: string;
}

export function spreadingFor(draft: Draft, spreadFor: Draft["spreadFor"]): Draft {
  if (draft.spreadFor === spreadFor) return { ...draft, spread: true };
  return { ...draft, spread: true, spreadFor, spreadOcv: spreadFor === "area" ? "0" : "1" };
}

export function withControl(before: Draft, { name, value, checked, token }: DraftControl): Draft {
  const draft = { ...before, advice: "" };
  if (isOneOf(TOGGLES, name)) return { ...draft, [name]: checked };
  if (name.startsWith(OPTION_PREFIX)) {
    return {
      ...draft,
      attackOptions: { ...draft.attackOptions, [name.slice(OPTION_PREFIX.length)]: checked ?? value },
    };
  }
  if (name.startsWith(LEVELS_PREFIX)) {
    const moved = readLevelsControl(name, value);
    return { ...draft, levels: [...draft.levels.filter(({ item }) => item !== moved.item), moved] };
  }
  const [, key, place] = /^further-(item|target)-(\d+)$/.exec(name) ?? [];
  if (key)
    return {
      ...draft,
      further: draft.further.map((each, index) => (index === Number(place) ? { ...each, [key]: value } : each)),
    };
  if (isOneOf(TEXTS, name)) return { ...draft, [name]: value };
  if (name === "spreadFor") return spreadingFor(draft, value === "area" ? "area" : "accuracy");
  if (name === "takedown") return { ...draft, takedown: value === "yes" };
  if (name === "spared" && token) return { ...draft, spared: { ...draft.spared, [token]: checked === true } };
  return token ? { ...draft, surprises: { ...draft.surprises, [token]: oneOf(SURPRISES, value, "none") } } : draft;
}

/** Another attack starts from plain choices, but the targets are no less Surprised. */
export function forAnotherAttack({ surprised, surprises, modifier, theirDcv }: Draft): Draft {
  return { ...BLANK_DRAFT, surprised, surprises, modifier, theirDcv };
}

/** The later attacks of a Multiple Attack share the first one's Spread and Surprised, and its Pull if they can be pulled. */
export function forFurtherAttack(draft: Draft, pullable: boolean): Draft {
  return {
    ...draft,
    level: "",
    push: false,
    pull: draft.pull && pullable,
    attackOptions: { perceived: draft.attackOptions.perceived, coordinated: false },
    further: [],
  };
}

/** What the map says, apart from where the targets stand. */
interface MapFacts {
  spreadGrid: SpreadGrid;
  /** In metres. */
  spot: Point | null;
  /** In metres, of whoever's counts. */
  velocity: number;
  /** The attack is on a space where the attacker perceives nobody. */
  guessed?: boolean;
}

interface TargetSpaces {
  token: string;
  centre: Point;
  spaces: Point[];
  /** The attacker knows that it is there, and that it is of the other side. */
  foe: boolean;
}

export interface ParsedDraft {
  choices: Choices;
  /** The centres of the hexes that a Spread fills. */
  areas: Point[];
  /** Fields that do not hold a usable number. They count as 0 until they do. */
  unreadable: (keyof typeof CHOICE_LIMITS)[];
}

export function readDraft(
  draft: Draft,
  situation: Situation,
  targetSpaces: readonly TargetSpaces[],
  mapFacts: MapFacts,
): ParsedDraft {
  const { spreadGrid, spot, velocity } = mapFacts;
  const unreadable: ParsedDraft["unreadable"] = [];
  const read = (field: keyof typeof CHOICE_LIMITS, text: string): number => {
    const value = readNumber(text, CHOICE_LIMITS[field]);
    if (value === null) unreadable.push(field);
    return value ?? 0;
  };

  // The hexes of a guess would cost a DC only if someone is there.
  const forArea = draft.spread && draft.spreadFor === "area" && !mapFacts.guessed;
  const areas = cheapestHexes(forArea ? targetSpaces.map(({ spaces }) => spaces) : [], spreadGrid);
  const surprised = situation.targets.map((target, index) => {
    const suggested = suggestedSurprise(target);
    const chosen = draft.surprises[targetSpaces[index]?.token ?? ""] ?? (suggested === "none" ? "inCombat" : suggested);
    return draft.surprised ? chosen : "none";
  });

  const spared = targetSpaces.filter(({ token, foe }) => draft.spared[token] ?? !foe).map(({ token }) => token);

  const { power } = situation;
  if (power.area && draft.elevation !== "") read("elevation", draft.elevation);
  const { levels } = movingLevels(situation.attacker, draft.levels);
  const choices = {
    ...DEFAULT_CHOICES,
    spot,
    swept:
      power.autofire && !power.area && !forArea
        ? hexesSwept(
            targetSpaces.map(({ centre }) => centre),
            spreadGrid,
          )
        : 0,
    level: draft.level ? parseDice(draft.level, MOST_DICE_ROLLED) : null,
    spreadOcv: draft.spread ? read("spreadOcv", draft.spreadOcv) : 0,
    spreadAreas: areas.length,
    layout: layoutOver(situation.targets, areas, spreadGrid),
    pull: draft.pull,
    push: draft.push ? read("push", draft.pushPoints) : 0,
    calledShot: isOneOf(LOCATIONS, draft.calledShot) ? draft.calledShot : null,
    takedown: draft.takedown,
    modifier: read("modifier", draft.modifier),
    surprised,
    ...(power.rollsForEach === "chosen" && { spared }),
    ...(levels && { levels }),
    ...(mapFacts.guessed && { guessed: true }),
    ...readAttackOptions(draft.attackOptions, situation, velocity, read),
    ...(situation.attacker.presence && { presence: readPresence(draft.attackOptions, situation.attacker.presence) }),
  };
  return { choices, areas, unreadable };
}
