import {
  company,
  type Input,
  printedDay,
  type QuoteRequest,
  quoteRequests,
  type StoredFile,
} from '@fairlead/contracts';
import {
  type Call,
  Handles,
  type Mail,
  mailDocument,
  MUTED,
  type Pdf,
  type Printed,
  printedFacts,
  printedFigure,
  printedTable,
  printForDownload,
  type Printout,
  refused,
  senderOf,
  typeset,
  type UnitOfWork,
  withdrawMail,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { linkTo } from '../vendor-links/links';
import { vendorToBuyFrom } from '../vendors/vendor.entity';
import { QuoteRequestEntity, requestLifecycle, type RequestLineEntity } from './quote-request.entity';
import { showRequest } from './quote-requests.queries';
import { lockQuotes, type QuoteEntity, quoteFrom } from './quote.entity';

type Sending = Input<typeof quoteRequests.send>;

function describeLine({ itemName, makerPartNumber, detail }: RequestLineEntity): Printed {
  const particulars = [makerPartNumber && `Maker's number ${makerPartNumber}`, detail].filter(Boolean).join('\n');
  return [itemName, { text: particulars, color: MUTED, fontSize: 8 }];
}

function quantityOf({ quantity, unitCode }: RequestLineEntity): string {
  return `${printedFigure(quantity)} ${unitCode}`.trim();
}

function factsOf({
  port,
  warehouseName,
  assetName,
  neededBy,
  replyBy,
}: QuoteRequestEntity): Record<string, string | null> {
  return {
    For: assetName,
    'Deliver to': port?.length ? port : warehouseName,
    'Deliver by': neededBy && printedDay(neededBy),
    'Reply by': printedDay(replyBy),
  };
}

function requestPrintout(request: QuoteRequestEntity): Printout {
  return {
    title: 'Request for quotes',
    number: request.number,
    watermark: request.status === 'open' ? undefined : 'Closed',
    content: [
      printedFacts(factsOf(request)),
      printedTable(request.lines, [
        { header: 'No.', width: 'auto', cell: (_line, index) => String(index + 1) },
        { header: 'Description', cell: describeLine },
        {
          header: 'Quantity',
          width: 'auto',
          align: 'right',
          cell: (line) => ({ text: quantityOf(line), noWrap: true }),
        },
      ]),
      printedFacts({ Instructions: request.instructions }),
      {
        text: 'Please give your prices before tax, with freight, lead time and validity. This is not an order.',
        color: MUTED,
      },
    ],
  };
}

function linesInWords({ lines }: QuoteRequestEntity): string {
  return lines
    .flatMap((line, at) => [
      `${at + 1}. ${line.itemName}${line.makerPartNumber ? `, maker's number ${line.makerPartNumber}` : ''}: ${quantityOf(line)}`,
      ...(line.detail?.split('\n').map((words) => `   ${words}`) ?? []),
    ])
    .join('\n');
}

interface Prepared {
  pdf: Pdf;
  companyName: string;
  /** The PDF is of this version. */
  version: number;
}

async function prepareMail({ id }: Sending, call: Call): Promise<Prepared> {
  const request = await call.get(QuoteRequestEntity, id);
  const letterhead = await call.ask(company.letterhead, {});
  const pdf = await typeset(letterhead, requestPrintout(request));
  return { pdf, companyName: letterhead.name, version: request.version };
}

function letterTo(
  to: string,
  quote: QuoteEntity,
  request: QuoteRequestEntity,
  work: UnitOfWork,
  { pdf, companyName, message }: Prepared & Pick<Sending, 'message'>,
): Mail {
  const sender = senderOf(work.caller);
  const paragraphs = [
    `Please quote for the following. You can answer on this page, which is yours alone and needs no account:\n${linkTo(work, 'quote', quote.id, to)}`,
    message,
    linesInWords(request),
    Object.entries(factsOf(request))
      .flatMap(([label, fact]) => (fact ? `${label}: ${fact}` : []))
      .join('\n'),
    request.instructions,
    [sender?.name, companyName].filter(Boolean).join('\n'),
  ];
  return {
    to,
    replyTo: sender?.email,
    subject: `Request for quotes ${request.number} from ${companyName}`,
    text: paragraphs.filter(Boolean).join('\n\n'),
    attachments: [{ filename: pdf.name, content: pdf.bytes.toString('base64'), encoding: 'base64' }],
  };
}

/** Mail that has yet to leave would ask for what is no longer wanted. */
export async function withdrawRequestMail(work: UnitOfWork, request: QuoteRequestEntity, deed: string): Promise<void> {
  const quotes = await lockQuotes(work, request);
  for (const quote of quotes) await withdrawMail(work, quote, deed);
  await work.saveAll(quotes);
}

@Controller()
export class RequestMailHandlers {
  @Handles(quoteRequests.pdf)
  async pdf({ id }: Input<typeof quoteRequests.pdf>, call: Call): Promise<StoredFile> {
    return printForDownload(call, requestPrintout(await call.get(QuoteRequestEntity, id)));
  }

  @Handles(quoteRequests.send, prepareMail)
  async send({ id, recipients, message }: Sending, work: UnitOfWork, prepared: Prepared): Promise<QuoteRequest> {
    const request = await work.lock(QuoteRequestEntity, { id, version: prepared.version });
    requestLifecycle.assertCan('send', request);
    if (request.replyBy < work.today) {
      throw refused(
        'past-date',
        `Replies were due by ${printedDay(request.replyBy)}. Edit the request, and give a later day.`,
      );
    }

    const quotes = await lockQuotes(work, request);
    const waiting = quotes.filter(({ status }) => status === 'asked').map(({ vendorId }) => ({ vendorId, to: null }));
    for (const [at, { vendorId, to: given }] of (recipients ?? waiting).entries()) {
      const [quote, field] = [quoteFrom(quotes, vendorId, `recipients.${at}.vendorId`), `recipients.${at}.to`];
      const vendor = await vendorToBuyFrom(work, vendorId, field);
      const to = given ?? vendor.email;
      if (!to) throw refused('no-address', `${vendor.name} has no e-mail address. Give one.`, field);
      quote.sent = await mailDocument(work, quote, letterTo(to, quote, request, work, { ...prepared, message }));
      await work.save(quote, quote.sent.state === 'not-sent' ? 'had-no-mail-server' : 'sent');
    }
    return showRequest(work, request);
  }
}
