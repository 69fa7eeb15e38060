/** Keeps this release from writing over what it cannot read, whichever sheet, macro or referee asks. */
import { isNewer, SCHEMA_VERSION } from "../../rules/core/migrations";
import { withUnreadLastingEffects, withUnreadLedger } from "../../rules/record/unread";
import { SYSTEM_ID } from "../../world/system";
import { notifyingErrors, t, warn } from "../core/notifications";
import { characterData, isCharacter } from "../data/documents";
import { read } from "../readers/world";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** The newest format that has opened this world. Documents do not show it, since migrations are not saved. */
    "segment-twelve.format": number;
  }
}

interface Written {
  system?: unknown;
}

const GUARDED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage"] as const;
const FIRST_FORMAT = 1;
/** One click can ask for many writes. */
const QUIET_MS = 1000;

let worldIsNewer = false;
let quiet = false;

function holdsNewerData(): boolean {
  if (game.settings.get(SYSTEM_ID, "format") > SCHEMA_VERSION) return true;
  const owned = game.actors.contents.flatMap((actor): Written[] => actor.items.contents);
  const lists: Written[][] = [game.actors.contents, game.items.contents, game.combats.contents, game.messages.contents];
  return [...lists, owned].some((documents) => documents.some(({ system }) => isNewer(system)));
}

function refuse(text: string): false {
  if (!quiet) {
    warn(text);
    quiet = true;
    setTimeout(() => (quiet = false), QUIET_MS);
  }
  return false;
}

/** The whole world is closed, since a card or a step changes several documents and must not change only some. */
function mayWrite(document: Written): boolean {
  if (worldIsNewer) return refuse(t("format.notSaved"));
  return !("system" in document && isNewer(document.system)) || refuse(t("format.newerDocument"));
}

export function isWorldNewer(): boolean {
  return worldIsNewer;
}

function isUnreadable(combat: Combat.Implementation): boolean {
  return read.combat(combat).isUnreadable;
}

function mayReplaceFight(combat: Combat.Implementation, changes: object): boolean {
  const replaces = foundry.utils.getProperty(changes, "system.fight") !== undefined;
  return !(replaces && isUnreadable(combat)) || refuse(t("error.unreadableFight"));
}

function keepUnread(actor: Actor.Implementation, changes: object): void {
  if (!isCharacter(actor)) return;
  for (const [key, keep] of [
    ["lastingEffects", withUnreadLastingEffects],
    ["ledger", withUnreadLedger],
  ] as const) {
    const written: unknown = foundry.utils.getProperty(changes, `system.${key}`);
    if (!Array.isArray(written)) continue;
    foundry.utils.setProperty(
      changes,
      `system.${key}`,
      keep(characterData(actor).toObject()[key], written as Record<string, unknown>[]),
    );
  }
}

async function announceFormat(): Promise<void> {
  if (worldIsNewer) {
    ui.notifications.error(t("format.newerWorld"), { permanent: true });
    return;
  }
  if (game.user.isGM && game.combats.contents.some(isUnreadable)) warn(t("error.unreadableFight"));
  if (game.user.isActiveGM && game.settings.get(SYSTEM_ID, "format") < SCHEMA_VERSION)
    await game.settings.set(SYSTEM_ID, "format", SCHEMA_VERSION);
}

export function registerNewerDataGuard(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: FIRST_FORMAT });
  Hooks.once("setup", () => {
    worldIsNewer = holdsNewerData();
  });
  Hooks.once("ready", () => void notifyingErrors(announceFormat));
  for (const name of GUARDED) {
    for (const action of ["Create", "Update", "Delete"]) Hooks.on(`pre${action}${name}` as "preDeleteItem", mayWrite);
  }
  Hooks.on("preUpdateCombat", mayReplaceFight);
  Hooks.on("preUpdateActor", keepUnread);
}
