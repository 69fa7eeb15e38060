/** What one client does in the fault run. It works the system's own controls from inside the page, which is quick. */
import type { Page } from "playwright-core";

declare const canvas: any, game: any, ui: any, practiceTable: any;

export const ACTIONS = ["attack", "apply", "undo", "call", "amend", "advance", "stepBack"] as const;
export type Action = (typeof ACTIONS)[number];

export const FIGURES = ["Blaster", "Brick", "Bank Clerk", "Agent 1", "Agent 2", "Mook 1", "Mook 3"];

/** Runs in the page. False if this user had no such control. It never waits for the referee, who may be stuck. */
async function perform([action, figures, lots]: [Action, string[], number[]]): Promise<boolean> {
  const any = <T>(list: T[]): T => list[Math.floor(lots.shift()! * list.length)]!;
  const tick = () => new Promise((resolve) => setTimeout(resolve, 2));
  const click = (selector: string): boolean => {
    const recent = [...document.querySelectorAll(".s12-card[data-card]")].slice(-8);
    const control = any(recent.flatMap((card) => [...card.querySelectorAll<HTMLElement>(selector)]));
    control?.click();
    return Boolean(control);
  };

  // Every waiting card is drawn again as the clock moves. Only the tab that is audited needs them all.
  if (game.user.name !== "Second GM")
    for (const old of [...document.querySelectorAll(".chat-message")].slice(0, -16)) old.remove();

  if (action === "apply" || action === "undo") return click(`[data-intent=${action}]`);
  if (action === "call") return click("[data-kind]:not([data-kind=amend], [data-kind=throwAway])");
  if (action === "amend") {
    const old = document.querySelector(".s12-prompt");
    if (!click("[data-kind=amend]")) return false;
    const opened = (): any => [...document.querySelectorAll(".s12-prompt:has(:focus)")].find((each) => each !== old);
    // The card may have stopped offering it.
    for (let waited = 0; !opened() && waited < 1000; waited++) await tick();
    const form = opened();
    if (!form) return false;
    form.elements.verdict.value = any(["dice", "hit", "miss"]);
    form.elements.defense.value = any([0, 3, 10]);
    form.requestSubmit();
    return true;
  }
  if (action !== "attack") {
    if (!game.user.isGM && !game.combat.combatant?.actor.isOwner) return false;
    void (action === "advance" ? game.combat.nextTurn() : game.combat.previousTurn());
    return true;
  }

  const cast = canvas.scene.tokens.filter(({ name }) => figures.includes(name));
  const attacker: any = any(cast.filter(({ isOwner }) => isOwner));
  const others = cast.filter((token) => token !== attacker);
  const targets = [...new Set([any(others), ...any([[], [], [any(others)]])])];
  if (targets.length === 1 && any([1, 2, 3, 4]) === 1) await attacker.actor.maneuver("grab", { targets });
  else await attacker.actor.items.getName("Test Ray").attack({ targets });
  const form = document.querySelector<HTMLFormElement>(".s12-dialog:not(.s12-prompt)")!;
  const mine = () => game.messages.contents.findLast(({ isAuthor, type }) => isAuthor && type === "attack");
  const last = mine();
  const go = form.querySelector<HTMLElement>("[data-overrule], .s12-roll:not(.is-blocked)");
  if (go) go.click();
  else form.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  // A figure that is Stunned at the last moment leaves the dialog open.
  while (form.isConnected) {
    await tick();
    if (form.querySelector(".s12-roll.is-blocked") && !form.querySelector("[data-overrule]"))
      form.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    else form.querySelector<HTMLElement>("[data-overrule]")?.click();
  }
  return mine() !== last;
}

export function act(page: Page, action: Action, random: () => number): Promise<boolean> {
  return page.evaluate(perform, [action, FIGURES, Array.from({ length: 8 }, random)] as any);
}

export async function prepare(page: Page, random: () => number): Promise<void> {
  const faces = Array.from({ length: 4000 }, () => 1 + Math.floor(random() * 6));
  await page.evaluate(async (all) => {
    practiceTable.queueDice(all);
    // Painting four screens, and drawing their trackers, would take most of the run's time.
    ui.combat.render = async () => ui.combat;
    document.head.insertAdjacentHTML(
      "beforeend",
      "<style>#sidebar, .pt-map-column, #notifications { display: none !important }</style>",
    );
    await Promise.all(game.actors.map(({ sheet }) => sheet.rendered && sheet.close()));
  }, faces);
}

export function clearTheBank(world: any): void {
  world.scenes[0].tokens = world.scenes[0].tokens.filter(({ name }) => FIGURES.includes(name));
}

/**
 * Heroes who outlast the run, and villains who fall until that is undone. Heroes never recover to their maximum, nor villains
 * at all, so what happens to them adds up in any order.
 */
export async function arm(gm: Page): Promise<void> {
  await gm.evaluate(async (figures) => {
    for (const { actor } of canvas.scene.tokens.filter(({ name }) => figures.includes(name))) {
      await actor.update({
        "system.characteristics": {
          stun: 999,
          body: 999,
          end: 999,
          ...(actor.hasPlayerOwner ? { con: 60 } : { rec: 0 }),
        },
        "system.stun.value": actor.hasPlayerOwner ? 700 : 30,
        "system.body.value": 700,
        "system.end.value": 500,
      });
      await actor.createEmbeddedDocuments("Item", [{ name: "Test Ray", type: "attack", system: { dice: "9d6" } }]);
    }
  }, FIGURES);
}
