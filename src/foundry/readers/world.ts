/** The world as this client has it from Foundry. */
import type { ReadonlyCanvas, ReadonlyToken, World } from "../../world/documents";
import { t } from "../core/notifications";
import { settings } from "../core/settings";
import { systemTime, worldClock } from "../core/world-clock";
import { actorAt, isCharacter, tokenAt } from "../data/documents";
import { ActorReader } from "./actor";
import { CombatantReader, CombatReader } from "./combat";
import { MessageReader } from "./message";
import { oncePer, type Readers } from "./readers";
import { SceneReader } from "./scene";
import { TokenReader } from "./token";

/** Far enough back for any Turn, and no slower in a world with years of chat. */
const RECENT_MESSAGES = 300;

/** Gives the read-only form of a Foundry document. */
export const read: Readers = {
  user: oncePer((user: User.Implementation) => ({
    id: user.id ?? "",
    get name() {
      return user.name;
    },
    get isGM() {
      return user.isGM;
    },
  })),
  actor: oncePer((actor) => new ActorReader(actor, read)),
  token: oncePer((token) => new TokenReader(token, read)),
  scene: oncePer((scene) => new SceneReader(scene, read)),
  combat: oncePer((combat) => new CombatReader(combat, read)),
  combatant: oncePer((combatant) => new CombatantReader(combatant, read)),
  message: oncePer((message) => new MessageReader(message, read)),
};

function tokensOf(placeables: Iterable<foundry.canvas.placeables.Token.Implementation> = []): ReadonlyToken[] {
  return [...placeables].map(({ document }) => read.token(document));
}

const viewedCanvas: ReadonlyCanvas = {
  get tokens() {
    return canvas.ready ? tokensOf(canvas.tokens?.placeables) : [];
  },
  get selected() {
    return canvas.ready ? tokensOf(canvas.tokens?.controlled) : [];
  },
  get targeted() {
    return tokensOf(game.user.targets);
  },
};

export const world: World = {
  t,
  settings,
  canvas: viewedCanvas,
  get user() {
    return read.user(game.user);
  },
  get users() {
    return game.users.map((user) => read.user(user));
  },
  get gmConnected() {
    return Boolean(game.users.activeGM);
  },
  get now() {
    return systemTime();
  },
  get clock() {
    return worldClock();
  },
  get actors() {
    return game.actors.filter((actor) => isCharacter(actor)).map((actor) => read.actor(actor));
  },
  get scenes() {
    return game.scenes.map((scene) => read.scene(scene));
  },
  get combats() {
    return game.combats.map((combat) => read.combat(combat));
  },
  get recentMessages() {
    return game.messages.contents.slice(-RECENT_MESSAGES).map((message) => read.message(message));
  },
  token(uuid) {
    const token = tokenAt(uuid);
    return token && read.token(token);
  },
  actor(uuid) {
    const actor = actorAt(uuid);
    return actor && read.actor(actor);
  },
  message(id) {
    const message = game.messages.get(id);
    return message ? read.message(message) : null;
  },
};
