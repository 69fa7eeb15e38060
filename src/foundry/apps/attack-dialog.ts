import { spreadBar, takesSeveral } from "../../rules/attack/spread";
import type { Point } from "../../rules/geometry";
import { GOALS } from "../../rules/odds/suggest";
import { isOneOf } from "../../rules/words";
import { controlsView } from "../../views/attack/controls";
import {
  BLANK_DRAFT,
  type Draft,
  forAnotherAttack,
  spreadingFor,
  TOGGLES,
  withControl,
} from "../../views/attack/draft";
import { forecastView } from "../../views/attack/forecast";
import { oddsView, suggested } from "../../views/attack/odds";
import { type Aim, aim } from "../actions/aim";
import { applyOnRoll, postAttack } from "../actions/attack";
import { castFor, openingCast, pickAim, pickLanding } from "../actions/declare";
import { repertoireOf } from "../actions/repertoire";
import { type Cast, snapshot } from "../actions/snapshot";
import { canBeAimedAt } from "../actions/targets";
import { volleyAttacks } from "../actions/volley";
import { clearAim, forgetAim, showAim } from "../canvas/aimed";
import { stopPicking } from "../canvas/pick";
import { selectedSquad } from "../canvas/tokens";
import { Refusal, reporting, t, warn } from "../messages";
import { optional } from "../optional";
import { actorAt } from "../read/documents";
import { openReference } from "../reference";
import { identify } from "../secrets";
import { templatePath } from "../system";
import { explainOwnErrors } from "./form";
import { bindDialogKeys, focusDialog } from "./keys";
import { morphParts } from "./morph";
import { openVolley } from "./volley-dialog";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Placed = TokenDocument.Implementation;
type Base = foundry.applications.api.ApplicationV2;

/** One at a time, since there is one set of highlighted hexes. */
let current: AttackDialog | null = null;

