/** The temporary documents that probes work on. Each probe has figures of its own, so that one's failure spoils no other. */
import { METRES_PER_HEX } from "../../rules/core/distance";
import type { Point } from "../../rules/core/geometry";
import { DEFAULT_ATTACK } from "../../rules/powers/defaults";
import { systemPath } from "../../world/system";
import { t } from "../core/notifications";
import { temporaryId } from "../core/temporary";
import { expectSame, present } from "./probe";

export interface TestFigure {
  token: TokenDocument.Implementation;
  actor: Actor.Implementation;
}

/** By the name of what they try. A probe that returns has passed. */
export type Probes = Record<string, (fixtures: Fixtures) => unknown>;

interface Made {
  id: string | null;
  delete(): Promise<unknown>;
}

export const SPACE = 100;
const ROWS = 40;

/** Too tough for its own blast to Stun or kill under any rules, and too accurate to miss on less than an 18. */
function fighter(): Pick<Actor.CreateData, "img" | "system" | "items"> {
  const stun = { value: 200 };
  const body = { value: 50 };
  const end = { value: 100 };
  const characteristics = {
    con: 60,
    spd: 2,
    pd: 0,
    ed: 0,
    rec: 10,
    stun: stun.value,
    body: body.value,
    end: end.value,
  };
  return {
    img: systemPath("assets/tokens/hero.svg"),
    system: { characteristics, stun, body, end },
    items: [{ name: t("systemCheck.title"), type: "attack", system: { ...DEFAULT_ATTACK, dice: "4d6", ocv: 20 } }],
  };
}

export class Fixtures {
  private sceneMade?: Promise<Scene.Implementation>;
  private template?: Promise<Actor.Implementation>;
  private rows = 0;
  private closed = false;

  /** A probe that was given up on may still wake, and must leave nothing behind. */
  close(): void {
    this.closed = true;
  }

  async make<Document extends Made>(
    what: string,
    create: (data: { _id: string; name: string }, options: { keepId: true }) => Promise<Document | undefined>,
  ): Promise<Document> {
    const _id = temporaryId();
    const made = present(what, await create({ _id, name: t("systemCheck.temporary") }, { keepId: true }));
    // Under another id it would not be found again.
    if (made.id !== _id || this.closed) await made.delete();
    expectSame(`${what}, keepId`, made.id, _id);
    return made;
  }

  /** Nobody views it, so the GM's map, selection and tracker stay as they are. */
  scene(): Promise<Scene.Implementation> {
    const grid = { type: CONST.GRID_TYPES.HEXODDR, size: SPACE, distance: METRES_PER_HEX, units: "m" };
    const floor = { active: false, navigation: false, width: 20 * SPACE, height: ROWS * SPACE, grid };
    return (this.sceneMade ??= this.make("Scene.create", (data, options) =>
      Scene.implementation.create({ ...data, ...floor }, options),
    ));
  }

  actor(build = fighter()): Promise<Actor.Implementation> {
    return this.make("Actor.create", (data, options) =>
      Actor.implementation.create({ ...data, ...build, type: "character" }, options),
    );
  }

  /** Two figures in a row of their own, two spaces apart: one linked to its actor, and one not. */
  async pair(): Promise<{ scene: Scene.Implementation; linked: TestFigure; unlinked: TestFigure }> {
    const scene = await this.scene();
    const row = ++this.rows;
    const { sceneX, sceneY } = scene.dimensions;
    const { i, j } = scene.grid.getOffset({ x: sceneX + 3 * SPACE, y: sceneY + 2 * SPACE });
    const corner = (column: number): Point => scene.grid.getTopLeftPoint({ i: i + row, j: j + column });
    const linked = await place(scene, await this.actor(), corner(0), true);
    return { scene, linked, unlinked: await place(scene, await (this.template ??= this.actor()), corner(2), false) };
  }

  async combat(scene: Scene.Implementation, figures: readonly TestFigure[]): Promise<Combat.Implementation> {
    const combat = await this.make("Combat.create", ({ _id }, options) =>
      Combat.implementation.create({ _id, scene: scene.id, active: false }, options),
    );
    const combatants = figures.map(({ token }) => ({ tokenId: token.id, sceneId: scene.id, actorId: token.actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat;
  }
}

async function place(
  scene: Scene.Implementation,
  actor: Actor.Implementation,
  { x, y }: Point,
  actorLink: boolean,
): Promise<TestFigure> {
  const data = { ...(await actor.getTokenDocument()).toObject(), x: Math.round(x), y: Math.round(y), actorLink };
  const token = present("Token.create", (await scene.createEmbeddedDocuments("Token", [data]))[0]);
  return { token, actor: present("TokenDocument#actor", token.actor) };
}
