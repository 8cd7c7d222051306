// Generated from docs/api by `npm run generate`. Do not edit.
import type { ByGame, GameSchemas } from "./games.js";

export type RouteErrorCode =
    | "address_refused"
    | "already_in_match"
    | "already_linked"
    | "already_queued"
    | "already_registered"
    | "banned"
    | "blocked_word"
    | "board_not_found"
    | "body_timeout"
    | "body_too_large"
    | "bundle_not_found"
    | "capacity_too_small"
    | "channel_forbidden"
    | "command_id_reused"
    | "command_limit"
    | "daily_needs_a_person"
    | "guests_disabled"
    | "identity_taken"
    | "internal_error"
    | "invalid_command"
    | "invalid_credentials"
    | "invalid_cursor"
    | "invalid_json"
    | "invalid_pack"
    | "invalid_recovery_code"
    | "invalid_refresh_token"
    | "invalid_request"
    | "invalid_settings"
    | "invalid_state"
    | "invalid_target"
    | "invalid_ticket"
    | "invalid_token"
    | "invite_not_found"
    | "invite_required"
    | "key_not_found"
    | "key_required"
    | "kicked"
    | "last_sign_in_method"
    | "left_match"
    | "limit_reached"
    | "login_not_found"
    | "managed_by_site"
    | "match_closed"
    | "match_in_progress"
    | "match_not_found"
    | "media_unavailable"
    | "member_not_found"
    | "missing_scope"
    | "missing_token"
    | "muted"
    | "nickname_reserved"
    | "no_analysis"
    | "no_bots"
    | "no_daily"
    | "no_match"
    | "no_narrator"
    | "no_offer"
    | "not_a_member"
    | "not_enough_players"
    | "not_host"
    | "not_playing"
    | "not_registered"
    | "not_reserved"
    | "outranked"
    | "own_case"
    | "pack_not_found"
    | "party_too_large"
    | "password_required"
    | "player_not_found"
    | "provider_not_found"
    | "provider_unavailable"
    | "queue_full"
    | "queue_match"
    | "queue_not_found"
    | "queue_paused"
    | "rate_limited"
    | "rebuild_in_progress"
    | "refused"
    | "registered_only"
    | "registration_disabled"
    | "replay_gone"
    | "report_not_found"
    | "role_count_mismatch"
    | "room_full"
    | "room_not_found"
    | "sanction_not_found"
    | "script_failed"
    | "season_not_found"
    | "season_not_started"
    | "season_time_passed"
    | "seat_reserved"
    | "sign_in_refused"
    | "staff_not_found"
    | "stale_phase"
    | "ticket_not_found"
    | "token_expired"
    | "too_many_players"
    | "unavailable"
    | "unknown_game"
    | "username_taken"
    | "verified_only"
    | "webhook_not_found"
    | "wrong_password"
    | "wrong_phase";

