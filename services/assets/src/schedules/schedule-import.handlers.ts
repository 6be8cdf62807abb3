import { ChecklistStep, checklistOf, type Colleague, type Every, pmScheduleImport, users } from '@fairlead/contracts';
import {
  type BatchOf,
  CodeIndex,
  type ImportCounts,
  Imports,
  Problem,
  refused,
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

/** The rules name a form's fields. These are the columns that stand for them. */
const COLUMN_OF: Record<string, keyof Row> = { every: 'everyCount', meterId: 'meterName', assigneeId: 'assigneeEmail' };

function everyOf({ everyCount: count, everyUnit: unit }: Row): Every | null | undefined {
  if (count && unit) return { count, unit };
  if (count ?? unit)
    throw refused('no-interval', 'Give both how many and of which period.', count ? 'everyUnit' : 'everyCount');
  return count === null ? null : undefined;
}

/** The nearest meter of that name, from the asset up. */
async function meterOf(work: UnitOfWork, asset: AssetEntity, name: string): Promise<string> {
  const meters = await work.db.findBy(MeterEntity, { assetId: In(asset.lineage) });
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
function checklistFrom(steps: string, kept: ChecklistStep[]): ChecklistStep[] {
  const texts = steps.split('|').flatMap((step) => step.trim() || []);
  const read = checklistOf(ChecklistStep).safeParse(
    texts.map((text) => kept.find((step) => step.text === text) ?? { text }),
  );
  if (read.success) return read.data;
  throw refused('bad-checklist', read.error.issues[0]?.message ?? 'Check the steps', 'steps');
}

function underItsColumn(error: unknown): never {
  const column = error instanceof Problem && COLUMN_OF[error.errors?.[0]?.path ?? ''];
  throw column ? refused(error.code, error.message, column) : error;
}

@Controller()
export class ScheduleImportHandlers {
  @Imports(pmScheduleImport, (call) => call.ask(users.holding, { permission: 'work-order.write' }))
  async import(batch: Batch, work: UnitOfWork, maintainers: Colleague[]): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const added = await batch.accept(async (row, number) => {
      const { assetCode, title, meterName, assigneeEmail, steps } = row;
      batch.assertFirst(number, JSON.stringify([assetCode, title]).toLowerCase(), 'title');
      const asset = inUse(assets.known(assetCode, 'asset', 'assetCode'), 'assetCode');

      const schedules = await lockSchedulesOf(work, asset.id);
      const existing = schedules.findLast((schedule) => schedule.title.toLowerCase() === title.toLowerCase());
      const schedule = existing ?? new ScheduleEntity().of(asset);
      const changes = {
        ...row,
        every: everyOf(row),
        meterId: meterName && (await meterOf(work, asset, meterName)),
        checklist: steps === undefined ? undefined : checklistFrom(steps, schedule.checklist),
      };
      const assignee = typeof assigneeEmail === 'string' ? assigneeOf(assigneeEmail, maintainers) : assigneeEmail;
      await saveSchedule(work, schedule, asset, changes, { assignee }).catch(underItsColumn);
      return !existing;
    });
    const created = added.filter(Boolean).length;
    return { created, updated: added.length - created };
  }
}
