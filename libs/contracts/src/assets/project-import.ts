import { code, text } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { ProjectDraft } from './project';

export const projectImport = importKind({
  name: 'projects',
  title: 'Dockings and projects',
  service: 'assets',
  access: 'project.write',
  touches: ['Project', 'WorkOrder'],
  options: importOptions,
  columns: [
    { header: 'Number', field: 'number', hint: 'Of the project to update. Empty for a new one' },
    { header: 'Title', field: 'title', aliases: ['project'], hint: 'Such as Five-year docking' },
    { header: 'Asset', field: 'assetCode', aliases: ['vessel'], hint: 'The code of a vessel or another asset' },
    { header: 'Starts', field: 'startsOn', type: 'date', aliases: ['first day'], hint: 'Its first day' },
    { header: 'Ends', field: 'endsOn', type: 'date', aliases: ['last day'], hint: 'Its last day' },
    { header: 'Out of service', field: 'outOfService', type: 'yes-no', hint: 'Yes for a new one when empty' },
    { header: 'Budget', field: 'budget', type: 'number', hint: 'Before tax, and without its variations' },
    { header: 'Note', field: 'note', hint: 'Anything else worth knowing' },
  ],
  row: ProjectDraft.omit({ assetId: true }).extend({ number: text(60).nullish(), assetCode: code }),
});
