import { buffer } from 'node:stream/consumers';
import {
  type CertificateCategory,
  certificateMatrix,
  type Input,
  inWords,
  type MatrixCell,
  type MatrixFilters,
  type MatrixRow,
  MAX_MATRIX_ROWS,
  type Output,
  sheetContentTypes,
  type StoredFile,
} from '@fairlead/contracts';
import {
  after,
  type Call,
  filter,
  Handles,
  paginate,
  search,
  type Select,
  type SheetRow,
  writeSheet,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { tripsInReach } from '../assignments/assignment.entity';
import { crewInReach, type CrewMemberEntity } from '../crew/crew-member.entity';
import type { CertificateTypeEntity } from '../rules/qualification.entities';
import { Rulebook } from '../rules/rulebook';
import { vesselsInReach } from '../vessels/vessel.entity';
import { Papers } from './papers';

type List = typeof certificateMatrix.list;

/** What everyone needs comes first. */
const COLUMN_ORDER: CertificateCategory[] = ['medical', 'identity', 'safety', 'competency', 'endorsement', 'other'];

function crewWanted(call: Call, { q, rankId, vesselId }: MatrixFilters, asOf: string): Select<CrewMemberEntity> {
  const query = crewInReach(call).andWhere('person.active').setParameter('asOf', asOf);
  search(query, q, ['person.code', 'person.name']);
  filter(query, {
    'person.rank_id = :value': rankId,
    [`EXISTS (SELECT FROM assignments WHERE crew_id = person.id AND vessel_id = :value
      AND status <> 'cancelled' AND CAST(:asOf AS date) BETWEEN starts_on AND ends_on)`]: vesselId,
  });
  return query;
}

export function columnsOf({ types }: Rulebook): CertificateTypeEntity[] {
  const place = ({ category }: CertificateTypeEntity): number => COLUMN_ORDER.indexOf(category);
  return types.all.filter(({ active }) => active).sort((a, b) => place(a) - place(b));
}

/** Someone who is assigned on that day is held to their post and vessel, and anyone else to their rank and the fleet. */
export async function rowsOf(
  call: Call,
  rulebook: Rulebook,
  people: CrewMemberEntity[],
  { asOf, vesselId }: MatrixFilters & { asOf: string },
): Promise<MatrixRow[]> {
  const ids = people.map(({ id }) => id);
  const papers = await Papers.of(call, rulebook, ids);
  const vessels = new Map((await vesselsInReach(call).getMany()).map((vessel) => [vessel.id, vessel]));
  const assigned = tripsInReach(call, { from: asOf, to: asOf }).andWhere('trip.crew_id = ANY(:ids)', { ids });
  filter(assigned, { 'trip.vessel_id = :value': vesselId });
  const trips = new Map((await assigned.orderBy('trip.starts_on').getMany()).map((trip) => [trip.crewId, trip]));
  const soon = after(asOf, { days: rulebook.limits.expiringDays });
  const types = columnsOf(rulebook);

  return people.map(({ id, code, name, rankId, rankName }) => {
    const trip = trips.get(id);
    const vessel = trip && vessels.get(trip.vesselId);
    const needs = rulebook.needsOf(trip?.rankId ?? rankId, vessel);
    const cells = types.flatMap((type): [string, MatrixCell][] => {
      const need = needs.find(({ typeId }) => typeId === type.id);
      if (!need && !papers.heldBy(id).some(({ typeId }) => typeId === type.id)) return [];
      const standing = papers.standingOn(asOf, soon, { crewId: id, typeId: type.id, flag: vessel?.flag });
      if (need) return [[type.code, { ...standing, need: need.mandatory ? 'mandatory' : 'advisory' }]];
      return standing.documentId ? [[type.code, { ...standing, need: null }]] : [];
    });
    const aboard = { vesselId: vessel?.id ?? null, vesselName: vessel?.name ?? null };
    return { id, code, name, rankName: trip?.rankName ?? rankName, ...aboard, cells: Object.fromEntries(cells) };
  });
}

function toSheetRow({ cells, code, name, rankName, vesselName }: MatrixRow, types: CertificateTypeEntity[]): SheetRow {
  const inCells = types.map(({ id, code: typeCode }): [string, string] => {
    const { state = 'not-required', expiresOn } = cells[typeCode] ?? {};
    return [id, [inWords(state), expiresOn].filter(Boolean).join(' ')];
  });
  return { code, name, rankName, vesselName, ...Object.fromEntries(inCells) };
}

@Controller()
export class MatrixQueries {
  @Handles(certificateMatrix.list)
  async list(input: Input<List>, call: Call): Promise<Output<List>> {
    const { asOf = call.today } = input;
    const rulebook = await Rulebook.load(call);
    const paging = { ...input, limit: Math.min(input.limit, MAX_MATRIX_ROWS) };
    const page = await paginate(call, crewWanted(call, input, asOf), paging, {
      sorts: { name: 'person.name' },
      toRow: (person) => person,
    });
    const items = await rowsOf(call, rulebook, page.items, { ...input, asOf });
    return { ...page, items, asOf, types: columnsOf(rulebook) };
  }

  @Handles(certificateMatrix.export)
  async export({ as: format, ...filters }: Input<typeof certificateMatrix.export>, call: Call): Promise<StoredFile> {
    const { asOf = call.today } = filters;
    const rulebook = await Rulebook.load(call);
    const types = columnsOf(rulebook);
    const people = await crewWanted(call, filters, asOf).orderBy('person.name').getMany();
    const rows = (await rowsOf(call, rulebook, people, { ...filters, asOf })).map((row) => toSheetRow(row, types));
    const columns = [
      { header: 'Code', field: 'code' },
      { header: 'Name', field: 'name' },
      { header: 'Rank', field: 'rankName' },
      { header: 'Vessel', field: 'vesselName' },
      ...types.map(({ id, name }) => ({ header: name, field: id })),
    ];
    const file = await buffer(writeSheet({ name: 'certificate-matrix', columns }, format, [rows]));
    return call.handOver(`certificate-matrix-${asOf}.${format}`, sheetContentTypes[format], file);
  }
}
