import {
  company,
  DAYS_TO_SIGN,
  holds,
  type Input,
  MOST_DAYS_TO_SIGN,
  type Page,
  printedDay,
  reaches,
  type SigningLink,
  signingLinks,
} from '@fairlead/contracts';
import { assertHasWork } from '@fairlead/rules';
import {
  assign,
  type Call,
  conflict,
  type Context,
  filter,
  Handles,
  lastDayOfLink,
  type LinkKind,
  type Mail,
  mailDocument,
  paginate,
  search,
  select,
  senderOf,
  signedLink,
  stateOfLink,
  type UnitOfWork,
  withdrawMail,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { JobEntity } from '../jobs/job.entity';
import { about, workSeenBy } from './job-work';
import { SigningLinkEntity } from './sign-off.entity';
import { namedJob, standingFor } from './sign-offs.handlers';

type Links = typeof signingLinks;

export const linksToSign: LinkKind = { purpose: 'signing-link', page: '/customer/sign' };

/** A link may show several vessels' work, so its address goes only to one who may see all of that. */
function reachesAllOf({ divisionIds, vesselAssetIds }: SigningLinkEntity, { caller }: Context): boolean {
  const divisions = divisionIds.every((id) => reaches(caller, { divisionIds: [id], vesselAssetIds: null }));
  return divisions && vesselAssetIds.every((id) => reaches(caller, { divisionIds: null, vesselAssetIds: [id] }));
}

function showLink(context: Context, link: SigningLinkEntity, isOwn = reachesAllOf(link, context)): SigningLink {
  const state = stateOfLink(link, context.today);
  const mayShare = state === 'open' && holds(context.caller, 'sign-off.write');
  const url = mayShare && isOwn ? signedLink(context, linksToSign, link.id) : null;
  return { ...link, state, url, actions: mayShare ? ['revoke'] : [] };
}

function letter(work: UnitOfWork, link: SigningLinkEntity, job: JobEntity, companyName: string): Omit<Mail, 'to'> {
  const sender = senderOf(work.caller);
  const paragraphs = [
    `Please read our record of the work on ${job.number}, ${job.title}, and sign it or tell us what is wrong:`,
    signedLink(work, linksToSign, link.id),
    `The link works until ${printedDay(link.expiresOn)}. Anyone who has it can answer for ${job.customerName}.`,
    [sender?.name, companyName].filter(Boolean).join('\n'),
  ];
  return {
    replyTo: sender?.email,
    subject: `Please sign ${job.number} for ${companyName}`,
    text: paragraphs.join('\n\n'),
  };
}

async function companyName(_input: object, call: Call): Promise<string> {
  return (await call.ask(company.letterhead, {})).name;
}

@Controller()
export class SigningLinkHandlers {
  @Handles(signingLinks.create, companyName)
  async create(
    { jobId, logId, to, ...input }: Input<Links['create']>,
    work: UnitOfWork,
    from: string,
  ): Promise<SigningLink> {
    const expiresOn = lastDayOfLink(input.expiresOn, work.today, { usual: DAYS_TO_SIGN, most: MOST_DAYS_TO_SIGN });
    const job = await namedJob(work, jobId);
    const { state, statement } = await standingFor(work, await workSeenBy(work, job, logId));
    assertHasWork(statement, job.number);
    if (state === 'signed') throw conflict('signed-already', `${job.customerName} has signed this as it stands.`);

    const link = assign(new SigningLinkEntity(), {
      ...about(job, logId, statement),
      customerId: job.customerId,
      expiresOn,
    });
    if (to) link.sent = await mailDocument(work, link, { to, ...letter(work, link, job, from) });
    return showLink(work, await work.save(link), true);
  }

  @Handles(signingLinks.revoke)
  async revoke(input: Input<Links['revoke']>, work: UnitOfWork): Promise<SigningLink> {
    const link = await work.lock(SigningLinkEntity, input);
    await withdrawMail(work, link, 'revoked');
    return showLink(work, await work.save(assign(link, { revoked: true }), 'revoked'));
  }

  @Handles(signingLinks.list)
  list(input: Input<Links['list']>, call: Call): Promise<Page<SigningLink>> {
    const query = select(call.db, SigningLinkEntity);
    withinSharedReach(query, call.caller, 'record.division_ids', 'record.vessel_asset_ids');
    search(query, input.q, ['record.job_number']);
    filter(query, { 'record.job_id = :value': input.jobId, 'record.log_id = :value': input.logId });
    return paginate(call, query, input, {
      sorts: { createdAt: 'record.created_at' },
      toRow: (link) => showLink(call, link),
    });
  }
}
