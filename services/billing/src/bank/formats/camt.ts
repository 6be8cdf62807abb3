import { decimal, plain } from '@fairlead/money';
import { refused } from '@fairlead/service-kit';
import { dayIn, figureIn, readXml, type XmlElement } from '../../documents-in/xml-tree';
import { present, type ReadLine, type ReadStatement } from './read-statement';

function signed(element: XmlElement, what: string): string {
  const amount = decimal(figureIn(element.text('Amt'), what));
  const side = element.text('CdtDbtInd');
  if (side !== 'DBIT' && side !== 'CRDT')
    throw refused('unreadable-file', `${what} is marked neither debit nor credit.`);
  return plain(side === 'DBIT' ? amount.negated() : amount);
}

function lineOf(entry: XmlElement, at: number): ReadLine {
  const amount = signed(entry, `The amount of entry ${at + 1}`);
  const details = entry.all('NtryDtls/TxDtls');
  const only = details.length === 1 ? details[0] : undefined;
  // A reversal keeps the parties of what it turns back.
  const other = Number(amount) < 0 !== (entry.text('RvslInd') === 'true') ? 'Cdtr' : 'Dbtr';
  const sent = only?.first('AmtDtls/InstdAmt/Amt') ?? entry.first('AmtDtls/InstdAmt/Amt');
  const remarks = [
    'RmtInf/Ustrd',
    'RmtInf/Strd/CdtrRefInf/Ref',
    'RmtInf/Strd/RfrdDocInf/Nb',
    'AddtlTxInf',
    'Refs/EndToEndId',
  ];
  const texts = [...details.flatMap((each) => remarks.flatMap((path) => each.all(path))), ...entry.all('AddtlNtryInf')];
  const reference = entry.text('AcctSvcrRef') ?? only?.text('Refs/AcctSvcrRef');

  return {
    amount,
    date: dayIn(entry.text('BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm'), `The date of entry ${at + 1}`),
    text: present(...texts.map((each) => each.text()))
      .filter((text) => text !== 'NOTPROVIDED')
      .join(' '),
    name: only?.text(`RltdPties/${other}/Nm`, `RltdPties/${other}/Pty/Nm`),
    counterAccount: only?.text(`RltdPties/${other}Acct/Id/IBAN`, `RltdPties/${other}Acct/Id/Othr/Id`),
    bankReference: reference,
    foreignCurrency: sent?.attributes.Ccy,
    foreignAmount: sent && figureIn(sent.text(), `The instructed amount of entry ${at + 1}`),
  };
}

function statementOf(statement: XmlElement): ReadStatement {
  const ofType = (...codes: string[]): XmlElement[] =>
    codes.flatMap((code) => statement.all('Bal').filter((each) => each.text('Tp/CdOrPrtry/Cd') === code));
  const interim = ofType('ITBD');
  const [opening = interim.length > 1 ? interim[0] : undefined] = ofType('OPBD', 'PRCD');
  const [closing = interim.at(-1)] = ofType('CLBD');
  const balances = [opening, closing].flatMap((each) => each ?? []);
  // What is only announced may yet change, and comes again once it is booked.
  const entries = statement.all('Ntry').filter((entry) => (entry.text('Sts', 'Sts/Cd') ?? 'BOOK') === 'BOOK');

  return {
    format: 'camt',
    accounts: present(statement.text('Acct/Id/IBAN', 'Acct/Id/Othr/Id')),
    currencies: present(
      statement.text('Acct/Ccy'),
      ...[...balances, ...entries].map((each) => each.first('Amt')?.attributes.Ccy),
    ),
    reference: statement.text('Id'),
    opening: opening && signed(opening, 'The opening balance'),
    closing: closing && signed(closing, 'The closing balance'),
    days: balances.map((each) => dayIn(each.text('Dt/Dt', 'Dt/DtTm'), 'The date of a balance')),
    lines: entries.map(lineOf),
  };
}

/** ISO 20022's statements (camt.053) and reports (camt.052), in any version. */
export function readCamt(xml: string): ReadStatement[] {
  const document = readXml(xml);
  return [...document.all('BkToCstmrStmt/Stmt'), ...document.all('BkToCstmrAcctRpt/Rpt')].map(statementOf);
}
