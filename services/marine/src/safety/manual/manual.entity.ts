import {
  type ActionOf,
  type ManualDocument,
  type Notice,
  notice,
  type Person,
  reachOf,
  type RecordDescription,
  safetyNotices,
} from '@fairlead/contracts';
import { keepsTheManual } from '@fairlead/rules';
import {
  Bookkeeping,
  type Context,
  Joined,
  MasterEntity,
  Secret,
  type Select,
  select,
  type UnitOfWork,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Column, Entity, In, VirtualColumn } from 'typeorm';
import type { AssignmentEntity } from '../../assignments/assignment.entity';
import { VesselRecordEntity } from '../../vessels/vessel-record.entity';
import { VesselEntity } from '../../vessels/vessel.entity';

@Entity('manual_documents')
export class ManualEntity extends MasterEntity {
  @Column('uuid', { array: true }) rankIds: string[] = [];
  @Column('uuid', { array: true }) vesselIds: string[] = [];
  /** Both are null for a document of the whole fleet. */
  @Column('uuid', { array: true, nullable: true }) @Bookkeeping() vesselAssetIds: string[] | null = null;
  @Column('uuid', { array: true, nullable: true }) @Bookkeeping() divisionIds: string[] | null = null;
  @VirtualColumn('json', {
    query: (document) =>
      `SELECT coalesce(json_agg(json_build_object('id', id, 'name', name) ORDER BY name), '[]') FROM vessels WHERE id = ANY(${document}.vessel_ids)`,
  })
  @Bookkeeping()
  vessels: Person[] = [];
  @Column('integer') revision = 0;
  @Column('date', { nullable: true }) approvedOn: string | null = null;
  /** The document that holds the file of the revision in force. Its readers get it once `records` has heard this. */
  @Column('uuid', { nullable: true }) @Bookkeeping() fileId: string | null = null;
  /** Only what is approved may be read by all, so the trail doesn't show it. */
  @Column('jsonb', { nullable: true }) @Secret() draft: ManualDocument['draft'] = null;

  forVessels(vessels: readonly VesselEntity[]): this {
    const ofAll = <Value>(values: Value[]): Value[] | null => (vessels.length > 0 ? values : null);
    return Object.assign(this, {
      vesselIds: vessels.map(({ id }) => id),
      vesselAssetIds: ofAll(vessels.map(({ assetId }) => assetId)),
      divisionIds: ofAll([...new Set(vessels.flatMap(({ divisionId }) => divisionId ?? []))]),
    });
  }

  isFor({ vesselId, rankId }: Pick<AssignmentEntity, 'vesselId' | 'rankId'>): boolean {
    const { vesselIds, rankIds } = this;
    return (
      (vesselIds.length === 0 || vesselIds.includes(vesselId)) && (rankIds.length === 0 || rankIds.includes(rankId))
    );
  }

  describe(): RecordDescription<'manual-document'> {
    const { label, divisionIds, vesselAssetIds, revision } = this;
    return {
      type: 'manual-document',
      label,
      divisionIds,
      vesselAssetIds,
      permission: revision === 0 ? 'safety.oversee' : undefined,
    };
  }

  override notices(before: Partial<ManualEntity>, action: ActionOf<'manual-document'>): Notice[] {
    const { label, revision, draft } = this;
    if (action === 'approved') return [notice(safetyNotices.revised, { label, revision }, { roles: ['master'] })];
    if (!draft || before.draft) return [];
    return [
      notice(
        safetyNotices.draft,
        { label, revision: revision + 1 },
        { permission: 'safety.oversee', exceptIds: draft.authors.map(({ id }) => id) },
      ),
    ];
  }
}

@Entity('acknowledgements')
export class AcknowledgementEntity extends VesselRecordEntity {
  @Column('uuid') documentId!: string;
  @Joined('manual_documents.name', 'document_id') documentName!: string;
  @Column('integer') revision!: number;
  @Column('uuid') crewId!: string;
  @Joined('crew.name', 'crew_id') crewName!: string;
  @Column('date') acknowledgedOn!: string;
  @Column('jsonb') recordedBy!: Person;

  describe(): RecordDescription<'acknowledgement'> {
    const { crewName, documentName, documentId, revision } = this;
    return {
      type: 'acknowledgement',
      label: `${crewName}: ${documentName}, revision ${revision}`,
      pageKeys: [documentId],
      ...reachOf(this),
    };
  }
}

/** A document that has never been approved is only for those who keep the manual. */
export function manualInReach({ db, caller }: Context): Select<ManualEntity> {
  const query = select(db, ManualEntity, keepsTheManual(caller) ? 'true' : 'record.revision > 0');
  withinSharedReach(query, caller, 'record.division_ids', 'record.vessel_asset_ids');
  return query;
}

export async function moveManualWithVessel(work: UnitOfWork, vesselId: string): Promise<void> {
  for (const document of await work.lockAll(ManualEntity, ':vesselId = ANY(record.vessel_ids)', { vesselId })) {
    const vessels = await select(work.db, VesselEntity, { id: In(document.vesselIds) })
      .orderBy('record.id')
      .getMany();
    await work.save(document.forVessels(vessels), 'transferred');
  }
}
