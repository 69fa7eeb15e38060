import { trackedCombat } from "../apps/combat-tracker";
import { i18n } from "../core/i18n";
import { keybindings } from "../core/keybindings";
import { isPaused, togglePause } from "../core/pause";
import { session } from "../core/session";
import { settings } from "../core/settings";
import { socket } from "../core/socket";
import { strict } from "../core/strict";
import { time } from "../core/time";
import { Collection } from "../data/collection";
import { packs } from "../documents/compendium";
import { currentUser, world } from "../documents/registry";
import { keyboard } from "../ui/keyboard";

const COLLECTIONS = ["users", "actors", "items", "scenes", "combats", "messages", "macros"] as const;

/** As in Foundry, the user and the world's collections are missing during `init`. */
export function buildGame(): { ready: boolean } {
  const { id, title, version } = session.manifest;
  const game = {
    ready: false,
    userId: session.userId,
    system: strict("game.system", { id, title, version, api: undefined }),
    version: `${session.generation} (practice table)`,
    release: strict("game.release", { generation: session.generation }),
    time: strict("game.time", time),
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    socket: strict("game.socket", socket),
    keyboard: strict("game.keyboard", keyboard),
    keybindings: strict("game.keybindings", keybindings),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    modules: new Collection(),
    packs,
    togglePause,
    get paused() {
      return isPaused();
    },
    get user() {
      return "users" in world ? currentUser() : null;
    },
    get combat() {
      return trackedCombat();
    },
  };
  for (const key of COLLECTIONS) Object.defineProperty(game, key, { get: () => world[key] });
  return strict("game", game, ["dice3d"]);
}
