import {
  API_ROOT,
  exportFormatsOf,
  canBeRecalled,
  hasJsonBody,
  KEY_LIFE_DAYS,
  inWords,
  listsCustomValues,
  type Operation,
  operations,
  pathFields,
  ProblemDocument,
  sheetContentTypes,
  Task,
} from '@fairlead/contracts';
import { z } from 'zod';

type Json = Record<string, unknown>;

const sheets = Object.fromEntries(
  Object.values(sheetContentTypes).map((type) => [type, { schema: { type: 'string', format: 'binary' } }]),
);

const pdf = { 'application/pdf': { schema: { type: 'string', format: 'binary' } } };

const anyFile = { '*/*': { schema: { type: 'string', format: 'binary' } } };

const idempotencyKey = {
  name: 'Idempotency-Key',
  in: 'header',
  description: `A repeat with the same key within ${KEY_LIFE_DAYS} days gets the first answer, and changes nothing`,
  schema: { type: 'string', maxLength: 255 },
};

const idempotencyRecall = {
  name: 'Idempotency-Recall',
  in: 'header',
  description: 'Runs nothing, and answers as the request under the key was answered, or else with 409 not-done',
  schema: { type: 'boolean' },
};

/** An exploded object is how OpenAPI describes parameters whose names it can't know. */
const customFilters = {
  name: 'custom',
  in: 'query',
  description:
    'Filters by custom fields, as custom.<key>=<value>. Numbers and dates also take custom.<key>.from and .to',
  style: 'form',
  explode: true,
  schema: { type: 'object', propertyNames: { pattern: '^custom\\.' }, additionalProperties: { type: 'string' } },
};

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      // The format says the same in a word, and later releases may add fields.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
}

function json(schema: z.ZodType, io: 'input' | 'output'): Json {
  return { 'application/json': { schema: schemaOf(schema, io) } };
}

function parametersOf(operation: Operation): Json[] {
  const inPath = pathFields(operation);
  const input = operation.sheet
    ? operation.input.extend({ format: exportFormatsOf(operation).optional().describe('Export all that matches') })
    : operation.input;
  const { properties = {}, required = [] } = schemaOf(input, 'input');

  const fields = Object.entries(properties)
    .filter(([name]) => inPath.includes(name) || !hasJsonBody(operation))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }));
  if (listsCustomValues(operation)) return fields.map((field) => (field.name === 'custom' ? customFilters : field));
  if (operation.method === 'GET') return fields;
  return [...fields, idempotencyKey, ...(canBeRecalled(operation) ? [idempotencyRecall] : [])];
}

function bodyOf(operation: Operation): Json | undefined {
  if (operation.kind === 'upload') return { required: true, content: operation.maxBytes ? anyFile : sheets };
  if (operation.textBody) return { required: true, content: { 'text/plain': { schema: { type: 'string' } } } };
  if (!hasJsonBody(operation)) return undefined;

  const inPath = pathFields(operation);
  const fields = Object.entries(operation.input.shape).filter(([name]) => !inPath.includes(name));
  return { content: json(z.object(Object.fromEntries(fields)), 'input') };
}

function responsesOf(operation: Operation): Json {
  const { kind, creates, output, sheet, report } = operation;
  const exported = { ...(sheet && sheets), ...(report && pdf) };
  const content = kind === 'download' ? anyFile : { ...json(output, 'output'), ...exported };
  return {
    [creates ? 201 : 200]: { description: creates ? 'Created' : 'Done', content },
    ...(operation.taskUrlOf && { 202: { description: 'Started as a task', content: json(Task, 'output') } }),
    default: { $ref: '#/components/responses/Problem' },
  };
}

function tagOf({ path = '' }: Operation): string {
  return inWords(path.split('/').find((segment) => /^\w/.test(segment)) ?? '');
}

export const tags = [...new Set(operations.map(tagOf))].filter(Boolean).sort();

function describe(operation: Operation): Json {
  const { subject, summary, access } = operation;
  return {
    operationId: subject,
    summary,
    description: access === 'public' || access === 'signed-in' ? undefined : `Needs the permission \`${access}\`.`,
    tags: [tagOf(operation)],
    security: access === 'public' ? [] : undefined,
    parameters: parametersOf(operation),
    requestBody: bodyOf(operation),
    responses: responsesOf(operation),
  };
}

/** Of every route, or of those with one tag. */
export function openApiDocument(version: string, tag?: string): Json {
  const paths: Record<string, Json> = {};
  for (const operation of operations.filter((each) => tag === undefined || tagOf(each) === tag)) {
    const path = operation.path?.replace(/:(\w+)/g, '{$1}');
    if (path) paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(operation) };
  }

  const problem = { 'application/problem+json': { schema: schemaOf(ProblemDocument, 'output') } };
  return {
    openapi: '3.1.0',
    info: { title: 'Fairlead', version },
    servers: [{ url: API_ROOT }],
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: { Problem: { description: 'Refused or failed', content: problem } },
    },
  };
}
