import {
  type Notice,
  notice,
  type Person,
  projectNotices,
  type ProjectStatus,
  reachOf,
  type RecordDescription,
  type Variation,
} from '@fairlead/contracts';
import { after, Bookkeeping, FOR_EVER, Lifecycle, type Period, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';
import { AssetRecordEntity } from '../register/asset-record.entity';

export const OPEN_PROJECT: ProjectStatus[] = ['planned', 'active'];

const needs = 'project.write';

export const projectLifecycle = new Lifecycle({
  edit: { from: OPEN_PROJECT, needs, done: 'edited' },
  'add-work': { from: ['planned'], needs, done: 'given more work without a variation' },
  'return-work': { from: OPEN_PROJECT, needs, done: 'relieved of work' },
  start: { from: ['planned'], needs, done: 'started' },
  'ask-variation': { from: ['active'], needs, done: 'varied' },
  'decide-variation': { from: ['active'], needs: 'project.approve', done: 'varied' },
  close: { from: OPEN_PROJECT, needs, done: 'closed' },
  reopen: { from: ['closed'], needs, done: 'reopened' },
  cancel: { from: ['planned'], needs, done: 'cancelled' },
});

const countOfWork = (project: string, condition: string): string =>
  `(SELECT CAST(count(*) AS integer) FROM work_orders WHERE project_id = ${project}.id AND ${condition})`;

/** Its specification is the work orders that name it, and those in `returned_work`. */
@Entity('projects')
export class ProjectEntity extends AssetRecordEntity {
  @Column('text') number!: string;
  @Column('text') title!: string;
  @Column('text') status: ProjectStatus = 'planned';
  @Column('date') startsOn!: string;
  @Column('date') endsOn!: string;
  @Column('date', { nullable: true }) closedOn: string | null = null;
  @Column('boolean') outOfService = false;
  @Column('numeric') budget = '0';
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('jsonb') raisedBy!: Person;
  @Column('jsonb') variations: Variation[] = [];
  /** The last day past which it has been reported to overrun. */
  @Column('date', { nullable: true }) @Bookkeeping() overranFrom: string | null = null;

  @VirtualColumn('integer', {
    query: (project) => `SELECT ${countOfWork(project, "status <> 'cancelled'")}
      + (SELECT CAST(count(*) AS integer) FROM returned_work WHERE project_id = ${project}.id)`,
  })
  @Bookkeeping()
  workCount = 0;
  @VirtualColumn('integer', { query: (project) => `SELECT ${countOfWork(project, "status = 'completed'")}` })
  @Bookkeeping()
  doneCount = 0;

  overrunsOn(today: string): boolean {
    return OPEN_PROJECT.includes(this.status) && this.endsOn < today;
  }

  /** She is back on the day that it is closed. While it overruns nobody knows when that is, so it counts on every day. */
  daysOutOfService(today: string): Period | undefined {
    if (!this.outOfService || this.status === 'cancelled') return undefined;
    const to = this.closedOn ? after(this.closedOn, { days: -1 }) : this.overrunsOn(today) ? FOR_EVER : this.endsOn;
    return to < this.startsOn ? undefined : { from: this.startsOn, to };
  }

  override notices({ variations = [] }: Partial<ProjectEntity>): Notice[] {
    return this.variations.flatMap(({ id, title, amount, status, askedBy, decidedBy }) => {
      if (variations.some((was) => was.id === id && was.status === status)) return [];
      const facts = { number: this.number, variation: { title, amount, status }, by: (decidedBy ?? askedBy).name };
      return decidedBy
        ? notice(projectNotices.variationDecided, facts, { userIds: [askedBy.id] })
        : notice(projectNotices.variationAsked, facts, { permission: 'project.approve', exceptIds: [askedBy.id] });
    });
  }

  describe(): RecordDescription<'project'> {
    return { type: 'project', label: this.number, detail: `${this.title}, ${this.assetName}`, ...reachOf(this) };
  }
}

export async function lockProjectTo(
  verb: Parameters<typeof projectLifecycle.assertCan>[0],
  work: UnitOfWork,
  { id, version }: { id: string; version?: number },
): Promise<ProjectEntity> {
  const project = await work.lock(ProjectEntity, { id, version });
  projectLifecycle.assertCan(verb, project);
  return project;
}
