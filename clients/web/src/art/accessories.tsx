import type { ReactElement } from "react";

/** Small things to wear on the head. None of them looks like a role's costume. */
export const accessories: ReactElement[] = [
  <g strokeWidth="3" fill="#7fdc6b">
    <path d="M60 26V16" />
    <path d="M60 17Q48 19 45 8q13-3 15 9zM60 17q1-13 15-11-1 13-15 11z" />
  </g>,
  <g strokeWidth="3" fill="#ff7d96">
    <path d="M60 24L44 14q-5 10 0 19zM60 24l16-10q5 10 0 19z" />
    <circle cx="60" cy="24" r="4.5" />
  </g>,
  <path d="M61 8l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z" fill="var(--gold)" strokeWidth="3" />,
  <g strokeWidth="3">
    <path
      d="M60 13a6 6 0 119 6 6 6 0 11-3 11 6 6 0 11-12 0 6 6 0 11-3-11 6 6 0 119-6z"
      fill="#fff"
    />
    <circle cx="60" cy="22" r="4" fill="var(--gold)" />
  </g>,
  <g strokeWidth="3">
    <ellipse cx="60" cy="20" rx="12" ry="9.5" fill="#ffa23a" />
    <path d="M60 12q3-8 11-6-2 8-11 6z" fill="#7fdc6b" />
  </g>,
  <g strokeWidth="3" fill="#fff">
    <path d="M50 21L60 5l10 16z" />
    <path d="M40 18l20 4 20-4-8 13H48z" />
  </g>,
  <g strokeWidth="3">
    <path d="M55 19h10l1 11H54z" fill="var(--paper)" />
    <path d="M45 21q1-15 15-15t15 15z" fill="#ff5d5d" />
    <path d="M55 13h.1M65 15h.1" stroke="#fff" strokeWidth="4.5" />
  </g>,
  <path d="M60 30C40 18 50 4 60 14 70 4 80 18 60 30z" fill="#ff7d96" strokeWidth="3" />,
  <g strokeWidth="3">
    <path d="M48 18q-1 12 12 12t12-11a7 7 0 10-13-1z" fill="#ffe66b" />
    <path d="M73 13l5 2-5 2" fill="var(--persimmon)" strokeWidth="2" />
    <path d="M67 14h.1" />
  </g>,
];
