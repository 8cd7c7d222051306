import { errorCode } from "../i18n/errors";

/** Which of the texts in `media.ftl` explains a device's or the media server's failure. */
export function causeOf(
  error: Error,
): "denied" | "missing" | "insecure" | "elsewhere" | "unreachable" {
  if (errorCode(error) === "media_elsewhere") return "elsewhere";
  if (errorCode(error) === "insecure_page") return "insecure";
  if (error.name === "NotAllowedError") return "denied";
  const isMissing = /^(NotFound|NotReadable|Overconstrained|Abort)Error$/.test(error.name);
  return isMissing ? "missing" : "unreachable";
}