const BELOW_HEADER = ["targets", "controls", "forecast"];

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
      templates: ["attack/toggle", "attack/further", "attack/odds", "sheets/field"].map(templatePath),
    },
    forecast: { template: templatePath("attack/forecast") },
  };

  private draft: Draft = BLANK_DRAFT;
  private rolling = false;
  private focused = false;
  private shown: Aim;

  constructor(
    private cast: Cast,
    private readonly repertoire: readonly string[],
  ) {
    super({ id: `s12-attack-${foundry.utils.randomID()}` });
    this.spreadOverTargets();
    this.shown = aim(cast, this.draft, repertoire);
  }

  /** Several targets can only mean a Spread for area. */
  private spreadOverTargets(): void {
    const { power, ruleset } = snapshot(this.cast).situation;
    if (this.cast.targets.length > 1 && !spreadBar(power, ruleset) && !takesSeveral(power))
      this.draft = spreadingFor(this.draft, "area");
  }

  /** Works the attack out again and redraws. If the attacker or the attack is gone, says so and closes. */
  async refresh(): Promise<void> {
    if (this.rolling || current !== this) return;
    const before = this.shown.scene;
    try {
      this.cast.targets = this.cast.targets.filter((token) => canBeAimedAt(this.cast.attacker, token));
      this.shown = aim(this.cast, this.draft, this.repertoire);
    } catch (error) {
      current = null;
      await this.close();
      throw error;
    }
    // Most changes to the world are none of its business.
    if (JSON.stringify(this.shown.scene) === JSON.stringify(before)) return;
    const heading = ({ attacker, attack, attacks }: Aim["scene"]): string =>
      JSON.stringify([attacker, attack, attacks]);
    await this.render(heading(this.shown.scene) === heading(before) ? { parts: BELOW_HEADER } : {});
  }

  async setTarget(token: string, targeted: boolean): Promise<void> {
    if (this.shown.scene.plan.area) return;
    if (token === this.cast.attacker || this.cast.targets.includes(token) === targeted) return;
    if (targeted && !canBeAimedAt(this.cast.attacker, token)) return;
    this.cast.targets = targeted ? [...this.cast.targets, token] : this.cast.targets.filter((other) => other !== token);
    this.draft = { ...this.draft, advice: "" };
    if (targeted) this.spreadOverTargets();
    // Back to one target, an area would cost a DC and buy nothing.
    else if (this.cast.targets.length <= 1 && this.draft.spreadFor === "area") {
      this.draft = { ...spreadingFor(this.draft, "accuracy"), spread: false };
    }
    await this.refresh();
  }

  private async turnTo(another: () => Cast): Promise<void> {
    try {
      const cast = another();
      snapshot(cast);
      this.cast = cast;
    } catch (error) {
      // A broken attack leaves the list on the one that was chosen before.
      await this.render();
      throw error;
    }
    this.draft = forAnotherAttack(this.draft);
    this.spreadOverTargets();
    await this.refresh();
  }

  /** The dialog fades meanwhile, since it may cover the spot. */
  private async pick(): Promise<void> {
    const {
      declared: [{ shot }],
      scene: { plan },
    } = this.shown;
    const picking = plan.situation.power.area
      ? pickAim(shot, this.cast.spot)
      : pickLanding(shot.targets[0] ?? null, plan.situation.attacker.place, plan.melee.throw?.reach ?? 0);
    this.element.classList.add("is-picking");
    const spot = await picking;
    if (current !== this) return;
    this.element.classList.remove("is-picking");
    this.cast.spot = spot ?? this.cast.spot;
    // The click on the map takes the focus once its press has been dealt with.
    setTimeout(() => {
      if (current === this) focusDialog(this.element);
    });
  }

  private afterButton({ level, another, drop, goal, chart }: DOMStringMap): Draft {
    const { draft, cast } = this;
    if (isOneOf(GOALS, goal)) return suggested(t, this.shown.scene, goal);
    if (chart) return { ...draft, charted: chart };
    if (level) return { ...draft, level, advice: "" };
    if (drop) return { ...draft, further: draft.further.filter((_, index) => index !== Number(drop)) };
    if (another) return { ...draft, further: [...draft.further, { item: cast.item, target: cast.targets[0] ?? "" }] };
    return draft;
  }

  private async onInput(control: HTMLInputElement): Promise<void> {
    const { name, value } = control;
    const checked = control.type === "checkbox" ? control.checked : null;
    if (name === "addTarget") return this.setTarget(value, true);
    if (name === "attack")
      return this.turnTo(() => castFor({ ...this.cast, spot: this.shown.scene.plan.area?.at ?? null }, value));
    if (name === "using") return this.turnTo(() => ({ ...this.cast, using: value, spot: null }));
    this.draft = withControl(this.draft, { name, value, checked, token: control.dataset.token });
    await this.refresh();
  }

  private async roll(overrule: boolean): Promise<void> {
    if (this.rolling) return;
    const { declared, scene } = aim(this.cast, this.draft, this.repertoire);
    const { stops, canOverrule } = forecastView(t, scene);
    if (stops[0] && !(overrule && canOverrule)) {
      warn(stops[0]);
      return;
    }
    this.rolling = true;
    const message = await postAttack(declared).catch((error: unknown) => {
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
      if (isOneOf(TOGGLES, dataset.topic)) return openReference(dataset.topic);
      if (dataset.remove) return this.setTarget(dataset.remove, false);
      if (dataset.pick) await this.pick();
      else this.draft = this.afterButton(dataset);
      // Enter is to roll next, not to press the button again.
      if (current === this) focusDialog(this.element);
      await this.refresh();
    });
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { scene } = this.shown;
    const views = { controls: controlsView(t, scene), forecast: forecastView(t, scene), odds: oddsView(t, scene) };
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
    optional("highlight", () => {
      showAim(this.shown.declared[0].shot.scene, this.shown.scene);
    });
    // Enter must roll on opening, and after the control that had the focus has gone.
    const { activeElement, body } = this.element.ownerDocument;
    if (!this.focused || activeElement === body) focusDialog(this.element);
    this.focused = true;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    if (current === this) current = null;
    if (current) return;
    clearAim();
    stopPicking();
  }
}

/** With no `item`, the dialog starts on the attack that was last used. `spot` aims an area at the ground. */
export async function openAttack(
  attacker: Placed,
  item: string | null,
  targets: readonly Placed[],
  spot: Point | null = null,
): Promise<void> {
  const actor = actorAt(attacker.uuid);
  if (!attacker.isOwner) throw new Refusal("notYourFigure", { name: identify(attacker).name });
  if (!actor) throw new Refusal("notCharacter");
  stopPicking();
  const repertoire = repertoireOf(attacker, actor);
  const cast = await openingCast(attacker, item ?? repertoire[0] ?? "", targets, spot);
  if (!cast) return;

  const dialog = new AttackDialog(cast, repertoire);
  const previous = current;
  current = dialog;
  await Promise.all([previous?.close(), dialog.render({ force: true })]);
}

/** For a click or a drop, where selected extras of one kind fire together. A macro names its one attacker. */
export async function openAttackOrVolley(
  attacker: Placed,
  item: string | null,
  targets: readonly Placed[],
  spot: Point | null = null,
): Promise<void> {
  const squad = selectedSquad(attacker);
  const shared = squad.length > 1 ? volleyAttacks(attacker).find(({ id }) => id === item) : undefined;
  if (!shared) return openAttack(attacker, item, targets, spot);
  stopPicking();
  return openVolley(squad, shared.name, targets);
}

/** Keeps the open dialog true as figures move, are hurt, are targeted or are deleted. */
export function followWorld(targeting?: { token: string; targeted: boolean }): void {
  const dialog = current;
  if (!dialog) return;
  forgetAim();
  void reporting(() => (targeting ? dialog.setTarget(targeting.token, targeting.targeted) : dialog.refresh()));
}
