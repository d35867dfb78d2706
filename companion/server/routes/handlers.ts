import type * as v from 'valibot';
import type { RouteTable } from '../../../core/protocol/routes/route.ts';
import type { CompanionContext } from '../../context.ts';

/** A handler gets a checked request. A `UserError` that it throws becomes a 400 with that message. */
export type Handlers<Table extends RouteTable, Context = CompanionContext> = {
  [Name in keyof Table]: (
    request: v.InferOutput<Table[Name]['request']>,
    context: Context,
  ) => v.InferOutput<Table[Name]['response']> | Promise<v.InferOutput<Table[Name]['response']>>;
};
