import { ASSIGNMENTS } from "../../rules/attack/assign";
import { oneOf } from "../../rules/core/one-of";
import { withControl } from "../../views/attack/draft";
import { volleyView } from "../../views/attack/volley";
import type { ChangedControl, Client, Dataset, VolleyRequest } from "../client";
import { abort } from "../clock/aborts";
import { mayEndPhase } from "../clock/end-phase";
import type { Declaration } from "./declare";
import { postAttack } from "./roll";
import { previewVolley } from "./volley-preview";

function changed(request: VolleyRequest, { name, value, checked, dataset }: ChangedControl): Partial<VolleyRequest> {
  if (name === "attack") return { attack: value };
  if (name === "assignment") return { assignment: oneOf(ASSIGNMENTS, value, "nearest"), byHand: {} };
  if (name === "addTarget") return { targets: [...request.targets, value] };
  if (dataset.shooter) return { byHand: { ...request.byHand, [dataset.shooter]: value } };
  return { draft: withControl(request.draft, { name, value, checked }) };
}

/** The volley dialog without its window. */
export class VolleyForm {
  /** The targets' players have been asked whether they Abort. */
  private warned = false;

  constructor(
    private readonly client: Client,
    private request: VolleyRequest,
  ) {}

  /** What the dialog's template draws. Throws a Refusal if the whole squad is gone. */
  context(): object {
    const { world } = this.client;
    const { model, declared } = previewVolley(world, this.request);
    return { warned: this.warned, view: volleyView(world.t, model), mayEndPhase: this.endsStop(declared) };
  }

  private endsStop(declared: readonly Declaration[]): boolean {
    return mayEndPhase(
      this.client.world,
      declared.map(({ snapshot }) => snapshot),
    );
  }

  get mayEndPhase(): boolean {
    return this.endsStop(previewVolley(this.client.world, this.request).declared);
  }

  change(control: ChangedControl): void {
    this.request = { ...this.request, ...changed(this.request, control) };
  }

  /** A target's Abort, its removal, or else the button that warns the players. */
  async press({ token = "", actionName, remove }: Dataset): Promise<void> {
    const { targets } = this.request;
    if (actionName) return abort(this.client, token, actionName);
    if (remove) {
      this.request = { ...this.request, targets: targets.filter((other) => other !== token) };
    } else {
      this.client.announceVolley(targets);
      this.warned = true;
    }
  }

  /** Posts the card and gives its id. If something stops the volley, says what and gives null. */
  async roll(): Promise<string | null> {
    const { world } = this.client;
    const { model, declared } = previewVolley(world, this.request);
    const [first, ...others] = declared;
    const [blocker] = volleyView(world.t, model).blockers;
    if (blocker === undefined && first) return postAttack(this.client, [first, ...others], true);
    this.client.warn(blocker ?? "");
    return null;
  }

  /** Withdraws the question from the players who were warned. */
  close(): void {
    if (this.warned) this.client.announceVolley([]);
  }
}
