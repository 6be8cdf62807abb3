import { conditionsOfClass } from '@fairlead/contracts';
import { assign, type Call, type Job, Runs } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CertificateEntity } from './certificate.entity';

const handOverJob: Job = { name: 'hand-over-condition-of-class', tries: 25_000, longestPauseSeconds: 10 };

@Controller()
export class ConditionsOfClassJob {
  /** A migration queues it for each. The finding is raised before the certificate is withdrawn, so no stop lapses. */
  @Runs(handOverJob)
  async handOver(id: string, call: Call): Promise<void> {
    const certificate = await call.get(CertificateEntity, id);
    const { vesselAssetId, label } = certificate;
    if (!vesselAssetId) return;
    const origin = { type: 'fitness-certificate', id, label };
    const { number } = await call.ask(conditionsOfClass.takeOver, { ...certificate, vesselAssetId, origin });
    const moved = { withdrawn: true, stillNeeded: false, reason: `It is now kept as ${number}.` };
    await call.commit(['Cover'], async (work) =>
      work.save(assign(await work.lock(CertificateEntity, { id }), moved), 'dropped'),
    );
  }
}
