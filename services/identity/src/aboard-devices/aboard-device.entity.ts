import {
  type AboardDevice,
  type Caller,
  holds,
  type Person,
  reaches,
  reachOf,
  type RecordDescription,
} from '@fairlead/contracts';
import { Bookkeeping, LatestInstant, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity, VirtualColumn } from 'typeorm';

interface KeptVessel {
  assetId: string;
  name: string;
  divisionId: string | null;
}

/** What one person has on a device. */
interface Enrolment {
  sessionId: string;
  vessels: KeptVessel[];
}

const ofItsContact =
  (column: string) =>
  (device: string): string =>
    `SELECT ${column} FROM device_contacts WHERE device_id = ${device}.id`;

/** A browser that keeps vessels for one or more people. */
@Entity('aboard_devices')
export class AboardDeviceEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('jsonb') people: Person[] = [];
  @Column('text') vesselNames = '';
  @Column('boolean') cutOff = false;
  /** By the user's id. */
  @Column('jsonb') @Bookkeeping() enrolments: Record<string, Enrolment> = {};
  @Column('uuid', { array: true }) @Bookkeeping() vesselAssetIds: string[] = [];
  @Column('uuid', { array: true }) @Bookkeeping() divisionIds: string[] = [];

  /** A contact is no change of the record, so these are kept apart. */
  @LatestInstant(ofItsContact('heard_at')) @Bookkeeping() heardAt: string | null = null;
  @LatestInstant(ofItsContact('synchronised_at')) @Bookkeeping() synchronisedAt: string | null = null;
  @VirtualColumn('integer', { query: ofItsContact('waiting') }) @Bookkeeping() waiting: number | null = null;
  @VirtualColumn('integer', { query: ofItsContact('refused') }) @Bookkeeping() refused: number | null = null;
  @VirtualColumn('boolean', { query: ofItsContact('wiped') }) @Bookkeeping() wiped: boolean | null = null;

  get vessels(): KeptVessel[] {
    const all = Object.values(this.enrolments).flatMap(({ vessels }) => vessels);
    return [...new Map(all.map((vessel) => [vessel.assetId, vessel])).values()];
  }

  get sessionIds(): string[] {
    return Object.values(this.enrolments).map(({ sessionId }) => sessionId);
  }

  enrol(person: Person, enrolment: Enrolment): this {
    this.enrolments = { ...this.enrolments, [person.id]: enrolment };
    if (!this.people.some(({ id }) => id === person.id)) this.people = [...this.people, person];
    // With no vessel left it stays under its last, since it may still hold their steps.
    const { vessels } = this;
    if (vessels.length === 0) return this;
    this.vesselNames = vessels
      .map(({ name }) => name)
      .sort()
      .join(', ');
    this.vesselAssetIds = vessels.map(({ assetId }) => assetId);
    this.divisionIds = [...new Set(vessels.flatMap(({ divisionId }) => divisionId ?? []))];
    return this;
  }

  describe(): RecordDescription<'aboard-device'> {
    const { name, vesselNames, divisionIds, vesselAssetIds } = this;
    return { type: 'aboard-device', label: `${name}, ${vesselNames || 'no vessel'}`, divisionIds, vesselAssetIds };
  }
}

export function showDevice(device: AboardDeviceEntity, caller: Caller): AboardDevice {
  const { cutOff, wiped, waiting, refused } = device;
  return {
    ...device,
    vessels: device.vessels.filter(({ assetId, divisionId }) =>
      reaches(caller, reachOf({ divisionId, vesselAssetId: assetId })),
    ),
    status: cutOff ? (wiped ? 'wiped' : 'cut-off') : 'in-use',
    waiting: waiting ?? 0,
    refused: refused ?? 0,
    actions: !cutOff && holds(caller, 'user.write') ? ['cut-off'] : [],
  };
}
