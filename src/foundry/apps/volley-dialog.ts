import { ASSIGNMENTS } from "../../rules/attack/assign";
import { unconsciousness } from "../../rules/character/conditions";
import { conditionsIn } from "../../rules/character/character";
import { oneOf } from "../../rules/words";
import { BLANK_DRAFT, withControl } from "../../views/attack/draft";
import { volleyView } from "../../views/attack/volley";
import { abort } from "../actions/aborts";
import { applyOnRoll, postAttack } from "../actions/attack";
import { possibleTargets } from "../actions/targets";
import { muster, type Orders, volleyAttacks } from "../actions/volley";
import { isFoe } from "../canvas/tokens";
import { hasLine } from "../canvas/walls";
import { Refusal, reporting, t, warn } from "../messages";
import { stateOf } from "../read/character";
import { placeOf } from "../read/footing";
import { announceVolley } from "../referee/socket";
import { templatePath } from "../system";
import { explainOwnErrors } from "./form";
import { bindDialogKeys, focusDialog } from "./keys";
import { morphParts } from "./morph";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Placed = TokenDocument.Implementation;
type Base = foundry.applications.api.ApplicationV2;

let current: VolleyDialog | null = null;

class VolleyDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-dialog", "s12-volley"],
    tag: "form",
    position: { width: 480, left: 90, top: 48 },
    window: { title: "S12.volley.title" },
    form: { handler: VolleyDialog.onSubmit, closeOnSubmit: false },
    actions: { choose: VolleyDialog.onChoose },
  };

  static override PARTS = { volley: { template: templatePath("attack/volley") } };

  private rolling = false;
  private warned = false;

  constructor(private readonly orders: Orders) {
    super({ id: `s12-volley-${foundry.utils.randomID()}` });
  }

  /** If the whole squad is gone, says so and closes. */
  async refresh(): Promise<void> {
    if (this.rolling || current !== this) return;
    await this.render().catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
  }

  private onInput({ name, value, checked, dataset }: HTMLInputElement): Promise<void> {
    const { orders } = this;
    if (name === "attack") orders.attack = value;
    else if (name === "way") Object.assign(orders, { way: oneOf(ASSIGNMENTS, value, "nearest"), byHand: {} });
    else if (name === "addTarget") orders.targets.push(value);
    else if (dataset.shooter) orders.byHand[dataset.shooter] = value;
    else orders.draft = withControl(orders.draft, { name, value, checked });
    return this.refresh();
  }

  private async roll(): Promise<void> {
    if (this.rolling) return;
    const {
      scene,
      declared: [first, ...others],
    } = muster(this.orders);
    const [stop] = volleyView(t, scene).stops;
    if (stop !== undefined || !first) {
      warn(stop ?? "");
      return;
    }
    this.rolling = true;
    const message = await postAttack([first, ...others], true).catch((error: unknown) => {
      this.rolling = false;
      throw error;
    });
    await Promise.all([this.close(), applyOnRoll(message)]);
  }

  private static onSubmit(this: VolleyDialog): Promise<void> {
    return reporting(() => this.roll());
  }

  private static onChoose(this: VolleyDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const { token = "", deed, remove } = dataset;
    return reporting(async () => {
      if (deed) await abort(token, deed);
      else if (remove) this.orders.targets = this.orders.targets.filter((other) => other !== token);
      else announceVolley(this.orders.targets);
      this.warned ||= !deed && !remove;
      await this.refresh();
      if (current === this) focusDialog(this.element);
    });
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    return {
      ...(await super._prepareContext(options)),
      id: this.id,
      warned: this.warned,
      view: volleyView(t, muster(this.orders).scene),
    };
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
      () => this.roll(),
      () => this.close(),
    );
    focusDialog(this.element);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    if (current === this) current = null;
    if (this.warned) announceVolley([]);
  }
}

/** Of the other side and still standing. Bystanders are on no side. */
function isOpponent(shooter: Placed, token: Placed): boolean {
  const { actor, disposition } = token;
  const fighting = actor?.hasPlayerOwner === true || disposition !== CONST.TOKEN_DISPOSITIONS.NEUTRAL;
  return actor !== null && fighting && isFoe(shooter, token) && !unconsciousness(conditionsIn(stateOf(actor)));
}

/** The opponents that any of a squad can see and has a line to. */
function opponentsOf(squad: readonly Placed[], leader: Placed, attack: string): Placed[] {
  const scene = leader.parent;
  const mental = volleyAttacks(leader).find(({ name }) => name === attack)?.mental;
  return possibleTargets(leader)
    .filter((token) => isOpponent(leader, token) && !token.hidden && !token.actor?.statuses.has("invisible"))
    .filter((token) => scene && squad.some((shooter) => hasLine(scene, shooter, token, mental)));
}

/** Those of them who are in the shooter's fight, if any are. */
function inSameFight(shooter: Placed, opponents: Placed[]): Placed[] {
  const fight = ({ actor }: Placed): Combat.Implementation | undefined => (actor && placeOf(actor))?.combat;
  const fighting = opponents.filter((token) => fight(shooter) && fight(token) === fight(shooter));
  return fighting.length > 0 ? fighting : opponents;
}

/** `attack` is a name; without one, the squad starts on the attack that it last used. */
export async function openVolley(
  shooters: readonly Placed[],
  attack: string | null,
  targeted: readonly Placed[],
): Promise<void> {
  const squad = shooters
    .filter(({ isOwner }) => isOwner)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const [leader] = squad;
  const name = attack ?? (leader && volleyAttacks(leader)[0]?.name);
  if (!leader || !name) throw new Refusal("noVolley");
  const chosen = targeted.filter((token) => !squad.includes(token) && token.parent === leader.parent);
  const targets = chosen.length > 0 ? chosen : inSameFight(leader, opponentsOf(squad, leader, name));
  if (targets.length === 0) throw new Refusal("noVolleyTargets");

  const uuids = (tokens: readonly Placed[]): string[] => tokens.map(({ uuid }) => uuid);
  const previous = current;
  current = new VolleyDialog({
    shooters: uuids(squad),
    targets: uuids(targets),
    attack: name,
    way: "nearest",
    byHand: {},
    draft: BLANK_DRAFT,
  });
  await Promise.all([previous?.close(), current.render({ force: true })]);
}

export async function refreshVolley(): Promise<void> {
  await current?.refresh();
}
