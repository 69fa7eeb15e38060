import "./styles/index.css";
import { messageOf, text } from "../shared/data";
import { installGlobals } from "./api/globals";
import { loadSystem } from "./api/load-system";
import { loadWorld, onServerMessage } from "./api/load-world";
import { SceneConfig, WallConfig } from "./apps/config-sheets";
import { JournalSheet } from "./apps/journal-sheet";
import { viewScene } from "./canvas/canvas";
import { connect, listen } from "./core/connection";
import { Hooks } from "./core/hooks";
import { closeKeybindings } from "./core/keybindings";
import { setTranslations } from "./core/i18n";
import { registerPause } from "./core/pause";
import { scriptedFaces } from "./core/roll";
import { session } from "./core/session";
import { registerCoreSettings } from "./core/settings";
import { applyThemes } from "./core/theme";
import { currentUser, sheetClasses, world } from "./documents/registry";
import { chatDrawn } from "./ui/chat";
import { drawScreen, openingScene, showFailure } from "./ui/screen";
import { startTracker } from "./ui/tracker";

/** Foundry's order: the sidebar is drawn before there is a canvas, and both before `ready`. */
async function start(): Promise<void> {
  applyThemes();
  const welcome = await connect(() => {
    showFailure("The practice table has stopped. Start it again, then reload this page.");
  });
  Object.assign(session, welcome);
  const game = installGlobals();
  sheetClasses.push({ documentName: "JournalEntry", types: undefined, Sheet: JournalSheet });
  sheetClasses.push({ documentName: "Wall", types: undefined, Sheet: WallConfig });
  sheetClasses.push({ documentName: "Scene", types: undefined, Sheet: SceneConfig });
  const translations = await loadSystem();

  Hooks.callAll("init");
  closeKeybindings();
  registerCoreSettings();
  registerPause();
  setTranslations(translations);
  Hooks.callAll("i18nInit");
  loadWorld();
  Hooks.callAll("setup");
  drawScreen();
  await Promise.all([chatDrawn(), startTracker()]);
  const scene = openingScene();
  if (scene) viewScene(scene);
  game.ready = true;
  Hooks.callAll("ready");
  listen(onServerMessage);

  const featured = currentUser().character ?? world.actors.get(text(session.world.featured));
  await featured?.sheet?.render({ force: true }).catch(console.error);
}

const ready = start();
ready.catch((error: unknown) => {
  console.error(error);
  showFailure(messageOf(error));
});

/** For tests and the console. The system knows nothing of it. */
const practiceTable = {
  ready,
  queueDice: (faces: number[]): void => void scriptedFaces.push(...faces),
  diceLeft: (): number[] => [...scriptedFaces],
};
Object.assign(globalThis, { practiceTable });
