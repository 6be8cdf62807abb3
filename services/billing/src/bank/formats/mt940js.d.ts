declare module 'mt940js' {
  export interface Transaction {
    date: Date;
    entryDate: Date | '';
    amount: number;
    reference: string;
    bankReference: string;
    extraDetails: string;
    details: string;
    structuredDetails?: Record<string, string | undefined>;
  }

  export interface Statement {
    accountIdentification: string;
    number: { statement: string };
    currency: string;
    openingBalanceDate: Date | null;
    closingBalanceDate: Date | null;
    transactions: Transaction[];
    tags: { id: number | string; data: string }[];
  }

  export class Parser {
    parse(text: string, withTags: true): Statement[];
    _validateGroup(): void;
  }
}
