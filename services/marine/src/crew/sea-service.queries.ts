import { crew, holds, type Input, inWords, printedDay, type StoredFile } from '@fairlead/contracts';
import {
  type Call,
  datesIn,
  daysBetween,
  Handles,
  type Printed,
  printedFacts,
  printedFigure,
  printedSums,
  printedTableBefore,
  printForDownload,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { tripsInReach } from '../assignments/assignment.entity';
import { signatures } from '../printing/signatures';
import { vesselsInReach } from '../vessels/vessel.entity';
import { CrewMemberEntity, PERSONAL } from './crew-member.entity';

@Controller()
export class SeaServiceQueries {
  /** Only what was signed counts, and a trip that is still going counts up to today. */
  @Handles(crew.seaService)
  async print({ id }: Input<typeof crew.seaService>, call: Call): Promise<StoredFile> {
    const person = await call.get(CrewMemberEntity, id);
    const vessels = await vesselsInReach(call).getMany();
    const trips = await tripsInReach(call)
      .andWhere(`trip.crew_id = :id AND trip.status <> 'planned'`, { id })
      .orderBy('trip.starts_on')
      .getMany();
    const served = trips.map((trip) => {
      const vessel = vessels.find((each) => each.id === trip.vesselId);
      const identity = [vessel?.imo && `IMO ${vessel.imo}`, vessel?.flag];
      const size = [
        vessel?.grossTonnage && `${printedFigure(vessel.grossTonnage)} GT`,
        vessel?.powerKw && `${printedFigure(vessel.powerKw)} kW`,
      ];
      return {
        trip,
        days: trip.servedBy(call.today),
        vessel: [trip.vesselName, ...identity].filter(Boolean).join(', '),
        particulars: [vessel && inWords(vessel.type), ...size].filter(Boolean).join(', '),
      };
    });

    const closing: Printed = [
      printedSums({ 'Days aboard': String(new Set(served.flatMap(({ days }) => datesIn(days))).size) }),
      { text: 'The days of signing on and off both count. A day of transfer counts once in the total.', fontSize: 8 },
      signatures('For the company', 'Seafarer'),
    ];
    return printForDownload(call, {
      title: 'Statement of sea service',
      number: person.label,
      content: [
        printedFacts({
          Seafarer: person.name,
          Rank: person.rankName,
          Nationality: person.nationality,
          Born: holds(call.caller, PERSONAL) && person.bornOn && printedDay(person.bornOn),
          'As of': printedDay(call.today),
        }),
        printedTableBefore(closing, served, [
          { header: 'Vessel', cell: ({ vessel }) => vessel },
          { header: 'Particulars', cell: ({ particulars }) => particulars },
          { header: 'Capacity', width: 80, cell: ({ trip }) => trip.rankName },
          { header: 'Signed on', width: 56, cell: ({ days }) => printedDay(days.from) },
          {
            header: 'Signed off',
            width: 56,
            cell: ({ trip, days }) => (trip.status === 'signed-on' ? 'Still aboard' : printedDay(days.to)),
          },
          {
            header: 'Days',
            width: 28,
            align: 'right',
            cell: ({ days }) => String(daysBetween(days.from, days.to) + 1),
          },
        ]),
      ],
    });
  }
}
