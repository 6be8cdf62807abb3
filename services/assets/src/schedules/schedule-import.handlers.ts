import { ChecklistStep, checklistOf, type Colleague, type Every, pmScheduleImport, users } from '@fairlead/contracts';
import {
  type BatchOf,
  CodeIndex,
  countsOf,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { MeterEntity } from '../meters/meter.entity';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { lockSchedulesOf, ScheduleEntity } from './schedule.entity';
import { saveSchedule } from './schedules.handlers';

type Batch = BatchOf<typeof pmScheduleImport>;
type Row = Batch['rowValues'][number];

export function everyOf({
  everyCount: count,
  everyUnit: unit,
}: Pick<Row, 'everyCount' | 'everyUnit'>): Every | null | undefined {
  if (count && unit) return { count, unit };
  if (count ?? unit)
    throw refused('no-interval', 'Give both how many and of which period.', count ? 'everyUnit' : 'everyCount');
  return count === null ? null : undefined;
}

/** The nearest meter of that name, from the asset up. */
async function meterOf(work: UnitOfWork, asset: AssetEntity, name: string): Promise<string> {
  const meters = await select(work.db, MeterEntity, { assetId: In(asset.lineage) }).getMany();
  const [nearest] = meters
    .filter((meter) => meter.name.toLowerCase() === name.toLowerCase())
    .sort((a, b) => asset.lineage.indexOf(b.assetId) - asset.lineage.indexOf(a.assetId));
  if (nearest) return nearest.id;
  throw refused('unknown-meter', `${asset.label} has no meter named ${name}. Import the meters first.`, 'meterName');
}

function assigneeOf(email: string, maintainers: Colleague[]): Colleague {
  const person = maintainers.find((each) => each.email === email);
  if (person) return person;
  throw refused('unknown-user', `Nobody who does maintenance has the address ${email}.`, 'assigneeEmail');
}

/** A step that the schedule has already keeps its unit and its limits. */
export function checklistFrom(steps: string, kept: ChecklistStep[]): ChecklistStep[] {
  const texts = steps.split('|').flatMap((step) => step.trim() || []);
  const read = checklistOf(ChecklistStep).safeParse(
    texts.map((text) => kept.find((step) => step.text === text) ?? { text }),
  );
  if (read.success) return read.data;
  throw refused('bad-checklist', read.error.issues[0]?.message ?? 'Check the steps', 'steps');
}

export async function lockScheduleTitled(
  work: UnitOfWork,
  asset: AssetEntity,
  title: string,
): Promise<ScheduleEntity | undefined> {
  const schedules = await lockSchedulesOf(work, asset.id);
  return schedules.findLast((schedule) => schedule.title.toLowerCase() === title.toLowerCase());
}

@Controller()
export class ScheduleImportHandlers {
  @Imports(pmScheduleImport, (call) => call.ask(users.holding, { permission: 'work-order.write' }))
  async import(batch: Batch, work: UnitOfWork, maintainers: Colleague[]): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const { assetCode, title, meterName, assigneeEmail, steps } = row;
      batch.assertFirst(number, JSON.stringify([assetCode, title]).toLowerCase(), 'title');
      const asset = assets.known(assetCode, 'asset', 'assetCode');

      const existing = await lockScheduleTitled(work, asset, title);
      // An export holds the schedules of retired assets too.
      if (existing && !asset.active) return 'skipped';
      const schedule = existing ?? new ScheduleEntity().of(inUse(asset, 'assetCode'));
      const changes = {
        ...row,
        every: everyOf(row),
        meterId: meterName && (await meterOf(work, asset, meterName)),
        checklist: steps === undefined ? undefined : checklistFrom(steps, schedule.checklist),
      };
      const assignee = typeof assigneeEmail === 'string' ? assigneeOf(assigneeEmail, maintainers) : assigneeEmail;
      await saveSchedule(work, schedule, asset, changes, { assignee });
      return existing ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }
}
