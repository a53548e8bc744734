const stress = Boolean(process.env.STRESS);

/** How many rounds to do: a few in `npm test`, and many in `npm run stress`. */
export const rounds = (quick: number, long: number) => (stress ? long : quick);
