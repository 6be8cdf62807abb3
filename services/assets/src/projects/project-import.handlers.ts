import { type OverlappedBooking, printedDay, projectImport } from '@fairlead/contracts';
import {
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  type FileOf,
  FOR_EVER,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { z } from 'zod';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { bookingsOn, tellOfOverlap } from './outages';
import { changePlan, planProject } from './planning.handlers';
import { OPEN_PROJECT, ProjectEntity } from './project.entity';

type Row = z.output<typeof projectImport.row>;
type BookingsByAsset = Map<string, OverlappedBooking[] | null>;

async function lookUpBookings(call: Call, file: FileOf<typeof projectImport>): Promise<BookingsByAsset> {
  const named = await file.mentioned(({ assetCode }) => ({ assetCode }));
  const bookings: BookingsByAsset = new Map();
  for (const { id } of await findNamed(call, AssetEntity, { codes: named('assetCode') })) {
    bookings.set(id, await bookingsOn(call, id, { from: call.today, to: FOR_EVER }));
  }
  return bookings;
}

/** A row with no number is known by its title and its first day, so that a file can be sent twice. */
async function lockProjectOf(work: UnitOfWork, asset: AssetEntity, row: Row): Promise<ProjectEntity | undefined> {
  const hers = await work.lockAll(ProjectEntity, { assetId: asset.id });
  if (!row.number) {
    return hers.find(
      ({ status, title, startsOn }) =>
        status !== 'cancelled' && startsOn === row.startsOn && title.toLowerCase() === row.title.toLowerCase(),
    );
  }
  const project = hers.find(({ number }) => number === row.number);
  if (project) return project;
  throw refused(
    'unknown-project',
    `${asset.name} has no project ${row.number}. Leave this empty for a new one.`,
    'number',
  );
}

function tellPlanners(work: UnitOfWork, project: ProjectEntity, bookings: BookingsByAsset): Promise<void> {
  const days = project.daysOutOfService(work.today);
  const overlapped = bookings
    .get(project.assetId)
    ?.filter(({ from, to }) => days && from <= days.to && to >= days.from);
  return tellOfOverlap(work, project, overlapped ?? [], false);
}

@Controller()
export class ProjectImportHandlers {
  @Imports(projectImport, lookUpBookings)
  async import(
    batch: BatchOf<typeof projectImport>,
    work: UnitOfWork,
    bookings: BookingsByAsset,
  ): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));
    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const asset = assets.known(row.assetCode, 'asset', 'assetCode');
      const existing = await lockProjectOf(work, asset, row);
      batch.assertFirst(number, row.number ?? [asset.id, row.startsOn, row.title.toLowerCase()].join(), 'title');
      if (existing) {
        // An export holds the closed ones too.
        if (!OPEN_PROJECT.includes(existing.status)) return 'skipped';
        if (await changePlan(work, existing, row)) await tellPlanners(work, existing, bookings);
        return 'updated';
      }
      if (row.endsOn < work.today) {
        const detail = `It ended on ${printedDay(row.endsOn)}, and would count as overrunning. Leave out projects that are over.`;
        throw refused('past-date', detail, 'endsOn');
      }
      const plan = { ...row, outOfService: row.outOfService ?? true };
      await tellPlanners(work, await planProject(work, inUse(asset, 'assetCode'), plan), bookings);
      return 'created';
    });
    return countsOf(outcomes);
  }
}
