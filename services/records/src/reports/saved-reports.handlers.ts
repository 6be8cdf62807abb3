import {
  type Input,
  type MailSchedule,
  MAX_SAVED_REPORTS,
  type Page,
  type SavedReport,
  type SavedReportDraft,
  savedReports,
} from '@fairlead/contracts';
import {
  assertAccess,
  assertVersion,
  assign,
  type Call,
  conflict,
  type DateFilters,
  datesAskedFor,
  Handles,
  malformed,
  notFound,
  paginate,
  refused,
  search,
  select,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { filterNamesOf, findReport } from './catalogue';
import { SavedReportEntity } from './saved-report.entity';

type Saved = typeof savedReports;

function show(saved: SavedReportEntity): SavedReport {
  const reportTitle = findReport(saved.report)?.report.title ?? saved.report;
  return { ...saved, reportTitle, page: saved.page, actions: ['edit', 'delete'] };
}

/** What would fail on the morning that it is mailed is refused now. */
function assertRunnable({ caller, today }: UnitOfWork, { report: name, filters }: SavedReportEntity): void {
  const report = findReport(name);
  if (!report) throw refused('unknown-report', `There is no report called ${name}. See the catalogue.`, 'report');
  assertAccess(report, caller);

  const unknown = Object.keys(filters).find((filter) => !filterNamesOf(report).includes(filter));
  if (unknown !== undefined) {
    throw refused('unknown-filter', `${report.report.title} has no filter called ${unknown}.`, 'filters');
  }
  const { data, error } = report.input.safeParse(filters);
  const [issue] = error?.issues ?? [];
  if (issue) throw malformed('invalid-input', `${issue.path.join('.')}: ${issue.message}.`, 'filters');
  datesAskedFor(report, data as DateFilters, today);
}

function assertMailable({ schedule }: { schedule?: MailSchedule | null }, { caller }: UnitOfWork): void {
  if (!schedule || caller.email) return;
  throw refused('no-address', 'An API key has no address to mail to. Sign in as a user.', 'schedule');
}

/** Holds their number and their names still until the commit. */
export async function lockSavedReportsOf(work: UnitOfWork, ownerId: string): Promise<SavedReportEntity[]> {
  await work.lockName(`saved reports of ${ownerId}`);
  return select(work.db, SavedReportEntity, { ownerId }).getMany();
}

export async function lockSavedReport(
  work: UnitOfWork,
  ownerId: string,
  { id, version }: { id: string; version?: number },
): Promise<SavedReportEntity> {
  const own = { id, ownerId };
  const [saved] = await work.lockAll(SavedReportEntity, 'record.id = :id AND record.owner_id = :ownerId', own);
  if (!saved) throw notFound();
  assertVersion(saved, version);
  return saved;
}

async function keep(
  work: UnitOfWork,
  saved: SavedReportEntity,
  changes: Partial<SavedReportDraft>,
): Promise<SavedReport> {
  const { name, filters, schedule } = changes;
  // An empty filter is one that was not given, as it is in an address.
  const given = filters && Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== ''));
  assign(saved, { name, filters: given });
  if (saved.version === 0 || (filters ?? schedule)) assertRunnable(work, saved);

  // A mail that is already due is not put off by a change of name or format.
  if (schedule && schedule.every === saved.schedule?.every) saved.schedule = schedule;
  else if (schedule !== undefined) saved.mailOn(schedule, work.caller.company.timeZone);

  work.concernsUser(saved.ownerId);
  await work.save(saved).catch((error: unknown) => {
    if (!violates(error, 'saved_reports_name')) throw error;
    throw conflict('duplicate-name', `You have saved another report as ${saved.name}. Choose another name.`, 'name');
  });
  return show(saved);
}

@Controller()
export class SavedReportHandlers {
  @Handles(savedReports.list)
  list(input: Input<Saved['list']>, call: Call): Promise<Page<SavedReport>> {
    const query = call.db.createQueryBuilder(SavedReportEntity, 'saved').where({ ownerId: call.caller.id });
    search(query, input.q, ['saved.name']);
    return paginate(call, query, input, { sorts: { name: 'saved.name' }, toRow: show });
  }

  @Handles(savedReports.get)
  async get({ id }: Input<Saved['get']>, { db, caller }: Call): Promise<SavedReport> {
    const saved = await select(db, SavedReportEntity, { id, ownerId: caller.id }).getOne();
    if (!saved) throw notFound();
    return show(saved);
  }

  @Handles(savedReports.create)
  async create(draft: SavedReportDraft, work: UnitOfWork): Promise<SavedReport> {
    assertMailable(draft, work);
    const ownerId = work.caller.id;
    if ((await lockSavedReportsOf(work, ownerId)).length >= MAX_SAVED_REPORTS) {
      throw refused('too-many-saved', `You can keep ${MAX_SAVED_REPORTS} saved reports. Delete one first.`);
    }
    return keep(work, assign(new SavedReportEntity(), { ownerId, report: draft.report }), draft);
  }

  @Handles(savedReports.update)
  async update(input: Input<Saved['update']>, work: UnitOfWork): Promise<SavedReport> {
    assertMailable(input, work);
    return keep(work, await lockSavedReport(work, work.caller.id, input), input);
  }

  @Handles(savedReports.remove)
  async remove(input: Input<Saved['remove']>, work: UnitOfWork): Promise<Record<string, never>> {
    await work.remove(await lockSavedReport(work, work.caller.id, input));
    work.concernsUser(work.caller.id);
    return {};
  }
}
