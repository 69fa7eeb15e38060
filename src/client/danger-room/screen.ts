/** The Danger Room's window: what it shows, and its controls. */
import { isOneOf, oneOf } from "../../rules/core/one-of";
import { LEVEL_PLACES, POWER_CHOICES, RANGES } from "../../rules/danger-room/setup";
import { resultsView } from "../../views/danger-room/grids";
import { type Results, TEAMS, type Viewing } from "../../views/danger-room/model";
import { setupView } from "../../views/danger-room/setup";
import type { World } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import type { Dataset } from "../client";
import { actorsOf, DangerRoom } from "./room";

export class DangerRoomScreen {
  readonly room: DangerRoom;
  /** Null until the room has first been worked out. */
  results: Results | null = null;
  private readonly viewing: Viewing = { open: "", pages: { heroes: 0, villains: 0 }, allWarnings: false };

  constructor(private readonly world: World) {
    if (!world.user.isGM) throw new Refusal(world.t, "dangerRoomGmOnly");
    this.room = new DangerRoom(world);
  }

  setupContext(): object {
    const { room, world } = this;
    const teams = { heroes: room.membersOf("heroes"), villains: room.membersOf("villains") };
    return setupView(world.t, room.setup, teams, world.settings.ruleset.edition);
  }

  resultsContext(): object {
    const { results } = this;
    return { isWorkedOut: results !== null, results: results && resultsView(this.world.t, results, this.viewing) };
  }

  /** One of the lists of what is assumed has changed. */
  choose(name: string, value: string): void {
    const { setup } = this.room;
    this.room.setup = {
      metres: RANGES.find((metres) => name === "metres" && String(metres) === value) ?? setup.metres,
      levels: name === "levels" ? oneOf(LEVEL_PLACES, value, setup.levels) : setup.levels,
      powers: name === "powers" ? oneOf(POWER_CHOICES, value, setup.powers) : setup.powers,
    };
  }

  /** A button of the results, which changes only what is looked at. */
  look({ use, team, cell = "", page }: Dataset): void {
    const { viewing } = this;
    if (use === "cell") viewing.open = viewing.open === cell ? "" : cell;
    if (use === "warnings") viewing.allWarnings = !viewing.allWarnings;
    if (use === "page" && isOneOf(TEAMS, team)) viewing.pages[team] = Number(page);
  }

  /** A button of a team. */
  press({ use, team, entrant }: Dataset): void {
    const { room, world } = this;
    if (!isOneOf(TEAMS, team)) return;
    if (use === "remove" || use === "clear") room.remove(team, entrant);
    if (use !== "selected") return;
    const actors = actorsOf(world.canvas.selected);
    if (actors.length === 0) throw new Refusal(world.t, "dangerRoomNoTokens");
    room.add(team, actors);
  }
}
