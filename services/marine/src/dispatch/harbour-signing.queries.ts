import { billableWork, type Input, type Output } from '@fairlead/contracts';
import { servicesOf } from '@fairlead/rules';
import { type Call, Handles, loadByIds, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { wordOnJobs } from '../sign-offs/signed-work';

type Signing = typeof billableWork.signingOfJobs;

@Controller()
export class HarbourSigningQueries {
  /** Each boat's times count once the customer has signed them. They are compared as instants, so any zone will do. */
  @Handles(billableWork.signingOfJobs)
  async signing({ ids }: Input<Signing>, call: Call): Promise<Output<Signing>> {
    const bookings = await select(call.db, BookingEntity, { documentId: In(ids) }).getMany();
    const wordOn = await wordOnJobs(call, ids);
    const states = (await loadByIds(call.db, JobEntity, ids)).map(({ id, harbour }) => {
      const boats = bookings.filter(({ documentId }) => documentId === id);
      return [id, wordOn(id).stateOfAll(harbour ? servicesOf(harbour, boats, 'utc') : [])] as const;
    });
    return Object.fromEntries(states);
  }
}
