import { type Input, type ScrapRequest, scrapRequests } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { assign, Handles, known, refused, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { reverse } from '../reversals/reverse';
import { DisposalMethodEntity } from './disposal-method.entity';
import { scrapLifecycle, ScrapRequestEntity } from './scrap-request.entity';
import { showRequest } from './scrap-requests.queries';
import { WriteOffEntity } from './write-off.entity';

type Disposal = Input<typeof scrapRequests.dispose>;

/** The method that a request names may since have been deactivated. */
async function methodOf(
  { db }: UnitOfWork,
  request: ScrapRequestEntity,
  given?: string,
): Promise<DisposalMethodEntity> {
  const id = given ?? request.disposalMethodId;
  if (!id) throw refused('method-required', 'Say how it was disposed of.', 'disposalMethodId');
  const found = await select(db, DisposalMethodEntity, { id }).getOne();
  return (id === request.disposalMethodId ? known : usable)(found, 'method', 'disposalMethodId');
}

/** What becomes of scrap once it has left the stock. */
@Controller()
export class WrittenOffHandlers {
  @Handles(scrapRequests.dispose)
  async dispose(input: Disposal, work: UnitOfWork): Promise<ScrapRequest> {
    const { date, buyer, proceeds, certificate } = input;
    const request = await work.lock(ScrapRequestEntity, input);
    scrapLifecycle.assertCan('dispose', request);
    const method = await methodOf(work, request, input.disposalMethodId);

    const disposedOn = work.dateUpToToday(date ?? request.disposedOn ?? undefined);
    const approvedOn = request.writeOff?.date ?? request.date;
    if (disposedOn < approvedOn) {
      throw refused(
        'date-too-early',
        `${request.number} was approved on ${approvedOn}. Give that day or a later one.`,
        'date',
      );
    }
    assign(request, {
      status: 'disposed',
      disposalMethodId: method.id,
      disposalMethodName: method.name,
      disposedOn,
      buyer,
      certificate,
      proceeds: proceeds && toAmount(proceeds, request.currency),
    });
    if (method.needsCertificate && !request.certificate) {
      throw refused('certificate-required', `${method.name} needs a certificate. Give its number.`, 'certificate');
    }
    if (decimal(request.proceeds ?? '0').greaterThan(0) && !request.buyer) {
      throw refused('buyer-required', 'Name the buyer who paid these proceeds.', 'buyer');
    }
    return showRequest(await work.save(request, 'disposed'), work.caller);
  }

  @Handles(scrapRequests.reverse)
  async reverse(input: Input<typeof scrapRequests.reverse>, work: UnitOfWork): Promise<ScrapRequest> {
    const request = await work.lock(ScrapRequestEntity, input);
    scrapLifecycle.assertCan('reverse', request);
    const posting = await work.lock(WriteOffEntity, { id: request.writeOff?.id ?? '' });
    await reverse(work, posting, input);

    // The posting's own event is the one that counts as a reversal.
    assign(request, { status: 'reversed', reversal: posting.reversal });
    return showRequest(await work.save(request, 'brought-back'), work.caller);
  }
}
