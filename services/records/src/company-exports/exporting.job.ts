import { EXPORT_KEPT_HOURS, type ExportedTable, housekeeping, serviceNames } from '@fairlead/contracts';
import { type Call, clock, type Job, Runs, select, ServiceRuntime, toProblem } from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { writeArchive } from './archive';
import { CompanyExportEntity, STEPS } from './company-export.entity';

/** A failure is shown to whoever asked. The tries are for a process that ends halfway. */
export const exportCompany: Job = { name: 'export-company', tries: 20, longestPauseSeconds: 60, oneAtATime: true };

const SERVICE_DEADLINE_MS = 60 * 60_000;

@Controller()
export class ExportingJob {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  @Runs(exportCompany)
  async run(id: string, call: Call): Promise<void> {
    const { bus, files } = this.runtime;
    const asked = await select(call.db, CompanyExportEntity, { id }).getOne();
    if (asked?.status() !== 'running') return;

    const keep = (changes: Partial<Omit<CompanyExportEntity, 'status'>>): Promise<void> =>
      call.commit(['CompanyExport'], async (work) => {
        await work.db.update(CompanyExportEntity, { id }, changes);
        work.concernsUser(asked.userId);
      });

    try {
      let key: string | undefined;
      const contents = await writeArchive({
        db: call.db,
        files,
        async tablesOf(service) {
          const { subject } = housekeeping(service).exportTables;
          const tables = await bus.request<ExportedTable[]>(subject, { requestId: id, input: {} }, SERVICE_DEADLINE_MS);
          await keep({ done: serviceNames.indexOf(service) + 1 });
          return tables;
        },
        store: async (zip) => (key = await files.put('temporary', zip)),
      });
      await keep({ key, contents, done: STEPS, expiresAt: clock.now().plus({ hours: EXPORT_KEPT_HOURS }).toISO() });
    } catch (error) {
      await keep({ failure: toProblem(error, id).message });
    }
  }
}
