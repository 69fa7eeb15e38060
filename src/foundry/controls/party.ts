/** The GM's buttons for the party, in Foundry's Actors tab. What they do loads on first use. */
import { client } from "../apps/client";
import { isDoubleClick } from "../apps/keys";
import { loaded } from "../core/lazy";
import { notifyingErrors, t } from "../core/notifications";

const party = () => loaded(import("../../client/campaign/party"));
const dangerRoom = () => loaded(import("../apps/danger-room/window"));

const BUTTONS = [
  { key: "ask", icon: "fa-dice", action: async () => (await party()).askForRoll(client) },
  { key: "hunteds", icon: "fa-user-secret", action: async () => (await party()).rollHunteds(client) },
  { key: "award", icon: "fa-star", action: async () => (await party()).awardExperience(client) },
  { key: "dangerRoom", icon: "fa-scale-balanced", action: async () => (await dangerRoom()).DangerRoomWindow.open() },
] as const;

function button(page: Document, { key, icon, action }: (typeof BUTTONS)[number]): HTMLElement {
  const element = Object.assign(page.createElement("button"), { type: "button", title: t(`party.${key}Hint`) });
  element.append(
    Object.assign(page.createElement("i"), { className: `fa-solid ${icon}`, inert: true }),
    t(`party.${key}`),
  );
  element.addEventListener("click", (event) => {
    if (isDoubleClick(event)) return;
    void notifyingErrors(action);
  });
  return element;
}

function addToDirectory(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".s12-party")) return;
  const page = directory.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "s12-party action-buttons" });
  row.append(...BUTTONS.map((each) => button(page, each)));
  directory.querySelector(".s12-directory")?.after(row);
}

/** They go below the importer's buttons, so this is registered after those. */
export function registerPartyButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addToDirectory(element);
  });
}
