import { text } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import { button, h, iconButton, redraw } from "../core/html";
import { reported } from "../core/operations";
import { watch } from "../core/session";
import { type Combat, type Combatant, viewedCombat } from "../documents/combat";
import { currentUser } from "../documents/registry";

const act = (work: () => Promise<unknown>) => (): void => {
  reported(work());
};

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { name, initiative, isOwner, token } = combatant;
  const roll = act(() => combat.rollInitiative([text(combatant.id)]));
  return h(
    "li",
    { class: "combatant", "aria-current": combat.started && combat.combatant === combatant ? "true" : undefined },
    token && h("img", { src: token.texture.src, alt: "" }),
    h(combatant.isDefeated ? "s" : "span", { class: "pt-grow" }, name),
    initiative === null
      ? isOwner && iconButton("dice", `Roll initiative for ${name}`, roll)
      : h("b", {}, String(initiative)),
  );
}

function controls(combat: Combat): HTMLElement[] {
  const next = button(
    "Next turn",
    act(() => combat.nextTurn()),
  );
  if (!currentUser().isGM) return combat.started && combat.combatant?.isOwner ? [next] : [];
  const end = async (): Promise<unknown> =>
    (await DialogV2.confirm({ window: { title: "End combat" }, content: "<p>End this combat?</p>" })) &&
    combat.endCombat();
  const middle = combat.started
    ? [
        button(
          "Previous turn",
          act(() => combat.previousTurn()),
        ),
        next,
      ]
    : [
        button(
          "Roll all",
          act(() => combat.rollAll()),
        ),
        button(
          "Begin combat",
          act(() => combat.startCombat()),
        ),
      ];
  return [...middle, button("End combat", act(end))];
}

export function trackerPanel(): HTMLElement[] {
  const heading = h("h2");
  const list = h("ol", { class: "pt-list pt-scroll", "data-empty": "Right-click a token to add it to a combat." });
  const footer = h("div", { class: "pt-row pt-foot" });
  watch(["documents", "canvas"], () => {
    const combat = viewedCombat();
    heading.textContent = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No combat";
    redraw(list, ...(combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? []));
    redraw(footer, ...(combat ? controls(combat) : []));
  });
  return [heading, list, footer];
}
