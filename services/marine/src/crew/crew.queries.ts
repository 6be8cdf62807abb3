import { type Caller, crew, type CrewMember, holds, type Input, type Page, personalFields } from '@fairlead/contracts';
import { type Call, type Context, filter, Handles, paginate, search, showMaster } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type AssignmentEntity, tripsInReach } from '../assignments/assignment.entity';
import { crewInReach, CrewMemberEntity, PERSONAL } from './crew-member.entity';

const CONCEALED = Object.fromEntries(personalFields.map((field) => [field, undefined]));

function signedOn(context: Context, people: { id: string }[]): Promise<AssignmentEntity[]> {
  return tripsInReach(context)
    .andWhere(`trip.status = 'signed-on' AND trip.crew_id = ANY(:ids)`, { ids: people.map(({ id }) => id) })
    .getMany();
}

function toCrewMember(person: CrewMemberEntity, trips: AssignmentEntity[], caller: Caller): CrewMember {
  const trip = trips.find(({ crewId }) => crewId === person.id);
  return {
    ...showMaster(person, caller, 'crew.write'),
    ...(holds(caller, PERSONAL) ? {} : CONCEALED),
    aboard: trip ? { vesselId: trip.vesselId, vesselName: trip.vesselName, until: trip.endsOn } : null,
  };
}

export async function showCrewMember(context: Context, id: string): Promise<CrewMember> {
  const person = await context.get(CrewMemberEntity, id);
  return toCrewMember(person, await signedOn(context, [person]), context.caller);
}

@Controller()
export class CrewQueries {
  @Handles(crew.list)
  async list(input: Input<typeof crew.list>, call: Call): Promise<Page<CrewMember>> {
    const query = crewInReach(call);
    const aboard = `SELECT FROM assignments WHERE crew_id = person.id AND status = 'signed-on'`;
    search(query, input.q, ['person.code', 'person.name']);
    filter(query, {
      'person.active = :value': input.active,
      'lower(person.code) = :value': input.code?.toLowerCase(),
      'person.rank_id = :value': input.rankId,
      [`EXISTS (${aboard}) = :value`]: input.aboard,
      [`EXISTS (${aboard} AND vessel_id = :value)`]: input.vesselId,
    });
    const page = await paginate(call, query, input, {
      sorts: { code: 'person.code', name: 'person.name' },
      toRow: (person) => person,
    });
    const trips = await signedOn(call, page.items);
    return { ...page, items: page.items.map((person) => toCrewMember(person, trips, call.caller)) };
  }

  @Handles(crew.get)
  get({ id }: Input<typeof crew.get>, call: Call): Promise<CrewMember> {
    return showCrewMember(call, id);
  }
}
