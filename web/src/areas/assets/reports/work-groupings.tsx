import { pages } from '@fairlead/contracts';
import { NameAndCode } from '@fairlead/web-kit';
import { byMonth, nameColumn, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { dayColumn, textColumn } from '../../../shared/reports/figures';

type Work = Record<'title' | 'assetCode', string | null> & { name: string };

/** From a vessel to her equipment, and on to the work done on it. */
export const workGroupings = {
  vessel: { behind: narrowing('vesselAssetId', 'asset') },
  asset: {
    behind: narrowing('assetId', 'work-order'),
    first: nameColumn<Work>('Asset', ({ name, assetCode }) => <NameAndCode name={name} code={assetCode} />),
  },
  month: byMonth('work-order'),
  'work-order': {
    behind: opening(pages.workOrder),
    first: numberColumn<Work>('Work order', ({ title }) => title),
    details: [textColumn('assetCode', 'Asset', 'xl'), dayColumn('date', 'Date', 'md')],
  },
};
