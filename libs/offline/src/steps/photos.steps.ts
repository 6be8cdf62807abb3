import { documents, pages } from '@fairlead/contracts';
import { previewOf } from '@fairlead/rules';
import { keptFiles } from '../kept/documents.kept';
import { stepOf } from './step-definition';

export const attach = stepOf(documents.create, {
  title: ({ fileName, category }) => `${category === 'photo' ? 'Added the photo' : 'Attached'} ${fileName}`,
  page: ({ id }) => pages.document(id),
  apply(draft, step) {
    const {
      fileName,
      title = fileName,
      category = 'other',
      tags = [],
      recordId = null,
      issuedOn = null,
      expiresOn = null,
    } = draft;
    const { by, fileSize: size = 0 } = step.doing;
    const file = {
      id: step.doing.newId,
      fileVersion: 1,
      fileName,
      size,
      sha256: '',
      uploadedBy: by,
      uploadedAt: step.now,
    };
    return step.put(keptFiles, {
      ...step.newRecord,
      ...{
        title,
        category,
        tags,
        recordId,
        recordLabel: null,
        recordPage: null,
        divisionId: null,
        issuedOn,
        expiresOn,
      },
      ...{ shared: false, keptAboard: false, deleted: false, owner: by, fileVersion: 1, fileName, size },
      files: [{ ...file, preview: previewOf(fileName) }],
    });
  },
});
