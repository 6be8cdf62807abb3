import {
  alarms,
  contracts,
  DocumentCategory,
  documents,
  type Invoice,
  invoices,
  jobLogs,
  jobs,
  nonConformities,
  pmSchedules,
  Priority,
  purchaseOrders,
  requisitions,
  vendorBills,
  type WorkOrder,
  workOrders,
} from '@fairlead/contracts';
import type { BulkStep, BulkWork, RowOf } from '@fairlead/web-kit';
import { changeOfField, oneOf, picked, typed, verb } from './action-parts';

const issuing: BulkStep = { operation: invoices.issue, done: 'issued' };
const mailing: BulkStep = {
  operation: invoices.send,
  done: 'mailed',
  shortfall: ({ sent }: Invoice) => (sent?.state === 'not-sent' ? 'No mail server is set up.' : undefined),
};
const ISSUED_FOR_GOOD = "Each gets its number and can't be edited afterwards.";

const rescheduling: BulkStep = {
  operation: workOrders.update,
  done: 'rescheduled',
  shortfall: (order: WorkOrder, { dueOn }) =>
    order.dueOn === dueOn ? undefined : 'The later date waits for someone else to approve it.',
};

const planFields = [
  oneOf('priority', 'Priority', Priority.options),
  typed('estimatedHours', 'Estimated hours', 'decimal'),
  picked('warehouseId'),
  typed('needsSignOff', 'Needs a sign-off', 'yes-no'),
];

export const documentWork: BulkWork[] = [
  {
    list: jobLogs.list,
    nameOf: ({ assetName, date }: RowOf<typeof jobLogs.list>) => `${assetName}, ${date}`,
    actions: [verb('Approve', 'approved', jobLogs.approve), verb('Submit', 'submitted', jobLogs.submit)],
  },
  {
    list: workOrders.list,
    actions: [
      verb('Assign', 'assigned', workOrders.update, { fields: [picked('assigneeId')] }),
      {
        label: 'Reschedule',
        steps: [rescheduling],
        fields: [
          typed('dueOn', 'Due on', 'date'),
          { ...typed('reason', 'Reason'), optional: true, hint: 'Needed to put off work on critical equipment' },
        ],
      },
      changeOfField(workOrders.update, [...planFields, typed('plannedOn', 'Planned on', 'date')]),
    ],
  },
  {
    list: pmSchedules.list,
    actions: [
      verb('Assign', 'assigned', pmSchedules.update, { fields: [picked('assigneeId')] }),
      changeOfField(pmSchedules.update, [...planFields, typed('leadDays', 'Days ahead to raise it', 'whole-number')]),
    ],
  },
  {
    list: invoices.list,
    nameOf: ({ number, customerName, total, currency }: RowOf<typeof invoices.list>) =>
      `${number ?? 'Draft'} to ${customerName}, ${currency} ${total}`,
    actions: [
      { label: 'Issue', steps: [issuing], consequence: ISSUED_FOR_GOOD },
      {
        label: 'Issue and mail',
        steps: [issuing, mailing],
        consequence: `${ISSUED_FOR_GOOD} It is then mailed to its customer's address.`,
      },
      { label: 'Mail', steps: [mailing], consequence: "Each goes to its customer's address, even if it went before." },
      changeOfField(invoices.update, [
        typed('dueOn', 'Due on', 'date'),
        typed('customerReference', 'Their order'),
        typed('note', 'Note'),
      ]),
    ],
  },
  {
    list: vendorBills.list,
    actions: [verb('Approve', 'approved', vendorBills.approve)],
  },
  {
    list: purchaseOrders.list,
    actions: [
      verb('Submit', 'submitted', purchaseOrders.submit),
      verb('Approve', 'signed', purchaseOrders.approve, { consequence: 'You sign the step that waits on you.' }),
      changeOfField(purchaseOrders.update, [typed('expectedOn', 'Expected on', 'date'), typed('note', 'Note')]),
    ],
  },
  {
    list: requisitions.list,
    actions: [
      changeOfField(requisitions.update, [typed('neededBy', 'Needed by', 'date'), typed('urgent', 'Urgent', 'yes-no')]),
    ],
  },
  {
    list: jobs.list,
    actions: [changeOfField(jobs.update, [picked('siteId'), typed('note', 'Instructions')])],
  },
  {
    list: contracts.list,
    actions: [
      changeOfField(contracts.update, [
        typed('paymentTermsDays', 'Payment terms in days', 'whole-number'),
        typed('noticeDays', 'Days of notice', 'whole-number'),
      ]),
    ],
  },
  {
    list: nonConformities.list,
    actions: [verb('Assign', 'assigned', nonConformities.update, { fields: [picked('ownerId')] })],
  },
  {
    list: alarms.list,
    actions: [verb('Acknowledge', 'acknowledged', alarms.acknowledge)],
  },
  {
    list: documents.list,
    actions: [
      changeOfField(documents.update, [
        oneOf('category', 'Category', DocumentCategory.options),
        typed('expiresOn', 'Expires on', 'date'),
        picked('ownerId'),
      ]),
    ],
  },
];
