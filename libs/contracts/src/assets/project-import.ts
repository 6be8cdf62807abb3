import { z } from 'zod';
import { code, name, note, text } from '../platform/fields';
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

export const projectWorkImport = importKind({
  name: 'project-work',
  title: 'Specifications of projects',
  service: 'assets',
  access: 'project.write',
  exportedWith: 'project.read',
  touches: ['Project', 'WorkOrder'],
  options: importOptions,
  columns: [
    { header: 'Project', field: 'project', hint: 'The number or the title of an open project' },
    { header: 'Work order', field: 'number', hint: 'Of the line to update. Empty for a new one' },
    { header: 'Title', field: 'title', aliases: ['item', 'work'], hint: 'With the asset, it finds a known line' },
    { header: 'Asset', field: 'assetCode', hint: "The code of the equipment. The project's own asset when empty" },
    { header: 'Description', field: 'description', hint: 'What the yard is to do' },
    { header: 'Survey', field: 'survey', type: 'yes-no', hint: 'Yes makes a new line an inspection' },
  ],
  row: z.object({
    project: name,
    number: code.optional(),
    title: name,
    assetCode: code.optional(),
    description: note.nullish(),
    survey: z.boolean().optional(),
  }),
});
