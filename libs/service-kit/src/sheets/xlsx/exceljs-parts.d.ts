// The parsers behind the streaming reader of exceljs, which ships no types for them.

declare module 'exceljs/lib/xlsx/xform/core/relationships-xform.js' {
  export default class Relationships {
    parseStream(xml: AsyncIterable<string>): Promise<{ Id: string; Type: string; Target: string }[]>;
  }
}

declare module 'exceljs/lib/xlsx/xform/book/workbook-xform.js' {
  export default class Workbook {
    parseStream(xml: AsyncIterable<string>): Promise<{
      sheets: { name: string; state?: string; rId: string }[];
      properties: { date1904?: boolean };
    }>;
  }
}

declare module 'exceljs/lib/xlsx/xform/strings/shared-strings-xform.js' {
  export default class SharedStrings {
    parseStream(xml: AsyncIterable<string>): Promise<{ values: unknown[] }>;
  }
}

declare module 'exceljs/lib/xlsx/xform/style/styles-xform.js' {
  export default class Styles {
    init(): void;
    parseStream(xml: AsyncIterable<string>): Promise<unknown>;
  }
}

declare module 'exceljs/lib/stream/xlsx/worksheet-reader.js' {
  import type { Row } from 'exceljs';

  export default class WorksheetReader {
    constructor(source: { workbook: object; iterator: AsyncIterable<string>; options: { worksheets: 'emit' } });
    [Symbol.asyncIterator](): AsyncIterator<Row>;
  }
}

declare module 'exceljs/lib/utils/utils.js' {
  const utils: { isDateFmt(format?: string): boolean; excelToDate(days: number, from1904?: boolean): Date };
  export default utils;
}
