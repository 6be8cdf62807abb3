import {
  type CompanyExport,
  companyExports,
  holds,
  type Input,
  type Output,
  permissionNames,
  permissions,
  type StoredFile,
  toHttpCall,
} from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  type Call,
  clock,
  conflict,
  type Context,
  forbidden,
  Handles,
  notFound,
  select,
  ServiceRuntime,
  type UnitOfWork,
  writeRows,
} from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { CompanyExportEntity, showExport } from './company-export.entity';
import { exportCompany } from './exporting.job';

type Exports = typeof companyExports;

const LINK_KEY = 'company-export-link';
const LINK_LIFE = { minutes: 5 };
const IN_THE_TRAIL = { type: 'export' as const, label: 'The whole company', divisionIds: [] };

/** An export holds every field of every record, so it is only for someone from whom nothing is kept. */
function assertSeesAll({ caller }: Context): void {
  assertCompanyWide(caller, 'export it');
  const lacking = permissionNames.find((name) => name.endsWith('.read') && !holds(caller, name));
  if (lacking)
    throw forbidden('forbidden', `An export holds everything, and your roles lack "${permissions[lacking]}".`);
}

function latestOf({ db, caller }: Context): Promise<CompanyExportEntity | null> {
  return select(db, CompanyExportEntity, { userId: caller.id }).getOne();
}

function readToken({ keys }: Context, token: string): { id: string; expiresAt: string } | undefined {
  try {
    return JSON.parse(keys.open(LINK_KEY, Buffer.from(token, 'base64url'))) as { id: string; expiresAt: string };
  } catch {
    return undefined;
  }
}

@Controller()
export class CompanyExportHandlers {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  @Handles(companyExports.latest)
  async latest(_input: unknown, call: Call): Promise<Output<Exports['latest']>> {
    const latest = await latestOf(call);
    return { export: latest && showExport(latest) };
  }

  @Handles(companyExports.start)
  async start(_input: unknown, work: UnitOfWork): Promise<CompanyExport> {
    assertSeesAll(work);
    await work.lockName('company exports');
    const last = await latestOf(work);
    if (last?.status() === 'running') {
      // Queueing it again revives a job that has been given up.
      await work.queue({ job: exportCompany, id: last.id });
      return showExport(last);
    }

    const made = assign(new CompanyExportEntity(), { userId: work.caller.id });
    await work.db.delete(CompanyExportEntity, { userId: made.userId });
    await writeRows(work.db, [made]);
    await work.note({ ...IN_THE_TRAIL, id: made.id }, 'exported');
    await work.queue({ job: exportCompany, id: made.id });
    if (last?.key) await this.runtime.files.remove(last.key);
    return showExport(made);
  }

  @Handles(companyExports.link)
  async link({ id }: Input<Exports['link']>, work: UnitOfWork): Promise<Output<Exports['link']>> {
    assertSeesAll(work);
    const made = await latestOf(work);
    if (made?.id !== id) throw notFound();
    if (made.status() !== 'ready')
      throw conflict('wrong-state', `This export is not ready: its status is ${made.status()}.`);

    await work.note({ ...IN_THE_TRAIL, id }, 'downloaded');
    const expiresAt = clock.now().plus(LINK_LIFE).toISO();
    const token = work.keys.seal(LINK_KEY, JSON.stringify({ id, expiresAt })).toString('base64url');
    return { url: toHttpCall(companyExports.file, { token }).url, expiresAt };
  }

  @Handles(companyExports.file)
  async file({ token }: Input<Exports['file']>, call: Call): Promise<StoredFile> {
    const pass = readToken(call, token);
    const isGood = pass !== undefined && pass.expiresAt > clock.instant();
    const made = isGood ? await select(call.db, CompanyExportEntity, { id: pass.id }).getOne() : null;
    if (!made?.key) throw forbidden('link-expired', 'This link has run out, or is not whole. Press Download again.');
    const name = `fairlead-export-${made.startedAt.slice(0, 10)}.zip`;
    return { key: made.key, name, contentType: 'application/zip', temporary: false };
  }
}
