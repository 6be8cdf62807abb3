import { customFields, vendors } from '@fairlead/contracts';
import { vendors as sampleVendors } from './facts/parties';
import type { Sample } from './sample';

const STANDINGS = ['Preferred', 'Approved', 'On trial'];

/** What the buyers keep about their main vendors, beyond what comes with the product. */
export async function enterCustomFields({ admin, diary, ids }: Sample): Promise<void> {
  const recordType = 'vendor';
  await admin.call(customFields.create, { recordType, label: 'Standing', type: 'choice', choices: STANDINGS });
  await admin.call(customFields.create, { recordType, label: 'Audit due', type: 'date', onCalendar: true });

  for (const [index, code] of Object.keys(sampleVendors).slice(0, 6).entries()) {
    const custom = { standing: STANDINGS[index % STANDINGS.length], audit_due: diary.date(100 + 45 * index) };
    await admin.call(vendors.update, { id: ids.vendor(code), ...{ custom } });
  }
}
