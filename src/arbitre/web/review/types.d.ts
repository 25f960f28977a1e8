// What arbitre.app.views.review sends.

declare namespace Review {
  type Row = { label: string; amount: number; parts: Row[] };
  type Account = { start: Row; changes: Row[]; end: Row };
  type Told = { command: string; text: string; sketch: Sketch | null; pieces: string[] };
  type TurningPoint = {
    decision: number;
    cause: "mistake" | "doubt" | "dice";
    side: string;
    change: number;
    title: string;
    text: string;
    seat: string;
    played: Told;
    better: Told | null;
    reason: string;
    log: string[];
    view: View;
  };
  type Findings = {
    version: number;
    chances: Record<string, number[]>;
    rounds: number[];
    sides: Record<string, { start: number }>;
    accounts: Record<string, Account>;
    turning_points: TurningPoint[];
    verdict: string;
    warnings: string[];
    caveat: string;
  };
  type Report = import("../core/job.js").JobReport & {
    phase: "studying" | "following" | "judging" | "checking";
    review: Findings | null;
  };
}
