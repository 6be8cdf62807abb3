import {
  holds,
  type Input,
  type Page,
  type SafetyLesson,
  safetyLessons,
  type SafetyReport,
  safetyReports,
} from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, search, select, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { LessonEntity, ReportEntity, showReport } from './report.entity';

@Controller()
export class ReportQueries {
  @Handles(safetyReports.list)
  list(input: Input<typeof safetyReports.list>, call: Call): Promise<Page<SafetyReport>> {
    const { caller } = call;
    const query = select(call.db, ReportEntity);
    withinReach(query, caller, 'record');
    // A search must not tell what a title says that the caller is not shown.
    search(query, input.q, [
      'record.number',
      holds(caller, 'injury.read')
        ? 'record.title'
        : "(CASE WHEN record.kind = 'injury' THEN 'Injury' ELSE record.title END)",
    ]);
    filter(query, {
      'record.vessel_id = :value': input.vesselId,
      'record.kind = :value': input.kind,
      'record.status = :value': input.status,
      'record.serious = :value': input.serious,
    });
    return paginate(call, query, input, {
      sorts: { at: 'record.at', number: 'record.number' },
      toRow: (report) => showReport(report, caller),
    });
  }

  @Handles(safetyReports.get)
  async get({ id }: Input<typeof safetyReports.get>, call: Call): Promise<SafetyReport> {
    return showReport(await call.get(ReportEntity, id), call.caller);
  }

  @Handles(safetyLessons.list)
  lessons(input: Input<typeof safetyLessons.list>, call: Call): Promise<Page<SafetyLesson>> {
    const query = select(call.db, LessonEntity);
    search(query, input.q, ['record.title', 'record.lesson']);
    return paginate(call, query, input, { sorts: { sentOn: 'record.sent_on' }, toRow: (lesson) => lesson });
  }
}
