/** To the hundredth, rounded down as a stopwatch does: `12.34`. */
export function seconds(ms: number): string {
  return (Math.floor(ms / 10) / 100).toFixed(2);
}

/** `9:05` */
export function minutes(ms: number): string {
  const whole = Math.ceil(ms / 1000);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function moment(at: number, language: string): string {
  return new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
