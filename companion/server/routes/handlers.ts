import type * as v from 'valibot';
import type { RouteTable } from '../../../core/protocol/routes/route.ts';
import type { CompanionContext } from '../../runs/context.ts';

/** The companion's view of itself, for the server and the routes that manage it. */
export interface Daemon extends CompanionContext {
  /** The command line's token. It is new at each start, and only the folder's owner can read it. */
  ownToken: string;
  stop(): void;
}

/** With the caller's token. */
export type Call = Daemon & { token: string };

/** A handler whose response is empty need return nothing. */
type Answer<Response> = object extends Response ? void | Promise<void> : Response | Promise<Response>;

/** A handler gets a checked request. A `UserError` that it throws becomes a 400 with that message. */
export type Handlers<Table extends RouteTable, Context = CompanionContext> = {
  [Name in keyof Table]: (
    request: v.InferOutput<Table[Name]['request']>,
    context: Context,
  ) => Answer<v.InferOutput<Table[Name]['response']>>;
};
