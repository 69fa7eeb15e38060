import { spreadRestriction, takesSeveral } from "../../rules/attack/spread";
import { abortsToCatch } from "../../rules/attack/warnings";
import { isOneOf } from "../../rules/core/one-of";
import { GOALS } from "../../rules/odds/suggest";
import { controlsView } from "../../views/attack/controls";
import { BLANK_DRAFT, type Draft, forAnotherAttack, spreadingFor, withControl } from "../../views/attack/draft";
import { forecastView } from "../../views/attack/forecast";
import { beginsExtraTime } from "../../views/attack/notes";
import { oddsView, suggested } from "../../views/attack/odds";
import { type AttackRequest, takeSnapshot } from "../../world/snapshot";
import { canBeAimedAt } from "../../world/targets";
import type { ChangedControl, Client, Dataset } from "../client";
import { abortToCatch } from "../clock/aborts";
import { prepareAttack } from "../clock/actions";
import { mayEndPhase } from "../clock/end-phase";
import { type AttackPreview, previewAttack } from "./preview";
import { pickAim, pickLanding, requestFor } from "./request";
import { postAttack } from "./roll";

/** The attack dialog without its window. It holds the user's choices, and does no arithmetic. */
export class AttackForm {
  /** As of the latest `update`. */
  preview: AttackPreview;
  private draft: Draft = BLANK_DRAFT;

  constructor(
    private readonly client: Client,
    private request: AttackRequest,
    private readonly attackIds: readonly string[],
  ) {
    this.spreadOverTargets();
    this.preview = this.previewNow();
  }

  private previewNow(): AttackPreview {
    return previewAttack(this.client.world, this.request, this.draft, this.attackIds);
  }

  private mayAimAt(token: string): boolean {
    return canBeAimedAt(this.client.world, this.request.attacker, token);
  }

  /** Several targets can only mean a Spread for area. */
  private spreadOverTargets(): void {
    const { situation } = takeSnapshot(this.client.world, this.request);
    const { power, ruleset } = situation;
    if (this.request.targets.length > 1 && !spreadRestriction(power, ruleset) && !takesSeveral(situation)) {
      this.draft = spreadingFor(this.draft, "area");
    }
  }

  /** Works the attack out again, after a choice or a change in the world. Throws a Refusal if the attacker or the attack is gone. */
  update(): void {
    this.request = { ...this.request, targets: this.request.targets.filter((token) => this.mayAimAt(token)) };
    this.preview = this.previewNow();
  }

  /** What the dialog's templates draw. */
  context(): object {
    const { t } = this.client.world;
    const { model } = this.preview;
    return {
      controls: controlsView(t, model),
      forecast: forecastView(t, model),
      odds: oddsView(t, model),
      mayEndPhase: this.mayEndPhase,
    };
  }

  get mayEndPhase(): boolean {
    const attacks = this.preview.declared.map(({ snapshot }) => snapshot);
    return !this.begins && mayEndPhase(this.client.world, attacks);
  }

  setTarget(token: string, targeted: boolean): void {
    const { attacker, proposed } = this.request;
    const before = proposed && targeted ? [] : this.request.targets;
    if (this.preview.model.plan.area || token === attacker || before.includes(token) === targeted) return;
    if (targeted && !this.mayAimAt(token)) return;
    const targets = targeted ? [...before, token] : before.filter((other) => other !== token);
    this.request = { ...this.request, targets, guess: undefined, proposed: false };
    this.draft = { ...this.draft, advice: "" };
    if (targeted) {
      this.spreadOverTargets();
    } else if (targets.length <= 1 && this.draft.spreadFor === "area") {
      // Back to one target, an area would cost a DC and buy nothing.
      this.draft = { ...spreadingFor(this.draft, "accuracy"), spread: false };
    }
  }

  /** A broken attack throws, and leaves the form on the one that was chosen before. */
  private turnTo(request: AttackRequest): void {
    takeSnapshot(this.client.world, request);
    this.request = request;
    this.draft = forAnotherAttack(this.draft);
    this.spreadOverTargets();
  }

  change({ name, value, checked, dataset }: ChangedControl): void {
    switch (name) {
      case "addTarget":
        this.setTarget(value, true);
        break;
      case "attack": {
        const spot = this.preview.model.plan.area?.at ?? null;
        this.turnTo(requestFor(this.client.world, { ...this.request, spot }, value));
        break;
      }
      case "object":
        this.turnTo(requestFor(this.client.world, { ...this.request, object: value }, this.request.item));
        break;
      case "using":
        this.turnTo({ ...this.request, using: value, spot: null });
        break;
      default:
        this.draft = withControl(this.draft, { name, value, checked, token: dataset.token });
    }
  }

  /** Asks for the spot that an area is aimed at, or that a throw lands on. */
  async pickSpot(): Promise<void> {
    const { client, request } = this;
    const [{ snapshot }] = this.preview.declared;
    const { situation, melee } = this.preview.model.plan;
    const spot = await (situation.power.area
      ? pickAim(client, snapshot, request.spot)
      : pickLanding(client, snapshot.targets[0] ?? null, situation.attacker.place, melee.throw?.reach ?? 0));
    if (spot) this.request = { ...this.request, spot };
  }

  private draftAfter({ level, another, drop, goal, chart }: Dataset): Draft {
    const { draft } = this;
    const { item, targets } = this.request;
    if (isOneOf(GOALS, goal)) return suggested(this.client.world.t, this.preview.model, goal);
    if (chart) return { ...draft, charted: chart };
    if (level) return { ...draft, level, advice: "" };
    if (drop) return { ...draft, further: draft.further.filter((_, index) => index !== Number(drop)) };
    if (another) return { ...draft, further: [...draft.further, { item, target: targets[0] ?? "" }] };
    return draft;
  }

  /** A button that changes the choices. */
  press(button: Dataset): void {
    if (button.remove) this.setTarget(button.remove, false);
    else this.draft = this.draftAfter(button);
  }

  /** Whether going ahead begins an attack with Extra Time, where any other is rolled. */
  get begins(): boolean {
    return beginsExtraTime(this.preview.model.plan);
  }

  /** Begins an attack with Extra Time. If something stops it, says what and gives false. */
  async begin(): Promise<boolean> {
    const { declared, model } = this.previewNow();
    const [blocker] = forecastView(this.client.world.t, model).blockers;
    if (blocker === undefined)
      return prepareAttack(this.client, declared[0].snapshot.actor, model.plan.situation.attacker.item);
    this.client.warn(blocker);
    return false;
  }

  /** Posts the card and gives its id. If something stops the attack and is not overruled, says what and gives null. */
  async roll(overrule: boolean): Promise<string | null> {
    const { declared, model } = this.previewNow();
    const { t } = this.client.world;
    const { blockers, canOverrule, begins } = forecastView(t, model);
    const blocker = begins ? t("restriction.extraTime") : blockers[0];
    if (blocker && !(overrule && canOverrule)) {
      this.client.warn(blockers[0] ?? blocker);
      return null;
    }
    const { attacker } = declared[0].snapshot;
    if (abortsToCatch(model.plan.situation) && !(await abortToCatch(this.client, attacker.uuid))) return null;
    return postAttack(this.client, declared);
  }
}
