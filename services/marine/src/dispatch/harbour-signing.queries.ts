import { billableWork, type Input, type Output } from '@fairlead/contracts';
import { loggedDayOf } from '@fairlead/rules';
import { type Call, Handles, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { JobLogEntity, LogShareEntity } from '../job-logs/job-log.entity';
import { wordOnJobs } from '../sign-offs/signed-work';

type Signing = typeof billableWork.signingOfJobs;

@Controller()
export class HarbourSigningQueries {
  /** Each boat's times count once the customer has signed them, on the job or on her log. */
  @Handles(billableWork.signingOfJobs)
  async signing({ ids }: Input<Signing>, call: Call): Promise<Output<Signing>> {
    const shares = await select(call.db, LogShareEntity, { jobId: In(ids) }).getMany();
    const logs = await select(call.db, JobLogEntity, { id: In(shares.map(({ documentId }) => documentId)) }).getMany();
    const wordOn = await wordOnJobs(call, ids);
    const states = ids.map((id) => {
      const hers = logs.filter((log) => shares.some(({ jobId, documentId }) => jobId === id && documentId === log.id));
      return [id, wordOn(id).stateOfAll(hers.map((log) => loggedDayOf(log, id)))] as const;
    });
    return Object.fromEntries(states);
  }
}
