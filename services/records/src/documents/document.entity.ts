import {
  type Audience,
  type DocumentCategory,
  type Expiry,
  type Person,
  type Reach,
  reachOf,
  type RecordDescription,
  type RecordLink,
} from '@fairlead/contracts';
import { Bookkeeping, InstantColumn, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn, VirtualColumn } from 'typeorm';

/** The record that a document belongs to. */
export interface Holder extends Audience, RecordLink {
  label: string;
}

@Entity('documents')
export class DocumentEntity extends RecordEntity {
  @Column('text') title!: string;
  @Column('text') category: DocumentCategory = 'other';
  @Column('text', { array: true }) tags: string[] = [];
  @Column('uuid', { nullable: true }) recordId: string | null = null;
  /** Only for a document that belongs to no record. Any other follows its record. */
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  /** Likewise. It opens the document on board, and to every division if it is in none. */
  @Column('boolean') shared = false;
  @Column('boolean') keptAboard = false;
  @Column('jsonb') owner!: Person;
  @Column('date', { nullable: true }) issuedOn: string | null = null;
  @Column('date', { nullable: true }) expiresOn: string | null = null;
  @Column('boolean') @Bookkeeping() deleted = false;
  /** For a file of the manual, the last approved revision that has it, or zero until there is one. */
  @Column('integer', { nullable: true }) manualRevision: number | null = null;

  /** These three are of the newest file. */
  @Column('integer') fileVersion = 0;
  @Column('text') fileName!: string;
  @Column('integer') size!: number;

  @VirtualColumn('json', {
    query: (document) =>
      `SELECT json_build_object(
         'type', type, 'id', id, 'pageKeys', page_keys, 'label', label,
         'permission', permission, 'divisionIds', division_ids, 'vesselAssetIds', vessel_asset_ids
       )
       FROM known_records WHERE id = ${document}.record_id`,
  })
  @Bookkeeping()
  holder: Holder | null = null;

  describe(): RecordDescription<'document'> {
    // Until it is approved, a file of the manual is not for the manual's readers.
    const isDraft = this.manualRevision === 0;
    const { divisionIds, vesselAssetIds } = isDraft || !this.holder ? this.ownReach() : this.holder;
    return {
      type: 'document',
      label: this.title,
      detail: [this.fileName, ...this.tags].filter((words) => words !== this.title).join(', ') || undefined,
      permission: isDraft ? 'safety.oversee' : this.holder?.permission,
      divisionIds,
      vesselAssetIds,
      partOf: isDraft ? undefined : (this.recordId ?? undefined),
      searchable: !this.deleted,
      expiries: this.expiries(),
    };
  }

  private ownReach(): Reach {
    const { divisionId, shared } = this;
    return { ...reachOf({ divisionId, vesselAssetId: null }, { shared }), vesselAssetIds: shared ? null : [] };
  }

  private expiries(): Expiry<'document'>[] {
    const { id, title, owner, expiresOn, category, deleted } = this;
    if (deleted || expiresOn === null) return [];
    const kind = category === 'other' ? 'document' : category;
    return [{ key: 'validity', kind, title, expiresOn, owner, renewalKeys: [id] }];
  }
}

/** One version of a document. It never changes. */
@Entity('document_files')
export class DocumentFileEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') documentId!: string;
  @Column('integer') fileVersion!: number;
  @Column('text') fileName!: string;
  /** Made by the file store. A user's name for the file is never part of it. */
  @Column('text') key!: string;
  @Column('integer') size!: number;
  @Column('text') sha256!: string;
  @Column('jsonb') uploadedBy!: Person;
  @InstantColumn() uploadedAt!: string;
}
