import { spreadBar } from "../../rules/attack/spread";
import { controlsView } from "../../views/attack/controls";
import { BLANK_DRAFT, type Draft, forAnotherAttack, spreadingFor, withControl } from "../../views/attack/draft";
import { forecastView } from "../../views/attack/forecast";
import { type Aim, aim, attacksOf } from "../actions/aim";
import { applyOnRoll, postAttack } from "../actions/attack";
import { type Cast, snapshot } from "../actions/snapshot";
import { highlightAreas } from "../canvas/highlight";
import { Refusal, reporting, t, warn } from "../messages";
import { actorAt, tokenAt } from "../read/documents";
import { templatePath } from "../system";
import { explainOwnErrors } from "./form";
import { bindDialogKeys } from "./keys";
import { morphParts } from "./morph";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Placed = TokenDocument.Implementation;
type Base = foundry.applications.api.ApplicationV2;

/** One at a time, since there is one set of highlighted hexes. */
let current: AttackDialog | null = null;

/** A target that the GM hides is lost to a player, whose dialog would otherwise go on tracking it. */
function canBeAimedAt(token: string): boolean {
  return actorAt(token) !== null && (game.user.isGM || !tokenAt(token)?.hidden);
}

/** Holds the choices and shows what the rules make of them. It does no arithmetic. */
class AttackDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-dialog"],
    tag: "form",
    // To one side and high up: it must leave the map in view, and it grows as toggles unfold.
    position: { width: 440, left: 110, top: 48 },
    window: { title: "S12.dialog.title" },
    form: { handler: AttackDialog.onSubmit, closeOnSubmit: false },
    actions: { choose: AttackDialog.onChoose },
  };

  static override PARTS = {
    header: { template: templatePath("attack/header") },
    targets: { template: templatePath("attack/targets") },
    controls: {
      template: templatePath("attack/controls"),
      templates: [templatePath("attack/toggle")],
    },
    forecast: { template: templatePath("attack/forecast") },
  };

  private draft: Draft = BLANK_DRAFT;
  private rolling = false;
  private focused = false;
  private shown: Aim;

  constructor(
    private cast: Cast,
    private readonly attackIds: readonly string[],
  ) {
    super({ id: `s12-attack-${foundry.utils.randomID()}` });
    this.spreadOverTargets();
    this.shown = aim(cast, this.draft, attackIds);
  }

  /** Several targets can only mean a Spread for area. */
  private spreadOverTargets(): void {
    const { power, ruleset } = snapshot(this.cast).situation;
    if (this.cast.targets.length > 1 && !spreadBar(power, ruleset)) this.draft = spreadingFor(this.draft, "area");
  }

  /** Works the attack out again and redraws. If the attacker or the attack is gone, says so and closes. */
  async refresh(): Promise<void> {
    if (this.rolling || current !== this) return;
    const before = JSON.stringify(this.shown.scene);
    try {
      this.cast.targets = this.cast.targets.filter(canBeAimedAt);
      this.shown = aim(this.cast, this.draft, this.attackIds);
    } catch (error) {
      current = null;
      await this.close();
      throw error;
    }
    // Most changes to the world are none of its business.
    if (JSON.stringify(this.shown.scene) !== before) await this.render();
  }

  async setTarget(token: string, targeted: boolean): Promise<void> {
    if (token === this.cast.attacker || this.cast.targets.includes(token) === targeted) return;
    if (targeted && !canBeAimedAt(token)) return;
    this.cast.targets = targeted ? [...this.cast.targets, token] : this.cast.targets.filter((other) => other !== token);
    if (targeted) this.spreadOverTargets();
    // Back to one target, an area would cost a DC and buy nothing.
    else if (this.cast.targets.length <= 1 && this.draft.spreadFor === "area") {
      this.draft = { ...spreadingFor(this.draft, "accuracy"), spread: false };
    }
    await this.refresh();
  }

  private async setAttack(item: string): Promise<void> {
    try {
      snapshot({ ...this.cast, item });
    } catch (error) {
      // A broken attack leaves the list on the one that was chosen before.
      await this.render();
      throw error;
    }
    this.cast.item = item;
    this.draft = forAnotherAttack(this.draft);
    this.spreadOverTargets();
    await this.refresh();
  }

  private async onInput(control: HTMLInputElement): Promise<void> {
    const { name, value, checked } = control;
    if (name === "addTarget") return this.setTarget(value, true);
    if (name === "attack") return this.setAttack(value);
    this.draft = withControl(this.draft, { name, value, checked, token: control.dataset.token });
    await this.refresh();
  }

  private async roll(overrule: boolean): Promise<void> {
    if (this.rolling) return;
    const { shot, scene } = aim(this.cast, this.draft, this.attackIds);
    const { stops, canOverrule } = forecastView(t, scene);
    if (stops[0] && !(overrule && canOverrule)) {
      warn(stops[0]);
      return;
    }
    this.rolling = true;
    const message = await postAttack(shot, scene.plan).catch((error: unknown) => {
      this.rolling = false;
      throw error;
    });
    await Promise.all([this.close(), applyOnRoll(message)]);
  }

  private static onSubmit(this: AttackDialog): Promise<void> {
    return reporting(() => this.roll(false));
  }

  private static onChoose(this: AttackDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return reporting(async () => {
      if (dataset.overrule) return this.roll(true);
      if (dataset.remove) return this.setTarget(dataset.remove, false);
      this.draft = dataset.level ? { ...this.draft, level: dataset.level } : { ...this.draft, fillGaps: true };
      await this.refresh();
    });
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { scene } = this.shown;
    const views = { controls: controlsView(t, scene), forecast: forecastView(t, scene) };
    return { ...(await super._prepareContext(options)), ...views, id: this.id };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    explainOwnErrors(this.element);
    this.element.addEventListener(
      "input",
      (event) => void reporting(() => this.onInput(event.target as HTMLInputElement)),
    );
    bindDialogKeys(
      this.element,
      () => this.roll(false),
      () => this.close(),
    );
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { shot, scene } = this.shown;
    highlightAreas(shot.scene, scene.reading.areas, scene.plan.choices.layout !== "apart");
    // Enter must roll on opening, and after the control that had the focus has gone. The focus goes to no control,
    // because Foundry ignores its keys, T for targeting among them, while one has it.
    const { activeElement, body } = this.element.ownerDocument;
    const content = this.element.querySelector<HTMLElement>(".window-content");
    content?.setAttribute("tabindex", "-1");
    if (!this.focused || activeElement === body) content?.focus({ preventScroll: true });
    this.focused = true;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    if (current === this) current = null;
    if (!current) highlightAreas(null, []);
  }
}

/** With no `item`, the dialog starts on the attack that was last used. */
export async function openAttack(attacker: Placed, item: string | null, targets: readonly Placed[]): Promise<void> {
  if (!attacker.isOwner) throw new Refusal("notYourFigure", { name: attacker.name });
  const attackIds = attacksOf(attacker).map(({ id }) => id ?? "");
  const chosen = item ?? attackIds[0];
  if (!chosen) throw new Refusal("noAttacks", { name: attacker.name });
  const others = targets.filter((target) => target !== attacker).map(({ uuid }) => uuid);
  if (others.length === 0) throw new Refusal(targets.length > 0 ? "ownTarget" : "noTarget");

  const dialog = new AttackDialog({ attacker: attacker.uuid, item: chosen, targets: [...new Set(others)] }, attackIds);
  const previous = current;
  current = dialog;
  await Promise.all([previous?.close(), dialog.render({ force: true })]);
}

/** Keeps the open dialog true as figures move, are hurt, are targeted or are deleted. */
export function followWorld(targeting?: { token: string; targeted: boolean }): void {
  const dialog = current;
  if (!dialog) return;
  void reporting(() => (targeting ? dialog.setTarget(targeting.token, targeting.targeted) : dialog.refresh()));
}
