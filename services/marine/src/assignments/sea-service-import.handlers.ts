import { reaches, seaServiceImport } from '@fairlead/contracts';
import {
  agrees,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  Exports,
  factsFrom,
  fetchInBatches,
  havingCode,
  type ImportCounts,
  Imports,
  type Period,
  refused,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { RankEntity } from '../rules/qualification.entities';
import { vesselsInReach } from '../vessels/vessel.entity';
import { allTrips, AssignmentEntity } from './assignment.entity';

type Kind = typeof seaServiceImport;

const SERVED = `
  SELECT trip.division_id, trip.vessel_asset_id, crew.code AS "crewCode", vessels.code AS "vesselCode",
    ranks.code AS "rankCode", starts_on AS "startsOn", ends_on AS "endsOn", trip.note
  FROM assignments AS trip
  JOIN crew ON crew.id = trip.crew_id JOIN vessels ON vessels.id = trip.vessel_id JOIN ranks ON ranks.id = trip.rank_id
  WHERE trip.status = 'signed-off'`;

/** One trip may start on the day that another ends. */
function overlap(one: Period, other: Period): boolean {
  return (one.from < other.to && other.from < one.to) || (one.from === other.from && one.to === other.to);
}

@Controller()
export class SeaServiceImportHandlers {
  /** A past trip is a fact, so nobody's documents are checked against it, and people and vessels may have left. */
  @Imports(seaServiceImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const named = await work.lockAll(CrewMemberEntity, ...havingCode(batch.column('crewCode')));
    const people = new CodeIndex(named.filter((person) => reaches(work.caller, person.describe())));
    const vessels = new CodeIndex(await vesselsInReach(work).getMany());
    const ranks = await CodeIndex.load(work, RankEntity, batch.column('rankCode'));
    const trips = await allTrips(work)
      .andWhere('trip.crew_id = ANY(:ids)', { ids: named.map(({ id }) => id) })
      .getMany();

    const accepted = await batch.accept((row, number) => {
      const { startsOn, endsOn, note } = row;
      const person = people.known(row.crewCode, 'person', 'crewCode');
      const vessel = vessels.known(row.vesselCode, 'vessel', 'vesselCode');
      const rank = ranks.known(row.rankCode, 'rank', 'rankCode');
      batch.assertFirst(number, `${person.id} ${startsOn} ${endsOn}`, 'startsOn');
      if (endsOn > work.today)
        throw refused('future-date', `${endsOn} is in the future. Plan this trip instead.`, 'endsOn');
      if (endsOn < startsOn) throw refused('ends-before-start', `This is before signing on, on ${startsOn}.`, 'endsOn');

      const known = trips.find(
        (trip) => trip.crewId === person.id && overlap(trip.stayAsOf(work.today), { from: startsOn, to: endsOn }),
      );
      if (known) {
        const isSamePost = known.status === 'signed-off' && known.vesselId === vessel.id && known.rankId === rank.id;
        if (
          isSamePost &&
          agrees(seaServiceImport, row, { startsOn: known.startsOn, endsOn: known.endsOn, note: known.note })
        )
          return [];
        const detail = `${person.name} has another trip from ${known.startsOn} to ${known.endsOn}. Correct one.`;
        throw refused('trips-overlap', detail, 'startsOn');
      }
      const who = { crewId: person.id, crewName: person.name, rankId: rank.id, rankName: rank.name };
      const trip = assign(new AssignmentEntity().of(vessel), { ...who, startsOn, endsOn, note, status: 'signed-off' });
      trips.push(trip);
      return [trip];
    });

    const served = accepted.flat();
    await work.saveAll(served, 'imported');
    return { created: served.length, updated: 0, skipped: accepted.length - served.length };
  }

  @Exports(seaServiceImport)
  export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, SERVED).select('*').orderBy('"crewCode", "startsOn"');
    withinReach(query, call.caller, 'fact');
    return fetchInBatches<StoredRow<Kind>>(call, query);
  }
}
