import { customerSigning, type Input, type SignOffOutcome, type WorkToSign } from '@fairlead/contracts';
import { asShown, confirmedBy, CustomersWord, keyOfPart, narrowedTo, partsOf } from '@fairlead/rules';
import {
  assertLinkIsOpen,
  assign,
  type Call,
  conflict,
  dateAt,
  forbidden,
  Handles,
  noteVisit,
  refused,
  type UnitOfWork,
  type Visit,
  visitBy,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { JobEntity } from '../jobs/job.entity';
import { lockJobAlone } from '../jobs/locks';
import { about, signOffsOn, workOn } from './job-work';
import { SigningLinkEntity, SignOffEntity } from './sign-off.entity';
import { linksToSign } from './signing-links.handlers';

type Signing = Input<typeof customerSigning.sign>;
type Visiting = Visit<SigningLinkEntity>;

function visit({ token }: { token: string }, call: Call): Promise<Visiting> {
  return visitBy(call, { kind: linksToSign, entity: SigningLinkEntity, token });
}

/** The parts that the link was made for, as they stand now. Work that was added since is not shown. */
async function workBehind(work: UnitOfWork, { link, today, company, companyName }: Visiting): Promise<WorkToSign> {
  const job = await work.get(JobEntity, link.jobId);
  const { customerId, customerName, number: jobNumber, title } = job;
  const done = await workOn(work, job, { logId: link.logId, today, timeZone: company.timeZone });
  const isAsked = (part: Parameters<typeof keyOfPart>[0]): boolean => link.partKeys.includes(keyOfPart(part));
  const parts = partsOf(done).filter(isAsked);
  if (customerId !== link.customerId || parts.length === 0) {
    throw forbidden('link-closed', 'The work that this link was sent for is no longer there to be signed.');
  }

  const theirs = (await signOffsOn(work, [job.id])).filter(({ statement }) => statement.customerId === customerId);
  const word = new CustomersWord(customerId, narrowedTo(theirs, isAsked));
  const [last] = word.judged(parts);
  return {
    ...{ companyName, customerName, jobNumber, title },
    statement: { customerId, parts: parts.map((part) => asShown(part, done)) },
    state: word.stateOfAll(parts),
    answer: last ? { ...last, date: dateAt(last.at, company.timeZone), hasChanged: last.changed.length > 0 } : null,
  };
}

/** Whoever finds the link later can't take back a signature. They can take back a dispute, by signing. */
async function answer(
  work: UnitOfWork,
  outcome: SignOffOutcome,
  input: Signing,
  visiting: Visiting,
): Promise<WorkToSign> {
  const { name, position, comment, drawing } = input;
  await lockJobAlone(work, visiting.link.jobId);
  const link = await work.lock(SigningLinkEntity, { id: visiting.link.id });
  assertLinkIsOpen(link, visiting.today);
  const present = await workBehind(work, visiting);
  if (present.state === 'signed') throw conflict('signed-already', 'This work has been signed as it stands.');
  const statement = confirmedBy(input.statement, present.statement);
  if (new Set(statement.parts.map(keyOfPart)).size < present.statement.parts.length) {
    throw refused('not-all-shown', 'Answer for all the work that this link shows. Read it again first.', 'statement');
  }

  const signOff = assign(new SignOffEntity(), {
    ...about(await work.get(JobEntity, link.jobId), link.logId, statement),
    ...{ name, position, comment, drawing, outcome, statement, at: work.now, linkId: link.id },
  });
  await work.save(signOff, signOff.action);
  return workBehind(work, visiting);
}

@Controller()
export class CustomerSigningHandlers {
  @Handles(customerSigning.open, visit)
  async open(_input: object, work: UnitOfWork, visiting: Visiting): Promise<WorkToSign> {
    const shown = await workBehind(work, visiting);
    await noteVisit(work, visiting.link);
    return shown;
  }

  @Handles(customerSigning.sign, visit)
  sign(input: Signing, work: UnitOfWork, visiting: Visiting): Promise<WorkToSign> {
    return answer(work, 'signed', input, visiting);
  }

  @Handles(customerSigning.dispute, visit)
  dispute(input: Input<typeof customerSigning.dispute>, work: UnitOfWork, visiting: Visiting): Promise<WorkToSign> {
    return answer(work, 'disputed', input, visiting);
  }
}
