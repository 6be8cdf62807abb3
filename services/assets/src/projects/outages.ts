import {
  during,
  type Input,
  notice,
  type Output,
  type OverlappedBooking,
  printedDay,
  projectLinks,
  projectNotices,
  projects,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  clock,
  type Context,
  FOR_EVER,
  forEachApart,
  Handles,
  type Period,
  Scheduled,
  type Select,
  type UnitOfWork,
  ignoreOutage,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { companyOf, isSetUp } from '../company/copied-company.entity';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { OPEN_PROJECT, ProjectEntity } from './project.entity';

/** SQL on a `project`: it may keep her out of service on the day `:from`, or later. */
const MAY_HOLD_HER = `project.out_of_service AND (project.status IN ('planned', 'active') OR project.closed_on > :from)`;

export function outagesFrom({ db }: Context, from: string): Select<ProjectEntity> {
  return db
    .createQueryBuilder(ProjectEntity, 'project')
    .innerJoin(AssetEntity, 'asset', 'asset.id = project.asset_id AND asset.active')
    .where(MAY_HOLD_HER, { from })
    .orderBy('project.startsOn');
}

export function outageInWords(project: ProjectEntity, days: Period): string {
  const { assetName, number, title, endsOn } = project;
  if (days.to !== FOR_EVER) return `${assetName} is out of service ${during(days)} for ${number}, ${title}.`;
  return `${assetName} is out of service for ${number}, ${title}, which was to end on ${printedDay(endsOn)} and has no new last day.`;
}

/** Null if marine is not answering. */
export async function bookingsUnder(
  call: Call,
  project: ProjectEntity,
  today: string,
): Promise<OverlappedBooking[] | null> {
  const days = OPEN_PROJECT.includes(project.status) ? project.daysOutOfService(today) : undefined;
  return days ? bookingsOn(call, project.assetId, days) : [];
}

/** Of an asset, of what it is part of, and of its parts. Null if marine is not answering. */
export async function bookingsOn(call: Call, assetId: string, days: Period): Promise<OverlappedBooking[] | null> {
  const [{ ids }] = await call.db.query<[{ ids: string[] }]>(
    `SELECT ancestor_ids || id || ARRAY(SELECT part.id FROM assets AS part WHERE part.ancestor_ids @> ARRAY[asset.id]) AS ids
     FROM assets AS asset WHERE id = $1`,
    [assetId],
  );
  return (await call.ask(projectLinks.bookings, { assetIds: ids, ...days }).catch(ignoreOutage)) ?? null;
}

const BOOKINGS_NAMED = 10;

/** Those who plan jobs must move them. Of an overrun, whoever planned the project is told too. */
export async function tellOfOverlap(
  work: UnitOfWork,
  project: ProjectEntity,
  bookings: OverlappedBooking[],
  overruns: boolean,
): Promise<void> {
  const { id, number, assetName, raisedBy } = project;
  const facts = { number, assetName, overruns, bookings: bookings.slice(0, BOOKINGS_NAMED), count: bookings.length };
  const notices = [
    ...(bookings.length > 0 ? [notice(projectNotices.overlaps, facts, { permission: 'job.write' })] : []),
    ...(overruns
      ? [
          notice(
            projectNotices.overlaps,
            { ...facts, bookings: [], count: 0 },
            { userIds: [raisedBy.id], otherwise: 'project.write' },
          ),
        ]
      : []),
  ];
  if (notices.length > 0)
    await work.note({ ...project.describe(), id }, overruns ? 'overran' : 'overlapped-bookings', [], { notices });
}

@Controller()
export class OutageHandlers {
  @Handles(projects.outages)
  async outages({ assetIds }: Input<typeof projects.outages>, call: Call): Promise<Output<typeof projects.outages>> {
    const booked = await findNamed(call, AssetEntity, { ids: assetIds });
    const found: Output<typeof projects.outages> = [];
    for (const { id: assetId, lineage } of booked) {
      const isOnIt = '(asset.id = ANY(:lineage) OR asset.ancestor_ids @> :own)';
      const open = outagesFrom(call, FOR_EVER).andWhere(isOnIt, { lineage, own: [assetId] });
      for (const project of await open.getMany()) {
        const days = project.daysOutOfService(call.today);
        if (days) found.push({ assetId, ...days, message: outageInWords(project, days) });
      }
    }
    return found;
  }

  @Scheduled({ name: 'report-overruns', every: { minutes: 60 } })
  async reportOverruns(call: Call): Promise<void> {
    if (!(await isSetUp(call))) return;
    const today = clock.today((await companyOf(call)).timeZone);
    const isNewlyLate = 'project.ends_on < :today AND project.overran_from IS DISTINCT FROM project.ends_on';
    await forEachApart(await outagesFrom(call, FOR_EVER).andWhere(isNewlyLate, { today }).getMany(), async (seen) => {
      const bookings = await bookingsUnder(call, seen, today);
      if (!bookings) return;
      await call.commit(['Project'], async (work) => {
        const project = await work.lock(ProjectEntity, { id: seen.id });
        if (project.version !== seen.version) return;
        await work.save(assign(project, { overranFrom: project.endsOn }));
        await tellOfOverlap(work, project, bookings, true);
      });
    });
  }
}
