import { type ImportOutcome, importReportView } from "../../views/import/report";
import { templatePath } from "../../world/system";
import { bindDialogKeys } from "../apps/keys";
import { notifyingErrors, t } from "../core/notifications";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Base = foundry.applications.api.ApplicationV2;

/** What became of each file of one drop. */
export class ImportReport extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-import"],
    window: { title: "S12.import.report.title" },
    position: { width: 520, left: 200, top: 70 },
    actions: { openSheet: ImportReport.onOpenSheet, done: ImportReport.onDone },
  };

  static override PARTS = { report: { template: templatePath("import/report") } };

  static async open(outcomes: readonly ImportOutcome[]): Promise<void> {
    await new ImportReport(outcomes).render({ force: true });
  }

  constructor(private readonly outcomes: readonly ImportOutcome[]) {
    super({ id: `s12-import-${foundry.utils.randomID()}` });
  }

  private static onOpenSheet(this: ImportReport, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return notifyingErrors(async () => {
      const actor: unknown = await fromUuid(dataset.actor ?? "");
      if (actor instanceof Actor.implementation && actor.sheet instanceof ApplicationV2)
        await actor.sheet.render({ force: true });
    });
  }

  private static onDone(this: ImportReport): Promise<void> {
    return notifyingErrors(() => this.close());
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    return { ...(await super._prepareContext(options)), view: importReportView(t, this.outcomes) };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const close = (): unknown => this.close();
    bindDialogKeys(this.element, close, close);
    this.element.querySelector<HTMLElement>("[data-action=done]")?.focus();
  }
}
