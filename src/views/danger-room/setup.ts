/** The top of the Danger Room: who is in it, and what it assumes. */
import type { Edition } from "../../rules/core/ruleset";
import { LEVEL_PLACES, POWER_CHOICES, RANGES, type Setup } from "../../rules/danger-room/setup";
import { distanceText, options, type Translate } from "../text";
import { type Entrant, type Team, TEAMS } from "./model";
import { entrantName } from "./names";

/** A place that characters can be picked from: the scene, the Actors tab or a compendium. */
export interface Source {
  label: string;
  entries: { value: string; label: string }[];
}

export function setupView(
  t: Translate,
  setup: Setup,
  teams: Record<Team, readonly Entrant[]>,
  edition: Edition,
): object {
  const choices = {
    metres: options(RANGES, setup.metres, (metres) => distanceText(t, metres, edition)),
    levels: options(LEVEL_PLACES, setup.levels, (place) => t(`dangerRoom.levels.${place}`)),
    powers: options(POWER_CHOICES, setup.powers, (choice) => t(`dangerRoom.powers.${choice}`)),
  };
  return {
    fields: Object.entries(choices).map(([name, list]) => ({
      name,
      label: t(`dangerRoom.setup.${name}`),
      options: list,
    })),
    teams: TEAMS.map((team) => ({
      team,
      heading: t(`dangerRoom.team.${team}`),
      pick: t(`dangerRoom.pick.${team}`),
      entrants: teams[team].map((each) => ({ id: each.id, name: entrantName(t, each) })),
    })),
  };
}
