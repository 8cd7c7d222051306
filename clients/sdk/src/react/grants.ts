import { useEffect, useState } from "react";
import { GrantRequests } from "../media/grant-requests.js";
import { isAnonymous, sessionKey, type Grant } from "../media/grant.js";
import type { Schemas } from "../types.js";
import { useConnection } from "./shared.js";

export interface KeyedGrant extends Grant {
  /** It changes when the grant needs a new connection, so it suits React's `key`. */
  key: string;
}

export interface GrantsHandle {
  /** Null until the server has said. */
  provider: Schemas["Provider"] | null;
  grants: readonly KeyedGrant[];
  /** Why the last request failed. The SDK keeps asking. */
  error: Error | null;
}

const NO_GRANTS: GrantsHandle = { provider: null, grants: [], error: null };

/** Your ways into the room's media rooms, live, for an app that joins them with its own library. */
export function useGrants(roomId: string): GrantsHandle {
  const connection = useConnection(roomId);
  const [state, setState] = useState(NO_GRANTS);

  useEffect(() => {
    if (!connection) return;
    const requests: GrantRequests = new GrantRequests(connection, {
      granted({ provider, grants }) {
        requests.resetPause();
        const keyed = grants.map((grant) => ({
          ...grant,
          anonymous: isAnonymous(grant),
          // A token of OpenVidu 2 works once.
          key: provider === "openvidu2" ? grant.token : sessionKey(grant),
        }));
        setState({ provider, grants: keyed, error: null });
      },
      stale: () =>
        setState((old) => ({ ...old, grants: old.grants.map((it) => ({ ...it, publish: [] })) })),
      failed: (error) => setState((old) => ({ ...old, error })),
      closed: () => setState(NO_GRANTS),
    });
    return () => {
      requests.close();
      setState(NO_GRANTS);
    };
  }, [connection]);

  return state;
}
