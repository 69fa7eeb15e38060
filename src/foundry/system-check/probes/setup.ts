/** What the system registers at start-up, and what it reads from the manifest's files. */
import { CONDITIONS } from "../../../rules/state/conditions";
import { SYSTEM_ID } from "../../../world/system";
import { chatMode } from "../../core/compat";
import { settings } from "../../core/settings";
import { rollD6 } from "../../writes/dice";
import type { Probes } from "../fixtures";
import { expectSame, present } from "../probe";

/** One key from each of the language files. */
const KEYS = ["S12.dialog.title", "S12.sheet.label", "S12.import.button", "S12.systemCheck.title", "S12.welcome.title"];

/** An actor's or an item's data must have met one of the system's models. */
function isUnderstood(entry: object): boolean {
  return !("system" in entry) || entry.system instanceof foundry.abstract.TypeDataModel;
}

export const SETUP: Probes = {
  "CONFIG.statusEffects"() {
    const lost = CONDITIONS.filter((status) => !CONFIG.statusEffects.find(({ id }) => id === status));
    expectSame("missing statuses", lost, []);
    expectSame("DEFEATED", CONFIG.specialStatusEffects.DEFEATED, "takenOut");
  },

  "game.settings"() {
    expectSame("hitLocations", typeof settings.ruleset.hitLocations, "boolean");
    expectSame("a client's own setting", typeof game.settings.get(SYSTEM_ID, "playMode"), "boolean");
    present("the settings menu", game.settings.menus.get(`${SYSTEM_ID}.welcome`));
    const mode = String(chatMode());
    present(`chat mode "${mode}"`, /^((public|gm|blind|self)(roll)?|ic)$/.test(mode));
  },

  "game.i18n"() {
    expectSame(
      "missing keys",
      KEYS.filter((key) => !game.i18n.has(key)),
      [],
    );
  },

  "User#can"() {
    for (const permission of ["MACRO_SCRIPT", "ACTOR_CREATE", "TOKEN_CREATE", "FILES_UPLOAD"] as const)
      present(permission, game.user.can(permission));
  },

  async "Roll#evaluate"() {
    const { faces } = await rollD6(3);
    expectSame("faces from 1 to 6", faces.filter((face) => face >= 1 && face <= 6).length, 3);
  },

  async "CompendiumCollection#getDocuments"() {
    for (const name of ["extras", "supers", "arsenal", "maneuvers", "objects", "manual", "rules", "macros"]) {
      const pack = present(name, game.packs.get(`${SYSTEM_ID}.${name}`));
      const entries: object[] = await pack.getDocuments();
      present(name, entries[0]);
      expectSame(name, entries.filter(isUnderstood).length, pack.index.size);
    }
  },

  async "fromUuid, for a compendium's actor"() {
    const pack = present("supers", game.packs.get(`${SYSTEM_ID}.supers`));
    expectSame("documentName", pack.documentName, "Actor");
    expectSame("collection", pack.collection, `${SYSTEM_ID}.supers`);
    present("metadata.label", pack.metadata.label);
    const found: unknown = await fromUuid(present("index", pack.index.contents[0]).uuid);
    present("actor", found instanceof Actor.implementation);
  },
};
