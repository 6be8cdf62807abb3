import { complianceReports, type Input, type MatrixCell, pages, type PaperStanding } from '@fairlead/contracts';
import {
  breakDown,
  type Call,
  countOf,
  distinctCountOf,
  factsAmong,
  filter,
  percentOf,
  Reports,
  type ReportSource,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { crewInReach } from '../crew/crew-member.entity';
import { columnsOf, rowsOf } from '../documents/matrix';
import { Rulebook } from '../rules/rulebook';

const { crew } = complianceReports;

const COLUMNS = `"crewId" uuid, code text, name text, "rankName" text, "vesselId" uuid, "vesselName" text,
  "typeId" uuid, "typeName" text, state text, standing text, "expiresOn" date, page text`;

const IS_LAPSED = "standing = 'lapsed'";

function standingOf({ state }: MatrixCell): PaperStanding {
  return state === 'valid' || state === 'expiring' ? state : 'lapsed';
}

/** The mandatory cells of the certificate matrix. */
async function requirementsOn(call: Call, asOf: string): Promise<object[]> {
  const rulebook = await Rulebook.load(call);
  const types = columnsOf(rulebook);
  const people = await crewInReach(call).andWhere('person.active').getMany();

  return (await rowsOf(call, rulebook, people, { asOf })).flatMap(({ id: crewId, cells, ...person }) =>
    types.flatMap(({ id: typeId, code, name: typeName }) => {
      const cell = cells[code];
      if (cell?.need !== 'mandatory') return [];
      const page = cell.documentId ? pages.crewDocument(cell.documentId) : pages.crewMember(crewId);
      return { ...person, ...cell, crewId, typeId, typeName, standing: standingOf(cell), page };
    }),
  );
}

@Controller()
export class CrewComplianceReport {
  @Reports(crew)
  async crew(input: Input<typeof crew>, call: Call): Promise<ReportSource<typeof crew>> {
    const facts = factsAmong(call, await requirementsOn(call, input.asOf ?? call.today), COLUMNS);
    filter(facts, { 'standing = :value': input.standing });
    return breakDown(call, crew, input, {
      facts,
      searched: ['code', 'name', '"rankName"', '"typeName"'],
      groupings: {
        vessel: { key: '"vesselId"', name: 'min("vesselName")', none: 'Ashore', filter: 'vesselId' },
        certificate: { key: '"typeId"', name: 'min("typeName")', filter: 'typeId' },
        person: { key: '"crewId"', name: 'min(name)', filter: 'crewId' },
        document: { key: `CAST("crewId" AS text) || ' ' || "typeId"`, name: 'min(name)' },
      },
      sums: {
        people: distinctCountOf('"crewId"'),
        peopleShort: distinctCountOf('"crewId"', IS_LAPSED),
        required: countOf(),
        valid: countOf("standing = 'valid'"),
        expiring: countOf("standing = 'expiring'"),
        lapsed: countOf(IS_LAPSED),
        compliance: percentOf(countOf(`NOT ${IS_LAPSED}`), countOf()),
        page: 'min(page)',
        rankName: 'min("rankName")',
        typeName: 'min("typeName")',
        state: 'min(state)',
        expiresOn: 'min("expiresOn")',
      },
    });
  }
}
