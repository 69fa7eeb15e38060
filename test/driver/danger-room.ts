import { DangerRoomScreen } from "../../src/client/danger-room/screen";
import type { Matchup } from "../../src/rules/danger-room/matchup";
import type { Game } from "./game";
import { Screen } from "./screen";
import { render } from "./templates";

/** The GM's Danger Room. It is worked out whenever it is looked at. */
export class DangerRoom extends Screen {
  private readonly window: DangerRoomScreen;

  /** Without teams it has those that it opens on. */
  constructor(game: Game, teams: { heroes?: string[]; villains?: string[] } = {}) {
    const window = new DangerRoomScreen(game.gm.client.world);
    super({
      draw() {
        workOut(window);
        return render(["danger-room/room"], { ...window.setupContext(), ...window.resultsContext() });
      },
      press: async ({ dataset }) => (dataset.action === "look" ? window.look(dataset) : window.press(dataset)),
      change: ({ name, value }) => window.choose(name, value),
    });
    this.window = window;
    for (const [team, names] of Object.entries(teams) as ["heroes" | "villains", string[]][]) {
      window.room.remove(team);
      window.room.add(
        team,
        names.map((name) => game.actor(name)),
      );
    }
  }

  /** What the first hero can do to the first villain. */
  get matchup(): Matchup {
    return workOut(this.window).grids.heroes[0]![0]!;
  }

  /** The cells of the heroes' attacks. */
  get cells(): Screen {
    return this.find(".s12-grid").last.find(".s12-cell");
  }

  get warnings(): Screen {
    return this.find(".s12-warnings");
  }

  /** Unfolds the one cell of the heroes' attacks. */
  async unfold(): Promise<Screen> {
    await this.find(".s12-grid").last.find("tbody").click(/./);
    return this.find(".s12-workings");
  }
}

function workOut(window: DangerRoomScreen) {
  const work = window.room.workOut();
  for (;;) {
    const step = work.next();
    if (step.done) return (window.results = step.value);
  }
}
