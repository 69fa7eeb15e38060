/** The writes of Multiform, Duplication and Summon, which Foundry's server takes only from a GM. */
import type { ReadonlyUser } from "../../src/world/documents";
import type { Writer } from "../../src/world/writes";
import { Actor, type Combat, Token } from "./documents";

interface Stored {
  actors: Actor[];
  combats: Combat[];
  actor(uuid: string): Actor | null;
  token(uuid: string): Token | null;
}

type Placings = Pick<Writer, "swapActor" | "copyActor" | "deleteActor" | "placeToken" | "deleteToken" | "joinCombat">;

/** An actor's data as it is now. */
function dataOf({ data, system, items, ownership }: Actor): any {
  return structuredClone({ ...data, system, ownership, items: items.map((item) => ({ ...item, _id: item.id })) });
}

function placings(store: Stored): Placings {
  return {
    swapActor({ token, actor: uuid }) {
      const actor = store.actor(uuid)!;
      const look = { name: actor.tokenName, img: actor.data.prototypeToken.texture.src, ...actor.tokenSize };
      Object.assign(store.token(token)!, { actor, actorId: actor.id, ...look });
    },
    copyActor({ actor, id, name, without, system }) {
      const data = dataOf(store.actor(actor)!);
      const items = data.items.filter(({ _id }) => _id !== without);
      const prototypeToken = { ...data.prototypeToken, name };
      store.actors.push(
        new Actor({ ...data, _id: id, name, items, prototypeToken, system: { ...data.system, ...system } }),
      );
    },
    deleteActor: ({ actor }) => store.actors.splice(store.actors.indexOf(store.actor(actor)!), 1),
    placeToken({ id, actor: uuid, beside: near, centre, side, duplicate }) {
      const actor = store.actor(uuid)!;
      const beside = store.token(near)!;
      const data = { ...actor.data.prototypeToken, ...actor.tokenSize, _id: id, actorLink: duplicate !== undefined };
      const token = new Token(data, beside.scene, duplicate ? actor : new Actor(dataOf(actor)));
      const middle = token.centreAt({ x: 0, y: 0 });
      const { x, y } = token.snap({ x: centre.x - middle.x, y: centre.y - middle.y });
      const { hidden, elevation } = beside;
      Object.assign(token, { corner: { x: Math.round(x), y: Math.round(y) }, disposition: side, hidden, elevation });
      beside.scene.tokens.push(token);
    },
    deleteToken({ token: uuid }) {
      const token = store.token(uuid)!;
      for (const combat of store.combats) combat.combatants = combat.combatants.filter((each) => each.token !== token);
      token.scene.tokens = token.scene.tokens.filter((other) => other !== token);
    },
    joinCombat({ combat, id, token, hidden }) {
      store.combats.find((each) => each.id === combat)!.combatants.push({ id, hidden, token: store.token(token)! });
    },
  };
}

export function placingWriter(store: Stored, user: ReadonlyUser): Placings {
  const refuse = () => {
    throw new Error(`${user.name} may not place or remove actors`);
  };
  const writer = placings(store);
  return user.isGM ? writer : (Object.fromEntries(Object.keys(writer).map((kind) => [kind, refuse])) as any);
}
