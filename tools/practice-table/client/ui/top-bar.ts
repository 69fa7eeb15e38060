import { text } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import { send } from "../core/connection";
import { h, icon, iconButton, redraw } from "../core/html";
import { isPaused, togglePause } from "../core/pause";
import { session, watch } from "../core/session";
import { switchTheme } from "../core/theme";
import { currentUser, world } from "../documents/registry";
import type { User } from "../documents/shapes";
import { clock } from "./clock";
import { resetQuestion, showHelp } from "./help";

function seat({ name, character, active, isSelf }: User): HTMLElement {
  const label = character?.name ?? name;
  if (isSelf) return h("span", { class: "pt-seat", "aria-current": "true", title: `You are ${name}` }, label);
  const href = `?${new URLSearchParams({ user: name }).toString()}`;
  const title = `Open a tab as ${name}${active ? " (connected)" : ""}`;
  return h("a", { class: "pt-seat", href, target: "_blank", title, "data-connected": active }, label);
}

function generationButton(generation: 13 | 14): HTMLElement {
  const onclick = (): void => {
    if (generation !== session.generation) send({ kind: "generation", generation });
  };
  const state = {
    "aria-pressed": String(generation === session.generation),
    title: `Behave as Foundry v${generation}`,
  };
  return h("button", { type: "button", ...state, onclick }, `v${generation}`);
}

async function confirmReset(): Promise<void> {
  const content = h("p", {}, resetQuestion()).outerHTML;
  if (await DialogV2.confirm({ window: { title: "Reset the table" }, content })) send({ kind: "reset" });
}

function pauseButton(): HTMLElement {
  const control = iconButton("pause", "Pause the game", () => togglePause(!isPaused(), { broadcast: true }));
  control.toggleAttribute("disabled", !currentUser().isGM);
  watch(["documents"], () => {
    control.ariaPressed = String(isPaused());
  });
  return control;
}

export function topBar(): HTMLElement {
  const seats = h("nav", { class: "pt-seats", "aria-label": "Seats" });
  watch(["users"], () => {
    redraw(seats, icon("chair"), ...world.users.map(seat));
  });
  document.title = `${text(currentUser().name)} · ${session.manifest.title} practice table`;
  return h(
    "section",
    { class: "pt-top", "aria-label": "Practice table" },
    h("strong", {}, session.manifest.title),
    h("span", { class: "pt-notice" }, "Practice table. This is not Foundry VTT."),
    seats,
    clock(),
    pauseButton(),
    h(
      "div",
      { class: "pt-switch", role: "group", "aria-label": "Foundry generation" },
      generationButton(13),
      generationButton(14),
    ),
    iconButton("circle-half-stroke", "Switch between light and dark", () => {
      switchTheme("theme");
    }),
    iconButton("table-columns", "Switch the sidebar's own theme", () => {
      switchTheme("interface");
    }),
    iconButton("rotate-left", "Reset the table", confirmReset),
    iconButton("circle-question", "How to use the table", showHelp),
  );
}
