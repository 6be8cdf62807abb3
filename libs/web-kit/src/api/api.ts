import { type ProblemDocument, tags } from '@fairlead/contracts';
import { type BaseQueryFn, createApi } from '@reduxjs/toolkit/query/react';
import { type ApiRequest, readJson } from './request';
import { sendSignedIn, type SessionStore } from './session';

export type BaseQuery = BaseQueryFn<ApiRequest, unknown, ProblemDocument>;

const baseQuery: BaseQuery = async (request, store) => readJson(await sendSignedIn(store as SessionStore, request));

/** It starts with no endpoints. Each is made from its operation on first use. */
export const api = createApi({
  baseQuery,
  tagTypes: tags,
  endpoints: () => ({}),
});
