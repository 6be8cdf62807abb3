import { type CrewDocument, crewDocuments, holds, type Input, type Page } from '@fairlead/contracts';
import {
  type Call,
  codeAndNameAt,
  type Context,
  daysBetween,
  filter,
  FOR_EVER,
  Handles,
  paginate,
  search,
  select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { CrewMemberEntity, PERSONAL, withinCrew } from '../crew/crew-member.entity';
import { limitsOf } from '../rules/marine-rules.entity';
import { CrewDocumentEntity } from './crew-document.entity';

function statusOf(document: CrewDocumentEntity, today: string, expiringDays: number): CrewDocument['status'] {
  const daysLeft = daysBetween(today, document.expiresOn ?? FOR_EVER);
  if (document.withdrawn) return 'withdrawn';
  if (document.basis === 'unknown') return 'unknown';
  if (document.renewed) return 'renewed';
  if (daysLeft < 0) return 'expired';
  if (document.issuedOn && document.issuedOn > today) return 'upcoming';
  return daysLeft <= expiringDays ? 'expiring' : 'valid';
}

async function presenter(
  context: Context,
  documents: CrewDocumentEntity[],
): Promise<(document: CrewDocumentEntity) => CrewDocument> {
  const { caller, today, db } = context;
  const { expiringDays } = await limitsOf(context);
  const endorsed = await select(db, CrewDocumentEntity, {
    id: In(documents.flatMap(({ endorsesId }) => endorsesId ?? [])),
  }).getMany();
  return (document) => {
    const concealed = document.isPersonal && !holds(caller, PERSONAL);
    return {
      ...document,
      ...(concealed && { number: null, issuer: null, note: null }),
      concealed,
      endorsesCode: endorsed.find(({ id }) => id === document.endorsesId)?.typeCode ?? null,
      status: statusOf(document, today, expiringDays),
      actions: holds(caller, 'crew.write') && !concealed && !document.withdrawn ? ['edit', 'withdraw'] : [],
    };
  };
}

export async function showDocument(context: Context, id: string): Promise<CrewDocument> {
  const document = await context.get(CrewDocumentEntity, id);
  return (await presenter(context, [document]))(document);
}

@Controller()
export class CrewDocumentQueries {
  @Handles(crewDocuments.list)
  async list(input: Input<typeof crewDocuments.list>, call: Call): Promise<Page<CrewDocument>> {
    const query = call.db
      .createQueryBuilder(CrewDocumentEntity, 'paper')
      .innerJoin(CrewMemberEntity, 'person', 'person.id = paper.crew_id');
    withinCrew(query, call.caller);
    search(query, input.q, [
      codeAndNameAt('paper.crew_id', 'crew'),
      codeAndNameAt('paper.type_id', 'certificate_types'),
    ]);
    filter(query, {
      'paper.crew_id = :value': input.crewId,
      'paper.type_id = :value': input.typeId,
      'paper.category = :value': input.category,
      '(NOT paper.renewed AND NOT paper.withdrawn) = :value': input.current,
    });
    const page = await paginate(call, query, input, {
      sorts: { expiresOn: `coalesce(paper.expires_on, DATE '${FOR_EVER}')` },
      toRow: (document) => document,
    });
    return { ...page, items: page.items.map(await presenter(call, page.items)) };
  }

  @Handles(crewDocuments.get)
  get({ id }: Input<typeof crewDocuments.get>, call: Call): Promise<CrewDocument> {
    return showDocument(call, id);
  }
}
