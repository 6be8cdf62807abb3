import { byId, flag } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { download } from '../platform/operation';

export const MAX_LABELS = 240;

export const assetPrintouts = {
  labels: download({
    summary: 'Print QR labels that open an asset, as a PDF',
    path: '/assets/:id/labels',
    subject: 'assets.asset.labels',
    access: 'asset.read',
    input: byId.extend({ components: flag.default(true).describe('For all that is under it too') }),
    output: StoredFile,
  }),
  jobCard: download({
    summary: "Print a work order's job card, as a PDF",
    path: '/work-orders/:id/job-card',
    subject: 'assets.work-order.job-card',
    access: 'work-order.read',
    input: byId,
    output: StoredFile,
  }),
};
