import { type Invoice, invoices } from '@fairlead/contracts';
import { FileButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

/** The logs and signatures that go to the customer with it. Many logs make several files. */
export function BackingButtons({ invoice: { id, number, backingParts } }: { invoice: Invoice }): ReactElement[] {
  return Array.from({ length: backingParts }, (_, at) => {
    const label = backingParts > 1 ? `Backing ${at + 1}` : 'Backing';
    return (
      <FileButton
        key={at}
        operation={invoices.backing}
        input={{ id, part: at + 1 }}
        fileName={`${number ?? 'Draft'} ${label.toLowerCase()}.pdf`}
      >
        {label}
      </FileButton>
    );
  });
}