export interface paths<G extends GameSchemas> {
    "/.well-known/jwks.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the keys that access tokens are signed with.
         * @description With them, a service of your own can check a token: ES256, issuer `madang`, audience
         *     `madang-api`, and the player's id in `sub`.
         */
        get: operations<G>["list_public_keys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/guest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in as a new guest.
         * @description A nickname is all that it takes. Paste the `access_token` into **Authorize** to try the rest.
         */
        post: operations<G>["sign_in_as_guest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with a username and a password. */
        post: operations<G>["log_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign out.
         * @description Within a second the login's tokens stop working, and its sockets and video end.
         */
        post: operations<G>["log_out"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/methods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See which ways in this server offers. */
        get: operations<G>["list_sign_in_methods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change your password.
         * @description Every login of yours ends, with its tokens, sockets and video. The answer begins a new one.
         *     Your recovery code ends too.
         */
        post: operations<G>["change_password"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/providers/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish signing in with a provider, or linking one.
         * @description A first sign-in makes a player. A link needs the token of the player who started it.
         */
        post: operations<G>["finish_provider_sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/providers/{provider}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start to sign in with a provider, or to link one.
         * @description Keep `flow`, and send the player to `url`. They come back to `redirect_uri` with `code` and
         *     `state` in the query, for `POST /auth/providers/finish`.
         */
        post: operations<G>["start_provider_sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get back in with a recovery code.
         * @description It works once, and the answer has the next. All your other logins end.
         */
        post: operations<G>["recover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade a refresh token for a new session.
         * @description It is safe to repeat until the new refresh token has been used. After that, the old one ends
         *     the login, since it may have been stolen.
         */
        post: operations<G>["refresh_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make an account with a username and a password.
         * @description With a guest's token, that guest becomes the account, and keeps their id, room and history.
         */
        post: operations<G>["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/ticket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with a ticket from the operator's site. */
        post: operations<G>["sign_in_with_ticket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/bundles/{hash}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a script game as one of its bundles has it.
         * @description A match's view names its `bundle`, which may since have been replaced or removed.
         */
        get: operations<G>["get_bundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/bundles/{hash}/screen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a script game's screen, for a sandboxed frame.
         * @description Its headers give the page no origin and no network.
         */
        get: operations<G>["get_bundle_screen"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games.
         * @description Each comes with its presets, their full settings, its channels, and its role cards in the server's languages.
         *     They all fit on one page.
         */
        get: operations<G>["list_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game}/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's packs.
         * @description They are its library, those that the operator has installed, and your own if you are signed in.
         *     They all fit on one page.
         */
        get: operations<G>["list_packs"];
        put?: never;
        /** Check a pack, and save it as your own. */
        post: operations<G>["save_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game}/packs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a pack. Anyone who has its id may, which is how one is shared.
         * @description The id `library` gives all that is built into the game.
         */
        get: operations<G>["get_pack"];
        put?: never;
        post?: never;
        /** Delete a pack of your own. A room that names it cannot start until its settings are changed. */
        delete: operations<G>["delete_pack"];
        options?: never;
        head?: never;
        /** Replace a pack of your own. Its id stays, and no running match changes. */
        patch: operations<G>["replace_pack"];
        trace?: never;
    };
    "/api/v1/games/{game}/simulations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have bots play some settings, and get each side's win rate.
         * @description It stops after 3 s, so `matches` in the answer may be fewer than were asked for.
         */
        post: operations<G>["simulate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invites/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the room that an invite leads to.
         * @description To enter it, send the code to its `join`.
         */
        get: operations<G>["get_invite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See who you are, and which room you are in. */
        get: operations<G>["get_me"];
        put?: never;
        post?: never;
        /**
         * Delete your account, for good.
         * @description You leave your room and its match. Your names, your chat in finished matches and your places on
         *     the leaderboards go. Others' matches stay whole, with a nameless player in your seat. A report
         *     keeps the names and the chat that it has copied, for 90 days from when it was made. A ban or a
         *     mute that is in force keeps your linked identities out until it ends.
         *
         *     A `password` is optional. Send it to have it checked first, as a screen that others can reach should.
         */
        delete: operations<G>["delete_me"];
        options?: never;
        head?: never;
        /** Change your nickname. Your room shows it at once. */
        patch: operations<G>["edit_me"];
        trace?: never;
    };
    "/api/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players whom you have blocked, newest first. */
        get: operations<G>["list_blocks"];
        put?: never;
        /**
         * Block a player, so that quick join and the queues keep you apart. They are not told.
         * @description Either of you can still enter the other's room by choosing it.
         */
        post: operations<G>["block_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/blocks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Unblock a player. */
        delete: operations<G>["unblock_player"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download your data: your account, logins, packs and finished matches, with what you said in them.
         * @description `GET /players/{id}` has the ratings and trophies that those matches add up to.
         */
        get: operations<G>["get_own_data"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See where you are signed in, the latest first. One page has them all. */
        get: operations<G>["list_logins"];
        put?: never;
        post?: never;
        /** End all your logins but this one. */
        delete: operations<G>["end_other_logins"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/logins/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one of your logins, with its tokens, sockets and video. */
        delete: operations<G>["end_login"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/providers/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Stop signing in with a provider. */
        delete: operations<G>["unlink_provider"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See your ticket in whichever queue it is, as after a reload, or when your host has queued you. */
        get: operations<G>["get_own_queue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a recovery code, in place of any earlier one. */
        post: operations<G>["create_recovery_code"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the rooms in which a site has kept you a seat, or made you the host. The soonest is first. */
        get: operations<G>["list_my_reservations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/queues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the queues, with how many wait in each.
         * @description They all fit on one page.
         */
        get: operations<G>["list_queues"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/queues/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept the table that you are offered.
         * @description Once everyone has, they leave their rooms for a new one, and its match starts.
         */
        post: operations<G>["accept_offer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/queues/{id}/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have bots fill your table, or refuse them. It holds for your whole party.
         * @description Others who have waited are offered that table too. Refusing turns such an offer down, and keeps
         *     your place.
         */
        post: operations<G>["choose_bots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/queues/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a queue, alone or as a party.
         * @description You leave any other queue, and stay in your room until a match is made. Joining again is
         *     harmless: it keeps your place and changes nothing.
         */
        post: operations<G>["join_queue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/queues/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a queue, which also declines an offer. It ends the ticket for your whole party.
         * @description Declining again and again keeps you out of the queues for a while.
         *     If the answer says `matched`, it came too late, and you are in that room.
         */
        post: operations<G>["leave_queue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/queues/{id}/ticket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See your ticket. Ask about once a second: one that nobody asks for ends after 90 s.
         * @description One that is matched or ended can be read for ten minutes.
         */
        get: operations<G>["get_queue_ticket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search the public rooms, newest first. */
        get: operations<G>["search_rooms"];
        put?: never;
        /**
         * Make a room, with you as its host.
         * @description You leave the room that you were in.
         */
        post: operations<G>["create_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/quick-join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join the open room with the most people, or a new one.
         * @description An open room is public, waiting, without a password, admits anyone, has someone present, and has
         *     a seat for you that its deal allows. A bot gives its own up. Nobody in it has blocked you, or
         *     been blocked by you. You leave the room that you were in,
         *     unless it is as good as any other.
         */
        post: operations<G>["quick_join"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a room.
         * @description A private room is shown only to its members, to those for whom it is reserved, and through its
         *     invite.
         */
        get: operations<G>["get_room"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Edit a room. Only the host may.
         * @description During a match, the only edits allowed are `"visibility": "private"` and `admits`.
         */
        patch: operations<G>["edit_room"];
        trace?: never;
    };
    "/api/v1/rooms/{id}/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set how many bots a waiting room has. Only the host may.
         * @description Bots take seats, give them up to people who join, and stay for the next match.
         *     A lower `count` removes the newest.
         */
        post: operations<G>["set_bots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/claim-host": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to be the host of a waiting room or, as its host, answer that you are still there.
         * @description A host who is gone is passed over at once. Otherwise the room shows your `host_claim`, and is
         *     yours soon after its `due_at`, unless the host has called this or started a match by then.
         *     While one claim stands, another changes nothing.
         */
        post: operations<G>["claim_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/host": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make another member the host. Only the host may. */
        post: operations<G>["hand_over_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a room, to play or to watch.
         * @description You leave the room that you were in, and a bot gives you its seat if you need it. Joining again
         *     is harmless and needs no password or invite: in a waiting room it updates `spectate`,
         *     `camera` and `microphone`, which a match freezes.
         */
        post: operations<G>["join_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/kick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Kick a member, who then stays out. Only the host may.
         * @description A player leaves the running match. If they were still in play, it is not rated.
         */
        post: operations<G>["kick_member"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/kicks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List those who are kicked from a room. Only the host may. */
        get: operations<G>["list_kicks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a room, and its match if one is running.
         * @description If you were the host, the longest-present human who is not gone takes over. If you were the last
         *     human, the room is deleted.
         */
        post: operations<G>["leave_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/membership": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See whether you are in a room, or were kicked from it.
         * @description You are `outside` any other room, whether or not it exists.
         */
        get: operations<G>["get_membership"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/mute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mute a member at the table, in chat and in sound. Only the host may, also during a match.
         * @description Everyone sees it in that member's `muted`. They can still vote and move, and use secret channels.
         *     It lasts until it is undone, even if they leave and come back.
         */
        post: operations<G>["mute_member"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that you are ready for the match to start, or take that back.
         * @description Everyone sees it in your `ready`. The host can start without it.
         */
        post: operations<G>["set_ready"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a match with everyone who has a seat. Only the host may, or any member once the host is gone.
         * @description A member who is gone is not dealt in, and becomes a spectator. Where the settings ask for a
         *     narrator, that is the host, even one who has no seat.
         *     Once this answers, `GET /play/{room_id}` has the match.
         */
        post: operations<G>["start_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/unkick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo a kick, so that the player can join again. Only the host may.
         * @description For someone who is not kicked it changes nothing.
         */
        post: operations<G>["unkick_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/unmute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a host's mute. Only the host may. A moderator's mute stays. */
        post: operations<G>["unmute_member"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See who changed what, newest first. An entry is kept for a year. */
        get: operations<G>["list_audit_log"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the keys, newest first. */
        get: operations<G>["list_keys"];
        put?: never;
        /** Make a key. It can have no scope that yours lacks. */
        post: operations<G>["create_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a key that has no scope that yours lacks. It stops working at once, on every node. */
        delete: operations<G>["revoke_key"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players, with where they are now, newest first.
         * @description One page looks through 100,000 players at most, so it may be short and yet have a `next_cursor`.
         */
        get: operations<G>["search_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See a player, and where they are now. */
        get: operations<G>["get_server_player"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List reports, newest first. */
        get: operations<G>["list_reports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a report with its evidence. Secret lines are held back until their match has ended. */
        get: operations<G>["get_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/reports/{id}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a report, or change its outcome. It imposes no sanction. */
        post: operations<G>["resolve_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every room, private ones and players' own included, newest first. */
        get: operations<G>["list_server_rooms"];
        put?: never;
        /** Make a room that lasts while it is empty, until it expires. */
        post: operations<G>["create_server_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/rooms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See any room. */
        get: operations<G>["get_server_room"];
        put?: never;
        post?: never;
        /** Close any room. A running match is aborted first. */
        delete: operations<G>["close_server_room"];
        options?: never;
        head?: never;
        /** Edit any room. */
        patch: operations<G>["edit_server_room"];
        trace?: never;
    };
    "/api/v1/server/rooms/{id}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End any room's running match as abandoned, so that nobody wins or loses. Its members stay.
         * @description It answers once the match has ended, or after 5 s with the room still `playing`.
         */
        post: operations<G>["abort_server_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/rooms/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a match in any room, with those who have taken their seats. */
        post: operations<G>["start_server_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/sanctions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List sanctions, newest first. One is kept for a year after its end. */
        get: operations<G>["list_sanctions"];
        put?: never;
        /**
         * Ban or mute a player.
         * @description Either holds within a second. A ban takes them out of their room and its match. A mute stops
         *     their chat and their sound in every channel, and they can still vote and move.
         *
         *     A sanction of a deleted player keeps their `external_id` or provider's login out. If they have
         *     come back with it already, it falls on that new player.
         */
        post: operations<G>["create_sanction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/sanctions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Lift a sanction. Any other that the player has stays in force. */
        delete: operations<G>["lift_sanction"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign one of your site's users in.
         * @description One `external_id` is always one player. They are `verified`: only you can change their name, by
         *     giving another here, and nobody else can take it.
         */
        post: operations<G>["create_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/staff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the staff, newest first. */
        get: operations<G>["list_staff"];
        put?: never;
        /** Make a player staff, or replace their rights. They can have none that you lack. */
        post: operations<G>["appoint_staff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/staff/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take all of a player's rights away, at once. Keys that they made go on working. */
        delete: operations<G>["dismiss_staff"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get figures of players, matches and health, now and over the last hour, day, week or month. */
        get: operations<G>["get_server_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a ticket that signs one of your site's users in, once.
         * @description Unlike a session, it may go in a link: the web client takes `/#/enter/TICKET`, followed by the
         *     page to open, such as `/room/ID`. The player is the one that `POST /server/sessions` gives.
         */
        post: operations<G>["create_ticket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the webhooks, newest first. */
        get: operations<G>["list_webhooks"];
        put?: never;
        /**
         * Add a webhook.
         * @description From now on it is sent a `WebhookMessage` for each event, at least once, signed as the Standard
         *     Webhooks specification says. Answer with a 2xx within 10 s.
         */
        post: operations<G>["create_webhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a webhook, with its deliveries, made or not. */
        delete: operations<G>["delete_webhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a webhook's deliveries with their attempts, newest first. They are kept for 7 days. */
        get: operations<G>["list_deliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/play/{room_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the room, your view of its match, and the events that you were allowed to see. */
        get: operations<G>["get_snapshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/play/{room_id}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a move, or chat.
         * @description It is stored before it is answered. A repeat of an accepted `id` is answered again and changes
         *     nothing, so after a 503 or no answer, send the same command again.
         */
        post: operations<G>["send_command"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/play/{room_id}/media": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a media token for each channel that you may be in now.
         * @description Ask again after every `media` frame, and after every `snapshot` frame.
         */
        post: operations<G>["get_media_grants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/play/{room_id}/socket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the room's WebSocket.
         * @description The first frame is `{"type": "hello", "token": "<access_token>"}`, since tokens never go in
         *     URLs. `/api-docs/asyncapi.json` describes the frames and the close codes.
         */
        get: operations<G>["open_socket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a player to the server's staff. They are not told.
         * @description The chat that you can see in your room is kept with the report for 90 days, even if its writers
         *     delete their accounts. If that player has not been there, it is that of your last match together.
         */
        post: operations<G>["create_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/daily/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a game's daily challenge, and how you stand in it.
         * @description To play it, start a room whose settings ask for it: `{"daily": true}` in Minesweeper.
         */
        get: operations<G>["get_daily"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the games' own leaderboards. `GET /seasons` names those of seasons. */
        get: operations<G>["list_leaderboards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards/{board}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a leaderboard, the best first.
         * @description A player is on it once, with their best time of the period or their current rating.
         *     A season's `board` is read here too.
         */
        get: operations<G>["get_leaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a finished match.
         * @description In most games a private room's match is shown only to those who played in it.
         */
        get: operations<G>["get_match"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/matches/{id}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Analyse a finished match.
         * @description In Minesweeper this gives the risk of each move, and with `move` each cell's chance of a mine.
         */
        get: operations<G>["get_analysis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/matches/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Replay a finished match, with every secret shown.
         * @description Chat is included, from every channel, only for a caller who played in the match. In most games a private
         *     room's match is shown to nobody else at all.
         */
        get: operations<G>["get_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See a player's ratings, counts, best times and trophies. */
        get: operations<G>["get_player"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{id}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's finished matches, newest first.
         * @description In most games a private room's match is listed only for those who played in it.
         */
        get: operations<G>["list_player_matches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{id}/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the seasons in which a match would count if it started in the room now.
         * @description Of a private room, only its members and those whom a site expects there may ask.
         */
        get: operations<G>["list_room_seasons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seasons, past ones included, the latest to start first. */
        get: operations<G>["list_seasons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seasons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See a season. Its standings are at `GET /leaderboards/{board}`. */
        get: operations<G>["get_season"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seasons/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the first 10,000 rows of a season's standings, for a spreadsheet.
         * @description A name that could be taken for a formula, a number or a date has a `'` before it.
         */
        get: operations<G>["download_standings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List every finished match, private and abandoned ones too, oldest first unless you ask.
         * @description To catch up, pass the `cursor` of the last match that you have. None is skipped or given twice.
         */
        get: operations<G>["list_server_matches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See any finished match. */
        get: operations<G>["get_server_match"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/matches/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Replay any finished match, with its chat. */
        get: operations<G>["get_server_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/matches/{id}/strike": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a finished match count for nothing.
         * @description It answers once the rankings are rebuilt without it, which on a large server takes minutes. The
         *     work goes on if you stop waiting, and the match's `struck` then tells whether it is done.
         */
        post: operations<G>["strike_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/matches/{id}/unstrike": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a struck match count again. It takes as long as the strike did. */
        post: operations<G>["unstrike_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seasons, the latest to start first. */
        get: operations<G>["list_server_seasons"];
        put?: never;
        /** Make a season. */
        post: operations<G>["create_season"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/seasons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See a season. */
        get: operations<G>["get_server_season"];
        put?: never;
        post?: never;
        /** Delete a season, with its standings and trophies. Its matches stay. */
        delete: operations<G>["delete_season"];
        options?: never;
        head?: never;
        /**
         * Rename a season, or move a time of it that is still to come.
         * @description Its rules never change. Make another with the same start, which counts the same matches anew.
         */
        patch: operations<G>["edit_season"];
        trace?: never;
    };
    "/api/v1/server/seasons/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a season now.
         * @description It is `closing` until the matches that started within it are over. Asking again changes nothing.
         */
        post: operations<G>["end_season"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/server/seasons/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the first 100,000 rows of a season's standings, with each player's `external_id`. */
        get: operations<G>["export_standings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/trophies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the trophies that can be earned. Those of seasons are there while the server has a season. */
        get: operations<G>["list_trophies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process is up. */
        get: operations<G>["healthz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the service can write to its database and Redis, and game-svc can write its journal. */
        get: operations<G>["readyz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components<G extends GameSchemas> {
    schemas: {
        /**
         * @description The members who are `away` or `gone`, by id. Everyone else is here. While nobody may speak at
         *     the table, as in Mafia's night, the players' entries stay as they were.
         * @example {
         *       "7kq2m9x4c1vbn8ty": "away"
         *     }
         */
        Absences: {
            [key: string]: components<G>["schemas"]["Presence"];
        };
        /**
         * @description Who may enter a room. `registered` keeps guests out, and `verified` all but a site's own users.
         * @enum {string}
         */
        Admits: "anyone" | "registered" | "verified";
        /**
         * @description An audience for chat and video. Every room has `table`, and `GET /games` lists each game's others.
         * @example table
         */
        Channel: string;
        /** @description Says a line on a channel. It works in every room. */
        ChatCommand: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description Required, so that a line typed at night can never land on the table. */
            channel: components<G>["schemas"]["Channel"];
            text: components<G>["schemas"]["ChatText"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat";
        };
        /** @description The one event that every game has. */
        ChatEvent: {
            channel: components<G>["schemas"]["Channel"];
            /** @description Null on an anonymous channel. */
            from: components<G>["schemas"]["PlayerId"] | null;
            text: components<G>["schemas"]["ChatText"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat";
        };
        /**
         * @description 1 to 500 characters of plain text.
         * @example It was quiet. Too quiet.
         */
        ChatText: string;
        /**
         * @example {
         *       "id": "c-17",
         *       "type": "chat",
         *       "channel": "table",
         *       "text": "It was quiet. Too quiet."
         *     }
         */
        Command: components<G>["schemas"]["ChatCommand"] | components<G>["schemas"]["MafiaCommandSelect"] | components<G>["schemas"]["MafiaCommandVerdict"] | components<G>["schemas"]["MafiaCommandConfirm"] | components<G>["schemas"]["MafiaCommandMinigame"] | components<G>["schemas"]["MafiaCommandClick"] | components<G>["schemas"]["MafiaCommandPress"] | components<G>["schemas"]["MafiaCommandGesture"] | components<G>["schemas"]["MafiaCommandBestMove"] | components<G>["schemas"]["MafiaCommandInterject"] | components<G>["schemas"]["MafiaCommandPause"] | components<G>["schemas"]["MafiaCommandResume"] | components<G>["schemas"]["MafiaCommandExtend"] | components<G>["schemas"]["MafiaCommandAdvance"] | components<G>["schemas"]["MafiaCommandGiveFloor"] | components<G>["schemas"]["MafiaCommandMute"] | components<G>["schemas"]["MafiaCommandFoul"] | components<G>["schemas"]["MafiaCommandKill"] | components<G>["schemas"]["MafiaCommandRevive"] | components<G>["schemas"]["MafiaCommandHandOver"] | components<G>["schemas"]["MinesCommandOpen"] | components<G>["schemas"]["MinesCommandMark"] | components<G>["schemas"]["MinesCommandChord"] | components<G>["schemas"]["MinesCommandResign"] | components<G>["schemas"]["MinesCommandHint"] | components<G>["schemas"]["MinesCommandUndo"];
        /**
         * @description The client's own name for a command, which makes a retry harmless.
         * @example c-17
         */
        CommandId: string;
        /** @description A client's frame that is about the socket, and no command. It has no `id`. */
        ControlFrame: components<G>["schemas"]["ControlFramePing"] | components<G>["schemas"]["ControlFrameAtTable"] | components<G>["schemas"]["ControlFrameCursor"];
        /**
         * @description Says whether your page shows the room. While it does not you get every frame and keep your
         *     place, but are `away`, and then `gone`. It has no answer.
         */
        ControlFrameAtTable: {
            at_table: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "at_table";
        };
        /**
         * @description Shows the others where you point, in a game that shares cursors. It is relayed and never
         *     stored or answered. It counts as a command in your rate, and past its own rate is dropped.
         */
        ControlFrameCursor: {
            /** @description Null once you point at nothing. */
            at?: components<G>["schemas"]["Cursor"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cursor";
        };
        /** @description Asks for a `pong`, since a page cannot see WebSocket pings. It counts as a command in your rate. */
        ControlFramePing: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ping";
        };
        /**
         * @description A place in a game's own terms. In Minesweeper it is a column and a row.
         * @example {
         *       "x": 4,
         *       "y": 2
         *     }
         */
        Cursor: {
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
        };
        Event: components<G>["schemas"]["ChatEvent"] | components<G>["schemas"]["MafiaEventPhaseBegan"] | components<G>["schemas"]["MafiaEventPackUsed"] | components<G>["schemas"]["MafiaEventKilled"] | components<G>["schemas"]["MafiaEventRevived"] | components<G>["schemas"]["MafiaEventQuietNight"] | components<G>["schemas"]["MafiaEventInvestigation"] | components<G>["schemas"]["MafiaEventFinding"] | components<G>["schemas"]["MafiaEventNoResult"] | components<G>["schemas"]["MafiaEventRoleChanged"] | components<G>["schemas"]["MafiaEventLinked"] | components<G>["schemas"]["MafiaEventMarked"] | components<G>["schemas"]["MafiaEventScoop"] | components<G>["schemas"]["MafiaEventRoleRevealed"] | components<G>["schemas"]["MafiaEventMuted"] | components<G>["schemas"]["MafiaEventMissionGiven"] | components<G>["schemas"]["MafiaEventMissionDone"] | components<G>["schemas"]["MafiaEventMissionFailed"] | components<G>["schemas"]["MafiaEventMinigameBegan"] | components<G>["schemas"]["MafiaEventMinigameEnded"] | components<G>["schemas"]["MafiaEventVotesCast"] | components<G>["schemas"]["MafiaEventVotesCounted"] | components<G>["schemas"]["MafiaEventNominated"] | components<G>["schemas"]["MafiaEventNoNomination"] | components<G>["schemas"]["MafiaEventVerdictsCast"] | components<G>["schemas"]["MafiaEventExecuted"] | components<G>["schemas"]["MafiaEventAcquitted"] | components<G>["schemas"]["MafiaEventTrialCancelled"] | components<G>["schemas"]["EventLeft"] | components<G>["schemas"]["MafiaEventPutForward"] | components<G>["schemas"]["MafiaEventNoVote"] | components<G>["schemas"]["MafiaEventTied"] | components<G>["schemas"]["MafiaEventAllStay"] | components<G>["schemas"]["MafiaEventSuspectsNamed"] | components<G>["schemas"]["MafiaEventFouled"] | components<G>["schemas"]["MafiaEventRemoved"] | components<G>["schemas"]["MafiaEventNarrated"] | components<G>["schemas"]["MafiaEventNarratorPresence"] | components<G>["schemas"]["MafiaEventClockResumed"] | components<G>["schemas"]["MafiaEventTold"] | components<G>["schemas"]["MafiaEventDealt"] | components<G>["schemas"]["MafiaEventNightChoices"] | components<G>["schemas"]["MafiaEventExplained"] | components<G>["schemas"]["MafiaEventSaved"] | components<G>["schemas"]["MafiaEventGestureShown"] | components<G>["schemas"]["MafiaEventMinigameScores"] | components<G>["schemas"]["MinesEventBoardSet"] | components<G>["schemas"]["MinesEventMinesLaid"] | components<G>["schemas"]["MinesEventClockStarted"] | components<G>["schemas"]["MinesEventMoved"] | components<G>["schemas"]["MinesEventShown"] | components<G>["schemas"]["MinesEventFrozen"] | components<G>["schemas"]["MinesEventUndone"] | components<G>["schemas"]["MinesEventResumed"] | components<G>["schemas"]["MinesEventLifeLost"] | components<G>["schemas"]["MinesEventResigned"];
        /** @description A player left the room, or was taken out for being gone. If they were alive, they are now dead. */
        EventLeft: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "left";
        };
        /** @description A client's first frame. */
        Hello: {
            /** @description An access token. Its expiry does not close the socket, but the end of its login does. */
            token: string;
            /** @description False from a page that does not show the room: see the frame `at_table`. */
            at_table?: boolean;
            /**
             * @default hello
             * @enum {string}
             */
            type: "hello";
        };
        /** @description A member's request to be the host, which succeeds unless the host answers in time. */
        HostClaim: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * Format: int64
             * @example 1790000030000
             */
            due_at: number;
        };
        /** @description Something that a role does. */
        MafiaAbility: {
            /** @description What `select` calls it. */
            id: components<G>["schemas"]["MafiaName"];
            /** @description A word or two for its button. A choice must have one. */
            name?: components<G>["schemas"]["MafiaWords"];
            trigger: components<G>["schemas"]["MafiaTrigger"];
            /** @description For a death, the causes that count. Left out: all, but for one's own leaving. */
            causes?: components<G>["schemas"]["MafiaCause"][];
            targets?: components<G>["schemas"]["MafiaTargets"];
            limits?: components<G>["schemas"]["MafiaLimits"];
            effects: components<G>["schemas"]["MafiaEffect"][];
        };
        /**
         * @description Why a trial spared the accused: too few gave a verdict, too few said yes under `majority`,
         *     as many said no as yes, more said no, the votes' weight outdid the heads, or the accused
         *     could not be executed.
         * @enum {string}
         */
        MafiaAcquittal: "no_quorum" | "no_majority" | "tie" | "outvoted" | "mayor" | "immune";
        /**
         * @description A command's `type`.
         * @enum {string}
         */
        MafiaAction: "select" | "verdict" | "confirm" | "minigame" | "click" | "press" | "gesture" | "best_move" | "interject" | "pause" | "resume" | "extend" | "advance" | "give_floor" | "mute" | "foul" | "kill" | "revive" | "hand_over";
        /**
         * @description Who may be chosen. `allies` are those whom you meet at night, and `outsiders` the rest.
         * @enum {string}
         */
        MafiaAmong: "anyone" | "allies" | "outsiders";
        /** @description What came of the best move. */
        MafiaBestMove: {
            player_id: components<G>["schemas"]["PlayerId"];
            suspects: components<G>["schemas"]["PlayerId"][];
            /**
             * Format: double
             * @description For a town player, 0.25 if two are mafia and 0.4 if all three are. Otherwise 0.
             * @example 0.25
             */
            points: number;
        };
        /**
         * @description Why a player died. `link` is with a player to whom they were linked.
         * @enum {string}
         */
        MafiaCause: "attack" | "execution" | "link" | "leaving";
        /**
         * @description What the narrator has done to the clock: nothing, `paused` it, left it still for an `untimed`
         *     phase, or gone, so that it is `waiting` for them.
         * @enum {string}
         */
        MafiaClockState: "running" | "paused" | "untimed" | "waiting";
        /** @description For the narrator, ends this phase as its deadline would, and any pause with it. */
        MafiaCommandAdvance: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "advance";
        };
        /** @description In `best_move`, names your suspects. */
        MafiaCommandBestMove: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description Three other players, living or dead. */
            suspects: components<G>["schemas"]["PlayerId"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "best_move";
        };
        /** @description In `fishing`, one click. Those past 15 in a second are accepted, but do not count. */
        MafiaCommandClick: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "click";
        };
        /**
         * @description Locks your choice, or skips if you have none. A phase ends once all the living have, and a
         *     speech once its speaker has.
         */
        MafiaCommandConfirm: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "confirm";
        };
        /** @description For the narrator, makes this phase longer. */
        MafiaCommandExtend: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * Format: int32
             * @example 30
             */
            seconds: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "extend";
        };
        /** @description For the narrator, gives a living player a foul. The fourth removes them. */
        MafiaCommandFoul: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "foul";
        };
        /** @description For a mafia, reports that their camera has seen the gesture of the hidden mission. */
        MafiaCommandGesture: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description It must be `you.mission`. */
            name: components<G>["schemas"]["MafiaGesture"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gesture";
        };
        /** @description For the narrator, lets one player speak alone at the table, until the phase ends. */
        MafiaCommandGiveFloor: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description Null to go back to the phase's own rule. */
            player_id: components<G>["schemas"]["PlayerId"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "give_floor";
        };
        /** @description For the narrator, hands the job to a dead player, who can then never be revived. */
        MafiaCommandHandOver: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand_over";
        };
        /** @description Under `rules.interjections`, buys 5 s of speaking out of turn, for a foul. */
        MafiaCommandInterject: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "interject";
        };
        /** @description For the narrator, kills a player at once, as an attack that nothing stops. */
        MafiaCommandKill: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kill";
        };
        /** @description For a mafia at night, picks the morning's minigame. The mafia share one pick. */
        MafiaCommandMinigame: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description One of `you.minigames_left`, or null to cancel. */
            kind: components<G>["schemas"]["MafiaMinigameKind"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "minigame";
        };
        /** @description For the narrator, takes a player's voice and chat on every channel, until it is given back. */
        MafiaCommandMute: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            player_id: components<G>["schemas"]["PlayerId"];
            /** @description False to give it back. */
            muted?: boolean | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mute";
        };
        /** @description For the narrator, stops the clock. No phase ends by itself meanwhile. */
        MafiaCommandPause: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pause";
        };
        /** @description In `shark`, presses a cell. Since your first press, you may make one for each 80 ms. */
        MafiaCommandPress: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * Format: int32
             * @description It must be `minigame.next`.
             */
            number: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "press";
        };
        /** @description For the narrator, lets the clock run. A phase with no time limit gets its usual time. */
        MafiaCommandResume: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resume";
        };
        /** @description For the narrator, brings a dead player back. */
        MafiaCommandRevive: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "revive";
        };
        /**
         * @description Aims one of `you.abilities`; in a vote, without `ability`, names who should stand trial or
         *     leave; in your speech, nominates.
         */
        MafiaCommandSelect: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description One of `you.targets` or, with `ability`, of that ability's. Null to cancel. */
            target: components<G>["schemas"]["PlayerId"] | null;
            /** @description Another of them, for an ability whose `count` is 2. */
            second?: components<G>["schemas"]["PlayerId"] | null;
            /** @description At night, your first usable one unless given. By day it must be given, and acts at once. */
            ability?: components<G>["schemas"]["MafiaName"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "select";
        };
        /** @description In a trial or the vote on removing all of the tied, replaces your verdict. */
        MafiaCommandVerdict: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** @description Null to abstain. */
            guilty: boolean | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "verdict";
        };
        /** @description What only the narrator knows, and what they may do now. */
        MafiaControls: {
            /** @description Exactly the types of the narrator's command that you may send now. */
            actions: components<G>["schemas"]["MafiaAction"][];
            /** @description Where you may chat now. */
            channels: components<G>["schemas"]["Channel"][];
            /** @description In the order of the view's `players`, which has their true roles. */
            players: components<G>["schemas"]["MafiaPlayerSecrets"][];
        };
        /**
         * @description What one can be immune to. `powers` is every effect that another aims at you, but a kill.
         * @enum {string}
         */
        MafiaDanger: "attack" | "execution" | "conversion" | "powers";
        /** @description One card, which is dealt to tables of `from` to `to` players. */
        MafiaDealCard: {
            role: components<G>["schemas"]["MafiaRole"];
            /** Format: int32 */
            from?: number | null;
            /** Format: int32 */
            to?: number | null;
        };
        /** @description One thing that an ability does. */
        MafiaEffect: components<G>["schemas"]["MafiaEffectKill"] | components<G>["schemas"]["MafiaEffectProtect"] | components<G>["schemas"]["MafiaEffectHide"] | components<G>["schemas"]["MafiaEffectBlock"] | components<G>["schemas"]["MafiaEffectRedirect"] | components<G>["schemas"]["MafiaEffectInspect"] | components<G>["schemas"]["MafiaEffectMark"] | components<G>["schemas"]["MafiaEffectBecome"] | components<G>["schemas"]["MafiaEffectInherit"] | components<G>["schemas"]["MafiaEffectLink"] | components<G>["schemas"]["MafiaEffectReveal"] | components<G>["schemas"]["MafiaEffectRevive"];
        /** @description The target takes another `role`, or keeps theirs and joins another `team`. */
        MafiaEffectBecome: {
            role?: components<G>["schemas"]["MafiaRole"] | null;
            team?: components<G>["schemas"]["MafiaTeam"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "become";
        };
        /** @description The target's actions fail tonight. */
        MafiaEffectBlock: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "block";
        };
        /** @description Whatever others aim at you tonight fails. */
        MafiaEffectHide: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hide";
        };
        /** @description You take the target's role. */
        MafiaEffectInherit: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "inherit";
        };
        /** @description Tells you something of the target. */
        MafiaEffectInspect: {
            what: components<G>["schemas"]["MafiaQuestion"];
            /** @description With `tag`, the one to look for. */
            tag?: components<G>["schemas"]["MafiaName"] | null;
            /** @description With `mafia`, the answer is chance. */
            random?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "inspect";
        };
        /** @description Attacks the target. */
        MafiaEffectKill: {
            /** @description No protection or immunity stops it. */
            piercing?: boolean;
            /** @description It lands in the next night. */
            delayed?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "kill";
        };
        /**
         * @description An effect's `type`.
         * @enum {string}
         */
        MafiaEffectKind: "kill" | "protect" | "hide" | "block" | "redirect" | "inspect" | "mark" | "become" | "inherit" | "link" | "reveal" | "revive";
        /** @description The targets, or you and a single target, learn of each other and die together. */
        MafiaEffectLink: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "link";
        };
        /** @description Puts a tag on the target, and perhaps a passive, for a time. */
        MafiaEffectMark: {
            tag: components<G>["schemas"]["MafiaName"];
            lasts: components<G>["schemas"]["MafiaLasts"];
            gives?: components<G>["schemas"]["MafiaPassive"] | null;
            /** @description The target is told of it, though not by whom. */
            told?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark";
        };
        /** @description Stops one attack on the target tonight. */
        MafiaEffectProtect: {
            /** @description It stops them all. */
            every?: boolean;
            /** @description You die in the target's place. */
            die_instead?: boolean;
            /** @description You attack the attacker. */
            strike_back?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "protect";
        };
        /** @description Changes where tonight's actions land. */
        MafiaEffectRedirect: {
            how: components<G>["schemas"]["MafiaRedirection"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "redirect";
        };
        /** @description Everyone learns the target's true role. */
        MafiaEffectReveal: {
            /** @description Yours instead. */
            own?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reveal";
        };
        /** @description A dead target who is still in the room lives again. */
        MafiaEffectRevive: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "revive";
        };
        /**
         * @description Why a match ended. With `nobody_left`, `draw`, `turn_limit` and `abandoned` nobody wins.
         * @enum {string}
         */
        MafiaEndReason: "jester_executed" | "target_executed" | "everyone_marked" | "pair_survived" | "mafia_eliminated" | "mafia_parity" | "parity" | "last_side" | "nobody_left" | "draw" | "turn_cap" | "turn_limit" | "abandoned";
        /** @description The accused goes free. `yes` and `no` count heads. */
        MafiaEventAcquitted: {
            player_id: components<G>["schemas"]["PlayerId"];
            yes: number;
            no: number;
            /** @description Left out in a match that began under 0.1.0. */
            reason?: components<G>["schemas"]["MafiaAcquittal"];
            /** @description With `no_quorum`, how many verdicts it takes. With `no_majority`, how many of `yes`. */
            needed?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "acquitted";
        };
        /** @description Too few voted to remove all of the tied. Both numbers count heads. */
        MafiaEventAllStay: {
            yes: number;
            needed: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "all_stay";
        };
        /** @description The clock has waited for the narrator as long as it will, and runs again. */
        MafiaEventClockResumed: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_resumed";
        };
        /** @description For the record only: everyone's true role. */
        MafiaEventDealt: {
            roles: {
                [key: string]: components<G>["schemas"]["MafiaRole"];
            };
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealt";
        };
        /** @description The accused was put to death. `yes` and `no` count heads. */
        MafiaEventExecuted: {
            player_id: components<G>["schemas"]["PlayerId"];
            yes: number;
            no: number;
            /** @description There, as true, if heads alone would have spared them. */
            by_mayor?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "executed";
        };
        /** @description For the record only: what abilities did in a night, or at a moment of the day, and why. */
        MafiaEventExplained: {
            steps: components<G>["schemas"]["MafiaExplainedStep"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "explained";
        };
        /** @description What any other inspection found. Only its maker is told. */
        MafiaEventFinding: {
            ability: components<G>["schemas"]["MafiaName"];
            what: components<G>["schemas"]["MafiaQuestion"];
            /** @description Whom you asked about. If you were redirected, the answer is about another. */
            target: components<G>["schemas"]["PlayerId"];
            /** @description With `same_team`. */
            second?: components<G>["schemas"]["PlayerId"] | null;
            /** @description With `tag`. */
            tag?: components<G>["schemas"]["MafiaName"] | null;
            /** @description With `tag` and `same_team`. */
            yes?: boolean | null;
            team?: components<G>["schemas"]["MafiaTeam"] | null;
            role?: components<G>["schemas"]["MafiaRole"] | null;
            /** @description With `visits` and `visitors`. */
            players?: components<G>["schemas"]["PlayerId"][] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "finding";
        };
        /** @description A player has got a foul, and now has this many. */
        MafiaEventFouled: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** Format: int32 */
            fouls: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fouled";
        };
        /** @description For the record only: who did the mission. */
        MafiaEventGestureShown: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "gesture_shown";
        };
        /** @description What a police found. Only they are told. */
        MafiaEventInvestigation: {
            target: components<G>["schemas"]["PlayerId"];
            mafia: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "investigation";
        };
        /** @description A player died, other than by execution or leaving. The cause is not told. */
        MafiaEventKilled: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "killed";
        };
        /** @description You and this player now die together. Only you are told. */
        MafiaEventLinked: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "linked";
        };
        /** @description Someone has put a mark on you. Only you are told. */
        MafiaEventMarked: {
            tag: components<G>["schemas"]["MafiaName"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "marked";
        };
        /** @description The mafia have called a minigame. */
        MafiaEventMinigameBegan: {
            kind: components<G>["schemas"]["MafiaMinigameKind"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "minigame_began";
        };
        /** @description If the `mafia` won it, the day has no vote. A tie goes to the `town`. */
        MafiaEventMinigameEnded: {
            kind: components<G>["schemas"]["MafiaMinigameKind"];
            winner: components<G>["schemas"]["MafiaTeam"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "minigame_ended";
        };
        /** @description For the record only: how each player did in a minigame. */
        MafiaEventMinigameScores: {
            scores: components<G>["schemas"]["MafiaScore"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "minigame_scores";
        };
        /** @description One of the mafia has shown the gesture of their mission. */
        MafiaEventMissionDone: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mission_done";
        };
        /** @description The day ended with its mission undone, so nobody dies tonight. Only the living mafia are told. */
        MafiaEventMissionFailed: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mission_failed";
        };
        /** @description The mafia have a hidden mission today. Only the living mafia are told. */
        MafiaEventMissionGiven: {
            gesture: components<G>["schemas"]["MafiaGesture"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mission_given";
        };
        /** @description A player is silenced until the day ends. */
        MafiaEventMuted: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "muted";
        };
        /** @description The narrator has sent a command. What came of it follows. */
        MafiaEventNarrated: {
            act: components<G>["schemas"]["MafiaAction"];
            /** @description The command's own. */
            player_id?: components<G>["schemas"]["PlayerId"];
            /**
             * Format: int32
             * @description With `extend`.
             */
            seconds?: number;
            /** @description With `mute`. */
            muted?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "narrated";
        };
        /** @description The narrator has gone, or come back. */
        MafiaEventNarratorPresence: {
            connected: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "narrator_presence";
        };
        /** @description For the record only: where the mafia's pointer rested, and what the others chose. */
        MafiaEventNightChoices: {
            attacked: components<G>["schemas"]["PlayerId"] | null;
            choices: components<G>["schemas"]["MafiaNightChoice"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "night_choices";
        };
        /** @description Nobody is to stand trial. */
        MafiaEventNoNomination: {
            reason: components<G>["schemas"]["MafiaNoNomination"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "no_nomination";
        };
        /** @description An inspection found nothing, and does not say why. Only its maker is told. */
        MafiaEventNoResult: {
            ability: components<G>["schemas"]["MafiaName"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "no_result";
        };
        /** @description The day's vote is not held. */
        MafiaEventNoVote: {
            reason: components<G>["schemas"]["MafiaNoVote"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "no_vote";
        };
        /** @description A player is to stand trial. */
        MafiaEventNominated: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @description There, as true, if heads alone would not have put them on trial. */
            by_mayor?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "nominated";
        };
        /** @description The roles in this match that come from its pack. */
        MafiaEventPackUsed: {
            roles: components<G>["schemas"]["MafiaRoleDefinition"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pack_used";
        };
        /** @description A phase began. The events before it are what came of the last one. */
        MafiaEventPhaseBegan: {
            kind: components<G>["schemas"]["MafiaPhaseKind"];
            /** Format: int32 */
            turn: number;
            /** @description In a phase that is one player's turn to speak. */
            speaker?: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "phase_began";
        };
        /** @description A speaker has nominated a player for the day's vote. */
        MafiaEventPutForward: {
            by: components<G>["schemas"]["PlayerId"];
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "put_forward";
        };
        /** @description Nobody died in the night. A save and no attack look the same. */
        MafiaEventQuietNight: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "quiet_night";
        };
        /** @description A player is dead of their fourth foul. */
        MafiaEventRemoved: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "removed";
        };
        /** @description A dead player lives again. */
        MafiaEventRevived: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "revived";
        };
        /** @description You have another role or team. Only you are told. */
        MafiaEventRoleChanged: {
            role: components<G>["schemas"]["MafiaRole"];
            team: components<G>["schemas"]["MafiaTeam"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "role_changed";
        };
        /** @description A player's true role was published by their own ability, or by death under `reveal_on_death`. */
        MafiaEventRoleRevealed: {
            player_id: components<G>["schemas"]["PlayerId"];
            role: components<G>["schemas"]["MafiaRole"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "role_revealed";
        };
        /** @description For the record only: a protection saved a player's life. */
        MafiaEventSaved: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "saved";
        };
        /** @description An ability such as a reporter's published a player's true role. */
        MafiaEventScoop: {
            target: components<G>["schemas"]["PlayerId"];
            role: components<G>["schemas"]["MafiaRole"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scoop";
        };
        /** @description The best move. Its points are in the result. */
        MafiaEventSuspectsNamed: {
            player_id: components<G>["schemas"]["PlayerId"];
            suspects: components<G>["schemas"]["PlayerId"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "suspects_named";
        };
        /** @description These nominees share the most votes. Unless it is `repeated`, they speak and the vote is held again. */
        MafiaEventTied: {
            player_ids: components<G>["schemas"]["PlayerId"][];
            repeated: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tied";
        };
        /** @description For the narrator only: an event that only these players were told. */
        MafiaEventTold: {
            player_ids: components<G>["schemas"]["PlayerId"][];
            /**
             * @example {
             *       "type": "mission_failed"
             *     }
             */
            event: {
                [key: string]: unknown;
            };
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "told";
        };
        /** @description The accused left during their trial. */
        MafiaEventTrialCancelled: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "trial_cancelled";
        };
        /** @description The verdicts that counted. Under `secret_ballot` it is for the record only. */
        MafiaEventVerdictsCast: {
            verdicts: components<G>["schemas"]["MafiaVerdict"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "verdicts_cast";
        };
        /** @description The votes that counted. Under `secret_ballot` it is for the record only. */
        MafiaEventVotesCast: {
            votes: components<G>["schemas"]["MafiaVote"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "votes_cast";
        };
        /** @description How many heads voted for each player who got a vote. */
        MafiaEventVotesCounted: {
            totals: components<G>["schemas"]["MafiaVoteTotal"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "votes_counted";
        };
        /** @description One thing that a player did or tried. */
        MafiaExplainedStep: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @description Their true role at that moment. */
            role: components<G>["schemas"]["MafiaRole"];
            /** @description Null with `grief`. */
            ability: components<G>["schemas"]["MafiaName"] | null;
            effect: components<G>["schemas"]["MafiaEffectKind"];
            /** @description Whom it reached or, if it was stopped or `redirected`, whom it was meant for. */
            targets: components<G>["schemas"]["PlayerId"][];
            outcome: components<G>["schemas"]["MafiaStepOutcome"];
            by: components<G>["schemas"]["PlayerId"][];
        };
        /** @description A test of one player, by the truth and not by appearance. All that is given must hold. */
        MafiaFilter: {
            team?: components<G>["schemas"]["MafiaTeam"] | null;
            role?: components<G>["schemas"]["MafiaRole"] | null;
            /** @description A tag of their role, or anyone's mark on them. */
            tag?: components<G>["schemas"]["MafiaName"] | null;
            /** @description A mark of your own on them. */
            mark?: components<G>["schemas"]["MafiaName"] | null;
            /** @description They meet on this channel. */
            meets?: components<G>["schemas"]["MafiaMeeting"] | null;
            /** @description Turns the whole test round. */
            not?: boolean;
        };
        /**
         * @description What a hidden mission asks a mafia to show to their camera.
         * @enum {string}
         */
        MafiaGesture: "thumb_up" | "thumb_down" | "victory" | "pointing_up" | "closed_fist" | "love_you";
        /**
         * @description A mark lasts until dawn (`night`), until the next nightfall (`day`), or for the `match`.
         * @enum {string}
         */
        MafiaLasts: "night" | "day" | "match";
        /**
         * @description Whether targets are living or dead.
         * @enum {string}
         */
        MafiaLife: "living" | "dead";
        /** @description When an ability can be used. The conditions and the chance are judged in secret, as it acts. */
        MafiaLimits: {
            /**
             * Format: int32
             * @description How often in a match. A choice that is blocked or fails is spent.
             */
            uses?: number | null;
            nights?: components<G>["schemas"]["MafiaNights"] | null;
            /** @description Nobody can be chosen two turns running. */
            no_repeat?: boolean;
            /**
             * @description All in your meeting who have an ability of this id share one choice. Whoever last moved it
             *     carries it out, by their own version of the ability.
             */
            shared?: boolean;
            /**
             * Format: int32
             * @description How often it works, in percent.
             */
            chance?: number | null;
            /** @description You must pass this test. */
            if_self?: components<G>["schemas"]["MafiaFilter"] | null;
            /** @description The visitor, attacker or deceased who sets it off must pass this test. */
            if_other?: components<G>["schemas"]["MafiaFilter"] | null;
            /** @description No living player may pass this test. */
            if_none?: components<G>["schemas"]["MafiaFilter"] | null;
        };
        /**
         * @description A channel at night. Its members know each other's roles.
         * @enum {string}
         */
        MafiaMeeting: "mafia" | "masons" | "cult";
        /** @description Your own score in a minigame. */
        MafiaMinigame: {
            kind: components<G>["schemas"]["MafiaMinigameKind"];
            /**
             * Format: int32
             * @description In `fishing`, your clicks that have counted.
             */
            clicks: number | null;
            /** @description In `shark`, the number in each of your cells, or null where it is cleared. */
            cells: (number | null)[] | null;
            /**
             * Format: int32
             * @description In `shark`, the number to press.
             */
            next: number | null;
        };
        /**
         * @description A contest between the teams for the day's vote.
         * @enum {string}
         */
        MafiaMinigameKind: "fishing" | "shark";
        /**
         * @description The id of an ability, a tag, a mark or a deal: 1 to 24 of a to z, digits and `_`.
         * @example protect
         */
        MafiaName: string;
        /** @description Who runs the match. */
        MafiaNarrator: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /** @example #e6194b */
            color: string;
            /** @description False once they have gone or left. */
            connected: boolean;
            clock: components<G>["schemas"]["MafiaClockState"];
            /**
             * Format: int64
             * @description While the clock stands still, the milliseconds that the phase will have once it runs.
             */
            time_left: number | null;
        };
        /** @description On whom a player used their power. */
        MafiaNightChoice: {
            player_id: components<G>["schemas"]["PlayerId"];
            target: components<G>["schemas"]["PlayerId"];
        };
        /**
         * @description On which nights an ability works. A day has the number of the night before it.
         * @enum {string}
         */
        MafiaNights: "first" | "not_first" | "odd" | "even";
        /**
         * @description Why a vote put nobody on trial.
         * @enum {string}
         */
        MafiaNoNomination: "no_votes" | "no_quorum" | "tie";
        /**
         * @description Why a day has no vote: nobody was nominated, only one was on the first day, or a player has
         *     been removed for a fourth `foul`.
         * @enum {string}
         */
        MafiaNoVote: "no_nominees" | "lone_nominee" | "foul";
        /** @description One of your abilities, which `select` aims. */
        MafiaOwnAbility: {
            id: components<G>["schemas"]["MafiaName"];
            name: components<G>["schemas"]["MafiaWords"];
            /** @description `night`, which acts at dawn, or `day`, which acts at once and at most once a day. */
            trigger: components<G>["schemas"]["MafiaTrigger"];
            /**
             * @description How many players it takes: with 2, `select` needs `second`.
             * @example 1
             */
            count: number;
            /** @description Whether your allies can move this choice too. */
            shared: boolean;
            /**
             * Format: int32
             * @description Null if there is no limit.
             */
            uses_left: number | null;
            /** @description Exactly the ids that it would accept now. One that takes no aim lists only you. */
            targets: components<G>["schemas"]["PlayerId"][];
            selection: components<G>["schemas"]["PlayerId"] | null;
            second: components<G>["schemas"]["PlayerId"] | null;
            /** @description Whom you have aimed it at before, whatever came of it. */
            used_on: components<G>["schemas"]["PlayerId"][];
        };
        /** @description Roles and deals of a host's own. A role takes the place of the library's with the same id. */
        MafiaPack: {
            name: components<G>["schemas"]["MafiaWords"];
            description?: components<G>["schemas"]["MafiaWords"];
            roles?: components<G>["schemas"]["MafiaRoleDefinition"][];
            deals?: components<G>["schemas"]["MafiaSuggestedDeal"][];
        };
        /** @description The id of a saved or installed pack, or a small pack itself. */
        MafiaPackSetting: string | components<G>["schemas"]["MafiaPack"];
        /** @description A role has these for good, and a mark gives one for a time. */
        MafiaPassive: components<G>["schemas"]["MafiaPassiveImmune"] | components<G>["schemas"]["MafiaPassiveAppearsAs"] | components<G>["schemas"]["MafiaPassiveBelieves"] | components<G>["schemas"]["MafiaPassiveUnseen"] | components<G>["schemas"]["MafiaPassiveVoteWeight"] | components<G>["schemas"]["MafiaPassiveKnows"] | components<G>["schemas"]["MafiaPassiveMeets"] | components<G>["schemas"]["MafiaPassiveOverhears"] | components<G>["schemas"]["MafiaPassiveHearsDead"] | components<G>["schemas"]["MafiaPassiveHiddenAtDeath"] | components<G>["schemas"]["MafiaPassiveUncounted"] | components<G>["schemas"]["MafiaPassiveSilenced"] | components<G>["schemas"]["MafiaPassiveWatched"];
        /** @description Inspections find this role, with its team and tags. */
        MafiaPassiveAppearsAs: {
            role: components<G>["schemas"]["MafiaRole"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "appears_as";
        };
        /** @description The holder is shown this role as their own. The two must offer the same choices. */
        MafiaPassiveBelieves: {
            role: components<G>["schemas"]["MafiaRole"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "believes";
        };
        /** @description At night they talk with the dead. */
        MafiaPassiveHearsDead: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hears_dead";
        };
        /** @description Their death does not publish their role, and inspecting the body gives no result. */
        MafiaPassiveHiddenAtDeath: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hidden_at_death";
        };
        /** @description It does not stop a piercing kill. */
        MafiaPassiveImmune: {
            to: components<G>["schemas"]["MafiaDanger"];
            /**
             * Format: int32
             * @description How many attacks or executions it stops in a match. Left out: all.
             */
            times?: number | null;
            /** @description Only against such players. */
            from?: components<G>["schemas"]["MafiaFilter"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "immune";
        };
        /** @description They see the roles of these players. */
        MafiaPassiveKnows: {
            whom: components<G>["schemas"]["MafiaFilter"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "knows";
        };
        /** @description They talk on this channel at night, and know the roles of all who do. */
        MafiaPassiveMeets: {
            channel: components<G>["schemas"]["MafiaMeeting"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "meets";
        };
        /** @description They hear the mafia's channel without its names, even once dead. */
        MafiaPassiveOverhears: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "overhears";
        };
        /** @description They cannot speak or chat by day, until a trial. Everyone sees it. */
        MafiaPassiveSilenced: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "silenced";
        };
        /** @description They are left out when the living are counted for a win. */
        MafiaPassiveUncounted: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "uncounted";
        };
        /** @description Nobody who inspects visits or visitors sees them. */
        MafiaPassiveUnseen: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unseen";
        };
        /** @description What their vote and verdict count for. Everyone else's is 2. */
        MafiaPassiveVoteWeight: {
            /** Format: int32 */
            half_votes: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "vote_weight";
        };
        /** @description For a mark: by day, whoever made it reads the emotions on their face. */
        MafiaPassiveWatched: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watched";
        };
        /**
         * @description Where a match stands.
         * @enum {string}
         */
        MafiaPhaseKind: "reveal" | "night" | "dawn" | "minigame" | "discussion" | "vote" | "trial" | "verdict" | "speech" | "tie_speech" | "remove_all" | "best_move" | "last_words" | "ended";
        /** @description Someone who has a seat. */
        MafiaPlayer: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /** @example #e6194b */
            color: string;
            alive: boolean;
            /** @description At night, others see it as it was when the night began. */
            connected: boolean;
            /** @description Whether they are silenced: for the day, by the narrator, or for this speech by their fouls. */
            muted: boolean;
            /**
             * Format: int32
             * @example 0
             */
            fouls: number;
            /** @description Null unless you may know it. */
            role: components<G>["schemas"]["MafiaRole"] | null;
        };
        /** @description One player, as the narrator sees them. */
        MafiaPlayerSecrets: {
            player_id: components<G>["schemas"]["PlayerId"];
            team: components<G>["schemas"]["MafiaTeam"];
            confirmed: boolean;
            /** @description As they see them, with tonight's choices. */
            abilities: components<G>["schemas"]["MafiaOwnAbility"][];
            /** @description The marks that are on them. */
            marks: components<G>["schemas"]["MafiaName"][];
            /** @description Whom they die with. */
            linked_to: components<G>["schemas"]["PlayerId"][];
            /** @description Whether you have muted them. */
            muted: boolean;
            /** @description Exactly those of your commands that would accept them as `player_id` now. */
            open_to: components<G>["schemas"]["MafiaAction"][];
        };
        /**
         * @description The defaults for every other setting. `GET /games` lists them in full.
         * @enum {string}
         */
        MafiaPreset: "octopus" | "wildcat" | "sport";
        /**
         * @description What an inspection asks: whether the target is `mafia`, their `team` or `role`, whether
         *     they have a `tag`, whether two are on the `same_team`, whom they visit (`visits`), who
         *     visits them (`visitors`), or only who the target is (`name`).
         * @enum {string}
         */
        MafiaQuestion: "mafia" | "team" | "role" | "tag" | "same_team" | "visits" | "visitors" | "name";
        /**
         * @description `one` sends the first target's actions to the second. `swap` makes what is aimed at either
         *     target reach the other. `all` draws everyone's actions to you.
         * @enum {string}
         */
        MafiaRedirection: "one" | "swap" | "all";
        /**
         * @description How a match ended.
         * @example {
         *       "winner": "town",
         *       "reason": "mafia_eliminated",
         *       "roles": {
         *         "7kq2m9x4c1vbn8ty": "doctor"
         *       }
         *     }
         */
        MafiaResult: {
            /** @description Null if nobody won. */
            winner: components<G>["schemas"]["MafiaTeam"] | null;
            reason: components<G>["schemas"]["MafiaEndReason"];
            /** @description Each player's true role at the end, by id. */
            roles: {
                [key: string]: components<G>["schemas"]["MafiaRole"];
            };
            /** @description Everyone who won. Left out in a match that began under 0.1.0. */
            winners?: components<G>["schemas"]["PlayerId"][];
            /** @description There if one was made. */
            best_move?: components<G>["schemas"]["MafiaBestMove"];
        };
        /**
         * @description The id of a role in the library or in the room's pack.
         * @example doctor
         */
        MafiaRole: string;
        /** @description All that a role is and does. */
        MafiaRoleDefinition: {
            id: components<G>["schemas"]["MafiaRole"];
            name: components<G>["schemas"]["MafiaWords"];
            /** @description The words on its card. */
            description?: components<G>["schemas"]["MafiaWords"];
            team: components<G>["schemas"]["MafiaTeam"];
            /** @description Labels for filters and inspections to ask about, such as `gun`. */
            tags?: components<G>["schemas"]["MafiaName"][];
            passives?: components<G>["schemas"]["MafiaPassive"][];
            abilities?: components<G>["schemas"]["MafiaAbility"][];
            /**
             * @description Left out: `enemies_gone` for `town` and `alone`, `parity` for `mafia` and `cult`, and
             *     `executed` for a `jester`.
             */
            win?: components<G>["schemas"]["MafiaWin"] | null;
        };
        /** @description Changes to the preset's rules. What is left out stays as the preset has it. */
        MafiaRules: {
            /** @description The match opens with a discussion that has no vote, in place of a night. */
            first_day?: boolean;
            /** @description Each day has a discussion before its vote. */
            discussion?: boolean;
            /** @description A vote on who stands trial counts only once it is confirmed. */
            votes_need_confirm?: boolean;
            /** @description Nobody is nominated if more than half of the living abstain. */
            nomination_quorum?: boolean;
            trial?: components<G>["schemas"]["MafiaTrialRule"];
            /** @description The accused has a verdict in their own trial. */
            accused_votes?: boolean;
            /** @description In a trial only the accused speaks, by voice or chat. */
            accused_only_speaks?: boolean;
            /**
             * Format: int32
             * @description The mafia wins when this turn ends. Null for no cap.
             */
            turn_cap?: number | null;
            /** @description The mafia may pick a minigame for the morning. */
            minigames?: boolean;
            /**
             * Format: int32
             * @description The share of days from day 2, in percent, on which the mafia has a hidden mission.
             */
            mission_chance?: number;
            /** @description The dead get the chat and video of every channel, from their death on. */
            dead_see_all?: boolean;
            /** @description A death publishes the player's role. */
            reveal_on_death?: boolean;
            /** @description Each player sees only their own vote and verdict, and then the totals. */
            secret_ballot?: boolean;
            /**
             * @description Each living player has the floor alone in turn, and may nominate. The vote is among the
             *     nominees, and has no trial. Whoever dies of it or at night has last words.
             */
            speeches?: boolean;
            /**
             * @description The mafia meet only on the first night, in which nobody acts. Later each shoots unseen, and
             *     they miss unless all pick the same player.
             */
            blind_shot?: boolean;
            /** @description With `speeches`, the same tie twice brings a vote on removing all of the tied. */
            remove_all?: boolean;
            /** @description With `speeches`, the victim of the first shot names three suspects. */
            best_move?: boolean;
            /** @description A player who may not speak by day can buy 5 s with a foul. */
            interjections?: boolean;
            /**
             * Format: int32
             * @description This many days and nights with no death are a draw. Null for no draw.
             */
            draw_after?: number | null;
        };
        /** @description One player's clicks that counted, or the last number that they pressed. */
        MafiaScore: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * Format: int32
             * @example 27
             */
            score: number;
        };
        /**
         * @description A Mafia room's settings: a preset, and whatever the host changes in it.
         * @example {
         *       "preset": "octopus",
         *       "roles": {
         *         "mafia": 2,
         *         "doctor": 1,
         *         "police": 1,
         *         "citizen": 4
         *       },
         *       "seconds": {
         *         "discussion": 120
         *       },
         *       "rules": {
         *         "reveal_on_death": true
         *       }
         *     }
         */
        MafiaSettings: {
            preset: components<G>["schemas"]["MafiaPreset"];
            /** @description How many of each role to deal. Without it, what `deal` suggests for the players present. */
            roles?: {
                [key: string]: number;
            } | null;
            /** @description A suggested deal of the pack or the library. Without it, the preset's own. */
            deal?: components<G>["schemas"]["MafiaName"] | null;
            /** @description More roles and deals. */
            pack?: components<G>["schemas"]["MafiaPackSetting"] | null;
            /**
             * @description How long a phase or a minigame lasts, from 1 to 600. With a narrator, null gives a phase no
             *     time limit.
             */
            seconds?: {
                /** Format: int32 */
                reveal?: number | null;
                /** Format: int32 */
                night?: number | null;
                /** Format: int32 */
                dawn?: number | null;
                /** Format: int32 */
                discussion?: number | null;
                /** Format: int32 */
                vote?: number | null;
                /** Format: int32 */
                trial?: number | null;
                /** Format: int32 */
                verdict?: number | null;
                /** Format: int32 */
                fishing?: number | null;
                /** Format: int32 */
                shark?: number | null;
                /** Format: int32 */
                speech?: number | null;
                /** Format: int32 */
                tie_speech?: number | null;
                /** Format: int32 */
                best_move?: number | null;
                /** Format: int32 */
                last_words?: number | null;
            } | null;
            rules?: components<G>["schemas"]["MafiaRules"] | null;
            /** @description The host gets no role, sees everything and runs the match. They take one of the 24 seats. */
            narrator?: boolean | null;
        };
        /**
         * @description What came of a step. `blocked`, `hidden`, `protected` and `guarded` name in `by` who did
         *     it, and a guard dies. `redirected` is followed by the step as it landed. `delayed` lands in
         *     the next night. `dead` found its target dead, and `failed` is by a condition or by chance.
         *     With `grief` the player died with those in `by`, to whom they were linked.
         * @enum {string}
         */
        MafiaStepOutcome: "worked" | "blocked" | "hidden" | "redirected" | "protected" | "guarded" | "immune" | "delayed" | "dead" | "failed" | "grief";
        /** @description The roles for each number of players. `settings.deal` names one. */
        MafiaSuggestedDeal: {
            id: components<G>["schemas"]["MafiaName"];
            name: components<G>["schemas"]["MafiaWords"];
            description?: components<G>["schemas"]["MafiaWords"];
            /**
             * Format: int32
             * @description The fewest players that it is for: 4 unless given.
             */
            from?: number | null;
            /**
             * Format: int32
             * @description The most: 24 unless given.
             */
            to?: number | null;
            /** @description Citizens fill the seats that these leave. */
            cards: components<G>["schemas"]["MafiaDealCard"][];
        };
        /** @description Whom an ability acts on. */
        MafiaTargets: {
            /**
             * @description Left out: `chosen` for a choice, `visitors` when visited, `attacker` when attacked, and
             *     else `self`. A choice with any other is made by selecting oneself.
             */
            who?: components<G>["schemas"]["MafiaWho"] | null;
            /**
             * Format: int32
             * @description How many are `chosen` or drawn at `random`: 1 unless given.
             */
            count?: number | null;
            life?: components<G>["schemas"]["MafiaLife"];
            /** @description Whether you may be among them. */
            allow_self?: boolean;
            among?: components<G>["schemas"]["MafiaAmong"];
            /** @description With `marked`, which of your marks they have. */
            mark?: components<G>["schemas"]["MafiaName"] | null;
            /** @description It has no effect on any other. They can still be chosen, so the choice tells nothing. */
            only?: components<G>["schemas"]["MafiaFilter"] | null;
        };
        /**
         * @description `town`, `mafia` and `cult` each win together. Each `jester`, and each who is `alone`, is a
         *     side of their own.
         * @enum {string}
         */
        MafiaTeam: "town" | "mafia" | "jester" | "cult" | "alone";
        /**
         * @description What it takes to execute. `plurality`: more yes than no, unless more than half of those
         *     entitled abstain. `majority`: yes from more than half of the living.
         * @enum {string}
         */
        MafiaTrialRule: "plurality" | "majority";
        /**
         * @description When an ability acts: as the role is taken up (`start`), by a choice at `night` or by `day`,
         *     unasked `every_night`, on being `visited` or `attacked`, or at one's own `death` or an
         *     `other_death`.
         * @enum {string}
         */
        MafiaTrigger: "start" | "night" | "day" | "every_night" | "visited" | "attacked" | "death" | "other_death";
        /** @description One player's say in a trial. */
        MafiaVerdict: {
            voter: components<G>["schemas"]["PlayerId"];
            /** @description Null for a skip. */
            guilty: boolean | null;
            confirmed: boolean;
        };
        /** @description A match of Mafia, as one viewer may see it. */
        MafiaView: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "mafia";
            match_id: components<G>["schemas"]["MatchId"];
            /**
             * Format: int64
             * @description The server's clock.
             */
            now: number;
            phase: {
                id: string;
                kind: components<G>["schemas"]["MafiaPhaseKind"];
                /**
                 * Format: int64
                 * @description Null with no time limit, or while the clock is paused.
                 */
                ends_at: number | null;
            };
            /**
             * Format: int32
             * @description 0 during `reveal`. A turn begins at night, or with the opening discussion of `first_day`.
             * @example 2
             */
            turn: number;
            /**
             * @description How many of each role were dealt.
             * @example {
             *       "mafia": 1,
             *       "citizen": 3
             *     }
             */
            deal: {
                [key: string]: number;
            };
            /** @description Null for a spectator, and for a narrator who was dealt no role. */
            you: components<G>["schemas"]["MafiaYou"] | null;
            /** @description In the order of the seats, which says nothing of roles. */
            players: components<G>["schemas"]["MafiaPlayer"][];
            /** @description During `vote`, each player who has selected or confirmed. Under `secret_ballot`, only you. */
            votes: components<G>["schemas"]["MafiaVote"][];
            /** @description Who stands trial, during `trial` and `verdict`. */
            accused: components<G>["schemas"]["PlayerId"] | null;
            /** @description As `votes`, during `trial`, `verdict` and `remove_all`. */
            verdicts: components<G>["schemas"]["MafiaVerdict"][];
            /** @description Who has the floor alone, by their turn or the narrator's word. */
            speaker: components<G>["schemas"]["PlayerId"] | null;
            /** @description Who is speaking out of turn. */
            interjecting: components<G>["schemas"]["PlayerId"][];
            /** @description Under `rules.speeches`, today's in the order of nomination. After a tie, only the tied. */
            nominees: components<G>["schemas"]["PlayerId"][];
            /** @description Null in a match that has none. */
            narrator: components<G>["schemas"]["MafiaNarrator"] | null;
            /** @description Null unless you are the narrator. */
            controls: components<G>["schemas"]["MafiaControls"] | null;
            /** @description Your own part in a minigame. */
            minigame: components<G>["schemas"]["MafiaMinigame"] | null;
            /** @description Null until the end. */
            result: components<G>["schemas"]["MafiaResult"] | null;
        };
        /** @description One player's vote on who stands trial. */
        MafiaVote: {
            voter: components<G>["schemas"]["PlayerId"];
            /** @description Null for a skip. */
            target: components<G>["schemas"]["PlayerId"] | null;
            confirmed: boolean;
        };
        /** @description The votes that one player got. */
        MafiaVoteTotal: {
            target: components<G>["schemas"]["PlayerId"];
            /**
             * @description By heads: a mayor's counts as one here.
             * @example 3
             */
            votes: number;
        };
        /**
         * @description Whom an ability acts on. `deceased` is the player of an `other_death`, and `neighbours` are
         *     the nearest living seat on each side.
         * @enum {string}
         */
        MafiaWho: "chosen" | "self" | "visitors" | "attacker" | "deceased" | "marked" | "neighbours" | "random" | "everyone";
        /** @description A way to win. One that `shares` does not end the match, and wins beside whoever does. */
        MafiaWin: components<G>["schemas"]["MafiaWinEnemiesGone"] | components<G>["schemas"]["MafiaWinParity"] | components<G>["schemas"]["MafiaWinSurvive"] | components<G>["schemas"]["MafiaWinExecuted"] | components<G>["schemas"]["MafiaWinEveryoneMarked"] | components<G>["schemas"]["MafiaWinPairSurvives"];
        /** @description No other side that wins by `enemies_gone` or `parity` is alive. */
        MafiaWinEnemiesGone: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "enemies_gone";
        };
        /** @description Be alive while every other living player has this mark of yours. */
        MafiaWinEveryoneMarked: {
            mark: components<G>["schemas"]["MafiaName"];
            shares?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "everyone_marked";
        };
        /** @description Be executed or, with `mark`, live to see a player with that mark of yours executed. */
        MafiaWinExecuted: {
            mark?: components<G>["schemas"]["MafiaName"] | null;
            shares?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "executed";
        };
        /** @description Those whom you linked are the last alive or, if it shares, alive at the end. They win too. */
        MafiaWinPairSurvives: {
            shares?: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pair_survives";
        };
        /** @description The side is at least half of the living, and only the town is left against it. */
        MafiaWinParity: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "parity";
        };
        /** @description Be alive at the end. It always shares. */
        MafiaWinSurvive: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "survive";
        };
        /**
         * @description Plain text by language. Where a language is missing, show `en`. A string is read as `en`.
         * @example {
         *       "en": "Doctor",
         *       "ko": "의사"
         *     }
         */
        MafiaWords: {
            [key: string]: string;
        };
        /** @description What only you know, and what you may do now. */
        MafiaYou: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @description A crazy police reads `police` here, until their role is published. */
            role: components<G>["schemas"]["MafiaRole"];
            team: components<G>["schemas"]["MafiaTeam"];
            alive: boolean;
            /** @description Exactly the types of game command that you may send now. For `chat`, see `channels`. */
            actions: components<G>["schemas"]["MafiaAction"][];
            /** @description Exactly the ids that `select` would accept now without `ability`. */
            targets: components<G>["schemas"]["PlayerId"][];
            /** @description Whom you have selected. For a mafia at night, the shared pointer. */
            selection: components<G>["schemas"]["PlayerId"] | null;
            /** @description For a living mafia at night, those of them who have selected the player under the pointer. */
            selected_by: components<G>["schemas"]["PlayerId"][];
            /** @description For a living mafia at night, the minigame that they have picked for the morning. */
            minigame_pick: components<G>["schemas"]["MafiaMinigameKind"] | null;
            /** @description For a living mafia, the minigames that they can still pick. */
            minigames_left: components<G>["schemas"]["MafiaMinigameKind"][] | null;
            confirmed: boolean;
            /** @description Where you may chat now. */
            channels: components<G>["schemas"]["Channel"][];
            /** @description For a living mafia, the gesture of today's hidden mission, until it is done. */
            mission: components<G>["schemas"]["MafiaGesture"] | null;
            /** @description For a living mafia at night, whether they may not kill because the day's mission failed. */
            mission_failed: boolean;
            /** @description For a psychologist, the living player whose emotions you may read today. */
            watching: components<G>["schemas"]["PlayerId"] | null;
            /** @description Those whom you meet at night, living or dead. */
            allies: components<G>["schemas"]["PlayerId"][];
            /** @description What your role lets you choose, whether or not this is the time. */
            abilities: components<G>["schemas"]["MafiaOwnAbility"][];
        };
        /**
         * @description The id of a match.
         * @example m8f2g7y0tk3cq9xn
         */
        MatchId: string;
        Member: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /**
             * @description The operator's site vouches for the name.
             * @example false
             */
            verified: boolean;
            /**
             * @description A CSS colour, unique in the room.
             * @example #e6553a
             */
            color: string;
            /** @example false */
            bot: boolean;
            /** @example false */
            spectator: boolean;
            /** @description Whether they mean to use a camera. It does not change during a match. */
            camera: boolean;
            microphone: boolean;
            /**
             * @description They have said that the match may start. A start, or new settings, clear it.
             * @example false
             */
            ready: boolean;
            /**
             * @description The host has muted them at the table.
             * @example false
             */
            muted: boolean;
        };
        /**
         * @description The `type` of a command that names a cell.
         * @enum {string}
         */
        MinesAction: "open" | "mark" | "chord";
        /** @description How a battle ended. */
        MinesBattleResult: {
            /** @description The best first. */
            standings: components<G>["schemas"]["MinesStanding"][];
            /**
             * Format: int32
             * @description The board's 3BV. Only 0.1.0's results lack it.
             * @example 63
             */
            bbbv?: number | null;
        };
        /**
         * @description A board.
         * @example {
         *       "width": 5,
         *       "height": 5,
         *       "mines": 3,
         *       "mines_left": 2,
         *       "state": "playing",
         *       "elapsed_ms": 4210,
         *       "frozen_until_at": null,
         *       "rows": [
         *         "001F.",
         *         "0012.",
         *         "0001?",
         *         "1101.",
         *         ".101."
         *       ]
         *     }
         */
        MinesBoard: {
            /** Format: int32 */
            width: number;
            /** Format: int32 */
            height: number;
            /** Format: int32 */
            mines: number;
            /**
             * Format: int32
             * @description Mines minus flags. It may go below zero.
             */
            mines_left: number;
            state: components<G>["schemas"]["MinesBoardState"];
            /**
             * Format: int64
             * @description The clock at the view's `now`. Time alone sends no patch.
             */
            elapsed_ms: number;
            /**
             * Format: int64
             * @description In a battle, until when a mine keeps you from moving.
             */
            frozen_until_at: number | null;
            /** @description Until the first open, the safe cell to begin at, on a board that has one. */
            start?: components<G>["schemas"]["MinesPoint"] | null;
            /**
             * @description From the top. `.` is covered, `F` a flag, `?` a question mark, and `0` to `8` are open. After
             *     the end, `X` is a mine that exploded, `*` any other without a flag, and `!` a wrong flag.
             */
            rows: string[];
        };
        /**
         * @description How a player stands. Whoever resigns or leaves has `lost` at once.
         * @enum {string}
         */
        MinesBoardState: "ready" | "playing" | "won" | "lost";
        /** @description On an open cell with as many flags around it as its number, opens its other neighbours. */
        MinesCommandChord: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chord";
        };
        /** @description In a practice game, puts a cell to open, and the reason, in the view's `hint`. */
        MinesCommandHint: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hint";
        };
        /** @description Sets a cell's mark. Without `mark`, it cycles: none, flag, `?`, none. */
        MinesCommandMark: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            mark?: components<G>["schemas"]["MinesMark"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mark";
        };
        /** @description Opens a covered or `?` cell. A zero floods, but leaves flags shut. */
        MinesCommandOpen: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "open";
        };
        /** @description Gives the game up. */
        MinesCommandResign: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resign";
        };
        /** @description In a practice game, takes back the last move that changed the board, even onto a mine. */
        MinesCommandUndo: {
            id: components<G>["schemas"]["CommandId"];
            /** @description The `phase.id` that the player was looking at. If that phase is over, the command is rejected with `stale_phase`. */
            phase?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
        };
        /** @description What one player did in a co-op game. */
        MinesContribution: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * Format: int32
             * @example 108
             */
            opened: number;
            /**
             * Format: int32
             * @example 41
             */
            clicks: number;
            /**
             * Format: int32
             * @description How many of the lives they lost.
             * @example 1
             */
            lives_lost: number;
        };
        /** @description How a co-op game ended. */
        MinesCoopResult: {
            won: boolean;
            /**
             * Format: int64
             * @description From the first open.
             * @example 95300
             */
            time_ms: number;
            /**
             * Format: int32
             * @example 64
             */
            bbbv: number;
            /** @description In the order of the seats. */
            crew: components<G>["schemas"]["MinesContribution"][];
        };
        /**
         * @description Mines on 12%, 15% or 20% of the cells, rounded down.
         * @enum {string}
         */
        MinesDensity: "easy" | "normal" | "hard";
        /** @description For the record only, and first: the size of every board. In co-op all players share one. */
        MinesEventBoardSet: {
            /** Format: int32 */
            width: number;
            /** Format: int32 */
            height: number;
            /** Format: int32 */
            mines: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "board_set";
        };
        /** @description The clock started. */
        MinesEventClockStarted: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_started";
        };
        /** @description A player hit a mine in a battle, and can't move for a while. */
        MinesEventFrozen: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** Format: int64 */
            until_at: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "frozen";
        };
        /** @description A player hit a mine in co-op, which leaves this many lives. */
        MinesEventLifeLost: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** Format: int32 */
            lives: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "life_lost";
        };
        /** @description For the record only: `*` for each mine, and its number for every other cell. */
        MinesEventMinesLaid: {
            rows: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mines_laid";
        };
        /** @description For the record only: a move, and what it changed on that player's board. */
        MinesEventMoved: {
            player_id: components<G>["schemas"]["PlayerId"];
            action: components<G>["schemas"]["MinesAction"];
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            changes: components<G>["schemas"]["MinesRun"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "moved";
        };
        /** @description A player gave up. */
        MinesEventResigned: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resigned";
        };
        /** @description For the record only: the server was out for this long, and the clock got the time back. */
        MinesEventResumed: {
            /** Format: int64 */
            lost_ms: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resumed";
        };
        /** @description For the record only: cells shown without a move. A battle's opening, or the mines at the end. */
        MinesEventShown: {
            player_id: components<G>["schemas"]["PlayerId"];
            changes: components<G>["schemas"]["MinesRun"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shown";
        };
        /** @description For the record only: a move was taken back in a practice game. */
        MinesEventUndone: {
            player_id: components<G>["schemas"]["PlayerId"];
            changes: components<G>["schemas"]["MinesRun"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undone";
        };
        /**
         * @description The first cell opened is never a mine, is a zero, or may be anything.
         * @enum {string}
         */
        MinesFirstClick: "safe" | "opening" | "any";
        /**
         * @description A cell to open in a practice game, and why.
         * @example {
         *       "x": 4,
         *       "y": 1,
         *       "reason": "satisfied",
         *       "risk": 0,
         *       "exact": true,
         *       "numbers": [
         *         {
         *           "x": 3,
         *           "y": 2
         *         }
         *       ],
         *       "mines": [
         *         {
         *           "x": 2,
         *           "y": 3
         *         }
         *       ]
         *     }
         */
        MinesHint: {
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            reason: components<G>["schemas"]["MinesHintReason"];
            /**
             * Format: double
             * @description The chance of a mine there, from 0 to 1. It is 0 unless `reason` is `guess`.
             */
            risk: number;
            /** @description False if the position was too large to count, and `risk` is an estimate. */
            exact: boolean;
            /** @description The numbers that the reason speaks of. */
            numbers: components<G>["schemas"]["MinesPoint"][];
            /** @description The cells next to those numbers that are sure to be mines. */
            mines: components<G>["schemas"]["MinesPoint"][];
        };
        /**
         * @description `satisfied`: the number has all its mines. `pair`: the first number puts so many mines in the
         *     cells that it shares with the second that the second has all of its own. `cases`: no
         *     arrangement that fits the numbers has a mine there. `count`: the numbers need all the mines
         *     that are left. `guess`: no cell is sure to be safe, and this is the best try.
         * @enum {string}
         */
        MinesHintReason: "satisfied" | "pair" | "cases" | "count" | "guess";
        /**
         * @description What a covered cell is marked with.
         * @enum {string}
         */
        MinesMark: "flag" | "question" | "none";
        /**
         * @description Alone against the clock, 2 to 8 players racing on copies of one board, or 2 to 8 sharing one.
         * @enum {string}
         */
        MinesMode: "solo" | "battle" | "coop";
        /**
         * @description `ready` lasts until the first open, or for a battle's countdown.
         * @enum {string}
         */
        MinesPhaseKind: "ready" | "playing" | "ended";
        /**
         * @description A cell. `x` is the column and `y` the row, from 0.
         * @example {
         *       "x": 4,
         *       "y": 2
         *     }
         */
        MinesPoint: {
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
        };
        /**
         * @description 9×9 with 10 mines, 16×16 with 40, 30×16 with 99, or your own.
         * @enum {string}
         */
        MinesPreset: "beginner" | "intermediate" | "expert" | "custom";
        /** @description How a solo game, co-op or a battle ended. */
        MinesResult: components<G>["schemas"]["MinesSoloResult"] | components<G>["schemas"]["MinesCoopResult"] | components<G>["schemas"]["MinesBattleResult"];
        /** @description How far another player has come. */
        MinesRival: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /**
             * Format: int32
             * @description How many safe cells they have open, or in co-op have opened.
             * @example 87
             */
            opened: number;
            state: components<G>["schemas"]["MinesBoardState"];
        };
        /** @description Another player's board in a battle. */
        MinesRivalBoard: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description Until the end, a cell shows only when every person who is still racing has it open.
             * @example [
             *       "001..",
             *       "0012.",
             *       "0001.",
             *       "1101.",
             *       ".101."
             *     ]
             */
            rows: string[];
        };
        /**
         * @description Cells side by side, from column `x` of row `y` to the right.
         * @example {
         *       "x": 3,
         *       "y": 0,
         *       "cells": "1001"
         *     }
         */
        MinesRun: {
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            /** @description In the letters of a board's `rows`. */
            cells: string;
        };
        /**
         * @description A Minesweeper room's settings. With none, it is a solo game on the beginner board.
         * @example {
         *       "mode": "solo",
         *       "preset": "expert",
         *       "no_guess": true
         *     }
         */
        MinesSettings: {
            mode?: components<G>["schemas"]["MinesMode"] | null;
            preset?: components<G>["schemas"]["MinesPreset"] | null;
            /**
             * Format: int32
             * @description For `custom`.
             */
            width?: number | null;
            /**
             * Format: int32
             * @description For `custom`.
             */
            height?: number | null;
            /**
             * Format: int32
             * @description For `custom`, in place of `density`. It must leave room for the first click.
             */
            mines?: number | null;
            density?: components<G>["schemas"]["MinesDensity"] | null;
            first_click?: components<G>["schemas"]["MinesFirstClick"] | null;
            /**
             * @description Logic alone clears the board from the first click, which is then an opening. At most a
             *     quarter of the cells may be mines. A battle is always no-guess.
             */
            no_guess?: boolean | null;
            /**
             * @description For `custom`, in place of its figures: rows of `.` and `*`, which is a mine. Whoever sees the
             *     room's settings sees it, the first click may explode, and the game is never ranked.
             */
            layout?: string[] | null;
            /** @description With `layout`: a safe cell, which is marked as the place to begin. */
            start?: components<G>["schemas"]["MinesPoint"] | null;
            /**
             * Format: int32
             * @description For `coop`: how many mines the players may hit before they lose. 3 unless given.
             */
            lives?: number | null;
            /** @description For `solo`: an unranked game with `hint` and `undo`. */
            practice?: boolean | null;
            /** @description For `solo`: today's no-guess board, which is the same for everyone. */
            daily?: boolean | null;
        };
        /**
         * @description How a solo game ended.
         * @example {
         *       "won": true,
         *       "time_ms": 14250,
         *       "bbbv": 17,
         *       "clicks": 24,
         *       "ranked": true,
         *       "unranked_reason": null,
         *       "leaderboard": "mines-beginner"
         *     }
         */
        MinesSoloResult: {
            won: boolean;
            /**
             * Format: int64
             * @description From the first open.
             */
            time_ms: number;
            /**
             * Format: int32
             * @description The board's 3BV: its openings, plus the safe cells that touch none. 0 if none was opened.
             */
            bbbv: number;
            /**
             * Format: int32
             * @description Every `open`, `mark` and `chord`, whether it changed anything or not.
             */
            clicks: number;
            ranked: boolean;
            /** @description Null if the game ranks. */
            unranked_reason: components<G>["schemas"]["MinesUnrankedReason"] | null;
            /** @description The id of the leaderboard that the time went on, if it ranks. */
            leaderboard?: string | null;
        };
        /** @description Where a player finished a battle. */
        MinesStanding: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * Format: int32
             * @description From 1. Equal counts share a rank, and the next rank is left out.
             * @example 1
             */
            rank: number;
            /**
             * Format: int32
             * @example 216
             */
            opened: number;
            /**
             * Format: int64
             * @description Null for a player who did not clear the board.
             * @example 61480
             */
            time_ms: number | null;
            /**
             * Format: int32
             * @description Only 0.1.0's results lack it.
             * @example 88
             */
            clicks?: number | null;
        };
        /**
         * @description Why a solo game is on no leaderboard. Of several reasons, the first in this list is given.
         * @enum {string}
         */
        MinesUnrankedReason: "not_won" | "practice" | "custom_board" | "daily_retry" | "day_over" | "first_click" | "low_bbbv" | "outage" | "inhuman_pace";
        /** @description A match of Minesweeper, as one viewer may see it. */
        MinesView: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            game: "mines";
            match_id: components<G>["schemas"]["MatchId"];
            /**
             * Format: int64
             * @description The server's clock.
             */
            now: number;
            phase: {
                id: string;
                kind: components<G>["schemas"]["MinesPhaseKind"];
                /**
                 * Format: int64
                 * @description Null with no time limit, or while the clock is paused.
                 */
                ends_at: number | null;
            };
            /** @description The match's, which the room's settings may no longer give. Only 0.1.0's views lack it. */
            mode?: components<G>["schemas"]["MinesMode"] | null;
            practice?: boolean;
            daily?: boolean;
            /** @description You have no seat in this match. */
            watching?: boolean;
            /** @description Your own, or the one that you are watching. Null for a spectator of a battle or the daily board. */
            board: components<G>["schemas"]["MinesBoard"] | null;
            /** @description Every player but you, in the order of the seats. */
            rivals: components<G>["schemas"]["MinesRival"][];
            /** @description In a battle, once you have resigned or it is over. Until then it is empty. */
            rival_boards?: components<G>["schemas"]["MinesRivalBoard"][];
            /**
             * Format: int32
             * @description In co-op, how many more mines end the game.
             */
            lives?: number | null;
            /** @description In a practice game, the answer to `hint`, until the board changes. */
            hint?: components<G>["schemas"]["MinesHint"] | null;
            /** @description Null until the end. */
            result: components<G>["schemas"]["MinesResult"] | null;
        };
        /** @description The RFC 6902 operations that the server uses. `path` is a JSON pointer into your view. */
        PatchOperation: components<G>["schemas"]["PatchOperationAdd"] | components<G>["schemas"]["PatchOperationReplace"] | components<G>["schemas"]["PatchOperationRemove"];
        PatchOperationAdd: {
            path: string;
            value: unknown;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "add";
        };
        PatchOperationRemove: {
            path: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "remove";
        };
        PatchOperationReplace: {
            path: string;
            value: unknown;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "replace";
        };
        /**
         * @description The id of a player or a bot.
         * @example 7kq2m9x4c1vbn8ty
         */
        PlayerId: string;
        /**
         * @description `away` is a short absence, which costs nothing. After 30 s without a sign it is `gone`.
         * @enum {string}
         */
        Presence: "here" | "away" | "gone";
        /** @description The terms of a room that a site made through the server API. */
        Reservation: {
            /** @description Only these players may sit, and they need no invite or password. If it is empty, anyone may. */
            seats: components<G>["schemas"]["ReservedSeat"][];
            /**
             * Format: int64
             * @description From then on, the match starts by itself once every reserved seat is taken.
             * @example 1790000000000
             */
            starts_at: number | null;
            /** @description `starts_at` is set, and no match has started since it was. */
            start_pending: boolean;
            /**
             * Format: int64
             * @description The room lasts until then, even while it is empty.
             * @example 1790086400000
             */
            expires_at: number;
        };
        ReservedSeat: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description Null if they no longer have an account.
             * @example 민지
             */
            nickname: string | null;
        };
        Room: ByGame<G, {
            id: components<G>["schemas"]["RoomId"];
            /** @example Friday night */
            name: string;
            /** @example mafia */
            game: string;
            /** @description As the host sent them. */
            settings: G["Settings"];
            /** @description With the preset filled in. */
            effective_settings: G["Settings"];
            /** @description Whether a match that started now would count for a leaderboard, if it is really played. */
            rated: boolean;
            /** @description Null if it would. */
            unrated_reason: components<G>["schemas"]["UnratedReason"] | null;
            status: components<G>["schemas"]["RoomStatus"];
            visibility: components<G>["schemas"]["Visibility"];
            admits: components<G>["schemas"]["Admits"];
            /** @example false */
            has_password: boolean;
            /**
             * Format: int32
             * @description Seats for players and bots. Spectators take none.
             * @example 8
             */
            capacity: number;
            /** @description Null in a site's room that has no host. There, a host need not be a member. */
            host_id: components<G>["schemas"]["PlayerId"] | null;
            /** @description Null unless a site made the room. */
            reservation: components<G>["schemas"]["Reservation"] | null;
            /**
             * @description A site or an operator has stopped the running or latest match.
             * @example false
             */
            aborted: boolean;
            /**
             * @description There, as true, if a queue seated the running or latest match. While that runs, the host can't
             *     mute or kick its players.
             */
            from_queue?: boolean;
            /** @description Null unless a member has asked to take over from the host. */
            host_claim: components<G>["schemas"]["HostClaim"] | null;
            /**
             * @description Null unless you are a member.
             * @example k3x9tq7mw2
             */
            invite_code: string | null;
            /** @description The running or latest match. */
            match_id: components<G>["schemas"]["MatchId"] | null;
            /** @description In the order in which they came. */
            members: components<G>["schemas"]["Member"][];
            /** @description Only under `/play`, and left out while everyone is here. */
            presence?: components<G>["schemas"]["Absences"];
            /** @description Those who have left since they chatted here. Only under `/play`, and left out if empty. */
            former_members?: components<G>["schemas"]["Speaker"][];
            /** @description A moderator has muted you. Only under `/play`, and left out if none has. */
            your_mute?: components<G>["schemas"]["SanctionNotice"];
        }>;
        /**
         * @description The id of a room.
         * @example r5d0w3hj6pz1ae4s
         */
        RoomId: string;
        /**
         * @description A room is `playing` exactly while its latest match has no stored result.
         * @enum {string}
         */
        RoomStatus: "waiting" | "playing";
        /**
         * @description A ban keeps a player out. A mute takes their chat and their sound, and lets them play on.
         * @enum {string}
         */
        SanctionKind: "ban" | "mute";
        /** @description A sanction that is in force, as its player is told of it. */
        SanctionNotice: {
            kind: components<G>["schemas"]["SanctionKind"];
            /**
             * @description In the moderator's words. It is empty if the command line gave none.
             * @example Insults in chat
             */
            reason: string;
            /**
             * Format: int64
             * @description Null if it is for good.
             * @example 1790000600000
             */
            ends_at: number | null;
        };
        /** @description Your command is stored. The frames that it caused came before this one. */
        ServerFrameAck: {
            id: components<G>["schemas"]["CommandId"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ack";
        };
        /** @description Where another player points now. A snapshot has no cursors. */
        ServerFrameCursor: {
            player_id: components<G>["schemas"]["PlayerId"];
            at: components<G>["schemas"]["Cursor"] | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "cursor";
        };
        /** @description Your command changed nothing, unless `code` is `unavailable`: then send it again. */
        ServerFrameError: {
            /** @description Null if the frame had no readable id. */
            id: components<G>["schemas"]["CommandId"] | null;
            code: string;
            detail: string;
            /** @description As in a `Problem`. */
            field?: string;
            /** @description As in a `Problem`. */
            reason?: string;
            /** @description As in a `Problem`. */
            limit?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
        };
        /** @description Appends to your log. */
        ServerFrameEvent: {
            event: G["Event"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "event";
        };
        /** @description Your media grants have changed: ask for them again. */
        ServerFrameMedia: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "media";
        };
        /** @description RFC 6902 operations on your view. */
        ServerFramePatch: {
            ops: components<G>["schemas"]["PatchOperation"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "patch";
        };
        /** @description Replaces your view, at each new phase and at the end. */
        ServerFramePhase: {
            view: G["View"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "phase";
        };
        /** @description Answers your `ping`. */
        ServerFramePong: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
        };
        /** @description Replaces your room. */
        ServerFrameRoom: {
            room: components<G>["schemas"]["Room"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "room";
        };
        /** @description Replaces all that you hold. It comes after hello, and when a match starts. */
        ServerFrameSnapshot: {
            room: components<G>["schemas"]["Room"];
            /** @description Null before the first match. An ended match stays until the next one starts. */
            view: G["View"] | null;
            /** @description The events that you were allowed to see, in order, with each channel's last 200 lines. */
            log: G["Event"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
        };
        Settings: components<G>["schemas"]["MafiaSettings"] | components<G>["schemas"]["MinesSettings"];
        /** @description Someone who has chatted in a room, as they were known there. */
        Speaker: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /** @example #e6553a */
            color: string;
        };
        /**
         * @description Why a match moves no leaderboard. A room gives the reasons up to `private` beforehand. A
         *     `spoiled` match, which someone left before it was really played, moves that player alone.
         * @enum {string}
         */
        UnratedReason: "mode" | "practice" | "custom_board" | "custom_roles" | "custom_rules" | "short_phases" | "bots" | "private" | "abandoned" | "spoiled" | "not_played" | "not_believable" | "kicked" | "draw";
        /**
         * @example {
         *       "game": "mafia",
         *       "match_id": "m8f2g7y0tk3cq9xn",
         *       "now": 1790000000000,
         *       "phase": {
         *         "id": "m8f2g7y0tk3cq9xn.1",
         *         "kind": "reveal",
         *         "ends_at": 1790000008000
         *       },
         *       "turn": 0,
         *       "deal": {
         *         "citizen": 1,
         *         "doctor": 1,
         *         "mafia": 1,
         *         "police": 1
         *       },
         *       "you": {
         *         "player_id": "7kq2m9x4c1vbn8ty",
         *         "role": "citizen",
         *         "team": "town",
         *         "alive": true,
         *         "actions": [
         *           "confirm"
         *         ],
         *         "targets": [],
         *         "selection": null,
         *         "selected_by": [],
         *         "minigame_pick": null,
         *         "minigames_left": null,
         *         "confirmed": false,
         *         "channels": [
         *           "table"
         *         ],
         *         "mission": null,
         *         "mission_failed": false,
         *         "watching": null,
         *         "allies": [],
         *         "abilities": []
         *       },
         *       "players": [
         *         {
         *           "player_id": "7kq2m9x4c1vbn8ty",
         *           "nickname": "민지",
         *           "color": "#e6553a",
         *           "alive": true,
         *           "connected": true,
         *           "muted": false,
         *           "fouls": 0,
         *           "role": "citizen"
         *         },
         *         {
         *           "player_id": "a3h8w5n0ze6sd2jr",
         *           "nickname": "Theo",
         *           "color": "#3a8fe6",
         *           "alive": true,
         *           "connected": true,
         *           "muted": false,
         *           "fouls": 0,
         *           "role": null
         *         },
         *         {
         *           "player_id": "p9c4f1t7bx0gm5vq",
         *           "nickname": "Amara",
         *           "color": "#3fb56b",
         *           "alive": true,
         *           "connected": true,
         *           "muted": false,
         *           "fouls": 0,
         *           "role": null
         *         },
         *         {
         *           "player_id": "e2y6k8r3dn7w1hs0",
         *           "nickname": "Yuki",
         *           "color": "#b05ad9",
         *           "alive": true,
         *           "connected": true,
         *           "muted": false,
         *           "fouls": 0,
         *           "role": null
         *         }
         *       ],
         *       "votes": [],
         *       "accused": null,
         *       "verdicts": [],
         *       "speaker": null,
         *       "interjecting": [],
         *       "nominees": [],
         *       "narrator": null,
         *       "controls": null,
         *       "minigame": null,
         *       "result": null
         *     }
         */
        View: components<G>["schemas"]["MafiaView"] | components<G>["schemas"]["MinesView"];
        /**
         * @description A private room is left out of search and quick join, and needs its invite code.
         * @enum {string}
         */
        Visibility: "public" | "private";
        /** @example {} */
        Acceptance: {
            /** @description The offer that you were shown. Without it, whichever you have now. */
            offer_id?: string | null;
        };
        Accepted: {
            /** @description Your view with the command in it. Null before the room's first match. */
            view: G["View"] | null;
        };
        /** @description Whoever asked for a change. */
        Actor: {
            kind: components<G>["schemas"]["ActorKind"];
            /**
             * @description The key's or the player's id. Null for the command line.
             * @example c6v1n9d4s0kq7wxe
             */
            id: string | null;
            /**
             * @description The key's name, or the player's as it is now. Null for the command line and a deleted player.
             * @example league site
             */
            name: string | null;
        };
        /** @enum {string} */
        ActorKind: "key" | "staff" | "command_line";
        Analysis: components<G>["schemas"]["MinesAnalysis"];
        /**
         * @example {
         *       "player_id": "7kq2m9x4c1vbn8ty",
         *       "rights": [
         *         "reports",
         *         "sanctions"
         *       ]
         *     }
         */
        Appointment: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @description Unless given, your own. */
            rights?: components<G>["schemas"]["Scope"][] | null;
        };
        /** @description One change that was made through the server API or `madang admin`. */
        AuditEntry: {
            id: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            actor: components<G>["schemas"]["Actor"];
            /** @example room.created */
            action: string;
            /**
             * @description The id of what was changed.
             * @example r5d0w3hj6pz1ae4s
             */
            target: string;
            /**
             * @description If that is a player who still has an account, their nickname as it is now.
             * @example 민지
             */
            target_name: string | null;
            details: {
                [key: string]: unknown;
            };
        };
        /** @description A player's row on an all-time board of times. */
        BestTime: {
            /** @example mines-beginner */
            board: string;
            /**
             * Format: int64
             * @description In milliseconds.
             * @example 14250
             */
            value: number;
            /**
             * Format: int64
             * @description Null while they are banned.
             * @example 41
             */
            rank: number | null;
            /** @description Null if the match is private. */
            match_id: components<G>["schemas"]["MatchId"] | null;
        };
        BlockedPlayer: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
        };
        /**
         * @description What a board's `value` is: a `rating` in points, highest first, or a `time` in milliseconds,
         *     lowest first.
         * @enum {string}
         */
        BoardKind: "rating" | "time";
        /**
         * @example {
         *       "wanted": true
         *     }
         */
        BotChoice: {
            /** @description True unless given. */
            wanted?: boolean | null;
        };
        /**
         * @example {
         *       "count": 7
         *     }
         */
        BotCount: {
            /**
             * Format: int32
             * @description How many bots the room is to have, those that it has already included.
             */
            count: number;
        };
        /** @description A channel that a game may open. */
        ChannelCard: {
            id: components<G>["schemas"]["Channel"];
            label: components<G>["schemas"]["Text"];
            /** @description Only some members get it, so a client marks it as private. */
            secret: boolean;
            /** @description Its chat has no `from`, its voices go under random names, and it has no cameras. */
            anonymous: boolean;
        };
        ChosenMember: {
            player_id: components<G>["schemas"]["PlayerId"];
        };
        /**
         * @description Why the server closed a socket.
         *
         *     | code | reason |
         *     |---|---|
         *     | 1009 | a frame was over 16 KiB |
         *     | 1012 | the server is restarting or recovering: reconnect |
         *     | 1013 | too many connections, pings or fragments: wait, and reconnect |
         *     | 4400 | no hello within 5 s, no answer to pings, or not WebSocket frames |
         *     | 4401 | no hello with a valid access token, or its session has ended |
         *     | 4403 | you are not in this room |
         *     | 4408 | you read too slowly: reconnect for a fresh snapshot |
         *     | 4429 | you opened a sixth socket, and this was your oldest |
         * @enum {integer}
         */
        CloseCode: 1009 | 1012 | 1013 | 4400 | 4401 | 4403 | 4408 | 4429;
        /**
         * @example {
         *       "password": "lanterns over the yard"
         *     }
         */
        Confirmation: {
            /** @description Your password, if you have one. */
            password?: string | null;
        };
        CreatedKey: {
            /** @example c6v1n9d4s0kq7wxe */
            id: string;
            /**
             * @description Shown this once. Only its hash is stored.
             * @example mdk_…
             */
            key: string;
        };
        CreatedReport: {
            /** @example p3b8w1e6n0zr5tqd */
            id: string;
        };
        CreatedWebhook: {
            id: string;
            /**
             * @description What deliveries are signed with. It is shown this once.
             * @example whsec_…
             */
            secret: string;
        };
        /**
         * @example {
         *       "username": "minji",
         *       "password": "lanterns over the yard"
         *     }
         */
        Credentials: {
            username: components<G>["schemas"]["TypedUsername"];
            password: string;
        };
        /** @description A game's challenge of today. */
        DailyChallenge: {
            /**
             * @description In UTC.
             * @example 2026-09-21
             */
            day: string;
            /**
             * Format: int64
             * @description When the next begins, and this one's replays open.
             * @example 1790035200000
             */
            ends_at: number;
            /**
             * @description The id of its leaderboard.
             * @example mines-daily
             */
            board: string;
            /** @description Your ranked try. Null until it has ended, and without a token. */
            match_id: components<G>["schemas"]["MatchId"] | null;
            /** @description Yours, or zeros without a token. */
            streak: components<G>["schemas"]["DailyStreak"];
        };
        /** @description Days in a row on which a player won their first try before the day was over. */
        DailyStreak: {
            /**
             * Format: int64
             * @description It stands until the first try of today is lost, or today ends without one.
             * @example 4
             */
            current: number;
            /**
             * Format: int64
             * @example 11
             */
            best: number;
        };
        /** @description One message to one webhook. */
        Delivery: {
            /** @description The `webhook-id` of each attempt. */
            id: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            status: components<G>["schemas"]["DeliveryStatus"];
            /**
             * Format: int64
             * @description The earliest time of the next attempt. Null unless it is pending.
             */
            next_attempt_at: number | null;
            /** @description Oldest first. */
            attempts: components<G>["schemas"]["DeliveryAttempt"][];
            message: components<G>["schemas"]["WebhookMessage"];
        };
        /** @description One try at a delivery. */
        DeliveryAttempt: {
            /**
             * Format: int64
             * @example 1790000000000
             */
            at: number;
            /**
             * Format: int64
             * @example 42
             */
            duration_ms: number;
            /**
             * Format: int32
             * @description The receiver's HTTP status. Null if it gave no answer.
             * @example 204
             */
            status: number | null;
            /** @description Why it gave none. */
            error: string | null;
        };
        /**
         * @description A `failed` delivery is tried no more.
         * @enum {string}
         */
        DeliveryStatus: "pending" | "delivered" | "failed";
        /** @description A trophy that a player has. */
        EarnedTrophy: {
            /**
             * @description `GET /trophies` describes it.
             * @example mafia-save
             */
            id: string;
            /** @description If the match is private, it is null for all but the player. It is null for a season's trophy. */
            match_id: components<G>["schemas"]["MatchId"] | null;
            /** @description The season that gave it, if one did. Each season may give the same trophy again. */
            season_id?: string;
            /**
             * Format: int64
             * @example 1790000900000
             */
            earned_at: number;
        };
        /** @description A line of chat that a report keeps. It is a stored format too. */
        EvidenceLine: {
            /**
             * Format: int64
             * @description Null for a line from between matches.
             * @example 1790000000000
             */
            at: number | null;
            channel: components<G>["schemas"]["Channel"];
            /** @description Who wrote it, also on an anonymous channel. */
            from: components<G>["schemas"]["PlayerId"];
            /**
             * @description Null if their account had gone.
             * @example 민지
             */
            nickname: string | null;
            /** @example It was quiet. Too quiet. */
            text: string;
            /**
             * @description Not everyone could read it, or see who wrote it.
             * @example false
             */
            secret: boolean;
        };
        /** @description A match that is over. */
        FinishedMatch: ByGame<G, {
            match_id: components<G>["schemas"]["MatchId"];
            /** @example mafia */
            game: string;
            /** @description With the preset filled in. */
            settings: G["Settings"];
            /**
             * Format: int64
             * @example 1790000000000
             */
            started_at: number;
            /**
             * Format: int64
             * @example 1790000900000
             */
            ended_at: number;
            /**
             * @description It was given up, and nobody won or lost.
             * @example false
             */
            abandoned: boolean;
            /**
             * @description An operator has ruled that it counts for nothing.
             * @example false
             */
            struck: boolean;
            /** @description Why it moved no leaderboard, or only for those who left it early. Null if it could count. */
            unrated_reason: components<G>["schemas"]["UnratedReason"] | null;
            /** @description The seasons in which it counts. One may take a match that has an `unrated_reason`. */
            seasons: components<G>["schemas"]["SeasonLink"][];
            /** @description False once its replay is deleted. */
            has_replay: boolean;
            /**
             * @description Only those who played in it can see it.
             * @example false
             */
            private: boolean;
            /**
             * Format: int64
             * @description For a try at a daily challenge, when its replay and analysis open. Null once they have.
             */
            closed_until: number | null;
            /** @description Null if the match was abandoned and its state could not be recovered. */
            result: G["GameResult"] | null;
            /** @description In the order of the seats. */
            players: components<G>["schemas"]["MatchPlayer"][];
        }>;
        /**
         * @example {
         *       "flow": "eyJwcm92aWRlciI6…",
         *       "state": "Qm3x0v7L…",
         *       "code": "NhhvTDYs…"
         *     }
         */
        FlowFinish: {
            flow: string;
            /** @description From the query with which the player came back, as is `code`. */
            state: string;
            code: string;
        };
        /**
         * @example {
         *       "redirect_uri": "https://play.example.com/"
         *     }
         */
        FlowStart: {
            /** @description Your page, to which the provider sends the player back. It must be registered there. */
            redirect_uri: string;
            /** @description Adds the provider as a way in for the token's player, in place of signing in. */
            link?: boolean;
            /** @description To link, a player who has a password needs it. */
            password?: string | null;
        };
        /** @description A game that this server hosts. */
        GameCard: {
            /** @example mafia */
            id: string;
            /**
             * Format: int32
             * @description The version of its rules that a new match is played by.
             */
            rules_version: number;
            min_players: number;
            max_players: number;
            presets: components<G>["schemas"]["PresetCard"][];
            /** @description Empty in a game without roles. */
            roles: components<G>["schemas"]["RoleCard"][];
            /** @description `table` comes first. */
            channels: components<G>["schemas"]["ChannelCard"][];
            /** @description The `type` of the command, with no fields, by which a player gives up. */
            resign_command: string | null;
            /** @description Only a game that is a script has it. */
            script?: components<G>["schemas"]["ScriptCard"];
        };
        GameResult: components<G>["schemas"]["MafiaResult"] | components<G>["schemas"]["MinesResult"];
        /** @description A player's matches of one game, without those that were abandoned. */
        GameStats: ByGame<G, {
            /** @example mafia */
            game: string;
            /**
             * Format: int64
             * @example 12
             */
            played: number;
            /**
             * Format: int64
             * @example 7
             */
            won: number;
            /**
             * Format: int64
             * @description Wins since their last loss.
             * @example 2
             */
            streak: number;
            /**
             * Format: int64
             * @example 3
             */
            best_streak: number;
            /** @description Zeros in a game without a daily challenge. */
            daily_streak: components<G>["schemas"]["DailyStreak"];
            roles: components<G>["schemas"]["RoleStats"][];
            best_times: components<G>["schemas"]["BestTime"][];
        }>;
        /** @description The server at one moment, or each figure's highest value in a stretch of time. */
        Gauges: {
            /**
             * Format: int64
             * @description People in rooms, spectators included.
             * @example 31
             */
            players: number;
            /**
             * Format: int64
             * @example 6
             */
            rooms: number;
            /**
             * Format: int64
             * @example 4
             */
            running_matches: number;
            /**
             * Format: int64
             * @description How long the database took over the plainest query, rounded up.
             * @example 1
             */
            database_ms: number;
            /**
             * Format: int64
             * @description Finished matches that the rankings have yet to take in.
             * @example 0
             */
            waiting_results: number;
            /**
             * Format: int64
             * @description Webhook deliveries that have neither succeeded nor been given up.
             * @example 0
             */
            waiting_deliveries: number;
        };
        /** @description A way into one channel's media room. */
        Grant: {
            channel: components<G>["schemas"]["Channel"];
            /** @description Whether those in it go under random names. Disguise your voice before you send it here. */
            anonymous: boolean;
            /**
             * @description The address for the browser to dial.
             * @example wss://play.example.com
             */
            url: string;
            token: string;
            /** @description What you may send. */
            publish: components<G>["schemas"]["Source"][];
            /** @description Whether you get the others' streams. */
            subscribe: boolean;
        };
        GuestSignIn: {
            nickname: components<G>["schemas"]["Nickname"];
        };
        /**
         * @example {
         *       "camera": true,
         *       "microphone": true
         *     }
         */
        JoinRequest: {
            /** @description Needed if the room `has_password`, even with an invite. */
            password?: string | null;
            /** @description Needed if the room is private. */
            invite_code?: string | null;
            /** @description Watch without taking a seat. It is the only way into a running match. */
            spectate?: boolean | null;
            /** @description Whether you mean to use a camera. True at first, unless given. */
            camera?: boolean | null;
            /** @description Whether you mean to use a microphone. True at first, unless given. */
            microphone?: boolean | null;
        };
        /**
         * @example {
         *       "player_id": "7kq2m9x4c1vbn8ty",
         *       "new_invite": true
         *     }
         */
        Kick: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @description Also replace the room's `invite_code`, so that they can't bring it back as a new guest. */
            new_invite?: boolean | null;
        };
        /** @description Someone who is kept out of a room. */
        KickedPlayer: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
        };
        /** @description A leaderboard that this server keeps. */
        Leaderboard: ByGame<G, {
            /** @example mines-expert */
            id: string;
            /** @example mines */
            game: string;
            kind: components<G>["schemas"]["BoardKind"];
            name: components<G>["schemas"]["Text"];
            periods: components<G>["schemas"]["Period"][];
        }>;
        /** @description A player on a leaderboard. */
        LeaderboardRow: {
            /**
             * Format: int64
             * @description From 1. Of equal times the earlier leads, and equal ratings or points share a rank.
             * @example 1
             */
            rank: number;
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /**
             * @description The operator's site vouches for the name.
             * @example false
             */
            verified: boolean;
            /**
             * Format: int64
             * @description Milliseconds or points, as the board's `kind` or the season's `scoring` says.
             * @example 14250
             */
            value: number;
            /** @description The match that set the time, or last changed the rating. Null if it is private. */
            match_id: components<G>["schemas"]["MatchId"] | null;
            /**
             * Format: int64
             * @description Only on a season's board: how many of their matches have counted.
             */
            played?: number;
            /**
             * Format: int64
             * @description Only on a season's board: how many of those they won.
             */
            won?: number;
            /** @description The id of the trophy that a season gave them, if it did. */
            trophy?: string;
        };
        /** @description One sign-in of yours that still lasts. */
        Login: {
            /**
             * @description Its access tokens have this in `sid`.
             * @example Qm3x0v7LkP2aZt9c
             */
            id: string;
            /**
             * @description The browser and the system, where they are known.
             * @example Firefox, Android
             */
            device: string | null;
            /**
             * Format: int64
             * @description Null if it began under version 0.1.0.
             * @example 1790000000000
             */
            created_at: number | null;
            /**
             * Format: int64
             * @description When it last got an access token.
             * @example 1790000000000
             */
            refreshed_at: number;
            /** @description Whether it is the one that asks. */
            current: boolean;
        };
        /**
         * @description A move in Mafia. `you.actions` lists the types that you may send now, and `controls.actions`
         *     the narrator's.
         * @example {
         *       "type": "select",
         *       "target": "7kq2m9x4c1vbn8ty"
         *     }
         */
        MafiaCommand: components<G>["schemas"]["MafiaCommandSelect"] | components<G>["schemas"]["MafiaCommandVerdict"] | components<G>["schemas"]["MafiaCommandConfirm"] | components<G>["schemas"]["MafiaCommandMinigame"] | components<G>["schemas"]["MafiaCommandClick"] | components<G>["schemas"]["MafiaCommandPress"] | components<G>["schemas"]["MafiaCommandGesture"] | components<G>["schemas"]["MafiaCommandBestMove"] | components<G>["schemas"]["MafiaCommandInterject"] | components<G>["schemas"]["MafiaCommandPause"] | components<G>["schemas"]["MafiaCommandResume"] | components<G>["schemas"]["MafiaCommandExtend"] | components<G>["schemas"]["MafiaCommandAdvance"] | components<G>["schemas"]["MafiaCommandGiveFloor"] | components<G>["schemas"]["MafiaCommandMute"] | components<G>["schemas"]["MafiaCommandFoul"] | components<G>["schemas"]["MafiaCommandKill"] | components<G>["schemas"]["MafiaCommandRevive"] | components<G>["schemas"]["MafiaCommandHandOver"];
        /**
         * @description Something that happened in Mafia. Everyone is told, unless its description says otherwise. A
         *     narrator is told what is for the record too.
         * @example {
         *       "type": "killed",
         *       "player_id": "7kq2m9x4c1vbn8ty"
         *     }
         */
        MafiaEvent: components<G>["schemas"]["MafiaEventPhaseBegan"] | components<G>["schemas"]["MafiaEventPackUsed"] | components<G>["schemas"]["MafiaEventKilled"] | components<G>["schemas"]["MafiaEventRevived"] | components<G>["schemas"]["MafiaEventQuietNight"] | components<G>["schemas"]["MafiaEventInvestigation"] | components<G>["schemas"]["MafiaEventFinding"] | components<G>["schemas"]["MafiaEventNoResult"] | components<G>["schemas"]["MafiaEventRoleChanged"] | components<G>["schemas"]["MafiaEventLinked"] | components<G>["schemas"]["MafiaEventMarked"] | components<G>["schemas"]["MafiaEventScoop"] | components<G>["schemas"]["MafiaEventRoleRevealed"] | components<G>["schemas"]["MafiaEventMuted"] | components<G>["schemas"]["MafiaEventMissionGiven"] | components<G>["schemas"]["MafiaEventMissionDone"] | components<G>["schemas"]["MafiaEventMissionFailed"] | components<G>["schemas"]["MafiaEventMinigameBegan"] | components<G>["schemas"]["MafiaEventMinigameEnded"] | components<G>["schemas"]["MafiaEventVotesCast"] | components<G>["schemas"]["MafiaEventVotesCounted"] | components<G>["schemas"]["MafiaEventNominated"] | components<G>["schemas"]["MafiaEventNoNomination"] | components<G>["schemas"]["MafiaEventVerdictsCast"] | components<G>["schemas"]["MafiaEventExecuted"] | components<G>["schemas"]["MafiaEventAcquitted"] | components<G>["schemas"]["MafiaEventTrialCancelled"] | components<G>["schemas"]["EventLeft"] | components<G>["schemas"]["MafiaEventPutForward"] | components<G>["schemas"]["MafiaEventNoVote"] | components<G>["schemas"]["MafiaEventTied"] | components<G>["schemas"]["MafiaEventAllStay"] | components<G>["schemas"]["MafiaEventSuspectsNamed"] | components<G>["schemas"]["MafiaEventFouled"] | components<G>["schemas"]["MafiaEventRemoved"] | components<G>["schemas"]["MafiaEventNarrated"] | components<G>["schemas"]["MafiaEventNarratorPresence"] | components<G>["schemas"]["MafiaEventClockResumed"] | components<G>["schemas"]["MafiaEventTold"] | components<G>["schemas"]["MafiaEventDealt"] | components<G>["schemas"]["MafiaEventNightChoices"] | components<G>["schemas"]["MafiaEventExplained"] | components<G>["schemas"]["MafiaEventSaved"] | components<G>["schemas"]["MafiaEventGestureShown"] | components<G>["schemas"]["MafiaEventMinigameScores"];
        /** @description Someone who had a seat in a match. */
        MatchPlayer: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description Only the server API gives it. Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id?: string | null;
            /**
             * @description As it is now. Null if they no longer have an account.
             * @example 민지
             */
            nickname: string | null;
            /**
             * @description The operator's site vouches for the name.
             * @example false
             */
            verified: boolean;
            /** @example #e6553a */
            color: string;
            /** @example false */
            bot: boolean;
            won: boolean;
            /**
             * @description They left while they were still in play.
             * @example false
             */
            left: boolean;
            /**
             * @description Null in a game without roles, and if the match was abandoned.
             * @example doctor
             */
            role: string | null;
            /**
             * @description The ids of the trophies that this match brought them.
             * @example [
             *       "mafia-save"
             *     ]
             */
            trophies: string[];
            /** @description Null if the match did not rate them. */
            rating: components<G>["schemas"]["RatingChange"] | null;
        };
        Me: {
            id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /** @description A guest has no password or provider: only their refresh token or a recovery code lets them in. */
            guest: boolean;
            /**
             * @description The operator's site vouches for their name.
             * @example false
             */
            verified: boolean;
            /**
             * @description What you sign in with. Null if you have no password.
             * @example minji
             */
            username: string | null;
            /** @description The room that you are in. */
            room_id: components<G>["schemas"]["RoomId"] | null;
            /** @description The ids of the providers that you can sign in with. */
            providers: string[];
            has_recovery_code: boolean;
            /** @description The parts of the server API that your token opens. Empty unless you are staff. */
            rights: components<G>["schemas"]["Scope"][];
            /** @description Null unless a moderator has muted you. */
            mute: components<G>["schemas"]["SanctionNotice"] | null;
        };
        MediaGrants: {
            provider: components<G>["schemas"]["Provider"];
            /** @description One for each channel that you may be in now. */
            grants: components<G>["schemas"]["Grant"][];
        };
        Membership: {
            status: components<G>["schemas"]["MembershipStatus"];
        };
        /** @enum {string} */
        MembershipStatus: "member" | "kicked" | "outside";
        /**
         * @description The site's own notes on a room: any object of up to 4,096 bytes. No player sees it.
         * @example {
         *       "round": 3,
         *       "table": 1
         *     }
         */
        Metadata: {
            [key: string]: unknown;
        };
        /** @description An `open` or a `chord`, judged by what was open on its player's board then. */
        MinesAnalysedMove: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * Format: int64
             * @example 1790000038000
             */
            at: number;
            action: components<G>["schemas"]["MinesAction"];
            /** Format: int32 */
            x: number;
            /** Format: int32 */
            y: number;
            /**
             * Format: double
             * @description The chance that it hit a mine, from 0 to 1. It is 0 for a move that opened nothing.
             * @example 0.25
             */
            risk: number;
            /**
             * Format: double
             * @description The least risk on the board.
             * @example 0
             */
            best_risk: number;
            /** @description False past the bound on work, where the two are estimates. */
            exact: boolean;
            /** @description Whether it did hit a mine. */
            hit: boolean;
            verdict: components<G>["schemas"]["MinesVerdict"];
        };
        /** @description The risks that were taken in a match of Minesweeper. */
        MinesAnalysis: {
            /** @description Each `open` and `chord`, in order. With `move`, only that one. */
            moves: components<G>["schemas"]["MinesAnalysedMove"][];
            /** @description With `move`: each cell's chance of a mine just before it, by row, and 0 for an open cell. */
            chances: number[][] | null;
        };
        /**
         * @description A move in Minesweeper. `x` is the column and `y` the row, from 0.
         * @example {
         *       "type": "open",
         *       "x": 4,
         *       "y": 2
         *     }
         */
        MinesCommand: components<G>["schemas"]["MinesCommandOpen"] | components<G>["schemas"]["MinesCommandMark"] | components<G>["schemas"]["MinesCommandChord"] | components<G>["schemas"]["MinesCommandResign"] | components<G>["schemas"]["MinesCommandHint"] | components<G>["schemas"]["MinesCommandUndo"];
        /**
         * @description Something that happened in Minesweeper. Those for the record only are seen in replays alone:
         *     writing their `changes` over covered boards, in order, draws the match.
         * @example {
         *       "type": "resigned",
         *       "player_id": "7kq2m9x4c1vbn8ty"
         *     }
         */
        MinesEvent: components<G>["schemas"]["MinesEventBoardSet"] | components<G>["schemas"]["MinesEventMinesLaid"] | components<G>["schemas"]["MinesEventClockStarted"] | components<G>["schemas"]["MinesEventMoved"] | components<G>["schemas"]["MinesEventShown"] | components<G>["schemas"]["MinesEventFrozen"] | components<G>["schemas"]["MinesEventUndone"] | components<G>["schemas"]["MinesEventResumed"] | components<G>["schemas"]["MinesEventLifeLost"] | components<G>["schemas"]["MinesEventResigned"] | components<G>["schemas"]["EventLeft"];
        /**
         * @description `forced_guess`: no cell was safe, and this was within 0.05 of the least risk, so a mine here
         *     was luck. `poor_guess`: it was riskier than that. `needless_guess`: a safe cell was there.
         *     `unknown`: the risk is an estimate.
         * @enum {string}
         */
        MinesVerdict: "safe" | "forced_guess" | "poor_guess" | "needless_guess" | "unknown";
        NewBlock: {
            player_id: components<G>["schemas"]["PlayerId"];
        };
        /**
         * @example {
         *       "name": "league site",
         *       "scopes": [
         *         "sessions",
         *         "rooms"
         *       ]
         *     }
         */
        NewKey: {
            /** @description What it is for, in 1 to 40 characters. */
            name: string;
            /** @description Unless given, your own. */
            scopes?: components<G>["schemas"]["Scope"][] | null;
        };
        /**
         * @description A pack to check and keep.
         * @example {
         *       "pack": {
         *         "name": "House rules",
         *         "roles": [
         *           {
         *             "id": "tough",
         *             "name": "Tough",
         *             "team": "town",
         *             "passives": [
         *               {
         *                 "type": "immune",
         *                 "to": "attack",
         *                 "times": 2
         *               }
         *             ]
         *           }
         *         ]
         *       }
         *     }
         */
        NewPack: {
            /** @description In the game's own form, which for Mafia is `MafiaPack`. */
            pack: {
                [key: string]: unknown;
            };
        };
        /**
         * @example {
         *       "player_id": "7kq2m9x4c1vbn8ty",
         *       "reason": "abuse",
         *       "text": "Insults"
         *     }
         */
        NewReport: {
            player_id: components<G>["schemas"]["PlayerId"];
            reason: components<G>["schemas"]["ReportReason"];
            /** @description At most 500 characters. Staff can read it at once, and may be playing, so name no role. */
            text?: string | null;
            /** @description A finished match of yours to take the evidence from. */
            match_id?: components<G>["schemas"]["MatchId"] | null;
        };
        /**
         * @example {
         *       "name": "Friday night",
         *       "game": "mafia",
         *       "settings": {
         *         "preset": "octopus"
         *       }
         *     }
         */
        NewRoom: ByGame<G, {
            name: components<G>["schemas"]["RoomName"];
            /** @description An `id` from `GET /games`. */
            game: string;
            settings: G["Settings"];
            /** @description `public` unless given. A solo room is always private. */
            visibility?: components<G>["schemas"]["Visibility"] | null;
            /** @description `anyone` unless given. */
            admits?: components<G>["schemas"]["Admits"] | null;
            /** @description At most 128 characters. An empty one is none, and one of spaces is refused. */
            password?: string | null;
            /**
             * Format: int32
             * @description Seats for players and bots, within what the game allows: 8 unless given, and 1 for solo.
             */
            capacity?: number | null;
            /** @description Whether you mean to use a camera. True unless given. */
            camera?: boolean | null;
            /** @description Whether you mean to use a microphone. True unless given. */
            microphone?: boolean | null;
        }>;
        /**
         * @example {
         *       "player_id": "7kq2m9x4c1vbn8ty",
         *       "kind": "mute",
         *       "reason": "Insults in chat",
         *       "seconds": 600
         *     }
         */
        NewSanction: {
            player_id: components<G>["schemas"]["PlayerId"];
            kind: components<G>["schemas"]["SanctionKind"];
            /** @description 1 to 500 characters, which the player is shown. */
            reason: string;
            /**
             * Format: int64
             * @description How long it lasts, up to ten years. Without it, for good.
             */
            seconds?: number | null;
        };
        /**
         * @example {
         *       "name": "Winter league",
         *       "game": "mafia",
         *       "settings": {
         *         "preset": "octopus"
         *       },
         *       "starts_at": 1798761600000,
         *       "ends_at": 1806537600000,
         *       "scoring": "points"
         *     }
         */
        NewSeason: ByGame<G, {
            name: components<G>["schemas"]["SeasonName"];
            /** @description An `id` from `GET /games`. */
            game: string;
            /**
             * Format: int64
             * @description If it is past, the matches since then count too.
             */
            starts_at: number;
            /** Format: int64 */
            ends_at: number;
            /**
             * @description A room with just these counts, even if the game does not rate them. So does a room with
             *     rated settings that agree with each field that is given here. Without it, any rated ones count.
             */
            settings?: G["Settings"] | null;
            /** @description Unless given, `rating`, or `points` if `points` is given or the settings are for one player. */
            scoring?: components<G>["schemas"]["SeasonScoring"] | null;
            /** @description Unless given, 3 for a win, 0 for a loss and -1 for leaving. */
            points?: components<G>["schemas"]["SeasonPoints"] | null;
            /**
             * Format: int64
             * @description With `points`: how many of a player's matches in players' rooms count in one day, from 1 to
             *     1,000. 20 unless given.
             */
            daily_matches?: number | null;
            /** @description Unless given, `public`, or `reserved` if `metadata` is given. */
            rooms?: components<G>["schemas"]["SeasonRooms"] | null;
            /** @description Only rooms whose own `metadata` has these fields, with these values, count. */
            metadata?: components<G>["schemas"]["Metadata"] | null;
        }>;
        /**
         * @example {
         *       "name": "Table 1",
         *       "game": "mafia",
         *       "settings": {
         *         "preset": "octopus"
         *       },
         *       "visibility": "private",
         *       "metadata": {
         *         "round": 3,
         *         "table": 1
         *       }
         *     }
         */
        NewServerRoom: ByGame<G, {
            name: components<G>["schemas"]["RoomName"];
            /** @description An `id` from `GET /games`. */
            game: string;
            settings: G["Settings"];
            /** @description `public` unless given. */
            visibility?: components<G>["schemas"]["Visibility"] | null;
            /** @description `anyone` unless given. It does not hold for those in `seats`, or for the host. */
            admits?: components<G>["schemas"]["Admits"] | null;
            password?: string | null;
            /**
             * Format: int32
             * @description Unless given, the game's usual number of seats, or as many as `seats` and `bots` need.
             */
            capacity?: number | null;
            /** @description Only these players may sit, and they need no invite or password. */
            seats?: components<G>["schemas"]["PlayerId"][] | null;
            /** @description Who may start matches and edit the room, as any host may. Without one, only the site does. */
            host_id?: components<G>["schemas"]["PlayerId"] | null;
            /**
             * Format: int64
             * @description From then on, the match starts by itself once every reserved seat is taken.
             */
            starts_at?: number | null;
            /**
             * Format: int64
             * @description When the room closes, or as soon after as no match is running. Unless given, a day after
             *     `starts_at`, or from now.
             */
            expires_at?: number | null;
            metadata?: components<G>["schemas"]["Metadata"] | null;
            /**
             * Format: int32
             * @description How many bots it has.
             */
            bots?: number | null;
        }>;
        /**
         * @description What bots are to play.
         * @example {
         *       "settings": {
         *         "preset": "octopus",
         *         "deal": "western"
         *       },
         *       "players": 9,
         *       "matches": 20
         *     }
         */
        NewSimulation: {
            /** @description A room's. Their `pack` may be an id, or a whole pack that is not saved. */
            settings: G["Settings"];
            /**
             * Format: int32
             * @description Unless given, as many as the settings are for, or else a room's usual capacity.
             */
            players?: number | null;
            /**
             * Format: int32
             * @description The most to play: 200 unless given.
             */
            matches?: number | null;
            /**
             * Format: int32
             * @description The same seed gives the same matches. It is 0 unless given.
             */
            seed?: number | null;
        };
        NewTicket: {
            /** @example 7hq2c9x4v1bn0k5rt8wd3zs6ym4pe1fa */
            ticket: string;
            /**
             * Format: int64
             * @description Seconds in which it must be used.
             * @example 600
             */
            expires_in: number;
            player_id: components<G>["schemas"]["PlayerId"];
        };
        /**
         * @example {
         *       "url": "https://league.example/madang",
         *       "events": [
         *         "match.ended"
         *       ]
         *     }
         */
        NewWebhook: {
            /** @description `http` or `https`. Redirects are not followed. */
            url: string;
            /** @description Unless given, all of them, or for `discord` only `match.ended`. */
            events?: components<G>["schemas"]["WebhookEvent"][] | null;
            /** @description `json` unless given. */
            format?: components<G>["schemas"]["WebhookFormat"] | null;
            /** @description Leave out the rooms that players make, and their matches. False unless given. */
            reserved_only?: boolean | null;
        };
        /**
         * @description At most 12 columns wide: six Hangul or twelve Latin letters. It need not be unique.
         * @example 민지
         */
        Nickname: string;
        OwnData: {
            player: components<G>["schemas"]["Player"];
            /** @example minji */
            username: string | null;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            identities: components<G>["schemas"]["OwnIdentity"][];
            logins: components<G>["schemas"]["Login"][];
            /** @description The players whom you have blocked. */
            blocks: components<G>["schemas"]["PlayerId"][];
            /** @description Those that you have saved, the oldest first. */
            packs: components<G>["schemas"]["OwnPack"][];
            /** @description The oldest first. Only these differ from page to page. */
            matches: components<G>["schemas"]["OwnMatch"][];
            /** @description Pass it as `cursor` for more matches. Null on the last page. */
            next_cursor: string | null;
        };
        /** @description Who you are elsewhere. */
        OwnIdentity: {
            /**
             * @description A provider's address, or `server` for the operator's site.
             * @example https://discord.com
             */
            issuer: string;
            /** @example 80351110224678912 */
            subject: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            linked_at: number;
        };
        OwnMatch: ByGame<G, {
            match_id: components<G>["schemas"]["MatchId"];
            /** @example mafia */
            game: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            ended_at: number;
            won: boolean;
            /** @description The trophies and the change of rating that it brought. */
            rewards: {
                [key: string]: unknown;
            };
            /** @description What you said, as the match's log has it. */
            chat: {
                [key: string]: unknown;
            }[];
        }>;
        /** @description A pack that you have saved. `GET /games/{game}/packs/{id}` has it in full. */
        OwnPack: ByGame<G, {
            /** @example k3v8c1n9d4s0kq7w */
            id: string;
            /** @example mafia */
            game: string;
            /**
             * @description By language.
             * @example {
             *       "en": "House rules"
             *     }
             */
            name: {
                [key: string]: string;
            };
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
        }>;
        OwnQueue: {
            /** @description Null if you have none. */
            ticket: components<G>["schemas"]["QueueTicket"] | null;
        };
        /** @description A pack, by its name. */
        PackListing: {
            /**
             * @description What a room's `settings.pack` calls it.
             * @example k3v8c1n9d4s0kq7w
             */
            id: string;
            origin: components<G>["schemas"]["PackOrigin"];
            /**
             * @description By language.
             * @example {
             *       "en": "House rules"
             *     }
             */
            name: {
                [key: string]: string;
            };
        };
        /**
         * @description Where a pack comes from: the game, the operator, or a player.
         * @enum {string}
         */
        PackOrigin: "library" | "installed" | "saved";
        /** @description One page of a list. */
        Page_AuditEntry: {
            items: components<G>["schemas"]["AuditEntry"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_BlockedPlayer: {
            items: components<G>["schemas"]["BlockedPlayer"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Delivery: {
            items: components<G>["schemas"]["Delivery"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_GameCard: {
            items: components<G>["schemas"]["GameCard"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_KickedPlayer: {
            items: components<G>["schemas"]["KickedPlayer"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Leaderboard: {
            items: components<G>["schemas"]["Leaderboard"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_LeaderboardRow: {
            items: components<G>["schemas"]["LeaderboardRow"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Login: {
            items: components<G>["schemas"]["Login"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_PackListing: {
            items: components<G>["schemas"]["PackListing"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_PlayedMatch: {
            items: components<G>["schemas"]["PlayedMatch"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_QueueCard: {
            items: components<G>["schemas"]["QueueCard"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Report: {
            items: components<G>["schemas"]["Report"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Room: {
            items: components<G>["schemas"]["Room"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Sanction: {
            items: components<G>["schemas"]["Sanction"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Season: {
            items: components<G>["schemas"]["Season"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_ServerKey: {
            items: components<G>["schemas"]["ServerKey"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_ServerMatch: {
            items: components<G>["schemas"]["ServerMatch"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_ServerPlayer: {
            items: components<G>["schemas"]["ServerPlayer"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_ServerRoom: {
            items: components<G>["schemas"]["ServerRoom"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_ServerSeason: {
            items: components<G>["schemas"]["ServerSeason"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_StaffMember: {
            items: components<G>["schemas"]["StaffMember"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Trophy: {
            items: components<G>["schemas"]["Trophy"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        /** @description One page of a list. */
        Page_Webhook: {
            items: components<G>["schemas"]["Webhook"][];
            /** @description Pass it as `cursor` for the next page. Null on the last one. */
            next_cursor: string | null;
        };
        PartyMember: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
        };
        /**
         * @example {
         *       "current_password": "lanterns over the yard",
         *       "password": "a quieter evening"
         *     }
         */
        PasswordChange: {
            current_password: string;
            /** @description The new one: 8 to 128 characters. */
            password: string;
        };
        /**
         * @description All time, or the calendar month or the week from Monday that it now is in UTC. A daily challenge
         *     has today and yesterday instead.
         * @enum {string}
         */
        Period: "all" | "month" | "week" | "day" | "yesterday";
        /** @description A match in one player's history. */
        PlayedMatch: ByGame<G, {
            match_id: components<G>["schemas"]["MatchId"];
            /** @example mafia */
            game: string;
            /**
             * Format: int64
             * @example 1790000900000
             */
            ended_at: number;
            won: boolean;
            /**
             * @description It was given up, and nobody won or lost.
             * @example false
             */
            abandoned: boolean;
            /** @description There, as true, if they ran the match, and so neither won nor lost. */
            narrated?: boolean;
            /** @description With the preset filled in. */
            settings: G["Settings"];
            /** @description Null if the match was abandoned and its state could not be recovered. */
            result: G["GameResult"] | null;
        }>;
        Player: {
            id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /** @description A guest has no password or provider: only their refresh token or a recovery code lets them in. */
            guest: boolean;
            /**
             * @description The operator's site vouches for their name.
             * @example false
             */
            verified: boolean;
        };
        /** @description What anyone may know of a player. */
        PlayerProfile: {
            id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /**
             * @description The operator's site vouches for the name.
             * @example false
             */
            verified: boolean;
            /** @description One for each board on which they have played a rated match. */
            ratings: components<G>["schemas"]["PlayerRating"][];
            /** @description One for each game that they have played. */
            stats: components<G>["schemas"]["GameStats"][];
            /** @description The earliest first. */
            trophies: components<G>["schemas"]["EarnedTrophy"][];
            /** @description One for each season in which they have played, the latest to start first. */
            seasons: components<G>["schemas"]["SeasonPlace"][];
        };
        /** @description A player's skill, in points. Everyone starts at 1500. */
        PlayerRating: {
            /** @example mafia */
            board: string;
            /**
             * Format: int64
             * @example 1562
             */
            value: number;
            /**
             * Format: int64
             * @description One standard deviation. It starts at 200 and shrinks with each match.
             * @example 187
             */
            uncertainty: number;
            /**
             * Format: int64
             * @example 12
             */
            matches: number;
            /**
             * Format: int64
             * @description Null while they are banned.
             * @example 41
             */
            rank: number | null;
        };
        /** @description A ready-made set of settings. */
        PresetCard: {
            /** @example octopus */
            id: string;
            name: components<G>["schemas"]["Text"];
            description: components<G>["schemas"]["Text"];
            /** @description In full. */
            settings: G["Settings"];
            /**
             * @description For each number of players, how many of each role are dealt. Empty in a game without roles.
             * @example {
             *       "4": {
             *         "mafia": 1,
             *         "doctor": 1,
             *         "police": 1,
             *         "citizen": 1
             *       }
             *     }
             */
            suggested_deals: {
                [key: string]: {
                    [key: string]: number;
                };
            };
        };
        /**
         * @description An error, as RFC 9457 lays it out.
         * @example {
         *       "title": "Forbidden",
         *       "status": 403,
         *       "code": "not_a_member",
         *       "detail": "you are not in this room: join it first"
         *     }
         */
        Problem: {
            /** @description The name of the HTTP status. */
            title: string;
            /** Format: int32 */
            status: number;
            /** @description Stable: branch on this. */
            code: string;
            /** @description The cause, in English, for a developer. The wording may change. */
            detail: string;
            /** @description The field at fault, as a path such as `nickname` or `settings.width`. */
            field?: string;
            /**
             * @description What is wrong with it: `empty`, `too_short`, `too_long`, `too_wide`, `too_small`, `too_large`,
             *     `forbidden_character`, or another that a client may not know.
             */
            reason?: string;
            /** @description The bound that was passed, or the number that was expected. */
            limit?: number;
            /** @description With `banned`, and with `muted` unless the room's host did it. */
            sanction?: components<G>["schemas"]["SanctionNotice"];
        };
        /**
         * @description What is left out stays as it is.
         * @example {
         *       "nickname": "Mina"
         *     }
         */
        ProfileEdit: {
            nickname?: components<G>["schemas"]["Nickname"] | null;
        };
        /**
         * @description The media server's kind. With `none`, games run on text chat.
         * @enum {string}
         */
        Provider: "openvidu3" | "openvidu2" | "none";
        /**
         * @description A JSON Web Key Set, as in RFC 7517.
         * @example {
         *       "keys": [
         *         {
         *           "kty": "EC",
         *           "crv": "P-256",
         *           "alg": "ES256",
         *           "use": "sig",
         *           "kid": "Vq3…",
         *           "x": "p8T…",
         *           "y": "c1K…"
         *         }
         *       ]
         *     }
         */
        PublicKeys: {
            keys: {
                [key: string]: string;
            }[];
        };
        /** @description A queue for one game and preset. */
        QueueCard: ByGame<G, {
            /** @example mafia-octopus */
            id: string;
            /** @example mafia */
            game: string;
            /** @example octopus */
            preset: string;
            /**
             * @description How many people are in it, those with an offer included.
             * @example 5
             */
            waiting: number;
            /**
             * @description The smallest table, which is made after a wait.
             * @example 4
             */
            min_players: number;
            /**
             * @description A full table.
             * @example 8
             */
            max_players: number;
        }>;
        /**
         * @description Why a ticket ended without a match. What one of a party does ends it for all of them.
         * @enum {string}
         */
        QueueEndReason: "left" | "party_changed" | "not_accepted" | "silent" | "in_match" | "failed";
        /**
         * @example {
         *       "language": "ko"
         *     }
         */
        QueueJoin: {
            /** @description What you will speak, as a tag such as `ko` or `pt-BR`. Its first part counts. `en` unless given. */
            language?: string | null;
            /** @description Bring everyone who has a seat in your waiting room and is not gone. Only its host may. */
            party?: boolean | null;
            /** @description Whether you mean to use a camera. True unless given. In a party, each keeps their own. */
            camera?: boolean | null;
            /** @description Whether you mean to use a microphone. True unless given. */
            microphone?: boolean | null;
        };
        /** @description A table that waits for everyone to accept. */
        QueueOffer: {
            /** @example f1v5s9k3ye7d0mra */
            id: string;
            /**
             * Format: int64
             * @example 8
             */
            people: number;
            /**
             * Format: int64
             * @description A match with bots is not rated.
             * @example 0
             */
            bots: number;
            /**
             * Format: int64
             * @description How many of the people have accepted.
             * @example 3
             */
            accepted: number;
            /** @example false */
            you_accepted: boolean;
            /**
             * Format: int64
             * @example 1790000030000
             */
            expires_at: number;
        };
        /**
         * @description `offered`: a table is found, and everyone is asked to accept. `matched`: its match has started.
         * @enum {string}
         */
        QueueStatus: "waiting" | "offered" | "matched" | "ended";
        /** @description A place in a queue, for one player or a party. */
        QueueTicket: ByGame<G, {
            /** @example t4c8n2w6hq0z7bxe */
            id: string;
            /** @example mafia-octopus */
            queue_id: string;
            /** @example mafia */
            game: string;
            /** @example octopus */
            preset: string;
            status: components<G>["schemas"]["QueueStatus"];
            /**
             * Format: int64
             * @example 1790000000000
             */
            joined_at: number;
            /**
             * Format: int64
             * @description The server's time.
             * @example 1790000012000
             */
            now: number;
            /**
             * @description How many people are in the queue, as of up to a second ago.
             * @example 5
             */
            waiting: number;
            /** @description Everyone on the ticket. */
            party: components<G>["schemas"]["PartyMember"][];
            /**
             * @description It is quiet or the wait is long, so a client should suggest bots.
             * @example false
             */
            bots_suggested: boolean;
            /** @description Null until you have said. */
            wants_bots: boolean | null;
            /** @description Null unless it is `offered`. */
            offer: components<G>["schemas"]["QueueOffer"] | null;
            /** @description Null unless it is `matched`. You are in that room, and its match has started. */
            room_id: components<G>["schemas"]["RoomId"] | null;
            /** @description Null unless it has `ended`. */
            end_reason: components<G>["schemas"]["QueueEndReason"] | null;
        }>;
        /**
         * @example {
         *       "game": "mafia",
         *       "preset": "octopus"
         *     }
         */
        QuickJoin: ByGame<G, {
            /** @description An `id` from `GET /games`. */
            game: string;
            /** @description Without it, a room of any preset will do. */
            preset?: string | null;
            /** @description Whether you mean to use a camera. True unless given. */
            camera?: boolean | null;
            /** @description Whether you mean to use a microphone. True unless given. */
            microphone?: boolean | null;
        }>;
        /** @description What a match did to a player's rating, in points. */
        RatingChange: {
            /** @example mafia */
            board: string;
            /**
             * Format: int64
             * @example 1500
             */
            before: number;
            /**
             * Format: int64
             * @example 1531
             */
            after: number;
            /** @description There, as true, if they gained less for having won much from these players, or from new ones. */
            capped?: boolean;
        };
        /**
         * @example {
         *       "ready": true
         *     }
         */
        Readiness: {
            /** @description True unless given. */
            ready?: boolean | null;
        };
        RecoveredSession: {
            /**
             * @description Send it as `Authorization: Bearer <access_token>`.
             * @example eyJ0eXAiOiJKV1Qi…
             */
            access_token: string;
            /**
             * @description Gets the next session. Keep only the newest.
             * @example 9x4c1vbn…
             */
            refresh_token: string;
            /**
             * Format: int32
             * @description Seconds until the access token expires.
             * @example 900
             */
            expires_in: number;
            player: components<G>["schemas"]["Player"];
            /**
             * @description The next code, in place of the one that is now used.
             * @example m4pe-1fa0-k5rt-8wd3-c9x4-v1bn
             */
            recovery_code: string;
            /**
             * @description What the new password goes with.
             * @example minji
             */
            username: string | null;
        };
        /**
         * @example {
         *       "recovery_code": "7hq2-c9x4-v1bn-0k5r-t8wd-3zs6",
         *       "password": "a quieter evening"
         *     }
         */
        Recovery: {
            /** @description Letter case, spaces and dashes don't matter. */
            recovery_code: string;
            /** @description A new one, of 8 to 128 characters. A player who has a username needs it. */
            password?: string | null;
        };
        RecoveryCode: {
            /**
             * @description It is shown only now.
             * @example 7hq2-c9x4-v1bn-0k5r-t8wd-3zs6
             */
            recovery_code: string;
        };
        /**
         * @example {
         *       "username": "minji",
         *       "password": "lanterns over the yard",
         *       "nickname": "민지"
         *     }
         */
        Registration: {
            username: components<G>["schemas"]["Username"];
            /** @description 8 to 128 characters. */
            password: string;
            /** @description A guest who leaves it out keeps theirs. Anyone else needs it. */
            nickname?: components<G>["schemas"]["Nickname"] | null;
        };
        /** @description A finished match with all that happened in it, secrets included. */
        Replay: {
            match: components<G>["schemas"]["FinishedMatch"];
            /** @description In order. */
            steps: components<G>["schemas"]["ReplayStep"][];
        };
        /** @description One event of a match, and who knew of it at the time. */
        ReplayStep: {
            /**
             * Format: int64
             * @example 1790000038000
             */
            at: number;
            /**
             * @description It was not public.
             * @example false
             */
            secret: boolean;
            /** @description The players who were told. It is empty for an event that was for the record only. */
            seen_by: components<G>["schemas"]["PlayerId"][];
            event: G["Event"];
        };
        /** @description A player's report of another. Its names are as they were when it was made. */
        Report: {
            /** @example p3b8w1e6n0zr5tqd */
            id: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            /**
             * Format: int64
             * @description When it is deleted, with its evidence.
             * @example 1797776000000
             */
            expires_at: number;
            reporter_id: components<G>["schemas"]["PlayerId"];
            /** @example Mina */
            reporter_nickname: string | null;
            /** @description Who is reported. Their account may have gone since. */
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string | null;
            /**
             * @description Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id: string | null;
            reason: components<G>["schemas"]["ReportReason"];
            /**
             * @description The reporter's own words.
             * @example Insults
             */
            text: string | null;
            room_id: components<G>["schemas"]["RoomId"] | null;
            match_id: components<G>["schemas"]["MatchId"] | null;
            /**
             * @description The chat that the reporter could see, oldest first. In a list of reports, only the reported
             *     player's last 10 lines that were no secret.
             */
            evidence: components<G>["schemas"]["EvidenceLine"][];
            /**
             * @description The match is running, so any secret lines are left out. It does not say that there are any.
             * @example false
             */
            held_back: boolean;
            status: components<G>["schemas"]["ReportStatus"];
            /**
             * @description Null while it is open, as are `resolved_at` and `resolved_by`.
             * @example muted for a day
             */
            outcome: string | null;
            /**
             * Format: int64
             * @example 1790000060000
             */
            resolved_at: number | null;
            resolved_by: components<G>["schemas"]["Actor"] | null;
        };
        /** @enum {string} */
        ReportReason: "abuse" | "cheating" | "spam" | "other";
        /** @enum {string} */
        ReportStatus: "open" | "resolved";
        /**
         * @example {
         *       "outcome": "dismissed"
         *     }
         */
        Resolution: {
            /** @description What was decided, in 1 to 200 characters, such as `dismissed` or `muted`. Only staff see it. */
            outcome: string;
        };
        /** @description What a player is told of a role. */
        RoleCard: {
            /** @example doctor */
            id: string;
            /** @example town */
            team: string;
            name: components<G>["schemas"]["Text"];
            description: components<G>["schemas"]["Text"];
        };
        /** @description A player's matches in one role. */
        RoleStats: {
            /** @example doctor */
            role: string;
            /**
             * Format: int64
             * @example 3
             */
            played: number;
            /**
             * Format: int64
             * @example 2
             */
            won: number;
        };
        /**
         * @description What is left out stays as it is.
         * @example {
         *       "name": "Saturday night",
         *       "capacity": 10
         *     }
         */
        RoomEdit: ByGame<G, {
            name?: components<G>["schemas"]["RoomName"] | null;
            /** @description Another game needs its `settings` too. */
            game?: string | null;
            /** @description Replaces the settings whole. */
            settings?: G["Settings"] | null;
            visibility?: components<G>["schemas"]["Visibility"] | null;
            /** @description Those who are in the room stay. */
            admits?: components<G>["schemas"]["Admits"] | null;
            /** @description Null or an empty one removes the password. */
            password?: string | null;
            /** Format: int32 */
            capacity?: number | null;
        }>;
        /**
         * @description 1 to 40 characters.
         * @example Friday night
         */
        RoomName: string;
        Sanction: {
            /** @example s7c2k5v9d1xh4bna */
            id: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description Null if their account has gone.
             * @example 민지
             */
            nickname: string | null;
            kind: components<G>["schemas"]["SanctionKind"];
            /** @example Insults in chat */
            reason: string;
            /** @description Who imposed it. */
            actor: components<G>["schemas"]["Actor"];
            /**
             * Format: int64
             * @description Null if it is for good.
             * @example 1790000600000
             */
            ends_at: number | null;
            /**
             * Format: int64
             * @description When it ran out or was lifted. Null while it is in force.
             * @example 1790000600000
             */
            ended_at: number | null;
            active: boolean;
        };
        /**
         * @description A part of the server API: the routes under `/server/` and this word. `matches` only reads,
         *     and `strikes` strikes a match.
         * @enum {string}
         */
        Scope: "sessions" | "players" | "rooms" | "matches" | "seasons" | "webhooks" | "keys" | "audit" | "reports" | "sanctions" | "staff" | "stats" | "strikes";
        /** @description What a client needs to show a game that it was not built with. */
        ScriptCard: {
            /** @description The SHA-256 of its bundle. */
            bundle: string;
            name: components<G>["schemas"]["Text"];
            description: components<G>["schemas"]["Text"];
            /** @description How to play, with a paragraph on each line. */
            help: components<G>["schemas"]["Text"] | null;
            /** @description A picture for the lobby, as a `data:` URL. */
            cover: string | null;
            /** @description Each setting's field, as the bundle's manifest has it. */
            settings: {
                [key: string]: unknown;
            };
            /** @description Whether bots can play it. */
            bots: boolean;
            /** @description The path of its page, for a sandboxed frame. */
            screen: string | null;
        };
        /** @description Standings of their own, over the matches of one game that start within a span of time. */
        Season: ByGame<G, {
            /** @example s4n7w2d9k0xq6hbe */
            id: string;
            /**
             * @description Its standings are at `GET /leaderboards/{board}`.
             * @example season-s4n7w2d9k0xq6hbe
             */
            board: string;
            /** @example Winter league */
            name: string;
            /** @example mafia */
            game: string;
            status: components<G>["schemas"]["SeasonStatus"];
            /**
             * Format: int64
             * @example 1790000000000
             */
            starts_at: number;
            /**
             * Format: int64
             * @description A match that starts at this moment is too late.
             * @example 1797776000000
             */
            ends_at: number;
            /**
             * Format: int64
             * @description When its standings became final. Null until it has `ended`.
             */
            final_at: number | null;
            scoring: components<G>["schemas"]["SeasonScoring"];
            /** @description Null if it goes by rating. */
            points: components<G>["schemas"]["SeasonPoints"] | null;
            /**
             * Format: int64
             * @description How many of a player's matches in players' rooms count in one day. Null if all do.
             * @example 20
             */
            daily_matches: number | null;
            rooms: components<G>["schemas"]["SeasonRooms"];
            /** @description A room with these counts. Null if any that the game rates do. */
            settings: G["Settings"] | null;
            /** @description The same with the preset filled in. */
            effective_settings: G["Settings"] | null;
        }>;
        /**
         * @description What is left out stays as it is. A time can change only while it is to come, and to one that is.
         * @example {
         *       "name": "Spring league"
         *     }
         */
        SeasonEdit: {
            name?: components<G>["schemas"]["SeasonName"] | null;
            /** Format: int64 */
            starts_at?: number | null;
            /** Format: int64 */
            ends_at?: number | null;
        };
        /** @description Names a season. */
        SeasonLink: {
            /** @example s4n7w2d9k0xq6hbe */
            id: string;
            /** @example season-s4n7w2d9k0xq6hbe */
            board: string;
            /** @example Winter league */
            name: string;
        };
        /**
         * @description 1 to 60 characters.
         * @example Winter league
         */
        SeasonName: string;
        /** @description A player's place in one season. */
        SeasonPlace: {
            season: components<G>["schemas"]["SeasonLink"];
            scoring: components<G>["schemas"]["SeasonScoring"];
            /**
             * Format: int64
             * @description When the standings became final. Null until they have.
             */
            final_at: number | null;
            /**
             * Format: int64
             * @description Null if they are banned, or were at the season's end.
             * @example 2
             */
            rank: number | null;
            /**
             * Format: int64
             * @description Their rating or their points.
             * @example 21
             */
            value: number;
            /**
             * Format: int64
             * @example 12
             */
            played: number;
            /**
             * Format: int64
             * @example 7
             */
            won: number;
            /**
             * @description The id of the trophy that it gave them, if any.
             * @example season-second
             */
            trophy: string | null;
        };
        /**
         * @description What a match gives a player, each from -100 to 100.
         * @example {
         *       "win": 3,
         *       "loss": 0,
         *       "leave": -1
         *     }
         */
        SeasonPoints: {
            /**
             * Format: int64
             * @default 3
             */
            win?: number;
            /**
             * Format: int64
             * @default 0
             */
            loss?: number;
            /**
             * Format: int64
             * @description For leaving while still in play.
             * @default -1
             */
            leave?: number;
        };
        /**
         * @description Rooms that a site made count even if they are private. Of players' rooms, none count in a
         *     `reserved` season, and in a `public` one only those whose matches anyone may see.
         * @enum {string}
         */
        SeasonRooms: "reserved" | "public" | "all";
        /**
         * @description A `rating` starts at 1500 in each season. `points` add up.
         * @enum {string}
         */
        SeasonScoring: "rating" | "points";
        /**
         * @description A `closing` season is past its end, and waits for the matches that started within it. The
         *     standings of one that has `ended` are final.
         * @enum {string}
         */
        SeasonStatus: "upcoming" | "running" | "closing" | "ended";
        /** @description A frame from the server. */
        ServerFrame: components<G>["schemas"]["ServerFrameSnapshot"] | components<G>["schemas"]["ServerFramePhase"] | components<G>["schemas"]["ServerFramePatch"] | components<G>["schemas"]["ServerFrameEvent"] | components<G>["schemas"]["ServerFrameRoom"] | components<G>["schemas"]["ServerFrameMedia"] | components<G>["schemas"]["ServerFrameCursor"] | components<G>["schemas"]["ServerFramePong"] | components<G>["schemas"]["ServerFrameAck"] | components<G>["schemas"]["ServerFrameError"];
        /** @description A key to the server API, without its secret. */
        ServerKey: {
            /** @example c6v1n9d4s0kq7wxe */
            id: string;
            /** @example league site */
            name: string;
            /** @description Null for every scope, those of later versions included. */
            scopes: components<G>["schemas"]["Scope"][] | null;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
        };
        /** @description A finished match, with what only the site may know of it. */
        ServerMatch: ByGame<G, {
            match_id: components<G>["schemas"]["MatchId"];
            /** @example mafia */
            game: string;
            /** @description With the preset filled in. */
            settings: G["Settings"];
            /**
             * Format: int64
             * @example 1790000000000
             */
            started_at: number;
            /**
             * Format: int64
             * @example 1790000900000
             */
            ended_at: number;
            /**
             * @description It was given up, and nobody won or lost.
             * @example false
             */
            abandoned: boolean;
            /**
             * @description An operator has ruled that it counts for nothing.
             * @example false
             */
            struck: boolean;
            /** @description Why it moved no leaderboard, or only for those who left it early. Null if it could count. */
            unrated_reason: components<G>["schemas"]["UnratedReason"] | null;
            /** @description The seasons in which it counts. One may take a match that has an `unrated_reason`. */
            seasons: components<G>["schemas"]["SeasonLink"][];
            /** @description False once its replay is deleted. */
            has_replay: boolean;
            /**
             * @description Only those who played in it can see it.
             * @example false
             */
            private: boolean;
            /**
             * Format: int64
             * @description For a try at a daily challenge, when its replay and analysis open. Null once they have.
             */
            closed_until: number | null;
            /** @description Null if the match was abandoned and its state could not be recovered. */
            result: G["GameResult"] | null;
            /** @description In the order of the seats. */
            players: components<G>["schemas"]["MatchPlayer"][];
            room_id: components<G>["schemas"]["RoomId"];
            visibility: components<G>["schemas"]["Visibility"];
            /** @description The room's, as it was at the start. Null for a room that a player made. */
            metadata: components<G>["schemas"]["Metadata"] | null;
            /**
             * @description Keep the last one that you have seen, and pass it as `cursor` to get what has ended since.
             * @example 42.m8f2g7y0tk3cq9xn
             */
            cursor: string;
        }>;
        /** @description A player, as a site or an operator sees them. */
        ServerPlayer: {
            id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /**
             * @description What they sign in with, if they have a password.
             * @example minji
             */
            username: string | null;
            /**
             * @description Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id: string | null;
            guest: boolean;
            verified: boolean;
            /** @example false */
            banned: boolean;
            /**
             * @description A moderator has muted them.
             * @example false
             */
            muted: boolean;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            /** @description The room that they are in. */
            room_id: components<G>["schemas"]["RoomId"] | null;
            /** @description The match that is running in it. */
            match_id: components<G>["schemas"]["MatchId"] | null;
            /**
             * @description They are in it without a seat.
             * @example false
             */
            spectator: boolean;
        };
        ServerReplay: {
            match: components<G>["schemas"]["ServerMatch"];
            /** @description In order, with the chat of every channel. */
            steps: components<G>["schemas"]["ReplayStep"][];
        };
        /** @description A room, with what the site gave for it. These fields are null for a room that a player made. */
        ServerRoom: ByGame<G, {
            id: components<G>["schemas"]["RoomId"];
            /** @example Friday night */
            name: string;
            /** @example mafia */
            game: string;
            /** @description As the host sent them. */
            settings: G["Settings"];
            /** @description With the preset filled in. */
            effective_settings: G["Settings"];
            /** @description Whether a match that started now would count for a leaderboard, if it is really played. */
            rated: boolean;
            /** @description Null if it would. */
            unrated_reason: components<G>["schemas"]["UnratedReason"] | null;
            status: components<G>["schemas"]["RoomStatus"];
            visibility: components<G>["schemas"]["Visibility"];
            admits: components<G>["schemas"]["Admits"];
            /** @example false */
            has_password: boolean;
            /**
             * Format: int32
             * @description Seats for players and bots. Spectators take none.
             * @example 8
             */
            capacity: number;
            /** @description Null in a site's room that has no host. There, a host need not be a member. */
            host_id: components<G>["schemas"]["PlayerId"] | null;
            /** @description Null unless a site made the room. */
            reservation: components<G>["schemas"]["Reservation"] | null;
            /**
             * @description A site or an operator has stopped the running or latest match.
             * @example false
             */
            aborted: boolean;
            /**
             * @description There, as true, if a queue seated the running or latest match. While that runs, the host can't
             *     mute or kick its players.
             */
            from_queue?: boolean;
            /** @description Null unless a member has asked to take over from the host. */
            host_claim: components<G>["schemas"]["HostClaim"] | null;
            /**
             * @description Null unless you are a member.
             * @example k3x9tq7mw2
             */
            invite_code: string | null;
            /** @description The running or latest match. */
            match_id: components<G>["schemas"]["MatchId"] | null;
            /** @description In the order in which they came. */
            members: components<G>["schemas"]["Member"][];
            /** @description Only under `/play`, and left out while everyone is here. */
            presence?: components<G>["schemas"]["Absences"];
            /** @description Those who have left since they chatted here. Only under `/play`, and left out if empty. */
            former_members?: components<G>["schemas"]["Speaker"][];
            /** @description A moderator has muted you. Only under `/play`, and left out if none has. */
            your_mute?: components<G>["schemas"]["SanctionNotice"];
            /** @description Null if anyone may sit. */
            seats: components<G>["schemas"]["PlayerId"][] | null;
            /**
             * Format: int64
             * @example 1790000000000
             */
            starts_at: number | null;
            /**
             * Format: int64
             * @example 1790086400000
             */
            expires_at: number | null;
            metadata: components<G>["schemas"]["Metadata"] | null;
        }>;
        /**
         * @description What is left out stays as it is. During a match, only `expires_at` and `metadata` can change.
         * @example {
         *       "bots": 1
         *     }
         */
        ServerRoomEdit: ByGame<G, {
            name?: components<G>["schemas"]["RoomName"] | null;
            /** @description Another game needs its `settings` too. */
            game?: string | null;
            settings?: G["Settings"] | null;
            visibility?: components<G>["schemas"]["Visibility"] | null;
            admits?: components<G>["schemas"]["Admits"] | null;
            /** @description Null removes it. */
            password?: string | null;
            /** Format: int32 */
            capacity?: number | null;
            /** @description Whoever loses their seat leaves the room. Null lets anyone sit. */
            seats?: components<G>["schemas"]["PlayerId"][] | null;
            /** @description Null for no host. */
            host_id?: components<G>["schemas"]["PlayerId"] | null;
            /**
             * Format: int64
             * @description A new time starts one more match. Null for none.
             */
            starts_at?: number | null;
            /** Format: int64 */
            expires_at?: number | null;
            /** @description Replaces the metadata whole. A match keeps what its room had at its start. */
            metadata?: components<G>["schemas"]["Metadata"] | null;
            /** Format: int32 */
            bots?: number | null;
        }>;
        /** @description A season, with what only the site may know of it. */
        ServerSeason: ByGame<G, {
            /** @example s4n7w2d9k0xq6hbe */
            id: string;
            /**
             * @description Its standings are at `GET /leaderboards/{board}`.
             * @example season-s4n7w2d9k0xq6hbe
             */
            board: string;
            /** @example Winter league */
            name: string;
            /** @example mafia */
            game: string;
            status: components<G>["schemas"]["SeasonStatus"];
            /**
             * Format: int64
             * @example 1790000000000
             */
            starts_at: number;
            /**
             * Format: int64
             * @description A match that starts at this moment is too late.
             * @example 1797776000000
             */
            ends_at: number;
            /**
             * Format: int64
             * @description When its standings became final. Null until it has `ended`.
             */
            final_at: number | null;
            scoring: components<G>["schemas"]["SeasonScoring"];
            /** @description Null if it goes by rating. */
            points: components<G>["schemas"]["SeasonPoints"] | null;
            /**
             * Format: int64
             * @description How many of a player's matches in players' rooms count in one day. Null if all do.
             * @example 20
             */
            daily_matches: number | null;
            rooms: components<G>["schemas"]["SeasonRooms"];
            /** @description A room with these counts. Null if any that the game rates do. */
            settings: G["Settings"] | null;
            /** @description The same with the preset filled in. */
            effective_settings: G["Settings"] | null;
            /** @description What a room's metadata must hold. Null if it need hold nothing. */
            metadata: components<G>["schemas"]["Metadata"] | null;
        }>;
        /** @description How the server is doing, and how it has done. */
        ServerStats: {
            /** @example 0.2.0 */
            version: string;
            /** @description A game node is taking players. */
            playable: boolean;
            now: components<G>["schemas"]["Gauges"];
            /**
             * Format: int64
             * @description Guests included.
             * @example 1204
             */
            accounts: number;
            /**
             * Format: int64
             * @example 2
             */
            open_reports: number;
            /**
             * Format: int64
             * @description How long each of `steps` is.
             * @example 1800000
             */
            step_ms: number;
            /** @description Oldest first. The last one is still going on. */
            steps: components<G>["schemas"]["StatsStep"][];
        };
        Session: {
            /**
             * @description Send it as `Authorization: Bearer <access_token>`.
             * @example eyJ0eXAiOiJKV1Qi…
             */
            access_token: string;
            /**
             * @description Gets the next session. Keep only the newest.
             * @example 9x4c1vbn…
             */
            refresh_token: string;
            /**
             * Format: int32
             * @description Seconds until the access token expires.
             * @example 900
             */
            expires_in: number;
            player: components<G>["schemas"]["Player"];
        };
        SessionToken: {
            /** @example 9x4c1vbn… */
            refresh_token: string;
        };
        /** @description The ways in that this server offers. A password, a ticket and a recovery code always work. */
        SignInMethods: {
            guests: boolean;
            registration: boolean;
            providers: components<G>["schemas"]["SignInProvider"][];
        };
        SignInProvider: {
            /**
             * @description `oidc` or `discord`.
             * @example discord
             */
            id: string;
            /** @example Discord */
            name: string;
        };
        /** @description How long the matches were. */
        SimulatedLength: {
            /** Format: double */
            mean: number;
            /** Format: double */
            median: number;
            /** Format: double */
            p90: number;
            /** Format: double */
            max: number;
        };
        /** @description How often one side won. */
        SimulatedWins: {
            /** @example town */
            winner: string;
            matches: number;
            /**
             * Format: double
             * @description From 0 to 1.
             */
            rate: number;
            /** @description The true rate lies between these two, with 95% confidence. */
            interval: number[];
        };
        /** @description What came of matches between bots. */
        Simulation: ByGame<G, {
            /** @example mafia */
            game: string;
            /** @example octopus */
            preset: string;
            /** @description In full. */
            settings: G["Settings"];
            players: number;
            /** @description How many were played. */
            matches: number;
            /** Format: int64 */
            seed: number;
            /**
             * @description By side or, in a game without sides, by seat. Last come the matches that `nobody` won.
             *     Sides can share a win, so the rates may add up to more than 1.
             */
            wins: components<G>["schemas"]["SimulatedWins"][];
            seconds: components<G>["schemas"]["SimulatedLength"];
            turns: components<G>["schemas"]["SimulatedLength"] | null;
        }>;
        /**
         * @example {
         *       "external_id": "user-1987",
         *       "nickname": "MafiaQueen_1987"
         *     }
         */
        SiteUser: {
            /** @description Your own id for them, which never changes: 1 to 255 characters. Letter case counts. */
            external_id: string;
            nickname: components<G>["schemas"]["VerifiedName"];
        };
        /** @description All that a client needs to draw a room. */
        Snapshot: {
            room: components<G>["schemas"]["Room"];
            /** @description Null before the first match. An ended match stays until the next one starts. */
            view: G["View"] | null;
            /** @description The events that you were allowed to see, in order, with each channel's last 200 lines. */
            log: G["Event"][];
        };
        /** @enum {string} */
        Source: "camera" | "microphone";
        StaffMember: {
            player_id: components<G>["schemas"]["PlayerId"];
            /** @example 민지 */
            nickname: string;
            /** @description Null for an administrator, who has every right, those of later versions included. */
            rights: components<G>["schemas"]["Scope"][] | null;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
        };
        StartedFlow: {
            /**
             * @description Send the player here.
             * @example https://discord.com/oauth2/authorize?response_type=code&…
             */
            url: string;
            /**
             * @description A secret. Keep it in the player's browser until they are back.
             * @example eyJwcm92aWRlciI6…
             */
            flow: string;
        };
        StartedMatch: {
            match_id: components<G>["schemas"]["MatchId"];
        };
        /** @description One stretch of time. */
        StatsStep: {
            /**
             * Format: int64
             * @description When it begins.
             * @example 1789999200000
             */
            at: number;
            /** @description Of one sample a minute. Null if there is none. */
            peak: components<G>["schemas"]["Gauges"] | null;
            /**
             * Format: int64
             * @description Accounts that were made in it, and have not been deleted since.
             * @example 12
             */
            new_players: number;
            /**
             * Format: int64
             * @description Abandoned ones too.
             * @example 9
             */
            finished_matches: number;
            /**
             * Format: int64
             * @example 0
             */
            reports: number;
            /**
             * Format: int64
             * @description Minutes in which no sample found a game node taking players. Null before the first sample.
             * @example 0
             */
            down_minutes: number | null;
        };
        /** @description A pack in full. */
        StoredPack: {
            /**
             * @description What a room's `settings.pack` calls it.
             * @example k3v8c1n9d4s0kq7w
             */
            id: string;
            origin: components<G>["schemas"]["PackOrigin"];
            /**
             * @description In the game's own form, which for Mafia is `MafiaPack`.
             * @example {
             *       "name": {
             *         "en": "House rules"
             *       }
             *     }
             */
            pack: {
                [key: string]: unknown;
            };
        };
        /** @description Words for people, by language tag. Where one is missing, show `en`. */
        Text: {
            /** @example Doctor */
            en: string;
            /** @example 의사 */
            ko: string;
        } & {
            [key: string]: string;
        };
        TicketSignIn: {
            /** @example 7hq2c9x4v1bn0k5rt8wd3zs6ym4pe1fa */
            ticket: string;
        };
        /** @description A trophy that a player can earn: once, or once in each season. */
        Trophy: ByGame<G, {
            /** @example mafia-save */
            id: string;
            /**
             * @description Null for a trophy that seasons give.
             * @example mafia
             */
            game: string | null;
            name: components<G>["schemas"]["Text"];
            /** @description How to earn it. */
            description: components<G>["schemas"]["Text"];
        }>;
        /**
         * @description A username. Letter case, normal form and invisible characters don't matter.
         * @example minji
         */
        TypedUsername: string;
        /** @description Which types go with which `game`. No route takes or gives this. */
        TypesByGame: {
            mafia: {
                settings: components<G>["schemas"]["MafiaSettings"];
                result: components<G>["schemas"]["MafiaResult"];
                /** @enum {string} */
                error_code: "already_confirmed" | "dead" | "detective_needs_two_mafia" | "invalid_ability" | "invalid_target" | "minigame_used" | "never_ends" | "not_narrator" | "role_count_mismatch" | "too_fast" | "unbalanced_roles" | "wrong_gesture" | "wrong_number" | "wrong_phase";
            };
            mines: {
                settings: components<G>["schemas"]["MinesSettings"];
                result: components<G>["schemas"]["MinesResult"];
                /** @enum {string} */
                error_code: "exploded" | "frozen" | "generation_failed" | "not_practice" | "nothing_to_undo" | "wrong_phase" | "wrong_start";
            };
        };
        /**
         * @description 1 to 32 characters, shown to nobody else. Letter case and normal form don't matter.
         * @example minji
         */
        Username: string;
        /**
         * @description 1 to 32 characters: the name that a player has on another site.
         * @example MafiaQueen_1987
         */
        VerifiedName: string;
        Webhook: {
            id: string;
            /** @example https://league.example/madang */
            url: string;
            events: components<G>["schemas"]["WebhookEvent"][];
            format: components<G>["schemas"]["WebhookFormat"];
            reserved_only: boolean;
            /**
             * Format: int64
             * @example 1790000000000
             */
            created_at: number;
            /**
             * Format: int64
             * @description How many deliveries are still to be made.
             */
            pending: number;
        };
        /** @enum {string} */
        WebhookEvent: "room.created" | "room.closed" | "match.started" | "match.ended" | "season.ended" | "report.created" | "sanction.created";
        /**
         * @description `discord` is a message for people, as a Discord channel's webhook takes it.
         * @enum {string}
         */
        WebhookFormat: "json" | "discord";
        WebhookMatch: ByGame<G, {
            match_id: components<G>["schemas"]["MatchId"];
            room_id: components<G>["schemas"]["RoomId"];
            /**
             * @description Null if the room has gone.
             * @example Table 1
             */
            room_name: string | null;
            /** @example mafia */
            game: string;
            visibility: components<G>["schemas"]["Visibility"];
            /** @description The room's, as it was at the start. Null for a room that a player made. */
            metadata: components<G>["schemas"]["Metadata"] | null;
            /**
             * Format: int64
             * @example 1790000000000
             */
            started_at: number;
            /**
             * Format: int64
             * @description Null at the start.
             * @example 1790000900000
             */
            ended_at: number | null;
            /**
             * @description It was given up, and nobody won or lost.
             * @example false
             */
            abandoned: boolean;
            /** @description Null at the start, and if the match's state could not be recovered. */
            result: G["GameResult"] | null;
            /** @description In the order of the seats. */
            players: components<G>["schemas"]["WebhookPlayer"][];
        }>;
        /** @description The body of a delivery in the `json` format. It is a stored format too. */
        WebhookMessage: components<G>["schemas"]["WebhookMessageRoomCreated"] | components<G>["schemas"]["WebhookMessageRoomClosed"] | components<G>["schemas"]["WebhookMessageMatchStarted"] | components<G>["schemas"]["WebhookMessageMatchEnded"] | components<G>["schemas"]["WebhookMessageSeasonEnded"] | components<G>["schemas"]["WebhookMessageReportCreated"] | components<G>["schemas"]["WebhookMessageSanctionCreated"];
        WebhookMessageMatchEnded: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookMatch"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match.ended";
        };
        WebhookMessageMatchStarted: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookMatch"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match.started";
        };
        WebhookMessageReportCreated: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookReport"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "report.created";
        };
        WebhookMessageRoomClosed: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookRoom"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "room.closed";
        };
        WebhookMessageRoomCreated: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookRoom"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "room.created";
        };
        WebhookMessageSanctionCreated: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookSanction"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sanction.created";
        };
        WebhookMessageSeasonEnded: {
            /** Format: int64 */
            timestamp: number;
            data: components<G>["schemas"]["WebhookSeason"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "season.ended";
        };
        WebhookPlayer: {
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description As it is when this is sent. Null if they no longer have an account.
             * @example 민지
             */
            nickname: string | null;
            /**
             * @description Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id: string | null;
            /** @example false */
            bot: boolean;
            /** @description False at the start, as is `left`. */
            won: boolean;
            /** @example false */
            left: boolean;
            /**
             * @description Null at the start, and in a game without roles.
             * @example doctor
             */
            role: string | null;
        };
        /** @description It has neither the reporter's words nor the evidence, which may tell a role. */
        WebhookReport: {
            /** @example p3b8w1e6n0zr5tqd */
            report_id: string;
            reporter_id: components<G>["schemas"]["PlayerId"];
            /** @description Who is reported. */
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description As it is when this is sent. Null if they no longer have an account.
             * @example 민지
             */
            nickname: string | null;
            /**
             * @description Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id: string | null;
            reason: components<G>["schemas"]["ReportReason"];
            room_id: components<G>["schemas"]["RoomId"] | null;
            match_id: components<G>["schemas"]["MatchId"] | null;
        };
        WebhookRoom: ByGame<G, {
            room_id: components<G>["schemas"]["RoomId"];
            /** @example Table 1 */
            room_name: string;
            /** @example mafia */
            game: string;
            visibility: components<G>["schemas"]["Visibility"];
            /** @description Null for a room that a player made. */
            metadata: components<G>["schemas"]["Metadata"] | null;
        }>;
        WebhookSanction: {
            /** @example s7c2k5v9d1xh4bna */
            sanction_id: string;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description As it is when this is sent. Null if they no longer have an account.
             * @example 민지
             */
            nickname: string | null;
            /**
             * @description Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id: string | null;
            kind: components<G>["schemas"]["SanctionKind"];
            /** @example Insults in chat */
            reason: string;
            /**
             * Format: int64
             * @description Null if it is for good.
             * @example 1790000600000
             */
            ends_at: number | null;
        };
        /** @description A season whose standings have become final. */
        WebhookSeason: ByGame<G, {
            /** @example s4n7w2d9k0xq6hbe */
            season_id: string;
            /**
             * @description All of its standings are at `GET /leaderboards/{board}`.
             * @example season-s4n7w2d9k0xq6hbe
             */
            board: string;
            /** @example Winter league */
            name: string;
            /** @example mafia */
            game: string;
            /**
             * Format: int64
             * @example 1790000000000
             */
            starts_at: number;
            /**
             * Format: int64
             * @example 1797776000000
             */
            ends_at: number;
            /** @description The first ten rows. */
            standings: components<G>["schemas"]["WebhookStanding"][];
        }>;
        WebhookStanding: {
            /**
             * Format: int64
             * @description Equal values share one.
             * @example 1
             */
            rank: number;
            player_id: components<G>["schemas"]["PlayerId"];
            /**
             * @description As it is when this is sent. Null if they no longer have an account.
             * @example 민지
             */
            nickname: string | null;
            /**
             * @description Null unless they came by `POST /server/sessions`.
             * @example member-17
             */
            external_id: string | null;
            /**
             * Format: int64
             * @description Their rating or their points.
             * @example 21
             */
            value: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations<G extends GameSchemas> {
    list_public_keys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The public keys */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["PublicKeys"];
                };
            };
            /** @description `rate_limited`: keep the keys until a token names another */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    sign_in_as_guest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "nickname": "민지"
                 *     }
                 */
                "application/json": components<G>["schemas"]["GuestSignIn"];
            };
        };
        responses: {
            /** @description A new player, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`; `blocked_word`: the nickname has a listed word; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `guests_disabled` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "guests_disabled",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `nickname_reserved`: it looks like the staff's or a verified player's name */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "nickname_reserved",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    log_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "minji",
                 *       "password": "lanterns over the yard"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description The account, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_credentials`: it does not say which of the two is wrong */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_credentials",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    log_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "refresh_token": "9x4c1vbn…"
                 *     }
                 */
                "application/json": components<G>["schemas"]["SessionToken"];
            };
        };
        responses: {
            /** @description The login has ended, now or before */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_refresh_token`: it is not a refresh token */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_refresh_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_sign_in_methods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a sign-in page should show */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["SignInMethods"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    change_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "current_password": "lanterns over the yard",
                 *       "password": "a quieter evening"
                 *     }
                 */
                "application/json": components<G>["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description You, with new tokens */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `wrong_password`: that is not your `current_password`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong_password",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_registered`: a guest has no password */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_registered",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    finish_provider_sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "flow": "eyJwcm92aWRlciI6…",
                 *       "state": "Qm3x0v7L…",
                 *       "code": "NhhvTDYs…"
                 *     }
                 */
                "application/json": components<G>["schemas"]["FlowFinish"];
            };
        };
        responses: {
            /** @description The player, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_state`: this is not the flow that the code is for; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_state",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `sign_in_refused`: the code or the ID token is no good; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "sign_in_refused",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "provider_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `identity_taken`: it is another player's; `already_linked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "identity_taken",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `provider_unavailable`; `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "provider_unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    start_provider_sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example discord */
                provider: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "redirect_uri": "https://play.example.com/"
                 *     }
                 */
                "application/json": components<G>["schemas"]["FlowStart"];
            };
        };
        responses: {
            /** @description Where to go, and what to keep */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StartedFlow"];
                };
            };
            /** @description `password_required`; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "password_required",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `wrong_password`; `managed_by_site`: a verified player links nothing; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong_password",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "provider_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `provider_unavailable`; `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "provider_unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    recover: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "recovery_code": "7hq2-c9x4-v1bn-0k5r-t8wd-3zs6",
                 *       "password": "a quieter evening"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Recovery"];
            };
        };
        responses: {
            /** @description You, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["RecoveredSession"];
                };
            };
            /** @description `password_required`: the code is right, and is not used up; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "password_required",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_recovery_code` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_recovery_code",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    refresh_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "refresh_token": "9x4c1vbn…"
                 *     }
                 */
                "application/json": components<G>["schemas"]["SessionToken"];
            };
        };
        responses: {
            /** @description The same player, with new tokens */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_refresh_token`: damaged, expired, reused or signed out */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_refresh_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "minji",
                 *       "password": "lanterns over the yard",
                 *       "nickname": "민지"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Registration"];
            };
        };
        responses: {
            /** @description The account, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `registration_disabled`; `managed_by_site`: the token's player is verified; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "registration_disabled",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `username_taken`; `nickname_reserved`; `already_registered`: the token's player has a username */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "username_taken",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    sign_in_with_ticket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ticket": "7hq2c9x4v1bn0k5rt8wd3zs6ym4pe1fa"
                 *     }
                 */
                "application/json": components<G>["schemas"]["TicketSignIn"];
            };
        };
        responses: {
            /** @description The ticket's player, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_ticket`: it is used, expired or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_ticket",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_bundle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["GameCard"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `bundle_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "bundle_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_bundle_screen: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `bundle_not_found`: or it has no screen */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "bundle_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every game that this server hosts */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_GameCard"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_packs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mafia */
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The packs. A game that takes none has none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_PackListing"];
                };
            };
            /** @description `unknown_game`; `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unknown_game",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    save_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mafia */
                game: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pack": {
                 *         "name": "House rules",
                 *         "roles": [
                 *           {
                 *             "id": "tough",
                 *             "name": "Tough",
                 *             "team": "town",
                 *             "passives": [
                 *               {
                 *                 "type": "immune",
                 *                 "to": "attack",
                 *                 "times": 2
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewPack"];
            };
        };
        responses: {
            /** @description The pack, cleaned, with its new id */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StoredPack"];
                };
            };
            /** @description `invalid_request`, `unknown_game`; `invalid_pack`: `field` is a path in the pack; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `limit_reached`: you have 50 packs */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit_reached",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mafia */
                game: string;
                /** @example library */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pack */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StoredPack"];
                };
            };
            /** @description `unknown_game`; `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unknown_game",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `pack_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "pack_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    delete_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mafia */
                game: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pack is gone */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `unknown_game`; `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unknown_game",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `pack_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "pack_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    replace_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mafia */
                game: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pack": {
                 *         "name": "House rules",
                 *         "roles": [
                 *           {
                 *             "id": "tough",
                 *             "name": "Tough",
                 *             "team": "town",
                 *             "passives": [
                 *               {
                 *                 "type": "immune",
                 *                 "to": "attack",
                 *                 "times": 2
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewPack"];
            };
        };
        responses: {
            /** @description The pack as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StoredPack"];
                };
            };
            /** @description `invalid_request`, `unknown_game`; `invalid_pack`: `field` is a path in the pack; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `pack_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "pack_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    simulate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mafia */
                game: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "settings": {
                 *         "preset": "octopus",
                 *         "deal": "western"
                 *       },
                 *       "players": 9,
                 *       "matches": 20
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewSimulation"];
            };
        };
        responses: {
            /** @description How the matches went */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Simulation"];
                };
            };
            /** @description `invalid_request`, `unknown_game`, `invalid_settings`; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_enough_players`, `too_many_players`, `script_failed`, or one of the game's own start checks */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_enough_players",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_invite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example k3x9tq7mw2 */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invite_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "invite_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Me"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    delete_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "password": "lanterns over the yard"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description The account is gone, and its tokens no longer work */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `wrong_password`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong_password",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    edit_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "nickname": "Mina"
                 *     }
                 */
                "application/json": components<G>["schemas"]["ProfileEdit"];
            };
        };
        responses: {
            /** @description You, as you now are */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Me"];
                };
            };
            /** @description `invalid_request`; `blocked_word`: the nickname has a listed word; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `managed_by_site`: a verified name is the site's to change; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "managed_by_site",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `already_in_match`: a nickname can't change during a match; `nickname_reserved` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "already_in_match",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_blocks: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_BlockedPlayer"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    block_player: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty"
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewBlock"];
            };
        };
        responses: {
            /** @description They are blocked, now or before */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, as for a bot */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_target`: it is you; `limit_reached`: you have blocked 500 */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "invalid_target",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    unblock_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are not blocked */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_own_data: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your data, with a page of your matches */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["OwnData"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_logins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your logins */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Login"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    end_other_logins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The others have ended */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    end_login: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It has ended */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `login_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "login_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    unlink_provider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example discord */
                provider: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "password": "lanterns over the yard"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description It is not linked */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `password_required`; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "password_required",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `wrong_password`; `managed_by_site`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong_password",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "provider_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `last_sign_in_method`: you have no password or other provider */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "last_sign_in_method",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_own_queue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your ticket, if any */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["OwnQueue"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_recovery_code: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "password": "lanterns over the yard"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description The code */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["RecoveryCode"];
                };
            };
            /** @description `password_required`; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "password_required",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `wrong_password`; `managed_by_site`: you are verified; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong_password",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_my_reservations: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rooms */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Room"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_queues: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A queue for each game and preset */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_QueueCard"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    accept_offer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components<G>["schemas"]["Acceptance"];
            };
        };
        responses: {
            /** @description Your ticket */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `queue_not_found`, `ticket_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "queue_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `no_offer`: there is none yet, or it has fallen through */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "no_offer",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    choose_bots: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "wanted": true
                 *     }
                 */
                "application/json": components<G>["schemas"]["BotChoice"];
            };
        };
        responses: {
            /** @description Your ticket */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `queue_not_found`, `ticket_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "queue_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `no_bots`: this game has none; `queue_paused` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "no_bots",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    join_queue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "language": "ko"
                 *     }
                 */
                "application/json": components<G>["schemas"]["QueueJoin"];
            };
        };
        responses: {
            /** @description Your ticket */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`: a party is the room that you host; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `queue_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "queue_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `already_in_match`, `match_in_progress`, `party_too_large`, `queue_full`; `already_queued`: one of your party has a ticket of their own; `queue_paused`: one of you has let offers fall through, and `limit` is the minutes left */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "already_in_match",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    leave_queue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ticket, which you no longer have */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `queue_not_found`, `ticket_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "queue_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_queue_ticket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your ticket */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `queue_not_found`, `ticket_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "queue_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    search_rooms: {
        parameters: {
            query?: {
                /**
                 * @description Text in the room's name. Case, accents and spaces are ignored, and the last syllable may be
                 *     half typed.
                 */
                q?: string;
                /** @description An `id` from `GET /games`. */
                game?: string;
                /** @description `waiting` or `playing`. */
                status?: string;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rooms */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Room"];
                };
            };
            /** @description `invalid_request`, `unknown_game`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_room: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Friday night",
                 *       "game": "mafia",
                 *       "settings": {
                 *         "preset": "octopus"
                 *       }
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewRoom"];
            };
        };
        responses: {
            /** @description The new room */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`, `unknown_game`, `invalid_settings`, `blocked_word`; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `already_in_match`: you are still playing in another room */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "already_in_match",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    quick_join: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": "mafia",
                 *       "preset": "octopus"
                 *     }
                 */
                "application/json": components<G>["schemas"]["QuickJoin"];
            };
        };
        responses: {
            /** @description The room, with you in it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `unknown_game`; `invalid_settings`: there is no such preset; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unknown_game",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `already_in_match`: you are still playing in another room */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "already_in_match",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found`: there is none, or it is private */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    edit_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Saturday night",
                 *       "capacity": 10
                 *     }
                 */
                "application/json": components<G>["schemas"]["RoomEdit"];
            };
        };
        responses: {
            /** @description The room as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`, `unknown_game`, `invalid_settings`, `blocked_word`; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`; `capacity_too_small`: more seats are taken */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    set_bots: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "count": 7
                 *     }
                 */
                "application/json": components<G>["schemas"]["BotCount"];
            };
        };
        responses: {
            /** @description The room with that many bots */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`; `room_full`: there are too few seats */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    claim_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The room as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`; `not_host`: a site made the room; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    hand_over_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty"
                 *     }
                 */
                "application/json": components<G>["schemas"]["ChosenMember"];
            };
        };
        responses: {
            /** @description The room under its new host */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found`, `member_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_target`: it is a bot */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "invalid_target",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    join_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "camera": true,
                 *       "microphone": true
                 *     }
                 */
                "application/json": components<G>["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description The room, with you in it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invite_required`, `password_required`, `wrong_password`, `kicked`, `registered_only`, `verified_only`; `seat_reserved`: you may only watch; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "invite_required",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_full`; `match_in_progress`: you may only watch; `left_match`: you left the match that is running here; `already_in_match`: you are still playing in another room */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "room_full",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    kick_member: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty",
                 *       "new_invite": true
                 *     }
                 */
                "application/json": components<G>["schemas"]["Kick"];
            };
        };
        responses: {
            /** @description The room without that player */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `queue_match`: they play in a match that a queue made; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found`, `member_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`: a bot stays until its end; `invalid_target`: it is you */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_kicks: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_KickedPlayer"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    leave_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You are in no room */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_membership: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How you stand with the room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Membership"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    mute_member: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty"
                 *     }
                 */
                "application/json": components<G>["schemas"]["ChosenMember"];
            };
        };
        responses: {
            /** @description The room as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `queue_match`: they play in a match that a queue made; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found`, `member_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_target`: it is you, or a bot */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "invalid_target",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    set_ready: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "ready": true
                 *     }
                 */
                "application/json": components<G>["schemas"]["Readiness"];
            };
        };
        responses: {
            /** @description The room as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`; `not_playing`: you are a spectator */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    start_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match has started */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StartedMatch"];
                };
            };
            /** @description `invalid_settings`: the room's pack has changed or is gone; `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_settings",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`, `not_enough_players`, `daily_needs_a_person`, `no_narrator`, or one of the game's own start checks, such as `role_count_mismatch` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    unkick_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty"
                 *     }
                 */
                "application/json": components<G>["schemas"]["ChosenMember"];
            };
        };
        responses: {
            /** @description The room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    unmute_member: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty"
                 *     }
                 */
                "application/json": components<G>["schemas"]["ChosenMember"];
            };
        };
        responses: {
            /** @description The room as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Room"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`, `not_host`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found`, `member_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_target`: it is a bot */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "invalid_target",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_audit_log: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of the audit log */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_AuditEntry"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_keys: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of keys */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_ServerKey"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "league site",
                 *       "scopes": [
                 *         "sessions",
                 *         "rooms"
                 *       ]
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description The new key */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["CreatedKey"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `limit_reached`: the server has 100 keys */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit_reached",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key is gone */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `key_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "key_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    search_players: {
        parameters: {
            query?: {
                /**
                 * @description A whole id or `external_id`, or part of a nickname or username. Case, accents and spacing
                 *     in a name are ignored. Without it, everyone is listed.
                 */
                q?: string;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_ServerPlayer"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_server_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerPlayer"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_reports: {
        parameters: {
            query?: {
                /** @description Without it, both. */
                status?: "open" | "resolved";
                /** @description Only reports of this player. */
                player_id?: string;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of reports, each with an excerpt */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Report"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Report"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `report_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "report_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    resolve_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "outcome": "dismissed"
                 *     }
                 */
                "application/json": components<G>["schemas"]["Resolution"];
            };
        };
        responses: {
            /** @description The report, resolved */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Report"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `own_case`: staff don't decide on a report of themselves; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "own_case",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `report_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "report_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_server_rooms: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rooms */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_ServerRoom"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_server_room: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Table 1",
                 *       "game": "mafia",
                 *       "settings": {
                 *         "preset": "octopus"
                 *       },
                 *       "visibility": "private",
                 *       "metadata": {
                 *         "round": 3,
                 *         "table": 1
                 *       }
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewServerRoom"];
            };
        };
        responses: {
            /** @description The new room */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerRoom"];
                };
            };
            /** @description `invalid_request`, `unknown_game`, `invalid_settings`; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`: one of `seats`, or `host_id` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `capacity_too_small`; `room_full`: too many `bots`; `limit_reached`: the server has 10,000 such rooms */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "capacity_too_small",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_server_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerRoom"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    close_server_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match has not ended after 5 s. The room goes when it has */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The room is gone */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    edit_server_room: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "bots": 1
                 *     }
                 */
                "application/json": components<G>["schemas"]["ServerRoomEdit"];
            };
        };
        responses: {
            /** @description The room as it now is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerRoom"];
                };
            };
            /** @description `invalid_request`, `unknown_game`, `invalid_settings`; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found`, `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`, `capacity_too_small`; `room_full`: too many `bots`; `not_reserved`: a player's room has no seats, host, times or metadata to set */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    abort_server_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerRoom"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `no_match` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "no_match",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    start_server_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match has started */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StartedMatch"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_in_progress`, `not_enough_players`, or one of the game's own start checks, such as `role_count_mismatch` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "match_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_sanctions: {
        parameters: {
            query?: {
                /** @description `active` unless given. */
                status?: "active" | "ended" | "all";
                /** @description Only this player's. */
                player_id?: string;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of sanctions */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Sanction"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_sanction: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty",
                 *       "kind": "mute",
                 *       "reason": "Insults in chat",
                 *       "seconds": 600
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewSanction"];
            };
        };
        responses: {
            /** @description The sanction, in force */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Sanction"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `own_case`: it is you; `outranked`: they have a right that you lack; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "own_case",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    lift_sanction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It has ended, now or before */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `own_case`: it is yours; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "own_case",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `sanction_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "sanction_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "external_id": "user-1987",
                 *       "nickname": "MafiaQueen_1987"
                 *     }
                 */
                "application/json": components<G>["schemas"]["SiteUser"];
            };
        };
        responses: {
            /** @description Their player, signed in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned`; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_staff: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of staff */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_StaffMember"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    appoint_staff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty",
                 *       "rights": [
                 *         "reports",
                 *         "sanctions"
                 *       ]
                 *     }
                 */
                "application/json": components<G>["schemas"]["Appointment"];
            };
        };
        responses: {
            /** @description They, with their rights */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["StaffMember"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `outranked`: they have a right that you lack; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "outranked",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `limit_reached`: the server has 1,000 staff */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit_reached",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    dismiss_staff: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are a player like any other */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `outranked`: they have a right that you lack; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "outranked",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `staff_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "staff_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_server_stats: {
        parameters: {
            query?: {
                /** @description How far back it goes: `day` unless given. */
                span?: "hour" | "day" | "week" | "month";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerStats"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_ticket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "external_id": "user-1987",
                 *       "nickname": "MafiaQueen_1987"
                 *     }
                 */
                "application/json": components<G>["schemas"]["SiteUser"];
            };
        };
        responses: {
            /** @description A ticket for `POST /auth/ticket` */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["NewTicket"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned`; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_webhooks: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of webhooks */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Webhook"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_webhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://league.example/madang",
                 *       "events": [
                 *         "match.ended"
                 *       ]
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description The new webhook */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["CreatedWebhook"];
                };
            };
            /** @description `invalid_request`; `address_refused`: the host is not public; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `limit_reached`: the server has 20 webhooks */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit_reached",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    delete_webhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook is gone */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "webhook_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_deliveries: {
        parameters: {
            query?: {
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Delivery"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "webhook_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_snapshot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room_id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All that a client needs to draw the room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Snapshot"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    send_command: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room_id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": G["Command"];
            };
        };
        responses: {
            /** @description The command is stored */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Accepted"];
                };
            };
            /** @description `invalid_command`; `blocked_word`: the chat line has a listed word; `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_command",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`; `muted`: you may move, but not chat; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `no_match`, `not_playing`, `stale_phase`, `command_id_reused`, `channel_forbidden`, `command_limit`, `script_failed`, `refused`, or one of the game's own, such as `wrong_phase` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "no_match",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_media_grants: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room_id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your grants: none if `provider` is `none` */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["MediaGrants"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `not_a_member`; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "not_a_member",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `media_unavailable`: play goes on by chat; `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "media_unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    open_socket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room_id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The socket is open */
            101: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: this is not a WebSocket handshake */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_report: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player_id": "7kq2m9x4c1vbn8ty",
                 *       "reason": "abuse",
                 *       "text": "Insults"
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description The report is stored */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["CreatedReport"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, as for a bot; `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_target`: it is you */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "invalid_target",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_daily: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example mines */
                game: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Today's challenge */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["DailyChallenge"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `no_daily`: there is no such game, or it has no daily challenge */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "no_daily",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_leaderboards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Leaderboard"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_leaderboard: {
        parameters: {
            query?: {
                /** @description One of the board's `periods`, and its first unless given. */
                period?: components<G>["schemas"]["Period"];
                /**
                 * @description A player's id, for the page with them in its middle. It has no rows if they are not on the
                 *     board. A `cursor` goes on from there.
                 */
                around?: string;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @example mines-expert */
                board: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of rows */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_LeaderboardRow"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `board_not_found`; `player_not_found`, for `around` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "board_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["FinishedMatch"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, it is running, or it is private */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_analysis: {
        parameters: {
            query?: {
                /** @description For one move in detail: its place in `moves`, from 0. */
                move?: number;
            };
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game's analysis */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Analysis"];
                };
            };
            /** @description `invalid_request`: the match has no such `move` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_closed`: it is a try at today's daily challenge; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "match_closed",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, it is running, or it is private; `no_analysis`: its game has none */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `replay_gone`: its events are no longer kept */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Gone",
                     *       "status": 410,
                     *       "code": "replay_gone",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_replay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match and its steps */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Replay"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_closed`: it is a try at today's daily challenge; `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "match_closed",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, it is running, or it is private */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `replay_gone`: it was unranked and is old, or its only player is deleted */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Gone",
                     *       "status": 410,
                     *       "code": "replay_gone",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["PlayerProfile"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_player_matches: {
        parameters: {
            query?: {
                /** @description Only those of this game. */
                game?: string;
                /** @description Only the wins, or only the others. */
                won?: boolean;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: components<G>["schemas"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of matches */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_PlayedMatch"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "player_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_room_seasons: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["RoomId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Season"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `invalid_token`; `token_expired`: refresh it */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "invalid_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "banned",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `room_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "room_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_seasons: {
        parameters: {
            query?: {
                /** @description Only those of this game. */
                game?: string;
                /** @description `upcoming`, `running`, `closing` or `ended`. */
                status?: components<G>["schemas"]["SeasonStatus"];
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of seasons */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Season"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor`, `unknown_game` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_season: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Season"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    download_standings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_server_matches: {
        parameters: {
            query?: {
                /** @description Which come first: `oldest` unless given. */
                order?: "oldest" | "newest";
                /** @description Only those in this player's history, which has no struck ones. */
                player_id?: string;
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of matches */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_ServerMatch"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_server_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerMatch"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, or it is running */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_server_replay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match and its steps */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerReplay"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_closed`: it is a try at today's daily challenge; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "match_closed",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, or it is running */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `replay_gone`: it was unranked and is old, or its only player is deleted */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Gone",
                     *       "status": 410,
                     *       "code": "replay_gone",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    strike_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match, struck now or before */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerMatch"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `own_case`: staff don't decide on a match that they played in; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "own_case",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, or it is running */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rebuild_in_progress`: this call changed nothing */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "rebuild_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    unstrike_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components<G>["schemas"]["MatchId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The match, which counts */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerMatch"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `own_case`: staff don't decide on a match that they played in; `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "own_case",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `match_not_found`: there is none, or it is running */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "match_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rebuild_in_progress`: this call changed nothing */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "rebuild_in_progress",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_server_seasons: {
        parameters: {
            query?: {
                /** @description Only those of this game. */
                game?: string;
                /** @description `upcoming`, `running`, `closing` or `ended`. */
                status?: components<G>["schemas"]["SeasonStatus"];
                /** @description Rows on the page, 20 unless given. */
                limit?: number;
                /** @description `next_cursor` from the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of seasons */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_ServerSeason"];
                };
            };
            /** @description `invalid_request`, `invalid_cursor`, `unknown_game` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    create_season: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Winter league",
                 *       "game": "mafia",
                 *       "settings": {
                 *         "preset": "octopus"
                 *       },
                 *       "starts_at": 1798761600000,
                 *       "ends_at": 1806537600000,
                 *       "scoring": "points"
                 *     }
                 */
                "application/json": components<G>["schemas"]["NewSeason"];
            };
        };
        responses: {
            /** @description The new season */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerSeason"];
                };
            };
            /** @description `invalid_request`, `invalid_settings`, `unknown_game`; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `limit_reached`: too many seasons, or matches since `starts_at` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit_reached",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    get_server_season: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerSeason"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    delete_season: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season is gone */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    edit_season: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Spring league"
                 *     }
                 */
                "application/json": components<G>["schemas"]["SeasonEdit"];
            };
        };
        responses: {
            /** @description The season as it is now */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerSeason"];
                };
            };
            /** @description `invalid_request`: `detail` names the field; `invalid_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_timeout`: the body came too slowly */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Request Timeout",
                     *       "status": 408,
                     *       "code": "body_timeout",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_time_passed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "season_time_passed",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large`: a body has at most 65536 bytes */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Payload Too Large",
                     *       "status": 413,
                     *       "code": "body_too_large",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    end_season: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season as it is now */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["ServerSeason"];
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_started` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "season_not_started",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    export_standings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description `invalid_request`: `detail` names the field */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid_request",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_token`; `invalid_token`: the key is revoked or unknown */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "missing_token",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `missing_scope`; `key_required`: that is the token of a player who is not staff */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "missing_scope",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "season_not_found",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    list_trophies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components<G>["schemas"]["Page_Trophy"];
                };
            };
            /** @description `rate_limited`: `detail` gives the limit */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Too Many Requests",
                     *       "status": 429,
                     *       "code": "rate_limited",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `internal_error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Internal Server Error",
                     *       "status": 500,
                     *       "code": "internal_error",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: the same request may work later */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
    healthz: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
        };
    };
    readyz: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It can */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description `unavailable`: `detail` says which it cannot */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "unavailable",
                     *       "detail": "…"
                     *     }
                     */
                    "application/problem+json": components<G>["schemas"]["Problem"];
                };
            };
        };
    };
}
