import { isDeepStrictEqual } from 'node:util';
import {
  type Caller,
  type FilledForm,
  type FilledFormStatus,
  type FormAnswer,
  type FormDefect,
  type FormTiming,
  holds,
  type Person,
  type Question,
  reachOf,
  type RecordDescription,
  type Related,
  type VesselType,
} from '@fairlead/contracts';
import { fillingLifecycle, nextFillingOf } from '@fairlead/rules';
import {
  Bookkeeping,
  type Context,
  InstantColumn,
  type Job,
  Joined,
  MasterEntity,
  type QueuedJob,
  refused,
  Secret,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';
import { settleNextDue } from '../next-due';
import { PlacedEntity } from '../placed.entity';

function questionsOf(formId: string, version: string): string {
  return `SELECT coalesce((SELECT questions FROM form_versions WHERE (form_id, number) = (${formId}, ${version})), '[]')`;
}

@Entity('forms')
export class FormEntity extends MasterEntity {
  @Column('text') due: FormTiming = 'on-demand';
  @Column('text', { array: true }) vesselTypes: VesselType[] = [];
  @Column('jsonb') questions: Question[] = [];
  @Column('integer') publishedVersion = 0;
  @Column('date', { nullable: true }) publishedOn: string | null = null;
  @VirtualColumn('jsonb', { query: (form) => questionsOf(`${form}.id`, `${form}.published_version`) })
  @Bookkeeping()
  published: Question[] = [];

  get hasChanges(): boolean {
    return !isDeepStrictEqual(JSON.parse(JSON.stringify(this.questions)), this.published);
  }

  override get ownVerbs(): string[] {
    return this.hasChanges ? ['publish'] : [];
  }

  describe(): RecordDescription<'form'> {
    return { type: 'form', label: this.label, divisionIds: null };
  }
}

export const raiseFormDefectsJob: Job = { name: 'raise-defects-of-form', tries: 25_000, longestPauseSeconds: 10 };

@Entity('filled_forms')
export class FilledFormEntity extends PlacedEntity {
  @Column('uuid') formId!: string;
  @Column('integer') formVersion!: number;
  @Column('text') formName!: string;
  /** It is secret only so that each event need not repeat the whole form. */
  @VirtualColumn('jsonb', { query: (filled) => questionsOf(`${filled}.form_id`, `${filled}.form_version`) })
  @Secret()
  @Bookkeeping()
  questions!: Question[];
  @Column('text') status: FilledFormStatus = 'draft';
  @InstantColumn() at!: string;
  @Column('date') @Bookkeeping() filledOn!: string;
  @Column('jsonb') filledBy!: Person;
  @Column('uuid', { nullable: true }) crewId: string | null = null;
  @Joined('crew.name', 'crew_id') crewName: string | null = null;
  @Column('jsonb', { nullable: true }) subject: Related | null = null;
  /** The asset on which its failures raise work. */
  @Column('uuid', { nullable: true }) @Bookkeeping() assetId: string | null = null;
  @Column('jsonb') @Bookkeeping() answers: FormAnswer[] = [];
  /** The answers as the trail shows them. */
  @Column('text') answered = '';
  @Column('integer') failures = 0;
  @Column('jsonb') @Bookkeeping() defects: FormDefect[] = [];
  @Column('text', { nullable: true }) reason: string | null = null;
  @Column('date', { nullable: true }) nextDueOn: string | null = null;

  describe(): RecordDescription<'filled-form'> {
    const { number, formName, placeName, nextDueOn, filledBy } = this;
    const title = `${formName} (${placeName})`;
    return {
      type: 'filled-form',
      label: number,
      detail: title,
      ...reachOf(this),
      expiries: nextDueOn ? [{ key: 'next', kind: 'form', title, expiresOn: nextDueOn, owner: filledBy }] : [],
    };
  }

  override jobs(): QueuedJob[] {
    return this.defects.some(({ workOrderId }) => !workOrderId) ? [{ job: raiseFormDefectsJob, id: this.id }] : [];
  }
}

export function showFilledForm(filled: FilledFormEntity, caller: Caller): FilledForm {
  return {
    ...filled,
    crewName: holds(caller, 'crew.read') ? filled.crewName : null,
    actions: fillingLifecycle.actionsFor(filled, caller),
  };
}

/** What is due daily or weekly would only fill the calendar. */
export async function settleFillings(work: UnitOfWork, vesselId: string, formId: string): Promise<void> {
  const { due } = await work.get(FormEntity, formId);
  await settleNextDue(work, FilledFormEntity, {
    shared: { vesselId, formId },
    counts: "record.status = 'finished'",
    day: 'record.at',
    nextAfter: ({ filledOn }) => (due === 'daily' || due === 'weekly' ? null : nextFillingOf(due, filledOn)),
  });
}

/** A form that work or an audit can be given. */
export async function publishedForm({ db }: Context, id: string): Promise<FormEntity> {
  const form = usable(await select(db, FormEntity, { id }).getOne(), 'form', 'formId');
  if (form.publishedVersion === 0) throw refused('not-published', `${form.name} is not published yet.`, 'formId');
  return form;
}
