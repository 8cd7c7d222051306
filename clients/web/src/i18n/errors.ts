import { MadangError } from "@madang/sdk";
import { type Dictionary, language } from ".";

const unreachable = {
  en: "The server can't be reached. Try again in a moment.",
  ko: "서버에 연결할 수 없습니다. 잠시 후 다시 시도해 주세요.",
};

const byCode = new Map<string, [en: string, ko: string]>(
  Object.entries({
    room_not_found: ["That room is gone.", "방이 사라졌습니다."],
    invite_not_found: ["This invite leads to no room.", "이 초대로 들어갈 수 있는 방이 없습니다."],
    invite_required: ["This room needs an invite.", "초대가 있어야 들어갈 수 있는 방입니다."],
    password_required: ["This room needs a password.", "비밀번호가 필요한 방입니다."],
    wrong_password: ["That password is wrong.", "비밀번호가 틀렸습니다."],
    invalid_credentials: ["The username or password is wrong.", "아이디나 비밀번호가 틀렸습니다."],
    username_taken: ["That username is taken.", "이미 사용 중인 아이디입니다."],
    kicked: ["The host removed you from this room.", "방장이 내보낸 방에는 들어갈 수 없습니다."],
    room_full: ["The room is full.", "방이 가득 찼습니다."],
    not_host: ["Only the host can do that.", "방장만 할 수 있습니다."],
    not_a_member: ["You are not in this room.", "이 방에 참가하고 있지 않습니다."],
    match_in_progress: ["A match is under way.", "게임이 진행 중입니다."],
    already_in_match: ["You are still in another match.", "아직 다른 게임에 참가 중입니다."],
    left_match: [
      "You left this match. Wait for its end.",
      "나간 게임은 끝나야 들어갈 수 있습니다.",
    ],
    capacity_too_small: ["More seats than that are taken.", "이미 그보다 많은 사람이 있습니다."],
    rate_limited: ["Too fast! Wait a moment.", "너무 빠릅니다! 잠시 기다려 주세요."],
    stale_phase: ["Too late: that phase is over.", "이미 지나간 단계입니다."],
    channel_forbidden: ["You can't speak there now.", "지금은 그곳에서 말할 수 없습니다."],
    wrong_phase: ["You can't do that now.", "지금은 할 수 없습니다."],
    already_registered: ["You already have an account.", "이미 계정이 있습니다."],
    not_registered: ["Create an account first.", "먼저 계정을 만들어 주세요."],
    banned: ["This account is banned.", "이용이 정지된 계정입니다."],
    unavailable: [unreachable.en, unreachable.ko],
  } satisfies Record<string, [string, string]>),
);

export function errorCode(error: unknown): string | undefined {
  return error instanceof MadangError ? error.code : undefined;
}

/** Words an error for a player. A code that has no wording here keeps the server's `detail`. */
export function describeError(error: unknown): string {
  return wordings(error)[language.get()];
}

function wordings(error: unknown): Dictionary<string> {
  if (!(error instanceof MadangError) || error.code === "network") return unreachable;
  const [en, ko] = byCode.get(error.code) ?? [
    error.detail.charAt(0).toUpperCase() + error.detail.slice(1),
    `요청이 거절되었습니다: ${error.detail}`,
  ];
  return { en, ko };
}
