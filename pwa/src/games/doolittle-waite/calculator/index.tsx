export const CalculatorPage = (_: { path: string[] }) => null;
