import { decimal, plain, sum } from '@fairlead/money';
import { dayIn, figureIn, readXml, type XmlElement } from '../../documents-in/xml-tree';
import { present, type ReadLine, type ReadStatement } from './read-statement';

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** OFX 1 is SGML, whose values need no closing tag and no escaped ampersand. Many banks write OFX 2 in the same way. */
function asXml(ofx: string): string {
  const [head = '', ...sections] = ofx.slice(ofx.indexOf('<OFX>')).split('<![CDATA[');
  const quoted = sections
    .map((section) => section.split(']]>'))
    .map(([text = '', ...rest]) => escaped(text) + rest.join(']]>'));
  const body = [head, ...quoted].join('').replace(/&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-f]{1,6});)/gi, '&amp;');
  const closed = new Set([...body.matchAll(/<\/([\w.]{1,40})>/g)].map(([, name]) => name));
  const tags = body.replace(/<([\w.]{1,40})>([^<]*)(?:<\/\1>)?/g, (whole, name: string, value: string) =>
    value.trim() === '' && closed.has(name) ? whole : `<${name}>${value}</${name}>`,
  );
  return tags.slice(0, tags.lastIndexOf('>') + 1);
}

function day(text: string | undefined, what: string): string {
  return dayIn(text?.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3'), what);
}

const figure = (text: string | undefined, what: string): string => figureIn(text?.replace(',', '.'), what);

function statementOf(statement: XmlElement): ReadStatement {
  const lines = statement.all('BANKTRANLIST/STMTTRN').map((line, at): ReadLine => ({
    date: day(line.text('DTPOSTED'), `The date of transaction ${at + 1}`),
    amount: figure(line.text('TRNAMT'), `The amount of transaction ${at + 1}`),
    name: line.text('NAME', 'PAYEE/NAME'),
    text: present(line.text('MEMO'), line.text('REFNUM'), line.text('CHECKNUM')?.replace(/^0+$/, '')).join(' '),
    counterAccount: line.text('BANKACCTTO/ACCTID'),
    bankReference: line.text('FITID'),
  }));
  const balance = statement.text('LEDGERBAL/BALAMT');
  const closing = balance && figure(balance, 'The balance');
  return {
    format: 'ofx',
    accounts: present(statement.text('BANKACCTFROM/ACCTID', 'CCACCTFROM/ACCTID')),
    currencies: present(statement.text('CURDEF')),
    // OFX has no opening balance. This one shows a gap to the statement before, and checks nothing.
    opening: closing && plain(decimal(closing).minus(sum(lines.map(({ amount }) => amount)))),
    closing,
    days: present(statement.text('BANKTRANLIST/DTSTART'), statement.text('BANKTRANLIST/DTEND', 'LEDGERBAL/DTASOF')).map(
      (text) => day(text, 'The period'),
    ),
    lines,
  };
}

export function readOfx(text: string): ReadStatement[] {
  const ofx = readXml(asXml(text));
  return [...ofx.all('BANKMSGSRSV1/STMTTRNRS/STMTRS'), ...ofx.all('CREDITCARDMSGSRSV1/CCSTMTTRNRS/CCSTMTRS')].map(
    statementOf,
  );
}
